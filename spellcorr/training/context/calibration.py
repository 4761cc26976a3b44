"""Trains the confidence classifiers of `ranking/confidence.py` on artificial errors in held-out clean text."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from spellcorr.methods.noisy_channel import NoisyChannel
from spellcorr.progress import progress
from spellcorr.ranking.confidence import CLASSIFIERS, FEATURES, GROUPS
from spellcorr.text.case import match_case
from spellcorr.text.lines import Lines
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
    rows, judge = [], method.judge
    for typed, truth in progress(lines, desc="confidence", unit="line"):
        reader = Lines(typed, 0, {})
        tokens = method.decode(reader) if reader.advance() else []
        inside = 0
        for place, token in enumerate(tokens):
            end, meant = truth.get(token.start, (0, "")) if token.is_word else (0, "")
            judged = token.options is not None and token.start >= inside
            best = judge.judge(tokens, place, len(tokens) == 1) if judged else None
            inside = max(inside, end)
            if best is not None:
                right = (
                    match_case(best.candidate.text, token.form) == meant and tokens[place + best.span - 1].end == end
                )
                rows.append([judge.group, bool(meant), right, *judge.features])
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
