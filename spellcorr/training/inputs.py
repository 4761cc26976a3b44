"""Reads what a user gives to `spellcorr-model build`, and refuses what the build could not use."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any
from unicodedata import normalize

from spellcorr.candidates.rules import LONGEST_RULE, ErrorRule
from spellcorr.errors import SpellcorrError
from spellcorr.training.corpus import read_lines
from spellcorr.training.errors.error_model import spread
from spellcorr.training.recipe import Analysis, Settings, Tagger, Text, read_settings
from spellcorr.training.vocabulary.words import is_word

NEVER_ZERO = ("typo_rate", "artificial_typo_rate")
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
    defaults = read_settings()
    for key, value in chosen.items():
        for name in RETIRED.get(key, ()) if isinstance(value, dict) else ():
            value.pop(name, None)
        if key not in defaults:
            raise SpellcorrError(f"{path}: unknown setting {key!r}; the settings are {', '.join(defaults)}")
        if fault := mismatch(key, value, defaults[key]):
            raise SpellcorrError(f"{path}: {fault}")
    for key, separator, signs in (("by_ear", None, ">="), ("mistakes", ",", ">"), ("confusions", ",", "")):
        for entry in chosen.get(key, ()):
            shaped = isinstance(entry, list) and [kind_of(part) for part in entry] == ["number", "string"]
            if not shaped or any(sum(map(rule.count, signs)) != bool(signs) for rule in entry[1].split(separator)):
                raise SpellcorrError(f"{path}: {key} takes entries as defaults.toml shows them, not {entry}")
    return chosen


def check_settings(settings: Settings) -> None:
    """What can be judged only once the user's settings are merged with those fitted to the corpus."""
    letters, training = settings["letters"], settings["training"]
    if not 0 < len(set(letters)) == len(letters) <= 200 or not is_word(f"a{letters}") or letters != letters.lower():
        raise SpellcorrError("in the settings, letters must be up to 200 lower-case letters, each once")
    for typed, meant, cost in spread(settings["by_ear"]):
        if not (0 <= cost < 30 and ErrorRule(typed, meant, cost, 0).fits(letters)):
            raise SpellcorrError(
                f"in the settings, by_ear's {typed}>{meant} needs a cost below 30 and sides of up to {LONGEST_RULE} "
                "of the model's letters"
            )
    if not training["own_classes"] + 16 <= training["classes"] <= 4096:
        raise SpellcorrError("in the settings, training.classes must be from own_classes + 16 to 4096")
    for name, value in training.items():
        if name.endswith(("_rate", "_share", "held_out")) and not 0 <= value < 1 or (value == 0 and name in NEVER_ZERO):
            raise SpellcorrError(f"in the settings, training.{name} cannot be {value}")


def kind_of(value: Any) -> str:
    return {int: "number", float: "number", str: "string", list: "list", dict: "table"}.get(type(value), "flag")


def mismatch(key: str, value: Any, default: Any) -> str | None:
    if kind_of(value) != kind_of(default):
        return f"{key} must be a {kind_of(default)}"
    if isinstance(value, float) and not abs(value) < 1e6:
        return f"{key} cannot be {value}"
    if isinstance(default, int) and not (isinstance(value, int) and value >= 0):
        return f"{key} must be a whole number"
    if isinstance(default, list) and default:
        sized = len(value) == len(default) or isinstance(default[0], str)
        if not sized or any(kind_of(item) != kind_of(default[0]) for item in value):
            return f"{key} must be a list like {default}"
    if default == {} and any(kind_of(cost) != "number" for cost in value.values()):
        return f"{key} must hold numbers"
    if isinstance(default, dict) and default:
        for name in value:
            fault = (
                mismatch(f"{key}.{name}", value[name], default[name]) if name in default else f"no setting {key}.{name}"
            )
            if fault:
                return fault
    return None
