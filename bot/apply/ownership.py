"""Which comments of a thread are ours, and whether they still say what we wrote."""

from bot.apply.live_issue import LiveIssue
from bot.apply.stamps import WORKFLOW_LOGIN, Stamp, digest_of, issue_key, split_stamp, stamps_in
from bot.tracker.records import MARKER, Comment, Item

FOLLOW_UP = "<!-- dejabug follow-up -->"
NOTICE = "<!-- dejabug notice -->"


def triage_comments(live: LiveIssue) -> list[Comment]:
    """The one that counts comes first. Any others are doubles."""
    ours = [comment for comment in _ours(live) if not _is_follow_up(live, comment)]
    return sorted(ours, key=lambda comment: comment.id != live.entry.comment_id)


def follow_ups(live: LiveIssue) -> list[Comment]:
    return [comment for comment in _ours(live) if _is_follow_up(live, comment)]


def says_something(live: LiveIssue) -> bool:
    """Whether we have a comment that is more than the reply to a command."""
    said = (split_stamp(each.body)[1].partition(NOTICE)[0].strip() for each in triage_comments(live))
    return any(text != MARKER for text in said)


def is_corrected(live: LiveIssue) -> bool:
    """Whether a person has edited our comment. GitHub lets only maintainers do that."""
    return any(not is_intact(live, comment) for comment in triage_comments(live)[:1])


def is_intact(live: LiveIssue, comment: Comment) -> bool:
    entry, (stamp, text) = live.entry, split_stamp(comment.body)
    if _is_follow_up(live, comment):
        written, ending = entry.follow_up_written, FOLLOW_UP
    else:
        written, ending = entry.written, MARKER
    if digest_of(text) in written or (stamp and stamp.text == digest_of(text)):
        return True
    if stamp or (written and comment in triage_comments(live)[:1]):
        return False
    # Nothing says what we wrote, so only a comment that nobody has edited is known to be in our words.
    is_whole = text.partition(NOTICE)[0].rstrip().endswith(ending)
    return is_whole and not live.was_edited(comment) and not (written and ending == FOLLOW_UP)


def stamp_of(comment: Comment, issue: Item) -> Stamp | None:
    """None also for a stamp that a person wrote and some workflow echoed."""
    stamp = split_stamp(comment.body)[0]
    is_valid = stamp and comment.is_bot and stamp.issue == issue_key(issue)
    return stamp if is_valid and stamp not in stamps_in(_said_before(comment, issue)) else None


def has_displaced_stamp(live: LiveIssue) -> bool:
    """Whether a person may have written above our stamp, so that we no longer know the comment for ours."""
    said, ours = stamps_in(_said_before(None, live.item)), _ours(live)
    return any(
        stamp.issue == issue_key(live.item) and stamp not in said
        for comment in live.item.comments
        if comment.author == live.repo.login and comment not in ours and not split_stamp(comment.body)[0]
        for stamp in stamps_in(comment.body)
    )


def another_speaks(live: LiveIssue) -> bool:
    """Where both the App and the Action run, an issue belongs to whichever commented first."""
    ours = _ours(live)
    first = next((each for each in live.item.comments if each in ours or _is_the_others(live, each)), None)
    return first is not None and first not in ours


def _is_the_others(live: LiveIssue, comment: Comment) -> bool:
    if not comment.is_bot or comment.author == live.repo.login or MARKER not in comment.body:
        return False
    if split_stamp(comment.body)[0] or comment.author == WORKFLOW_LOGIN:
        return stamp_of(comment, live.item) is not None
    # Release 0.1's App left only the marker, on a line of its own, which another bot may be echoing.
    text, is_echo = comment.body.replace("\r", ""), MARKER in _said_before(comment, live.item)
    return f"</sub>\n{MARKER}" in text if is_echo else MARKER in text.splitlines()


def _ours(live: LiveIssue) -> list[Comment]:
    """Anyone can copy a stamp or the marker, so the author counts too."""
    noted = {live.entry.comment_id, live.entry.follow_up_id} - {None}
    by_us = [each for each in live.item.comments if each.author == live.repo.login]
    marked = [each for each in by_us if stamp_of(each, live.item) or _is_ours_without_stamp(live, each)]
    return [each for each in live.item.comments if each.id in noted or each in marked]


def _is_ours_without_stamp(live: LiveIssue, comment: Comment) -> bool:
    """Of a comment under our login: release 0.1's App wrote it, or a correction took its stamp away."""
    entry = live.entry
    if live.repo.is_cached:
        return False
    if any(each.id == entry.comment_id for each in live.item.comments):
        return MARKER in comment.body or FOLLOW_UP in comment.body
    # The marker may be gone too, and a transfer gives comments new ids.
    return MARKER in comment.body or bool(entry.written) or live.was_edited(comment)


def _is_follow_up(live: LiveIssue, comment: Comment) -> bool:
    entry = live.entry
    return comment.id != entry.comment_id and (comment.id == entry.follow_up_id or FOLLOW_UP in comment.body)


def _said_before(comment: Comment | None, issue: Item) -> str:
    comments = issue.comments[: issue.comments.index(comment)] if comment else issue.comments
    return "\n".join([issue.title, issue.body, *(each.body for each in comments if not each.is_bot)])
