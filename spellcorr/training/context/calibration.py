"""Trains the confidence classifiers of `ranking/confidence.py` on artificial errors in held-out clean text."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from spellcorr.methods.noisy_channel import NoisyChannel
from spellcorr.progress import progress
from spellcorr.providers.format1 import FEATURES as FEATURES
from spellcorr.ranking.confidence import CLASSIFIERS
from spellcorr.ranking.features import GROUPS, describe
from spellcorr.text.case import match_case
from spellcorr.text.lines import lines_of
from spellcorr.training.corpus import Floats
from spellcorr.training.errors.artificial import Typed

PULL = 8.0  # of the coefficients towards trusting the scores as they are
UNLABELLED = 0.015, 0.0  # for each question; even edited text has typos of its own
SEEN = {"logistic": [list(range(len(FEATURES)))] * 2, "margin": [[0, 1], [0, 2]]}


def untrained() -> list[list[list[float]]]:
    """The coefficients that take the margins at their word."""
    return [[np.eye(len(FEATURES))[margin].tolist() for margin in (1, 2)] for _ in GROUPS]


def observe(method: NoisyChannel, lines: Sequence[Typed]) -> Floats:
    """A row for each judged token: its group, whether it is wrong, whether the rival is right, and its features."""
    rows = []
    for typed, truth in progress(lines, desc="confidence", unit="line"):
        for line in lines_of(typed, 0, None)[:1]:
            lattice, tokens = method.rescore(method.proposer.propose(line)), line.tokens
            inside = {at for start, (end, _) in truth.items() for at in range(start + 1, end)}
            for choice in lattice.choices:
                token, best = lattice.places.token(choice.place), method.decider.best_change(lattice, choice)
                if best >= 0 and tokens.start(token) not in inside:
                    (end, meant), option = truth.get(tokens.start(token), (0, "")), lattice.options[best]
                    names: list[str] = []
                    right = match_case(option.candidate.text, tokens.form(token)) == meant
                    right &= tokens.end(token + option.span - 1) == end
                    features = describe(lattice, choice, best, names)
                    values = dict(zip(names, features.listed(), strict=True))
                    rows.append([features.group, bool(meant), right, *map(values.__getitem__, FEATURES)])
    return np.array(rows, np.float64).reshape(-1, 3 + len(FEATURES))


def regress(features: Floats, labels: Floats, start: Floats, unlabelled: float) -> Floats:
    """Logistic regression by Newton's method. A share of the true examples, `unlabelled`, passes for false."""
    coefficients = start.copy()
    for _ in range(40):
        predicted = 1 / (1 + np.exp(-np.clip(features @ coefficients, -30, 30)))
        likely = np.maximum(labels, unlabelled * predicted / (1 - (1 - unlabelled) * predicted))
        gradient = features.T @ (predicted - likely) + PULL * (coefficients - start)
        curvature = (features.T * (predicted * (1 - predicted))) @ features + PULL * np.eye(len(start))
        step = np.linalg.solve(curvature, gradient)
        coefficients -= step / max(1, np.abs(step).max())
    return np.round(coefficients, 4)


def fit(rows: Floats, classifier: str) -> Floats:
    coefficients = np.array(untrained())
    for group, models in enumerate(coefficients):
        chosen = rows[rows[:, 0] == group]
        for question, asked in enumerate([chosen, chosen[chosen[:, 1] == 1]]):
            seen = SEEN[classifier][question]
            features, labels = asked[:, 3:][:, seen], asked[:, 1 + question]
            models[question, seen] = regress(features, labels, models[question, seen], UNLABELLED[question])
    return coefficients


def log_loss(rows: Floats, coefficients: Floats) -> float:
    scores = np.einsum("rqf,rf->rq", coefficients[rows[:, 0].astype(int)], rows[:, 3:])
    confidence = np.clip((1 / (1 + np.exp(-np.clip(scores, -30, 30)))).prod(1), 1e-9, 1 - 1e-9)
    return float(-np.log(np.where(rows[:, 2] == 1, confidence, 1 - confidence)).sum() / max(len(rows), 1))


def calibrate(method: NoisyChannel, lines: Sequence[Typed]) -> tuple[dict[str, Any], dict[str, float]]:
    """Each classifier's coefficients, and its loss on one half of the examples when trained on the other."""
    rows = observe(method, lines)
    losses = {name: round(log_loss(rows[1::2], fit(rows[::2], name)), 4) for name in CLASSIFIERS}
    return {name: fit(rows, name).tolist() for name in CLASSIFIERS}, losses
