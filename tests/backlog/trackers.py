"""A small made-up tracker, and ways to add to it."""

from dataclasses import replace

from bot.backlog.survey import survey
from bot.history.history import History
from bot.tracker.records import Comment, Item, Repository
from bot.triage.config import Config
from bot.triage.context import Context
from tests.preview.trackers import REPO, day

GLAZE = "ValueError: glaze table has no entry for cone 6 in the firing schedule"
PROBE = "RuntimeError: thermocouple probe 2 returned a reading outside its calibrated range"

_OTHERS = (
    ("Document the pyrometer wiring", "The manual has no diagram of the pyrometer's terminals."),
    ("Dark theme for the dashboard", "A white screen is blinding in the workshop at night."),
    ("Export firing logs as CSV", "I would like to chart past firings in a spreadsheet."),
    ("Translate the menus to Polish", "Our studio's members mostly read Polish."),
)


def crash(error, function="load", version=None):
    return (
        (f"kiln version: {version}\n\n" if version else "")
        + "```\nTraceback (most recent call last):\n"
        + f'  File "/usr/lib/python3/site-packages/kiln/{function}.py", line 40, in {function}\n'
        + f"    step()\n{error}\n```"
    )


def issue(number, title, body="", closed=None, **fields):
    """Opened on day `number`."""
    return Item(number, title, body, day(number), f"user{number}", closed_at=closed and day(closed), **fields)


def pull(number, title, body="", merged=True):
    """Opened and closed on day `number`."""
    return issue(number, title, body, number, is_pull=True, merged_at=day(number) if merged else None)


def said(item, when, text, association="MEMBER", **fields):
    return replace(
        item, comments=(*item.comments, Comment(when, "max", day(when), text, association, **fields))
    )


def with_others(items):
    return [*(issue(number, *text) for number, text in enumerate(_OTHERS, 1)), *items]


def backlog_of(*items, as_of=60, config=None, **repository):
    history = History.of(with_others(items), REPO)
    return survey(Context(Repository(REPO, **repository), history, config=config or Config()), day(as_of))


def busy():
    """Has a row in each list."""
    return [
        issue(10, "Schedule will not load", crash(GLAZE), closed=12),
        issue(11, "Crash at start", crash(GLAZE)),
        pull(12, "Add the missing cones", "Fixes #10"),
        issue(50, "Firing aborts", crash(PROBE, "read", "1.1.0")),
        issue(51, "Stops halfway", crash(PROBE, "read", "1.2.0")),
        issue(52, "Kiln shuts down", crash(PROBE, "read", "1.2.0")),
    ]


def discussed():
    """As `busy`, with a fix that a comment names and a generic message."""
    stuck = issue(20, "The vent stays shut", "### Describe the bug\n\nIt should open at 600 degrees.")
    return [
        *busy(),
        said(said(stuck, 25, "Good catch. Fixed by #22."), 26, "That is merged, so please try it."),
        pull(22, "Open the vent on time"),
        issue(30, "Cannot list programs", crash("IndexError: list index out of range", "programs")),
        issue(31, "Chart is blank", crash("IndexError: list index out of range", "chart")),
    ]
