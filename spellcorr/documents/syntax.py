"""What only a project knows about its documents."""

import re
from typing import NamedTuple

from spellcorr.documents.rules import cover
from spellcorr.errors import SpellcorrError
from spellcorr.text.marks import OPAQUE


class Syntax(NamedTuple):
    ignore: tuple[str, ...] = ()  # regular expressions, matched within each line of the source, in any format
    prose_commands: tuple[str, ...] = ()  # LaTeX: the arguments in braces are prose
    code_commands: tuple[str, ...] = ()  # LaTeX: the arguments are skipped, also between delimiters as `\verb`'s
    prose_environments: tuple[str, ...] = ()  # LaTeX: the body and the arguments in braces are prose
    code_environments: tuple[str, ...] = ()  # LaTeX: all is skipped up to `\end`

    def patterns(self) -> list[re.Pattern[str]]:
        patterns = []
        for pattern in self.ignore:
            try:
                patterns.append(re.compile(pattern))
            except (re.error, OverflowError, RecursionError) as error:
                raise SpellcorrError(f"cannot ignore {pattern!r}, which is no regular expression: {error}") from None
        return patterns


BUILT_IN = Syntax()


def ignoring(patterns: list[re.Pattern[str]], source: str, prose: str) -> str:
    """`prose` without what the patterns match. They get a line at a time, so that buffering cannot matter."""
    spans = [
        (line.start() + match.start(), line.start() + match.end())
        for line in re.finditer(r"[^\r\n\ufeff]+", source)
        for pattern in patterns
        for match in pattern.finditer(line[0])
    ]
    return cover(prose, sorted(spans), OPAQUE)
