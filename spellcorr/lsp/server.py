"""The server: what it does at each message, and when it settles."""

import asyncio
import logging
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from threading import Event
from time import thread_time

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from spellcorr import __version__
from spellcorr.errors import SpellcorrError
from spellcorr.lsp import actions
from spellcorr.lsp.actions import Actions, Json
from spellcorr.lsp.buffer import Buffer
from spellcorr.lsp.findings import Findings
from spellcorr.lsp.protocol import PlainProtocol
from spellcorr.lsp.settling import Location, Outcome, Projects, Settler
from spellcorr.personal import dictionary
from spellcorr.project.settings import user_dictionary

# Seconds.
BURST = 0.003  # edits that come closer than this are checked together
PAUSE = 0.4  # in the typing, after which the diagnostics settle
POLL = 1.0  # between looks at the settings, the dictionaries and the other files; not every editor watches them
POLL_SHARE = 0.02  # of a core, at most
MOST_ANSWERED = 10  # findings in a selection that get actions

logger = logging.getLogger(__name__)


@dataclass
class Tab:
    """All that is known of an open document."""

    buffer: Buffer
    checked: bool = False
    outcome: Outcome = None
    shown: object = None  # what was last published
    timer: asyncio.TimerHandle | None = None

    def is_ready(self, *, settled: bool) -> bool:
        unsettled = isinstance(self.outcome, Findings) and not self.outcome.settled
        return self.checked and not (settled and unsettled)


class Abandoned(BaseException):
    """Ends a settling whose inputs have changed. It is no fault of any document, so it is no `Exception`."""


class SpellingServer(LanguageServer):
    protocol: PlainProtocol

    def __init__(self, projects: Projects) -> None:
        super().__init__("spellcorr", __version__, protocol_cls=PlainProtocol)
        self.was_shut_down = False
        self._projects, self._settler, self._thread = projects, Settler(projects), ThreadPoolExecutor(1)
        self._tabs: dict[str, Tab] = {}
        self._abandon = Event()  # of the latest settling
        self._settling: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        kinds = types.CodeActionOptions([types.CodeActionKind.QuickFix, actions.FIX_ALL])

        # pygls sets attributes on its handlers, which a bound method does not take.
        self.feature(types.TEXT_DOCUMENT_DID_OPEN)(lambda params: self._open(params.text_document))
        self.feature(types.TEXT_DOCUMENT_DID_CHANGE)(lambda params: self._change(params))
        self.feature(types.TEXT_DOCUMENT_DID_CLOSE)(lambda params: self._close(params.text_document.uri))
        self.feature(types.SHUTDOWN)(lambda params: self._stop())
        for method in (
            types.TEXT_DOCUMENT_DID_SAVE,
            types.WORKSPACE_DID_CHANGE_CONFIGURATION,
            types.WORKSPACE_DID_CHANGE_WATCHED_FILES,
            types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS,
        ):
            self.feature(method)(lambda params: self._settle_in(BURST))

        @self.feature(types.TEXT_DOCUMENT_CODE_ACTION, kinds)
        async def code_actions(params: types.CodeActionParams) -> list[Json]:
            return await self._actions(params)

        @self.command(actions.ADD_WORD)
        def add_word(uri: str, word: str, key: str) -> None:
            self._add_word(uri, word, key)

    def _open(self, item: types.TextDocumentItem) -> None:
        self._tabs[item.uri] = Tab(Buffer(item, self.workspace.position_encoding or "utf-16"))
        self._settle_in(BURST)

    def _change(self, params: types.DidChangeTextDocumentParams) -> None:
        if (tab := self._tabs.get(params.text_document.uri)) is None:
            return
        tab.buffer.change(params)
        if tab.timer:
            tab.timer.cancel()
        tab.timer = asyncio.get_running_loop().call_later(BURST, self._show, tab)
        if isinstance(tab.outcome, Findings):  # or else the typing would put its first check off for ever
            self._abandon.set()
            self._settle_in(PAUSE)
        elif not self._settling or self._settling.done():
            self._settle_in(PAUSE)

    def _close(self, uri: str) -> None:
        if self._tabs.pop(uri, None):
            self.protocol.notify_in_json(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, {"uri": uri, "diagnostics": []})
            self._settle_in(PAUSE)

    def _stop(self) -> None:
        self.was_shut_down = True
        self._tabs.clear()
        self._abandon.set()

    def _show(self, tab: Tab) -> None:
        """Bring the findings up to the text, and publish them if that is news."""
        buffer = tab.buffer
        if not tab.checked or self._tabs.get(buffer.uri) is not tab:
            return
        if isinstance(tab.outcome, Findings):
            try:
                tab.outcome = tab.outcome.after_edit(buffer.text)
            except Exception as error:
                tab.outcome = error
        shown = buffer.version, tab.outcome.found if isinstance(tab.outcome, Findings) else repr(tab.outcome)
        if shown != tab.shown:
            tab.shown = shown
            params = {"uri": buffer.uri, "version": buffer.version, "diagnostics": _diagnostics(tab)}
            self.protocol.notify_in_json(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params)

    def _settle_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._start_settling) if self._tabs else None

    def _start_settling(self) -> asyncio.Task[None]:
        if self._timer:
            self._timer.cancel()
        self._abandon.set()
        self._abandon = Event()
        self._settling = asyncio.create_task(self._settle(self._abandon))
        return self._settling

    async def _settle(self, abandon: Event) -> None:
        def pause() -> None:
            if abandon.is_set():
                raise Abandoned

        def work() -> tuple[dict[str, Outcome], float]:
            start = thread_time()
            try:
                return self._settler.settle(documents, pause), thread_time() - start
            except Exception as error:
                return dict.fromkeys(documents, error), thread_time() - start

        tabs = dict(self._tabs)
        documents = {uri: (self._locate(tab), tab.buffer.text) for uri, tab in tabs.items()}
        with suppress(Abandoned):
            outcomes, seconds = await asyncio.get_running_loop().run_in_executor(self._thread, work)
            pause()
            idle = all(tab.outcome is outcomes[uri] for uri, tab in tabs.items())
            for uri, tab in tabs.items():
                tab.outcome, tab.checked = outcomes[uri], True
                self._show(tab)
            current = documents == {uri: (self._locate(tab), tab.buffer.text) for uri, tab in self._tabs.items()}
            self._settle_in(max(POLL, idle * seconds / POLL_SHARE) if current else PAUSE)

    def _locate(self, tab: Tab) -> Location:
        uris = [folder.uri for folder in self.workspace.folders.values()] or [self.workspace.root_uri or ""]
        folders = [path.rstrip("/\\") or path for path in map(to_fs_path, uris) if path]
        return Location.locate(tab.buffer.uri, tab.buffer.language_id, folders)

    async def _actions(self, params: types.CodeActionParams) -> list[Json]:
        def wanted(kind: str) -> bool:
            return not params.context.only or any(f"{kind}.".startswith(f"{each}.") for each in params.context.only)

        if (tab := self._tabs.get(params.text_document.uri)) is None:
            return []
        self._show(tab)
        buffer, text = tab.buffer, tab.buffer.text
        # Some editors ask at every move of the cursor, and show no such action then.
        fixing_all = wanted(actions.FIX_ALL) and params.context.trigger_kind != types.CodeActionTriggerKind.Automatic
        # Only settled findings are safe to apply unseen.
        while buffer.text is text and self._tabs.get(buffer.uri) is tab and not tab.is_ready(settled=fixing_all):
            running = self._settling and not (self._settling.done() or self._abandon.is_set())
            await asyncio.shield(self._settling if self._settling and running else self._start_settling())
        if buffer.text is not text or not isinstance(tab.outcome, Findings):
            return []
        can = self.client_capabilities.workspace
        versioned = can and can.workspace_edit and can.workspace_edit.document_changes
        offer, found, offered = Actions(buffer, bool(versioned)), tab.outcome.found, list[Json]()
        start, end = buffer.offset(params.range.start), buffer.offset(params.range.end)
        here = [each for each in found if each.correction.start <= end and start <= each.correction.end]
        for finding in here[:MOST_ANSWERED] if wanted(types.CodeActionKind.QuickFix.value) else ():
            offered += offer.answering(finding, list(self._dictionaries(tab)))
        return [*offered, *(offer.fixing_all(found) if fixing_all else ())]

    def _dictionaries(self, tab: Tab) -> dict[str, str]:
        """The files that a word may be added to, by the keys of `actions.DICTIONARIES`."""
        location = self._locate(tab)
        project = self._projects(location.folder)
        paths = project.dictionaries(project.settings(location.path))
        found = {"own" if path == user_dictionary() else "project": path for path in paths}
        return {key: found[key] for key in actions.DICTIONARIES if key in found}

    def _add_word(self, uri: str, word: str, key: str) -> None:
        try:
            if uri not in self._tabs or key not in (paths := self._dictionaries(self._tabs[uri])):
                raise JsonRpcInvalidParams(f"{uri} is not open, or has no {key} dictionary")
            dictionary.add(paths[key], word)
        except SpellcorrError as error:
            self.window_show_message(types.ShowMessageParams(types.MessageType.Error, f"spellcorr: {error}"))
        self._settle_in(0)


def _diagnostics(tab: Tab) -> list[Json]:
    if not isinstance(tab.outcome, Exception):
        return actions.diagnostics(tab.buffer, tab.outcome.found if tab.outcome else [])
    if not isinstance(tab.outcome, SpellcorrError | OSError):
        logger.error("cannot check %s", tab.buffer.uri, exc_info=tab.outcome)
    return [actions.trouble(tab.outcome)]


def serve(projects: Projects) -> int:
    """On stdin and stdout, until the editor leaves. Returns the exit status that the protocol asks for."""
    sys.setswitchinterval(0.001)  # a message passes between threads several times, each time waiting for the settling
    server = SpellingServer(projects)
    server.start_io()
    return int(not server.was_shut_down)
