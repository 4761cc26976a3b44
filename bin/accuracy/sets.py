"""The evaluation sets with their floors, and two ways to score on them with the shared scorer."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
sys.path.append(str(SHARED / "tools"))

import score  # noqa: E402

PROGRAM = [sys.executable, "-m", "spellcorr"]  # some cases bring their own settings
COMMAND = [*PROGRAM, "--isolated"]


class Set(NamedTuple):
    task: str
    file: str
    floor: float  # a ceiling, for the tasks that count wrong words

    @property
    def path(self) -> Path:
        return SHARED / "data" / "eval" / self.file

    def pairs(self) -> list[tuple[str, str]]:
        return score.read_pairs(self.task, self.path)

    def holds(self, figure: float) -> bool:
        return figure <= self.floor if self.task in ("clean", "diacritics") else figure >= self.floor

    def of_command(self, command: list[str]) -> tuple[str, float]:
        return score.score(self.task, self.path, command)[:2]

    def of_function(self, correct: Callable[[str], str], rows: slice = slice(None)) -> float:
        pairs = self.pairs()[rows]
        outputs = correct("".join(f"{wrong}\n\n" for wrong, _ in pairs)).split("\n")[:-1:2]
        return score.METRICS[self.task]([(*pair, output) for pair, output in zip(pairs, outputs, strict=True)])[1]


SETS = {
    "pl": {
        "words": Set("words", "pl-words.tsv", 88.5),
        "phonetic": Set("words", "pl-phonetic-words.tsv", 78),
        "typos": Set("typos", "pl-typos.tsv", 86),
        "spacing": Set("typos", "pl-spacing.tsv", 73.5),
        "clean": Set("clean", "pl-clean.txt", 0.9),
        "diacritics": Set("diacritics", "pl-clean.txt", 6.6),
    },
    "en": {
        "norvig": Set("words", "en-norvig1-words.tsv", 90),
        "toefl": Set("words", "en-toefl-words.tsv", 85),
        "typos": Set("typos", "en-typos.tsv", 55.3),
        "clean": Set("clean", "en-clean.txt", 1.5),
    },
    "zh": {
        "sighan": Set("sentences", "zh-sighan14.tsv", 32),
        "native": Set("sentences", "zh-native.tsv", 47.5),
    },
}
