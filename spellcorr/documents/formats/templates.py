"""The tags of Liquid, Jinja, Django, Hugo, Handlebars and Vue, which may run over several lines."""

from spellcorr.documents.formats.reader import MORE
from spellcorr.documents.rules import NEXT_LINE

# What stands between these and their end tags is code, a comment, or the key of a translation.
_BLOCKS = (
    "highlight|code|codeblock|comment|mermaid|plantuml|graphviz|katex|math|latex|chart|schema|javascript|style"
    r"|stylesheet|blocktrans|blocktranslate|trans(?![ ]*+[\"'])"
)
_STATEMENT = r"%[-+]?+\s*+"
_SHORTCODE = r"\{[<%]\s*+"
_BRACES = r"\{(?:[^{}]++|\{[^{}]*+\})*+\}"

# For a verbose pattern. No tag reads past the next one of its kind, and a stray `{{` not past its paragraph.
TEMPLATE = rf"""\{{(?:
    {_STATEMENT}(?P<block>{_BLOCKS})\b(?:[^{{]++|\{{(?!{_STATEMENT}(?:end)?(?P=block)\b))*+
        (?:\{{{_STATEMENT}end[^%{{]*+(?:%\}}|{MORE})|{MORE})
  | {_SHORTCODE}(?P<shortcode>{_BLOCKS})(?![\w-])(?:[^{{]++|\{{(?!{_SHORTCODE}/?\s*+(?P=shortcode)\b))*+
        (?:\{{{_SHORTCODE}/[^{{}}]*+(?:\}}\}}|{MORE})|{MORE})
  | %(?:[^%{{]++|%(?!\}})|\{{(?!%))*+(?:%\}}|{MORE})
  | \#[\s-](?:[^\#{{]++|\#(?!\}})|\{{(?!\#))*+(?:\#\}}|{MORE})
  | \{{(?:[<%]|!--|-?[ ]?/\*)(?:[^{{}}]++|\{{(?!\{{)|\}}(?!\}}))*+(?:\}}\}}|{MORE})
  | \{{(?:[^{{}}<\r\n]++|<(?![a-z/])|{NEXT_LINE}|{_BRACES})*+(?:\}}\}}|(?:\{{[^{{}}]*+){{0,2}}+{MORE})
)"""
