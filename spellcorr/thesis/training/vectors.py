"""Makes the word vectors: by skip-gram with negative sampling, or from a file in word2vec format."""

import gzip
import lzma
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from gensim.models import KeyedVectors, Word2Vec

from spellcorr.errors import SpellcorrError
from spellcorr.providers.models import lookup_form
from spellcorr.storage.arrays import save_arrays
from spellcorr.thesis.training.sentences import Sentences
from spellcorr.training.network.run import Report, TrainingRun

RAREST = 2  # misspellings are rare, and it is their vectors that count
RATE = 0.05
PIECE = 100  # the most words that are trained as one sentence
STEP = 20_000  # sentences


def train_vectors(corpus: Sentences, size: int, epochs: int, seed: int, target: Path, report: Report) -> None:
    # With more than one worker the result would differ from run to run.
    model = Word2Vec(vector_size=size, sg=1, negative=5, min_count=RAREST, workers=1, seed=seed)
    model.build_vocab_from_freq(corpus.counts)
    if not model.wv.index_to_key:
        raise SpellcorrError("the corpus is too small: no word comes twice")
    lines = [line[at : at + PIECE] for line in corpus.lines for at in range(0, len(line), PIECE)]
    Random(seed).shuffle(lines)
    parts = [lines[at : at + STEP] for at in range(0, len(lines), STEP)]
    run = TrainingRun(target, "vector", epochs * len(parts), [corpus.checksum, size, seed], report)
    arrays = {"vectors": model.wv.vectors, "contexts": model.syn1neg}
    for name, saved in run.saved.items():
        arrays[name][:] = saved
    for step in run.steps(lambda: arrays):
        part = parts[step % len(parts)]
        start, end = (RATE * (1 - done / (run.total + 1)) for done in (step, step + 1))
        model.random.seed([seed, step])
        model.alpha = model.min_alpha_yet_reached = start  # or gensim warns of a rising rate
        model.train(part, total_examples=len(part), epochs=1, start_alpha=start, end_alpha=end)
    keep(model.wv, target, report)
    run.forget()
    report(f"vector: {run.state['seconds']:.0f} s of CPU time")


def import_vectors(path: Path, target: Path, report: Report) -> None:
    """As with the word2vec tool, a file is binary if its name has `.bin`. It may be compressed."""
    binary = ".bin" in path.suffixes
    try:
        # An absolute path, since gensim would fetch anything that looks like an address.
        vectors = KeyedVectors.load_word2vec_format(str(path.absolute()), binary=binary, encoding="utf-8-sig")
    except ValueError, EOFError, MemoryError, gzip.BadGzipFile, lzma.LZMAError:
        raise SpellcorrError(
            f"{path}: not in word2vec's {'binary' if binary else 'text'} format, in UTF-8, with a first line of"
            " 'WORDS DIMENSIONS'; only a binary file's name has .bin"
        ) from None
    if not (vectors.vectors.size and np.isfinite(vectors.vectors).all()):
        raise SpellcorrError(f"{path}: holds no vectors, or some that are not numbers")
    keep(vectors, target, report)


def keep(vectors: Any, target: Path, report: Report) -> None:
    """Of words that differ only in case, the first is kept: such files list the commonest first."""
    rows: dict[str, int] = {}
    for word, row in vectors.key_to_index.items():
        rows.setdefault(lookup_form(word), row)
    kept = vectors.vectors[list(rows.values())]
    kept /= np.maximum(np.linalg.norm(kept, axis=1, keepdims=True), 1e-12)
    save_arrays(target, {"method": "vector", "words": list(rows)}, {"vectors": kept})
    report(f"vector: {len(rows):,} words in {kept.shape[1]} dimensions")
