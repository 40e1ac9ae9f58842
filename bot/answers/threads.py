"""Finding what settled a thread: who said it, when, and what the others made of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice

from bot.answers.attempts import was_tried
from bot.answers.excerpts import excerpt, is_safe_from_stranger, links_elsewhere, tidy
from bot.answers.posts import CONCRETE, Post, ThreadState, outcome_of
from bot.answers.proposals import is_diagnostic
from bot.answers.sentences import Sentence
from bot.answers.statements import VERSION, Statement, is_imperative, leaves_open, statement_of
from bot.answers.workarounds import GOING_BACK, readable_comments
from bot.report.text.references import references_in
from bot.tracker.records import Comment, Item

_NEAR_THE_CLOSE = timedelta(hours=1)
_MAX_COMMENTS = 40
_MAX_QUOTES = 20
_MAX_LATER = 2
"""With more comments between it and the close, something else settled the thread."""
_MIN_WORDS: dict[Statement, int] = {"fix": 3, "ruling": 6, "cause": 8, "reply": 10}
_MIN_WORDS_OF_ADVICE = 4
_ORDER: tuple[Statement, ...] = ("cure", "workaround", "advice", "fix", "ruling", "cause", "reply")

_SETTING_OR_VERSION = re.compile(r"--[a-z]|\w = \S|[A-Z]=\w|\d\.\d")
_JUST_UPGRADE = re.compile(r"\b(?:latest|newest|main|master|nightly)\b", re.I)
_UPGRADE = re.compile(r"\b(?:upgrad|updat|latest|(?:try|use|using|with|in) (?:version )?`?v?\d)", re.I)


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


def quotes_from(item: Item, as_of: datetime, state: ThreadState) -> list[Quote]:
    """What could be quoted as the thread's answer, the best first."""
    comments = readable_comments(item, as_of)[-_MAX_COMMENTS:]
    posts = [Post(each, item, state) for each in comments if "/triage" not in each.body.lower()]
    found = (quote for k in reversed(range(len(posts))) for quote in _quotes_of(posts, k, item, state))
    quotes = islice(found, _MAX_QUOTES)
    return sorted(
        quotes, key=lambda each: (not each.is_confirmed, "?" in each.text, _ORDER.index(each.statement))
    )


def _quotes_of(posts: Sequence[Post], position: int, item: Item, state: ThreadState) -> Iterator[Quote]:
    post, later = posts[position], posts[position + 1 :]
    for key, sentence in enumerate(post.sentences):
        own = tidy(sentence.text, state.repo)
        statement = statement_of(Sentence(own, sentence.block)) if own else None
        if statement is None or (statement == "reply" and not _is_plain_reply(post, key)):
            continue
        text = _passable(post, key, item, state)
        if not text or len(text.split()) < _MIN_WORDS.get(statement, _MIN_WORDS_OF_ADVICE):
            continue
        if is_diagnostic(text) or _only_repeats_fix(statement, text, state):
            continue
        outcome = outcome_of(post, text, later, state)
        is_confirmed = outcome is True and _can_be_confirmed(statement, sentence, later, state)
        if statement == "reply" and not is_confirmed and not _is_only_reply(post, posts, item, state):
            continue
        if is_confirmed or (
            outcome is not False and _is_last_word(statement, text, post, later, item, state)
        ):
            yield Quote(text, post.comment, statement, is_confirmed)


def _can_be_confirmed(
    statement: Statement, sentence: Sentence, later: Sequence[Post], state: ThreadState
) -> bool:
    """Where there was nothing to try, "it works" is more likely about the fix or another cure."""
    if statement in ("workaround", "advice") or (statement == "cure" and sentence.tells_of_success):
        return True
    return statement != "fix" and not state.fixed_by and any(each.says_only_yes for each in later)


def _is_plain_reply(post: Post, key: int) -> bool:
    """With no telling phrase to go by, only the start of a comment that leaves nothing open can be one."""
    return key <= 1 and not post.by_reporter and not any(leaves_open(each.text) for each in post.sentences)


def _is_only_reply(post: Post, posts: Sequence[Post], item: Item, state: ThreadState) -> bool:
    """The project's one comment to someone outside it."""
    return not _is_internal(item, state) and not any(each.by_project and each is not post for each in posts)


def _is_internal(item: Item, state: ThreadState) -> bool:
    """Among themselves, maintainers write notes on the code rather than answers."""
    return item.by_maintainer or item.author in state.closers


def _passable(post: Post, key: int, item: Item, state: ThreadState) -> str | None:
    text = excerpt(post.sentences, key, state.repo)
    told = f"{item.title} {item.body} {state.repo}"
    if not post.by_project and links_elsewhere(post.sentences[key].text):
        return None
    if not text or post.comment.by_maintainer or is_safe_from_stranger(text, told):
        return text
    # Closing issues shows that someone knows the project. It does not vouch for their links.
    text = excerpt(post.sentences, key, state.repo, context=False) if post.by_project else None
    return text if text and is_safe_from_stranger(text, told) else None


def _only_repeats_fix(statement: Statement, text: str, state: ThreadState) -> bool:
    """The comment names the fix already, so only its release is news."""
    named = any(each.number in state.fixed_by for each in references_in(text))
    if statement == "fix":
        return bool(state.fixed_by) and not VERSION.search(text)
    return named and not CONCRETE.search(text)


def _is_last_word(
    statement: Statement, text: str, post: Post, later: Sequence[Post], item: Item, state: ThreadState
) -> bool:
    """Whether something that nobody confirmed is the answer all the same."""
    if statement in ("workaround", "advice") and was_tried(text, item.body, is_whole=False):
        return False
    if any(each.says_no and each.by_reporter for each in later):
        return False
    if statement == "workaround" and post.by_project:
        return True
    closed_at = item.closed_at if state.is_settled else None
    is_closing = closed_at is not None and abs(post.comment.created_at - closed_at) <= _NEAR_THE_CLOSE
    if statement == "fix":
        return closed_at is not None and (post.by_project or (post.by_reporter and is_closing))
    if post.by_reporter and post.by_project:
        return statement == "ruling" and is_closing and not state.fixed_by
    if post.by_reporter:
        is_last = not any(each.by_reporter or (each.by_project and not each.is_brief) for each in later)
        is_final = is_closing or (is_last and (closed_at is not None or post.says_yes))
        return statement in ("cure", "workaround") and is_final and not state.fixed_by
    if not post.by_project or closed_at is None or post.comment.created_at > closed_at + _NEAR_THE_CLOSE:
        return False
    went_on = [each for each in later if each.comment.created_at < closed_at + _NEAR_THE_CLOSE]
    if len(went_on) > _MAX_LATER:
        return False
    if statement == "advice":
        return not _is_internal(item, state) and _is_firm(text, is_closing, bool(state.fixed_by))
    if state.fixed_by or (not is_closing and any(any(references_in(each.words)) for each in went_on)):
        return False
    return is_closing or statement == "ruling" or (statement != "reply" and not went_on)


def _is_firm(advice: str, is_closing: bool, is_fixed: bool) -> bool:
    """Before a fix, advice that names no setting is mostly for the person who writes the fix."""
    if (_JUST_UPGRADE.search(advice) and not VERSION.search(advice)) or ("?" in advice and not is_closing):
        return False
    if is_fixed:
        return bool(_SETTING_OR_VERSION.search(advice))
    return bool(CONCRETE.search(advice)) or (is_closing and not is_imperative(advice))
