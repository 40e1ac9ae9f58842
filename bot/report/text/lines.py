"""One pasted line: its prefixes, and whether it is a frame, an error, other output or code."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pydantic import Field

from bot.documents import Section
from bot.report.packs.loading import rules_from
from bot.report.packs.patterns import NEVER, Pattern, Rule, Source, Text, Words, compiled
from bot.report.packs.projects import known_projects
from bot.report.text.messages import MAX_TEXT, NO_DIGITS, Message, error_rules, read_message, stated

Shape = Literal["frame", "trace", "chain", "output", "code", "command", "plain"]
Level = Literal["error", "notice"]

_MAX_PREFIXES = 12
_FREE_ERRORS, _CHARACTERS_AN_ERROR = 100, 500
_FREE_JOINTS, _CHARACTERS_A_JOINT = 100, 200
_GROUP_NAME = re.compile(r"\(\?P<\w+>")
_BEFORE_FRAME = re.compile(r'^(.{1,120}?[\]):|>]) ++File "[^"\n]++", line \d', re.MULTILINE)
_TAGGED_LINES = re.compile(
    r"\n(\[[\w :./@-]{2,40}+\]|\[\d\]|[\w@/-]++:[a-z][\w-]*+:|remote:) .*+\n\1(?!\S).*+\n\1"
)
_NUMBER = re.compile(r"\d+")
_ESCAPED_TRACE = "\\n  File "

_WIDE_COLON = re.compile(r"：(?<=[A-Za-z]：) *+(?=\S)")
_QUOTED_WHOLE = re.compile(r'"((?:[^"\\]|\\.)++)"')

_MAX_RECORD = 4000
_RECORD_FIELD = re.compile(
    r"""(?:(?<!\S)([\w.@]++)=|"([\w.@]++)" ?: ?)(?:"((?:[^"\\]|\\.)*+)"?|(?=\{)|([^\s,}]++))""", re.ASCII
)
_ESCAPE = re.compile(r"\\(.)")
_NO_ERROR = ("", "null", "nil", "<nil>", "none", "false", "true")


class RecordKeys(Section):
    """The keys of structured logs, in logfmt or JSON. A line of one is a record, whole or cut short."""

    level: Words = ()
    message: Words = ()
    error: Words = ()
    failing: Words = ()

    @cached_property
    def marker(self) -> re.Pattern[str]:
        """Finds a key that only a record has. It looks back from the rarer sign."""
        keys = [re.escape(key) for key in (*self.level, *self.error)]
        behind = "|".join(f'(?<={key}=)|(?<="{key}":)' for key in keys)
        return re.compile(f"[=:](?i:{behind or '(?!)'})")


class FrameRule(Section):
    pattern: Pattern
    leads: bool = False


class LogRules(Section):
    debris: tuple[Rule, ...]
    joints: tuple[Rule, ...]
    prefixes: Source
    process: Pattern
    levels: dict[Level, Pattern]
    frames: tuple[FrameRule, ...]
    trace_starts: Source
    chains: Source
    plumbing: Pattern
    installed: Pattern
    output: Source
    code: Source
    code_fences: frozenset[str]
    voice: Pattern
    trace_ends: Pattern = NEVER
    crashed_threads: Pattern = NEVER
    generated: Pattern = NEVER
    continuations: Pattern = NEVER
    speakers: Pattern = NEVER
    summaries: Pattern = NEVER
    records: RecordKeys = RecordKeys()
    labels: dict[str, Words] = Field(default_factory=dict)

    @cached_property
    def prefix(self) -> re.Pattern[str]:
        return compiled(rf"(?:(?:{self.prefixes})\s*+){{1,{_MAX_PREFIXES}}}+")

    @cached_property
    def shape(self) -> re.Pattern[str]:
        frames = _GROUP_NAME.sub("(?:", "|".join(frame.pattern.pattern for frame in self.frames))
        shapes = {"frame": frames, "trace": self.trace_starts, "chain": self.chains}
        shapes |= {"output": self.output, "code": self.code}
        return compiled("|".join(f"(?P<{name}>{pattern})" for name, pattern in shapes.items()))


log_rules = rules_from("logs", LogRules)


@dataclass(slots=True)
class Line:
    text: str
    """Without prefixes or indent."""
    shape: Shape = "plain"
    prefix: str = ""
    message: Message | None = None
    depth: int = 0
    """For a line that opened with ">", that mark's column, counted from 1."""

    @property
    def states_error(self) -> bool:
        return self.message is not None and self.message.weight == "stated"

    @property
    def process(self) -> str:
        """The parts of the prefix that tell one process's lines from another's."""
        return " ".join(log_rules().process.findall(self.prefix)) if self.prefix else ""

    @property
    def speaker(self) -> str:
        """The end of the prefix, if it names the tool that printed the line."""
        found = self.prefix and log_rules().speakers.search(self.prefix)
        return self.prefix[found.start() :] if found else ""

    @property
    def level(self) -> Level | None:
        levels = log_rules().levels.items() if self.prefix else ()
        return next((level for level, pattern in levels if pattern.search(self.prefix)), None)


def tidy(text: str) -> str:
    """The text without colour codes, with one sort of line end and colon, and with labels in English."""
    for end in ("\r\n", "\r", "^M\n", "^M", "#012 "):
        text = text.replace(end, "\n")
    text = text.replace("\xa0", " ").replace("\ufeff", "").replace("\u200b", "")
    if _ESCAPED_TRACE in text:
        text = "\n".join(_unescaped(line) if _ESCAPED_TRACE in line else line for line in text.split("\n"))
    for rule in log_rules().debris:
        if rule.may_match(text):
            text = rule.regex.sub("", text)
    for english, labels in log_rules().labels.items() if "0x" in text else ():
        for label in [label for label in labels if label in text]:
            text = compiled(f"{re.escape(label)} ?[:：] *+").sub(f"{english}: ", text)
    return _WIDE_COLON.sub(": ", text)


def _unescaped(line: str) -> str:
    """A traceback that was printed as a string, inside JSON or another error's message."""
    return line.replace("\\n", "\n").replace('\\"', '"').replace("\\'", "'")


def _unlisted_prefix(text: str) -> re.Pattern[str] | None:
    """A prefix that no rule lists, known by standing before most frames of a traceback."""
    frames = text.count(' File "')
    if frames <= text.count('\n  File "'):
        return None
    known = log_rules().prefix
    sample = [
        found for line in text.split("\n") if ' File "' in line and (found := _BEFORE_FRAME.match(line))
    ]
    leads = Counter(
        _NUMBER.sub("0", found[1].strip()) for found in sample[:20] if not known.fullmatch(found[1])
    )
    for lead, count in leads.most_common(1):
        pattern = re.compile(re.escape(lead).replace("0", r"\d++") + r"\s*+")
        # Source that was joined to the next frame repeats too, but never opens the traceback.
        if (count > 1 and 2 * count > min(frames, 20)) or re.search(f"{pattern.pattern}Traceback", text):
            return pattern
    return None


def _runners_tag(text: str) -> re.Pattern[str] | None:
    """The name of a task, which its runner puts before line after line of its output."""
    found = _TAGGED_LINES.search(f"\n{text}")
    is_new = found and not log_rules().prefix.match(text, found.start())
    return re.compile(re.escape(found[1]) + r"(?!\S)\s*+") if found and is_new else None


class LineReader:
    """Reads the lines of one text. Ranks repeat each other, so each distinct line is read once."""

    def __init__(self, text: Text) -> None:
        rules = log_rules()
        self._prefix, self._shape = rules.prefix.match, rules.shape.match
        self._keys = rules.records
        self._unlisted = _unlisted_prefix(text.written) or _runners_tag(text.written)
        self._joints_left = _FREE_JOINTS + len(text.written) // _CHARACTERS_A_JOINT
        self._joints = [(word, rule) for rule in rules.joints for word in rule.needs if word in text.lower]
        launchers = (rule for engine in known_projects().engines for rule in engine.launchers)
        self._launchers = [rule for rule in launchers if rule.may_match(text.lower)]
        self._messages: set[str] = set()
        self._max_messages = _FREE_ERRORS + len(text.written) // _CHARACTERS_AN_ERROR
        self._seen: dict[str, tuple[Shape, Message | None]] = {}

    def read(self, written: str) -> list[Line]:
        """The line, or the lines that were joined to make it."""
        prefix, text = self._apart(written)
        if reading := self._seen.get(text):
            return [Line(text, reading[0], prefix, reading[1])]
        if (
            ("=" in text or '":' in text)
            and self._keys.marker.search(text)
            and (record := self._record(text, prefix))
        ):
            return [record]
        lower = text[1:].lower() if self._joints else ""
        for word, joint in self._joints if self._joints_left > 0 else ():
            if word in lower and len(parts := joint.regex.split(text, self._joints_left)) > 1:
                self._joints_left -= len(parts)
                pieces = (self._apart(part.strip()) for part in parts)
                return [self._line(piece, own or prefix) for own, piece in pieces if piece]
        return [self._line(text, prefix)]

    def _record(self, text: str, prefix: str) -> Line | None:
        line = Line(text, "output", prefix)
        found = _read_record(text, self._keys, failing=line.level == "error")
        if not found:
            return None
        failing, line.message = found
        line.prefix += "ERROR " if failing else "INFO "
        return line

    def _apart(self, written: str) -> tuple[str, str]:
        found = self._unlisted and self._unlisted.match(written)
        found = self._prefix(written, found.end() if found else 0) or found
        if not found:
            return "", written
        prefix, text = written[: found.end()], written[found.end() :]
        # A table's row ends with a border, and some loggers quote the whole message.
        if prefix.startswith("|") and prefix.count("|") > 1:
            text = text.rstrip("| ")
        elif prefix.endswith("] ") and (quoted := _QUOTED_WHOLE.fullmatch(text)):
            text = _ESCAPE.sub(r"\1", quoted[1].replace("\\n", " ")).strip()
        return prefix, text

    def _line(self, text: str, prefix: str) -> Line:
        reading = self._seen.get(text)
        if reading is None:
            reading = self._seen[text] = self._describe(text)
        return Line(text, reading[0], prefix, reading[1])

    def _message(self, text: str) -> Message | None:
        """The error on a line. After hundreds of different ones, only plainly marked lines are searched."""
        room = self._max_messages - len(self._messages)
        if room < 0 and ("rror: " not in text or room < -self._max_messages // 2):
            return None
        message = read_message(text)
        if message:
            self._messages.add(text[:MAX_TEXT].translate(NO_DIGITS))
        return message

    def _describe(self, text: str) -> tuple[Shape, Message | None]:
        found = self._shape(text)
        shape: Shape = found.lastgroup if found else "plain"  # type: ignore[assignment]
        if shape == "frame":
            # Where pasting joined the lines, the exception follows the last frame's source.
            rest = text[found.end() :] if found and not text.startswith(("at ", "#")) else ""
            joined = len(rest) > 20 and read_message(rest)
            return shape, joined if joined and joined.weight == "stated" and joined.takes else None
        if shape in ("trace", "chain"):
            return shape, None
        if text.endswith("(most recent call last):"):
            return "trace", None
        message = self._message(text) if shape != "code" or "rror: " in text else None
        if message and message.weight == "stated":
            # In source code, an error's name inside a string is none that happened.
            in_string = shape == "code" and any(text.count(mark, 0, message.start) % 2 for mark in "\"'")
            return shape, None if in_string else message
        for rule in self._launchers:
            if rule.may_match(text) and rule.regex.search(text, 0, 2000):
                return "command", None
        return shape, None if shape == "code" else message


def _read_record(text: str, keys: RecordKeys, *, failing: bool) -> tuple[bool, Message | None] | None:
    """Whether a record is an error's, and its message. None if the line is no record.

    `failing` says that the line's prefix gave the level of an error, as console encoders do.
    """
    level = said = error = ""
    in_error, first = False, len(text)
    for found in _RECORD_FIELD.finditer(text, 0, _MAX_RECORD):
        key, value = (found[1] or found[2]).lower(), _first_line(found[3] or found[4] or "")
        first = min(first, found.start())
        if key in keys.level:
            level = level or value.lower()
        elif key in keys.error and not error:
            # An error may be an object, which has a message of its own.
            in_error, error = found.lastindex in (1, 2), "" if value.lower() in _NO_ERROR else value
        elif key in keys.message and in_error:
            in_error, error = False, value
        elif key in keys.message:
            said = said or value
    if level.isalnum() and (said or error):
        if level not in keys.failing:
            return False, None
    elif error and failing:
        said = said or text[:first].strip('{" \t').rpartition("\t")[2]
    # With no level, JSON that has these keys is more often a response.
    elif not (error and said) or '":' in text:
        return None
    whole = (error if said in error else said if error in said else f"{said}: {error}")[:MAX_TEXT]
    return True, None if error_rules().harmless.search(whole) else stated(whole)


def _first_line(value: str) -> str:
    return _ESCAPE.sub(r"\1", value.partition("\\n")[0].removesuffix("\\r")).strip()
