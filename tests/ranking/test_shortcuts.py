"""The shortcuts that spare right words, each against the full work."""

from itertools import islice
from textwrap import fill

from hypothesis import given, settings
from hypothesis import strategies as st
from samples import PROSE
from stages import corrections_of, method
from unidecode import unidecode

from spellcorr.candidates.lexicon import MOST_WORDS
from spellcorr.candidates.real_words import RealWordErrors
from spellcorr.ranking.context import Context
from spellcorr.ranking.proposer import Proposer
from spellcorr.storage.store import GRADES, LOWEST_GRADE, SETTLED, cost_of, flags_of

WORDS = PROSE.split()
# Of the changes that the full decoder makes, the share that `is_safe` may lose.
LOST_CHANGES = 0.02
# In nats. A word is flagged by the priors as they are before the build rounds them and takes their typos out.
ROUNDING = 2.0


def test_safe_words_are_those_that_decoding_would_leave(model):
    quick, full = method(), method()
    full.proposer = Proposer(model, full.lexicon, None, Context(model, model.context))
    made, lost = [], []

    @settings(max_examples=300)
    @given(
        start=st.integers(0, len(WORDS) - 12), bare=st.lists(st.booleans(), min_size=12, max_size=12), all=st.booleans()
    )
    def compare(start, bare, all):
        line = " ".join(unidecode(word) if all or b else word for word, b in zip(WORDS[start:], bare, strict=False))
        changes, found = ({each[:4] for each in corrections_of(corrector, line)} for corrector in (full, quick))
        made.extend(changes)
        lost.extend(changes ^ found)

    compare()
    assert len(made) > 500
    assert len(lost) <= LOST_CHANGES * len(made), lost


def test_a_settled_word_leads_the_words_that_it_may_be_an_error_for_as_its_grade_says(model):
    search, errors, grades = method().lexicon.search, RealWordErrors(model.weights), []
    step = errors.lead_by(LOWEST_GRADE) - errors.lead_by(0)

    @settings(max_examples=300)
    @given(word=st.sampled_from([word.lower() for word in WORDS if word.isalpha()]), pick=st.integers(0, 99))
    def compare(word, pick):
        near = search.near(word, 1)
        match = near[pick % len(near)]
        flags, prior = flags_of(match.entry), cost_of(match.entry)
        if flags & SETTLED:
            grades.append(flags & GRADES)
            least = errors.lead_by(flags) - step if flags & GRADES else errors.lead_by(GRADES)
            for other in errors.errors_for(search, match.text, prior, True):
                assert cost_of(other.entry) + other.channel - prior > least - ROUNDING, other.text

    compare()
    assert len(grades) > 100 and len(set(grades)) == 4


def test_a_corrector_that_has_forgotten_words_corrects_as_a_new_one_does(model):
    text, worn = f"{PROSE}\n{unidecode(PROSE)}", method()
    corrections_of(worn, text)
    others = [word for word, _ in islice(model.store.entries(), 2 * MOST_WORDS)]
    corrections_of(worn, fill(" ".join(others)))
    assert corrections_of(worn, text) == corrections_of(method(), text) != []
