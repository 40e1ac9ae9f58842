"""Following each process's stack trace to the error that it belongs to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from bot.report.errors.chains import ChainReader, Link
from bot.report.errors.frames import read_frame
from bot.report.model import Frame
from bot.report.packs.projects import Project
from bot.report.text.layout import Layout
from bot.report.text.lines import Level, Line, log_rules
from bot.report.text.messages import MAX_TEXT, Message, consequence_sort, error_rules, in_sentence, untyped

_MAX_FRAMES = 60
# How many lines may part an error from the frames that belong to it.
_MAX_GAP = 12
_MAX_FIELDS = 4
_MAX_EXPLANATION = 24
_OPENING = 60

_ANY_CLASS = re.compile(r"((?:[a-z_]\w*+\.)*+_?[A-Z][a-z]\w*+)(?:: (.+)|$)")
_ASSERT = re.compile(r"\bassert\b.*")
_SENTENCE = re.compile(r"[A-Za-z]{2}\S*+ \S++ \S*?[A-Za-z]{2}|^[A-Z]\w++ \w++: \S")
_BARE_ASSERTION = Message("AssertionError", "AssertionError", "")
_REPEATED = "[Previous line repeated"
_TRACEBACK = "Traceback (most recent call last)"


@dataclass(slots=True)
class Occurrence:
    """One copy of an error, with what stands around it in the log."""

    message: Message
    position: int
    start: int
    """The position of its trace's first line."""
    frames: list[Frame] = field(default_factory=list)
    line: str = ""
    traced: bool = False
    """A stack trace came with it."""
    quoted: bool = False
    """It stands in a sentence, not in a log."""
    level: Level | None = None
    """How it was logged. After a mere notice, the program went on."""
    at_exit: bool = False
    wraps: bool = False
    """Its cause is printed below it."""
    replaced_by: "Occurrence | None" = None
    """The exception that was raised while this one was handled."""
    cause: "Occurrence | None" = None
    """The next link of its chain."""
    context: str = ""
    """What the link before it says, where it has no class of its own."""
    head: int = 0
    """The position of the first line of its whole chain."""
    end: int = 0
    """The position of the last frame under it."""
    fatal: bool = False
    """The runtime says that it ended the program."""
    summary: bool = False
    """It is a tool's own account of why it stopped."""

    @property
    def class_name(self) -> str:
        sort = self.message.type
        name = sort.replace("\\", ".").replace("::", ".").rpartition(".")[2]
        return sort if name in ("error", "Error") else name

    @property
    def is_mere_notice(self) -> bool:
        weight = self.message.weight
        return weight == "warning" or (weight == "loose" and self.level == "notice")


@dataclass(slots=True)
class _Trace:
    """What one process has printed since its last error."""

    start: int
    frames: list[Frame] = field(default_factory=list)
    source: list[str] = field(default_factory=list)
    """The lines under the last frame."""
    has_frames: bool = False
    at_exit: bool = False
    level: Level | None = None
    handles: Occurrence | None = None


def find_occurrences(layout: Layout, project: Project | None) -> list[Occurrence]:
    reader = _TraceReader(layout, project)
    for position, (line, role) in enumerate(zip(layout.lines, layout.roles, strict=True)):
        if role == "log":
            reader.add(position, line)
        elif line.message and (message := in_sentence(line.text, line.message)):
            quote = line.text[: message.start + len(message.text)]
            reader.occurrences.append(Occurrence(message, position, position, line=quote, quoted=True))
    return [*reader.occurrences, *reader.cut_short()]


class _TraceReader:
    def __init__(self, layout: Layout, project: Project | None) -> None:
        self.occurrences: list[Occurrence] = []
        self._layout, self._project = layout, project
        self._rules, self._log_rules = error_rules(), log_rules()
        self._chains = ChainReader()
        self._is_told = False
        """The present run of lines at the level of an error has said what went wrong."""
        self._traces: dict[str, _Trace] = {}
        self._latest: dict[str, Occurrence] = {}
        self._receiving: Occurrence | None = None
        self._explained: Occurrence | None = None
        self._received_at = 0
        self._taken: set[int] = set()

    def add(self, position: int, line: Line) -> None:
        process = line.process
        trace = self._traces.get(process)
        if position in self._layout.block_starts:
            self._chains = ChainReader()
        if line.shape != "frame" and (link := self._chains.link(line)):
            self._link(position, line, link, process)
        elif line.shape == "frame":
            self._is_told = True
            self._frame(position, line, process)
        elif line.shape == "chain":
            self._traces[process] = _Trace(position, handles=self._latest.get(process))
        elif line.shape == "trace":
            self._is_told = True
            if not trace or trace.has_frames:
                self._traces[process] = _Trace(position, level=line.level)
        elif trace and line.text.startswith(_REPEATED):
            trace.frames += trace.frames[-1:]
        elif self._rules.teardown_after.match(line.text):
            self._traces[process] = _Trace(position, at_exit=True)
        elif self._log_rules.crashed_threads.match(line.text):
            if (crash := self._latest.get(process)) and not crash.frames:
                self._receiving, self._received_at = crash, position
        elif not line.message and self._log_rules.trace_ends.match(line.text):
            self._receiving = None
        elif position not in self._taken and not self._chains.is_heading(line):
            self._other(position, line, process)

    def _other(self, position: int, line: Line, process: str) -> None:
        trace, message = self._traces.get(process), line.message
        is_first = False
        if trace and trace.has_frames and len(trace.source) < _MAX_GAP:
            message = self._ending(line, trace)
        elif self._layout.is_heralded(position) and not line.states_error:
            message = untyped(line.text)
        elif line.level != "error":
            self._is_told = False
        elif not self._is_told and (message := message or self._logged(line)):
            is_first = self._is_told = consequence_sort(message.text) != "wrappers"
        if message:
            above = self.occurrences[-1] if self.occurrences else None
            occurrence = self._error(position, line, message, process)
            if above and _leads_to(above, occurrence):
                above.wraps, above.cause = True, occurrence
            occurrence.summary = is_first and bool(self._log_rules.summaries.search(line.prefix))
            if occurrence.summary and message.weight == "loose":
                occurrence.message = replace(
                    occurrence.message, text=(line.speaker + message.text)[:MAX_TEXT]
                )

    def _logged(self, line: Line) -> Message | None:
        """The first sentence of a run of lines at the level of an error needs no word of failure."""
        text = line.text[:MAX_TEXT]
        if text.startswith("assert "):
            # pytest leaves out the class.
            return _extended(_BARE_ASSERTION, text)
        if line.shape == "code" or not _SENTENCE.search(text, 0, 200) or self._rules.harmless.search(text):
            return None
        return untyped(text, "loose")

    def _link(self, position: int, line: Line, link: Link, process: str) -> None:
        has_class = link.message.type != "error"
        effect = self._latest.get(process) if has_class else None
        if (
            not effect
            and self.occurrences
            and position - max(self.occurrences[-1].position, self.occurrences[-1].end) <= _MAX_GAP
        ):
            near = [each for each in self.occurrences[-3:] if position - each.position <= _MAX_GAP]
            effect = next((s for s in reversed(near) if s.message.weight == "stated"), self.occurrences[-1])
        occurrence = self._error(position, line, link.message, process)
        self._is_told = True
        if link.explains and effect:
            effect.wraps, effect.cause = True, occurrence
            occurrence.head, occurrence.fatal = effect.head, effect.fatal
            occurrence.context = "" if has_class else effect.message.detail or effect.message.text

    def cut_short(self) -> Iterator[Occurrence]:
        """Traces that were pasted without their last line, but end on the assertion that failed."""
        for trace in self._traces.values():
            if trace.source and trace.source[0].startswith("assert "):
                message = _extended(_BARE_ASSERTION, trace.source[0])
                frames = trace.frames[: -_MAX_FRAMES - 1 : -1]
                yield Occurrence(message, trace.start + 1, trace.start, frames, traced=True)

    def _frame(self, position: int, line: Line, process: str) -> None:
        frame, leads = read_frame(line.text[:500], self._project)
        if leads:
            trace = self._traces.setdefault(process, _Trace(position))
            trace.has_frames, trace.source = True, []
            if frame:
                trace.frames.append(frame)
            if line.message:
                trace.source.append(line.text.partition(line.message.text)[0])
                self._error(position, line, line.message, process)
        elif self._receiving and position - self._received_at <= _MAX_GAP:
            self._receiving = self._owner_of_backtrace(self._receiving)
            self._received_at = self._receiving.end = position
            self._receiving.traced = True
            if frame and len(self._receiving.frames) < _MAX_FRAMES:
                self._receiving.frames.append(frame)

    def _ending(self, line: Line, trace: _Trace) -> Message | None:
        """The exception on a line under a frame, where a class of any name is one."""
        message = line.message
        if line.states_error:
            return message
        found = _ANY_CLASS.fullmatch(line.text[:MAX_TEXT]) if 0 < len(trace.source) < 4 else None
        if found and ("." in found[1] or not found[1].istitle() or found[1] == "Exception"):
            return Message(found[0], found[1], found[2] or "", takes=2)
        trace.source.append(line.text)
        return message if line.prefix and len(trace.source) > 1 else None

    def _error(self, position: int, line: Line, message: Message, process: str) -> Occurrence:
        occurrence = Occurrence(message, position, position, line=line.text, level=line.level)
        trace = None
        if message.weight == "stated" and message.type[-1:].isalpha() and message.type in message.text:
            trace = self._traces.pop(process, None) or self._traces.pop("", None)
        if trace and len(trace.source) < _MAX_GAP:
            occurrence.frames = trace.frames[: -_MAX_FRAMES - 1 : -1]
            occurrence.start, occurrence.traced, occurrence.at_exit = (
                trace.start,
                trace.has_frames,
                trace.at_exit,
            )
            occurrence.level = occurrence.level or trace.level
            if trace.handles:
                trace.handles.replaced_by = occurrence
        if message.type.endswith("AssertionError") and not message.detail:
            asserted = _ASSERT.search(" ".join(trace.source)) if trace else None
            occurrence.message = _extended(message, asserted[0]) if asserted else message
        elif not occurrence.traced and (detailed := self._detailed(message, position)):
            occurrence.message = detailed
        elif message.takes or (
            line.level == "error" and message.text.endswith(":") and not consequence_sort(message.text)
        ):
            occurrence.message = self._completed(message, position, process, occurrence.traced)
        if message.weight == "stated":
            occurrence.fatal = self._is_fatal(position)
            self._latest[process] = occurrence
            self._explained = self._receiving
            self._receiving, self._received_at = None if occurrence.frames else occurrence, position
        occurrence.head = occurrence.start
        self.occurrences.append(occurrence)
        return occurrence

    def _is_fatal(self, position: int) -> bool:
        lines = self._layout.lines[max(position - 2, 0) : position + 1]
        marks = [line for line in lines[:-1] if not line.states_error]
        return any(self._rules.fatal.search(line.text, 0, _OPENING) for line in (*marks, lines[-1]))

    def _owner_of_backtrace(self, crash: Occurrence) -> Occurrence:
        """A crash that follows its own explanation prints the backtrace that belongs to that."""
        earlier, self._explained = self._explained, None
        if not earlier or not earlier.message.decisive or earlier.traced:
            return crash
        wraps = self._rules.consequences["wrappers"].search(crash.message.text, 0, _OPENING)
        return earlier if wraps and crash.position - earlier.position <= _MAX_GAP else crash

    def _detailed(self, message: Message, position: int) -> Message | None:
        """The message with what a debugger, a console or a compiler prints for it on a line of its own."""
        if message.weight != "stated":
            return None
        if self._rules.explanations.heading.match(message.text) and (more := self._explanation(position)):
            return _extended(replace(message, text=f"{message.text}:", detail=f"{message.detail}:"), more)
        below = self._layout.lines[position + 1 : position + 1 + _MAX_FIELDS]
        for detail in self._rules.details:
            for k, line in enumerate(below if detail.after.search(message.text) else (), position + 1):
                if found := detail.field.match(line.text):
                    self._taken.add(k)
                    return _extended(message, line.text[found.end() :])
        is_bare_class = message.text == message.type and len(below) > 1
        if is_bare_class and below[0].shape == "plain" and below[1].shape == "frame":
            said = below[0].message
            if not (below[0].prefix or (said and said.weight == "stated" and not said.start)):
                self._taken.add(position + 1)
                return _extended(message, below[0].text)
        return None

    def _explanation(self, heading: int) -> str:
        """The first paragraph under a heading, past the source that it points to."""
        rules, layout = self._rules.explanations, self._layout
        below = layout.lines[heading + 1 : heading + 1 + _MAX_EXPLANATION]
        if not (below and rules.opens.match(below[0].text)):
            return ""
        is_boxed = bool(rules.margin.match(below[0].text))
        said: list[str] = []
        for k, line in enumerate(below, heading + 1):
            margin = rules.margin.match(line.text)
            text = line.text[margin.end() :] if margin else line.text
            if k in layout.block_starts or bool(margin) != is_boxed or (not text and _is_whole(said)):
                break
            if text and (said or not rules.skips.match(text)):
                # With no box the empty lines are gone, so other signs must show where the paragraph ends.
                is_foreign = not said and layout.roles[k] == "prose" and not rules.opens.match(text)
                is_over = line.states_error or rules.ends.match(text) or (said and said[-1].endswith("."))
                if not is_boxed and (is_foreign or is_over):
                    break
                said.append(text)
            self._taken.add(k)
        return " ".join(said)

    def _completed(self, message: Message, position: int, process: str, traced: bool) -> Message:
        """The message with the lines below it, if its own line leaves it open."""
        if _TRACEBACK in message.detail or not self._rules.open_ended.search(message.text[-80:]):
            return message
        lines, roles = self._layout.lines, self._layout.roles
        for below in range(position + 1, min(position + 1 + _MAX_FIELDS, len(lines))):
            line = lines[below]
            if below - position > message.takes and not message.text.endswith(":"):
                break
            if roles[below] == "dump" or (roles[below] == "prose" and not (traced or message.decisive)):
                break
            if line.shape in ("frame", "trace", "chain") or line.process not in (process, ""):
                break
            is_panics_own = message.decisive and not message.detail
            if line.states_error and not is_panics_own:
                break
            if self._rules.caused_by.match(line.text) or line.text.startswith("Caused by"):
                break
            message = _extended(message, self._rules.bullets.sub("", line.text))
            self._taken.add(below)
        return message


def _leads_to(above: Occurrence, below: Occurrence) -> bool:
    """An error that ends in a colon, with another under it, only says what was being done."""
    is_open = above.message.text.endswith(":") and bool(above.message.detail) and not above.quoted
    return is_open and above.position + 1 == below.position and below.message.weight == "stated"


def _is_whole(paragraph: list[str]) -> bool:
    return bool(paragraph) and not paragraph[-1].endswith(":")


def _extended(message: Message, more: str) -> Message:
    joint = " " if message.detail or message.text.endswith(":") else ": "
    text, detail = f"{message.text}{joint}{more}", f"{message.detail} {more}".strip()
    return replace(message, text=text[:MAX_TEXT], detail=detail[:MAX_TEXT])
