"""gettext. In a case, the words that the corrector may change are those in `expected`."""
# ruff: noqa: E501

import gettext
import io
import subprocess

import pytest
from reading import assert_reads, corrected, needs

CASES = [
    ('# nie\nmsgid ""\nmsgstr ""\n"Last-Translator: nie\\n"\n\n#. nie msgstr "nie"\nmsgctxt "nie"\nmsgid ""\n"nie msgstr "\n"nie"\nmsgstr "raz"\n', "raz"),
    ('msgid "nie"\nmsgid_plural "nie"\nmsgstr[0] "raz"\n  msgstr[1]\n  "dwa"\n\n#~ msgid "nie"\n#~ msgstr "nie"\n#~ "nie"\n', "raz dwa"),
    ('msgid "nie"\nmsgstr ""\n"raz "\n"dwa prze"\n"ciety trzy"\n" cztery\\n"\n"piec"', "raz dwa trzy cztery piec"),
    ('msgid "nie"\nmsgstr "raz\\nale\\tdwa \\"trzy\\" \\305\\274olw C:\\\\nowy"\n', "raz ale dwa trzy"),
    ('msgid "nie"\nmsgstr "raz %s %1$-5lu %(nie)s %<PRIu64> %1 %nowy {nie} ${nie} 5%% dwa"\n', "raz dwa"),
    ('msgid "nie"\nmsgstr ""\n"raz :ref:`nie "\n"nie` <a "\n"title=\\"nie\\">dwa</a>"\n', "raz dwa"),
    ('msgid "translator-credits"\nmsgstr "nie"\n\n# spellcorr:ignore\n#: a.c\nmsgid "a"\nmsgstr ""\n"nie"\n\nmsgid "b"\nmsgstr "raz"\n', "raz"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_only_prose_is_read(text, expected):
    assert_reads("po", text, expected)


@pytest.mark.parametrize("word", ["_pszyszedł", "pszy_szedł", "&pszyszedł", "pszy&szedł", "~pszyszedł"])
def test_a_word_with_an_accelerator_stays(corrector, word):
    found = corrector.check(f'msgid "a"\nmsgstr "On {word}, ten zolw."\n', format="po")
    assert [correction.original for correction in found] == ["zolw"]


CATALOGUE = r"""msgid ""
msgstr ""
"Language: pl\n"
"Last-Translator: zolw\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n != 1;\n"

#, python-format
msgctxt "zolw"
msgid "zolw %(zolw)s\n"
msgstr ""
"Ten zolw "
"%(zolw)s i \"zolw\"\n"

#, c-format
msgid "%d zolw"
msgid_plural "%d zolws"
msgstr[0] "%d zolw"
msgstr[1] "%d razy zolw"
"""


@needs("msgfmt")
def test_msgfmt_sees_only_translations_change():
    def messages(text):
        command = ["msgfmt", "--check-format", "-o", "-", "-"]
        return gettext.GNUTranslations(io.BytesIO(subprocess.check_output(command, input=text.encode())))._catalog

    assert messages(corrected(CATALOGUE, "po", 'żółw "a\\b"')) == messages(CATALOGUE) | {
        "zolw\x04zolw %(zolw)s\n": 'Ten żółw "a\\b" %(zolw)s i "żółw "a\\b""\n',
        ("%d zolw", 0): '%d żółw "a\\b"',
        ("%d zolw", 1): '%d razy żółw "a\\b"',
    }
