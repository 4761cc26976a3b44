"""`spellcorr-model export`: writes a model's n-grams as text."""

from pathlib import Path

import click

from spellcorr.cli.training import PATH, training
from spellcorr.providers.models import locate
from spellcorr.training.exchange.exporting import export
from spellcorr.training.ngram_model import NgramModel


@click.command("export")
@click.argument("model")
@click.option("-o", "--output", required=True, type=PATH, help="A file for ARPA (plain, .gz or .xz), or a new folder.")
@click.option(
    "--format",
    "layout",
    type=click.Choice(["arpa", "lists"], case_sensitive=False),
    default="arpa",
    help="'lists' is 1grams_fixed, 1grams_splitted and 2grams_splitted. [default: arpa]",
)
def command(model: str, output: Path, layout: str) -> None:
    """Write a model's words and bigrams as text.

    MODEL is a folder, or a bundled model's language.
    """
    with training():
        export(NgramModel(locate(model)), output, layout)
