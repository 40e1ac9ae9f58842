"""How a comment words an earlier issue, a fix, or a known issue and the maintainer's answer."""

from datetime import datetime, timedelta

from bot.answers.excerpts import MAX_LENGTH as MAX_ANSWER
from bot.answers.fix_versions import versions_with
from bot.history.history import History
from bot.report.model import Report
from bot.tracker.records import Item
from bot.triage.context import Context
from bot.triage.text.markdown import block_quote, link, listing, quote, quoted_words
from bot.triage.verdict import Answer, Link
from bot.triage.versions import FixStatus, fix_status, own_version, parse_version, same_project

MAX_TITLE = 120
MAX_REASONS = 3
MAX_NAMED = 2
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
    lines = ["**Similar issues**"]
    answered = set()
    for above, issue in zip([None, *issues], issues, strict=False):
        lines.append(_line(issue, above, context))
        answer = issue.answer
        if answer and (said := issue.workaround or answer.text or answer.url) not in answered:
            answered.add(said)
            lines.append(f"  - {_answer(answer, context)}")
    return "\n".join(lines)


def folded_list(links: list[Link], context: Context) -> str:
    lines = (_line(each, above, context) for above, each in zip([None, *links], links, strict=False))
    return "\n".join(["<details><summary>Possibly related</summary>", "", *lines, "", "</details>"])


def _line(target: Link, above: Link | None, context: Context) -> str:
    line = f"- {reference(target, context)} {quote(target.title, MAX_TITLE)} ({_state(target, context)})"
    if not target.why:
        return line
    repeated = above and above.why == target.why and any(reason.quotes for reason in target.why)
    return f"{line}: {'as above' if repeated else reasons(target)}"


def _state(target: Link, context: Context) -> str:
    history = context.history_of(target.repo)
    item = history.get(target.number) if history is not None else None
    if target.state == "merged":
        return f"pull request, merged on {item.merged_at:%Y-%m-%d}" if item else "merged pull request"
    if item and item.is_pull:
        return "open pull request" if target.state == "open" else "pull request, not merged"
    if target.fixed_by:
        return "fixed by " + listing([reference(target, context, number) for number in target.fixed_by[:2]])
    return "closed as stale" if target.state == "stale" else target.state


def _answer(answer: Answer, context: Context) -> str:
    source = link("A comment there", answer.url, backlinks=context.config.backlinks)
    source += f" by {quote(answer.author)}" if answer.author else ""
    others = [quote(name) for name in answer.confirmed_by if name != answer.author]
    names = listing([*others[:MAX_NAMED], *(["others"] if others[MAX_NAMED:] else [])])
    confirmed = f" {names} said that it worked." if others else ""
    if answer.text:
        return f"{source} says: {quoted_words(answer.text, MAX_ANSWER)}{confirmed}"
    if answer.confirmed_by and not others:
        return f"{source}, who reported it, tells what solved it for them."
    return f"{source} may have the answer.{confirmed}"


def fix_paragraph(
    fix: Link, shown: list[Link], issue: Item, report: Report, context: Context, as_of: datetime
) -> str:
    """`shown` are the similar issues in the same comment, whose lines already give the evidence."""
    named = f"{reference(fix, context)} {quote(fix.title, MAX_TITLE)}"
    version = report.environment.version if same_project(report.environment.project, fix.repo) else None
    status, merged_at = _status(fix, report, context, as_of)
    lead = "**May be fixed by**" if report.kind in ("bug", "install") else "**May be addressed by**"
    offer = "may help"
    if _only_alike(fix) and fix.fixes:
        lead = "**A similar issue was settled by**"
    elif _only_alike(fix):
        # It is as often the cause as the cure.
        lead, offer = "**A pull request looks related:**", "looks related"
    if fix.state != "merged":
        text = f"**An open pull request {offer}:** {named}, not merged yet."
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


def fix_is_news(fix: Link, issue: Item, report: Report, context: Context, as_of: datetime) -> bool:
    """False for a change that only reads alike, and that the reporter has or may well have."""
    status, merged_at = _status(fix, report, context, as_of)
    if not _only_alike(fix) or fix.grade or merged_at is None:
        return True
    running = parse_version(own_version(report.environment, context.repository))
    if status and running:
        released = parse_version(status.release)
        return status.claim == "unreleased" or (released is not None and running < released)
    return issue.created_at - merged_at <= OLD_FIX


def _only_alike(fix: Link) -> bool:
    return bool(fix.why) and all(reason.is_likeness for reason in fix.why)


def version_text(text: str | None) -> str:
    """Only what parses as a version is safe outside a code span."""
    return text if text and parse_version(text) and text == text.strip() else quote(text or "")


def _status(
    fix: Link, report: Report, context: Context, as_of: datetime
) -> tuple[FixStatus | None, datetime | None]:
    history = context.history_of(fix.repo)
    pull = history.get(fix.number) if history is not None else None
    status = None
    if pull and history is not None and history is context.history:
        status = _own_status(pull, history, report, context, as_of)
    if status is None and fix.released_in:
        status = FixStatus("released", fix.released_in)
    return status, pull.merged_at if pull else None


def _own_status(
    pull: Item, history: History, report: Report, context: Context, as_of: datetime
) -> FixStatus | None:
    version = own_version(report.environment, context.repository)
    return fix_status(pull, version, context.repository, as_of, versions_with(pull, history, as_of))


def known_paragraph(known: Link, report: Report, context: Context, as_of: datetime) -> str:
    """`known` is a Verdict's. The text stands alone, so a follow-up can use it too."""
    lead = "**Known issue:**" if known.score >= 1 else "**This may be a known issue:**"
    parts = [f"{lead} {reference(known, context)} {quote(known.title, MAX_TITLE)} ({reasons(known)})."]
    if answer := known.answer:
        source = link("answer", answer.url, backlinks=context.config.backlinks)
        by = f" from {quote(answer.author)}" if answer.author else ""
        parts = [f"{parts[0]} The maintainers' {source}{by}:", block_quote(answer.text)]
    return "\n\n".join([*parts, *filter(None, [_fix(known, report, context, as_of)])])


def _fix(known: Link, report: Report, context: Context, as_of: datetime) -> str | None:
    history = context.history
    if history is None or not known.fixed_by:
        return None
    pull = max((history[number] for number in known.fixed_by), key=lambda pull: pull.merged_at or as_of)
    fix = f"The fix, {reference(known, context, pull.number)},"
    status = _own_status(pull, history, report, context, as_of)
    if status is None:
        return f"{fix} was merged on {pull.merged_at:%Y-%m-%d}."
    if status.claim == "unreleased":
        return f"{fix} is merged, but not yet released."
    if status.claim == "regression":
        return (
            f"{fix} should be in your version ({version_text(status.release)}), so this may be a regression."
        )
    return f"{fix} was released in {version_text(status.release)}."
