"""Findings as the protocol has them: diagnostics, and the actions that answer them."""

from collections.abc import Iterator, Sequence
from typing import Any

from lsprotocol import types

from spellcorr.correction import Correction, candidates, describe
from spellcorr.lsp.buffer import Buffer
from spellcorr.lsp.findings import Finding

ADD_WORD = "spellcorr.addWord"  # its arguments: a document's URI, a word, and a key of DICTIONARIES
DICTIONARIES = {"project": "the project's dictionary", "own": "your own dictionary"}
FIX_ALL = "source.fixAll.spellcorr"
_ERROR, _DOUBT = types.DiagnosticSeverity.Error.value, types.DiagnosticSeverity.Information.value

# Already as JSON has it. Making lsprotocol's objects and taking them apart again takes longer than the check.
type Json = Any


def diagnostics(buffer: Buffer, found: Sequence[Finding]) -> list[Json]:
    spans = buffer.spans([each.correction for each in found])
    return [
        _diagnostic(span, describe(each) + (f"; not a safe fix, since {objection}" if objection else ""))
        | {"severity": _ERROR if each.confident else _DOUBT, "code": each.kind}
        for span, (each, _, objection) in zip(spans, found, strict=True)
    ]


def trouble(error: Exception) -> Json:
    """It stands at the top of the document, since no diagnostics would pass for a clean text."""
    return _diagnostic((0, 0, 0), f"not checked: {error}") | {"severity": types.DiagnosticSeverity.Warning.value}


def _diagnostic(span: tuple[int, int, int], message: str) -> Json:
    return {"range": _range(*span), "message": message, "source": "spellcorr"}


def _range(line: int, start: int, end: int) -> Json:
    return {"start": {"line": line, "character": start}, "end": {"line": line, "character": end}}


class Actions:
    """For a buffer as it is now. A `versioned` edit is one that the editor refuses once the text has changed."""

    def __init__(self, buffer: Buffer, versioned: bool) -> None:
        self._buffer, self._versioned = buffer, versioned

    def answering(self, finding: Finding, dictionaries: Sequence[str]) -> Iterator[Json]:
        correction = finding.correction
        common = {"kind": types.CodeActionKind.QuickFix.value, "diagnostics": diagnostics(self._buffer, [finding])}
        for word in candidates(correction):
            yield common | {
                "title": f"{correction.original} -> {word}",
                "isPreferred": correction.confident and word == correction.replacement,
                "edit": self._edit([correction._replace(replacement=word)]),
            }
        for key in dictionaries if correction.kind != "dictionary" else ():
            title, arguments = f'Add "{finding.words}" to {DICTIONARIES[key]}', [self._buffer.uri, finding.words, key]
            yield common | {"title": title, "command": {"title": title, "command": ADD_WORD, "arguments": arguments}}

    def fixing_all(self, found: Sequence[Finding]) -> Iterator[Json]:
        if errors := [each.correction for each in found if each.correction.confident]:
            yield {"title": f"Fix all spelling errors ({len(errors):,})", "kind": FIX_ALL, "edit": self._edit(errors)}

    def _edit(self, corrections: list[Correction]) -> Json:
        uri, spans = self._buffer.uri, zip(self._buffer.spans(corrections), corrections, strict=True)
        edits = [{"range": _range(*span), "newText": each.replacement} for span, each in spans]
        if not self._versioned:
            return {"changes": {uri: edits}}
        return {"documentChanges": [{"textDocument": {"uri": uri, "version": self._buffer.version}, "edits": edits}]}
