"""From every copy of every error in a report to one candidate for each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.report.errors.fingerprints import template_of
from bot.report.errors.traces import Occurrence
from bot.report.text.layout import Layout
from bot.report.text.lines import log_rules
from bot.report.text.messages import (
    MAX_TEXT,
    NO_DIGITS,
    Consequence,
    LogSource,
    Message,
    consequence_sort,
    error_rules,
    read_message,
    untyped,
)

# Distinct messages looked at, from each end of a log: the cause is early, the fatal error late.
_MAX_STATED = 20
_MAX_OTHERS = 8

_QUOTED_WORDS = re.compile(r"`[^`]*+`|(?i:internal server error)")

_ABOVE_AN_EXIT = 8
_DIAGNOSTIC = re.compile(r"\S{1,200}?\.\w{1,4}:\d++\S*+ \S|[Ww]ould reformat")
_COMMAND = re.compile(r"[$+] |Run ")
_NO_FINDING = re.compile(r"[>#-]|\d++(?: ++\||\.)|Done |Cleaning up |shell: |\S*+(?: \S++)?$|.*:$")


@dataclass(slots=True)
class Candidate:
    occurrence: Occurrence
    """The fullest copy."""
    last: Occurrence
    template: str
    sort: Consequence | None
    score: float = 0
    count: int = 1


def candidates_of(occurrences: Sequence[Occurrence], layout: Layout) -> list[Candidate]:
    """The distinct errors. Where none of them could be a cause, a guess at one comes first."""
    candidates = _distinct(occurrences)
    _mark_clients(candidates, layout)
    errors = [candidate for candidate in candidates if not candidate.occurrence.is_mere_notice]
    if any(error.sort in (None, "faults", "crashes") for error in errors):
        return candidates
    guess = _guess_cause([error.occurrence for error in errors], layout)
    return [*_distinct([guess]), *candidates] if guess else candidates


def _distinct(occurrences: Sequence[Occurrence]) -> list[Candidate]:
    """One candidate for all the copies of an error, in the place of the first that stands in a log."""
    copies: dict[str, list[Occurrence]] = {}
    for occurrence in occurrences:
        copies.setdefault(occurrence.message.text.translate(NO_DIGITS), []).append(occurrence)
    stated = [group for group in copies.values() if group[0].message.weight in ("stated", "symptom")]
    others = [group for group in copies.values() if group[0].message.weight in ("loose", "warning")]
    by_template: dict[str, list[Occurrence]] = {}
    for group in (*_ends(stated, _MAX_STATED), *_ends(others, _MAX_OTHERS)):
        message = group[0].message
        by_template.setdefault(template_of(message) or f"\n{message.type}", []).extend(group)
        if carried := _carried_by(group[0]):
            group[0].wraps, group[0].cause = True, group[0].cause or carried
            by_template.setdefault(template_of(carried.message), []).append(carried)
    candidates = []
    for template, group in by_template.items():
        logged = [occurrence for occurrence in group if not occurrence.quoted]
        best = min(logged or group, key=lambda s: (not s.frames, s.message.weight != "stated", s.position))
        last = max(logged or group, key=lambda occurrence: occurrence.position)
        best.level = next((s.level for s in (best, *logged) if s.level != "notice"), best.level)
        best.fatal = any(occurrence.fatal for occurrence in group)
        # One that is rethrown in the same words is its own cause.
        causes = [s.cause for s in group if s.cause and not any(s.cause is other for other in group)]
        best.wraps, best.cause = bool(causes), next(iter(causes), None)
        best.position = min(occurrence.position for occurrence in logged or group)
        template = "" if template.startswith("\n") else template
        candidates.append(Candidate(best, last, template, _sort_of(best), count=len(logged) or 1))
    return sorted(_without_echoes(candidates), key=lambda candidate: candidate.occurrence.position)


def _carried_by(wrapper: Occurrence) -> Occurrence | None:
    """The cause that a wrapper quotes, which may be all that a log shows of it."""
    found = error_rules().embedded.match(wrapper.message.text)
    if not found:
        return None
    cause = error_rules().embedded_ends.split(wrapper.message.text[found.end() :])[0]
    message = read_message(cause)
    if not message or message.weight != "stated":
        message = Message(cause, wrapper.message.type, cause)
    return Occurrence(message, wrapper.position, wrapper.start, quoted=True, fatal=wrapper.fatal)


def _ends(groups: list[list[Occurrence]], count: int) -> list[list[Occurrence]]:
    return groups if len(groups) <= count + count // 2 else groups[:count] + groups[-count // 2 :]


def _without_echoes(candidates: list[Candidate]) -> list[Candidate]:
    """Without a sentence's quote of an error, a logger's line that repeats it, or a copy that ran on."""
    stated = [c for c in candidates if c.occurrence.message.weight == "stated" and c.template]
    return [c for c in candidates if not any(c is not other and _echoes(c, other) for other in stated)]


def _echoes(copy: Candidate, original: Candidate) -> bool:
    one, other = copy.occurrence, original.occurrence
    if one.quoted and not other.quoted:
        if original.sort == "wrappers" and not copy.sort:
            return False
        return copy.template[:40] in original.template or copy.template.startswith(original.template[:40])
    if (other.quoted and not one.quoted) or other.cause is one:
        return False
    if one.message.weight == "loose":
        return len(original.template) > 15 and original.template[:60] in copy.template
    return (one.quoted or len(original.template) > 30) and copy.template.startswith(original.template)


def _sort_of(occurrence: Occurrence) -> Consequence | None:
    files = error_rules().teardown_in
    if occurrence.at_exit or any(frame.file.startswith(files) for frame in occurrence.frames[:2]):
        return "teardown"
    return "wrappers" if occurrence.wraps else consequence_sort(occurrence.message.text)


def _mark_clients(candidates: Sequence[Candidate], layout: Layout) -> None:
    """Beside a server's own error, a client's is a consequence whatever its words."""
    causes = [
        c
        for c in candidates
        if not (c.sort or c.occurrence.quoted) and c.occurrence.message.weight == "stated"
    ]
    if len(causes) < 2:
        return
    first = _source(causes[0], layout)
    if first == "server" or (first is None and causes[0].occurrence.traced):
        return
    sources = [(cause, _source(cause, layout)) for cause in causes]
    # A bare line that stands before "the server's log" is what the user saw.
    clients = [cause for cause, source in sources if source == "client" or cause is causes[0]]
    # The server's log need not be called so, if it is a log of its own.
    later = min(
        (k for k in layout.block_starts if k > clients[-1].occurrence.position), default=len(layout.lines)
    )
    is_typed = all(error_rules().client_types.search(client.occurrence.message.type) for client in clients)
    if any(
        source == "server" or (is_typed and cause.occurrence.position >= later) for cause, source in sources
    ):
        for client in clients:
            client.sort = "clients"


def _source(cause: Candidate, layout: Layout) -> LogSource | None:
    """By the service in the line's prefix, the sentence or heading above its log, or its class."""
    position = cause.occurrence.position
    remark = _QUOTED_WORDS.sub("", layout.introduction(position))
    named = _named_in(layout.lines[position].prefix) or _named_in(remark)
    return named or ("client" if error_rules().client_types.search(cause.occurrence.message.type) else None)


def _named_in(remark: str) -> LogSource | None:
    """The one that it names last."""
    sources = error_rules().log_sources.items()
    named = [(found.start(), source) for source, words in sources for found in words.finditer(remark)]
    return max(named)[1] if named else None


def _guess_cause(wrappers: Sequence[Occurrence], layout: Layout) -> Occurrence | None:
    """The last finding of a command whose exit code a runner reports, or what a sentence announces."""
    bare_exits = error_rules().bare_exits
    exits = [each.position for each in wrappers if not each.quoted and bare_exits.search(each.message.text)]
    position = _above(exits[0], layout) if exits else None if wrappers else _announced(layout)
    if position is None:
        return None
    return Occurrence(untyped(layout.lines[position].text, "loose"), position, position)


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
