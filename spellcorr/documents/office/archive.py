"""The ZIP file around an office document. A member that does not change is copied without being unpacked."""

import struct
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from spellcorr.errors import SpellcorrError

LARGEST = 2000  # MB, of all the members, unpacked
LARGEST_READ = 200  # MB, of those that are read
MOST_TAGS = 10_000_000  # in those; memory goes by these

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # the container of .doc, and of an encrypted .docx
_ENCRYPTED, _SIZES_FOLLOW = 1, 8  # flags of a member
ENCRYPTED = "is encrypted; save a copy without the password"


def damaged(why: str) -> SpellcorrError:
    return SpellcorrError(f"is damaged, or not the document that its name says: {why}")


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except BadZipFile, zlib.error, struct.error, EOFError, ValueError, NotImplementedError, OverflowError:
        raise damaged("it is no sound ZIP archive") from None


class Archive:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        if file.read(4) == _COMPOUND_FILE:
            raise SpellcorrError("is encrypted, or an old .doc; save a copy as .docx, without a password")
        with _reading():
            self._zip = ZipFile(file, metadata_encoding="utf-8")
        members = self._zip.infolist()
        self._members = {member.filename.lower(): member for member in members}  # as Word matches them
        if any(member.flag_bits & _ENCRYPTED for member in members):
            raise SpellcorrError(ENCRYPTED)
        if sum(member.file_size for member in members) > LARGEST * 10**6:
            raise SpellcorrError(f"unpacks to more than the limit of {LARGEST:,} MB; split it")
        size = file.seek(0, 2)
        if (
            len(self._members) < len(members)
            or sum(member.compress_size for member in members) > size
            or any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members)
            or any(not 0 <= member.header_offset < size for member in members)
        ):
            raise damaged("it is no sound ZIP archive")
        self._bytes_read = self._tags_read = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._members

    def __iter__(self) -> Iterator[str]:
        """The members' names, in lower case."""
        return iter(self._members)

    def read(self, name: str) -> bytes:
        if name not in self:
            raise damaged(f"it lacks {name}")
        member = self._members[name.lower()]
        self._bytes_read += member.file_size
        if self._bytes_read > LARGEST_READ * 10**6:
            raise SpellcorrError(f"its text unpacks to more than the limit of {LARGEST_READ} MB; split it")
        with _reading(), self._zip.open(member) as file:
            data = file.read(member.file_size + 1)  # with no bound, one that lies about its size would be unpacked
        self._tags_read += data.count(b"<")
        if self._tags_read > MOST_TAGS:
            raise SpellcorrError(f"its text has more than the limit of {MOST_TAGS:,} XML tags; split it")
        return data

    def write(self, file: IO[bytes], changed: Mapping[str, bytes]) -> None:
        """A copy in which these members are new. The order, the dates and the ways of packing stay."""
        new = {name.lower(): data for name, data in changed.items()}
        with _reading(), ZipFile(file, "w") as target:
            target.comment = self._zip.comment
            for name, member in self._members.items():
                if name in new:
                    target.writestr(copy(member), new[name], compresslevel=3)  # a tenth larger, in half the time
                else:
                    self._copy(member, target, file)

    def _copy(self, member: ZipInfo, target: ZipFile, file: IO[bytes]) -> None:
        """zipfile has no call for this, and packing pictures again would take longer than all the rest."""
        self._zip.open(member).close()  # checks its header
        self._file.seek(member.header_offset + 26)  # to the lengths of its name and its extra field
        self._file.seek(sum(struct.unpack("<HH", self._file.read(4))), 1)
        entry = copy(member)
        entry.header_offset, entry.flag_bits = file.tell(), member.flag_bits & ~_SIZES_FOLLOW
        file.write(entry.FileHeader())
        left = member.compress_size
        while left:
            if not (block := self._file.read(min(left, 1 << 20))):
                raise EOFError
            left -= file.write(block)
        target.filelist.append(entry)
        target.start_dir = file.tell()
