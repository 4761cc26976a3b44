"""Measures methods side by side on pairs of words, as the thesis's table 4.1 does."""

import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from spellcorr.correction import splice
from spellcorr.corrector import SpellCorrector
from spellcorr.methods import DEFAULT, METHODS_OF
from spellcorr.personal.pairs import Pair
from spellcorr.providers.bigrams import BigramsProvider
from spellcorr.providers.words import KnownWordsProvider
from spellcorr.thesis.weights import NETWORKS, load_trained

ORDER = [*(method for method in METHODS_OF["words"] if method not in ("classic", DEFAULT)), "classic", DEFAULT]
APART = "\n\n"  # a paragraph each, so that no word is another's context

Curve = list[dict[str, float]]


class Result(NamedTuple):
    accuracy: float
    speed: float  # words a second of CPU time
    loss: float | None = None  # a network's, on those of the pairs that fit it
    curve: Curve | None = None  # a network's losses during its training


def measure(method: str, pairs: Sequence[Pair], words: KnownWordsProvider, bigrams: BigramsProvider | None) -> Result:
    corrector = SpellCorrector(words, bigrams if method == DEFAULT else None, method=method)
    started = time.process_time()
    text = APART.join(pair.wrong for pair in pairs)
    answers = splice(text, corrector.check(text, asked=True)).split(APART)
    speed = sum(len(pair.wrong.split()) for pair in pairs) / max(time.process_time() - started, 1e-6)
    accuracy = sum(answer == pair.right for answer, pair in zip(answers, pairs, strict=True)) / len(pairs)
    if method not in NETWORKS:
        return Result(accuracy, speed)
    from spellcorr.thesis.speller import Speller

    meta, arrays = load_trained(method, words)
    loss = Speller.restored(meta, arrays).mean_loss([(pair.wrong.lower(), pair.right.lower()) for pair in pairs])
    return Result(accuracy, speed, loss, meta["curve"])


def draw_curves(curves: Mapping[str, Curve], path: str) -> None:
    """The file's extension chooses the format."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes: Any = figure.subplots()
    for number, (method, curve) in enumerate(curves.items()):
        for part, line in (("training", "-"), ("development", "--")):
            steps, losses = [point["step"] for point in curve], [point[part] for point in curve]
            axes.plot(steps, losses, f"C{number}{line}", label=f"{method}, {part}")
    axes.set(xlabel="step", ylabel="cross-entropy of a position, nats", ylim=(0, None))
    axes.grid(alpha=0.3)
    axes.legend(ncols=len(curves), fontsize="small", loc="lower left")
    figure.savefig(path, dpi=120)
