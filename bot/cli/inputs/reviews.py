"""`--review`: deciding with the second opinion of the model that the environment names."""

import asyncio
import hashlib
import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, ValidationError

from bot.cli.outputs.files import replacing
from bot.cli.outputs.terminal import complain
from bot.files import MIB, InputError, read_text, unreadable
from bot.review.client import configured_model
from bot.review.prompt import Grades, Prompt, ReviewError
from bot.review.stage import write_question
from bot.settings.service import load_settings
from bot.tracker.records import Item
from bot.triage.context import Context
from bot.triage.decide import decide
from bot.triage.verdict import Verdict

_FAILURES_IN_A_ROW = 5

MAX_REPLIES = 50_000

_MAX_SIZE = 200 * MIB


class Reviewer:
    """Raises InputError if no endpoint is set."""

    def __init__(self, cache: Path | None = None, max_calls: int | None = None) -> None:
        if (model := configured_model(load_settings())) is None:
            cause = "not set; --review needs an OpenAI-compatible endpoint, such as http://localhost:8000/v1"
            raise InputError("DEJABUG_REVIEW_URL", cause)
        self._model = model
        self._cache = ReplyCache(cache, model.name) if cache else None
        self._max_calls = max_calls
        self._failures = 0
        self._outcomes: Counter[str] = Counter()

    def replay(self, issue: Item, context: Context) -> Verdict:
        """As of the moment that the issue was opened."""
        as_of = issue.created_at
        verdict = decide(issue, context, as_of)
        if (question := write_question(verdict, context, as_of)) is None:
            return verdict
        grades = self._grades(issue, self._model.prompt_for(question))
        return decide(issue, replace(context, grades=grades), as_of, verdict)

    def summary(self) -> str:
        told = "Reviewed by the model: {graded:,}. From the cache: {cached:,}."
        if self._outcomes["failed"]:
            told += " Failed: {failed:,}."
        if self._outcomes["capped"]:
            told += " Past --max-reviews, with the ordinary verdict: {capped:,}. Run it again to go on."
        if self._outcomes["given_up"]:
            told += " Not asked after those failures: {given_up:,}."
        return told.format_map(self._outcomes)

    def _grades(self, issue: Item, prompt: Prompt) -> Grades:
        outcome, grades = self._ask(issue, prompt)
        self._outcomes[outcome] += 1
        return grades

    def _ask(self, issue: Item, prompt: Prompt) -> tuple[str, Grades]:
        if self._cache and (grades := self._cache.get(prompt)):
            return "cached", grades
        if self._failures == _FAILURES_IN_A_ROW:
            return "given_up", {}
        if self._outcomes["graded"] + self._outcomes["failed"] == self._max_calls:
            return "capped", {}
        try:
            grades = asyncio.run(self._model.grade(prompt))
        except ReviewError as error:
            # One issue can draw a bad reply from a model that does well on the next.
            self._failures += error.failure != "bad_reply"
            name = f"#{issue.number}: " if issue.number else ""
            complain(f"{name}not reviewed, so this is the ordinary verdict: {error}", "warning")
            if self._failures == _FAILURES_IN_A_ROW:
                complain(f"the endpoint failed {self._failures} times, and is not asked again", "warning")
            return "failed", {}
        self._failures = 0
        if self._cache:
            self._cache.put(prompt, grades)
        return "graded", grades


class _Line(BaseModel):
    prompt: str
    grades: Grades


class ReplyCache:
    """The grades that a model has given, so that a backtest pays for each prompt once.

    JSON Lines with no issue text. Each reply is appended as it comes, so a stopped run loses none.
    """

    def __init__(self, path: Path, model: str) -> None:
        self._path, self._model = path, model
        lines = read_text(path, _MAX_SIZE).splitlines() if path.exists() else []
        self._grades: dict[str, Grades] = {}
        for line in lines[-MAX_REPLIES:]:
            with suppress(ValidationError):
                read = _Line.model_validate_json(line)
                self._grades[read.prompt] = read.grades
        if lines and not self._grades:
            raise InputError(path, "not a cache of reviews: choose another file, or delete this one")
        if len(self._grades) != len(lines):
            with replacing(path, private=False) as file:
                file.writelines(_line(key, grades) for key, grades in self._grades.items())

    def get(self, prompt: Prompt) -> Grades | None:
        return self._grades.get(self._key(prompt))

    def put(self, prompt: Prompt, grades: Grades) -> None:
        try:
            with self._path.open("ab") as file:
                file.write(_line(self._key(prompt), grades))
        except OSError as error:
            raise unreadable(self._path, error) from error

    def _key(self, prompt: Prompt) -> str:
        return hashlib.sha256(json.dumps([self._model, prompt.messages, prompt.keys]).encode()).hexdigest()


def _line(key: str, grades: Grades) -> bytes:
    return f"{_Line(prompt=key, grades=grades).model_dump_json()}\n".encode()
