"""Takes each source through the corrector to a presenter. A bad source is reported, and the rest are still done."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext

from spellcorr.cli.command import FOUND, TROUBLE
from spellcorr.cli.terminal import complain
from spellcorr.corrector import SpellCorrector
from spellcorr.documents.source import Checked, Source
from spellcorr.errors import ModelError, SpellcorrError
from spellcorr.progress import Progress, progress

Presenter = Callable[[Source, Checked], None]

BYTES_A_JOB = 1 << 20  # with less to do than this, a worker costs more than it saves
MOST_JOBS = 8  # by default; the one process that reads and writes cannot keep more busy


def check_all(
    corrector: SpellCorrector, sources: Sequence[Source], suggestions: bool, jobs: int | None
) -> AbstractContextManager[Iterable[tuple[Source, Checked]]]:
    """Each source with its corrections, lazily and in order, from this process or from several."""
    jobs = jobs or min(sum(source.size() or 0 for source in sources) // BYTES_A_JOB, _cores(), MOST_JOBS)
    if jobs > 1:
        from spellcorr.cli.jobs import in_parallel

        return in_parallel(corrector, sources, suggestions, jobs)
    return nullcontext(
        (source, corrector.stream(source.chunks(), suggestions=suggestions, **source.layout)) for source in sources
    )


class Run:
    """Presents sources, under one progress bar, and remembers the exit status that they have earned."""

    def __init__(self, presenter: Presenter, *, checking: bool, prints: bool) -> None:
        self._presenter, self._checking, self._prints = presenter, checking, prints
        self.status = 0

    def fail(self, name: str, reason: object) -> None:
        complain(f"{name}: {reason}")
        self.status = TROUBLE

    def present(self, results: Iterable[tuple[Source, Checked]], sources: Sequence[Source], *, bar: bool) -> None:
        total = sum(source.size() or 0 for source in sources) or None
        hidden = not bar or (self._prints and os.isatty(1))  # it would break up the output
        meter: Progress[None] = progress(total=total, unit="B", unit_scale=True, disable=hidden)
        with meter:
            for source, checked in results:
                try:
                    self._presenter(source, self._watched(source, checked, meter.update))
                except ModelError:
                    raise
                except SpellcorrError as error:
                    meter.clear()
                    self.fail(source.name, error)

    def _watched(self, source: Source, checked: Checked, advance: Callable[[int], None]) -> Checked:
        done = 0
        for text, found in checked:
            corrections = source.possible(found)
            if self._checking and any(correction.confident for correction in corrections):
                self.status = max(self.status, FOUND)
            yield text, corrections
            read = source.bytes_read
            advance(read - done)
            done = read


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
