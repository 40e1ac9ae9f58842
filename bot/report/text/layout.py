"""Sorting a body's lines into the reporter's words, logs, code and the environment dump."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from bot.report.packs.patterns import Text
from bot.report.text.forms import Topic, plain_heading, templates
from bot.report.text.lines import Line, LineReader, log_rules, tidy
from bot.report.text.markup import lines_of, without_markup
from bot.report.text.messages import NO_DIGITS, awaited_mark, error_rules, in_sentence

Role = Literal["prose", "log", "code", "dump"]

_HEADING = re.compile(r"(#{1,6}) ++(.{1,100})|\*\*([^*]{1,60}+)\*\*:?")
_UNTICKED = re.compile(r"(?:[-*+]|\d{1,2}[.)]) ++\[ ?\] |[☐⬜]")
_TICKED = re.compile(r"[-*+] ++\[[xX]\] |```")
_RULE_MARKS = "=^~-_*+─ "
_FIELD = re.compile(r"(?:[-*] )?[\w*`][\w*`()/. -]{0,30}+(?:[:：]|==)\s*+\S.{0,80}")
_SPEAKER = re.compile(r"\S*+ ?|\S++ \S++(?<=:) |\S++(?<=\d:) .*")
"""What may stand before an error on a line that is no sentence: a place, or a program's name."""
_SENTENCE = re.compile(r"(?:\b[a-z']{1,12}+,? ){4}|[\u4e00-\u9fff]")

_LINES_OF_A_DUMP = 4
_MAX_ABOVE, _MAX_REMARK = 200, 160


@dataclass(slots=True)
class Layout:
    lines: list[Line] = field(default_factory=list)
    roles: list[Role] = field(default_factory=list)
    """The role of each line."""
    sections: dict[str, str] = field(default_factory=dict)
    in_environment: set[int] = field(default_factory=set)
    """The positions of the lines under a heading that asks for the environment."""
    has_dump: bool = False
    block_starts: set[int] = field(default_factory=set)
    """The positions of the lines that follow a fence or a heading."""
    headings: dict[int, str] = field(default_factory=dict)
    """Each heading, by the position of the line under it."""

    def is_heralded(self, position: int) -> bool:
        """Whether the lines above say that this one is an error."""
        if not (position and self.lines[position - 1].text.endswith(":")):
            return False
        above = "\n".join(line.text[-200:] for line in self.lines[max(position - 2, 0) : position])
        return bool(error_rules().heralds.search(above))

    def introduction(self, position: int) -> str:
        """The end of the sentence or the heading above the log that holds this line."""
        for k in range(position, max(position - _MAX_ABOVE, -1), -1):
            if self.roles[k] == "prose":
                return self.lines[k].text[-_MAX_REMARK:]
            if k in self.headings:
                return self.headings[k]
        return ""


def read_layout(body: str, *, reply: bool = False, title: str = "") -> Layout:
    """In a `reply`, quoted words and commands are someone else's, and are left out."""
    text = tidy(body)
    reader = _LayoutReader(LineReader(Text(text)), reply, title)
    for written in lines_of(text):
        reader.add(written)
    return reader.finish()


class _LayoutReader:
    """Fences are often missing or broken, so they only tip the balance: a line's own shape comes first."""

    def __init__(self, reader: LineReader, reply: bool, title: str) -> None:
        self._reader, self._reply = reader, reply
        self._title, self._heading_above = title.lower(), ""
        self._known, self._voice = templates(), log_rules().voice
        self._layout = Layout()
        self._sections: dict[str, list[str]] = {}
        self._section: list[str] = []
        self._topic: Topic | None = None
        self._fenced = self._in_dump = False
        self._dumped = 0
        self._box_indent: int | None = None
        """Under an unticked box, its indent. The lines that are indented further belong to it."""
        self._above: Role | None = None
        """The role of the line above, within one paragraph or fenced block.

        A fence that names a language counts as code, so "code" does not prove that any line was kept.
        """
        self._undecided: list[int] = []
        """Lines that open a fenced block and could be either code or output."""

    def add(self, written: str) -> None:
        text = written.strip()
        under_box, self._box_indent = self._box_indent, None
        if not text:
            self._above = self._above if self._fenced else None
        elif under_box is not None and written.find(text[0]) > under_box and not _TICKED.match(text):
            self._box_indent = under_box
        elif text.startswith("```") or text == "~~~":
            language = text.strip("`~ ")
            # A fence that names a language opens a block, even if the last one was never closed.
            self._break(fenced=not self._fenced or bool(language))
            if language.lower() in log_rules().code_fences:
                self._above = "code"
        elif text[0] in "#*" and self._heading(text):
            return
        elif _UNTICKED.match(text) and not self._lists_tasks():
            self._box_indent = written.find(text[0])
        elif self._topic != "boilerplate" or not text.startswith(("-", "*", "•")):
            self._content(text, written[: written.find(text[0])])
        self._section.append(written)

    def finish(self) -> Layout:
        self._layout.has_dump = self._dumped >= _LINES_OF_A_DUMP
        self._layout.sections = {name: "\n".join(lines).strip() for name, lines in self._sections.items()}
        return self._layout

    def _lists_tasks(self) -> bool:
        tasks = self._known.task_lists
        return bool(tasks and (tasks.search(self._title) or tasks.search(self._heading_above)))

    def _break(self, *, fenced: bool) -> None:
        self._fenced, self._in_dump, self._above, self._undecided = fenced, False, None, []
        self._layout.block_starts.add(len(self._layout.lines))

    def _heading(self, text: str) -> bool:
        found = _HEADING.fullmatch(text)
        if not found:
            return False
        name = (found[2] or found[3]).strip("#*: ")
        plain = plain_heading(name)
        topics = [topic for topic, pattern in self._known.headings.items() if pattern.match(plain)]
        depth = len(found[1] or "")
        # In code, "# text" is a comment. Only a form's own heading ends a fence that was left open.
        if self._fenced and not (topics and depth == 3):
            return False
        if depth < 2 and not topics:
            return False
        self._topic, self._heading_above = topics[0] if topics else None, plain
        self._section = self._sections.setdefault(name, [])
        self._break(fenced=False)
        self._layout.headings[len(self._layout.lines)] = name
        # A form's headings hold no figures, so this one is the reporter's.
        if name != name.translate(NO_DIGITS):
            self._content(name, "")
        return True

    def _content(self, text: str, indent: str) -> None:
        quoted = text[0] == ">" and not text.startswith(">>>")
        if quoted:
            text = text.lstrip("> ")
        if "</details>" in text:
            self._in_dump = False
        text = without_markup(text, fenced=self._fenced)
        if not text.strip(_RULE_MARKS) or self._known.boilerplate.match(text):
            return
        dumps = self._known.dumps
        if (self._in_dump and dumps.continues.match(text)) or dumps.starts.match(text):
            self._in_dump = True
            self._dumped += 1
            self._keep(Line(text), "dump")
        else:
            for line in self._reader.read(text):
                if not line.text.strip(_RULE_MARKS):
                    continue
                line.depth = quoted * (len(indent) + 1)
                role = self._role(line, indent)
                if (
                    role == "log"
                    and line.message
                    and not self._fenced
                    and awaited_mark(line.text[: line.message.start])
                ):
                    line.message = in_sentence(line.text, line.message) or line.message
                if not (quoted and self._reply and role in ("prose", "code")):
                    self._keep(line, role)

    def _keep(self, line: Line, role: Role) -> None:
        if self._topic in ("environment", "version"):
            self._layout.in_environment.add(len(self._layout.lines))
        self._layout.lines.append(line)
        self._layout.roles.append(role)
        self._above = role

    def _role(self, line: Line, indent: str) -> Role:
        indented = indent.startswith(("    ", "\t"))
        role = self._evident_role(line)
        if self._in_dump:
            self._in_dump = line.shape in ("plain", "output") and not (
                line.message or self._is_personal(line)
            )
            # The dump's script logs a line or two of its own in the middle of it.
            if self._in_dump and not line.prefix:
                return "dump"
        if line.shape == "frame" and self._above in ("prose", "code") and self._follows_error():
            # However it is introduced, an error with frames under it was pasted.
            self._layout.roles[-1] = "log"
        if indent and self._above == "prose" and log_rules().continuations.match(line.text):
            role = self._layout.roles[-1] = "log"
        if role == "code":
            for position in self._undecided:
                self._layout.roles[position] = "code"
        if role:
            self._undecided = []
            return role
        if self._topic in ("environment", "version") and self._states_a_setting(line):
            return "dump"
        if self._fenced:
            return self._fenced_role(line)
        if (self._above == "log" and self._is_announced()) or self._layout.is_heralded(
            len(self._layout.lines)
        ):
            return "log"
        if self._above == "prose" and self._repeats_above(line):
            self._layout.roles[-1] = "log"
            return "log"
        if self._above in ("log", "code") and (indented or not self._voice.search(line.text[:300])):
            return "log" if self._above == "log" or indented or not self._speaks(line) else "prose"
        return "log" if indented and not self._above and not self._speaks(line) else "prose"

    def _evident_role(self, line: Line) -> Role | None:
        if line.prefix or line.shape in ("frame", "trace", "chain"):
            return "log"
        if line.shape == "command":
            return "code" if self._fenced or not self._speaks(line) else "prose"
        if line.shape == "code":
            return "log" if self._under_frame() else "code"
        if line.shape == "output":
            return "code" if self._above == "code" and not line.message and line.text[0] in "{[" else "log"
        message = line.message
        if not message or message.weight == "loose":
            return None
        return "log" if self._fenced or _SPEAKER.fullmatch(line.text, 0, message.start) else None

    def _fenced_role(self, line: Line) -> Role:
        if self._above == "code":
            return "code"
        if self._undecided or not self._above:
            self._undecided.append(len(self._layout.lines))
        return "log"

    def _states_a_setting(self, line: Line) -> bool:
        return not (line.message or self._speaks(line)) and (
            self._fenced or bool(_FIELD.fullmatch(line.text))
        )

    def _repeats_above(self, line: Line) -> bool:
        """A program, unlike a person, says the same again with other figures."""
        above = self._layout.lines[-1].text
        if len(above) < 20 or above[:6] != line.text[:6] or above[0] in "-*":
            return False
        return above.translate(NO_DIGITS) == line.text.translate(NO_DIGITS)

    def _is_announced(self) -> bool:
        above = self._layout.lines[-1]
        return above.text.endswith(":") and (above.shape == "output" or above.message is not None)

    def _follows_error(self) -> bool:
        return any(line.message for line in self._layout.lines[-1:])

    def _under_frame(self) -> bool:
        return self._above == "log" and any(line.shape == "frame" for line in self._layout.lines[-2:])

    def _is_personal(self, line: Line) -> bool:
        return not line.prefix and (self._speaks(line) or bool(self._voice.search(line.text, 0, 300)))

    @staticmethod
    def _speaks(line: Line) -> bool:
        return bool(_SENTENCE.search(line.text, 0, 200))


@dataclass(frozen=True, slots=True)
class Passages:
    """A body's text by role, ready to be searched."""

    prose: Text
    log: Text
    code: Text
    dump: Text
    environment: Text
    """Whatever stands under a heading that asks for the environment, outside a tool's dump."""


def passages_of(layout: Layout, left_out: Collection[int] = ()) -> Passages:
    texts: dict[Role, list[str]] = {"prose": [], "log": [], "code": [], "dump": []}
    for position, (line, role) in enumerate(zip(layout.lines, layout.roles, strict=True)):
        if position not in left_out:
            texts[role].append(line.speaker + line.text if line.prefix else line.text)
    typed = [k for k in sorted(layout.in_environment) if not (layout.has_dump and layout.roles[k] == "dump")]
    return Passages(
        prose=Text("\n".join(texts["prose"])),
        log=Text("\n".join(dict.fromkeys(texts["log"]))),
        code=Text("\n".join(texts["code"])),
        dump=Text("\n".join(texts["dump"])),
        environment=Text("\n".join(layout.lines[k].text for k in typed)),
    )
