"""`--report words`: the distinct words that the check flags, commonest first, as a dictionary."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import normalize

from spellcorr.cli.presenting import check_all
from spellcorr.cli.reports import located
from spellcorr.cli.terminal import printable
from spellcorr.correction import candidates
from spellcorr.documents.source import Checked, Source
from spellcorr.errors import SpellcorrError
from spellcorr.personal.dictionary import accepting
from spellcorr.project.project import Project
from spellcorr.project.run import Run

MOST_ROUNDS = 5


class WordList:
    def __init__(self) -> None:
        self._spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by the word in lower case
        self._notes: dict[str, str] = {}  # on its first occurrence
        self._listed: frozenset[str] = frozenset()  # in earlier rounds

    def add(self, source: Source, checked: Checked) -> None:
        for places in located(checked):
            for line, _, found in places:
                word = normalize("NFC", found.original)
                if found.kind != "dictionary" and word.lower() not in self._listed:  # the user has said that is wrong
                    self._spellings[word.lower()][word] += 1
                    verb = "like" if self._listed else "for" if found.confident else "maybe"
                    fix = "".join(f", {verb} {each}" for each in candidates(found)[:1])
                    self._notes.setdefault(word.lower(), f"{source.name}:{line}{fix}")

    def complete(self, project: Project, sources: Sequence[Source], jobs: int | None) -> None:
        """A dictionary's words are candidates too, so the list itself gets other words flagged. Add those."""
        sources = [source for source in sources if source.size() is not None]
        for _ in range(MOST_ROUNDS):
            if len(self._listed) == len(self._spellings):
                return
            self._listed = frozenset(self._spellings)
            with TemporaryDirectory() as folder:
                path = Path(folder, "words")
                path.write_text("\n".join(self.lines()), "utf-8")
                run = Run(project.with_dictionary(path), sources, suggestions=True, as_read=True)
            with check_all(run, jobs) as results:
                for source, checked in results:
                    with suppress(SpellcorrError):  # the first round has reported it
                        self.add(source, checked)
                    source.release()

    def lines(self) -> Iterator[str]:
        """A word that is ever in lower case is listed so, since a capital would make it a name."""
        for word, spellings in sorted(self._spellings.items(), key=lambda each: (-each[1].total(), each[0])):
            line = accepting(word if word in spellings else spellings.most_common(1)[0][0])
            yield f"{line:23} # {spellings.total()}x, {printable(self._notes[word])}"
