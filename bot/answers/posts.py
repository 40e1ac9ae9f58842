"""One comment of a thread: who wrote it, and what the replies made of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.answers.closers import speaks_for_project
from bot.answers.proposals import names_in
from bot.answers.sentences import clauses_of, read_sentences
from bot.answers.workarounds import (
    MENTION,
    MIN_THUMBS,
    OTHER_CURE,
)
from bot.tracker.records import Comment, Item

CONCRETE = re.compile(r"`|--[a-z]|\w_\w|\d\.\d")
_CORRECTED = re.compile(r"\bedit\b.{0,30}(?:wrong|incorrect|(?:not|n't) (?:right|true|work))", re.I)
_RETRACTION = re.compile(
    r"\b(?:oh,? wait|never ?mind|I was wrong|I mis(?:read|understood)|scratch that|re-?opening)\b", re.I
)
_BRIEF = 20
"""Words enough to thank someone and close, but not to correct them."""


@dataclass(frozen=True, slots=True)
class ThreadState:
    """What the history knows of a thread, besides its comments."""

    repo: str | None = None
    is_settled: bool = False
    """It is closed, and not for want of activity."""
    fixed_by: tuple[int, ...] = ()
    closers: frozenset[str] = frozenset()
    live: bool = False
    """Thumbs up have no date, so a replay cannot count them."""


class Post:
    def __init__(self, comment: Comment, item: Item, state: ThreadState) -> None:
        remarks = read_sentences(comment.body)
        self.comment, self.author = comment, comment.author
        self.sentences, self.quoted = remarks.sentences, " ".join(remarks.quoted.split())
        self.by_project = speaks_for_project(comment, state.closers)
        self.by_reporter = bool(item.author) and comment.author == item.author
        self.words = " ".join(each.text for each in self.sentences)
        self.retracts = bool(_RETRACTION.search(self.words))
        self.is_corrected = bool(_CORRECTED.search(self.words))
        self.is_brief = len(self.words.split()) <= _BRIEF
        self.mentions = {name.lower() for name in MENTION.findall(self.words)}
        opening = [clause for each in self.sentences[:3] for clause in clauses_of(each)]
        self.says_no = any(each.tells_of_failure for each in opening)
        self.says_only_yes = not self.says_no and any(each.is_plain_yes for each in opening)
        self.says_yes = not self.says_no and any(
            each.is_plain_yes or each.tells_of_success for each in opening
        )


def outcome_of(post: Post, text: str, later: Sequence[Post], state: ThreadState) -> bool | None:
    """Whether it worked for those who replied to it. None if nobody said."""
    if post.is_corrected:
        return False
    outcomes: dict[str, bool] = {}
    for k, reply in enumerate(later):
        if reply.author == post.author:
            if reply.retracts:
                return False
        elif (reply.says_yes or reply.says_no) and _replies_to(post, text, later[:k], reply):
            if reply.says_yes and not all(
                cure.lower() in text.lower() for cure in OTHER_CURE.findall(reply.words)
            ):
                continue
            # A maintainer's "works for me" means that they cannot reproduce it.
            if reply.by_reporter or not reply.by_project:
                outcomes[reply.author] = reply.says_yes
    if outcomes:
        return 2 * sum(outcomes.values()) > len(outcomes)
    return True if state.live and post.comment.thumbs_up >= MIN_THUMBS and CONCRETE.search(text) else None


def _replies_to(post: Post, text: str, between: Sequence[Post], reply: Post) -> bool:
    if named := names_in(reply.words):
        return bool(named & names_in(text))
    if reply.quoted:
        return reply.quoted[:40] in " ".join(post.comment.body.split())
    speakers = {each.author for each in between}
    if reply.mentions:
        return post.author.lower() in reply.mentions and post.author not in speakers
    return reply.by_reporter and speakers <= {reply.author}
