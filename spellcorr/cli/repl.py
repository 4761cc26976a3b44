"""The prompt: corrects each line that is typed, and takes commands that start with a colon."""

import re
from contextlib import suppress
from typing import Any

from spellcorr.cli.terminal import ask, complain, paint, printable, say
from spellcorr.correction import describe
from spellcorr.corrector import Corrector
from spellcorr.errors import SpellcorrError
from spellcorr.project.project import Project

HELP = """\
Type a line to have it corrected. Ctrl-D, Ctrl-C or :q ends.
  :add WORD           accept this word from now on
  :fix WRONG RIGHT    always replace; for phrases, :fix WRONG WORDS -> RIGHT WORDS
  :remove WORD        undo :add or :fix; it may be a phrase
  :why WORD           the candidates and their scores
  :help               this list"""


def repl(project: Project) -> None:
    settings = project.settings()
    project.corrector(settings)  # bad options are reported before the user has typed anything
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            line = ask("> ")
            if line.strip() in (":q", ":quit"):
                break
            try:
                if command := re.fullmatch(r"\s*:([a-z]{2,})(\s.*)?", line):  # `:)` and `:D` are text
                    _obey(project, command[1], command[2] or "")
                elif line.strip():
                    say(*_corrected(project.corrector(settings), line))
            except SpellcorrError as error:
                complain(str(error))


def _corrected(corrector: Corrector[Any], line: str) -> list[str]:
    """The line, and below it each doubtful word, since colour may be off."""
    found = corrector.check(line, asked=True, suggestions=True)
    shown, position = "", 0
    for each in found:
        word = paint(each.replacement, "green") if each.confident else paint(each.original, "yellow")
        shown += printable(line[position : each.start]) + word
        position = each.end
    return [shown + printable(line[position:]), *(f"  {describe(each, paint)}" for each in found if not each.confident)]


def _obey(project: Project, command: str, text: str) -> None:
    settings = project.settings()
    match command, text.split():
        case "add", [_, *_] as words:
            for word in words:
                say(printable(f"Added {word} to {project.teach(settings, word)}"))
                if right := project.replacement(settings, word):
                    say(printable(f"It is still replaced, by the line '{word} -> {right}'; see :remove."))
        case "fix", [_, *_] if len(sides := text.split("->") if "->" in text else text.split(maxsplit=1)) == 2:
            wrong, right = (side.strip() for side in sides)
            say(printable(f"Added {wrong} -> {right} to {project.teach(settings, wrong, right)}"))
        case "remove", [_, *_]:
            _remove(project, " ".join(text.partition("->")[0].split()))
        case "why", [word]:
            _explain(project.corrector(settings), word)
        case "help", _:
            say(HELP)
        case _:
            raise SpellcorrError(f"cannot do ':{command}{text}'; type :help for the commands")


def _remove(project: Project, words: str) -> None:
    """A phrase, or else each of its words."""
    if path := project.forget(project.settings(), words):
        say(printable(f"Removed {words} from {path}"))
    elif " " in words:
        for word in words.split():
            _remove(project, word)
    else:
        complain(f"no dictionary has {words!r}")


def _explain(corrector: Corrector[Any], word: str) -> None:
    rows = corrector.explain(word)
    width = max(map(len, ["candidate", *(row.word for row in rows)]))
    say(f"{'candidate':{width}}  probability  rarity    slip")
    say(*(printable(f"{word:{width}}  {p:11.3f}  {prior:6.1f}  {channel:6.1f}") for word, p, prior, channel in rows))
    say("Rarity and slip are costs, in nats: the lowest sum wins.")
