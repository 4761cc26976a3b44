"""What the tests of the formats share."""

import json
import re
import shutil

import pytest

from spellcorr.correction import Correction, splice
from spellcorr.documents.document import passages
from spellcorr.text.marks import FILL, MARKUP, OPAQUE, SOFT_HYPHEN

SAVED = {
    "as is": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: "\ufeff" + text,
}


def prose(text, format="text", **options):
    return "".join(passage.prose for passage in passages([text], format, **options))


def words(text, format="text", **options):
    """The words that neither touch something opaque nor are cut in two by markup."""
    runs = re.findall(rf"[\w{MARKUP}{OPAQUE}{FILL}{SOFT_HYPHEN}]+", prose(text, format, **options))
    runs = [run.replace(FILL, "").replace(SOFT_HYPHEN, "").strip(MARKUP) for run in runs]
    return " ".join(run for run in runs if run.isalpha())


def assert_reads(format, text, expected):
    """However the text was saved, and whether it arrives whole or a character at a time."""
    for name, save in SAVED.items():
        assert (found := words(save(text), format)) == expected, f"{name}: {found}"
        assert "".join(passage.prose for passage in passages(save(text), format)) == prose(save(text), format), name


def corrected(text, format, replacement, **options):
    """`text` with every `zolw` in its prose replaced, where the format allows that."""
    return "".join(
        splice(
            passage.source,
            [
                passage.spell(Correction(*match.span(), "zolw", replacement, 1.0, "dictionary"))
                for match in re.finditer("zolw", passage.prose)
            ],
        )
        for passage in passages([text], format, **options)
    )


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def notebook(*sources, ensure_ascii=False, indent=1):
    """Markdown cells, each followed by a cell of code."""
    output = {"name": "stdout", "output_type": "stream", "text": ["nie zolw\n"]}
    code = {"cell_type": "code", "execution_count": 1, "metadata": {}, "outputs": [output], "source": ["nie = zolw"]}
    texts = [{"cell_type": "markdown", "metadata": {}, "source": source.splitlines(True)} for source in sources]
    cells = [cell for text in texts for cell in (text, code)]
    whole = {"cells": cells, "metadata": {"title": "nie zolw"}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(whole, ensure_ascii=ensure_ascii, indent=indent) + "\n"


def catalogue(*translations):
    """Each is cut into strings of seven characters."""
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r"})
    return "".join(
        f'msgid "nie {number}"\nmsgstr ""\n'
        + "".join(f'"{text[start : start + 7].translate(escapes)}"\n' for start in range(0, len(text), 7))
        for number, text in enumerate(translations)
    )
