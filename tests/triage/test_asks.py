import pytest

from bot.matching.catalogue import shipped_catalogue
from bot.tracker.records import Comment
from bot.triage.asks import _requests
from tests.triage.scenes import LATER, OPENED, TRACEBACK, triage

CRASH = ("[Bug] The server crashes on the second request", "The first one is answered.")
DUMP = "Python: 3.11.9\nCUDA available: True\nGPU 0: NVIDIA H100\nPyTorch: 2.8.0\nsglang: 0.5.0"
COMMAND = "```\npython -m sglang.launch_server --model-path org/model\n```"


def test_a_crash_with_nothing_pasted_is_asked_for_all_three():
    verdict = triage(*CRASH)
    assert verdict.missing == ("traceback", "environment", "command")
    assert "`python3 -m sglang.check_env`" in verdict.comment


@pytest.mark.parametrize(
    ("text", "name"), [(TRACEBACK, "traceback"), (DUMP, "environment"), (COMMAND, "command")]
)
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
        (CRASH[0], "![log](https://github.com/user-attachments/assets/1234)", {}),
        ("[Feature] Restart after a crash", "A supervisor would help.", {}),
        ("[Bug] Cannot install", "ERROR: No matching distribution found for sgl-kernel==0.0.5", {}),
        (CRASH[0], "The root cause is a freed slot that the second request reuses.", {}),
        ("[Bug] The help text of one flag is out of date", "It names the old default.", {}),
    ],
    ids=["maintainer", "bot", "screenshot", "feature", "not installed", "diagnosed", "nothing failed"],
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
