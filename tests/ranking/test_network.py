"""The integer kernel against PyTorch, and the network from `build --network` to `--fast`."""

from array import array

import pytest

import spellcorr
from spellcorr.ranking.kernel import ONE, Dense, values
from spellcorr.ranking.network import ContextNetwork
from spellcorr.storage.hashed import hash_of
from spellcorr.storage.table import TableFile, table_in_memory, write_tables

torch = pytest.importorskip("torch")

from spellcorr.training.network.context_network import TrainedNetwork  # noqa: E402
from spellcorr.training.network.descent import arrays_of  # noqa: E402
from spellcorr.training.network.packing import pack_dense, pack_network  # noqa: E402

# The subjects are further from their verbs than any n-gram reaches.
TYPED = "ja dzis znow juz maluje ten balat. on dzis znow juz maluje ten balat."
MEANT = "ja dziś znów już maluję ten balat. on dziś znów już maluje ten balat."


@pytest.mark.parametrize(("inputs", "outputs"), [(1, 1), (7, 3), (32, 8), (100, 10)])
def test_a_layer_gives_what_pytorch_does(inputs, outputs):
    torch.manual_seed(inputs)
    layer, vector = torch.nn.Linear(inputs, outputs).requires_grad_(False), torch.randint(-2 * ONE, 2 * ONE, [inputs])
    shape, table = pack_dense(layer.weight.numpy(), layer.bias.numpy())
    found = values(outputs)
    Dense(table_in_memory(table), shape).apply(array("h", vector.tolist()), found)
    assert [value / ONE for value in found] == pytest.approx(layer(vector / ONE).tolist(), abs=2 / ONE)


@pytest.mark.parametrize("widths", [[8, 12, 16, 4], [24, 32, 48, 20]])
def test_the_whole_network_scores_as_pytorch_does(tmp_path, widths):
    torch.manual_seed(0)
    keys, count = [hash_of(str(row)) for row in range(40)], 9
    trained = TrainedNetwork(len(keys), {"widths": widths}).requires_grad_(False)
    for name, weights in trained.named_parameters():  # as large as training leaves them
        weights *= 8 if name == "rows" else 2
    write_tables(str(tmp_path / "network.bin"), *pack_network(keys, arrays_of(trained)))
    network, features = ContextNetwork(TableFile(str(tmp_path / "network.bin"))), torch.randint(len(keys), [count, 3])
    network.clear(count)
    for token, rows in enumerate(features.tolist()):
        for row in rows:
            network.add(token, keys[row], 2)
    network.read(count, 0, count - 1)
    before, after = trained.read(trained.rows[features].sum(1)[:, None])
    found, expected = [], []
    for first, last in [(place, place) for place in range(count)] + [(3, 4)]:
        hidden = trained.hidden(torch.cat([before[first], after[last]])).relu()
        expected += trained.score(trained.query(hidden), trained.gap(hidden), trained.rows).tolist()
        network.look(first, last)
        for key in keys:
            network.add(-1, key, 1)
            found.append(network.score())
    assert max(expected) - min(expected) > 1
    assert found == pytest.approx(expected, abs=0.05)


def test_the_network_sees_what_the_n_grams_cannot(cli, tiny):
    assert cli("--model", tiny, "-w", TYPED).out == f"{MEANT}\n"


def test_fast_leaves_it_out_as_an_option_a_setting_and_a_keyword(cli, make, tiny):
    fast = spellcorr.correct(TYPED, model=tiny, fast=True)
    assert fast in (MEANT.replace("maluję", "maluje"), MEANT.replace("maluje", "maluję"))
    assert cli("--model", tiny, "--fast", "-w", TYPED).out == f"{fast}\n"
    make({"spellcorr.toml": "fast = true"})
    assert cli("--model", tiny, "-w", TYPED).out == f"{fast}\n"
    assert cli("--model", tiny, "--no-fast", "-w", TYPED).out == f"{MEANT}\n"
