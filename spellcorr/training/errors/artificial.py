"""Types clean text again with errors: typos, well-known mistakes, wrong spaces and case, and lost diacritics."""

from collections import defaultdict
from collections.abc import Iterable
from math import exp, log
from random import Random
from typing import NamedTuple

from spellcorr.candidates.lexicon import Lexicon
from spellcorr.candidates.unknown import UnknownWords
from spellcorr.personal.pairs import Pair
from spellcorr.providers.words import KnownWordsProvider
from spellcorr.storage.store import EITHER, flags_of
from spellcorr.text.case import match_case
from spellcorr.text.scanner import tokens_in
from spellcorr.text.tokens import Token
from spellcorr.training.errors.typos import Typos
from spellcorr.training.recipe import Settings

LOWER_CASE = 0.15  # of the errors in a name
REAL_PAIR = 0.35  # of the typos in a word that somebody is known to have misspelt
REDRAWN = 0.4  # of the typos that give another word, since writers notice fewer of the others
TRIES, FAMILIARITY = 16, 0.25  # for a typo that is to give a word: how many are drawn, and the power of its frequency
UNNOTICED = 1, 3, 4  # a typo is the most wordlike of so many, which makes typos look as odd as the pairs' real ones
LIBERTIES = 0.001  # a word: see `with_licence`
NEXT_SPACE = 0.06  # the chance that it is lost too, after one that was
ALL_MARKS = 0.25  # of the words that lose a diacritic, those that lose all
LAST_MARK = 5.0  # how much likelier a diacritic is lost if it is on the last letter and leaves a word
# A few errors are how the writer thinks that the word is spelt, and then often come again.
BELIEVED, REPEATED, SHORTEST_BELIEF = 0.06, 0.4, 6
COPIED = 0.25  # of those, the share that are typos in text that was copied

type Truth = dict[int, tuple[int, str]]  # by where each changed stretch starts: its end, and what was meant


class Habits(NamedTuple):
    """One writer's."""

    typos: float  # a word
    mistakes: float  # how much oftener than the model expects they make well-known mistakes and misplace spaces
    real_words: float  # a word: typos that give another word, besides those that happen to
    marks: float  # of the words that need diacritics, those that lose some
    beliefs: dict[str, str]  # their own spellings so far


class Typist:
    """Errs as the model of `words` expects, and as `pairs` show. `settings` are those that it is built with."""

    def __init__(
        self, words: KnownWordsProvider, settings: Settings, compounds: Iterable[str], pairs: Iterable[Pair] = ()
    ) -> None:
        self.random, self.words, self.typos = Random(0), words, Typos(words.language)
        self.vowels: str = settings["vowels"]
        self.spacing: Settings = settings["spacing"]
        self.familiarity = Lexicon(words.model()).spacing.familiarity
        self.unknown_words = UnknownWords(words.model())
        self.mistakes = defaultdict(list)  # by what is meant: what may be typed, and the chance of it
        for typed, offers in words.language.meta["mistakes"].items():
            for meant, cost, missing in offers:
                if not missing:
                    self.mistakes[meant].append((typed, exp(-cost)))
        for parted in compounds:
            self.mistakes[parted.replace(" ", "")].append((parted, exp(-self.spacing["stray_in_compound"])))
        self.misspellings = defaultdict(list)
        for pair in pairs:
            if pair.wrong.isalpha():
                self.misspellings[pair.right.lower()].append(pair.wrong.lower())
        self.partings: dict[str, list[tuple[str, float]]] = {}

    def mistype(self, text: str, habits: Habits) -> tuple[str, Truth]:
        tokens = [token for token in tokens_in(text) if not token.fixed]
        pieces, length, done, truth = [], 0, 0, {}
        for number, (token, following) in enumerate(zip(tokens, [*tokens[1:], None], strict=False)):
            if token.start >= done:
                spaced = following is not None and text[token.end : following.start] == " "
                wrong, end = self.spoil(token, following if spaced else None, habits)
                if end != token.end and " " not in wrong:
                    wrong, end = self.run_on(text, wrong, end, tokens[number + 2 : number + 5])
                wrong = wrong if wrong.isascii() else self.unmarked(wrong, habits.marks)
                erred = wrong != token.form or end != token.end
                if erred or (spaced and self.random.random() < LIBERTIES):
                    start, typed = length + token.start - done, wrong if erred else self.with_licence(wrong)
                    pieces += [text[done : token.start], typed]
                    length, done = start + len(typed), end
                    if erred:
                        truth[start] = length, text[token.start : end]
        return "".join([*pieces, text[done:]]), truth

    def spoil(self, token: Token, following: Token | None, habits: Habits) -> tuple[str, int]:
        """What is typed for the token, and where what was meant ends."""
        form, word, random = token.form, token.form.lower(), self.random.random
        chance = random() / habits.mistakes
        for typed, likelihood in self.mistakes_in(word):
            if (chance := chance - likelihood) < 0:
                return match_case(typed, form), token.end
        if following is not None:
            for typed, likelihood in self.mistakes.get(f"{word} {following.form}", ()):
                if (chance := chance - likelihood) < 0:
                    return match_case(typed, form), following.end
            lost = chance < exp(-self.spacing["lost_after"].get(word, self.spacing["lost_space"]))
            if lost and not flags_of(self.words.listed_entry(word + following.form)) & EITHER:
                return form + following.form, following.end
        if word in habits.beliefs and random() < REPEATED:
            return match_case(habits.beliefs[word], form), token.end
        exposure = min(len(word), 10) / 6
        if random() < habits.real_words * exposure:
            return match_case(self.other_word(word), form), token.end
        if random() > habits.typos * exposure:
            return form, token.end
        if form.istitle() and not token.opening and random() < LOWER_CASE:
            return word, token.end
        typed = self.typo(word)
        if len(word) >= SHORTEST_BELIEF and random() < BELIEVED:
            by_ear = self.typos.by_ear.draw(word, self.random) if random() > COPIED else []
            typed = habits.beliefs[word] = by_ear[0] if by_ear else typed
        return match_case(typed, form), token.end

    def run_on(self, text: str, typed: str, end: int, further: list[Token]) -> tuple[str, int]:
        """`typed` has lost a space, and may lose those before the `further` tokens too."""
        for token in further:
            if text[end : token.start] != " " or self.random.random() >= NEXT_SPACE:
                break
            typed, end = typed + token.form, token.end
        return typed, end

    def mistakes_in(self, word: str) -> list[tuple[str, float]]:
        """The listed ones, and each stray space that leaves two words."""
        if word not in self.partings:
            self.partings[word] = found = list(self.mistakes.get(word, ()))
            familiarity = self.familiarity(-log(self.words.P(word) + 1e-12))
            for cut in range(1, 0 if flags_of(self.words.listed_entry(word)) & EITHER else len(word) - 1):
                head, tail = word[:cut], word[cut:]
                cost = self.spacing["stray_after"].get(head) or self.spacing["stray_before"].get(tail)
                if cost and self.words.P(tail if head in self.spacing["stray_after"] else head):
                    found.append((f"{head} {tail}", exp(-cost - familiarity)))
            if len(word) > 3:
                cut = self.random.randrange(1, len(word))
                found.append((f"{word[:cut]} {word[cut:]}", len(word) * exp(-self.spacing["stray_space"])))
        return self.partings[word]

    def with_licence(self, word: str) -> str:
        """Abbreviated, broken off or stretched on purpose, which is no error."""
        if len(word) < 6 or not word.islower():
            return word
        cut, kind = self.random.randrange(3, len(word)), self.random.random()
        if kind < 0.6:
            return word[:cut].rstrip(self.vowels) + "."
        return word[:cut] + ("..." if kind < 0.75 else word[cut - 1] * self.random.randint(2, 4) + word[cut:])

    def typo(self, word: str) -> str:
        if word in self.misspellings and self.random.random() < REAL_PAIR:
            return self.random.choice(self.misspellings[word])
        drawn = [self.typos.mistype(word, self.random) for _ in range(self.random.choice(UNNOTICED))]
        typed = min(drawn, key=lambda each: self.unknown_words.spelling_cost(each, False))
        return drawn[0] if self.words.P(typed) and self.random.random() < REDRAWN else typed

    def other_word(self, word: str) -> str:
        """A typo that is a right word, if one is likely. The fingers know the commoner ones better."""
        words = [typed for typed in self.typos.by_either.draw(word, self.random, TRIES) if self.words.P(typed)]
        return self.random.choices(words, [self.words.P(typed) ** FAMILIARITY for typed in words])[0] if words else word

    def unmarked(self, word: str, rate: float) -> str:
        chance = self.random.random()
        if chance < rate:
            whole = self.random.random() < max(ALL_MARKS, rate)
            return self.typos.without_marks(word) if whole else self.typos.without_a_mark(word, self.random)
        if chance < rate * LAST_MARK and self.words.P(shorn := word[:-1] + self.typos.without_marks(word[-1])):
            return shorn
        return word
