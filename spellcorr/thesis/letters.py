"""Words as the networks see them: a row of POSITIONS letter codes, filled up with blanks."""

from collections.abc import Sequence

import numpy as np
import torch

POSITIONS = 17
EMBEDDING = 50  # the dimensions of a letter
BLANK = 0


class Letters:
    def __init__(self, letters: str) -> None:
        self.symbols = "\0" + letters
        self.known = frozenset(letters)
        self.codes = {ord(symbol): code for code, symbol in enumerate(self.symbols)}

    def fits(self, word: str) -> bool:
        return 0 < len(word) <= POSITIONS and self.known.issuperset(word)

    def encode(self, words: Sequence[str], width: int = POSITIONS) -> torch.Tensor:
        text = "".join(word.ljust(width, "\0") for word in words).translate(self.codes)
        return torch.from_numpy(np.frombuffer(text.encode("utf-32-le"), "<u4").astype(np.int64)).view(-1, width)

    def decode(self, codes: Sequence[int]) -> str:
        return "".join(self.symbols[code] for code in codes if code != BLANK)
