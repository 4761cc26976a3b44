"""The dialects of Markdown. In a case, the words that the corrector may change are those in `expected`."""
# ruff: noqa: E501

import json
import resource
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading import assert_reads, corrected, needs, prose

from spellcorr.documents.formats import markdown
from spellcorr.errors import SpellcorrError

FRONT_MATTER = [
    ("---\nslug: nie\n\ntags:\n- nie\n---\nraz\n", "raz"),
    ("Title: nie\nSave as: nie\nTags: nie,\n    nie\n\nraz\n", "raz"),
    ("title: nie\ntags:\n- nie\n---\nraz\n", "raz"),
    ('{\n  "title": "nie",\n  "a": {\n    "b": "nie"\n  }\n}\nraz\n', "raz"),
    ("---js\n{ title: 'nie' }\n---\nraz\n", "raz"),
    ("Anna: raz\nJan: dwa\n\ntrzy\n", "Anna raz Jan dwa trzy"),
]  # fmt: skip
TEMPLATES = [
    ("raz\n{% highlight ruby %}\nnie = 1\n\n~~~\n{{ nie }}\n{% endhighlight %}\ndwa\n", "raz dwa"),
    ("{%- comment -%}\nnie\n{%- endcomment -%} raz {% if nie\n\n  and nie %} dwa {% endif %}\n", "raz dwa"),
    ('raz {{< figure\n  src="nie"\n  caption="nie <b>nie</b>"\n>}} dwa\n', "raz dwa"),
    ('{{% notice nie %}}\nraz\n{{% /notice %}}\n{{< highlight go "nie" >}}\nnie\n{{< /highlight >}}\ndwa\n', "raz dwa"),
    ("raz {{ nie\n  | nie({ nie: 1 }) }} dwa {# nie\n{{ nie }} nie #} trzy\n", "raz dwa trzy"),
    ('{% trans %}nie{% endtrans %} raz {% trans "nie" %} dwa\n', "raz dwa"),
    ("raz {{ dwa\n\ntrzy }} cztery {% piec\n", "raz dwa trzy cztery piec"),
]  # fmt: skip
MARKDOWN = [
    ("raz `{% highlight a %}` dwa\n\n```\n{% comment %}\n```\n\ntrzy {% endhighlight %} {% endcomment %}\n", "raz dwa trzy"),
    ('!!! note "Raz"\n\n    dwa\n\n    ```py\n    nie\n\n    nie\n    ```\n\n        nie\n\n    ??? tip inline\n        trzy\n', "Raz dwa trzy"),
    ('=== "Nie"\n\n    raz\n\n===+ "Nie"\n\t- dwa\n\n???+ info\n    trzy\n', "raz dwa trzy"),
    ("::: warning Raz\ndwa\n:::\n\n:::tip[Trzy]\ncztery\n:::\n\n::: {.nie title=\"nie\"}\npiec\n:::\n", "Raz dwa Trzy cztery piec"),
    ("::: pakiet.nie\n    options:\n      nie: nie\n\n/// note | Raz\n    open: nie\n\ndwa\n///\n", "Raz dwa"),
    ("(nie)=\n# Raz\n\n% nie\n{ref}`nie` dwa\n", "Raz dwa"),
    ("````{note} Raz\n:class: nie\n\ndwa\n```py\nnie\n```\ntrzy\n````\n\n```{toctree}\nnie\n```\ncztery\n", "Raz dwa trzy cztery"),
    ("```{figure} nie\n---\nname: nie\n---\nraz\n```\n\n:::{code-block} nie\nnie\n\nnie\n:::\ndwa\n", "raz dwa"),
    ("raz [@nie, dwa; -@nie:nie] @nie \\@ref(nie) \\(nie\nnie\\) \\[\nnie\n\\] [trzy]{.nie}\n", "raz dwa trzy"),
    ("raz\n\\begin{align}\nnie\n\nnie\n\\end{align}\ndwa \\begin{inne} trzy\n", "raz dwa trzy"),
    ("% nie\n% nie\n\nraz\n\n---\nformat: nie\nnie:\n  - nie\n---\n\n```{r nie, echo=FALSE}\nnie\n```\n`r nie` dwa\n", "raz dwa"),
    ('--8<-- "nie nie"\nraz :material-nie:\n\n--8<--\nnie\nnie\n--8<--\n\n<<< @/nie nie\n\n*[NIE]: nie\n\n> [!nie] dwa\n', "raz dwa"),
    ("<details>\n<summary>raz</summary>\n```\nnie\n\nnie\n```\n</details>\n\ndwa\n", "raz dwa"),
    ("import Nie from './nie'\n\nimport raz i export dwa\n", "import raz i export dwa"),
    ('<Nie\n  :nie="nie > 1"\n  @nie="nie"\n/>\n\nraz <b spellcheck="false">nie *nie*</b> dwa\n', "raz dwa"),
    ("<żaba>\nraz\n\n    nie\n\n[żółw](cel_ż 'nie\nnie') dwa\n", "raz żółw dwa"),
]  # fmt: skip
MDX = [
    ('import {\n  Nie,\n\n  Nie,\n} from "nie"\nexport const nie = {\n  nie: "nie }",\n\n  nie,\n}\n\nraz\n', "raz"),
    ('<Tabs\n  nie={[\n    {nie: "a > b"},\n\n  ]}\n  nie="nie\n nie"\n>\n  <Tab>\n    raz\n\n    ```js\n    nie\n\n    nie {\n    ```\n\n    dwa\n  </Tab>\n</Tabs>\n', "raz dwa"),
    ("raz {nie.map(nie =>\n\n  <li>nie's {nie}</li>)} dwa {/* nie's }\n*/} trzy \\{ cztery `{` piec\n", "raz dwa trzy cztery piec"),
    ("<Nota>\n```\nnie\n```\n</Nota>\n<CodeBlock>nie</CodeBlock> <code>nie</code> <>raz</> <!-- nie --> a < b\n", "raz a b"),
]  # fmt: skip


@pytest.mark.parametrize("format", ["markdown", "html"])
@pytest.mark.parametrize(("text", "expected"), FRONT_MATTER + TEMPLATES)
def test_what_site_generators_read_is_no_prose(format, text, expected):
    assert_reads(format, text, expected)


@pytest.mark.parametrize(("text", "expected"), MARKDOWN)
def test_the_dialects(text, expected):
    assert_reads("markdown", text, expected)


@pytest.mark.parametrize(("text", "expected"), MDX)
def test_mdx(text, expected):
    assert_reads("mdx", text, expected)


PANDOC = r"""---
title: zolw
---

# Ten zolw {#zolw .zolw}

Ten *zolw* [@zolw, s. 5; @fig:zolw] i [zolw]{.zolw} to \(zolw\), $zolw$ i `r zolw`.[^zolw]

::: {.zolw}
Ten [zolw](zolw "zolw").
:::

\begin{zolw}
zolw
\end{zolw}

[^zolw]: Ten zolw.
"""


@needs("pandoc")
def test_pandoc_sees_only_its_words_change():
    def tree(text):
        command = ["pandoc", "-f", "markdown+tex_math_single_backslash", "-t", "json"]
        return json.dumps(json.loads(subprocess.check_output(command, input=text.encode()))["blocks"])

    expected = tree(PANDOC).replace('"Str", "c": "zolw', '"Str", "c": "gadzina')
    assert tree(corrected(PANDOC, "markdown", "gadzina")) == expected != tree(PANDOC)


LINES = [
    "raz",
    "",
    "",
    "- *a*",
    "  - b",
    "1. c",
    "# d",
    "```",
    "    e",
    "<pre>",
    "</pre>",
    "<div>",
    "> f",
    "[g]",
    "[g]: h",
]


@given(lines=st.lists(st.sampled_from(LINES), max_size=30), size=st.integers(1, 20))
def test_a_long_document_reads_the_same_in_parts(lines, size):
    text = "\n".join(lines).replace("[g]: h", "\n[g]: h\n")
    whole = prose(text, "markdown")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(markdown, "PART", size)
        assert [*map(str.isalpha, prose(text, "markdown"))] == [*map(str.isalpha, whole)]


def test_a_long_list_fits_in_bounded_memory(cli, make):
    make({"a.md": "- *i* _w_\n" * 250_000 + "- On pszyszedł."})
    limit = 130 << 20  # parsed whole, it takes twice as much
    result = cli("-j1", "--check", "a.md", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (limit, limit)))
    assert (result.out, result.err) == ("a.md:250001:6: pszyszedł -> przyszedł\n", "")


def test_one_block_of_endless_markup_is_refused():
    with pytest.raises(SpellcorrError, match="line 1: from here on, a block has more than 1,000,000 lines and signs"):
        prose("> *a*\n" * 300_000, "markdown")
