"""What `/triage explain` adds to the comment."""

from bot.triage.context import Context
from bot.triage.labels.choose import unwanted_labels
from bot.triage.text.links import MAX_TITLE, reasons, reference
from bot.triage.text.markdown import quote
from bot.triage.verdict import Verdict

MAX_ROWS = 3


def explanation(verdict: Verdict, context: Context) -> str:
    report, environment = verdict.report, verdict.report.environment
    rows = [f"Kind: {report.kind}{'' if report.kind_is_certain else ' (a guess)'}"]
    if cause := report.root_cause:
        how = (
            "it usually follows from another error" if cause.consequence else "the most specific early error"
        )
        source = f", from the attached {quote(verdict.cause_file)}" if verdict.cause_file else ""
        rows.append(f"Root cause: {quote(cause.text)} ({how}){source}")
    else:
        rows.append("Root cause: no error line was found")
    others = [error for error in report.errors if error != cause][:MAX_ROWS]
    rows += [
        f"{'Consequence' if error.consequence else 'Other error'}: {quote(error.text)}" for error in others
    ]
    facts = [environment.project, environment.version, environment.gpu, *report.models[:1]]
    if any(facts):
        rows.append("Environment: " + " ".join(quote(fact, MAX_TITLE) for fact in facts if fact))
    rows += [
        f"Signature {quote(match.signature.id)} matched in the {match.where}: {quote(match.evidence)}"
        for match in verdict.matches
    ] or ["No signature matched"]
    rows += [f"Label {quote(choice.name)}: {choice.why.render(quote)}" for choice in verdict.label_choices]
    rows += [
        f"Label {quote(label)} is not in use: people removed it from {each.removed} of {each.added} issues"
        for label, each in sorted(unwanted_labels(context).items())[:MAX_ROWS]
        if label not in verdict.labels
    ]
    for links in (verdict.similar, verdict.fixes):
        rows += [
            f"{'Shown' if each.shown else 'Not shown'}: {reference(each, context)} "
            f"{quote(each.title, MAX_TITLE)}{': ' if each.why else ''}{reasons(each)}"
            for each in sorted(links, key=lambda each: not each.shown)[:MAX_ROWS]
        ]
    rows += [f"Warning: {quote(warning)}" for warning in verdict.warnings[:MAX_ROWS]]
    return "\n".join(["**Why**", *(f"- {row}" for row in rows)])
