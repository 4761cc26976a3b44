"""Fits a network, on a GPU if there is one: its LSTM matrices by Muon, and the rest by Adam."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from spellcorr.storage.arrays import Arrays
from spellcorr.training.network.muon import Muon
from spellcorr.training.network.run import TrainingRun

WARM_UP, COOL_DOWN = 0.02, 0.6  # the shares of the steps in which the learning rate rises and falls

type Optimisers = list[tuple[dict[str, Tensor], torch.optim.Optimizer]]  # each with its parameters


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def arrays_of(network: nn.Module) -> Arrays:
    return {name: tensor.cpu().numpy() for name, tensor in network.state_dict().items()}


def fit(
    network: nn.Module,
    run: TrainingRun,
    rate: float,
    loss: Callable[[int], Tensor],
    measure: Callable[[], dict[str, float]],
) -> None:
    """`loss` is that of a step's batch, which must depend on the step alone. The network is left on the CPU."""
    device = best_device()
    network.to(device)
    # Half precision doubles the speed of a processor that has it, and is very slow on one that does not.
    half = device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    learnt = {name: parameter for name, parameter in network.named_parameters() if parameter.requires_grad}
    matrices = {name: learnt[name] for name in learnt if ".weight_ih" in name or ".weight_hh" in name}
    others = {name: learnt[name] for name in learnt if name not in matrices}
    optimisers = [
        (matrices, Muon(matrices.values(), rate, torch.bfloat16 if half else torch.float32)),
        (others, torch.optim.Adam(others.values(), rate, betas=(0.9, 0.98), fused=True)),
    ]
    if run.saved:
        restore(network, optimisers, run.saved)
    for step in run.steps(lambda: snapshot(network, optimisers), measure):
        with torch.autocast("cpu", torch.bfloat16, enabled=half):
            value = loss(step)
        network.zero_grad()
        value.backward()
        nn.utils.clip_grad_norm_(learnt.values(), 1.0)
        pace = min((step + 1) / run.total / WARM_UP, 1, (1 - step / run.total) / COOL_DOWN)
        for _, optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * pace
            optimiser.step()
    network.cpu()


def snapshot(network: nn.Module, optimisers: Optimisers) -> Arrays:
    """The weights, and as `weight/moment` what the optimisers remember of each."""
    return arrays_of(network) | {
        f"{name}/{key}": moment.cpu().numpy()
        for parameters, optimiser in optimisers
        for name, parameter in parameters.items()
        for key, moment in optimiser.state[parameter].items()
    }


def restore(network: nn.Module, optimisers: Optimisers, arrays: Arrays) -> None:
    saved = {name: torch.tensor(array) for name, array in arrays.items()}
    network.load_state_dict({name: saved[name] for name in network.state_dict()})
    for parameters, optimiser in optimisers:
        state = {
            at: {key.removeprefix(f"{name}/"): saved[key] for key in saved if key.startswith(f"{name}/")}
            for at, name in enumerate(parameters)
        }
        optimiser.load_state_dict(optimiser.state_dict() | {"state": state})
