"""The backtest's page as a browser shows it."""

import pytest
from playwright.sync_api import expect

from bot.preview.figures import PRECISION
from bot.report.model import Error
from bot.triage.present import BARS
from bot.triage.text.markdown import quote
from tests.preview.trackers import item, link, page_of, verdict

pytestmark = pytest.mark.browser


def tracker_page(**more):
    """Of 60 issues, people sent the last 30 to the first. dejabug found it for 12 and went astray on 3."""
    items = [item(n, "Duplicate of #1" if n > 30 else None, ["bug"] * (n % 2)) for n in range(1, 61)]
    cause = Error("KeyError: 'depth'", "KeyError", "'depth'", "f00")
    verdicts = [verdict(n, cause=cause, labels=["bug"]) for n in range(1, 46)]
    verdicts += [
        verdict(n, f"Oven {n} cracks", similar=(link(1 if n > 48 else 2),), comment=f"**Likely** `heat {n}`")
        for n in range(46, 61)
    ]
    return page_of(items, verdicts, **more)


def test_shows_the_figures(show):
    page = show(tracker_page())
    expect(page.locator("#speaks")).to_contain_text("25% 15 of 60 issues")
    expect(page.locator("#found-issue")).to_contain_text("40% 12 of 30")
    expect(page.locator("#found-issue")).to_contain_text("25% to 58%")
    expect(page.locator("#right")).to_contain_text(str(PRECISION.levels["normal"].issues))
    expect(page.locator("#source")).to_contain_text(PRECISION.source)
    expect(page.locator("#labels tbody")).to_contain_text("51% 23 of 45")
    expect(page.locator(".plot .chosen")).to_contain_text("normal")
    expect(page.locator(".failure")).to_contain_text("no merged fix is linked 45 reports, 45 open")
    expect(page.locator(".reports li").first).to_contain_text("#45 Item 45")


def test_searches_and_filters_the_comments(show):
    page = show(tracker_page())
    titles = page.locator("article h3")
    expect(titles.first).to_have_text("#60 Oven 60 cracks")
    expect(page.locator("article .comment strong").first).to_have_text("Likely")
    page.fill("#search", "52 HEAT oven")
    expect(titles).to_have_text(["#52 Oven 52 cracks"])
    expect(titles.locator("a")).to_have_attribute("href", "https://github.com/acme/kiln/issues/52")
    for query in (
        "https://github.com/acme/kiln/issues/52#issuecomment-7",
        "acme/kiln#52",
        '"likely heat 52"',
    ):
        page.fill("#search", query)
        expect(titles).to_have_text(["#52 Oven 52 cracks"])
    page.fill("#search", "“heat likely”")
    expect(page.locator("#count")).to_have_text("No issue matches.")
    page.fill("#search", "#5")
    expect(page.locator("article")).to_contain_text(["No comment."])
    page.fill("#search", "")
    page.select_option("#filter", "missed")
    expect(page.locator("article .missed")).to_have_text(["Missed. People later pointed to #1"] * 18)
    page.goto("about:blank")
    page.go_back()
    expect(page.locator("#filter")).to_have_value("missed")
    expect(titles).to_have_count(18)


def test_another_talk_level_shows_what_it_adds_or_removes(show):
    verdicts = [
        verdict(2, similar=(link(1, BARS["eager"], shown=False),)),
        verdict(3, similar=(link(1, BARS["normal"]),), comment="See the first"),
    ]
    page = show(page_of([item(1)], verdicts))
    page.click("[data-level=eager]")
    expect(page.locator("article", has_text="#2")).to_contain_text("Similar issues")
    expect(page.locator("article", has_text="#2")).to_contain_text("Added by eager")
    page.select_option("#level", "quiet")
    expect(page.locator("article h3")).to_have_text(["#3 A title"])
    expect(page.get_by_text("See the first")).to_be_visible()


def test_builds_only_the_comments_in_view(show):
    page = show(page_of([], [verdict(n, comment=f"Note {n}") for n in range(1, 46)]))
    for count in (20, 40):
        expect(page.locator("article")).to_have_count(count)
        page.click("#more")
    expect(page.locator("article")).to_have_count(45)
    expect(page.locator("#more")).to_be_hidden()
    expect(page.locator("article").nth(40)).to_be_focused()


MARKUP = "</script><!--<script><img src=x onerror=\"document.title='ran'\"> {{ 7 * 7 }} &amp; [a](b)"


def test_issue_text_stays_text(show):
    cause = Error(MARKUP, "Error", MARKUP, "f00")
    items = [item(1, labels=[MARKUP]), item(20)]
    verdicts = [verdict(n, MARKUP, cause, [MARKUP], comment=f"{quote(MARKUP)} <img src=x>") for n in (1, 20)]
    page = show(page_of(items, verdicts))
    for place in ("#labels .label", ".failure code", "article h3 bdi", "article .label"):
        expect(page.locator(place).first).to_have_text(MARKUP)
    expect(page.locator(".comment p").first).to_have_text(f"{quote(MARKUP).strip('`')} <img src=x>")
    expect(page.locator("img")).to_have_count(0)
    expect(page).to_have_title("dejabug on acme/kiln")


def test_the_policy_stops_a_script_that_is_not_ours(show, trouble):
    page = show(tracker_page().replace("<main>", "<main><script>document.title = 'ran'</script>"))
    expect(page).to_have_title("dejabug on acme/kiln")
    assert "Content Security Policy" in trouble.pop()


def test_nothing_scrolls_sideways(show):
    long, cause = "x" * 250, Error("y" * 400, "Error", "", "f00")
    items = [item(1, labels=[long[:50]]), item(1300, "Duplicate of #1")]
    verdicts = [verdict(n, long, cause, [long[:50]], comment=f"`{long}`") for n in range(1, 1301)]
    page = show(page_of(items, verdicts))
    for width in (320, 760, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.locator("html").evaluate("html => html.scrollWidth") <= width


def test_a_tiny_tracker_gets_counts_and_no_percentages(show):
    page = show(page_of([item(1), item(2)], [verdict(1), verdict(2, comment="Hello")], repo=None))
    expect(page.locator("#speaks")).to_contain_text("1 of 2 issues get a comment. Too few to judge by.")
    expect(page.locator("#talk-comments")).not_to_contain_text("%")
    expect(page.locator("article h3")).to_have_text("#2 A title")
    expect(page.locator("article a")).to_have_count(0)


def test_an_empty_tracker_says_so(show):
    expect(show(page_of([], [])).locator("body")).to_contain_text("There was no issue to replay.")


def test_issues_that_the_config_skips_get_nothing(show):
    items = [item(1, author="robot"), item(2)]
    page = show(page_of(items, [verdict(1, comment="Hello"), verdict(2)], skip={"authors": "robot"}))
    expect(page.locator("body > header")).to_contain_text("The config skips 1 issue of these")
    expect(page.locator("#speaks")).to_contain_text("0 of 2")
    expect(page.locator("#comments")).to_contain_text("silent on every issue")
