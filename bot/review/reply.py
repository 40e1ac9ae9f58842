"""Reading a model's reply. Only whole numbers for the candidates that it was given get past this."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from bot.review.prompt import Prompt

Grades = dict[str, int]
"""By a candidate's key."""

Failure = Literal["timeout", "unreachable", "refused", "too_long", "bad_reply"]

_GRADES = TypeAdapter(dict[str, Annotated[int, Field(strict=True, ge=0, le=2)]])


class ReviewError(Exception):
    """No usable reply. The message repeats none of the server's words, which may quote the issue."""

    def __init__(self, failure: Failure, message: str) -> None:
        super().__init__(message)
        self.failure = failure


def read_grades(content: str, prompt: Prompt) -> Grades:
    """Raises ReviewError. A model that skips or invents a candidate is not trusted on the rest."""
    # A server with no reasoning parser leaves the thinking in, and one with no grammar allows a fence.
    answer = content.rpartition("</think>")[2].strip()
    answer = answer.removeprefix("```json").removeprefix("```").removesuffix("```")
    try:
        grades = _GRADES.validate_json(answer)
    except ValidationError:
        raise ReviewError("bad_reply", "the reply is not a JSON object of grades from 0 to 2") from None
    if grades.keys() != prompt.keys.keys():
        raise ReviewError("bad_reply", "the reply does not grade exactly the candidates that were sent")
    return {prompt.keys[name]: grade for name, grade in grades.items()}
