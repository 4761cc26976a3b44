"""The inputs that are timed, made from the shared data and written to files."""

import html
import json
import lzma
import random
import re
import textwrap
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from probes import WORD

SENTENCES = {"pl": "slon i zaba pija wode", "en": "I recieved teh letter yesterday", "zh": "我今天很高心见到你"}
UNMARKED = str.maketrans("ąćęłńóśźżĄĆĘŁŃÓŚŹŻ", "acelnoszzACELNOSZZ")


def marked_up(number: int, line: str, emphasis: str, link: str, paragraph: str) -> str:
    """Of each five sentences, which make a paragraph, one has emphasis and one a link."""
    style = {1: emphasis, 3: link}.get(number % 5, "{}")
    line = re.sub(r"(?<= )\w{4,}(?= )", lambda word: style.format(word[0]), line, count=1)
    return line + (paragraph if number % 5 == 4 else "\n")


def clock(seconds: int) -> str:
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"


class Layout(NamedTuple):
    head: str
    line: Callable[[int, str], str]
    options: tuple[str, ...] = ()
    tail: str = ""


def _markdown(number: int, line: str) -> str:
    return marked_up(number, line, "**{}**", "[{}](strona.md)", "\n\n")


def _html(number: int, line: str) -> str:
    return marked_up(number, html.escape(line, False), "<b>{}</b>", '<a href="strona.html">{}</a>', "</p>\n<p>")


def _latex(number: int, line: str) -> str:
    return marked_up(number, re.sub(r"[%$&#_{}]", r"\\\g<0>", line), "\\emph{{{}}}", "{}~\\cite{{praca}}", "\n\n")


def _rst(number: int, line: str) -> str:
    return marked_up(number, line, "**{}**", "`{} <strona.html>`__", "\n\n")


def _asciidoc(number: int, line: str) -> str:
    return marked_up(number, line, "*{}*", "xref:strona.adoc[{}]", "\n\n")


def _cell(number: int, line: str) -> str:
    """Each paragraph is a cell, laid out as Jupyter does it."""
    string = json.dumps(_markdown(number, line).replace("\n\n", ""), ensure_ascii=False)
    return f"    {string}\n   ]\n  }},\n{CELL}" if number % 5 == 4 else f"    {string},\n"


def _entry(number: int, line: str) -> str:
    """Wrapped as gettext does it, after an original of the same length."""
    pieces = textwrap.wrap(line, 77, drop_whitespace=False, break_long_words=False)
    strings = "\n".join(json.dumps(piece, ensure_ascii=False) for piece in [""] * (len(pieces) != 1) + pieces)
    return f"#: tekst.py:{number}\nmsgid {strings.translate(UNMARKED)}\nmsgstr {strings}\n\n"


CELL = '  {\n   "cell_type": "markdown",\n   "metadata": {},\n   "source": [\n'
NOTEBOOK_END = '    ""\n   ]\n  }\n ],\n "metadata": {},\n "nbformat": 4,\n "nbformat_minor": 4\n}\n'

# By extension.
LAYOUTS = {
    "md": Layout("# Tekst\n\n", _markdown),
    "mdx": Layout('import Tekst from "./tekst"\n\n', _markdown),
    "ipynb": Layout('{\n "cells": [\n' + CELL, _cell, tail=NOTEBOOK_END),
    "rst": Layout("Tekst\n=====\n\n", _rst),
    "adoc": Layout("= Tekst\n\n", _asciidoc),
    "html": Layout("<!DOCTYPE html>\n<p>", _html),
    "tex": Layout("\\section{Tekst}\n", _latex),
    "po": Layout('msgid ""\nmsgstr "Language: pl\\n"\n\n', _entry),
    "srt": Layout("", lambda n, line: f"{n + 1}\n{clock(n)},000 --> {clock(n)},900\n{line}\n\n"),
    "vtt": Layout("WEBVTT\n\n", lambda n, line: f"{clock(n)}.000 --> {clock(n)}.900\n{line}\n\n"),
    "ass": Layout("[Events]\n", lambda n, line: f"Dialogue: 0,{clock(n)}.00,{clock(n)}.90,Default,,0,0,0,,{line}\n"),
    "csv": Layout("id,text\n", lambda n, line: '{},"{}"\n'.format(n, line.replace('"', '""')), ("--column", "text")),
    "tsv": Layout("id\ttext\n", lambda n, line: f"{n}\t{line}\n", ("--column", "text")),
    "jsonl": Layout("", lambda n, line: json.dumps({"id": n, "t": line}, ensure_ascii=False) + "\n", ("--field", "t")),
}


def random_letters(size: int, more: str = "") -> str:
    return "".join(random.Random(1).choices("abcdefghijklmnoprstuwyząćęłńóśż" + more, k=size))


# What makes so many characters of each, and how many to take. Each random word costs a whole search.
SHAPES: dict[str, tuple[Callable[[int], str], int]] = {
    "one letter": (lambda size: "a" * size, 1_000_000),
    "`[`": (lambda size: "[" * size, 1_000_000),
    "`<`": (lambda size: "<" * size, 1_000_000),
    "combining marks": (lambda size: "a".ljust(size, "\u0328"), 1_000_000),
    "random letters": (random_letters, 1_000_000),
    "random words": (lambda size: random_letters(size, "    "), 10_000),
}


class Texts:
    def __init__(self, data: Path, folder: Path, most_lines: int | None) -> None:
        self.data, self.folder, self.most_lines = data, folder, most_lines

    def write(self, name: str, pieces: Iterable[str]) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="utf-8") as file:
            file.writelines(pieces)
        return path

    @cached_property
    def lines(self) -> list[str]:
        with lzma.open(self.data / "eval/pl-timing.txt.xz", "rt", encoding="utf-8") as file:
            return list(file)[: self.most_lines]

    def running(self, lines: int | None = None, *, marks: bool = True, times: int = 1) -> Path:
        """Polish news with 2% typos, or its first lines."""
        text = "".join(self.lines[:lines])
        return self.write(f"running-{lines}-{marks}-{times}.txt", [text if marks else text.translate(UNMARKED)] * times)

    def laid_out(self, extension: str, lines: int | None = None) -> Path:
        """The running text in a format."""
        head, line, _, tail = LAYOUTS[extension]
        body = (line(number, text.rstrip("\n")) for number, text in enumerate(self.lines[:lines]))
        return self.write(f"running-{lines}.{extension}", [head, *body, tail])

    def small_files(self, count: int) -> Path:
        size = -(-len(self.lines) // count)
        for number in range(count):
            self.write(f"small/{number:04}.txt", self.lines[number * size : (number + 1) * size])
        return self.folder / "small"

    def misspelt(self) -> Path:
        """Real misspellings, each once."""
        rows = (self.data / "eval/pl-words.tsv").read_text("utf-8").splitlines()
        return self.write("misspelt.txt", dict.fromkeys(row.split("\t")[0].lower() + "\n" for row in rows))

    def wikipedia(self, language: str, times: int = 1) -> Path:
        """So many times the running text's size, with two neighbours swapped in 2% of the spaced words."""
        chance = random.Random(1)

        def mistyped(word: re.Match[str]) -> str:
            text, at = word[0], chance.randrange(len(word[0]) - 1)
            return text[:at] + text[at + 1] + text[at] + text[at + 2 :] if chance.random() < 0.02 else text

        data, size = b"", times * len("".join(self.lines).encode())
        for path in sorted(self.data.glob(f"corpus/{language}/wikipedia*.xz")):
            with lzma.open(path) as file:
                data += b"".join(file.readlines(size - len(data))) if len(data) < size else b""
        return self.write(f"{language}.txt", [re.sub(r"(?<= )[a-z]{2,}\b", mistyped, data.decode())])


def count_words(path: Path) -> int:
    return len(WORD.findall(path.read_text("utf-8")))
