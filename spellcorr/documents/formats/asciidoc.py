"""AsciiDoc, as Asciidoctor reads it. It is read at once, from block to block, each known by its first line."""

import re
from collections.abc import Callable

from spellcorr.documents.formats.asciidoc_inline import INLINE_ASCIIDOC, asciidoc_references
from spellcorr.documents.formats.asciidoc_tables import cells
from spellcorr.documents.formats.front_matter import front_matter
from spellcorr.documents.formats.reader import Reader
from spellcorr.documents.formats.titles import Titles
from spellcorr.documents.notes import Notes
from spellcorr.documents.rules import Match, cover, with_newlines, with_own_line_ends
from spellcorr.text.marks import BREAK

# A block of any other style is code, or an extension's.
_PROSE_STYLE = re.compile(
    "|normal|NOTE|TIP|IMPORTANT|WARNING|CAUTION|quote|verse|example|sidebar|open|abstract|partintro|tabs|discrete|float"
)
_CODE_STYLES = ("source", "listing", "literal")  # with these, a paragraph is code whatever it looks like
_BEFORE_CONTENT = ("delimiter", "attributes", "comment", "setting", "caption")
_END = r"[ \t]*+$"
_DELIMITER = (
    rf"(?:--|-{{4,}}+|\.{{4,}}+|={{4,}}+|\*{{4,}}+|_{{4,}}+|\+{{4,}}+|/{{4,}}+|[|!,:]={{3,}}+)(?={_END})|```(?!`)"
)
_ATTRIBUTES = rf"""\[(?=[\w.\#%{{,"'\[\]]).*\](?={_END})"""
_COMMENT = r"//(?!/)|(?:ifn?def|ifeval|endif|include)::"  # and what else leaves a paragraph unbroken
_ITEM = r"[ \t]*+(?:-|\*++|\.++|•|\d++\.|[a-zA-Z]\.|[IVXivx]++\)|<(?:\d++|\.)>)[ \t]++(?=\S)(?:\[[ x*]\][ ])?+"
_BLOCK = re.compile(
    rf"""(?P<blank>(?:[ \t]*+\n)*+)(?P<first>)(?:
        (?P<delimiter>{_DELIMITER})
      | (?P<attributes>{_ATTRIBUTES})
      | (?P<comment>{_COMMENT})
      | (?P<setting>:!?\w[^:\n]*+:(?!\S)(?:.*+(?:(?<=[ ][\\+])|(?<=[ ][\\+][ ]))\n)*+)
      | (?P<macro>\w[\w-]*+::(?:[^\s\[][^\[\n]*+)?+\[.*\]{_END}|(?:'{{3,}}+|<{{3,}}+){_END})
      | (?P<continuation>\+{_END})
      | (?P<section>(?:={{1,6}}+|\#{{1,6}}+)[ \t]++(?=\S))
      | (?P<caption>\.(?=\.?[^\s.]))
      | (?P<item>{_ITEM})
      | (?P<label>(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):[ \t]|>[ ])
    )?""",
    re.VERBOSE | re.MULTILINE,
)
_INTERRUPTION = rf"{_END}|{_DELIMITER}|{_ATTRIBUTES}|\+{_END}|{_COMMENT}"
_PARAGRAPH = re.compile(rf".*+(?:\n(?:(?=[^\W\die_])|(?!{_INTERRUPTION})).*+)*+", re.MULTILINE)
_IN_LIST = re.compile(rf".*+(?:\n(?!{_INTERRUPTION}|{_ITEM}|.*?(?:::|;;)(?!\S)|\w++::).*+)*+", re.MULTILINE)
_LITERAL = re.compile(rf".*+(?:\n(?:(?={_COMMENT})|(?!{_INTERRUPTION})).*+)*+", re.MULTILINE)
_VERBATIM = re.compile(rf".*+(?:\n(?!\+?{_END}).*+)*+", re.MULTILINE)
_TERM = re.compile(r"(?::::{0,2}|;;)(?!\S)")
_UNDERLINE = re.compile(r"\n(([=~^+-])\2++)[ \t]*+$", re.MULTILINE)
_STYLE = re.compile(r"""\[\s*+["']?([\w-]*+)(?![ \t]*+=)""")
_LINE_COMMENT = re.compile(rf"\n(?:{_COMMENT}).*+")
_DEEPEST = 30  # blocks within blocks
_NEAR = 8  # characters: no few corrections change a line's length by more


class AsciiDoc(Reader):
    unit = "AsciiDoc document"
    special = "\\`*_#^~+|[]{}<>"

    def scan(self, text: str, last: bool) -> str:
        if not last:
            return ""
        view = with_newlines(text)
        front = (front_matter(view, True, self.notes) or 0) if view.startswith("---") else 0
        titles = Titles()
        hidden = [(0, front)]
        _Blocks(view, len(view), hidden, self.notes, titles).read(front)
        titles.refer(asciidoc_references(view))
        titles.freeze(self.notes)
        return with_own_line_ends(INLINE_ASCIIDOC(cover(view, sorted(hidden), BREAK)), text)

    def escape(self, word: str, source: str, prose: str, start: int) -> str | None:
        """Whether a backslash is needed, or shown, depends on the rest of the paragraph."""
        return word if set(word).isdisjoint(self.special) else None


class _Blocks:
    """The blocks of a document, of a delimited block or of a table's cell, which end at `end`."""

    def __init__(
        self, text: str, end: int, hidden: list[tuple[int, int]], notes: Notes, titles: Titles, depth: int = 0
    ) -> None:
        self._text, self._end, self._depth = text, end, depth
        self._hidden, self._notes, self._titles = hidden, notes, titles
        self._attributes = ""  # of the next block
        self._style = ""
        self._in_list = False
        self._attached = False  # by `+`, to the list
        self._wrapped = False  # the last line was text, which an indented line goes on with
        self._begun = bool(depth)
        self._header = 0  # the lines that may still name the author and the revision

    def read(self, position: int) -> None:
        while position < self._end:
            block = _BLOCK.match(self._text, position, self._end)
            assert block
            if block["blank"]:
                self._wrapped, self._header = False, 0
            is_code = self._style in _CODE_STYLES and block.lastgroup not in _BEFORE_CONTENT
            position = (_Blocks._code if is_code else _KINDS[block.lastgroup])(self, block, block.start("first")) + 1

    # Each of these takes a block's beginning, and returns the end of the last line that it has read.

    def _comment(self, block: Match, start: int) -> int:
        return self._skip(start, self._line_end(block.end()))

    def _setting(self, block: Match, start: int) -> int:
        end = self._comment(block, start)
        if self._text.startswith(":lang:", start):
            self._notes.declare(0, self._text[start + len(":lang:") : end])
        return end

    def _attribute_list(self, block: Match, start: int) -> int:
        style = _STYLE.match(block["attributes"])
        self._style = (style and style[1]) or self._style
        self._attributes, self._wrapped = block["attributes"] + self._attributes[:1000], False
        return self._comment(block, start)

    def _continuation(self, block: Match, start: int) -> int:
        self._attached, self._wrapped = self._in_list, False
        return self._comment(block, start)

    def _macro(self, block: Match, start: int) -> int:
        self._begin(block)
        return self._comment(block, start)

    def _caption(self, block: Match, start: int) -> int:
        end = self._line_end(start)
        self._titles.add(start, end, self._text[start:end])
        self._skip(start, block.end())
        return end

    def _section(self, block: Match, start: int) -> int:
        self._header = 2 if not self._begun and len(block["section"].rstrip()) == 1 else 0
        self._begin(block)
        self._in_list = False
        return self._caption(block, start)

    def _code(self, block: Match, start: int) -> int:
        self._begin(block)
        return self._skip(start, self._match_end(_VERBATIM, start))

    def _item(self, block: Match, start: int) -> int:
        self._begin(block)
        self._skip(start, block.end())
        self._in_list = self._wrapped = True
        return self._match_end(_IN_LIST, block.end())

    def _paragraph(self, block: Match, start: int) -> int:
        text, line_end, wrapped = self._text, self._line_end(start), self._wrapped
        if self._header:
            self._header -= 1
            return self._skip(start, line_end)
        first = not self._begun
        style = self._begin(block)[0]
        if not (wrapped or self._in_list) and (underline := self._underline(start, line_end, style)):
            self._header = 2 if first and underline[2] == "=" else 0
            return self._skip(line_end, underline.end())
        term = (
            _TERM.search(text, start, line_end)
            if text.find("::", start, line_end) > 0 or ";;" in text[start:line_end]
            else None
        )
        if term:
            self._skip(*term.span())
            self._in_list = True
        literal = text[start : start + 1] in (" ", "\t") and not (wrapped or term or style)
        if literal or not (term or _PROSE_STYLE.fullmatch(style)):
            return self._skip(start, self._match_end(_LITERAL, start))
        if block.end() > start:
            self._skip(start, block.end())
        self._wrapped = True
        return self._match_end(_IN_LIST if self._in_list else _PARAGRAPH, start)

    def _underline(self, start: int, end: int, style: str) -> Match | None:
        """A title in the old style is within one character of its underline. Any other line must not become one."""
        underline = _UNDERLINE.match(self._text, end, self._end)
        if not underline or (self._depth and style not in ("discrete", "float")):
            return None
        title = self._text[start:end].rstrip()
        excess = abs(len(title) - len(underline[1]))
        if excess <= _NEAR:
            self._notes.fit(start, end)
        if excess > 1:
            return None
        self._titles.add(start, end, title)
        return underline

    def _delimited(self, block: Match, start: int) -> int:
        delimiter = block["delimiter"]
        style, attributes = self._begin(block)
        inside, closer = self._line_end(start), self._closer(delimiter, block.end())
        end = self._line_end(min(closer + 1, self._end))
        is_table = delimiter[0] in "|!" and not re.search("(?:format|separator) *=", attributes)
        is_prose = delimiter[0] in "=*_" or (delimiter == "--" and _PROSE_STYLE.fullmatch(style))
        if self._depth > _DEEPEST or not (is_table or is_prose):
            return self._skip(start, end)
        position = inside
        if is_table:
            self._hidden += (line.span() for line in _LINE_COMMENT.finditer(self._text, inside, closer))
            position = start
            for first, last, cell_style in cells(self._text, inside, closer, delimiter[0], attributes):
                if cell_style not in ("l", "m"):
                    self._skip(position, first)
                    position = last
                if cell_style == "a":
                    self._within(last - len(self._text[first:last].lstrip(" ")), last)
        else:
            self._skip(start, inside)
            position = closer
            if style != "verse":
                self._within(inside + 1, closer)
        return self._skip(position, end)

    def _closer(self, delimiter: str, position: int) -> int:
        """The line break before the closing delimiter, or the end of all."""
        while (position := self._text.find(f"\n{delimiter}", position, self._end)) >= 0:
            end = self._line_end(position + 1)
            if self._text[position + 1 : end].rstrip() == delimiter:
                return position
            position = end
        return self._end

    def _within(self, start: int, end: int) -> None:
        _Blocks(self._text, end, self._hidden, self._notes, self._titles, self._depth + 1).read(start)

    def _begin(self, block: Match) -> tuple[str, str]:
        """A block of content takes the style and the attributes that came before it."""
        taken = self._style, self._attributes
        self._in_list = self._in_list and (self._attached or not block["blank"])
        self._style = self._attributes = ""
        self._begun, self._attached, self._wrapped = True, False, False
        return taken

    def _skip(self, start: int, end: int) -> int:
        self._hidden.append((start, end))
        return end

    def _match_end(self, pattern: re.Pattern[str], position: int) -> int:
        match = pattern.match(self._text, position, self._end)
        return match.end() if match else position

    def _line_end(self, position: int) -> int:
        end = self._text.find("\n", position, self._end)
        return self._end if end < 0 else end


_KINDS: dict[str | None, Callable[[_Blocks, Match, int], int]] = {
    "first": _Blocks._paragraph,
    "label": _Blocks._paragraph,
    "delimiter": _Blocks._delimited,
    "attributes": _Blocks._attribute_list,
    "comment": _Blocks._comment,
    "setting": _Blocks._setting,
    "macro": _Blocks._macro,
    "continuation": _Blocks._continuation,
    "section": _Blocks._section,
    "caption": _Blocks._caption,
    "item": _Blocks._item,
}
