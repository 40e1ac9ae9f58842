"""What dejabug said on an issue, read back from its thread by someone who may not know dejabug's login."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.apply.ownership import NOTICE, stamp_of
from bot.apply.stamps import WORKFLOW_LOGIN, split_stamp
from bot.tracker.records import MARKER, Comment, Item
from bot.triage.text.notices import nothing_found_notice

_ENDING = re.compile(rf"</sub>\r?\n{MARKER}")
# Other people's words stand in code spans, block quotes and the nested line of an answer.
_QUOTED = re.compile(r"^(?:>|  - ).*|`[^`\n]*`", re.M)
_EXPLANATION = re.compile(r"^\*\*Why\*\*\s*$", re.M)
_FOLDED = re.compile(r"^<details>.*?^</details>", re.M | re.S)
_LINK = re.compile(r"\[([\w./-]*)#(\d{1,9})\]\(http")
_KNOWN = re.compile(r"^\*\*(?:Known issue|This may be a known issue):\*\* \[#(\d{1,9})\]", re.M)


@dataclass(frozen=True, slots=True)
class Said:
    """The numbers are those of the issue's own repository."""

    shown: frozenset[int]
    folded: frozenset[int]
    known: int | None


def own_comments(issue: Item) -> Iterator[Comment]:
    """Only a bot's count, and none that echoes a person. Release 0.1's App wrote no stamp."""
    is_pasted = bool(_ENDING.search(issue.body))
    for comment in issue.comments:
        if not comment.is_bot:
            is_pasted |= bool(_ENDING.search(comment.body))
        elif split_stamp(comment.body)[0] or comment.author == WORKFLOW_LOGIN:
            if stamp_of(comment, issue):
                yield comment
        elif _ENDING.search(comment.body) and not is_pasted:
            yield comment


def is_triage(comment: Comment) -> bool:
    """Whether one of ours is more than the reply to a command."""
    return _text(comment).replace(MARKER, "").strip() not in ("", nothing_found_notice())


def said_in(comments: list[Comment]) -> Said:
    text = "\n".join(_EXPLANATION.split(_QUOTED.sub("", _text(each)))[0] for each in comments)
    known = _KNOWN.search(text)
    folded = "\n".join(_FOLDED.findall(text))
    return Said(_linked(_FOLDED.sub("", text)), _linked(folded), int(known[1]) if known else None)


def _text(comment: Comment) -> str:
    return split_stamp(comment.body)[1].partition(NOTICE)[0]


def _linked(text: str) -> frozenset[int]:
    return frozenset(int(number) for repo, number in _LINK.findall(text) if not repo)
