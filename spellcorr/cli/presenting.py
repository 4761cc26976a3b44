"""Takes each source of a run to a presenter. A bad source is reported, and the rest are still done."""

import os
import stat
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext

from spellcorr.cli.command import FOUND, TROUBLE
from spellcorr.cli.terminal import complain, say
from spellcorr.documents.source import Checked, Source
from spellcorr.errors import ModelError, SpellcorrError
from spellcorr.progress import Progress, progress
from spellcorr.project.project import Listing
from spellcorr.project.run import Run
lazy from spellcorr.cli.jobs import in_parallel

type Presenter = Callable[[Source, Checked], object]

BYTES_A_JOB = 1 << 20  # with less to do than this, a worker costs more than it saves
MOST_JOBS = 8  # by default; the one process that reads and writes cannot keep more busy


def check_all(run: Run, jobs: int | None) -> AbstractContextManager[Iterable[tuple[Source, Checked]]]:
    """Each source with its corrections, lazily and in order, from this process or from several."""
    jobs = jobs or min(_total_size(run) // BYTES_A_JOB, os.process_cpu_count() or 1, MOST_JOBS)
    if jobs > 1:
        return in_parallel(run, jobs)
    return nullcontext((source, run.check(source)) for source in run.sources)


class Presentation:
    """Presents sources, under one progress bar, and remembers the exit status that they have earned."""

    def __init__(self, presenter: Presenter, *, checking: bool, strict: bool, prints: bool) -> None:
        self._presenter, self._checking, self._strict, self._prints = presenter, checking, strict, prints
        self._found: Counter[bool] = Counter()  # by whether they are confident
        self._flagged: set[Source] = set()
        self._read = 0
        self.status = 0

    def sum_up(self) -> None:
        errors, doubts = self._found[True], self._found[False]
        found = _counted(errors, "error") + (f" and {_counted(doubts, 'doubtful word')}" if doubts else "")
        files = _counted(self._read, "file")
        if self._flagged:
            say(f"{found} in {f'{len(self._flagged):,} of ' * (self._read > 1)}{files}.")
        elif self._read:
            say(f"No errors in {files}.")

    def fail(self, name: str, reason: object) -> None:
        complain(f"{name}: {reason}")
        self.status = TROUBLE

    def admit(self, listing: Listing, formats: Sequence[str]) -> list[Source]:
        """The sources to read. What is left out is told, since silence would pass for a clean result."""
        for error in listing.errors:
            self.fail(error.filename, error.strerror)
        for folder in listing.empty:
            complain(f"{folder}: no documents here ({', '.join(formats)}), so nothing was read")
        if listing.unreadable:
            kinds = ", ".join(f"{kind} ({count})" for kind, count in sorted(listing.unreadable.items()))
            complain(f"passed over documents that cannot be read: {kinds}")
        output = os.fstat(1) if self._prints else None
        if not (output and stat.S_ISREG(output.st_mode)):
            return listing.sources
        # Reading what we print would never end.
        outputs = [each for each in listing.sources if (status := each.status()) and os.path.samestat(status, output)]
        for source in set(outputs) - listing.searched:
            self.fail(source.name, "the input file is also the output; to correct it, use --in-place")
        return [source for source in listing.sources if source not in outputs]

    def present(self, run: Run, results: Iterable[tuple[Source, Checked]], *, bar: bool) -> None:
        hidden = not bar or (self._prints and os.isatty(1))  # it would break up the output
        meter: Progress[None] = progress(total=_total_size(run) or None, unit="B", unit_scale=True, disable=hidden)
        with meter:
            for source, checked in results:
                guard = run.guard(source)
                try:
                    self._presenter(source, self._watched(source, guard.over(checked), meter.update))
                except ModelError:
                    raise
                except SpellcorrError as error:
                    meter.clear()
                    self.fail(source.name, error)
                    self._read += source in self._flagged
                else:
                    self._read += 1
                    for reason, count in guard.withheld.items() if source.handling.rewriting else ():
                        meter.clear()
                        complain(f"{source.name}: {count} of the changes not made, since {reason}")
                source.release()

    def _watched(self, source: Source, checked: Checked, advance: Callable[[int], None]) -> Checked:
        done = 0
        for text, corrections in checked:
            if self._checking and corrections:
                self._found.update(correction.confident for correction in corrections)
                self._flagged.add(source)
                self.status = max(self.status, FOUND if self._strict or self._found[True] else 0)
            yield text, corrections
            read = source.bytes_read
            advance(read - done)
            done = read


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _total_size(run: Run) -> int:
    """In bytes, not counting pipes."""
    return sum(source.size() or 0 for source in run.sources)
