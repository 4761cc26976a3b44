"""Does this writer use diacritics? The answer sets what a missing one costs.

There are three habits: careful, sloppy and bare. Each word is evidence, and a word's own cost comes from the other
words of its line and, more weakly, from the lines before. Evidence is two log odds: of careful and of sloppy, to bare.
"""

from typing import Any

from cython.cimports.libc.math import exp, log

BARE_WRITER = 1.0  # missing diacritics cost less than this in the lines of one


class DiacriticHabit:
    def __init__(self, settings: dict[str, Any]) -> None:
        # Of the words that need diacritics, the share that each habit types with none, and with only some.
        self.careful_none, self.sloppy_none, self.bare_none = settings["none"]
        self.careful_some, self.sloppy_some, self.bare_some = settings["some"]
        self.careful_share, self.sloppy_share, self.bare_share = settings["shares"]
        self.change: float = settings["change"]
        self.careful_mark = log((1 - self.careful_none) / (1 - self.bare_none))  # the evidence of most marked words
        self.sloppy_mark = log((1 - self.sloppy_none) / (1 - self.bare_none))

    def evidence(self, marked: bool, missing: float) -> tuple[float, float]:
        """Of one word. `missing` is the chance that it lacks a diacritic, if those cost nothing."""
        complete = 1 - missing
        if not missing:
            return (self.careful_mark, self.sloppy_mark) if marked else (0.0, 0.0)
        if marked:
            careful = (1 - self.careful_none) * (complete + self.careful_some * missing)
            sloppy = (1 - self.sloppy_none) * (complete + self.sloppy_some * missing)
            bare = (1 - self.bare_none) * (complete + self.bare_some * missing)
        else:
            careful, sloppy = complete + self.careful_none * missing, complete + self.sloppy_none * missing
            bare = complete + self.bare_none * missing
        return log(careful / bare), log(sloppy / bare)

    def carried_over(self, careful: float, sloppy: float) -> tuple[float, float]:
        """The odds at a line's start, from the summed evidence of the lines before. The writer may have changed."""
        top = max(careful, sloppy, 0.0)
        careful, sloppy = self.careful_share * exp(careful - top), self.sloppy_share * exp(sloppy - top)
        bare = self.bare_share * exp(-top)
        stay = (1 - self.change) / (careful + sloppy + bare)
        bare = bare * stay + self.bare_share * self.change
        careful = careful * stay + self.careful_share * self.change
        return log(careful / bare), log((sloppy * stay + self.sloppy_share * self.change) / bare)

    def missing_cost(self, careful: float, sloppy: float, marked: bool) -> float:
        """The cost of a word's lacking diacritics, at these odds."""
        top = max(careful, sloppy, 0.0)
        careful, sloppy, bare = exp(careful - top), exp(sloppy - top), exp(-top)
        if not marked:
            missing = careful * self.careful_none + sloppy * self.sloppy_none + bare * self.bare_none
            return log((careful + sloppy + bare) / missing)
        careful, sloppy = careful * (1 - self.careful_none), sloppy * (1 - self.sloppy_none)
        bare *= 1 - self.bare_none
        missing = careful * self.careful_some + sloppy * self.sloppy_some + bare * self.bare_some
        return log((careful + sloppy + bare) / missing)
