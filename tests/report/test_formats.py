"""Each file in formats/ maps a name to a pasted log and to a piece of its cause, or null for none."""

from pathlib import Path

import pytest
import yaml

from bot.report.read import read_report

EXAMPLES = {
    name: example
    for path in sorted((Path(__file__).parent / "formats").glob("*.yaml"))
    for name, example in yaml.safe_load(path.read_text("utf-8")).items()
}
REPORTS, PAIRS = (
    yaml.safe_load((Path(__file__).parent / "examples" / name).read_text("utf-8"))
    for name in ("reports.yaml", "pairs.yaml")
)


@pytest.mark.parametrize("name", EXAMPLES)
def test_finds_the_cause_with_and_without_a_fence(name):
    log, wanted = EXAMPLES[name]["log"], EXAMPLES[name]["cause"]
    for body in (f"It stops here.\n\n```\n{log}\n```\nWhat can I do?", log.replace("\n", "\r\n")):
        cause = read_report("It stops", body, "acme/shop").root_cause
        assert wanted in cause.text if wanted else cause is None, cause and cause.text


@pytest.mark.parametrize(
    "body",
    [
        "It ends with the following error:\n\n```\nThe printer has no tray 3\n```",
        'Each time I get this error: "The printer has no tray 3", and nothing prints.',
        "The console shows [ERROR] The printer has no tray 3. Nothing prints.",
    ],
)
def test_the_reporter_may_say_which_line_is_the_error(body):
    assert read_report("It stops", body, "acme/shop").root_cause.text == "The printer has no tray 3"


def test_a_tools_name_stays_on_its_lines_for_signatures_to_quote():
    log = (
        "2026-01-02T03:04:05Z npm ERR! code E404\nnpm ERR! 404 Not Found - GET a\nE/Radio( 12): tuner is gone"
    )
    report = read_report("It stops", log)
    assert report.log == log.partition(" ")[2]
    assert report.root_cause.text == "npm ERR! 404 Not Found - GET a"


@pytest.mark.parametrize("name", REPORTS)
def test_the_words_around_a_log_count(name):
    cause, wanted = (
        read_report("It stops", REPORTS[name]["body"], "acme/shop").root_cause,
        REPORTS[name]["cause"],
    )
    assert wanted in cause.text if wanted else cause is None, cause and cause.text


@pytest.mark.parametrize("name", PAIRS)
def test_a_fingerprint_follows_the_bug(name):
    one, other = (
        read_report("It stops", PAIRS[name][key], "acme/shop").root_cause for key in ("one", "other")
    )
    assert (one.fingerprint == other.fingerprint) == PAIRS[name]["same"], (one.template, other.template)
