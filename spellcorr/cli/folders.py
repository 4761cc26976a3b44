"""The documents in a folder: known types only, less what git or the project's settings ignore."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from spellcorr.cli.settings import Settings, ancestors
from spellcorr.text.formats import format_of

# Read by programs, although they look like documents.
CODE_FILES = ("cmakelists.txt", "cmakecache.txt", "*requirements*.txt", "constraints*.txt", "robots.txt")
CODE_FOLDERS = ("node_modules", "site-packages", "requirements", "*.egg-info")


class Rule(NamedTuple):
    """The patterns that hold below `base`. Those for folders are apart, or pathspec would misread `!*/`."""

    base: str
    files: GitIgnoreSpec
    folders: GitIgnoreSpec


Rules = list[Rule]  # the last that has a say decides


def documents(
    top: str, formats: Collection[str], settings: Settings, on_error: Callable[[OSError], None]
) -> Iterator[str]:
    """The files of these formats, in a fixed order. Hidden files and symlinks are passed over."""
    start = os.path.abspath(top)
    excluded = _sparing(start, _rules(settings.folder, settings.listed("exclude")))
    inherited = {top: _sparing(start, _rules_above(start))}
    for folder, subfolders, names in os.walk(top, onerror=on_error):
        absolute = os.path.abspath(folder)
        rules = inherited.pop(folder) + _read(absolute, ".gitignore")
        subfolders[:] = sorted(name for name in subfolders if _wanted(absolute, name, True, rules + excluded))
        inherited.update((os.path.join(folder, name), rules) for name in subfolders)
        for name in sorted(names):
            path = os.path.join(folder, name).removeprefix(os.curdir + os.sep)
            wanted = format_of(name) in formats and _wanted(absolute, name, False, rules + excluded)
            if wanted and os.path.isfile(path) and not os.path.islink(path):
                yield path


def _wanted(folder: str, name: str, is_folder: bool, rules: Rules) -> bool:
    code = CODE_FOLDERS if is_folder else CODE_FILES
    if name.startswith(".") or any(fnmatchcase(name.lower(), pattern) for pattern in code):
        return False
    return not _ignored(os.path.join(folder, name), is_folder, rules)


def _ignored(path: str, is_folder: bool, rules: Rules) -> bool:
    for base, files, folders in reversed(rules):
        if path.startswith(base):
            ignored = (folders if is_folder else files).check_file(path[len(base) :]).include
            if ignored is not None:
                return ignored
    return False


def _sparing(top: str, rules: Rules) -> Rules:
    """A folder that the user names is searched even if it is ignored."""
    return [rule for rule in rules if not _ignored(top, True, [rule])]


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
    sound = []
    for line in lines:
        with suppress(ValueError, re.error):  # as in git, a malformed pattern matches nothing
            GitIgnoreSpec.from_lines([line])
            sound.append(line)
    files = GitIgnoreSpec.from_lines(line for line in sound if not line.rstrip().endswith("/"))
    folders = GitIgnoreSpec.from_lines(re.sub(r"(?<=[^!])/\s*$", "", line) for line in sound)
    return [Rule(os.path.join(folder, ""), files, folders)] if sound else []
