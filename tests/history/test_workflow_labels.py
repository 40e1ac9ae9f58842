import pytest

from bot.history.workflow_labels import is_workflow_label

WORKFLOW = """
P-high, P1, p0-critical, priority/important-soon, Priority: Low, prio:2, sev3, severity: major, high priority,
release-blocker, stale, Stale 🕸, unstale, inactive, lifecycle/rotten, no-issue-activity, keep-open,
good first issue, GoodFirstIssue, first-timers-only, help wanted, PRs welcome, E-easy, E-mentor, D-trivial,
difficulty: 3, exp/expert, size/XL, needs-triage, NeedsInvestigation, triaged, S-waiting-on-author,
status: on hold, stat:awaiting response, state:accepted, more-information-needed, can't reproduce, WIP,
duplicate, wontfix, won't fix, Resolution-External, not a bug, working as intended, disposition-close,
backport-2.1, v2.3, 1.x, 高优先级, 待确认
"""
TOPICS = """
rocm, A-diagnostics, O-windows, I-ICE, T-rustdoc, area/networking, s3, p2p, e-mail, e2e, hardware,
state-machine, state management, critical-section, fixed-point, reproducibility, low-latency, closures,
v1, RFC, new-model, 量化
"""


def names(text):
    return [name.strip() for name in text.split(",")]


@pytest.mark.parametrize("name", names(WORKFLOW))
def test_workflow_label(name):
    assert is_workflow_label(name)


@pytest.mark.parametrize("name", names(TOPICS))
def test_topic_label(name):
    assert not is_workflow_label(name)
