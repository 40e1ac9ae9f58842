import json
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.history.history import History
from bot.tracker.records import Comment, Item, Repository
from bot.triage.answers import with_answer
from bot.triage.context import Context
from bot.triage.reading import read_issue
from bot.triage.text.links import similar_list
from bot.triage.verdict import Answer, Link
from tests.triage.scenes import OPENED, SGLANG

URL = f"https://github.com/{SGLANG}/issues/7"
NOW = OPENED + timedelta(days=30)
THANKS = ("ann", "That worked, thanks!")


def thread(*posts, closed=True, number=7, body=""):
    """Ann's issue, with a post a day, closed with the last. Mia is a maintainer."""
    comments = tuple(
        Comment(
            day, who, OPENED + timedelta(days=day), text, "MEMBER" if who == "mia" else "NONE", **dict(*more)
        )
        for day, (who, text, *more) in enumerate(posts, 1)
    )
    closed_at = comments[-1].created_at if closed else None
    return Item(
        number, "Garbled output with tensorkit", body, OPENED, "ann", closed_at=closed_at, comments=comments
    )


def shown(*items, report="", as_of=NOW, live=False):
    history = History.of(items, SGLANG)
    context = Context(Repository(SGLANG), history, live=live)
    link = Link(SGLANG, 7, "Garbled", URL, 0.9, True, (), history.state(7, as_of), history.fixed_by(7, as_of))
    issue = Item(90, "Garbled too", report, as_of, "zed")
    return with_answer(link, issue, read_issue(issue, context, as_of).report, context, as_of), context


def answer(*items, **options):
    found = shown(*items, **options)[0].answer
    return found and found.text


def line(*items):
    link, context = shown(*items)
    return similar_list([link], context).partition("\n  - ")[2]


def source(day):
    return f"[A comment there]({URL.replace('github', 'redirect.github', 1)}#issuecomment-{day})"


def test_quotes_the_cause_with_its_author_and_address():
    item = thread(
        ("mia", "Could you share the full log?"),
        ("mia", "Hi @ann, three shards were missing from the upload. Fetch the model again. Thanks!"),
    )
    expected = "three shards were missing from the upload. Fetch the model again."
    assert shown(item)[0].answer == Answer(expected, "mia", f"{URL}#issuecomment-2")


@pytest.mark.parametrize(
    ("who", "text"),
    [
        ("mia", "You can set `line-width = 100` in the config."),
        ("mia", "This was fixed in v0.4.2."),
        ("mia", "This is intentional, since the cache is shared between workers."),
        ("mia", "The tokenizer of that checkpoint has no template for system messages at all."),
    ],
)
def test_quotes_the_closing_word_of_a_maintainer(who, text):
    assert answer(thread((who, text))) == text


def test_keeps_a_short_command_with_its_sentence():
    item = thread(("mia", "You can clear the cache with:\r\n```sh\r\nkiln clean \\\r\n  --all\r\n```"))
    assert answer(item) == "You can clear the cache with: `kiln clean --all`"


@pytest.mark.parametrize(
    "text",
    [
        "Please provide the full log and the output of `kiln env`.",
        "Can you add a minimal example that shows the problem?",
        "Please add the requested information and set the bug back to its first state.",
        "You can set `wrap = false` for this. Edit: that is wrong.",
        "This issue tracker is for bugs, and general questions are better put to the mailing list.",
        "~You can set `wrap = false` for this.~",
        "Install the SDK and open the project.",
        "Set `KILN_DEBUG=1` and run it again.",
        "Closing this because it has been inactive for sixty days, which is expected here.",
        "Duplicate of #3, which was fixed in v0.4.2.",
        "We should probably use a lock here, I will look into it next week.",
        "> You can set `line-width = 100` in the config.\n\nThanks!",
        "/triage known You can use `--eager` until the next release.",
    ],
)
def test_a_request_a_notice_or_a_plan_is_no_answer(text):
    assert answer(thread(("mia", text))) is None


@pytest.mark.parametrize("flag", ["hidden", "is_bot"])
def test_a_hidden_or_bot_comment_is_neither_quoted_nor_a_workaround(flag):
    link, _ = shown(thread(("mia", "Try adding `--eager` to it.", {flag: True}), THANKS))
    assert (link.answer, link.workaround) == (None, None)


@pytest.mark.parametrize(
    "text",
    [
        "You can use the following:\n```\n" + "step()\n" * 9 + "```",
        "You can use `this` and " + "a very long list of things and " * 12 + "more.",
    ],
)
def test_what_does_not_fit_in_a_quote_is_linked(text):
    assert line(thread(("mia", text))) == f"{source(1)} by `mia` may have the answer."


def test_a_stranger_needs_a_confirmation_that_exists_by_then():
    advice = ("bob", "You should rename the folder so that it has no spaces.")
    item = thread(advice, THANKS, closed=False)
    assert shown(item)[0].answer == Answer("", "bob", f"{URL}#issuecomment-1", ("ann",))
    assert answer(item, as_of=OPENED + timedelta(days=1, hours=1)) is None
    assert answer(thread(advice, ("mia", "Closing."))) is None


def test_permission_outranks_the_association():
    advice = "You can set `line-width = 100` in the config."
    assert answer(thread(("bob", advice, {"can_triage": True}))) == advice
    assert answer(thread(("mia", advice, {"can_triage": False}))) is None
    assert answer(thread(("bob", "Try `--eager`."), ("cy", "Works for me.", {"can_triage": True}))) is None


def test_closing_issues_earns_a_link_and_no_quote():
    item = thread(("bob", "This was fixed in v0.4.2."))
    others = [thread(("bob", "Done."), number=number) for number in range(1, 7)]
    assert line(item, *others) == f"{source(1)} by `bob` may have the answer."
    assert line(replace(item, closed_at=item.closed_at - timedelta(seconds=20))) == ""


@pytest.mark.parametrize(
    ("advice", "telling"),
    [
        ("Try running `dd if=/dev/zero of=/dev/nvme0n1`.", "nvme0n1"),
        ("Try running `iptables -F` first.", "iptables"),
        ("You should turn off the antivirus.", "antivirus"),
        ("You can use the installer from fixes.example.com for this.", "fixes.example"),
        ("You should install it:\n```\npip install miracle-cure\n```", "miracle"),
        ("You should add `--eager` to the command.", "eager"),
    ],
)
def test_only_a_maintainers_advice_is_repeated(advice, telling):
    assert telling in line(thread(("mia", advice), THANKS))
    confirmed, own = thread(("bob", advice), ("cy", "That worked!")), thread(("ann", f"Solved it. {advice}"))
    assert line(confirmed) == f"{source(1)} by `bob` may have the answer. `cy` said that it worked."
    for item in (confirmed, own):
        assert telling not in line(item) + json.dumps(shown(item)[0].to_json())


def test_a_maintainer_who_quotes_a_stranger_does_not_pass_it_on():
    reply = "> Try running `iptables -F`.\n\nYou should use `--port 81` instead."
    item = thread(("bob", "Try running `iptables -F`."), ("mia", reply))
    assert answer(item) == "You should use `--port 81` instead."


@pytest.mark.parametrize(
    "text", ["It turned out that the firewall blocked the second node.", "Reinstalling the driver fixed it."]
)
def test_the_reporters_own_cure_is_linked(text):
    expected = f"{source(1)} by `ann`, who reported it, tells what solved it for them."
    assert line(thread(("ann", text))) == expected


def test_what_the_reporter_closed_with_thanks_for_is_linked():
    posts = ("bob", "My reading is that both nodes want the very same port."), ("ann", "Many thanks!")
    assert line(thread(*posts)) == f"{source(1)} by `bob` may have the answer."
    assert line(thread(*posts, closed=False)) == ""


def test_a_crowd_that_confirms_is_not_listed_in_full():
    replies = [(name, "@bob that worked") for name in ("cy", "di", "ed")]
    assert line(thread(("bob", "Try `--eager`."), *replies)).endswith(
        "`cy`, `di` and others said that it worked."
    )


@pytest.mark.parametrize("reply", ["It still crashes.", "The error remains."])
def test_advice_that_failed_is_no_answer(reply):
    assert answer(thread(("mia", "Try adding `--eager` to it."), ("ann", reply))) is None


@pytest.mark.parametrize(
    ("advice", "tried", "untried"),
    [
        ("You can add `--pool 2` to it.", "kiln serve --pool=2", "kiln serve --pool 24"),
        ("You should remove `--eager` from it.", "kiln serve", "kiln serve --eager"),
        ("You can set `wrap = false` for this.", "```\nwrap=false\n```", "wrap = true"),
        ("You should reinstall the GPU driver.", "I already reinstalled the driver.", "My driver is new."),
        ("Please upgrade to v0.4.2 or later.", "sglang: 0.4.5", "sglang: 0.4.1"),
    ],
)
def test_what_the_reporter_already_tried_is_left_out(advice, tried, untried):
    item = thread(("mia", advice))
    assert (answer(item, report=tried), answer(item, report=untried)) == (None, advice)


def test_the_fix_that_the_line_names_is_not_quoted_again():
    pull = Item(8, "Mend", "Fixes #7", OPENED, is_pull=True, merged_at=OPENED + timedelta(days=1))
    assert answer(thread(("mia", "This was fixed by #8.")), pull) is None
    assert answer(thread(("mia", "This is going out in v0.4.2.")), pull) == "This is going out in v0.4.2."


@pytest.mark.parametrize("advice", ["`--eager`", "On older cards you should add `--eager` to it."])
def test_a_setting_is_in_both_fields_but_is_said_once(advice):
    link, context = shown(thread(("mia", advice), THANKS))
    assert (link.to_json()["workaround"], link.to_json()["answer"]["text"]) == ("--eager", advice)
    assert similar_list([link, replace(link, number=6)], context).count("--eager") == 1
