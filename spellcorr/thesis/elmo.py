"""A small ELMo (Peters and others, 2018): a word's letters through convolutions, then two LSTM layers each way."""

import torch
from torch import Tensor, nn

from spellcorr.thesis.letters import EMBEDDING

FILTER_WIDTHS = (1, 2, 3, 4)
LAYERS = 3  # the letter encoder and the two LSTMs


class Elmo(nn.Module):
    def __init__(self, symbols: int, size: int) -> None:
        super().__init__()
        self.size = size
        self.embedding = nn.Embedding(symbols, EMBEDDING)
        # A filter of width w is a linear map of w letters side by side.
        self.filters = nn.ModuleList(nn.Linear(width * EMBEDDING, size // 2) for width in FILTER_WIDTHS)
        features = len(FILTER_WIDTHS) * (size // 2)
        self.highway = nn.Linear(features, 2 * features)
        self.projection = nn.Linear(features, size)
        # The directions stay apart, or the second layer would see the word that it is to predict.
        self.onward = nn.ModuleList(nn.LSTM(size, size, batch_first=True) for _ in range(LAYERS - 1))
        self.backward = nn.ModuleList(nn.LSTM(size, size, batch_first=True) for _ in range(LAYERS - 1))

    def encode(self, words: Tensor) -> Tensor:
        """[word, position] -> [word, size], without context."""
        letters = self.embedding(nn.functional.pad(words, (1, 1)))  # blanks mark the word's edges
        windows = (letters.unfold(1, width, 1).flatten(2) for width in FILTER_WIDTHS)
        found = torch.cat([bank(window).amax(1) for bank, window in zip(self.filters, windows, strict=True)], 1).relu()
        change, gate = self.highway(found).chunk(2, 1)
        return self.projection(torch.lerp(found, change.relu(), gate.sigmoid()))

    def forward(self, encoded: Tensor) -> Tensor:
        """[sentence, word, size] -> [layer, sentence, word, 2 * size], with the onward half first."""
        left, right = encoded, encoded.flip(1)
        layers = [torch.cat([encoded, encoded], 2)]
        for onward, backward in zip(self.onward, self.backward, strict=True):
            residual = len(layers) > 1
            left, right = onward(left)[0] + residual * left, backward(right)[0] + residual * right
            layers.append(torch.cat([left, right.flip(1)], 2))
        return torch.stack(layers)

    def alone(self, words: Tensor) -> Tensor:
        """[word, position] -> [layer, word, 2 * size]: each word as a sentence of its own."""
        return self(self.encode(words)[:, None])[:, :, 0]
