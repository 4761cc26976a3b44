"""`--interactive`: shows each change in its line, and passes on only those that the user accepts."""

from collections.abc import Iterator

from spellcorr.cli.decisions import Decisions, append, prepare
from spellcorr.cli.engine import Engine
from spellcorr.cli.reports import Cursor, candidates, describe
from spellcorr.cli.terminal import ask, paint, printable, say
from spellcorr.correction import Correction
from spellcorr.documents.document import Passage
from spellcorr.documents.source import Checked, Source
from spellcorr.errors import SpellcorrError
from spellcorr.text.marks import FILL, NO_BREAK_SPACE

MARGIN = 50  # characters shown on each side of the word
KEYS = "y accept, n skip, 1-9 pick, t type, d add to dictionary, q quit"


class Review:
    def __init__(self, engine: Engine, feedback: str | None = None) -> None:
        self._engine, self._feedback = engine, feedback
        if feedback:
            prepare(feedback)
        self._taught: set[str] = set()
        self.over = False  # the user has quit

    def decide(self, source: Source) -> Checked:
        """The whole source, with the accepted corrections."""
        cursor = Cursor()
        for read, before in source.passages():
            passage = Decisions(read)
            found = [] if self.over else self._engine.corrector.check_passage(passage, before, suggestions=True)
            places = cursor.locate(passage.source, source.possible(found))
            yield passage.source, list(self._accepted(source, passage, places))

    def _accepted(
        self, source: Source, passage: Decisions, places: list[tuple[int, int, Correction]]
    ) -> Iterator[Correction]:
        reviewed = len(passage.prose)
        for line, column, correction in places:
            if self.over or _typed(passage, correction) in self._taught:
                continue
            say("", f"{printable(source.name)}:{line}:{column + 1}: {describe(correction)}")
            say(f"    {_in_context(passage.source, correction)}")
            if replacement := self._choose(source, passage, correction):
                yield correction._replace(replacement=replacement, confident=True)
            if self.over:
                reviewed = correction.start
            else:
                passage.note(correction, replacement)
        if self._feedback and places:
            append(self._feedback, "".join(passage.rows(reviewed)))

    def _choose(self, source: Source, passage: Passage, correction: Correction) -> str | None:
        words = [word for word in candidates(correction) if source.holds(word)]
        options = {str(number): word for number, word in enumerate(words[:9], 1)}
        if options:
            say("    " + "   ".join(f"{key} {paint(word, 'green')}" for key, word in options.items()))
            options["y"] = words[0]
        while True:
            try:
                key = ask(f"{KEYS if options else KEYS.replace('y accept, ', '').replace('1-9 pick, ', '')}: ")
                key = key.strip().lower()
                if key == "t":
                    return _own_word(source, passage, correction)
                if key == "d":
                    self._teach(_typed(passage, correction))
            except EOFError:
                key = "q"
            except SpellcorrError as error:
                say(printable(str(error)))
                continue
            self.over = key == "q"
            if key in ("n", "d", "q", *options):
                return options.get(key)

    def _teach(self, typed: str) -> None:
        # A phrase is kept by replacing it with itself.
        path = self._engine.teach(typed, typed if " " in typed else None)
        self._taught.add(typed)
        say(printable(f"Added to {path}"))


def _own_word(source: Source, passage: Passage, correction: Correction) -> str:
    word = ask("Replace with: ").strip()
    if not word or not word.isprintable() or "\ufffd" in word:
        raise SpellcorrError("Nothing usable was typed.")
    spelt = passage.spell(correction._replace(replacement=word, confident=True))
    if not spelt.confident or not source.holds(spelt.replacement):
        raise SpellcorrError(f"This file's format or encoding cannot hold {word} here.")
    return spelt.replacement


def _typed(passage: Passage, correction: Correction) -> str:
    """The words as they read, without the format's escapes."""
    return passage.prose[correction.start : correction.end].replace(FILL, "").replace(NO_BREAK_SPACE, " ")


def _in_context(text: str, correction: Correction) -> str:
    before = text[max(correction.start - MARGIN, 0) : correction.start].replace("\r", "\n").rpartition("\n")[2]
    after = text[correction.end : correction.end + MARGIN].replace("\r", "\n").partition("\n")[0]
    return printable(before.lstrip()) + paint(f"[{correction.original}]", "red") + printable(after)
