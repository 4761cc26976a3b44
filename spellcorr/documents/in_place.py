"""Writes a corrected file so that, whatever happens meanwhile, it is either wholly old or wholly new."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from spellcorr.documents.source import Checked, Source, refuse_if_changed
from spellcorr.errors import SpellcorrError
from spellcorr.storage.atomic import writing


def rewrite(source: Source, checked: Checked, target: str | None = None) -> int:
    """Correct the source into `target`, by default itself. Returns the number of changes."""
    path = os.path.realpath(source.path if target is None else target)
    in_place = path == os.path.realpath(source.path)
    if os.path.exists(path) and not os.path.isfile(path):
        raise SpellcorrError(f"{'' if in_place else f'{target} is '}not a regular file, so it cannot be rewritten")
    failure = "left as it was, since it cannot be rewritten" if in_place else f"cannot write {target}"
    try:
        # The text waits in a nameless file, so that a kill leaves nothing behind.
        with SpooledTemporaryFile(1 << 22) as waiting:
            count = source.write(checked, waiting)
            if count or not in_place:
                replace_file(path, waiting, source.opened, in_place)
    except OSError as error:
        raise SpellcorrError(f"{failure}: {error.strerror}") from None
    return count


def replace_file(path: str, content: IO[bytes], read: os.stat_result | None, in_place: bool) -> None:
    """`path` is no link. `read` is the status of the file that the content was made from, which `in_place` is this."""
    was = os.stat(path) if os.path.exists(path) else None
    if was and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with writing(Path(path), lambda: refuse_if_changed(read, os.stat(path) if in_place else None)) as file:
        content.seek(0)
        shutil.copyfileobj(content, file)
        file.flush()
        if was:
            with suppress(PermissionError, AttributeError):  # only root may give a file away; Windows has no owners
                os.fchown(file.fileno(), -1, was.st_gid)
                os.fchown(file.fileno(), was.st_uid, -1)
            shutil.copystat(path, file.name)  # the mode and the extended attributes
            os.utime(file.name)
        elif read:  # a copy is no less private than its source
            os.chmod(file.name, os.fstat(file.fileno()).st_mode & (read.st_mode | 0o600))
