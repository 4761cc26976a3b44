"""The default character method: every place is searched, and a network weighs the rivals that the beam lets through."""

from spellcorr.chinese.base import CharacterMethod
from spellcorr.chinese.candidates import Rival
from spellcorr.chinese.evidence import VERSION, Evidence
from spellcorr.chinese.network import Network
from spellcorr.errors import ModelError
from spellcorr.methods.base import Setup


class Search(CharacterMethod):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        if self.language.meta["evidence"] != VERSION:
            raise ModelError(f"{self.language.path}: the model is newer than this spellcorr; upgrade spellcorr")
        self.evidence = Evidence(self.language, self.reading)
        self.network = Network(self.language, "alone" if setup.bigrams is None else "context")

    def weigh(self, start: int, end: int, others: list[Rival]) -> list[Rival]:
        rivals = self.reading.shortlist(start, end)
        self.evidence.survey(rivals + others)
        for rival in rivals:
            self.evidence.describe(rival)
            rival.probability = self.network.probability(self.evidence)
        return rivals
