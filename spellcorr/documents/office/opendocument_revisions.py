"""Writes corrections into an .odt as tracked changes.

The old word moves, with its spans, into the list of changes, and a mark stays in its place. The new word stands between
two marks.
"""

import re
from collections import defaultdict
from itertools import count

from spellcorr.documents.office.opendocument_scan import Home
from spellcorr.documents.office.paragraphs import AUTHOR, PieceEdit, by_piece, cut, now
from spellcorr.documents.office.part import Splice, XmlPart, attributes, closing, escape


def tracked(part: XmlPart, changes: list[list[PieceEdit]]) -> list[Splice]:
    text, office, dc = map(part.prefix, ("text", "office", "dc"))
    signature = (
        f"<{office}change-info><{dc}creator>{AUTHOR}</{dc}creator><{dc}date>{now()}</{dc}date></{office}change-info>"
    )
    stem = f"{AUTHOR}-{part.name.removesuffix('.xml')}-"
    taken = set(re.findall(rf"{stem}\d+", part.text))
    ids = (name for number in count(1) if (name := f"{stem}{number}") not in taken)
    regions: defaultdict[Home, list[str]] = defaultdict(list)
    before: dict[int, str] = {}  # the marks around each edit, by its id
    after: dict[int, str] = {}
    for change in changes:
        deletion, insertion = next(ids), next(ids)
        for name, kind, content in (deletion, "deletion", _deleted(change, text)), (insertion, "insertion", ""):
            regions[change[0].piece[3].home].append(
                f'<{text}changed-region xml:id="{name}" {text}id="{name}">'
                f"<{text}{kind}>{signature}{content}</{text}{kind}></{text}changed-region>"
            )
        before[id(change[0])] = (
            f'<{text}change {text}change-id="{deletion}"/><{text}change-start {text}change-id="{insertion}"/>'
        )
        after[id(change[-1])] = f'<{text}change-end {text}change-id="{insertion}"/>'
    splices = [_listing(home, "".join(listed), text) for home, listed in regions.items()]
    for piece, edits in by_piece(edit for change in changes for edit in change):
        stretches = cut(piece, edits)
        stretches[1::2] = [before.get(id(edit), "") + escape(edit.new) + after.get(id(edit), "") for edit in edits]
        splices.append((*piece[2].span("text"), "".join(stretches)))
    return splices


def _deleted(change: list[PieceEdit], text: str) -> str:
    """The old letters, in a paragraph and spans like their own."""
    style = attributes(change[0].piece[3].tags[0]).get("style-name")
    xml = f'<{text}p {text}style-name="{escape(style)}">' if style else f"<{text}p>"
    for piece, start, end, _ in change:
        spans = piece[3].tags[1:]
        xml += "".join([*spans, escape(piece[0][start:end]), *map(closing, reversed(spans))])
    return f"{xml}</{text}p>"


def _listing(home: Home, regions: str, text: str) -> Splice:
    if home.listing is None:  # without the attribute, the author's own edits would be tracked from now on
        listing = f'<{text}tracked-changes {text}track-changes="false">{regions}</{text}tracked-changes>'
        return home.position, home.position, listing
    end = home.listing.start("text")
    if home.listing.string[end - 2] == "/":
        return end - 2, end, f">{regions}{closing(home.listing[0])}"
    return end, end, regions
