"""The default method: for each line, the words that maximise P(words) x P(typed | words)."""

from math import exp
from operator import attrgetter

from spellcorr.candidates import word as words
from spellcorr.candidates.lexicon import Lexicon
from spellcorr.correction import Correction, Explanation
from spellcorr.errors import SpellcorrError
from spellcorr.methods.base import Setup
from spellcorr.ranking.confidence import CLASSIFIERS, Judge
from spellcorr.ranking.context import Context
from spellcorr.ranking.decoder import Decoder, Option
from spellcorr.ranking.endings import Endings
from spellcorr.ranking.lattice import Lattice, option_for
from spellcorr.storage.ngram_tables import ClassTrigrams, WordBigrams
from spellcorr.text.case import match_look
from spellcorr.text.lines import Lines, index_phrases
from spellcorr.text.tokens import STOP, Scanner, Token

LOWER, CAREFUL = words.LOWER, words.CAREFUL
REREAD = 2  # tokens of the line before that are decoded again, as the line's left context
ALTERNATIVES = 4
NEVER = 1e9
SHORTEST_SENTENCE = 3  # tokens
BY_TOTAL = attrgetter("total")


class NoisyChannel:
    def __init__(self, setup: Setup) -> None:
        model = setup.model
        store, language = model.store, model.language
        taught_words = taught_bigrams = None
        if setup.layer is not None:
            from spellcorr.personal import taught

            language = taught.TaughtLanguage(language, store, setup.layer)
            taught_words, taught_bigrams = taught.word_costs(setup.layer), taught.TaughtBigrams(setup.layer)
        settings, weights = language.meta, language.meta["weights"]
        bigrams = context = endings = None
        if model.context is not None:
            bigrams, file = WordBigrams(model.context), model.context
            # Class numbers mean something only within the model that gave them out.
            classed = "pairs" in file and file.meta["grammar"] == store.meta.get("grammar")
            context = Context(weights, bigrams, ClassTrigrams(file) if classed else None, taught_bigrams)
            endings = Endings(file) if classed and "endings" in file else None
        self.phrases = index_phrases(setup.dictionary.entries())
        self.lexicon = Lexicon(store, language, setup.dictionary.words, taught_words)
        self.lattice = Lattice(weights, self.lexicon, context, endings)
        self.decoder = Decoder(context)
        classifier = setup.classifier or settings["classifier"]
        if classifier not in CLASSIFIERS:
            raise SpellcorrError(f"no classifier {classifier!r}; choose from: {', '.join(CLASSIFIERS)}")
        self.judge = Judge(settings["confidence"]["alone" if context is None else "context"][classifier])
        self.min_confidence = weights["min_confidence"] if setup.min_confidence is None else setup.min_confidence
        self.letters = set(settings["letters"])
        self.word_caution: float = weights["word_caution"]
        self.listed_caution: float = weights["listed_caution"]
        self.name_caution: float = weights["name_caution"]
        self.odd_spelling: float = weights["odd_spelling"]

    def check(self, prose: str, start: int, suggestions: bool) -> list[Correction]:
        corrections: list[Correction] = []
        lines = Lines(prose, start, self.phrases)
        while lines.advance():
            tokens = self.decode(lines)
            done = 0
            for place in range(len(tokens) - len(lines.tokens) + lines.first, len(tokens)):
                token = tokens[place]
                correction = None
                if lines.replaced and token.start in lines.replaced:
                    correction = lines.replacement(token)
                elif token.start >= done and (token.options is not None or suggestions):
                    correction = self.verdict(lines, tokens, place, suggestions)
                if correction is not None and correction.end + start > done:
                    corrections.append(correction)
                    done = correction.end + start
        return corrections

    def decode(self, lines: Lines) -> list[Token]:
        """Score the options of the line's tokens. Returns its history and then the line."""
        tokens, first = lines.tokens, lines.first
        for token in tokens:
            if token.word is None:
                token.word = self.lexicon.word(token.form)
        if self.opens_sentence(tokens, first):
            stop = Scanner(STOP).add(0, 0, STOP)
            stop.word = self.lexicon.word(STOP)
            tokens = [*tokens[:first], stop, *tokens[first:]]
            first += 1
        start = max(first - REREAD, 0)
        self.lattice.lay(tokens, start, first)
        self.decoder.decode(tokens, start)
        return tokens

    def opens_sentence(self, tokens: list[Token], first: int) -> bool:
        """Whether the line starts a sentence although no stop comes before, as after a heading."""
        token = tokens[first]
        word = token.word
        if first == 0:
            return len(tokens) > 1 and word.shape != LOWER
        before = tokens[first - 1]
        return before.form is not STOP and word.cost > word.opening_cost + 2

    def verdict(self, lines: Lines, tokens: list[Token], place: int, suggestions: bool) -> Correction | None:
        token, judge = tokens[place], self.judge
        alone = len(tokens) == 1 and not lines.in_cell
        best = judge.judge(tokens, place, alone) if token.options is not None else None
        if best is None or judge.wrong <= 0.5:
            return self.doubt(lines, token) if suggestions and best is None else None
        # Whatever the threshold, the chance of mending a word must outweigh that of spoiling one.
        caution = self.caution(lines, token, best, alone)
        confident = judge.confidence >= self.min_confidence and judge.confidence > caution * (1 - judge.wrong)
        if not (confident or suggestions):
            return None
        others = []
        if len(token.options or ()) > 2:
            for option in sorted(token.options or (), key=BY_TOTAL):
                if option is not best and option.candidate.kind and option.span == best.span:
                    others.append(option.candidate.text)
        last, candidate = tokens[place + best.span - 1], best.candidate
        return lines.correction(
            token.start, last.end, candidate.text, judge.confidence, candidate.kind, confident, others[:ALTERNATIVES]
        )

    def caution(self, lines: Lines, token: Token, best: Option, alone: bool) -> float:
        """How many mended words one spoilt word like this is worth."""
        word, rival = token.word, best.candidate
        # Where the writer leaves diacritics out, what is typed says nothing, and the likelier word is the safer.
        if rival.kind == "spacing" or (rival.kind == "diacritics" and best.missing < CAREFUL and not word.marked):
            return 1.0
        if word.listed:
            return self.listed_caution
        if word.shape != LOWER and not self.letters.issuperset(word.text):  # a foreign name
            return NEVER
        if rival.kind == "diacritics" or alone:
            return 1.0
        # A capital says little at the start of a sentence, but more in a list or a table.
        in_sentence = len(lines.tokens) - lines.first >= SHORTEST_SENTENCE
        return self.word_caution if word.shape == LOWER or (token.opening and in_sentence) else self.name_caution

    def doubt(self, lines: Lines, token: Token) -> Correction | None:
        """Point out an unknown word that has no candidate and does not look like a word of the language."""
        word = token.word
        if token.fixed or token.foreign or word.shape != LOWER or word.flags:
            return None
        if word.cost < word.spelling:  # another language or a prefix explains it
            return None
        if word.spelling < self.odd_spelling * (len(word.text) + 1) or not set(word.text) <= self.letters:
            return None
        return lines.correction(token.start, token.end, token.form, 0.0, "spelling", False, [])

    def explain(self, typed: str, limit: int) -> list[Explanation]:
        word, writer = self.lexicon.read(typed, 2 * limit, True), self.lexicon.writer
        writer.start_line(0.0, 0.0)
        writer.add(word)
        options: list[Option] = [
            option_for(candidate, 1, True, writer.missing_cost(word)) for candidate in [word, *(word.rivals or ())]
        ]
        options.sort(key=attrgetter("cost"))
        odds = [exp(options[0].cost - option.cost) for option in options]
        total = sum(odds)
        return [
            Explanation(
                match_look(option.candidate.text, typed) if option.candidate.kind else typed,
                share / total,
                option.cost - option.missing - option.candidate.channel,
                option.missing + option.candidate.channel,
            )
            for option, share in zip(options, odds, strict=True)
            # An unknown word is a candidate for itself only where leaving it alone is best.
            if option.candidate.kind or word.listed or option is options[0]
        ][:limit]
