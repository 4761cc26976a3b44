"""Reads what a user gives to `spellcorr-model build`, and refuses what the build could not use."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from unicodedata import normalize

from spellcorr.errors import SpellcorrError
from spellcorr.training.checks import faults_in
from spellcorr.training.corpus import read_lines
from spellcorr.training.recipe import Analysis, Settings, Tagger, Text, read_settings
from spellcorr.training.vocabulary.words import is_word

# Files written for format 1 may have these. They are of parts that a model no longer has.
RETIRED = {
    "weights": ("endings", "endings_reach", "prefixed", "spelling"),
    "training": ("endings_rows", "endings_width", "endings_epochs", "calibration_lines"),
}


def texts_of(paths: Iterable[Path], output: Path) -> list[Text]:
    """The files, and those in the folders that are neither hidden nor the model itself."""
    files: list[Path] = []
    for path in paths:
        if path.is_dir():
            inside = [
                file
                for file in sorted(path.rglob("*"))
                if file.is_file()
                and not any(part.startswith(".") for part in file.relative_to(path).parts)
                and not (file.suffix == ".bin" and file.resolve().is_relative_to(output.resolve()))
            ]
            if not inside:
                raise SpellcorrError(f"{path}: the folder has no files")
            files += inside
        elif path.is_file():
            files.append(path)
        else:
            raise SpellcorrError(
                f"{path}: " + ("is read twice, so it must be a file" if path.exists() else "no such file")
            )
    return [Text(file) for file in dict.fromkeys(files)]


def read_words(path: Path) -> list[str]:
    entries = normalize("NFC", "".join(read_lines(path))).replace("’", "'").split()
    words = [entry for entry in entries if is_word(entry)]
    if not words or 2 * len(words) < len(entries) or 20 * sum("/" in entry for entry in entries) > len(entries):
        raise SpellcorrError(f"{path}: not a word list; it needs one word a line, each form written out")
    return words


def read_tags(path: Path) -> Tagger:
    """From lines of `word<TAB>tag` or `word<TAB>lemma<TAB>tag`. A word may have several."""
    tags: defaultdict[str, frozenset[str]] = defaultdict(frozenset)
    lemmas: dict[str, str] = {}
    shared: dict[frozenset[str], frozenset[str]] = {}  # millions of words have a few thousand sets
    for number, line in enumerate(read_lines(path), 1):
        word, *rest = [cell.strip() for cell in normalize("NFC", line).strip().lower().split("\t")]
        if word and len(rest) not in (1, 2):
            raise SpellcorrError(f"{path}:{number}: expected word<TAB>tag or word<TAB>lemma<TAB>tag")
        if word:
            more = tags[word] | {rest[-1]}
            tags[word] = shared.setdefault(more, more)
            lemmas.setdefault(word, rest[0] if len(rest) == 2 else word)
    if not tags:
        raise SpellcorrError(f"{path}: holds no lines of word<TAB>tag")

    def tag(words: Sequence[tuple[str, bool]]) -> Iterator[Analysis | None]:
        return (Analysis(lemmas[word], tags[word]) if word in tags else None for word, _ in words)

    return tag


def read_choices(path: Path) -> Settings:
    """A file of settings, checked against the keys and types of `defaults.toml`."""
    try:
        chosen = tomllib.loads("".join(read_lines(path)))
    except ValueError as error:
        raise SpellcorrError(f"{path}: not valid TOML: {error}") from None
    chosen.pop("sources", None)  # a bundled model's recipe may serve, but the sources are the command's
    for key, names in RETIRED.items():
        for name in names if isinstance(chosen.get(key), dict) else ():
            chosen[key].pop(name, None)
    if fault := next(faults_in(chosen, read_settings()), None):
        raise SpellcorrError(f"{path}: {fault}")
    return chosen
