"""The page as a browser shows it. Every test also fails on a console error or a request."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.report.model import Error
from bot.triage.text.markdown import quote
from tests.preview.trackers import item, link, page_of, verdict

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")

pytestmark = [pytest.mark.browser, pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")]
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def trouble():
    found = []
    yield found
    assert found == []


@pytest.fixture
def show(browser, tmp_path, trouble):
    path = tmp_path / "page.html"
    with browser.new_context(offline=True) as context:

        def show(html):
            path.write_text(html, "utf-8")
            page = context.new_page()
            page.on("console", lambda message: trouble.append(message.text))
            page.on("pageerror", trouble.append)
            page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request.url))
            page.goto(path.as_uri())
            return page

        yield show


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
    expect(page.locator("#found-fix")).to_contain_text("No comment here points to an existing fix")
    expect(page.locator("#labels tbody")).to_contain_text("51% 23 of 45")
    expect(page.locator(".plot .chosen")).to_contain_text("normal")
    expect(page.locator("#failures li")).to_contain_text("No fix linked · 45 reports")


def test_searches_and_filters_the_comments(show):
    page = show(tracker_page())
    titles = page.locator("article h3")
    expect(titles.first).to_have_text("#60 Oven 60 cracks")
    expect(page.locator("article .comment strong").first).to_have_text("Likely")
    page.fill("#search", "52 HEAT oven")
    expect(titles).to_have_text(["#52 Oven 52 cracks"])
    expect(titles.locator("a")).to_have_attribute("href", "https://github.com/acme/kiln/issues/52")
    page.fill("#search", "#5")
    expect(page.locator("#count")).to_have_text("No comment matches.")
    page.fill("#search", "")
    page.select_option("#filter", "missed")
    expect(page.locator("article .missed")).to_have_text(["Missed. People later pointed to #1"] * 3)


def test_builds_only_the_comments_in_view(show):
    page = show(page_of([], [verdict(n, comment=f"Note {n}") for n in range(1, 46)]))
    for count in (20, 40):
        expect(page.locator("article")).to_have_count(count)
        page.click("#more")
    expect(page.locator("article")).to_have_count(45)
    expect(page.locator("#more")).to_be_hidden()


MARKUP = "</script><!--<script><img src=x onerror=\"document.title='ran'\"> {{ 7 * 7 }} &amp; [a](b)"


def test_issue_text_stays_text(show):
    cause = Error(MARKUP, "Error", MARKUP, "f00")
    items = [item(1, labels=[MARKUP]), item(20)]
    verdicts = [verdict(n, MARKUP, cause, [MARKUP], comment=f"{quote(MARKUP)} <img src=x>") for n in (1, 20)]
    page = show(page_of(items, verdicts))
    for place in ("#labels .label", "#failures li code", "article h3 bdi", "article .label"):
        expect(page.locator(place).first).to_have_text(MARKUP)
    expect(page.locator(".comment p").first).to_have_text(f"{quote(MARKUP).strip('`')} <img src=x>")
    expect(page.locator("img")).to_have_count(0)
    expect(page).to_have_title("dejabug on acme/kiln")


def test_the_policy_stops_a_script_that_is_not_ours(show, trouble):
    page = show(tracker_page().replace("<main>", "<main><script>document.title = 'ran'</script>"))
    expect(page).to_have_title("dejabug on acme/kiln")
    assert "Content Security Policy" in trouble.pop()


@pytest.mark.parametrize("width", [320, 760, 1280])
def test_nothing_scrolls_sideways(show, width):
    long, cause = "x" * 250, Error("y" * 400, "Error", "", "f00")
    items = [item(1, labels=[long[:50]]), item(1300, "Duplicate of #1")]
    verdicts = [verdict(n, long, cause, [long[:50]], comment=f"`{long}`") for n in range(1, 1301)]
    page = show(page_of(items, verdicts))
    page.set_viewport_size({"width": width, "height": 800})
    assert page.locator("html").evaluate("html => html.scrollWidth") <= width


def test_a_tiny_tracker_gets_counts_and_no_percentages(show):
    page = show(page_of([item(1), item(2)], [verdict(1), verdict(2, comment="Hello")], repo=None))
    expect(page.locator("#speaks")).to_contain_text("1 of 2 issues. Too few to judge by.")
    expect(page.locator("main")).not_to_contain_text("%")
    expect(page.locator("article h3")).to_have_text("#2 A title")
    expect(page.locator("article a")).to_have_count(0)


def test_an_empty_tracker_says_so(show):
    expect(show(page_of([], [])).locator("body")).to_contain_text("There was no issue to replay.")


def test_issues_that_the_config_skips_are_not_counted(show):
    items = [item(1, author="robot"), item(2)]
    page = show(page_of(items, [verdict(1, comment="Hello"), verdict(2)], skip={"authors": "robot"}))
    expect(page.locator("body > header")).to_contain_text("The config skips 1 issue,")
    expect(page.locator("#comments")).to_contain_text("silent on every issue")
