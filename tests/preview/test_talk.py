import json
import re
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import get_args

import pytest
from playwright.sync_api import expect

from bot.history.history import Pointed
from bot.preview.figures import PUBLIC, PUBLIC_BY_WORDS, Offer, Share, TalkRecord
from bot.tracker.rest import item_to_rest
from bot.triage.replay import at_each_level, issues_since, replay
from bot.triage.verdict import Talk
from tests.history.trackers import busy_tracker, crash, issue
from tests.preview.trackers import REPO, context_of, day, link, verdict

LEVELS = get_args(Talk)


def varied_tracker():
    """Faint likenesses, and then four faults that are each reported four times."""
    faults = [("mixer", "clay"), ("burner", "valve"), ("timer", "tick"), ("glazer", "brush")]
    repeats = product(["", " again", " on restart", " with two workers"], faults)
    return busy_tracker(50) + [
        issue(
            n,
            f"The {part} leaks a {thing}{when}",
            crash(part, thing, "leaks", n) if n % 3 else "It happens under load.",
            [(n + 1, f"See #{n - 4}")],
        )
        for n, (when, (part, thing)) in enumerate(repeats, 51)
    ]


def test_a_record_counts_what_a_comment_shows_or_folds_of_its_own_repository():
    record, folded = TalkRecord("normal"), replace(link(1, shown=False), folded=True)
    for similar in (link(1), folded, link(1, shown=False), link(1, repo="acme/other"), link(2)):
        record.count(verdict(9, similar=(similar,), comment="x"), REPO, Pointed({1}, set()))
    record.count(verdict(9, fixes=(link(3),), comment="x"), REPO, Pointed(set(), {3}))
    record.count(verdict(9, fixes=(link(3),), comment="x"), REPO, Pointed(set(), set()))
    record.count(verdict(9, known=link(1)), REPO, Pointed(set(), set()))
    assert record == TalkRecord(
        "normal",
        comments=Share(7, 8),
        links=Share(5, 8),
        agreed=Share(2, 4),
        found_issue=Share(1, 5),
        found_fix=Share(1, 1),
        found_either=Share(2, 6),
        found_or_folded=Share(3, 6),
    )


def test_a_fix_that_the_comment_names_beside_its_issue_is_shown():
    decided = verdict(9, similar=(replace(link(1), fixed_by=(2, 3)),), comment="#1 (fixed by #2)")
    assert Offer.of(decided, REPO).shown == {1, 2}


@pytest.mark.parametrize(
    ("post", "grades"),
    [({}, {}), ({"folded": False}, {}), ({}, {f"{REPO}#{number}": number % 3 for number in range(70)})],
)
def test_one_replay_gives_what_a_replay_at_each_level_does(post, grades):
    items = varied_tracker()
    contexts = {talk: replace(context_of(items, talk=talk, post=post), grades=grades) for talk in LEVELS}
    differing = 0
    for each in issues_since(items, day(40)):
        real = {talk: replay(each, context) for talk, context in contexts.items()}
        differing += real["quiet"] != real["eager"]
        for talk, context in contexts.items():
            # The command line keeps a review's grades nowhere but in the Verdict.
            assert at_each_level(each, real[talk], replace(context, grades={})) == real
    assert differing


@pytest.mark.browser
def test_the_table_of_any_level_has_the_figures_of_a_real_run_at_each(dejabug, show, tmp_path):
    items = varied_tracker()
    (tmp_path / "busy.jsonl").write_text("\n".join(json.dumps(item_to_rest(each)) for each in items))
    history, runs, pages = context_of(items).history, [], []
    for talk in LEVELS:
        (tmp_path / "config.yml").write_text(f"talk: {talk}")
        flags = ("--repo", REPO, "--config", "config.yml", "--out", "-", "--html", "built.html")
        runs.append(list(map(json.loads, dejabug("backtest", "busy.jsonl", *flags).stdout.splitlines())))
        pages.append(show((tmp_path / "built.html").read_text()))

    def shown(line):
        return {each["number"] for each in line["similar"] + line["fixes"] if each["shown"]}

    def found(lines):
        pairs = ((history.pointed_to(line["number"]).issues, shown(line)) for line in lines)
        return [wanted & numbers for wanted, numbers in pairs if wanted]

    real = {
        "comments": [[line["comment"] for line in lines] for lines in runs],
        "links": [list(map(shown, lines)) for lines in runs],
        "found_issue": list(map(found, runs)),
    }
    counts = {row: [f"{sum(map(bool, cases))} of {len(cases)}" for cases in real[row]] for row in real}
    assert len(set(counts["comments"])) == len(LEVELS)
    for page in pages:
        for row, cells in counts.items():
            expect(page.locator(f"#talk-{row} td")).to_have_text([re.compile(rf"\b{n}$") for n in cells])
    assert len({page.locator("#talk table").first.inner_text() for page in pages}) == 1


def test_the_public_figures_are_those_of_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "measurements.md").read_text().replace("**", "")
    for measured, how in ((PUBLIC, ""), (PUBLIC_BY_WORDS, ", by words alone")):
        for talk, useful in measured.items():
            assert f"| All four, `{talk}`{how} | {useful.issues} | {useful.fixes} |" in manual
