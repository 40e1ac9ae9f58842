"""`dejabug signatures`: checking, trying and drafting signatures."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import ConfigFile, Repo
from bot.cli.outputs.terminal import complain, printable
from bot.files import InputError

if TYPE_CHECKING:
    from bot.documents import Document
    from bot.matching.catalogue import Catalogue
    from bot.matching.match import Match
    from bot.matching.schema import Signature
    from bot.report.model import Report
    from bot.tracker.records import Item

HistoryFile = Annotated[
    Path, typer.Option("--history", metavar="ARCHIVE", help="JSON Lines of a tracker, plain or compressed.")
]


app = typer.Typer(no_args_is_help=True, help="Check, try and draft signatures.")


@app.command()
def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Signature files, packs, folders of either or a dejabug.yml. Default: the shipped ones."
        ),
    ] = None,
) -> None:
    """Check the schema and the examples, and look for repeated ids and slow patterns."""
    from bot.matching.catalogue import shipped_files
    from bot.matching.checks import problems_in

    files = []
    problems: list[InputError] = []
    for path in _files_in(paths, problems) if paths else shipped_files():
        try:
            files.append(_read(path))
        except InputError as error:
            problems.append(error)
    problems += problems_in(files)
    for problem in problems:
        complain(str(problem))
    if problems:
        raise typer.Exit(1)
    signatures = [signature for _, listed in files for signature in listed]
    examples = sum(len(each.examples) + len(each.counterexamples) for each in signatures)
    print(f"No problems. Files: {len(files)}. Signatures: {len(signatures)}. Examples: {examples}.")


@app.command("try")
def try_on_history(
    file: Annotated[Path, typer.Argument(help="A signature file or a dejabug.yml.")],
    history: HistoryFile,
    repo: Repo = None,
    only: Annotated[str | None, typer.Option("--id", metavar="ID", help="Try only this signature.")] = None,
    limit: Annotated[int, typer.Option(min=0, help="Issues to list for each signature; 0 lists all.")] = 20,
) -> None:
    """List the past issues that each signature in a file would have matched."""
    from bot.matching.catalogue import shipped_catalogue
    from bot.tracker.archive import read_archive

    tried = {each.id: each for each in _read(file)[1] if only is None or each.id == only.lower()}
    if not tried:
        raise InputError(file, f"holds no signature with the id {only}" if only else "holds no signatures")
    shipped = shipped_catalogue()
    # A shipped signature is tried as it runs: where its pack is in force, and never on a feature request.
    catalogue = shipped.adapted([each for each in tried.values() if each not in shipped], ())
    archive = read_archive(history)
    found: dict[str, list[tuple[Item, Report, Match]]] = {name: [] for name in tried}
    total = 0
    for issue, report, matches in _matched(archive.items, repo or archive.repo, catalogue):
        total += 1
        for match in matches:
            if match.signature.id in found:
                found[match.signature.id].append((issue, report, match))
    for name, hits in found.items():
        print(f"{name}: {len(hits):,} of {total:,} issues")
        for issue, report, match in hits[::-1][: limit or None]:
            where = "root cause" if match.on_cause else match.where
            print(f"  #{issue.number}  {issue.created_at:%Y-%m-%d}  {report.kind}  {_line(report.title)}")
            print(f"      {where}: {_line(match.evidence)}")
        if 0 < limit < len(hits):
            print(f"  and {len(hits) - limit:,} earlier (--limit 0 lists all)")


@app.command()
def suggest(
    history: HistoryFile,
    repo: Repo = None,
    config: ConfigFile = None,
    min_issues: Annotated[int, typer.Option(min=1, help="How many issues must share a failure.")] = 2,
    limit: Annotated[int, typer.Option(min=0, help="Drafts to print; 0 prints all.")] = 20,
) -> None:
    """Print draft signatures for the recurring failures that no precise signature matches."""
    from datetime import UTC, datetime

    from bot.history.history import History
    from bot.matching.catalogue import shipped_catalogue
    from bot.matching.match import is_request
    from bot.matching.suggestions import Unexplained, drafts, explains, recurring
    from bot.tracker.archive import read_archive
    from bot.triage.config import Config, read_config

    settings = read_config(config) if config else Config()
    catalogue = (
        shipped_catalogue().choosing(settings.packs).adapted(settings.signatures, settings.skip.signatures)
    )
    archive = read_archive(history)
    name = repo or archive.repo
    unexplained = [
        Unexplained(
            issue.number,
            report.title,
            report.root_cause,
            next((m.signature.id for m in matches if m.on_cause), None),
        )
        for issue, report, matches in _matched(archive.items, name, catalogue)
        if report.root_cause
        and not (is_request(report) or any(explains(m, report, catalogue.own) for m in matches))
    ]
    groups = recurring(unexplained, min_issues)
    shown = groups[: limit or None]
    numbers = {each.number for group in shown for each in group}
    # Reading items is the slow part, and only these can link one of the issues to its fix.
    linked = History.of((item for item in archive.items if item.is_pull or item.number in numbers), name)
    fixes = {number: linked.fixed_by(number, datetime.now(UTC)) for number in numbers}
    print(printable(drafts(shown, fixes, {signature.id for signature in catalogue})))
    print(
        f"Issues whose root cause nothing precise matches: {len(unexplained):,}. "
        f"Recurring failures: {len(groups):,}. Drafted: {len(shown):,}.",
        file=sys.stderr,
    )


def _files_in(paths: Sequence[Path], problems: list[InputError]) -> list[Path]:
    from bot.report.packs.loading import MANIFEST

    files: dict[Path, Path] = {}
    for path in paths:
        inside = [path]
        if path.is_dir():
            folders = [path, *(manifest.parent for manifest in path.glob(f"*/{MANIFEST}"))]
            found = (each for folder in folders for each in folder.glob("*"))
            inside = sorted(
                each for each in found if each.suffix.lower() in (".yaml", ".yml") and each.name != MANIFEST
            )
        if not inside:
            problems.append(InputError(path, "holds no .yaml or .yml file"))
        for file in inside:
            files.setdefault(file.resolve(), file)
    return list(files.values())


def _read(path: Path) -> "tuple[Document, Sequence[Signature]]":
    from bot.matching.catalogue import read_document
    from bot.matching.schema import SignatureFile
    from bot.triage.config import Config

    document = read_document(path)
    keys = {str(key).lower() for key in document.data} if isinstance(document.data, dict) else set()
    if path.stem.lower() == "dejabug" or (keys - {"signatures"}) & set(Config.model_fields):
        return document, document.validate(Config).signatures
    return document, document.validate(SignatureFile).signatures


def _matched(
    items: "Sequence[Item]", repo: str | None, catalogue: "Catalogue"
) -> "Iterator[tuple[Item, Report, Sequence[Match]]]":
    from bot.cli.parallel import each_result
    from bot.matching.match import match_report
    from bot.report.read import read_report
    from bot.tracker.unreadable import or_by_title

    warned: set[str] = set()

    def read(issue: "Item") -> "tuple[Item, Report, Sequence[Match]]":
        report = read_report(issue.title, issue.body, repo, packs=catalogue.chosen)
        matching = match_report(report, catalogue, repo)
        for sentence in sorted(set(matching.stopped) - warned):
            warned.add(sentence)
            complain(f"#{issue.number}: {sentence}", "warning")
        return issue, report, matching.matches

    if repo is None:
        complain("the archive does not name its repository: give --repo, or matches may be missed", "warning")
    if not (issues := [item for item in items if not item.is_pull]):
        complain("the archive holds no issue, so nothing was searched", "warning")
    return each_result(partial(or_by_title, read), issues, "Reading", jobs=1)


def _line(text: str) -> str:
    return printable(" ".join(text.split()))
