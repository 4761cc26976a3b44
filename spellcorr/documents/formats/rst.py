"""reStructuredText with Sphinx, by the specification of docutils, which gives no offsets. It is read at once.

One pass goes from block to block. A block is known by its first line, and what is no prose goes with all the lines
that are indented under it, so the nesting needs no stack. Only a table's cells are read as documents of their own.
"""

import re
from collections.abc import Callable
from string import punctuation

from spellcorr.documents.formats.front_matter import front_matter, note_language
from spellcorr.documents.formats.reader import Reader
from spellcorr.documents.formats.rst_inline import (
    INLINE_RST,
    named_links,
    plain_title,
    rst_references,
    simple_references,
)
from spellcorr.documents.formats.rst_tables import Cell, grid_cells, simple_cells
from spellcorr.documents.formats.titles import Titles
from spellcorr.documents.notes import ANY, Notes
from spellcorr.documents.rules import Match, backslashed, cover, overwrite, width, with_newlines, with_own_line_ends
from spellcorr.text.marks import BREAK

# The directives whose argument and content are prose; then those with only such content. Any other is skipped whole.
_TITLED = re.compile(
    "note|tip|hint|important|attention|caution|warning|danger|error|admonition|seealso|todo|topic|sidebar|rubric"
    "|epigraph|highlights|pull-quote|compound|centered|header|footer|table|list-table|contents|hlist|replace"
    "|dropdown|card|grid-item-card|impl-detail|version(?:added|changed|removed)|deprecated(?:-removed)?"
)
_UNTITLED = re.compile(
    "figure|container|class|rst-class|only|ifconfig|glossary|tabs?|group-tab|tab-set|tab-item|grid|grid-item|toggle"
    "|(?:py|c|cpp|js|rst|std|http):.+|auto(?:module|class|function|method|attribute|data|exception)|module|function"
    "|(?:class|static|abstract)?method|attribute|property|data|exception|decorator|describe|object|(?:cmd)?option"
    "|envvar|confval"
)
_FIELD = r":(?![\s:])(?:[^:\\\n]++|\\.|:(?![\s`]))++(?<!\s):(?!\S)"
_CODE_FIELD = re.compile(r":(?:(?:var|r)?type|meta)\b")
_ENUMERATOR = r"(?:\d++|\#|[a-zA-Z]|[ivxlcdm]++|[IVXLCDM]++)"
_BULLET = rf"(?:[-*+•‣⁃]|{_ENUMERATOR}[.)]|\({_ENUMERATOR}\))"
_OPTION = r"(?:--?|\+|/)\w[\w-]*+(?:[ =](?:[a-zA-Z][\w-]*+|<[^<>\n]++>))?"
_ADORNMENT = r"(?P<sign>[!-/:-@\[-`{-~])(?:(?P=sign))*+(?=[ \t]*+$)"
_BLOCK = re.compile(
    rf"""(?:[ \t\f\v]*+\n)*+(?P<lead>(?P<indent>[ \t]*+)(?:{_BULLET}[ \t]++(?=\S))*+)
    (?:(?![^\W_])(?:
        \.\.[ ]++(?:\|[^|\n]++\|[ ]++)?+(?P<directive>\w[\w.+-]*+(?::[\w.+-]++)*+)[ ]?::(?!\S)
      | (?P<hanging>\.\.[ ]++\[[^\]\s]++\](?!\S)|{_FIELD}|{_OPTION}(?:,[ ]{_OPTION})*+(?=[ ][ ])|\|(?!\S))
      | (?P<comment>(?:\.\.|__)(?!\S))
      | (?P<doctest>>>>(?!\S))
      | (?P<grid>\+-[-+]*+(?<=-\+)[ \t]*+$)
      | (?P<simple>=++(?:[ ]++=++)++[ \t]*+$)
      | (?P<rule>{_ADORNMENT})
    ))?""",
    re.VERBOSE | re.MULTILINE,
)
_UNDERLINE = re.compile(rf"\n[ \t]*+({_ADORNMENT})", re.MULTILINE)
_UNBROKEN = re.compile(r".*+(?:\n[ \t]*+\S.*+)*+")  # the lines up to a blank one
_FIRST_OPTION = re.compile(rf"\n[ \t]++{_FIELD}")
_EXPLICIT = re.compile(r"[ \t]*+(?:\.\.|>>>) ")
_VERSIONS = re.compile(r"(?:[ \t]*+(?:v?\d\S*+|next\b))*+")
_NEXT_LINE = re.compile(r"\n(?P<blank>(?:[ \t\f\v]*+\n)*+)(?=(?P<indent>[ \t]*+)(?P<first>[^ \t\n]))")
_ALIGNED = re.compile(r"([ \t]*+).*+(?:\n\1[^ \t\n].*+)*+")  # a run of lines with one indent
_SIMPLE_TABLE = re.compile(r".*+(?:\n.*+)*?\n[ \t]*+=[= ]*+(?=\n[ \t]*+$|\Z)|[\s\S]*+", re.MULTILINE)
_LANGUAGE = re.compile(r"(?<!\S)language-([\w-]+)")
_DEEPEST_TABLE = 3
_DEEPEST = 80  # columns; with no bound, nested directives would read the same lines again and again


class Rst(Reader):
    unit = "reStructuredText document"
    special = "\\`*_|:"

    def scan(self, text: str, last: bool) -> str:
        if not last:
            return ""
        view = with_newlines(text)
        titles = Titles()
        front = front_matter(view, True, self.notes) if view.startswith("---") else 0
        prose = _Body(view, self.notes, titles).prose(front or 0)
        titles.freeze(self.notes)
        return with_own_line_ends(prose, text)

    def escape(self, word: str, source: str, prose: str, start: int) -> str:
        return backslashed(word, self.special)


class _Body:
    """A document, or a table's cell."""

    def __init__(self, text: str, notes: Notes, titles: Titles, depth: int = 0) -> None:
        self._text, self._notes, self._titles, self._depth = text, notes, titles, depth
        self._hidden: list[tuple[int, int]] = []
        self._cells: list[tuple[int, str]] = []
        self._settings = not depth  # a list of fields before any text holds the document's settings
        self._glossary = range(0)
        self._terms = 0  # the column of the glossary's terms

    def prose(self, position: int = 0) -> str:
        text = self._text
        self._hidden.append((0, position))
        while position < len(text):
            block = _BLOCK.match(text, position)
            assert block
            column = _column(block["lead"])
            if block.end("indent") < block.end("lead"):
                self._hidden.append(block.span("lead"))
            position = _KINDS[block.lastgroup](self, block, column) + 1
        self._titles.refer(rst_references(text))
        for link in named_links(text) if not self._depth else ():
            self._titles.add(*link)
        prose = INLINE_RST(cover(text, self._hidden, BREAK))
        return overwrite(cover(prose, simple_references(prose)), sorted(self._cells))

    # Each of these takes a block's beginning and its column, and returns the end of the last line that it has read.

    def _text_block(self, block: Match, column: int) -> int:
        text, start = self._text, block.end()
        line_end = self._line_end(start)
        underline = _UNDERLINE.match(text, line_end)
        if underline and _column(text[line_end + 1 : underline.start(1)]) == column:
            title = text[start:line_end].rstrip()
            if len(underline[1]) >= min(width(title), 4):
                self._title(start, title, len(underline[1]))
                return self._skip(underline.start(1), self._line_end(underline.end()))
            self._notes.fit(start, line_end, 0, ANY)  # or it might become a title
        if start in self._glossary:
            self._terms = self._terms or column
        end = self._paragraph_end(line_end, column)
        if start in self._glossary and column == self._terms:  # any file may refer to them
            self._notes.freeze(start, end)
        self._settings = False
        return self._literal(start, end, column)

    def _title(self, start: int, title: str, room: int) -> None:
        """Each word gets an equal share of the room that the underline leaves."""
        spare = room - width(title)
        self._notes.fit(start, start + len(title), -ANY, max(spare, 0) // len(title.split() or " "))
        if not self._depth:
            self._titles.add(start, start + len(title), plain_title(title))

    def _literal(self, start: int, end: int, column: int, hanging: bool = False) -> int:
        """Skip the literal block, if the paragraph `start:end` announces one."""
        text = self._text
        paragraph_end = text[max(start, end - 200) : end].rstrip()
        following = _NEXT_LINE.match(text, end) if paragraph_end.endswith("::") else None
        if not following:
            return end
        indent = _column(following["indent"])
        if indent > column:
            return self._skip(end, self._under(end, indent - 1 if hanging else column))
        if indent == column and following["first"] in punctuation:  # a quoted block
            return self._skip(end, _match_end(_ALIGNED, text, following.end()))
        return end

    def _hanging(self, block: Match, column: int) -> int:
        """A footnote, a field, an option or a line of verse. Its next lines choose their own indent."""
        start, marker = block.start("hanging"), block["hanging"]
        if marker[0] == ":" and (self._settings or _CODE_FIELD.match(marker)):
            end = self._under(start, column)
            if self._settings:
                note_language(self._text[start:end], self._notes)
            return self._skip(start, end)
        self._skip(start, block.end())
        return self._first_line(block.end(), column)

    def _first_line(self, start: int, column: int) -> int:
        """What follows a marker on its line. The next lines are blocks of their own."""
        if _EXPLICIT.match(self._text, start):
            return self._skip(start, self._under(start, column))
        return self._literal(start, self._line_end(start), column, hanging=True)

    def _directive(self, block: Match, column: int) -> int:
        text, name, start = self._text, block["directive"].lower(), block.end("lead")
        titled = _TITLED.fullmatch(name)
        if not (titled or _UNTITLED.fullmatch(name)) or column > _DEEPEST:
            return self._skip(start, self._under(start, column))
        head_end = self._under(start, column, blanks=False)
        if language := _LANGUAGE.search(text, block.end(), head_end):
            self._language(language[1], head_end, column, name.endswith("class"))
        if name == "glossary" and start not in self._glossary:
            self._glossary, self._terms = range(head_end, self._under(start, column)), 0
        self._settings = False
        if not titled:
            return self._skip(start, head_end)
        argument = _match_end(_VERSIONS, text, block.end()) if name.startswith(("version", "dep")) else block.end()
        self._skip(start, argument)
        if option := _FIRST_OPTION.search(text, argument, head_end):
            return self._skip(option.start(), head_end)
        return self._first_line(argument, column)

    def _language(self, tag: str, start: int, column: int, or_next: bool) -> None:
        """Docutils takes a class `language-de` for the language of the content, or else of the next element."""
        end = self._under(start, column)
        if end == start and or_next and (following := _NEXT_LINE.match(self._text, start)):
            is_text = not self._text.startswith("..", following.end("indent"))
            end = self._under(_match_end(_ALIGNED, self._text, following.end()), column) if is_text else end
        self._notes.enter(start, tag)
        self._notes.leave(end)

    def _comment(self, block: Match, column: int) -> int:
        """A comment or a target. An empty comment only ends what came before it."""
        start = block.end("lead")
        end = self._under(start, column, blanks=False)
        return self._skip(start, end if self._text[start:end].rstrip() == ".." else self._under(start, column))

    def _doctest(self, block: Match, column: int) -> int:
        return self._skip(block.end("lead"), _match_end(_UNBROKEN, self._text, block.end()))

    def _rule(self, block: Match, column: int) -> int:
        """A transition, a title's overline, or `::` alone."""
        text, start, end = self._text, block.start("rule"), self._line_end(block.end())
        self._skip(start, end)
        title_end = self._line_end(end + 1)
        underline = _UNDERLINE.match(text, title_end)
        if underline and underline[1] == block["rule"] and (title := text[end + 1 : title_end].rstrip()):
            self._title(end + 1, title, column + len(underline[1]))
            return self._skip(underline.start(1), self._line_end(underline.end()))
        return self._literal(start, end, column)

    def _table(self, block: Match, column: int) -> int:
        start, is_grid = block.end("lead"), block.lastgroup == "grid"
        end = _match_end(_UNBROKEN if is_grid else _SIMPLE_TABLE, self._text, start)
        margin = len(block["lead"])
        lines = [
            (min(line.start() + margin, line.end()), line[0][margin:].rstrip())
            for line in re.compile("^.*", re.MULTILINE).finditer(self._text, block.start("lead"), end)
        ]
        cells, fixed = (grid_cells(lines), [(start, end)]) if is_grid else simple_cells(lines)
        for span in fixed:
            self._notes.fit(*span)
        for cell in cells if self._depth < _DEEPEST_TABLE else ():
            self._cell(cell)
        self._settings = False
        return self._skip(start, end)

    def _cell(self, cell: Cell) -> None:
        text = "\n".join(self._text[start:end] for start, end in cell)
        body = _Body(text, Notes(), self._titles, self._depth + 1)
        self._cells += zip((start for start, _ in cell), body.prose().split("\n"), strict=True)

    def _skip(self, start: int, end: int) -> int:
        self._hidden.append((start, end))
        return end

    def _under(self, position: int, column: int, blanks: bool = True) -> int:
        """The end of this line, or of those under it that are indented past `column`, with or without blank ones."""
        end = self._line_end(position)
        while (line := _NEXT_LINE.match(self._text, end)) and _column(line["indent"]) > column:
            if line["blank"] and not blanks:
                break
            end = _match_end(_ALIGNED, self._text, line.end())
        return end

    def _paragraph_end(self, line_end: int, column: int) -> int:
        line = _NEXT_LINE.match(self._text, line_end)
        goes_on = line and not line["blank"] and _column(line["indent"]) == column
        return _match_end(_ALIGNED, self._text, line_end + 1) if goes_on else line_end

    def _line_end(self, position: int) -> int:
        return self._text.find("\n", position) % (len(self._text) + 1)


def _column(margin: str) -> int:
    return len(margin.expandtabs())


def _match_end(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


_KINDS: dict[str | None, Callable[[_Body, Match, int], int]] = {
    "lead": _Body._text_block,
    "directive": _Body._directive,
    "hanging": _Body._hanging,
    "comment": _Body._comment,
    "doctest": _Body._doctest,
    "grid": _Body._table,
    "simple": _Body._table,
    "rule": _Body._rule,
}
