"""Reads the text layouts of the NKJP n-gram lists, and compiles them on first use into the user's cache.

    1grams_fixed        lines `count word`
    1grams_splitted/    the same, in any number of files
    2grams_splitted/    lines `count w1 w2`

Real lists have punctuation attached to words, and a word may recur, so counts are merged.
"""

import hashlib
import os
import shutil
import tempfile
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import log

import platformdirs
import regex

from spellcorr.errors import ModelError
from spellcorr.progress import progress
from spellcorr.providers.bigram_writer import Row, discounts, pack_bigrams
from spellcorr.providers.models import DEFAULT_LANGUAGE, bundled_language
from spellcorr.providers.store import STRANGE, pack_entry
from spellcorr.providers.store_writer import write_store
from spellcorr.providers.table import VERSION, write_tables
from spellcorr.providers.words import lookup_form

NAMES = {1: ("1grams_fixed", "1grams_splitted"), 2: ("2grams_splitted",)}
LINE = {1: "count word", 2: "count word word"}
WORD = regex.compile(r"([^\p{L}\p{N}]*+)(\p{L}++(?:'\p{L}++)*+)([^\p{L}\p{N}]*+)")
UNKNOWN_CASE = 8  # the lists are in lower case, so a capital is as likely as not


def converted(path: str, order: int) -> str:
    """The cached compiled model of the list at `path`. A changed list is converted again."""
    files = list_files(path, order)
    stamps = [(file, os.stat(file).st_size, os.stat(file).st_mtime_ns) for file in files]
    key = hashlib.sha256(ascii((VERSION, order, stamps)).encode()).hexdigest()[:24]
    cache = platformdirs.user_cache_dir("spellcorr")
    folder = os.path.join(cache, key)
    if not os.path.isdir(folder):
        try:
            os.makedirs(cache, exist_ok=True)
            draft = tempfile.mkdtemp(dir=cache)
            try:
                (convert_unigrams if order == 1 else convert_bigrams)(files, draft)
                os.rename(draft, folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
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
    present = {name.lower().removesuffix(".txt"): name for name in os.listdir(path)}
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
        with open(path, encoding="utf-8-sig") as file:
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
    if not found:
        raise ModelError(f"{os.path.commonpath(files)}: not a model; there is no line `{LINE[order]}`")


@lru_cache(maxsize=1 << 18)
def parts(token: str) -> tuple[str, str, str]:
    """The punctuation before a word, the word and the punctuation after. No word if there is anything else."""
    match = WORD.fullmatch(lookup_form(token).replace("’", "'"))
    return (match[1], match[2], match[3]) if match else ("", "", "")


def convert_unigrams(files: list[str], folder: str) -> None:
    counts: Counter[str] = Counter()
    for count, (token,) in counted_lines(files, 1):
        for piece in token.split("-"):
            counts[parts(piece)[1]] += count
    del counts[""]
    if not counts:
        raise ModelError(f"{os.path.commonpath(files)}: not a model; the list has no words")
    # The error model's letters keep their codes.
    alphabet = bundled_language().meta["alphabet"]
    others = Counter(letter for word in counts for letter in word if letter not in alphabet)
    alphabet += "".join(letter for letter, _ in others.most_common(STRANGE - 2 - len(alphabet)))
    total = counts.total()
    for word, count in counts.items():
        counts[word] = pack_entry(log(total / count), capital=UNKNOWN_CASE)
    write_store(folder, counts, alphabet, borrows=DEFAULT_LANGUAGE)


def convert_bigrams(files: list[str], folder: str) -> None:
    numbers: dict[str, int] = {}
    seen: defaultdict[int, array[int]] = defaultdict(lambda: array("Q"))  # follower, count, follower, count...
    for count, tokens in counted_lines(files, 2):
        (_, first, after), (before, second, _) = map(parts, tokens)
        if first and second and not set(after + before) & set(".!?"):
            seen[numbers.setdefault(first, len(numbers))].extend((numbers.setdefault(second, len(numbers)), count))

    def merged(number: int) -> Counter[int]:
        counts: Counter[int] = Counter()
        row = seen.get(number, array("Q"))
        for follower, count in zip(row[::2], row[1::2], strict=True):
            counts[follower] += count
        return counts

    discount = discounts(Counter(count for number in seen for count in merged(number).values() if count < 5))

    def row_of(number: int) -> Row:
        return [(word, (count - discount[min(count, 3)]) / totals[number]) for word, count in merged(number).items()]

    totals = [sum(seen[number][1::2]) if number in seen else 0 for number in range(len(numbers))]
    backoffs = [1 - sum(probability for _, probability in row_of(number)) for number in range(len(numbers))]
    everything = sum(totals)
    meta, tables = pack_bigrams(list(numbers), [total / everything for total in totals], backoffs, row_of)
    write_tables(os.path.join(folder, "bigrams.bin"), meta, tables)
