"""Building, signing and sending webhooks, and the log of deliveries."""

import asyncio
import hmac
import json
import time
import uuid
from dataclasses import dataclass, field
from datetime import datetime

import aiohttp

from tests.fake_github.model import Comment, Installation, Issue, Release, Repo, new_id, now


@dataclass(eq=False)
class Event:
    name: str
    payload: dict = field(repr=False)
    guid: str = field(default_factory=lambda: str(uuid.uuid4()))


@dataclass(eq=False)
class Delivery:
    event: Event
    status: int
    """0 where nothing answered."""
    headers: dict[str, str] = field(repr=False)
    seconds: float = 0
    redelivery: bool = False
    id: int = field(default_factory=new_id)
    at: datetime = field(default_factory=now)


class Webhooks:
    def __init__(self, github, loop):
        self._github = github
        self._loop = loop
        self.url: str | None = None
        self.secret = "a secret for the fake"
        self.deliveries: list[Delivery] = []

    def event(self, name, action, subject, sender=None, **extra):
        """An event about `subject` as it is now: a Comment, Issue, Release, Repo or Installation.

        `extra` goes into the payload. A Repo in a list, as for `repositories_added`, gets its shape, and so
        does a Label given as `label`.
        """
        shapes, payload = self._github.shapes, {"action": action} if action else {}
        sender = sender or getattr(subject, "author", "maintainer")
        if isinstance(subject, Comment):
            payload["comment"], subject = shapes.comment(subject), subject.issue
        if isinstance(subject, Issue) and name == "pull_request":
            payload |= {"number": subject.number, "pull_request": shapes.pull(subject)}
        elif isinstance(subject, Issue):
            payload["issue"] = shapes.issue(subject)
        elif isinstance(subject, Release):
            payload["release"] = shapes.release(subject)
        if isinstance(subject, Installation):
            payload["installation"] = shapes.installation(subject)
            if name == "installation":
                repos = [repo for repo in self._github.repos if repo.installation is subject]
                extra.setdefault("repositories", repos)
            else:
                extra = {"repositories_added": [], "repositories_removed": []} | extra
        else:
            repo = subject if isinstance(subject, Repo) else subject.repo
            payload["repository"] = shapes.repo(repo)
            if repo.installation:
                payload["installation"] = {"id": repo.installation.id, "node_id": "I_1"}
            if "label" in extra:
                extra["label"] = shapes.label(repo, extra["label"])
        for key, value in extra.items():
            listed = isinstance(value, list) and all(isinstance(each, Repo) for each in value)
            payload[key] = [shapes.short_repo(repo) for repo in value] if listed else value
        return Event(name, payload | {"sender": shapes.user(sender)})

    def signed(self, event):
        """The headers and body of its request."""
        body = json.dumps(event.payload, ensure_ascii=False, separators=(",", ":")).encode()
        headers = {
            "Content-Type": "application/json",
            "X-GitHub-Event": event.name,
            "X-GitHub-Delivery": event.guid,
        }
        if self.secret:
            headers["X-Hub-Signature-256"] = (
                "sha256=" + hmac.digest(self.secret.encode(), body, "sha256").hex()
            )
        return headers, body

    def deliver(self, name, action, subject, sender=None, **extra):
        """Build an event and send it."""
        return self.send(self.event(name, action, subject, sender, **extra))

    def send(self, event):
        """Blocks until it is answered, and gives the Delivery. Sending an event again repeats its GUID."""
        return self.start(event).result()

    def start(self, event, redelivery=False):
        """Send without waiting. An async test awaits `asyncio.wrap_future` of the result."""
        return asyncio.run_coroutine_threadsafe(self._send(event, redelivery), self._loop)

    def miss(self, event):
        """Log a delivery that never arrived, as while the service was down."""
        self.deliveries.append(Delivery(event, 0, self.signed(event)[0]))
        return self.deliveries[-1]

    async def _send(self, event, redelivery):
        assert self.url, "set github.webhooks.url first"
        (headers, body), started = self.signed(event), time.perf_counter()
        try:
            async with aiohttp.request(
                "POST", self.url, data=body, headers=headers, timeout=aiohttp.ClientTimeout(30)
            ) as response:
                status = response.status
        except (aiohttp.ClientError, TimeoutError):
            status = 0
        delivery = Delivery(event, status, headers, time.perf_counter() - started, redelivery)
        self.deliveries.append(delivery)
        return delivery
