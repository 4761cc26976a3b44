"""The options that choose and tune the corrector, which both commands have. Each is a keyword of `corrector_for`."""

import os
from collections.abc import Callable
from typing import Any

import click

from spellcorr.correction import KINDS
from spellcorr.methods import DEFAULT, METHODS
from spellcorr.project.correctors import PROVIDERS
from spellcorr.project.settings import TYPES
from spellcorr.providers import models


class UserPath(click.Path):
    """On Windows no shell expands `~`, and click is told not to, since it would do so in text as well."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(os.path.expanduser(value) if os.name == "nt" else value, param, ctx)


PATH = UserPath(readable=False)


def _languages(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return [language for language in models.languages() if language.startswith(typed)]


OPTIONS = (
    click.option("-l", "--language", metavar="CODE", shell_complete=_languages, help="A bundled model. [default: pl]"),
    click.option(
        "--model",
        type=PATH,
        metavar="DIR",
        help="A compiled model, or a folder of n-gram lists, instead of a bundled one.",
    ),
    click.option(
        "-t",
        "--type",
        "provider",
        type=TYPES["type"],
        metavar="|".join(PROVIDERS),
        help="How the words are held. The output is the same. [default: RAM]",
    ),
    click.option(
        "-b",
        "--bigrams/--no-bigrams",
        default=None,
        help="Use the neighbouring words. [default: on, but off for the classic method]",
    ),
    click.option("--fast/--no-fast", default=None, help="Do without the context network: faster, but it fixes less."),
    click.option(
        "--method",
        type=TYPES["method"],
        metavar="NAME",
        help=f"One of {', '.join(METHODS)}. [default: {DEFAULT}; characters for zh]",
    ),
    click.option(
        "--min-confidence",
        type=TYPES["min-confidence"],
        metavar="P",
        help="Make only changes that are at least this likely to be right, from 0 to 1.",
    ),
    click.option(
        "--only", type=TYPES["only"], metavar="KIND,...", help=f"Make only these changes: {', '.join(KINDS)}."
    ),
    click.option(
        "--dict",
        "dictionary",
        type=PATH,
        multiple=True,
        metavar="FILE",
        help="A personal dictionary, with lines 'word' and 'wrong -> right'. May be repeated.",
    ),
)


def corrector_options[F: Callable[..., Any]](command: F) -> F:
    for option in reversed(OPTIONS):
        command = option(command)
    return command


def model_options[F: Callable[..., Any]](command: F) -> F:
    """Add only the options that `model_folder` takes."""
    language, model = OPTIONS[:2]
    return language(model(command))
