"""Reading a user's file, however it was saved."""

import codecs
from pathlib import Path

MIB = 1024 * 1024

# UTF-32 comes first: its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


class InputError(Exception):
    """Input that cannot be used. The message names the source and the cause, and is fit to show a user."""

    def __init__(self, source: str | Path, cause: str, line: int | None = None) -> None:
        super().__init__(f"{source}:{line}: {cause}" if line else f"{source}: {cause}")
        self.source = str(source)
        self.cause = cause
        self.line = line


def encoding_of(head: bytes) -> str:
    """The codec for a file that starts with `head`."""
    for mark, name in _MARKS:
        if head.startswith(mark):
            return name
    # UTF-16 without a mark: mostly-ASCII text leaves every other byte zero.
    even, odd = head[:512:2], head[1:512:2]
    if odd.count(0) > len(odd) / 2 and 0 not in even:
        return "utf-16-le"
    if even.count(0) > len(even) / 2 and 0 not in odd:
        return "utf-16-be"
    return "utf-8"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    if not error.encoding.startswith("utf-8"):
        return "\ufffd", error.end
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


# Bytes that are not UTF-8 mostly come from an editor that saved "ANSI".
LENIENT = "dejabug-windows-1252"
codecs.register_error(LENIENT, _as_windows_1252)


def decode(data: bytes) -> str:
    """The text of a file, with no byte order mark and with Unix line ends."""
    text = data.decode(encoding_of(data), LENIENT)
    return text.removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def too_large(source: str | Path, limit: int) -> InputError:
    size = f"{limit // MIB} MiB" if limit >= MIB else f"{limit // 1024} KiB"
    return InputError(source, f"larger than the limit of {size}")


def unreadable(source: str | Path, error: OSError) -> InputError:
    return InputError(source, (error.strerror or str(error)).lower())


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    if len(data) > limit:
        raise too_large(path, limit)
    return decode(data)
