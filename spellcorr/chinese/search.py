"""The default character method: every place is searched, and a network weighs the candidates within the beam."""

from spellcorr.chinese.base import CharacterMethod
from spellcorr.chinese.candidates import Rewrite
from spellcorr.chinese.evidence import VERSION, Evidence
from spellcorr.chinese.network import Network
from spellcorr.errors import ModelError
from spellcorr.methods.base import Setup


class FullSearch(CharacterMethod):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        if self.language.meta["evidence"] != VERSION:
            raise ModelError(f"{self.language.path}: the model is newer than this spellcorr; upgrade spellcorr")
        self.evidence = Evidence(self.language, self.scorer)
        self.network = Network(self.language, "alone" if setup.bigrams is None else "context")

    def weigh(self, start: int, end: int, others: list[Rewrite]) -> list[Rewrite]:
        candidates = self.scorer.shortlist(start, end)
        self.evidence.survey(candidates + others)
        for candidate in candidates:
            self.evidence.describe(candidate)
            candidate.probability = self.network.probability(self.evidence)
        return candidates
