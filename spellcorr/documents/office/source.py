"""An office document as an input. Its text has a line for each paragraph: the body's first, and then the others."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, groupby
from shutil import copyfileobj
from typing import IO

from spellcorr.correction import Correction
from spellcorr.documents.document import Passage, read_passages
from spellcorr.documents.formats.reader import Reader
from spellcorr.documents.office.archive import Archive
from spellcorr.documents.office.opendocument import OpenDocument
from spellcorr.documents.office.paragraphs import Dialect, PieceEdit, edits_of, in_body
from spellcorr.documents.office.part import XmlPart
from spellcorr.documents.office.word import WordDocument
from spellcorr.documents.source import Checked, Source, refuse_if_changed
from spellcorr.documents.syntax import Syntax
from spellcorr.errors import SpellcorrError
from spellcorr.text.marks import BOM, BREAK, GAP, OPAQUE
lazy from spellcorr.documents.anchors import Heading, Outline

MARGIN = 24  # characters before a word, to search for it by
TYPESCRIPT = 0.9  # with more than this share of it in a monospaced font, a document is typed prose and not code

_LINKS = (rb'href="[^"#]*#([^"]+)', rb'Target="[^"#]*#([^"]+)', rb':anchor="([^"]+)')


class OfficeText:
    """The text of a document, with a way back to its pieces."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.paragraphs = sorted(dialect.paragraphs, key=lambda paragraph: not in_body(paragraph.story))
        self.lines = [paragraph.text().replace("\n", " ").replace("\r", " ") for paragraph in self.paragraphs]
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]

    def prose(self) -> str:
        pieces = [piece for paragraph in self.paragraphs for piece in paragraph.pieces]
        in_monospace = sum([len(text) for text, look, _, _ in pieces if look.monospaced])
        monospace_is_code = in_monospace <= TYPESCRIPT * (self.starts[-1] - len(self.lines))
        written = []
        for paragraph in self.paragraphs:
            for text, (mark, monospaced, _), _, _ in paragraph.pieces:
                if mark == OPAQUE or (monospaced and monospace_is_code):
                    text = re.sub(r"\S", OPAQUE, text).replace(" ", GAP)  # a mark must not touch the next word
                elif mark:
                    text = mark * len(text)
                written.append(text)
            written.append(BREAK)
        return "".join(written).replace("\n", " ").replace("\r", " ")

    def languages(self) -> Iterator[tuple[int, str]]:
        """Each place where the text's language changes. An empty one is the document's default."""
        current = ""
        for paragraph, start in zip(self.paragraphs, self.starts, strict=False):
            for index, piece in enumerate(paragraph.pieces):
                if piece[1].language != current and not piece[1].mark:
                    current = piece[1].language
                    yield start + paragraph.starts()[index], current

    def edits(self, start: int, corrections: list[Correction]) -> Iterator[tuple[XmlPart, list[PieceEdit]]]:
        """What makes each of the corrections, which count from `start`."""
        for after, own in groupby(corrections, lambda correction: bisect_right(self.starts, start + correction.start)):
            paragraph, shift = self.paragraphs[after - 1], start - self.starts[after - 1]
            placed = [(c.start + shift, c.original, c.replacement) for c in own]
            for each in (paragraph, *paragraph.copies):
                yield from ((each.part, change) for change in edits_of(each, placed))


class _Prepared(Reader):
    """A reader for prose that is known beforehand."""

    def __init__(self, text: OfficeText, syntax: Syntax) -> None:
        super().__init__(syntax=syntax)
        self._prose, self._position = text.prose(), 0
        if text.lines and text.lines[0].startswith(BOM):  # which `scan` is not shown
            self._position = 1
        self.notes.loose = True
        self.notes.declare(0, text.dialect.language)
        for position, language in text.languages():
            self.notes.leave(position)
            self.notes.enter(position, language)

    def scan(self, text: str, last: bool) -> str:
        self._position += len(text)
        return self._prose[self._position - len(text) : self._position]

    def __reduce__(self) -> tuple[type[Reader], tuple[()]]:
        return Reader, ()  # a passage that goes to a worker must not take the whole document along


class OfficeSource(Source):
    _text: OfficeText | None = None

    def _loaded(self) -> OfficeText:
        if self._text is None:
            if (self.handling.column, self.handling.field) != (None, None):
                raise SpellcorrError(f"--column and --field are not for {self.format}")
            dialect = WordDocument if self.format == "docx" else OpenDocument
            self.changes_are_limited = self.handling.track_changes and self.format == "odt"
            self.keep()
            with self.open() as file:
                self._text = OfficeText(dialect(Archive(file)))
        return self._text

    def release(self) -> None:
        super().release()
        self._text = None

    def weight(self) -> int:
        return sum(len(part.text) for part in {paragraph.part for paragraph in self._loaded().paragraphs})

    def read(self) -> Iterator[Passage]:
        text = self._loaded()
        size, done = self.size() or 0, 0
        whole = "\n".join([*text.lines, ""])
        for passage in read_passages(_Prepared(text, self.handling.syntax), [whole]):
            done += len(passage.source)
            self.bytes_read = size * done // len(whole)
            yield passage

    def write(self, checked: Checked, file: IO[bytes]) -> int:
        changes: defaultdict[XmlPart, list[list[PieceEdit]]] = defaultdict(list)
        start = count = 0
        for source, found in checked:
            corrections = [correction for correction in found if correction.confident]
            for part, change in self._loaded().edits(start, corrections):
                changes[part].append(change)
            start, count = start + len(source), count + len(corrections)
        text, read = self._loaded(), self.opened
        if changes and text.dialect.is_signed:
            raise SpellcorrError("left as it is, since a change would break its digital signature")
        write = text.dialect.tracked if self.handling.track_changes else text.dialect.untracked
        changed = {part.name: write(part, own) for part, own in changes.items()}
        with self.open() as old:
            refuse_if_changed(read, self.opened)
            if changed:
                Archive(old).write(file, changed)
            else:
                copyfileobj(old, file)
        return count

    def objection(self, start: int, correction: Correction) -> str | None:
        text = self._loaded()
        pieces = (edit.piece for _, change in text.edits(start, [correction]) for edit in change)
        return next(filter(None, map(text.dialect.untrackable, pieces)), None)

    def place(self, line: int, column: int) -> tuple[str, str]:
        text = self._loaded()
        story, words = text.paragraphs[line - 1].story, text.lines[line - 1]
        before, after = words[max(column - MARGIN, 0) : column], words[column : column + 2 * MARGIN]
        before = before.partition(" ")[2] if column > MARGIN else before  # whole words only
        after = after.rsplit(" ", 1)[0] if column + 2 * MARGIN < len(words) else after
        name = f"paragraph {line}{story and ', '}{story}" if in_body(story) else story
        return name, (before + after).strip()

    def outline(self) -> Outline:
        """Word's own links go to bookmarks. LibreOffice's may go to a heading's text, as `#Title|outline`."""
        self.keep()
        with self.open() as file:
            archive = Archive(file)
            parts = [archive.read(name) for name in archive if re.fullmatch(r"(word/)?[^/]+\.xml|.*\.rels", name)]
        links = {link.decode(errors="replace") for xml in parts for each in _LINKS for link in re.findall(each, xml)}
        if not any(link.lower().endswith(("|outline", "%7coutline")) for link in links):
            return Outline([], links)
        text = self._loaded()
        found = zip(text.paragraphs, text.starts, text.lines, strict=False)
        return Outline([Heading(start, line) for paragraph, start, line in found if paragraph.is_heading], links)
