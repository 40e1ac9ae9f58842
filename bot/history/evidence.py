"""What history offers as grounds for a claim. Our own words stay apart from quoted, untrusted text."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Reason:
    wording: str
    """Our own words, with `{}` for each quote: "same error in {}"."""
    quotes: tuple[str, ...] = ()

    def render(self, quote: Callable[[str], str]) -> str:
        return self.wording.format(*map(quote, self.quotes))

    def __str__(self) -> str:
        return self.render("`{}`".format)


@dataclass(frozen=True, slots=True)
class Workaround:
    """A setting that one comment proposed and someone else confirmed."""

    setting: str
    """A pinned version, a flag or an environment variable, as written."""
    author: str
    comment_id: int | None
    confirmations: int
    removes: bool = False
    """The advice was to drop the setting rather than to add it."""
