"""The default rules: what is not prose within a line, in a text of any kind.

Each rule wants its whole construct on one line, so a stray `<`, `$`, `*` or backtick hides nothing.
"""

import re
lazy from html import unescape

from spellcorr.documents.escapes import unescaped
from spellcorr.documents.rules import LINE_END, Match, Rule, Rules, around, hide
from spellcorr.text.marks import BREAK, FILL, GAP, MARKUP, OPAQUE

_EDGE = rf"\r\n{BREAK}"  # in a character class: what no construct runs past
_SPACE = rf"\s{GAP}{BREAK}"

_BLOCK_TAGS = (
    "address article aside blockquote body button caption center codeblock dd details div dl dt fieldset figcaption "
    "figure footer form h1 h2 h3 h4 h5 h6 head header hr html label legend li listing main nav ol optgroup option p "
    "pre script section select style summary svg table tbody td textarea tfoot th thead title tr ul xmp"
)
# Any other tag is inline markup.
TAG_MARKS = dict.fromkeys(_BLOCK_TAGS.split(), BREAK) | dict.fromkeys(("br", "img", "input", "rt", "sub", "sup"), GAP)
CODE_TAGS = "code|kbd|samp|tt|var"

_PAD = rf"[ \t{MARKUP}{GAP}]"  # CSV and JSON leave marks where a quote or a line break was escaped
_VALUE = rf"""(?:"[^"\r\n]*+"|'[^'\r\n]*+'|[^{_SPACE}"'<>]++)"""
ATTRIBUTES = rf"(?:{_PAD}*+[\w:@.#-]++(?:{_PAD}*+={_PAD}*+{_VALUE})?+)*+{_PAD}*+"

# A letter after `\n` or `\t` starts a word only if the two could not start one together, as in `dane\notatki`.
_ESCAPES = re.escape("\\") + r"(?:[nN](?![aeiouyąęó])|t(?![aeiouyąęórwlłhkcm])|r(?![^\W\d]))"


def _tag(match: Match) -> str:
    return TAG_MARKS.get(match[1].lower(), MARKUP) * len(match[0])


def _cue(match: Match) -> str:
    """A subtitle on one line: group 1 is its timing, and group 2 its text with the separators."""
    text = match[2].replace("|/", GAP * 2).replace("|", GAP).replace("\\N", GAP * 2)
    return hide(match[1], BREAK) + text


def _entity(match: Match) -> str:
    character = unescape(match[0])
    return unescaped(character, len(match[0])) if len(character) == 1 else hide(match[0], OPAQUE)


def _backslashes(match: Match) -> str:
    """A run of non-space with a backslash in it: words between escapes, or else a path or a command."""
    prose = re.sub(_ESCAPES, GAP * 2, match[0])
    prose = re.sub(r"\\(?=[^\w\\]|$)", MARKUP, prose)
    if "\\" not in prose:
        return prose
    if re.search(r"(?<!\w)\w:\\|\\[^nrt\W]|\\\\|\.\w", match[0]):
        return hide(prose, OPAQUE)
    return re.sub(r"\\\w*", lambda escape: GAP.ljust(len(escape[0]), OPAQUE), prose)


INLINE = Rules(
    # Subtitles: MicroDVD, MPL2, ASS, and what follows the first time in SRT and WebVTT.
    Rule("}{", r"(\{(?<![^\r\n]\{)\d+\}\{\d*\}/?)([^\r\n]*)", _cue),
    Rule("][", r"(\[(?<![^\r\n]\[)\d+\]\[\d*\]/?)([^\r\n]*)", _cue),
    Rule("Dialogue:", r"(Dialogue:(?<![^\r\n]Dialogue:)(?:[^,\r\n]*+,){9})([^\r\n]*)", _cue),
    Rule("Style:", r"Style:(?<![^\r\n]Style:)(?:[^,\r\n]*+,){9}[^\r\n]*", BREAK),
    Rule("> ", r"-->(?<=\d -->) \d+:\d[^\r\n]*", BREAK),
    # An icon's code, or the role of the code that follows.
    Rule(":", r":(?<![\w+-]:)[a-z][a-z\d_+-]*+(?::[a-z][a-z\d_+-]*+)*+:(?!\w)", OPAQUE),
    # Code. A backtick between letters stands for an apostrophe.
    Rule("`", rf"`(?<![\w`]`)(`{{0,2}}+)(?!`)(?:[^`{_EDGE}]++|(?!`\1(?!`))`++)++`\1", OPAQUE),
    Rule("`", r"`(?<=\w`)(?=\w)", MARKUP),
    Rule("<", rf"<(?i:({CODE_TAGS}|pre|script|style)\b[^<>\r\n]*+>(?:[^<\r\n]++|<(?!/?\1\b))*+</\1>)", OPAQUE),
    # Terminal colours, comments and tags.
    Rule("\x1b", r"\x1b\[[\d;]*+[A-Za-z]", MARKUP),
    Rule("<!--", r"<!--(?:[^<\r\n-]++|<(?!!--)|-(?!->))*+-->", MARKUP),
    Rule("<", rf"<[/!?]?([^\W\d][\w:.-]*+){ATTRIBUTES}[/?]?>", _tag),
    Rule("[", r"\[/?(?:[bius]|url|img|quote|color|size|font|center|list|spoiler)(?:=[^\[\]\r\n]*+)?\]", MARKUP),
    # Links: a target with its title, a label, a definition, a footnote or a wiki page.
    Rule("](", rf"\[(?P<text>[^\[\]{_EDGE}]*+)\]\((?:[^(){_EDGE}]++|\([^(){_EDGE}]*+\))*+\)", around),
    Rule("](", rf"\]\((?:[^(){_EDGE}]++|\([^(){_EDGE}]*+\))*+\)", MARKUP),
    Rule("][", rf"\[(?P<text>[^\[\]{_EDGE}]++)\]\[[^\[\]{_EDGE}]++\]", around),
    Rule("]:", rf"""\[(?<![^\r\n ]\[)[^\[\]{_EDGE}]++\]: *+[^\s\[]++(?: ++["'(][^\[\r\n]*+)? *+{LINE_END}""", BREAK),
    Rule("[^", r"\[\^[^\[\]\s]++\]", MARKUP),
    Rule("[[", rf"\[\[[^\[\]{_EDGE}]++\]\]", OPAQUE),
    Rule("]", r"\](?<=\w\])(?=\w)", MARKUP),  # a letter that an editor put in: [P]oczątek
    # A URL goes whole, before another rule takes a part of it.
    Rule("://", rf"://[^{_SPACE}{MARKUP}]*+(?:{MARKUP}*+/[^{_SPACE}{MARKUP}]*+)*+", OPAQUE),
    # Subtitle overrides, then placeholders and formulas.
    Rule("{", rf"\{{(?:\\|[a-zA-Z]:)[^{{}}{_EDGE}]*+\}}", MARKUP),
    Rule("{", rf"\{{(?:[^{{}}{_EDGE}]++|\{{[^{{}}{_EDGE}]*+\}})*+\}}", OPAQUE),
    Rule("$", rf"\$(?<![\w$]\$)(?:\$[^${_EDGE}]++\$|(?![\s\d])[^${_EDGE}]++(?<![\s\d]))\$(?![\w{{(])", OPAQUE),
    Rule("$", rf"\$(?:\([^(){_EDGE}]*+\)|[^\W\d])[\w/{FILL}-]*+", OPAQUE),
    Rule("%", r"%(?<!\d%)(?:\(\w++\)[-+#.\d]*+[a-zA-Z]|\w++%|[-+#.\d$]*+l{0,2}[sdifuxXrvq@](?!\w))", OPAQUE),
    Rule("\\", rf"(?<![^{_SPACE}])[^{_SPACE}\\]*+\\[^{_SPACE}]*+", _backslashes),
    Rule("&", r"&(?:[a-zA-Z][a-zA-Z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});", _entity),
    # Handles and citation keys, hashtags and command-line options.
    Rule("@", rf"@(?<![\w{FILL}]@)\w[\w{FILL}]*+(?:[.:@/-]\w[\w{FILL}]*+)*+", OPAQUE),
    Rule("#", rf"#(?<!#\#)\w[\w{FILL}-]*+", OPAQUE),
    Rule("--", r"--(?<![\w-]--)[a-z][\w=-]*+", OPAQUE),
    # Emphasis. `__init__` is a name, and a star between letters hides one.
    Rule("*", rf"\*(?<!\*\*)(\*{{0,2}}+)(?!\s)(?P<text>[^*{_EDGE}]++)(?<!\s)\*\1", around),
    Rule("*", r"\*(?<=\w\*)\**+(?=\w)", MARKUP),
    Rule("_", rf"_(?<!\w_)(?!_[a-z]++__)(_{{0,2}}+)(?!\s)(?P<text>[^_{_EDGE}]++)(?<!\s)_\1(?!\w)", around),
    Rule("~~", rf"~~(?![\s~])(?P<text>[^~{_EDGE}]++)~~", around),
)
