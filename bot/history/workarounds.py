"""Finding the setting in a thread that one person proposed and another confirmed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.history.evidence import Workaround
from bot.history.proposals import Proposal, may_be_offered, names_in, plain, read_proposals
from bot.history.records import Comment, Item
from bot.history.remarks import Remarks, Sentence, read_remarks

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
    found = (each for position in range(len(posts)) for each in _confirmed(posts, position, live))
    return max(found, key=lambda workaround: workaround.confirmations, default=None)


def _read(comment: Comment) -> _Post:
    remarks = read_remarks(comment.body)
    mentions = (name.lower() for each in remarks.sentences for name in _MENTION.findall(each.text))
    return _Post(comment, remarks, read_proposals(remarks), frozenset(mentions))


def _confirmed(posts: Sequence[_Post], position: int, live: bool) -> Iterator[Workaround]:
    post = posts[position]
    for proposal in filter(may_be_offered, post.proposals):
        worked: dict[str, bool] = {}
        for later in range(position + 1, len(posts)):
            outcome = _outcome(proposal, posts[later], _answers(posts, position, later))
            if outcome is not None:
                worked[posts[later].comment.author] = outcome
        if worked.pop(post.comment.author, None) is False:
            continue
        confirmations = sum(worked.values())
        denials = len(worked) - confirmations
        if live and len(post.proposals) == 1 and post.comment.thumbs_up >= MIN_THUMBS:
            confirmations = max(confirmations, post.comment.thumbs_up)
        if confirmations > denials:
            yield Workaround(
                proposal.text, post.comment.author, post.comment.id, confirmations, proposal.removes
            )


def _answers(posts: Sequence[_Post], position: int, later: int) -> bool:
    """Whether a bare "that worked" in the later post can only mean the one proposal of the earlier."""
    post, reply = posts[position], posts[later]
    if len(post.proposals) > 1:
        return False
    if reply.remarks.quoted:
        return post.proposals[0].names == names_in(reply.remarks.quoted)
    between = {each.comment.author for each in posts[position + 1 : later]}
    if reply.mentions:
        return post.comment.author.lower() in reply.mentions and post.comment.author not in between
    return between <= {reply.comment.author}


def _outcome(proposal: Proposal, reply: _Post, answers: bool) -> bool | None:
    """Whether `reply` says that the proposal worked, or None if it does not say."""
    sentences = reply.remarks.sentences
    for sentence in sentences:
        if _names(sentence, proposal):
            if sentence.tells_of_failure:
                return False
            if sentence.tells_of_success:
                same = [each for each in reply.proposals if each.names & proposal.names]
                return all(each.removes == proposal.removes for each in same) if same else None
    if not answers:
        return None
    if any(sentence.tells_of_failure for sentence in sentences):
        return False
    words = " ".join(sentence.text for sentence in sentences)
    if _OTHER_CURE.search(words) or names_in(words) - proposal.names:
        return None
    return any(sentence.tells_of_success for sentence in sentences[:3]) or None


def _names(sentence: Sentence, proposal: Proposal) -> bool:
    text = plain(sentence.text)
    named = names_in(sentence.text)
    return all(name in named or (name.startswith("--") and name[2:] in text) for name in proposal.names)
