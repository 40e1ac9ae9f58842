"""Reviewing a live issue, so that a model that is down undoes nothing that it decided before."""

from bot.apply.live_issue import LiveIssue
from bot.apply.ownership import says_something, stamp_of, triage_comments
from bot.apply.recovery import is_forgotten
from bot.apply.stamps import digest_of
from bot.review.prompt import Grades
from bot.review.stage import Question, Review
from bot.triage.verdict import Verdict


async def grades_for(
    live: LiveIssue, review: Review, question: Question, *, on_command: bool
) -> tuple[Grades, bool]:
    """Also whether the grades only hold the links as they stand, until the model answers again."""
    if grades := await review(live.entry.repo_id, question):
        return grades, False
    was_passed_over = on_command and live.item.created_at < live.repo.watch_from
    is_first = (live.is_new or was_passed_over) and not says_something(live)
    if grades is not None and (is_first or not await is_forgotten(live)):
        return {}, False
    shown: list[str] = []
    if says_something(live):
        stamp = stamp_of(triage_comments(live)[0], live.item)
        if stamp is None or stamp.shown is None:
            return {}, False
        shown = stamp.shown
    return {each.key: 2 if _digest(each.key) in shown else 0 for each in question.candidates}, True


def shown_digests(verdict: Verdict) -> list[str]:
    """For the stamp."""
    return [_digest(link.key) for link in (*verdict.similar, *verdict.fixes) if link.shown]


def _digest(key: str) -> str:
    return digest_of(key)[:6]
