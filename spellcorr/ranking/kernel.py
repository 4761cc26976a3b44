"""The arithmetic of every network. It is all in integers, so that each machine gets the same scores.

A value is 16 bits, in units of 1 / ONE. The tables are:

    Vectors   rows of signed bytes, in whatever unit the layer that reads them expects
    Dense     a row of 16-bit cells for each output: its weights, in units of 2 ** -shift, and then its bias

The loops are plain sums of products, which a C compiler turns into vector instructions.
"""

from array import array

from cython.cimports.libc.math import exp

from spellcorr.storage.table import Table, damaged

ONE = 256
UNIT = ONE  # the same as a C variable
REACH = 8 * ONE  # beyond this a sigmoid is flat
FINE = 12  # the bits after the point in a gate and in a cell's memory


def values(count: int) -> array[int]:
    return array("h", [0]) * count


def clipped(value: int) -> int:
    return min(max(value, -32767), 32767)


def rectify(vector: array[int]) -> None:
    for unit in range(len(vector)):
        vector[unit] = max(vector[unit], 0)


def dot(one: array[int], other: array[int], count: int) -> int:
    total = 0
    for unit in range(count):
        total += one[unit] * other[unit]
    return total


class Vectors:
    def __init__(self, table: Table, width: int) -> None:
        self.table, self.width = table, width
        self.octets = table.view.cast("B").cast("b")

    def add(self, row: int, vector: array[int], at: int) -> None:
        """Add the row to `vector[at:]`."""
        start = row * self.width
        self.table.need(start >> 2)
        octets = self.octets
        for unit in range(self.width):
            vector[at + unit] += octets[start + unit]


class Dense:
    """`shape` is its inputs, its outputs and its shift."""

    def __init__(self, table: Table, shape: list[int]) -> None:
        self.table = table
        self.inputs, self.outputs, self.shift = shape
        if min(shape[0], shape[1]) < 1 or not 0 <= shape[2] < 31 or shape[1] * (shape[0] + 1) > 2 * table.size:
            raise damaged(table.path)
        self.cells = table.view.cast("B").cast("h")
        self.checked = False

    def output(self, row: int, vector: array[int]) -> int:
        """Just one of the outputs."""
        start, total = row * (self.inputs + 1), 0
        self.table.need(start >> 1)
        self.table.need((start + self.inputs) >> 1)
        for unit in range(self.inputs):
            total += self.cells[start + unit] * vector[unit]
        return (total >> self.shift) + self.cells[start + self.inputs]

    def apply(self, vector: array[int], outputs: array[int]) -> None:
        """Four rows at a time, so that each input is loaded once for four products."""
        inputs, step, shift, cells = self.inputs, self.inputs + 1, self.shift, self.cells
        if not self.checked:
            self.table.whole("B")
            self.table.need((self.outputs * step - 1) >> 1)
            self.checked = True
        for four in range(self.outputs // 4):
            start = 4 * four * step
            first = second = third = fourth = 0
            for unit in range(inputs):
                first += cells[start + unit] * vector[unit]
                second += cells[start + step + unit] * vector[unit]
                third += cells[start + 2 * step + unit] * vector[unit]
                fourth += cells[start + 3 * step + unit] * vector[unit]
            outputs[4 * four] = clipped((first >> shift) + cells[start + inputs])
            outputs[4 * four + 1] = clipped((second >> shift) + cells[start + step + inputs])
            outputs[4 * four + 2] = clipped((third >> shift) + cells[start + 2 * step + inputs])
            outputs[4 * four + 3] = clipped((fourth >> shift) + cells[start + 3 * step + inputs])
        for row in range(self.outputs // 4 * 4, self.outputs):
            outputs[row] = clipped(self.output(row, vector))


class Recurrence:
    """An LSTM. `vector` is its input and then its state. The layer gives the gates: in, forget, new and out."""

    def __init__(self, layer: Dense) -> None:
        self.layer, self.width = layer, layer.outputs // 4
        self.size = layer.inputs - self.width
        self.vector, self.gates = values(layer.inputs), values(layer.outputs)
        self.memory = array("i", [0]) * self.width
        self.sigmoids = values(2 * REACH + 1)
        for value in range(-REACH, REACH + 1):
            self.sigmoids[value + REACH] = int((1 << FINE) / (1 + exp(-value / (1.0 * UNIT))) + 0.5)

    def forget(self) -> None:
        for unit in range(self.width):
            self.vector[self.size + unit] = self.memory[unit] = 0

    def step(self, inputs: array[int], at: int) -> None:
        """Read `inputs[at:]`."""
        width = self.width
        for unit in range(self.size):
            self.vector[unit] = inputs[at + unit]
        self.layer.apply(self.vector, self.gates)
        for unit in range(width):
            new = self.sigmoid(self.gates[unit]) * self.tanh(self.gates[2 * width + unit])
            memory = (self.sigmoid(self.gates[width + unit]) * self.memory[unit] + new) >> FINE
            self.memory[unit] = memory = min(max(memory, -(1 << 18)), 1 << 18)
            state = self.sigmoid(self.gates[3 * width + unit]) * self.tanh((memory + 8) >> 4)  # to units of 1 / ONE
            self.vector[self.size + unit] = (state + (1 << 15)) >> 16

    def sigmoid(self, value: int) -> int:
        return self.sigmoids[min(max(value, -REACH), REACH) + REACH]

    def tanh(self, value: int) -> int:
        return 2 * self.sigmoid(2 * value) - (1 << FINE)


class Perceptron:
    """Dense layers, each but the last rectified. `give` it every input, `apply` it, and read each `answer`."""

    def __init__(self, layers: list[Dense]) -> None:
        self.layers, self.width = layers, layers[0].inputs
        room = max([self.width] + [layer.outputs for layer in layers])
        self.inputs, self.outputs = values(room), values(room)

    def give(self, number: int, value: float) -> None:
        self.inputs[number] = int(UNIT * min(max(value, -100.0), 100.0))

    def apply(self) -> None:
        for layer in self.layers:
            layer.apply(self.inputs, self.outputs)
            for unit in range(layer.outputs):
                self.inputs[unit] = max(self.outputs[unit], 0)

    def answer(self, number: int) -> float:
        return self.outputs[number] / (1.0 * UNIT)
