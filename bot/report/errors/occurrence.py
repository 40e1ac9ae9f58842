"""One copy of an error, with what stands around it in the log."""

from dataclasses import dataclass, field

from bot.report.errors.messages import Message
from bot.report.model import Frame
from bot.report.text.lines import Level


@dataclass(slots=True)
class Sighting:
    """One copy of an error."""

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
    replaced_by: "Sighting | None" = None
    """The exception that was raised while this one was handled."""
    cause: "Sighting | None" = None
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
