"""Finding what settled a thread: who said it, when, and what the others made of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.answers.attempts import was_tried
from bot.answers.closers import speaks_for_project
from bot.answers.excerpts import excerpt, is_safe_from_stranger, links_elsewhere, tidy
from bot.answers.proposals import is_diagnostic, names_in
from bot.answers.sentences import Sentence, clauses_of, read_sentences
from bot.answers.statements import VERSION, Statement, leaves_open, statement_of
from bot.answers.workarounds import GOING_BACK, MAX_COMMENTS, MIN_THUMBS, OTHER_CURE, readable_comments
from bot.report.references import references_in
from bot.tracker.records import Comment, Item

_NEAR_THE_CLOSE = timedelta(hours=1)
_MAX_LATER = 2
"""With more comments between it and the close, something else settled the thread."""
_MIN_WORDS: dict[Statement, int] = {"fix": 3, "ruling": 6, "cause": 8, "reply": 10}
_MIN_WORDS_OF_ADVICE = 4
_ORDER: tuple[Statement, ...] = ("cure", "workaround", "advice", "fix", "ruling", "cause", "reply")

_MENTION = re.compile(r"(?<![\w`])@([A-Za-z0-9][\w-]*)")
_CONCRETE = re.compile(r"`|--[a-z]|\w_\w|\d\.\d")
_JUST_UPGRADE = re.compile(r"\b(?:latest|newest|main|master|nightly)\b", re.I)
_UPGRADE = re.compile(r"\b(?:upgrad|updat|latest|(?:try|use|using|with|in) (?:version )?`?v?\d)", re.I)
_RETRACTION = re.compile(
    r"\b(?:oh,? wait|never ?mind|I was wrong|I mis(?:read|understood)|scratch that|re-?opening)\b", re.I
)


@dataclass(frozen=True, slots=True)
class Quote:
    text: str
    comment: Comment
    statement: Statement
    is_confirmed: bool

    @property
    def is_advice(self) -> bool:
        return self.statement in ("workaround", "advice", "cure", "reply")

    @property
    def is_upgrade(self) -> bool:
        return not GOING_BACK.search(self.text) and bool(_UPGRADE.search(self.text))


@dataclass(frozen=True, slots=True)
class Standing:
    """What the history knows of a thread, besides its comments."""

    repo: str | None = None
    is_settled: bool = False
    """It is closed, and not for want of activity."""
    fixed_by: tuple[int, ...] = ()
    closers: frozenset[str] = frozenset()
    live: bool = False
    """Thumbs up have no date, so a replay cannot count them."""


class _Post:
    def __init__(self, comment: Comment, item: Item, standing: Standing) -> None:
        remarks = read_sentences(comment.body)
        self.comment, self.author = comment, comment.author
        self.sentences, self.quoted = remarks.sentences, " ".join(remarks.quoted.split())
        self.by_project = speaks_for_project(comment, standing.closers)
        self.by_reporter = bool(item.author) and comment.author == item.author
        self.words = " ".join(each.text for each in self.sentences)
        self.mentions = {name.lower() for name in _MENTION.findall(self.words)}
        opening = [clause for each in self.sentences[:3] for clause in clauses_of(each)]
        self.says_no = any(each.tells_of_failure for each in opening)
        self.says_only_yes = not self.says_no and any(each.is_plain_yes for each in opening)
        self.says_yes = not self.says_no and any(
            each.is_plain_yes or each.tells_of_success for each in opening
        )


def quotes_from(item: Item, as_of: datetime, standing: Standing) -> list[Quote]:
    """What could be quoted as the thread's answer, the best first."""
    comments = readable_comments(item, as_of)[-MAX_COMMENTS:]
    posts = [_Post(each, item, standing) for each in comments if "/triage" not in each.body.lower()]
    quotes = [quote for k in reversed(range(len(posts))) for quote in _quotes_of(posts, k, item, standing)]
    return sorted(
        quotes, key=lambda each: (not each.is_confirmed, "?" in each.text, _ORDER.index(each.statement))
    )


def _quotes_of(posts: Sequence[_Post], position: int, item: Item, standing: Standing) -> Iterator[Quote]:
    post, later = posts[position], posts[position + 1 :]
    for key, sentence in enumerate(post.sentences):
        own = tidy(sentence.text, standing.repo)
        statement = statement_of(Sentence(own, sentence.block)) if own else None
        if statement is None or (statement == "reply" and not _is_plain_reply(post, key)):
            continue
        text = _passable(post, key, item, standing)
        if not text or len(text.split()) < _MIN_WORDS.get(statement, _MIN_WORDS_OF_ADVICE):
            continue
        if is_diagnostic(text) or _only_repeats_fix(statement, text, standing):
            continue
        outcome = _outcome(post, text, later, standing)
        is_confirmed = outcome is True and _can_be_confirmed(statement, sentence, later, standing)
        if statement == "reply" and not is_confirmed and not _is_only_reply(post, posts, item, standing):
            continue
        if is_confirmed or (
            outcome is not False and _is_last_word(statement, text, post, later, item, standing)
        ):
            yield Quote(text, post.comment, statement, is_confirmed)


def _can_be_confirmed(
    statement: Statement, sentence: Sentence, later: Sequence[_Post], standing: Standing
) -> bool:
    """Where there was nothing to try, "it works" is more likely about the fix or another cure."""
    if statement in ("workaround", "advice") or (statement == "cure" and sentence.tells_of_success):
        return True
    return statement != "fix" and not standing.fixed_by and any(each.says_only_yes for each in later)


def _is_plain_reply(post: _Post, key: int) -> bool:
    """With no telling phrase to go by, only the start of a comment that leaves nothing open can be one."""
    return key <= 1 and not post.by_reporter and not any(leaves_open(each.text) for each in post.sentences)


def _is_only_reply(post: _Post, posts: Sequence[_Post], item: Item, standing: Standing) -> bool:
    """The project's one comment to someone outside it. Among themselves, maintainers write notes."""
    is_internal = item.by_maintainer or item.author in standing.closers
    return not is_internal and not any(each.by_project and each is not post for each in posts)


def _passable(post: _Post, key: int, item: Item, standing: Standing) -> str | None:
    text = excerpt(post.sentences, key, standing.repo)
    told = f"{item.title} {item.body} {standing.repo}"
    if not post.by_project and links_elsewhere(post.sentences[key].text):
        return None
    if not text or post.comment.by_maintainer or is_safe_from_stranger(text, told):
        return text
    # Closing issues shows that someone knows the project. It does not vouch for their links.
    text = excerpt(post.sentences, key, standing.repo, context=False) if post.by_project else None
    return text if text and is_safe_from_stranger(text, told) else None


def _only_repeats_fix(statement: Statement, text: str, standing: Standing) -> bool:
    """The comment names the fix already, so only its release is news."""
    named = any(each.number in standing.fixed_by for each in references_in(text))
    if statement == "fix":
        return bool(standing.fixed_by) and not VERSION.search(text)
    return named and not _CONCRETE.search(text)


def _outcome(post: _Post, text: str, later: Sequence[_Post], standing: Standing) -> bool | None:
    """Whether it worked for those who replied to it. None if nobody said."""
    outcomes: dict[str, bool] = {}
    for k, reply in enumerate(later):
        if reply.author == post.author:
            if _RETRACTION.search(reply.words):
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
    return True if standing.live and post.comment.thumbs_up >= MIN_THUMBS and _CONCRETE.search(text) else None


def _replies_to(post: _Post, text: str, between: Sequence[_Post], reply: _Post) -> bool:
    if named := names_in(reply.words):
        return bool(named & names_in(text))
    if reply.quoted:
        return reply.quoted[:40] in " ".join(post.comment.body.split())
    speakers = {each.author for each in between}
    if reply.mentions:
        return post.author.lower() in reply.mentions and post.author not in speakers
    return reply.by_reporter and speakers <= {reply.author}


def _is_last_word(
    statement: Statement, text: str, post: _Post, later: Sequence[_Post], item: Item, standing: Standing
) -> bool:
    """Whether something that nobody confirmed is the answer all the same."""
    if statement in ("workaround", "advice") and was_tried(text, item.body, is_whole=False):
        return False
    if statement == "workaround" and post.by_project:
        return True
    if any(each.says_no and each.by_reporter for each in later):
        return False
    if statement == "cure" and post.by_reporter and not post.by_project and post.says_yes:
        return not standing.fixed_by and not any(each.by_reporter and each.says_yes for each in later)
    if not standing.is_settled or item.closed_at is None:
        return False
    after_close = post.comment.created_at - item.closed_at
    is_closing = abs(after_close) <= _NEAR_THE_CLOSE
    if statement == "fix":
        return post.by_project or (post.by_reporter and is_closing)
    if post.by_reporter:
        is_last = is_closing or not any(each.by_reporter or each.by_project for each in later)
        if post.by_project:
            return statement == "ruling" and is_closing and not standing.fixed_by
        return statement in ("cure", "workaround") and is_last and not standing.fixed_by
    went_on = [each for each in later if each.comment.created_at < item.closed_at + _NEAR_THE_CLOSE]
    if not post.by_project or after_close > _NEAR_THE_CLOSE or len(went_on) > _MAX_LATER:
        return False
    if statement == "advice":
        is_vague = _JUST_UPGRADE.search(text) and not VERSION.search(text)
        is_sure = _CONCRETE.search(text) or (is_closing and not standing.fixed_by)
        return bool(is_sure) and not is_vague and ("?" not in text or is_closing)
    is_final = is_closing or statement == "ruling" or (statement != "reply" and not went_on)
    return is_final and not standing.fixed_by
