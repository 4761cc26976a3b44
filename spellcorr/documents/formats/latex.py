"""LaTeX: the running text, and the arguments of the commands that are known to hold text.

Any other command goes with its arguments, which may be labels, files or code. Each kind of command has a method, which
says where the command ends and what mark it gets. The document's own definitions add to the tables.
"""

import re
from collections.abc import Callable

from spellcorr.documents.formats import latex_names as names
from spellcorr.documents.formats.latex_arguments import ALL, SPACE, arguments, contents
from spellcorr.documents.formats.latex_languages import LanguageScopes, main_language
from spellcorr.documents.formats.reader import MORE, Reader, substitute
from spellcorr.documents.rules import NEXT_LINE, Match, Pattern, hide
from spellcorr.documents.syntax import BUILT_IN, Syntax
from spellcorr.text.marks import BREAK, FILL, GAP, MARKUP, NO_BREAK_SPACE, OPAQUE, SOFT_HYPHEN

# A formula ends within its paragraph, or the `$` was stray.
_MARKUP = re.compile(
    rf"""%[^\r\n]*+(?P<comment>)
    | \$\$(?:[^$\r\n]++|{NEXT_LINE}|\$(?!\$))*+(?:\$\$|{MORE})
    | \$(?:[^$\\\r\n]++|\\[^\r\n]?|{NEXT_LINE})*+(?:\$|{MORE})
    | \\(?:
        \[(?:[^\\]++|\\[^\[\]])*+(?:\\\]|{MORE}) | \((?:[^\\]++|\\[^()])*+(?:\\\)|{MORE})
      | (?:tt|ttfamily)\b(?:[^\\{{}}\r\n]++|\\[^\r\n])*+
      | (?:[`'^"~=.]|[kcvuHrdb](?![a-zA-Z]))[ ]?(?:\{{\\?\w?\}}|\\?\w)\w*+
      | (?:[lLoOij]|ss)\b(?:\{{\}}|[ ])?\w*+
      | (?P<command>[a-zA-Z@]++)\*?
      | (?:\\\*?(?:\[[^\[\]\r\n]*+\])?|[ ,;:!])(?P<space>)
      | -(?P<hyphen>) | /(?P<correction>)
      | [^\r\n]
    )
    | "(?<=\w")[a-zA-Z]\w*+
    | \|(?P<bar>) | !(?P<bang>) | @(?P<at>) | \+(?P<plus>)""",
    re.VERBOSE | re.DOTALL,
)
_MARKS = {"comment": MARKUP, "space": GAP, "correction": MARKUP, None: OPAQUE}
_SIGNS = {"{": MARKUP, "}": MARKUP, "`": '"', "~": NO_BREAK_SPACE, "&": BREAK, "$": OPAQUE}
_NEXT_ARGUMENT = Pattern("}{", r"\}\{(?=\w\w)")  # a frame's subtitle, an epigraph's source
_OPTION = Pattern("", rf"(?:<[^<>\r\n]*+>)?+(?:{SPACE}(?:\[|\x00\Z))?")
_DELIMITED = Pattern("", r"([^a-zA-Z\s{\[])[^\r\n]*?(?:\1|(?![^\r\n]))")
_BARE_KEY = Pattern("", r" ++[^\s%{\[\\]++")
_END = Pattern("", r"\\end[ \t]*+\{([^{}]*+)\}|\\([a-zA-Z]++)")
_DEFINED = Pattern("", r"\s*+(?:\{\s*+\\([a-zA-Z@]++)\s*+\}|\\([a-zA-Z@]++)(?:#\d)*+)")
_TOKENS = Pattern("", r"(?:[ =]*+\\[a-zA-Z@]++){2}")
_SHORTHAND = Pattern("", r"\\(begin|end) *+\{([^{}]++)\}")
_ESCAPES = {ord(sign): "\\" + sign for sign in "&%$#_{}"} | {
    ord("\\"): r"\textbackslash{}",
    ord("~"): r"\textasciitilde{}",
    ord("^"): r"\textasciicircum{}",
}

type Extent = tuple[int, str]  # where a command ends, and its mark
type Kind = Callable[[Latex, str, str, int], Extent]  # takes the command's name, the text, and where the name ends


class Latex(Reader):
    unit = "formula, argument or code environment"
    special = "".join(map(chr, _ESCAPES))

    def __init__(self, name: str | None = None, syntax: Syntax = BUILT_IN) -> None:
        super().__init__(name, syntax)
        self._kinds: dict[str, Kind] = dict.fromkeys(_bare(syntax.prose_commands), Latex._style)
        self._kinds |= dict.fromkeys(_bare(syntax.code_commands), Latex._verbatim)
        self._prose = _bare(syntax.prose_environments)
        self._code = _bare(syntax.code_environments)
        self._theorems = set(names.THEOREMS.split())
        self._begins: dict[str, str] = {}  # the commands that stand for `\begin{...}` of code
        self._ends: dict[str, str] = {}
        self._short_verbatim = ""  # the signs that work as `\verb` does
        self._languages = LanguageScopes()

    def scan(self, text: str, last: bool) -> str:
        prose = substitute(_MARKUP, self._mask, text, last)
        self._languages.settle(prose, self.notes)
        if _NEXT_ARGUMENT.trigger in prose:
            prose = _NEXT_ARGUMENT.compiled.sub(BREAK * 2, prose)
        for sign, mark in _SIGNS.items():
            prose = prose.replace(sign, mark)
        return prose

    def escape(self, word: str, source: str, prose: str, start: int) -> str:
        return word.translate(_ESCAPES)

    def _mask(self, match: Match) -> str:
        kind, text = match.lastgroup, match.string
        if kind == "command":
            name = match[kind]
            end, mark = (self._kinds.get(name) or _KINDS.get(name, Latex._unknown))(self, name, text, match.end())
            masked = hide(text[match.start() : end], mark)
            # The word before `\cite` is whole; the letters after `\TeX{}` are an ending.
            return GAP + masked[1:] if mark == OPAQUE else masked
        if kind in _MARKS:
            return hide(match[0], _MARKS[kind])
        if kind == "hyphen":
            return SOFT_HYPHEN + FILL
        code = _DELIMITED.compiled.match(text, match.start()) if match[0] in self._short_verbatim else None
        return hide(code[0], OPAQUE) if code else match[0]

    def _unknown(self, name: str, text: str, position: int) -> Extent:
        return _end(arguments(text, position), position), OPAQUE

    def _key(self, name: str, text: str, position: int) -> Extent:
        found = arguments(text, position, 1)
        bare = None if found else _BARE_KEY.compiled.match(text, position)
        return bare.end() if bare else _end(found, position), OPAQUE

    def _font(self, name: str, text: str, position: int) -> Extent:
        return position + text.startswith(" ", position), MARKUP

    def _separator(self, name: str, text: str, position: int) -> Extent:
        return position, GAP

    def _style(self, name: str, text: str, position: int) -> Extent:
        settings = 0 if name in self._kinds else _SETTINGS[name]
        return _end(arguments(text, position, settings, options_after=True), position), MARKUP

    def _block(self, name: str, text: str, position: int) -> Extent:
        return self._style(name, text, position)[0], BREAK

    def _heading(self, name: str, text: str, position: int) -> Extent:
        option = _OPTION.compiled.match(text, position)
        return option.end() if option else position, BREAK

    def _verbatim(self, name: str, text: str, position: int) -> Extent:
        if name not in ("verb", "Verb") or text.startswith("[", position):
            settings = 1 if name in ("mint", "mintinline") else 0  # the code's language
            position = _end(arguments(text, position, settings, options_after=True), position)
        code = _DELIMITED.compiled.match(text, position)
        return (code.end(), OPAQUE) if code else self._unknown(name, text, position)

    def _let(self, name: str, text: str, position: int) -> Extent:
        tokens = _TOKENS.compiled.match(text, position)
        return tokens.end() if tokens else position, OPAQUE

    def _comment(self, name: str, text: str, position: int) -> Extent:
        """`\\iffalse`."""
        return self._code_end(text, position, "", ("fi", "else")), BREAK

    def _begin(self, name: str, text: str, position: int) -> Extent:
        found = arguments(text, position, 1)
        end, environment = _end(found, position), "".join(contents(found))
        if self._is_code(environment):
            return self._code_end(text, end, environment), BREAK
        bare, language = environment.rstrip("*"), ""
        if bare in self._theorems:
            end = self._heading(name, text, end)[0]
        elif bare in ("otherlanguage", "hyphenrules", "foreigndisplayquote", "lang"):
            found = arguments(text, end, 1)
            end, language = _end(found, end), "".join(contents(found))
        else:
            language = bare if bare in names.LANGUAGES else ""
            has_text = language or bare in _TEXT_ENVIRONMENTS or bare in self._prose
            end = _end(arguments(text, end, 0 if has_text else ALL, options_after=True), end)
        self._step(text, end, end, 1, language)
        return end, BREAK

    def _close(self, name: str, text: str, position: int) -> Extent:
        end = _end(arguments(text, position, 1), position)
        self._step(text, end, position - len("\\end"), -1)
        return end, BREAK

    def _shorthand(self, name: str, text: str, position: int) -> Extent:
        return self._code_end(text, position, self._begins[name]), BREAK

    def _is_code(self, environment: str) -> bool:
        bare = environment.rstrip("*")
        return bare not in self._prose and (bare in self._code or bool(names.CODE_ENVIRONMENT.fullmatch(bare[:60])))

    def _code_end(self, text: str, position: int, environment: str, commands: tuple[str, ...] = ()) -> int:
        for end in _END.compiled.finditer(text, position):
            if end[2] in commands or environment == (end[1] or self._ends.get(end[2])):
                return end.end()
        return len(text)

    def _step(self, text: str, end: int, position: int, change: int, language: str = "") -> None:
        if end < len(text):  # or the command is unfinished, and will be read again
            self._languages.step(position, change, language)

    def _select(self, name: str, text: str, position: int) -> Extent:
        found = arguments(text, position, 1)
        end = _end(found, position)
        self._step(text, end, end, 0, "".join(contents(found)))
        return end, BREAK

    def _foreign(self, name: str, text: str, position: int) -> Extent:
        """The command takes the opening brace of its text, so the closing one ends the language."""
        language = name.removeprefix("text") if name.removeprefix("text") in names.LANGUAGES else ""
        found = arguments(text, position, 0 if language else 1, options_after=True)
        end = _end(found, position)
        if brace := _BRACE.compiled.match(text, end):
            end = brace.end()
            self._step(text, end, end, 1, language or "".join(contents(found)))
        return end, MARKUP

    def _package(self, name: str, text: str, position: int) -> Extent:
        found = arguments(text, position, 1)
        end, argument = _end(found, position), "".join(contents(found))
        if end < len(text) and name != "usepackage":
            self.notes.declare(end, main_language(argument))
        elif end < len(text) and argument in ("babel", "polski"):
            self.notes.declare(end, main_language(",".join(contents(found, "option"))) if argument == "babel" else "pl")
        return end, OPAQUE

    def _define_environment(self, name: str, text: str, position: int) -> Extent:
        found = arguments(text, position)
        end, groups = _end(found, position), contents(found)
        if end < len(text) and groups:
            defined = contents(found[:1], "option") if name.startswith("newmint") else []
            if name == "newtheorem":
                self._theorems.add(groups[0])
            elif name == "newminted":
                self._code.update(defined)
            elif name.startswith("newmint"):
                self._kinds[defined[0] if defined else groups[0] + name.removeprefix("newmint")] = Latex._verbatim
            elif name in names.CODE_DEFINERS.split() or self._ends_code(groups[-1]):
                self._code.add(groups[0])
        return end, OPAQUE

    def _ends_code(self, definition: str) -> bool:
        ends = (end[1] or end[2].partition("end")[2] for end in _END.compiled.finditer(definition))
        return any(self._is_code(environment) and f"\\begin{{{environment}}}" not in definition for environment in ends)

    def _define_command(self, name: str, text: str, position: int) -> Extent:
        defined = _DEFINED.compiled.match(text, position)
        if not defined:
            return self._unknown(name, text, position)
        found = arguments(text, defined.end(), 1)
        shorthand = _SHORTHAND.compiled.fullmatch("".join(contents(found)))
        if shorthand and self._is_code(shorthand[2]):
            command = defined[1] or defined[2]
            (self._begins if shorthand[1] == "begin" else self._ends)[command] = shorthand[2]
            if shorthand[1] == "begin":
                self._kinds[command] = Latex._shorthand
        return _end(found, defined.end()), OPAQUE

    def _define_short_verbatim(self, name: str, text: str, position: int) -> Extent:
        position = _end(arguments(text, position, 0, options_after=True), position)
        if sign := re.match(r"\{?\\?([|!@+])\}?", text[position : position + 4]):
            self._short_verbatim = "".join({*self._short_verbatim, sign[1]})
        return position + (sign.end() if sign else 0), OPAQUE


def _end(found: list[Match], position: int) -> int:
    return found[-1].end() if found else position


def _bare(given: tuple[str, ...]) -> set[str]:
    return {name.strip("\\*") for name in given}


_BRACE = Pattern("", rf"{SPACE}(?:\{{|\x00\Z)")
_TEXT_ENVIRONMENTS = frozenset(names.TEXT_ENVIRONMENTS.split())
_SETTINGS = {name: count for count, row in (*names.STYLES.items(), *names.BLOCKS.items()) for name in row.split()}
_ROWS: dict[Kind, str] = {
    Latex._key: names.KEYS,
    Latex._font: names.FONTS,
    Latex._separator: names.SEPARATORS,
    Latex._style: " ".join(names.STYLES.values()),
    Latex._block: " ".join(names.BLOCKS.values()),
    Latex._heading: names.HEADINGS,
    Latex._verbatim: names.VERBATIM,
    Latex._let: "let",
    Latex._comment: "iffalse",
    Latex._begin: "begin",
    Latex._close: "end",
    Latex._select: "selectlanguage",
    Latex._foreign: " ".join([names.FOREIGN, *(f"text{language}" for language in names.LANGUAGES)]),
    Latex._package: "usepackage setmainlanguage setdefaultlanguage",
    Latex._define_environment: f"{names.CODE_DEFINERS} {names.ENVIRONMENT_DEFINERS}",
    Latex._define_command: names.COMMAND_DEFINERS,
    Latex._define_short_verbatim: names.SHORT_VERBATIM_DEFINERS,
}
_KINDS = {name: kind for kind, row in _ROWS.items() for name in row.split()}
