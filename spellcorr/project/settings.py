"""A project's settings, from `spellcorr.toml` or `[tool.spellcorr]` of `pyproject.toml`, and the user's own folder."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any
lazy import tomllib

import click

from spellcorr.correction import KINDS
from spellcorr.documents.encodings import encoding_name
from spellcorr.documents.syntax import Syntax
from spellcorr.errors import SpellcorrError
from spellcorr.methods import METHODS
from spellcorr.project.correctors import PROVIDERS
from spellcorr.providers.models import model_name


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


# Each setting that is also the long option of that name, with what reads its value for both.
TYPES: dict[str, Any] = {
    "language": str,
    "model": str,
    "type": click.Choice(PROVIDERS, case_sensitive=False),
    "bigrams": click.BOOL,
    "fast": click.BOOL,
    "method": click.Choice(list(METHODS)),
    "min-confidence": _probability,
    "only": _kinds,
    "encoding": encoding_name,
    "jobs": click.IntRange(1, 256),
}
# Those that fill the fields of a `Syntax`, in its order.
SYNTAX = (
    "ignore",
    "latex-prose-commands",
    "latex-code-commands",
    "latex-prose-environments",
    "latex-code-environments",
)
LISTS = ("dict", "exclude", *SYNTAX)
_FOR_READING = ("encoding", "jobs")  # the others are the corrector's


class Settings:
    """One file's, or none. A file that was found may be a stranger's, so its paths reach only within `bounds`."""

    def __init__(self, path: str, values: dict[str, Any], bounds: tuple[str, ...] | None = None) -> None:
        self.path, self._values, self._bounds = path, values, bounds
        self.folder = os.path.dirname(os.path.abspath(path))

    def listed(self, key: str) -> list[str]:
        value = self._values.get(key, [])
        return [str(item) for item in (value if isinstance(value, list) else [value])]

    def get(self, key: str) -> Any:
        """The value of one of TYPES, or None."""
        if key not in self._values:
            return None
        try:
            return TYPES[key](",".join(self.listed(key)))
        except (click.BadParameter, ValueError) as error:
            raise SpellcorrError(f"{self.path}: {key}: {getattr(error, 'message', error)}") from None

    def keywords(self, overridden: set[str]) -> dict[str, Any]:
        """What they say of the corrector, as `corrector_for` takes it, but for the dictionaries."""
        keys = (key for key in TYPES if key in self._values and key not in _FOR_READING)
        names = {"provider" if key == "type" else key.replace("-", "_"): key for key in keys}
        keywords = {name: self.get(key) for name, key in names.items() if name not in overridden}
        if "model" in keywords:
            keywords["model"] = self._resolve("model", keywords["model"])
        return keywords

    @cached_property
    def syntax(self) -> Syntax:
        syntax = Syntax(*(tuple(self.listed(key)) for key in SYNTAX))
        try:
            syntax.patterns()
        except SpellcorrError as error:
            raise SpellcorrError(f"{self.path}: {error}") from None
        return syntax

    def dictionaries(self) -> list[str]:
        return [self._resolve("dict", path) for path in self.listed("dict")]

    def _resolve(self, key: str, written: str) -> str:
        path = os.path.join(self.folder, os.path.expanduser(written))
        if "\0" in path:
            raise SpellcorrError(f"{self.path}: {key}: {written!r} is no path")
        if self._bounds is not None:
            _confine(path, self._bounds, f"{self.path}: {key}: {written}")
            for folder, subfolders, names in os.walk(path):  # a model's files may be links too
                for name in subfolders + names:
                    _confine(os.path.join(folder, name), self._bounds, f"{self.path}: {key}: {name} in {written}")
        return path


NONE = Settings(os.curdir, {})


def user_dictionary() -> str:
    return os.path.join(click.get_app_dir("spellcorr"), "dictionary.txt")


def user_layer(model: str) -> str:
    """The file of the layer over the model in this folder."""
    return os.path.join(click.get_app_dir("spellcorr"), "layers", f"{model_name(model)}.json")


def named(path: str) -> Settings:
    """From a file that the user has chosen, and so trusts."""
    if (values := _read(path)) is None:
        raise SpellcorrError(f"{path}: has no [tool.spellcorr] table")
    return Settings(path, values)


def found_in(folder: str, working_folder: str) -> Settings | None:
    """Those of this very folder, if it has any."""
    for name in ("spellcorr.toml", "pyproject.toml"):
        path = os.path.join(folder, name)
        if os.path.isfile(path) and _may_have_settings(path):
            repository = next((each for each in ancestors(folder) if os.path.exists(os.path.join(each, ".git"))), None)
            bounds = tuple(map(os.path.realpath, [repository] if repository else [folder, working_folder]))
            _confine(path, bounds, path)
            if (values := _read(path)) is not None:
                return Settings(path, values, bounds)
    return None


def _confine(path: str, bounds: tuple[str, ...], culprit: str) -> None:
    real = os.path.realpath(path)
    # Git's own folder holds credentials, and hooks that it runs.
    if not any(is_within(real, bound) and ".git" not in real[len(bound) :].lower().split(os.sep) for bound in bounds):
        raise SpellcorrError(f"{culprit} leads outside the project; if you trust these settings, name them by --config")


def _bytes(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        raise SpellcorrError(f"{path}: {error.strerror}") from None


def _is_shared(path: str) -> bool:
    return os.path.basename(path) == "pyproject.toml"


def _may_have_settings(path: str) -> bool:
    """Saves the time that importing the parser takes, and spares us another tool's broken file."""
    return not _is_shared(path) or re.search(rb"tool\W+spellcorr|\n\s*spellcorr\s*[.=]", _bytes(path)) is not None


def _read(path: str) -> dict[str, Any] | None:
    """None for a `pyproject.toml` with no table of ours."""
    try:
        table = tomllib.loads(_bytes(path).decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise SpellcorrError(f"{path}: not valid TOML in UTF-8: {error}") from None
    tools = table.get("tool")
    values = tools.get("spellcorr") if isinstance(tools, dict) else (None if _is_shared(path) else table)
    if not isinstance(values, dict):
        return None
    for key in values:
        if key not in (*TYPES, *LISTS):
            raise SpellcorrError(f"{path}: unknown setting {key!r}; the settings are {', '.join((*TYPES, *LISTS))}")
    return values


def ancestors(path: str) -> Iterator[str]:
    """An absolute path and the folders above it, nearest first."""
    yield path
    while path != (path := os.path.dirname(path)):
        yield path


def is_within(path: str, folder: str) -> bool:
    """Of two absolute paths, which may be on different drives."""
    return os.path.normcase(folder) in ancestors(os.path.normcase(path))
