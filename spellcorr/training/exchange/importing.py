"""Makes a compiled model from an ARPA file or from lists of counts, with the error model of another."""

import os
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from math import log
from pathlib import Path
from typing import Any

from spellcorr.errors import SpellcorrError
from spellcorr.providers import text_layout
from spellcorr.providers.count_lists import list_files, unigram_counts
from spellcorr.providers.models import has_bigrams
from spellcorr.storage.packed import DAMAGED, opener_for
from spellcorr.storage.table import TableFile, write_tables
from spellcorr.training.draft import drafted
lazy from spellcorr.training.exchange.arpa import Arpa
lazy from spellcorr.training.vocabulary.words import SIGN_FORMS

FITTING = 0.9  # of the text's letters must be ones that the error model knows


def import_model(source: Path, language: TableFile, folder: Path) -> int:
    """Returns the order of the source, of which at most 2 is used."""
    if not source.exists():
        raise SpellcorrError(f"{source}: no such file or folder")
    with drafted(folder) as draft:
        order, changes = (from_arpa if is_arpa(source) else from_lists)(source, language, draft)
        borrowed = f"error model: {', '.join(language.meta['sources'])}"
        name = os.fsencode(source.resolve().name).decode(errors="replace")
        meta = language.meta | changes | {"sources": [name, borrowed]}
        tables = {name: language.table(name) for name in language.header["tables"]}
        copies = {name: bytes(table.whole("I")[: table.size]) for name, table in tables.items()}
        write_tables(str(draft / "language.bin"), meta, copies, language.version)
    return order


def is_arpa(source: Path) -> bool:
    if source.is_dir():
        return False
    if ".arpa" in (suffix.lower() for suffix in source.suffixes):
        return True
    with suppress(*DAMAGED), opener_for(source)(source, "rb") as file:
        return b"\\data\\" in file.read(1 << 16)
    return False  # reading it as a list will report the damage


def from_lists(source: Path, language: TableFile, draft: Path) -> tuple[int, dict[str, Any]]:
    counts = unigram_counts(list_files(str(source), 1))
    changes = write_words(counts, source, language, draft)
    del counts  # the bigrams need the memory
    if not has_bigrams(source):
        return 1, changes
    text_layout.convert_bigrams(list_files(str(source), 2), str(draft))
    return 2, changes


def from_arpa(source: Path, language: TableFile, draft: Path) -> tuple[int, dict[str, Any]]:
    arpa = Arpa(source)
    order, (words, bigrams) = max(arpa.declared), arpa.recast()
    del arpa
    shares = dict(zip(words[:-1], bigrams.prior[:-1].tolist(), strict=True))
    signs = {sign: -log(min(shares.pop(sign) + 1e-6, 1)) for sign in SIGN_FORMS}
    changes = write_words(shares, source, language, draft)
    if len(bigrams.first):
        write_tables(str(draft / "bigrams.bin"), *bigrams.pack(words))
    return order, changes | {"sign_costs": signs}


def write_words(counts: dict[str, Any], source: Path, language: TableFile, draft: Path) -> dict[str, Any]:
    """Returns what `language.bin` is to say of them."""
    if not counts:
        raise SpellcorrError(f"{source}: not a model; it has no words")
    if fitting_share(counts, language.meta["letters"]) < FITTING:
        raise SpellcorrError(
            f"{source}: its letters are not those of the error model; name a model of its language with --like "
            "(build makes one from a little text)"
        )
    text_layout.write_words(counts, language, str(draft))
    return {"counts": {"dictionary words": len(counts)}}


def fitting_share(counts: Mapping[str, float], letters: str) -> float:
    """Of the running words, the share that begin with one of `letters`."""
    by_letter: Counter[str] = Counter()
    for word, count in counts.items():
        by_letter[word[0]] += count  # type: ignore[assignment]
    return sum(by_letter[letter] for letter in letters) / by_letter.total()
