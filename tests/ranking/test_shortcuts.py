"""The shortcuts that spare right words, each against the full work."""

from hypothesis import given, settings
from hypothesis import strategies as st
from samples import PROSE
from stages import corrections_of, method
from unidecode import unidecode

from spellcorr.candidates.real_words import RealWordErrors
from spellcorr.ranking.proposer import Proposer
from spellcorr.storage.store import SETTLED, cost_of, flags_of

WORDS = PROSE.split()
# Of the changes that the full decoder makes, the share that `is_safe` may lose.
LOST_CHANGES = 0.02
# In nats. A word is flagged by the priors as they are before the build rounds them and takes their typos out.
ROUNDING = 2.0


def test_safe_words_are_those_that_decoding_would_leave(model):
    quick, full = method(), method()
    full.proposer = Proposer(model, full.lexicon, None)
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


def test_a_settled_word_is_no_likely_error_for_another(model):
    search, errors, settled = method().lexicon.search, RealWordErrors(model.weights), []

    @settings(max_examples=300)
    @given(word=st.sampled_from([word.lower() for word in WORDS if word.isalpha()]), pick=st.integers(0, 99))
    def compare(word, pick):
        near = search.near(word, 1)
        match = near[pick % len(near)]
        if flags_of(match.entry) & SETTLED:
            settled.append(match.text)
            assert [
                other.text for other in errors.errors_for(search, match.text, cost_of(match.entry) - ROUNDING)
            ] == []

    compare()
    assert len(settled) > 100
