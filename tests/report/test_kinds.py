import pytest

from bot.report.read import read_report

TRACE = (
    'Traceback (most recent call last):\n  File "a.py", line 1, in go\n    go()\nValueError: not supported'
)


@pytest.mark.parametrize(
    ("title", "body", "kind", "certain"),
    [
        ("[Bug]: Slow start", "", "bug", True),
        ("[ROCm][Feature] Wider blocks", TRACE, "feature", True),
        ("Eval bug: empty answer", "", "bug", True),
        ("Compile bug: missing header", "", "install", True),
        ("docs: wrong default", "", "docs", True),
        ("Wider blocks", f"### 🚀 The feature, motivation and pitch\n{TRACE}", "feature", True),
        ("Two models", "### How would you like to use vllm\nTogether.", "question", True),
        ("Tern-7B", TRACE, "bug", True),
        ("Crash on start", "```\nGGML_ASSERT(rows > 0) failed\n```", "bug", True),
        ("Add support for Tern-7B", f"It gives this error today:\n{TRACE}", "feature", False),
        ("How do I serve two models?", TRACE, "question", False),
        ("pip install fails on Windows", TRACE, "install", False),
        ("Decoding is slower than last month", "", "performance", False),
        ("Typo in the README", "", "docs", False),
        ("Server hangs after an hour", "", "bug", False),
        ("Use after free in the cache", "", "bug", False),
        ("如何部署两个模型", "", "question", False),
    ],
)
def test_reads_the_kind(title, body, kind, certain):
    report = read_report(title, body)
    assert (report.kind, report.kind_is_certain) == (kind, certain)
