"""Text to Report."""

import hashlib
import re
from collections.abc import Sequence

from bot.report.fences import own_words
from bot.report.model import Environment, Error, Frame, Kind, Report
from bot.report.secrets import masked_sorts, redact

READER_VERSION = "0"

_LINE = re.compile(
    r'File "([^"\n]{1,300})", line \d+, in (\S+)|\b([A-Z]\w{0,60}(?:Error|Exception)|error): ([^\n]{1,340})'
)
_TAGS: dict[str, Kind] = {"bug": "bug", "feat": "feature", "usage": "question", "doc": "docs"}


def read_errors(text: str, repo: str | None = None) -> tuple[Error, ...]:
    """The distinct errors in a comment."""
    errors: dict[str, Error] = {}
    frames: list[Frame] = []
    for file, function, sort, message in _LINE.findall(redact(text)):
        if file:
            path = file.rpartition("-packages/")[2]
            frames.insert(0, Frame(path, function, bool(repo and repo.split("/")[-1].lower() in path)))
            continue
        template = re.sub(r"\d+", "<num>", message.strip())
        fingerprint = hashlib.sha256(f"{sort}{template}".encode(errors="replace")).hexdigest()[:16]
        error = Error(f"{sort}: {message.strip()}", sort, template, fingerprint, tuple(frames))
        errors.setdefault(fingerprint, error)
        frames = []
    return tuple(errors.values())


def adds_evidence(comment: str) -> bool:
    """Whether a comment holds a log, an environment dump or a launch command."""
    return bool(read_errors(comment)) or "PyTorch" in comment


def read_report(title: str, body: str, repo: str | None = None, supplements: Sequence[str] = ()) -> Report:
    """What an issue says. `supplements` are the reporter's later comments, oldest first."""
    title, text = redact(title), redact("\n\n".join([body, *supplements]))
    errors = read_errors(text, repo)
    tagged = next((kind for tag, kind in _TAGS.items() if title.lower().startswith(f"[{tag}")), None)
    version = re.search(r"(?:vLLM Version\s*|sglang): (\d\S+)", text)
    return Report(
        title,
        tagged or ("bug" if errors else "question"),
        kind_is_certain=bool(tagged),
        prose=own_words(text),
        log="\n".join(text.split("```")[1::2]),
        errors=errors,
        root_cause=errors[0] if errors else None,
        environment=Environment(version=version[1] if version else None, has_dump=bool(version)),
        secrets=masked_sorts(f"{title}\n{text}"),
        has_traceback="Traceback" in text,
    )
