"""The documents in a folder, less what git or the project's settings ignore."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from spellcorr.documents.kinds import UNREADABLE, extension_of, kind_of
from spellcorr.project.settings import Settings, ancestors, is_within

# Read by programs, although they look like documents.
CODE_FILES = ("cmakelists.txt", "cmakecache.txt", "*requirements*.txt", "constraints*.txt", "robots.txt")
CODE_FOLDERS = ("node_modules", "site-packages", "requirements", "*.egg-info")


class IgnorePattern(NamedTuple):
    regex: re.Pattern[str]
    ignores: bool
    only_folders: bool


# Each is a folder and the patterns that hold below it. The last that has a say decides.
type Rules = list[tuple[str, list[IgnorePattern]]]


def files_in(
    top: str, settings_in: Callable[[str], Settings], on_error: Callable[[OSError], None], most_folders: int | None
) -> Iterator[str]:
    """The files that may be documents, in a fixed order. Hidden files and symlinks are passed over."""
    start = os.path.abspath(top)
    exclusions = cache(lambda settings: _sparing(start, _exclusions(settings)))
    inherited = {top: _sparing(start, _rules_above(start))}
    for folder, subfolders, names in islice(os.walk(top, onerror=on_error), most_folders):
        absolute = os.path.abspath(folder)
        ignored = inherited.pop(folder) + _read(absolute, ".gitignore")
        rules = ignored + exclusions(settings_in(absolute))
        subfolders[:] = sorted(name for name in subfolders if _wanted(absolute, name, True, rules))
        inherited.update((os.path.join(folder, name), ignored) for name in subfolders)
        for name in sorted(names):
            path = os.path.join(folder, name).removeprefix(os.curdir + os.sep)
            wanted = (kind_of(name) or extension_of(name) in UNREADABLE) and _wanted(absolute, name, False, rules)
            if wanted and os.path.isfile(path) and not os.path.islink(path):
                yield path


def is_excluded(path: str, top: str, settings_in: Callable[[str], Settings]) -> bool:
    """Whether the setting `exclude` would keep a search of `top` from reaching `path`."""
    steps = list(takewhile(lambda step: not is_within(top, step), ancestors(os.path.abspath(path))))
    return any(
        _ignored(step, os.path.isdir(step), _exclusions(settings_in(os.path.dirname(step)))) for step in reversed(steps)
    )


@lru_cache(maxsize=64)
def _exclusions(settings: Settings) -> Rules:
    return _rules(settings.folder, settings.listed("exclude"))


def _wanted(folder: str, name: str, is_folder: bool, rules: Rules) -> bool:
    code = CODE_FOLDERS if is_folder else CODE_FILES
    hidden = name.startswith((".", "~$"))  # Word keeps `~$name.docx` beside an open document
    if hidden or any(fnmatchcase(name.lower(), pattern) for pattern in code):
        return False
    return not _ignored(os.path.join(folder, name), is_folder, rules)


def _ignored(path: str, is_folder: bool, rules: Rules) -> bool:
    for base, patterns in reversed(rules):
        for regex, ignores, only_folders in reversed(patterns) if path.startswith(base) else ():
            match = regex.search(path[len(base) :].replace(os.sep, "/"))
            # pathspec's group marks a match of a folder higher up, which the walk has already judged.
            if match and not match.lastgroup and (is_folder or not only_folders):
                return ignores
    return False


def _sparing(top: str, rules: Rules) -> Rules:
    """A folder that the user names is searched even if it is ignored."""
    return [rule for rule in rules if not any(_ignored(folder, True, [rule]) for folder in ancestors(top))]


def _rules_above(folder: str) -> Rules:
    """What the repository around `folder`, if there is one, ignores from higher up."""
    rules: Rules = []
    for above in ancestors(folder):
        if above != folder:
            rules = _read(above, ".gitignore") + rules
        if os.path.exists(os.path.join(above, ".git")):
            return _read(above, os.path.join(".git", "info", "exclude")) + rules
    return []


def _read(folder: str, name: str) -> Rules:
    path = os.path.join(folder, name)
    if not os.path.isfile(path):
        return []
    with open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
        return _rules(folder, file.read().split("\n"))


def _rules(folder: str, lines: Iterable[str]) -> Rules:
    patterns = []
    for line in lines:
        name, slashes = re.subn(r"/\s*$", "", line)
        with suppress(ValueError, re.error):  # as in git, a malformed pattern matches nothing
            for parsed in GitIgnoreSpec.from_lines([name]).patterns:
                if isinstance(parsed.regex, re.Pattern):
                    patterns.append(IgnorePattern(parsed.regex, bool(parsed.include), bool(slashes)))
    return [(os.path.join(folder, ""), patterns)] if patterns else []
