"""How a comment words an earlier issue or a fix."""

from datetime import datetime, timedelta

from bot.report.model import Report
from bot.tracker.records import Item
from bot.triage.context import Context
from bot.triage.text.markdown import link, listing, quote
from bot.triage.verdict import Link
from bot.triage.versions import FixStatus, fix_status, own_version, parse_version, same_project

MAX_TITLE = 120
MAX_REASONS = 3
# A reporter may well have a fix this old, whether or not we can prove it.
OLD_FIX = timedelta(days=30)


def reference(target: Link, context: Context, number: int | None = None) -> str:
    """A link to `target`, or to another `number` in its repository."""
    elsewhere = (target.repo or "").lower() != (context.repository.name or "").lower()
    # GitHub sends /issues/N on to the pull request, and /pull/N on to the issue.
    url = f"{target.url.rpartition('/')[0]}/{number}" if number and target.url else target.url
    text = f"{target.repo if elsewhere else ''}#{number or target.number}"
    return link(text, url, backlinks=context.config.backlinks)


def reasons(target: Link) -> str:
    return ", ".join(
        reason.render(lambda text: quote(text, MAX_TITLE)) for reason in target.why[:MAX_REASONS]
    )


def similar_list(issues: list[Link], context: Context) -> str:
    lines = (
        _similar_line(issue, above, context) for above, issue in zip([None, *issues], issues, strict=False)
    )
    return "\n".join(["**Similar issues**", *lines])


def folded_list(links: list[Link], context: Context) -> str:
    lines = (_similar_line(each, None, context) for each in links)
    return "\n".join(["<details><summary>Possibly related</summary>", "", *lines, "", "</details>"])


def _similar_line(issue: Link, above: Link | None, context: Context) -> str:
    if issue.fixed_by:
        state = "fixed by " + listing([reference(issue, context, number) for number in issue.fixed_by[:2]])
    else:
        state = "closed as stale" if issue.state == "stale" else issue.state
    line = f"- {reference(issue, context)} {quote(issue.title, MAX_TITLE)} ({state})"
    if issue.why:
        repeated = above and above.why == issue.why and any(reason.quotes for reason in issue.why)
        line += f": {'as above' if repeated else reasons(issue)}"
    if workaround := issue.workaround:
        anchor = f"#issuecomment-{workaround.comment_id}" if issue.url and workaround.comment_id else ""
        comment = link("A comment there", issue.url + anchor, backlinks=context.config.backlinks)
        by = f" by {quote(workaround.author)}" if workaround.author else ""
        verb = "suggests dropping" if workaround.removes else "suggests"
        others = "someone else" if workaround.confirmations == 1 else f"{workaround.confirmations} others"
        line += f"\n  - {comment}{by} {verb} {quote(workaround.setting)}, and {others} confirmed it."
    return line


def fix_paragraph(
    fix: Link, shown: list[Link], issue: Item, report: Report, context: Context, as_of: datetime
) -> str:
    """`shown` are the similar issues in the same comment, whose lines already give the evidence."""
    named = f"{reference(fix, context)} {quote(fix.title, MAX_TITLE)}"
    version = report.environment.version if same_project(report.environment.project, fix.repo) else None
    status, merged_at = _status(fix, report, context, as_of)
    lead = "**May be fixed by**" if report.kind in ("bug", "install") else "**May be addressed by**"
    if fix.state != "merged":
        text = f"**An open pull request may help:** {named}, not merged yet."
    elif status and status.claim == "regression":
        text = (
            f"**An earlier fix looks related:** {named}. Your version ({quote(version or '')}) should have "
        )
        text += "this fix, so this may be a regression." if report.kind == "bug" else "this change."
    elif status and status.claim == "released":
        text = f"{lead} {named}, released in {version_text(status.release)}."
        text += f" You reported {version_text(version)}." if version else ""
    elif status:
        text = f"{lead} {named}, merged, not yet released."
    elif merged_at and issue.created_at - merged_at > OLD_FIX:
        text = f"**An earlier fix looks related:** {named}, merged on {merged_at:%Y-%m-%d}."
    else:
        text = f"{lead} {named}, merged on {merged_at:%Y-%m-%d}." if merged_at else f"{lead} {named}."
    if any(each.repo == fix.repo and fix.number in each.fixed_by for each in shown) or not fix.why:
        return text
    return f"{text} Evidence: {reasons(fix)}."


def version_text(text: str | None) -> str:
    """Only what parses as a version is safe outside a code span."""
    return text if text and parse_version(text) and text == text.strip() else quote(text or "")


def _status(
    fix: Link, report: Report, context: Context, as_of: datetime
) -> tuple[FixStatus | None, datetime | None]:
    history = context.history_of(fix.repo)
    pull = history.get(fix.number) if history is not None else None
    status = None
    if pull and history is context.history:
        status = fix_status(
            pull, own_version(report.environment, context.repository), context.repository, as_of
        )
    if status is None and fix.released_in:
        status = FixStatus("released", fix.released_in)
    return status, pull.merged_at if pull else None
