"""What each `talk` setting would have shown, against what people later pointed to."""

from dataclasses import dataclass, field, replace

from bot.history.history import Pointed
from bot.preview.share import Share
from bot.tracker.records import Item
from bot.triage.answers import with_answer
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
        self.count(retold(issue, verdict, context, self.talk), context, pointed)

    def count(self, verdict: Verdict, context: Context, pointed: Pointed) -> None:
        """`verdict` is one of this record's own setting."""
        shown = shown_numbers(verdict, context)
        self.comments.count(verdict.comment is not None)
        self.links.count(bool(_offered(verdict)))
        for share, wanted in (
            (self.found_issue, pointed.issues),
            (self.found_fix, pointed.fixes),
            (self.found_either, pointed.issues | pointed.fixes),
        ):
            if wanted:
                share.count(bool(wanted & shown))


def shown_numbers(verdict: Verdict, context: Context) -> set[int]:
    """The items of the repository itself that the comment offers."""
    return {link.number for link in _offered(verdict) if link.repo == context.repository.name}


def _offered(verdict: Verdict) -> list[Link]:
    return [link for link in (verdict.known, *verdict.similar, *verdict.fixes) if link and link.shown]


def retold(issue: Item, verdict: Verdict, context: Context, talk: Talk) -> Verdict:
    """Scores do not depend on `talk`, so one replay serves every setting."""
    if talk == context.config.talk:
        return verdict
    config = context.config.model_copy(update={"talk": talk})
    links = choose_shown(Links(verdict.similar, verdict.fixes), config, verdict.known)
    if (links.similar, links.fixes) == (verdict.similar, verdict.fixes):
        return verdict
    as_of = issue.created_at
    similar = tuple(
        with_answer(link, issue, verdict.report, context, as_of) if link.shown and not link.answer else link
        for link in links.similar
    )
    verdict = replace(verdict, similar=similar, fixes=links.fixes)
    return replace(verdict, comment=write_comment(issue, verdict, context, as_of))
