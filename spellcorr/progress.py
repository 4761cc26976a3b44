"""A progress bar on stderr, for work that proves long, and only on a terminal.

Importing tqdm takes longer than most runs do, so the bar is only made once it is due.
"""

import sys
import time
from collections.abc import Iterable, Iterator, Sized
from typing import Any, Self

lazy from tqdm import tqdm

DELAY = 0.5  # seconds of work before a bar appears


class Progress[T]:
    """Iterate over it, or call `update` inside a `with` block, as with tqdm."""

    def __init__(self, iterable: Iterable[T], options: dict[str, Any]) -> None:
        self._iterable = iterable
        self._options = {"leave": False, "dynamic_ncols": True, **options}
        self._shown = sys.stderr is not None and sys.stderr.isatty() and not options.get("disable")
        self._due = time.monotonic() + DELAY
        self._done = 0
        self._bar: Any = None

    def update(self, amount: int = 1) -> None:
        if self._bar is not None:
            self._bar.update(amount)
        elif self._shown:
            self._done += amount
            if time.monotonic() >= self._due:
                tqdm.monitor_interval = 0  # no thread, so that the process can still fork
                self._bar = tqdm(initial=self._done, **self._options)

    def clear(self) -> None:
        """Make room for a line of other output. The next update draws the bar again."""
        if self._bar is not None:
            self._bar.clear()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()

    def __iter__(self) -> Iterator[T]:
        return self._counted() if self._shown else iter(self._iterable)

    def _counted(self) -> Iterator[T]:
        with self:
            for item in self._iterable:
                yield item
                self.update()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def progress[T](iterable: Iterable[T] | None = None, **tqdm_options: Any) -> Progress[T]:
    """A bar over `iterable`, or one to `update` by hand. The options are tqdm's."""
    if isinstance(iterable, Sized):
        tqdm_options.setdefault("total", len(iterable))
    return Progress(() if iterable is None else iterable, tqdm_options)
