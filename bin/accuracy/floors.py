"""What CI checks: the floors, the calibration and the cases."""

import subprocess
import sys

import projects
from sets import COMMAND, PROGRAM, SETS, SHARED

SURE = 0.9
CASES = {"cases": 38, "files": 24, "terms": 23, "everyday": 22}  # how many must hold


def check() -> bool:
    held, sure = [], {}
    for language, sets in SETS.items():
        for name, each in sets.items():
            label, figure = each.of_command([*COMMAND, "-l", language])
            held.append(each.holds(figure))
            print(f"{language} {name}: {label} {figure:.2f} (limit {each.floor}){'' if held[-1] else '  FAILS'}")
    for language, floor in projects.FLOORS.items():
        found = projects.figures(projects.tallies(language, projects.rewriting(language)))
        held.append(found.reach(floor))
        print(f"{language} documents: {found} (limits {tuple(floor)}){'' if held[-1] else '  FAILS'}")
        sure |= projects.tallies(language, projects.rewriting(language, f"--min-confidence={SURE}"))
    right = projects.figures(sure).right
    held.append(right >= 100 * SURE)
    print(f"of the changes given {SURE} or more, {right:.1f}% are right{'' if held[-1] else '  FAILS'}")
    sys.stdout.flush()
    for name, floor in CASES.items():
        cases = [sys.executable, SHARED / "tools" / "cases.py", SHARED / "cases" / f"{name}.jsonl", "--", *PROGRAM]
        report = subprocess.run(cases, stdout=subprocess.PIPE, text=True).stdout
        held.append(int(report.splitlines()[-1].split()[0]) >= floor)
        print(f"{name}: {report.strip()} (limit {floor}){'' if held[-1] else '  FAILS'}")
    return all(held)
