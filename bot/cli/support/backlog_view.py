"""A Backlog as tables in the terminal."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console
from rich.style import Style
from rich.table import Table
from rich.text import Text

from bot.backlog import wording
from bot.backlog.failures import Failure
from bot.backlog.findings import Backlog, FixedIssue, OpenGroup
from bot.cli.support.terminal import printable
from bot.tracker.records import Item
from bot.triage.text.markdown import quote

_MAX_TEXT = 140
_MAX_NAMED = 8

Row = Sequence[Text | str]


def show_backlog(backlog: Backlog) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    groups = [list(_group(each, backlog)) for each in backlog.groups]
    _show(console, wording.GROUPS, ("Issue", "Title", "Evidence"), groups)
    fixed = [[_fixed(each, backlog)] for each in backlog.fixed]
    _show(console, wording.FIXED, ("Issue", "Title", "Fix"), fixed)
    for heading, failures in ((wording.RECURRING, backlog.recurring), (wording.RISING, backlog.rising)):
        rows = [[_failure(each, backlog, recent=heading == wording.RISING)] for each in failures]
        _show(console, heading, ("Latest", "Error", "Reports"), rows)
    console.print(wording.summary(backlog))


def _show(console: Console, heading: str, columns: Sequence[str], sections: Sequence[Sequence[Row]]) -> None:
    console.print(Text(f"{heading} ({len(sections):,})", "bold"))
    table = Table(box=box.HORIZONTALS, expand=True, show_edge=False, pad_edge=False)
    table.add_column(columns[0], no_wrap=True)
    for name in columns[1:]:
        table.add_column(name, overflow="fold", ratio=1)
    for rows in sections:
        for row in rows:
            table.add_row(*row)
        table.add_section()
    console.print(table if sections else "None found.")
    console.print()


def _group(group: OpenGroup, backlog: Backlog) -> Iterator[Row]:
    yield _number(group.lead, backlog), _plain(group.lead.title), f"leads {len(group.numbers)} issues"
    for each in group.repeats:
        evidence = wording.repeat_evidence(each, group, _quote)
        yield Text(" ") + _number(each.issue, backlog), _plain(each.issue.title), evidence


def _fixed(fixed: FixedIssue, backlog: Backlog) -> Row:
    details = f"{wording.fix_state(fixed, _quote)}; {wording.fix_evidence(fixed, _quote)}"
    fix = Text.assemble(_number(fixed.fix, backlog), f" {_plain(fixed.fix.title)}\n", (details, "dim"))
    return _number(fixed.issue, backlog), _plain(fixed.issue.title), fix


def _failure(failure: Failure, backlog: Backlog, *, recent: bool) -> Row:
    facts = (
        wording.failure_counts(failure, recent=recent),
        wording.failure_versions(failure, _plain, recent=recent),
        wording.failure_state(failure),
    )
    latest = Text("\n").join(_number(issue, backlog) for issue in failure.issues[::-1][:_MAX_NAMED])
    return latest, _plain(failure.error or ""), "\n".join(filter(None, facts))


def _number(item: Item, backlog: Backlog) -> Text:
    return Text.assemble((f"#{item.number}", Style(bold=True, link=backlog.url_of(item.number) or None)))


def _quote(text: str) -> str:
    return printable(quote(text, _MAX_TEXT))


def _plain(text: str) -> str:
    return _quote(text)[1:-1]
