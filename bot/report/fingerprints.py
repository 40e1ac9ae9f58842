"""What stays the same when one bug strikes on another machine, or in another version."""

import hashlib
import re
from collections.abc import Sequence

from bot.report.messages import Message, error_rules
from bot.report.model import Frame

_VARYING = re.compile(
    r"""(?P<url>\b[a-z]{2,8}://[^\s'"]++)
    |(?P<path>(?<![\w>)\]/])(?:[A-Za-z]:\\|~?/|\.\.?/)[\w.+@~=,-]++[/\\][^\s'"`:()\]]*+)
    |(?<![A-Za-z0-9])(?:
        (?P<id>[0-9a-f]{8}-[0-9a-f-]{27}|(?=[a-f]*+\d)(?=\d*+[a-f])[0-9a-f]{8,}+(?![g-z]))
        |(?P<address>0x[0-9a-fA-F]++)
        |(?P<ip>\d{1,3}(?:\.\d{1,3}){3}(?::\d++)?)
        |(?P<size>\d++(?:\.\d++)?\ ?(?:[KMGT]i?B|bytes)\b)
        |(?P<num>(?<!\w)-\d++(?:\.\d++)*+|\d++(?:\.\d++)*+(?:e[+-]?\d++)?)
    )""",
    re.VERBOSE,
)
_NUMBERS = re.compile(r"[\[(]<num>(?:, ?<num>)*+,?[\])]")
_CODE = re.compile(r"`[^`]++`")
_WORD = re.compile(r"[^\W\d]{2,}")
_PLACEHOLDER = re.compile(r"<\w+>")

_MAX_TEMPLATE = 200
_FEW_WORDS = 2
# More frames would tell more bugs apart, but callers change between versions.
_FRAMES, _FRAMES_IF_GENERIC = 1, 3


def template_of(message: Message) -> str:
    """The message with typed placeholders, and without the advice that follows it."""
    detail = " ".join(message.detail.split())
    if tail := error_rules().tails.search(detail):
        detail = detail[: tail.start()]
    if message.about_input:
        detail = _CODE.sub("<code>", detail).partition("{")[0] or detail
    template = _VARYING.sub(lambda found: f"<{found.lastgroup}>", detail)
    return _NUMBERS.sub("<shape>", template)[:_MAX_TEMPLATE].rstrip(". ")


def is_generic(template: str) -> bool:
    words = _WORD.findall(_PLACEHOLDER.sub("", template))
    if len(words) <= _FEW_WORDS and not any("_" in word for word in words):
        return True
    return bool(error_rules().generic.search(template))


def fingerprint_of(sort: str, template: str, frames: Sequence[Frame], generic: bool) -> str:
    own = [frame for frame in frames if frame.own]
    # Files move between folders more often than they are renamed.
    places = dict.fromkeys(f"{frame.file.rpartition('/')[2]}:{frame.function}" for frame in own or frames)
    depth = _FRAMES_IF_GENERIC if generic else _FRAMES if own else 0
    parts = [error_rules().same_type.get(sort, sort), template, *list(places)[:depth]]
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:16]
