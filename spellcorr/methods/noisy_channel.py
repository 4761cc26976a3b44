"""The default method: for each line, the words that maximise P(words) x P(typed | words).

propose   each word's candidates, costed by P(word) x P(typed | word)
rescore   each rescorer in turn brings in the context, which turns P(word) into P(words)
decide    a confidence model says whether the best change is likely enough to make
"""

from math import exp

from spellcorr.candidates.lexicon import Lexicon
from spellcorr.candidates.word import ASKED
from spellcorr.correction import Correction, Explanation
from spellcorr.methods.base import Setup
from spellcorr.providers.model import Model
from spellcorr.ranking.clippings import Clippings
from spellcorr.ranking.close_calls import CloseCalls
from spellcorr.ranking.confidence import confidence_model
from spellcorr.ranking.context import Context
from spellcorr.ranking.decider import Decider
from spellcorr.ranking.decoder import Decoder
from spellcorr.ranking.lattice import Lattice, Rescorer, cost_of_option, new_option
from spellcorr.ranking.own_vocabulary import OwnVocabulary
from spellcorr.ranking.proposer import Proposer
from spellcorr.ranking.safe import SafeWords
from spellcorr.storage.table import TableFile
from spellcorr.text.case import match_look
from spellcorr.text.lines import Line, lines_of
from spellcorr.text.phrases import index_phrases
from spellcorr.text.survey import Survey


def rescorers_of(model: Model, context: Context | None, network: TableFile | None) -> list[Rescorer]:
    """The cheap ones come first, so that the dear ones have less to do."""
    rescorers: list[Rescorer] = [Clippings(model), OwnVocabulary(model)] if model.version > 1 else []
    if model.endings is not None:
        from spellcorr.ranking.endings import Endings

        rescorers.append(Endings(model, model.endings))
    rescorers.append(Decoder(context, model.weights["decoder_beam"]))
    return rescorers if network is None else [*rescorers, CloseCalls(model, network)]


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
        network = None if setup.fast else model.network
        safe_words = SafeWords(weights, context, network is not None)
        # Only the network can judge what a closer look at a settled word finds.
        self.proposer = Proposer(model, self.lexicon, safe_words, None if network is None else context)
        self.rescorers = rescorers_of(model, context, network)
        mode = "alone" if context is None else "context" if network is None else "network"
        confidence = confidence_model(model, mode, setup.classifier)
        self.decider = Decider(model, confidence, context, setup.min_confidence, network is not None)

    def check(self, prose: str, start: int, suggestions: bool, survey: Survey) -> list[Correction]:
        corrections = []
        for line in lines_of(prose, start, self.phrases):
            found = self.decider.decide(self.lattice(line, survey), suggestions)
            corrections += sorted(found + line.replaced) if line.replaced else found
        return corrections

    def lattice(self, line: Line, survey: Survey) -> Lattice:
        if survey.growing:
            survey.add_line(line.tokens, line.first, line.end)
        return self.rescore(self.proposer.propose(line, survey))

    def rescore(self, lattice: Lattice) -> Lattice:
        for rescorer in self.rescorers if lattice.choices else ():
            lattice = lattice.rescored(rescorer.name, rescorer.rescore(lattice))
        return lattice

    def explain(self, typed: str, limit: int) -> list[Explanation]:
        word, habit = self.lexicon.read(typed, 2 * limit, ASKED), self.lexicon.habit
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
