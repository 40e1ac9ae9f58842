"""The parts of a report that are compared one by one, and the terms of each."""

import re
from collections.abc import Iterable, Sequence

from bot.history.words import bare_title, identifiers_of, names_of, pairs_of, stems_of, tokens_of
from bot.report.model import Error, Frame, Report

THREAD_FIELDS = ("thread", "thread_marks")
"""From an item's comments. The others are from its title and body."""
FIELDS = (
    *("title", "prose", "pairs", "names", "subject", "code"),
    *("errors", "marks", "frames", "signatures", "models", "setup"),
    *THREAD_FIELDS,
)

# What matters comes early in prose and code, and late in a log.
_PROSE = 3000
_PASTE = 2500
_COMMENT = 1200
_CODE_TOKENS = 80
_ERRORS = 5
_FRAMES = 8
_PLACEHOLDER = re.compile(r"<[a-z_]+>")


def opening_terms(report: Report, signature_ids: Sequence[str]) -> dict[str, list[str]]:
    title_tokens = tokens_of(bare_title(report.title))
    prose_tokens = tokens_of(report.prose[:_PROSE])
    code_tokens = tokens_of(report.code[:_PASTE])
    pasted_tokens = code_tokens + tokens_of(report.log[-_PASTE:])
    errors = telling_errors(report)
    error_tokens = tokens_of("\n".join(f"{e.type} {_PLACEHOLDER.sub(' ', e.template)}" for e in errors))
    title, prose, error = stems_of(title_tokens), stems_of(prose_tokens), stems_of(error_tokens)
    error_pairs = pairs_of(error)
    return {
        "title": title,
        "prose": title + title + prose + error,
        "pairs": pairs_of(title) + pairs_of(prose) + error_pairs,
        "names": names_of(title_tokens + prose_tokens + error_tokens + pasted_tokens),
        "subject": identifiers_of(title_tokens),
        "code": pairs_of(code_tokens[:_CODE_TOKENS]),
        "errors": error + error_pairs,
        "marks": marks_of(errors),
        "frames": [frame_term(frame) for each in errors for frame in each.frames[:_FRAMES]],
        "signatures": list(signature_ids),
        "models": [term for model in report.models[:3] for term in model_terms(model)],
        "setup": _setup_terms(report),
    }


def comment_terms(words: str, errors: Sequence[Error]) -> dict[str, list[str]]:
    errors = [error for error in errors if not error.consequence][:_ERRORS]
    text = "\n".join([words[:_COMMENT], *(_PLACEHOLDER.sub(" ", error.template) for error in errors)])
    return {"thread": stems_of(tokens_of(text)), "thread_marks": marks_of(errors)}


def telling_errors(report: Report) -> list[Error]:
    """The root cause, then the other errors that are no mere consequences."""
    cause = report.root_cause
    others = [error for error in report.errors if error != cause and not error.consequence]
    return ([cause, *others] if cause else others)[:_ERRORS]


def marks_of(errors: Iterable[Error]) -> list[str]:
    """An error is known by its fingerprint and, since code moves between releases, by its message too."""
    return [mark for error in errors for mark in (error.fingerprint, error.failure)]


def frame_term(frame: Frame) -> str:
    return f"{frame.file.rpartition('/')[2]}:{frame.function}"


def model_terms(model: str) -> list[str]:
    """The whole name, then its parts, by which variants of one model are alike."""
    name = model.rstrip("/").rpartition("/")[2].lower()
    return [f"={name}", *filter(None, re.split(r"[-_ ]", name))]


def _setup_terms(report: Report) -> list[str]:
    environment, command = report.environment, report.command
    terms = [f"={each}" for each in (environment.gpu, environment.hardware, environment.version) if each]
    for name, value in (*command.flags.items(), *command.variables.items()) if command else ():
        terms += [name] if isinstance(value, bool) or not value[:1].isalpha() else [name, f"{name} {value}"]
    return [*terms, *report.suspects, *report.suspects]
