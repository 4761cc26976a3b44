"""The frame of the character methods: what is listed is settled first, then a method judges each sentence."""

import re
from collections.abc import Iterator
from math import exp
from operator import attrgetter

from spellcorr.chinese.candidates import Rival
from spellcorr.chinese.guards import Guards
from spellcorr.chinese.phrases import Phrases
from spellcorr.chinese.reading import Reading
from spellcorr.correction import Correction, Explanation
from spellcorr.methods.base import Setup
from spellcorr.personal.layer import Layer
from spellcorr.text.case import match_look
from spellcorr.text.marks import BREAK, FILL, MARKUP

LINE = re.compile(rf"[^\r\n{BREAK}]+")
CONTEXT = 8  # characters before the start, on its line, that are read as its context
WORTH_A_THOUGHT = 0.3
NEAR = 4  # a change has the rivals within so many places weighed again
ALTERNATIVES, LEAST_ALTERNATIVE = 4, 0.005
PROBABILITY = attrgetter("probability")
LISTED = 0.99  # the confidence in a well-known mistake
SURE = 12.0  # nats by which a listed replacement leads among a word's candidates


def fault_probability(rivals: list[Rival]) -> float:
    """How likely the sentence is to need one of the changes that are worth a thought."""
    right, taken = 1.0, set[int]()
    for rival in sorted(rivals, key=PROBABILITY, reverse=True):
        if rival.probability > WORTH_A_THOUGHT and taken.isdisjoint(range(rival.start - 1, rival.end + 1)):
            taken.update(range(rival.start, rival.end))
            right *= 1 - rival.probability
    return 1 - right


class CharacterMethod:
    """A method gives `weigh`."""

    def __init__(self, setup: Setup) -> None:
        self.model, self.known = setup.model, setup.words.known
        self.language = self.model.language
        settings, weights = self.language.meta, self.language.meta["weights"]
        self.reading = Reading(self.language, self.model.hashed_store, self.model.context)
        self.sentence = self.reading.sentence
        self.guards = Guards(self.reading, settings)
        self.min_confidence = weights["min_confidence"] if setup.min_confidence is None else setup.min_confidence
        self.min_fault: float = weights["min_fault"] if setup.min_confidence is None else 0.0
        self.least_suggestion: float = min(weights["least_suggestion"], self.min_confidence)
        self.mistakes = Phrases(settings["mistakes"])
        self.own = Phrases(setup.dictionary.entries())
        if setup.layer is not None or setup.dictionary.words:
            from spellcorr.chinese.taught import teach

            teach(self.reading, setup.layer or Layer(), setup.dictionary.words)

    def weigh(self, start: int, end: int, others: list[Rival]) -> list[Rival]:
        """The rivals that begin in `start:end` of the scored sentence, each with its probability."""
        raise NotImplementedError

    def check(self, prose: str, start: int, suggestions: bool) -> list[Correction]:
        corrections = []
        for line in LINE.finditer(prose, start):
            before = prose[max(start - CONTEXT, 0) : start] if line.start() == start else ""
            before = re.split(rf"[\r\n{BREAK}]", before)[-1].rstrip(" ")
            shift = line.start() - start - len(before)
            for found in sorted(self.check_line(before + line[0], len(before))):
                if found.confident or suggestions:
                    corrections.append(found._replace(start=found.start + shift, end=found.end + shift))
        return corrections

    def check_line(self, line: str, start: int) -> Iterator[Correction]:
        settled = bytearray(b"\1" * start).ljust(len(line), b"\0")
        listed = list(self.listed(line, self.own, settled))
        if self.guards.is_foreign(line):
            yield from listed
            return
        listed += self.listed(line, self.mistakes, settled)
        yield from listed
        for first, end, original, right, *_ in listed:
            if len(right) == len(original):  # the neighbours are then judged beside the right form
                line = line[:first] + right + line[end:]
        at, sentence = 0, self.sentence
        while at < len(line):
            first, at = at, sentence.read(line, at)
            self.guards.apply(line)
            if settled.find(1, first, at) >= 0:
                for place in range(1, sentence.size):
                    sentence.fix(place, place + settled[sentence.starts[place]])
            yield from self.check_sentence(line, settled)

    def listed(self, line: str, phrases: Phrases, settled: bytearray) -> Iterator[Correction]:
        for start, end, entry in phrases.find(line):
            typed, right = line[start:end], phrases.entries[entry]
            if any(settled[start:end]) or (phrases is self.mistakes and self.guards.is_in_path(line, start, end)):
                continue
            settled[start:end] = b"\1" * (end - start)
            if right and phrases is self.own:
                yield Correction(start, end, typed, match_look(right, typed), 1.0, "dictionary")
            elif right:
                yield Correction(start, end, typed, right, LISTED, "spelling", self.min_confidence <= LISTED)

    def check_sentence(self, line: str, settled: bytearray) -> Iterator[Correction]:
        """Make the likeliest change and look again, since it alters what its neighbours seem. Then only suggest."""
        self.reading.score()
        self.guards.fix_names()
        rivals = self.weigh(1, self.sentence.size, [])
        confident = fault_probability(rivals) >= self.min_fault
        while rivals:
            rivals.sort(key=PROBABILITY, reverse=True)
            best = rivals[0]
            if best.probability < self.least_suggestion:
                return
            confident = confident and best.probability >= self.min_confidence
            start, end = self.word_around(best, line, settled)
            first, last = self.sentence.starts[start], self.sentence.ends[end - 1]
            others = [other for other in rivals[1:] if start <= other.start and other.end <= end][:ALTERNATIVES]
            others = [other for other in others if other.probability >= LEAST_ALTERNATIVE]
            typed, (right, *alternatives) = line[first:last], [self.text(each, start, end) for each in (best, *others)]
            kind = "real-word" if self.known([typed.replace(FILL, "")]) else "spelling"
            yield Correction(first, last, typed, right, best.probability, kind, confident, tuple(alternatives))
            settled[first:last] = b"\1" * (last - first)
            self.sentence.fix(start, end)
            rivals = [other for other in rivals if other.end <= start or end <= other.start]
            if confident:
                best.swap(self.sentence)
                self.reading.score()
                start, end = max(best.start - NEAR, 1), min(best.end + NEAR, self.sentence.size)
                rivals = [other for other in rivals if not start <= other.start < end]
                rivals += self.weigh(start, end, rivals)

    def word_around(self, rival: Rival, line: str, settled: bytearray) -> tuple[int, int]:
        """The places of the word that the rival makes, if that is free to be rewritten; else the rival's own."""
        words, sentence = self.reading.words, self.sentence
        rival.swap(sentence)
        words.through(rival.start, rival.end)
        rival.swap(sentence)
        first, last = sentence.starts[words.start], sentence.ends[words.end - 1]
        if any(settled[first:last]) or MARKUP in line[first:last]:
            return rival.start, rival.end
        return words.start, words.end

    def text(self, rival: Rival, start: int, end: int) -> str:
        rival.swap(self.sentence)
        text = self.sentence.text(start, end)
        rival.swap(self.sentence)
        return text

    def explain(self, word: str, limit: int) -> list[Explanation]:
        """The networks know only sentences, so a word's candidates are ranked by their first reckoning."""
        reading, sentence = self.reading, self.sentence
        whole = sentence.read(word, 0) == len(word) and not self.guards.is_foreign(word)
        self.guards.apply(word)
        reading.score()
        typed = reading.words.total()
        found = [(word, typed, 0.0)]
        for place in range(1, sentence.size if whole and word.lower() not in self.own.entries else 0):
            for rival in map(reading.rivals.load, range(reading.rivals.find(place))):
                prior = typed - reading.gain(rival, -500.0)
                first, last = sentence.starts[rival.start], sentence.ends[rival.end - 1]
                found.append((word[:first] + self.text(rival, rival.start, rival.end) + word[last:], prior, rival.slip))
        for phrases in (self.mistakes, self.own):
            if right := phrases.entries.get(word.lower()):
                found = [(right, typed - SURE, 0.0), *(each for each in found if each[0] != right)]
        found.sort(key=lambda each: each[1] + each[2])
        odds = [exp(found[0][1] + found[0][2] - prior - slip) for _, prior, slip in found]
        return [
            Explanation(text, share / sum(odds), prior, slip)
            for (text, prior, slip), share in zip(found[:limit], odds, strict=False)
        ]
