from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.answers.workarounds import find_workaround
from bot.history.evidence import Workaround
from bot.tracker.records import Comment, Item

OPENED = datetime(2025, 3, 1, tzinfo=UTC)
LATER = OPENED + timedelta(days=30)


def thread(*posts, title="Server hangs in tensorkit and leftish", body=""):
    """Ann's issue. Each post is an author, a text and perhaps more fields, an hour after the last."""
    comments = tuple(
        Comment(hour, author, OPENED + timedelta(hours=hour), text, **dict(*more))
        for hour, (author, text, *more) in enumerate(posts, 1)
    )
    return Item(7, title, body, OPENED, author="ann", comments=comments)


def setting(*posts, **fields):
    found = find_workaround(thread(*posts, **fields), LATER, "acme/kiln")
    return found and found.setting


def test_names_the_comment_its_author_and_how_many_confirmed():
    item = thread(
        ("bob", "Try `--no-overlap`."),
        ("ann", "Thanks, that worked!"),
        ("ann", "`--no-overlap` works on the other box too."),
        ("cat", "Adding --no-overlap fixed it here."),
    )
    assert find_workaround(item, LATER) == Workaround("--no-overlap", "bob", 1, confirmations=2)


@pytest.mark.parametrize(
    ("advice", "expected"),
    [
        ("Could you try `--backend triton`?", "--backend triton"),
        ("add --backend triton when you launch", "--backend triton"),
        ("Use the --eager option for now.", "--eager"),
        ("Set `--batch-limit` to 64.", "--batch-limit 64"),
        ("Pass `--eager` and `--pool=2`.", "--eager --pool=2"),
        ("If it still hangs, try `--eager`.", "--eager"),
        ("Workaround:\r\n```bash\r\nexport LINK_P2P_DISABLE=1\r\n```", "LINK_P2P_DISABLE=1"),
        ("```\npip install --upgrade tensorkit==2.4.1\n```", "tensorkit==2.4.1"),
        ("Pin `tensorkit<2.5`.", "tensorkit<2.5"),
        ("npm install leftish@1.2.3", "leftish@1.2.3"),
        ("I downgraded tensorkit to 2.4.1.", "tensorkit to 2.4.1"),
        ("Go back to the previous release: `pip install kiln==0.4.0`", "kiln==0.4.0"),
        ("Set LINK_DEBUG=INFO to see more. Also try LINK_GID=3.", "LINK_GID=3"),
        ("试试加上 `--eager`", "--eager"),
    ],
)
def test_reads_the_setting_as_written(advice, expected):
    assert setting(("bob", advice), ("ann", "It works, thank you")) == expected


@pytest.mark.parametrize(
    "advice",
    [
        "Set CUDA_LAUNCH_BLOCKING=1.",
        "Try `--log-level debug`.",
        "Add `--trust-remote-code`.",
        "Try `--eager --insecure`.",
        "Use `GIT_SSL_NO_VERIFY=1`.",
        "Set `HUB_TOKEN=q8Zr2LmX0a`.",
        "Pass `--api-key q8Zr2LmX0a`.",
        "Set `LD_PRELOAD=libx.so`.",
        "Set `EXTRA_OPTS=$(reboot)`.",
        "Set CUDA_VISIBLE_DEVICES=2.",
        "Try `python -m kiln.serve --eager`.",
        "Try:\n```\npython -m kiln.serve \\\n  --eager\n```",
        "`--eager` did not help.",
        "It crashes when I add `--eager`.",
        "> Try `--eager`.\n\nAny news?",
        "<!-- Try `--eager`. -->",
        "Try `--eager`. Or else use `--pool 2`.",
        "Try `--aa 1 --bb 2 --cc 3 --dd 4`.",
        "Please install kiln==0.5.0",
        "pip install miracle-cure==1.0.0",
        "Downgrade miracle-cure to 1.0.0.",
        "Add `--network host`.",
    ],
)
def test_is_no_workaround_even_when_thanked(advice):
    assert setting(("bob", advice), ("ann", "It works, thank you")) is None


@pytest.mark.parametrize(
    "reply",
    [
        "Thanks, I will try it.",
        "Does that work?",
        "I hope `--eager` works.",
        "That didn't work.",
        "It works, but it still hangs after an hour.",
        "It works with a smaller model.",
        "Upgraded to the latest release. It works now.",
        "Setting `--pool 2` solved it.",
        "It works without `--eager`.",
        "@cat thanks, it works.",
        "> Reboot the machine.\n\nIt works!",
    ],
)
def test_is_no_confirmation(reply):
    assert setting(("bob", "Try `--eager`."), ("ann", reply)) is None


@pytest.mark.parametrize("reply", ["@bob that did the trick", "> Try `--eager`.\n\nWorks for me."])
def test_a_distant_yes_counts_when_it_says_what_it_answers(reply):
    posts = ("bob", "Try `--eager`."), ("cat", "Or reboot.")
    assert setting(*posts, ("ann", reply)) == "--eager"
    assert setting(*posts, ("ann", "It works.")) is None


def test_needs_a_second_person():
    advice = ("bob", "Try `--eager`.")
    assert setting(advice, ("bob", "`--eager` works.")) is None
    assert setting(advice, ("helper[bot]", "It works.", {"is_bot": True})) is None
    assert setting(advice, ("max", "Works for me.", {"association": "MEMBER"})) is None


def test_denials_and_second_thoughts_outweigh_a_yes():
    posts = ("bob", "Try `--eager`."), ("ann", "It works.")
    for author in ("ann", "bob", "cat"):
        assert setting(*posts, (author, "It still hangs with `--eager`.")) is None


def test_an_amount_that_nobody_confirmed_is_left_out():
    assert setting(("bob", "Try `--pool 8`."), ("ann", "It works with `--pool 2`.")) == "--pool"
    assert setting(("bob", "Try `--backend red`."), ("ann", "It works with `--backend blue`.")) is None
    assert setting(("bob", "Use tensorkit==2.4.1"), ("ann", "tensorkit==2.6.0 works.")) is None


def test_advice_to_drop_a_setting():
    posts = ("bob", "Remove the flag `--eager`."), ("ann", "That fixed it.")
    found = find_workaround(thread(*posts, body="```\nkiln --eager\n```"), LATER)
    assert (found.setting, found.removes) == ("--eager", True)


def test_what_the_reporter_already_ran_with_is_no_cure():
    assert setting(("bob", "Try `--eager`."), ("cat", "It works."), body="```\nkiln --eager\n```") is None


def test_an_umbrella_thread_has_no_workaround():
    assert setting(("bob", "Try `--eager`."), ("cat", "It works."), title="Roadmap for spring") is None


def test_later_comments_are_unseen():
    item = thread(("bob", "Try `--eager`."), ("ann", "It works."))
    assert find_workaround(item, OPENED + timedelta(minutes=119)) is None
    assert find_workaround(item, OPENED + timedelta(minutes=120)).setting == "--eager"


def test_thumbs_count_only_live_and_only_on_a_cure():
    item = thread(("bob", "`--eager` fixed it for me.", {"thumbs_up": 3}))
    assert find_workaround(item, LATER) is None
    assert find_workaround(item, LATER, live=True).confirmations == 3
    guess = replace(item.comments[0], body="Same here. Should I add `--eager`?")
    assert find_workaround(replace(item, comments=(guess,)), LATER, live=True) is None


PIECES = [
    "Try ",
    "--eager",
    " ",
    "`",
    "```\n",
    "A_B=",
    "x==1.2",
    "\n",
    "> ",
    "@bob",
    "$(x)",
    "<b>",
    "[",
    ";",
    "1",
]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_a_setting_holds_no_markup_or_shell_syntax(pieces):
    found = setting(("bob", "Try --pool" + "".join(pieces)), ("ann", "It works."))
    assert not set(found or "") & set("`$;>\n(")
