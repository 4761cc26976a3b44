"""One input (a file, stdin or an argument), decoded piece by piece so that encoding it again gives the same bytes."""

import codecs
import os
import stat
from collections.abc import Iterable, Iterator
from typing import Any

from spellcorr.correction import Correction
from spellcorr.documents.document import Passage, passages
from spellcorr.errors import SpellcorrError
from spellcorr.text.lines import LOOKBACK

# A source's text, passage by passage, each with the corrections within it.
Checked = Iterable[tuple[str, list[Correction]]]

STDIN = "-"
CHUNK = 1 << 16
OFFICE_FILES = (".doc", ".docx", ".epub", ".odp", ".ods", ".odt", ".pdf", ".ppt", ".pptx", ".rtf", ".xls", ".xlsx")
OFFICE_HEADERS = (b"%PDF-", b"{\\rtf", b"PK\x03\x04")


def encoding_name(name: str) -> str:
    """The codec's own name. A BOM is kept as a character of the text, so `utf-8-sig` is plain UTF-8."""
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ValueError(f"{name!r} is no text encoding; try windows-1250, iso-8859-2 or utf-16.") from None
    return codecs.lookup(name).name.removesuffix("-sig")


class Source:
    """Errors raised from here leave it to the caller to name the source."""

    def __init__(self, path: str, encoding: str, layout: dict[str, Any], data: bytes | None = None) -> None:
        self.path = path
        self.name = "<stdin>" if path == STDIN else path
        self.encoding = encoding
        self.layout = layout  # the keywords format, column and field
        self.opened: os.stat_result | None = None  # the file as it was when reading began
        self.bytes_read = 0
        self._data = data

    def size(self) -> int | None:
        """In bytes. None for a pipe or a terminal, where more may come at any time."""
        if self._data is not None:
            return len(self._data)
        try:
            status = os.stat(0 if self.path == STDIN else self.path)
        except OSError:
            return 0  # reading will report it
        return status.st_size if stat.S_ISREG(status.st_mode) else None

    def holds(self, text: str) -> bool:
        try:
            text.encode(self.encoding)
        except UnicodeError:
            return False
        return True

    def possible(self, corrections: list[Correction]) -> list[Correction]:
        """A correction that the encoding cannot hold becomes a mere suggestion."""
        if self.encoding.startswith("utf"):
            return corrections
        return [c if self.holds(c.replacement) else c._replace(confident=False) for c in corrections]

    def passages(self) -> Iterator[tuple[Passage, str]]:
        """Each passage with the prose before it: all that is needed to check it on its own."""
        before = ""
        for passage in passages(self.chunks(), **self.layout):
            yield passage, before
            before = (before + passage.prose[-LOOKBACK:])[-LOOKBACK:]

    def chunks(self) -> Iterator[str]:
        """The text, as soon as it arrives."""
        decoder, line, held, last = None, 1, b"", ""
        for block in self._blocks():
            data = held + block
            if decoder is None:
                if len(data) < 4 and block and self.encoding in ("utf-16", "utf-32"):
                    held = data
                    continue
                decoder, block = self._decoder(data), data
            try:
                text = decoder.decode(block, final=not block)
            except UnicodeError as error:
                raise self._refusal(data, getattr(error, "start", 0), line, last) from None
            if "\0" in text:
                raise self._refusal(data, len(text[: text.index("\0")].encode(self.encoding)), line, last)
            held = decoder.getstate()[0]
            if self.encoding != "utf-8" and text.encode(self.encoding, "replace") + held != data:
                raise SpellcorrError(f"{self.encoding} would not give its bytes back unchanged; convert it to UTF-8")
            if text:
                line, last = line + line_ends(text, last), text[-1]
                yield text

    def _blocks(self) -> Iterator[bytes]:
        """The bytes, and then an empty block."""
        if self._data is not None:
            yield self._data
        else:
            piped = self.path == STDIN
            try:
                with open(0 if piped else self.path, "rb", buffering=0, closefd=not piped) as file:
                    self.opened = os.fstat(file.fileno())
                    while block := os.read(file.fileno(), CHUNK):
                        self.bytes_read += len(block)
                        yield block
            except FileNotFoundError:
                raise SpellcorrError("no such file; check the path, or use -w to correct text") from None
            except OSError as error:
                raise SpellcorrError(f"cannot be read: {error.strerror}") from None
        yield b""

    def _decoder(self, start: bytes) -> codecs.IncrementalDecoder:
        if self.path.lower().endswith(OFFICE_FILES) or start.startswith(OFFICE_HEADERS):
            raise SpellcorrError("an office document, PDF or archive, not plain text; export its text first")
        if self.encoding in ("utf-16", "utf-32"):  # these codecs write their own BOM and byte order, not the file's
            self.encoding += "-be" if start.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else "-le"
        return codecs.getincrementaldecoder(self.encoding)()

    def _refusal(self, data: bytes, offset: int, line: int, last: str) -> SpellcorrError:
        line += line_ends(data[:offset].decode(self.encoding, "replace"), last)
        if b"\0" in data and not self.encoding.startswith(("utf-16", "utf-32")):
            return SpellcorrError(f"line {line} is binary data, not text; if the file is UTF-16, add --encoding utf-16")
        return SpellcorrError(
            f"line {line} is not {self.encoding.upper()} text; name its encoding with --encoding,"
            " such as windows-1250, iso-8859-2 or utf-16"
        )


def line_ends(text: str, before: str) -> int:
    """How many lines end in `text`. `before` is the character before it, which may be half of a CRLF."""
    returns = text.count("\r") - text.count("\r\n") if "\r" in text else 0
    return text.count("\n") + returns - (before == "\r" and text.startswith("\n"))
