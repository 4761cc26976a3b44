"""Propose: looks a line's words up, and lays out the options of those that may be wrong, costed without context."""

from spellcorr.candidates.habit import BARE_WRITER
from spellcorr.candidates.lexicon import Lexicon
from spellcorr.candidates.word import CLOSELY, IN_TEXT, Candidate, Word
from spellcorr.providers.model import Model
from spellcorr.ranking.background import Surveyor
from spellcorr.ranking.context import Context
from spellcorr.ranking.lattice import Choice, Lattice, Places, cost_of_option, new_lattice, new_option
from spellcorr.ranking.safe import SafeWords, class_at
from spellcorr.storage.store import GRADES
from spellcorr.text.lines import Line
from spellcorr.text.survey import ALL_ASKED, LOWER_CASE_ASKED, Survey
from spellcorr.text.tokens import Tokens
from spellcorr.text.traits import (
    FIXED,
    GLUED,
    HYPHENATED,
    IN_CELL,
    LONGEST_ACRONYM,
    LOWER,
    OPENING,
    SHAPE,
    SPACED,
    STOP,
    UPPER,
    WORD,
)

CONTEXT = 12  # tokens before a line that a rescorer can see
MOST_HELD = 100  # words that no line needs any more
REREAD = 2  # of those, so many get their options again, since they may be wrong too


class Proposer:
    """Without `safe_words`, every word that has a candidate gets a choice. With `context`, a settled word may too."""

    def __init__(self, model: Model, lexicon: Lexicon, safe_words: SafeWords | None, context: Context | None) -> None:
        self.lexicon, self.habit, self.safe_words = lexicon, lexicon.habit, safe_words
        self.stop, self.surveyor, weights = lexicon.read(STOP, 0, IN_TEXT), Surveyor(model, lexicon), model.weights
        self.no_background = self.surveyor.background(Survey())
        self.context, self.lower_case_opens = context, model.version > 1
        self.tokens: Tokens | None = None
        self.words: list[Word] = []  # those of `tokens`, less so many as are `skipped`
        self.skipped = 0
        self.close_look: float = weights["close_look"]
        self.last_mark: float = weights["last_mark"]
        self.rare_word: float = weights["rare_word"]
        self.foreign_phrase: float = weights["foreign_phrase"]
        self.sentence_capital: float = weights["sentence_capital"]

    def propose(self, line: Line, survey: Survey) -> Lattice:
        places = self.look_up(line, survey)
        lattice = new_lattice(places, self.foreign_phrases(places), [], [], [])
        careful, sloppy = self.habit_of(lattice)
        joined = False
        for place in range(places.start, len(places.words)):
            word = places.words[place]
            if word.flags & GRADES and self.is_out_of_place(lattice, place):
                word = self.look_closely(places, place)
            joins = self.joins_at(lattice, place)
            if (word.candidates is not None or joins or joined) and is_open(lattice, place):
                missing = self.habit.missing_cost(careful - word.careful, sloppy - word.sloppy, word.marked)
                if word.unmarked and missing >= BARE_WRITER:  # such a writer makes other errors as readily
                    self.look_closely(places, place)
                missing *= self.last_mark if word.shorn else 1.0
                joined = self.add_choice(lattice, place, missing, joins, joined)
            else:
                joined = False
        return lattice

    def look_up(self, line: Line, survey: Survey) -> Places:
        places = Places.__new__(Places)
        seen = max(line.history, line.first - CONTEXT)
        places.asked = line.end - seen == 1 and is_asked(line.tokens.traits(seen), survey.asked)
        if places.asked and self.lexicon.deeper:
            words = [self.lexicon.word_at(line.tokens, seen, CLOSELY)]
        else:
            self.read_up_to(line.tokens, line.history, line.end)
            words = self.words[seen - self.skipped : line.end - self.skipped]
        places.line, places.words, places.first, places.stop = line, words, line.first - seen, -1
        if self.opens_sentence(words, places.first):
            words.insert(places.first, self.stop)
            places.stop, places.first = places.first, places.first + 1
        places.start = max(places.first - REREAD, 0)
        # In a list of questions, that a word comes again is no sign of a term.
        places.background = self.no_background if places.asked else self.surveyor.background(survey)
        return places

    def read_up_to(self, tokens: Tokens, first: int, end: int) -> None:
        """Have `words` cover these tokens. Most are those of the lines before, which are at hand."""
        if tokens is not self.tokens or not self.skipped <= first <= self.skipped + len(self.words):
            self.tokens, self.words, self.skipped = tokens, [], first
        if first > self.skipped + MOST_HELD:
            self.words, self.skipped = self.words[first - self.skipped :], first
        self.lexicon.fetch(tokens, self.skipped + len(self.words), end)
        for token in range(self.skipped + len(self.words), end):
            self.words.append(self.lexicon.word_at(tokens, token, IN_TEXT))

    def is_out_of_place(self, lattice: Lattice, place: int) -> bool:
        """Whether a settled word fits its neighbours so badly that it may be an error for another after all."""
        places = lattice.places
        word = places.words[place]
        if self.context is None or (word.shape != LOWER and not places.traits(place) & OPENING):
            return False
        fit = self.context.class_score(class_at(places.words, place - 1), word, class_at(places.words, place + 1))
        return self.lexicon.real_words.lead_by(word.flags) + fit < self.close_look and is_open(lattice, place)

    def look_closely(self, places: Places, place: int) -> Word:
        word = self.lexicon.word_at(places.line.tokens, places.token(place), CLOSELY)
        places.words[place] = word
        return word

    def opens_sentence(self, words: list[Word], first: int) -> bool:
        """Whether the line starts a sentence although no stop comes before, as after a heading."""
        word = words[first]
        if first == 0:
            return len(words) > 1 and (word.shape != LOWER or self.lower_case_opens)
        before = words[first - 1]
        return before.key != self.stop.key and word.cost > word.opening_cost + self.sentence_capital

    def foreign_phrases(self, places: Places) -> set[int] | None:
        """The places in runs of words whose foreignness, summed, pays for a switch of language."""
        found: set[int] | None = None
        first = last = places.start
        running = best = 0.0
        for place in range(places.start, len(places.words) + 1):
            if place < len(places.words):
                word = places.words[place]
                running += word.foreignness
                if running > best:
                    best, last = running, place
                if running > 0 and running > best - self.foreign_phrase:
                    continue
            if best > self.foreign_phrase:
                if place == len(places.words) and running > best - self.foreign_phrase / 2:
                    last = place - 1  # at the line's end there is no switch back to pay for
                found = found or set()
                found.update(range(first, last + 1))
            first, running, best = place + 1, 0.0, 0.0
        return found

    def habit_of(self, lattice: Lattice) -> tuple[float, float]:
        """The odds of the writer's habits, by the line's history and then by its own words."""
        places, careful, sloppy = lattice.places, 0.0, 0.0
        for token in range(places.line.history, places.token(places.start) if places.start else 0):
            word = self.words[token - self.skipped]
            careful += word.careful
            sloppy += word.sloppy
        careful, sloppy = self.habit.carried_over(careful, sloppy)
        for place in range(places.start, len(places.words)):
            word = places.words[place]
            if word.careful and is_open(lattice, place):
                careful += word.careful
                sloppy += word.sloppy
        return careful, sloppy

    def joins_at(self, lattice: Lattice, place: int) -> list[Candidate] | None:
        """The word and the next as one."""
        places = lattice.places
        if not places.first <= place < len(places.words) - 1:
            return None
        word, second = places.words[place], places.words[place + 1]
        if not word.sequels & second.initial or not places.traits(place + 1) & SPACED:
            return None
        if (places.traits(place) | places.traits(place + 1)) & HYPHENATED or not is_open(lattice, place + 1):
            return None
        return self.lexicon.spacing.joins(word, second)

    def add_choice(
        self, lattice: Lattice, place: int, missing: float, joins: list[Candidate] | None, joined: bool
    ) -> bool:
        """Unless the word is an acronym, or safe. Returns whether an option joins it to the next."""
        places = lattice.places
        word, traits = places.words[place], places.traits(place)
        opening = is_shouted(places, place) if word.shape == UPPER else traits & OPENING != 0
        if word.shape == UPPER and not opening and len(word.text) <= LONGEST_ACRONYM:
            return False
        if traits & GLUED and not self.is_prose(places, place):
            return False
        if not (joins or joined or self.safe_words is None) and self.safe_words.is_safe(lattice, place, missing):
            return False
        choice = Choice.__new__(Choice)
        choice.place, choice.first, choice.joining = place, len(lattice.options), joined or bool(joins)
        add_option(lattice, word, 1, opening, 0.0)
        for candidate in word.candidates or ():
            if not (traits & HYPHENATED and candidate.kind in ("case", "spacing")):
                add_option(lattice, candidate, 1, opening, missing)
        for candidate in joins or ():
            add_option(lattice, candidate, 2, opening, missing)
        choice.end = len(lattice.options)
        lattice.choices.append(choice)
        return bool(joins)

    def is_prose(self, places: Places, place: int) -> bool:
        """Of a word that is glued to another: whether that one is plainly a word of the language.

        Paths have no diacritics, so beside a slash their lack is no error, unless one of the two words has some.
        """
        tokens, token = places.line.tokens, places.token(place)
        leads = not tokens.start(token) or tokens.text[tokens.start(token) - 1] not in "./"
        slash = tokens.text[tokens.end(token) if leads else tokens.start(token) - 1] == "/"
        partner = place + (1 if leads else -1) * (1 if slash else 2)
        if not 0 <= partner < len(places.words) or place < places.first:
            return False
        word, other = places.words[place], places.words[partner]
        if slash and word.bare_lead < word.lead and not (word.marked or other.marked):
            return False
        return other.first_prior < self.rare_word and other.foreignness < 0


def is_asked(traits: int, asked: int) -> bool:
    """Of a token that stands alone."""
    return not traits & IN_CELL and (asked == ALL_ASKED or (asked == LOWER_CASE_ASKED and traits & SHAPE == LOWER))


def add_option(lattice: Lattice, candidate: Candidate, span: int, opening: bool, missing: float) -> None:
    option = new_option(candidate, span, missing)
    lattice.options.append(option)
    lattice.costs.append(cost_of_option(option, opening))


def is_open(lattice: Lattice, place: int) -> bool:
    """Whether the word there may be changed at all."""
    return not (lattice.places.traits(place) & FIXED or (lattice.foreign is not None and place in lattice.foreign))


def is_shouted(places: Places, place: int) -> bool:
    """Whether a word in capitals stands among others, or alone, and not as an acronym among lower-case words."""
    capitals = others = 0
    for near in range(max(place - 3, 0), min(place + 4, len(places.words))):
        word = places.words[near]
        if near != place and places.traits(near) & WORD and len(word.text) > 1:
            capitals += word.shape == UPPER and (word.listed or word.candidates is not None)
            others += word.shape != UPPER
    word = places.words[place]
    return capitals > others or (others == 0 and len(word.text) > LONGEST_ACRONYM)
