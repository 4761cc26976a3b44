"""Builds a model from its sources, a stage at a time. Later stages run the corrector on what earlier ones wrote."""

import hashlib
import shutil
from collections import defaultdict
from itertools import compress
from math import log
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from spellcorr.candidates.channel import Channel
from spellcorr.candidates.search import Search
from spellcorr.candidates.unknown import UnknownWords
from spellcorr.methods.base import Setup
from spellcorr.methods.noisy_channel import NoisyChannel
from spellcorr.personal.dictionary import PersonalDictionary
from spellcorr.providers.bigrams import BigramsProvider
from spellcorr.providers.model import Model
from spellcorr.providers.words import KnownWordsProviderUsingRAM
from spellcorr.ranking.confidence import CLASSIFIERS
from spellcorr.storage.hashed import hash_of, mix, pack_hashed
from spellcorr.storage.store_writer import store_in_memory, write_store
from spellcorr.storage.table import TableFile
from spellcorr.training.context import calibration, grammar
from spellcorr.training.context.trials import trials
from spellcorr.training.context.word_bigrams import bigram_tables
from spellcorr.training.context.word_lessons import WordLessons
from spellcorr.training.corpus import Corpus
from spellcorr.training.draft import Part, drafted
from spellcorr.training.errors.artificial import Typist
from spellcorr.training.errors.error_model import ErrorModel
from spellcorr.training.network.lessons import Lessons
from spellcorr.training.network.run import Report
from spellcorr.training.recipe import Settings, Sources
from spellcorr.training.vocabulary import real_words, unlisted
from spellcorr.training.vocabulary.affixes import Affixes
from spellcorr.training.vocabulary.lookahead import lookahead_tables
from spellcorr.training.vocabulary.words import SIGN_FORMS, Vocabulary

COPIED = "letters", "vowels", "look_alikes", "rewrites", "prefixes", "weights", "writers", "spacing"
NO_RARE_WORDS = 31.0  # a cost that none reaches


class Build:
    def __init__(self, sources: Sources, settings: Settings, folder: Path, corpus: Corpus | None = None) -> None:
        self.corpus = corpus or Corpus(sources.texts, settings["training"]["held_out"])
        self.sources, self.settings, self.training, self.folder = sources, settings, settings["training"], folder
        self.language, self.context = Part(folder / "language.bin"), Part(folder / "bigrams.bin")

    def run(self, network: bool | Path = False, report: Report = lambda line: None) -> None:
        """`network`: whether to train a context network, or the file of one that was trained on this language."""
        if network:
            import torch  # noqa: F401 (its lack is better known now than an hour on)
        self.read()
        self.learn_errors()
        self.store_words()
        self.count_ngrams()
        if isinstance(network, Path):
            shutil.copyfile(network, self.folder / "network.bin")
        elif network:
            from spellcorr.training.network.context_network import train_network

            train_network(self.lessons(), self.settings["network"], self.folder / "network.bin", report)
        self.calibrate(bool(network))

    def read(self) -> None:
        self.vocabulary = Vocabulary(self.corpus, self.sources, self.settings)
        grammar.classify(self.vocabulary, self.sources.tagger, self.training)

    def learn_errors(self) -> None:
        vocabulary = self.vocabulary
        common = np.flatnonzero(vocabulary.listed & (vocabulary.prior > 3e-7))
        text = {vocabulary.words[number]: vocabulary.prior[number] for number in common}
        pairs = [(pair.wrong.lower(), pair.right.lower()) for pair in self.sources.pairs]
        errors = ErrorModel(pairs, text, vocabulary.alphabet, vocabulary.plain, self.settings)
        self.language.add(self.description())
        self.language.add(*errors.pack())
        known = [*self.sources.pairs, *self.sources.misspellings]
        keys = (mix(hash_of(pair.wrong.lower()), hash_of(pair.right.lower())) for pair in known)
        self.language.add({}, {"misspellings": pack_hashed(dict.fromkeys(keys, 1))})

    def description(self) -> dict[str, Any]:
        """The settings that correcting needs, in the form that it needs them."""
        vocabulary, settings = self.vocabulary, self.settings
        marks: defaultdict[str, str] = defaultdict(str)
        for letter, plain in zip(vocabulary.letters, vocabulary.plain, strict=False):
            if letter != plain:
                marks[plain] += letter
        return {key: settings[key] for key in COPIED} | {
            "alphabet": vocabulary.alphabet,
            "plain": vocabulary.plain,
            "marks": marks,
            "mistakes": real_words.mistakes(self.corpus, vocabulary, settings),
            "confusions": real_words.confusions(vocabulary, settings),
            "signs": grammar.SIGN_CLASSES,
            "sign_costs": {sign: -log(vocabulary.prior[number] + 1e-6) for number, sign in enumerate(SIGN_FORMS)},
            "classifier": CLASSIFIERS[0],
            "sources": list(self.sources.credits),
            "counts": {"dictionary words": int(vocabulary.listed.sum()), **self.sources.counts},
        }

    def store_words(self) -> None:
        vocabulary = self.vocabulary
        usual = vocabulary.listed & (vocabulary.prior > 2e-8)
        common = store_in_memory(vocabulary.entries(usual), vocabulary.alphabet)
        language = self.index_words(usual, NO_RARE_WORDS)
        search = Search([common], Channel(language), language)
        real_words.settle(vocabulary, search, self.settings["weights"])
        typos = unlisted.typo_costs(vocabulary, common, search, self.settings)
        self.language.add({}, unlisted.unknown_word_tables(vocabulary, typos, self.sources.foreign))
        language = self.language.add(*Affixes(vocabulary, self.settings).tables())
        wrong = {pair.wrong.lower() for pair in (*self.sources.pairs, *self.sources.misspellings)}
        unknown_words = UnknownWords(Model(str(self.folder), common, language, None))
        vouched = unlisted.vouch(
            vocabulary, typos, unknown_words, wrong | set(language.meta["mistakes"]), self.settings
        )
        self.stored = vocabulary.listed | vouched
        self.stamp = hashlib.sha256(vocabulary.classes.tobytes()).hexdigest()[:16]
        write_store(str(self.folder), vocabulary.entries(self.stored), vocabulary.alphabet, grammar=self.stamp)
        self.index_words(self.stored, self.training["rarest_common"])
        self.language.add({"grammar": self.stamp}, {"class_keys": np.array(vocabulary.class_keys, "<u4").tobytes()})

    def index_words(self, chosen: np.ndarray, rarest: float) -> TableFile:
        """Give the search its lookahead for a store of these words."""
        vocabulary = self.vocabulary
        costs = dict(zip(compress(vocabulary.words, chosen), vocabulary.costs()[chosen].tolist(), strict=True))
        tables = lookahead_tables(costs, rarest, vocabulary.alphabet, vocabulary.plain)
        return self.language.add({"rarest_common": rarest}, tables)

    def count_ngrams(self) -> None:
        stored = self.stored.copy()
        stored[: len(SIGN_FORMS)] = True
        most = self.training["bigrams"]
        self.context.add(*bigram_tables(self.corpus, self.vocabulary, stored, self.sources.ngrams, most))
        meta = {"grammar": self.stamp, "classes": self.training["classes"]}
        self.context.add(meta, grammar.class_tables(self.corpus, self.vocabulary, self.training))

    def lessons(self) -> Lessons:
        model = KnownWordsProviderUsingRAM(self.folder).model()
        search = Search([model.store], Channel(model.language), model.lookahead)
        return WordLessons(self.corpus, self.vocabulary, self.settings).lessons(search, model.settings["mistakes"])

    def calibrate(self, network: bool) -> None:
        """The corrector has classifiers for each kind of context that it may be given."""
        modes = ["network"] * network + ["context", "alone"]
        self.language.add(calibration.untrained_settings(modes))
        words, bigrams = KnownWordsProviderUsingRAM(self.folder), BigramsProvider(self.folder)
        compounds = real_words.parted_compounds(self.vocabulary, self.settings)
        typist = Typist(words, self.settings, compounds, [*self.sources.pairs, *self.sources.misspellings])
        texts = trials(self.corpus.held_out, typist, self.training)
        observed = {}
        with TemporaryDirectory(dir=self.folder, ignore_cleanup_errors=True) as poorer:
            halves = (words, texts[::2]), (self.without_some_words(Path(poorer)), texts[1::2])
            for mode in modes:
                context, step = (None, 3) if mode == "alone" else (bigrams, 1)
                setups = (Setup(known, context, PersonalDictionary(), fast=mode != "network") for known, _ in halves)
                runs = [(NoisyChannel(setup), half[::step]) for setup, (_, half) in zip(setups, halves, strict=True)]
                observed[mode] = calibration.observe(runs)
        self.language.add(*calibration.calibrate(observed, refined=network))

    def without_some_words(self, folder: Path) -> KnownWordsProviderUsingRAM:
        """To these words, held-out text is as full of terms as a manual is to the model's own."""
        kept = self.stored & ~unlisted.hidden_words(self.vocabulary, self.training["hidden_words"])
        write_store(str(folder), self.vocabulary.entries(kept), self.vocabulary.alphabet, grammar=self.stamp)
        shutil.copyfile(self.language.path, folder / "language.bin")
        return KnownWordsProviderUsingRAM(folder)


def build(sources: Sources, settings: Settings, folder: Path, network: bool | Path = False) -> None:
    """Build a model into `folder`. What was there is replaced only once the new model is whole."""
    with drafted(folder) as draft:
        Build(sources, settings, draft).run(network)
