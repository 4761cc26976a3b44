"""The terms of a corpus: its tokens that look like words of its language, with their counts and their case."""

from collections import Counter
from unicodedata import normalize

import numpy as np

from spellcorr.errors import SpellcorrError
from spellcorr.text.case import shape_of
from spellcorr.text.traits import LOWER, TITLE
from spellcorr.training.corpus import Corpus
from spellcorr.training.vocabulary.words import is_word

RAREST_LETTER = 2e-5  # its share of the text; rarer ones belong to foreign names
MOST_LETTERS = 160
LONGEST = 30
SIZES = (200_000, 4_000_000, 10_000_000, 100_000_000)  # of a corpus, in words; past each, a term must be seen once more


class Terms:
    """Arrays by a term's number in `words`, which are in lower case. `stream` is the corpus in those numbers."""

    def __init__(self, corpus: Corpus) -> None:
        numbers: dict[str, int] = {}
        self.forms = corpus.forms
        self.of_form = np.array([numbers.setdefault(form.lower(), len(numbers)) for form in self.forms], np.int32)
        self.words, self.stream = list(numbers), self.of_form[corpus.tokens]
        self.counts = np.bincount(self.stream, minlength=len(numbers))
        self.letters = self.choose_letters()
        letters = set(self.letters)
        self.wordlike = np.array([len(word) <= LONGEST and letters.issuperset(word) for word in self.words])
        self.total = int(self.counts[self.wordlike].sum())

        shapes = np.array([shape_of(form) for form in self.forms])
        anywhere = np.bincount(corpus.tokens, minlength=len(shapes))
        inside = np.bincount(corpus.tokens[~corpus.opening], minlength=len(shapes))
        self.lower = np.bincount(self.of_form, anywhere * (shapes == LOWER))
        self.title = np.bincount(self.of_form, inside * (shapes == TITLE))
        self.capitals = np.bincount(self.of_form, anywhere * (shapes > TITLE))

    def choose_letters(self) -> str:
        used: Counter[str] = Counter()
        for word, count in zip(self.words, self.counts.tolist(), strict=True):
            if is_word(word):
                for letter in word:
                    used[letter] += count
        total = used.total()
        if not total:
            raise SpellcorrError("the corpus has no words")
        chosen = [letter for letter, count in used.most_common(MOST_LETTERS) if count >= RAREST_LETTER * total]
        if sum(used[letter] for letter in chosen) < 0.95 * total:
            raise SpellcorrError(f"the corpus is not in an alphabet: it needs more than {MOST_LETTERS} letters")
        return "".join(sorted({*chosen, *(normalize("NFD", letter)[0] for letter in chosen)}))  # as typed without marks

    def listed(self, typos: set[str]) -> list[str]:
        """The term list, written as a dictionary would: a name with its capital, and both ways if both are usual."""
        least = 1 + int(np.searchsorted(SIZES, self.total))
        entries = []
        for number in np.flatnonzero(self.wordlike & (self.counts >= least)).tolist():
            word = self.words[number]
            lower, title, capitals = self.lower[number], self.title[number], self.capitals[number]
            if word in typos:
                continue
            # One capital may be a heading's, so it takes a few to rule lower case out.
            common = lower > 0.05 * (title + capitals) or title + capitals < 3
            entries += [word] * bool(common) + [word.capitalize()] * bool(title > 0.2 * lower and title >= capitals)
            entries += [word.upper()] * bool(not common and capitals > title)
        return entries
