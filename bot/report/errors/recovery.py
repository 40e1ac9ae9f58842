"""Whether a program went on after an error."""

from typing import Literal

from bot.report.errors.messages import NO_DIGITS, error_rules
from bot.report.errors.occurrence import Sighting
from bot.report.text.layout import Layout
from bot.report.text.lines import Line

Outcome = Literal["recovered", "retried", "outlived"]
"""Ignored, or retried with success; retried with no result shown; merely followed by normal work."""

_BESIDE, _BELOW = 2, 8
_ROUTINE = 2
"""So many different lines at the level of a notice are normal work."""
_MAX_SEARCHED = 500


def outcome_of(sighting: Sighting, layout: Layout) -> Outcome | None:
    """None if nothing shows that the program survived the error."""
    if sighting.quoted or sighting.fatal or sighting.message.decisive:
        return None
    signs = error_rules().survival
    last = sighting
    while last.replaced_by:
        last = last.replaced_by
    lines = _output_below(layout, max(last.position, last.end))
    below = [line.text[:_MAX_SEARCHED] for line in lines]
    own = sighting.line[:_MAX_SEARCHED]
    # Above a lone line stands another event. Above a trace stands the logger's remark on it.
    remark = sighting.head - 1
    is_introduced = sighting.traced and remark >= 0 and sighting.head not in layout.block_starts
    is_introduced = is_introduced and not _ends_another(remark, layout)
    above = layout.lines[remark].text[:_MAX_SEARCHED] if is_introduced else ""
    near = "\n".join([above, own, *below[:_BESIDE]])
    if not sighting.traced and signs.ignored.search(own):
        return "recovered"
    succeeded = any(map(signs.succeeded.search, below))
    if signs.retried.search(near) or signs.ignored.search(near):
        gave_up = any(map(signs.gave_up.search, [own, *below]))
        return None if gave_up else "recovered" if succeeded else "retried"
    routine = {
        line.text.translate(NO_DIGITS) for line in lines if line.level == "notice" and not line.message
    }
    was_warning = is_introduced and layout.lines[remark].level == "notice" and layout.lines[remark].message
    # The JVM's loggers print the exception bare, under the line that carries the level.
    was_handed_to_logger = is_introduced and sighting.end and "WARN" in layout.lines[remark].prefix.upper()
    # Without levels, only a clock that moves on tells later work from the rest of a message.
    times = {line.prefix for line in lines if line.prefix and not (line.level or line.message)}
    went_on = len(times) > _ROUTINE and not sighting.traced
    if went_on or signs.dismissed.search(layout.introduction(sighting.position)):
        return "outlived"
    return (
        "outlived"
        if succeeded or was_handed_to_logger or len(routine) >= (1 if was_warning else _ROUTINE)
        else None
    )


def _ends_another(position: int, layout: Layout) -> bool:
    """Whether a bare remark between two errors is about the first."""
    line, above = layout.lines[position], layout.lines[max(position - 1, 0)]
    follows_error = position > 0 and (above.shape == "frame" or above.message is not None)
    return follows_error and not (line.prefix or line.text.endswith(":"))


def _output_below(layout: Layout, position: int) -> list[Line]:
    """What the program printed next, up to its next error."""
    lines = []
    for k in range(position + 1, min(position + 1 + _BELOW, len(layout.lines))):
        line = layout.lines[k]
        is_error = line.message and line.message.weight == "stated"
        if (
            layout.roles[k] != "log"
            or is_error
            or line.shape in ("trace", "frame")
            or k in layout.block_starts
        ):
            break
        lines.append(line)
    return lines
