"""Which of several commands fails, and how it differs from one that works."""

from collections.abc import Sequence

from bot.report.environment.commands import Launch, command_rules
from bot.report.model import Command
from bot.report.text.layout import Layout

# Commands that differ in more than this were not written to be compared.
_MAX_SUSPECTS = 4
_MAX_REMARKS = 6


def compare_launches(layout: Layout, launches: Sequence[Launch]) -> tuple[Command | None, tuple[str, ...]]:
    """The failing command, and the flags and variables that set it apart from the nearest working one."""
    if len(launches) < 2:
        return (launches[0].command if launches else None), ()
    outcomes = [(launch.command, _works(layout, launches, k)) for k, launch in enumerate(launches)]
    working = [command for command, works in outcomes if works]
    failing = [command for command, works in outcomes if works is False]
    failing += [command for command, works in outcomes if works is None]
    pairs = [(bad, found) for bad in failing for good in working if (found := _differences(bad, good))]
    return min(pairs, key=lambda pair: len(pair[1]), default=((failing or working)[0], ()))


def _works(layout: Layout, launches: Sequence[Launch], index: int) -> bool | None:
    """What the reporter says of a command: as they introduce it, or else after it."""
    launch = launches[index]
    previous = launches[index - 1].end if index else -1
    following = launches[index + 1].start if index + 1 < len(launches) else len(layout.lines)
    introduction = _remarks(layout, max(previous + 1, launch.start - 2), launch.start)[-1:]
    remarks = _remarks(layout, launch.end + 1, following)
    if remarks and index + 1 < len(launches) and _introduces(remarks[-1]):
        remarks.pop()
    if introduction and index and not _introduces(introduction[0]):
        introduction = []
    for remark in (*introduction, *remarks[:_MAX_REMARKS]):
        if (outcome := _outcome(remark)) is not None:
            return outcome
    below = layout.lines[launch.end + 1 : following]
    return False if any(line.message and line.message.weight == "stated" for line in below) else None


def _remarks(layout: Layout, start: int, end: int) -> list[str]:
    lines = zip(layout.lines[start:end], layout.roles[start:end], strict=True)
    return [line.text[-300:] for line, role in lines if role == "prose" or line.text.startswith("# ")]


def _introduces(remark: str) -> bool:
    return not remark.endswith((".", "。", "!"))


def _outcome(remark: str) -> bool | None:
    """Where a remark says both, its last word on the matter is about the command that follows."""
    rules = command_rules()
    fails = max((found.end() for found in rules.fails.finditer(remark)), default=0)
    works = max((found.end() for found in rules.works.finditer(remark)), default=0)
    return works > fails if fails or works else None


def _differences(failing: Command, working: Command) -> tuple[str, ...]:
    rules = command_rules()
    bad, good = ({**command.flags, **command.variables} for command in (failing, working))
    names = [name for name in bad | good if bad.get(name) != good.get(name) and name not in rules.neutral]
    comparable = failing.program == working.program and failing.model == working.model
    if not comparable or len(names) > _MAX_SUSPECTS or not rules.roles.isdisjoint(names):
        return ()
    return tuple(names)
