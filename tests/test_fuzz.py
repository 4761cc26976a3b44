"""Any text and any damage to a model end in an answer or a message. CI runs these longer, with bounds checks."""

import mmap
import random
import resource
import shutil
from itertools import pairwise

import pytest
from corpora import inflecting
from documents.test_properties import MARKUP, SIGNS, document
from hypothesis import given
from hypothesis import strategies as st
from samples import TEXT
from unidecode import unidecode

import spellcorr
from spellcorr import BigramsProvider, ModelError, PersonalDictionary, SpellCorrector, SpellcorrError
from spellcorr.documents.formats import FORMATS
from spellcorr.providers.models import bundled, languages
from spellcorr.storage.table import TableFile, write_tables

NAMES = {"csv": {"column": "a"}, "tsv": {"column": "a"}, "jsonl": {"field": "a"}}
ODD = [*"İıßẞǅŉﬁΣ’'.-…\u0328\u0307\u00ad\u200b\u2028\x01\x02\x03\x04\x85\ud800我们的", "a" * 39, "ż" * 41, "x-" * 99]
texts = st.lists(st.sampled_from(SIGNS + MARKUP + ODD + TEXT.split()[:30]) | st.text(max_size=3), max_size=30).map(
    "".join
)


def assert_sound(text, corrections):
    assert all(first.end <= second.start for first, second in pairwise(corrections))
    for c in corrections:
        assert c.start >= 0 and c.original == text[c.start : c.end] != ""
        assert 0 <= c.confidence <= 1
        assert not set(c.original + c.replacement) & set("\r\n\x01\x02\x03\x04\x05")


@pytest.fixture(scope="module", params=languages())
def correctors(request):
    folder = bundled(request.param)
    words, own = spellcorr.KnownWordsProviderUsingBigFile(folder), PersonalDictionary(["Zolwik"], {"i zaba": "oraz"})
    return SpellCorrector(words, BigramsProvider(folder)), SpellCorrector(words, dictionary=own)


@given(text=texts)
def test_any_text(correctors, text):
    for corrector in correctors:
        assert_sound(text, corrector.check(text, suggestions=True))
        assert all(0 <= probability <= 1 for _, probability in corrector.suggest(text[:50]))
        assert corrector.correction(text[:50], text[50:]).count("\n") == text[:50].count("\n")


@pytest.mark.parametrize("format", FORMATS)
@given(pieces=st.lists(texts, max_size=3))
def test_any_document(corrector, format, pieces):
    """None is refused: a table's cells are quoted here, and the other formats take any text."""
    if format in ("csv", "tsv"):
        cells = ['"' + piece.replace('"', '""') + '"' for piece in pieces]
        pieces = [f"1,{cell}\n" if format == "csv" else f"{cell}\t1\n" for cell in cells]
    text = document(format, pieces)
    assert_sound(text, corrector.check(text, format=format, **NAMES.get(format, {})))


@pytest.mark.parametrize("format", ["csv", "tsv"])
@given(pieces=st.lists(texts, max_size=3))
def test_a_table_of_any_text_is_refused_only_for_too_many_cells(corrector, format, pieces):
    text = document(format, pieces)
    try:
        assert_sound(text, corrector.check(text, format=format, column="a"))
    except SpellcorrError as error:
        assert "more cells than the header" in str(error) and {"csv": ",", "tsv": "\t"}[format] in "".join(pieces)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("shape", ["a", "[", "<", "\u0328", "a\u0328", "{", "\\", "a@", "a.", "*_", "\r"], ids=ascii)
def test_a_hostile_shape_passes_through(corrector, format, shape):
    text = document(format, [shape * 100_000])
    assert corrector.check(text, format=format, **NAMES.get(format, {})) == []


@pytest.mark.parametrize("mode", ["--check", "--diff", "--in-place", "--jobs=2"])
def test_a_line_of_50_mb_fits_in_bounded_memory(cli, make, folder, mode):
    make({"a.txt": ("x" * 999 + " ") * 50_000 + "pszyszedł"})
    limit = 100 << 20  # the text alone would take as much
    result = cli("-j1", mode, "a.txt", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (limit, limit)))
    assert result.err == ""
    assert "przyszedł".encode() in result.bytes + (folder / "a.txt").read_bytes()


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return shutil.copytree(bundled(), tmp_path_factory.mktemp("damaged") / "model")


FILES = ["language.bin", "words.bin", "bigrams.bin", "words/index.bin", "words/z.bin"]
WRONG = "Ten zolw pszyszedł z moja siostra i pija wode."  # it needs every file


def check(model, name):
    kind = spellcorr.KnownWordsProviderUsingMultipleFiles if "/" in name else spellcorr.KnownWordsProviderUsingRAM
    return SpellCorrector(kind(model), BigramsProvider(model)).check(WRONG)


def flip(path, start, step, bit):
    with path.open("r+b") as file, mmap.mmap(file.fileno(), 0) as data:
        for place in range(start % len(data), len(data), step):
            data[place] ^= 1 << bit


@given(
    name=st.sampled_from(FILES),
    start=st.integers(0, 30) | st.integers(0, 1 << 16),
    step=st.sampled_from([40_001, 1_000_003, 1 << 30]),
    bit=st.integers(0, 7),
)
def test_a_corrupted_model_is_refused_unless_the_damage_is_never_read(corrector, model, name, start, step, bit):
    flip(model / name, start, step, bit)
    try:
        assert check(model, name) == corrector.check(WRONG)
    except ModelError as error:
        assert name in str(error)
    finally:
        flip(model / name, start, step, bit)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("damage", [0, 7, 20, 100, -1, "missing", "zeroed", "text", "another"])
def test_a_truncated_missing_or_misplaced_file_is_refused(model, name, damage):
    whole = (model / name).read_bytes()
    if damage == "missing":
        (model / name).unlink()
    elif damage == "another":
        shutil.copy(model / ("bigrams.bin" if name != "bigrams.bin" else "words.bin"), model / name)
    else:
        contents = {"zeroed": whole[:100].ljust(len(whole), b"\0"), "text": b"version https://git-lfs\n" * 9}
        (model / name).write_bytes(contents.get(damage) or whole[:damage])
    try:
        with pytest.raises(ModelError):
            check(model, name)
    finally:
        (model / name).write_bytes(whole)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_the_command_names_a_damaged_model(cli, model, jobs):
    damage = model / "bigrams.bin", 1 << 16, 4001, 0
    flip(*damage)
    result = cli("--model", model, "--jobs", jobs, input=WRONG)
    flip(*damage)
    assert result.refused("bigrams.bin", "damaged", "reinstall")


BARE = unidecode(inflecting(3, seed=2))
NETWORK_TABLES = "features", "rows", "vectors", "left", "right", "hidden", "query", "candidate", "match"


@pytest.fixture(scope="module")
def with_network(tiny, tmp_path_factory):
    return shutil.copytree(tiny, tmp_path_factory.mktemp("network") / "model")


def check_bare(model):
    return SpellCorrector(spellcorr.KnownWordsProviderUsingBigFile(model), BigramsProvider(model)).check(BARE)


@given(start=st.integers(0, 1 << 17), step=st.sampled_from([1009, 1 << 30]), bit=st.integers(0, 7))
def test_a_corrupted_network_is_refused_unless_the_damage_is_never_read(tiny, with_network, start, step, bit):
    (with_network / "network.bin").unlink()
    shutil.copy(tiny / "network.bin", with_network)
    flip(with_network / "network.bin", start, step, bit)
    try:
        assert check_bare(with_network) == check_bare(tiny) != []
    except ModelError as error:
        assert "network.bin" in str(error)


@given(
    noisy=st.sets(st.sampled_from(NETWORK_TABLES), max_size=3),
    kept=st.sampled_from([1, 1, 1, 0.5, 0]),
    shape=st.none() | st.tuples(st.sampled_from(NETWORK_TABLES[3:]), st.integers(0, 2), st.integers(-2, 70)),
    seed=st.integers(),
)
def test_a_network_of_any_numbers_with_right_checksums(tiny, with_network, noisy, kept, shape, seed):
    file = TableFile(str(tiny / "network.bin"))
    tables = {name: bytes(file.table(name).whole("I")[: file.table(name).size]) for name in NETWORK_TABLES}
    tables |= {name: random.Random(seed).randbytes(int(kept * len(tables[name]))) for name in noisy}
    if shape:
        file.meta["layers"][shape[0]][shape[1]] = shape[2]
    (with_network / "network.bin").unlink()  # an earlier example may have it mapped
    write_tables(str(with_network / "network.bin"), file.meta, tables)
    try:
        assert_sound(BARE, check_bare(with_network))
    except ModelError as error:
        assert "network.bin" in str(error) and (shape or kept < 1 or noisy & {"features", "rows"})
