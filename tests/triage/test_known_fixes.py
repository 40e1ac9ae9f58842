import pytest

from tests.triage.scenes import TRACEBACK, triage

CONFIG = """
signatures:
  - id: twice
    name: Double release
    match: released twice
    fixes: [{repo: example/sglang, number: 90, title: Release a slot once, date: %s, released_in: v0.5.2}]
"""
BANNER = "\n\nPython: 3.11.9\nCUDA available: True\nPyTorch: 2.8.0\nsglang: "


def shown(body, date="2026-03-01", **more):
    verdict = triage("[Bug] Crash", TRACEBACK + body, config=CONFIG % date, **more)
    return [fix.number for fix in verdict.fixes if fix.shown], verdict.comment


def test_a_known_fix_is_offered_with_its_release():
    numbers, comment = shown(BANNER + "0.5.0")
    assert numbers == [90]
    assert "`Release a slot once`, released in v0.5.2. You reported 0.5.0." in comment


@pytest.mark.parametrize(
    ("body", "more"),
    [
        (BANNER + "0.5.2", {}),
        ("\n\nI tried #90.", {}),
        ("", {"date": "2026-04-01"}),
        ("", {"repo": "example/vllm"}),
    ],
    ids=["has it", "cited it", "not merged yet", "another project"],
)
def test_a_known_fix_is_not_offered(body, more):
    assert shown(body, **more)[0] == []
