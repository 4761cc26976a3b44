"""Files that may be packed, as their extension says."""

import gzip
import lzma
import os
import zlib
from collections.abc import Callable
from typing import IO, Any

# What reading a damaged one raises.
DAMAGED = (EOFError, lzma.LZMAError, zlib.error, gzip.BadGzipFile)
_OPENERS: dict[str, Any] = {".xz": lzma.open, ".gz": gzip.open}


def opener_for(path: str | os.PathLike[str]) -> Callable[..., IO[Any]]:
    opener: Callable[..., IO[Any]] = _OPENERS.get(os.path.splitext(path)[1].lower(), open)
    return opener
