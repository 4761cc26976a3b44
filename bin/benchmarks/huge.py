"""A generated model of 30 million words, written a first letter at a time so that it needs little memory."""

import random
import shutil
from collections.abc import Iterator
from math import log
from pathlib import Path

import click

from spellcorr.providers.models import DEFAULT_LANGUAGE, bundled_language
from spellcorr.storage.store import pack_entry
from spellcorr.storage.store_writer import pack_store, write_shards
from spellcorr.storage.table import VERSION

WORDS = 30_000_000
LOOKUPS = 400_000
FIRST_LETTERS = "bcdfghjklmnprstwzaeo"
SYLLABLES = [first + second for first in [*"bcdfghjklłmnprsśtwzż", "cz", "sz", "rz", "st"] for second in "aąeęioóuy"]
ENDINGS = [vowel + rest for vowel in "aeiouy" for rest in ("", "m", "mi", "ch", "go", "ł", "ła", "li", "wi", "cie")]
FORMS = 20  # of each stem


def inflected(letter: str, chance: random.Random) -> Iterator[str]:
    """Made-up stems, each with some of the endings."""
    while True:
        stem = letter + "".join(chance.choices(SYLLABLES, k=chance.randint(2, 5)))[:-1]
        yield from (stem + ending for ending in chance.sample(ENDINGS, FORMS))


def huge_model(cache: Path) -> tuple[Path, Path]:
    """The model's folder, and a file of words to look up, every second one unknown."""
    folder = cache / f"huge-{VERSION}"
    lookups = folder / "lookups.txt"
    if not lookups.exists():
        click.echo("bench: generating 30 million words, which takes minutes", err=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        lookups.write_text("".join(f"{word}\n{word}x\n" for word in generate(folder)), "utf-8")
    return folder, lookups


def generate(folder: Path) -> list[str]:
    """Write the store, and return a sample of its words. As in a corpus, most words are seen once or twice."""
    chance, alphabet = random.Random(1), bundled_language().meta["alphabet"]
    by_count = [pack_entry(log(20 * WORDS / count)) for count in range(1, 10_001)]
    index, shards, sample = {}, {}, []
    for letter in FIRST_LETTERS:
        entries: dict[str, int] = {}
        words = inflected(letter, chance)
        while len(entries) < WORDS // len(FIRST_LETTERS):
            entries[next(words)] = by_count[min(int(chance.paretovariate(1)), len(by_count)) - 1]
        meta, shard = pack_store(entries, alphabet)
        index |= meta["shards"]
        shards |= shard
        sample += chance.sample(list(entries), LOOKUPS // 2 // len(FIRST_LETTERS))
    write_shards(str(folder), meta | {"shards": index, "borrows": DEFAULT_LANGUAGE}, shards)
    return chance.sample(sample, len(sample))
