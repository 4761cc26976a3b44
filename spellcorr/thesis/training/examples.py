"""What a network learns from and is judged on: the user's pairs, split as in the thesis, and generated ones."""

from collections.abc import Iterable
from random import Random

from spellcorr.errors import SpellcorrError
from spellcorr.personal.pairs import Pair
from spellcorr.providers.words import KnownWordsProvider
from spellcorr.thesis.letters import POSITIONS, Letters
from spellcorr.thesis.training.misspellings import Misspellings

TRAINING, DEVELOPMENT = 0.70, 0.05  # the rest is for the test
FEWEST = 20  # so that no part is empty
STAND_INS = 500, 2000  # generated pairs for development and the test, where the user has none
OWN_WORDS = 0.35  # the share of generated pairs that mistype a word of the user's training pairs anew

Pairs = list[tuple[str, str]]


class SpellerExamples:
    """`generated` is the share of generated pairs among those that `draw` gives."""

    def __init__(self, pairs: Iterable[Pair], generated: float, words: KnownWordsProvider, seed: int) -> None:
        letters, random = Letters(words.language.meta["letters"]), Random(seed)
        # Each pair counts once, or a common one would be both trained and tested on.
        given = sorted({(pair.wrong.lower(), pair.right.lower()) for pair in pairs})
        usable = [pair for pair in given if all(map(letters.fits, pair))]
        if given and len(usable) < FEWEST:
            raise SpellcorrError(
                f"{FEWEST} different pairs are needed, each side one word of at most {POSITIONS} of the model's"
                f" letters; found {len(usable)}"
            )
        self.unfit = len(given) - len(usable)
        self.generated = generated if usable else 1.0
        self.misspellings = Misspellings(words, letters) if self.generated else None
        random.shuffle(usable)
        first, second = round(TRAINING * len(usable)), round((TRAINING + DEVELOPMENT) * len(usable))
        self.training, self.development, self.test = usable[:first], usable[first:second], usable[second:]
        if not usable:
            self.development, self.test = (self.draw(count, random) for count in STAND_INS)

    def draw(self, count: int, random: Random) -> Pairs:
        return [self.one(random) for _ in range(count)]

    def one(self, random: Random) -> tuple[str, str]:
        if not self.misspellings or random.random() >= self.generated:
            return random.choice(self.training)
        own = self.training and random.random() < OWN_WORDS
        return self.misspellings.pair(random, random.choice(self.training)[1] if own else None)
