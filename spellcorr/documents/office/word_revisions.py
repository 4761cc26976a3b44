"""Writes corrections into a .docx as tracked changes.

The run around a word is cut there. The old word goes into `del` and the new one into `ins` after it, in as many runs as
it has looks. So the author has one deletion and one insertion to judge, however Word had cut the word.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import count, groupby

from spellcorr.documents.office.paragraphs import AUTHOR, Piece, PieceEdit, by_piece, cut, now
from spellcorr.documents.office.part import Splice, XmlPart, closing, escape
from spellcorr.documents.office.word_scan import INSERTIONS, RunScope

_ID = re.compile(r"""(:id\s*=\s*["'])(\d{1,18})(?=["'])""")
_NEXT_TAG = re.compile(r"\s*(</[^\s>]+)?\s*>?")


class Revisions:
    def __init__(self, parts: list[XmlPart]) -> None:
        self._parts = parts
        self._w = self._signature = ""

    @cached_property
    def _ids(self) -> Iterator[int]:
        """Revisions, bookmarks and comments take theirs from one stock."""
        taken = {int(number) for part in self._parts for _, number in _ID.findall(part.text)}
        return (number for number in count(1) if number not in taken)

    def splices(self, part: XmlPart, changes: list[list[PieceEdit]]) -> list[Splice]:
        w = self._w = part.prefix("w")
        self._signature = f'{w}author="{AUTHOR}" {w}date="{now()}Z"'
        # Letters stay in their container, such as a link: each gets its insertion after its last deletion.
        groups = [list(edits) for change in changes for _, edits in groupby(change, lambda edit: id(edit.piece[3][1]))]
        insertions = {id(group[-1]): group for group in groups}
        edits = (edit for group in groups for edit in group)
        return [self._splice(part.text, piece, own, insertions) for piece, own in by_piece(edits)]

    def _splice(self, xml: str, piece: Piece, edits: list[PieceEdit], insertions: dict[int, list[PieceEdit]]) -> Splice:
        _, _, match, (opening, scope) = piece
        run, stretches = f"<{opening['run']}", cut(piece, edits)
        end = closing(run)
        written = [self._run(run, "t", stretches[0])]
        for edit, old, kept in zip(edits, stretches[1::2], stretches[2::2], strict=True):
            written.append(self._revision("del", self._run(run, "delText", old)))
            if id(edit) in insertions:
                written.append(self._insertion(insertions[id(edit)], scope))
            written.append(self._run(run, "t", kept))
        # A tab or a picture in the same run stays on its side of the text.
        if match is not opening:
            written.insert(0, end)
        following = _NEXT_TAG.match(xml, match.end())
        if following and following[1] == end[:-1]:
            return match.start(), following.end(), "".join(written)
        return match.start(), match.end(), "".join(written) + self._renumbered(run)

    def _insertion(self, edits: list[PieceEdit], scope: RunScope) -> str:
        runs = ""
        for _, alike in groupby(edits, lambda edit: edit.piece[3][0]["rPr"]):
            same = list(alike)
            runs += self._run(f"<{same[0].piece[3][0]['run']}", "t", escape("".join(edit.new for edit in same)))
        if runs and scope.name in INSERTIONS:  # one insertion cannot stand within another
            return closing(scope.tag) + self._revision("ins", runs) + self._renumbered(scope.tag)
        return runs and self._revision("ins", runs)

    def _revision(self, name: str, runs: str) -> str:
        w = self._w
        return f'<{w}{name} {w}id="{next(self._ids)}" {self._signature}>{runs}</{w}{name}>'

    def _run(self, opening: str, name: str, text: str) -> str:
        w = self._w
        return (
            text and f'{self._renumbered(opening)}<{w}{name} xml:space="preserve">{text}</{w}{name}>{closing(opening)}'
        )

    def _renumbered(self, xml: str) -> str:
        return _ID.sub(lambda old: f"{old[1]}{next(self._ids)}", xml) if ":id" in xml else xml
