"""The thesis's network: it reads a misspelling a letter at a time, and at each position writes a letter of the word."""

import os
from collections.abc import Sequence
from math import log
from typing import Self

import torch
from torch import Tensor, nn

from spellcorr.storage.arrays import Arrays, Meta
from spellcorr.thesis import elmo
from spellcorr.thesis.letters import EMBEDDING, POSITIONS, Letters

LAYERS = 2
BATCH = 256

if hasattr(os, "register_at_fork"):  # PyTorch's threads do not survive a fork, and a child would wait for them for ever
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


class Speller(nn.Module):
    """With `elmo_size`, an ELMo gives the letter embeddings and the first state, and is not trained further."""

    def __init__(self, letters: str, hidden: int, directions: int, elmo_size: int = 0) -> None:
        super().__init__()
        self.letters, self.hidden, self.directions = Letters(letters), hidden, directions
        symbols = len(self.letters.symbols)
        self.elmo = elmo.Elmo(symbols, elmo_size).requires_grad_(False) if elmo_size else None
        if self.elmo:
            self.layer_weights = nn.Parameter(torch.full([elmo.LAYERS], 1 / elmo.LAYERS))
            self.first_state = nn.Linear(2 * elmo_size, LAYERS * directions * hidden)
        else:
            self.embedding = nn.Embedding(symbols, EMBEDDING)
        self.lstm = nn.LSTM(EMBEDDING, hidden, LAYERS, batch_first=True, bidirectional=directions == 2)
        self.outputs = nn.ModuleList(nn.Linear(hidden, symbols) for _ in range(directions))

    @classmethod
    def restored(cls, meta: Meta, arrays: Arrays) -> Self:
        speller = cls(**meta["network"])
        speller.load_state_dict({name: torch.tensor(array) for name, array in arrays.items()})
        return speller

    def forward(self, words: Tensor) -> Tensor:
        """[word, position] -> [word, position, symbol]: the log of the mean of the directions' distributions."""
        if self.elmo:
            layers = self.elmo.alone(nn.functional.pad(words, (0, POSITIONS - words.shape[1])))
            state = self.first_state((self.layer_weights[:, None, None] * layers).sum(0)).relu()
            state = state.view(len(words), -1, self.hidden).transpose(0, 1).float().contiguous()
            read, _ = self.lstm(self.elmo.embedding(words), (state, state))
        else:
            read, _ = self.lstm(self.embedding(words))
        ways = zip(self.outputs, read.chunk(self.directions, 2), strict=True)
        each = torch.stack([output(way).float().log_softmax(2) for output, way in ways])
        return each.logsumexp(0) - log(self.directions)

    def read(self, words: Sequence[str], width: int = POSITIONS) -> Tensor:
        return self(self.letters.encode(words, width).to(self.outputs[0].weight.device))

    def loss(self, pairs: Sequence[tuple[str, str]], width: int = POSITIONS) -> Tensor:
        """The cross-entropy of a position, in nats, blanks included."""
        wrong, right = zip(*pairs, strict=True)
        written = self.read(wrong, width)
        return nn.functional.nll_loss(
            written.flatten(0, 1), self.letters.encode(right, width).flatten().to(written.device)
        )

    @torch.no_grad()
    def mean_loss(self, pairs: Sequence[tuple[str, str]]) -> float | None:
        """Over those pairs that fit the network, if any do."""
        pairs = [pair for pair in pairs if all(map(self.letters.fits, pair))]
        batches = [pairs[at : at + BATCH] for at in range(0, len(pairs), BATCH)]
        return sum(float(self.loss(batch)) * len(batch) for batch in batches) / len(pairs) if pairs else None

    @torch.no_grad()
    def spell(self, words: Sequence[str]) -> dict[str, tuple[str, float]]:
        """For each word that fits the network, the likeliest letters and their probability."""
        words, answers = list(filter(self.letters.fits, words)), {}
        for at in range(0, len(words), BATCH):
            batch = words[at : at + BATCH]
            logs, codes = self.read(batch).max(2)
            for word, row, probability in zip(batch, codes.tolist(), logs.sum(1).exp().tolist(), strict=True):
                answers[word] = self.letters.decode(row) or word, min(probability, 1.0)
        return answers
