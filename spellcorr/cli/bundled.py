"""Rebuilds the bundled models, each from its `recipe.toml`. `bin/build-models` runs this."""

from pathlib import Path

import click

from spellcorr.chinese.training.build import build_characters
from spellcorr.providers.models import bundle_folder
from spellcorr.training.build import build
from spellcorr.training.bundled import sources_of
from spellcorr.training.recipe import read_settings


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("languages", nargs=-1)
@click.option("--keep-network", is_flag=True, help="Keep the context network, which takes hours to train on a CPU.")
def main(data: Path, languages: tuple[str, ...], keep_network: bool) -> None:
    """Rebuild the models of LANGUAGES, by default all, from the folder DATA."""
    recipes = {path.parent.name: path for path in sorted(Path(bundle_folder()).glob("*/recipe.toml"))}
    for language in languages or recipes:
        if language not in recipes:
            raise click.UsageError(f"no recipe for {language!r}; choose from: {', '.join(recipes)}")
        settings, folder = read_settings(recipes[language]), recipes[language].parent
        kept = folder / "network.bin" if keep_network else None
        if settings["kind"] == "characters":
            build_characters(settings, data, folder, kept)
        else:
            build(sources_of(settings, data), settings, folder, kept or True)


if __name__ == "__main__":
    main()
