"""The backlog's page as a browser shows it."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bot.backlog.findings import Remark
from bot.backlog.wording import fixed_reply
from bot.preview.pages import backlog_page
from bot.tracker.records import Repository
from tests.backlog.trackers import PROBE, backlog_of, busy, discussed, issue

pytestmark = pytest.mark.browser


def test_rows_have_links_and_replies_to_copy_and_can_be_searched(show):
    backlog = backlog_of(*busy())
    page = show(backlog_page(backlog))
    expect(page.locator(".tile .figure")).to_have_text(["1"] * 4)
    expect(page.locator("#fixed a[target]")).to_have_text(["#11", "#12", "#10"])
    expect(page.locator("#fixed a[target]").last).to_have_attribute(
        "href", "https://github.com/acme/kiln/issues/10"
    )
    expect(page.locator("#rising")).to_contain_text("By version: 2 on 1.2.0, 1 on 1.1.0")
    page.click("#fixed .reply button")
    expect(page.locator("#fixed .reply button")).to_have_text("Copied")
    page.press("#search", "ControlOrMeta+V")
    expect(page.locator("#search")).to_have_value(fixed_reply(backlog.fixed[0]))
    page.fill("#search", "https://github.com/acme/kiln/pull/12")
    expect(page.locator(".rows > li:visible")).to_contain_text(["Crash at start"])
    page.fill("#search", '"try a version"')
    expect(page.locator("#count")).to_contain_text("Showing 0 of 5 rows.")


def with_text(backlog, text):
    remark = Remark(text, text, "other", 11, backlog.as_of, "")
    row = replace(backlog.fixed[0], issue=issue(11, text, f"It says `{text}` to me."), said=remark)
    return replace(backlog, fixed=(row,))


def test_issue_text_stays_text_and_fits_a_phone(show):
    markup = "</script><b><img src=x> {{ 7 * 7 }} " + "x" * 150
    items = [
        replace(each, title=markup, body=each.body.replace(PROBE, f"{PROBE} {markup}")) for each in busy()
    ]
    page = show(backlog_page(with_text(backlog_of(*items), markup)))
    page.set_viewport_size({"width": 320, "height": 800})
    for place in ("#groups bdi", "#groups code", "#rising .reply pre", "#fixed bdi", "#rising code"):
        expect(page.locator(place).first).to_contain_text(markup[:40])
    for place in ("#fixed .asks", "#fixed .description pre", "#fixed blockquote", "#fixed figcaption code"):
        expect(page.locator(place).first).to_contain_text(markup[:40])
    expect(page.locator("img")).to_have_count(0)
    assert page.locator("html").evaluate("html => html.scrollWidth") <= 320


def test_a_row_holds_what_a_maintainer_needs_to_decide(show):
    page = show(backlog_page(backlog_of(*discussed())))
    row = page.locator("#fixed-20-by-22")
    expect(row.locator(".asks")).to_have_text("It should open at 600 degrees.")
    row.get_by_text("Its description").click()
    expect(row.locator(".description pre")).to_contain_text("### Describe the bug", use_inner_text=True)
    expect(row).to_contain_text("opened on 2025-01-21; 2 comments, the last on 2025-01-27")
    expect(row.locator("blockquote")).to_have_text(["Fixed by #22.", "That is merged, so please try it."])
    expect(row.locator("figcaption").first).to_contain_text("max, a maintainer, wrote on 2025-01-26")
    expect(row.get_by_role("link", name="What ties them")).to_have_attribute(
        "href", "https://github.com/acme/kiln/issues/20#issuecomment-25"
    )
    expect(page.locator("#fixed-11-by-12")).to_contain_text("Nobody has commented since the merge.")
    expect(page.locator("#group-50 .status")).to_contain_text("oldest")
    expect(page.locator("#recurring .note").first).to_contain_text("First come those with no fix")
    page.click("#generic > summary")
    expect(page.locator("#generic code:visible")).to_have_text("IndexError: list index out of range")


def test_marks_outlast_a_reload_and_stay_with_their_repository(show):
    backlog = backlog_of(*busy())
    page = show(backlog_page(backlog))
    page.click("#fixed-11-by-12 [value=done]")
    page.click("#repeat-51-of-50 [value=skipped]")
    page.click("#rising [value=done]")
    page.click("#rising [value=done]")
    page.reload()
    expect(page.locator("#count")).to_have_text("3 to do, 1 done, 1 skipped.")
    expect(page.locator("#fixed [aria-pressed=true]")).to_have_text("Done")
    expect(page.locator("#fixed .reply")).to_be_hidden()
    expect(page.locator("#unsaved")).to_be_hidden()
    page.select_option("#filter", "skipped")
    expect(page.locator("[data-mark]:visible")).to_contain_text(["Stops halfway"])
    other = show(backlog_page(replace(backlog, repository=Repository("acme/wheel"))))
    expect(other.locator("#count")).to_have_text("5 to do, 0 done, 0 skipped.")
    show(backlog_page(backlog)).click("#recurring [value=done]")
    expect(page.locator("#count")).to_contain_text("2 to do, 2 done, 1 skipped.")


def test_marks_work_where_storage_is_refused(show):
    page = show(backlog_page(backlog_of(*busy())))
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused') }})"
    )
    page.reload()
    page.click("#fixed [value=done]")
    expect(page.locator("#count")).to_have_text("4 to do, 1 done, 0 skipped.")
    expect(page.locator("#unsaved")).to_be_visible()


def test_a_link_leads_to_its_row_though_a_search_hides_it(show):
    page = show(backlog_page(backlog_of(*busy())))
    page.click("#fixed .marks a")
    address = page.url
    page.click("a.tile >> nth=0")
    page.fill("#search", "halfway")
    expect(page.locator("#fixed-11-by-12")).to_be_hidden()
    page.goto(address)
    expect(page.locator(":target")).to_contain_text("Crash at start")
    expect(page.locator(":target")).to_be_in_viewport()
