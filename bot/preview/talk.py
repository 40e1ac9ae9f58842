"""What each `talk` setting would have shown, against what people later pointed to."""

from dataclasses import dataclass, field, replace

from bot.history.history import Pointed
from bot.preview.share import Share
from bot.tracker.records import Item
from bot.triage.config import Config
from bot.triage.context import Context
from bot.triage.present import choose_shown
from bot.triage.text.comment import write_comment
from bot.triage.verdict import Link, Links, Talk, Verdict


@dataclass(slots=True)
class TalkRecord:
    talk: Talk
    comments: Share = field(default_factory=Share)
    links: Share = field(default_factory=Share)
    """Issues whose comment shows an earlier issue or a fix."""
    found_issue: Share = field(default_factory=Share)
    found_fix: Share = field(default_factory=Share)
    found_either: Share = field(default_factory=Share)

    def add(self, issue: Item, verdict: Verdict, context: Context, pointed: Pointed) -> None:
        verdict = _retold(issue, verdict, context, self.talk)
        shown = shown_numbers(verdict, context)
        self.comments.count(verdict.comment is not None)
        self.links.count(any(link.shown for link in (*verdict.similar, *verdict.fixes)))
        for share, wanted in (
            (self.found_issue, pointed.issues),
            (self.found_fix, pointed.fixes),
            (self.found_either, pointed.issues | pointed.fixes),
        ):
            if wanted:
                share.count(bool(wanted & shown))


def shown_numbers(verdict: Verdict, context: Context) -> set[int]:
    """The items of the repository itself that the comment offers."""
    links = (*verdict.similar, *verdict.fixes)
    return {link.number for link in links if link.shown and link.repo == context.repository.name}


def _retold(issue: Item, verdict: Verdict, context: Context, talk: Talk) -> Verdict:
    """Scores do not depend on `talk`, so one replay serves every setting."""
    post = context.config.post
    if talk == context.config.talk or not post.comment:
        return verdict
    links = choose_shown(Links(verdict.similar, verdict.fixes), Config(talk=talk))
    none: tuple[Link, ...] = ()
    verdict = replace(
        verdict, similar=links.similar if post.similar else none, fixes=links.fixes if post.fixes else none
    )
    return replace(verdict, comment=write_comment(issue, verdict, context, issue.created_at))
