"""Reads a typed word: gathers its candidates, of which leaving it alone is one, and remembers the answer."""

from collections.abc import Iterable
from operator import attrgetter

from cython.cimports.libc.math import exp

from spellcorr.candidates import channel as errors
from spellcorr.candidates import word as words
from spellcorr.candidates.channel import Channel
from spellcorr.candidates.pricing import Pricing
from spellcorr.candidates.search import Match, Search
from spellcorr.candidates.spacing import Spacing
from spellcorr.candidates.strangers import Strangers
from spellcorr.candidates.word import Candidate, Word
from spellcorr.candidates.writer import Writer
from spellcorr.providers import store as layout
from spellcorr.providers.hashed import hash_of
from spellcorr.providers.ngram_tables import WordBigrams
from spellcorr.providers.store import Store, class_of, cost_of, flags_of
from spellcorr.providers.table import TableFile

LOWER, TITLE, UPPER, MIXED = words.LOWER, words.TITLE, words.UPPER, words.MIXED
UNKNOWN_WORD, UNKNOWN_NAME = words.UNKNOWN_WORD, words.UNKNOWN_NAME
MISSING, MISSPELT = errors.MISSING, errors.BY_EAR | errors.EDITED
UNLISTED, STRANGE = layout.UNLISTED, layout.STRANGE
CACHED_WORDS = 100_000
MOST_RIVALS = 8
MOST_PARTS = 6
COMMON = 11.5  # the cost up to which the endings network knows a word, and not just its suffix
BY_COST = attrgetter("opening_cost")


def shape_of(form: str) -> int:
    if form.islower():
        return LOWER
    if form[0] > "\u058f" and form[0].isalpha() and form == form.lower():  # a script with no capitals
        return LOWER
    if len(form) == 1 or form[1:].islower():
        return TITLE if form[0].isupper() else MIXED
    return UPPER if form.isupper() else MIXED


class Lexicon:
    """`own_words` are the user's, in any case: each is accepted, and offered as a candidate. So are the `taught`."""

    def __init__(
        self,
        store: Store,
        language: TableFile,
        bigrams: WordBigrams | None,
        own_words: Iterable[str] = (),
        taught: dict[str, float] | None = None,
    ) -> None:
        settings, weights = language.meta, language.meta["weights"]
        self.store = store
        self.spelt = {word.lower(): word for word in sorted(own_words)}
        self.own = (taught or {}) | dict.fromkeys(self.spelt, weights["own_word"])
        stores = [store]
        if self.own:
            from spellcorr.providers.store_writer import store_in_memory

            entries = {w: layout.pack_entry(c, UNKNOWN_WORD, 8) for w, c in self.own.items() if not store.entry(w)}
            stores.append(store_in_memory(entries, store.alphabet))
        self.search = Search(stores, Channel(language))
        self.pricing = Pricing(weights, bigrams)
        self.spacing = Spacing(settings, store, self.search, self.pricing)
        self.strangers = Strangers(language)
        self.writer = Writer(settings["writers"])
        self.folding = str.maketrans(settings["alphabet"], settings["plain"])
        self.prefixes = tuple(settings["prefixes"])
        self.sign_classes: dict[str, int] = settings["signs"]
        self.sign_costs: dict[str, float] = settings["sign_costs"]
        self.unknown_word: float = weights["unknown_word"]
        self.unknown_name: float = weights["unknown_name"]
        self.opening_name: float = weights["opening_name"]
        self.unknown_acronym: float = weights["unknown_acronym"]
        self.loanword: float = weights["loanword"]
        self.prefixed: float = weights["prefixed"]
        self.real_word: float = weights["real_word"]
        self.reach: float = weights["context_reach"]
        self.beam: float = weights["search_beam"]
        self.variant_beam: float = weights["variant_beam"]
        self.cache: dict[str, Word] = {}

    def word(self, form: str) -> Word:
        word = self.cache.get(form)
        if word is None:
            if len(self.cache) >= CACHED_WORDS:
                self.cache.clear()
            word = self.cache[form] = self.fresh(form)
        return word

    def fresh(self, form: str) -> Word:
        return self.read(form, self.reach, self.beam, MOST_RIVALS)

    def read(self, form: str, reach: float, beam: float, most: int) -> Word:
        """Keeps up to `most` rivals that cost at most `reach` more than the word and `beam` more than the best."""
        if form in self.sign_classes:
            word = Word(form, MIXED, self.pricing.plain(form, self.sign_costs[form], self.sign_classes[form]))
            word.gist = word.suffix = hash_of(form)
            return word
        text, shape = form.lower(), shape_of(form)
        folded = text.translate(self.folding)
        rivals: list[Candidate] = []
        variants = self.search.variants(folded, self.variant_beam)
        word = self.as_typed(text, shape, rivals)
        word.marked = folded != text
        self.describe(word, folded, variants)
        if shape != MIXED and text not in self.own and self.in_alphabet(text):
            if word.marked:
                variants = self.search.variants(text, self.variant_beam)
            for match in variants:
                if match.text != text:
                    self.offer(rivals, self.rival(word, match))
            self.add_misspelt(word, rivals, reach, beam)
            rivals.sort(key=BY_COST)
            del rivals[most:]
            word.rivals = rivals or None
        self.weigh_evidence(word)
        return word

    def in_alphabet(self, text: str) -> bool:
        for letter in text:  # noqa: SIM110 (a generator would not be compiled to C)
            if self.store.code(letter) == STRANGE:
                return False
        return True

    def as_typed(self, text: str, shape: int, rivals: list[Candidate]) -> Word:
        """The word with the cost of leaving it alone."""
        entry = self.store.entry(text)
        keep = None
        if entry:
            keep = self.pricing.candidate(text, entry, shape, "", 0.0, 0)
            keep.variant = True
            keep.key = hash_of(text) if keep.prior <= COMMON else 0
            if keep.kind:  # a name in lower case
                rivals.append(keep)
                keep = None
        listed = keep is not None and not keep.flags & UNLISTED
        foreign = self.strangers.foreign_cost(text)
        spelling = 0.0
        if keep is None or keep.prior > COMMON + 4:
            spelling = self.strangers.spelling_cost(text, shape != LOWER)
            stranger = self.stranger(text, shape, spelling, foreign)
            if keep is None:
                keep = stranger
            keep.cost = min(keep.cost, stranger.cost)
            keep.opening_cost = min(keep.opening_cost, stranger.opening_cost)
        word = Word(text, shape, keep)
        word.listed, word.spelling, word.foreignness = listed, spelling, -foreign
        return word

    def stranger(self, text: str, shape: int, spelling: float, foreign: float) -> Candidate:
        """`text` as a right word that the store lacks."""
        as_word = self.unknown_word + (spelling if shape == LOWER else self.strangers.spelling_cost(text, False))
        as_word = min(as_word, foreign + self.loanword, self.derived_cost(text))
        if shape == LOWER:
            return self.pricing.plain(text, as_word, UNKNOWN_WORD)
        as_name = spelling + (self.unknown_acronym if shape == UPPER else self.unknown_name)
        keep = self.pricing.plain(text, min(as_name, foreign + self.loanword), UNKNOWN_NAME)
        keep.opening_cost = min(as_name + self.opening_name, as_word)
        return keep

    def derived_cost(self, text: str) -> float:
        """The cost of `text` as a productive prefix and a known word."""
        cost = 99.0
        if text.startswith(self.prefixes):
            for prefix in self.prefixes:
                if len(text) > len(prefix) + 3 and text.startswith(prefix):
                    entry = self.store.entry(text[len(prefix) :])
                    if entry:
                        cost = min(cost, cost_of(entry) + self.prefixed)
        return cost

    def describe(self, word: Word, folded: str, variants: list[Match]) -> None:
        """Set what the endings network sees: the two likeliest words that fold as this one does."""
        first = second = 99.0
        for match in variants:
            cost = cost_of(match.entry)
            if cost < first:
                second, word.second_class = first, word.first_class
                first, word.first_class = cost, class_of(match.entry)
            elif cost < second:
                second, word.second_class = cost, class_of(match.entry)
        if second > first + 6:
            word.second_class = 0
        word.suffix = hash_of(" " + folded[max(len(folded) - 3, 0) :])
        word.gist = hash_of(folded) if first <= COMMON else word.suffix

    def add_misspelt(self, word: Word, rivals: list[Candidate], reach: float, beam: float) -> None:
        for candidate in self.spacing.listed(word.text, word.shape) or ():
            self.offer(rivals, candidate)
        bound = max(word.keep.cost, word.keep.opening_cost) + reach
        for candidate in rivals:
            bound = min(bound, candidate.cost + beam + (candidate.faults & MISSING))
        if len(word.text) > 1:
            for match in self.search.find(word.text, bound, beam, 2):
                if match.faults & MISSPELT and match.text != word.text:
                    candidate = self.rival(word, match)
                    if candidate.opening_cost <= bound:
                        self.offer(rivals, candidate)
                        bound = min(bound, candidate.cost + beam + (candidate.faults & MISSING))
        if not word.listed or word.keep.prior > COMMON + 4:
            for candidate in self.spacing.splits(word.text, word.shape, bound, MOST_PARTS):
                if not word.keep.flags & layout.EITHER:
                    self.offer(rivals, candidate)

    def rival(self, word: Word, match: Match) -> Candidate:
        channel, kind = match.channel, "diacritics"
        if match.faults & MISSPELT:
            kind = "real-word" if word.listed else "spelling"
            if word.listed and match.faults & errors.EDITED:
                channel += self.real_word
        candidate = self.pricing.candidate(match.text, match.entry, word.shape, kind, channel, match.faults)
        if not match.faults & MISSPELT:
            candidate.variant = not flags_of(match.entry) & UNLISTED
            candidate.key = hash_of(match.text) if candidate.prior <= COMMON else 0
        if self.spelt:
            candidate.text = self.spelt.get(match.text, candidate.text)
        return candidate

    def offer(self, rivals: list[Candidate], candidate: Candidate) -> None:
        """Of two ways to the same text, keep the cheaper."""
        for place in range(len(rivals)):
            rival = rivals[place]
            if rival.text == candidate.text:
                if candidate.cost < rival.cost and not rival.variant:
                    rivals[place] = candidate
                return
        rivals.append(candidate)

    def weigh_evidence(self, word: Word) -> None:
        """Set what the word says about its writer and its language."""
        best = word.keep.opening_cost
        complete, missing = exp(-best), 0.0
        if word.rivals is not None:
            for rival in word.rivals:
                if rival.faults & MISSING:
                    missing += exp(-rival.opening_cost)
                else:
                    complete += exp(-rival.opening_cost)
                if rival.opening_cost < best:
                    best = rival.opening_cost
                    if not word.listed and not rival.variant:
                        word.first_class = rival.word_class
        self.writer.observe(word, missing / (complete + missing) if missing else 0.0)
        # A word that no list has fits a foreign phrase fairly well, unless it is a known word here.
        unseen = -1.0 if word.spelling and best > 20 else -self.loanword
        word.foreignness = max(word.foreignness + best, unseen)
