"""The forms of the user's own words, by the paradigm that the word list shows for a word that ends so.

A large dictionary has too many to spell out at the start. So an unknown word picks the few entries that it is like,
and only their forms are made and searched.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from spellcorr.candidates.channel import Channel
from spellcorr.candidates.search import Match, Search
from spellcorr.candidates.word import UNKNOWN_WORD
from spellcorr.providers.model import Model
from spellcorr.storage.store import Store, pack_entry
from spellcorr.storage.store_writer import store_in_memory

SHORTEST = 4  # letters in an entry that has forms
RUN = 3
ALIKE = 0.5  # of an entry's pairs of letters must be in the typed word
SWAPPED = 3  # or all but so many, which one swap spoils


class OwnForms:
    def __init__(self, model: Model, words: Iterable[str], channel: Channel) -> None:
        self.model, self.words = model, [word for word in words if len(word) >= SHORTEST]
        self.folding = str.maketrans(model.settings["alphabet"], model.settings["plain"])
        self.entry = pack_entry(model.weights["own_form"], UNKNOWN_WORD, 8)
        self.search = Search([model.store], channel)
        self.stores: dict[str, Store] = {}

    @cached_property
    def paradigms(self) -> dict[str, list[tuple[int, str]]]:
        return dict(json.loads(bytes(self.model.language.table("paradigms").whole("B")).rstrip(b"\0")))

    @cached_property
    def index(self) -> dict[tuple[int, str], list[str]]:
        """The entries by their first and second RUN of letters. One error leaves one of the two whole."""
        index = defaultdict(list)
        for word in self.words:
            for at in (0, RUN):
                index[at, word[at : at + RUN].translate(self.folding)].append(word)
        return index

    def near(self, text: str, bound: float, beam: float) -> list[Match]:
        """The forms that `text` is, or is one error from."""
        plain = text.translate(self.folding)
        keys = [(0, plain[:RUN]), *((RUN, plain[at : at + RUN]) for at in (RUN - 1, RUN, RUN + 1))]
        entries = sorted({word for key in keys for word in self.index.get(key, ()) if self.is_like(word, plain)})
        self.search.stores = [self.store_of(word) for word in entries]
        return self.search.find(text, bound, beam, 1) if entries else []

    def is_like(self, word: str, plain: str) -> bool:
        word = word.translate(self.folding)
        pairs = len(word) - 1
        return sum(word[at : at + 2] in plain for at in range(pairs)) >= min(ALIKE * pairs, pairs - SWAPPED)

    def store_of(self, word: str) -> Store:
        if word not in self.stores:
            changes = next((self.paradigms[word[-size:]] for size in (3, 2, 1) if word[-size:] in self.paradigms), [])
            forms = (word[: len(word) - cut] + ending for cut, ending in changes)
            self.stores[word] = store_in_memory(dict.fromkeys([word, *forms], self.entry), self.model.store.alphabet)
        return self.stores[word]
