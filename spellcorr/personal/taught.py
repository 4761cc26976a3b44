"""Lays the user's layer over the noisy channel: more mistakes and rules for the search, and more bigrams."""

from collections import defaultdict
from math import exp, log

from spellcorr.candidates.channel import EDITED
from spellcorr.candidates.rules import ErrorRule, pack_rules, read_rules
from spellcorr.candidates.word import Candidate
from spellcorr.personal.layer import Layer
from spellcorr.providers.model import Model
from spellcorr.storage.store import Store, cost_of
from spellcorr.storage.table import Table, TableFile, table_in_memory

# Costs in nats of what was taught once. They belong to the layer, so they are the same over every model.
WORD = 17.0
MISTAKE = 2.0
REAL_WORD = 6.5  # how far the fix of a right word stays behind it, for context to make up
# The layer's bigram counts are added to the model's as if that had seen only so many words, and each at least so often.
TEXT, SMOOTHING = 200_000, 20


def word_costs(layer: Layer) -> dict[str, float]:
    return {word.lower(): WORD - log(count) for word, count in layer.words.items()}


def mistake_cost(store: Store, typed: str, meant: str, count: int) -> float:
    wrong, right = ([store.entry(word) for word in side.split()] for side in (typed, meant))
    if not all(wrong):
        return max(MISTAKE - log(count), 0.0)
    lead = sum(map(cost_of, wrong)) - sum(cost_of(entry) or WORD for entry in right)
    return max(lead + REAL_WORD - log(count) / 2, MISTAKE)


def taught_model(model: Model, layer: Layer) -> Model:
    return Model(model.folder, model.store, TaughtLanguage(model.language, model.store, layer), model.context)


class TaughtLanguage(TableFile):
    """A model's `language.bin`, as if it had been built with the layer's mistakes and rules."""

    def __init__(self, language: TableFile, store: Store, layer: Layer) -> None:
        vars(self).update(vars(language))
        mistakes = dict(language.meta["mistakes"])
        for typed, offers in layer.mistakes.items():
            taught = [(meant, mistake_cost(store, typed, meant, count), False) for meant, count in offers.items()]
            mistakes[typed] = [*mistakes.get(typed, ()), *taught]
        self.meta = language.meta | {"mistakes": mistakes}
        alphabet, rules = language.meta["alphabet"], (ErrorRule(*rule, EDITED) for rule in layer.rules)
        self.replaced = pack_rules([*read_rules(language), *(rule for rule in rules if rule.fits(alphabet))], alphabet)

    def table(self, name: str) -> Table:
        return table_in_memory(self.replaced[name]) if name in self.replaced else super().table(name)


class TaughtBigrams:
    def __init__(self, layer: Layer) -> None:
        self.followers: defaultdict[str, dict[str, int]] = defaultdict(dict)
        for ngram, count in layer.ngrams.items():
            first, _, second = ngram.partition(" ")
            self.followers[first][second] = count

    def gain(self, last: Candidate, word: Candidate, gain: float) -> float:
        """`gain` is the model's: the log of how much likelier `word` is after `last` than anywhere."""
        followers = self.followers.get(last.text.lower())
        count = followers and followers.get(word.text.partition(" ")[0].lower())
        if not count:
            return gain
        return log(exp(gain) + count * exp(word.prior) / (SMOOTHING + TEXT * exp(-last.prior)))
