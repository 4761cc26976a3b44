"""What both office formats come down to: paragraphs of pieces of text, and edits of those pieces."""

import time
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby
from typing import Any, NamedTuple
lazy from difflib import SequenceMatcher

from spellcorr.documents.office.part import Splice, XmlPart, escape, units
from spellcorr.documents.office.styles import Look
from spellcorr.documents.rules import Match

AUTHOR = "spellcorr"  # of tracked changes
THING = "\ufffc"  # shown for what has no text, such as a picture

# Text with one look. Then the match whose group `text` is its XML, and what else its format needs to edit it.
# A plain tuple, since there is one for every few words.
type Piece = tuple[str, Look, Match, Any]


class Paragraph:
    __slots__ = ("_starts", "copies", "is_heading", "part", "pieces", "story")

    def __init__(self, part: XmlPart, story: str) -> None:
        self.part = part
        self.story = story  # such as "table 2" or "footnote 3"; empty in the body
        self.pieces: list[Piece] = []
        self.is_heading = False
        self.copies: tuple[Paragraph, ...] = ()  # of the same text, for programs that cannot show this one
        self._starts: list[int] | None = None

    def text(self) -> str:
        return "".join([piece[0] for piece in self.pieces])

    def starts(self) -> list[int]:
        """Where each piece starts in the text, and then where the last one ends."""
        self._starts = self._starts or [0, *accumulate([len(piece[0]) for piece in self.pieces])]
        return self._starts


class Stories:
    """Numbers the tables, notes, headers and text boxes of a document."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def open(self, kind: str, around: str = "") -> str:
        """The name of the next one. A table goes by the name of what it stands in."""
        if kind == "table" and around:
            return around
        self._counts[kind] += 1
        return f"{kind} {self._counts[kind]}"


def in_body(story: str) -> bool:
    return not story or story.startswith("table")


class PieceEdit(NamedTuple):
    """The share of a correction that falls to one piece: `new` replaces its characters from `start` to `end`."""

    piece: Piece
    start: int
    end: int
    new: str


class Dialect(ABC):
    """A document of one office format."""

    paragraphs: list[Paragraph]
    language: str  # its default
    is_signed: bool

    @abstractmethod
    def tracked(self, part: XmlPart, changes: list[list[PieceEdit]]) -> bytes:
        """The part, with each change as a deletion and an insertion, for the author to accept or reject."""

    def untracked(self, part: XmlPart, changes: list[list[PieceEdit]]) -> bytes:
        """The part, with the changes made."""
        edits = (edit for change in changes for edit in change)
        return part.spliced([self.retyped(piece, edited(piece, own)) for piece, own in by_piece(edits)])

    def retyped(self, piece: Piece, xml: str) -> Splice:
        """What gives a piece this text."""
        return *piece[2].span("text"), xml

    def untrackable(self, piece: Piece) -> str | None:
        """Why a change of this piece could not be rejected later, if so."""
        return None


def edits_of(paragraph: Paragraph, corrections: Iterable[tuple[int, str, str]]) -> Iterator[list[PieceEdit]]:
    """For each correction (its start, the old and the new text), its edits. Each letter stays in its piece."""
    pieces, starts = paragraph.pieces, paragraph.starts()
    for start, original, replacement in corrections:
        first, end = bisect_right(starts, start) - 1, start + len(original)
        if end <= starts[first + 1]:
            yield [PieceEdit(pieces[first], start - starts[first], end - starts[first], replacement)]
            continue
        successors = _successors(original, replacement)
        edits = []
        for index in range(first, bisect_right(starts, end - 1)):
            left, right = max(start, starts[index]), min(end, starts[index + 1])
            new = "".join(successors[left - start : right - start])
            edits.append(PieceEdit(pieces[index], left - starts[index], right - starts[index], new))
        yield edits


def _successors(old: str, new: str) -> list[str]:
    """What each letter of `old` becomes. A letter that is added goes with the one before it."""
    if len(old) == len(new):
        return list(new)
    successors = [""] * len(old)
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        for offset, letter in enumerate(new[new_start:new_end]):
            successors[max(min(start + offset, end - 1), 0)] += letter
    return successors


def by_piece(edits: Iterable[PieceEdit]) -> Iterator[tuple[Piece, list[PieceEdit]]]:
    for _, group in groupby(edits, lambda edit: id(edit.piece)):
        own = list(group)
        yield own[0].piece, own


def cut(piece: Piece, edits: list[PieceEdit]) -> list[str]:
    """A piece's XML, cut into what stays before the first edit, what that edit removes, what stays after it..."""
    letters = units(piece[2]["text"])
    places = [0, *(place for edit in edits for place in (edit.start, edit.end)), len(letters)]
    stretches = [letters[start:end] for start, end in zip(places, places[1:], strict=False)]
    return [stretch if isinstance(stretch, str) else "".join(stretch) for stretch in stretches]


def edited(piece: Piece, edits: list[PieceEdit]) -> str:
    stretches = cut(piece, edits)
    stretches[1::2] = [escape(edit.new) for edit in edits]
    return "".join(stretches)


def now() -> str:
    """The date of a tracked change. Both programs take it for local time, whatever it says."""
    return time.strftime("%Y-%m-%dT%H:%M:%S")
