"""What site generators, Pandoc and MDX add to Markdown, found before the CommonMark parser can misread it.

The parser is given a view of the text, of the same length, in which each such construct is a plain word or a block
that it knows. An admonition's head becomes a list item, for example, so that its indented body is not code.
"""

import re
from functools import cache

from spellcorr.documents.formats.javascript import script_end
from spellcorr.documents.formats.templates import TEMPLATE
from spellcorr.documents.notes import Notes
from spellcorr.documents.rules import NEXT_LINE, Match, Pattern, cover, hide
from spellcorr.text.marks import BREAK, MARKUP, OPAQUE

# MyST's directives whose title and body are prose; then those, and others' containers, with only such a body.
_TITLED = re.compile(
    "note|tip|hint|important|attention|caution|warning|danger|error|seealso|admonition|dropdown|card"
    "|grid-item-card|topic|sidebar|margin|epigraph|pull-quote|table|list-table|exercise|prf:.*"
)
_UNTITLED = re.compile(
    "figure|figure-md|tab-set|tab-item|tabs?|tabbed|grid|grid-item|toggle|only|container|div|html|solution"
    "|version(?:added|changed)|deprecated"
)
_NAME = r"[a-zA-Z][\w:.-]*+"
_OPTIONS = r"(?:\n[ \t]*+:[\w-]++:(?!\S).*+)*+"
_LINES = rf"""\n(?:
    (?=[ \t>]*+(?:[`~!?=:/(%<+\[@]|[-*+][-8 \[]|\d))
    (?P<margin>[ \t>]*+(?:(?:[-*+]|\d{{1,9}}[.)])[ ]++)?+)(?:
        (?P<fence>`{{3,}}+(?!.*`)|~{{3,}}+)[ \t]*+(?:\{{(?P<directive>{_NAME})\}})?+(?P<info>.*+)
      | (?P<container>:{{3,}}+|/{{3,}}+)[ \t]*+(?:\{{(?P<myst>{_NAME})\}}|(?P<kind>[\w.-]*+))(?P<rest>.*+)
      | (?P<admonition>(?:!!!|\?\?\?\+?)[ ]?[\w-]{{2}}[\w \t-]*+|===[!+]{{0,2}}[ ]++".++)(?P<title>".*"|)[ \t]*+$
      | (?P<hidden>
            \([^()\s]++\)=[ \t]*+$ | %.*+ | <<<[ ].++ | \*\[[^\]\n]++\]:.*+ | @\[\w[^\]\n]*+\]\(.++
          | -++8<-++(?:[ \t]*+(?:\n[^\n<]*+)*?\n[ \t]*+-++8<-++[ \t]*+$|.*+)
          | (?:(?<=\n\n)|(?<=\n[ ]\n))---[ \t]*+\n(?=[\w-]++:)
            (?:(?:[\w-]++:|[ \t\#-](?!--)).*+\n)++(?:---|\.\.\.)[ \t]*+$
        )
    )
  | (?P<module>import[ ](?=[{{*"']|\w++(?:,|[ ]from[ ]["']))
      | export[ ](?=[{{*]|const|let|var|function|class|default|async))
)"""
_INLINE = rf"""
  | `(?P<ticks>`{{0,2}}+)(?!`)(?:[^`\n]++|(?!`(?P=ticks)(?!`))`++)++`(?P=ticks) | ``*+
  | \\(?:
        (?P<formula>
            \((?:[^\\\n]++|\\(?![()])|{NEXT_LINE})*+\\\)
          | \[(?!(?<=\\\\\[)\d)(?:[^\\\n]++|\\\\\[\d|\\(?![\[\]])|{NEXT_LINE})*+\\\]
        )
      | begin\{{(?P<environment>[\w*]++)\}}
      | [`{{<]
    )
  | {TEMPLATE}
"""
# With attributes such as `@click` and `#slot`, the parser does not take a tag for HTML.
_VALUE = r"""(?:=(?:"[^"<]*+"|'[^'<]*+'))?+"""
_VUE = rf"| <[a-zA-Z][\w.-]*+(?:\s++[\w:.-]++{_VALUE})*+\s++[@\#](?:\s*+[\w:.@\#-]++{_VALUE})++\s*+/?>(?P<vue>)"
_MDX = r"| \{(?P<expression>) | <(?P<tag>[a-zA-Z/>]) | <!--(?P<comment>)"
_END = Pattern("", r"\\end\{([\w*]++)\}")
_CLOSER = Pattern("", r"\n([ \t>]*+)(`{3,}+|~{3,}+|:{3,}+)[ \t]*+(?![^\n])")
_LANGUAGE = Pattern("lang", r"""(?<![\w-])lang=["']?([\w-]++)""")
_DIRECTIVE_OPTIONS = Pattern("", rf"\n[ \t]*+---[ \t]*+(?:\n(?![ \t]*+(?:---|[`~:]{{3}})).*+)*+\n[ \t]*+---|{_OPTIONS}")
_TITLE = Pattern("", r"(\[)?[ \t|]*+(?P<title>(?(1)[^\]\n]|[^{\n])*)")


@cache
def _constructs(inline: bool, mdx: bool) -> re.Pattern[str]:
    """Those that take whole lines are found several times faster alone."""
    return re.compile(_LINES + _INLINE * inline + (_MDX if mdx else _VUE * inline), re.VERBOSE | re.MULTILINE)


class Extensions:
    """Reads `text`, whose lines end in `\\n`. `view` has the pieces for the parser, and `prose` those of the result."""

    def __init__(self, text: str, mdx: bool, notes: Notes) -> None:
        self.view: list[tuple[int, str]] = []
        self.prose: list[tuple[int, str]] = []
        self._text = "\n" + text  # so every line has a line break before it, and every position is one too many
        self._mdx, self._notes = mdx, notes
        self._directives: list[str] = []  # the fences of those that are open
        self._containers: list[bool] = []  # whether each names a language
        self._ends: dict[str, int] | None = None
        pattern = _constructs(mdx or "{" in text or "\\" in text or "=" in text and "<" in text, mdx)
        position = 0
        while match := pattern.search(self._text, position):
            position = self._read(match)
        for _ in filter(None, self._containers):
            notes.leave(len(text))

    def _read(self, match: Match) -> int:
        """Returns where to go on."""
        start, end = match.span()
        kind = match.lastgroup
        if kind == "info":
            return self._fence(match)
        if kind == "rest":
            return self._container(match)
        if kind == "title":
            head = match.start("admonition")
            self._show(head, "-   #".ljust(match.start("title") - head) + match["title"])
        elif kind == "hidden":
            self._hide(match.start("hidden"), end, BREAK)
        elif kind == "module":
            end = self._hide(start + 1, script_end(self._text, start + 1, "\n"), BREAK)
        elif kind == "environment":
            end = self._environment(match)
        elif kind == "expression":
            end = self._hide(start, script_end(self._text, end, "}"), OPAQUE)
        elif kind == "tag":
            end = self._tag(start)
        elif kind == "vue":
            self._show(start, "x" * (end - start))
            self.prose.append((start - 1, match[0]))
        elif kind == "comment":
            end = self._hide(start, self._text.find("-->", end) % (len(self._text) + 1) + 3, MARKUP)
        elif kind == "formula" or match[0][0] == "{":
            self._hide(start, end, OPAQUE)
        return end

    def _show(self, start: int, piece: str) -> None:
        self.view.append((start - 1, piece))

    def _hide(self, start: int, end: int, mark: str) -> int:
        piece = self._text[start:end]
        self._show(start, "x" * len(piece))
        self.prose.append((start - 1, hide(piece, mark)))
        return end

    def _fence(self, match: Match) -> int:
        fence, start, name = match["fence"], match.start("fence"), match["directive"]
        if self._directives and fence.startswith(self._directives[-1]) and not (name or match["info"]):
            self._directives.pop()
            self._show(start, "#".ljust(len(fence)))
            return match.end()
        if name and (_TITLED.fullmatch(name) or _UNTITLED.fullmatch(name)):
            self._directives.append(fence)
            return self._head(start, name, match.start("info"), match.end())
        end = self._closed(match, fence)
        if self._text[max(match.start() - 4, 0) : match.start()].rstrip(" ").endswith(">"):
            self._hide(start, end, BREAK)  # right after a tag, the parser would take the code for HTML
        return end

    def _closed(self, opener: Match, fence: str) -> int:
        """Where the fenced code ends."""
        for closer in _CLOSER.compiled.finditer(self._text, opener.end()):
            if closer[2].startswith(fence) and (self._mdx or len(closer[1]) < len(opener["margin"]) + 4):
                return closer.end()
        return len(self._text)

    def _container(self, match: Match) -> int:
        start, name = match.start("container"), match["myst"]
        if name and not (_TITLED.fullmatch(name) or _UNTITLED.fullmatch(name)):
            return self._hide(start, self._closed(match, match["container"]), BREAK)
        if name or match["kind"] or match["rest"]:
            language = _LANGUAGE.compiled.search(match["rest"])
            self._containers.append(language is not None)
            if language:
                self._notes.enter(match.end() - 1, language[1])
        elif self._containers and self._containers.pop():
            self._notes.leave(start - 1)
        return self._head(start, name or match["kind"], match.start("rest"), match.end())

    def _head(self, start: int, name: str, rest: int, end: int) -> int:
        """Show a heading that has only the title, and no options."""
        head = "#"
        if name and not _UNTITLED.fullmatch(name) and (title := _TITLE.compiled.match(self._text, rest)):
            head = head.ljust(title.start("title") - start) + title["title"]
        options = _DIRECTIVE_OPTIONS.compiled.match(self._text, end) if name else None
        end = options.end() if options else end
        self._show(start, head.ljust(end - start))
        return end

    def _environment(self, match: Match) -> int:
        """Raw LaTeX."""
        if self._ends is None:
            self._ends = {end[1]: end.start() for end in _END.compiled.finditer(self._text)}
        if self._ends.get(match["environment"], 0) < match.end():
            return match.end()
        closer = f"\\end{{{match['environment']}}}"
        return self._hide(match.start(), self._text.index(closer, match.end()) + len(closer), BREAK)

    def _tag(self, start: int) -> int:
        """JSX, which without its expressions is left to the rules of HTML."""
        expressions: list[tuple[int, int]] = []
        end = script_end(self._text, start + 1, ">", expressions)
        tag = self._text[start:end]
        if tag.endswith("/>") and tag[1].isupper():
            return self._hide(start, end, OPAQUE)
        if tag in ("<>", "</>"):
            return self._hide(start, end, MARKUP)
        self._show(start, "x" * len(tag))
        self.prose.append(
            (start - 1, cover(tag, [(first - start, last - start) for first, last in expressions], OPAQUE))
        )
        return end
