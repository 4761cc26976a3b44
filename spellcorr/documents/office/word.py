"""Word's .docx, by ECMA-376: which parts hold its text, and what its styles say."""

import posixpath
from collections import defaultdict
from functools import cache
from urllib.parse import unquote

from spellcorr.documents.office.archive import Archive, damaged
from spellcorr.documents.office.paragraphs import Dialect, Piece, PieceEdit, Stories
from spellcorr.documents.office.part import Splice, XmlPart, elements, parse
from spellcorr.documents.office.styles import Look, Properties, Styles, named, of_font, of_language
from spellcorr.documents.office.word_revisions import Revisions
from spellcorr.documents.office.word_scan import WordScan

_TRANSITIONAL, _STRICT = "http://schemas.openxmlformats.org/", "http://purl.oclc.org/ooxml/"
NAMESPACES = {
    "w": (f"{_TRANSITIONAL}wordprocessingml/2006/main", f"{_STRICT}wordprocessingml/main"),
    "m": (f"{_TRANSITIONAL}officeDocument/2006/math", f"{_STRICT}officeDocument/math"),
    "wp": (f"{_TRANSITIONAL}drawingml/2006/wordprocessingDrawing", f"{_STRICT}drawingml/wordprocessingDrawing"),
    "mc": (f"{_TRANSITIONAL}markup-compatibility/2006",),
}
_PARTS = ("footnotes", "endnotes", "header", "footer")  # comments are other people's words
_SWITCHES = {"noProof": "unproofed", "vanish": "hidden"}
_OFF = ("0", "false", "off")


class WordDocument(Dialect):
    def __init__(self, archive: Archive) -> None:
        mains = _related(archive, "")["officeDocument"]
        if not mains:
            raise damaged("it has no main part")
        related = _related(archive, mains[0])
        names = dict.fromkeys([mains[0], *(name for kind in _PARTS for name in sorted(related[kind]))])
        parts = [XmlPart(name, archive.read(name), NAMESPACES) for name in names]
        if not parts[0].prefixes("w"):
            raise damaged(f"{mains[0]} is not Word's")
        styles = Styles()
        for name in related["styles"][:1]:
            _define(styles, XmlPart(name, archive.read(name), NAMESPACES).text)
        stories, look = Stories(), cache(lambda style, run: _look(styles, style, run))
        scans = [WordScan(part, stories, look) for part in parts if part.prefixes("w")]
        self.paragraphs = [paragraph for scan in scans for paragraph in scan.paragraphs()]
        self.language = styles.language
        self.is_signed = any(name.startswith("_xmlsignatures/sig") for name in archive)
        self._revisions = Revisions(parts)

    def retyped(self, piece: Piece, xml: str) -> Splice:
        start, end = piece[2].span("text")
        if xml != xml.strip() and "space" not in piece[2]["t"]:  # Word would drop the space at the edge
            return start - 1, end, f' xml:space="preserve">{xml}'
        return start, end, xml

    def tracked(self, part: XmlPart, changes: list[list[PieceEdit]]) -> bytes:
        data = part.spliced(self._revisions.splices(part, changes))
        parse(part.name, data)  # runs can be cut only where the old tags keep to the schema
        return data


def _related(archive: Archive, name: str) -> defaultdict[str, list[str]]:
    """The parts that this one names, by the last word of each relationship's type."""
    folder, file = posixpath.split(name)
    listing = posixpath.join(folder, "_rels", f"{file}.rels")
    related = defaultdict(list)
    for _, values in elements(XmlPart(listing, archive.read(listing), {}).text if listing in archive else ""):
        kind = values.get("Type", "").rpartition("/")[2]
        target = posixpath.normpath(posixpath.join("/", folder, values.get("Target", ""))).lstrip("/")
        if values.get("TargetMode") != "External":
            related[kind].append((target if target in archive else unquote(target)).lower())
    return related


def _define(styles: Styles, xml: str) -> None:
    """Each element belongs to the style that opened last, or else to the document's defaults."""
    defaults: Properties = {}
    key, properties = None, defaults
    for name, values in elements(xml):
        if name == "style":
            is_default = values.get("type") == "paragraph" and values.get("default", "0") not in _OFF
            key, properties = (None, defaults) if is_default else (values.get("styleId"), {})
        elif name == "name":
            properties |= named(values.get("val", ""))
        elif name in ("rPrChange", "tblStylePr"):  # what follows does not hold for its text
            key, properties = None, {}
        else:
            properties |= _properties(name, values)
        if key and name in ("style", "basedOn"):
            styles.define(key, values.get("val"), properties)
    styles.language = defaults.get("language", "")


def _look(styles: Styles, paragraph_style: str | None, run_properties: str | None) -> Look:
    style: str | None = None
    direct: Properties = {}
    for name, values in elements(run_properties or ""):
        if name == "rPrChange":  # the properties that it had before
            break
        style = values.get("val") if name == "rStyle" else style
        direct |= _properties(name, values)
    inherited: Properties = {}
    for each in filter(None, (paragraph_style, style)):
        inherited |= named(each) | styles.get(each)
    return styles.look(inherited | direct)


def _properties(name: str, values: dict[str, str]) -> Properties:
    """What one element among a run's properties says."""
    if name in _SWITCHES:
        return {_SWITCHES[name]: values.get("val") not in _OFF}
    if name == "vertAlign":
        return {"raised": values.get("val") != "baseline"}
    if name == "rFonts" and (font := values.get("asciiTheme") or values.get("ascii")):
        return of_font(font)
    return of_language(values["val"]) if name == "lang" and "val" in values else {}
