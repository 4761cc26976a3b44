"""The default method's stages, one at a time."""

from spellcorr import BigramsProvider, KnownWordsProviderUsingRAM, PersonalDictionary
from spellcorr.methods.base import Setup
from spellcorr.methods.noisy_channel import NoisyChannel
from spellcorr.text.lines import lines_of
from spellcorr.text.survey import Survey


def method():
    return NoisyChannel(Setup(KnownWordsProviderUsingRAM(), BigramsProvider(), PersonalDictionary()))


def lattice_of(method, line):
    return method.proposer.propose(lines_of(line, 0, None)[0], Survey())


def corrections_of(method, line):
    return method.check(line, 0, False, Survey())
