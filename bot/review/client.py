"""Asking an OpenAI-compatible chat endpoint for grades."""

import asyncio
import re
from contextlib import suppress
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
from pydantic import BaseModel, Field, ValidationError
from yarl import URL

from bot.review.prompt import Grades, Prompt, ReviewError, read_grades, write_prompt
from bot.review.stage import Question
from bot.settings.review import ReviewSettings

_MAX_REPLY = 1024 * 1024
# vLLM, SGLang and Ollama answer a full queue with 503.
_BUSY = (429, 503)
_PAUSES = (0.5, 2.0)
_OVERFLOW = re.compile(r"context[ _](?:length|size)", re.IGNORECASE)
# Servers differ on these, and name the one that they will not take.
_OPTIONAL = {
    "reasoning_effort": re.compile(r"reasoning.effort|think", re.IGNORECASE),
    "max_tokens": re.compile(r"max_completion_tokens"),
    "temperature": re.compile(r"temperature"),
    "response_format": re.compile(r"response_format|json_schema"),
}
_REMEDIES = {
    401: "check DEJABUG_REVIEW_KEY",
    403: "check DEJABUG_REVIEW_KEY",
    404: "check DEJABUG_REVIEW_URL and DEJABUG_REVIEW_MODEL",
}


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class _OutOfTokens(ReviewError):
    pass


class Model:
    """It keeps no connection, so there is nothing to close and any event loop may use it."""

    def __init__(self, settings: ReviewSettings) -> None:
        self.name = settings.dejabug_review_model or ""
        self.tokens = settings.dejabug_review_tokens
        self.url = URL(settings.dejabug_review_url or "")
        self._seconds = settings.dejabug_review_seconds
        key = settings.dejabug_review_key
        self._headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if key else {}
        self._proxy = None if proxy_bypass(self.url.host or "") else getproxies().get(self.url.scheme)
        self._refused: set[str] = set()
        self._must_think = False

    def prompt_for(self, question: Question) -> Prompt:
        return write_prompt(question.issue, question.candidates, self.tokens)

    async def grade(self, prompt: Prompt) -> Grades:
        """Raises ReviewError."""
        if not self._must_think:
            with suppress(_OutOfTokens):
                return await self._ask(prompt)
            # It cannot stop thinking. From now on it is asked to think little, and only time limits it.
            self._must_think = True
            self._refused.discard("reasoning_effort")
        return await self._ask(prompt)

    async def _ask(self, prompt: Prompt) -> Grades:
        """The time limit covers every try."""
        host = self.url.host_port_subcomponent
        try:
            async with (
                asyncio.timeout(self._seconds),
                aiohttp.ClientSession(headers=self._headers, timeout=aiohttp.ClientTimeout()) as session,
            ):
                return read_grades(_content_of(await self._complete(session, prompt)), prompt)
        # Not chained: aiohttp's errors carry the request's headers.
        except TimeoutError:
            cause = f"no answer from {host} in {self._seconds:g} s (DEJABUG_REVIEW_SECONDS)"
            raise ReviewError("timeout", cause) from None
        except aiohttp.ClientError as error:
            raise ReviewError("unreachable", f"no answer from {host} ({type(error).__name__})") from None

    async def _complete(self, session: aiohttp.ClientSession, prompt: Prompt) -> bytes:
        pauses = iter(_PAUSES)
        while True:
            sent = self._request(prompt)
            async with session.post(
                self.url, json=sent, allow_redirects=False, proxy=self._proxy
            ) as response:
                status, body = response.status, await _body_of(response)
            if status == 200:
                return body
            said = body.decode(errors="replace") if status in (400, 422) else ""
            if status in _BUSY and (pause := next(pauses, None)):
                asked = response.headers.get("Retry-After", "")
                pause = float(asked) if asked.isdecimal() else pause
                if pause < self._seconds:
                    await asyncio.sleep(pause)
                    continue
            elif status == 413 or _OVERFLOW.search(said):
                cause = "the request is longer than the model's context: lower DEJABUG_REVIEW_TOKENS"
                raise ReviewError("too_long", cause)
            elif unwanted := {name for name, told in _OPTIONAL.items() if name in sent and told.search(said)}:
                self._refused |= unwanted
                continue
            remedy = f": {_REMEDIES[status]}" if status in _REMEDIES else ""
            raise ReviewError(
                "refused", f"the endpoint answered {status}{remedy}", needs_mending=bool(remedy)
            )

    def _request(self, prompt: Prompt) -> dict[str, Any]:
        form = {"name": "grades", "strict": True, "schema": prompt.schema}
        request: dict[str, Any] = {
            "model": self.name,
            "messages": prompt.messages,
            "temperature": 0,
            "reasoning_effort": "low" if self._must_think else "none",
            "response_format": {"type": "json_schema", "json_schema": form},
        }
        if not self._must_think:
            # Ollama ignores the newer name, and OpenAI's reasoning models refuse the older.
            limit = "max_completion_tokens" if "max_tokens" in self._refused else "max_tokens"
            request[limit] = prompt.max_tokens
        return {name: value for name, value in request.items() if name not in self._refused}


def configured_model(settings: ReviewSettings) -> Model | None:
    return Model(settings) if settings.dejabug_review_url else None


async def _body_of(response: aiohttp.ClientResponse) -> bytes:
    body = bytearray()
    async for part in response.content.iter_any():
        body += part
        if len(body) > _MAX_REPLY:
            raise ReviewError("bad_reply", "the reply is larger than 1 MiB")
    return bytes(body)


def _content_of(body: bytes) -> str:
    try:
        choice = _Completion.model_validate_json(body).choices[0]
    except ValidationError:
        raise ReviewError(
            "bad_reply", "the reply is not a chat completion: check DEJABUG_REVIEW_URL"
        ) from None
    if choice.finish_reason == "length":
        raise _OutOfTokens("bad_reply", "the model filled its context before it had answered: raise that")
    return choice.message.content or ""
