"""AsciiDoc. In a case, the words that the corrector may change are those in `expected`."""
# ruff: noqa: E501

import re
import subprocess

import pytest
from reading import assert_reads, corrected, needs

CASES = [
    ("= Raz\nNie Nie <nie@nie.pl>\nv1, nie\n:nie: nie \\\n  nie\n\n[[nie]]\n== Dwa\n\n.Trzy\n[nie,nie=\"nie\"]\n* [x] cztery\n", "Raz Dwa Trzy cztery"),
    ("raz\n// nie\n  dwa\nifdef::nie[]\n\n////\nnie\n////\n\n nie\nnie\n\nimage::nie[nie]\n\nNOTE: trzy\n", "raz dwa trzy"),
    ("raz dwa trzy\n----\nnie\n\n-----\n----\n....\nnie\n....\n++++\nnie\n++++\n```nie\nnie\n```\ncztery\n", "raz dwa trzy cztery"),
    ("[source]\n.Raz\n# nie\n* nie\n\n[plantuml]\nnie\n\n[source]\n--\nnie\n--\n\n[quote, nie]\ndwa\n", "Raz dwa"),
    ("[TIP]\n====\nraz\n----\nnie\n====\n\n****\ndwa\n\n nie\n****\n[verse]\n____\n  trzy\n____\n", "raz dwa trzy"),
    ("* raz\n  dwa\n  ** trzy\n+\n----\nnie\n----\n\n  nie\n\ncztery::\n  piec\nszesc;; siedem\n", "raz dwa trzy cztery piec szesc siedem"),
    ("Raz dwa\n-------\n\ntrzy\n", "Raz dwa trzy"),
    ('[cols="1,m,a"]\n|===\n|raz |dwa |trzy\n\n.2+|cztery |nie |\n nie\n// nie\n|nie\n|piec\n2+|szesc l|nie\n|===\n\n,===\nnie,nie\n,===\n', "raz dwa trzy cztery piec szesc"),
    ("raz `nie\nnie` +nie nie+ +++nie+++ $$nie$$ pass:q[nie] kbd:[nie] menu:Nie nie[nie] image:nie nie[nie] {nie} \"`dwa`\"", "raz dwa"),
    ("<<nie>> <<nie,raz>> xref:nie#nie[dwa] https://nie.pl[trzy^] {nie}/nie[cztery,role=nie] link:nie[] [[nie]] (((nie)))", "raz dwa trzy cztery"),
    ("raz.footnote:nie[dwa link:nie[trzy]] [.nie]#cztery# __piec__ _szesc\nsiedem_ C++ i C++", "raz dwa trzy cztery piec szesc siedem C i C"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_only_prose_is_read(text, expected):
    assert_reads("asciidoc", text, expected)


DOCUMENT = """\
= Ten zolw
Jan zolw
:zolw: kot

== Nasz zolw

Ten *zolw* i `zolw`, {zolw}, link:zolw.html[ten zolw], <<_nasz_zolw>>, <<Drugi zolw>> i <<zolw,ten zolw>>.

== Drugi zolw

[#zolw]
.Ten zolw
[source,zolw]
----
zolw = 1 <1>
----
<1> Ten zolw.

Stary zolw
----------

Oto zolw
------
zolw
------

[cols="1,m,a"]
|===
| zolw | zolw | * zolw
|===

zolw:: Ten zolw.footnote:[Ten zolw.]
"""


def structure(text):
    """Asciidoctor's HTML and complaints, without the running text or the ids that titles give themselves."""
    done = subprocess.run(["asciidoctor", "-v", "-e", "-"], input=text, capture_output=True, encoding="utf-8")
    html = re.sub(r' id="_[^"]*"', "", done.stdout)
    return done.stderr, re.findall(r"<(?:code|pre)\b[^>]*>[^<]*|<[^>]*>", html)


@needs("asciidoctor")
@pytest.mark.parametrize(("replacement", "made"), [("żółw", 13), ("żó", 11), ("gadzina morska", 11)])
def test_asciidoctor_sees_the_same_structure(replacement, made):
    result = corrected(DOCUMENT, "asciidoc", replacement)
    assert structure(result) == structure(DOCUMENT)
    assert (structure(result)[0], result.count(replacement)) == ("", made)
