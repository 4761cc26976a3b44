"""A tagger for Polish, over Morfeusz 2 and its dictionary SGJP."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from multiprocessing import get_context
from typing import Any

lazy import morfeusz2

from spellcorr.training.recipe import Analysis

OBSCURE = {"daw.", "przest.", "rzad.", "gwar.", "arch.", "niepopr.", "indyw."}
# These say little about a word's neighbours, and would multiply the classes.
IGNORED = {"aff", "neg", "pos", "col", "ncol", "pt", "wok", "nwok", "agl", "nagl", "perf", "imperf"}
COMPARED = {"com", "sup"}
PARTICIPLES = {"pact", "ppas"}
UNINFLECTED = {"adv", "prep", "conj", "comp", "part"}
BATCH = 20_000


@cache
def analyser() -> Any:
    return morfeusz2.Morfeusz(generate=False, praet="composite")


@cache
def atoms(tag: str) -> frozenset[str]:
    """`adj:sg:nom.voc:f` as `adj:sg:nom:f` and `adj:sg:voc:f`."""
    fields = [[value for value in field.split(".") if value not in IGNORED] for field in tag.split(":")]
    return frozenset(":".join(values) for values in product(*filter(None, fields)))


def readings(word: str) -> list[tuple[str, str, list[str], list[str]]]:
    """Those of the whole word or, for one with a clitic (`gdyby|śmy`), of its stem with the clitic's tag added."""
    segments = analyser().analyse(word)
    last = max((end for _, end, _ in segments), default=0)
    whole = [reading[1:] for start, end, reading in segments if (start, end) == (0, last) and reading[2] != "ign"]
    if whole or last < 2:
        return whole
    (_, _, (_, lemma, stem, kinds, labels)), (_, _, (_, _, clitic, _, _)) = segments[0], segments[-1]
    return [] if "ign" in (stem, clitic) else [(lemma, f"{stem.partition(':')[0]}+{clitic}", kinds, labels)]


def analyse(word: str, name: bool) -> Analysis | None:
    found = readings(word.capitalize() if name else word)
    found = [reading for reading in found if reading[0][:1].isupper() == name] or found
    found = [reading for reading in found if not OBSCURE & set(",".join(reading[3]).split(","))] or found
    # Since 2026 `nie` is joined to every participle and compared form. Before, it often was not.
    stems = {field for reading in readings(word[3:]) for field in reading[1].split(":")} if word[:3] == "nie" else set()
    if not found:
        stem = analyse(word[3:], name) if stems & COMPARED else None
        return stem and stem._replace(either=True)
    tags = frozenset().union(*(atoms(tag) for _, tag, _, _ in found), ["name"] * name)
    uninflected = any(tag.partition(":")[0] in UNINFLECTED for tag in tags)
    return Analysis(found[0][0], tags, bool(stems & (COMPARED | PARTICIPLES)), uninflected)


def more_words(words: Sequence[str]) -> list[str]:
    """Compared forms with `nie`, which word lists from before 2026 lack."""
    superlatives = [word for word in words if word.startswith("naj") and any(":sup" in r[1] for r in readings(word))]
    return [f"nie{form}" for word in superlatives for form in (word, word[3:])]


def analyse_batch(words: Sequence[tuple[str, bool]]) -> list[Analysis | None]:
    tags: dict[frozenset[str], frozenset[str]] = {}  # so that equal sets are pickled once
    found = (analyse(*word) for word in words)
    return [a and a._replace(tags=tags.setdefault(a.tags, a.tags)) for a in found]


def tag(words: Sequence[tuple[str, bool]]) -> Iterator[Analysis | None]:
    with get_context("spawn").Pool() as pool:
        for batch in pool.imap(analyse_batch, (words[at : at + BATCH] for at in range(0, len(words), BATCH))):
            yield from batch
