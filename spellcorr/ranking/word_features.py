"""What the context network knows a word by. Its vector is the sum of the rows of these features.

Besides the word and its grammar class, they are its first letters, which stand for its lemma, and its last, which
stand for its ending. So the network has a view of words that it never saw.
"""

from spellcorr.storage.hashed import mix

WORD_FEATURES = 6
WHOLE, CLASS, SHORT_HEAD, LONG_HEAD, SHORT_TAIL, LONG_TAIL, FIRST, FIRST_CLASS, SECOND, SECOND_CLASS, PAIR = range(
    1, 12
)


def letters_key(kind: int, text: str, start: int, end: int) -> int:
    for at in range(max(start, 0), min(end, len(text))):
        kind = mix(kind, ord(text[at]))
    return kind


def word_feature(number: int, text: str, key: int, class_key: int) -> int:
    """The hash of one of a lower-case word's features, or 0 if it is too short to have that one."""
    if number == 0:
        return mix(WHOLE, key)
    if number == 1:
        return mix(CLASS, class_key)
    if number == 2:
        return letters_key(SHORT_HEAD, text, 0, 4) if len(text) > 3 else 0
    if number == 3:
        return letters_key(LONG_HEAD, text, 0, 7) if len(text) > 7 else 0
    if number == 4:
        return letters_key(SHORT_TAIL, text, len(text) - 2, len(text)) if len(text) > 2 else 0
    return letters_key(LONG_TAIL, text, len(text) - 4, len(text)) if len(text) > 4 else 0


def pair_feature(number: int, first: int, first_class: int, second: int, second_class: int) -> int:
    """The same for two words that compete with one: `było by` with `byłoby`. The arguments are hashes."""
    if number < 2:
        return mix(FIRST, first) if number == 0 else mix(FIRST_CLASS, first_class)
    if number < 4:
        return mix(SECOND, second) if number == 2 else mix(SECOND_CLASS, second_class)
    return mix(mix(PAIR, first), second) if number == 4 else mix(mix(PAIR, first_class), second_class)
