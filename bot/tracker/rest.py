"""GitHub's JSON to records and back: the REST shape, archives of it, and `gh issue view --json`."""

from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    AliasChoices,
    AliasPath,
    BaseModel,
    BeforeValidator,
    Field,
    OnErrorOmit,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from bot.tracker.records import Attachment, Comment, Item, ItemLabel

# GitHub's lists do not date labels. Most are on within a week, so a replay counts them from then.
LABEL_DELAY = timedelta(days=7)


def _in_utc(time: datetime) -> datetime:
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


def _storable(text: object) -> object:
    """Null is no text. NUL and halves of surrogate pairs are valid JSON, but no database takes them."""
    if isinstance(text, str):
        return text.replace("\0", "").encode("utf-8", "replace").decode()
    return "" if text is None else text


def _unset_time(time: object) -> object:
    """Older releases of gh write Go's zero time for one that is not set."""
    return None if isinstance(time, str) and (not time or time.startswith("0001-")) else time


def _or_none(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    try:
        return validate(value)
    except ValidationError:
        return None


# For a field that other tools' archives may use in another sense.
_IF_IT_FITS = WrapValidator(_or_none)

Time = Annotated[datetime, AfterValidator(_in_utc)]
OptionalTime = Annotated[Time | None, BeforeValidator(_unset_time)]
Text = Annotated[str, BeforeValidator(_storable)]


def _either(*names: str | AliasPath) -> Any:
    return Field(None, validation_alias=AliasChoices(*names))


class _User(BaseModel):
    login: Text = ""
    type: str | None = None
    is_bot: bool = False


class _Written(BaseModel):
    body: Text = ""
    user: _User | None = _either("user", "author")
    association: str | None = _either("author_association", "authorAssociation")
    created_at: OptionalTime = _either("created_at", "createdAt")
    can_triage: Annotated[bool | None, _IF_IT_FITS] = None

    @property
    def login(self) -> str:
        return self.user.login if self.user else ""

    @property
    def by_bot(self) -> bool:
        user = self.user or _User()
        return user.is_bot or user.type == "Bot" or user.login.endswith("[bot]")


class _Comment(_Written):
    id: int | str | None = Field(None, union_mode="left_to_right")
    """gh gives a node id, which no link can use."""
    reactions: dict[str, Any] | None = None
    minimized: Any = _either("minimized", "isMinimized")

    def record(self, undated: datetime) -> Comment:
        thumbs_up = (self.reactions or {}).get("+1")
        return Comment(
            id=self.id if isinstance(self.id, int) else None,
            author=self.login,
            created_at=self.created_at or undated,
            body=self.body,
            association=(self.association or "NONE").upper(),
            is_bot=self.by_bot,
            thumbs_up=thumbs_up if isinstance(thumbs_up, int) else 0,
            hidden=self.minimized not in (None, False),
            can_triage=self.can_triage,
        )


class _Label(BaseModel):
    name: Text

    @model_validator(mode="before")
    @classmethod
    def _bare_name(cls, value: object) -> object:
        return {"name": value} if isinstance(value, str) else value


class _Attachment(BaseModel):
    url: Text
    name: Text
    since: Time
    excerpt: Annotated[str, AfterValidator(_storable)] | None = None


class _Item(_Written):
    number: int = Field(0, ge=0)
    title: Text
    state: str | None = None
    state_reason: str | None = _either("state_reason", "stateReason")
    updated_at: OptionalTime = _either("updated_at", "updatedAt")
    closed_at: OptionalTime = _either("closed_at", "closedAt")
    merged_at: OptionalTime = _either("merged_at", "mergedAt")
    locked: bool | None = None
    labels: list[_Label] | None = None
    comments_data: list[_Comment] | None = None
    type: Annotated[str | None, _IF_IT_FITS] = _either(
        AliasPath("type", "name"), AliasPath("issueType", "name")
    )
    duplicate_of: Annotated[Annotated[int, Field(gt=0)] | None, _IF_IT_FITS] = None
    attachments: Annotated[list[OnErrorOmit[_Attachment]] | None, _IF_IT_FITS] = None


# A comment with no date may hold the answer to any earlier issue, so no replay sees it.
_NEVER = datetime.max.replace(tzinfo=UTC)


def issue_number_of(comment: dict[str, Any]) -> int:
    return int(comment["issue_url"].rpartition("/")[2])


def comment_from_rest(data: dict[str, Any]) -> Comment:
    """Raises pydantic's ValidationError."""
    return _Comment.model_validate(data).record(_NEVER)


def item_from_rest(data: dict[str, Any], seen_at: datetime | None = None) -> Item:
    """An issue or pull request. Raises pydantic's ValidationError.

    `seen_at` is when GitHub gave this answer: its labels existed by then, and it stands in for a missing
    opening time. Without it, the opening time is required.
    """
    pull = data.get("pull_request")
    extra = {"merged_at": pull["merged_at"]} if isinstance(pull, dict) and "merged_at" in pull else {}
    if isinstance(data.get("comments"), list):  # gh lists them where REST counts them
        extra["comments_data"] = data["comments"]
    item = _Item.model_validate(data | extra)
    created_at = item.created_at or seen_at or _Dated.model_validate(data).created_at
    labelled_at = min(created_at + LABEL_DELAY, seen_at or _NEVER)
    state = (item.state or "").lower()
    closed_at = item.closed_at or item.merged_at
    if state == "open":
        closed_at = None
    elif state == "closed":
        closed_at = closed_at or item.updated_at
    comments = (comment.record(_NEVER) for comment in item.comments_data or ())
    return Item(
        number=item.number,
        title=item.title,
        body=item.body,
        created_at=created_at,
        author=item.login,
        association=(item.association or "NONE").upper(),
        is_bot=item.by_bot,
        is_pull=pull is not None or "head" in data or "merged_at" in data or "mergedAt" in data,
        updated_at=item.updated_at,
        closed_at=closed_at,
        state_reason=(item.state_reason or "").lower() or None,
        merged_at=item.merged_at,
        locked=bool(item.locked),
        labels=tuple(ItemLabel(label.name, labelled_at) for label in item.labels or ()),
        comments=tuple(sorted(comments, key=lambda comment: comment.created_at)),
        type=item.type or None,
        duplicate_of=item.duplicate_of,
        can_triage=item.can_triage,
        attachments=tuple(Attachment(**dict(each)) for each in item.attachments or ()),
    )


class _Dated(BaseModel):
    created_at: Time


def item_to_rest(item: Item) -> dict[str, Any]:
    """One line of an archive."""
    line = {
        "number": item.number,
        "title": item.title,
        **_written_to_rest(item),
        "state": "closed" if item.closed_at else "open",
        "state_reason": item.state_reason,
        "updated_at": timestamp(item.updated_at),
        "closed_at": timestamp(item.closed_at),
        "locked": item.locked,
        "labels": [{"name": label.name} for label in item.labels],
        "comments_data": [_comment_to_rest(comment) for comment in item.comments],
        **_known(
            type={"name": item.type} if item.type else None,
            duplicate_of=item.duplicate_of,
            attachments=[asdict(each) | {"since": timestamp(each.since)} for each in item.attachments]
            or None,
        ),
    }
    return line | {"pull_request": {"merged_at": timestamp(item.merged_at)}} if item.is_pull else line


def _comment_to_rest(comment: Comment) -> dict[str, Any]:
    line = {"id": comment.id, **_written_to_rest(comment), "reactions": {"+1": comment.thumbs_up}}
    return line | _known(minimized={"reason": None} if comment.hidden else None)


def _known(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _written_to_rest(written: Item | Comment) -> dict[str, Any]:
    return {
        "body": written.body,
        "user": {"login": written.author, "type": "Bot" if written.is_bot else "User"},
        "author_association": written.association,
        "created_at": timestamp(written.created_at),
        **_known(can_triage=written.can_triage),
    }


def timestamp(time: datetime | None) -> str | None:
    """A time as GitHub writes it."""
    return time.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ") if time else None
