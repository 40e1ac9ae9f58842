"""What people have taught dejabug in an issue's thread: a known answer, twins and wrong links."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from bot.report.secrets import redact
from bot.tracker.records import Comment, Item
from bot.tracker.slash_commands import SlashCommand, Target, parse_commands


@dataclass(frozen=True, slots=True)
class KnownAnswer:
    command: SlashCommand
    """Its answer is the maintainer's Markdown as written, and may hold mentions and commands."""
    comment: Comment

    @property
    def key(self) -> str:
        """It outlasts a transfer and an edit of the answer, but not a change of what is quoted."""
        quoted = [redact(each or "") for each in (self.command.line, self.command.line_above)]
        said = "\n".join([str(self.comment.created_at.timestamp()), *quoted])
        return hashlib.sha256(said.encode()).hexdigest()[:12]


@dataclass(frozen=True, slots=True)
class ThreadFacts:
    known: KnownAnswer | None = None
    same: frozenset[int] = frozenset()
    """The issues of its repository that a maintainer joined it to."""
    rejected: frozenset[Target] = frozenset()
    """The links that its reporter or a maintainer rejected."""

    def rejects(self, repo: str | None, number: int, home: str | None) -> bool:
        """`repo` is the link's repository, and `home` the issue's."""
        elsewhere = (repo or "").lower() not in ("", (home or "").lower())
        return Target(repo.lower() if repo and elsewhere else None, number) in self.rejected


def has_commands(item: Item) -> bool:
    """A quick test. Where it is false, the thread holds no facts at any date."""
    return not item.is_pull and any("/triage" in comment.body.lower() for comment in item.comments)


def commands_in(item: Item, repo: str | None = None) -> Iterator[tuple[Comment, SlashCommand]]:
    """The commands of its reporter and of maintainers, oldest first."""
    for comment in () if item.is_pull else item.comments:
        if not comment.is_bot and (comment.by_maintainer or (item.author and comment.author == item.author)):
            for command in parse_commands(comment.body, repo):
                yield comment, command


def thread_facts(item: Item, as_of: datetime, repo: str | None = None) -> ThreadFacts:
    """The facts in force at `as_of`. A later command replaces an earlier one about the same thing."""
    known = None
    same: set[Target] = set()
    rejected: set[Target] = set()
    # Times are whole seconds, so the replay of an issue could otherwise see a comment from its own second.
    for comment, command in commands_in(item, repo) if as_of > item.created_at else ():
        if comment.created_at > as_of:
            continue
        targets = set(command.targets) - {Target(None, item.number)}
        if not comment.by_maintainer:
            rejected |= targets - same if command.name == "not" else set()
        elif command.name == "not":
            same, rejected = same - targets, rejected | targets
        elif command.name == "same":
            same, rejected = same | targets, rejected - targets
        elif command.name == "known" and not comment.hidden:
            known = KnownAnswer(command, comment)
        elif command.name in ("known", "known_off"):
            known = None
    return ThreadFacts(known, frozenset(each.number for each in same if not each.repo), frozenset(rejected))
