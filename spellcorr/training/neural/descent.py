"""Fits a PyTorch network with Adam, on a GPU if there is one."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from spellcorr.methods.weights import Arrays
from spellcorr.training.neural.run import Run

WARM_UP, COOL_DOWN = 0.02, 0.6  # the shares of the steps in which the learning rate rises and falls
MOMENTS = "step", "exp_avg", "exp_avg_sq"


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def arrays_of(network: nn.Module) -> Arrays:
    return {name: tensor.cpu().numpy() for name, tensor in network.state_dict().items()}


def fit(
    network: nn.Module, run: Run, rate: float, loss: Callable[[int], Tensor], measure: Callable[[], dict[str, float]]
) -> None:
    """`loss` is that of a step's batch, which must depend on the step alone. The network is left on the CPU."""
    device = best_device()
    network.to(device)
    learnt = {name: parameter for name, parameter in network.named_parameters() if parameter.requires_grad}
    adam = torch.optim.Adam(learnt.values(), rate, betas=(0.9, 0.98), fused=True)
    if run.saved:
        saved = {name: torch.tensor(array) for name, array in run.saved.items()}
        network.load_state_dict({name: saved[name] for name in network.state_dict()})
        state = {at: {key: saved[f"{name}/{key}"] for key in MOMENTS} for at, name in enumerate(learnt)}
        adam.load_state_dict(adam.state_dict() | {"state": state})

    def arrays() -> Arrays:
        moments = {f"{name}/{key}": adam.state[learnt[name]][key] for name in learnt for key in MOMENTS}
        return arrays_of(network) | {name: tensor.cpu().numpy() for name, tensor in moments.items()}

    # Half precision doubles the speed of a processor that has it, and is very slow on one that does not.
    half = device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    for step in run.steps(arrays, measure):
        adam.param_groups[0]["lr"] = rate * min((step + 1) / run.total / WARM_UP, 1, (1 - step / run.total) / COOL_DOWN)
        with torch.autocast("cpu", torch.bfloat16, enabled=half):
            value = loss(step)
        adam.zero_grad()
        value.backward()
        nn.utils.clip_grad_norm_(learnt.values(), 1.0)
        adam.step()
    network.cpu()
