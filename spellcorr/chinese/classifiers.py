"""Opens the small networks that turn a candidate's evidence into the log of the odds that it was meant.

There is one for each *mode*, which is the context that it was trained with: "network", "context" for the n-grams, or
"alone". One more, "first", picks the close calls for the network. The layers are the tables `MODE_1`, `MODE_2`... of
`language.bin`.
"""

from array import array
from collections.abc import Iterator
from itertools import pairwise

from spellcorr.providers.model import Model
from spellcorr.ranking.kernel import ONE, Dense, Perceptron
from spellcorr.storage.table import TableFile, table_in_memory


def classifier_of(model: Model, mode: str) -> Perceptron:
    if model.version == 1:
        return Perceptron(list(converted_layers(model.language, mode)))
    shapes = enumerate(model.settings["confidence"][mode], 1)
    return Perceptron([Dense(model.language.table(f"{mode}_{number}"), shape) for number, shape in shapes])


def converted_layers(language: TableFile, mode: str) -> Iterator[Dense]:
    """Format 1 has one table of 32-bit floats: for each layer the biases, then the weights of each input in turn."""
    floats = language.table(mode).whole("B").cast("f").tolist()
    for inputs, outputs in pairwise(language.meta["networks"][mode]):
        end = outputs * (inputs + 1)
        biases, weights, floats = floats[:outputs], floats[outputs:end], floats[end:]
        shift = 13 - int(max(map(abs, weights))).bit_length()
        cells = array("h")
        for unit, bias in enumerate(biases):
            cells.extend([*(round(weight * 2**shift) for weight in weights[unit::outputs]), round(bias * ONE)])
        yield Dense(table_in_memory(cells.tobytes()), [inputs, outputs, shift])
