"""A unified diff of the corrections, for `patch -p0`.

`patch` reads bytes and ends lines at LF alone, so this does too. Corrections keep every line in its place, so no
search for matching lines is needed. Both versions wait in temporary files, since a line or a hunk may be huge.
"""

import os
import re
from array import array
from collections import deque
from collections.abc import Iterator, Sequence
from tempfile import SpooledTemporaryFile
from typing import IO

from spellcorr.cli.terminal import paint, printable
from spellcorr.correction import splice
from spellcorr.documents.source import CHUNK, STDIN, Checked, Source
from spellcorr.errors import SpellcorrError
from spellcorr.project.settings import is_within

CONTEXT = 3  # lines
COLOURS = {"-": "red", "+": "green", "@": "cyan"}


def print_diff(source: Source, checked: Checked) -> None:
    with SpooledTemporaryFile(1 << 22) as old, SpooledTemporaryFile(1 << 22) as new:
        changed = array("q")  # line numbers, from 0
        line, unfinished = 0, False
        for text, corrections in checked:
            before, after = text.encode(source.encoding), splice(text, corrections).encode(source.encoding)
            old.write(before)
            new.write(after)
            if before != after:
                changed.extend(_differing(before, after, line))
            line += before.count(b"\n")
            unfinished = not before.endswith(b"\n") if before else unfinished
        if changed:
            _print(_patch(_label(source), old, new, changed, line + unfinished), source.encoding)


def _differing(before: bytes, after: bytes, first: int) -> list[int]:
    old, new = before.split(b"\n"), after.split(b"\n")
    if len(old) != len(new):  # in UTF-16, half of a letter can look like LF
        raise SpellcorrError("a patch cannot express these changes in this encoding; use --check or --in-place")
    return [first + index for index, line in enumerate(old) if line != new[index]]


def _label(source: Source) -> bytes:
    """The name as `patch` needs it: not a symlink, relative where it can be, and quoted if it is odd."""
    name = source.name
    if source.path != STDIN and os.path.isfile(source.path):
        real = os.path.realpath(source.path)
        name = (os.path.relpath(real) if is_within(real, os.getcwd()) else name).replace(os.sep, "/")
    if name.isprintable() and name == name.strip() and '"' not in name:
        return os.fsencode(name) + b"\t" * (" " in name)
    return b'"%s"' % re.sub(rb'[^ -~]|["\\]', lambda odd: b"\\%03o" % ord(odd[0]), os.fsencode(name))


def _patch(label: bytes, old: IO[bytes], new: IO[bytes], changed: Sequence[int], length: int) -> Iterator[bytes]:
    old.seek(0)
    new.seek(0)
    yield from (b"--- %s\n" % label, b"+++ %s\n" % label)
    position = 0
    for runs in _hunks(changed):
        start, end = max(runs[0][0] - CONTEXT, 0), min(runs[-1][1] + CONTEXT, length)
        _skip(old, start - position)
        _skip(new, start - position)
        yield b"@@ -%d,%d +%d,%d @@\n" % ((start + 1, end - start) * 2)
        position = start
        for first, after in (*runs, (end, end)):
            yield from _lines(old, first - position, b" ")
            _skip(new, first - position)
            yield from _lines(old, after - first, b"-")
            yield from _lines(new, after - first, b"+")
            position = after


def _hunks(changed: Sequence[int]) -> Iterator[list[list[int]]]:
    """For each hunk, its runs of changed lines as [first, after the last]."""
    runs = [[changed[0], changed[0]]]
    for line in changed:
        if line <= runs[-1][1]:
            runs[-1][1] = line + 1
        elif line <= runs[-1][1] + 2 * CONTEXT:
            runs.append([line, line + 1])
        else:
            yield runs
            runs = [[line, line + 1]]
    yield runs


def _lines(file: IO[bytes], count: int, sign: bytes) -> Iterator[bytes]:
    for _ in range(count):
        piece = sign + file.readline(CHUNK)
        while piece:
            yield piece
            if piece.endswith(b"\n"):
                break
            piece = file.readline(CHUNK)
        else:
            yield b"\n\\ No newline at end of file\n"


def _skip(file: IO[bytes], count: int) -> None:
    deque(_lines(file, count, b" "), maxlen=0)


def _print(pieces: Iterator[bytes], encoding: str) -> None:
    if os.isatty(1):
        pieces = _for_reading(pieces, encoding)
    with open(1, "wb", CHUNK, closefd=False) as stdout:
        stdout.writelines(pieces)


def _for_reading(pieces: Iterator[bytes], encoding: str) -> Iterator[bytes]:
    """On a terminal the patch is for the eye: in UTF-8, coloured, and with its control characters escaped."""
    for piece in pieces:
        text = piece.decode("utf-8" if encoding.startswith("utf") else encoding, "replace")
        for line in text.replace("\r\n", "\n").replace("\0", "").removesuffix("\n").split("\n"):
            yield (paint(line, COLOURS[line[0]]) if line[:1] in COLOURS else printable(line)).encode() + b"\n"
