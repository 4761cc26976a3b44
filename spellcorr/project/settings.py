"""A project's settings, from `spellcorr.toml` or `[tool.spellcorr]` of `pyproject.toml`, and the user's own folder."""

import os
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import click

from spellcorr.errors import SpellcorrError
from spellcorr.providers.models import model_name

# Each of these keys is the long option of the same name.
OPTIONS = ("language", "model", "type", "bigrams", "method", "min-confidence", "only", "encoding", "jobs")
LISTS = ("dict", "exclude")


class Settings(NamedTuple):
    path: str
    values: dict[str, Any]

    @property
    def folder(self) -> str:
        return os.path.dirname(os.path.abspath(self.path))

    def listed(self, key: str) -> list[str]:
        value = self.values.get(key, [])
        return [str(item) for item in (value if isinstance(value, list) else [value])]

    def resolve(self, path: str) -> str:
        return os.path.join(self.folder, os.path.expanduser(path))

    def defaults(self, ctx: click.Context) -> dict[str, Any]:
        """The values of the options that are set here and not on the command line."""
        model_given = given(ctx, "language") or given(ctx, "model")
        found = {}
        for param in ctx.command.params:
            key, name = param.opts[-1].removeprefix("--"), str(param.name)
            if key not in self.values or key not in OPTIONS or given(ctx, name):
                continue
            if key in ("language", "model") and model_given:
                continue
            text = ",".join(self.listed(key))
            try:
                found[name] = param.type_cast_value(ctx, self.resolve(text) if key == "model" else text)
            except click.BadParameter as error:
                raise SpellcorrError(f"{self.path}: {key}: {error.message}") from None
        return found


NONE = Settings(os.curdir, {})


def given(ctx: click.Context, name: str) -> bool:
    return ctx.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE


def user_dictionary() -> str:
    return os.path.join(click.get_app_dir("spellcorr"), "dictionary.txt")


def user_layer(model: str) -> str:
    """The file of the layer over the model in this folder."""
    return os.path.join(click.get_app_dir("spellcorr"), "layers", f"{model_name(model)}.json")


def choose(config: str | None, isolated: bool, paths: Sequence[str]) -> Settings:
    """The file named; else the nearest at or above what the paths have in common; else above the working folder."""
    if config:
        if settings := read(config):
            return settings
        raise SpellcorrError(f"{config}: has no [tool.spellcorr] table")
    if isolated:
        return NONE
    starts = [os.path.commonpath([os.path.abspath(path) for path in paths])] if paths else []
    for start in (*starts, os.getcwd()):
        for folder in ancestors(start):
            for name in ("spellcorr.toml", "pyproject.toml"):
                path = os.path.join(folder, name)
                if os.path.isfile(path) and (settings := read(path)):
                    return settings
    return NONE


def read(path: str) -> Settings | None:
    """None for a `pyproject.toml` with no table of ours."""
    with open(path, "rb") as file:
        data = file.read()
    shared = os.path.basename(path) == "pyproject.toml"
    if shared and not re.search(rb"tool\W+spellcorr|\n\s*spellcorr\s*[.=]", data):
        return None  # without the time that importing the parser takes
    import tomllib

    try:
        table = tomllib.loads(data.decode("utf-8-sig"))
    except ValueError as error:
        raise SpellcorrError(f"{path}: not valid TOML in UTF-8: {error}") from None
    tools = table.get("tool")
    values = tools.get("spellcorr") if isinstance(tools, dict) else (None if shared else table)
    if not isinstance(values, dict):
        return None
    for key in values:
        if key not in OPTIONS + LISTS:
            raise SpellcorrError(f"{path}: unknown setting {key!r}; the settings are {', '.join(OPTIONS + LISTS)}")
    return Settings(path, values)


def ancestors(path: str) -> Iterator[str]:
    """An absolute path and the folders above it, nearest first."""
    yield path
    while path != (path := os.path.dirname(path)):
        yield path
