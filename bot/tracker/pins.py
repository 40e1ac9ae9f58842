"""What a `/triage known` matches, as its thread stood when the maintainer spoke.

The reporter may edit the log afterwards, so our reply keeps the pin in a hidden line for history to read.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from bot.tracker.records import Pin

KNOWN_REPLY = "<!-- dejabug known -->"

_JSON = TypeAdapter(Pin)
_HIDDEN = re.compile(rf"^{KNOWN_REPLY}\r?\n<!-- dejabug pin (\{{[^\n<>]*\}}) -->", re.M)


def pin_json(pin: Pin) -> str:
    """Nothing in it can end an HTML comment."""
    text = _JSON.dump_json(pin, exclude_defaults=True).decode()
    return text.replace("<", r"\u003c").replace(">", r"\u003e")


def read_pin(text: str) -> Pin:
    return _JSON.validate_json(text)


def reply_opening(pin: Pin) -> str:
    return f"{KNOWN_REPLY}\n<!-- dejabug pin {pin_json(pin)} -->"


def pins_in(reply: str) -> Iterator[Pin]:
    for text in _HIDDEN.findall(reply):
        with suppress(ValidationError):
            yield read_pin(text)
