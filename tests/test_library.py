"""The library: its calls, and its use from threads, processes, pandas and Dask."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import TEXT

import spellcorr
from spellcorr import BigramsProvider, KnownWordsProviderUsingBigFile, SpellCorrector, SpellcorrError, splice

LINES = TEXT.splitlines()


def fresh(**settings):
    return SpellCorrector(KnownWordsProviderUsingBigFile(), BigramsProvider(), **settings)


def test_the_calls(corrector, capsys):
    assert spellcorr.correct("slon i zaba pija wode") == "słoń i żaba piją wodę"
    assert [corrector.correction(word) for word in ("Pszyszedł", "dom", "", "x1")] == ["Przyszedł", "dom", "", "x1"]
    assert [corrector.correction("praca", before) for before in ("ta", "nad")] == ["praca", "pracą"]
    assert corrector.check("Ten zolw")[0][:4] == (4, 8, "zolw", "żółw")
    assert (corrector.sentence_correction("Ten zolw"), capsys.readouterr().out) == ("Ten żółw", "")
    assert (corrector.sentence_correction("Ten zolw", True), capsys.readouterr().out) == ("Ten żółw", "Ten żółw")
    words, shares = zip(*corrector.suggest("zrodlo"), strict=True)
    assert words[0] == "źródło" and list(shares) == sorted(shares, reverse=True) and 0.5 < sum(shares) <= 1.0001


@pytest.mark.parametrize("settings", [{"method": "magic"}, {"only": "grammar"}, {"min_confidence": 2}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(SpellcorrError):
        fresh(**settings)


@pytest.mark.parametrize("method", ["noisy-channel", "classic"])
def test_earlier_texts_leave_no_trace(method):
    used = fresh(method=method)
    used.check(TEXT.upper() + TEXT)
    assert [used.check(line) for line in LINES] == [fresh(method=method).check(line) for line in LINES]


@given(
    pieces=st.lists(st.tuples(st.sampled_from([*LINES, *TEXT.split()]), st.sampled_from([" ", " ", "\n", "\r\n"]))),
    size=st.integers(1, 400),
)
def test_buffering_does_not_matter(corrector, pieces, size):
    text = "".join(piece + end for piece, end in pieces)

    def streamed(chunks):
        offset, found = 0, []
        for source, corrections in corrector.stream(chunks):
            found += [c._replace(start=c.start + offset, end=c.end + offset) for c in corrections]
            offset += len(source)
        return found

    assert streamed(text[at : at + size] for at in range(0, len(text), size)) == streamed([text])


def test_threads_can_share_a_corrector(corrector):
    shared, interval = fresh(), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            found = list(pool.map(lambda line: (shared.check(line), shared.suggest(line[:6])), LINES * 10))
    finally:
        sys.setswitchinterval(interval)
    assert found == [(corrector.check(line), corrector.suggest(line[:6])) for line in LINES] * 10


def test_a_pickle_is_small_and_keeps_the_settings():
    words = spellcorr.PersonalDictionary(["bżuch"], {"chleb": "bułki"})
    used = fresh(only=["spelling", "dictionary"], min_confidence=0.9, dictionary=words)
    found = used.check(TEXT)
    data = pickle.dumps(used)
    assert len(data) < 800
    assert pickle.loads(data).check(TEXT) == found
    assert "bułki" in splice(TEXT, found)


def test_a_pickle_finds_the_bundled_model_wherever_it_is_installed(corrector):
    assert spellcorr.providers.models.bundle_folder().encode() not in pickle.dumps(corrector)
