"""For any file: its settings, how it is read, and its corrector."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self
lazy from copy import copy

from spellcorr.corrector import Corrector, SpellCorrector
from spellcorr.documents.encodings import encoding_name
from spellcorr.documents.kinds import ALL_FORMATS, OFFICE_FORMATS, UNREADABLE, extension_of, kind_of
from spellcorr.documents.source import STDIN, Handling, Source
from spellcorr.documents.text_source import TextSource
from spellcorr.errors import SpellcorrError
from spellcorr.personal import dictionary
from spellcorr.project import settings
from spellcorr.project.correctors import across_languages, corrector_for, reusable, words_for
from spellcorr.project.settings import Settings
from spellcorr.providers.models import StrPath
lazy from spellcorr.documents.office.source import OfficeSource
lazy from spellcorr.project.folders import files_in, is_excluded

TABLES = ("csv", "tsv")
RECORDS = ("jsonl",)


class Listing(NamedTuple):
    """What some paths stand for."""

    sources: list[Source]
    searched: set[Source]  # those that were found in a folder, and not named
    unreadable: Counter[str]  # the documents that were passed over, by their kind
    empty: list[str]  # folders with nothing to read
    errors: list[OSError]


class Project:
    """It reads each settings file once, so make a new one when they change. That is cheap: correctors are kept.

    handling, keywords: what the user has asked for, which overrides any settings. The keywords are those of
        `corrector_for`. Files given as `dictionary` come after the user's own and the project's.
    config: the one settings file to use.
    isolated: find no settings, and use no dictionary or layer of the user's own.
    teaching: words will be added, so the last dictionary may be a new file.
    folder: the working folder, or an editor's workspace.
    """

    def __init__(
        self,
        handling: Handling,
        keywords: Mapping[str, Any],
        *,
        config: str | None = None,
        isolated: bool = False,
        teaching: bool = False,
        folder: str = os.curdir,
    ) -> None:
        if handling.column is not None and handling.field is not None:
            raise SpellcorrError("give --column or --field, not both")
        try:
            self._handling = handling._replace(encoding=handling.encoding and encoding_name(handling.encoding))
        except ValueError as error:
            raise SpellcorrError(str(error)) from None
        self._keywords = {name: value for name, value in reusable(keywords).items() if value is not None}
        self._isolated, self._teaching, self._folder = isolated, teaching, os.path.abspath(folder)
        self._fixed = settings.named(config) if config else settings.NONE if isolated else None
        self._nearest: dict[str, Settings | None] = {}

    def settings(self, path: str = STDIN) -> Settings:
        """The nearest above a file or, if it has none, above the working folder."""
        return self._settings_in(self._folder if path == STDIN else os.path.dirname(os.path.abspath(path)))

    def _settings_in(self, folder: str) -> Settings:
        return self._fixed or self._at_or_above(folder) or self._at_or_above(self._folder) or settings.NONE

    def _at_or_above(self, folder: str) -> Settings | None:
        if folder not in self._nearest:
            above = os.path.dirname(folder)
            own = settings.found_in(folder, self._folder)
            self._nearest[folder] = own or (self._at_or_above(above) if above != folder else None)
        return self._nearest[folder]

    def corrector(self, chosen: Settings) -> Corrector[Any]:
        """It is the same object until a dictionary or a layer changes."""
        overridden = set(self._keywords)
        if overridden & {"language", "model"}:
            overridden |= {"language", "model"}
        keywords = chosen.keywords(overridden) | self._keywords
        if not isinstance(keywords.get("dictionary"), dictionary.PersonalDictionary):
            paths = self.dictionaries(chosen)
            optional = [settings.user_dictionary(), *paths[-1:] * self._teaching]
            keywords["dictionary"] = [path for path in paths if path not in optional or os.path.exists(path)]
        return across_languages(keywords, self._with_layer)

    def _with_layer(self, **keywords: Any) -> SpellCorrector:
        if not self._isolated and os.path.exists(layer := settings.user_layer(words_for(keywords).folder)):
            keywords.setdefault("layer", layer)
        return corrector_for(**keywords)

    def dictionaries(self, chosen: Settings) -> list[str]:
        """Their files, in the order of reading. The user's own and the last may not be there yet."""
        return [*([] if self._isolated else [settings.user_dictionary()]), *chosen.dictionaries(), *self._named()]

    def _named(self) -> list[str]:
        given = self._keywords.get("dictionary", ())
        given = () if isinstance(given, dictionary.PersonalDictionary) else given
        return [os.fspath(path) for path in ([given] if isinstance(given, str | os.PathLike) else given)]

    def with_dictionary(self, path: StrPath) -> Self:
        """The same with one more."""
        other = copy(self)
        other._keywords = self._keywords | {"dictionary": [*self._named(), path]}
        return other

    def teach(self, chosen: Settings, word: str, right: str | None = None) -> str:
        """Add a line to the last of the dictionaries, and return that file's path."""
        paths = self.dictionaries(chosen)
        if not paths:
            raise SpellcorrError("there is no dictionary to add to; name one with --dict")
        dictionary.add(paths[-1], word, right)
        return paths[-1]

    def forget(self, chosen: Settings, word: str) -> str | None:
        """Take a word or a phrase out of the last dictionary that has it, and return that file's path."""
        paths = filter(os.path.exists, reversed(self.dictionaries(chosen)))
        return next((path for path in paths if dictionary.remove(path, word)), None)

    def replacement(self, chosen: Settings, word: str) -> str | None:
        """What the dictionaries always put for this word, if anything."""
        paths = filter(os.path.exists, self.dictionaries(chosen))
        return dictionary.PersonalDictionary.read(*paths).replacements.get(word.lower())

    def format_of(self, path: str) -> str | None:
        return self._handling.format or kind_of(path)

    def source(self, path: str, data: bytes | None = None) -> Source:
        """`data` stands in for the file, as an editor's text does. The setting `encoding` is not for it."""
        format = self.format_of(path) or "text"
        chosen = self.settings(path)
        usual = chosen.get("encoding") if data is None else None
        handling = self._handling._replace(usual_encoding=usual or self._handling.usual_encoding, syntax=chosen.syntax)
        if format not in OFFICE_FORMATS:
            return TextSource(path, format, handling, data)
        return OfficeSource(path, format, handling, data)

    def formats(self) -> Sequence[str]:
        """What a folder is searched for. Data files hold logins and codes too, so they need a column or field named."""
        if self._handling.column is not None:
            return TABLES
        if self._handling.field is not None:
            return RECORDS
        if self._handling.track_changes:
            return OFFICE_FORMATS
        return [name for name in ALL_FORMATS if name not in TABLES + RECORDS]

    def documents(
        self, paths: Sequence[str], *, force_exclude: bool = False, most_folders: int | None = None
    ) -> Listing:
        """A source for each file, once, however many ways it is named."""
        listing = Listing([], set(), Counter(), [], [])
        seen: set[str] = set()
        for path in paths:
            if force_exclude and self.excludes(path):
                continue
            is_folder = path != STDIN and os.path.isdir(path)
            for file in self._search(path, listing, most_folders) if is_folder else [path]:
                if (real := os.path.realpath(file)) not in seen:
                    seen.add(real)
                    listing.sources.append(self.source(file))
                    listing.searched.update(listing.sources[-1:] * is_folder)
        return listing

    def excludes(self, path: str) -> bool:
        """Whether it is a dictionary, or the setting `exclude` would keep it from a search of the working folder."""
        return path != STDIN and (is_excluded(path, self._folder, self._settings_in) or self._is_dictionary(path))

    def _is_dictionary(self, path: str) -> bool:
        """It has wrong words on purpose."""
        name, paths = os.path.basename(path), self.dictionaries(self.settings(path)) if kind_of(path) == "text" else ()
        return any(
            os.path.basename(each) == name and os.path.realpath(each) == os.path.realpath(path) for each in paths
        )

    def _search(self, folder: str, listing: Listing, most_folders: int | None) -> Iterator[str]:
        formats, found = self.formats(), False
        for path in files_in(folder, self._settings_in, listing.errors.append, most_folders):
            if kind_of(path) in formats and not self._is_dictionary(path):
                found = True
                yield path
            elif kind := UNREADABLE.get(extension_of(path)):
                listing.unreadable[kind] += 1
        if not found:
            listing.empty.append(folder)
