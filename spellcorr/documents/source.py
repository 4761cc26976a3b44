"""One input, whatever holds it: a file, stdin or an argument. Its subclasses turn the bytes into passages and back."""

import os
import stat
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import IO, NamedTuple
lazy from shutil import copyfileobj
lazy from tempfile import SpooledTemporaryFile

from spellcorr.correction import Correction
from spellcorr.documents.document import Passage, in_context
from spellcorr.documents.syntax import BUILT_IN, Syntax
from spellcorr.errors import SpellcorrError
lazy from spellcorr.documents.anchors import Outline

# A source's text, passage by passage, each with the corrections within it.
type Checked = Iterable[tuple[str, list[Correction]]]

STDIN = "-"
CHUNK = 1 << 16


class Handling(NamedTuple):
    """How the user wants an input to be read and written."""

    format: str | None = None
    column: str | None = None
    field: str | None = None
    encoding: str | None = None
    usual_encoding: str = "utf-8"  # of a file that does not say
    rewriting: bool = False  # so only a document will do, and not any text
    track_changes: bool = False
    syntax: Syntax = BUILT_IN


class Source(ABC):
    """Unless it is a pipe, it can be read any number of times. Its errors leave it to the caller to name it."""

    encoding = "utf-8"  # of its text, as that is printed
    changes_are_limited = False  # `objection` may have one

    def __init__(self, path: str, format: str, handling: Handling, data: bytes | None = None) -> None:
        """Given `data`, the path is only a name."""
        self.path, self.format, self.handling = path, format, handling
        self.name = "<stdin>" if path == STDIN else path
        self.opened: os.stat_result | None = None  # the file as it was when the last reading began
        self.bytes_read = 0
        self._copy: IO[bytes] | None = None if data is None else BytesIO(data)
        self._copy_size = len(data or b"")
        self._start: int | None = None  # where stdin stood when we got it
        self._held: deque[tuple[Passage, int]] = deque()  # for the next reading, each with `bytes_read` after it

    @abstractmethod
    def read(self) -> Iterator[Passage]: ...

    @abstractmethod
    def write(self, checked: Checked, file: IO[bytes]) -> int:
        """Write the whole document with its corrections made, and return their number."""

    @abstractmethod
    def outline(self) -> Outline:
        """Its headings and its links."""

    def objection(self, start: int, correction: Correction) -> str | None:
        """Why this cannot be written, if so. Its passage is at `start` in the whole text."""
        return None

    def place(self, line: int, column: int) -> tuple[str, str] | None:
        """Where the author sees no lines: what they would call this place, and the words around it."""
        return None

    def release(self) -> None:
        """Free the memory that reading took."""
        self._held.clear()

    def weight(self) -> int:
        """About how many characters are in memory while its passages are held."""
        return self.size() or 0

    def _read_and_hold(self) -> Iterator[Passage]:
        held: deque[tuple[Passage, int]] = deque()
        for passage in self.read():
            held.append((passage, self.bytes_read))
            yield passage
        self._held = held

    def _read_again(self) -> Iterator[Passage]:
        held, self._held = self._held, deque()
        if held and has_changed(self.opened, self.status()):
            self.release()
            held.clear()
        if not held:
            yield from self.read()
        while held:
            passage, self.bytes_read = held.popleft()
            yield passage

    def passages(self, hold: bool = False) -> Iterator[tuple[Passage, str]]:
        """Each passage with the prose before it: all that is needed to check it on its own.

        With `hold`, the next call gets them without reading, unless the file has changed.
        """
        return in_context(self._read_and_hold() if hold else self._read_again())

    def status(self) -> os.stat_result | None:
        """None if it is no file, or a missing one."""
        try:
            return None if self._copy else os.stat(0 if self.path == STDIN else self.path)
        except OSError:
            return None

    def size(self) -> int | None:
        """In bytes. None for a pipe or a terminal, where more may come at any time."""
        if status := self.status():
            return status.st_size if stat.S_ISREG(status.st_mode) else None
        return self._copy_size  # reading will report a missing file

    def keep(self) -> None:
        """Take in the whole of a pipe, so that it too can be read again."""
        if self.size() is None:
            copy = SpooledTemporaryFile(1 << 22)  # noqa: SIM115 (it lasts as long as the source)
            with self.open() as file:
                copyfileobj(file, copy)
            self._copy, self._copy_size = copy, copy.tell()

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The bytes, from their start. A read returns what has arrived, without waiting for more."""
        if self._copy:
            self._copy.seek(0)
            yield self._copy
            return
        piped = self.path == STDIN
        try:
            with open(0 if piped else self.path, "rb", buffering=0, closefd=not piped) as file:
                self.opened = os.fstat(file.fileno())
                if piped and stat.S_ISREG(self.opened.st_mode):
                    self._start = file.tell() if self._start is None else file.seek(self._start)
                yield file
        except FileNotFoundError:
            raise SpellcorrError("no such file; check the path, or use -w to correct text") from None
        except OSError as error:
            raise SpellcorrError(f"cannot be read: {error.strerror}") from None


def has_changed(was: os.stat_result | None, now: os.stat_result | None) -> bool:
    if not (was and now):
        return False
    return (now.st_ino, now.st_size, now.st_mtime_ns) != (was.st_ino, was.st_size, was.st_mtime_ns)


def refuse_if_changed(was: os.stat_result | None, now: os.stat_result | None) -> None:
    if has_changed(was, now):
        raise SpellcorrError("left as it is, since another program changed it meanwhile; run again")
