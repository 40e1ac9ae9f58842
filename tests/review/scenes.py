"""A small tracker, and what the review stage makes of an issue in it."""

from datetime import timedelta

from bot.history.history import History
from bot.review.client import Model
from bot.review.stage import write_question
from bot.settings.review import ReviewSettings
from bot.tracker.records import Item, Repository
from bot.triage.config import parse_config
from bot.triage.context import Context
from bot.triage.decide import decide
from tests.triage.scenes import OPENED, TRACEBACK

REPO = "acme/engine"
EARLIER = OPENED - timedelta(days=9)
ITEMS = (
    Item(
        1, "Scheduler releases a slot twice", f"It crashes when a request is aborted.\n{TRACEBACK}", EARLIER
    ),
    Item(2, "Document how the scheduler assigns a slot", "The scheduler's slot pool has no manual.", EARLIER),
    Item(3, "Stop releasing a scheduler slot twice", "On an aborted request.", EARLIER, is_pull=True),
)
TITLE = "Scheduler crashes on an aborted request: slot released twice"


def question_for(title=TITLE, body=TRACEBACK, *, items=ITEMS, config=""):
    issue = Item(500, title, body, OPENED, "reporter")
    context = Context(Repository(REPO), History.of(items, REPO), config=parse_config(config))
    return write_question(decide(issue, context, OPENED), context, OPENED)


def model_at(endpoint, **settings):
    given = {"url": endpoint.url, "model": "judge"} | settings
    return Model(ReviewSettings(**{f"dejabug_review_{name}": value for name, value in given.items()}))
