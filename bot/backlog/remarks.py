"""What people wrote in the threads of open issues, and whose word counts."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from bot.backlog.findings import Remark
from bot.history.history import History
from bot.report.secrets import redact
from bot.report.text.markdown import own_words
from bot.report.text.references import references_in
from bot.tracker.moments import moment_of
from bot.tracker.records import Comment, Item
from bot.tracker.references import Claim, mentions_in
from bot.tracker.thread_facts import thread_facts
from bot.tracker.unreadable import or_by_title
from bot.triage.answers import comment_url

# GitHub hides private members and an archive may lack roles, so this many merged pull requests count too.
_REGULAR = 5
_MAX_QUOTED = 400
_SENTENCE = re.compile(r"(?:[^.!?\n。！？]|[.!?](?=\S))+[.!?。！？]?")


class Naming(NamedTuple):
    """A sentence that names another item."""

    thread: Item
    post: Comment | Item
    """A comment, or the thread itself for its description."""
    sentence: str
    claim: Claim
    before: str
    """The post's words up to the reference."""
    after: str


class Threads:
    """A history's threads as they stood at one moment."""

    def __init__(self, history: History, as_of: datetime) -> None:
        self.history, self.as_of, self.moment = history, as_of, moment_of(as_of)
        self._merged = Counter(each.author for each in history.outlines() if each.is_merged(as_of))

    def is_insider(self, post: Comment | Item) -> bool:
        return post.by_maintainer or (bool(post.author) and self._merged[post.author] >= _REGULAR)

    def has_a_say(self, post: Comment | Item, thread: Item) -> bool:
        """A passer-by speaks of their own case."""
        return self.is_insider(post) or post.author == thread.author != ""

    def comments(self, item: Item, since: datetime) -> list[Comment]:
        return [each for each in comments_until(item, self.as_of) if each.created_at > since]

    def linked_with(self, number: int) -> set[int]:
        """The items that it names or that name it."""
        relations = self.history.relations
        mentions = (*relations.made_by(number, self.moment), *relations.made_of(number, self.moment))
        return {end for each in mentions for end in (each.source, each.target)} - {number}

    def namings(self, one: int, other: int) -> list[Naming]:
        """Where either's thread names the other, oldest first."""
        if other not in self.linked_with(one):
            return []
        found = self._namings(one, other) + self._namings(other, one)
        return sorted(found, key=lambda each: each.post.created_at)

    def _namings(self, number: int, other: int) -> list[Naming]:
        def read(item: Item) -> Iterator[Naming]:
            posts: list[tuple[Comment | Item, str]] = [(item, f"{item.title}\n\n{item.body}")]
            posts += ((each, each.body) for each in comments_until(item, self.as_of))
            for post, text in posts:
                words = own_words(text) if str(other) in text else ""
                for found in _SENTENCE.finditer(words):
                    if (claim := dict(mentions_in(found[0], self.history.repo)).get(other)) is not None:
                        at = next((each.start for each in references_in(found[0]) if each.number == other), 0)
                        yield Naming(
                            item,
                            post,
                            found[0].strip(),
                            claim,
                            words[: found.start() + at],
                            words[found.start() + at :],
                        )

        return or_by_title(lambda item: list(read(item)), self.history[number])

    def is_rejected(self, one: int, other: int) -> bool:
        """Whether `/triage not`, in either thread, has told the two apart."""
        history, repo = self.history, self.history.repo
        return any(
            thread_facts(history.outline(here), self.as_of, repo).rejects(repo, there, repo)
            for here, there in ((one, other), (other, one))
            if here in history.relations.commanded
        )

    def is_plan(self, number: int) -> bool:
        """A roadmap or a checklist, which nothing repeats and no one pull request completes."""
        column, slot = self.history.corpus.column, self.history.corpus.slots[number]
        return bool(column("is_roadmap")[slot] and not column("has_cause")[slot])

    def quote(self, naming: Naming) -> Remark:
        return self._remark(naming.thread, naming.post, naming.sentence)

    def last_comment(self, item: Item, since: datetime) -> Remark | None:
        last = next(reversed(self.comments(item, since)), None)
        return self._remark(item, last, words_of(last, item) or last.body) if last else None

    def _remark(self, thread: Item, post: Comment | Item, text: str) -> Remark:
        url = self.history.url_of(thread) if self.history.repo else ""
        words = " ".join(redact(text).split())
        return Remark(
            words if len(words) <= _MAX_QUOTED else f"{words[: _MAX_QUOTED - 1]}…",
            post.author,
            "maintainer"
            if post.by_maintainer
            else "author"
            if post.author == thread.author != ""
            else "other",
            thread.number,
            post.created_at,
            comment_url(url, post.id if isinstance(post, Comment) else None),
        )


def comments_until(item: Item, as_of: datetime) -> list[Comment]:
    """What people wrote in its thread."""
    return [each for each in item.comments if each.created_at <= as_of and not (each.is_bot or each.hidden)]


def words_of(comment: Comment, thread: Item) -> str:
    """Without quotes and code. Empty if it cannot be read."""
    return or_by_title(lambda each: own_words(comment.body) if each is thread else "", thread)
