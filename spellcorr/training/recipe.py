"""What a model is built from: its sources, and the settings of `defaults.toml` as a recipe overrides them."""

import tomllib
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from spellcorr.personal.pairs import Pair

type Settings = dict[str, Any]


class Text(NamedTuple):
    """A corpus file."""

    path: Path
    weight: float = 1.0
    cased: bool = True  # its capitals mean something
    clean: bool = True  # edited and modern, so it may vouch for a word and train the classifiers
    held_out: float | None = None  # its own share for the classifiers, instead of the setting's
    code: str = ""  # the character that stands for inline code in it
    pages: str = ""  # if `path` is a folder, the pattern of its HTML files


class Analysis(NamedTuple):
    """What a tagger says of a word."""

    lemma: str
    tags: frozenset[str]
    either: bool = False  # also right when written as two words
    uninflected: bool = False  # an adverb, a preposition, a conjunction or a particle


# Takes words, each with whether it is mostly a name. Gives None for a word that it does not know.
type Tagger = Callable[[Sequence[tuple[str, bool]]], Iterable[Analysis | None]]


class Sources(NamedTuple):
    texts: Sequence[Text]
    words: Iterable[str] = ()  # the dictionary, names capitalised
    pairs: Sequence[Pair] = ()
    tagger: Tagger | None = None
    frequencies: Mapping[str, float] = {}  # from a larger corpus, misspellings and all
    ngrams: Iterable[tuple[str, float]] = ()  # phrases from a larger corpus, each with its weight
    foreign: Mapping[str, float] = {}  # other languages' words, with their costs
    attested: Mapping[str, float] = {}  # right words and names that are too rare to offer, with their shares of text
    misspellings: Sequence[Pair] = ()  # more, from which the error model does not learn
    credits: Sequence[str] = ()
    counts: Mapping[str, int] = {}  # what `info` is to tell of them


def read_settings(recipe: Path | None = None) -> Settings:
    defaults = tomllib.loads(Path(__file__).with_name("defaults.toml").read_text("utf-8"))
    if recipe is None:
        return defaults
    own = {"kind": "words"} | tomllib.loads(recipe.read_text("utf-8"))
    return merged(defaults, own) if own["kind"] == "words" else own  # the defaults are for models of words


def merged(settings: Settings, changes: Settings) -> Settings:
    return settings | {
        key: settings.get(key, {}) | value if isinstance(value, dict) else value for key, value in changes.items()
    }
