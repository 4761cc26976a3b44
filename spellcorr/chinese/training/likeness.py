"""How alike each two characters sound and look, as square tables of small numbers."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from spellcorr.chinese.training.sources import Knowledge

Grades = NDArray[np.uint8]
SOUND_GRADES, SHAPE_GRADES = 6, 4


def graded(letters: Sequence[str], kinds: Sequence[Callable[[str], Iterable[object]]]) -> Grades:
    """Each kind gives a letter's keys. Two letters get the number, from 1, of the last kind in which they share one."""
    grades = np.zeros((len(letters), len(letters)), np.uint8)
    for grade, keys_of in enumerate(kinds, 1):
        groups = defaultdict(list)
        for number, letter in enumerate(letters):
            for key in keys_of(letter):
                groups[key].append(number)
        for group in groups.values():
            grades[np.ix_(group, group)] = grade
    return grades


def less_one(code: str) -> list[str]:
    """The code, and it with any one letter left out. Two codes share one of these if they are an edit apart."""
    return [code, *(code[:place] + code[place + 1 :] for place in range(len(code)))]


def blur(syllable: str, blurs: Sequence[Sequence[str]]) -> str:
    for pattern, replacement in blurs:
        syllable = re.sub(pattern, replacement, syllable)
    return syllable


def misspellings(knowledge: Knowledge, blurs: Sequence[Sequence[str]], ratio: float) -> set[str]:
    """The unlisted words that are one like-sounding character from a word `ratio` times commoner."""
    sounds = {letter: blur(readings[0][:-1], blurs) for letter, readings in knowledge.readings.items()}

    def patterns(word: str) -> list[str]:
        return [word[:at] + sounds.get(letter, letter) + word[at + 1 :] for at, letter in enumerate(word)]

    words = {word: share for word, share in knowledge.words.items() if len(word) > 1}
    commonest = {pattern: words[word] for word in sorted(words, key=words.__getitem__) for pattern in patterns(word)}
    return {
        word
        for word in knowledge.unlisted & words.keys()
        if any(commonest[pattern] > ratio * words[word] for pattern in patterns(word))
    }


def sound_grades(letters: Sequence[str], knowledge: Knowledge, blurs: Sequence[Sequence[str]]) -> Grades:
    """1: a letter apart. 2: the same once blurred. 3: the same by a rarer reading. 4: the same. 5: and the tone."""

    def plain(letter: str) -> list[str]:
        return [reading[:-1] for reading in knowledge.readings.get(letter, ())]

    def blurred(letter: str) -> list[str]:
        return [blur(syllable, blurs) for syllable in plain(letter)]

    def near(letter: str) -> list[str]:
        return [key for syllable in blurred(letter)[:1] for key in less_one(syllable)]

    return graded(
        letters,
        [near, blurred, plain, lambda letter: plain(letter)[:1], lambda letter: knowledge.readings.get(letter, ())[:1]],
    )


def shape_grades(letters: Sequence[str], knowledge: Knowledge) -> Grades:
    """In how many ways they look alike: by their parts, by their corners, and by the part that gives the sound."""

    def parts(letter: str) -> list[str]:
        code = knowledge.strokes.get(letter, "")
        return [key for key in [*less_one(code), code[2:] * (len(code) > 4)] if len(key) > 2 or key == code != ""]

    return (
        graded(letters, [parts])
        + graded(letters, [lambda letter: knowledge.corners.get(letter, ())])
        + graded(letters, [lambda letter: knowledge.series.get(letter, ())])
    )
