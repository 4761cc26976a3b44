"""The archive around a document: what is kept of it, and what is refused."""

import io
import os
import resource
import struct
import zipfile

import pytest
from office import docx, odt, run, unpacked

PARAGRAPH = f"<w:p>{run('On pszyszedł.')}</w:p>"
WORD, OPEN = docx(PARAGRAPH), odt("<text:p>On pszyszedł.</text:p>")
ENTITIES = '<!DOCTYPE d [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><d>&b;</d>'


def described(data):
    """Each member's header, and its bytes as they are packed."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for member in archive.infolist():
            start = member.header_offset + 30 + sum(struct.unpack_from("<HH", data, member.header_offset + 26))
            header = member.filename, member.date_time, member.compress_type, member.external_attr, member.comment
            yield header, None if member.filename == "content.xml" else data[start : start + member.compress_size]
        yield archive.comment, archive.testzip()


def test_every_other_member_stays_as_it_was(corrected):
    class Stream(io.BytesIO):  # zipfile then puts the sizes after the data, as LibreOffice does
        def seek(self, *_):
            raise OSError

    data = Stream()
    with zipfile.ZipFile(data, "w") as archive:
        archive.comment = b"comment"
        for name, content in (unpacked(OPEN) | {"Pictures/żółw.png": b"ksiazka " * 999, "empty/": b""}).items():
            archive.writestr(zipfile.ZipInfo(name, (2001, 2, 3, 4, 5, 6)), content, 8 * (name != "mimetype"), 1)
    new = corrected("a.odt", data.getvalue())
    assert "przyszedł".encode() in unpacked(new)["content.xml"]
    assert list(described(new)) == list(described(data.getvalue()))
    assert new[30:].startswith(b"mimetypeapplication/vnd.oasis.opendocument.text")


def claiming(data, name, offset, value):
    """With a field of this member's entry in the central directory changed."""
    at = data.rindex(name.encode()) - 46 + offset
    return data[:at] + value + data[at + len(value) :]


REFUSED = {
    "empty.docx": (b"", "damaged"),
    "text.odt": (b"On pszyszedl.", "damaged"),
    "cut.docx": (WORD[:-30], "damaged"),
    "checksum.docx": (claiming(WORD, "word/document.xml", 16, b"1234"), "damaged"),
    "other.docx": (OPEN, "damaged"),
    "other.odt": (WORD, "damaged"),
    "sheet.odt": (odt("", mimetype="application/vnd.oasis.opendocument.spreadsheet"), "no text document"),
    "xml.docx": (docx("<w:p>"), "word/document.xml"),
    "deep.odt": (odt("<text:span>" * 2000 + "</text:span>" * 2000), "limit"),
    "password.docx": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "encrypted"),
    "password.odt": (odt("", **{"META-INF/manifest.xml": "<manifest:encryption-data/>"}), "encrypted"),
    "zip-password.docx": (claiming(WORD, "word/document.xml", 8, b"\1"), "encrypted"),
    "entities.docx": (docx("", **{"word/document.xml": ENTITIES}), "entities"),
    "entities.odt": (odt("", **{"styles.xml": ENTITIES.encode("utf-16")}), "entities"),
    "large.docx": (claiming(WORD, "word/document.xml", 24, struct.pack("<I", 201_000_000)), "limit of 200 MB"),
    "huge.odt": (claiming(odt("", film=""), "film", 24, struct.pack("<I", 2_100_000_000)), "limit of 2,000 MB"),
    "signed.docx": (docx(PARAGRAPH, **{"_xmlsignatures/sig1.xml": ""}), "signature"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusal(cli, make, folder, name):
    content, words = REFUSED[name]
    make({name: content})
    assert cli("--in-place", name).refused(name, words)
    assert (os.listdir(), (folder / name).read_bytes()) == ([name], content)


@pytest.mark.parametrize(("filler", "lie", "words"), [(" " * 15, True, "damaged"), ("<w:p/>", False, "XML tags")])
def test_a_bomb_is_not_unpacked(cli, make, filler, lie, words):
    data = docx(filler * 10_000_001)
    make({"a.docx": claiming(data, "word/document.xml", 24, struct.pack("<I", 1000)) if lie else data})
    limit = (120 if lie else 300) << 20
    result = cli("a.docx", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (limit, limit)))
    assert result.refused(words)
