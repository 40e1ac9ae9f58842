"""What the model is told of one issue or pull request: masked, as it stood then, and cut to a size."""

import json
import re
from collections.abc import Mapping
from datetime import datetime

from bot.report.environment.commands import command_rules
from bot.report.model import Report
from bot.report.secrets import redact
from bot.report.text.markdown import own_words
from bot.tracker.records import Item

Summary = dict[str, str]

# Each field's share of the room. What a short field leaves goes to the others.
_SHARES = {"title": 8, "text": 6, "error": 4, "replies": 3, "command": 2, "raised_in": 2, "suspects": 2}
_FRAMES = 3
_OTHER_ERRORS = 2
_REPLIES = 3
_REPLY_LENGTH = 300
_LONGEST_FIELD = 8000
_IMAGE = re.compile(r"!\[[^\]]{0,100}\]\([^)]{0,400}\)")
_ADDRESS = re.compile(r"https?://([^\s)\]\"'<>?#]+)[^\s)\]\"'<>]*")
_ADDRESS_PARTS = 3
# A server may read a chat template's own tokens in the text as a change of speaker.
_CHAT_TOKEN = re.compile(
    r"<(?=[|｜]|/?(?:s|think|start_of_turn|end_of_turn)>)|\[(?=/?(?:INST|SYSTEM_PROMPT)])"
)


def summary_of(report: Report) -> Summary:
    """The reader has already left out the template, the environment dump and the log's noise."""
    cause, command, environment = report.root_cause, report.command, report.environment
    others = [error.text for error in report.errors if error != cause and not error.consequence]
    frames = cause.frames[:_FRAMES] if cause else ()
    neutral = command_rules().neutral
    flags = [(name, value) for name, value in command.flags.items() if name not in neutral] if command else []
    launch = [name if value is True else f"{name} {value}" for name, value in flags]
    version = environment.version and f"version {environment.version}"
    return {
        "title": report.title,
        "error": cause.text if cause else "",
        "raised_in": " < ".join(f"{frame.function} ({frame.file.rpartition('/')[2]})" for frame in frames),
        "text": report.prose,
        "suspects": " ".join(report.suspects),
        "setup": ", ".join(filter(None, [version, environment.gpu, *report.models[:2]])),
        "command": " ".join(launch),
        "code": "" if launch else report.code,
        "other_errors": " | ".join(others[:_OTHER_ERRORS]),
        "output": "" if cause else report.log,
    }


def replies_to(item: Item, as_of: datetime) -> str:
    """The last few, and maintainers' before others', since they tend to say what the problem was."""
    visible = [each for each in item.comments if each.created_at < as_of and not (each.is_bot or each.hidden)]
    chosen = sorted(visible, key=lambda each: (each.by_maintainer, each.created_at), reverse=True)[:_REPLIES]
    chosen.sort(key=lambda each: each.created_at)
    said = ((each, _plain(own_words(redact(each.body)))[:_REPLY_LENGTH]) for each in chosen)
    return " | ".join(
        f"{'maintainer' if each.by_maintainer else 'user'}: {text}" for each, text in said if text
    )


def fitted(fields: Mapping[str, str], size: int) -> Summary:
    """The fields that are not empty, cut so that they take at most `size` bytes as JSON."""
    texts = {name: text for name, written in fields.items() if (text := _plain(written))}
    shares = {name: _SHARES.get(name, 1) for name in texts}
    cut = {}
    for name in sorted(texts, key=lambda name: size_of(texts[name]) / shares[name]):
        room = size * shares[name] // sum(shares.values()) - size_of({name: ""})
        del shares[name]
        if text := _cut(texts[name], room):
            cut[name] = text
            size -= size_of({name: text})
    return {name: cut[name] for name in texts if name in cut}


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def size_of(value: object) -> int:
    return len(as_json(value).encode())


def _plain(text: str) -> str:
    """One line, without what takes room and tells the model little."""
    text = _ADDRESS.sub(_end_of_address, _IMAGE.sub("(image)", text[:_LONGEST_FIELD]))
    words = " ".join(text.split())
    return _CHAT_TOKEN.sub(r"\g<0> ", "".join(filter(str.isprintable, words)))


def _end_of_address(address: re.Match[str]) -> str:
    return "/".join(address[1].rstrip("/").split("/")[-_ADDRESS_PARTS:])


def _cut(text: str, room: int) -> str:
    """Nothing, where too little would be left to mean anything."""
    if size_of(text) - size_of("") <= room:
        return text
    while text and (size := size_of(f"{text}…") - size_of("")) > room:
        text = text[: min(len(text) - 1, len(text) * max(room, 0) // size)]
    return f"{text}…" if len(text) >= 12 else ""
