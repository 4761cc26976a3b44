"""CSV and TSV: the cells of one column, below the header. The `csv` module gives no offsets, so rows are matched."""

import re

from spellcorr.documents.formats.header import SEPARATORS, cell_pattern, find_header
from spellcorr.documents.formats.reader import Reader
from spellcorr.documents.rules import keep
from spellcorr.text.marks import BREAK, MARKUP

_FENCE = re.compile(r"(?s)```.*?```")  # in a cell of several lines


class Delimited(Reader):
    hides_code = False
    unit = "row"
    special = SEPARATORS + '"\r\n'
    _row: re.Pattern[str] | None = None

    def scan(self, text: str, last: bool) -> str:
        start = 0
        if not self._row:
            if last and not text.strip(SEPARATORS + ' "\r\n'):
                return text
            found = find_header(text, self.name, last)
            if not found:
                return ""
            self._header, column = found
            self._heading = self._header.cells[column]
            self._row = _row_pattern(self._header.separator, column, len(self._header.cells))
            start = self._header.end

        spans = []
        stop = len(text)
        for row in self._row.finditer(text + ("\n" if last else "\x00"), start):
            if row["end"] is None:
                if row.end() > stop or (row.end() == stop and not last):
                    stop = min(row.start(), stop)
                    break
                message = f"more cells than the header's {len(self._header.cells)}: quote a cell that holds"
                raise self.error(text, row.start(), f"{message} {self._header.separator!r}, or name every column")
            cell = row["cell"]
            if not cell or cell == self._heading:  # joined exports repeat the header
                continue
            start, end = row.span("cell")
            if cell[0] == cell[-1] == '"' and len(cell) > 1:
                start, end = start + 1, end - 1
                for fence in _FENCE.finditer(text, start, end):
                    spans.append((start, fence.start()))
                    start = fence.end()
            spans.append((start, end))
        return keep(text[:stop], spans).replace('""', MARKUP + '"')

    def escape(self, word: str, source: str, prose: str, start: int) -> str | None:
        if not set(word) & {self._header.separator, '"', "\r", "\n"}:
            return word
        edge = prose.rfind(BREAK, 0, start)
        quoted = edge >= 0 and source[edge] == '"' and source[edge + 1] not in "\r\n"
        return word.replace('"', '""') if quoted else None


def _row_pattern(separator: str, column: int, width: int) -> re.Pattern[str]:
    """Matches any row. The group `end` is missing if the row is unfinished or has too many cells."""
    cell = cell_pattern(separator)
    if width == 1:
        return re.compile(rf"(?P<cell>{cell})(?P<end>[\r\n]++)?")
    before, after = rf"(?:{cell}[{separator}])", rf"(?:[{separator}]{cell})"
    return re.compile(
        rf"(?:{before}{{{column}}}(?P<cell>{cell})(?>{after}{{0,{width - column - 1}}})|{cell}{after}*+)"
        rf'(?:(?:[{separator}](?:""| *+))*+(?P<end>[\r\n]++)|{after}*+)'
    )
