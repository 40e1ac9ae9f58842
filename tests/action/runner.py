"""Plays GitHub's runner: it gives a run its variables and files, and keeps the cache as Actions does."""

import json
import shutil
from dataclasses import dataclass

from tests.fake_github.access import Token

ACTIONS = "github-actions[bot]"
PERMISSIONS = {"metadata": "read", "contents": "read", "issues": "write", "pull_requests": "read"}


@dataclass
class Run:
    returncode: int
    log: str
    summary: str
    outputs: dict[str, str]
    calls: list

    @property
    def verdict(self):
        return json.loads(self.outputs["verdict"] or "null")

    @property
    def rest_calls(self):
        """GraphQL has a quota of its own."""
        return [call for call in self.calls if call.path != "/graphql"]

    @property
    def writes(self):
        return [call for call in self.rest_calls if call.method != "GET"]


class Runner:
    """`execute(state, variables)` runs the step, and gives its `returncode`, `stdout` and `stderr`."""

    def __init__(self, github, repo, folder, execute):
        self.github, self.repo, self.folder, self.execute = github, repo, folder, execute
        github.hourly_quota = 1000
        repo.installation.permissions = dict(PERMISSIONS)
        self.token = github.access.issue(Token(repo.installation, ACTIONS))
        self.cache = folder / "cache"
        self.variables = {}

    def open(self, title, body, **more):
        issue = self.repo.open_issue(title, body, **more)
        self.last = self.event("issues", "opened", issue)
        return issue

    def say(self, issue, body, author="maintainer"):
        comment = issue.comment(body, author)
        self.last = self.event("issue_comment", "created", comment)
        return comment

    def edit(self, issue):
        issue.edit(body=f"{issue.body}\n\nMore detail.")
        return self.event("issues", "edited", issue)

    def event(self, name, action, subject, sender=None, *, succeeds=True, **extra):
        payload = self.github.webhooks.event(name, action, subject, sender, **extra).payload
        del payload["installation"]
        return self.run(name, payload, succeeds=succeeds)

    def schedule(self, *, succeeds=True):
        return self.run("schedule", {"schedule": "23 */6 * * *"}, succeeds=succeeds)

    def lose_cache(self):
        shutil.rmtree(self.cache, ignore_errors=True)

    def run(self, name, payload, *, succeeds=True):
        temp = self.folder / "runner temp"
        state, event, summary, output = (
            temp / each for each in ("dejabug-state", "event", "summary", "output")
        )
        temp.mkdir(exist_ok=True)
        shutil.rmtree(state, ignore_errors=True)
        for path in (summary, output):
            path.write_text("")
        if self.cache.exists():
            shutil.copytree(self.cache, state)
        event.write_text(payload if isinstance(payload, str) else json.dumps(payload))
        variables = {
            "GITHUB_EVENT_NAME": name,
            "GITHUB_EVENT_PATH": str(event),
            "GITHUB_TOKEN": self.token,
            "GITHUB_REPOSITORY": self.repo.name,
            "GITHUB_API_URL": self.github.url,
            "GITHUB_SERVER_URL": self.github.web_url,
            "GITHUB_STEP_SUMMARY": str(summary),
            "GITHUB_OUTPUT": str(output),
        }
        before = len(self.github.calls)
        done = self.execute(state, variables | self.variables)
        log = done.stdout + done.stderr
        assert (done.returncode == 0) == succeeds, log
        outputs = dict(line.split("=", 1) for line in output.read_text().splitlines())
        if outputs["save-cache"] == "true":
            self.lose_cache()
            state.rename(self.cache)
        return Run(done.returncode, log, summary.read_text("utf-8"), outputs, self.github.calls[before:])


def ours(issue):
    return [comment for comment in issue.comments if comment.author == ACTIONS]


def said(issue):
    """The text of the workflows' only comment."""
    (comment,) = ours(issue)
    return comment.body
