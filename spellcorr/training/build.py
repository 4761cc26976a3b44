"""Builds a model from its sources, a stage at a time. Later stages run the corrector on what earlier ones wrote."""

import hashlib
from collections import defaultdict
from math import log
from pathlib import Path
from typing import Any

import numpy as np

from spellcorr.candidates.channel import Channel
from spellcorr.candidates.search import Search
from spellcorr.candidates.unknown import UnknownWords
from spellcorr.methods.base import Setup
from spellcorr.methods.noisy_channel import NoisyChannel
from spellcorr.personal.dictionary import PersonalDictionary
from spellcorr.providers.bigrams import BigramsProvider
from spellcorr.providers.words import KnownWordsProviderUsingRAM
from spellcorr.ranking.confidence import CLASSIFIERS
from spellcorr.storage.store_writer import store_in_memory, write_store
from spellcorr.storage.table import TableFile, write_tables
from spellcorr.training.context import calibration, endings, grammar
from spellcorr.training.context.word_bigrams import bigram_tables
from spellcorr.training.corpus import Corpus
from spellcorr.training.draft import drafted
from spellcorr.training.errors.artificial import Typist
from spellcorr.training.errors.error_model import ErrorModel
from spellcorr.training.recipe import Settings, Sources
from spellcorr.training.vocabulary import real_words, unlisted
from spellcorr.training.vocabulary.runs import runs_table
from spellcorr.training.vocabulary.words import SIGN_FORMS, Vocabulary


class Part:
    """A model file that is filled in by several stages."""

    def __init__(self, path: Path) -> None:
        self.path = str(path)
        self.meta: dict[str, Any] = {}
        self.tables: dict[str, bytes] = {}

    def add(self, meta: dict[str, Any], tables: dict[str, bytes] | None = None) -> TableFile:
        self.meta |= meta
        self.tables |= tables or {}
        Path(self.path).unlink(missing_ok=True)  # whoever has the old file mapped keeps it
        write_tables(self.path, self.meta, self.tables)
        return TableFile(self.path)


class Build:
    def __init__(self, sources: Sources, settings: Settings, folder: Path, corpus: Corpus | None = None) -> None:
        self.corpus = corpus or Corpus(sources.texts, settings["training"]["held_out"])
        self.sources, self.settings, self.training, self.folder = sources, settings, settings["training"], folder
        self.language, self.context = Part(folder / "language.bin"), Part(folder / "bigrams.bin")

    def run(self) -> None:
        self.read()
        self.learn_errors()
        self.store_words()
        self.count_ngrams()
        self.learn_endings()
        self.calibrate()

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

    def description(self) -> dict[str, Any]:
        """The settings that correcting needs, in the form that it needs them."""
        vocabulary, settings = self.vocabulary, self.settings
        marks: defaultdict[str, str] = defaultdict(str)
        for letter, plain in zip(vocabulary.letters, vocabulary.plain, strict=False):
            if letter != plain:
                marks[plain] += letter
        untrained = dict.fromkeys(CLASSIFIERS, calibration.untrained())
        return {key: settings[key] for key in ("letters", "prefixes", "weights", "writers", "spacing")} | {
            "alphabet": vocabulary.alphabet,
            "plain": vocabulary.plain,
            "marks": marks,
            "mistakes": real_words.mistakes(self.corpus, vocabulary, settings),
            "confusions": real_words.confusions(vocabulary, settings),
            "signs": grammar.SIGN_CLASSES,
            "sign_costs": {sign: -log(vocabulary.prior[number] + 1e-6) for number, sign in enumerate(SIGN_FORMS)},
            "classifier": CLASSIFIERS[0],
            "features": calibration.FEATURES,
            "confidence": {"context": untrained, "alone": untrained},
            "sources": list(self.sources.credits),
            "counts": {"dictionary words": int(vocabulary.listed.sum()), **self.sources.counts},
        }

    def store_words(self) -> None:
        vocabulary = self.vocabulary
        common = store_in_memory(vocabulary.entries(vocabulary.listed & (vocabulary.prior > 2e-8)), vocabulary.alphabet)
        search = Search([common], Channel(TableFile(self.language.path)))
        real_words.settle(vocabulary, search, self.settings["weights"])
        typos = unlisted.typo_costs(vocabulary, common, search, self.settings)
        language = self.language.add({}, unlisted.unknown_word_tables(vocabulary, typos, self.sources.foreign))
        wrong = {pair.wrong.lower() for pair in self.sources.pairs} | set(self.language.meta["mistakes"])
        vouched = unlisted.vouch(vocabulary, typos, UnknownWords(language, common), wrong, self.settings)
        self.stored = vocabulary.listed | vouched
        self.stamp = hashlib.sha256(vocabulary.classes.tobytes()).hexdigest()[:16]
        write_store(str(self.folder), vocabulary.entries(self.stored), vocabulary.alphabet, grammar=self.stamp)
        words = [vocabulary.words[number] for number in np.flatnonzero(self.stored)]
        self.language.add({"grammar": self.stamp}, {"runs": runs_table(words, vocabulary.alphabet, vocabulary.plain)})

    def count_ngrams(self) -> None:
        stored = self.stored.copy()
        stored[: len(SIGN_FORMS)] = True
        most = self.training["bigrams"]
        self.context.add(*bigram_tables(self.corpus, self.vocabulary, stored, self.sources.ngrams, most))
        meta = {"grammar": self.stamp, "classes": self.training["classes"]}
        self.context.add(meta, grammar.class_tables(self.corpus, self.vocabulary, self.training))

    def learn_endings(self) -> None:
        model = KnownWordsProviderUsingRAM(self.folder).model()
        examples = endings.gather(model, self.sources.texts, self.language.meta, self.training)
        self.context.add(*endings.endings_table(examples, self.training))

    def calibrate(self) -> None:
        compounds, clean = real_words.parted_compounds(self.vocabulary, self.settings), self.corpus.held_out
        words = KnownWordsProviderUsingRAM(self.folder)
        typist = Typist(words, self.settings, compounds)
        wanted = self.training["calibration_lines"]
        rounds = min(-(-wanted // max(len(clean), 1)), 5)
        lines = [typist.mistype(line) for line in (clean * rounds)[:wanted]]
        lines += typist.lone_words(clean[: len(lines) // 8])
        confidence, losses = {}, {}
        for mode, bigrams in (("context", BigramsProvider(self.folder)), ("alone", None)):
            method = NoisyChannel(Setup(words, bigrams, PersonalDictionary(), None, None))
            confidence[mode], losses[mode] = calibration.calibrate(method, lines)
        better = min(CLASSIFIERS, key=losses["context"].__getitem__)
        self.language.add({"confidence": confidence, "classifier": better, "classifier_losses": losses})


def build(sources: Sources, settings: Settings, folder: Path) -> None:
    """Build a model into `folder`. What was there is replaced only once the new model is whole."""
    with drafted(folder) as draft:
        Build(sources, settings, draft).run()
