"""Reads a typed word: gathers its candidates, of which leaving it alone is one, and remembers the answer."""

from collections.abc import Iterable

from cython.cimports.libc.math import exp

from spellcorr.candidates.cache import WordCache
from spellcorr.candidates.channel import BY_EAR, EDITED, MISSING, RESPELT, WELL_KNOWN, Channel
from spellcorr.candidates.habit import DiacriticHabit
from spellcorr.candidates.pricing import Pricing, mistyped, needs_capital
from spellcorr.candidates.real_words import RealWordErrors
from spellcorr.candidates.respellings import Respellings
from spellcorr.candidates.search import Match, Search
from spellcorr.candidates.shortlist import Shortlist, shortlist_for
from spellcorr.candidates.spacing import Spacing
from spellcorr.candidates.unknown import UnknownWords
from spellcorr.candidates.word import (
    ASKED,
    CLOSELY,
    IN_TEXT,
    UNKNOWN_NAME,
    UNKNOWN_WORD,
    Candidate,
    Word,
    lead_over,
    new_candidate,
    new_word,
)
from spellcorr.providers.model import Model
from spellcorr.storage.hashed import hash_of, mix, value_of
from spellcorr.storage.store import SETTLED, UNLISTED, class_of, cost_of, flags_of, pack_entry
from spellcorr.text.case import shape_of
from spellcorr.text.tokens import Tokens
from spellcorr.text.traits import LOWER, MIXED, OPENING, SHAPE, TITLE, WORD

NEVER = 99.0
MOST_WORDS, MOST_CLOSE, MOST_MIXED = 56_000, 4000, 5000  # that are remembered: about 20 MB in all
EVERY_LETTER = 0xFFFFFFFF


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
        self.search = Search(stores, self.channel, model.lookahead)
        self.store, self.pricing = store, Pricing(weights, spellings)
        self.spacing = Spacing(model, stores, self.search, self.pricing)
        self.unknown_words = UnknownWords(model)
        self.real_words, self.respellings, self.own_forms = RealWordErrors(weights), Respellings(model), None
        if spellings and model.has_morphology:
            from spellcorr.candidates.own_forms import OwnForms

            self.own_forms = OwnForms(model, spellings, self.channel)
        self.letters, self.deeper = set(settings["letters"]), model.version > 1
        self.habit = DiacriticHabit(settings["writers"])
        self.sign_classes: dict[str, int] = settings["signs"]
        self.sign_costs: dict[str, float] = settings["sign_costs"]
        self.confusions: dict[str, int] = settings["confusions"]
        # Hashed: the hash of what people are known to type, mixed with that of what they mean.
        self.misspellings = model.language.table("misspellings") if "misspellings" in model.language else None
        self.known_misspelling: float = weights["known_misspelling"]
        self.real_word: float = weights["real_word"]
        self.term_reach: float = weights["term_reach"]
        self.respelling: float = weights["respelling"]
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
        self.long_word: int = weights["long_word"]
        self.rarest_unmarked: float = weights["rarest_unmarked"]
        self.most_errors: int = weights["most_errors"]
        self.errors_in_text: int = min(self.most_errors, weights["most_errors_in_text"])
        self.most_candidates: int = weights["most_candidates"]
        self.cache, self.close_cache = WordCache(MOST_WORDS), WordCache(MOST_CLOSE)
        self.mixed: dict[str, Word] = {}

    def word_at(self, tokens: Tokens, token: int, depth: int) -> Word:
        traits = tokens.traits(token)
        if traits & SHAPE == MIXED and traits & WORD:  # its hash does not tell where its capitals are
            return self.mixed_word(tokens.form(token))
        cache = self.cache if depth == IN_TEXT else self.close_cache
        word = cache.get(tokens.key(token), traits & SHAPE)
        if word is None:
            word = self.read(tokens.form(token), self.most_candidates, depth)
            cache.add(word)
        if traits & OPENING and depth == IN_TEXT and word.shape == TITLE and word.first_prior == NEVER and self.deeper:
            return self.word_at(tokens, token, CLOSELY)  # the capital may be the sentence's, and then it is no name
        return word

    def fetch(self, tokens: Tokens, first: int, end: int) -> int:
        """Bring the tokens' words into the processor's cache. A loop this short waits for them all at once."""
        count = 0
        for token in range(first, end):
            count += self.cache.touch(tokens.key(token))
        return count

    def word(self, form: str) -> Word:
        """Of one in lower case."""
        word = self.cache.get(hash_of(form), LOWER)
        if word is None:
            word = self.read(form, self.most_candidates, IN_TEXT)
            self.cache.add(word)
        return word

    def mixed_word(self, form: str) -> Word:
        if form not in self.mixed:
            if len(self.mixed) == MOST_MIXED:
                self.mixed.clear()
            self.mixed[form] = self.read(form, self.most_candidates, IN_TEXT)
        return self.mixed[form]

    def read(self, form: str, most: int, depth: int) -> Word:
        """Keeps up to `most` candidates: those that a context could favour or, if ASKED, unlikely ones too."""
        if len(form) == 1 and form in self.sign_classes:
            return new_word(new_candidate(form, hash_of(form), self.sign_costs[form], self.sign_classes[form]), MIXED)
        shape = shape_of(form)
        text = form if shape == LOWER else form.lower()
        variants = self.search.variants(text)
        own = own_match(variants, shape)
        key = hash_of(text) if own is None else own.key
        forms = None if self.own_forms is None or (own is not None and is_listed(own)) else self.forms_near(text)
        own = own_match(forms, shape) or own if forms else own
        foreign, mistaken = self.unknown_words.foreign_cost(key), self.spacing.may_start_mistake(key)
        evident = False  # that it is a word without its diacritics: then its letters are not worth weighing
        if own is not None:
            unknown, typed = None, self.pricing.as_typed(text, key, own.entry, shape)
        else:
            # A long word has few neighbours, so it is no accident if it is another without its diacritics.
            rarest = self.rarest_unmarked if len(text) >= self.long_word else self.common_word + 2
            plain = self.lacks_only_marks(variants, rarest)
            evident = plain and depth == IN_TEXT and shape == LOWER and self.deeper
            unknown = self.unknown_words.weigh(text, shape, foreign, not plain, evident)
            typed = new_candidate(text, key, unknown.cost, UNKNOWN_WORD if shape == LOWER else UNKNOWN_NAME)
            typed.cost, typed.opening_cost = min(unknown.cost, NEVER), min(unknown.opening_cost, NEVER)
        word = new_word(typed, shape)
        word.listed, word.marked = own is not None and is_listed(own), self.channel.is_marked(text)
        if (self.own and text in self.own) or (forms and own in forms):
            pass  # the user's word is right
        elif self.may_be_wrong(word):
            found = shortlist_for(
                word,
                most,
                (word.cost if word.listed else NEVER) if unknown is None else unknown.unexplained,
                self.term_reach,
            )
            word.unmarked = (
                depth == IN_TEXT and not word.listed and self.lacks_only_marks(variants, self.rarest_unmarked)
            )
            word.candidates = self.candidates_for(found, word, variants, own, forms, depth)
            word.confusion = self.confusions.get(text, 0) if mistaken and text in self.spacing.mistakes else 0
        elif not word.listed or shape == MIXED:
            word.candidates = self.respelt(word, form)
        if own is not None and word.prior > self.rare_word and word.candidates is not None:  # or somebody's coinage
            unknown = self.unknown_words.weigh(text, shape, foreign, not word.listed, False)
            word.cost, word.opening_cost = min(word.cost, unknown.cost), min(word.opening_cost, unknown.opening_cost)
        if unknown is not None and word.candidates and not evident:
            best = word.candidates[0]
            unknown.oddness = unknown.spelling - self.unknown_words.spelling_cost(best.text.lower(), shape != LOWER)
        word.unknown, word.initial = unknown, self.store.letter_bit(text[0])
        word.sequels = self.store.sequels(text) if own is None else own.sequels
        if mistaken and text in self.spacing.mistake_starts:
            word.sequels = EVERY_LETTER
        self.note_classes(word, variants)
        self.note_evidence(word, foreign)
        return word

    def forms_near(self, text: str) -> list[Match]:
        return self.own_forms.near(text, NEVER, self.beam) if self.own_forms is not None else []

    def lacks_only_marks(self, variants: list[Match], dearest: float) -> bool:
        """Whether it is a word of at most that cost without its diacritics. Then little else is worth the time."""
        for match in variants:  # noqa: SIM110 (a generator would not be compiled to C)
            if match.faults == MISSING and cost_of(match.entry) < dearest and is_listed(match):
                return True
        return False

    def may_be_wrong(self, word: Word) -> bool:
        """Whether the search has anything to say of it. A name with a foreign letter is right as it is."""
        if word.shape == MIXED or (word.shape == TITLE and len(word.text) == 1):
            return False
        return word.listed or (
            self.store.can_spell(word.text) if word.shape == LOWER else self.letters.issuperset(word.text)
        )

    def respelt(self, word: Word, form: str) -> list[Candidate] | None:
        mended, rewritten = self.respellings.mended(form), self.respellings.rewritten(form)
        if mended and 0 < cost_of(self.store.entry(mended)) < self.rare_word and self.store.is_listed(mended):
            meant = self.pricing.as_meant(
                mended, self.store.entry(mended), LOWER if form[0].islower() else TITLE, 0.0, 0
            )
        elif rewritten:
            meant = new_candidate(rewritten, hash_of(rewritten.lower()), word.prior, word.word_class)
        else:
            return None
        meant.cost, meant.opening_cost = word.cost - self.respelling, word.opening_cost - self.respelling
        return [mistyped(meant, "case" if mended == word.text else "spelling", 0.0, RESPELT, False)]

    def candidates_for(
        self,
        found: Shortlist,
        word: Word,
        variants: list[Match],
        own: Match | None,
        forms: list[Match] | None,
        depth: int,
    ) -> list[Candidate] | None:
        """With other diacritics, from the list of mistakes, a few edits away, and with spaces put in."""
        text = word.text
        beam, reach = (self.asked_beam, self.asked_beam) if depth == ASKED else (self.beam, self.reach)
        for match in variants:
            if match is not own:
                found.offer(self.variant(word, match), self.variant_beam)
        if self.spacing.may_start_mistake(word.key):
            for candidate in self.spacing.listed(text, word.shape) or ():
                confused = self.confusions.get(candidate.text, -1) == self.confusions.get(text, 0)
                found.offer(mistyped(candidate, candidate.kind, 0.0, 0, confused), NEVER)
        if forms is not None:
            for match in forms:
                found.offer(self.misspelt(word, match), reach)
        if word.unmarked:
            return found.candidates
        if word.listed and depth != ASKED:
            if depth == CLOSELY or not word.flags & SETTLED:
                for match in self.real_words.errors_for(self.search, text, word.prior, depth == CLOSELY):
                    found.offer(self.misspelt(word, match), NEVER)
        elif len(text) > 1:
            self.offer_near_words(found, word, reach, beam, depth)
        if not word.listed:
            bound = found.bound(reach, beam if depth == ASKED else self.split_beam, self.channel.doubtful)
            for candidate in self.spacing.splits(text, word.shape, bound, self.spacing.most_parts):
                found.offer(candidate, reach)
        return found.candidates

    def offer_near_words(self, found: Shortlist, word: Word, reach: float, beam: float, depth: int) -> None:
        # A name is mostly right, however odd, so it is changed only for a near word or a common one.
        further = self.far_from_name if word.shape != LOWER and depth == IN_TEXT else self.far_from_word
        bound = found.bound(reach, beam, self.channel.doubtful)
        errors = self.errors_in_text if depth == IN_TEXT else self.most_errors
        for match in self.search.find(word.text, bound, beam, errors, further):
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
        discount = self.rarity * (meant.prior - self.common_word)
        if self.misspellings is not None and value_of(self.misspellings, mix(word.key, match.key)) >= 0:
            return mistyped(meant, "spelling", -discount - self.known_misspelling, WELL_KNOWN, False)
        return mistyped(meant, "spelling", -discount, 0, False)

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
                    word.shorn = word.shorn or (word.listed and other.text.startswith(word.text[: len(word.text) - 1]))
                    word.bare_lead = min(word.bare_lead, lead_over(word, other))
                else:
                    complete += exp(-other.opening_cost)
                    word.lead = min(word.lead, lead_over(word, other))
                best = min(best, other.opening_cost)
            lacking = missing / (complete + missing) if missing else 0.0
        word.careful, word.sloppy = self.habit.evidence(word.marked, lacking)
        word.foreignness = self.unknown_words.foreignness(word, best, foreign)


def own_match(variants: list[Match], shape: int) -> Match | None:
    """The store's word just as it was typed."""
    own = None
    for match in variants:
        if not match.faults and not needs_capital(match.entry, shape):
            own = match
    return own


def is_listed(match: Match) -> bool:
    return not flags_of(match.entry) & UNLISTED
