"""A file of the grades that a model has given, so that a backtest pays for each prompt once."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from bot.cli.support.atomic_write import replacing
from bot.files import MIB, InputError, read_text, unreadable
from bot.review.prompt import Prompt
from bot.review.reply import Grades

MAX_REPLIES = 50_000

_MAX_SIZE = 200 * MIB


class _Line(BaseModel):
    prompt: str
    grades: Grades


class ReplyCache:
    """JSON Lines with no issue text. Each reply is appended as it comes, so a stopped run loses none."""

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
