"""`spellcorr-model import`: compiles n-grams that were counted elsewhere."""

from pathlib import Path

import click

from spellcorr.cli.terminal import complain
from spellcorr.cli.training import PATH, training
from spellcorr.providers.models import DEFAULT_LANGUAGE, locate
from spellcorr.training.exchange.importing import import_model
from spellcorr.training.ngram_model import words_of


@click.command("import")
@click.argument("source", type=PATH)
@click.option("-o", "--output", required=True, type=PATH, metavar="DIR", help="The model's folder.")
@click.option(
    "--like",
    default=DEFAULT_LANGUAGE,
    metavar="MODEL",
    help=f"The language or folder whose error model and settings it gets. [default: {DEFAULT_LANGUAGE}]",
)
def command(source: Path, output: Path, like: str) -> None:
    """Compile an ARPA file or lists of counts.

    SOURCE is an ARPA file (plain, .gz or .xz), a list of `count word`, or a folder with 1grams_fixed or 1grams_splitted
    and perhaps 2grams_splitted.
    """
    with training():
        order = import_model(source, words_of(locate(like)).language, output)
    if order > 2:
        complain(f"{source}: of its {order} orders, only the unigrams and bigrams are used")
