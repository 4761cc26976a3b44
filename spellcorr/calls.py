"""The library in three calls. Their keywords are those of `SpellCorrector`, and `model`, `provider` and `bigrams`.

Calls with the same keywords share one corrector, until a file that they name changes.
"""

import os
from collections.abc import Iterable
from typing import Any

from spellcorr.corrector import Corrector
from spellcorr.errors import ModelError, SpellcorrError
from spellcorr.lock import LOCK
from spellcorr.project.correctors import across_languages
from spellcorr.providers.models import StrPath
lazy from spellcorr.documents.in_place import rewrite
lazy from spellcorr.documents.source import Handling
lazy from spellcorr.project.project import Project
lazy from spellcorr.project.run import Run


def correct(text: str, language: str | Iterable[str] | None = None, **keywords: Any) -> str:
    """The text, corrected in context by the language's bundled model, by default Polish. "pl,en" names two."""
    return _corrected(across_languages(keywords | {"language": language}), text)


def correct_many(texts: Iterable[Any], language: str | Iterable[str] | None = None, **keywords: Any) -> list[Any]:
    """Each text corrected on its own. What is not a string, such as a column's missing value, is passed through."""
    if isinstance(texts, str):
        raise TypeError("correct_many takes several texts; for one, call correct")
    corrector = across_languages(keywords | {"language": language})
    return [_corrected(corrector, text) if isinstance(text, str) else text for text in texts]


def correct_file(
    source: StrPath,
    target: StrPath,
    *,
    format: str | None = None,
    column: str | None = None,
    field: str | None = None,
    encoding: str | None = None,
    track_changes: bool = False,
    config: StrPath | None = None,
    isolated: bool = False,
    among: Iterable[StrPath] = (),
    **keywords: Any,
) -> int:
    """Write to `target`, which may be the source, what `spellcorr --in-place` would make of it. Counts the changes.

    Like the command, it uses the project's settings, and the user's dictionary and layer, unless `isolated`. `among`
    are the other files and folders of that command: their words and links count, but they are only read.
    """
    handling = Handling(format, column, field, encoding, rewriting=True, track_changes=track_changes)
    project = Project(handling, keywords, config=os.fspath(config) if config else None, isolated=isolated)
    paths = [os.path.abspath(path) for path in ([among] if isinstance(among, str | os.PathLike) else among)]
    if missing := [path for path in paths if not os.path.exists(path)]:
        raise SpellcorrError(f"{missing[0]}: no such file or folder")
    sources = {os.path.realpath(each.path): each for each in project.documents(paths).sources}
    document = sources[os.path.realpath(source)] = project.source(os.path.abspath(source))
    run = Run(project, list(sources.values()))
    try:
        return rewrite(document, run.guard(document).over(run.check(document)), os.fspath(target))
    except ModelError:
        raise
    except SpellcorrError as error:
        raise SpellcorrError(f"{os.fspath(source)}: {error}") from None


def _corrected(corrector: Corrector[Any], text: str) -> str:
    with LOCK:  # reading imports and compiles on first use, under locks of Python's own that a fork must not inherit
        return corrector.sentence_correction(text)
