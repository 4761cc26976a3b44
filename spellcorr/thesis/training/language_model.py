"""Trains the ELMo: from the words on either side of it, each direction predicts a word of the corpus."""

from itertools import chain

import numpy as np
import torch
from torch import Tensor, nn

from spellcorr.errors import SpellcorrError
from spellcorr.thesis.elmo import Elmo
from spellcorr.thesis.letters import Letters
from spellcorr.thesis.training.sentences import FEWEST, Sentences
from spellcorr.training.network.descent import fit
from spellcorr.training.network.run import TrainingRun

PREDICTED = 20_000  # the commonest words; all the others are predicted as one
WINDOWS, WINDOW = 32, 20  # a batch is so many stretches of so many words
RATE = 0.004


class LanguageModel(nn.Module):
    def __init__(self, elmo: Elmo, corpus: Sentences, letters: Letters, seed: int) -> None:
        super().__init__()
        words = [word for word, _ in corpus.counts.most_common() if letters.fits(word)]
        if len(words) < FEWEST:
            raise SpellcorrError(f"the corpus has {len(words)} words in the model's letters; {FEWEST} are needed")
        ranks = {word: rank for rank, word in enumerate(words)}
        self.text = np.fromiter((ranks[word] for word in chain.from_iterable(corpus.lines) if word in ranks), np.int32)
        self.spellings = letters.encode(words)
        self.elmo, self.seed, self.classes = elmo, seed, min(len(words), PREDICTED) + 1
        cutoffs = [self.classes // 20, self.classes // 4]
        self.softmax = nn.AdaptiveLogSoftmaxWithLoss(elmo.size, self.classes, cutoffs, div_value=2)

    def loss(self, step: int) -> Tensor:
        starts = np.random.default_rng([self.seed, step]).integers(len(self.text) - WINDOW + 1, size=(WINDOWS, 1))
        ranks = torch.from_numpy(self.text[starts + np.arange(WINDOW)]).long()
        distinct, places = ranks.unique(return_inverse=True)
        device = self.elmo.embedding.weight.device
        encoded = self.elmo.encode(self.spellings[distinct].to(device))
        left, right = self.elmo(nn.functional.embedding(places.to(device), encoded.float()))[-1].chunk(2, 2)
        classes = torch.where(ranks + 1 < self.classes, ranks + 1, 0).to(device)
        states, targets = torch.cat([left[:, :-1], right[:, 1:]]), torch.cat([classes[:, 1:], classes[:, :-1]])
        with torch.autocast("cpu", enabled=False):  # the adaptive softmax cannot mix precisions
            return self.softmax(states.flatten(0, 1).float(), targets.flatten()).loss


def train_elmo(elmo: Elmo, corpus: Sentences, letters: Letters, run: TrainingRun, seed: int) -> None:
    """The ELMo is left frozen."""
    model = LanguageModel(elmo.requires_grad_(True), corpus, letters, seed)
    measure = torch.no_grad()(lambda: {"training": float(model.loss(run.total))})
    fit(model, run, RATE, model.loss, measure)
    elmo.requires_grad_(False)
