"""Builds a model of characters from the sources that its recipe names.

The networks must learn how far to trust the pairs' own counts on text that those have not seen. So the pairs are
cut into folds, and each fold's examples come from a model of the other folds.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from spellcorr.chinese import evidence
from spellcorr.chinese.scorer import SentenceScorer
from spellcorr.chinese.script import HAN
from spellcorr.chinese.training import network
from spellcorr.chinese.training.cloze import ClozeTrainer
from spellcorr.chinese.training.confusions import Aligned, Confusions, aligned
from spellcorr.chinese.training.descent import Singles
from spellcorr.chinese.training.ngrams import ngram_tables, symbols_of
from spellcorr.chinese.training.script import counts_in, script_tables, write_words
from spellcorr.chinese.training.sources import Knowledge, read_knowledge
from spellcorr.chinese.words import LONGEST
from spellcorr.personal.pairs import Pair, read_pairs
from spellcorr.progress import progress
from spellcorr.providers.model import Model
from spellcorr.providers.words import KnownWordsProviderUsingRAM
from spellcorr.storage.bigram_writer import eighths
from spellcorr.storage.hashed import hash_of, pack_hashed
from spellcorr.storage.table import TableFile
from spellcorr.training.build import Part
from spellcorr.training.corpus import read_lines
from spellcorr.training.draft import drafted
from spellcorr.training.recipe import Settings

RUN = 50  # pairs in a row go to one fold, since neighbours are often from one text


class CharacterBuild:
    """`texts` are each corpus file's symbols, by its name."""

    def __init__(
        self, texts: Mapping[str, str], pairs: Sequence[Pair], knowledge: Knowledge, settings: Settings, folder: Path
    ) -> None:
        self.texts, self.pairs, self.knowledge = texts, aligned(pairs, settings["sources"]["first_lines"]), knowledge
        self.settings, self.training, self.folder = settings, settings["training"], folder
        self.language, self.context = Part(folder / "language.bin"), Part(folder / "bigrams.bin")
        self.conversation = "".join(texts[name] for name in settings["sources"]["conversation"])

    def run(self) -> None:
        self.store_words()
        self.count_corpus()
        self.learn_cloze()
        self.describe_script()
        self.train_networks(self.gather())
        self.count_pairs(self.pairs)

    def store_words(self) -> None:
        words, least = self.knowledge.words, self.training["least_word"]
        write_words(
            self.folder, {word: share for word, share in words.items() if share > least and len(word) <= LONGEST}
        )

    def count_corpus(self) -> None:
        training = self.training
        tables = ngram_tables("general", "".join(self.texts.values()), training["order"], 2, training["ngrams"])
        self.context.add({"orders": {"general": training["order"], "everyday": training["everyday_order"]}}, tables)

    def learn_cloze(self) -> None:
        repeats = self.settings["sources"]["repeats"]
        text = "".join(text * repeats.get(name, 1) for name, text in self.texts.items())
        self.cloze = ClozeTrainer(text, self.settings["cloze"])
        self.cloze.learn()

    def describe_script(self) -> None:
        counts = counts_in("".join(self.texts.values()))
        common = np.flatnonzero(counts >= self.training["least_letter"])
        shares = dict(zip(map(chr, HAN.start + common), counts[common] / counts.sum(), strict=True))
        self.context.add({}, {"shares": pack_hashed({hash_of(letter): eighths(p) for letter, p in shares.items()})})
        self.confusions = Confusions(shares, self.knowledge, self.pairs, self.settings)
        meta: dict[str, Any] = {key: self.settings[key] for key in ("methods", "numerals", "weights")}
        meta["mistakes"] = dict(entry.split(">") for entry in self.settings["mistakes"].split())
        meta["pair_sources"] = len(self.settings["sources"]["first_lines"])
        meta |= {"evidence": evidence.VERSION, "sources": self.settings["sources"]["credits"]}
        self.language.add(meta, script_tables(counts, self.conversation, self.knowledge))

    def count_pairs(self, pairs: Sequence[Aligned]) -> tuple[TableFile, TableFile]:
        training, text = self.training, "".join(pair.meant for pair in pairs)
        tables = ngram_tables("everyday", text, training["everyday_order"], 1, training["everyday_ngrams"])
        self.context.add(*self.cloze.tuned(text))
        return self.language.add({}, self.confusions.tables(pairs)), self.context.add({}, tables)

    def gather(self) -> dict[str, Singles]:
        """The examples for the network that has the n-grams, and for the one that does without."""
        store, folds = KnownWordsProviderUsingRAM(self.folder).model().hashed_store, self.training["folds"]
        rows: dict[str, list[Singles]] = {"context": [], "alone": []}
        for fold in progress(range(folds), desc="examples", unit="fold"):
            inside = [pair for number, pair in enumerate(self.pairs) if number // RUN % folds == fold]
            outside = [pair for number, pair in enumerate(self.pairs) if number // RUN % folds != fold]
            language, context = self.count_pairs(outside)
            # Without the n-grams the search is slow and there is little to learn, so one fold is enough.
            for name in rows if fold == 0 else ["context"]:
                scorer = SentenceScorer(
                    Model(str(self.folder), store, language, context if name == "context" else None)
                )
                scorer.ngram_beam = self.training["ngram_beam"]
                sentences = network.lessons(inside, self.training["clean_share"])
                rows[name].append(network.observe(scorer, evidence.Evidence(language, scorer), sentences))
        return {name: np.concatenate(found) for name, found in rows.items()}

    def train_networks(self, examples: Mapping[str, Singles]) -> None:
        trained = {name: network.train(rows, self.training) for name, rows in examples.items()}
        widths = {name: each[0] for name, each in trained.items()}
        self.language.add({"networks": widths}, {name: each[1] for name, each in trained.items()})


def build_characters(settings: Settings, data: Path, folder: Path) -> None:
    recipe = settings["sources"]
    paths = sorted((data / recipe["corpus"]).glob("*.txt.xz"))
    texts = {
        path.name.partition(".")[0]: symbols_of(dict.fromkeys(read_lines(path)))
        for path in progress(paths, desc="corpus", unit="file")
    }
    pairs = read_pairs(data / recipe["pairs"])
    knowledge = read_knowledge(Path(recipe["unihan"]), settings["training"]["jieba_share"])
    with drafted(folder) as draft:
        CharacterBuild(texts, pairs, knowledge, settings, draft).run()
