"""`spellcorr-model build`: turns text into a model."""

from pathlib import Path

import click

from spellcorr.cli.training import PATH, training
lazy from spellcorr.personal.differences import word_pairs
lazy from spellcorr.personal.pairs import read_pairs
lazy from spellcorr.training import inputs
lazy from spellcorr.training.build import Build
lazy from spellcorr.training.draft import drafted
lazy from spellcorr.training.from_text import complete
lazy from spellcorr.training.recipe import Sources


@click.command("build")
@click.argument("corpus", nargs=-1, required=True, type=PATH)
@click.option("-o", "--output", required=True, type=PATH, metavar="DIR", help="The model's folder.")
@click.option("--words", multiple=True, type=PATH, metavar="FILE", help="The right words, one a line. May be repeated.")
@click.option("--tags", type=PATH, metavar="FILE", help="Lines of word<TAB>tag or word<TAB>lemma<TAB>tag.")
@click.option("--pairs", multiple=True, type=PATH, metavar="FILE", help="Lines of wrong<TAB>right. May be repeated.")
@click.option("--settings", type=PATH, metavar="FILE", help="A TOML file: letters, keyboard, rules, weights.")
@click.option("--network", is_flag=True, help="Train a context network too. It needs the extra 'neural', and time.")
@click.option("--credit", multiple=True, metavar="TEXT", help="A source or licence for 'info' to show.")
def command(
    corpus: tuple[Path, ...],
    output: Path,
    words: tuple[Path, ...],
    tags: Path | None,
    pairs: tuple[Path, ...],
    settings: Path | None,
    network: bool,
    credit: tuple[str, ...],
) -> None:
    """Build a model from text.

    CORPUS is files or folders of UTF-8 text, plain, .gz or .xz, with a sentence or a paragraph on each line. Words and
    errors that are not given are drawn from it.
    """
    with training():
        given = [*corpus, *words, *filter(None, [tags]), *pairs]
        sources = Sources(
            texts=inputs.texts_of(corpus, output),
            words=[word for path in words for word in inputs.read_words(path)],
            pairs=[pair for path in pairs for pair in word_pairs(read_pairs(path))],
            tagger=inputs.read_tags(tags) if tags else None,
            credits=[click.format_filename(name) for name in (*(path.resolve().name for path in given), *credit)],
        )
        chosen = inputs.read_choices(settings) if settings else {}
        with drafted(output) as draft:
            sources, chosen, read = complete(sources, chosen)
            Build(sources, chosen, draft, read).run(network, lambda line: click.echo(line, err=True))
