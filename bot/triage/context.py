"""Everything besides the issue that a decision rests on."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from bot.history.history import History
from bot.matching.catalogue import Catalogue, shipped_catalogue
from bot.matching.schema import Signature
from bot.tracker.records import Item, Repository
from bot.tracker.rest import LABEL_DELAY
from bot.triage.config import Config
from bot.triage.forms import Form

# After this many issues, an archive has shown the labels that its repository commonly uses.
ISSUES_TO_SEE_LABELS = 50


@dataclass(frozen=True, slots=True)
class LabelFeedback:
    """On how many issues dejabug has lately put a label, and from how many of them a person took it."""

    added: int
    removed: int


@dataclass(frozen=True)
class Context:
    repository: Repository
    history: History | None = None
    related: Sequence[History] = ()
    config: Config = field(default_factory=Config)
    explain: bool = False
    declined_labels: frozenset[str] = frozenset()
    """Labels that a person took off this issue."""
    added_labels: frozenset[str] = frozenset()
    """Labels on this issue that dejabug put there, which are therefore not a person's judgement."""
    live: bool = False
    """The decision is made now rather than replayed, so undated facts such as reactions count."""
    label_feedback: Mapping[str, LabelFeedback] = field(default_factory=dict)
    """By label, over the whole repository."""
    own_labels: Mapping[int, Collection[str]] = field(default_factory=dict)
    """By issue, the labels that dejabug has put on it. They are no evidence of what people do."""
    grades: Mapping[str, int] = field(default_factory=dict)
    """What a review made of this issue's links, by `Link.key`."""
    deleted_links: frozenset[str] = frozenset()
    """The keys of links that the history holds and GitHub no longer does."""
    form: Form = field(default_factory=Form)
    """What the repository's form files say today. A replay has none, and learns from earlier reports."""

    @cached_property
    def catalogue(self) -> Catalogue:
        own, disabled = self.config.signatures, self.config.skip.signatures
        shipped = shipped_catalogue().choosing(self.config.packs)
        return shipped.adapted(own, disabled) if own or disabled else shipped

    def is_own(self, signature: Signature) -> bool:
        return any(each.id == signature.id for each in self.config.signatures)

    def history_of(self, repo: str | None) -> History | None:
        return next(
            (each for each in (self.history, *self.related) if each is not None and each.repo == repo), None
        )


def repository_of(items: Iterable[Item], name: str | None) -> Repository:
    """What an archive's items tell of their repository."""
    seen: dict[str, datetime] = {}
    opened = []
    for item in items:
        if not item.is_pull:
            opened.append(item.created_at)
        for label in item.labels:
            seen[label.name] = min(label.since, seen.get(label.name, label.since))
    enough = (
        sorted(opened)[ISSUES_TO_SEE_LABELS] + LABEL_DELAY if len(opened) > ISSUES_TO_SEE_LABELS else None
    )
    return Repository(name, labels_seen=seen, labels_seen_enough=enough)
