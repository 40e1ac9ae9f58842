"""Small facts of an item that two reports can agree or differ on. Each is one integer, and 0 is "none"."""

import re
from zlib import crc32

from bot.documents import Section
from bot.history.fields import frame_term, model_terms
from bot.report.model import Report
from bot.report.packs.loading import rules_from
from bot.report.packs.patterns import Words
from bot.tracker.records import Item

TRAITS = (
    *("author", "kind", "family", "hardware", "version", "platforms", "tasks", "is_roadmap", "has_code"),
    *("fingerprint", "message", "error_type", "raised_in", "own_frame", "is_telling", "is_consequence"),
)

_TASK = re.compile(r"^[ \t]*[-*] \[ \] ", re.MULTILINE)
_ROADMAP = re.compile(
    r"\b(?:road ?map|track(?:ing|er)?|meta(?:bug)?|umbrella|epic|milestone|plan)\b", re.IGNORECASE
)
_WORD = re.compile(r"[a-z]+")


class _Platforms(Section):
    names: dict[str, Words]


_platforms = rules_from("platforms", _Platforms)


def traits_of(item: Item, report: Report) -> dict[str, int]:
    cause, environment = report.root_cause, report.environment
    family = _WORD.search(model_terms(report.models[0])[0]) if report.models else None
    words = set(_WORD.findall(report.title.lower()))
    traits = {
        "author": hashed(item.author),
        "kind": hashed(report.kind),
        "family": hashed(family and family[0]),
        "hardware": hashed(environment.hardware),
        "version": hashed(environment.version),
        "platforms": sum(1 << k for k, names in enumerate(_platforms().names.values()) if words & set(names)),
        "tasks": len(_TASK.findall(item.body)) if "[ ] " in item.body else 0,
        "is_roadmap": bool(_ROADMAP.search(item.title)),
        "has_code": bool(report.code.strip()),
    }
    if cause:
        traits |= {
            "fingerprint": hashed(cause.fingerprint),
            "message": hashed(cause.failure),
            "error_type": hashed(cause.type),
            "raised_in": hashed(frame_term(cause.frames[0]) if cause.frames else None),
            "own_frame": hashed(next((frame_term(frame) for frame in cause.frames if frame.own), None)),
            "is_telling": cause.is_telling,
            "is_consequence": cause.consequence,
        }
    return {name: int(value) for name, value in traits.items() if value}


def hashed(text: str | None) -> int:
    return crc32(text.encode(errors="replace")) if text else 0
