"""Lays the user's own words and their learnt layer over the models: more words, n-grams and candidates."""

from collections import Counter
from collections.abc import Collection, Iterator
from math import log

from spellcorr.chinese.candidates import SAME_SYLLABLE, pack_likeness, sounds_key
from spellcorr.chinese.scorer import SentenceScorer
from spellcorr.chinese.script import all_han
from spellcorr.personal.layer import Layer
from spellcorr.storage.hashed import hash_of

# Costs in nats of what was taught once. They belong to the layer, so they are the same over every model.
WORD = 10.0
ERROR = 5.0  # and more, the more often the right character was also typed rightly
SAME_SOUND = 7.0  # of typing any character for one of the same syllable in a word of the user's
# How often the model is taken to have seen one symbol, or two, before the user's text adds to that.
SEEN = {1: 100.0, 2: 4.0}
REPEATED = 3
OWN_COUNT = 20  # a word of the dictionary counts as taught so many times


def teach(scorer: SentenceScorer, layer: Layer, own: Collection[str]) -> None:
    words = Counter({word: OWN_COUNT for word in own if len(word) > 1}) + Counter(layer.words)
    ngrams = Counter({ngram.replace(" ", ""): count for ngram, count in layer.ngrams.items()})
    for word in sorted(filter(all_han, words)):
        scorer.words.taught[hash_of(word)] = WORD - log(words[word]) / 2
        ngrams.update({word[at : at + n]: words[word] for n in (2, 3) for at in range(len(word) - n + 1)})
    for letter in sorted({letter for word in filter(all_han, words) for letter in word}):
        if sound := scorer.script.sound(ord(letter)):
            offer(scorer, sounds_key(sound, 0), letter, SAME_SOUND, pack_likeness(0, SAME_SYLLABLE, 0))
    uses: Counter[str] = Counter()
    for ngram, count in ngrams.items():
        uses[ngram[0]] += count * (len(ngram) == 2)
    for (typed, meant), count in Counter(errors_of(layer)).items():
        offer(scorer, hash_of(typed), meant, ERROR + log(max(uses[meant[0]] / count, 1.0)), pack_likeness(count, 0, 0))
    if scorer.general is not None and scorer.everyday is not None:
        scorer.everyday.taught.update(ngram_costs(ngrams, 1))
        # The general n-grams decide most, so they take only what the user's text repeats.
        scorer.general.taught.update(ngram_costs(ngrams, REPEATED))


def offer(scorer: SentenceScorer, key: int, meant: str, channel: float, likeness: int) -> None:
    second = ord(meant[1]) if len(meant) > 1 else 0
    scorer.finder.taught.setdefault(key, []).append((ord(meant[0]), second, channel, likeness))


def errors_of(layer: Layer) -> Iterator[tuple[str, str]]:
    """Each wrong character with the right one, and each two in a row, as often as they were taught."""
    for spaced, offers in layer.mistakes.items():
        for right, count in offers.items():
            typed, meant = spaced.replace(" ", ""), right.replace(" ", "")
            if len(typed) == len(meant) and all_han(typed + meant):
                wrong = [at for at in range(len(typed)) if typed[at] != meant[at]]
                spans = [slice(at, at + 1) for at in wrong] + [slice(at, at + 2) for at in wrong if at + 1 in wrong]
                yield from [(typed[span], meant[span]) for span in spans] * min(count, 100)


def ngram_costs(ngrams: Counter[str], least: int) -> dict[int, float]:
    counts = {ngram: count for ngram, count in ngrams.items() if len(ngram) - 1 in SEEN and all_han(ngram)}
    totals: Counter[str] = Counter()
    for ngram, count in counts.items():
        totals[ngram[:-1]] += count
    return {
        hash_of(ngram): log((totals[ngram[:-1]] + SEEN[len(ngram) - 1]) / count)
        for ngram, count in counts.items()
        if count >= least
    }
