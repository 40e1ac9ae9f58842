import pytest

from bot.tracker.slash_commands import find_command


@pytest.mark.parametrize(
    ("body", "command"),
    [
        ("/triage", "run"),
        ("/Triage  DISMISS \r\n", "dismiss"),
        ("Not the same bug.\n/triage\xa0dismiss.", "dismiss"),
        ("> /triage dismiss\n\n/triage explain", "explain"),
        (" /triage help", "help"),
        ("/triage accepted", None),
        ("/triage dismissed", None),
        ("/triager", None),
        ("Try /triage", None),
        ("`/triage`", None),
        ("> /triage", None),
        ("> You wrote:\n/triage", None),
        ("```\n/triage\n```", None),
        ("    /triage", None),
        ("<!--\n/triage\n-->", None),
        ("<pre>\n/triage\n</pre>", None),
        ("/triage d\u0131smiss", None),
    ],
)
def test_find_command(body, command):
    assert find_command(body) == command
