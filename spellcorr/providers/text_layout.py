"""Reads the text layouts of the NKJP n-gram lists, and compiles them on first use into the user's cache.

    1grams_fixed        lines `count word`
    1grams_splitted/    the same, in any number of files
    2grams_splitted/    lines `count w1 w2`
    1grams, 2grams      as they are published; any file may be packed as .gz or .xz

Real lists have punctuation attached to words, and a word may recur, so counts are merged.
"""

import hashlib
import os
from array import array
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from math import log
from pathlib import Path
from typing import Any

import platformdirs
import regex

from spellcorr.errors import ModelError
from spellcorr.progress import progress
from spellcorr.providers.models import DEFAULT_LANGUAGE, bundled_language, list_names, lookup_form
from spellcorr.storage.atomic import replacing
from spellcorr.storage.bigram_writer import Row, pack_bigrams
from spellcorr.storage.packed import DAMAGED, opener_for
from spellcorr.storage.smoothing import NO_DISCOUNT, Numbers, Order, context_counts, lowest_order
from spellcorr.storage.store import STRANGE, pack_entry
from spellcorr.storage.store_writer import write_store
from spellcorr.storage.table import VERSION, TableFile, write_tables

NAMES = {1: ("1grams_fixed", "1grams_splitted", "1grams"), 2: ("2grams_splitted", "2grams")}
LINE = {1: "count word", 2: "count word word"}
WORD = regex.compile(r"([^\p{L}\p{N}]*+)(\p{L}[\p{L}\p{M}]*+(?:'\p{L}++)*+)([^\p{L}\p{N}]*+)")
STOPS = frozenset(".!?")
LARGEST = 0xFFFFFFFF  # of a bigram's counts
UNKNOWN_CASE = 8  # the lists are in lower case, so a capital is as likely as not


def converted(path: str, order: int) -> str:
    """The cached compiled model of the list at `path`. A changed list is converted again."""
    files = list_files(path, order)
    stamps = [(file, os.stat(file).st_size, os.stat(file).st_mtime_ns) for file in files]
    alphabet = bundled_language().meta["alphabet"]  # the store's codes are its
    key = hashlib.sha256(ascii((VERSION, alphabet, order, stamps)).encode()).hexdigest()[:24]
    cache = platformdirs.user_cache_dir("spellcorr")
    folder = os.path.join(cache, key)
    if not os.path.isdir(folder):
        try:
            os.makedirs(cache, exist_ok=True)
            with replacing(Path(folder)) as draft:
                draft.mkdir(mode=0o700)  # the list may be private
                (convert_unigrams if order == 1 else convert_bigrams)(files, str(draft))
        except OSError as error:
            if not os.path.isdir(folder):  # else another process was first
                raise ModelError(
                    f"{error.filename or cache}: {error.strerror}; converting a text model needs to read it "
                    "and to write to the cache folder (XDG_CACHE_HOME)"
                ) from None
    return folder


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


def convert_unigrams(files: list[str], folder: str) -> None:
    write_words(unigram_counts(files), bundled_language(), folder, borrows=DEFAULT_LANGUAGE)


def unigram_counts(files: list[str]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for count, (token,) in counted_lines(files, 1):
        for piece in token.split("-"):
            counts[parts(piece)[1]] += count
    del counts[""]
    if not counts:
        raise ModelError(f"{os.path.commonpath(files)}: not a model; the list has no words")
    return counts


def write_words(counts: dict[str, Any], language: TableFile, folder: str, **about: str) -> None:
    """Write a store for the error model of `language`. To save memory, `counts` is overwritten."""
    alphabet = language.meta["alphabet"]  # these letters keep their codes
    others = Counter(letter for word in counts for letter in word if letter not in alphabet)
    alphabet += "".join(letter for letter, _ in others.most_common(STRANGE - 2 - len(alphabet)))
    total = sum(counts.values())
    entry = lru_cache(1 << 16)(lambda count: pack_entry(log(total / count), capital=UNKNOWN_CASE))
    for word, count in counts.items():
        counts[word] = entry(count)
    write_store(folder, counts, alphabet, **about)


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


def convert_bigrams(files: list[str], folder: str) -> None:
    """The lower order has no discount, and is kept as a factor on each word's share. This must run without numpy."""
    words, firsts, seconds, counts = bigram_counts(files)
    size, everything = len(words), float(sum(counts))
    # A list that was cut at some count hides the rarer pairs: about as many as it shows, and just under the cut.
    hidden, lengths = min(counts, default=1) - 1, context_counts(firsts, size)
    unlisted = array("d", (hidden * length for length in lengths))
    order = Order(firsts, counts, size, unlisted=unlisted)
    shares = array("d", ((total - more) / everything for total, more in zip(order.totals, unlisted, strict=True)))
    lower, occurrences = lowest_order(context_counts(seconds, size), NO_DISCOUNT), array("d", [0]) * size
    for second, count in zip(seconds, counts, strict=True):
        occurrences[second] += count
    # A word that follows nothing here is most like those with the least count, which have the greatest factor.
    rest = log(everything / len(counts) / (hidden + 1)) if everything else 0.0
    factors = array("d", (log(p * everything / n) if n else rest for p, n in zip(lower, occurrences, strict=True)))
    probabilities, backoffs, discounts = order.probabilities, order.backoffs(), order.discounts
    starts = array("Q", accumulate(lengths, initial=0))
    del order, firsts, counts, lengths, unlisted, lower, occurrences  # packing needs the memory

    def row_of(number: int) -> Row:
        row = slice(starts[number], starts[number + 1])
        return zip(seconds[row], probabilities[row], strict=True)

    packed = pack_bigrams(words, shares, backoffs, factors, row_of, rest=rest, total=everything, discounts=discounts)
    write_tables(os.path.join(folder, "bigrams.bin"), *packed)
