"""Text to Report."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from bot.report.environment.commands import failing_command, find_launches, settings_in
from bot.report.environment.model_names import in_field_of_models, read_models
from bot.report.environment.read import read_environment
from bot.report.errors.find import find_errors
from bot.report.kinds import read_kind
from bot.report.model import Error, Report
from bot.report.packs.loading import choose_packs, reading_with
from bot.report.packs.patterns import Text
from bot.report.packs.projects import project_of
from bot.report.secrets import masked_sorts, redact
from bot.report.text.containers import unwrapped
from bot.report.text.forms import is_left_empty, read_choices, templates
from bot.report.text.layout import Layout, passages_of, read_layout
from bot.report.text.messages import error_rules
from bot.report.text.references import read_cited

READER_VERSION = "4"
"""Raise it when a change to the reader's code or data should make stored histories be read again."""

_MAX_TITLE = 1000
_LINES_OF_A_LOG = 3


def read_report(
    title: str,
    body: str,
    repo: str | None = None,
    supplements: Sequence[str] = (),
    packs: Sequence[str] | None = None,
) -> Report:
    """What an issue says. `supplements` are later comments, oldest first. `packs` is the config's choice."""
    with reading_with(choose_packs(packs)):
        report = _read(title, body, repo, supplements)
        # "Janus" and "step-2" are models only where a pack that lists models recognises the report.
        if report.models and packs is None and not (report.command or in_field_of_models(repo, title, body)):
            return replace(report, models=())
        return report


def _read(title: str, body: str, repo: str | None, supplements: Sequence[str]) -> Report:
    project = project_of(repo)
    title, *texts = (redact(unwrapped(text)) for text in (title, body, *supplements))
    title = title[:_MAX_TITLE]
    whole = Text("\n".join([title, *texts]))
    parts = [read_layout(text, reply=k > 0, title=title) for k, text in enumerate(texts)]
    layout = _joined(parts)
    findings = find_errors(layout, project, title)
    passages = passages_of(layout, findings.irrelevant_lines)
    words = Text(f"{title}\n{passages.prose.written}")
    command, suspects = failing_command(layout)
    command = command or settings_in(passages.code, passages.log, whole)
    later_dumps = [passages_of(part) for part in reversed(parts[1:]) if part.has_dump]
    environment = read_environment(title, passages, later_dumps, layout.sections, project, command)
    kind, certain = read_kind(
        title,
        layout.sections,
        passages.prose.written,
        findings.root_cause,
        traced=findings.has_traceback,
        pasted=bool(passages.log.written or passages.dump.written or passages.code.written),
    )
    has_screenshot, has_file = _attached(whole)
    is_empty = is_left_empty(title, layout.sections, (line.text for line in layout.lines))
    return Report(
        title=title,
        kind=kind,
        kind_is_certain=certain,
        sections=layout.sections,
        prose=passages.prose.written,
        log=passages.log.written,
        code=passages.code.written,
        errors=findings.errors,
        root_cause=findings.root_cause,
        environment=replace(environment, has_dump=layout.has_dump),
        command=command,
        models=read_models(command.model if command else None, words, (passages.code, passages.log)),
        suspects=suspects,
        cited=read_cited(words, whole),
        secrets=masked_sorts(whole.written),
        has_traceback=findings.has_traceback,
        has_attachment=has_screenshot or has_file,
        has_screenshot=has_screenshot,
        has_file=has_file,
        form_is_empty=is_empty and not (has_screenshot or has_file),
        choices=read_choices(layout.sections),
    )


def read_errors(text: str, repo: str | None = None, packs: Sequence[str] | None = None) -> tuple[Error, ...]:
    """The distinct errors in a comment, at a fraction of the cost of a whole Report."""
    with reading_with(choose_packs(packs)):
        if not _may_hold_error(text):
            return ()
        return find_errors(read_layout(redact(unwrapped(text)), reply=True), project_of(repo)).errors


def _may_hold_error(comment: str) -> bool:
    return 'File "' in comment or bool(error_rules().rules_for(f"\n{comment.lower()}"))


def adds_evidence(comment: str) -> bool:
    """Whether a comment holds a log, an environment dump or a launch command, or attaches what may be one."""
    layout = read_layout(comment, reply=True)
    return bool(
        layout.has_dump
        or layout.roles.count("log") >= _LINES_OF_A_LOG
        or find_launches(layout)
        or find_errors(layout, None).errors
        or any(_attached(Text(comment)))
    )


def _attached(text: Text) -> tuple[bool, bool]:
    """Whether there is a screenshot, and whether there is a file."""
    known = templates()
    return bool(known.screenshots and any(known.screenshots.matches(text))), any(
        known.attachments.matches(text)
    )


def _joined(parts: Sequence[Layout]) -> Layout:
    """The body and its supplements as one text, with the body's sections."""
    body = parts[0]
    offsets = accumulate((len(part.lines) for part in parts), initial=0)
    return Layout(
        lines=[line for part in parts for line in part.lines],
        roles=[role for part in parts for role in part.roles],
        sections=body.sections,
        in_environment=body.in_environment,
        headings=body.headings,
        has_dump=any(part.has_dump for part in parts),
        block_starts={
            at + k for at, part in zip(offsets, parts, strict=False) for k in (0, *part.block_starts)
        },
    )
