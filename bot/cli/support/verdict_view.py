"""A Verdict as a person reads it in a terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.markdown import Markdown
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from bot.cli.support.terminal import printable
from bot.triage.text.comment import FOOTER, MARKER
from bot.triage.verdict import Link, Verdict

MAX_CONSEQUENCES = 3

_GRADES = {2: "the same, or its fix", 1: "useful", 0: "neither"}


def show_verdict(console: Console, heading: str, verdict: Verdict) -> None:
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
    row("Comment", [], "" if verdict.comment else "none: nothing is worth the reader's time")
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
