from bot.history.history import History
from bot.preview.figures import LabelRecord, Share
from tests.preview.trackers import REPO, item, verdict


def test_precision_leaves_out_the_last_week_and_labels_that_nobody_uses():
    issues = [item(1, labels=["Bug"]), item(2), item(3, labels=["Bug"]), item(4, labels=["Bug"]), item(20)]
    record = LabelRecord(History.of(issues, REPO))
    for issue, labels in zip(issues, [["bug"], ["bug", "oom"], [], [], ["bug"]], strict=True):
        record.add(issue, verdict(issue.number, labels=labels))
    assert [(row.name, row.agreed, row.covered) for row in record.rows()] == [
        ("Bug", Share(1, 2), Share(1, 3))
    ]
    assert (record.agreed, record.unknown) == (Share(1, 2), {"oom"})
