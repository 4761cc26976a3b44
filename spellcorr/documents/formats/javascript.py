"""Finds where the JavaScript in MDX ends: a module's statement, an expression or a JSX tag."""

from spellcorr.documents.rules import Pattern

_TOKEN = Pattern(
    "",
    r"""(?s)[{}>]|\n(?=[ \t]*+\n)|\\.|/\*.*?(?:\*/|\Z)|`(?:[^`\\]++|\\.)*+`"""
    r"""|(?<==)(?:"[^"]*+"|'[^']*+')|"(?:[^"\\\n]++|\\.)*+"|'(?<!\w')(?:[^'\\\n]++|\\.)*+'|[()\[\]]""",
)


def script_end(text: str, position: int, closer: str, expressions: list[tuple[int, int]] | None = None) -> int:
    """The end of the first `closer` outside strings and brackets. A `\\n` closes only before a blank line.

    `expressions` gets the spans of the outermost brackets. Without a closer MDX fails, so all the rest is taken.
    """
    opening, closing = ("{([", "})]") if closer == "\n" else ("{", "}")
    closers = (">", "\n") if closer == ">" else (closer,)  # a tag ends with its paragraph at the latest
    depth = start = 0
    for token in _TOKEN.compiled.finditer(text, position):
        sign = token[0]
        if not depth and sign in closers:
            return token.start() if sign == "\n" else token.end()
        if sign in opening:
            start = start if depth else token.start()
            depth += 1
        elif sign in closing and depth:
            depth -= 1
            if not depth and expressions is not None:
                expressions.append((start, token.end()))
    return len(text)
