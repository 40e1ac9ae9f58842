import pytest

from bot.tracker.slash_commands import SlashCommand, Target, find_command, parse_commands


@pytest.mark.parametrize(
    ("body", "command"),
    [
        ("/triage", "run"),
        ("/Triage  DISMISS \r\n", "dismiss"),
        ("Not the same bug.\n/triage\xa0dismiss.", "dismiss"),
        ("> /triage dismiss\n\n/triage explain", "explain"),
        (" /triage help", "help"),
        ("/triage accepted", None),
        ("/triage not-reproducible", None),
        ("/triage duplicate", None),
        ("/triage needs-information", None),
        ("/triage known-issue", None),
        ("/triage known off", "known_off"),
        ("/triage known off, fixed in 0.6", "known_off"),
        ("/triage known Off since 0.6 is out", "known_off"),
        ("/triage known --off\n\nFixed in 0.6.", "known_off"),
        ("/triage known remove", "known_off"),
        ("/triage known delete the answer (fixed in 0.6)", "known_off"),
        ("/triage known Remove the cache folder.", "known"),
        ("/triage known Remove `--no-pool`.", "known"),
        ("/triage known Delete:\n```\n~/.cache/pool\n```", "known"),
        ("/triage known Offload the weights.", "known"),
        ("/triage known disable", "help"),
        ("/triage!", "run"),
        ("/triager", None),
        ("Try /triage", None),
        ("`/triage`", None),
        ("> /triage", None),
        ("> You wrote:\n/triage", None),
        ("```\n/triage\n```", None),
        ("    /triage", None),
        ("<!--\n/triage\n-->", None),
        ("<pre>\n/triage\n</pre>", None),
    ],
)
def test_find_command(body, command):
    assert find_command(body) == command


@pytest.mark.parametrize(
    "words",
    ["dismis", "dismissed", "d\u0131smiss", "dismiss please", "hlep", "knwon x", "known", "same", "not it"],
)
def test_a_near_miss_asks_for_help(words):
    assert parse_commands(f"/triage {words}") == [SlashCommand("help", near_miss=True)]


@pytest.mark.parametrize(
    ("words", "targets"),
    [
        ("#3", [(None, 3)]),
        ("3", [(None, 3)]),
        ("as #3, #4 and #5.", [(None, 3), (None, 4), (None, 5)]),
        ("#3, unlike #4", [(None, 3)]),
        ("#3 2 GPUs differ", [(None, 3)]),
        ("https://github.com/Acme/App/issues/3#issuecomment-9 Other/Lib#4", [(None, 3), ("other/lib", 4)]),
    ],
)
def test_targets(words, targets):
    assert parse_commands(f"/triage same {words}", "acme/app") == [
        SlashCommand("same", tuple(Target(*each) for each in targets))
    ]


def test_each_line_may_give_a_command_until_an_answer_begins():
    body = "/triage not #3\r\n/triage same #4\r\n/triage known Use 0.6.\r\n/triage dismiss"
    assert [each.name for each in parse_commands(body)] == ["not", "same", "known"]


@pytest.mark.parametrize(
    ("body", "answer", "line"),
    [
        ("/triage known Start with --no-foo until 0.6.", "Start with --no-foo until 0.6.", None),
        ("Hi.\n/triage known\r\nRun:\r\n```\r\n> go\r\n```", "Run:\n```\n> go\n```", None),
        ("```\n/triage known no\n```\n/triage known: yes", "yes", None),
        ("/triage known off by one, use 0.6", "off by one, use 0.6", None),
        ('/triage known "pool is closed" Use 0.6.', "Use 0.6.", "pool is closed"),
        ('/triage known "no key "a"" Use "b" here.', 'Use "b" here.', 'no key "a"'),
        ('/triage known "--no-foo" avoids it.', '"--no-foo" avoids it.', None),
        ("/triage known\n> `pool is closed`\nUse 0.6.", "Use 0.6.", "pool is closed"),
        ("/triage known Use 0.6.\n\n> ```text\n> pool is closed\n> ```", "Use 0.6.", "pool is closed"),
        ("/triage known Use 0.6.\n> [!NOTE]\n> Linux only.", "Use 0.6.\n> [!NOTE]\n> Linux only.", None),
    ],
)
def test_a_known_answer(body, answer, line):
    assert parse_commands(body) == [SlashCommand("known", answer=answer, line=line)]
