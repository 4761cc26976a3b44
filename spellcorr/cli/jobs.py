"""`--jobs`: checks passages in worker processes, and gives the results in the order of the input.

A thread reads the sources and deals batches of passages to the workers in turn; the main thread collects the answers
in the same turns. Each worker has a pipe of its own. A full pipe holds the reader back, which bounds memory, and a
pipe's closing tells either side at once that the other has died.
"""

import multiprocessing
import signal
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import cycle, groupby
from multiprocessing.connection import Connection
from operator import itemgetter
from queue import Queue
from threading import Thread
from typing import Any

import click

from spellcorr.correction import Correction
from spellcorr.documents.document import Passage
from spellcorr.documents.source import CHUNK, Checked, Source
from spellcorr.errors import SpellcorrError
from spellcorr.project.run import Checker, Run

# What reading a source gives: a passage and the prose before it; last, the error that stopped it, or None.
type Piece = tuple[Passage, str] | Exception | None
type Batch = list[tuple[Source, Piece]]
type Task = tuple[int, Passage, str]  # a piece, after the number of its checker
type Answer = tuple[str, list[Correction]] | Exception | None


@contextmanager
def in_parallel(run: Run, jobs: int) -> Iterator[Iterable[tuple[Source, Checked]]]:
    # A fork server would load the model again, and leave its folder behind. We have no threads yet, so a fork is safe.
    method = multiprocessing.get_start_method()
    context: Any = multiprocessing.get_context("fork" if method == "forkserver" else method)
    pipes: list[Connection] = []
    workers = []
    try:
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # the workers inherit this: Ctrl-C is ours to handle
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            pipes.append(ours)
            worker = context.Process(target=_work, args=(run.checkers, theirs, pipes), daemon=True)
            worker.start()
            workers.append(worker)
            theirs.close()
        signal.signal(signal.SIGINT, handler)
        dealt: Queue[Batch | None] = Queue(4 * jobs)
        Thread(target=_deal, args=(run, pipes, dealt), daemon=True).start()
        yield ((source, _checked(answers)) for source, answers in groupby(_collect(pipes, dealt), itemgetter(0)))
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _work(checkers: list[Checker], pipe: Connection, inherited: list[Connection]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows it is not inherited
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a worker has nothing to tidy up
    for other in inherited:
        other.close()  # or the main process's death would not close them
    with suppress(EOFError, OSError):
        while True:
            missed, tasks = pipe.recv()
            for index, passage, before in missed:
                checkers[index].survey_passage(passage, before)
            try:
                pipe.send([checkers[index].check(passage, before) for index, passage, before in tasks])
            except SpellcorrError as error:
                pipe.send(error)


def _batches(sources: Sequence[Source]) -> Iterator[Batch]:
    batch: Batch = []
    size = 0
    for source in sources:
        awaited = source.size() is None  # a pipe's writer may wait for each answer
        try:
            for passage, before in source.passages():
                batch.append((source, (passage, before)))
                size += len(passage.source)
                if awaited or size >= CHUNK // 2:
                    yield batch
                    batch, size = [], 0
        except Exception as error:
            batch.append((source, error))
        else:
            batch.append((source, None))
    yield batch


def _deal(run: Run, pipes: list[Connection], dealt: Queue[Batch | None]) -> None:
    missed: dict[Connection, list[Task]] = {pipe: [] for pipe in pipes}  # what a growing survey has yet to count
    with suppress(OSError):  # a dead worker, which the collector will find too
        for batch, pipe in zip(_batches(run.sources), cycle(pipes)):
            dealt.put(batch)
            tasks = [(run.checker_of[source], *piece) for source, piece in batch if isinstance(piece, tuple)]
            pipe.send((missed.pop(pipe), tasks))
            for others in missed.values():
                others += [task for task in tasks if run.checkers[task[0]].survey.growing]
            missed[pipe] = []
    dealt.put(None)


def _collect(pipes: list[Connection], dealt: Queue[Batch | None]) -> Iterator[tuple[Source, Answer]]:
    for batch, pipe in zip(iter(dealt.get, None), cycle(pipes)):
        try:
            reply = pipe.recv()
        except EOFError, OSError:
            raise click.ClickException("a worker process died, perhaps for lack of memory; try --jobs 1") from None
        if isinstance(reply, Exception):
            raise click.ClickException(str(reply))  # ends the run: no one source is to blame
        found = iter(reply)
        for source, piece in batch:
            yield source, (piece[0].source, next(found)) if isinstance(piece, tuple) else piece


def _checked(answers: Iterable[tuple[Source, Answer]]) -> Checked:
    for _, answer in answers:
        if isinstance(answer, Exception):
            raise answer
        if answer is None:
            return
        yield answer
