"""Finds listed phrases in prose that has no spaces: the user's words, and wrong words with their right forms."""

from collections.abc import Iterator, Mapping

from spellcorr.text.marks import FILL, MARKUP


def is_spelt(letter: str) -> bool:
    """Whether it is a digit or a letter of an alphabet, so that a phrase may not start or end next to another."""
    return letter.isalnum() and letter < "\u2e80"


class Phrases:
    """`entries` are in lower case. Of two that start together, the longer holds."""

    def __init__(self, entries: Mapping[str, str]) -> None:
        self.entries = entries
        self.lengths: dict[str, set[int]] = {}
        for entry in entries:
            self.lengths.setdefault(entry[:1], set()).add(len(entry))

    def find(self, line: str) -> Iterator[tuple[int, int, str]]:
        """Each phrase's start, end and entry."""
        if not self.entries:
            return
        text = line.replace(FILL, "").replace(MARKUP, "").replace("İ", "i").lower()  # İ would become two letters
        places = (
            [at for at, letter in enumerate(line) if letter not in (FILL, MARKUP)] if len(text) < len(line) else None
        )
        done = 0
        for start in [at for at, letter in enumerate(text) if letter in self.lengths]:
            for end in sorted((start + length for length in self.lengths[text[start]]), reverse=True):
                if (
                    done <= start
                    and end <= len(text)
                    and text[start:end] in self.entries
                    and is_whole(text, start, end)
                ):
                    first, last = (places[start], places[end - 1] + 1) if places else (start, end)
                    while line[last : last + 1] == FILL:
                        last += 1
                    yield first, last, text[start:end]
                    done = end


def is_whole(text: str, start: int, end: int) -> bool:
    return not any(0 < edge < len(text) and is_spelt(text[edge - 1]) and is_spelt(text[edge]) for edge in (start, end))
