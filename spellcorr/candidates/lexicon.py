"""Reads a typed word: gathers its candidates, of which leaving it alone is one, and remembers the answer."""

from collections.abc import Iterable

from cython.cimports.libc.math import exp

from spellcorr.candidates import channel as errors
from spellcorr.candidates import word as words
from spellcorr.candidates.channel import Channel
from spellcorr.candidates.habit import Writer
from spellcorr.candidates.pricing import Pricing, add_cost, needs_capital
from spellcorr.candidates.search import Match, Search
from spellcorr.candidates.spacing import Spacing
from spellcorr.candidates.unknown import Strangers
from spellcorr.candidates.word import Candidate, Word, new_word
from spellcorr.storage import store as layout
from spellcorr.storage.hashed import hash_of, mix
from spellcorr.storage.store import Store, class_of, cost_of, flags_of
from spellcorr.storage.table import TableFile

LOWER, TITLE, UPPER, MIXED = words.LOWER, words.TITLE, words.UPPER, words.MIXED
UNKNOWN_WORD = words.UNKNOWN_WORD
MISSING, MISSPELT, UNLISTED = errors.MISSING, errors.BY_EAR | errors.EDITED, layout.UNLISTED
SETTLED = layout.SETTLED
CACHED_WORDS = 80_000  # about 40 MB
MOST_RIVALS = 8
MOST_PARTS = 6
COMMON = words.COMMON
RARE = 15.5  # past this cost, a stored word may also be somebody's name or coinage
SPLIT_BEAM = 3.0
NEVER = 99.0
WIDE = 14.0  # the beam when a user asks for a word's candidates


def shape_of(form: str) -> int:
    capitals = small = 0
    for letter in form:
        if letter.islower():
            small += 1
        elif letter.isupper():
            capitals += 1
    if not capitals:
        return LOWER
    if capitals == 1 and form[0].isupper():
        return TITLE
    return MIXED if small else UPPER


class Lexicon:
    """`own_words` are the user's, in any case: each is accepted, and offered as a candidate. So are the `taught`."""

    def __init__(
        self, store: Store, language: TableFile, own_words: Iterable[str] = (), taught: dict[str, float] | None = None
    ) -> None:
        settings, weights = language.meta, language.meta["weights"]
        self.spelt = {word.lower(): word for word in sorted(own_words)}
        self.own = (taught or {}) | dict.fromkeys(self.spelt, weights["own_word"])
        stores = [store]
        if self.own:
            from spellcorr.storage.store_writer import store_in_memory

            entries = {w: layout.pack_entry(c, UNKNOWN_WORD, 8) for w, c in self.own.items() if not store.entry(w)}
            stores.append(store_in_memory(entries, store.alphabet))
        fits = "runs" in language and settings["grammar"] == store.meta.get("grammar")  # not a borrowed language
        self.search = Search(stores, Channel(language), language.table("runs") if fits else None)
        self.pricing = Pricing(weights)
        self.spacing = Spacing(settings, store, self.search, self.pricing)
        self.strangers = Strangers(language, store)
        self.writer = Writer(settings["writers"])
        self.sign_classes: dict[str, int] = settings["signs"]
        self.sign_costs: dict[str, float] = settings["sign_costs"]
        self.confusions: dict[str, int] = settings["confusions"]
        self.real_word: float = weights["real_word"]
        self.real_word_reach: float = weights["real_word_reach"]
        self.rarity: float = weights["rarity"]
        self.reach: float = weights["context_reach"]
        self.beam: float = weights["search_beam"]
        self.variant_beam: float = weights["variant_beam"]
        self.far_from_word: float = weights["far_from_word"]
        self.far_from_name: float = weights["far_from_name"]
        self.most_errors: int = weights["most_errors"]
        self.cache: dict[str, Word] = {}

    def word(self, form: str) -> Word:
        word = self.cache.get(form)
        if word is None:
            if len(self.cache) >= CACHED_WORDS:
                self.cache.clear()
            word = self.cache[form] = self.read(form, MOST_RIVALS, False)
        return word

    def read(self, form: str, most: int, wide: bool) -> Word:
        """Keeps up to `most` rivals: those that a context could favour or, if `wide`, unlikely ones too."""
        if len(form) == 1 and form in self.sign_classes:
            return new_word(form, hash_of(form), MIXED, self.sign_costs[form], self.sign_classes[form])
        shape = shape_of(form)
        text = form if shape == LOWER else form.lower()
        word = new_word(text, hash_of(text), shape, NEVER, UNKNOWN_WORD)
        variants = self.search.variants(text)
        word.marked = self.search.marked
        settled = shape == MIXED or (shape == TITLE and len(text) == 1) or self.search.strange or text in self.own
        self.describe(word, variants)
        entry = 0
        for match in variants:
            if not match.faults and not needs_capital(match.entry, shape):
                entry = match.entry
                self.pricing.price(word, entry, shape)
                word.variant, word.listed = True, not word.flags & UNLISTED
        foreign = self.strangers.foreign_cost(word.key)
        if not entry:
            self.strangers.price(word, foreign)
        if not settled:
            for match in variants:
                if match.entry != entry or match.faults:
                    self.offer(word, self.variant(word, match), self.variant_beam, most)
            self.add_misspelt(word, wide, most)
        if entry and word.prior > RARE and word.rivals is not None:
            self.strangers.price(word, foreign)
        if word.spelling and word.rivals:
            rival = word.rivals[0]
            word.oddness = word.spelling - self.strangers.spelling_cost(rival.text.lower(), shape != LOWER)
        self.weigh_evidence(word, foreign)
        self.spacing.note_sequels(word)
        return word

    def describe(self, word: Word, variants: list[Match]) -> None:
        """Set what the endings network sees: the two likeliest words that fold as this one does."""
        first = second = NEVER
        for match in variants:
            cost = cost_of(match.entry)
            if cost < first:
                second, word.second_class = first, word.first_class
                first, word.first_class = cost, class_of(match.entry)
            elif cost < second:
                second, word.second_class = cost, class_of(match.entry)
        if second > first + 6:
            word.second_class = 0
        if not variants and word.shape != LOWER:
            word.first_class = words.UNKNOWN_NAME
        word.suffix = self.folded_hash(max(len(word.text) - 3, 0), 1)
        word.gist = self.folded_hash(0, 2) if first <= COMMON else word.suffix

    def folded_hash(self, start: int, key: int) -> int:
        """Of the letters that the search last took in, without their diacritics."""
        search = self.search
        for at in range(start, 0 if search.strange else search.length):
            key = mix(key, search.channel.plain[search.typed[at]])
        return key

    def variant(self, word: Word, match: Match) -> Candidate:
        candidate = self.pricing.matched(match, word.shape, "diacritics" if match.faults else "case")
        candidate.variant = not flags_of(match.entry) & UNLISTED
        return candidate

    def add_misspelt(self, word: Word, wide: bool, most: int) -> None:
        text, beam = word.text, WIDE if wide else self.beam
        reach = WIDE if wide else self.reach
        for candidate in self.spacing.listed(text, word.shape) or ():
            word.confusion = self.confusions.get(text, 0)
            candidate.variant = self.confusions.get(candidate.text, -1) == word.confusion
            self.offer(word, candidate, NEVER, most)
        if word.listed and not wide:
            if not word.flags & SETTLED:
                for match in self.search.find(text, word.prior + self.real_word_reach, beam, 1):
                    if is_real_word_slip(match):
                        self.offer(word, self.misspelt(word, match), NEVER, most)
            return
        if len(text) > 1:
            # A name is mostly right, however odd, so it is changed only for a near word or a common one.
            further = self.far_from_name if word.shape != LOWER and not wide else self.far_from_word
            for match in self.search.find(text, self.bound(word, reach, beam), beam, self.most_errors, further):
                if match.faults & MISSPELT and match.key != word.key:
                    self.offer(word, self.misspelt(word, match), reach, most)
        if not word.listed:
            bound = self.bound(word, reach, beam if wide else SPLIT_BEAM)
            for candidate in self.spacing.splits(text, word.shape, bound, MOST_PARTS):
                self.offer(word, candidate, reach, most)

    def bound(self, word: Word, reach: float, beam: float) -> float:
        """The dearest that a further rival may be."""
        bound = max(word.cost, word.opening_cost) + reach
        for rival in word.rivals or ():
            bound = min(bound, rival.cost + beam + (self.search.channel.doubtful if rival.faults & MISSING else 0.0))
        return bound

    def misspelt(self, word: Word, match: Match) -> Candidate:
        candidate = self.pricing.matched(match, word.shape, "real-word" if word.listed else "spelling")
        # People mistype a rare word more often than a common one.
        extra = self.real_word if word.listed else -self.rarity * (candidate.prior - COMMON)
        candidate.channel += extra
        add_cost(candidate, extra)
        return candidate

    def offer(self, word: Word, candidate: Candidate, reach: float, most: int) -> None:
        """Keep the `most` cheapest rivals within `reach`, in order. Of two ways to one text, keep the cheaper."""
        if candidate.opening_cost > max(word.cost, word.opening_cost) + reach:
            return
        if self.spelt:
            candidate.text = self.spelt.get(candidate.text, candidate.text)
        if word.rivals is None:
            word.rivals = []
        rivals, place = word.rivals, 0
        for rival in rivals:
            if rival.key == candidate.key and rival.text == candidate.text:
                if candidate.cost >= rival.cost or rival.variant:
                    return
                rivals.remove(rival)
                break
        for rival in rivals:
            place += rival.opening_cost <= candidate.opening_cost
        rivals.insert(place, candidate)
        if len(rivals) > most:
            rivals.pop()

    def weigh_evidence(self, word: Word, foreign: float) -> None:
        """Set what the word says about its writer and its language, and how far it leads its rivals."""
        best, lacking = word.opening_cost, 0.0
        if word.rivals is not None:
            complete, missing = exp(-best), 0.0
            word.lead = word.bare_lead = NEVER
            for rival in word.rivals:
                lead = min(rival.cost - word.cost, rival.opening_cost - word.opening_cost)
                if rival.faults & MISSING:
                    missing += exp(-rival.opening_cost)
                    word.bare_lead = min(word.bare_lead, lead)
                else:
                    complete += exp(-rival.opening_cost)
                    word.lead = min(word.lead, lead)
                if rival.opening_cost < best:
                    best = rival.opening_cost
                    if not word.listed and not rival.variant:
                        word.first_class = rival.word_class
            lacking = missing / (complete + missing) if missing else 0.0
        self.writer.observe(word, lacking)
        word.foreignness = self.strangers.foreignness(word, best, foreign)


def is_real_word_slip(match: Match) -> bool:
    """Whether a right word may have been typed for `match`. That it also lost its diacritics is too rare."""
    return bool(match.faults & MISSPELT) and not (match.faults & MISSING or flags_of(match.entry) & UNLISTED)
