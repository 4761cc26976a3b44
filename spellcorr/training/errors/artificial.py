"""Puts artificial errors into clean text: the slips of the error pairs, the model's own rules, and lost diacritics."""

from collections import defaultdict
from collections.abc import Iterable
from math import exp
from random import Random

from spellcorr.text.alignment import stretches
from spellcorr.text.case import match_case
from spellcorr.text.scanner import tokens_in
from spellcorr.text.tokens import Token
from spellcorr.training.errors.error_model import ErrorModel, spread
from spellcorr.training.recipe import Settings

# The shares of the errors that are not slips of the fingers.
BY_EAR, LOST_SPACE, STRAY_SPACE, LOWER_CASE = 0.12, 0.006, 0.01, 0.02
SECOND_ERROR = 0.08
WRITERS = [0.8, 0.06, 0.14]  # careful, sloppy and bare
LONE_RATE = 0.5
Typed = tuple[str, dict[int, tuple[int, str]]]


class Typist:
    def __init__(self, errors: ErrorModel, settings: Settings, mistakes: Settings, compounds: Iterable[str]) -> None:
        self.random, self.settings = Random(0), settings
        self.folding = errors.folding | {ord(chr(a).upper()[0]): ord(chr(b).upper()) for a, b in errors.folding.items()}
        self.rate: float = settings["training"]["artificial_typo_rate"]
        self.by_ear = [
            (typed, meant) for typed, meant, cost in spread(settings["by_ear"]) for _ in range(int(10 - cost))
        ]
        self.slips = []
        for slips in errors.errors:
            for word, at, typed, meant in stretches(slips):
                before = f" {word}"[at] if not (typed and meant) else ""
                self.slips.append((before + typed, before + meant))
        self.mistakes = defaultdict(list)  # by what is meant: what may be typed, and the chance of it
        for typed, offers in mistakes.items():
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
                wrong = wrong.translate(self.folding)
            elif self.random.random() < forgets / 2:
                at = self.random.randrange(len(wrong))
                wrong = wrong[:at] + wrong[at].translate(self.folding) + wrong[at + 1 :]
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
        errors = self.by_ear if kind > 1 - BY_EAR else self.slips
        for _ in range(1 + (self.random.random() < SECOND_ERROR)):
            word = self.slip(word, errors)
        return match_case(word, form), token.end

    def slip(self, word: str, errors: list[tuple[str, str]]) -> str:
        padded = f" {word} "
        for typed, meant in self.random.choices(errors, k=50) if errors else ():
            places = [at for at in range(len(padded)) if padded.startswith(meant, at)]
            if places:
                at = self.random.choice(places)
                return (padded[:at] + typed + padded[at + len(meant) :]).replace(" ", "") or word
        return word
