"""An input in a text format, decoded piece by piece so that encoding it again gives the same bytes."""

import codecs
from collections.abc import Iterator
from typing import IO

from spellcorr.correction import Correction, splice
from spellcorr.documents.document import Passage, passages
from spellcorr.documents.encodings import BOMS, DECLARING, encoding_of, holds_utf8
from spellcorr.documents.kinds import UNREADABLE, extension_of, kind_of
from spellcorr.documents.source import CHUNK, STDIN, Checked, Source
from spellcorr.errors import SpellcorrError
lazy from spellcorr.documents.anchors import Outline, outline_of
lazy from spellcorr.documents.places import line_ends

_NOT_TEXT = (b"%PDF-", b"{\\rtf", b"PK\x03\x04")
_AS_TEXT = "so it is left as it is; if it is all prose, add --format text"


class TextSource(Source):
    def read(self) -> Iterator[Passage]:
        how = self.handling
        return passages(self.chunks(), self.format, column=how.column, field=how.field, syntax=how.syntax)

    def write(self, checked: Checked, file: IO[bytes]) -> int:
        count = 0
        for text, corrections in checked:
            file.write(splice(text, corrections).encode(self.encoding))
            count += sum(correction.confident for correction in corrections)
        return count

    def outline(self) -> Outline:
        return outline_of(self.chunks(), self.format)

    def objection(self, start: int, correction: Correction) -> str | None:
        try:
            correction.replacement.encode(self.encoding)
        except UnicodeError:
            return f"{self.encoding.upper()} lacks a letter"
        return None

    def chunks(self) -> Iterator[str]:
        """The text, as soon as it arrives."""
        line, head, held, last = 1, b"", b"", ""
        for block in self._blocks():
            # From a pipe, a declaration may be yet to come.
            if not head or (self.format in DECLARING and len(head) < CHUNK and head.isascii() and b"\0" not in head):
                head += block
                decoder = self._decoder(head)
            data = held + block
            if not self.encoding.startswith("utf") and holds_utf8(data, self.encoding):
                raise SpellcorrError(
                    f"has UTF-8 text, but {self.encoding.upper()} is named or declared; the two must not be mixed"
                )
            try:
                text = decoder.decode(block, final=not block)
                held = decoder.getstate()[0]
                lossy = self.encoding != "utf-8" and text.encode(self.encoding, "replace") + held != data
            except UnicodeError as error:
                raise self._refusal(data, getattr(error, "start", 0), line, last) from None
            if "\0" in text:
                raise self._refusal(data, len(text[: text.index("\0")].encode(self.encoding)), line, last)
            if lossy:
                raise SpellcorrError(f"{self.encoding} would not give its bytes back unchanged; convert it to UTF-8")
            if text:
                line, last = line + line_ends(text, last), text[-1]
                yield text

    def _blocks(self) -> Iterator[bytes]:
        """The bytes, and then an empty block. A BOM is not cut in two."""
        with self.open() as file:
            block = file.read(CHUNK)
            while any(mark.startswith(block) for mark in BOMS) and block and (more := file.read(CHUNK)):
                block += more
            self.bytes_read = 0
            while block:
                self.bytes_read += len(block)
                yield block
                block = file.read(CHUNK)
        yield b""

    def _decoder(self, head: bytes) -> codecs.IncrementalDecoder:
        self._refuse_what_is_no_document(head)
        self.encoding = encoding_of(head, self.format, self.handling.encoding, self.handling.usual_encoding)
        self.changes_are_limited = not self.encoding.startswith("utf")
        return codecs.getincrementaldecoder(self.encoding)()

    def _refuse_what_is_no_document(self, head: bytes) -> None:
        handling, extension = self.handling, extension_of(self.path)
        if extension in UNREADABLE or head.startswith(_NOT_TEXT):
            raise SpellcorrError(
                "an office document, PDF or archive, not plain text; export it as text, .docx or .odt,"
                " or, if it is one of those, add --format docx or odt"
            )
        if handling.track_changes:
            raise SpellcorrError("only .docx and .odt can hold tracked changes; use --diff to see its changes first")
        told = (handling.format, handling.column, handling.field) != (None, None, None)
        if handling.rewriting and not told and self.opened and self.path != STDIN:
            if extension and not kind_of(self.path):
                raise SpellcorrError(f"{extension} is no known format of document, {_AS_TEXT}")
            if head.removeprefix(codecs.BOM_UTF8).startswith(b"#!"):
                raise SpellcorrError(f"starts with #! as a script does, {_AS_TEXT}")

    def _refusal(self, data: bytes, offset: int, line: int, last: str) -> SpellcorrError:
        line += line_ends(data[:offset].decode(self.encoding, "replace"), last)
        if b"\0" in data and not self.encoding.startswith(("utf-16", "utf-32")):
            return SpellcorrError(f"line {line} is binary data, not text; if the file is UTF-16, add --encoding utf-16")
        return SpellcorrError(
            f"line {line} is not {self.encoding.upper()} text; name its encoding with --encoding,"
            " such as windows-1250, iso-8859-2 or utf-16"
        )
