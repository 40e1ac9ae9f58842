from datetime import timedelta

import pytest

from bot.history.history import History
from bot.tracker.records import Item
from bot.triage.forms import Form, read_form_files
from tests.triage.scenes import OPENED, triage

REPO = "example/editor"
PROMPT, STEPS = "Tell us the whole story here", "First do this, then do that"


def form(story=PROMPT, steps=STEPS, system="Linux on a desktop", notes="_No response_"):
    fields = {"The story": story, "Recipe `x` @you": steps, "System": system, "Notes": notes}
    return "".join(f"### {name}\n\n{answer}\n\n" for name, answer in fields.items())


def tracker(authors="abcd", days=-1, more=()):
    when = OPENED + timedelta(days=days)
    bodies = (form(f"{PROMPT}\nPage {n} is blank.", f"{STEPS}\nOpen page {n} twice.") for n in range(9))
    items = [
        Item(n, "Blank", body, when, who)
        for n, (who, body) in enumerate(zip(authors, bodies, strict=False), 1)
    ]
    return History.of([*items, *more], REPO)


@pytest.mark.parametrize("title", ["idk", "test", "[Bug] Saving is broken"])
def test_an_untouched_form_is_asked_for_the_fields_that_others_answer(title):
    comment = triage(title, form(), repo=REPO, history=tracker()).comment
    assert "a description, with answers under `The story` and `Recipe 'x' @\u2060you`." in comment


@pytest.mark.parametrize("earlier", [{"authors": "aaab"}, {"days": 1}], ids=["one person's habit", "later"])
def test_a_template_is_only_what_several_people_had_written_by_then(earlier):
    assert triage("idk", form(), repo=REPO, history=tracker(**earlier), as_of=OPENED).missing == ()


@pytest.mark.parametrize(
    "story", ["The last page is lost.", "### Mine\nThe last page is lost.", "最后一页丢失了"]
)
def test_a_blank_field_in_a_report_that_says_something_only_rides_along(story):
    verdict = triage("[Bug] Saving is broken", form(story), repo=REPO, history=tracker())
    assert [ask.text for ask in verdict.asks] == ["answers under `Recipe 'x' @\u2060you`"]
    assert verdict.comment is None


def test_a_contributors_note_is_left_alone():
    merged = OPENED - timedelta(days=2)
    pull = Item(90, "Tidy", "", merged, "reporter", is_pull=True, merged_at=merged)
    assert triage("[Bug] Fix saving", form(), repo=REPO, history=tracker(more=[pull])).missing == ()


@pytest.mark.parametrize(("title", "is_asked"), [("[Bug] Saving is broken", True), ("Deleted", False)])
def test_an_empty_body_is_asked_about_only_under_a_bugs_title(title, is_asked):
    assert (triage(title, "", repo=REPO).comment is not None) == is_asked


def test_naming_a_system_is_not_yet_a_report():
    body = f"{form()}### Version\n\n2.4.1 on Fedora 41, from the store"
    files = {"bug.md": f"---\nname: Bug\n---\n{form()}### Version"}
    assert triage("idk", body, repo=REPO, form=read_form_files(files)).missing == ("description",)


def test_a_link_in_the_template_is_no_diagnosis():
    body = form("See https://github.com/example/editor/blob/main/HELP.md before you write")
    assert triage("idk", body, repo=REPO, form=read_form_files({"bug.md": body})).missing == ("description",)


def test_a_list_of_tasks_is_the_reporters_own_text():
    body = "- [ ] Saving drops the last page\n- [ ] Printing drops the first page"
    assert triage("[Bug] Lost pages", body, repo=REPO).missing == ()


@pytest.mark.parametrize("text", ["", "body: 3", "body: [{type: input}]", "a: [", "- 1", "blank_issues: no"])
def test_a_broken_form_file_costs_only_itself(text):
    assert read_form_files({"bad.yml": text, "good.md": "## Story"}) == Form(frozenset({"story"}))
