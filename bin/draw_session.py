"""`draw_session.py DOCUMENT PICTURE` runs some commands on a terminal, and draws what they show as SVG."""

import os
import re
import shlex
import sys
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

import pexpect

COLOURS = {"31": "#ff7b72", "32": "#7ee787", "33": "#e3b341"}
FONT = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace"
WIDTH, HEIGHT, MARGIN = 8.5, 21, 18  # of a character, and around the text
PAINTED = re.compile(r"\x1b\[(\d+)m\x1b\[1m(.*?)\x1b\[0m")


def shown(command: str, folder: Path) -> list[str]:
    with TemporaryDirectory() as config:  # with no dictionary of the user's own
        env = os.environ | {"TERM": "xterm", "NO_COLOR": "", "XDG_CONFIG_HOME": config}
        return [f"$ {command}", *pexpect.run(command, cwd=folder, env=env, encoding="utf-8").expandtabs(4).splitlines()]


def drawn(lines: list[str]) -> str:
    width = round(WIDTH * max(len(PAINTED.sub(r"\2", line)) for line in lines)) + 2 * MARGIN
    size = f'width="{width}" height="{HEIGHT * len(lines) + 2 * MARGIN}"'
    picture = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="{FONT}" font-size="14" fill="#e6edf3">',
        "<title>spellcorr in a terminal</title>",
        '<rect width="100%" height="100%" rx="8" fill="#0d1117"/>',
    ]
    for number, line in enumerate(lines):
        text = PAINTED.sub(lambda m: f'<tspan fill="{COLOURS[m[1]]}" font-weight="bold">{m[2]}</tspan>', escape(line))
        text = re.sub(r"^\$", '<tspan fill="#79c0ff">$</tspan>', text)
        picture.append(f'<text x="{MARGIN}" y="{MARGIN + 15 + HEIGHT * number}" xml:space="preserve">{text}</text>')
    return "\n".join([*picture, "</svg>\n"])


document, target = map(Path, sys.argv[1:])
commands = [
    f"spellcorr --check {shlex.quote(document.name)}",
    'spellcorr -w "slon i zaba pija wode"',
    'spellcorr -l en -w "We did not recieve teh letter."',
]
target.write_text(drawn([line for command in commands for line in shown(command, document.parent)]), "utf-8")
