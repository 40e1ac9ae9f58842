"""Finding a `/triage` command in a comment."""

import re
from typing import Literal, cast

from bot.report.fences import own_words

Command = Literal["run", "dismiss", "explain", "help"]

# A whole line, so that `/triage accepted` is left to the other bots that take it.
_COMMAND = re.compile(r"^ {0,3}/triage(?:[^\S\n]+(dismiss|explain|help))?[.!]?[^\S\n]*$", re.I | re.M | re.A)


def find_command(body: str) -> Command | None:
    """The first command that the author gives in their own words."""
    if "/triage" not in body.lower():
        return None
    found = _COMMAND.search(own_words(body.replace("\xa0", " ")))
    return cast(Command, (found[1] or "run").lower()) if found else None
