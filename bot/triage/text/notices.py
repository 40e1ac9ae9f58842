"""What dejabug says besides a Verdict. None holds the marker, so none is taken for the triage comment."""

from collections.abc import Sequence

from bot.files import InputError
from bot.tracker.pins import reply_opening
from bot.tracker.records import Pin
from bot.triage.text.links import MAX_TITLE
from bot.triage.text.markdown import link, listing, quote

MAX_PROBLEMS = 5

_QUOTING = '`/triage known "a line of the log" ANSWER`'
_ONLY_FOLLOW_UP = "<sub>Automatic triage. This is its only follow-up.</sub>"


def help_notice() -> str:
    return (
        "The issue's author, and people with triage permission, can comment:\n"
        "- `/triage` to run the triage again\n"
        "- `/triage explain` to add why\n"
        "- `/triage dismiss` to delete the comment and keep it away until someone asks again\n"
        "- `/triage not #N` to take a wrong link out\n"
        "- `/triage help` to list these\n\n"
        "People with triage permission can also comment:\n"
        "- `/triage same #N` to say that two issues are one problem\n"
        "- `/triage known ANSWER` to give that answer to every report of this failure\n"
        "- `/triage known off` to withdraw it"
    )


def broken_config_notice(error: InputError) -> str:
    problems = [f"- {quote(problem)}" for problem in str(error).splitlines()[:MAX_PROBLEMS]]
    return "\n".join(["Triage is paused until a maintainer mends its config:", *problems])


def nothing_found_notice() -> str:
    return "Triage found nothing sure enough to say. `/triage explain` shows what it read."


def known_notice(
    repo_url: str, pin: Pin, reached: Sequence[int], left_out: int = 0, *, backlinks: bool = False
) -> str:
    """The reply to `/triage known`. `reached` are the open matches."""
    if pin.text:
        matched = f"reports of {quote(pin.text)}, ignoring numbers and ids"
    else:
        matched = (
            "reports that a maintainer joins to it with `/triage same`, and very similar ones. "
            f"This issue shows no error. To match a line that it holds, write {_QUOTING}"
        )
    issues = listing([link(f"#{each}", f"{repo_url}/issues/{each}", backlinks=backlinks) for each in reached])
    now = f"Open issues that match and get it: {issues}." if reached else "No open issue matches at present."
    if left_out:
        now += (
            f" These are the newest {len(reached)} of {len(reached) + left_out}. "
            "The others get it if you comment `/triage` there."
        )
    return (
        f"{reply_opening(pin)}\n**Marked as a known issue.** The answer goes to {matched}.\n\n{now}\n\n"
        "Edit the `/triage known` comment to change the answer everywhere. `/triage known off` withdraws it."
    )


def generic_error_notice(pin: Pin) -> str:
    return (
        f"{reply_opening(pin)}\n**Not marked as a known issue.** {quote(pin.text)} is too generic: unrelated "
        f"failures show it too. Quote a line of this issue that only this failure prints, as in {_QUOTING}."
    )


def answer_follow_up(known_paragraph: str) -> str:
    return f"{known_paragraph}\n\n{_ONLY_FOLLOW_UP}"


def follow_up_notice(
    repo_url: str,
    issue: int,
    pull: int,
    pull_title: str,
    *,
    backlinks: bool = False,
    repo: str = "",
    error: str | None = None,
) -> str:
    """`pull` was merged and fixes `issue`. `repo` names another repository, and `error` is one they share."""
    fix = link(f"{repo}#{pull}", f"{repo_url}/pull/{pull}", backlinks=backlinks)
    similar = link(f"{repo}#{issue}", f"{repo_url}/issues/{issue}", backlinks=backlinks)
    likeness = f"reports the same error, {quote(error, 140)}" if error else "looked similar to this issue"
    return (
        f"{fix} {quote(pull_title, MAX_TITLE)} was merged as a fix for {similar}, which {likeness}. "
        f"It may fix this one too.\n\n{_ONLY_FOLLOW_UP}"
    )
