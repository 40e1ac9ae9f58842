from dataclasses import replace

import pytest

from bot.history.history import History
from bot.tracker.records import Comment, Release, ReleaseProof, Repository
from bot.triage.config import Config
from bot.triage.context import Context
from bot.triage.decide import decide
from bot.triage.present import BARS
from tests.history.trackers import REPO, busy_tracker, crash, day, issue, pull
from tests.ranking.tracker import by_someone, made_up_tracker

LEAK = crash("pager", "frame", "pins")
REPEAT = issue(
    400, "Server dies under load", f"It happens within a minute.\n\n{crash('pager', 'frame', 'pins', 93)}"
)
OTHERS = [
    issue(1, "Document the retry settings", "The manual omits them."),
    issue(2, "Add a gauge for queue length", "We would like to plot it."),
    issue(3, "Crash when the config is empty", crash("config", "key", "lacks")),
    issue(4, "Wheel for Arm", "Please publish one."),
]


def triage(new, *items, related=(), **config):
    history = History.of([*OTHERS, *items], REPO)
    return decide(new, Context(Repository(REPO), history, related, Config(**config)), new.created_at)


def shown(links):
    return [link.number for link in links if link.shown]


def test_an_obvious_repeat_and_its_fix_are_shown_among_five_issues_a_year_later():
    verdict = triage(
        REPEAT,
        issue(5, "Pager error", LEAK, closed=7),
        pull(6, "Unpin before eviction", "Fixes #5", merged=7),
    )
    assert (shown(verdict.similar), shown(verdict.fixes)) == ([5], [6])
    assert str(verdict.similar[0].why[0]) == "same error in `pager.release_frame`"
    assert verdict.similar[0].fixed_by == (6,)


def test_a_reworded_symptom_with_no_error_line_is_a_repeat_too():
    earlier = issue(
        5,
        "[Bug] Garbled output from Orca-7B with an FP8 KV cache",
        "The replies are gibberish.\n```\nvllm serve acme/Orca-7B --kv-cache-dtype fp8\n```",
    )
    new = issue(
        400,
        "[Bug] Model answers with nonsense characters",
        "I only get garbage text.\n```\nvllm serve acme/Orca-7B -tp 4 --kv-cache-dtype fp8\n```",
    )
    assert shown(triage(new, earlier).similar) == [5]


@pytest.mark.parametrize(
    "new",
    [
        issue(400, "Is there a logo for slides?", "I am giving a talk."),
        issue(400, "Crash when a socket closes", crash("router", "socket", "reuses").replace("Value", "OS")),
        issue(400, "", ""),
    ],
)
def test_nothing_is_shown_for_an_unlike_issue(new):
    verdict = triage(new, issue(5, "Pager error", LEAK))
    assert shown(verdict.similar) + shown(verdict.fixes) == []


def test_what_the_reporter_cited_is_not_offered():
    verdict = triage(replace(REPEAT, body=f"I have read #5.\n{REPEAT.body}"), issue(5, "Pager error", LEAK))
    assert 5 not in [link.number for link in verdict.similar]


def test_a_chain_of_duplicates_is_shown_as_the_issue_that_people_were_sent_to():
    verdict = triage(
        REPEAT,
        issue(5, "Eviction is unsafe", "Tracking it here."),
        issue(6, "Pager error", LEAK, [(8, "Duplicate of #5")], closed=8),
        issue(7, "Pager error again", LEAK, [(8, "dup of #6")], closed=8),
    )
    assert shown(verdict.similar) == [5]
    assert "was closed in its favour" in verdict.comment


def test_issues_that_were_each_closed_for_the_other_give_the_earlier():
    circle = [issue(n, "Pager error", LEAK, [(8, f"Duplicate of #{11 - n}")], closed=8) for n in (5, 6)]
    assert shown(triage(REPEAT, *circle).similar) == [5]


def test_a_pull_request_that_was_closed_unmerged_is_no_fix():
    abandoned = pull(6, "Fix the pager that pins a frame", f"Fixes #5\n{LEAK}", closed=7)
    assert shown(triage(REPEAT, issue(5, "Pager error", LEAK), abandoned).fixes) == []


@pytest.mark.parametrize(
    ("ending", "expected"), [({}, [398]), ({"merged": 399}, [398]), ({"closed": 399}, [])]
)
def test_a_pull_request_that_quotes_the_error_is_a_fix_with_no_issue_between(ending, expected):
    fix = replace(pull(398, "Unpin before eviction", LEAK, **ending), author="max")
    assert shown(triage(REPEAT, fix).fixes) == expected


def test_the_reporters_own_open_pull_request_is_listed_but_never_shown():
    (fix,) = triage(REPEAT, pull(398, "Unpin before eviction", LEAK), talk="eager").fixes
    assert (fix.score > 0.8, fix.shown, fix.folded) == (True, False, False)


def test_a_reverted_pull_request_is_no_fix():
    verdict = triage(
        REPEAT,
        issue(5, "Pager error", LEAK),
        pull(6, "Unpin before eviction", f"Fixes #5\n{LEAK}", merged=7),
        pull(8, 'Revert "Unpin before eviction"', f"Reverts {REPO}#6", merged=8),
    )
    assert (shown(verdict.similar), shown(verdict.fixes)) == ([5], [])
    assert "#6" not in verdict.comment


def test_a_numbered_stack_frame_cites_nothing():
    new = replace(REPEAT, body=f"{REPEAT.body}\n\nframe #5: pager::release() + 0x96 (0x7f31 in libkiln.so)")
    assert shown(triage(new, issue(5, "Pager error", LEAK)).similar) == [5]


def test_an_older_open_issue_learns_of_the_fix_that_closed_its_later_twin():
    items = [
        *OTHERS,
        REPEAT,
        issue(401, "Pager error", LEAK, closed=403),
        pull(402, "Unpin", "Fixes #401", merged=403),
    ]
    verdict = decide(REPEAT, Context(Repository(REPO), History.of(items, REPO)), day(404))
    assert (shown(verdict.similar), shown(verdict.fixes)) == ([], [402])


@pytest.mark.parametrize(
    "line",
    [
        "AssertionError",
        "Received sigquit from a child process. It usually means the child failed.",
        "Killed 137",
    ],
)
def test_what_many_reports_end_in_is_no_evidence(line):
    body = f"The exporter stalls: {line}\n```\n{line}\n```"
    verdict = triage(issue(400, f"Exporter 21 {line[:24]}", body), issue(5, f"21 exporter {line[:24]}", body))
    why = ", ".join(map(str, verdict.similar[0].why)).lower()
    assert "exporter" in why
    assert not any(word in why for word in ("assertion", "sigquit", "same error", "21", "137"))


def test_a_rejected_issue_goes_with_the_fix_that_came_through_it():
    items = [*OTHERS, issue(5, "Pager error", LEAK, closed=7), pull(6, "Unpin", "Fixes #5", merged=7)]
    said = replace(REPEAT, comments=(Comment(1, REPEAT.author, day(401), "/triage not #5"),))
    context = Context(Repository(REPO), History.of(items, REPO))
    before, after = (decide(said, context, day(on)) for on in (400.5, 402))
    assert (shown(before.similar), shown(before.fixes)) == ([5], [6])
    assert after.comment is None


def test_a_fix_may_be_later_than_the_issue_but_a_similar_issue_may_not():
    items = [
        issue(5, "Pager error", LEAK),
        issue(401, "Pager error", LEAK),
        pull(402, "Unpin before eviction", "Fixes #5", merged=403),
    ]
    verdict = decide(REPEAT, Context(Repository(REPO), History.of([*items, REPEAT], REPO)), day(404))
    assert (shown(verdict.similar), shown(verdict.fixes)) == ([5], [402])


def test_at_most_three_issues_and_two_fixes_are_shown_of_ten_listed():
    issues = [issue(n, "Pager error", LEAK) for n in range(5, 20)]
    pulls = [pull(n + 20, "Unpin before eviction", LEAK, merged=50) for n in range(5, 20)]
    verdict = triage(REPEAT, *issues, *pulls)
    assert [(len(links), len(shown(links))) for links in (verdict.similar, verdict.fixes)] == [
        (10, 3),
        (10, 2),
    ]


def test_a_related_repository_is_searched_and_named():
    other = History.of([issue(400, "Pager error", LEAK)], "acme/pager")
    verdict = triage(replace(REPEAT, created_at=day(401)), related=[other])
    assert [(link.repo, link.number) for link in verdict.similar if link.shown] == [("acme/pager", 400)]
    assert "acme/pager#400" in verdict.comment


def test_each_setting_shows_what_the_quieter_one_does_and_more():
    made = made_up_tracker()
    history = History.of(made.items, REPO)
    items = [history[number] for number in made.repeats]
    quiet, normal, eager = (
        {
            (item.number, number)
            for item in items
            for context in [Context(Repository(REPO), history, config=Config(talk=talk))]
            for number in shown(decide(item, context, item.created_at).similar)
        }
        for talk in ("quiet", "normal", "eager")
    )
    assert set() < quiet < normal < eager


def test_evidence_is_spelled_out_once():
    verdict = triage(REPEAT, *(issue(n, "Pager error", LEAK) for n in (5, 6, 7)))
    assert (verdict.comment.count("same error in"), verdict.comment.count(": as above")) == (1, 2)


def test_the_projects_own_name_is_no_evidence():
    verdict = triage(issue(400, "Proposal: Kiln plugins"), issue(5, "Proposal: let kiln load plugins"))
    assert [str(reason) for reason in verdict.similar[0].why] == ["titles share `plugins`"]


def test_a_timeout_is_named_as_one_and_not_by_the_words_of_its_message():
    line = "Watchdog caught collective operation timeout: WorkNCCL(SeqNum=2, OpType={}, NumelIn=1)"
    new = issue(400, "[Bug] vllm dies", f"```\n{line.format('ALLREDUCE')}\n```")
    verdict = triage(new, issue(5, "[Bug] Worker of vllm is lost", f"```\n{line.format('BROADCAST')}\n```"))
    why = ", ".join(map(str, verdict.similar[0].why))
    assert why.startswith("both match `NCCL")
    assert "NumelIn" not in why


PLANS = {
    "balancer": "Keep round robin, weights and sticky sessions, and drain a backend before it is removed.",
    "metrics": "Export gauges by tenant, add histograms of latency, and drop counters that nobody plots.",
}


def plan(number, part, author):
    title = f"[Feature] Gateway rewrite: port the {part} to RoutingTrait"
    return replace(issue(number, title, PLANS[part]), author=author)


@pytest.mark.parametrize(
    ("part", "author", "expected"),
    [("metrics", "sam", [399]), ("metrics", "pat", []), ("balancer", "pat", [399])],
    ids=["by someone else", "the next of a series", "filed twice"],
)
def test_a_reporters_own_plan_is_shown_only_when_it_was_filed_twice(part, author, expected):
    earlier = [*busy_tracker(398)[4:], plan(399, "balancer", "pat")]
    assert shown(triage(plan(400, part, author), *earlier).similar) == expected


@pytest.mark.parametrize(
    ("merged", "claim"), [(395, "A similar issue was settled by"), (320, "An earlier fix looks related")]
)
def test_less_is_claimed_of_an_old_fix(merged, claim):
    words = "The brotli exporter stalls on gzip manifests"
    earlier = issue(310, f"[Bug] {words}", f"{words} from the nightly mirror.", closed=merged)
    fix = replace(
        pull(398, "Flush gzip manifests in the brotli exporter", "Fixes #310", merged=merged),
        created_at=day(merged - 1),
    )
    new = issue(400, f"[Bug] {words} again", f"{words} from the nightly mirror, as before.")
    verdict = triage(replace(new, author="sam"), *busy_tracker(309)[4:], earlier, fix)
    assert (shown(verdict.similar), verdict.similar[0].fixed_by) == ([310], (398,))
    assert claim in verdict.comment


@pytest.mark.parametrize(
    ("said", "association", "running", "claim"),
    [
        ("Fixed in v2.3.1.", "MEMBER", "2.5.0", "may be a regression"),
        ("Thanks! This shipped with 2.3.1, so please upgrade.", "OWNER", "2.3.1", "may be a regression"),
        ("Fixed in v2.3.1.", "MEMBER", "2.3.0", "May be fixed by"),
        ("Fixed in 1.9.5 and 2.3.1.", "MEMBER", "2.0.0", "May be fixed by"),
        ("The fix is not in 2.3.1.", "MEMBER", "2.3.1", "May be fixed by"),
        ("Fixed in v2.3.1.", "NONE", "2.5.0", "May be fixed by"),
    ],
)
def test_someone_on_a_version_with_the_fix_is_told_of_a_regression(said, association, running, claim):
    remark = Comment(1, "mia", day(8), said, association=association)
    earlier = replace(issue(5, "Pager error", LEAK, closed=8), comments=(remark,))
    new = replace(issue(20, "Pager error is back", f"Kiln version: {running}\n\n{LEAK}"), author="sam")
    comment = triage(new, earlier, pull(6, "Unpin before eviction", "Fixes #5", merged=7)).comment
    assert [each for each in ("may be a regression", "May be fixed by") if each in comment] == [claim]


FORM = "**Expected behavior**\n\nTell us what should happen.\n\n**Actual behavior**\n\nTell us what happens."


@pytest.mark.parametrize(("title", "expected"), [(".", []), ("Hello", []), ("Brotli exporter stalls", [9])])
def test_an_untouched_form_is_linked_only_by_its_title(title, expected):
    titles = (".", ".", ".", "Ok", "Brotli exporter stalls")
    blanks = [by_someone(issue(n, each, FORM)) for n, each in enumerate(titles, 5)]
    links = triage(by_someone(issue(20, title, FORM)), *blanks).similar
    assert [link.number for link in links] == expected


@pytest.mark.parametrize(
    ("title", "is_bot"), [(".", False), ("[Idea] ", False), ("Nightly run failed", True)]
)
def test_an_untitled_issue_or_a_bots_is_searched_for_only_with_an_error(title, is_bot):
    earlier = [issue(5, title, FORM), issue(6, "Pager error", LEAK)]
    blank, failing = (replace(by_someone(issue(20, title, body)), is_bot=is_bot) for body in (FORM, LEAK))
    assert triage(blank, *earlier).similar == ()
    assert shown(triage(failing, *earlier).similar) == [6]


def test_a_word_of_most_titles_is_no_evidence():
    tagged = [issue(n, f"[Idea] Topic{n}") for n in range(5, 65)]
    verdict = triage(issue(400, "[Idea] Brotli exporter"), *tagged, issue(70, "[Idea] Brotli exporter"))
    assert [str(reason) for reason in verdict.similar[0].why] == ["titles share `Brotli`, `exporter`"]


def test_a_report_that_many_have_copied_is_no_untouched_form():
    body = "The brotli exporter fails on every gzip manifest from the nightly mirror. " * 3
    *earlier, new = (by_someone(issue(n, "[Bug] The exporter fails", body)) for n in range(5, 10))
    verdict = triage(new, *earlier)
    assert 5 in shown(verdict.similar)
    assert "description" not in verdict.comment


def test_a_version_is_no_shared_word():
    verdict = triage(issue(400, "v0.4.5post1 exporter stalls"), issue(5, "v0.4.4.post1 exporter stalls"))
    assert [str(reason) for reason in verdict.similar[0].why] == ["titles share `exporter`, `stalls`"]


@pytest.mark.parametrize("ending", [{}, {"merged": 399}])
def test_a_pull_request_that_only_shares_words_is_not_called_a_fix(ending):
    words = "The brotli exporter stalls on gzip manifests"
    change = by_someone(pull(398, f"Fix: {words}", f"{words} from the nightly mirror.", **ending))
    new = issue(400, f"[Bug] {words}", f"{words} from the nightly mirror.")
    assert "pull request looks related:** [#398]" in triage(new, change, talk="eager").comment


@pytest.mark.parametrize(
    ("running", "released", "merged", "speaks"),
    [
        (None, None, 350, False),
        ("2.3.0", "2.3.0", 399, False),
        ("2.2.0", "2.3.0", 399, True),
        ("2.2.0", None, 399, True),
        (None, None, 399, True),
    ],
    ids=["old", "has it", "older version", "unreleased", "recent"],
)
def test_a_merged_likeness_is_a_reason_to_comment_only_if_the_reporter_may_lack_it(
    running, released, merged, speaks, monkeypatch
):
    monkeypatch.setitem(BARS, "normal", 0.3)
    words = "The brotli exporter stalls on gzip manifests"
    change = by_someone(pull(398, f"Fix: {words}", f"{words} from the nightly mirror.", merged=merged))
    change = replace(change, created_at=day(349))
    version = f"\n\nKiln version: {running}" if running else ""
    new = issue(400, f"[Bug] {words}", f"{words} from the nightly mirror.{version}")
    releases = [Release("2.2.0", day(300)), *([Release(released, day(399.5))] if released else [])]
    repository = Repository(REPO, releases=tuple(releases), release_proofs={398: ReleaseProof(released)})
    verdict = decide(new, Context(repository, History.of([*OTHERS, change], REPO)), day(402))
    assert (verdict.comment is not None, shown(verdict.fixes)) == (speaks, [398] * speaks)
