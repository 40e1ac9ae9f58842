import pytest

from bot.apply.configs import read_config_text
from tests.apply.driver import reactions
from tests.service.reports import said


@pytest.mark.parametrize(
    "config", ["mode: observe", "mode: observe\ntalkk: quiet", "mode: observ", "{mode: 'Observe', talk: ["]
)
def test_observing_writes_nothing_even_if_the_config_is_broken(app, config):
    app.configure(config)
    issue = app.report()
    for command in ("/triage", "/triage help", "/triage dismis", "/triage known Use 0.6.", "/triage dismiss"):
        app.say(issue, command, "maintainer")
    assert not app.writes()


@pytest.mark.parametrize("config", ["post:\n  comment: false", "post: {comment: no}\ntalkk: quiet"])
def test_without_comments_a_command_gets_only_a_reaction(app, config):
    app.configure(config)
    issue = app.report()
    for command in ("/triage", "/triage help", "/triage explain", "/triage dismis", "/triage known Use 0.6."):
        assert reactions(app.say(issue, command, "maintainer"))
    assert not issue.bot_comments


def test_a_broken_config_stops_triage_and_is_reported_on_command(bot):
    bot.configure("# mode: observe\nmoed: observe\n")
    issue = bot.report()
    assert not bot.writes()
    bot.say(issue, "/triage")
    assert ".github/dejabug.yml:2: moed" in said(issue)
    bot.repo.files.clear()
    bot.tell(issue)
    assert "/issues/1" in said(issue)
    assert "moed" not in said(issue)


def test_a_broken_config_is_parsed_once():
    assert read_config_text("talkk: quiet").error is read_config_text("talkk: quiet").error is not None
