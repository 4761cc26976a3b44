"""Writing for people: UTF-8 whatever the locale, colour only where it is wanted, and no raw control characters."""

import os
from functools import cache
from typing import IO

import click

# Controls, line separators and the overrides of writing direction. Surrogates stand for a file name's stray bytes.
UNSAFE = (
    range(9),
    range(10, 32),
    range(0x7F, 0xA0),
    range(0x2028, 0x202F),
    range(0x2066, 0x206A),
    range(0xDC80, 0xDD00),
)
_ESCAPES = {code: f"\\u{code:04x}" for codes in UNSAFE for code in codes}


def printable(text: str) -> str:
    """Escape all that could drive a terminal or break a line. The escapes are JSON's, so JSON stays JSON."""
    return text if text.isprintable() else text.translate(_ESCAPES)


def paint(text: str, colour: str) -> str:
    """`text` made printable, and coloured if stdout is a terminal that wants it."""
    wanted = os.isatty(1) and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    if os.name == "nt":  # its old console shows the codes
        wanted = wanted and not {"WT_SESSION", "TERM_PROGRAM", "TERM"}.isdisjoint(os.environ)
    return click.style(printable(text), fg=colour, bold=True) if wanted and text and colour else printable(text)


def write(data: bytes) -> None:
    """To stdout, at once: another program may be waiting for the answer."""
    while data:
        data = data[_stdout().write(data) :]


@cache
def _stdout() -> IO[bytes]:
    """On a console of Windows this turns UTF-8 into characters, where `os.write` would show it in the code page."""
    return open(1, "wb", buffering=0, closefd=False)


def say(*lines: str) -> None:
    write("".join(f"{line}\n" for line in lines).encode())


def complain(message: str) -> None:
    click.echo(printable(f"spellcorr: {message}").encode(), err=True)


def ask(prompt: str) -> str:
    """A line from the user, with editing and history where Python has readline. Raises EOFError at Ctrl-D."""
    try:
        import readline
    except ImportError:
        pass
    else:
        for setting in ("input-meta on", "output-meta on", "convert-meta off"):  # the C locale would drop `ż`
            readline.parse_and_bind(f"set {setting}")
    try:
        return input(prompt).encode(errors="surrogateescape").decode(errors="replace")
    except EOFError, KeyboardInterrupt:
        say("")  # or the shell's prompt would follow ours
        raise
