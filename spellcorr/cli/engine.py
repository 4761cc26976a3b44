"""The options that choose and tune the corrector, and the corrector that they make. Both commands use them."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import click

import spellcorr
from spellcorr.correction import KINDS
from spellcorr.corrector import SpellCorrector
from spellcorr.errors import SpellcorrError
from spellcorr.methods import DEFAULT, METHODS
from spellcorr.personal import dictionary
from spellcorr.personal.layer import Layer
from spellcorr.project.settings import user_layer
from spellcorr.providers import models

F = TypeVar("F", bound=Callable[..., Any])

PROVIDERS = ("RAM", "BigFile", "MultipleFiles")


def _kinds(value: str) -> tuple[str, ...]:
    kinds = tuple(kind.strip().lower() for kind in value.split(","))
    if not set(kinds) <= set(KINDS):
        raise ValueError(f"the kinds are {', '.join(KINDS)}, not {value!r}.")
    return kinds


def _probability(value: str) -> float:
    with suppress(ValueError):
        if 0 <= float(value) <= 1:  # click.FloatRange lets NaN through
            return float(value)
    raise ValueError(f"{value!r} is not a number between 0 and 1, such as 0.9.")


def _languages(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return [language for language in models.languages() if language.startswith(typed)]


OPTIONS = (
    click.option("-l", "--language", metavar="CODE", shell_complete=_languages, help="A bundled model. [default: pl]"),
    click.option(
        "--model",
        type=click.Path(readable=False),
        metavar="DIR",
        help="A compiled model, or a folder of n-gram lists, instead of a bundled one.",
    ),
    click.option(
        "-t",
        "--type",
        "provider",
        type=click.Choice(PROVIDERS, case_sensitive=False),
        default="RAM",
        metavar="|".join(PROVIDERS),
        help="How the words are held. The output is the same. [default: RAM]",
    ),
    click.option(
        "-b",
        "--bigrams/--no-bigrams",
        default=None,
        help="Use the neighbouring words. [default: on, but off for the classic method]",
    ),
    click.option(
        "--method",
        type=click.Choice(list(METHODS)),
        metavar="NAME",
        help=f"One of {', '.join(METHODS)}. [default: {DEFAULT}; characters for zh]",
    ),
    click.option(
        "--min-confidence",
        type=_probability,
        metavar="P",
        help="Make only changes that are at least this likely to be right, from 0 to 1.",
    ),
    click.option("--only", type=_kinds, metavar="KIND,...", help=f"Make only these changes: {', '.join(KINDS)}."),
    click.option(
        "--dict",
        "dictionaries",
        type=click.Path(readable=False),
        multiple=True,
        metavar="FILE",
        help="A personal dictionary, with lines 'word' and 'wrong -> right'. May be repeated.",
    ),
)


def corrector_options(command: F) -> F:
    """Add the options that `Engine` takes as keywords."""
    for option in reversed(OPTIONS):
        command = option(command)
    return command


def model_options(command: F) -> F:
    """Add only the options that `model_folder` takes."""
    language, model = OPTIONS[:2]
    return language(model(command))


def model_folder(language: str | None, model: str | None) -> str:
    if language and model:
        raise click.UsageError("Give --language or --model, not both.")
    return model or models.bundled((language or "pl").lower())


class Engine:
    """Holds the corrector, and makes a new one when the user teaches it a word."""

    def __init__(
        self,
        *,
        language: str | None,
        model: str | None,
        provider: str,
        bigrams: bool | None,
        dictionaries: Sequence[str],
        optional: Sequence[str] = (),  # those of the dictionaries that need not exist yet
        learnt: bool = False,  # use the layer that the user has taught this model
        **tuning: Any,
    ) -> None:
        folder = model_folder(language, model)
        self.words = getattr(spellcorr, f"KnownWordsProviderUsing{provider}")(folder)
        if bigrams is None:
            bigrams = tuning["method"] != "classic" and models.has_bigrams(folder)
        self._bigrams = spellcorr.BigramsProvider(folder) if bigrams else None
        if learnt and os.path.exists(layer := user_layer(self.words.folder)):
            tuning["layer"] = layer
        self._dictionaries, self._optional, self._tuning = dictionaries, optional, tuning
        self._load()

    def _load(self) -> None:
        paths = [path for path in self._dictionaries if path not in self._optional or os.path.exists(path)]
        self.dictionary = dictionary.PersonalDictionary.read(*paths)
        self.corrector = SpellCorrector(self.words, self._bigrams, dictionary=self.dictionary, **self._tuning)

    def with_layer(self, layer: Layer | None) -> SpellCorrector:
        tuning: dict[str, Any] = self._tuning | {"layer": layer}
        return SpellCorrector(self.words, self._bigrams, **tuning)

    def teach(self, word: str, right: str | None = None) -> str:
        """Add a line to the last of the dictionaries, and return that file's path."""
        if not self._dictionaries:
            raise SpellcorrError("there is no dictionary to add to; name one with --dict")
        dictionary.add(self._dictionaries[-1], word, right)
        self._load()
        return self._dictionaries[-1]
