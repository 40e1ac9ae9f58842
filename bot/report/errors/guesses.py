"""The line that most likely says what went wrong, in a report where none is marked as an error."""

import re
from collections.abc import Sequence

from bot.report.errors.messages import MAX_TEXT, Message, error_rules
from bot.report.errors.occurrence import Sighting
from bot.report.text.layout import Layout
from bot.report.text.lines import log_rules

_ABOVE_AN_EXIT = 8
_DIAGNOSTIC = re.compile(r"\S{1,200}?\.\w{1,4}:\d++\S*+ \S|[Ww]ould reformat")
_COMMAND = re.compile(r"[$+] |Run ")
_NO_FINDING = re.compile(r"[>#-]|\d++(?: ++\||\.)|Done |Cleaning up |shell: |\S*+(?: \S++)?$|.*:$")


def guess_cause(wrappers: Sequence[Sighting], layout: Layout) -> Sighting | None:
    """The last finding of a command whose exit code a runner reports, or what a sentence announces."""
    bare_exits = error_rules().bare_exits
    exits = [each.position for each in wrappers if not each.quoted and bare_exits.search(each.message.text)]
    position = _above(exits[0], layout) if exits else None if wrappers else _announced(layout)
    if position is None:
        return None
    text = layout.lines[position].text[:MAX_TEXT]
    return Sighting(Message(text, "error", text, "loose"), position, position)


def _above(end: int, layout: Layout) -> int | None:
    findings = []
    for k in reversed(range(max(end - _ABOVE_AN_EXIT, 0), end)):
        text = layout.lines[k].text[:MAX_TEXT]
        is_spoken = _is_spoken(k, layout) and not error_rules().harmless.search(text)
        if k + 1 in layout.block_starts or _COMMAND.match(text) or is_spoken:
            break
        if _may_be_finding(k, layout):
            findings.append(k)
    diagnostics = [k for k in reversed(findings) if _DIAGNOSTIC.match(layout.lines[k].text)]
    return next(iter(diagnostics or findings), None)


def _announced(layout: Layout) -> int | None:
    announces = error_rules().announcements.search
    for k, line in enumerate(layout.lines[:-1]):
        if layout.roles[k] == "prose" and line.text.endswith((":", "：")) and announces(line.text[-60:]):
            is_output = layout.roles[k + 1] != "code" and not _is_spoken(k + 1, layout)
            if is_output and _may_be_finding(k + 1, layout):
                return k + 1
    return None


def _is_spoken(position: int, layout: Layout) -> bool:
    text = layout.lines[position].text
    return layout.roles[position] == "prose" and bool(
        text.endswith(".") or log_rules().voice.search(text, 0, 300)
    )


def _may_be_finding(position: int, layout: Layout) -> bool:
    line = layout.lines[position]
    is_known = line.message is not None and layout.roles[position] == "log"
    is_chatter = line.level == "notice" and "warn" not in line.prefix.lower()
    if is_known or is_chatter or line.depth or line.shape not in ("plain", "output"):
        return False
    text = line.text[:MAX_TEXT]
    return layout.roles[position] != "dump" and not (
        _NO_FINDING.match(text) or error_rules().harmless.search(text)
    )
