"""Every word that the model may know, with its prior and its use of capitals."""

import unicodedata
from collections import Counter, defaultdict

import numpy as np
from unidecode import unidecode

from spellcorr.candidates.pricing import capital_level
from spellcorr.progress import progress
from spellcorr.storage.store import ACRONYM, NAME, STRANGE, UNLISTED, pack_entry
from spellcorr.text.case import shape_of
from spellcorr.text.traits import DOT, LOWER, NUMBER, SIGNS, THING, TITLE
from spellcorr.training.corpus import Corpus, Floats
from spellcorr.training.recipe import Settings, Sources

SIGN_FORMS = sorted({*SIGNS.values(), DOT, NUMBER, THING})
UNSEEN = 1.2e-8  # no unseen form is likelier than this
RAREST = 20.5  # the cost that is stored for all the rarest words
CORPUS_BARE_SHARE = 0.002


class Vocabulary:
    """Arrays by a word's number in `words`, which are in lower case. The signs come first."""

    def __init__(self, corpus: Corpus, sources: Sources, settings: Settings) -> None:
        self.numbers = {sign: number for number, sign in enumerate(SIGN_FORMS)}
        dictionary = [(self.number(word.lower()), shape_of(word)) for word in sources.words if is_word(word)]
        self.of_form = np.array([self.number(form.lower()) for form in corpus.forms], np.int32)
        outside = {self.number(word): share for word, share in sources.frequencies.items() if is_word(word)}
        attested = [(self.number(w.lower()), shape_of(w), n) for w, n in sources.attested.items() if is_word(w)]
        self.words = list(self.numbers)
        size = len(self.words)

        listed, shapes = np.array(dictionary, np.int64).reshape(-1, 2).T
        self.in_lower, self.in_title, self.listed = (np.zeros(size, bool) for _ in range(3))
        self.in_lower[listed[shapes == LOWER]] = self.in_title[listed[shapes == TITLE]] = self.listed[listed] = True
        self.counts = self.by_word(corpus.counts())
        self.clean_counts = self.by_word(corpus.counts(clean=True))
        self.outside = np.zeros(size)
        self.outside[list(outside)] = list(outside.values())
        self.attested = np.zeros(size)  # the share that a list gives it
        for number, shape, share in attested:
            if not self.listed[number]:
                self.attested[number], self.outside[number] = share, max(self.outside[number], share)
                (self.in_lower if shape == LOWER else self.in_title)[number] = True
        self.form_shapes = np.array([shape_of(form) for form in corpus.forms])
        inside = corpus.counts(inside=True)
        self.lower, self.title = (self.by_word(inside * (self.form_shapes == shape)) for shape in (LOWER, TITLE))
        self.capitals = self.by_word(inside) - self.lower - self.title

        self.letters: str = settings["letters"]
        self.alphabet = self.choose_alphabet()
        self.plain = "".join(plain_letter(letter, self.letters) for letter in self.alphabet)
        self.folding = str.maketrans(self.alphabet, self.plain)
        self.prior = self.observed_prior(settings["training"])
        self.capitalise_names: bool = settings["training"]["capitalise_names"]
        self.floor: float = settings["training"]["unseen_share"]
        self.classes = np.zeros(size, np.int64)
        self.class_keys: list[int] = []  # a hash of what each class stands for, which outlives its number
        self.lemmas = np.zeros(size, np.int64)
        self.is_lemma = np.zeros(size, bool)
        self.flags = np.zeros(size, np.int64)

    def number(self, word: str) -> int:
        return self.numbers.setdefault(word, len(self.numbers))

    def by_word(self, by_form: Floats) -> Floats:
        return np.bincount(self.of_form, by_form, len(self.numbers)).astype(np.float64)

    def choose_alphabet(self) -> str:
        used = Counter("".join(self.words[number] for number in np.flatnonzero(self.listed)))
        others = "".join(sorted(letter for letter in used if letter.isalpha() and letter not in self.letters))
        return (self.letters + others)[: STRANGE - 2]

    def observed_prior(self, training: Settings) -> Floats:
        """The corpus and the frequency list mixed, less what people type for a word with diacritics."""
        own = self.counts / self.counts[len(SIGN_FORMS) :].sum()
        share = training["frequencies_share"] if self.outside.any() else 0.0
        outside = self.outside.copy()
        twins = defaultdict(list)
        for number in np.flatnonzero((own > 0) | (outside > 0)):
            twins[self.words[number].translate(self.folding)].append(number)
        for group in twins.values():
            for number in group if len(group) > 1 and self.listed[group].any() else ():
                marked = [other for other in group if lacks_marks(self.words[number], self.words[other], self.folding)]
                if marked and self.listed[number]:
                    own[number] = max(own[number] - CORPUS_BARE_SHARE * own[marked].sum(), 0.3 * own[number])
                    noise = training["bare_share"] * self.outside[marked].sum()
                    left = max(outside[number] - noise, 0.02 * outside[number])
                    # Where the noise could be all of it, the corpus knows better.
                    outside[number] = left if left > 2 * noise else min(left, own[number] + 0.01 * left)
        prior: Floats = share * outside + (1 - share) * own
        prior[: len(SIGN_FORMS)] = own[: len(SIGN_FORMS)]
        return prior

    def smooth(self, lemma: np.ndarray, slot: np.ndarray) -> None:
        """Give a rare form its share of its lemma. Both arguments number the words' lemmas and tag sets."""
        observed = self.prior * self.listed
        # Roots, so that one common homograph does not make a rare lemma common.
        forms = np.bincount(lemma)
        lemma_size = (np.bincount(lemma, observed**0.5) / np.maximum(forms, 1))[lemma]
        slot_share = np.bincount(slot, observed**0.5) / np.maximum(np.bincount(slot, lemma_size), 1e-12)
        expected = (lemma_size * slot_share[slot]) ** 2
        self.prior = np.where(self.listed, self.prior + np.minimum(0.5 * expected, UNSEEN) + self.floor, self.prior)

    def capital_shares(self) -> Floats:
        """How often each word is capitalised inside a sentence, with the dictionary's case as a first guess."""
        guess = np.select(
            [self.in_lower & self.in_title, self.in_lower, self.listed | self.in_title], [0.5, 0.02, 0.99], 0.6
        )
        shares: Floats = (self.title + 2 * guess) / (self.title + self.lower + 2)
        return shares

    def costs(self) -> Floats:
        """The priors as they are stored: in coarser steps for rarer words, whose subtrees then match and are shared."""
        costs = -np.log(np.maximum(self.prior, 1e-13))
        step = np.select([costs < 12, costs < 15, costs < 17], [0.125, 0.5, 1.0], 2.0)
        rounded: Floats = np.where(costs < 18.2, np.round(costs / step) * step, RAREST)
        return rounded

    def entries(self, chosen: np.ndarray) -> dict[str, int]:
        """The store's entries for the words where `chosen` is true."""
        costs, shares = self.costs(), self.capital_shares()
        shares = shares if self.capitalise_names else np.minimum(shares, 0.8)
        seen = self.lower + self.title + self.capitals
        name = self.in_title & ~self.in_lower & (self.lower <= 0.05 * seen + 0.3) & self.capitalise_names
        acronym = (self.capitals > 0.5 * seen) & (seen >= 1) | (self.listed & ~self.in_lower & ~self.in_title)
        flags = UNLISTED * ~self.listed + self.flags + ACRONYM * acronym
        rare = np.select([shares < 0.1, shares <= 0.8], [0.02, 0.5], 0.95)
        levels = np.unique(np.round(np.where(costs < 14, shares, rare), 3), return_inverse=True)
        capital = np.where(name, NAME, np.array([capital_level(share) for share in levels[0]])[levels[1]])
        numbers = np.flatnonzero(chosen)
        columns = (column[numbers].tolist() for column in (costs, self.classes, capital, flags))
        return {
            self.words[number]: pack_entry(*fields)
            for number, *fields in progress(zip(numbers.tolist(), *columns, strict=True), desc="entries")
        }


def is_word(text: str) -> bool:
    bare = text.replace("'", "")
    return bare.isalpha() or (bare[:1].isalpha() and all(unicodedata.category(each)[0] in "LM" for each in bare))


def plain_letter(letter: str, letters: str) -> str:
    """Only the language's own diacritics are ever restored."""
    latin = unicodedata.name(letter, "").startswith("LATIN")  # `б` is no marked `b`
    plain = unidecode(letter) if latin else unicodedata.normalize("NFD", letter)[0]
    return plain if len(plain) == 1 and plain in letters and letter in letters else letter


def lacks_marks(typed: str, word: str, folding: dict[int, int]) -> bool:
    """Whether `typed` is `word` less some of its diacritics."""
    return typed != word and all(a == b or a == b.translate(folding) for a, b in zip(typed, word, strict=True))
