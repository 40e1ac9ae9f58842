"""What dejabug says besides a Verdict. None holds the marker, so none is taken for the triage comment."""

from bot.files import InputError
from bot.triage.text.links import MAX_TITLE
from bot.triage.text.markdown import link, quote

MAX_PROBLEMS = 5


def help_notice() -> str:
    return (
        "The issue's author, and people with triage permission, can comment:\n"
        "- `/triage` to run the triage again\n"
        "- `/triage explain` to add why\n"
        "- `/triage dismiss` to delete the comment and keep it away until someone asks again\n"
        "- `/triage help` to list these"
    )


def broken_config_notice(error: InputError) -> str:
    problems = [f"- {quote(problem)}" for problem in str(error).splitlines()[:MAX_PROBLEMS]]
    return "\n".join(["Triage is paused until a maintainer mends its config:", *problems])


def nothing_found_notice() -> str:
    return "Triage found nothing sure enough to say. `/triage explain` shows what it read."


def follow_up_notice(
    repo_url: str, issue: int, pull: int, pull_title: str, *, backlinks: bool = False, repo: str = ""
) -> str:
    """`pull` was merged and fixes `issue`, which we had shown. `repo` names another repository than ours."""
    fix = link(f"{repo}#{pull}", f"{repo_url}/pull/{pull}", backlinks=backlinks)
    similar = link(f"{repo}#{issue}", f"{repo_url}/issues/{issue}", backlinks=backlinks)
    return (
        f"{fix} {quote(pull_title, MAX_TITLE)} was merged as a fix for {similar}, which looked similar to "
        "this issue. It may fix this one too.\n\n<sub>Automatic triage. This is its only follow-up.</sub>"
    )
