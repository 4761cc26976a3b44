"""The peers as correctors of text. Each takes its first suggestion for every word that it does not know."""

import subprocess
import sys
from collections.abc import Callable
from functools import cache

from sets import ROOT, score

from spellcorr.text.case import match_case

sys.path.append(str(ROOT / "bin" / "benchmarks"))

PROGRAMS = {
    "aspell": ["aspell", "-a", "-l", "pl", "--encoding=utf-8"],
    "hunspell": ["hunspell", "-a", "-d", "pl_PL", "-i", "utf-8"],
}


def over_pipe(command: list[str]) -> Callable[[str], str]:
    """Ispell's protocol: a line `& word count offset: first, second` for each miss, then an empty line."""
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    process.stdout.readline()

    def correct(word: str) -> str:
        print(f"^{word}", file=process.stdin, flush=True)
        answers = list(iter(lambda: process.stdout.readline().strip(), ""))
        whole = len(answers) == 1 and answers[0].startswith(f"& {word} ")
        return answers[0].partition(": ")[2].split(", ")[0] if whole else word

    return correct


def symspell() -> Callable[[str], str]:
    from probes import loaded_symspell
    from symspellpy import Verbosity

    peer = loaded_symspell()
    return lambda word: next((match_case(hit.term, word) for hit in peer.lookup(word.lower(), Verbosity.TOP, 2)), word)


def peer(name: str) -> Callable[[str], str]:
    correct = cache(over_pipe(PROGRAMS[name]) if name in PROGRAMS else symspell())
    return lambda text: score.WORD.sub(lambda word: correct(word[0]), text)
