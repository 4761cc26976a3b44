"""What HTML's attributes say of the text. In a case, the words that the corrector may change are in `expected`."""
# ruff: noqa: E501

import pytest
from reading import assert_reads

CASES = [
    ('raz <b translate="no">nie <b>nie</b>\n<i>nie</i></b> dwa <span class="a notranslate">nie</span> trzy', "raz dwa trzy"),
    ("<div spellcheck=FALSE>\nnie <div>nie</div></span> <p spellcheck='true'>raz</p> nie<br>\n</div> dwa", "raz dwa"),
    ('<p translate="no">nie <b>nie<p>raz <ul><li translate="no">nie <ul><li>nie</ul> nie<li>dwa</ul>', "raz dwa"),
    ('<td translate="no"><p>nie<td>raz <div><span translate="no">nie</div> dwa', "raz dwa"),
    ('<input spellcheck="false"> raz <a translate="no"/> dwa <a title="translate=no">trzy</a>', "raz dwa trzy"),
    ('<html translate="no"><body>raz', "raz"),
    ('<select><option>nie<OPTION selected>nie</option><option value="a">raz<option data-value=a>nie</select> dwa', "raz dwa"),
    ('<a {% if nie > 1 %}class="nie"{% endif %} href="{{ nie("nie") }}">raz</a>', "raz"),
    ("<p>raz {{ dwa</p>\n<script>nie }} nie</script>", "raz dwa"),
    ("<xmp>nie</xmp> raz", "raz"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_only_prose_is_read(text, expected):
    assert_reads("html", text, expected)
