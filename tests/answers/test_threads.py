from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.answers.posts import ThreadState
from bot.answers.threads import answers_in
from bot.tracker.records import Comment, Item

OPENED = datetime(2025, 3, 1, tzinfo=UTC)
LATER = OPENED + timedelta(days=30)


def best(*posts, title="Server hangs", as_of=LATER, live=False):
    """Of Ann's open issue, with a post an hour: an author, a text and perhaps more. Mia is a maintainer."""
    comments = tuple(
        Comment(
            k, who, OPENED + timedelta(hours=k), text, "MEMBER" if who == "mia" else "NONE", **dict(*more)
        )
        for k, (who, text, *more) in enumerate(posts, 1)
    )
    item = Item(7, title, "", OPENED, author="ann", comments=comments)
    return next(iter(answers_in(item, as_of, ThreadState("acme/kiln", live=live))), None)


def confirmers(*replies, **options):
    found = best(("bob", "Try `--eager`."), *replies, **options)
    return found.confirmed_by if found and found.comment.author == "bob" else ()


def test_names_each_person_who_confirmed_once():
    replies = (
        ("ann", "Thanks, that worked!"),
        ("ann", "`--eager` works on the other box too."),
        ("cat", "Adding --eager fixed it here."),
    )
    assert confirmers(*replies) == ("ann", "cat")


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
        ("试试加上 `--eager`", "--eager"),
        ("You can set `line-width = 100` in the config.", "line-width = 100"),
        ("Try replacing `--eager` with `--lazy`.", "--lazy"),
        ("Remove the flag `--eager`.", None),
        ("Try `--eager`. Or else use `--pool 2`.", None),
        ("Try `python -m kiln.serve --model small --eager`.", None),
    ],
)
def test_reads_the_setting_as_written(advice, expected):
    assert best(("mia", advice), ("ann", "It works, thank you")).setting == expected


def test_a_full_stop_in_code_does_not_cut_a_command():
    advice = "You can use `kiln clean . --keep-models` for that."
    assert best(("mia", advice), ("ann", "It works.")).quote == advice


@pytest.mark.parametrize(
    "advice",
    [
        "Set CUDA_LAUNCH_BLOCKING=1.",
        "Try `--log-level debug`.",
        "`--eager` did not help.",
        "It crashes when I add `--eager`.",
        "> Try `--eager`.\n\nAny news?",
        "<!-- Try `--eager`. -->",
    ],
)
def test_is_no_answer_even_when_thanked(advice):
    assert best(("mia", advice), ("ann", "It works, thank you")) is None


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
        "It works with `--eager` and `--pool 2`.",
        "@cat thanks, it works.",
        "> Reboot the machine.\n\nIt works!",
    ],
)
def test_is_no_confirmation(reply):
    assert confirmers(("ann", reply)) == ()


@pytest.mark.parametrize("reply", ["@bob that did the trick", "> Try `--eager`.\n\nWorks for me."])
def test_a_distant_yes_counts_when_it_says_what_it_answers(reply):
    assert confirmers(("cat", "Or reboot."), ("ann", reply)) == ("ann",)
    assert confirmers(("cat", "Or reboot."), ("ann", "It works.")) == ()


def test_needs_a_second_person():
    assert confirmers(("bob", "`--eager` works.")) == ()
    assert confirmers(("helper[bot]", "It works.", {"is_bot": True})) == ()
    assert confirmers(("mia", "Works for me.")) == ()


@pytest.mark.parametrize("author", ["ann", "bob", "cat"])
def test_denials_and_second_thoughts_outweigh_a_yes(author):
    assert confirmers(("ann", "It works."), (author, "It still hangs with `--eager`.")) == ()


def test_an_umbrella_thread_has_no_answer():
    assert confirmers(("cat", "It works.")) == ("cat",)
    assert confirmers(("cat", "It works."), title="Roadmap for spring") == ()


def test_later_comments_are_unseen():
    assert confirmers(("ann", "It works."), as_of=OPENED + timedelta(minutes=119)) == ()
    assert confirmers(("ann", "It works."), as_of=OPENED + timedelta(minutes=120)) == ("ann",)


def test_thumbs_count_only_live_and_only_on_a_cure():
    cure = ("bob", "Adding `--eager` fixed it for me.", {"thumbs_up": 3})
    assert best(cure) is None
    assert (best(cure, live=True).comment.author, best(cure, live=True).quote) == ("bob", "")
    assert best(("bob", "Same here. Should I add `--eager`?", {"thumbs_up": 3}), live=True) is None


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
    found = best(("mia", "Try --pool" + "".join(pieces)), ("ann", "It works."))
    assert not set((found and found.setting) or "") & set("`$;>\n(")
