"""What history offers as grounds for a claim. Our own words stay apart from quoted, untrusted text."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Reason:
    wording: str
    """Our own words, with `{}` for each quote: "same error in {}"."""
    quotes: tuple[str, ...] = ()
    is_likeness: bool = field(default=False, compare=False)
    """The two only share words or a set-up, as other work on the same part does too."""

    def render(self, quote: Callable[[str], str]) -> str:
        return self.wording.format(*map(quote, self.quotes))

    def __str__(self) -> str:
        return self.render("`{}`".format)
