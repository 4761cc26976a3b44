"""`spellcorr:off`, `spellcorr:on` and `spellcorr:ignore`. They are read in the source, so any comment syntax works."""

import re

from spellcorr.documents.rules import cover, line_end, line_start
from spellcorr.text.marks import BREAK

# After a backtick it is only being mentioned.
_DIRECTIVE = r"spellcorr:(?<![`\w]spellcorr:) ?(off|on|ignore)\b"


class Directives:
    """Applies the directives of one document, a block at a time."""

    _off = False
    _ignoring = False  # the last block ended in the middle of an ignored line

    def apply(self, source: str, prose: str) -> str:
        if not (self._off or self._ignoring or "spellcorr:" in source):
            return prose
        ignored = line_end(source, 0) if self._ignoring else 0
        spans = [(0, ignored)]
        off = 0
        for match in re.finditer(_DIRECTIVE, source):
            if match[1] == "ignore":
                if match.start() >= ignored:
                    ignored = line_end(source, match.end())
                    spans.append((line_start(source, match.start()), ignored))
                continue
            spans.append((off if self._off else match.start(), match.end()))
            self._off, off = match[1] == "off", match.end()
        if self._off:
            spans.append((off, len(source)))
        self._ignoring = ignored == len(source)
        return cover(prose, sorted(spans), BREAK)
