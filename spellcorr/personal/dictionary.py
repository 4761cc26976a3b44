"""The user's own words, in a UTF-8 text file.

# a comment
kubernetes              accept this word, and offer it as a candidate
wogle -> w ogóle        always replace
"""

import os
import re
from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import Self
from unicodedata import normalize

from spellcorr.errors import SpellcorrError
lazy from spellcorr.documents.in_place import replace_file
lazy from spellcorr.storage.atomic import append_lines

ARROW = "->"
# Other ways to write a pair. Read as a list of words, such a line would accept the very error that it names.
NOT_ARROWS = "\t=>→,;|"


class PersonalDictionary:
    """Words to accept (in their case as written) and replacements to make (keyed in lower case), all in NFC."""

    def __init__(self, words: Iterable[str] = (), replacements: Mapping[str, str] | None = None) -> None:
        self.words = frozenset(_tidy(word) for word in words)
        self.replacements = {_tidy(wrong).lower(): _tidy(right) for wrong, right in (replacements or {}).items()}

    def entries(self) -> dict[str, str]:
        """Each word or phrase in lower case, with its replacement or, if it is accepted, with ""."""
        return dict.fromkeys((word.lower() for word in self.words), "") | self.replacements

    @classmethod
    def read(cls, *paths: str | os.PathLike[str]) -> Self:
        """Merge the files. Of two replacements for one word, the later holds."""
        words: list[str] = []
        replacements: dict[str, str] = {}
        for path in paths:
            for number, line in enumerate(_lines(path), 1):
                try:
                    entry, right = _parse(line)
                except SpellcorrError as error:
                    raise SpellcorrError(f"{os.fspath(path)}:{number}: {error}") from None
                if right:
                    replacements[entry.lower()] = right
                else:
                    words += entry.split()
        return cls(words, replacements)


def accepting(words: str) -> str:
    """The line that accepts a word. A phrase is kept by replacing it with itself."""
    return f"{words} {ARROW} {words}" if " " in words else words


def add(path: str | os.PathLike[str], word: str, right: str | None = None) -> None:
    """Append a line that accepts or replaces a word or a phrase, making the file if need be."""
    word = _tidy(word)
    if right is None and " " in word:  # as in `accepting`
        right = word
    line = word if right is None else _tidy(f"{word} {ARROW} {right}")
    if not line or _parse(line) != (word, _tidy(right or "")):
        raise SpellcorrError(f"{line!r} cannot be a line of a dictionary")
    try:
        os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
        append_lines(path, f"{line}\n".encode())
    except OSError as error:
        raise SpellcorrError(f"{os.fspath(path)}: cannot add to the dictionary: {error.strerror}") from None


def remove(path: str | os.PathLike[str], word: str) -> bool:
    """Take out what accepts or replaces a word or a phrase, in any case. Returns whether there was any."""
    unwanted, real = _tidy(word).lower(), os.path.realpath(path)
    if unwanted not in PersonalDictionary.read(path).entries():
        return False
    try:
        read, text = os.stat(real), "".join(_lines(path, "utf-8"))
        kept = re.sub(r"([^\r\n\ufeff]+)(\r?\n|\r)?", lambda line: _without(line[1], line[2] or "", unwanted), text)
        replace_file(real, BytesIO(kept.encode()), read, in_place=True)
    except OSError as error:
        raise SpellcorrError(f"{os.fspath(path)}: cannot remove from the dictionary: {error.strerror}") from None
    return True


def _without(line: str, end: str, unwanted: str) -> str:
    """A line may list several words."""
    entry, right = _parse(line)
    words = [entry] if right else entry.split()
    kept = [word for word in words if word.lower() != unwanted]
    if kept == words:
        return line + end
    return " ".join(kept) + "".join(re.findall(r"[ \t]+#.*", line)) + end if kept else ""


def _lines(path: str | os.PathLike[str], encoding: str = "utf-8-sig") -> list[str]:
    try:
        with open(path, encoding=encoding, newline="") as file:
            return file.readlines()
    except OSError as error:
        raise SpellcorrError(f"{os.fspath(path)}: cannot read the dictionary: {error.strerror}") from None
    except UnicodeDecodeError:
        raise SpellcorrError(f"{os.fspath(path)}: the dictionary is not UTF-8; save it as UTF-8") from None


def _parse(line: str) -> tuple[str, str]:
    """The two sides of a line. The right one is empty unless the line is a replacement."""
    line = f" {line}".replace("\t#", " #").partition(" #")[0].strip()
    left, arrow, right = line.partition(ARROW)
    sound = left and right and ARROW not in right if arrow else not any(sign in line for sign in NOT_ARROWS)
    if not sound or min(_tidy(line), default=" ") < " ":  # a control character
        raise SpellcorrError(f"expected 'word' or 'wrong {ARROW} right', not {line[:60]!r}")
    return _tidy(left), _tidy(right)


def _tidy(text: str) -> str:
    return " ".join(normalize("NFC", text).split())
