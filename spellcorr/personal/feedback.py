"""Draws a user's layer from their feedback: pairs of a sentence as it was typed and as it should be.

What generalises (words, bigrams, mistakes, letter rules) only makes a fix likelier, and context still decides. Each
decision is also kept as an override, which settles the matter between the same two neighbours and nowhere else.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import log
from typing import Protocol

import regex
from unidecode import unidecode

from spellcorr.correction import Correction
from spellcorr.personal.differences import Change, Known, alike, changes, kind_of_change
from spellcorr.personal.layer import Layer, Override
from spellcorr.personal.pairs import Pair
from spellcorr.personal.tokens import HAN, TOKEN, KeyedTokens
from spellcorr.progress import progress
from spellcorr.text.alignment import align, stretches

WORD = regex.compile(r"[[\p{L}\p{M}']--\p{Han}]{2,40}", regex.V1)
TYPO_RATE = 0.01  # the share of a writer's words that are taken to have an error
CHEAPEST_RULE = 5.5  # nats


class TextChecker(Protocol):
    """All that learning asks of a `SpellCorrector`."""

    def check(self, text: str, *, suggestions: bool = False) -> list[Correction]: ...


def learn(pairs: Sequence[Pair], known: Known, corrector_with: Callable[[Layer | None], TextChecker]) -> Layer:
    """Of two pairs that disagree, the later holds."""
    changed = [list(changes(pair)) for pair in progress(pairs, desc="comparing", unit=" pairs")]
    mistakes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    right = {plain(word) for pair in pairs for word in words_of(pair.right)}
    for _, _, typed, meant in (change for each in changed for change in each):
        # The model would replace an unknown word everywhere, but here the user has also let it stand.
        disputed = plain(typed) in right and not known([typed])
        if typed.lower() != meant.lower() and not disputed and (HAN.match(typed) or alike(typed, meant, 0.5)):
            mistakes[plain(typed)][plain(meant)] += 1
    ngrams = Counter(ngram for pair in pairs for ngram in ngrams_of(pair.right))
    # One word for another is more often grammar than a typo, and a rule drawn from it would spoil right text.
    typos = {typed: offers for typed, offers in mistakes.items() if not known([typed])}
    layer = Layer(new_words(pairs, mistakes, known, corrector_with(None)), ngrams, mistakes, rules(pairs, typos))

    fixed = [fixes(pair, made, known) for pair, made in zip(pairs, changed, strict=True)]
    corrector = corrector_with(layer._replace(overrides=[fix for each in fixed for fix in each]))
    overrides: dict[tuple[str, ...], Override] = {}
    for pair, made, own in zip(progress(pairs, desc="checking", unit=" pairs"), changed, fixed, strict=True):
        overrides |= {override[:3]: override for override in (*kept(pair, made, corrector), *own)}
    return layer._replace(overrides=list(overrides.values()))


def plain(text: str) -> str:
    return text.lower().replace("’", "'")


def words_of(text: str) -> list[str]:
    return [token[0].replace("’", "'") for token in TOKEN.finditer(text) if token.lastgroup == "word"]


def ngrams_of(text: str) -> Iterator[str]:
    run: list[str] = []
    for token in TOKEN.finditer(text):
        run = [*run[-2:], plain(token[0])] if token.lastgroup == "word" else []
        if len(run) > 1:
            yield " ".join(run[-2:])
        if len(run) > 2 and all(map(HAN.match, run)):
            yield " ".join(run)


def new_words(
    pairs: Sequence[Pair], mistakes: dict[str, Counter[str]], known: Known, corrector: TextChecker
) -> dict[str, int]:
    """The unknown words of the right sides.

    People overlook errors while they mend others. So a word that the model would correct must have been typed in as a
    fix, or stand in a line that the user passed unchanged.
    """
    meant = {word for offers in mistakes.values() for phrase in offers for word in words_of(phrase)}
    counts: Counter[str] = Counter()
    for pair in progress(pairs, desc="new words", unit=" pairs"):
        unknown = [word for word in words_of(pair.right) if WORD.fullmatch(word) and not known([word])]
        found = corrector.check(pair.right) if unknown and pair.wrong != pair.right else []
        doubted = {plain(correction.original) for correction in found} - meant
        counts.update(word for word in unknown if word.lower() not in doubted and word.lower() not in mistakes)
    return counts


def rules(pairs: Sequence[Pair], mistakes: dict[str, Counter[str]]) -> list[tuple[str, str, float]]:
    """The errors that were made in more than one word, each with the cost of its rate in this writer's text."""
    errors: Counter[tuple[str, str]] = Counter()
    for wrong, right in ((typed, meant) for typed, offers in mistakes.items() for meant in offers):
        if WORD.fullmatch(wrong) and WORD.fullmatch(right):
            folding = {ord(letter): ord(bare) for letter in right if len(bare := unidecode(letter)) == 1}
            edits = align(wrong, right, folding)
            for word, at, typed, meant in stretches(edits) if len(edits) <= 3 else ():
                before = "" if typed and meant else f" {word}"[at]
                after = word[at + len(meant) :][:1] if before == " " else ""
                errors[before + typed + after, before + meant + after] += 1
    text = [plain(word) for pair in pairs for word in words_of(pair.right)]
    running, found = f" {'  '.join(text)} ", []
    for (typed, meant), count in errors.items():
        if count > 1:
            rate = TYPO_RATE * (count - 1) / (errors.total() + 10) * len(text) / max(running.count(meant), 1)
            found.append((typed, meant, round(max(-log(rate), CHEAPEST_RULE), 2)))
    return found


def overrides_of(text: str, made: Iterable[tuple[int, int, str, str]]) -> Iterator[Override]:
    """Each decision is a span of `text`, what is to stand there, and its kind."""
    tokens = KeyedTokens(text)
    firsts = {token.start(): place for place, token in enumerate(tokens.found)}
    afters = {token.end(): place for place, token in enumerate(tokens.found, 1)}
    for start, end, meant, kind in made:
        if start in firsts and end in afters:
            before, after = tokens.neighbours(firsts[start], afters[end])
            yield before, text[start:end], after, meant, kind


def fixes(pair: Pair, made: list[Change], known: Known) -> list[Override]:
    kinds = [
        "spelling" if HAN.match(c.typed) else kind_of_change(words_of(c.typed), words_of(c.meant), known) for c in made
    ]
    found = overrides_of(pair.wrong, ((c.start, c.end, c.meant, kind) for c, kind in zip(made, kinds, strict=True)))
    # A right word with no neighbours may be any heading or table cell, so it needs its sentence.
    return [each for each in found if each[0] or each[2] or not known([each[1]])]


def kept(pair: Pair, made: list[Change], corrector: TextChecker) -> Iterator[Override]:
    """The words of either side that the user left, but the corrector would not."""
    for text, fixed in {pair.right: [], pair.wrong: made}.items():
        found = corrector.check(text, suggestions=True)
        unwanted = [c for c in found if not any(c.start < fix.end and fix.start < c.end for fix in fixed)]
        yield from overrides_of(text, ((c.start, c.end, c.original, "") for c in unwanted))
