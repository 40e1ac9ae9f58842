"""A Verdict as the step summary shows it."""

import textwrap

from bot.action.output import Output
from bot.tracker.records import MARKER
from bot.triage.config import Config
from bot.triage.text.markdown import listing, quote
from bot.triage.verdict import Verdict


def show_verdict(output: Output, verdict: Verdict, config: Config) -> None:
    parts = [f"### Issue #{verdict.number}"]
    if config.mode == "observe":
        parts.append("The config says `mode: observe`, so none of this was written to the issue.")
    parts.append(f"Labels: {listing([quote(label) for label in verdict.labels]) or 'none'}.")
    if verdict.comment:
        text = verdict.comment.replace(MARKER, "").strip()
        parts += ["Comment:", textwrap.indent(text, "> ", lambda _: True)]
    else:
        parts.append("No comment.")
    output.add_markdown("\n\n".join(parts))
    for warning in verdict.warnings:
        output.warn(warning)
