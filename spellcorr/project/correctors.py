"""Makes a corrector from plain keywords, once."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from spellcorr.corrector import Corrector, SpellCorrector
from spellcorr.errors import SpellcorrError
from spellcorr.lock import LOCK
from spellcorr.providers import models, words
from spellcorr.providers.bigrams import BigramsProvider
lazy from spellcorr.multilingual.corrector import MultilingualCorrector

PROVIDERS = ("RAM", "BigFile", "MultipleFiles")
_FILES = ("model", "dictionary", "layer")  # keywords that may name some
_KEPT = 8


def corrector_for(**keywords: Any) -> SpellCorrector:
    """The keywords are `language` or `model`, `provider`, `bigrams`, and those of `SpellCorrector`.

    The same ones give the same corrector, until a model, a dictionary or a layer that they name changes on disk.
    """
    frozen = tuple([(name, _frozen(value)) for name, value in keywords.items() if value is not None])
    stamps = tuple([stamp_of(value) for name, value in frozen if name in _FILES])
    with LOCK:
        return _corrector(frozen, stamps)


def across_languages(
    keywords: Mapping[str, Any], for_one: Callable[..., SpellCorrector] = corrector_for
) -> Corrector[Any]:
    """As `for_one` makes it of the keywords, but `language` may name several, as "pl,en" or ["pl", "en"]."""
    named = keywords.get("language") or ()
    codes = dict.fromkeys(code.strip().lower() for code in (named.split(",") if isinstance(named, str) else named))
    if "" in codes:
        raise SpellcorrError(f"a language's code is missing in {named!r}; write them as in pl,en")
    if len(codes) < 2:
        return for_one(**{**keywords, "language": next(iter(codes), None)})
    shared = reusable(keywords)
    with LOCK:
        return _together(tuple([for_one(**shared | {"language": code}) for code in codes]))


def reusable(keywords: Mapping[str, Any]) -> dict[str, Any]:
    """With a tuple for each iterator, which only its first reader would find full."""
    return {name: tuple(value) if isinstance(value, Iterator) else value for name, value in keywords.items()}


def model_folder(language: str | None, model: models.StrPath | None) -> str:
    if language and model:
        raise SpellcorrError("give --language or --model, not both")
    return os.fspath(model) if model else models.bundled((language or models.DEFAULT_LANGUAGE).lower())


def words_for(keywords: Mapping[str, Any]) -> words.KnownWordsProvider:
    """The provider that the corrector with these keywords has."""
    folder = model_folder(keywords.get("language"), keywords.get("model"))
    return _words(folder, stamp_of(folder), keywords.get("provider") or "RAM")


@lru_cache(maxsize=_KEPT)
def _corrector(frozen: tuple[tuple[str, Any], ...], stamps: object) -> SpellCorrector:
    keywords: dict[str, Any] = {name: each.value if isinstance(each, _ByIdentity) else each for name, each in frozen}
    provider = words_for(keywords)
    folder = model_folder(keywords.pop("language", None), keywords.pop("model", None))
    keywords.pop("provider", None)
    bigrams = keywords.pop("bigrams", keywords.get("method") != "classic" and models.has_bigrams(folder))
    return SpellCorrector(provider, _bigrams(folder, stamp_of(folder)) if bigrams else None, **keywords)


@lru_cache(maxsize=_KEPT)
def _together(correctors: tuple[SpellCorrector, ...]) -> MultilingualCorrector:
    return MultilingualCorrector(correctors)


@lru_cache(maxsize=_KEPT)
def _words(folder: str, stamp: object, provider: str) -> words.KnownWordsProvider:
    if provider not in PROVIDERS:
        raise SpellcorrError(f"no provider {provider!r}; choose from: {', '.join(PROVIDERS)}")
    opened: words.KnownWordsProvider = getattr(words, f"KnownWordsProviderUsing{provider}")(folder)
    return opened


@lru_cache(maxsize=_KEPT)
def _bigrams(folder: str, stamp: object) -> BigramsProvider:
    return BigramsProvider(folder)


class _ByIdentity:
    """A key for a value that has no hash."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.value is self.value


def _frozen(value: Any) -> Any:
    if isinstance(value, str):
        return value
    if hasattr(value, "_fields") or isinstance(value, Mapping):  # such as a layer
        return _ByIdentity(value)
    return tuple(value) if isinstance(value, Iterable) else value


def stamp_of(value: Any) -> object:
    """Of a path, or a tuple of them. It differs once a file has changed."""
    if isinstance(value, tuple):
        return tuple(map(stamp_of, value))
    try:
        status = os.stat(value)
    except OSError, TypeError:  # reading it will report the one, and the other is no path
        return None
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns
