"""Compiles the lists that `count_lists.py` reads. A provider does so on first use, into the user's cache."""

import hashlib
import os
from array import array
from collections import Counter
from functools import lru_cache
from itertools import accumulate
from math import log
from pathlib import Path
from typing import Any

import platformdirs

from spellcorr.errors import ModelError
from spellcorr.providers.count_lists import bigram_counts, list_files, unigram_counts
from spellcorr.providers.models import DEFAULT_LANGUAGE, bundled_language
from spellcorr.storage.atomic import replacing
from spellcorr.storage.bigram_writer import Row, pack_bigrams
from spellcorr.storage.smoothing import NO_DISCOUNT, Order, context_counts, lowest_order
from spellcorr.storage.store import STRANGE, pack_entry
from spellcorr.storage.store_writer import write_store
from spellcorr.storage.table import VERSION, TableFile, write_tables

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


def convert_unigrams(files: list[str], folder: str) -> None:
    write_words(unigram_counts(files), bundled_language(), folder, borrows=DEFAULT_LANGUAGE)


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
