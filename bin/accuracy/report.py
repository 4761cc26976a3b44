"""The tables and the plot of docs/accuracy.md."""

from collections.abc import Callable
from typing import Any

import projects
from peers import PROGRAMS, peer
from sets import ROOT, SETS

from spellcorr import BigramsProvider, KnownWordsProviderUsingRAM, SpellCorrector, splice
from spellcorr.providers.models import bundled

THRESHOLDS = [0.5, 0.7, 0.8, 0.9, 0.95, 0.98]
ENGLISH_PEERS = {
    "codespell": ["codespell", "--write-changes", "--quiet-level=63"],
    "typos": ["typos", "--write-changes"],
}


def ours(language: str = "pl", context: bool = True, **settings: Any) -> Callable[[str], str]:
    """As through a pipe."""
    bigrams = BigramsProvider(bundled(language)) if context else None
    corrector = SpellCorrector(KnownWordsProviderUsingRAM(bundled(language)), bigrams, **settings)
    return lambda text: "".join(splice(*checked) for checked in corrector.stream([text]))


def documents() -> None:
    print("| | % of errors fixed | % of changes right | spoilt per 1,000 |\n|---|--:|--:|--:|")
    for language in projects.FLOORS:
        command = projects.rewriting(language)
        whole = projects.tallies(language, command)
        others = {
            "each file alone": projects.one_by_one(command),
            "`--fast`": projects.rewriting(language, "--fast"),
            "`--min-confidence 0.9`": projects.rewriting(language, "--min-confidence=0.9"),
        } | (ENGLISH_PEERS if language == "en" else {})
        rows = {language: projects.figures(whole), "not tuned on": projects.figures(whole, projects.TUNED_ON)}
        rows |= {name: projects.figures(projects.tallies(language, other)) for name, other in others.items()}
        for name, found in rows.items():
            print(f"| {name} | {found.fixed:.0f} | {found.right:.0f} | {found.spoilt:.3f} |", flush=True)


def head(language: str = "pl") -> None:
    print("| | " + " | ".join(SETS[language]) + " |\n|---|" + "---:|" * len(SETS[language]))


def row(name: str, correct: Callable[[str], str], language: str = "pl", rows: slice = slice(None)) -> None:
    figures = (each.of_function(correct, rows) for each in SETS[language].values())
    print(f"| {name} | " + " | ".join(f"{f:.2f}" if f < 5 else f"{f:.1f}" for f in figures) + " |", flush=True)


def halves() -> None:
    for language in ("pl", "en"):
        head(language)
        for name, rows in ("all", slice(None)), ("odd rows", slice(0, None, 2)), ("even rows", slice(1, None, 2)):
            row(name, ours(language), language, rows)


def peers() -> None:
    head()
    for name in ("symspellpy", *PROGRAMS):
        row(name, peer(name))


def parts() -> None:
    head()
    row("`--fast`", ours(fast=True))
    row("`--no-bigrams`", ours(context=False))
    row("the margin classifier", ours(classifier="margin"))
    row("`--method classic -b`", ours(method="classic"))


def plot() -> None:
    sets, shapes, points = SETS["pl"], [], []

    def place(damage: float, fixed: float) -> tuple[int, int]:
        return round(70 + 520 * damage), round(300 - 5.4 * (fixed - 40))

    def label(x: int, y: int, text: object, anchor: str = "middle") -> None:
        shapes.append(f'<text x="{x}" y="{y}" text-anchor="{anchor}">{text}</text>')

    for fixed in range(40, 91, 10):
        y = place(0, fixed)[1]
        shapes.append(f'<path d="M70 {y}H590" stroke="#d8dee4"/>')
        label(62, y + 5, f"{fixed}%", "end")
    for tenths in range(0, 11, 2):
        label(place(tenths / 10, 0)[0], 320, tenths / 10)
    label(330, 344, "words changed per 1,000 of clean text")
    label(16, 16, "Typos fixed, as --min-confidence rises", "start")
    for threshold in THRESHOLDS:
        correct = ours(min_confidence=threshold)
        damage, fixed = sets["clean"].of_function(correct), sets["typos"].of_function(correct)
        print(f"| {threshold} | {fixed:.1f} | {damage:.2f} |")
        x, y = place(damage, fixed)
        points.append(f"{x},{y}")
        shapes.append(f'<circle cx="{x}" cy="{y}" r="4" fill="#1a7f5a"/>')
        label(x + 4, y + 20, threshold, "start")
    shapes.append(f'<polyline points="{" ".join(points)}" fill="none" stroke="#1a7f5a" stroke-width="2"/>')
    top = '<svg xmlns="http://www.w3.org/2000/svg" width="620" height="356" font-family="sans-serif" font-size="14">'
    lines = [top, '<rect width="100%" height="100%" fill="#fff"/>', *shapes, "</svg>\n"]
    (ROOT / "docs" / "accuracy.svg").write_text("\n".join(lines), "utf-8")
