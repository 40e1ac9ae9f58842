"""Dates on the command line."""

import re
from datetime import UTC, datetime

import typer


def parse_date(text: str) -> datetime:
    """A year, a month or a day means its first moment, in UTC."""
    missing = "-01-01" if re.fullmatch(r"\d{4}", text) else "-01" if re.fullmatch(r"\d{4}-\d\d", text) else ""
    try:
        date = datetime.fromisoformat(text + missing)
    except ValueError as error:
        raise typer.BadParameter("write it as 2024-07 or 2024-07-15") from error
    return date if date.tzinfo else date.replace(tzinfo=UTC)
