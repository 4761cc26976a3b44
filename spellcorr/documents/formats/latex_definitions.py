"""The commands and environments that a LaTeX document defines, or that its project's settings name."""

from typing import Literal

from spellcorr.documents.formats import latex_names as names
from spellcorr.documents.rules import Pattern
from spellcorr.documents.syntax import Syntax

_END = Pattern("", r"\\end[ \t]*+\{([^{}]*+)\}|\\([a-zA-Z]++)")
_SHORTHAND = Pattern("", r"\\(begin|end) *+\{([^{}]++)\}")
_LONGEST_NAME = 60


class Definitions:
    def __init__(self, syntax: Syntax) -> None:
        self.commands: dict[str, Literal["prose", "code", "begin"]] = {}
        self.commands.update((name, "prose") for name in _bare(syntax.prose_commands))
        self.commands.update((name, "code") for name in _bare(syntax.code_commands))
        self.prose = _bare(syntax.prose_environments)
        self.theorems = set(names.THEOREMS.split())
        self.begins: dict[str, str] = {}  # the commands that stand for `\begin{...}` of code, with its name
        self.short_verbatim: set[str] = set()  # the signs that work as `\verb` does
        self._ends: dict[str, str] = {}
        self._code = _bare(syntax.code_environments)

    def is_code(self, environment: str) -> bool:
        bare = environment.rstrip("*")
        return bare not in self.prose and bool(
            bare in self._code or names.CODE_ENVIRONMENT.fullmatch(bare[:_LONGEST_NAME])
        )

    def code_end(self, text: str, position: int, environment: str, commands: tuple[str, ...] = ()) -> int:
        """Where the environment, or one of the commands, ends the code; or the end of the text."""
        for end in _END.compiled.finditer(text, position):
            if end[2] in commands or environment == (end[1] or self._ends.get(end[2])):
                return end.end()
        return len(text)

    def define_environment(self, definer: str, groups: list[str], names_given: list[str]) -> None:
        """minted's definers take the new name as an option, or else make it from the language's."""
        if not groups:
            return
        if definer == "newtheorem":
            self.theorems.add(groups[0])
        elif definer == "newminted":
            self._code.update(names_given)
        elif definer.startswith("newmint"):
            self.commands[names_given[0] if names_given else groups[0] + definer.removeprefix("newmint")] = "code"
        elif definer in names.CODE_DEFINERS.split() or self._ends_code(groups[-1]):
            self._code.add(groups[0])

    def define_command(self, name: str, definition: str) -> None:
        shorthand = _SHORTHAND.compiled.fullmatch(definition)
        if shorthand and self.is_code(shorthand[2]):
            if shorthand[1] == "begin":
                self.begins[name], self.commands[name] = shorthand[2], "begin"
            else:
                self._ends[name] = shorthand[2]

    def _ends_code(self, definition: str) -> bool:
        """Whether it ends an environment of code that it does not begin."""
        ends = (end[1] or (end[2] or "").partition("end")[2] for end in _END.compiled.finditer(definition))
        ended = next(filter(self.is_code, ends), None)
        return ended is not None and f"\\begin{{{ended}}}" not in definition


def _bare(given: tuple[str, ...]) -> set[str]:
    return {name.strip("\\*") for name in given}
