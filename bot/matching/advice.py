"""Whether a signature's advice would tell the reporter anything."""

import re

from bot.matching.patterns import escaped
from bot.matching.schema import Signature
from bot.matching.search import Search, found_in
from bot.report.model import Report

_SENTENCE = re.compile(r"(?:`[^`]*`|[^.;`]|\.\S)+")
_SETS = re.compile(r"\b(?:set|add|pass|use|try|with|enable|export|lower|higher|raise|point)\b", re.IGNORECASE)
_UNSETS = re.compile(r"\b(?:remove|drop|without|unset|omit|leave|instead|not|don't|avoid)\b", re.IGNORECASE)
_CODE = re.compile(r"`[^`]*`")
_SETTING = re.compile(r"`(--[a-z][\w-]+|[A-Z][A-Z\d]*_\w+)(?:[= ]([^`\s]+))?`")


def is_news(signature: Signature, report: Report, project: str | None, search: Search) -> bool:
    """False where the report shows that it was done, or that it does not fit."""
    advised = signature.advice_to(project)
    if not advised.advice:
        return False
    # Not the log: an error often names the very setting that would cure it.
    written = (report.title, report.prose, report.code, _settings(report))
    is_done = found_in(signs_of_trying(signature, project), written, search)
    return not (is_done or found_in(advised.not_for, (report.log,), search))


def signs_of_trying(signature: Signature, project: str | None) -> tuple[str, ...]:
    """Patterns for the advice having been followed: its `tried`, or else the settings that it names."""
    advised = signature.advice_to(project)
    if advised.tried:
        return advised.tried
    required = {_in_any_spelling(name) for name in signature.when.flags}
    return tuple(
        rf"\b{_in_any_spelling(name)}" + (rf"\W{{1,4}}{escaped(value)}($|\W)" if value else r"($|[^\w-])")
        for sentence in _SENTENCE.findall(advised.advice or "")
        if _SETS.search(words := _CODE.sub("", sentence)) and not _UNSETS.search(words)
        for name, value in _SETTING.findall(sentence)
        if value or _in_any_spelling(name) not in required
    )


def _in_any_spelling(name: str) -> str:
    """A flag is also a keyword argument, and words in a sentence. One of a single word needs its dashes."""
    words = re.split(r"[-_]", name.lstrip("-").lower())
    return "[-_ ]".join(words) if len(words) > 1 else rf"(?<=--){words[0]}"


def _settings(report: Report) -> str:
    """The command's flags and variables, and the variables that an environment dump or a log shows as set."""
    command = report.command
    given = {**command.flags, **command.variables} if command else {}
    lines = [f"{name}={value}" for name, value in given.items() if value is not False]
    for text in (*report.sections.values(), report.log):
        lines += re.findall(r"^[ \t$+]*(?:export |-e )?([A-Z][A-Z\d]*_\w+[=:].{0,200})", text, re.MULTILINE)
    return "\n".join(lines)
