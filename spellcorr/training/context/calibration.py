"""Trains the confidence classifiers of `ranking/confidence.py` on what the corrector makes of some trials.

Held-out text has errors of its own, which pass for right words. So each example comes with the chance that it would be
labelled if it were wrong (learning from positive and unlabelled examples: Elkan and Noto, 2008).
"""

from array import array
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from spellcorr.candidates.channel import RESPELT
from spellcorr.methods.noisy_channel import NoisyChannel
from spellcorr.progress import progress
from spellcorr.ranking.confidence import CLASSIFIERS
from spellcorr.ranking.features import GROUPS, describe
from spellcorr.text.case import match_case
from spellcorr.text.lines import lines_of
from spellcorr.text.survey import Survey
from spellcorr.text.tokens import composed
from spellcorr.training.context.trials import Trial
from spellcorr.training.corpus import Floats

PULL = 8.0  # of the coefficients towards trusting the scores as they are
MOST_LABELLED = 0.98
BASIC = ["bias", "margin", "margin over the runners-up", "in code"]  # all that a model with no examples weighs
IN_CODE = -14.0  # no trial has code, so this coefficient stays as it starts
FEWEST_TO_REFINE = 20_000  # examples


class Observations(NamedTuple):
    """A row for each choice that the corrector had to judge."""

    names: list[str]
    groups: Any
    labelled: Floats
    answers: Floats  # to the two questions: whether the word is wrong, and whether the best change mends it
    features: Floats

    def where(self, rows: Any) -> Observations:
        return Observations(self.names, self.groups[rows], self.labelled[rows], self.answers[rows], self.features[rows])


def untrained(names: list[str]) -> Floats:
    """[group, question, feature]: the coefficients that take the margins at their word."""
    questions = np.eye(len(names))[1:3]
    questions[0] += IN_CODE * (np.array(names) == "in code")
    return np.tile(questions, (len(GROUPS), 1, 1))


def untrained_settings(modes: list[str]) -> dict[str, Any]:
    classifiers = dict.fromkeys(CLASSIFIERS, untrained(BASIC).tolist())
    return {"features": BASIC, "confidence": dict.fromkeys(modes, classifiers), "confidence_layers": {}}


def observe(runs: Sequence[tuple[NoisyChannel, Sequence[Trial]]]) -> Observations:
    names: list[str] = []
    cells = array("d")
    tasks = [(method, trial) for method, trials in runs for trial in trials]
    for method, (text, truth, growing, asked, labelled) in progress(tasks, desc="confidence", unit="text"):
        survey = Survey(growing, asked)
        if not growing:
            survey.add(text)
        inside = {at for start, (end, _) in truth.items() for at in range(start + 1, end)}
        for line in lines_of(text, 0, None):
            lattice, tokens = method.lattice(line, survey), line.tokens
            for choice in lattice.choices:
                best = method.decider.best_change(lattice, choice) if choice.place >= lattice.places.first else -1
                token = lattice.places.token(choice.place)
                if best < 0 or tokens.start(token) in inside or lattice.options[best].candidate.faults & RESPELT:
                    continue
                if method.decider.only_restores(lattice, choice, best):
                    continue
                (end, meant), option = truth.get(tokens.start(token), (0, "")), lattice.options[best]
                right = match_case(option.candidate.text, tokens.form(token)) == composed(meant)
                right &= tokens.end(token + option.span - 1) == end
                features = describe(lattice, choice, best, None if names else names)
                cells.extend([features.group, labelled[option.candidate.kind], bool(meant), right])
                cells.extend(features.listed())
    rows = np.array(cells).reshape(-1, 4 + len(names or BASIC))
    return Observations(
        names or BASIC, rows[:, 0].astype(int), np.minimum(rows[:, 1], MOST_LABELLED), rows[:, 2:4], rows[:, 4:]
    )


def sigmoid(odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(odds, -30, 30)))
    return chances


def regress(features: Floats, labels: Floats, start: Floats, labelled: Floats | float) -> Floats:
    """Logistic regression by Newton's method."""
    coefficients = start.copy()
    for _ in range(40):
        predicted = sigmoid(features @ coefficients)
        likely = np.maximum(labels, (1 - labelled) * predicted / (1 - labelled * predicted))
        gradient = features.T @ (predicted - likely) + PULL * (coefficients - start)
        curvature = (features.T * (predicted * (1 - predicted))) @ features + PULL * np.eye(len(start))
        step = np.linalg.solve(curvature, gradient)
        coefficients -= step / max(1, np.abs(step).max())
        if np.abs(step).max() < 0.003:
            break
    return np.round(coefficients, 4)


def fit(seen: Observations, classifier: str) -> Floats:
    coefficients = untrained(seen.names)
    for group, models in enumerate(coefficients):
        chosen = seen.where(seen.groups == group)
        for question, asked in enumerate([chosen, chosen.where(chosen.answers[:, 0] == 1)]):
            used = [0, 1 + question] if classifier == "margin" else list(range(len(seen.names)))
            labelled = 1.0 if question else asked.labelled
            models[question, used] = regress(
                asked.features[:, used], asked.answers[:, question], models[question, used], labelled
            )
    return coefficients


def scores(seen: Observations, coefficients: Floats) -> Floats:
    """The log odds of each answer."""
    odds = np.zeros((len(seen.groups), 2))
    for group, models in enumerate(coefficients):
        odds[seen.groups == group] = seen.features[seen.groups == group] @ models.T
    return odds


def log_loss(seen: Observations, coefficients: Floats) -> float:
    confidence = np.clip(seen.labelled * sigmoid(scores(seen, coefficients)).prod(1), 1e-9, 1)
    return float(-np.log(np.where(seen.answers[:, 1] == 1, confidence, 1 - confidence)).sum() / max(len(confidence), 1))


def calibrate(observed: Mapping[str, Observations], refined: bool) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The settings and tables of each mode's classifiers. To be `refined` by a small network, they need PyTorch."""
    first = next(iter(observed.values()))
    halves = first.where(slice(0, None, 2)), first.where(slice(1, None, 2))
    losses = {name: round(log_loss(halves[1], fit(halves[0], name)), 4) for name in CLASSIFIERS}
    confidence, shapes = {}, {}
    tables: dict[str, bytes] = {}
    for mode, seen in observed.items():
        if seen.names != first.names:  # it had nothing to judge
            seen = first.where(slice(0))
        fitted = {name: fit(seen, name) for name in CLASSIFIERS}
        confidence[mode] = {name: coefficients.tolist() for name, coefficients in fitted.items()}
        if refined and len(seen.groups) >= FEWEST_TO_REFINE:
            from spellcorr.training.network.refinement import refine

            layers = refine(seen.features, seen.groups, scores(seen, fitted["logistic"]), seen.answers, seen.labelled)
            shapes[mode] = [shape for shape, _ in layers]
            tables |= {f"{mode}_{number}": table for number, (_, table) in enumerate(layers, 1)}
    meta = {"features": first.names, "confidence": confidence, "confidence_layers": shapes}
    return meta | {"classifier": min(CLASSIFIERS, key=losses.__getitem__), "classifier_losses": losses}, tables
