"""A Verdict and a Backlog as a person reads them in a terminal."""

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import Console
from rich.markdown import Markdown
from rich.panel import Panel
from rich.style import Style
from rich.table import Table
from rich.text import Text

from bot.backlog import wording
from bot.backlog.failures import Failure
from bot.backlog.findings import Backlog, FixedIssue, OpenGroup, Remark
from bot.cli.outputs.terminal import printable
from bot.tracker.records import MARKER, Item
from bot.triage.text.comment import FOOTER
from bot.triage.text.markdown import quote
from bot.triage.verdict import Link, Verdict

MAX_CONSEQUENCES = 3

_GRADES = {2: "the same, or its fix", 1: "useful", 0: "neither"}

_MAX_TEXT = 140
_MAX_NAMED = 8

Row = Sequence[Text | str]


def show_verdict(console: Console, heading: str, verdict: Verdict, *, searched: bool) -> None:
    report, environment = verdict.report, verdict.report.environment
    console.rule(Text(printable(heading), "bold"), align="left")
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")

    def row(name: str, lines: Iterable[str | None], otherwise: str = "", style: str = "") -> None:
        if text := "\n".join(filter(None, lines)) or otherwise:
            table.add_row(name, Text(printable(text), "" if text == otherwise else style))

    cause = report.root_cause
    consequences = [error.text[:120] for error in report.errors if error.consequence and error != cause]
    version = (
        " ".join(filter(None, [environment.project, environment.version])) if environment.version else None
    )
    gpus = environment.gpu and " x ".join(map(str, filter(None, [environment.gpu_count, environment.gpu])))
    row("Title", [report.title])
    row("Kind", [report.kind])
    only_consequences = cause is not None and cause.consequence
    row("Error" if only_consequences else "Cause", [cause.text if cause else None], "no error line", "red")
    row("Read from", [verdict.cause_file])
    row("Consequences", consequences[:MAX_CONSEQUENCES])
    row("Environment", [", ".join(filter(None, [version, gpus, *report.models[:1]]))])
    row("Suspects", [" ".join(report.suspects)])
    row("Signatures", (f"{match.signature.id}: {match.evidence[:120]}" for match in verdict.matches), "none")
    row("Labels", [", ".join(verdict.labels)], "none", "cyan")
    row("Missing", [", ".join(verdict.missing)])
    row("Review", _grades((*verdict.similar, *verdict.fixes)))
    row("Not shown", (_near_miss(links) for links in (verdict.similar, verdict.fixes)))
    silence = "nothing is worth the reader's time" if searched else "but no history was searched"
    row("Comment", [], "" if verdict.comment else f"none{':' if searched else ','} {silence}")
    console.print(table)
    if verdict.comment:
        footer = FOOTER.removeprefix("<sub>").removesuffix("</sub>")
        text = verdict.comment.replace(FOOTER, footer).removesuffix(MARKER)
        console.print(
            Panel(Markdown(printable(text)), title="Comment", title_align="left", border_style="dim")
        )
    console.print()


def _grades(links: Iterable[Link]) -> list[str]:
    graded = [link for link in links if link.grade is not None]
    numbers = {grade: [f"#{link.number}" for link in graded if link.grade == grade] for grade in _GRADES}
    return [f"{name}: {' '.join(numbers[grade])}" for grade, name in _GRADES.items() if numbers[grade]]


def _near_miss(links: Iterable[Link]) -> str | None:
    return next(
        (f"#{link.number} {link.title} (score {link.score:.2f})" for link in links if not link.shown), None
    )


def show_backlog(backlog: Backlog) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    groups = [list(_group(each, backlog)) for each in backlog.groups]
    _show(console, wording.GROUPS, ("Issue", "Title", "Evidence"), groups)
    fixed = [[_fixed(each, backlog)] for each in backlog.fixed]
    _show(console, wording.FIXED, ("Issue", "Title", "Fix"), fixed)
    for heading, failures in ((wording.RECURRING, backlog.recurring), (wording.RISING, backlog.rising)):
        rows: list[list[Row]] = [
            [_failure(each, backlog, recent=heading == wording.RISING)] for each in failures
        ]
        _show(console, heading, ("Latest", "Error", "Reports"), rows)
    if backlog.generic:
        rows = [
            [(str(len(each.issues)), _plain(each.error or ""), wording.why_generic(each))]
            for each in backlog.generic
        ]
        _show(console, wording.GENERIC, ("Reports", "Error", "Why"), rows)
    console.print(wording.summary(backlog))


def _show(console: Console, heading: str, columns: Sequence[str], sections: Sequence[Sequence[Row]]) -> None:
    console.print(Text(f"{heading} ({len(sections):,})", "bold"))
    if sections and heading == wording.RECURRING:
        console.print(wording.FAILURE_ORDER, style="dim")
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
    yield _number(group.lead, backlog), _titled(group.lead, backlog), wording.why_lead(group, _quote)
    for each in group.repeats:
        evidence = wording.repeat_evidence(each, group, _quote)
        said = Text.assemble(evidence, _remark("Tie", each.said))
        yield Text(" ") + _number(each.issue, backlog), _titled(each.issue, backlog), said


def _fixed(fixed: FixedIssue, backlog: Backlog) -> Row:
    fix = Text.assemble(
        _number(fixed.fix, backlog),
        f" {_plain(fixed.fix.title)}\n",
        (f"{wording.fix_state(fixed, _quote)}; {wording.fix_evidence(fixed, _quote)}", "dim"),
        _remark("Tie", fixed.said),
        _remark("Last comment since the merge", fixed.last_comment),
    )
    return _number(fixed.issue, backlog), _titled(fixed.issue, backlog), fix


def _titled(item: Item, backlog: Backlog) -> Text:
    return Text.assemble(_plain(item.title), (f"\n{wording.activity(item, backlog.as_of)}", "dim"))


def _remark(name: str, remark: Remark | None) -> Text:
    if remark is None:
        return Text()
    words = f": {wording.speaker(remark, _plain)}: {_quote(remark.text)}"
    return Text.assemble("\n", (name, Style(bold=True, link=remark.url or None)), words)


def _failure(failure: Failure, backlog: Backlog, *, recent: bool) -> Row:
    facts = (
        wording.failure_place(failure, _plain),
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
