"""Finding the comment that settled a thread: who wrote it, when, and what the others made of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from bot.answers.attempts import was_tried
from bot.answers.excerpts import excerpt, tidy
from bot.answers.posts import NEAR_THE_CLOSE, Post, ThreadState, outcomes_of
from bot.answers.sentences import MAX_SENTENCE, Sentence
from bot.answers.settings import names_in, settings_in
from bot.answers.statements import VERSION, Statement, is_aside, is_imperative, leaves_open, statement_of
from bot.report.text.references import references_in
from bot.tracker.records import Comment, Item

_MAX_COMMENTS = 100
_MAX_FINDINGS = 20
_MAX_LATER = 2
"""With more comments between it and the close, something else settled the thread."""
_MIN_THUMBS = 2
"""One thumb may be the writer's own, or plain thanks."""
_BRIEF = 20
"""Words enough to thank someone and close, but not to correct them."""
_MIN_WORDS: dict[Statement, int] = {"ruling": 6, "cause": 8, "reply": 10}
_TO_TRY: tuple[Statement, ...] = ("workaround", "cure", "advice")
_ORDER: tuple[Statement, ...] = (*_TO_TRY, "fix", "ruling", "cause", "reply")

# People bring every sort of trouble to such a thread, so what cured one of them says nothing of the issue.
_UMBRELLA = re.compile(r"\b(?:roadmap|tracker|tracking|umbrella|announce\w*|instructions? for|faq)\b", re.I)
_CONCRETE = re.compile(r"`|--[a-z]|\w_\w|\d\.\d")
_JUST_UPGRADE = re.compile(r"\b(?:latest|newest|main|master|nightly)\b", re.I)
_UPGRADE = re.compile(r"\b(?:upgrad|updat|latest|(?:try|use|using|with|in) (?:version )?`?v?\d)", re.I)
_FOUND_OUT = re.compile(
    r"\b(?:found|figured|identified|discovered|reali[sz]ed|misunderstood|solution|solved"
    r"|my (?:bad|mistake|fault))\b",
    re.I,
)
_GOING_BACK = re.compile(r"\b(?:downgrad|roll\w* back|revert|older|previous|earlier|pin)|降级|回退", re.I)


@dataclass(frozen=True, slots=True)
class Finding:
    comment: Comment
    statement: Statement
    gist: str
    """What it says, whoever wrote it. This is for comparing, and is never shown."""
    quote: str
    """Empty unless a maintainer wrote it and it can stand alone."""
    confirmed_by: tuple[str, ...]

    @property
    def is_advice(self) -> bool:
        return self.statement in (*_TO_TRY, "reply")

    @property
    def is_upgrade(self) -> bool:
        return not _GOING_BACK.search(self.gist) and bool(_UPGRADE.search(self.gist))

    @property
    def tells_of_fix(self) -> bool:
        """It says that the problem is fixed, and gives nothing else to try."""
        return (self.is_upgrade or self.statement == "fix") and not names_in(self.gist)

    @property
    def setting(self) -> str | None:
        """The one setting that the quote says to use."""
        advises = self.statement in _TO_TRY or self.confirmed_by
        named = {each.text for each in settings_in(self.quote) if advises and not each.removes}
        return named.pop() if len(named) == 1 else None


def answers_in(item: Item, as_of: datetime, state: ThreadState) -> list[Finding]:
    """What could be the thread's answer, the best first."""
    if _UMBRELLA.search(item.title):
        return []
    seen = [each for each in item.comments if each.created_at <= as_of and not (each.is_bot or each.hidden)]
    posts = [Post(each, item, state) for each in seen[-_MAX_COMMENTS:] if "/triage" not in each.body.lower()]
    found = (each for k in reversed(range(len(posts))) for each in _findings(posts, k, item, state))
    return sorted(islice(found, _MAX_FINDINGS), key=_rank)


def _rank(found: Finding) -> tuple[bool, bool, bool, bool, int]:
    is_plain, is_confirmed = (
        found.statement == "reply",
        bool(set(found.confirmed_by) - {found.comment.author}),
    )
    return not is_confirmed, is_plain, not found.quote, "?" in found.gist, _ORDER.index(found.statement)


def _findings(posts: Sequence[Post], position: int, item: Item, state: ThreadState) -> Iterator[Finding]:
    post, later = posts[position], posts[position + 1 :]
    if post.is_corrected or any(each.retracts and each.author == post.author for each in later):
        return
    for key, sentence in enumerate(post.sentences):
        own = tidy(sentence.text, state.repo)
        statement = statement_of(Sentence(own, sentence.block)) if own or names_in(sentence.block) else None
        if statement is None or (statement == "reply" and not _is_plain_reply(post, key)):
            continue
        quote = excerpt(post.sentences, key, state.repo)
        gist = quote or (f"{own} `{sentence.block[:MAX_SENTENCE]}`" if sentence.block else own)
        if _says_too_little(statement, gist, state):
            continue
        outcomes = outcomes_of(post, gist, later)
        worked = tuple(name for name, outcome in outcomes.items() if outcome)
        if outcomes and 2 * len(worked) <= len(outcomes):
            continue
        # Where there was nothing to try, "it works" is more likely about the fix.
        if statement not in _TO_TRY and (statement == "fix" or state.fixed_by or sentence.tells_of_failure):
            worked = ()
        if not (worked or _is_liked(post, statement, gist, state)):
            # A link is to the whole comment, and one that asks for something has settled nothing.
            if not quote and any(is_aside(each.text) for each in post.sentences):
                continue
            if not _is_last_word(statement, gist, posts, position, item, state):
                continue
            worked = (post.author,) if post.by_reporter and statement in ("cure", "workaround") else ()
        # No list of dangerous advice is ever complete, and a second account can confirm anything.
        repeated = quote if post.comment.by_maintainer else None
        yield Finding(post.comment, statement, gist, repeated or "", worked)
    if state.is_settled and not state.fixed_by and _satisfied_reporter(post, later):
        outcomes = outcomes_of(post, post.substance, later)
        if all(outcomes.values()):
            yield Finding(post.comment, "reply", post.substance, "", tuple(outcomes))


def _satisfied_reporter(post: Post, later: Sequence[Post]) -> bool:
    """What the reporter did next shows an answer that no phrase marks. There is no sentence to quote."""
    if post.says_no or any(each.says_no and each.by_reporter for each in later):
        return False
    if post.by_reporter:
        has_found_out = not post.comment.by_maintainer and bool(
            post.says_yes or _FOUND_OUT.search(post.words)
        )
        return post.is_near_close and has_found_out and len(post.substance.split()) >= _MIN_WORDS["reply"]
    if not (later and later[0].by_reporter) or any(is_aside(each.text) for each in post.sentences):
        return False
    is_content = later[0].gives_credit or (later[0].thanks and later[0].is_near_close)
    return is_content and len(post.substance.split()) >= _MIN_WORDS["ruling"]


def _is_plain_reply(post: Post, key: int) -> bool:
    """With no telling phrase to go by, only the start of a comment that leaves nothing open can be one."""
    return key <= 1 and not post.by_reporter and not any(leaves_open(each.text) for each in post.sentences)


def _says_too_little(statement: Statement, gist: str, state: ThreadState) -> bool:
    """The comment names the fix already, so only its release is news."""
    if statement == "fix":
        return bool(state.fixed_by) and not VERSION.search(gist)
    names_fix = any(each.number in state.fixed_by for each in references_in(gist))
    is_short = len(gist.split()) < _MIN_WORDS.get(statement, 4) and not settings_in(gist)
    return is_short or (names_fix and not _CONCRETE.search(gist))


def _is_liked(post: Post, statement: Statement, gist: str, state: ThreadState) -> bool:
    """Thumbs on other comments are as likely to mean "me too"."""
    is_cure = statement in _TO_TRY and bool(_CONCRETE.search(gist))
    return state.live and is_cure and post.comment.thumbs_up >= _MIN_THUMBS


def _is_last_word(
    statement: Statement, gist: str, posts: Sequence[Post], position: int, item: Item, state: ThreadState
) -> bool:
    """Whether something that nobody confirmed is the answer all the same."""
    post, later = posts[position], posts[position + 1 :]
    if statement in ("workaround", "advice") and was_tried(gist, item.body, is_whole=False):
        return False
    if any(each.says_no and each.by_reporter for each in later):
        return False
    is_closing = post.is_near_close
    if post.by_reporter and not post.comment.by_maintainer:
        is_last = not any(
            each.by_reporter or (each.comment.by_maintainer and len(each.words.split()) > _BRIEF)
            for each in later
        )
        is_final = is_closing or (is_last and (state.is_settled or post.says_yes))
        return is_final and not state.fixed_by and statement in ("cure", "workaround", "fix", "cause")
    # Where GitHub hides a role, whoever closed the thread is still worth a link.
    if not (post.comment.by_maintainer or any(each.closes and each.author == post.author for each in posts)):
        return False
    if statement == "workaround" or (statement == "fix" and state.is_settled):
        return True
    went_on = [each for each in later if each.after_close < NEAR_THE_CLOSE]
    if post.after_close > NEAR_THE_CLOSE or len(went_on) > _MAX_LATER:
        return False
    if statement == "advice":
        # Among themselves, maintainers write notes on the code rather than answers.
        return not item.by_maintainer and _is_firm(gist, is_closing, bool(state.fixed_by))
    if state.fixed_by or (not is_closing and any(any(references_in(each.words)) for each in went_on)):
        return False
    if statement == "reply":
        # Only the first reply is to the report itself. A later one needs the talk before it.
        is_first = not any(each.substance and not each.by_reporter for each in posts[:position])
        return is_first and not item.by_maintainer and (is_closing or not went_on)
    return is_closing or statement == "ruling" or not went_on


def _is_firm(advice: str, is_closing: bool, is_fixed: bool) -> bool:
    """Before a fix, advice that names no setting is mostly for the person who writes the fix."""
    if (_JUST_UPGRADE.search(advice) and not VERSION.search(advice)) or ("?" in advice and not is_closing):
        return False
    if is_fixed:
        return bool(settings_in(advice) or VERSION.search(advice))
    return bool(_CONCRETE.search(advice)) or (is_closing and not is_imperative(advice))
