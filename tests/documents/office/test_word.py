"""What is prose in a .docx, and how a correction is written into its runs."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from office import W, docx, packed, run, unpacked

import spellcorr

WRONG = run("pszyszedł")
MONOSPACED = '<w:rFonts w:ascii="Courier New"/>'
STYLES = """
<w:style w:type="paragraph" w:default="1" w:styleId="Normalny"><w:rPr><w:noProof/></w:rPr></w:style>
<w:style w:type="character" w:styleId="a1"><w:name w:val="HTML Code"/></w:style>
<w:style w:type="character" w:styleId="a2"><w:name w:val="Mój"/><w:basedOn w:val="a1"/></w:style>
<w:style w:type="character" w:styleId="a3"><w:rPr><w:noProof/></w:rPr></w:style>
<w:style w:type="character" w:styleId="a4"><w:name w:val="Kodeks"/><w:basedOn w:val="a4"/></w:style>
<w:style w:type="paragraph" w:styleId="a5"><w:basedOn w:val="Normalny"/></w:style>
"""


def field(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def styled(properties):
    return run("pszyszedł", properties)


def body(data):
    return re.search("(?s)<w:body>(.*)</w:body>", unpacked(data)["word/document.xml"].decode())[1]


def letters(data, reject=False):
    """Each letter with the names of its run's properties, with all revisions accepted or rejected."""

    def walk(element):
        for child in element:
            if child.tag == f"{{{W}}}r":
                look = "".join(each.tag.rpartition("}")[2] for each in child.iterfind(f"{{{W}}}rPr/*"))
                for part in child:
                    text = "\t" if part.tag.endswith("}tab") else part.text or ""
                    yield from ((letter, look) for letter in text)
            elif child.tag != f"{{{W}}}{'ins' if reject else 'del'}":
                yield from walk(child)

    return list(walk(ElementTree.fromstring(unpacked(data)["word/document.xml"])))


PROSE = [
    WRONG,
    f'<w:hyperlink w:anchor="a">{WRONG}</w:hyperlink>',
    f'<w:ins w:id="1" w:author="A">{WRONG}</w:ins>',
    f"<w:sdt><w:sdtPr><w:text/></w:sdtPr><w:sdtContent>{WRONG}</w:sdtContent></w:sdt>",
    field("begin") + field("end") + WRONG,
    run("kod ", '<w:rStyle w:val="a1"/>') + WRONG,
    run("&lt;&#380;&#x17C;&gt; &amp; pszyszedł"),
    "<w:r><w:t>a</w:t><w:tab/><w:t>pszyszedł</w:t><w:br/><w:t>tu</w:t></w:r>",
    WRONG + '<w:r><w:footnoteReference w:id="2"/></w:r>',
    WRONG + run("a", '<w:vertAlign w:val="superscript"/>'),
    styled('<w:rStyle w:val="a3"/><w:noProof w:val="0"/>'),
    styled('<w:rStyle w:val="a4"/>'),
    styled('<w:rFonts w:ascii="Monotype Corsiva"/>'),
    styled('<w:lang w:val="en-US"/>'),
    styled('<w:b/><w:rPrChange w:id="1"><w:rPr><w:noProof/></w:rPr></w:rPrChange>'),
    f'</w:p><w:p><w:pPr><w:pStyle w:val="a5"/><w:tabs><w:tab/></w:tabs><w:rPr><w:noProof/></w:rPr></w:pPr>{WRONG}',
    '<w:bookmarkStart w:name="a>b"/><!-- <w:del> --><w:r\n>\n <w:rPr/>\n <w:t >pszyszedł</w:t >\n</w:r>',
]
NO_PROSE = [
    field("begin") + "<w:r><w:instrText> REF pszyszedł </w:instrText></w:r>" + field("separate") + WRONG + field("end"),
    field("begin") + field("begin") + field("end") + f"</w:p><w:p>{WRONG}" + field("end"),
    f'<w:fldSimple w:instr="TITLE">{WRONG}</w:fldSimple>',
    f"<m:oMath><m:r><m:t>pszyszedł</m:t></m:r>{WRONG}</m:oMath>",
    "<w:del><w:r><w:delText>pszyszedł</w:delText></w:r></w:del>",
    f"<w:moveFrom>{WRONG}</w:moveFrom>",
    *(
        f"<w:sdt><w:sdtPr>{control}</w:sdtPr><w:sdtContent>{WRONG}</w:sdtContent></w:sdt>"
        for control in ("<w:showingPlcHdr/>", "<w:dataBinding/>", '<w:lock w:val="sdtContentLocked"/>')
    ),
    *map(styled, ["<w:noProof/>", '<w:noProof w:val="true"/>', "<w:vanish/>", MONOSPACED, '<w:lang w:val="x-none"/>']),
    *(styled(f'<w:rStyle w:val="{style}"/>') for style in ("a1", "a2", "a3", "VerbatimChar")),
    f'</w:p><w:p><w:pPr><w:pStyle w:val="SourceCode"/></w:pPr>{WRONG}',
    run("https://example.com/") + WRONG,
    run("pszyszedł spellcorr:ignore"),
    "<w:r><w:t><![CDATA[pszyszedł]]></w:t></w:r>",
]


def document(xml):
    return docx(f"<w:p>{run('Wczoraj wieczorem mój starszy brat ')}{xml}{run(' do domu.')}</w:p>", STYLES)


@pytest.mark.parametrize("xml", PROSE)
def test_prose(corrected, xml):
    assert body(corrected("a.docx", document(xml))) == body(document(xml)).replace("pszyszedł", "przyszedł")


@pytest.mark.parametrize("xml", NO_PROSE)
def test_no_prose(corrected, xml):
    assert corrected("a.docx", document(xml)) == document(xml)


@pytest.mark.parametrize("head", ["\ufeff", "To jest dom. " * 6000], ids=len)
def test_offsets_hold_after_a_bom_and_in_a_huge_paragraph(corrected, head):
    old = docx(f"<w:p>{run(head)}{run('On pszyszedł.')}</w:p>")
    assert body(corrected("a.docx", old)) == body(old).replace("pszyszedł", "przyszedł")


def test_a_typescript_is_prose(corrected):
    assert "przyszedł" in body(corrected("a.docx", docx(f"<w:p>{run('On pszyszedł.', MONOSPACED)}</w:p>")))


@pytest.mark.parametrize(
    "between",
    [
        '<w:proofErr w:type="spellStart"/><w:bookmarkStart w:id="0" w:name="_GoBack"/>',
        "<w:r><w:softHyphen/></w:r><w:r><w:lastRenderedPageBreak/></w:r>",
        "<w:del><w:r><w:delText>x y</w:delText><w:tab/></w:r></w:del>",
        "</w:p><w:p>",
    ],
)
@pytest.mark.parametrize("paragraph", ['<w:framePr w:dropCap="drop"/>', "<w:rPr><w:del/></w:rPr>"])
def test_a_word_is_read_whole(corrected, paragraph, between):
    old = docx(f"<w:p><w:pPr>{paragraph}</w:pPr>{run('P')}{between}{run('szyszedł do nas.')}</w:p>")
    assert body(corrected("a.docx", old)) == body(old).replace("szyszedł", "rzyszedł")


@pytest.mark.parametrize("track", [False, True])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Ten |z|ol|w śpi.", "Ten |ż|ół|w śpi."),
        ("Jest na| |prawdę dobre.", "Jest na||prawdę dobre."),
        ("Tak, na|pewno.", "Tak, na |pewno."),
        ("Bywa tu |ż|adko.", "Bywa tu |rz|adko."),
        ("On wru|cił i |pszy|szedł.", "On wró|cił i |przy|szedł."),
    ],
)
def test_each_letter_keeps_its_look(corrected, old, new, track):
    def written(text):
        runs = (run(piece, "<w:b/>" * (index % 2)) for index, piece in enumerate(text.split("|")))
        return docx(f"<w:p>{''.join(runs)}</w:p>")

    assert letters(corrected("a.docx", written(old), track_changes=track)) == letters(written(new))


def test_a_new_space_at_the_edge_of_a_run_is_preserved(corrected):
    old = docx("<w:p><w:r><w:t>Tak, na</w:t></w:r><w:r><w:t>pewno.</w:t></w:r></w:p>")
    assert '<w:t xml:space="preserve">Tak, na </w:t>' in body(corrected("a.docx", old))


TEXT = "Ten zolw & kot pszyszedł,\tale napewno to na prawdę dobre."
WRAPPERS = ["{}", "{}", "<w:hyperlink>{}</w:hyperlink>"]
LOOKS = ["", "<w:b/>", '<w:i/><w:rPrChange w:id="0" w:author="A"><w:rPr/></w:rPrChange>']


@given(st.dictionaries(st.integers(1, len(TEXT) - 1), st.tuples(st.sampled_from(LOOKS), st.sampled_from(WRAPPERS))))
def test_any_cutting_into_runs(corrected, cuts):
    starts, xml = sorted({0, *cuts}), ""
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        look, wrapper = cuts.get(start, ("", "{}"))
        text = TEXT[start:end].replace("&", "&amp;").replace("\t", '</w:t><w:tab/><w:t xml:space="preserve">')
        xml += wrapper.format(run(text, look.replace('"0"', f'"{start}"')))
    old = docx(f"<w:p>{xml}</w:p>")
    plain, tracked = (corrected("a.docx", old, track_changes=track) for track in (False, True))
    assert "".join(letter for letter, _ in letters(plain)) == spellcorr.correct(TEXT) != TEXT
    assert (letters(tracked), letters(tracked, reject=True)) == (letters(plain), letters(old))
    ids = re.findall(r'w:id="(\d+)"', body(tracked))
    assert len(ids) == len(set(ids))
    assert corrected("b.docx", tracked, track_changes=True) == tracked


def test_a_word_is_one_deletion_and_then_one_insertion(corrected):
    old = docx(f"<w:p>{run('On psz')}{run('yszedł.')}</w:p>")
    new = body(corrected("a.docx", old, track_changes=True))
    assert re.findall("<w:(t|delText|ins) [^>]*>([^<]*)", new) == [
        *(("t", "On "), ("delText", "psz"), ("delText", "yszedł"), ("ins", ""), ("t", "przyszedł"), ("t", "."))
    ]


def test_a_tracked_change_within_another_author_s_insertion(corrected):
    old = docx(f'<w:p><w:ins w:id="1" w:author="A">{run("On pszyszedł tu.")}</w:ins></w:p>')
    paragraph = ElementTree.fromstring(unpacked(corrected("a.docx", old, track_changes=True))["word/document.xml"])[0][
        0
    ]
    assert [(each.get(f"{{{W}}}author"), "".join(each.itertext())) for each in paragraph] == [
        *(("A", "On pszyszedł"), ("spellcorr", "przyszedł"), ("A", " tu."))
    ]
    assert paragraph[0][1].tag == f"{{{W}}}del"


def test_both_copies_of_a_text_box_change_and_one_is_reported(cli, make, corrected):
    box = f"<w:txbxContent><w:p>{run('On pszyszedł.')}</w:p></w:txbxContent>"
    both = f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
    old = docx(f"<w:p>{run('Ram')}<w:r>{both}</w:r>{run('ka')}</w:p>")
    assert body(corrected("a.docx", old)) == body(old).replace("pszyszedł", "przyszedł")
    assert cli("--check", "a.docx").out == 'a.docx:2:4: pszyszedł -> przyszedł  [text box 1: "On pszyszedł."]\n'


@pytest.mark.parametrize("track", [False, True])
@pytest.mark.parametrize(
    "rewrite",
    [
        lambda xml: xml.replace("w:", "ns0:").replace("xmlns:w=", "xmlns:ns0=").encode(),
        lambda xml: re.sub("(</?)w:", r"\1", xml).replace("xmlns:w=", "xmlns=").encode(),
        lambda xml: xml.replace(W, "http://purl.oclc.org/ooxml/wordprocessingml/main").encode(),
        lambda xml: f'<?xml version="1.0" encoding="UTF-16"?>\r\n{xml}'.encode("utf-16"),
        lambda xml: xml.encode("utf-8-sig"),
        lambda xml: xml.encode("ascii", "xmlcharrefreplace"),
    ],
    ids=["prefix", "no prefix", "strict", "utf-16", "bom", "references"],
)
def test_other_ways_to_write_the_xml(corrected, rewrite, track):
    members = unpacked(docx(f"<w:p>{run('On pszyszedł.')}</w:p>"))
    members["word/document.xml"] = rewrite(members["word/document.xml"].decode())
    new = ElementTree.fromstring(
        unpacked(corrected("a.docx", packed(members), track_changes=track))["word/document.xml"]
    )
    assert "".join(new.itertext()) == f"On {'pszyszedł' * track}przyszedł."
    assert len({element.tag.partition("}")[0] for element in new.iter()}) == 1


def tagged(text, language):
    return run(text, f'<w:lang w:val="{language}"/>' * bool(language))


@pytest.mark.parametrize(
    ("default", "text", "language", "changes"),
    [
        ("pl-PL", "On pszyszedł.", "en-US", True),
        ("en-US", "On pszyszedł.", "", True),
        ("pl-PL", "Swietna ksiazka, dziekuje, pszyszedł, wrucił, zrodlo.", "en-US", True),
        ("de-DE", "On pszyszedł.", "pl-PL", True),
        ("pl-PL", "Wczoraj wieczorem starszy kolega pszyszedł.", "cs-CZ", True),
        ("pl-PL", "vszystko", "", True),
        ("pl-PL", "vszystko", "hr-HR", False),
        ("pl-PL", "Their spelling turtle, which should receive nothing, is zolw", "en-GB", False),
    ],
)
def test_a_language_is_evidence(corrected, default, text, language, changes):
    styles = f'<w:docDefaults><w:rPrDefault><w:rPr><w:lang w:val="{default}"/></w:rPr></w:rPrDefault></w:docDefaults>'
    old = docx(f"<w:p>{run('Kiedyś napisał nam tutaj, że to ')}{tagged(text, language)}</w:p>", styles)
    assert (corrected("a.docx", old) != old) == changes
