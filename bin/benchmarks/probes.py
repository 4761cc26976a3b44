"""Measurements from inside a process. `probes.py NAME ARGUMENT...` prints that function's result as JSON."""

import gc
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from time import process_time
from typing import Any

import spellcorr

WORD = re.compile(r"[^\W\d_]+")


def lines_of(path: str) -> list[str]:
    with open(path, encoding="utf-8") as file:
        return file.read().splitlines()


def seconds(work: Callable[[str], object], items: Sequence[str]) -> float:
    start = process_time()
    for item in items:
        work(item)
    return process_time() - start


def word_by_word(correct: Callable[[str], object], path: str) -> float:
    return seconds(lambda line: [correct(word) for word in WORD.findall(line.lower())], lines_of(path))


def loaded_symspell():
    """symspellpy over those of wordfreq's words that the dictionary also has."""
    from symspellpy import SymSpell
    from wordfreq import get_frequency_dict

    peer = SymSpell(max_dictionary_edit_distance=2, prefix_length=7)
    frequencies = get_frequency_dict("pl", "large")
    for word in sorted(spellcorr.KnownWordsProviderUsingRAM().known(frequencies)):
        peer.create_dictionary_entry(word, round(frequencies[word] * 1e9))
    return peer


def symspell(words: str, *texts: str) -> list[float]:
    """symspellpy's seconds for the list of words and for each text, not counting its loading."""
    from symspellpy import Verbosity

    peer = loaded_symspell()

    def correct(word: str) -> object:
        return peer.lookup(word, Verbosity.TOP, 2)

    return [min(seconds(correct, lines_of(words)) for _ in range(3)), *(word_by_word(correct, text) for text in texts)]


def misspelt(words: str, text: str) -> float:
    """Seconds for words that the corrector has never met. Another corrector has paged the model in, on `text`."""
    providers = spellcorr.KnownWordsProviderUsingRAM(), spellcorr.BigramsProvider()
    spellcorr.SpellCorrector(*providers).check("\n".join(lines_of(text)))
    return seconds(spellcorr.SpellCorrector(*providers).correction, lines_of(words))


def sentences(text: str) -> float:
    return seconds(spellcorr.correct, lines_of(text))


def classic(text: str) -> float:
    corrector = spellcorr.SpellCorrector(spellcorr.KnownWordsProviderUsingRAM(), method="classic")
    return seconds(corrector.sentence_correction, lines_of(text))


def norvig(text: str) -> float:
    """Seconds for Norvig's loop over a dict of the model's words, not counting its loading."""
    from spellcorr.methods.classic import edits1, edits2
    from spellcorr.storage.store import UNLISTED, cost_of, flags_of

    provider = spellcorr.KnownWordsProviderUsingRAM()
    letters = provider.language.meta["letters"]
    costs = {word: cost_of(entry) for word, entry in provider.store.entries() if not flags_of(entry) & UNLISTED}

    def known(words: Any) -> set[str]:
        return {word for word in words if word in costs}

    def correct(word: str) -> str:
        candidates = known([word]) or known(edits1(word, letters)) or known(edits2(word, letters))
        return min(candidates, key=costs.__getitem__, default=word)

    return word_by_word(correct, text)


def peak(*command: str) -> float:
    """A command's peak memory in MB. A child starts with its parent's peak, so its parent has to be this small."""
    silent = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ, file_actions=silent), 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    return usage.ru_maxrss * 1024 / 1e6


def provider(name: str, model: str, words: str) -> list[float]:
    """Seconds to open the model and look one word up, seconds for all the words, and private MB after them."""
    kind, wanted = getattr(spellcorr, f"KnownWordsProviderUsing{name}"), lines_of(words)
    gc.freeze()  # or a collection would walk through all the words
    before, start = private_memory(), process_time()
    opened = kind(model)
    opened.known(wanted[:1])
    started = process_time() - start
    return [started, seconds(opened.P, wanted), private_memory() - before]


def private_memory() -> float:
    """The MB that no other process can share, and the system cannot drop."""
    return next(int(line.split()[1]) for line in lines_of("/proc/self/status") if "RssAnon" in line) * 1024 / 1e6


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
