"""Finding the setting in a thread that one person proposed and another confirmed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.history.evidence import Workaround
from bot.history.proposals import Proposal, may_be_offered, names_in, plain, proposals_in, read_proposals
from bot.history.records import MAINTAINERS, Comment, Item
from bot.history.remarks import Remarks, read_remarks

MAX_COMMENTS = 100
MIN_THUMBS = 2
"""One thumb may be the writer's own, or plain thanks."""

_MENTION = re.compile(r"(?<![\w`])@([A-Za-z0-9][\w-]*)")
_OTHER_CURE = re.compile(
    r"\b(?:latest|newest|main branch|nightly|upgrad\w+|updat\w+|reinstall\w*|rebuil\w+|restart\w*|switch\w*"
    r"|instead|turn(?:s|ed) out|pr|patch|commit)\b|#\d|/pull/",
    re.I,
)


@dataclass(frozen=True, slots=True)
class _Post:
    comment: Comment
    remarks: Remarks
    proposals: list[Proposal]
    mentions: frozenset[str]


def find_workaround(
    item: Item, as_of: datetime, repo: str | None = None, *, live: bool = False
) -> Workaround | None:
    """The best confirmed setting in the comments up to `as_of`.

    Thumbs up have no date, so they count only when the triage is `live`.
    """
    comments = [each for each in item.comments if each.created_at <= as_of and not each.is_bot]
    posts = [_read(comment) for comment in comments[:MAX_COMMENTS]]
    pasted = plain(" ".join(sentence.block for sentence in read_remarks(item.body).sentences))
    found = (
        workaround
        for position, post in enumerate(posts)
        for proposal in post.proposals
        # What the reporter already ran with did not cure them.
        if may_be_offered(proposal) and (proposal.removes or not _holds(pasted, proposal))
        if (workaround := _confirmed(proposal, posts[position:], item.author, live))
    )
    return max(found, key=lambda workaround: workaround.confirmations, default=None)


def _read(comment: Comment) -> _Post:
    remarks = read_remarks(comment.body)
    mentions = (name.lower() for each in remarks.sentences for name in _MENTION.findall(each.text))
    return _Post(comment, remarks, read_proposals(remarks), frozenset(mentions))


def _holds(text: str, proposal: Proposal) -> bool:
    return bool(re.search(re.escape(plain(proposal.text)) + r"(?![\w.-])", text))


def _confirmed(proposal: Proposal, posts: Sequence[_Post], reporter: str, live: bool) -> Workaround | None:
    """`posts` start with the one that holds the proposal. Each person's last word on it counts."""
    post, comment = posts[0], posts[0].comment
    outcomes: dict[str, Proposal | Literal[False]] = {}
    for later, reply in enumerate(posts[1:], 1):
        outcome = _named_outcome(proposal, reply)
        if outcome is None and _answers(post, posts[1:later], reply, reporter):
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
    cured = any(sentence.tells_of_success for sentence in post.remarks.sentences)
    return len(post.proposals) == 1 and (cured or post.comment.association in MAINTAINERS)


def _named_outcome(proposal: Proposal, reply: _Post) -> Proposal | Literal[False] | None:
    """What worked for someone who names the setting, False if it failed them, or None."""
    for sentence in reply.remarks.sentences:
        if sentence.tells_of_failure and proposal.names <= names_in(sentence.text):
            return False
        if sentence.tells_of_success:
            for used in proposals_in(sentence):
                if used.names == proposal.names:
                    same = used.removes == proposal.removes and _alike(used, proposal)
                    return used if same else None
    return None


def _alike(used: Proposal, proposal: Proposal) -> bool:
    return used.values <= proposal.values or used.without_numbers == proposal.without_numbers


def _answers(post: _Post, between: Sequence[_Post], reply: _Post, reporter: str) -> bool:
    """Whether a plain "that worked" in the reply can only mean the post's one proposal."""
    author = reply.comment.author
    if reply.remarks.quoted:
        quoted = read_proposals(read_remarks(reply.remarks.quoted))
        return len(quoted) == 1 and quoted[0] in post.proposals
    if len(post.proposals) > 1:
        return False
    speakers = {each.comment.author for each in between}
    if reply.mentions:
        return post.comment.author.lower() in reply.mentions and post.comment.author not in speakers
    # A maintainer's "works for me" means that they cannot reproduce it.
    return speakers <= {author} and (author == reporter or reply.comment.association not in MAINTAINERS)


def _plain_outcome(proposal: Proposal, reply: _Post) -> Proposal | Literal[False] | None:
    opening = reply.remarks.sentences[:3]
    words = " ".join(sentence.text for sentence in opening)
    if any(sentence.tells_of_failure for sentence in opening):
        return False
    if _OTHER_CURE.search(words) or names_in(words) - proposal.names:
        return None
    return proposal if any(sentence.is_plain_yes for sentence in opening) else None
