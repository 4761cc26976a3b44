"""Builds a model of characters from the sources that its recipe names.

The classifiers must learn how far to trust the pairs' own counts on text that those have not seen. So the pairs are
cut into folds, and each fold's examples come from a model of the other folds. The context network sees no pair's text.
"""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from spellcorr.chinese import evidence
from spellcorr.chinese.scorer import SentenceScorer
from spellcorr.chinese.script import HAN
from spellcorr.chinese.search import Weigher
from spellcorr.chinese.training.confusions import Aligned, CharacterErrors, aligned
from spellcorr.chinese.training.corpus import SymbolText, read_text
from spellcorr.chinese.training.examples import Examples, observe, sentences_of, train_classifier
from spellcorr.chinese.training.lessons import character_lessons
from spellcorr.chinese.training.likeness import misspellings
from spellcorr.chinese.training.made_up import Mistyper
from spellcorr.chinese.training.ngrams import ngram_tables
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
from spellcorr.training.corpus import read_lines
from spellcorr.training.draft import Part, drafted
from spellcorr.training.network.context_network import train_network
from spellcorr.training.recipe import Settings

RUN = 50  # pairs in a row go to one fold, since neighbours are often from one text


class PairCounts(NamedTuple):
    """The tables that depend on the pairs."""

    errors: dict[str, bytes]
    ngrams: dict[str, bytes]


class CharacterBuild:
    """`texts` are the corpus files, by name."""

    def __init__(
        self,
        texts: Mapping[str, SymbolText],
        pairs: Sequence[Pair],
        knowledge: Knowledge,
        settings: Settings,
        folder: Path,
    ) -> None:
        self.settings, self.training, self.sources = settings, settings["training"], settings["sources"]
        self.texts, self.pairs, self.knowledge = texts, aligned(pairs, self.sources["first_lines"]), knowledge
        self.folder, self.network = folder, folder / "network.bin"
        self.language, self.context = Part(folder / "language.bin"), Part(folder / "bigrams.bin")
        self.corpus = "".join(text.symbols for text in texts.values())
        self.conversation = "".join(texts[name].symbols for name in self.sources["conversation"])

    def run(self, network: Path | None = None) -> None:
        """`network` is the file of a context network that was trained on these texts, if none is to be trained."""
        self.store_words()
        self.count_corpus()
        self.describe_script()
        if network:
            shutil.copyfile(network, self.network)
        else:
            self.learn_context()
        self.train_classifiers()
        self.store(self.count_pairs(self.pairs))

    def store_words(self) -> None:
        words, least = self.knowledge.words, self.training["least_word"]
        wrong = misspellings(self.knowledge, self.settings["blurs"], self.training["misspelling_ratio"])
        kept = (word for word in words if words[word] > least and len(word) <= LONGEST and word not in wrong)
        write_words(self.folder, {word: words[word] for word in kept})

    def count_corpus(self) -> None:
        training = self.training
        tables = ngram_tables("general", self.corpus, training["order"], 2, training["ngrams"])
        self.context.add({"orders": {"general": training["order"], "everyday": training["everyday_order"]}}, tables)

    def describe_script(self) -> None:
        counts = counts_in(self.corpus)
        common = np.flatnonzero(counts >= self.training["least_letter"])
        shares = dict(zip(map(chr, HAN.start + common), counts[common] / counts.sum(), strict=True))
        self.context.add({}, {"shares": pack_hashed({hash_of(letter): eighths(p) for letter, p in shares.items()})})
        self.confusions = CharacterErrors(shares, self.knowledge, self.pairs, self.settings)
        meta: dict[str, Any] = {key: self.settings[key] for key in ("methods", "numerals", "weights")}
        meta["mistakes"] = dict(entry.split(">") for entry in self.settings["mistakes"].split())
        meta["pair_sources"] = len(self.sources["first_lines"])
        meta |= {"evidence": evidence.VERSION, "confidence": {}, "sources": self.sources["credits"]}
        self.language.add(meta, script_tables(counts, self.conversation, self.knowledge))

    def learn_context(self) -> None:
        texts = [(text.symbols, self.sources["weights"].get(name, 1)) for name, text in self.texts.items()]
        lessons = character_lessons(texts, self.confusions.errors(self.pairs))
        train_network(lessons, self.settings["network"], self.network, lambda line: None)

    def count_pairs(self, pairs: Sequence[Aligned]) -> PairCounts:
        training, text = self.training, "".join(pair.meant for pair in pairs) + self.conversation
        ngrams = ngram_tables("everyday", text, training["everyday_order"], 1, training["everyday_ngrams"])
        return PairCounts(self.confusions.tables(pairs), ngrams)

    def store(self, counts: PairCounts) -> tuple[TableFile, TableFile]:
        return self.language.add({}, counts.errors), self.context.add({}, counts.ngrams)

    def made_up_pairs(self) -> list[Aligned]:
        """From the held-out lines. Each text is one more source, after those of the real pairs."""
        mistyper = Mistyper(self.confusions.errors(self.pairs), self.training["flattening"], self.knowledge.words)
        texts = enumerate(self.training["made_up_errors"].items(), len(self.sources["first_lines"]))
        return [
            pair for source, (name, rate) in texts for pair in mistyper.pairs(self.texts[name].held_out, rate, source)
        ]

    def folds(self) -> list[tuple[list[Aligned], PairCounts]]:
        """Each one's sentences, and the counts of the other folds."""
        count, made_up, folds = self.training["folds"], self.made_up_pairs(), []
        for fold in progress(range(count), desc="folds", unit="fold"):
            inside = [pair for number, pair in enumerate(self.pairs) if number // RUN % count == fold]
            outside = [pair for number, pair in enumerate(self.pairs) if number // RUN % count != fold]
            sentences = list(sentences_of(inside + made_up[fold::count], self.training["clean_share"]))
            folds.append((sentences, self.count_pairs(outside)))
        return folds

    def train_classifiers(self) -> None:
        folds = self.folds()
        # Without the n-grams the search is slow and there is little to learn, so one fold is enough.
        for mode, used in (("alone", folds[:1]), ("context", folds), ("network", folds)):
            parts = [self.examples(mode, *fold) for fold in progress(used, desc="examples", unit="fold")]
            examples = np.concatenate(parts)
            self.add_classifier(mode, mode, examples)
            if mode == "context":  # made-up errors would teach it to trust the real pairs' counts less
                self.add_classifier("first", mode, examples[examples[:, 1] < len(self.sources["first_lines"])])

    def examples(self, mode: str, sentences: list[Aligned], counts: PairCounts) -> Examples:
        store, (language, context) = KnownWordsProviderUsingRAM(self.folder).model().hashed_store, self.store(counts)
        model = Model(str(self.folder), store, language, None if mode == "alone" else context)
        network = TableFile(str(self.network)) if mode == "network" else None
        scorer = SentenceScorer(model)
        if mode == "context":
            scorer.ngram_beam += self.training["wider"]
            scorer.beam += self.training["wider"]
        return observe(Weigher(model, scorer, network), sentences)

    def add_classifier(self, name: str, mode: str, examples: Examples) -> None:
        layers = train_classifier(examples, mode, self.training)
        shapes = self.language.meta["confidence"] | {name: [shape for shape, _ in layers]}
        tables = {f"{name}_{number}": table for number, (_, table) in enumerate(layers, 1)}
        self.language.add({"confidence": shapes}, tables)


def build_characters(settings: Settings, data: Path, folder: Path, network: Path | None = None) -> None:
    recipe, texts = settings["sources"], {}
    for path in progress(sorted((data / recipe["corpus"]).glob("*.txt.xz")), desc="corpus", unit="file"):
        name = path.name.partition(".")[0]
        texts[name] = read_text(read_lines(path), recipe["held_out"].get(name, 0.0))
    pairs = read_pairs(data / recipe["pairs"])
    knowledge = read_knowledge(Path(recipe["unihan"]), settings["training"]["jieba_share"])
    with drafted(folder) as draft:
        CharacterBuild(texts, pairs, knowledge, settings, draft).run(network)
