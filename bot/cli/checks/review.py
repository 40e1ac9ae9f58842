"""Whether the operator's language model answers a request of full size, and answers it sensibly."""

import time

from bot.cli.checks.finding import Finding
from bot.review.client import configured_model
from bot.review.prompt import Candidate, write_prompt
from bot.review.reply import ReviewError
from bot.settings.review import ReviewSettings

_ISSUE = {
    "title": "Export stops on an empty table",
    "error": "IndexError: no first row to take the header from",
    "text": "Exporting a table that has no rows to CSV crashes.",
}
_REPEAT = _ISSUE | {"title": "CSV export crashes when there are no rows"}
_UNRELATED = ("Add a dark theme", "Translate the manual", "Sign in with a passkey", "Sort tags by colour")
_PADDING = "Several of our users have asked for this, and it would make daily work more pleasant. " * 100


async def check_review(settings: ReviewSettings) -> Finding | None:
    """None if no endpoint is set. It sends an invented issue, and no repository's text."""
    if (model := configured_model(settings)) is None:
        return None
    summaries = [_REPEAT, *({"title": title, "text": _PADDING} for title in _UNRELATED)]
    candidates = tuple(Candidate(f"#{k}", {"issue": f"#{k}"}, each) for k, each in enumerate(summaries, 1))
    started = time.monotonic()
    try:
        grades = await model.grade(write_prompt(_ISSUE, candidates, model.tokens))
    except ReviewError as error:
        mend = "Until it answers, issues get the ordinary verdict. Unset DEJABUG_REVIEW_URL to turn it off."
        return Finding("fail", "review", str(error), mend)
    # The issue and its repeat come first, which is the part that Ollama drops from a long request.
    if [key for key, grade in grades.items() if grade] != ["#1"]:
        mend = "Use a stronger model. If the server cuts long requests, lower DEJABUG_REVIEW_TOKENS."
        return Finding("warn", "review", f"{model.name} answers, but graded an easy example wrongly", mend)
    return Finding("ok", "review", f"{model.name} graded an example in {time.monotonic() - started:.1f} s")
