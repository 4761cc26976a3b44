"""The errors that bad input raises. Each message is one line that names the cause and the cure."""


class SpellcorrError(Exception):
    """Input that spellcorr cannot work with."""


class ModelError(SpellcorrError):
    """A model is missing, damaged or of an unknown format version."""
