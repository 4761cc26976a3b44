"""Writing so that, whatever happens meanwhile, a file or a folder is either wholly old or wholly new.

The new content is drafted in a hidden, private folder on the same file system, and then renamed. Any exception removes
the draft. SIGTERM does so only in a program that turns it into one, as the commands do.
"""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Where to make a file or a folder, which takes the place of `path` if the block ends well."""
    with _drafts(path.parent) as drafts:
        yield drafts / path.name
        (drafts / path.name).replace(path)


@contextmanager
def writing(path: Path, last_check: Callable[[], None] = lambda: None) -> Iterator[BinaryIO]:
    """The same for an open file, which reaches the disk first. `last_check` may then still raise, to keep the old."""
    with replacing(path) as draft:
        with open(draft, "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        last_check()


@contextmanager
def replacing_parts(folder: Path, parts: Iterable[str]) -> Iterator[Path]:
    """An empty folder whose `parts` replace those of `folder` together. An old part with no successor is removed."""
    new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with _drafts(folder) as drafts:
            yield drafts
            with _uninterrupted():
                for part in parts:
                    with suppress(FileNotFoundError):
                        (folder / part).rename(drafts / f"old {part}")
                    with suppress(FileNotFoundError):
                        (drafts / part).rename(folder / part)
    finally:
        if new and not any(folder.iterdir()):
            folder.rmdir()


def append_lines(path: str | os.PathLike[str], lines: bytes) -> None:
    """Add whole lines to a file, which is made if need be. If its last line is unfinished, that is ended first."""
    with open(path, "a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        unfinished = bool(lines) and file.read(1) not in b"\r\n"
        file.write(b"\n" * unfinished + lines)  # one write, so that processes which add at the same time lose nothing


@contextmanager
def _drafts(parent: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".draft-", dir=parent) as name:
        yield Path(name)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Signals wait until the block is over, where the system can hold them."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
