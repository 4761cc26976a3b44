"""What a model of format 1 leaves unsaid. `training/defaults.toml` explains each setting."""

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
    "hopeless": 3.0,
}
SPACING = {"most_parts": 6, "likeliest_word": 3.0, "part_beam": 3.0, "room_for_an_error": 19.0}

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
