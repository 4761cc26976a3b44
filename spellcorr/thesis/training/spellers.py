"""Trains the three networks."""

from functools import lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor

from spellcorr.storage.arrays import save_arrays
from spellcorr.thesis.letters import POSITIONS
from spellcorr.thesis.speller import Speller
from spellcorr.thesis.training.examples import Pairs, SpellerExamples
from spellcorr.thesis.training.language_model import RESTRAINT, train_elmo
from spellcorr.thesis.training.sentences import Sentences
from spellcorr.training.network.descent import arrays_of, fit
from spellcorr.training.network.run import Report, TrainingRun

BATCH = 256
POOL = 16  # batches that are drawn together and sorted by length
FULL_WIDTH = 0.1  # the share of batches that keep all their blanks
SAMPLE = 1000  # pairs on which the training loss is measured


class Plan(NamedTuple):
    method: str
    letters: str
    seed: int
    hidden: int
    steps: int
    elmo_size: int
    elmo_steps: int


class Batches:
    """Words of like length go together, mostly without their trailing blanks, which saves a third of the time."""

    def __init__(self, examples: SpellerExamples, seed: int) -> None:
        self.examples, self.seed = examples, seed
        self.pool = lru_cache(maxsize=1)(self.draw_pool)

    def draw_pool(self, number: int) -> list[tuple[Pairs, int]]:
        random, batches = Random(f"{self.seed} {number}"), []
        pairs = sorted(self.examples.draw(POOL * BATCH, random), key=lambda pair: len(pair[0]))
        for at in range(0, len(pairs), BATCH):
            batch = pairs[at : at + BATCH]
            width = min(max(len(side) for pair in batch for side in pair) + 1, POSITIONS)
            batches.append((batch, POSITIONS if random.random() < FULL_WIDTH else width))
        random.shuffle(batches)
        return batches

    def at(self, step: int) -> tuple[Pairs, int]:
        """The pairs, and how many positions they get."""
        return self.pool(step // POOL)[step % POOL]


def train_speller(
    plan: Plan, examples: SpellerExamples, corpus: Sentences | None, target: Path, report: Report
) -> None:
    """With a corpus, an ELMo is trained first."""
    torch.manual_seed(plan.seed)
    network = {
        "letters": plan.letters,
        "hidden": plan.hidden,
        "directions": 1 if plan.method == "lstm-1" else 2,
        "elmo_size": plan.elmo_size if corpus else 0,
    }
    speller, runs = Speller(**network), []  # type: ignore[arg-type]
    if corpus and speller.elmo:
        identity = [plan.letters, plan.seed, plan.elmo_size, corpus.checksum, RESTRAINT]
        runs.append(TrainingRun(target, "ELMo", plan.elmo_steps, identity, report))
        train_elmo(speller.elmo, corpus, speller.letters, runs[0], plan.seed)

    batches, sample = Batches(examples, plan.seed), examples.draw(SAMPLE, Random(f"{plan.seed} sample"))
    run = TrainingRun(
        target, plan.method, plan.steps, [plan, corpus and corpus.checksum, examples.training, sample], report
    )
    runs.append(run)

    def loss(step: int) -> Tensor:
        return speller.loss(*batches.at(step))

    def measure() -> dict[str, float]:
        return {"training": speller.mean_loss(sample), "development": speller.mean_loss(examples.development)}

    fit(speller, run, min(0.01, 0.64 / plan.hidden), loss, measure)  # wider layers need smaller steps
    seconds = sum(each.state["seconds"] for each in runs)
    meta = {"method": plan.method, "network": network, "curve": run.state["curve"], "seconds": seconds}
    save_arrays(target, meta, arrays_of(speller))
    for each in runs:
        each.forget()

    answers = speller.spell([wrong for wrong, _ in examples.test])
    share = sum(answers[wrong][0] == right for wrong, right in examples.test) / len(examples.test)
    size = sum(parameter.numel() for parameter in speller.parameters())
    report(f"{plan.method}: {size:,} parameters, {seconds:.0f} s of CPU time")
    report(f"{plan.method}: {share:.1%} right of {len(examples.test)} test pairs")
