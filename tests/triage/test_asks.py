import pytest

from bot.matching.catalogue import shipped_catalogue
from bot.tracker.records import Attachment, Comment
from bot.triage.asks import _requests
from tests.triage.scenes import LATER, OPENED, TRACEBACK, triage

CRASH = ("[Bug] The server crashes on the second request", "The first one is answered.")
DUMP = "Python: 3.11.9\nCUDA available: True\nGPU 0: NVIDIA H100\nPyTorch: 2.8.0\nsglang: 0.5.0"
COMMAND = "```\npython -m sglang.launch_server --model-path org/model\n```"
OOM = TRACEBACK.replace(
    "ValueError: slot 17 was released twice by the scheduler", "MemoryError: out of memory"
)


def test_a_crash_with_nothing_pasted_is_asked_for_all_three():
    verdict = triage(*CRASH)
    assert verdict.missing == ("traceback", "environment", "command")
    assert "`python3 -m sglang.check_env`" in verdict.comment


@pytest.mark.parametrize(("text", "name"), [(OOM, "traceback"), (DUMP, "environment"), (COMMAND, "command")])
def test_a_request_is_dropped_once_the_reporter_supplies_it(text, name):
    reply = Comment(1, "reporter", OPENED, text)
    assert set(triage(*CRASH).missing) - set(triage(*CRASH, issue={"comments": (reply,)}).missing) == {name}


def test_someone_elses_log_does_not_count():
    assert "traceback" in triage(*CRASH, issue={"comments": (Comment(1, "other", LATER, TRACEBACK),)}).missing


def test_a_replay_does_not_see_the_reporters_replies():
    reply = Comment(1, "reporter", OPENED, TRACEBACK)
    assert "traceback" in triage(*CRASH, as_of=OPENED, issue={"comments": (reply,)}).missing


@pytest.mark.parametrize(
    ("title", "body", "issue"),
    [
        (*CRASH, {"association": "MEMBER"}),
        (*CRASH, {"is_bot": True}),
        (*CRASH, {"can_triage": True}),
        ("[Feature] Restart after a crash", "A supervisor would help.", {}),
        ("[Bug] Cannot install", "ERROR: No matching distribution found for sgl-kernel==0.0.5", {}),
        (CRASH[0], "The root cause is a freed slot that the second request reuses.", {}),
        (CRASH[0], "It is the pool again. I will open a PR.", {}),
        ("[Bug] The help text of one flag is out of date", "It names the old default.", {}),
    ],
    ids=[
        "maintainer",
        "bot",
        "private member",
        "feature",
        "not installed",
        "diagnosed",
        "fixing it",
        "nothing failed",
    ],
)
def test_nothing_is_asked_where_it_would_not_help(title, body, issue):
    assert triage(title, body, issue=issue).missing == ()


def test_noticing_a_fault_is_not_tracing_it():
    assert "traceback" in triage(CRASH[0], "I found that it happens with long prompts.").missing


def test_another_field_is_asked_only_for_the_error():
    assert triage(*CRASH, repo="example/editor").missing == ("traceback",)


def test_a_repositorys_own_request_stands_until_the_reporter_replies():
    config = "signatures: [{id: sync, name: Sync fault, match: second request, ask: [your sync settings]}]"
    assert "your sync settings" in triage(*CRASH, config=config).missing
    reply = Comment(1, "reporter", OPENED, "Here they are.")
    assert "your sync settings" not in triage(*CRASH, config=config, issue={"comments": (reply,)}).missing


def test_shipped_signatures_ask_only_for_what_has_a_wording():
    assert {name for signature in shipped_catalogue() for name in signature.ask} <= _requests().asks.keys()


SCREENSHOT = "\n\n![image](https://github.com/user-attachments/assets/1234)"
FILE = "https://github.com/user-attachments/files/12/server.log"
EMPTY_FORM = "### Describe the bug\n\n_No response_\n\n### Reproduction\n\n_No response_\n"


@pytest.mark.parametrize(
    ("title", "words", "is_asked"),
    [
        (*CRASH, True),
        ("[Bug] Saving does not work", "I see the following error:", True),
        ("[Bug] The editor crashes when the theme changes", "", True),
        ("[Bug] The crash dialog", TRACEBACK, False),
        ("[Bug] Icons overlap in the toolbar", "It is worst beside this error message.", False),
        ("The linter fails on a valid import", "I get an error for it.", False),
        ("[Bug] The chart is wrong", "The second bar should be taller.", False),
        ("[Feature] Show more when it crashes", "Like this:", False),
    ],
)
def test_an_error_that_is_only_in_a_screenshot_is_asked_for_as_text(title, words, is_asked):
    verdict = triage(title, words + SCREENSHOT)
    assert verdict.missing == (("traceback",) if is_asked else ())
    assert all("the error as text, since a screenshot" in ask.text for ask in verdict.asks)
    assert verdict.comment is None


def test_a_screenshot_beside_a_pasted_log_is_not_asked_for_as_text():
    log = "".join(f"[2026-03-01 10:00:0{n}] INFO loaded part {'x' * n}\n" for n in range(5))
    assert triage(CRASH[0], f"```\n{log}```{SCREENSHOT}").missing == ()


def with_file(excerpt, words="", **more):
    issue = {"attachments": (Attachment(FILE, "server.log", OPENED, excerpt),)}
    return triage(CRASH[0], f"{words}\n\n[server.log]({FILE})", issue=issue, **more)


def test_a_file_that_could_not_be_read_is_not_asked_for():
    assert with_file(None).missing == ()
    assert with_file(None, SCREENSHOT).missing == ()
    assert with_file(None, TRACEBACK).missing == ()


def test_a_file_that_was_read_or_never_fetched_gets_no_request():
    assert with_file("", SCREENSHOT).missing == ()
    assert with_file(None, config="attachments: false").missing == ()
    assert triage(CRASH[0], f"[server.log]({FILE})").missing == ()


def test_the_comment_names_the_file_that_the_cause_is_in():
    verdict = with_file(TRACEBACK.strip("`\n"))
    assert (verdict.cause_file, verdict.missing) == ("server.log", ())
    assert "released twice by the scheduler`, in the attached `server.log`." in verdict.comment


def test_a_log_that_a_maintainer_pasted_counts():
    reply = Comment(1, "other", LATER, f"From our chat:\n{TRACEBACK}", "MEMBER")
    assert triage(*CRASH, issue={"comments": (reply,)}).missing == ()


@pytest.mark.parametrize(
    ("title", "repo", "expected"),
    [
        ("[Bug] Is there a build for ARM?", "example/editor", ()),
        ("[Bug] Can't save", "example/editor", ("description",)),
        (".", "example/editor", ()),
        ("[Feature] Support ARM", "example/editor", ()),
        ("[Bug] Wrong answers", "example/editor", ("description",)),
        ("[Feature]", "example/editor", ("wish",)),
        ("[Feature] Open files by dropping them", "example/editor", ()),
    ],
)
def test_a_form_left_empty_is_asked_for_a_description(title, repo, expected):
    assert triage(title, EMPTY_FORM, repo=repo).missing == expected


def test_a_description_is_not_asked_for_once_the_reporter_replies():
    reply = Comment(1, "reporter", OPENED, "Sorry. Sums come out one too high.")
    assert (
        "description" not in triage("[Bug] Wrong answers", EMPTY_FORM, issue={"comments": (reply,)}).missing
    )


@pytest.mark.parametrize(
    ("title", "repo", "expected"),
    [
        ("[Bug] The server hangs with Qwen3", "example/sglang", True),
        ("[Bug] The router hangs with Qwen3", "example/sglang", False),
        ("[Bug] The server hangs with Qwen3", "example/llama.cpp", False),
    ],
)
def test_a_python_stack_is_asked_for_only_where_there_is_python(title, repo, expected):
    assert ("stack-dump" in triage(title, "It hangs after an hour.", repo=repo).missing) == expected


@pytest.mark.parametrize(
    "words", ["The crash log is attached.", 'It shows the error "the archive is not a valid zip file".']
)
def test_an_error_that_the_reporter_attached_or_quoted_is_not_asked_for(words):
    assert triage(CRASH[0], words, repo="example/editor").missing == ()


def test_a_known_cause_with_a_remedy_needs_no_more_facts():
    config = "signatures: [{id: twice, name: Double release, match: MemoryError, advice: Upgrade.}]"
    assert triage(CRASH[0], OOM).missing == ("environment", "command")
    assert triage(CRASH[0], OOM, config=config).missing == ()


def test_someone_who_pasted_a_consequence_is_not_asked_as_if_they_had_pasted_nothing():
    config = "signatures: [{id: pipe, name: Worker died, match: EOFError, ask: traceback}]"
    pasted = TRACEBACK.replace("ValueError: slot 17 was released twice by the scheduler", "EOFError")
    assert "the first error in the log" in triage(CRASH[0], pasted, config=config).comment


def test_only_an_excerpt_of_consequences_is_a_reason_to_ask_for_the_first_error():
    excerpt = "RuntimeError: Engine core initialization failed. See root cause above."
    whole = f"{excerpt}\nReceived sigquit from a child process. It usually means the child failed."
    assert "traceback" in triage(CRASH[0], f"```\n{excerpt}\n```").comment
    assert triage(CRASH[0], f"```\n{whole}\n```").comment is None


def test_a_failed_build_is_not_asked_how_the_engine_was_started():
    assert triage("[Bug] The image does not build", OOM).missing == ("environment",)


def test_an_error_that_explains_itself_needs_no_dump():
    assert triage(CRASH[0], TRACEBACK).missing == ()


@pytest.mark.parametrize(
    ("title", "body"),
    [(CRASH[0], COMMAND), ("[Bug] The server hangs with Qwen3", "It hangs after an hour.")],
)
def test_a_request_that_work_can_start_without_only_rides_along(title, body):
    assert triage(title, body).missing
    assert triage(title, body).comment is None
    assert "It would help to add" in triage(title, body, explain=True).comment


def test_a_repositorys_own_signature_makes_any_request_a_reason_to_comment():
    config = "signatures: [{id: twice, name: Double release, match: released twice, ask: environment}]"
    assert "check_env" in triage(CRASH[0], TRACEBACK, config=config).comment


def test_a_crash_that_a_long_text_mentions_in_passing_is_not_asked_for():
    words = (
        "Decoding waits for every long prompt, so we serve half as many people. " * 4 + "It never crashes."
    )
    assert triage("[Bug] Long prompts hold up the others", words).missing == ()
