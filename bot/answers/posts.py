"""One comment of a thread: who wrote it, and what the replies made of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from bot.answers.sentences import MAX_SENTENCE, clauses_of, read_sentences
from bot.answers.settings import agrees_with, names_in
from bot.answers.statements import adds_nothing
from bot.tracker.records import Comment, Item

NEAR_THE_CLOSE = timedelta(hours=1)
_BEFORE_THE_CLOSE = timedelta(minutes=1)
_CLOCK_SKEW = timedelta(seconds=2)
_MENTION = re.compile(r"(?<![\w`])@([A-Za-z0-9][\w-]*)")
_CORRECTED = re.compile(r"\bedit\b.{0,30}(?:wrong|incorrect|(?:not|n't) (?:right|true|work))", re.I)
_RETRACTION = re.compile(
    r"\b(?:oh,? wait|never ?mind|I was wrong|I mis(?:read|understood)|scratch that|re-?opening)\b", re.I
)
_OTHER_CURE = re.compile(
    r"\b(?:latest|newest|main branch|nightly|upgrad|updat|reinstall|rebuil|restart|switch"
    r"|instead|turn(?:s|ed) out|pr\b|patch|commit)|#\d|/pull/",
    re.I,
)
_THANKS = re.compile(r"\bthank|\bthx\b|谢", re.I)


@dataclass(frozen=True, slots=True)
class ThreadState:
    """What the history knows of a thread, besides its comments."""

    repo: str | None = None
    is_settled: bool = False
    """It is closed, and not for want of activity."""
    fixed_by: tuple[int, ...] = ()
    live: bool = False
    """Thumbs up have no date, so a replay cannot count them."""


class Post:
    def __init__(self, comment: Comment, item: Item, state: ThreadState) -> None:
        remarks = read_sentences(comment.body)
        self.comment, self.author = comment, comment.author
        self.sentences, self.quoted = remarks.sentences, " ".join(remarks.quoted.split())
        self.by_reporter = bool(item.author) and comment.author == item.author
        closed_at = item.closed_at if state.is_settled else None
        self.after_close = comment.created_at - closed_at if closed_at else timedelta.max
        is_with_close = -_BEFORE_THE_CLOSE <= self.after_close <= _CLOCK_SKEW
        self.closes = is_with_close and comment.can_triage is not False
        self.is_near_close = abs(self.after_close) <= NEAR_THE_CLOSE
        self.words = " ".join(each.text for each in self.sentences)
        self.retracts = bool(_RETRACTION.search(self.words))
        self.is_corrected = bool(_CORRECTED.search(self.words))
        self.mentions = {name.lower() for name in _MENTION.findall(self.words)}
        opening = [clause for each in self.sentences[:3] for clause in clauses_of(each)]
        self.says_no = any(each.tells_of_failure for each in opening)
        self.says_only_yes = not self.says_no and any(each.is_plain_yes for each in opening)
        self.says_yes = self.says_only_yes or (
            not self.says_no and any(each.tells_of_success for each in opening)
        )
        self.thanks = not self.says_no and bool(_THANKS.search(self.words))
        self.gives_credit = self.says_only_yes or (self.says_yes and self.thanks)

    @cached_property
    def substance(self) -> str:
        """Its sentences and code, without courtesies, requests, plans and doubts."""
        kept = (each for each in self.sentences if not adds_nothing(each.text))
        return " ".join(f"{each.text} {each.block}" for each in kept)[:MAX_SENTENCE]


def outcomes_of(post: Post, advice: str, later: Sequence[Post]) -> dict[str, bool]:
    """Whether it worked for each person who replied to it. Their last word counts."""
    outcomes = {}
    for k, reply in enumerate(later):
        counts = reply.says_no or (reply.author != post.author and _confirms(reply, advice))
        if counts and _replies_to(post, advice, later[:k], reply):
            outcomes[reply.author] = reply.says_yes
    return outcomes


def _confirms(reply: Post, advice: str) -> bool:
    # A maintainer's "works for me" means that they cannot reproduce it.
    if reply.comment.by_maintainer and not reply.by_reporter:
        return False
    if any(cure.lower() not in advice.lower() for cure in _OTHER_CURE.findall(reply.words)):
        return False
    is_about_it = reply.gives_credit or bool(names_in(reply.words))
    return reply.says_yes and is_about_it and agrees_with(reply.words, advice)


def _replies_to(post: Post, advice: str, between: Sequence[Post], reply: Post) -> bool:
    if named := names_in(reply.words):
        return bool(named & names_in(advice))
    if reply.quoted:
        return reply.quoted[:40] in " ".join(post.comment.body.split())
    speakers = {each.author for each in between}
    if reply.mentions:
        return post.author.lower() in reply.mentions and post.author not in speakers
    return speakers <= {reply.author} and (reply.by_reporter or reply.says_only_yes)
