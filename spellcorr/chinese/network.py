"""A small network that turns a candidate's evidence into the probability that it is what the writer meant.

Its table holds 32-bit floats: for each layer the biases, then the weights of each input in turn. The hidden units
are rectified, and the last layer gives the log of the odds.
"""

from array import array

from cython.cimports.libc.math import exp

from spellcorr.chinese.evidence import Evidence
from spellcorr.storage.table import TableFile


class Network:
    def __init__(self, language: TableFile, name: str) -> None:
        self.weights = language.table(name).whole("B").cast("f")
        self.widths = array("i", language.meta["networks"][name])  # of the input, and then of each layer
        self.inputs = array("d", [0.0]) * max(self.widths)
        self.outputs = array("d", [0.0]) * max(self.widths)

    def probability(self, evidence: Evidence) -> float:
        weights, inputs, outputs = self.weights, self.inputs, self.outputs
        for unit in range(self.widths[0]):
            inputs[unit] = evidence.values[unit]
        at = 0
        for layer in range(1, len(self.widths)):
            width = self.widths[layer]
            for unit in range(width):
                outputs[unit] = weights[at + unit]
            for source in range(self.widths[layer - 1]):
                at += width
                value = inputs[source]
                if value:
                    for unit in range(width):
                        outputs[unit] += value * weights[at + unit]
            at += width
            for unit in range(width):
                inputs[unit] = max(outputs[unit], 0.0)
        against: float = exp(min(-outputs[0], 50.0))
        return 1.0 / (1.0 + against)
