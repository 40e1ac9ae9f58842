"""How a comment words a known issue and the maintainer's answer."""

from datetime import datetime

from bot.report.model import Report
from bot.triage.context import Context
from bot.triage.text.links import MAX_TITLE, reasons, reference, version_text
from bot.triage.text.maintainer_markdown import block_quote
from bot.triage.text.markdown import link, quote
from bot.triage.verdict import Link
from bot.triage.versions import fix_status, own_version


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
    status = fix_status(pull, own_version(report.environment, context.repository), context.repository, as_of)
    if status is None:
        return f"{fix} was merged on {pull.merged_at:%Y-%m-%d}."
    if status.claim == "unreleased":
        return f"{fix} is merged, but not yet released."
    if status.claim == "regression":
        return (
            f"{fix} should be in your version ({version_text(status.release)}), so this may be a regression."
        )
    return f"{fix} was released in {version_text(status.release)}."
