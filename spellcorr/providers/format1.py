"""What a model of format 1 leaves unsaid. `training/defaults.toml` explains each setting."""

from typing import Any

from spellcorr.storage.table import TableFile

WEIGHTS = {
    "continuation": 0.0,
    "common_word": 11.5,
    "rare_word": 15.5,
    "second_variant": 6.0,
    "split_beam": 3.0,
    "asked_beam": 14.0,
    "most_candidates": 8,
    "unlisted_language": [4.0, 1.0],
    "careful_writer": 4.0,
    "endings_reach": 3.0,
    "sentence_capital": 2.0,
    "near_enough": 0.0,
    "term_reach": 0.0,
    "close_look": 0.0,
    "close_look_reach": 0.0,
    "most_errors_in_text": 99,
    "stretched": 99.0,
    "initials": 99.0,
    "respelling": 0.0,
    "asked_confidence": 0.1,
    "asked_caution": 1.0,
    "last_mark": 1.0,
    "caution_without_network": 1.0,
    "term_caution": 0.0,  # none of its own
    "long_word": 99,
    "rarest_unmarked": 0.0,
    "bare_text": [0.0, 0.0],
    "hopeless_listed": 3.0,
    "doubt": 0.5,
    "spacing_caution": 1.0,
    "hopeless": 3.0,
    "known_misspelling": 0.0,
}
SPACING = {"familiar": [0.0, 0.0], "most_parts": 6, "likeliest_word": 3.0, "part_beam": 3.0, "room_for_an_error": 19.0}

# `ngrams/zh/recipe.toml` explains these.
CHARACTER_WEIGHTS = {
    "least_fault": 0.3,
    "least_alternative": 0.005,
    "mistake_confidence": 0.99,
    "listed_lead": 12.0,
    "change_reach": 4,
    "word_error": 9.0,
    "seen_word_error": 6.0,
    "lone_character": 18.0,
    "unseen_symbol": 16.0,
    "cheap_symbol": 1.5,
    "surname_odds": 1.0,
    "borrowed_inside": -1.5,
    "borrowed_last": 0.5,
    "foreign_share": 0.08,
    "foreign_reach": 2,
}

# Its classifiers list their coefficients in this order, with no names.
FEATURES = (
    "bias",
    "margin",
    "margin over the runners-up",
    "n-grams' margin",
    "channel",
    "prior",
    "missing diacritics",
    "by ear",
    "edited",
    "only case",
    "candidates",
    "length",
    "spelling",
    "seen in texts",
    "capitalised",
    "capitalised neighbour",
    "alone",
    "candidate is a name",
    "other ending",
    "other first letter",
    "foreign",
    "marked",
    "cost of leaving it",
    "unknown neighbours",
    "narrow margin",
    "oddness",
)
SETTINGS = {
    "features": list(FEATURES),
    "confidence_layers": {},
    "vowels": "",
    "endings": [],
    "look_alikes": ["", ""],
    "rewrites": [],
}


def upgraded(language: TableFile) -> dict[str, Any]:
    """The settings of a `language.bin`, with all that the present format has."""
    meta = language.meta
    if language.version > 1:
        return meta
    if language.kind != "words":
        return meta | {"weights": CHARACTER_WEIGHTS | meta["weights"], "confidence": {}}
    return SETTINGS | meta | {"weights": WEIGHTS | meta["weights"], "spacing": SPACING | meta["spacing"]}
