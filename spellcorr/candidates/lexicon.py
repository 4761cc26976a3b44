"""Reads a typed word: gathers its candidates, of which leaving it alone is one, and remembers the answer."""

from collections.abc import Iterable

from cython.cimports.libc.math import exp

from spellcorr.candidates.cache import WordCache
from spellcorr.candidates.channel import BY_EAR, EDITED, MISSING, Channel
from spellcorr.candidates.habit import DiacriticHabit
from spellcorr.candidates.pricing import Pricing, mistyped, needs_capital
from spellcorr.candidates.search import Match, Search
from spellcorr.candidates.shortlist import Shortlist, shortlist_for
from spellcorr.candidates.spacing import Spacing
from spellcorr.candidates.unknown import UnknownWords
from spellcorr.candidates.word import UNKNOWN_NAME, UNKNOWN_WORD, Candidate, Word, lead_over, new_candidate, new_word
from spellcorr.providers.model import Model
from spellcorr.storage.hashed import hash_of
from spellcorr.storage.store import SETTLED, UNLISTED, class_of, cost_of, flags_of, pack_entry
from spellcorr.text.case import shape_of
from spellcorr.text.tokens import Tokens
from spellcorr.text.traits import LOWER, MIXED, SHAPE, TITLE

NEVER = 99.0


class Lexicon:
    """`own_words` are the user's, in any case: each is accepted, and offered as a candidate. So are the `taught`."""

    def __init__(self, model: Model, own_words: Iterable[str] = (), taught: dict[str, float] | None = None) -> None:
        settings, weights, store = model.settings, model.weights, model.store
        spellings = {word.lower(): word for word in sorted(own_words)}
        self.own = (taught or {}) | dict.fromkeys(spellings, weights["own_word"])
        stores = [store]
        if self.own:
            from spellcorr.storage.store_writer import store_in_memory

            entries = {w: pack_entry(c, UNKNOWN_WORD, 8) for w, c in self.own.items() if not store.entry(w)}
            stores.append(store_in_memory(entries, store.alphabet))
        self.channel = Channel(model.language)
        self.search = Search(stores, self.channel, model.runs)
        self.store, self.pricing = store, Pricing(weights, spellings)
        self.spacing = Spacing(model, stores, self.search, self.pricing)
        self.unknown_words = UnknownWords(model.language, store)
        self.habit = DiacriticHabit(settings["writers"])
        self.sign_classes: dict[str, int] = settings["signs"]
        self.sign_costs: dict[str, float] = settings["sign_costs"]
        self.confusions: dict[str, int] = settings["confusions"]
        self.real_word: float = weights["real_word"]
        self.real_word_reach: float = weights["real_word_reach"]
        self.rarity: float = weights["rarity"]
        self.common_word: float = weights["common_word"]
        self.rare_word: float = weights["rare_word"]
        self.reach: float = weights["context_reach"]
        self.beam: float = weights["search_beam"]
        self.variant_beam: float = weights["variant_beam"]
        self.second_variant: float = weights["second_variant"]
        self.split_beam: float = weights["split_beam"]
        self.asked_beam: float = weights["asked_beam"]
        self.far_from_word: float = weights["far_from_word"]
        self.far_from_name: float = weights["far_from_name"]
        self.most_errors: int = weights["most_errors"]
        self.most_candidates: int = weights["most_candidates"]
        self.cache = WordCache()

    def word_at(self, tokens: Tokens, token: int) -> Word:
        word = self.cache.get(tokens.key(token), tokens.traits(token) & SHAPE)
        if word is None:
            word = self.read(tokens.form(token), self.most_candidates, False)
            self.cache.add(word)
        return word

    def read(self, form: str, most: int, wide: bool) -> Word:
        """Keeps up to `most` candidates: those that a context could favour or, if `wide`, unlikely ones too."""
        if len(form) == 1 and form in self.sign_classes:
            return new_word(new_candidate(form, hash_of(form), self.sign_costs[form], self.sign_classes[form]), MIXED)
        shape = shape_of(form)
        text = form if shape == LOWER else form.lower()
        key, variants = hash_of(text), self.search.variants(text)
        entry, foreign = own_entry(variants, shape), self.unknown_words.foreign_cost(key)
        if entry:
            unknown, typed = None, self.pricing.as_typed(text, key, entry, shape)
        else:
            unknown = self.unknown_words.weigh(text, shape, foreign)
            typed = new_candidate(text, key, unknown.cost, UNKNOWN_WORD if shape == LOWER else UNKNOWN_NAME)
            typed.cost, typed.opening_cost = min(unknown.cost, NEVER), min(unknown.opening_cost, NEVER)
        word = new_word(typed, shape)
        word.listed, word.marked = entry != 0 and not flags_of(entry) & UNLISTED, self.channel.is_marked(text)
        if self.may_be_wrong(word):
            word.candidates = self.candidates_for(word, variants, entry, most, wide)
            word.confusion = self.confusions.get(text, 0) if text in self.spacing.mistakes else 0
        if entry and word.prior > self.rare_word and word.candidates is not None:  # somebody's name or coinage, too
            unknown = self.unknown_words.weigh(text, shape, foreign)
            word.cost, word.opening_cost = min(word.cost, unknown.cost), min(word.opening_cost, unknown.opening_cost)
        if unknown is not None and word.candidates:
            best = word.candidates[0]
            unknown.oddness = unknown.spelling - self.unknown_words.spelling_cost(best.text.lower(), shape != LOWER)
        word.unknown = unknown
        word.initial, word.sequels = self.store.letter_bit(text[0]), self.spacing.sequels(text)
        self.note_classes(word, variants)
        self.note_evidence(word, foreign)
        return word

    def may_be_wrong(self, word: Word) -> bool:
        if word.shape == MIXED or (word.shape == TITLE and len(word.text) == 1) or word.text in self.own:
            return False
        return self.store.can_spell(word.text)

    def candidates_for(
        self, word: Word, variants: list[Match], entry: int, most: int, wide: bool
    ) -> list[Candidate] | None:
        """With other diacritics, from the list of mistakes, a few edits away, and with spaces put in."""
        found, text = shortlist_for(word, most), word.text
        beam, reach = (self.asked_beam, self.asked_beam) if wide else (self.beam, self.reach)
        for match in variants:
            if match.entry != entry or match.faults:
                found.offer(self.variant(word, match), self.variant_beam)
        for candidate in self.spacing.listed(text, word.shape) or ():
            confused = self.confusions.get(candidate.text, -1) == self.confusions.get(text, 0)
            found.offer(mistyped(candidate, candidate.kind, 0.0, 0, confused), NEVER)
        if word.listed and not wide:
            if not word.flags & SETTLED:
                for match in self.search.find(text, word.prior + self.real_word_reach, beam, 1):
                    if is_real_word_error(match):
                        found.offer(self.misspelt(word, match), NEVER)
        elif len(text) > 1:
            self.offer_near_words(found, word, reach, beam, wide)
        if not word.listed:
            bound = found.bound(reach, beam if wide else self.split_beam, self.channel.doubtful)
            for candidate in self.spacing.splits(text, word.shape, bound, self.spacing.most_parts):
                found.offer(candidate, reach)
        return found.candidates

    def offer_near_words(self, found: Shortlist, word: Word, reach: float, beam: float, wide: bool) -> None:
        # A name is mostly right, however odd, so it is changed only for a near word or a common one.
        further = self.far_from_name if word.shape != LOWER and not wide else self.far_from_word
        bound = found.bound(reach, beam, self.channel.doubtful)
        for match in self.search.find(word.text, bound, beam, self.most_errors, further):
            if match.faults & (BY_EAR | EDITED) and match.key != word.key:
                found.offer(self.misspelt(word, match), reach)

    def variant(self, word: Word, match: Match) -> Candidate:
        meant = self.pricing.as_meant(match.text, match.entry, word.shape, match.channel, match.faults)
        return mistyped(meant, "diacritics" if match.faults else "case", 0.0, 0, not meant.flags & UNLISTED)

    def misspelt(self, word: Word, match: Match) -> Candidate:
        meant = self.pricing.as_meant(match.text, match.entry, word.shape, match.channel, match.faults)
        if word.listed:
            return mistyped(meant, "real-word", self.real_word, 0, False)
        # People mistype a rare word more often than a common one.
        return mistyped(meant, "spelling", -self.rarity * (meant.prior - self.common_word), 0, False)

    def note_classes(self, word: Word, variants: list[Match]) -> None:
        """Those of the two likeliest words that differ from it only in diacritics, or else of its best candidate."""
        first = second = NEVER
        for match in variants:
            cost = cost_of(match.entry)
            if cost < first:
                second, word.second_class = first, word.first_class
                first, word.first_class = cost, class_of(match.entry)
            elif cost < second:
                second, word.second_class = cost, class_of(match.entry)
        word.first_prior = first
        if second > first + self.second_variant:
            word.second_class = 0
        if word.candidates and not word.listed:
            best = word.candidates[0]
            if best.opening_cost < word.opening_cost and not best.variant:
                word.first_class = best.word_class

    def note_evidence(self, word: Word, foreign: float) -> None:
        """How far the word leads its candidates, and what it says of its writer and its language."""
        best, lacking = word.opening_cost, 0.0
        if word.candidates is not None:
            complete, missing = exp(-best), 0.0
            word.lead = word.bare_lead = NEVER
            for other in word.candidates:
                if other.faults & MISSING:
                    missing += exp(-other.opening_cost)
                    word.bare_lead = min(word.bare_lead, lead_over(word, other))
                else:
                    complete += exp(-other.opening_cost)
                    word.lead = min(word.lead, lead_over(word, other))
                best = min(best, other.opening_cost)
            lacking = missing / (complete + missing) if missing else 0.0
        word.careful, word.sloppy = self.habit.evidence(word.marked, lacking)
        word.foreignness = self.unknown_words.foreignness(word, best, foreign)


def own_entry(variants: list[Match], shape: int) -> int:
    """The store's entry for the word just as it was typed, or 0."""
    entry = 0
    for match in variants:
        if not match.faults and not needs_capital(match.entry, shape):
            entry = match.entry
    return entry


def is_real_word_error(match: Match) -> bool:
    """Whether a right word may have been typed for `match`. That it also lost its diacritics is too rare."""
    return bool(match.faults & (BY_EAR | EDITED)) and not (match.faults & MISSING or flags_of(match.entry) & UNLISTED)
