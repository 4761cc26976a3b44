"""Reads the sources that the `recipe.toml` of a bundled model of words names."""

from collections.abc import Iterator
from importlib import import_module
from math import log
from operator import itemgetter
from pathlib import Path

import wordfreq

from spellcorr.personal.pairs import read_pairs
from spellcorr.training.corpus import read_lines
from spellcorr.training.recipe import Settings, Sources, Text


def foreign_words(languages: dict[str, tuple[int, float]]) -> dict[str, float]:
    costs: dict[str, float] = {}
    for language, (count, extra) in languages.items():
        frequencies = wordfreq.get_frequency_dict(language)
        for word in wordfreq.top_n_list(language, count):
            costs[word] = min(costs.get(word, 99.0), extra - log(frequencies[word]))
    return costs


def listed_words(data: Path, lists: dict[str, float]) -> dict[str, float]:
    """The first column of each list, with the greatest share that any list gives it."""
    shares: dict[str, float] = {}
    for name, share in sorted(lists.items(), key=itemgetter(1)):
        shares |= dict.fromkeys(
            (word for line in read_lines(data / name) for word in line.split("\t")[0].split()), share
        )
    return shares


def weighted_ngrams(data: Path, lists: dict[str, float]) -> Iterator[tuple[str, float]]:
    for name, weight in lists.items():
        for line in read_lines(data / name):
            phrase, count = line.split("\t")
            yield phrase, weight * int(count)


def sources_of(settings: Settings, data: Path) -> Sources:
    recipe: Settings = {
        "more_words": "",
        "tagger": None,
        "ngrams": {},
        "pages": {},
        "loanwords": {},
        "misspellings": [],
    }
    recipe |= settings["sources"]
    foreign = foreign_words(recipe["foreign"])
    for word, share in listed_words(data, recipe["loanwords"]).items():
        foreign[word.lower()] = min(foreign.get(word.lower(), 99.0), -log(share))
    words = [word for name in recipe["word_lists"] for word in Path(name).read_text("utf-8").split()]
    words += recipe["more_words"].split()
    tagger = import_module(f"spellcorr.training.vocabulary.{recipe['tagger']}") if recipe["tagger"] else None
    return Sources(
        texts=[
            Text(path, **traits)
            for pattern, traits in recipe["texts"].items()
            for path in sorted((data / recipe["corpus"]).glob(f"{pattern}.txt.xz"))
        ]
        + [Text(Path(folder), **traits) for folder, traits in recipe["pages"].items()],
        words=words + (tagger.more_words(words) if tagger else []),
        pairs=[pair for name in recipe["pairs"] for pair in read_pairs(data / name)],
        tagger=tagger.tag if tagger else None,
        frequencies=wordfreq.get_frequency_dict(recipe["wordfreq"], "large"),
        ngrams=list(weighted_ngrams(data, recipe["ngrams"])),
        foreign=foreign,
        attested=listed_words(data, recipe["attested"]),
        misspellings=[pair for name in recipe["misspellings"] for pair in read_pairs(data / name)],
        credits=recipe["credits"],
    )
