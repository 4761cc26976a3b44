"""What the subcommands that write models have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from spellcorr.cli.command import missing, tidy_up_on_sigterm
from spellcorr.errors import SpellcorrError

PATH = click.Path(readable=False, path_type=Path)


@contextmanager
def training() -> Iterator[None]:
    """Import and run the training code inside this, so that a missing package is named and a kill tidies up."""
    tidy_up_on_sigterm()
    try:
        yield
    except ModuleNotFoundError as error:
        raise missing(error.name, "neural" if error.name == "torch" else "train") from None
    except MemoryError:
        raise SpellcorrError("out of memory; give it less text") from None
