"""`spellcorr-model train`: trains one of the methods that need it, into the user's data folder."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from spellcorr.cli.options import model_options
from spellcorr.cli.terminal import printable, say
from spellcorr.cli.training import training
from spellcorr.personal.pairs import read_pairs
from spellcorr.project.correctors import model_folder
from spellcorr.providers.words import KnownWordsProvider, KnownWordsProviderUsingRAM
from spellcorr.thesis.weights import TRAINED, require_libraries, weights_path
lazy from spellcorr.thesis.training.examples import SpellerExamples
lazy from spellcorr.thesis.training.sentences import Sentences
lazy from spellcorr.thesis.training.spellers import Plan, train_speller
lazy from spellcorr.thesis.training.vectors import import_vectors, train_vectors

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
NETWORK_OPTIONS = {"pairs", "generated", "hidden", "steps", "seed"}
APPLICABLE = {
    "vector": {"corpus", "vectors", "dimensions", "epochs", "seed"},
    "lstm-1": NETWORK_OPTIONS,
    "lstm-2": NETWORK_OPTIONS,
    "lstm-elmo": NETWORK_OPTIONS | {"corpus", "elmo_size", "elmo_steps"},
}


def _number[F: Callable[..., Any]](name: str, default: int, least: int, most: int, help: str) -> Callable[[F], F]:
    kind = click.IntRange(least, most)
    return click.option(name, type=kind, default=default, show_default=True, metavar="N", help=help)


@click.command("train")
@click.argument("method", type=click.Choice(list(TRAINED)))
@click.option("--pairs", type=FILE, multiple=True, help="Lines of wrong<TAB>right, split 70/5/25. May be repeated.")
@_number("--generated", 95, 0, 100, "With --pairs, the percentage of examples that are generated from the model.")
@click.option("--corpus", type=FILE, multiple=True, help="Text, also as .gz or .xz. May be repeated.")
@click.option("--vectors", type=FILE, help="Ready vectors in word2vec format, instead of a corpus.")
@_number("--hidden", 512, 4, 2048, "The size of an LSTM layer.")
@_number("--steps", 20_000, 1, 10**8, "Batches of 256 pairs to train on.")
@_number("--elmo-size", 128, 4, 2048, "The size of a layer of the ELMo.")
@_number("--elmo-steps", 10_000, 1, 10**8, "Batches of 640 words to train the ELMo on.")
@_number("--dimensions", 100, 1, 1000, "The size of a word vector.")
@_number("--epochs", 5, 1, 10_000, "Passes over the corpus, for the vectors.")
@_number("--seed", 0, 0, 2**31, "The same seed and data give the same weights.")
@model_options
@click.pass_context
def command(ctx: click.Context, /, method: str, language: str | None, model: str | None, **options: Any) -> None:
    """Train a method for --method.

    The LSTMs need no data, but learn from --pairs if given. lstm-elmo also needs --corpus, and vector either that or
    --vectors. To resume after an interruption, run the same command again.
    """
    given = {name for name in options if ctx.get_parameter_source(name) is not ParameterSource.DEFAULT}
    _check(method, given)
    require_libraries(method)
    words = KnownWordsProviderUsingRAM(model_folder(language, model))
    words.model().require_words("train")
    target = weights_path(method, words)
    target.parent.mkdir(parents=True, exist_ok=True)
    with training():
        if method == "vector":
            _make_vectors(target, options)
        else:
            _train_network(method, words, target, options)
    say(printable(f"saved {target}"))


def _check(method: str, given: set[str]) -> None:
    applicable, what = (
        ({"vectors"}, "--vectors") if method == "vector" and "vectors" in given else (APPLICABLE[method], method)
    )
    for name in sorted(given - applicable):
        raise click.UsageError(f"--{name.replace('_', '-')} does not go with {what}.")
    if "corpus" in applicable - given:
        raise click.UsageError(f"{method} needs --corpus TEXT.txt{' or --vectors FILE' * (method == 'vector')}.")
    if "generated" in given and "pairs" not in given:
        raise click.UsageError("--generated needs --pairs; without them every example is generated.")


def _make_vectors(target: Path, options: dict[str, Any]) -> None:
    if options["vectors"]:
        import_vectors(options["vectors"], target, say)
    else:
        train_vectors(
            Sentences(options["corpus"]), options["dimensions"], options["epochs"], options["seed"], target, say
        )


def _train_network(method: str, words: KnownWordsProvider, target: Path, options: dict[str, Any]) -> None:
    # Before the slow imports, so that bad input is refused at once.
    pairs = [pair for path in options["pairs"] for pair in read_pairs(path)]

    corpus = Sentences(options["corpus"]) if options["corpus"] else None
    examples = SpellerExamples(pairs, options["generated"] / 100, words, options["seed"])
    if pairs:
        say(
            f"pairs: {len(examples.training)} for training, {len(examples.development)} for development,"
            f" {len(examples.test)} for the test; {examples.unfit} do not fit the network"
        )
    plan = Plan(method, words.language.meta["letters"], **{name: options[name] for name in Plan._fields[2:]})
    train_speller(plan, examples, corpus, target, say)
