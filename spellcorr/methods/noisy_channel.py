"""The default method: for each line, the words that maximise P(words) x P(typed | words).

propose   each word's candidates, costed by P(word) x P(typed | word)
rescore   each rescorer in turn brings in the context, which turns P(word) into P(words)
decide    a confidence model says whether the best change is likely enough to make
"""

from math import exp

from spellcorr.candidates.lexicon import Lexicon
from spellcorr.correction import Correction, Explanation
from spellcorr.errors import SpellcorrError
from spellcorr.methods.base import Setup
from spellcorr.ranking.confidence import CLASSIFIERS, ConfidenceModel
from spellcorr.ranking.context import Context
from spellcorr.ranking.decider import Decider
from spellcorr.ranking.decoder import Decoder
from spellcorr.ranking.endings import Endings
from spellcorr.ranking.lattice import Lattice, Rescorer, cost_of_option, new_option
from spellcorr.ranking.proposer import Proposer
from spellcorr.ranking.safe import SafeWords
from spellcorr.text.case import match_look
from spellcorr.text.lines import lines_of
from spellcorr.text.phrases import index_phrases


class NoisyChannel:
    def __init__(self, setup: Setup) -> None:
        model, taught_words, taught_bigrams = setup.model, None, None
        if setup.layer is not None:
            from spellcorr.personal import taught

            model = taught.taught_model(model, setup.layer)
            taught_words, taught_bigrams = taught.word_costs(setup.layer), taught.TaughtBigrams(setup.layer)
        weights, file = model.weights, model.context
        context = None if file is None else Context(model, file, taught_bigrams)
        self.phrases = index_phrases(setup.dictionary.entries())
        self.lexicon = Lexicon(model, setup.dictionary.words, taught_words)
        self.proposer = Proposer(weights, self.lexicon, SafeWords(weights, context))

        self.rescorers: list[Rescorer] = [Decoder(context, weights["decoder_beam"])]
        if file is not None and model.fits(file) and "endings" in file:
            self.rescorers.insert(0, Endings(model, file))

        classifier = setup.classifier or model.settings["classifier"]
        if classifier not in CLASSIFIERS:
            raise SpellcorrError(f"no classifier {classifier!r}; choose from: {', '.join(CLASSIFIERS)}")
        coefficients = model.settings["confidence"]["alone" if context is None else "context"][classifier]
        self.decider = Decider(model, ConfidenceModel(model.features, coefficients), setup.min_confidence)

    def check(self, prose: str, start: int, suggestions: bool) -> list[Correction]:
        corrections = []
        for line in lines_of(prose, start, self.phrases):
            found = self.decider.decide(self.rescore(self.proposer.propose(line)), suggestions)
            corrections += sorted(found + line.replaced) if line.replaced else found
        return corrections

    def rescore(self, lattice: Lattice) -> Lattice:
        for rescorer in self.rescorers if lattice.choices else ():
            lattice = lattice.rescored(rescorer.name, rescorer.rescore(lattice))
        return lattice

    def explain(self, typed: str, limit: int) -> list[Explanation]:
        word, habit = self.lexicon.read(typed, 2 * limit, True), self.lexicon.habit
        missing = habit.missing_cost(*habit.carried_over(0.0, 0.0), word.marked)
        options = [new_option(candidate, 1, missing) for candidate in [word, *(word.candidates or ())]]
        ranked = sorted((cost_of_option(option, True), number) for number, option in enumerate(options))
        total = sum(exp(ranked[0][0] - cost) for cost, _ in ranked)
        explanations: list[Explanation] = []
        for cost, number in ranked:
            candidate, channel = options[number].candidate, options[number].missing + options[number].candidate.channel
            # An unknown word is a candidate for itself only where leaving it alone is best.
            if number or word.listed or not explanations:
                text = match_look(candidate.text, typed) if number else typed
                explanations.append(Explanation(text, exp(ranked[0][0] - cost) / total, cost - channel, channel))
        return explanations[:limit]
