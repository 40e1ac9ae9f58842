"""Finding the setting in a thread that one person proposed and another confirmed."""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import Literal

from bot.answers.proposals import (
    Proposal,
    may_be_offered,
    may_hold_setting,
    names_in,
    plain,
    proposals_in,
    read_proposals,
)
from bot.answers.sentences import read_remarks
from bot.history.evidence import Workaround
from bot.tracker.records import Comment, Item

MAX_COMMENTS = 100
MAX_PROPOSALS = 30
MIN_THUMBS = 2
"""One thumb may be the writer's own, or plain thanks."""

# People bring every sort of trouble to such a thread, so what cured one of them says nothing of the issue.
_UMBRELLA = re.compile(r"\b(?:roadmap|tracker|tracking|umbrella|announce\w*|instructions? for|faq)\b", re.I)
GOING_BACK = re.compile(r"\b(?:downgrad|roll\w* back|revert|older|previous|earlier|pin)|降级|回退", re.I)
MENTION = re.compile(r"(?<![\w`])@([A-Za-z0-9][\w-]*)")
OTHER_CURE = re.compile(
    r"\b(?:latest|newest|main branch|nightly|upgrad\w+|updat\w+|reinstall\w*|rebuil\w+|restart\w*|switch\w*"
    r"|instead|turn(?:s|ed) out|pr|patch|commit)\b|#\d|/pull/",
    re.I,
)


class _Post:
    """One comment. Each reading of it is made once, however many proposals it is held against."""

    def __init__(self, comment: Comment) -> None:
        self.comment = comment
        self._remarks = read_remarks(comment.body)
        self.sentences = self._remarks.sentences
        self.is_quoting = bool(self._remarks.quoted)

    @cached_property
    def proposals(self) -> list[Proposal]:
        return read_proposals(self._remarks)

    @cached_property
    def quoted(self) -> list[Proposal]:
        return read_proposals(read_remarks(self._remarks.quoted))

    @cached_property
    def mentions(self) -> set[str]:
        return {name.lower() for each in self.sentences for name in MENTION.findall(each.text)}

    @cached_property
    def failures(self) -> list[frozenset[str]]:
        """The settings named in each sentence that tells of a failure."""
        named = (each for each in self.sentences if may_hold_setting(each.text))
        return [names_in(each.text) for each in named if each.tells_of_failure]

    @cached_property
    def cures(self) -> list[Proposal]:
        named = (each for each in self.sentences if may_hold_setting(each.text + each.block))
        return [cure for each in named if each.tells_of_success for cure in proposals_in(each)]


def find_workaround(
    item: Item, as_of: datetime, repo: str | None = None, *, live: bool = False
) -> Workaround | None:
    """The best confirmed setting in the comments up to `as_of`.

    `repo` is the thread's `owner/name`. Thumbs up have no date, so they count only when the triage is `live`.
    """
    comments = readable_comments(item, as_of)
    if not any(may_hold_setting(comment.body) for comment in comments):
        return None
    posts = list(map(_Post, comments[:MAX_COMMENTS]))
    pasted = plain(" ".join(sentence.block for sentence in read_remarks(item.body).sentences))
    told = plain(f"{item.title} {item.body} {repo}")
    proposed = ((position, each) for position, post in enumerate(posts) for each in post.proposals)
    found = (
        workaround
        for position, proposal in islice(proposed, MAX_PROPOSALS)
        if may_be_offered(proposal) and not _is_upgrade(proposal, posts[position], repo)
        # Two accounts are enough to recommend a stranger's package, so the issue itself must name it.
        if all(package in told for package in proposal.packages)
        # What the reporter already ran with did not cure them.
        if proposal.removes or not _holds(pasted, proposal)
        if (workaround := _confirmed(proposal, posts[position:], item.author, live))
    )
    return max(found, key=lambda workaround: workaround.confirmations, default=None)


def readable_comments(item: Item, as_of: datetime) -> list[Comment]:
    """Those that an answer may come from or rest on."""
    if _UMBRELLA.search(item.title):
        return []
    return [each for each in item.comments if each.created_at <= as_of and not (each.is_bot or each.hidden)]


def _holds(text: str, proposal: Proposal) -> bool:
    return bool(re.search(re.escape(plain(proposal.text)) + r"(?![\w.-])", text))


def _is_upgrade(proposal: Proposal, post: _Post, repo: str | None) -> bool:
    """Advice to install what was then the project's newest release would send a later reporter backwards."""
    own = plain((repo or "").rpartition("/")[2])
    return own in proposal.packages and not any(GOING_BACK.search(each.text) for each in post.sentences)


def _confirmed(proposal: Proposal, posts: Sequence[_Post], reporter: str, live: bool) -> Workaround | None:
    """`posts` start with the one that holds the proposal. Each person's last word on it counts."""
    post, comment = posts[0], posts[0].comment
    outcomes: dict[str, Proposal | Literal[False]] = {}
    for later, reply in enumerate(posts[1:], 1):
        outcome = _named_outcome(proposal, reply)
        if outcome is None and _answers(proposal, post, posts[1:later], reply, reporter):
            outcome = _plain_outcome(proposal, reply)
        if outcome is not None:
            outcomes[reply.comment.author] = outcome
    if outcomes.pop(comment.author, None) is False:
        return None
    used = [outcome for outcome in outcomes.values() if outcome]
    confirmations = len(used)
    if live and comment.thumbs_up >= MIN_THUMBS and _invites_thumbs(post):
        confirmations = max(confirmations, comment.thumbs_up)
    if confirmations <= len(outcomes) - len(used):
        return None
    # Where everyone needed another number, only the setting's name is confirmed.
    as_proposed = not used or any(each.values <= proposal.values for each in used)
    setting = proposal.text if as_proposed else proposal.without_numbers
    return Workaround(setting, comment.author, comment.id, confirmations, proposal.removes)


def _invites_thumbs(post: _Post) -> bool:
    """Thumbs on other comments are as likely to mean "me too"."""
    cured = any(sentence.tells_of_success for sentence in post.sentences)
    return len(post.proposals) == 1 and (cured or post.comment.by_maintainer)


def _named_outcome(proposal: Proposal, reply: _Post) -> Proposal | Literal[False] | None:
    """What worked for someone who names the setting, False if it failed them, or None."""
    for used in reply.cures:
        if used.names == proposal.names:
            alike = used.values <= proposal.values or used.without_numbers == proposal.without_numbers
            return used if alike and used.removes == proposal.removes else None
    return False if any(proposal.names <= names for names in reply.failures) else None


def _answers(proposal: Proposal, post: _Post, between: Sequence[_Post], reply: _Post, reporter: str) -> bool:
    """Whether a plain "that worked" in the reply can only mean this proposal of the post."""
    author = reply.comment.author
    if reply.is_quoting:
        return reply.quoted == [proposal]
    if len(post.proposals) > 1:
        return False
    speakers = {each.comment.author for each in between}
    if reply.mentions:
        return post.comment.author.lower() in reply.mentions and post.comment.author not in speakers
    # A maintainer's "works for me" means that they cannot reproduce it.
    return speakers <= {author} and (author == reporter or not reply.comment.by_maintainer)


def _plain_outcome(proposal: Proposal, reply: _Post) -> Proposal | Literal[False] | None:
    opening = reply.sentences[:3]
    words = " ".join(sentence.text for sentence in opening)
    if any(sentence.tells_of_failure for sentence in opening):
        return False
    if OTHER_CURE.search(words) or names_in(words) - proposal.names:
        return None
    return proposal if any(sentence.is_plain_yes for sentence in opening) else None
