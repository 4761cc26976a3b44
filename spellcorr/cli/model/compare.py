"""`spellcorr-model compare`: every method on the same pairs, in one table."""

from math import exp
from pathlib import Path

import click

from spellcorr.cli.options import model_options
from spellcorr.cli.terminal import printable, say
from spellcorr.methods import method_for
from spellcorr.personal.pairs import read_pairs
from spellcorr.project.correctors import model_folder
from spellcorr.providers.bigrams import BigramsProvider
from spellcorr.providers.models import has_bigrams
from spellcorr.providers.words import KnownWordsProviderUsingRAM
from spellcorr.thesis.comparison import ORDER, Result, draw_curves, measure
from spellcorr.thesis.weights import Untrained, require_extra

PICTURES = ".png", ".svg", ".pdf"
ROW = "{:16}{:>9}{:>10}{:>15}{:>8}{:>12}"


@click.command("compare")
@click.argument("path", type=click.Path(readable=False), metavar="PAIRS.tsv")
@click.option("--plot", metavar="FILE", help=f"Draw the networks' loss curves, as {', '.join(PICTURES)}.")
@model_options
def command(path: str, plot: str | None, language: str | None, model: str | None) -> None:
    """Compare the methods on lines of wrong<TAB>right.

    A method that has not been trained is listed with the command that trains it.
    """
    if plot is not None:
        if Path(plot).suffix.lower() not in PICTURES:
            raise click.UsageError(f"--plot takes a file that ends in {', '.join(PICTURES)}.")
        require_extra("--plot", "matplotlib")
    pairs, folder = read_pairs(path), model_folder(language, model)
    words = KnownWordsProviderUsingRAM(folder)
    method_for(words.model().kind, ORDER[0])  # refuses a model of another kind, before the table begins
    bigrams = BigramsProvider(folder) if has_bigrams(folder) else None
    say(ROW.format("method", "accuracy", "words/s", "training loss", "loss", "perplexity"))
    curves = {}
    for method in ORDER:
        try:
            result = measure(method, pairs, words, bigrams)
        except Untrained as error:
            say(printable(f"{method:16}{str(error).removeprefix(method)}"))
            continue
        say(ROW.format(method, f"{result.accuracy:.3f}", f"{result.speed:,.0f}", *_losses(result)))
        if result.curve:
            curves[method] = result.curve
    if plot:
        if not curves:
            raise click.UsageError("There are no curves to plot until a network is trained.")
        draw_curves(curves, plot)


def _losses(result: Result) -> list[str]:
    training = result.curve[-1]["training"] if result.curve else None
    perplexity = None if result.loss is None else exp(result.loss)
    return ["-" if figure is None else f"{figure:.3f}" for figure in (training, result.loss, perplexity)]
