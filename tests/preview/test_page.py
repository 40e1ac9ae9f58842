"""The backtest's page as a browser shows it."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bot.preview.figures import PUBLIC, PUBLIC_BY_WORDS
from bot.report.model import Error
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
    expect(page.locator("#right")).to_contain_text("12 of 15 times that it showed a link")
    expect(page.locator("#found")).to_contain_text("40% 12 of 30")
    expect(page.locator("#found")).to_contain_text("25% to 58%")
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


def test_public_figures_are_named_so_and_follow_those_of_this_tracker(show):
    page = show(tracker_page(embedder=object()))
    expect(page.locator(".tiles")).not_to_contain_text(str(PUBLIC["normal"].issues))
    expect(page.locator("#talk caption")).to_have_text(
        ["On this tracker", "On four public trackers, not from this replay"]
    )
    expect(page.locator("#useful-issues small")).to_have_text([str(each.issues) for each in PUBLIC.values()])
    expect(page.locator("#useful-fixes td")).to_contain_text([str(each.fixes) for each in PUBLIC.values()])


def test_a_replay_by_words_gets_only_what_was_measured_by_words(show):
    page = show(tracker_page())
    expect(page.locator("body > header")).to_contain_text("by words alone")
    expect(page.locator("#useful-issues td")).to_contain_text(
        ["–", str(PUBLIC_BY_WORDS["normal"].issues), "–"]
    )


def test_public_figures_stand_only_beside_links_of_the_sort_that_was_measured(show):
    silent, linked = verdict(2, comment="Hello"), verdict(2, similar=(link(1),), comment="See")
    page = show(page_of([], [silent], embedder=object()))
    expect(page.locator("#right")).to_contain_text("It would show no link.")
    expect(page.locator("body")).not_to_contain_text("public")
    page = show(page_of([], [{"quiet": silent, "normal": silent, "eager": linked}], embedder=object()))
    expect(page.locator("#useful-issues td")).to_contain_text(["–", "–", str(PUBLIC["eager"].issues)])
    page = show(page_of([], [replace(linked, similar=(replace(link(1), grade=2),))], embedder=object()))
    expect(page.locator("body > header")).to_contain_text("reviewed the links of 1 issue")
    expect(page.locator("body")).not_to_contain_text("public")


def test_a_range_holds_the_figure_above_it(show):
    items = [item(n, labels=["bug"] * (n <= 5)) for n in range(1, 509)]
    page = show(page_of(items, [verdict(n, labels=["bug"]) for n in range(1, 509)]))
    expect(page.locator("#agreed .figure")).to_have_text("<1%")
    expect(page.locator("#agreed")).to_contain_text("Likely range: <1% to 2%.")


def test_the_label_table_explains_the_terms_that_it_uses(show):
    page = show(tracker_page())
    expect(page.locator("#labels thead th")).to_have_text(["Label", "People agreed", "It finds"])
    expect(page.locator("#labels tbody th")).to_have_text("bug by kind")
    expect(page.locator("#labels dt")).to_have_text(["People agreed", "It finds", "by kind"])
    expect(page.locator("body")).not_to_contain_text("means little")


def test_a_label_leads_to_the_issues_that_would_get_it(show):
    items = [item(1, labels=["Bug"]), item(2), item(20)]
    page = show(page_of(items, [verdict(1, "A bug"), verdict(2, labels=["bug"])]))
    page.get_by_role("button", name="Bug").click()
    for _ in range(2):
        expect(page.locator("article > header")).to_have_text(["#2 A title2025-01-03 · would add bug"])
        expect(page.locator("article")).to_be_in_viewport()
        page.reload()


def test_where_people_hardly_label_disagreement_is_said_to_mean_little(show):
    items = [item(n, labels=["bug" if n % 10 == 0 else "stale"]) for n in range(1, 38)]
    page = show(page_of(items, [verdict(n, labels=["bug"]) for n in range(1, 38)]))
    expect(page.locator("#sparse")).to_contain_text("Only 3 of 30 issues carry a label")
    for place in ("#agreed", "#sparse"):
        expect(page.locator(place)).to_contain_text("disagreement means little")


def folded_page():
    comment = "Hello\n\n<details><summary>Possibly related</summary>\n\n- #1 `Glaze runs`\n\n</details>"
    folded = verdict(2, similar=(replace(link(1, shown=False), folded=True),), comment=comment)
    return page_of([item(1), item(2, "Duplicate of #1")], [folded])


def test_what_the_folded_list_holds_is_not_called_missed(show):
    page = show(folded_page())
    expect(page.locator("article > p")).to_have_text("In the folded list. People later pointed to #1")
    expect(page.locator("#talk-found_either td").first).to_have_text("0 of 1")
    expect(page.locator("#talk-found_or_folded td").first).to_have_text("1 of 1")
    for choice, count in (("missed", 0), ("folded", 1), ("found", 0)):
        page.select_option("#filter", choice)
        expect(page.locator("article")).to_have_count(count)


def test_no_card_matches_by_hidden_text(show):
    page = show(folded_page())
    page.fill("#search", "hello")
    expect(page.locator("article code", has_text="Glaze runs")).to_be_hidden()
    page.fill("#search", "hello glaze")
    expect(page.locator("article code", has_text="Glaze runs")).to_be_visible()


def test_the_search_is_one_step_from_the_top_and_survives_a_reload(show):
    page = show(tracker_page())
    page.set_viewport_size({"width": 375, "height": 667})
    way = page.get_by_role("link", name="Search the comments")
    expect(way).to_be_in_viewport()
    way.click()
    page.keyboard.type("oven 52")
    for _ in range(2):
        expect(page.locator("#search")).to_have_value("oven 52")
        expect(page.locator("article h3")).to_have_text(["#52 Oven 52 cracks"])
        expect(page.locator("article h3")).to_be_in_viewport()
        page.reload()


def test_an_issue_is_found_first_however_its_number_is_written(show):
    verdicts = [verdict(12), verdict(13, comment="See #12."), verdict(14, comment="See #123, issue or not")]
    page = show(page_of([], verdicts))
    titles = page.locator("article h3")
    for query in ("#12", "#12,", "(#12).", "#12's", "issue 12", "Issue #12:"):
        page.fill("#search", query)
        expect(titles).to_have_text(["#12 A title", "#13 A title"])
    expect(page.locator("#count")).to_have_text("2 of 3 issues: #12, then newest first.")
    page.fill("#search", "12")
    expect(titles.first).to_have_text("#12 A title")
    page.fill("#search", "#12,#14")
    expect(titles).to_have_text(["#14 A title", "#12 A title"])
    page.fill("#search", "#123")
    expect(page.locator("#count")).to_have_text("Not among the replayed issues: #123. 1 of 3 issues.")


def test_says_when_the_filter_hides_a_match(show):
    page = show(tracker_page())
    page.select_option("#filter", "found")
    expect(page.locator("#filtered")).to_be_hidden()
    page.fill("#search", "oven")
    expect(page.locator("#filtered span")).to_have_text("The filter hides 3 matching issues.")
    page.fill("#search", "#47")
    expect(page.locator("#filtered span")).to_have_text("The filter hides #47.")
    page.get_by_role("button", name="Show every match").click()
    expect(page.locator("article h3")).to_have_text(["#47 Oven 47 cracks"])
    expect(page.locator("#filtered")).to_be_hidden()


def test_another_talk_level_shows_what_it_adds_or_removes(show):
    said = verdict(3, comment="See the first")
    verdicts = [
        {"quiet": verdict(2), "normal": verdict(2), "eager": verdict(2, comment="Similar issues")},
        {"quiet": verdict(3), "normal": said, "eager": said},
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
    items = [item(1), item(2, "Duplicate of #1")]
    page = show(page_of(items, [verdict(1), verdict(2, comment="Hello")], repo=None))
    expect(page.locator("#speaks")).to_contain_text("1 of 2 issues get a comment. Too few to judge by.")
    expect(page.locator("#talk")).not_to_contain_text("%")
    expect(page.locator("article h3")).to_have_text("#2 A title")
    expect(page.locator("article a")).to_have_count(0)


def test_an_empty_tracker_says_so(show):
    expect(show(page_of([], [])).locator("body")).to_contain_text("There was no issue to replay.")


def test_says_how_many_issues_the_config_skips(show):
    items = [item(1, author="robot"), item(2)]
    page = show(page_of(items, [verdict(1), verdict(2)], skip={"authors": "robot"}))
    expect(page.locator("body > header")).to_contain_text("The config skips 1 issue of these")
    expect(page.locator("#speaks")).to_contain_text("0 of 2")
    expect(page.locator("#comments")).to_contain_text("silent on every issue")
