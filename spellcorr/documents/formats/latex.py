"""LaTeX: the running text, and the arguments of the commands that are known to hold text.

Any other command goes with its arguments, which may be labels, files or code.
"""

import re

from spellcorr.documents.formats.reader import MORE, Reader, substitute
from spellcorr.documents.rules import NEWLINE, Match, compiled, hide
from spellcorr.text.marks import BREAK, GAP, MARKUP, OPAQUE

_CODE = (
    "[BL]?[Vv]erbatim|alltt|lstlisting|minted|comment|filecontents|tikzpicture|tikzcd|circuitikz|picture|pspicture|"
    "algorithmic|algorithm2e|thebibliography|luacode|pycode|"
    "math|displaymath|equation|eqnarray|align|alignat|flalign|gather|multline|dmath|IEEEeqnarray"
)
_STYLES = "text(?:bf|it|sl|sc|sf|rm|up|md|normal)|emph|underline|uline|enquote|mbox|fbox|alert|hl|MakeUppercase"
_HEADINGS = (
    "part|chapter|(?:sub){0,2}section|(?:sub)?paragraph|(?:sub|frame|framesub)?title|(?:sub)?caption|"
    "footnote|footnotetext|marginpar|thanks|epigraph|keywords|centerline|abstract"
)
_ONE_SETTING = "textcolor|colorbox|href|parbox|captionof"  # the text is their second argument
_TWO_SETTINGS = "multicolumn|multirow"
_DEPTH = 10


def _group(depth: int) -> str:
    inner = f"|{_group(depth - 1)}" if depth > 1 else ""
    return rf"\{{(?:[^\\{{}}]++|\\.{inner})*+(?:\}}|{MORE})"


_GROUP = _group(_DEPTH)
_OPTION = rf"(?:\[(?:[^\[\]{{}}]++|{_group(3)})*+(?:\]|{MORE})|<[\d+,-]++>)"
_SAME_PARAGRAPH = rf"{NEWLINE}(?![ \t]*+[\r\n])"  # a formula ends within its paragraph, or the `$` was stray
_MARKUP = compiled(
    rf"""%[^\r\n]*+(?P<comment>)
    | \$\$(?:[^$\r\n]++|{_SAME_PARAGRAPH}|\$(?!\$))*+(?:\$\$|{MORE})
    | \$(?:[^$\\\r\n]++|\\[^\r\n]?|{_SAME_PARAGRAPH})*+(?:\$|{MORE})
    | \\(?:
        begin[ ]?\{{(?P<name>(?:{_CODE})\*?)\}}.*?(?:\\end[ ]?\{{(?P=name)\}}|\Z)
      | \[(?:[^\\]++|\\[^\[\]])*+(?:\\\]|{MORE}) | \((?:[^\\]++|\\[^()])*+(?:\\\)|{MORE})
      | (?:verb\*?|lstinline(?:\[[^\[\]\r\n]*+\])?|mint(?:inline)?\{{\w++\}})
        (?P<fence>[^a-zA-Z\s{{\[])[^\r\n]*?(?:(?P=fence)|(?![^\r\n]))
      | (?:tt|ttfamily)\b(?:[^\\{{}}\r\n]++|\\[^\r\n])*+
      | (?:[`'^"~=.]|[kcvuHrdb](?![a-zA-Z]))[ ]?(?:\{{\\?\w?\}}|\\?\w)[\w}}]*+
      | (?:[lLoOij]|ss)\b(?:\{{\}}|\}}|[ ])?\w*+
      | (?:{_STYLES}|(?:{_ONE_SETTING}){_OPTION}*+{_group(2)}|(?:{_TWO_SETTINGS})(?:{_group(2)}){{2}})
        (?![a-zA-Z]){_OPTION}*+(?P<style>)
      | (?:{_HEADINGS}|item|par)(?![a-zA-Z])\*?{_OPTION}*+(?P<heading>)
      | (?:input|include|label|ref|cite)[ ]++[^\s%]++
      | [a-zA-Z@]++\*?(?:{_GROUP}|{_OPTION}|\#\d)*+(?P<command>)
      | (?:\\\*?{_OPTION}?|[ ,;:!])(?P<space>)
      | [-/](?P<hyphen>)
      | [^\r\n]
    )""",
    re.VERBOSE | re.DOTALL,
)
_MARKS = {"comment": MARKUP, "name": BREAK, "style": MARKUP, "heading": BREAK, "space": GAP, "hyphen": MARKUP}
_SIGNS = {"{": MARKUP, "}": MARKUP, "`": '"', "~": GAP, "&": BREAK, "$": OPAQUE}
_ESCAPES = {ord(sign): "\\" + sign for sign in "&%$#_{}"} | {
    ord("\\"): r"\textbackslash{}",
    ord("~"): r"\textasciitilde{}",
    ord("^"): r"\textasciicircum{}",
}


class Latex(Reader):
    unit = "formula, argument or code environment"
    special = "".join(map(chr, _ESCAPES))

    def scan(self, text: str, last: bool) -> str:
        prose = substitute(_MARKUP, _mask, text, last)
        for sign, mark in _SIGNS.items():
            prose = prose.replace(sign, mark)
        return prose

    def escape(self, word: str, source: str, prose: str, start: int) -> str:
        return word.translate(_ESCAPES)


def _mask(match: Match) -> str:
    text = match[0]
    if match.lastgroup != "command":
        return hide(text, _MARKS.get(match.lastgroup or "", OPAQUE))
    if text.startswith(("\\begin", "\\end")):
        return hide(text, BREAK)
    return GAP + hide(text[1:], OPAQUE)  # the word before `\cite` is whole; the letters after `\TeX{}` are an ending
