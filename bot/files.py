"""Reading a user's file, however it was saved."""

import io
from pathlib import Path
from typing import Any

MIB = 1024 * 1024

LENIENT = "replace"
"""How to treat a stray byte, such as half a character where a log was cut."""

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = ("ascii", *_UNICODE, "cp1252", "cp1251", "gb18030")
_NOT_ASCII = bytes(range(128, 256))
_STREAM_HEAD = 4 * MIB


class InputError(Exception):
    """Input that cannot be used. The message names the source and the cause, and is fit to show a user."""

    def __init__(self, source: str | Path, cause: str, line: int | None = None) -> None:
        super().__init__(f"{source}:{line}: {cause}" if line else f"{source}: {cause}")
        self.source = str(source)
        self.cause = cause
        self.line = line


def encoding_of(head: bytes) -> str:
    """The codec for a file that starts with `head`."""
    if head.isascii() and b"\0" not in head:
        return "utf-8-sig"
    # Every detector lets one stray byte rule out UTF-8, and a log's English outvote its other lines.
    text = head.decode("utf-8", LENIENT)
    if len(text) - len(head.translate(None, _NOT_ASCII)) > 3 * text.count("\ufffd"):
        return "utf-8-sig"
    import chardet  # Late, because it is slow to load and seldom needed.

    lines = [head] if b"\0" in head else head.split(b"\n")
    sample = max(lines, key=lambda line: len(line) - len(line.translate(None, _NOT_ASCII)))
    name = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
    # ASCII may go on as UTF-8 after `head`, and a log that is full of control characters gets no name.
    return "utf-8-sig" if name in ("ascii", "utf-8", None) else str(name)


def text_stream(raw: Any) -> io.TextIOWrapper:
    """The text of a binary stream that is too large to hold. Its first 4 MiB tell the encoding."""
    buffered = io.BufferedReader(raw, _STREAM_HEAD)
    return io.TextIOWrapper(buffered, encoding_of(buffered.peek()), LENIENT)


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
