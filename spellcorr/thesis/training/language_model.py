"""Trains the ELMo: from the words on either side of it, each direction tells a word from the others of its batch.

Those come as often as words do, so frequency is no help and all that is learnt is context. Under a softmax over all
words, a small ELMo saturates its gates to give their frequencies, and then stops learning.
"""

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
RESTRAINT = 0.05  # the weight of the encodings' mean square in the loss, which keeps the gates that read them in range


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
        self.answers = nn.Embedding(self.classes, elmo.size)
        nn.init.normal_(self.answers.weight, std=0.1)

    def loss(self, step: int) -> Tensor:
        starts = np.random.default_rng([self.seed, step]).integers(len(self.text) - WINDOW + 1, size=(WINDOWS, 1))
        ranks = torch.from_numpy(self.text[starts + np.arange(WINDOW)]).long()
        distinct, places = ranks.unique(return_inverse=True)
        device = self.elmo.embedding.weight.device
        encoded = self.elmo.encode(self.spellings[distinct].to(device))
        left, right = self.elmo(nn.functional.embedding(places.to(device), encoded.float()))[-1].chunk(2, 2)
        classes = torch.where(ranks + 1 < self.classes, ranks + 1, 0).to(device)
        answers, columns = (
            self.answers(classes.flatten()),
            torch.arange(classes.numel(), device=device).view_as(classes),
        )
        states, targets = torch.cat([left[:, :-1], right[:, 1:]]), torch.cat([columns[:, 1:], columns[:, :-1]])
        loss = nn.functional.cross_entropy(states.flatten(0, 1) @ answers.T, targets.flatten())
        return loss + RESTRAINT * encoded.square().mean()


def train_elmo(elmo: Elmo, corpus: Sentences, letters: Letters, run: TrainingRun, seed: int) -> None:
    """The ELMo is left frozen."""
    model = LanguageModel(elmo.requires_grad_(True), corpus, letters, seed)
    measure = torch.no_grad()(lambda: {"training": float(model.loss(run.total))})
    fit(model, run, RATE, model.loss, measure)
    elmo.requires_grad_(False)
