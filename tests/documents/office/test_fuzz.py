"""Any damage to an archive, and any arrangement of its XML, ends in a sound document or a message."""

from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from office import docx, odt, packed, run, unpacked

from spellcorr import SpellcorrError

SOUND = {"a.docx": docx(f"<w:p>{run('On pszyszedł.')}</w:p>"), "a.odt": odt("<text:p>On pszyszedł.</text:p>")}
damages = st.lists(st.tuples(st.integers(0, 1 << 12), st.integers(0, 4), st.binary(max_size=4)), min_size=1, max_size=3)


def damaged(data, damage):
    for place, length, new in damage:
        at = len(data) - place % len(data)
        data = data[:at] + new + data[at + length :]
    return data


@pytest.mark.parametrize("name", SOUND)
@given(damage=damages, member=st.none() | st.integers(0, 3), track=st.booleans())
def test_any_damage(corrected, name, damage, member, track):
    members = unpacked(SOUND[name])
    if member is None:
        data = damaged(SOUND[name], damage)
    else:
        chosen = list(members)[member % len(members)]
        data = packed(members | {chosen: damaged(members[chosen], damage)})
    try:
        assert corrected(name, data, track_changes=track)
    except SpellcorrError as error:
        assert str(error).startswith(f"{name}: ") and "\n" not in str(error)


def trees(tags, leaves):
    def wrapped(children):
        return st.builds(
            lambda tag, inside: f"<{tag}>{''.join(inside)}</{tag.split()[0]}>",
            st.sampled_from(tags.split(",")),
            st.lists(children, max_size=5),
        )

    return st.lists(st.recursive(st.sampled_from(leaves), wrapped), max_size=8).map("".join)


WORDS = [" pszyszedł ", " pszy", "szedł ", "na prawdę ", "&amp;\r\n", "<![CDATA[<a>]]>", "<!-- </a> -->", "<?a <b>?>"]
WORD_TREES = trees(
    "w:p,w:p,w:r,w:t,w:rPr,w:pPr,w:ins,w:del,w:moveTo,w:sdt,w:sdtPr,w:tbl,w:tc,w:txbxContent,w:hyperlink,m:oMath,"
    "mc:Choice,mc:Fallback,w:footnote,w:tab",
    [
        *map(run, WORDS),
        *(f"<w:t>{word}</w:t>" for word in WORDS),
        *("<w:p/>", "<w:r/>", "<w:t/>", "<w:del/>", "<w:br/>", "<w:txbxContent/>", '<w:fldChar w:fldCharType="end"/>'),
    ],
)
OPEN_TREES = trees(
    "text:p,text:h,text:span,text:a,text:meta,text:note,text:tracked-changes,text:s,text:title,draw:frame,draw:rect,"
    "draw:text-box,table:table,style:header,office:annotation,office:text",
    [*WORDS, *WORDS, "<text:p/>", "<text:span/>", "<text:tab/>", "<text:tracked-changes/>", "<style:footer/>"],
)


@pytest.mark.parametrize("track", [False, True])
@settings(max_examples=settings().max_examples // 3)
@given(word=WORD_TREES, open=OPEN_TREES)
def test_any_elements(corrected, word, open, track):
    first = f"<w:p>{run('On pszyszedł. ')}{word}</w:p>"
    for name, data, part in (
        ("a.docx", docx(first), "word/document.xml"),
        ("a.odt", odt(f"<text:p>On pszyszedł. {open}</text:p>"), "content.xml"),
    ):
        try:
            new = unpacked(corrected(name, data, track_changes=track))[part]
        except SpellcorrError:
            assert track and name == "a.docx" and "<w:t>" in word  # text outside a run has no run to be cut
        else:
            assert "przyszedł" in "".join(ElementTree.fromstring(new).itertext())
