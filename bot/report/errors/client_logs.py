"""Telling a client's log from the server's, where a report shows both."""

import re
from collections.abc import Sequence

from bot.report.errors.candidates import Candidate
from bot.report.errors.messages import Side, error_rules
from bot.report.text.layout import Layout

_QUOTED = re.compile(r"`[^`]*+`|(?i:internal server error)")


def mark_clients(candidates: Sequence[Candidate], layout: Layout) -> None:
    """Beside a server's own error, a client's is a consequence whatever its words."""
    causes = [
        c for c in candidates if not (c.sort or c.sighting.quoted) and c.sighting.message.weight == "stated"
    ]
    if len(causes) < 2:
        return
    first = _side(causes[0], layout)
    if first == "server" or (first is None and causes[0].sighting.traced):
        return
    sides = [(cause, _side(cause, layout)) for cause in causes]
    # A bare line that stands before "the server's log" is what the user saw.
    clients = [cause for cause, side in sides if side == "client" or cause is causes[0]]
    # The server's log need not be called so, if it is a log of its own.
    later = min(
        (k for k in layout.block_starts if k > clients[-1].sighting.position), default=len(layout.lines)
    )
    is_typed = all(error_rules().client_types.search(client.sighting.message.type) for client in clients)
    if any(side == "server" or (is_typed and cause.sighting.position >= later) for cause, side in sides):
        for client in clients:
            client.sort = "clients"


def _side(cause: Candidate, layout: Layout) -> Side | None:
    """By the service in the line's prefix, the sentence or heading above its log, or its class."""
    position = cause.sighting.position
    remark = _QUOTED.sub("", layout.introduction(position))
    named = _named_in(layout.lines[position].prefix) or _named_in(remark)
    return named or ("client" if error_rules().client_types.search(cause.sighting.message.type) else None)


def _named_in(remark: str) -> Side | None:
    """The side that it names last."""
    sides = error_rules().sides.items()
    named = [(found.start(), side) for side, words in sides for found in words.finditer(remark)]
    return max(named)[1] if named else None
