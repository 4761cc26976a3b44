"""What a reader finds besides the prose: the languages that markup names, and text whose length or wording matters."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from spellcorr.text.lines import LOOKBACK

ANY = 1 << 30  # characters that a word may gain or lose
_SYNONYMS = {"pol": "pl", "polish": "pl", "polski": "pl", "eng": "en", "english": "en", "zho": "zh", "cmn": "zh"}


class LanguageSpan(NamedTuple):
    """`prose[start:end]` is marked as being in the language `code`, such as `pl` for `pl-PL`."""

    start: int  # negative where it began in the text before the passage
    end: int
    code: str
    default: bool  # the whole document's tag, which a template may have left there
    loose: bool = False  # a tag that a program may have set by itself, so that it too is only evidence


class Room(NamedTuple):
    """A correction within `start:end` keeps the structure if it adds from `least` to `most` characters."""

    start: int
    end: int
    least: int
    most: int


class Rooms:
    """Those of one passage, found by place."""

    _STRETCH = 256

    def __init__(self, rooms: Iterable[Room], length: int) -> None:
        self._near = defaultdict(list)
        for room in rooms:
            for stretch in self._stretches(max(room.start, 0), min(room.end, length)):
                self._near[stretch].append(room)

    def allow(self, start: int, end: int, growth: int) -> bool:
        near = (room for stretch in self._stretches(start, end) for room in self._near.get(stretch, ()))
        return all(room.least <= growth <= room.most for room in near if room.start < end and start < room.end)

    def _stretches(self, start: int, end: int) -> range:
        return range(start // self._STRETCH, end // self._STRETCH + 1)


@lru_cache(maxsize=256)
def language_code(tag: str) -> str:
    """The language of a tag or a locale's name; "" if it names none, as a template's variable does not."""
    match = re.fullmatch(r"([a-z]+)(?:[-_@.][\w@.-]*)?", tag.strip().lower())
    return _SYNONYMS.get(match[1], match[1]) if match and match[1] not in ("und", "mul", "auto") else ""


class Notes:
    """A reader adds notes, in any order, about the text that it is scanning. `take` deals them out to the passages."""

    def __init__(self) -> None:
        self.offset = 0  # of the text being scanned, in the document
        self.default: tuple[int, str] | None = None
        self.loose = False  # whether the tags on parts of this document are
        self.switches: list[tuple[int, str | None]] = []  # where a language begins or, with None, ends
        self._rooms: list[Room] = []
        self._coming_switches: deque[tuple[int, str | None]] = deque()
        self._coming_rooms: deque[Room] = deque()
        self._taken = 0
        self._open: list[str] = []
        self._since = 0  # where the innermost open language took over
        self._past: deque[tuple[int, int, str]] = deque()
        self._current: list[Room] = []

    def declare(self, position: int, tag: str) -> None:
        """The whole document names its language."""
        if self.default is None and (code := language_code(tag)):
            self.default = self.offset + position, code

    def enter(self, position: int, tag: str) -> None:
        """A language holds from here to the matching `leave`."""
        self.switches.append((self.offset + position, language_code(tag)))

    def leave(self, position: int) -> None:
        self.switches.append((self.offset + position, None))

    def fit(self, start: int, end: int, least: int = 0, most: int = 0) -> None:
        """A word here may change its length only so much."""
        self._rooms.append(Room(self.offset + start, self.offset + end, least, most))

    def freeze(self, start: int, end: int) -> None:
        """Something refers to this text by its wording."""
        self.fit(start, end, ANY, -ANY)

    def take(self, length: int) -> tuple[tuple[LanguageSpan, ...], Rooms | None]:
        """The notes on the document's next `length` characters, with offsets from their start."""
        start = self._taken
        self._taken = end = start + length
        if self.switches or self._rooms:
            self._coming_switches = deque(sorted([*self._coming_switches, *self.switches], key=itemgetter(0)))
            self._coming_rooms = deque(sorted([*self._coming_rooms, *self._rooms]))
            self.switches, self._rooms = [], []
        speaks = self.default or self._coming_switches or self._open or self._past
        rooms = self._take_rooms(start, end) if self._coming_rooms or self._current else None
        return self._take_languages(start, end) if speaks else (), rooms

    def _take_languages(self, start: int, end: int) -> tuple[LanguageSpan, ...]:
        while self._coming_switches and self._coming_switches[0][0] <= end:
            position, code = self._coming_switches.popleft()
            if self._open and position > self._since:
                self._past.append((self._since, position, self._open[-1]))
            self._since = position
            if code is not None:
                self._open.append(code)
            elif self._open:
                self._open.pop()
        while self._past and self._past[0][1] <= start - LOOKBACK:
            self._past.popleft()
        spans = [(first, last, code, False) for first, last, code in self._past]
        if self._open:
            spans.append((self._since, end, self._open[-1], False))
        if self.default:
            spans.insert(0, (self.default[0], end, self.default[1], True))
        return tuple(
            LanguageSpan(max(first - start, -LOOKBACK), last - start, code, default, self.loose)
            for first, last, code, default in spans
            if code and first < last
        )

    def _take_rooms(self, start: int, end: int) -> Rooms:
        self._current = [room for room in self._current if room.end > start]
        while self._coming_rooms and self._coming_rooms[0].start < end:
            self._current.append(self._coming_rooms.popleft())
        return Rooms(
            (Room(first - start, last - start, *growth) for first, last, *growth in self._current), end - start
        )
