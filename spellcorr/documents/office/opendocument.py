"""LibreOffice's .odt, by OpenDocument 1.3. The body is in content.xml, and headers and footers are in styles.xml."""

from collections.abc import Iterator

from spellcorr.documents.office.archive import ENCRYPTED, Archive, damaged
from spellcorr.documents.office.opendocument_revisions import tracked
from spellcorr.documents.office.opendocument_scan import OpenDocumentScan
from spellcorr.documents.office.paragraphs import Dialect, Piece, PieceEdit, Stories
from spellcorr.documents.office.part import XmlPart, elements
from spellcorr.documents.office.styles import Properties, Styles, named, of_font, of_language
from spellcorr.errors import SpellcorrError

_OASIS = "urn:oasis:names:tc:opendocument:xmlns:{}:1.0"
NAMESPACES = {name: (_OASIS.format(name),) for name in ("office", "text", "table", "style", "dr3d")} | {
    "draw": (_OASIS.format("drawing"),),
    "dc": ("http://purl.org/dc/elements/1.1/",),
    "loext": ("urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0",),
    "field": ("urn:openoffice:names:experimental:ooo-ms-interop:xmlns:field:1.0",),
}
_PARTS = ("content.xml", "styles.xml")  # a template may have only the second
_MANIFEST, _SIGNATURES = "META-INF/manifest.xml", "META-INF/documentsignatures.xml"


class OpenDocument(Dialect):
    def __init__(self, archive: Archive) -> None:
        if _MANIFEST in archive and b"encryption-data" in archive.read(_MANIFEST):
            raise SpellcorrError(ENCRYPTED)
        if "mimetype" in archive and b"opendocument.text" not in archive.read("mimetype"):
            raise damaged("it is no text document")
        parts = [XmlPart(name, archive.read(name), NAMESPACES) for name in _PARTS if name in archive]
        if not parts or not parts[0].prefixes("office"):
            raise damaged("it has no content in OpenDocument")
        # The parts share the named styles. Each has automatic ones too, whose names may clash with the other's.
        definitions = {part: list(_definitions(part)) for part in parts}
        self.paragraphs, stories = [], Stories()
        for part in parts:
            styles = Styles()
            for key, parent, properties in (*definitions[parts[-1]], *definitions[part]):
                if key in (("paragraph", ""), ("paragraph", "Standard")):
                    styles.language = properties.get("language", styles.language)
                else:
                    styles.define(key, parent, properties)
            self.paragraphs += OpenDocumentScan(part, stories, styles).paragraphs()
            self.language = styles.language
        self.is_signed = _SIGNATURES in archive and b"SignatureValue" in archive.read(_SIGNATURES)

    def tracked(self, part: XmlPart, changes: list[list[PieceEdit]]) -> bytes:
        return part.spliced(tracked(part, changes))

    def untrackable(self, piece: Piece) -> str | None:
        reason: str = piece[3].untrackable
        return reason or None


def _definitions(part: XmlPart) -> Iterator[tuple[tuple[str, str], tuple[str, str] | None, Properties]]:
    """Each style's family and name, its parent's, and its properties. Those are complete only after the last."""
    fonts: dict[str, str] = {}
    properties: Properties = {}
    for name, values in elements(part.text):
        if name in ("body", "master-styles"):
            return
        if name == "font-face":
            fonts[values.get("name", "")] = values.get("font-family", "")
        elif name in ("style", "default-style"):
            family, own, parent = (values.get(key, "") for key in ("family", "name", "parent-style-name"))
            properties = named(values.get("display-name", own)) | named(parent)
            if family == "graphic":
                properties["is_frame"] = bool(parent) or own == "Frame"
            yield (family, own), (family, parent) if parent else None, properties
        elif name == "text-properties":
            properties |= _properties(values, fonts)
        elif name.endswith("-style") or name.startswith("list-level"):  # of a list, a number and so on
            properties = {}


def _properties(values: dict[str, str], fonts: dict[str, str]) -> Properties:
    properties = of_language(values["language"]) if "language" in values else {}
    if font := values.get("font-name") or values.get("font-family"):
        properties |= of_font(fonts.get(font) or font)
    if "text-position" in values:
        properties["raised"] = not values["text-position"].startswith(("0%", "0 "))
    if "display" in values:
        properties["hidden"] = values["display"] != "true"
    return properties
