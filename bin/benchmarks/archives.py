"""Lines of text as office documents, five to a paragraph, cut at random as long editing leaves them."""

import random
from collections.abc import Iterator
from html import escape
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from spellcorr.documents.office import opendocument, word

LONGEST_RUN = 100  # characters
RUN = (
    '<w:r w:rsidRPr="00A1B2{:02}"><w:rPr><w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman"/>'
    '<w:sz w:val="24"/><w:lang w:val="pl-PL"/></w:rPr><w:t xml:space="preserve">{}</w:t></w:r>'
)
SPAN = '<text:span text:style-name="T{}">{}</text:span>'


def paragraphs(lines: list[str], piece: str) -> Iterator[str]:
    chance = random.Random(1)
    for first in range(0, len(lines), 5):
        text, xml = " ".join(line.strip() for line in lines[first : first + 5]), ""
        while text:
            length = chance.randint(1, LONGEST_RUN)
            text, xml = text[length:], xml + piece.format(chance.randrange(100), escape(text[:length], False))
        yield xml


def pack(path: Path, members: dict[str, str]) -> Path:
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return path


def docx(path: Path, lines: list[str]) -> Path:
    body = "".join(f'<w:p><w:pPr><w:jc w:val="both"/></w:pPr>{runs}</w:p>' for runs in paragraphs(lines, RUN))
    listing = '<Relationships><Relationship Type="officeDocument" Target="word/document.xml"/></Relationships>'
    document = f'<w:document xmlns:w="{word.NAMESPACES["w"][0]}"><w:body>{body}</w:body></w:document>'
    return pack(path, {"_rels/.rels": listing, "word/document.xml": document})


def odt(path: Path, lines: list[str]) -> Path:
    body = "".join(f'<text:p text:style-name="P1">{spans}</text:p>' for spans in paragraphs(lines, SPAN))
    names = "".join(f' xmlns:{prefix}="{uri}"' for prefix, (uri,) in opendocument.NAMESPACES.items())
    content = f"<office:body><office:text>{body}</office:text></office:body>"
    return pack(path, {"content.xml": f"<office:document-content{names}>{content}</office:document-content>"})


WRITERS = {"docx": docx, "odt": odt}
