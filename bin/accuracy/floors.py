"""What CI checks: the floors, the calibration and the cases."""

import subprocess
import sys

from sets import COMMAND, SETS, SHARED, score

from spellcorr import splice
from spellcorr.project.correctors import corrector_for

SURE = 0.9
CASES = "cases", "files"


def share_of_sure_that_are_right() -> tuple[int, float]:
    """Over the Polish sentences with typos and the clean ones. A correction is right if it mends a word."""
    right = made = 0
    for wrong, meant in SETS["pl"]["typos"].pairs() + SETS["pl"]["clean"].pairs():
        words = score.WORD.findall(meant)
        before = len(score.kept(words, score.WORD.findall(wrong)))
        for correction in corrector_for(language="pl").check(wrong):
            if correction.confidence >= SURE:
                made += 1
                right += len(score.kept(words, score.WORD.findall(splice(wrong, [correction])))) > before
    return made, right / made


def check() -> bool:
    held = []
    for language, sets in SETS.items():
        for name, each in sets.items():
            label, figure = each.of_command([*COMMAND, "-l", language])
            held.append(each.holds(figure))
            print(f"{language} {name}: {label} {figure:.2f} (limit {each.floor}){'' if held[-1] else '  FAILS'}")
    made, share = share_of_sure_that_are_right()
    print(f"of {made} corrections given {SURE} or more, {share:.1%} are right{'' if share >= SURE else '  FAILS'}")
    sys.stdout.flush()
    for name in CASES:
        cases = [sys.executable, SHARED / "tools" / "cases.py", SHARED / "cases" / f"{name}.jsonl", "--", *COMMAND]
        held.append(subprocess.run(cases).returncode == 0)
    return all(held) and share >= SURE
