"""Random acts of a reporter and a maintainer on one issue, checked against a small model of the rules.

CONDUCT_RUNS=200 makes it a long search.
"""

import itertools
import os
import random
from dataclasses import dataclass

import pytest

from tests.service.reports import CRASH, QUESTION, TITLE, tracker

REPORTER, MAINTAINER, STRANGER = "ana", "maintainer", "ben"
CORRECTION = "A maintainer wrote this."
RUNS, STEPS = int(os.environ.get("CONDUCT_RUNS", "3")), 35
# By weight. Edits are what would bring back something that a person took away.
ACTS = {
    "edit": 6,
    "command": 9,
    "delete_comment": 2,
    "correct_comment": 2,
    "toggle_label": 1.5,
    "rename_label": 1,
    "transfer": 0.5,
    "lose_a_reply": 2,
    "repeat_an_event": 1,
}
_serial = itertools.count()


@dataclass
class Model:
    is_crash: bool = True
    dismissed_by: str | None = None
    is_corrected: bool = False
    has_link: bool = True
    label: str = "ours"
    """Or: absent, theirs, declined, unknown."""

    def triage(self):
        if self.dismissed_by:
            return
        if not self.is_corrected:
            self.has_link = self.is_crash
        if self.label in ("ours", "absent"):
            self.label = "ours" if self.is_crash else "absent"

    def command(self, who, word):
        is_overruled = self.dismissed_by == MAINTAINER or self.is_corrected
        if word == "help" or who == STRANGER or (who == REPORTER and is_overruled):
            return
        self.is_corrected, self.has_link = False, False
        self.dismissed_by = who if word == "dismiss" else None
        self.triage()


class Thread:
    def __init__(self, bot, chance):
        self.bot, self.model, self.pick = bot, Model(), chance.choice
        self.bot.configure("labels: {kind: always}")
        self.issue, self.commands = self.bot.report(), []
        self.bug = self.bot.repo.find_label("bug")
        self.was_deleted = False

    def edit(self):
        is_crash = self.pick([True, True, False])
        title, body = (TITLE, CRASH) if is_crash else QUESTION
        self.bot.edit(self.issue, title, f"{body}\n\n{'Thanks' + '!' * next(_serial)}")
        self.model.is_crash = is_crash
        self.model.triage()

    def command(self):
        who = self.pick([REPORTER, REPORTER, REPORTER, MAINTAINER, MAINTAINER, STRANGER])
        word = self.pick(["", "", "explain", "dismiss", "help"])
        self.commands.append(self.bot.say(self.issue, f"/triage {word}", who))
        self.model.command(who, word)

    def delete_comment(self):
        if not self.issue.bot_comments:
            return
        self.bot.delete(self.issue.bot_comments[0])
        self.model.dismissed_by, self.model.is_corrected, self.model.has_link = MAINTAINER, False, False
        self.was_deleted = True

    def correct_comment(self):
        if not self.issue.bot_comments:
            return
        comment = self.issue.bot_comments[0]
        self.bot.rewrite(comment, f"{comment.body}\n{CORRECTION}")
        self.model.is_corrected = True

    def toggle_label(self):
        is_on = self.bug in self.issue.attached
        (self.issue.unlabel if is_on else self.issue.label)(self.bug.name)
        self.bot.tell(self.issue)
        self.model.label = "declined" if is_on else "theirs"

    def rename_label(self):
        self.bug.name = self.pick(["bug", "type: bug", "kind/bug"])

    def transfer(self):
        repo = tracker(
            self.bot.fake, f"{self.bot.repo.owner}/r{next(_serial)}", config="labels: {kind: always}"
        )
        self.issue, self.commands = self.bot.transfer(self.issue, repo), []
        self.bug = repo.find_label("bug")
        # The fake leaves labels and their events behind.
        self.model.label = "unknown"
        self.model.triage()

    def lose_a_reply(self):
        fault = self.pick([self.bot.fake.faults.fail, self.bot.fake.faults.drop])
        fault(self.pick(["POST", "PATCH", "DELETE"]), "/issues/", after=self.pick([True, False]))

    def repeat_an_event(self):
        self.bot.tell(self.issue)
        for command in self.commands[-2:]:
            self.bot.deliver(command)

    def matches_the_model(self):
        model, comments = self.model, [comment.body for comment in self.issue.bot_comments]
        text = "".join(comments)
        assert len(comments) <= 1
        assert (CORRECTION in text, "/issues/1)" in text) == (model.is_corrected, model.has_link)
        # A workflow knows its own labels from its comment, and without one leaves them on.
        may_stay = model.label == "unknown" or (model.label == "absent" and self.bot.in_workflow)
        assert may_stay or (self.bug in self.issue.attached) == (model.label in ("ours", "theirs"))
        # Nor can it tell an earlier deletion from a later one, so it takes any silence after one for that.
        if self.bot.in_workflow and self.was_deleted and "</sub>" not in text and "found nothing" not in text:
            model.dismissed_by = MAINTAINER


@pytest.mark.parametrize("seed", range(RUNS))
def test_nobody_is_overruled_and_there_is_never_a_second_comment(bot, seed):
    chance = random.Random(seed)
    thread = Thread(bot, chance)
    for act in chance.choices(list(ACTS), list(ACTS.values()), k=STEPS):
        getattr(thread, act)()
        print(act, [each.body for each in thread.commands[-1:]], thread.model)
        thread.matches_the_model()
