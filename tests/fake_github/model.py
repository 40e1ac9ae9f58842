"""What the fake holds, and what people can do to it. Fields may be set directly."""

import hashlib
import itertools
from dataclasses import dataclass, field
from datetime import UTC, datetime

BOT = "dejabug-test[bot]"

# Real ids no longer fit in 32 bits.
new_id = itertools.count(5_000_000_000).__next__


def now():
    return datetime.now(UTC).replace(microsecond=0)


@dataclass(eq=False)
class Installation:
    account: str
    permissions: dict[str, str]
    events: list[str]
    id: int = field(default_factory=new_id)
    created_at: datetime = field(default_factory=now)
    suspended: bool = False
    deleted: bool = False


@dataclass(eq=False)
class Label:
    name: str
    id: int = field(default_factory=new_id)
    archived: bool = False


@dataclass(eq=False)
class Reaction:
    user: str
    content: str
    id: int = field(default_factory=new_id)
    created_at: datetime = field(default_factory=now)


@dataclass(eq=False)
class LabelEvent:
    event: str
    label: str
    actor: str
    author: str | None = None
    """Of the comment that a `comment_deleted` tells of."""
    id: int = field(default_factory=new_id)
    created_at: datetime = field(default_factory=now)


@dataclass(eq=False)
class Release:
    repo: "Repo" = field(repr=False)
    tag: str
    published_at: datetime
    commits: frozenset[str]
    prerelease: bool = False
    draft: bool = False
    id: int = field(default_factory=new_id)


@dataclass(eq=False)
class Comment:
    issue: "Issue" = field(repr=False)
    body: str
    author: str
    created_at: datetime
    updated_at: datetime
    association: str = "NONE"
    id: int = field(default_factory=new_id)
    reactions: list[Reaction] = field(default_factory=list)
    minimized: str | None = None
    """Why a moderator hid it, such as "spam"."""

    def edit(self, body):
        self.body, self.updated_at = body, now()
        self.issue.touch()

    def delete(self):
        """GitHub may leave the issue's `updated_at` as it was."""
        self.issue.comments.remove(self)

    def react(self, content, user="ben"):
        self.reactions.append(Reaction(user, content))
        return self.reactions[-1]


@dataclass(eq=False)
class Issue:
    """An issue or a pull request."""

    repo: "Repo" = field(repr=False)
    number: int
    title: str
    body: str | None
    author: str
    created_at: datetime
    updated_at: datetime
    association: str = "NONE"
    is_pull: bool = False
    closed_at: datetime | None = None
    state_reason: str | None = None
    merged_at: datetime | None = None
    locked: bool = False
    hidden: bool = False
    """Answers 404, as when its author is flagged as a spammer."""
    deleted: bool = False
    moved_to: "Issue | None" = None
    type: str | None = None
    duplicate_of: "Issue | None" = field(default=None, repr=False)
    id: int = field(default_factory=new_id)
    attached: list[Label] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)
    events: list[LabelEvent] = field(default_factory=list)
    reactions: list[Reaction] = field(default_factory=list)

    @property
    def labels(self):
        return [label.name for label in self.attached if label in self.repo.labels]

    @property
    def bot_comments(self):
        return [comment for comment in self.comments if comment.author == BOT]

    @property
    def merge_commit(self):
        return hashlib.sha1(str(self.id).encode()).hexdigest()

    def touch(self, at=None):
        self.updated_at = max(self.updated_at, at or now())

    def edit(self, **changes):
        """Set `title`, `body`, `locked` or any other field."""
        for name, value in changes.items():
            getattr(self, name)
            setattr(self, name, value)
        self.touch()

    def comment(self, body, author="ben", at=None, **more):
        at = at or now()
        comment = Comment(self, body, author, at, at, **more)
        self.comments.append(comment)
        self.touch(at)
        return comment

    def label(self, name, actor="maintainer", at=None):
        """As on GitHub, an unknown label is created."""
        label = self.repo.find_label(name) or self.repo.add_label(name)
        if label not in self.attached:
            self.attached.append(label)
            self.events.append(LabelEvent("labeled", label.name, actor, created_at=at or now()))
            self.touch(at)
        return label

    def unlabel(self, name, actor="maintainer"):
        label = self.repo.find_label(name)
        self.attached.remove(label)
        self.events.append(LabelEvent("unlabeled", label.name, actor))
        self.touch()
        return label

    def close(self, reason="completed", at=None):
        self.closed_at, self.state_reason = at or now(), reason
        self.touch(at)
        return self

    def close_as_duplicate(self, original, at=None):
        self.duplicate_of = original
        return self.close("duplicate", at)

    def reopen(self):
        self.edit(closed_at=None, state_reason="reopened", duplicate_of=None)

    def merge(self, at=None):
        self.merged_at = self.close(None, at).closed_at
        return self

    def delete(self):
        self.deleted = True

    def transfer(self, repo):
        """Returns the issue that it becomes there."""
        self.moved_to = repo.open_issue(self.title, self.body, self.author, at=self.created_at)
        for comment in self.comments:
            self.moved_to.comment(comment.body, comment.author, comment.created_at)
        self.moved_to.touch()
        return self.moved_to


@dataclass(eq=False)
class Repo:
    name: str
    installation: Installation | None
    """Set it to None to take the repository out of its installation."""
    private: bool = False
    archived: bool = False
    deleted: bool = False
    has_issues: bool = True
    default_branch: str = "main"
    id: int = field(default_factory=new_id)
    former_names: list[str] = field(default_factory=list)
    files: dict[str, str | bytes] = field(default_factory=dict)
    """By path, on the default branch."""
    roles: dict[str, str] = field(default_factory=lambda: {"maintainer": "maintain"})
    """By login: read, triage, write, maintain or admin."""
    labels: list[Label] = field(default_factory=list, repr=False)
    issues: dict[int, Issue] = field(default_factory=dict, repr=False)
    releases: list[Release] = field(default_factory=list, repr=False)

    @property
    def owner(self):
        return self.name.partition("/")[0]

    def listed_issues(self):
        return [
            each for each in list(self.issues.values()) if not (each.deleted or each.hidden or each.moved_to)
        ]

    def open_issue(self, title, body="", author="ana", *, at=None, labels=(), number=None, **more):
        at = at or now()
        number = number or next(n for n in itertools.count(len(self.issues) + 1) if n not in self.issues)
        issue = Issue(self, number, title, body, author, at, at, **more)
        for name in labels:
            issue.label(name, author, at)
        self.issues[number] = issue
        return issue

    def open_pull(self, title, body="", author="carla", **more):
        return self.open_issue(title, body, author, is_pull=True, **more)

    def load(self, items):
        """Add `Item` records, as `read_archive` gives them."""
        originals = {}
        for item in items:
            same = (
                "number",
                "is_pull",
                "association",
                "closed_at",
                "state_reason",
                "merged_at",
                "locked",
                "type",
            )
            issue = self.open_issue(
                item.title,
                item.body,
                item.author or "ghost",
                at=item.created_at,
                labels=[label.name for label in item.labels],
                **{name: getattr(item, name) for name in same},
            )
            issue.touch(item.updated_at or item.closed_at or item.created_at)
            for each in item.comments:
                at = min(each.created_at, now())
                more = {"association": each.association, "minimized": "spam" if each.hidden else None}
                issue.comment(each.body, each.author or "ghost", at, **more)
            originals[issue] = item.duplicate_of
        for issue, number in originals.items():
            issue.duplicate_of = self.issues.get(number)

    def add_label(self, name, **more):
        self.labels.append(Label(name, **more))
        return self.labels[-1]

    def find_label(self, name):
        return next((label for label in self.labels if label.name.lower() == name.lower()), None)

    def release(self, tag, at=None, holds=None, **more):
        """It holds the pull requests in `holds`, or else all that were merged by then."""
        at = at or now()
        if holds is None:
            holds = [pull for pull in self.issues.values() if pull.merged_at and pull.merged_at <= at]
        self.releases.append(Release(self, tag, at, frozenset(pull.merge_commit for pull in holds), **more))
        return self.releases[-1]

    def rename(self, name):
        """To transfer it, give another owner and set `installation`."""
        self.former_names.append(self.name)
        self.name = name
