"""Held-out text made into inputs such as users bring, with errors put in: what the classifiers are trained on.

Its rare words and terms are unknown to the model, as a real document's are. Each input has a writer of its own, so
that the classifiers learn what a survey says of one.
"""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from spellcorr.correction import KINDS
from spellcorr.progress import progress
from spellcorr.text.survey import ALL_ASKED, LOWER_CASE_ASKED, NOT_ASKED
from spellcorr.training.errors.artificial import Habits, Truth, Typist
from spellcorr.training.recipe import Settings, Text

SPREAD = 12.0  # how many times better or worse than the middling writer the others are
OWN_ERRORS = {True: 0.0004, False: 0.0018}  # a word, in clean texts and the others, before any is put in
REAL_WORDS, OWN_REAL_WORDS = 0.08, 0.3  # the share that are right words: of the typos put in, and of those errors
MOST_ROUNDS = 8  # over a small corpus
HEADINGS = 0.04  # the share of lines that are one word: a heading, a name, a signature
LONE_WORDS = 0.006  # that somebody asks about, for each word of the rest
LONE_RATE = 0.55  # of errors in those, for six letters
LONGEST_LIST = 1500


class Occasion(NamedTuple):
    share: float  # of all words
    words: tuple[int, int]  # the fewest and the most in one input
    haste: float  # how much worse than usual it is typed
    bare: float  # the share of inputs that have no diacritics
    piped: bool = False  # unrelated lines, each checked as it comes


OCCASIONS = (
    Occasion(0.36, (2000, 20_000), 0.6, 0.03),  # a project
    Occasion(0.27, (80, 2000), 0.7, 0.04),  # one file
    Occasion(0.27, (200, 6000), 2.0, 0.15, piped=True),
    Occasion(0.10, (1, 40), 2.0, 0.15),  # a line that somebody asks about
)


class Trial(NamedTuple):
    text: str
    truth: Truth
    growing: bool  # these two are its survey's
    asked: int
    labelled: dict[str, float]  # by the kind of correction, the share of the text's errors that `truth` knows of


def trials(held_out: Mapping[Text, list[str]], typist: Typist, training: Settings) -> list[Trial]:
    if not held_out:
        return []
    random, made = Random(0), []
    sizes = {text: sum(line.count(" ") + 1 for line in lines) for text, lines in held_out.items()}
    total = min(training["calibration_words"], MOST_ROUNDS * sum(sizes.values()))
    texts, weights = list(sizes), [size * text.weight for text, size in sizes.items()]
    for occasion in progress(OCCASIONS, desc="errors", unit="kind"):
        left = occasion.share * total
        while left > 0:
            (text,), (fewest, most) = random.choices(texts, weights), occasion.words
            wanted = min(fewest * (most / fewest) ** random.random(), sizes[text])
            lines = excerpt(held_out[text], wanted, occasion.piped, random)
            habits = habits_for(occasion, training, random)
            typed = typist.mistype(random.choice(["\n", "\n\n"]).join(lines), habits)
            made.append(Trial(*typed, occasion.piped, NOT_ASKED, labelled_shares(habits, OWN_ERRORS[text.clean])))
            left -= sum(line.count(" ") + 1 for line in lines)
    lines = [random.choice(held_out[text]) for text in random.choices(texts, weights, k=int(total * LONE_WORDS))]
    return made + questions([word_of(line, random) for line in lines], typist, random)


def questions(words: list[str], typist: Typist, random: Random) -> list[Trial]:
    """Half are asked one at a time, and half in lists on a pipe."""
    made, alone = [], len(words) // 2
    while words:
        piped = len(words) > alone
        count = int(LONGEST_LIST ** random.random()) if piped else 1
        typed = typist.mistype("\n\n".join(words[-count:]), Habits(LONE_RATE, 1.0, 0.0, 0.15, {}))
        made.append(Trial(*typed, piped, LOWER_CASE_ASKED if piped else ALL_ASKED, dict.fromkeys(KINDS, 1.0)))
        del words[-count:]
    return made


def word_of(line: str, random: Random) -> str:
    words = [word for word in line.split() if word.isalpha()] or ["a"]
    return random.choices(words, [len(word) ** 2 for word in words])[0]


def excerpt(lines: list[str], words: float, scattered: bool, random: Random) -> list[str]:
    chosen, at = [], random.randrange(len(lines))
    while words > 0:
        chosen.append(f"\n{word_of(lines[at], random)}\n" if random.random() < HEADINGS else lines[at])
        words -= lines[at].count(" ") + 1
        at = random.randrange(len(lines)) if scattered else (at + 1) % len(lines)
    return chosen


def habits_for(occasion: Occasion, training: Settings, random: Random) -> Habits:
    """Who makes more typos tends to lose more diacritics. Mistakes come from ignorance, which is another matter."""
    middling, worse = training["artificial_typo_rate"], occasion.haste * SPREAD ** random.uniform(-1, 1)
    mistakes, marks = (random.lognormvariate(0, 0.8) for _ in range(2))
    marks = 1.0 if random.random() < occasion.bare else min(0.8 * middling * worse * marks, 0.5)
    mistakes = min(worse**0.3 * mistakes, 5.0)
    return Habits(min(middling * worse, 0.15), mistakes, training["real_word_rate"] * mistakes, marks, {})


def labelled_shares(habits: Habits, own: float) -> dict[str, float]:
    """`own` is the text's rate of typos before any is put in. It has lost diacritics three times as often."""
    real_words = habits.real_words + REAL_WORDS * habits.typos
    return dict.fromkeys(KINDS, habits.typos / (habits.typos + own)) | {
        "diacritics": habits.marks / (habits.marks + 3 * own),
        "real-word": real_words / (real_words + OWN_REAL_WORDS * own),
    }
