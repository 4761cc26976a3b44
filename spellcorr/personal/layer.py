"""The user's layer: what `spellcorr-model learn` drew from their feedback, laid over a model that stays as it is.

It is stored as one JSON object: `version`, and the fields of `Layer`, with `overrides` as `precedents`.
"""

import json
import os
from collections.abc import Mapping, Sequence, Sized
from typing import NamedTuple

from spellcorr.errors import ModelError

VERSION = 1
# The token before, typed, the token after (two each around Han), meant and the kind. Meant is typed if it was kept.
type Override = tuple[str, str, str, str, str]


class Layer(NamedTuple):
    """Text is in NFC. A token is a word, or one Han character."""

    # Right words that the model lacks, as written, with their counts.
    words: Mapping[str, int] = {}
    # Tokens of the right sentences, in lower case and joined by spaces: all bigrams, and Han trigrams too.
    ngrams: Mapping[str, int] = {}
    # Typed -> meant -> count. Both are in lower case, and may be several tokens.
    mistakes: Mapping[str, Mapping[str, int]] = {}
    # Typed letters, meant letters and the cost in nats. A space is a word's edge.
    rules: Sequence[tuple[str, str, float]] = ()
    overrides: Sequence[Override] = ()

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Layer:
        name = os.fspath(path)
        try:
            with open(path, encoding="utf-8-sig") as file:
                data = json.load(file)
            if data["version"] != VERSION:
                raise ModelError(f"{name}: layer format {data['version']}, but this spellcorr reads {VERSION}; upgrade")
            return cls(
                _counts(data["words"]),
                _counts(data["ngrams"]),
                {typed: _counts(meant) for typed, meant in data["mistakes"].items()},
                [(str(typed), str(meant), round(8 * cost) / 8) for typed, meant, cost in data["rules"]],
                [(str(a), str(b), str(c), str(d), str(e)) for a, b, c, d, e in data["precedents"]],
            )
        except OSError as error:
            raise ModelError(f"{name}: cannot read the layer: {error.strerror}") from None
        except ValueError, LookupError, TypeError, AttributeError, OverflowError:
            raise ModelError(f"{name}: the layer is damaged; delete it, and run spellcorr-model learn again") from None

    def stored(self) -> dict[str, Sized]:
        """The fields, under the names that the file and the user know."""
        return {"precedents" if name == "overrides" else name: part for name, part in self._asdict().items()}

    def to_json(self) -> str:
        return json.dumps({"version": VERSION, **self.stored()}, ensure_ascii=False)


def _counts(counts: dict[str, int]) -> dict[str, int]:
    if min(counts.values(), default=1) < 1 or "" in counts:
        raise ValueError(counts)
    return counts
