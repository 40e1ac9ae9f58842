"""The text files inside an attached file: plain, gzip, zip or tar. Nothing is unpacked to disk."""

import gzip
import io
import re
import tarfile
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, TextIO

from bot.files import MIB, InputError, text_stream, too_large, unreadable

MAX_PACKED = 25 * MIB
MAX_UNPACKED = 100 * MIB
MAX_FILES = 1000
MAX_SECONDS = 30
"""Of processor time, so that a busy machine reads the same files as an idle one."""

_MAX_DEPTH = 3
_GZIP, _ZIP, _ZIP_ENTRY = b"\x1f\x8b", b"PK\x03\x04", b"PK\x01\x02"
_TAR_MARK = slice(257, 262)
_HEAD = 8192
_NOT_TEXT = re.compile(r"[\x00-\x06\x0e-\x1a\x1c-\x1f]")
_ZEROS = re.compile(r"\x00{64,}")
_MOST_NOT_TEXT = 0.02
_LEAST_ASCII = 0.1
_NO_LOGS = re.compile(r"(?:^|/)(?:\._|(?:\.(?:git|hg|svn|venv)|__MACOSX|node_modules|site-packages)/)")
# zipfile sets no bound on what one read of its other methods unpacks.
_STREAMED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED = 1
_DAMAGE = (zipfile.BadZipFile, gzip.BadGzipFile, tarfile.TarError, zlib.error, EOFError, NotImplementedError)


@contextmanager
def opened_texts(file: IO[bytes], name: str) -> Iterator[Iterator[TextIO]]:
    """Each text file in `file`, to be read in turn. Raises InputError, also while they are read."""
    try:
        yield _Unpacking(name).texts(file)
    except (*_DAMAGE, ValueError) as error:
        raise InputError(name, "the archive is damaged or cut short") from error
    except OSError as error:
        raise unreadable(name, error) from error


class _Unpacking:
    """The limits hold for the whole file, however many others it contains."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._bytes = [0] * (_MAX_DEPTH + 1)
        self._deadline = time.thread_time() + MAX_SECONDS

    def texts(self, file: IO[bytes]) -> Iterator[TextIO]:
        if file.seek(0, io.SEEK_END) > MAX_PACKED:
            raise too_large(self._name, MAX_PACKED)
        file.seek(0)
        is_zip = file.read(len(_ZIP)) == _ZIP
        file.seek(0)
        found = False
        for text in self._in_zip(file) if is_zip else self._in_stream(file, 0):
            found = True
            yield text
        if not found:
            raise InputError(self._name, "it holds no text")

    def spend(self, size: int, depth: int) -> None:
        self._bytes[depth] += size
        self._check_size(self._bytes[depth])
        if time.thread_time() > self._deadline:
            raise InputError(self._name, f"it takes more than {MAX_SECONDS} s to read")

    def _in_zip(self, file: IO[bytes]) -> Iterator[TextIO]:
        # Counted first, because opening a zip loads its whole list of files.
        self._check_count(sum(part.count(_ZIP_ENTRY) for part in iter(lambda: file.read(MIB), b"")))
        with zipfile.ZipFile(file) as archive:
            for member in archive.infolist():
                readable = member.compress_type in _STREAMED and not member.flag_bits & _ENCRYPTED
                if readable and not _NO_LOGS.search(member.filename):
                    with archive.open(member) as inner:
                        yield from self._in_stream(inner, 1)

    def _in_tar(self, stream: IO[bytes], depth: int) -> Iterator[TextIO]:
        try:
            with tarfile.open(fileobj=stream, mode="r|") as archive:
                for count, member in enumerate(archive, 1):
                    self._check_count(count)
                    # To reach the next header, tarfile goes on reading after the end of the file.
                    self._check_size(archive.offset)
                    if member.isfile() and not _NO_LOGS.search(member.name):
                        yield from self._in_stream(archive.extractfile(member), depth)
        except (LookupError, ArithmeticError, RecursionError) as error:
            # tarfile trusts any header whose checksum is right, and recurses through extended ones.
            raise tarfile.HeaderError from error

    def _in_stream(self, source: Any, depth: int) -> Iterator[TextIO]:
        stream = io.BufferedReader(_Counted(source, self, depth), _HEAD)
        head = stream.peek()
        if head.startswith(_GZIP):
            if depth < _MAX_DEPTH:
                yield from self._in_stream(gzip.GzipFile(fileobj=stream), depth + 1)
        elif head[_TAR_MARK] == b"ustar":
            if depth < _MAX_DEPTH:
                yield from self._in_tar(stream, depth + 1)
        elif _is_text(head):
            yield text_stream(stream)

    def _check_size(self, size: int) -> None:
        if size > MAX_UNPACKED:
            raise InputError(
                self._name, f"unpacked, it is larger than the limit of {MAX_UNPACKED // MIB} MiB"
            )

    def _check_count(self, files: int) -> None:
        if files > MAX_FILES:
            raise InputError(self._name, f"it holds more than {MAX_FILES:,} files")


class _Counted(io.RawIOBase):
    def __init__(self, source: IO[bytes], unpacking: _Unpacking, depth: int) -> None:
        self._source, self._unpacking, self._depth = source, unpacking, depth

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._source.read(min(len(buffer), MIB))
        self._unpacking.spend(len(data), self._depth)
        buffer[: len(data)] = data
        return len(data)


def _is_text(head: bytes) -> bool:
    """Terminal codes are text, and so are the zeros that rotating a log can leave at its start."""
    start = _ZEROS.sub("", text_stream(io.BytesIO(head)).read())
    # Almost any bytes can be taken for UTF-16, but then they give no ASCII, which every log has.
    has_ascii = len(start.encode("ascii", "ignore")) >= _LEAST_ASCII * len(start)
    return bool(head) and has_ascii and len(_NOT_TEXT.findall(start)) <= _MOST_NOT_TEXT * len(start)
