"""Reads what the packages know of Chinese: readings, shapes, variants, words and names."""

import bz2
from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from spellcorr.chinese.script import all_han, is_han

UNIHAN = {
    "DictionaryLikeData": ("kCangjie", "kFourCornerCode", "kPhonetic"),
    "OtherMappings": ("kTGH",),
    "Readings": ("kMandarin", "kTGHZ2013"),
    "Variants": ("kSimplifiedVariant", "kTraditionalVariant"),
}


class Knowledge(NamedTuple):
    readings: Mapping[str, Sequence[str]]  # a character's syllables with their tones, as `zuo4`, the commonest first
    word_readings: Mapping[str, Sequence[str]]  # a word's syllables, where they are not its characters' commonest
    strokes: Mapping[str, str]  # a character's Cangjie code, which spells its parts in order
    corners: Mapping[str, Sequence[str]]  # its four-corner codes
    series: Mapping[str, Sequence[str]]  # its phonetic series: characters that share the part which gives the sound
    traditional: frozenset[str]
    words: Mapping[str, float]  # shares of running text
    names: Sequence[str]  # of people
    borrowed: Sequence[str]  # foreign names
    simplified: Mapping[str, Sequence[str]] = {}  # a character's forms in the other script, which are no corrections
    unlisted: frozenset[str] = frozenset()  # the words that were only counted in texts, misspellings among them


def read_unihan(folder: Path) -> dict[str, dict[str, list[str]]]:
    fields: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for name, wanted in UNIHAN.items():
        with bz2.open(folder / f"Unihan_{name}.txt.bz2", "rt", encoding="utf-8") as file:
            for line in file:
                if line.startswith("U+"):
                    point, field, value = line.split("\t")
                    if field in wanted and is_han(int(point[2:], 16)):
                        fields[field][chr(int(point[2:], 16))] = value.split()
    return fields


def read_jieba() -> list[list[str]]:
    """Rows of a word, its count and its part of speech. Only the list is needed, so the package is not imported."""
    package = find_spec("jieba")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("No module named 'jieba'", name="jieba")
    return [line.split() for line in Path(package.origin).with_name("dict.txt").read_text("utf-8").splitlines()]


def read_knowledge(unihan: Path, jieba_share: float) -> Knowledge:
    import wordfreq
    from pypinyin.constants import PHRASES_DICT
    from pypinyin.contrib.tone_convert import to_tone3

    fields, listed = read_unihan(unihan), read_jieba()
    marked = {
        letter: dict.fromkeys([first[0], *(each.partition(":")[2] for each in fields["kTGHZ2013"].get(letter, ()))])
        for letter, first in fields["kMandarin"].items()
    }
    numbered = {each: to_tone3(each, neutral_tone_with_five=True) for each in set().union(*marked.values())}
    words: defaultdict[str, float] = defaultdict(float)
    total = sum(int(count) for _, count, _ in listed)
    for word, count, _ in listed:
        words[word] += jieba_share * int(count) / total
    for word, share in wordfreq.get_frequency_dict("zh", "large").items():
        words[word] += (1 - jieba_share) * share
    series = {letter: [each.rstrip("*x") for each in found] for letter, found in fields["kPhonetic"].items()}
    for letter, variants in fields["kTraditionalVariant"].items():
        series.setdefault(letter, series.get(chr(int(variants[0][2:], 16)), []))
    return Knowledge(
        readings={letter: [numbered[each] for each in found] for letter, found in marked.items()},
        word_readings={
            word: [numbered.get(each[0], "") for each in found]
            for word, found in PHRASES_DICT.items()
            if len(word) == 2
        },
        strokes={letter: codes[0] for letter, codes in fields["kCangjie"].items()},
        corners={letter: [code[:4] for code in codes] for letter, codes in fields["kFourCornerCode"].items()},
        series=series,
        # The standard list of simplified characters has some, such as 著 and 乾, that are traditional in other senses.
        traditional=frozenset(fields["kSimplifiedVariant"].keys() - fields["kTGH"].keys()),
        words={word: share for word, share in words.items() if all_han(word)},
        names=[word for word, _, tag in listed if tag in ("nr", "nrfg") and len(word) == 3 and all_han(word)],
        borrowed=[word for word, _, tag in listed if tag == "nrt" and len(word) > 2 and all_han(word)],
        unlisted=frozenset(words.keys() - {word for word, *_ in listed}),
        simplified={
            letter: [chr(int(each[2:], 16)) for each in forms] for letter, forms in fields["kSimplifiedVariant"].items()
        },
    )
