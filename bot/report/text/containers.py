"""Logs that a container runtime stored as JSON, back in the form that the program printed."""

import re

from pydantic_core import from_json

_RECORD = re.compile(
    r'^[^{\n]{0,200}+(\{(?=.{0,2000}?"log": ?"(?:[^"\\\n]|\\.)*+(?:"[,}]|"?\r?$)).*+)', re.MULTILINE
)
_JOINED = re.compile(r'(\dZ"\}),?\r? *+(?=\S)')
_SPREAD = re.compile(r'\{\r?\n *+"log": .*+\n *+"stream": .*+\n *+"time": .*+\n *+\}')
_CLOCK = re.compile(r"\d{4}-\d\d-\d\dT[\d:.+Z-]{8,30}")


def unwrapped(text: str) -> str:
    """As `docker logs --timestamps` shows it. Mask secrets afterwards, since escapes can hide them."""
    if '"log":' not in text:
        return text
    text = _SPREAD.sub(lambda record: "".join(map(str.strip, record[0].split("\n"))), text)
    return _RECORD.sub(_printed, _JOINED.sub(r"\1\n", text))


def _printed(found: re.Match[str]) -> str:
    try:
        record = from_json(found[1].encode(errors="replace"), allow_partial="trailing-strings")
    except ValueError:
        return found[0]
    printed, time = record.get("log"), str(record.get("time"))
    if not (
        isinstance(printed, str) and (found[1].startswith('{"log"') or record.keys() & {"stream", "source"})
    ):
        return found[0]
    clock = f"{time} " if _CLOCK.fullmatch(time) else ""
    return "\n".join(clock + line for line in printed.replace("\0", "").rstrip().split("\n"))
