"""`--interactive`: shows each change in its line, and passes on only those that the user accepts."""

from collections.abc import Iterator

from spellcorr.cli.decisions import Decisions, append, prepare
from spellcorr.cli.reports import finding, in_line
from spellcorr.cli.terminal import ask, paint, printable, say
from spellcorr.correction import Correction, candidates
from spellcorr.documents.document import Passage
from spellcorr.documents.places import Cursor
from spellcorr.documents.source import Checked, Source
from spellcorr.errors import SpellcorrError
from spellcorr.project.run import Guard, Run

KEYS = ("y accept", "n skip", "a accept all", "s skip all", "1-9 pick", "t type", "d add to dictionary", "q quit")


class Review:
    def __init__(self, run: Run, feedback: str | None = None) -> None:
        self._run, self._feedback = run, feedback
        if feedback:
            prepare(feedback)
        self._taught: set[str] = set()
        self._for_all: dict[str, str | None] = {}  # each word's replacement, or None to skip it; in lower case
        self.over = False  # the user has quit

    def decide(self, source: Source) -> Checked:
        """The whole source, with the accepted corrections."""
        cursor, guard = Cursor(), self._run.guard(source)
        for read, before in source.passages():
            passage = Decisions(read)
            found = [] if self.over else self._run.checker(source).check(passage, before)
            yield passage.source, list(self._accepted(source, guard, passage, cursor.locate(passage.source, found)))
            guard.advance(passage.source)

    def _accepted(
        self, source: Source, guard: Guard, passage: Decisions, places: list[tuple[int, int, Correction]]
    ) -> Iterator[Correction]:
        reviewed = len(passage.prose)
        for line, column, correction in places:
            if self.over or passage.words(correction) in self._taught:
                continue
            if self._is_settled(guard, passage, correction):
                replacement = self._for_all[passage.words(correction).lower()] and correction.replacement
            else:
                say("", finding(source, line, column, correction), in_line(passage.source, correction))
                replacement = self._choose(source, guard, passage, correction)
            if self.over:
                reviewed = correction.start
            elif replacement:
                passage.accept(correction, replacement)
                yield correction._replace(replacement=replacement, confident=True)
            elif passage.words(correction) in self._taught:
                passage.accept(correction, correction.original)
            else:
                passage.skip(correction)
        if self._feedback and places:
            append(self._feedback, "".join(passage.rows(reviewed)))

    def _is_settled(self, guard: Guard, passage: Decisions, correction: Correction) -> bool:
        """By an answer for all. Where the context wants another fix, or this one cannot be made, we ask again."""
        if (word := passage.words(correction).lower()) not in self._for_all:
            return False
        chosen = self._for_all[word]
        return chosen is None or (
            chosen == passage.meant(correction.replacement).lower() and not guard.objection(correction)
        )

    def _choose(self, source: Source, guard: Guard, passage: Decisions, correction: Correction) -> str | None:
        objections = {word: guard.objection(correction._replace(replacement=word)) for word in candidates(correction)}
        if reason := next(iter(objections.values()), None):
            say(printable(f"    That cannot be done, since {reason}."))
        words = [word for word, objection in objections.items() if not objection]
        options = {str(number): word for number, word in enumerate(words[:9], 1)}
        if options:
            say("    " + "   ".join(f"{key} {paint(word, 'green')}" for key, word in options.items()))
        if options and not reason:
            options["y"] = options["a"] = words[0]
        keys = ", ".join(each for each in KEYS if each[0] not in "ya1" or each[0] in options)
        while True:
            try:
                key = ask(f"{keys}: ").strip().lower()
                if key == "t":
                    return _own_word(guard, passage, correction)
                if key == "d":
                    self._teach(source, passage.words(correction))
            except EOFError:
                key = "q"
            except SpellcorrError as error:
                say(printable(str(error)))
                continue
            self.over = key == "q"
            if key == "s" or (key == "a" and key in options):
                self._for_all[passage.words(correction).lower()] = (
                    passage.meant(words[0]).lower() if key == "a" else None
                )
            if key in ("n", "s", "d", "q", *options) or (key in ("y", "a") and reason):
                return options.get(key)

    def _teach(self, source: Source, typed: str) -> None:
        path = self._run.teach(source, typed)
        self._taught.add(typed)
        say(printable(f"Added to {path}"))


def _own_word(guard: Guard, passage: Passage, correction: Correction) -> str:
    word = ask("Replace with: ").strip()
    if not word or not word.isprintable() or "\ufffd" in word:
        raise SpellcorrError("Nothing usable was typed.")
    spelt = passage.spell(correction._replace(replacement=word, confident=True))
    if reason := guard.objection(spelt) if spelt.confident else "this file's format cannot hold it here":
        raise SpellcorrError(f"{word} cannot be written, since {reason}.")
    return spelt.replacement
