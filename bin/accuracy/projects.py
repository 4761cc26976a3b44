"""The whole projects with their floors, scored by the shared scorer."""

import shlex
from collections import Counter
from typing import NamedTuple

from sets import COMMAND, SHARED

import documents  # isort: skip (importing `sets` puts it on the path)

TUNED_ON = {"adwent", "astro", "astronaut", "cairn", "law", "nicotine", "notatki", "notebooks", "python101", "ripgrep"}


class Figures(NamedTuple):
    fixed: float  # % of the errors
    right: float  # % of the changes
    spoilt: float  # words per 1,000

    def reach(self, floor: Figures) -> bool:
        return self.fixed >= floor.fixed and self.right >= floor.right and self.spoilt <= floor.spoilt


FLOORS = {"pl": Figures(50, 90, 0.08), "en": Figures(35, 80, 0.08)}


def rewriting(language: str, *options: str) -> list[str]:
    return [*COMMAND, "-l", language, "--in-place", *options]


def one_by_one(command: list[str]) -> list[str]:
    """As a hook or an editor would run it."""
    return ["sh", "-c", f'for file; do {shlex.join(command)} "$file"; done', "sh"]


def tallies(language: str, command: list[str]) -> dict[str, Counter[str]]:
    folders = sorted(filter(lambda path: path.is_dir(), (SHARED / "data" / "documents").glob(f"{language}-*")))
    return {folder.name.partition("-")[2]: documents.score(folder, command) for folder in folders}


def figures(found: dict[str, Counter[str]], leaving: set[str] = frozenset()) -> Figures:
    return Figures(*documents.figures(sum((found[name] for name in found.keys() - leaving), Counter())))
