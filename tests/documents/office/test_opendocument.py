"""What is prose in an .odt, and how a correction is written into its spans."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from office import odt, unpacked

import spellcorr

PROPERTIES = {
    "none": 'fo:language="zxx"',
    "english": 'fo:language="en"',
    "mono": 'style:font-name="Liberation Mono"',
    "hidden": 'text:display="none"',
    "raised": 'style:text-position="super 58%"',
    "level": 'style:text-position="0% 100%"',
}
STYLES = '<style:style style:name="child" style:family="text" style:parent-style-name="Source_20_Text"/>' + "".join(
    f'<style:style style:name="{name}" style:family="text"><style:text-properties {properties}/></style:style>'
    for name, properties in PROPERTIES.items()
)
CHANGES = (
    '<text:tracked-changes><text:changed-region text:id="old"><text:deletion><text:p>ksiazka</text:p></text:deletion>'
    '</text:changed-region><text:changed-region text:id="new"><text:insertion/></text:changed-region>'
    "</text:tracked-changes>"
)


def span(style, text="pszyszedł"):
    return f'<text:span text:style-name="{style}">{text}</text:span>'


def changed(name):
    return f'<text:change-start text:change-id="{name}"/>pszyszedł<text:change-end text:change-id="{name}"/>'


def marked(name):
    return f'<text:reference-mark-start text:name="{name}"/>pszyszedł<text:reference-mark-end text:name="{name}"/>'


def block(opening):
    name = opening.split()[0]
    return f"</text:p><{opening}><text:p>On pszyszedł.</text:p></{name}><text:p>"


def document(xml):
    return odt(f"{CHANGES}<text:p>Wczoraj wieczorem mój starszy brat {xml} do domu.</text:p>", STYLES)


def content(data):
    return unpacked(data)["content.xml"].decode()


@pytest.mark.parametrize(
    "xml",
    [
        span("english"),
        span("level"),
        span("mono", "kod ") + "pszyszedł" + span("raised", "a"),
        "a<text:s/>pszyszedł<text:tab/>tu<text:line-break/>tam\r\n",
        '<text:bookmark text:name="a>b"/>pszyszedł<text:soft-page-break/>',
        "&lt;&#380;&gt; <!-- <text:p> -->pszyszedł",
        changed("new"),
        marked("rozdział"),
        block('table:table-cell office:value-type="string"'),
        block("text:list-item"),
    ],
)
def test_prose(corrected, xml):
    assert content(corrected("a.odt", document(xml))) == content(document(xml)).replace("pszyszedł", "przyszedł")


@pytest.mark.parametrize(
    "xml",
    [
        *map(span, ["none", "mono", "hidden", "child", "Teletype"]),
        span("mono", span("level")),
        '<text:bookmark-ref text:ref-name="a">pszyszedł</text:bookmark-ref>',
        f"<text:title>{span('level')}</text:title>",
        "<office:annotation><text:p>On pszyszedł.</text:p></office:annotation>",
        "<draw:frame><svg:title>pszyszedł</svg:title></draw:frame>",
        "<![CDATA[pszyszedł]]>",
        changed("old"),
        marked("ZOTERO_ITEM CSL_CITATION {}"),
        block("text:index-body"),
        block('text:section text:protected="true"'),
        block('table:table-cell office:value-type="float"'),
    ],
)
def test_no_prose(corrected, xml):
    assert corrected("a.odt", document(xml)) == document(xml)


def letters(xml, reject=False):
    """Each letter with its span's style, with all tracked changes accepted or rejected."""
    deleted = dict(re.findall(r'text:id="([^"]+)"><text:deletion>.*?<text:p>(.*?)</text:p>', xml))
    paragraph = re.findall("<text:p>(.*?)</text:p>", xml)[-1]
    if reject:
        paragraph = re.sub(
            "<text:change-start.*?<text:change-end[^>]*>", lambda new: "".join(re.findall("<.*?>", new[0])), paragraph
        )
        paragraph = re.sub('<text:change text:change-id="(.*?)"/>', lambda mark: deleted[mark[1]], paragraph)
    found, styles = [], [""]
    for style, closing, letter in re.findall(r'<text:span[^"]*"(\w+)">|(</text:span>)|<.*?>|(&amp;|.)', paragraph):
        styles = [*styles, style] if style else styles[:-1] if closing else styles
        found += [(letter, styles[-1])] if letter else []
    return found


TEXT = "Ten zolw & kot pszyszedł, ale napewno to na prawdę dobre."


@given(st.sets(st.integers(1, len(TEXT) - 1)))
def test_any_cutting_into_spans(corrected, cuts):
    starts = sorted({0, *cuts})
    pieces = (TEXT[start:end].replace("&", "&amp;") for start, end in zip(starts, [*starts[1:], None], strict=True))
    old = odt(f"<text:p>{''.join(span(f'T{index}', piece) for index, piece in enumerate(pieces))}</text:p>")
    plain, tracked = (content(corrected("a.odt", old, track_changes=track)) for track in (False, True))
    assert "".join(ElementTree.fromstring(plain).itertext()) == spellcorr.correct(TEXT) != TEXT
    assert letters(plain)[5] == ("ó", letters(content(old))[5][1])
    assert (letters(tracked), letters(tracked, reject=True)) == (letters(plain), letters(content(old)))
    assert len(ElementTree.fromstring(tracked).findall(".//{*}changed-region")) == 8


@pytest.mark.parametrize("listing", ["", CHANGES, '<text:tracked-changes text:track-changes="true"/>'])
def test_changes_join_the_one_list(corrected, listing):
    once = corrected(
        "a.odt", odt(f"{listing}<text:p>Ten zolw pszyszedł.</text:p>"), track_changes=True, only="spelling"
    )
    root = ElementTree.fromstring(content(corrected("b.odt", once, track_changes=True)))
    (changes,) = root.findall(".//{*}tracked-changes")
    assert {"zolw", "pszyszedł"} <= set(changes.itertext())
    assert len({tuple(region.attrib.values()) for region in changes}) == len(changes)


@pytest.mark.parametrize(
    "xml",
    [
        changed("new"),
        "<draw:rect><text:p>On pszyszedł.</text:p></draw:rect>",
        "<draw:frame><draw:text-box><text:p>On pszyszedł.</text:p></draw:text-box></draw:frame>",
    ],
)
def test_a_change_that_could_not_be_rejected_is_not_made(cli, make, folder, xml):
    make({"a.odt": document(xml)})
    result = cli("--track-changes", "a.odt")
    assert (result.status, "cannot track" in result.err) == (0, True)
    assert (folder / "a.odt").read_bytes() == document(xml)


def test_a_link_to_a_heading_keeps_it(corrected):
    old = odt(
        '<text:h>Ten zolw</text:h><text:h>Ta ksiazka</text:h><text:p><text:a xlink:href="#1.Ten%20zolw|outline">Tam'
        "</text:a></text:p>"
    )
    assert content(corrected("a.odt", old)) == content(old).replace("ksiazka", "książka")
