"""The default character method: every place is searched, and a classifier weighs the candidates within the beam.

Those that it cannot rule out are close calls. A second classifier weighs them again, with the context network's view.
"""

from collections.abc import Iterator

from spellcorr.chinese.base import CharacterMethod
from spellcorr.chinese.candidates import Rewrite
from spellcorr.chinese.classifiers import classifier_of
from spellcorr.chinese.evidence import VERSION, Evidence
from spellcorr.chinese.fits import Fits
from spellcorr.chinese.scorer import SentenceScorer
from spellcorr.errors import ModelError
from spellcorr.methods.base import Setup
from spellcorr.providers.model import Model
from spellcorr.storage.table import TableFile


class Weigher:
    """Gathers the evidence for the last classifier, which is that of `mode`."""

    def __init__(self, model: Model, scorer: SentenceScorer, network: TableFile | None) -> None:
        self.scorer, self.evidence = scorer, Evidence(model.language, scorer)
        self.mode = "alone" if model.context is None else "context" if network is None else "network"
        self.fits = None
        if network is not None:
            self.fits = Fits(network, scorer.sentence, model.weights["network_reach"])
            self.first_classifier = classifier_of(model, "first")
            self.close_call: float = model.weights["close_call"]

    def described(self, candidates: list[Rewrite], others: list[Rewrite]) -> Iterator[Rewrite]:
        """The candidates for the last classifier, each while `evidence` describes it. The rest are weighed here."""
        evidence = self.evidence
        evidence.survey(candidates + others)
        if self.fits is not None:
            for candidate in candidates:
                evidence.describe(candidate)
                candidate.probability = evidence.probability(self.first_classifier)
            candidates = [candidate for candidate in candidates if candidate.probability >= self.close_call]
            self.fits.measure(candidates)
        for candidate in candidates:
            if self.fits is None:
                evidence.describe(candidate)
            else:
                evidence.describe_close_call(self.fits, candidate, candidates)
            yield candidate


class FullSearch(CharacterMethod):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        if self.language.meta["evidence"] != VERSION:
            raise ModelError(f"{self.language.path}: the model is newer than this spellcorr; upgrade spellcorr")
        self.weigher = Weigher(self.model, self.scorer, None if setup.fast else self.model.network)
        self.classifier = classifier_of(self.model, self.weigher.mode)

    def weigh(self, start: int, end: int, others: list[Rewrite]) -> list[Rewrite]:
        candidates = self.scorer.shortlist(start, end)
        for candidate in self.weigher.described(candidates, others):
            candidate.probability = self.weigher.evidence.probability(self.classifier)
        return candidates
