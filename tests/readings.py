"""Comparing what dejabug finds in a whole bug report with its right reading."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from typer.testing import CliRunner

from bot import read_report
from bot.cli.main import app
from bot.matching.catalogue import shipped_catalogue
from bot.matching.match import match_report


@dataclass
class Reading:
    signature: str
    cause: str | None = None
    """A part of the root cause."""
    version: str | None = None
    gpus: Sequence = (None, None)
    """Their name and number."""
    model: str = ""
    """How its name begins."""
    suspects: Sequence[str] = ()
    asks: Sequence[str] = ()
    """What the signature would ask for."""
    missing: list[str] | None = None
    """What the reporter is asked for, where that is known."""


def check_reading(payload, right):
    """`payload` is that of the webhook which opened the issue."""
    issue, repo = payload["issue"], payload["repository"]["full_name"]
    report = read_report(issue["title"], issue["body"], repo)
    found = report.environment
    assert right.cause in report.root_cause.text if right.cause else report.root_cause is None
    assert all(error.consequence for error in report.errors if error is not report.root_cause)
    assert (found.version, found.gpu, found.gpu_count) == (right.version, *right.gpus)
    assert report.suspects == tuple(right.suspects)
    assert "".join(report.models[:1]).startswith(right.model)
    assert (report.kind, report.secrets) == ("bug", ())
    assert found.hardware != "amd"

    leading = match_report(report, shipped_catalogue(), repo).matches[0].signature
    assert (leading.id, leading.ask) == (right.signature, tuple(right.asks))

    done = CliRunner().invoke(app, ["dry-run", "--json", "-"], json.dumps(payload), catch_exceptions=False)
    verdict = json.loads(done.stdout)
    assert verdict["signatures"]
    assert right.missing is None or verdict["missing"] == right.missing
