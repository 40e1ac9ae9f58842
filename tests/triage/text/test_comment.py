import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.history.history import History
from bot.tracker.archive import read_archive
from bot.tracker.records import MARKER, Release, ReleaseProof
from tests.triage.scenes import EXAMPLES, SGLANG, TRACEBACK, triage

ITEMS = read_archive(EXAMPLES / "tracker.jsonl").items
CRASH = json.loads((EXAMPLES / "payloads" / "crash.json").read_text())["issue"]
RELEASES = (
    Release("v0.5.0", datetime(2026, 2, 1, tzinfo=UTC)),
    Release("v0.5.2", datetime(2026, 3, 9, tzinfo=UTC)),
)
SHIPPED = {"releases": RELEASES, "release_proofs": {412: ReleaseProof("v0.5.2", frozenset({"v0.5.2"}))}}


def comment(body=CRASH["body"], items=ITEMS, **more):
    return triage(CRASH["title"], body, history=History.of(items, SGLANG), **more).comment


def changed(number, **fields):
    return [replace(item, **fields) if item.number == number else item for item in ITEMS]


@pytest.mark.parametrize(
    ("version", "repository", "words"),
    [
        ("0.5.0", SHIPPED, "released in v0.5.2. You reported 0.5.0."),
        ("0.5.2", SHIPPED, "Your version (`0.5.2`) should have this fix, so this may be a regression."),
        ("0.5.0", {"releases": RELEASES[:1]}, "merged, not yet released."),
        ("0.5.0", {"releases": RELEASES}, "merged on 2026-03-06."),
    ],
)
def test_a_fix_is_worded_by_what_is_proved(version, repository, words):
    assert words in comment(CRASH["body"].replace("0.5.0", version), repository=repository)


def test_an_unmerged_pull_request_has_fixed_nothing():
    text = comment(items=changed(412, merged_at=None, closed_at=None))
    assert "An open pull request may help" in text
    assert "fixed by" not in text


def test_links_leave_no_note_unless_backlinks_are_on():
    assert "//github.com" not in comment()
    assert "(https://github.com/example/sglang/issues/398)" in comment(config="backlinks: true")


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("cause", "Likely cause"),
        ("fixes", "May be fixed by"),
        ("similar", "Similar issues"),
        ("workarounds", "--disable-cuda-graph"),
        ("comment", MARKER),
    ],
)
def test_each_part_can_be_turned_off(part, words):
    assert words in comment()
    assert words not in (comment(config=f"post: {{{part}: false}}") or "")


def test_a_workaround_that_the_reporter_already_uses_is_left_out():
    assert "A comment there" not in comment(CRASH["body"].replace("--tp 4", "--tp 4 --disable-cuda-graph"))


def test_a_lone_error_in_a_full_report_gets_no_comment():
    verdict = triage("[Bug] Crash", TRACEBACK, repo="example/editor")
    assert verdict.report.root_cause
    assert verdict.comment is None


def test_a_cause_is_news_only_as_a_single_line_above_another_errors_traceback():
    config = "post: {asks: false, advice: false}"
    shutdown = "Received sigquit from a child process. It usually means the child failed."
    assert triage("[Bug] Crash", f"{TRACEBACK[:-3]}{shutdown}\n```", config=config).comment is None
    line = "pool.cu:41: gather: block: [0,0,0], thread: [3,0,0] Assertion `slot < pool_size` failed."
    decoy = TRACEBACK[3:].replace(
        "ValueError: slot 17 was released twice by the scheduler",
        "RuntimeError: CUDA error: device-side assert triggered",
    )
    assert "Likely cause" in triage("[Bug] Crash", f"```\n{line}{decoy}", config=config).comment


@pytest.mark.parametrize(
    ("title", "body", "is_news"),
    [
        ("[Bug] It stops", "```\nRuntimeError: CUDA error: invalid device ordinal\n```", True),
        ("[Bug] It stops", "```\ntorch.OutOfMemoryError: CUDA out of memory.\n```", False),
        ("[Bug] CUDA out of memory with long prompts", "It began last week.", False),
    ],
)
def test_stock_advice_on_a_vague_sign_only_rides_along(title, body, is_news):
    assert "Looks like" in triage(title, body, explain=True).comment
    assert (triage(title, body).comment is not None) == is_news


def test_a_repositorys_own_advice_is_always_a_reason_to_comment():
    config = "signatures: [{id: dim, name: Dim screen, match: dim, where: title, advice: Turn off eco mode.}]"
    assert "eco mode" in triage("[Bug] The screen is dim", "Since Monday.", config=config).comment


def test_explain_speaks_even_with_nothing_to_say():
    text = triage("[Bug] Crash", TRACEBACK, repo="example/editor", explain=True).comment
    assert "- Root cause: `ValueError: slot 17 was released twice by the scheduler`" in text


def test_owners_are_mentioned_for_their_label_only():
    text = comment(config="owners: {Bug: [org/oncall], docs: [org/writers]}")
    assert "cc @org/oncall for `bug`" in text
    assert "writers" not in text


def test_a_pasted_token_is_named_and_not_repeated():
    token = "hf_" + "Zk3Qw9LmT2xVb7NcR5yHd8JsF4gPa6UeKo"
    verdict = triage("[Bug] Crash", TRACEBACK.replace("slot 17", token), explain=True)
    assert "seems to hold a credential" in verdict.comment
    assert token not in json.dumps(verdict.to_json())


def test_an_old_version_is_told_the_latest_but_a_maintainer_is_not():
    repository = {"releases": tuple(replace(RELEASES[0], tag=f"v0.{minor}.0") for minor in range(5, 9))}
    assert "several releases behind the latest, `v0.8.0`" in comment(repository=repository)
    assert "behind" not in comment(repository=repository, issue={"association": "OWNER"})
    assert comment(items=[], repository=repository, config="post: {cause: false}") is None


def test_a_version_that_differs_from_the_dump_is_pointed_out():
    text = comment(CRASH["body"].replace("After a minute", "I am using sglang 0.5.3. After a minute"))
    assert "You name version `0.5.3`, but the pasted output shows `0.5.0`." in text


PIECES = [
    "`",
    "@octocat",
    "![a](https://example.com/a)",
    "<img src=x>",
    MARKER,
    " /triage dismiss",
    "#7",
    "{}",
    "\\",
]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map(" ".join))
def test_issue_text_stays_text_in_the_whole_comment(hostile):
    def poison(text):
        return text.replace("is invalid", f"is invalid {hostile}")

    items = [replace(item, title=f"{item.title} {hostile}", body=poison(item.body)) for item in ITEMS]
    text = comment(poison(CRASH["body"]), items, explain=True)
    assert text.count("<!--") == 1
    inline = [child for token in MarkdownIt().parse(text) for child in token.children or ()]
    assert {child.content for child in inline if child.type == "html_inline"} <= {"<sub>", "</sub>"}
    assert not any(child.type == "image" or "example.com" in child.attrs.get("href", "") for child in inline)
    assert not any("@" in child.content or "#7" in child.content for child in inline if child.type == "text")


def test_a_cause_that_the_title_quotes_is_not_pointed_out():
    title = "[Bug] RuntimeError: shape '[8, 128]' is invalid for input of size 896"
    assert "Likely cause" not in triage(title, CRASH["body"], history=History.of(ITEMS, SGLANG)).comment


def test_an_old_fix_that_the_reporter_may_well_have_is_not_said_to_fix_it():
    opened = datetime(2026, 8, 1, tzinfo=UTC)
    text = comment(issue={"created_at": opened}, as_of=opened)
    assert "**An earlier fix looks related:** [#412]" in text
    assert "May be fixed" not in text


def test_a_failed_commands_traceback_buries_no_cause():
    failed = f"subprocess.CalledProcessError: Command '['cmake', '{'-DPART=on ' * 60}']' returned 1."
    traceback = TRACEBACK[3:].replace("ValueError: slot 17 was released twice by the scheduler", failed)
    body = f"```\nfatal: unable to access the mirror: Could not resolve host: mirror.test{traceback}"
    assert "Likely cause" in triage("[Bug] No build", body, explain=True).comment
    assert triage("[Bug] No build", body).comment is None


def test_a_line_about_exiting_buries_no_cause():
    steps = "".join(f"   Compiling part{'x' * n} v1.0.0\n" for n in range(60))
    cause = "error[E0512]: cannot transmute between types of different sizes"
    log = f"{steps}{cause}\nerror: could not compile `editor` due to 1 previous error"
    verdict = triage("[Bug] It does not build", f"```\n{log}\n```", repo="example/editor")
    assert verdict.report.root_cause.text == cause
    assert verdict.comment is None


def test_a_cause_that_ends_its_log_is_no_reason_to_comment():
    log = """java.lang.RuntimeException: Translation has been interrupted
\tat com.kiln.dex.Main.run(Main.java:277)
Caused by: java.lang.IllegalArgumentException: already added: Lcom/kiln/maps/Source;
\tat com.kiln.dex.Classes.add(Classes.java:122)"""
    verdict = triage("[Bug] The build stops", f"```\n{log}\n```", repo="example/shop")
    assert "already added" in verdict.report.root_cause.text
    assert verdict.comment is None
