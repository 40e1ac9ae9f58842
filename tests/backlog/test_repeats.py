from dataclasses import replace

import pytest

from bot.backlog.open_issues import OpenIssue
from bot.backlog.survey import sort_out
from bot.backlog.ties import RELATED
from bot.history.history import History
from bot.tracker.records import Repository
from bot.triage.config import Config
from tests.backlog.trackers import GLAZE, PROBE, backlog_of, crash, issue, pull, said
from tests.preview.trackers import REPO, day, link


def groups(*items, **options):
    return [(each.lead.number, each.numbers) for each in backlog_of(*items, **options).groups]


def grouped(issues):
    history = History.of([each.item for each in issues], REPO)
    return [each.numbers for each in sort_out(issues, history, Repository(REPO), day(99))[0]]


def reports(error, *numbers, **fields):
    titles = ("Crash at start", "It will not run", "Stopped overnight")
    return [
        issue(number, title, crash(error), **fields) for number, title in zip(numbers, titles, strict=False)
    ]


def test_open_issues_with_one_telling_error_are_a_group_and_the_largest_is_first():
    found = backlog_of(*reports(PROBE, 10, 11, 12), *reports(GLAZE, 20, 21)).groups
    assert [(each.lead.number, each.numbers) for each in found] == [(10, [10, 11, 12]), (20, [20, 21])]
    assert [str(reason) for reason in found[1].repeats[0].why] == [f"same error, `{GLAZE}`"]


def test_a_report_in_other_words_joins():
    first = issue(
        10,
        "Door lock stays engaged after the cooling phase ends",
        "When the cooling phase ends, the door lock stays engaged and I must cut the power to open it.",
    )
    second = issue(
        30,
        "Cannot open the door: lock still engaged once cooling has ended",
        "After cooling has ended the lock is still engaged. The door only opens if I cut the power.",
    )
    assert groups(first, second) == [(10, [10, 30])]


@pytest.mark.parametrize(
    "error", ["AssertionError", "RuntimeError: CUDA error: out of memory", "KeyError: 0"]
)
def test_a_generic_error_joins_nothing(error):
    one = issue(10, "Importing a recipe fails", f"I imported a recipe from a file.\n{crash(error, 'parse')}")
    other = issue(11, "Fan control dies", f"The fan was at half speed.\n{crash(error, 'spin')}")
    assert groups(one, other) == []


def test_only_what_was_open_at_the_date_counts():
    items = [*reports(GLAZE, 10, closed=25), *reports(GLAZE, 20), *reports(GLAZE, 30)]
    assert [groups(*items, as_of=date) for date in (15, 22, 27, 31)] == [
        [],
        [(10, [10, 20])],
        [],
        [(20, [20, 30])],
    ]


def test_issues_that_the_config_skips_are_left_out():
    assert groups(*reports(GLAZE, 10, 11), config=Config(skip={"authors": ["user11"]})) == []


@pytest.mark.parametrize("asker", [0, 1])
def test_a_rejected_pair_stays_apart(asker):
    items = reports(GLAZE, 10, 11)
    items[asker] = said(items[asker], 12, f"/triage not #{items[1 - asker].number}")
    assert groups(*items) == []


@pytest.mark.parametrize(("association", "found"), [("MEMBER", [(10, [10, 20])]), ("NONE", [])])
def test_a_maintainers_word_joins_two_and_a_strangers_does_not(association, found):
    assert (
        groups(issue(10, "Shelf warps"), said(issue(20, "Uneven heat"), 21, "Same as #10", association))
        == found
    )


@pytest.mark.parametrize(("score", "cited", "count"), [(RELATED, (), 1), (0.3, (), 0), (None, {10}, 1)])
def test_a_shared_error_needs_a_fair_score_or_the_reporters_own_link(score, cited, count):
    first, second = reports(GLAZE, 10, 11)
    similar = (link(10, score),) if score else ()
    issues = [OpenIssue(first, None, (), ()), OpenIssue(second, None, similar, (), frozenset(cited))]
    assert len(grouped(issues)) == count


def test_the_issue_that_people_were_sent_to_leads_and_the_others_point_to_it():
    joined = said(issue(10, "Shelf warps"), 30, "/triage same #20")
    (group,) = backlog_of(joined, issue(20, "Uneven heat")).groups
    assert (group.lead.number, [(each.issue.number, each.like) for each in group.repeats]) == (20, [(10, 20)])


@pytest.mark.parametrize(("with_first", "members"), [(RELATED - 0.01, [1, 2]), (RELATED, [1, 2, 3])])
def test_a_group_does_not_grow_along_a_chain(with_first, members):
    links = {1: (), 2: (link(1, 0.95),), 3: (link(2, 0.9), link(1, with_first)), 4: (link(1, RELATED),)}
    titles = ("Shelf warps", "Uneven heat", "Glaze runs", "Fan rattles")
    issues = [OpenIssue(issue(n, titles[n - 1]), None, similar, ()) for n, similar in links.items()]
    assert grouped(issues) == [members]


@pytest.mark.parametrize(
    ("title", "reporter", "found"),
    [
        ("The top shelf warps when hot", {}, [[10, 11]]),
        ("Offer a thicker shelf", {}, []),
        ("The top shelf warps when hot", {"association": "MEMBER"}, []),
    ],
)
def test_a_useful_link_is_a_repeat_if_a_newcomer_says_the_same_thing(title, reporter, found):
    first, second = issue(10, "Top shelf warps in a hot firing"), replace(issue(11, title), **reporter)
    similar = (link(10, 0.72),)
    assert grouped([OpenIssue(first, None, (), ()), OpenIssue(second, None, similar, ())]) == found


def test_a_maintainers_duplicate_keeps_the_later_issue_and_is_quoted():
    sent = [
        said(issue(n, title), 30, "Thanks. Duplicate of #20.") for n, title in ((10, "Warps"), (11, "Sags"))
    ]
    (group,) = backlog_of(*sent, issue(20, "Uneven heat")).groups
    assert (group.lead.number, group.numbers) == (20, [10, 11, 20])
    assert str(group.why_lead) == "people sent #10, #11 to it"
    quoted = group.repeats[0].said
    assert (quoted.text, quoted.author, quoted.role) == ("Duplicate of #20.", "max", "maintainer")
    assert quoted.url == f"https://github.com/{REPO}/issues/10#issuecomment-30"


@pytest.mark.parametrize(
    "words",
    [
        "This might be a duplicate of #10.",
        "Not a duplicate of #10.",
        "I used the same schedule as #10.",
        "Duplicate entries in the log are the topic of #10.",
    ],
)
def test_a_guess_or_a_mention_joins_nothing(words):
    assert groups(issue(10, "Shelf warps"), said(issue(20, "Uneven heat"), 21, words)) == []


def test_a_question_joins_only_if_a_regular_asks_it():
    first, second, words = issue(10, "Shelf warps"), issue(20, "Uneven heat"), "Duplicate of #10?"
    assert groups(first, said(second, 21, words)) == [(10, [10, 20])]
    by_reporter = said(second, 21, words, "NONE")
    by_reporter = replace(by_reporter, author=by_reporter.comments[-1].author)
    assert groups(first, by_reporter) == []


@pytest.mark.parametrize(("answer", "count"), [("No, that was another probe.", 0), ("Yes, I think so.", 1)])
def test_a_maintainers_no_outweighs_a_shared_error(answer, count):
    first, second = reports(GLAZE, 10, 11)
    asked = said(second, 12, "Is this a duplicate of #10?", "NONE")
    assert len(groups(first, said(asked, 13, answer))) == count


@pytest.mark.parametrize(("merged", "count"), [(4, 0), (5, 1)])
def test_a_regular_contributor_has_a_say(merged, count):
    work = [replace(pull(30 + k, f"Tidy part {k}"), author="max") for k in range(merged)]
    told = said(issue(20, "Uneven heat"), 21, "Duplicate of #10", "NONE")
    assert len(groups(issue(10, "Shelf warps"), told, *work)) == count


def test_an_issue_that_is_probably_fixed_is_in_no_group():
    lead, *others = reports(GLAZE, 10, 11, 12)
    others = [said(each, 25, "It crashes on main too.") for each in others]
    backlog = backlog_of(lead, *others, pull(20, "Add the missing cones", "Fixes #10"))
    assert [each.issue.number for each in backlog.fixed] == [10]
    assert [each.numbers for each in backlog.groups] == [[11, 12]]
