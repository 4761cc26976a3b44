"""`spellcorr-model learn`: keeps the user's layer. Beside it lies all the feedback that it was drawn from."""

from collections.abc import Iterator
from pathlib import Path

import click
from filelock import FileLock

from spellcorr.cli.options import model_options
from spellcorr.cli.terminal import complain, printable, say
from spellcorr.errors import SpellcorrError
from spellcorr.personal.differences import Known, alike, word_pairs
from spellcorr.personal.feedback import learn
from spellcorr.personal.layer import Layer
from spellcorr.personal.pairs import Pair, read_pairs
from spellcorr.project.correctors import corrector_for, words_for
from spellcorr.project.settings import user_layer
from spellcorr.storage.atomic import writing

LONGEST = 5000  # characters on a side


@click.command("learn")
@click.argument("feedback", nargs=-1, type=click.Path(readable=False), metavar="[FEEDBACK.tsv]...")
@model_options
@click.option("--list", "listing", is_flag=True, help="Show what the layer holds.")
@click.option("--remove", is_flag=True, help="Forget the lines of these files or, with none, the whole layer.")
def command(feedback: tuple[str, ...], listing: bool, remove: bool, **model: str | None) -> None:
    """Teach a model from lines of wrong<TAB>right.

    Each side is a word or a sentence; equal sides say that it is right. What is learnt goes to your own layer, which
    spellcorr uses unless --isolated. The model's files stay as they are.
    """
    if listing and (feedback or remove):
        raise click.UsageError("Give --list by itself.")
    path = Path(user_layer(words_for(model).folder))
    archive = path.with_suffix(".tsv")
    if listing:
        say(*map(printable, listed(Layer.read(path)) if path.exists() else ["Nothing has been learnt."]))
        return
    if not (feedback or remove or archive.exists()):
        raise click.UsageError("Give a file of wrong<TAB>right lines, --list or --remove.")
    given = [pair for name in feedback for pair in checked(name)]
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # the sentences are private
    with FileLock(path.parent.with_suffix(".lock")):  # or of two at once, the later would drop the other's lines
        update(path, archive, given, remove, model)


def update(path: Path, archive: Path, given: list[Pair], remove: bool, model: dict[str, str | None]) -> None:
    known = words_for(model).known
    pairs = {pair.wrong: pair for pair in read_pairs(archive)} if archive.exists() and (given or not remove) else {}
    for pair in given:
        pairs.pop(pair.wrong, None)  # so that the latest comes last
        if not remove:
            pairs[pair.wrong] = pair
    if not pairs:
        say(printable(f"Removed {path}") if path.exists() else "Nothing has been learnt.")
        path.unlink(missing_ok=True)
        archive.unlink(missing_ok=True)
        return
    layer = learn(list(pairs.values()), known, lambda layer: corrector_for(**model, layer=layer))
    save(archive, "".join(f"{pair.wrong}\t{pair.right}\n" for pair in pairs.values()))
    save(path, layer.to_json())
    if not remove and looks_swapped(given, known):
        complain("most fixes turn a known word into an unknown one; if the columns are swapped, undo it with --remove")
    sizes = ", ".join(f"{name} {len(part):,}" for name, part in layer.stored().items())
    say(printable(f"Learnt from {len(pairs):,} lines into {path}"), sizes)


def checked(name: str) -> list[Pair]:
    pairs = read_pairs(name)
    for pair in pairs:
        if max(len(pair.wrong), len(pair.right)) > LONGEST:
            raise SpellcorrError(f"{name}:{pair.line}: longer than {LONGEST:,} characters; give a sentence a line")
    sample = pairs[:: len(pairs) // 50 + 1]
    if len(sample) > 2 and 2 * sum(alike(pair.wrong[:200], pair.right[:200], 0.4) for pair in sample) < len(sample):
        raise SpellcorrError(f"{name}: its two columns are not the same text, wrong and right")
    return pairs


def looks_swapped(pairs: list[Pair], known: Known) -> bool:
    words = word_pairs(pairs[:200])
    return 2 * sum(bool(known([wrong])) and not known([right]) for wrong, right, _ in words) > max(len(words), 2)


def save(path: Path, text: str) -> None:
    with writing(path) as file:
        file.write(text.encode())


def listed(layer: Layer) -> Iterator[str]:
    yield from (f"word       {word}" for word in sorted(layer.words))
    for typed, offers in sorted(layer.mistakes.items()):
        yield from (f"mistake    {typed} -> {meant} ({count})" for meant, count in offers.items())
    for typed, meant, cost in layer.rules:
        yield f"rule       {typed.replace(' ', '^')} -> {meant.replace(' ', '^')} (cost {cost})"
    for before, typed, after, meant, _ in layer.overrides:
        yield f"precedent  {f'{before} [{typed}] {after}'.strip()} " + ("stays" if typed == meant else f"-> {meant}")
    yield f"n-grams    {len(layer.ngrams):,}"
