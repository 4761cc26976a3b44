"""Where models are. A compiled model is a folder:

language.bin   the settings, the error model, the letter models, morphology, the lookahead and the classifiers
words.bin      the word store, and words/ the same as a file per letter
bigrams.bin    the n-grams of words and of grammar classes (optional)
network.bin    the context network (optional)
"""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from unicodedata import normalize

from spellcorr.errors import ModelError
from spellcorr.storage.table import TableFile

DEFAULT_LANGUAGE = "pl"
type StrPath = str | os.PathLike[str]


def lookup_form(word: str) -> str:
    return normalize("NFC", word).lower()


def bundle_folder() -> str:
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    installed = os.path.join(package, "ngrams")
    return installed if os.path.isdir(installed) else os.path.join(os.path.dirname(package), "ngrams")


def languages() -> list[str]:
    root = bundle_folder()
    return sorted(name for name in os.listdir(root) if is_compiled(os.path.join(root, name)))


def bundled(language: str = DEFAULT_LANGUAGE) -> str:
    """The folder of a bundled model."""
    if language not in languages():
        raise ModelError(f"no bundled model for {language!r}; choose from: {', '.join(languages())}")
    return os.path.join(bundle_folder(), language)


def model_name(folder: str) -> str:
    """A name for the files that a user keeps for a model. A bundled model goes by its language alone."""
    parent, name = os.path.split(os.path.realpath(folder))
    return name if parent == os.path.realpath(bundle_folder()) else f"{name}-{zlib.crc32(os.fsencode(parent)):08x}"


def bundled_language(language: str = DEFAULT_LANGUAGE) -> TableFile:
    return TableFile(os.path.join(bundled(language), "language.bin"))


class Bundled:
    """The path of a bundled model, wherever spellcorr is installed."""

    def __init__(self, language: str) -> None:
        self.language = language

    def __fspath__(self) -> str:
        return bundled(self.language)


def portable(folder: str) -> StrPath:
    """A model's folder as a pickle names it, so that it opens on another machine."""
    parent, name = os.path.split(folder)
    return Bundled(name) if parent == bundle_folder() else folder


@contextmanager
def opening(folder: str) -> Iterator[None]:
    """Files that are each sound may still be the wrong ones, and then lack a setting."""
    try:
        yield
    except KeyError as error:
        raise ModelError(f"{folder}: the model lacks {error}; reinstall spellcorr, or build the model again") from error


def is_compiled(folder: str) -> bool:
    return any(os.path.exists(os.path.join(folder, name)) for name in ("language.bin", "words.bin", "bigrams.bin"))


def locate(name: str) -> str:
    """The folder that a command's MODEL stands for: its own, or a bundled language's."""
    if name.lower() in languages() and not is_compiled(name):
        return bundled(name.lower())
    if not os.path.exists(name):
        raise ModelError(f"{name}: no such model; give a folder or one of: {', '.join(languages())}")
    return name


def list_names(folder: StrPath) -> dict[str, str]:
    """A folder's entries, by their names as the text layouts have them: in lower case, with no `.txt` or `.gz`."""
    names = sorted(os.listdir(folder), reverse=True)  # so that an unpacked list comes after its archive, and holds
    return {name.lower().removesuffix(".gz").removesuffix(".xz").removesuffix(".txt"): name for name in names}


def has_bigrams(path: StrPath) -> bool:
    return os.path.isdir(path) and not list_names(path).keys().isdisjoint(("bigrams.bin", "2grams_splitted", "2grams"))
