"""Rewrites a file so that, whatever happens meanwhile, it is either wholly old or wholly new."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from spellcorr.correction import splice
from spellcorr.documents.source import Checked, Source
from spellcorr.errors import SpellcorrError
from spellcorr.storage.atomic import writing


def rewrite(source: Source, checked: Checked) -> None:
    if source.size() is None:
        raise SpellcorrError("not a regular file, so it cannot be rewritten")
    try:
        # The text waits in a nameless file, so that a kill leaves nothing behind.
        with SpooledTemporaryFile(1 << 22) as waiting:
            changed = False
            for text, corrections in checked:
                corrected = splice(text, corrections)
                changed = changed or corrected != text
                waiting.write(corrected.encode(source.encoding))
            if changed:
                assert source.opened
                _replace(os.path.realpath(source.path), source.opened, waiting)
    except OSError as error:
        raise SpellcorrError(f"left as it was, since it cannot be rewritten: {error.strerror}") from None


def _replace(path: str, was: os.stat_result, content: IO[bytes]) -> None:
    if not os.access(path, os.W_OK):
        raise SpellcorrError("left as it was, since it is read-only")

    def refuse_if_changed() -> None:
        now = os.stat(path)
        if (now.st_ino, now.st_size, now.st_mtime_ns) != (was.st_ino, was.st_size, was.st_mtime_ns):
            raise SpellcorrError("left as it is, since another program changed it meanwhile; run again")

    with writing(Path(path), refuse_if_changed) as file:
        with suppress(PermissionError, AttributeError):  # only root may give a file away; Windows has no owners
            os.fchown(file.fileno(), -1, was.st_gid)
            os.fchown(file.fileno(), was.st_uid, -1)
        content.seek(0)
        shutil.copyfileobj(content, file)
        file.flush()
        shutil.copystat(path, file.name)  # the mode and the extended attributes
        os.utime(file.name)
