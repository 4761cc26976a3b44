"""Writes a model's words and bigrams as text: an ARPA file, or the lists that `providers/count_lists.py` reads."""

from collections.abc import Iterator
from itertools import groupby
from math import exp, log10
from pathlib import Path

from unidecode import unidecode

from spellcorr.errors import SpellcorrError
from spellcorr.progress import progress
from spellcorr.storage.atomic import replacing
from spellcorr.storage.packed import opener_for
from spellcorr.storage.store import UNLISTED, cost_of, flags_of
from spellcorr.text.traits import STOP
from spellcorr.training.ngram_model import NgramModel

START, END, UNKNOWN = "<s>", "</s>", "<unk>"


def export(model: NgramModel, path: Path, layout: str) -> None:
    """`path` appears only once it is whole."""
    if path.is_dir() and (layout == "arpa" or any(path.iterdir())):
        raise SpellcorrError(f"{path}: is a folder already; give a new name")
    if layout != "arpa" and path.is_file():
        raise SpellcorrError(f"{path}: is a file; the lists need a folder")
    if path.exists() and not (path.is_dir() or path.is_file()):
        raise SpellcorrError(f"{path}: not a regular file")
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        (write_arpa if layout == "arpa" else write_lists)(model, draft)


def write_arpa(model: NgramModel, path: Path) -> None:
    with opener_for(path)(path, "wt", encoding="utf-8", newline="\n") as file:
        file.writelines(arpa_lines(model))


def arpa_lines(model: NgramModel) -> Iterator[str]:
    pairs = sum(len(model.followers(first)) for first in model.members)
    yield f"\\data\\\nngram 1={len(model.signs) + len(model.entries) + 2}\nngram 2={pairs}\n\n\\1-grams:\n"
    yield f"{log10(model.unknown):.6f}\t{UNKNOWN}\t0\n"
    yield f"-99\t{START}\t{log10(model.backoff(STOP)):.6f}\n"
    for word, prior in progress(model.priors(), desc="unigrams", total=len(model.entries)):
        name, backoff = (END, 1.0) if word == STOP else (word, model.backoff(word))
        yield f"{log10(model.lower(word, prior)):.6f}\t{name}\t{log10(backoff):.6f}\n"
    yield "\n\\2-grams:\n"
    lower = {word: model.lower(word, model.prior(word)) for word in model.members.values()}
    for number, first in progress(model.members.items(), desc="bigrams"):
        backoff = model.backoff(first)
        for second, seen in model.followers(number):
            pair = f"{START if first == STOP else first} {END if second == STOP else second}"
            yield f"{log10(min(seen + backoff * lower[second], 1.0)):.6f}\t{pair}\n"
    yield "\n\\end\\\n"


def file_key(word: str, length: int) -> str:
    plain = unidecode(word[:length]).lower()[:length]
    return plain if plain.isalpha() else "other"


def write_lists(model: NgramModel, folder: Path) -> None:
    """The counts are worked back from the probabilities. The rarest word has a count of 1."""
    costs = {word: cost_of(entry) for word, entry in model.entries.items() if not flags_of(entry) & UNLISTED}
    rarest = max(costs.values(), default=0.0)
    (folder / "1grams_splitted").mkdir(parents=True)
    with open(folder / "1grams_fixed", "w", encoding="utf-8", newline="\n") as whole:
        homes = {letter: file_key(letter, 1) for letter in model.store.alphabet}
        for key, words in groupby(sorted(costs, key=lambda word: homes[word[0]]), lambda word: homes[word[0]]):
            text = "".join(f"{round(exp(rarest - costs[word]))} {word}\n" for word in words)
            whole.write(text)
            (folder / "1grams_splitted" / f"1grams_{key}").write_bytes(text.encode())
    firsts = sorted((file_key(word, 2), word, number) for number, word in model.members.items() if word in costs)
    for key, group in groupby(progress(firsts, desc="bigrams"), lambda first: first[0]):
        text = "".join(
            f"{count} {first} {second}\n"
            for _, first, number in group
            for second, count in counted_followers(model, number)
            if second in costs
        )
        if text:
            (folder / "2grams_splitted").mkdir(exist_ok=True)
            (folder / "2grams_splitted" / f"2grams_{key}").write_bytes(text.encode())


def counted_followers(model: NgramModel, first: int) -> Iterator[tuple[str, int]]:
    assert model.bigrams is not None
    total = model.bigrams.share(first) * model.meta["total"]
    _, once, twice, more = model.meta["discounts"]
    for second, probability in model.followers(first):
        left = probability * total
        count = round(left + more)
        yield second, count if count > 2 else 1 if 2 * left < 3 - once - twice else 2
