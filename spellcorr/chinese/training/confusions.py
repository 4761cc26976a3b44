"""The error model: P(typed | meant) for characters that sound alike, look alike, or were confused in the pairs.

A Poisson regression on likeness and frequency gives each error a rate, and its own count then moves it from there.
"""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from spellcorr.chinese.candidates import pack_likeness, sounds_key
from spellcorr.chinese.evidence import error_key
from spellcorr.chinese.script import HAN, all_han
from spellcorr.chinese.training.likeness import SHAPE_GRADES, SOUND_GRADES, shape_grades, sound_grades
from spellcorr.chinese.training.ngrams import symbols_of
from spellcorr.chinese.training.packing import as_bytes
from spellcorr.chinese.training.sources import Knowledge
from spellcorr.personal.pairs import Pair
from spellcorr.storage.hashed import fingerprint, hash_of, pack_hashed
from spellcorr.storage.rows import pack_rows
from spellcorr.training.corpus import Floats, Integers
from spellcorr.training.recipe import Settings


class Aligned(NamedTuple):
    """A pair's symbols as typed and as meant, equally many."""

    typed: str
    meant: str
    source: int


def aligned(pairs: Sequence[Pair], first_lines: Sequence[int]) -> list[Aligned]:
    found = (
        Aligned(symbols_of([pair.wrong]), symbols_of([pair.right]), bisect(first_lines[1:], pair.line))
        for pair in pairs
    )
    return [pair for pair in found if len(pair.typed) == len(pair.meant)]


def errors_in(pairs: Sequence[Aligned], length: int) -> Iterator[tuple[str, str, str, str]]:
    """Each run of `length` wrong characters: the symbol before, typed, meant, and the symbol after."""
    for typed, meant, _ in pairs:
        wrong = {place for place, (one, other) in enumerate(zip(typed, meant, strict=True)) if one != other}
        for start in sorted(wrong):
            end = start + length
            if end - 1 in wrong and all_han(typed[start:end] + meant[start:end]):
                yield typed[start - 1], typed[start:end], meant[start:end], typed[end : end + 1] or "\0"


def poisson(features: Floats, counts: Floats, exposure: Floats) -> Floats:
    """The coefficients of a Poisson regression, by Newton's method."""
    coefficients, ridge = np.zeros(features.shape[1]), 0.01 * np.eye(features.shape[1])
    for _ in range(30):
        expected = exposure * np.exp(features @ coefficients)
        gradient = features.T @ (expected - counts) + ridge @ coefficients
        coefficients -= np.clip(np.linalg.solve((features.T * expected) @ features + ridge, gradient), -2, 2)
    return coefficients


class CharacterErrors:
    """`shares` are the characters' shares of the corpus. The regression sees all `pairs`; `tables` counts only some."""

    def __init__(
        self, shares: Mapping[str, float], knowledge: Knowledge, pairs: Sequence[Aligned], settings: Settings
    ) -> None:
        self.knowledge, self.training = knowledge, settings["training"]
        self.letters = [letter for letter in shares if letter not in knowledge.traditional]
        self.numbers = {letter: number for number, letter in enumerate(self.letters)}
        self.shares = np.array([shares[letter] for letter in self.letters])
        self.sound = sound_grades(self.letters, knowledge, settings["blurs"])
        self.shape = shape_grades(self.letters, knowledge)
        syllables = sorted({readings[0][:-1] for readings in knowledge.readings.values()})
        self.syllables = {syllable: number for number, syllable in enumerate(syllables, 1)}
        self.numerals = np.array([letter in settings["numerals"] for letter in self.letters])
        self.bands = np.rint(np.log(self.shares.max() / self.shares)).astype(np.int64)
        self.rates = self.regress(pairs)

    def counted(self, pairs: Sequence[Aligned]) -> tuple[Counter[tuple[int, int]], Floats]:
        """How often each character was typed for each other, and how often each was meant."""
        numbers, meant = self.numbers, Counter("".join(pair.meant for pair in pairs))
        errors = Counter(
            (numbers[typed], numbers[right])
            for _, typed, right, _ in errors_in(pairs, 1)
            if {typed, right} <= numbers.keys()
        )
        return errors, np.array([meant[letter] for letter in self.letters], np.float64)

    def kinds(self, typed: int, meant: Integers) -> Integers:
        """Where the errors stand in `rates`."""
        likeness = self.sound[typed, meant].astype(np.int64) * SHAPE_GRADES + self.shape[typed, meant]
        bands = int(self.bands.max()) + 1
        kinds: Integers = (likeness * bands + self.bands[typed]) * bands + self.bands[meant]
        return kinds

    def regress(self, pairs: Sequence[Aligned]) -> Floats:
        errors, meant = self.counted(pairs)
        bands, everyone = int(self.bands.max()) + 1, np.arange(len(self.letters))
        sound, shape, typed_band, meant_band = np.indices((SOUND_GRADES, SHAPE_GRADES, bands, bands)).reshape(4, -1)
        counts, exposure = np.zeros(len(sound)), np.zeros(len(sound))
        for typed in range(len(self.letters)):
            exposure += np.bincount(self.kinds(typed, everyone), meant * (everyone != typed), len(sound))
        for (typed, right), count in errors.items():
            counts[self.kinds(typed, np.array([right]))] += count**0.5  # lest a few very common errors decide
        columns: list[ArrayLike] = [sound == grade for grade in range(SOUND_GRADES)]
        columns += [(shape == grade) & ((sound > 1) == alike) for grade in (1, 2, 3) for alike in (False, True)]
        columns += [typed_band / 5, (typed_band / 5) ** 2, meant_band / 5, (meant_band / 5) ** 2]
        features = np.array(columns, np.float64).T
        base = counts.sum() / exposure.sum()
        rates: Floats = base * np.exp(features @ poisson(features, counts, base * exposure))
        return rates

    def candidates(self, pairs: Sequence[Aligned]) -> Iterator[tuple[int, Integers, Floats, Integers]]:
        """Each character, those that may be meant by it, the rates of those errors, and how often each was seen."""
        errors, meant = self.counted(pairs)
        seen: defaultdict[int, dict[int, int]] = defaultdict(dict)
        for (typed, right), count in errors.items():
            seen[typed][right] = count
        everyone, trust = np.arange(len(self.letters)), self.training["trust_in_likeness"]
        for typed in range(len(self.letters)):
            counts = np.zeros(len(everyone), np.int64)
            counts[list(seen[typed])] = list(seen[typed].values())
            prior = self.rates[self.kinds(typed, everyone)]
            rate = (counts + trust) / (meant + trust / prior)
            # How often this error is what lies behind the character.
            odds = rate * self.shares / self.shares[typed]
            possible = (self.sound[typed] + self.shape[typed] > 0) & (odds > self.training["least_odds"]) | (counts > 0)
            possible &= (everyone != typed) & ~(self.numerals & self.numerals[typed])
            forms = self.knowledge.simplified.get(self.letters[typed], ())
            possible[[self.numbers[form] for form in forms if form in self.numbers]] = False
            found = np.flatnonzero(possible)
            most = self.training["candidates"] // (1 if self.shares[typed] > 1e-6 else 4)
            found = found[np.lexsort((-odds[found], counts[found] == 0))][: max(most, len(seen[typed]))]
            yield typed, found, rate[found], counts[found]

    def errors(self, pairs: Sequence[Aligned]) -> Iterator[tuple[str, str, float]]:
        """What is typed, what is meant, and P(typed | meant)."""
        for typed, found, rates, _ in self.candidates(pairs):
            for meant, rate in zip(found.tolist(), rates.tolist(), strict=True):
                yield self.letters[typed], self.letters[meant], rate

    def letter_rows(self, pairs: Sequence[Aligned]) -> Iterator[tuple[int, list[int]]]:
        for typed, found, rates, counts in self.candidates(pairs):
            columns = found, as_bytes(-8 * np.log(rates)), counts, self.sound[typed, found], self.shape[typed, found]
            cells = [
                ord(self.letters[meant]) << 16 | cost << 8 | pack_likeness(*likeness)
                for meant, cost, *likeness in np.column_stack(columns).tolist()
            ]
            yield hash_of(self.letters[typed]), cells

    def sound_of(self, letter: str) -> int:
        readings = self.knowledge.readings.get(letter)
        return self.syllables[readings[0][:-1]] if readings else 0

    def word_rows(self, pairs: Sequence[Aligned]) -> dict[int, list[int]]:
        words: defaultdict[int, set[str]] = defaultdict(set)
        for word, share in self.knowledge.words.items():
            if len(word) == 2 and share > self.training["least_homophone"] and set(word) <= self.numbers.keys():
                sounds = [self.syllables.get(each[:-1], 0) for each in self.knowledge.word_readings.get(word, ())]
                words[sounds_key(*(sounds or map(self.sound_of, word)))].add(word)
        for _, typed, meant, _ in errors_in(pairs, 2):
            if set(meant) <= self.numbers.keys():
                words[hash_of(typed)].add(meant)
        return {key: [ord(word[0]) << 16 | ord(word[1]) for word in sorted(row)] for key, row in words.items()}

    def tables(self, pairs: Sequence[Aligned]) -> dict[str, bytes]:
        rows = dict(self.letter_rows(pairs)) | self.word_rows(pairs)
        rows = {key: rows[key] for key in sorted(rows, key=fingerprint)[::-1]}  # as in `pack_ordered`, ties too
        errors = Counter(
            error_key(hash_of(typed), hash_of(meant), side, neighbour)
            for length in (1, 2)
            for pair in pairs
            for before, typed, meant, after in errors_in([pair], length)
            for side, neighbour in enumerate([ord(before), ord(after), pair.source])
        )
        return pack_rows("confusion", rows, index="confusions") | {
            "slips": pack_hashed({key: min(count, 255) for key, count in errors.items()}),
            "sounds": np.array([self.sound_of(chr(point)) for point in HAN], np.uint32).tobytes(),
        }
