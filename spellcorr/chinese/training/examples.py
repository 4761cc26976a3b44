"""The classifiers' examples: the candidates that the search finds in sentences whose right form is known."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from spellcorr.chinese.search import Weigher
from spellcorr.chinese.training.confusions import Aligned
from spellcorr.training.network.perceptron import Layers, train_perceptron
from spellcorr.training.recipe import Settings

type Examples = NDArray[np.float32]  # a row for each candidate: whether it is right, its source, and its evidence


def sentences_of(pairs: Sequence[Aligned], clean_share: float) -> Iterator[Aligned]:
    """Each sentence of the pairs, and some right ones again, torn in two as by a line break."""
    random = Random(len(pairs))
    for pair in pairs:
        for typed, meant in zip(pair.typed.split("\n")[1:], pair.meant.split("\n")[1:], strict=False):
            yield Aligned(typed, meant, pair.source)
            if random.random() < clean_share:
                cut = random.randrange(len(meant))
                yield from (Aligned(piece, piece, pair.source) for piece in (meant[:cut], meant[cut:]))


def observe(weigher: Weigher, sentences: Iterable[Aligned]) -> Examples:
    """The examples for the classifier that the weigher would ask next."""
    values, width, scorer = array("f"), 1, weigher.scorer
    for typed, meant, source in sentences:
        scorer.sentence.read(typed, 0)
        scorer.score()
        for candidate in weigher.described(scorer.shortlist(1, scorer.sentence.size), []):
            text = "".join(chr(candidate.point(place)) for place in range(candidate.start, candidate.end))
            row = [meant.startswith(text, scorer.sentence.starts[candidate.start]), source, *weigher.evidence.row()]
            values.extend(row)
            width = len(row)
    return np.frombuffer(values, np.float32).reshape(-1, width)


def train_classifier(examples: Examples, mode: str, training: Settings) -> Layers:
    def loss(odds: Tensor, right: Tensor, weights: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(odds[0], right, weights)

    weights = np.array(training["source_weights"])[examples[:, 1].astype(np.int64)]
    return train_perceptron(examples[:, 2:], 1, loss, [examples[:, 0], weights], training["epochs"][mode])
