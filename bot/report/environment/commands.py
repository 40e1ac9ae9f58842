"""Launch commands in a shell, a manifest, a script or a log, and which of several is the one that fails."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import Field

from bot.documents import Section
from bot.report.model import Command
from bot.report.packs.loading import rules_from
from bot.report.packs.patterns import Pattern, Text
from bot.report.packs.projects import Project, known_projects
from bot.report.text.layout import Layout
from bot.report.text.lines import Line

_MAX_COMMANDS = 8
_MAX_LINES = 100
_MAX_KEYS = 40
_MAX_LENGTH = 4000

_TOKEN = re.compile(r"""(?:[^\s'"]++|'[^']{0,600}+'|"(?:[^"\\]|\\.){0,600}+")++""")
_FLAG = re.compile(r"--?[A-Za-z][\w.-]*+(?==|$)")
_GOES_ON = re.compile(r"""(?:- )?["']?--?[A-Za-z]|(?:command|args):|- \S++$|["'][^"']*+["'],?$""")
_LIST_MARKS = re.compile(r"^(?:- |(?:command|args):\s*+[>|\[]?-?)|(?:^|\s)#.*|[\\^`]$")
_VARIABLE = re.compile(
    r"""(?<![\w$-])([A-Z][A-Z0-9_]{2,60}+)=("[^"]{0,200}+"|'[^']{0,200}+'|[^\s"'`;]{0,200}+)"""
)
_KEYWORD = re.compile(
    r"""(?<![\w.])'?([a-z_]\w*+)(?: ?= ?|': )("[^"]*+"|'[^']*+'|\{[^{}]*+\}|\[[^\[\]]*+\]|[^\s,(){}]++)"""
)
_ASSIGNMENT = re.compile(r"""(?:export )?(\w++)=["']?([^\s"'$]{1,200}+)["']?""")
_USE = re.compile(r"\$\{?(\w++)\}?")
_FIRST_STRING = re.compile(r"""\s*+["']([^"']++)""")
_BRACKET = re.compile(r"[()]")
_SHELL_ENDS = ("|", "&", ";", ">", "2>", "1>", "`")

# Commands that differ in more than this were not written to be compared.
_MAX_SUSPECTS = 4
_MAX_REMARKS = 6


class CommandRules(Section):
    model_flag: str = ""
    aliases: dict[str, str] = Field(default_factory=dict)
    logged_defaults: dict[str, str] = Field(default_factory=dict)
    roles: frozenset[str] = frozenset()
    neutral: frozenset[str] = frozenset()
    works: Pattern
    fails: Pattern


command_rules = rules_from("commands", CommandRules)


@dataclass(frozen=True, slots=True)
class Launch:
    command: Command
    start: int
    end: int
    """The positions of its first and last lines."""


def find_launches(layout: Layout) -> list[Launch]:
    launches: list[Launch] = []
    end = -1
    positions = [k for k, line in enumerate(layout.lines) if line.shape == "command"]
    for position in positions[: 2 * _MAX_COMMANDS]:
        if position > end and len(launches) < _MAX_COMMANDS and (launch := _launch_at(layout, position, end)):
            launches.append(launch)
            end = launch.end
    return launches


def _launch_at(layout: Layout, position: int, after: int) -> Launch | None:
    lines = layout.lines[position : position + _MAX_LINES]
    first = count = _arguments_start(lines)
    while count < len(lines) and _goes_on(lines[count - 1].text, lines[count].text):
        if lines[count].shape == "command" and any("--" in line.text for line in lines[1:count]):
            break
        count += 1
    rest = (_LIST_MARKS.sub("", line.text[:1000]) for line in lines[first:count])
    typed = " ".join([lines[0].text.rstrip("\\^"), *rest])
    typed = _expanded(typed[:_MAX_LENGTH], layout.lines[max(position - _MAX_LINES, 0) : position])
    start = position
    while start - 1 > after and position - start < _MAX_LINES and _sets_up(layout.lines[start - 1].text):
        start -= 1
    for engine in known_projects().engines:
        # An image may be followed by the program that it runs, and then the flags are that program's.
        found = [match for rule in engine.launchers for match in rule.regex.finditer(typed)]
        if found:
            launcher = next((match for match in found if _has_arguments(typed, match)), found[0])
            model, flags = _arguments(typed[launcher.end() :], engine)
            if not flags and not model:
                return None
            before = " ".join(
                [*(line.text for line in layout.lines[start:position]), typed[: launcher.start()]]
            )
            variables = {name: value.strip("\"'") for name, value in _VARIABLE.findall(before[-_MAX_LENGTH:])}
            return Launch(Command(engine.name, model, flags, variables), start, position + count - 1)
    return None


def _expanded(typed: str, above: Sequence[Line]) -> str:
    """With the values of the shell variables that the lines above set."""
    if "$" not in typed:
        return typed
    values = {found[1]: found[2] for line in above if (found := _ASSIGNMENT.fullmatch(line.text))}
    return _USE.sub(lambda use: values.get(use[1], use[0]), typed)[:_MAX_LENGTH]


def _arguments_start(lines: Sequence[Line]) -> int:
    """In a manifest, other keys may stand between the image and its arguments."""
    if "image:" not in lines[0].text:
        return 1
    return next(
        (k for k, line in enumerate(lines[:_MAX_KEYS]) if line.text.startswith(("command:", "args:"))), 1
    )


def _goes_on(above: str, text: str) -> bool:
    return above.endswith(("\\", "^", " `")) or bool(_GOES_ON.match(text))


def _sets_up(text: str) -> bool:
    return text.endswith("\\") or text.startswith("export ") or bool(_VARIABLE.fullmatch(text))


def _has_arguments(typed: str, launcher: re.Match[str]) -> bool:
    programs = ("python", "bash", "/bin/", *(engine.name for engine in known_projects().engines))
    return not typed[launcher.end() :].lstrip().startswith(programs)


def _arguments(typed: str, engine: Project) -> tuple[str | None, dict[str, str | bool]]:
    flags: dict[str, str | bool] = {}
    model = waiting = None
    for index, written in enumerate(_TOKEN.findall(typed.lstrip("\"',"))):
        if written.startswith(_SHELL_ENDS) or written == "#":
            break
        token = _unquoted(written.rstrip("`;\\").removesuffix(","))
        if flag := _FLAG.match(token):
            name = _canonical(flag[0].rstrip("."), engine)
            value = _unquoted(token[flag.end() + 1 :])
            flags[name], waiting = value or True, None if value else name
        elif waiting and token:
            flags[waiting], waiting = token, None
        elif index == 0 and not (token.isalpha() and token.islower()):
            model = token
        if written.endswith(("`", ";")):
            break
    return _model_apart(flags, model)


def _model_apart(flags: dict[str, str | bool], model: str | None) -> tuple[str | None, dict[str, str | bool]]:
    named = flags.pop(command_rules().model_flag, None)
    return named if isinstance(named, str) else model if model and len(model) > 1 else None, flags


def _unquoted(token: str) -> str:
    token = token.removesuffix("]") if token.endswith(('"]', "']")) and token[0] in "\"'" else token
    return token[1:-1] if len(token) > 1 and token[0] == token[-1] and token[0] in "\"'" else token


def _canonical(flag: str, engine: Project) -> str:
    name, dot, key = flag.partition(".")
    name = name.replace("_", "-")
    return (engine.aliases.get(name) or command_rules().aliases.get(name, name)) + dot + key


def settings_in(code: Text, log: Text, whole: Text) -> Command | None:
    """The launch that a script's constructor call, or else the engine's own log, shows."""
    return next(_calls(code, whole), None) or next(_logged(log), None)


def _calls(code: Text, whole: Text) -> Iterator[Command]:
    for engine in known_projects().engines:
        for call in engine.calls if engine.name in whole.lower else ():
            at = code.written.find(f"{call}(")
            if at < 0 or code.written[at - 1 : at].isalnum():
                continue
            inside = _up_to_closing(code.written[at + len(call) + 1 : at + _MAX_LENGTH])
            first = _FIRST_STRING.match(inside)
            model, flags = _model_apart(_keywords(inside, engine), first[1] if first else None)
            if model or flags:
                yield Command(engine.name, model, flags)


def _logged(log: Text) -> Iterator[Command]:
    defaults = command_rules().logged_defaults
    for engine in known_projects().engines:
        for found in engine.logged.matches(log) if engine.logged else ():
            settings = log.written[found.end() : found.end() + 3 * _MAX_LENGTH].partition("\n")[0]
            model, flags = _model_apart(_keywords(settings, engine), None)
            if found[0].endswith("("):
                flags = {name: value for name, value in flags.items() if defaults.get(name, value) != value}
            yield Command(engine.name, model, flags)


def _up_to_closing(text: str) -> str:
    depth = 1
    for bracket in _BRACKET.finditer(text):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            return text[: bracket.start()]
    return text


def _keywords(text: str, engine: Project) -> dict[str, str | bool]:
    return {
        _canonical(f"--{name}", engine): value == "True" or _unquoted(value)
        for name, value in _KEYWORD.findall(text)
        if value not in ("False", "None")
    }


def failing_command(layout: Layout) -> tuple[Command | None, tuple[str, ...]]:
    """The failing command, and the flags and variables that set it apart from the nearest working one."""
    launches = find_launches(layout)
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
    return False if any(line.states_error for line in below) else None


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
