"""Gives each token of a line its options, costed by all that is known before the n-grams."""

from typing import Any

from cython.cimports.libc.math import exp, log

from spellcorr.candidates import channel as errors
from spellcorr.candidates import word as words
from spellcorr.candidates.lexicon import Lexicon
from spellcorr.candidates.word import Candidate, Word
from spellcorr.ranking.context import Context
from spellcorr.ranking.decoder import Option
from spellcorr.ranking.endings import Endings
from spellcorr.text.tokens import Token

UPPER, MISSING = words.UPPER, errors.MISSING
NEVER = 1e9
LONGEST_ACRONYM = 4
CAREFUL = words.CAREFUL
ENDINGS_REACH = 3.0  # beyond the beam: how far the endings network may bring an option


def option_for(candidate: Candidate, span: int, opening: bool, missing: float) -> Option:
    option = Option.__new__(Option)
    option.candidate, option.span, option.total, option.live = candidate, span, NEVER, True
    option.missing = missing if candidate.faults & MISSING else 0.0
    option.cost = (candidate.opening_cost if opening else candidate.cost) + option.missing
    return option


class Lattice:
    def __init__(
        self, weights: dict[str, Any], lexicon: Lexicon, context: Context | None, endings: Endings | None
    ) -> None:
        self.lexicon, self.context, self.endings = lexicon, context, endings
        self.safe_lead: float = weights["safe_lead"]
        self.beam: float = weights["decoder_beam"]
        self.endings_weight: float = weights["endings"]
        self.foreign_phrase: float = weights["foreign_phrase"]

    def lay(self, tokens: list[Token], start: int, line: int) -> None:
        """For `tokens[start:]`. The line itself begins at `line`; the tokens before that are its history."""
        writer = self.lexicon.writer
        careful = sloppy = 0.0
        for place in range(start):
            token = tokens[place]
            word, token.options = token.word, None  # as when a stream is read afresh
            careful += word.careful
            sloppy += word.sloppy
        writer.start_line(careful, sloppy)
        self.mark_foreign(tokens, start)
        for place in range(start, len(tokens)):
            token = tokens[place]
            if not (token.foreign or token.fixed):
                writer.add(token.word)
        joined = False
        for place in range(start, len(tokens)):
            joined = self.lay_token(tokens, place, place >= line, joined)

    def mark_foreign(self, tokens: list[Token], start: int) -> None:
        """Mark the runs of words whose foreignness, summed, pays for a switch of language."""
        first = last = start
        running = best = 0.0
        for place in range(start, len(tokens) + 1):
            if place < len(tokens):
                token = tokens[place]
                word = token.word
                token.foreign = False
                running += word.foreignness
                if running > best:
                    best, last = running, place
                if running > 0 and running > best - self.foreign_phrase:
                    continue
            if best > self.foreign_phrase:
                if place == len(tokens) and running > best - self.foreign_phrase / 2:
                    last = place - 1  # at the line's end there is no switch back to pay for
                for inside in range(first, last + 1):
                    token = tokens[inside]
                    token.foreign = True
            first, running, best = place + 1, 0.0, 0.0

    def lay_token(self, tokens: list[Token], place: int, may_join: bool, joined: bool) -> bool:
        """Returns whether an option joins it to the next token. `joined` says the same of the token before."""
        token = tokens[place]
        word = token.word
        token.options, token.reading = None, word
        if token.fixed or token.foreign:
            return False
        joins = None
        if may_join and place + 1 < len(tokens):
            following = tokens[place + 1]
            second = following.word
            apart = following.fixed or following.foreign or following.hyphenated or token.hyphenated
            if word.sequels & second.initial and following.spaced and not apart:
                joins = self.lexicon.spacing.joins(word, second)
        if word.rivals is None and not joins and not joined:
            return False
        opening = token.opening
        if word.shape == UPPER:
            opening = is_shouted(tokens, place)
            if not opening and len(word.text) <= LONGEST_ACRONYM:
                return False
        missing = self.lexicon.writer.missing_cost(word)
        if not joins and not joined and self.is_safe(tokens, place, word, missing):
            return False
        options = [option_for(word, 1, opening, 0.0)]
        for rival in word.rivals or ():
            if not (token.hyphenated and rival.kind in ("case", "spacing")):
                options.append(option_for(rival, 1, opening, missing))
        if self.endings is not None:
            self.weigh_endings(self.endings, tokens, place, options)
        token.options, token.reading = options, self.prune(options)
        for rival in joins or ():
            options.append(option_for(rival, 2, opening, missing))
        if joins or joined:
            token.reading = None  # its own cost now counts against the joined word's
        return bool(joins)

    def is_safe(self, tokens: list[Token], place: int, word: Word, missing: float) -> bool:
        """Whether the word leads its rivals so far, at a glance at its neighbours, that it is not worth decoding."""
        lead = min(word.lead, word.bare_lead + missing)
        if lead > self.beam or lead <= self.safe_lead or self.context is None:
            return lead > self.safe_lead
        before, after = class_at(tokens, place - 1), class_at(tokens, place + 1)
        lead = self.context.glance(before, word, after) - self.safe_lead
        # Words that agree lose their diacritics together (`z moja siostra`), so neighbours may change with it.
        other = after
        if missing < CAREFUL:
            token = tokens[max(place - 1, 0)]
            if token.options is not None:
                return False
            other = other_class(tokens, place + 1) or after
        for rival in word.rivals or ():
            gap = min(rival.cost - word.cost, rival.opening_cost - word.opening_cost)
            gap += missing if rival.faults & MISSING else 0.0
            unseen = rival.rest is not None or word.confusion != 0  # what would favour these is not in the classes
            if gap <= self.beam:
                if unseen or gap + lead < self.context.glance(before, rival, after):
                    return False
                if other != after and gap + lead < self.context.glance(before, rival, other):
                    return False
        return True

    def weigh_endings(self, endings: Endings, tokens: list[Token], place: int, options: list[Option]) -> None:
        """Shift cost among the diacritic variants, keeping their joint probability."""
        best, count = cheapest(options).cost + self.beam + ENDINGS_REACH, 0
        for option in options:
            count += option.candidate.variant and option.cost <= best
        if count < 2:
            return
        endings.look(tokens, place)
        before = after = 0.0
        for option in options:
            if option.candidate.variant:
                option.total = min(max(endings.score(option.candidate), -50.0), 50.0)
                before += exp(-option.candidate.prior)
                after += exp(option.total - option.candidate.prior)
        shift = log(after / before)
        for option in options:
            if option.candidate.variant:
                option.cost -= self.endings_weight * (option.total - shift)
                option.total = NEVER

    def prune(self, options: list[Option]) -> Candidate | None:
        """Drop the options that no context would save. Returns the candidate if only one is left."""
        best, live = cheapest(options), 0
        for option in options:
            option.live = option.cost <= best.cost + self.beam
            live += option.live
        return best.candidate if live == 1 else None


def class_at(tokens: list[Token], place: int) -> int:
    if not 0 <= place < len(tokens):
        return 0
    token = tokens[place]
    word: Word = token.word
    return word.word_class if word.listed else word.first_class


def other_class(tokens: list[Token], place: int) -> int:
    """That of the word there with other diacritics, or 0."""
    if place >= len(tokens):
        return 0
    token = tokens[place]
    word: Word = token.word
    return 0 if word.marked else word.second_class if word.word_class == word.first_class else word.first_class


def cheapest(options: list[Option]) -> Option:
    best = options[0]
    for option in options:
        if option.cost < best.cost:
            best = option
    return best


def is_shouted(tokens: list[Token], place: int) -> bool:
    """Whether a word in capitals stands among others, or alone, and not as an acronym among lower-case words."""
    capitals = others = 0
    for near in range(max(place - 3, 0), min(place + 4, len(tokens))):
        token = tokens[near]
        word = token.word
        if near != place and token.is_word and len(word.text) > 1:
            capitals += word.shape == UPPER and (word.listed or word.rivals is not None)
            others += word.shape != UPPER
    return capitals > others or (others == 0 and len(tokens[place].form) > LONGEST_ACRONYM)
