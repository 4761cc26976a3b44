"""The base of the character methods: what is listed is settled first, then a method weighs each sentence."""

import re
from collections.abc import Iterator
from math import exp
from operator import attrgetter

from spellcorr.chinese.candidates import Rewrite
from spellcorr.chinese.guards import Guards
from spellcorr.chinese.phrases import Phrases
from spellcorr.chinese.scorer import SentenceScorer
from spellcorr.correction import ALTERNATIVES, Correction, Explanation
from spellcorr.methods.base import Setup
from spellcorr.personal.layer import Layer
from spellcorr.text.case import match_look
from spellcorr.text.marks import BREAK, FILL, MARKUP
from spellcorr.text.survey import Survey

LINE = re.compile(rf"[^\r\n{BREAK}]+")
CONTEXT = 8  # characters before the start, on its line, that are read as its context
PROBABILITY = attrgetter("probability")


def fault_probability(candidates: list[Rewrite], least: float) -> float:
    """How likely the sentence is to need one of the changes that are likelier than `least`."""
    right, taken = 1.0, set[int]()
    for candidate in sorted(candidates, key=PROBABILITY, reverse=True):
        if candidate.probability > least and taken.isdisjoint(range(candidate.start - 1, candidate.end + 1)):
            taken.update(range(candidate.start, candidate.end))
            right *= 1 - candidate.probability
    return 1 - right


class CharacterMethod:
    """A method gives `weigh`."""

    def __init__(self, setup: Setup) -> None:
        self.model, self.known = setup.model, setup.words.known
        self.language, weights = self.model.language, self.model.weights
        self.scorer = SentenceScorer(self.model)
        self.sentence = self.scorer.sentence
        self.guards = Guards(self.scorer, self.model)
        self.min_confidence = weights["min_confidence"] if setup.min_confidence is None else setup.min_confidence
        self.min_fault: float = weights["min_fault"] if setup.min_confidence is None else 0.0
        self.least_suggestion: float = min(weights["least_suggestion"], self.min_confidence)
        self.least_fault: float = weights["least_fault"]
        self.least_alternative: float = weights["least_alternative"]
        self.change_reach: int = weights["change_reach"]
        self.mistake_confidence: float = weights["mistake_confidence"]
        self.listed_lead: float = weights["listed_lead"]
        self.mistakes = Phrases(self.model.settings["mistakes"])
        self.own = Phrases(setup.dictionary.entries())
        if setup.layer is not None or setup.dictionary.words:
            from spellcorr.chinese.taught import teach

            teach(self.scorer, setup.layer or Layer(), setup.dictionary.words)

    def weigh(self, start: int, end: int, others: list[Rewrite]) -> list[Rewrite]:
        """The candidates that begin in `start:end` of the scored sentence, each with its probability."""
        raise NotImplementedError

    def check(self, prose: str, start: int, suggestions: bool, survey: Survey) -> list[Correction]:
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
                sure = self.mistake_confidence
                yield Correction(start, end, typed, right, sure, "spelling", self.min_confidence <= sure)

    def check_sentence(self, line: str, settled: bytearray) -> Iterator[Correction]:
        """Make the likeliest change and look again, since it alters what its neighbours seem. Then only suggest."""
        self.scorer.score()
        self.guards.fix_names()
        candidates = self.weigh(1, self.sentence.size, [])
        confident = fault_probability(candidates, self.least_fault) >= self.min_fault
        while candidates:
            candidates.sort(key=PROBABILITY, reverse=True)
            best = candidates[0]
            if best.probability < self.least_suggestion:
                return
            confident = confident and best.probability >= self.min_confidence
            start, end = self.word_around(best, line, settled)
            first, last = self.sentence.starts[start], self.sentence.ends[end - 1]
            others = [other for other in candidates[1:] if start <= other.start and other.end <= end][:ALTERNATIVES]
            others = [other for other in others if other.probability >= self.least_alternative]
            typed, (right, *alternatives) = line[first:last], [self.text(each, start, end) for each in (best, *others)]
            kind = "real-word" if self.known([typed.replace(FILL, "")]) else "spelling"
            yield Correction(first, last, typed, right, best.probability, kind, confident, tuple(alternatives))
            settled[first:last] = b"\1" * (last - first)
            self.sentence.fix(start, end)
            candidates = [other for other in candidates if other.end <= start or end <= other.start]
            if confident:
                best.swap(self.sentence)
                self.scorer.score()
                start = max(best.start - self.change_reach, 1)
                end = min(best.end + self.change_reach, self.sentence.size)
                candidates = [other for other in candidates if not start <= other.start < end]
                candidates += self.weigh(start, end, candidates)

    def word_around(self, candidate: Rewrite, line: str, settled: bytearray) -> tuple[int, int]:
        """The places of the word that the candidate makes, if that is free to be rewritten; else its own."""
        words, sentence = self.scorer.words, self.sentence
        candidate.swap(sentence)
        words.through(candidate.start, candidate.end)
        candidate.swap(sentence)
        first, last = sentence.starts[words.start], sentence.ends[words.end - 1]
        if any(settled[first:last]) or MARKUP in line[first:last]:
            return candidate.start, candidate.end
        return words.start, words.end

    def text(self, candidate: Rewrite, start: int, end: int) -> str:
        candidate.swap(self.sentence)
        text = self.sentence.text(start, end)
        candidate.swap(self.sentence)
        return text

    def explain(self, word: str, limit: int) -> list[Explanation]:
        """The classifiers know only sentences, so a word's candidates are ranked by their first reckoning."""
        scorer, sentence = self.scorer, self.sentence
        whole = sentence.read(word, 0) == len(word) and not self.guards.is_foreign(word)
        self.guards.apply(word)
        scorer.score()
        typed = scorer.words.total()
        found = [(word, typed, 0.0)]
        for place in range(1, sentence.size if whole and word.lower() not in self.own.entries else 0):
            for candidate in map(scorer.finder.load, range(scorer.finder.find(place))):
                prior = typed - scorer.gain(candidate, -500.0)
                first, last = sentence.starts[candidate.start], sentence.ends[candidate.end - 1]
                text = word[:first] + self.text(candidate, candidate.start, candidate.end) + word[last:]
                found.append((text, prior, candidate.channel))
        for phrases in (self.mistakes, self.own):
            if right := phrases.entries.get(word.lower()):
                found = [(right, typed - self.listed_lead, 0.0), *(each for each in found if each[0] != right)]
        found.sort(key=lambda each: each[1] + each[2])
        odds = [exp(found[0][1] + found[0][2] - prior - channel) for _, prior, channel in found]
        return [
            Explanation(text, share / sum(odds), prior, channel)
            for (text, prior, channel), share in zip(found[:limit], odds, strict=False)
        ]
