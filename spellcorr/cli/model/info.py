"""`spellcorr-model info`: what a model holds and where it came from."""

import os
from collections.abc import Iterator
from pathlib import Path

import click

from spellcorr.cli.terminal import printable, say
from spellcorr.errors import ModelError
from spellcorr.project.settings import user_layer
from spellcorr.providers.models import DEFAULT_LANGUAGE, is_compiled, locate
from spellcorr.storage.table import TableFile


@click.command("info")
@click.argument("model", default=DEFAULT_LANGUAGE)
def command(model: str) -> None:
    """Show a model's size, sources and format version.

    MODEL is a folder, or a bundled model's language; by default Polish.
    """
    folder = locate(model)
    if not is_compiled(folder):
        raise ModelError(f"{model}: not a compiled model; build or import makes one")
    say(*(printable(f"{name:20}{value}") for name, value in facts(Path(folder))))


def facts(folder: Path) -> Iterator[tuple[str, object]]:
    file = TableFile(str(folder / "language.bin"))
    language = file.meta
    files = {path.name: TableFile(str(path)) for path in sorted(folder.glob("*.bin"))}
    sizes = [path.stat().st_size for path in (*folder.glob("*.bin"), *folder.glob("words/*.bin"))]
    yield "folder", folder.resolve()
    yield "format version", file.version
    yield "size", f"{sum(sizes) / 1e6:.1f} MB in {len(sizes)} files"
    if file.kind == "words":
        yield "letters", language["letters"]
        yield from ((name, f"{count:,}") for name, count in language["counts"].items())
        if bigrams := files.get("bigrams.bin"):
            yield "bigrams", f"{bigrams.table('followers').size:,}"
    yield "context network", "yes" if "network.bin" in files else "no"
    for number, source in enumerate(language["sources"]):
        yield "" if number else "sources", source
    if os.path.exists(layer := user_layer(str(folder))):
        yield "your layer", layer
