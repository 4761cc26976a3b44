"""Puts artificial errors into clean text: typos, well-known mistakes, wrong spaces and case, and lost diacritics."""

from collections import defaultdict
from collections.abc import Iterable
from math import exp
from random import Random

from spellcorr.providers.words import KnownWordsProvider
from spellcorr.text.case import match_case
from spellcorr.text.scanner import tokens_in
from spellcorr.text.tokens import Token
from spellcorr.training.errors.typos import Typos
from spellcorr.training.recipe import Settings

# The shares of the errors that are not typos.
LOST_SPACE, STRAY_SPACE, LOWER_CASE = 0.006, 0.01, 0.02
ONE_MARK = 0.1  # how often a word loses one diacritic, against how often it loses all
REDRAWN = 0.4  # of the typos that give another word; with them all, the classifiers would change more right words
WRITERS = [0.8, 0.06, 0.14]  # careful, sloppy and bare
LONE_RATE = 0.5
Typed = tuple[str, dict[int, tuple[int, str]]]


class Typist:
    """Errs as the model of `words` expects. `settings` are those that it is built with."""

    def __init__(self, words: KnownWordsProvider, settings: Settings, compounds: Iterable[str]) -> None:
        self.random, self.words, self.settings, self.typos = Random(0), words, settings, Typos(words.language)
        self.rate: float = settings["training"]["artificial_typo_rate"]
        self.mistakes = defaultdict(list)  # by what is meant: what may be typed, and the chance of it
        for typed, offers in words.language.meta["mistakes"].items():
            for meant, cost, missing in offers:
                if not missing:
                    self.mistakes[meant].append((typed, exp(-cost)))
        for parted in compounds:
            self.mistakes[parted.replace(" ", "")].append((parted, exp(-settings["spacing"]["stray_in_compound"])))

    def lone_words(self, lines: list[str]) -> list[Typed]:
        """A word of each line by itself. Whoever asks about one word has often mistyped it."""
        rate = self.rate
        self.rate = LONE_RATE
        typed = [self.mistype(self.random.choice(line.split())) for line in lines if line.split()]
        self.rate = rate
        return typed

    def mistype(self, line: str) -> Typed:
        """The line as typed and, by where each changed stretch starts, its end and what was meant."""
        tokens = [token for token in tokens_in(line) if not token.fixed]
        forgets = self.random.choices(self.settings["writers"]["none"], WRITERS)[0]
        typed, done, truth = "", 0, {}
        for token, following in zip(tokens, [*tokens[1:], None], strict=False):
            if token.start < done:
                continue
            wrong, end = self.spoil(token, following if following and following.spaced else None)
            if self.random.random() < forgets:
                wrong = self.typos.without_marks(wrong)
            elif self.random.random() < forgets * ONE_MARK:
                wrong = self.typos.without_a_mark(wrong, self.random)
            typed += line[done : token.start]
            if wrong != line[token.start : end]:
                truth[len(typed)] = len(typed) + len(wrong), line[token.start : end]
            typed, done = typed + wrong, end
        return typed + line[done:], truth

    def spoil(self, token: Token, following: Token | None) -> tuple[str, int]:
        """What is typed for the token, and where what was meant ends."""
        form, word, chance = token.form, token.form.lower(), self.random.random() / self.rate
        for meant, end in [(word, token.end), *([(f"{word} {following.form}", following.end)] if following else [])]:
            for typed, likelihood in self.mistakes.get(meant, ()):
                if self.random.random() < likelihood:
                    return match_case(typed, form), end
        if following and chance < LOST_SPACE * (10 if word in self.settings["spacing"]["lost_after"] else 1):
            return form + following.form, following.end
        if chance > min(len(word), 10) / 6:
            return form, token.end
        kind = self.random.random()
        if kind < LOWER_CASE * 10 and form.istitle() and not token.opening:
            return word, token.end
        if kind < STRAY_SPACE * 5:
            spacing = self.settings["spacing"]
            cuts = [
                cut
                for cut in range(1, len(word) - 1)
                if word[:cut] in spacing["stray_after"] or word[cut:] in spacing["stray_before"]
            ]
            if cuts:
                cut = self.random.choice(cuts)
                return f"{form[:cut]} {form[cut:]}", token.end
        typed = self.typos.mistype(word, self.random)
        if self.words.P(typed) and self.random.random() < REDRAWN:
            typed = self.typos.mistype(word, self.random)
        return match_case(typed, form), token.end
