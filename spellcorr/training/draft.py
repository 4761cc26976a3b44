"""Replaces a model so that, whatever happens meanwhile, the old one stays whole until the new one is."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from spellcorr.errors import SpellcorrError

PARTS = ("words", "words.bin", "bigrams.bin", "language.bin")


@contextmanager
def drafted(folder: Path) -> Iterator[Path]:
    """An empty folder to write a model in. Its files take the place of the model in `folder` if the block ends well."""
    words = folder / "words"
    if words.exists() and not (words / "index.bin").exists():
        raise SpellcorrError(f"{words}: is in the way of the model's own files; choose another folder")
    new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with TemporaryDirectory(prefix=".draft-", dir=folder) as name:
            yield Path(name)
            with uninterrupted():
                for part in PARTS:
                    with suppress(FileNotFoundError):
                        (folder / part).rename(Path(name, f"old {part}"))
                    with suppress(FileNotFoundError):
                        Path(name, part).rename(folder / part)
    finally:
        if new and not any(folder.iterdir()):
            folder.rmdir()


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Signals wait until the block is over, where the system can hold them."""
    mask = getattr(signal, "pthread_sigmask", lambda how, signals: ())
    before = mask(getattr(signal, "SIG_BLOCK", 0), signal.valid_signals())
    try:
        yield
    finally:
        mask(getattr(signal, "SIG_SETMASK", 0), before)
