"""Reviewing an issue once and keeping the grades, so that an edit does not make its links come and go."""

import re
import time
import zlib
from asyncio import to_thread
from collections.abc import Callable
from dataclasses import replace

import structlog

from bot.review.client import Model
from bot.review.prompt import Grades, ReviewError
from bot.review.stage import Question
from bot.store.activity.reviews import StoredReview, get_review, put_review
from bot.store.database import Database

log = structlog.get_logger(__name__)

MAX_REQUESTS = 3
"""For one issue, however often it is rewritten. One that the model did not work on does not count."""

# While the endpoint hangs, every issue in the queue would otherwise wait out the time limit.
_TIMEOUTS_TO_PAUSE = 3
_PAUSE_SECONDS = 60

_WORD = re.compile(r"[a-z0-9_]{3,}|[^\W\x00-\x7f]")
_MAX_WORDS = 200
_SAME_REPORT = 0.4
"""The least share of their words that two versions of one report have in common."""


class StoredReviews:
    """A `Review`. `count` is told how each ended: graded, reused, capped, paused, or its failure."""

    def __init__(
        self,
        database: Database,
        model: Model,
        count: Callable[[str], object] = lambda outcome: None,
        on_failure: Callable[[ReviewError], object] = lambda error: None,
    ) -> None:
        self._database = database
        self._model = model
        self._count = count
        self._on_failure = on_failure
        self._timeouts = 0
        self._paused_until = 0.0

    async def __call__(self, repo_id: int, question: Question) -> Grades | None:
        before = await to_thread(get_review, self._database, repo_id, question.number)
        now = StoredReview(question.cause, _words_of(question), requests=before.requests + 1 if before else 1)
        if before and before.grades and _is_same_report(before, now):
            self._count("reused")
            return before.grades
        grades: Grades | None = None if before and before.grades else {}
        if now.requests > MAX_REQUESTS:
            self._count("capped")
            return grades
        if time.monotonic() < self._paused_until:
            self._count("paused")
            return grades
        try:
            grades = await self._model.grade(self._model.prompt_for(question))
            now, outcome = replace(now, grades=grades), "graded"
        except ReviewError as error:
            log.warning("review failed", issue=question.number, error=str(error))
            self._on_failure(error)
            now, outcome = replace(before or now, requests=now.requests), error.failure
        self._count(outcome)
        self._timeouts = self._timeouts + 1 if outcome == "timeout" else 0
        if self._timeouts >= _TIMEOUTS_TO_PAUSE:
            self._paused_until = time.monotonic() + _PAUSE_SECONDS
        if outcome not in ("unreachable", "refused"):
            await to_thread(put_review, self._database, repo_id, question.number, now)
        return grades


def _words_of(question: Question) -> list[int]:
    """Checksums, so that no text of the issue is kept here."""
    written = f"{question.issue['title']} {question.issue['text']}".lower()
    words = list(dict.fromkeys(_WORD.findall(written)))[:_MAX_WORDS]
    return sorted(zlib.crc32(word.encode()) for word in words)


def _is_same_report(before: StoredReview, now: StoredReview) -> bool:
    """Grades hold until the root cause is another or the text is mostly new."""
    old, new = set(before.words), set(now.words)
    if before.cause != now.cause:
        return False
    return bool(now.cause) or len(old & new) >= _SAME_REPORT * len(old | new)
