"""A Backlog as Markdown, for the summary of a workflow run."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.backlog import wording
from bot.backlog.failures import Failure
from bot.backlog.findings import Backlog, FixedIssue, OpenGroup, Remark
from bot.tracker.records import Item
from bot.triage.text.markdown import link, quote

MAX_BYTES = 400_000
"""GitHub drops a step's summary that is larger than 1 MiB, and the step may write more than this."""

_MAX_ROWS = 100
_MAX_NAMED = 20
_SECTION_BYTES = MAX_BYTES // 5 - 1000

_quote = partial(quote, limit=160)


def as_markdown(backlog: Backlog) -> str:
    """At most `MAX_BYTES` of UTF-8. Issue text is only ever inside code spans."""
    sections = {
        wording.GROUPS: [_group(each, backlog) for each in backlog.groups],
        wording.FIXED: [_fixed(each, backlog) for each in backlog.fixed],
        wording.RECURRING: [_failure(each, backlog, recent=False) for each in backlog.recurring],
        wording.RISING: [_failure(each, backlog, recent=True) for each in backlog.rising],
    }
    if backlog.generic:
        sections[wording.GENERIC] = [_generic(each) for each in backlog.generic]
    parts = ["## Backlog", wording.summary(backlog)]
    for heading, rows in sections.items():
        order = [wording.FAILURE_ORDER] if rows and heading == wording.RECURRING else []
        parts += [f"### {heading}", *order, "\n".join(_fitting(rows)) or "None found."]
    return "\n\n".join(parts) + "\n"


def _fitting(rows: Sequence[str]) -> Iterator[str]:
    size = 0
    for count, row in enumerate(rows):
        size += len(row.encode()) + 1
        if count == _MAX_ROWS or size > _SECTION_BYTES:
            yield f"- And {len(rows) - count:,} more, which `dejabug backlog` lists."
            return
        yield row


def _group(group: OpenGroup, backlog: Backlog) -> str:
    lines = [f"- {_titled(group.lead, backlog)} {wording.why_lead(group, _quote)}"]
    for each in group.repeats[:_MAX_NAMED]:
        facts = (wording.activity(each.issue, backlog.as_of), _remark("tie", each.said))
        lines.append(f"  - {_titled(each.issue, backlog)}: {wording.repeat_evidence(each, group, _quote)}")
        lines += [f"    - {fact}" for fact in facts if fact]
    if rest := len(group.repeats[_MAX_NAMED:]):
        lines.append(f"  - And {rest:,} more.")
    return "\n".join(lines)


def _fixed(fixed: FixedIssue, backlog: Backlog) -> str:
    state, evidence = wording.fix_state(fixed, _quote), wording.fix_evidence(fixed, _quote)
    facts = (
        wording.activity(fixed.issue, backlog.as_of),
        f"{_titled(fixed.fix, backlog)}, {state}: {evidence}",
        _remark("tie", fixed.said),
        _remark("last comment since the merge", fixed.last_comment),
    )
    return _listed(_titled(fixed.issue, backlog), facts)


def _remark(name: str, remark: Remark | None) -> str:
    if remark is None:
        return ""
    return (
        f"{link(name, remark.url, backlinks=True)}: {wording.speaker(remark, _quote)}: {_quote(remark.text)}"
    )


def _failure(failure: Failure, backlog: Backlog, *, recent: bool) -> str:
    facts = (
        wording.failure_place(failure, _quote),
        f"{wording.failure_counts(failure, recent=recent)}; {wording.failure_state(failure)}",
        wording.failure_versions(failure, _quote, recent=recent),
        "Latest: " + ", ".join(_reference(issue, backlog) for issue in failure.issues[::-1][:_MAX_NAMED]),
    )
    return _listed(_quote(failure.error or ""), facts)


def _generic(failure: Failure) -> str:
    count = wording.counted(len(failure.issues), "report")
    return f"- {_quote(failure.error or '')}, {count}: {wording.why_generic(failure)}"


def _listed(head: str, facts: Sequence[str]) -> str:
    return "\n".join([f"- {head}", *(f"  - {fact}" for fact in facts if fact)])


def _reference(item: Item, backlog: Backlog) -> str:
    return link(f"#{item.number}", backlog.url_of(item.number), backlinks=True)


def _titled(item: Item, backlog: Backlog) -> str:
    return f"{_reference(item, backlog)} {_quote(item.title)}"
