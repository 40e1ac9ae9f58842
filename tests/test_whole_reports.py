"""Whole bug reports, from their text to what the reporter is asked for."""

from pathlib import Path

import pytest
import yaml

from tests.readings import Reading, check_reading

REPORTS = yaml.safe_load((Path(__file__).parent / "report/examples/unfenced.yaml").read_text("utf-8"))


@pytest.mark.parametrize("report", REPORTS, ids=lambda report: report["reading"]["signature"])
def test_a_report_that_lost_its_fences_is_read_rightly(report):
    payload = {
        "issue": {"number": 1, "title": report["title"], "body": report["body"]},
        "repository": {"full_name": report["repo"]},
    }
    check_reading(payload, Reading(**report["reading"]))
