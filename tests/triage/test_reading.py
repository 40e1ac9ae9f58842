from datetime import timedelta

import pytest

from bot.tracker.records import Attachment, Comment, Item, Repository
from bot.triage.config import parse_config
from bot.triage.context import Context
from bot.triage.reading import read_issue
from tests.triage.scenes import LATER, OPENED, SGLANG, TRACEBACK

LOG = TRACEBACK.strip("`\n")


def attached(name="server.log", excerpt=LOG, since=OPENED):
    return Attachment(f"https://github.com/user-attachments/files/1/{name}", name, since, excerpt)


def read(body="It stops.", config="", **issue):
    item = Item(1, "[Bug] The server crashes", body, OPENED, "reporter", **issue)
    return read_issue(item, Context(Repository(SGLANG), config=parse_config(config)), LATER)


def test_an_attached_log_is_read_as_if_pasted():
    files = (attached("dump.bin", None), attached("quiet.log", ""), attached(excerpt=f"```\n{LOG}"))
    reading = read(attachments=files)
    assert reading.report.root_cause == read(TRACEBACK).report.root_cause is not None
    assert (reading.cause_file, reading.replies) == ("server.log", ())


def test_no_file_is_named_for_a_cause_that_is_pasted_too():
    assert read(TRACEBACK, attachments=(attached(),)).cause_file is None


def test_a_file_is_not_read_before_it_exists_or_against_the_config():
    assert read(attachments=(attached(since=LATER + timedelta(seconds=1)),)).report.root_cause is None
    assert read(config="attachments: false", attachments=(attached(),)).report.root_cause is None


@pytest.mark.parametrize(
    ("author", "more", "expected"),
    [
        ("reporter", {}, True),
        ("reporter", {"hidden": True}, False),
        ("other", {}, False),
        ("other", {"association": "MEMBER"}, True),
        ("other", {"can_triage": True}, True),
        ("other", {"association": "MEMBER", "can_triage": False}, False),
        ("ci[bot]", {"association": "MEMBER", "is_bot": True}, False),
    ],
)
def test_whose_log_is_read(author, more, expected):
    reading = read(comments=(Comment(1, author, LATER, TRACEBACK, **more),))
    assert (reading.report.root_cause is not None) == expected


def test_only_the_log_is_taken_from_a_maintainer():
    launch = "```\npython -m sglang.launch_server --model-path org/model\n```"
    reply = Comment(1, "other", LATER, f"I get this with sglang 0.5.1:\n{launch}\n{TRACEBACK}", "MEMBER")
    report = read(comments=(reply,)).report
    assert report.root_cause == read(TRACEBACK).report.root_cause
    assert (report.command, report.environment.version) == (None, None)


def test_the_config_chooses_the_packs_to_read_with():
    assert read("It stops with Qwen3-8B.").report.models == ("Qwen3-8B",)
    assert read("It stops with Qwen3-8B.", "packs: []").report.models == ()
    assert read("It stops with Qwen3-8B.", "packs: LLM-Serving").report.models == ("Qwen3-8B",)
