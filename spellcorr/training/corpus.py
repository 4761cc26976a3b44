"""Reads a corpus into one array of tokens, with the scanner that the corrector uses."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import count
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from spellcorr.errors import SpellcorrError
from spellcorr.progress import progress
from spellcorr.storage.packed import DAMAGED, opener_for
from spellcorr.text.lines import lines_of
from spellcorr.text.marks import OPAQUE
from spellcorr.text.traits import OPENING, STOP
from spellcorr.training.recipe import Text

type Floats = NDArray[np.float64]
type Integers = NDArray[np.int64]


def read_lines(path: Path) -> Iterator[str]:
    try:
        with opener_for(path)(path, "rt", encoding="utf-8-sig") as file:
            yield from file
    except UnicodeDecodeError:
        raise SpellcorrError(f"{path}: not UTF-8 text; convert it, or name it .gz or .xz if it is that") from None
    except DAMAGED:
        raise SpellcorrError(f"{path}: not a whole {path.suffix} file; it is damaged or misnamed") from None
    except OSError as error:
        raise SpellcorrError(f"{path}: cannot be read: {error.strerror}") from None


def read_pages(text: Text) -> Iterator[str]:
    """Each paragraph that is long enough to be prose, once."""
    pages = sorted(text.path.glob(text.pages))
    if not pages:
        raise SpellcorrError(f"{text.path}: no {text.pages} there")
    found = (found for page in pages for found in re.findall(r"(?s)<p>(.*?)</p>", page.read_text("utf-8")))
    for paragraph in dict.fromkeys(found):
        words = unescape(re.sub(r"<[^>]*>", "", re.sub(r"(?s)<code\b.*?</code>", OPAQUE, paragraph))).split()
        if len(words) > 3:
            yield " ".join(words) + "\n"


def split_lines(text: Text, held_out: float) -> tuple[list[str], list[str]]:
    """The lines to train on and those held out. The latter are the file's end, so that their names are unseen."""
    read = read_pages(text) if text.pages else read_lines(text.path)
    lines = [line.replace(text.code, OPAQUE) if text.code else line for line in read]
    share = held_out * (text.clean and text.cased) if text.held_out is None else text.held_out
    cut = len(lines) - int(len(lines) * share)
    return lines[:cut], lines[cut:]


class Corpus:
    """`tokens` index `forms`, which keep their case. `spans` are each text's stretch of the tokens."""

    def __init__(self, texts: Sequence[Text], held_out: float) -> None:
        numbers: defaultdict[str, int] = defaultdict(count().__next__)
        stop = numbers[STOP]
        tokens, opening = array("i", [stop]), bytearray(1)
        self.spans: list[tuple[Text, slice]] = []
        self.held_out: dict[Text, list[str]] = {}
        for text in progress(texts, desc="corpus", unit="file"):
            start = len(tokens)
            lines, held = split_lines(text, held_out)
            if held:
                self.held_out[text] = held
            for line in lines_of("".join(lines), 0, None):
                read, places = line.tokens, range(line.first, line.end)
                tokens.extend([numbers[read.form(token)] for token in places])
                opening.extend([read.traits(token) & OPENING != 0 for token in places])
                if tokens[-1] != stop:
                    tokens.append(stop)
                    opening.append(False)
            self.spans.append((text, slice(start, len(tokens))))
        self.forms = list(numbers)
        self.tokens = np.frombuffer(tokens, np.int32)
        self.opening = np.frombuffer(opening, np.bool_)

    def weights(self) -> NDArray[np.float32]:
        weights = np.zeros(len(self.tokens), np.float32)
        for text, span in self.spans:
            weights[span] = text.weight
        return weights

    def counts(self, *, clean: bool = False, inside: bool = False) -> Floats:
        """Each form's weighted count: in clean texts only, or only where its case means something."""
        total = np.zeros(len(self.forms))
        for text, span in self.spans:
            if (text.clean or not clean) and (text.cased or not inside):
                tokens = self.tokens[span][~self.opening[span]] if inside else self.tokens[span]
                total += text.weight * np.bincount(tokens, minlength=len(total))
        return total
