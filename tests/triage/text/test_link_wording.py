from bot.history.evidence import Reason
from bot.history.history import History
from bot.tracker.records import Item, Repository
from bot.triage.context import Context
from bot.triage.text.links import folded_list
from bot.triage.verdict import Link
from tests.triage.scenes import OPENED, SGLANG


def test_a_folded_pull_request_is_told_from_an_issue():
    merged = Item(1, "Mend", "", OPENED, is_pull=True, merged_at=OPENED)
    items = [merged, Item(2, "Try", "", OPENED, is_pull=True), Item(3, "Crash", "", OPENED)]
    why = (Reason("both mention {}", ("pool",)),)
    links = [
        Link(SGLANG, item.number, item.title, "", 0.5, False, why, "merged" if item.merged_at else "open")
        for item in items
    ]
    assert folded_list(links, Context(Repository(SGLANG), History.of(items, SGLANG))).splitlines()[2:5] == [
        "- #1 `Mend` (pull request, merged on 2026-04-01): both mention `pool`",
        "- #2 `Try` (open pull request): as above",
        "- #3 `Crash` (open): as above",
    ]
