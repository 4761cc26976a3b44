"""Reads lists of counts in the text layouts of the NKJP n-grams.

    1grams_fixed        lines `count word`
    1grams_splitted/    the same, in any number of files
    2grams_splitted/    lines `count w1 w2`
    1grams, 2grams      as they are published; any file may be packed as .gz or .xz

Real lists have punctuation attached to words, and a word may recur, so counts are merged.
"""

import os
from array import array
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

import regex

from spellcorr.errors import ModelError
from spellcorr.progress import progress
from spellcorr.providers.models import list_names, lookup_form
from spellcorr.storage.packed import DAMAGED, opener_for
from spellcorr.storage.smoothing import Numbers

NAMES = {1: ("1grams_fixed", "1grams_splitted", "1grams"), 2: ("2grams_splitted", "2grams")}
LINE = {1: "count word", 2: "count word word"}
WORD = regex.compile(r"([^\p{L}\p{N}]*+)(\p{L}[\p{L}\p{M}]*+(?:'\p{L}++)*+)([^\p{L}\p{N}]*+)")
STOPS = frozenset(".!?")
LARGEST = 0xFFFFFFFF  # of a bigram's counts


def list_files(path: str, order: int) -> list[str]:
    if not os.path.exists(path):
        raise ModelError(f"{path}: no such model; give a compiled model's folder or one with {NAMES[order][0]}")
    if not os.path.isdir(path):
        return [path]
    present = list_names(path)
    for name in NAMES[order]:
        if name in present:
            return list_files(os.path.join(path, present[name]), order)
    files = [os.path.join(path, name) for name in sorted(os.listdir(path)) if not name.startswith(".")]
    files = [file for file in files if os.path.isfile(file)]
    if not files or any(name in present for name in NAMES[3 - order]):
        raise ModelError(f"{path}: not a model; it needs words.bin or {' or '.join(NAMES[order])}")
    return files


def counted_lines(files: list[str], order: int) -> Iterator[tuple[int, list[str]]]:
    """Each line's count and words. What stands above a file's first count is taken for its title."""
    found = False
    for path in files:
        with opener_for(path)(path, "rt", encoding="utf-8-sig") as file:
            started = False
            try:
                for number, line in enumerate(progress(file, desc=os.path.basename(path), unit=" lines"), 1):
                    count, *words = line.split() or [""]
                    if count.isdecimal() and len(count) < 19 and len(words) <= order:
                        started = True
                        if len(words) == order and int(count):  # a real list counts a no-break space as a word
                            found = True
                            yield int(count), words
                    elif count and (started or number > 10):
                        raise ModelError(f"{path}:{number}: expected a line `{LINE[order]}`; mend or remove it")
            except UnicodeDecodeError:
                raise ModelError(f"{path}: not UTF-8 text; convert it, or move it out of the model") from None
            except DAMAGED:
                raise ModelError(f"{path}: damaged or cut short; fetch it again") from None
    if not found:
        raise ModelError(f"{os.path.commonpath(files)}: not a model; there is no line `{LINE[order]}`")


@lru_cache(maxsize=1 << 18)
def parts(token: str) -> tuple[str, str, str]:
    """The punctuation before a word, the word and the punctuation after. No word if there is anything else."""
    match = WORD.fullmatch(lookup_form(token).replace("’", "'"))
    return (match[1], match[2], match[3]) if match else ("", "", "")


def unigram_counts(files: list[str]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for count, (token,) in counted_lines(files, 1):
        for piece in token.split("-"):
            counts[parts(piece)[1]] += count
    del counts[""]
    if not counts:
        raise ModelError(f"{os.path.commonpath(files)}: not a model; the list has no words")
    return counts


def bigram_rows(files: list[str]) -> tuple[list[str], list[array[int]]]:
    """The words and, for each, its row: a follower's number, its count, the next one's number..."""
    numbers: dict[str, int] = {}
    rows: list[array[int]] = []
    for count, tokens in counted_lines(files, 2):
        (_, first, after), (before, second, _) = map(parts, tokens)
        if first and second and (not (after or before) or STOPS.isdisjoint(after + before)):
            for word in (first, second):
                if word not in numbers:
                    numbers[word] = len(rows)
                    rows.append(array("I"))
            rows[numbers[first]].extend((numbers[second], min(count, LARGEST)))
    for number, row in enumerate(rows):
        if 2 * len(set(row[::2])) < len(row):
            merged: Counter[int] = Counter()
            for follower, count in zip(row[::2], row[1::2], strict=True):
                merged[follower] += count
            rows[number] = array("I", (min(cell, LARGEST) for pair in merged.items() for cell in pair))
    return list(numbers), rows


def bigram_counts(files: list[str]) -> tuple[list[str], Numbers, Numbers, Numbers]:
    """The words and, for each bigram in order of its first word: that word's number, the second's, and the count."""
    words, rows = bigram_rows(files)
    firsts, seconds, counts = array("I"), array("I"), array("I")
    rows.reverse()
    for number in range(len(words)):
        row = rows.pop()  # which frees it
        firsts += array("I", [number]) * (len(row) // 2)
        seconds += row[::2]
        counts += row[1::2]
    return words, firsts, seconds, counts
