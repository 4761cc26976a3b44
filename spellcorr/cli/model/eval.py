"""`spellcorr-model eval`: scores a model or method on the user's own pairs."""

import os
from typing import Any

import click

from spellcorr.cli.options import corrector_options
from spellcorr.cli.terminal import printable, say
from spellcorr.personal.pairs import read_pairs
from spellcorr.progress import progress
from spellcorr.project.correctors import corrector_for, words_for
from spellcorr.project.settings import user_layer
from spellcorr.training.evaluation.scoring import FIXED, OUTCOMES, SPOILT, Score, evaluate


@click.command("eval")
@click.argument("pairs", type=click.Path(readable=False), metavar="PAIRS.tsv")
@click.option("-v", "--verbose", is_flag=True, help="List each word that came out wrong, by kind.")
@click.option("--learnt", is_flag=True, help="Use the layer that 'learn' has made.")
@corrector_options
def command(pairs: str, verbose: bool, learnt: bool, **options: Any) -> None:
    """Score a model on lines of wrong<TAB>right.

    Each side is a word or a sentence. Project settings and your own dictionary play no part.
    """
    words = words_for(options)
    layer = user_layer(words.folder)
    corrector = corrector_for(**options, layer=layer if learnt and os.path.exists(layer) else None)
    score = evaluate(corrector, words.known, progress(read_pairs(pairs), unit=" pairs"))
    if verbose:
        _list_misses(score)
    _tabulate(score)


def _list_misses(score: Score) -> None:
    for kind in (*score.kinds(), SPOILT):
        if misses := [miss for miss in score.misses if miss.kind == kind]:
            say(f"{kind}:")
            say(*(printable(f"  line {m.line}: {m.wrong} -> {m.output}, expected {m.right}") for m in misses), "")


def _tabulate(score: Score) -> None:
    say(f"{'kind':12}{'errors':>8}{''.join(f'{outcome:>10}' for outcome in OUTCOMES)}{'% fixed':>10}")
    for kind in (*score.kinds(), None):
        counts = [score.count(kind, outcome) for outcome in OUTCOMES]
        share = _share(score.count(kind, FIXED), sum(counts), 100)
        say(f"{kind or 'all':12}{sum(counts):8}{''.join(f'{count:10}' for count in counts)}{share:>10}")
    say(
        "",
        f"lines exactly right: {score.exact} of {score.lines} ({_share(score.exact, score.lines, 100)}%)",
        f"right words spoilt: {score.spoilt} of {score.right_words}"
        f" ({_share(score.spoilt, score.right_words, 1000)} per 1,000)",
    )


def _share(part: int, whole: int, scale: int) -> str:
    return f"{scale * part / whole:.1f}" if whole else "-"
