"""The backlog's page as a browser shows it."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bot.backlog.wording import fixed_reply
from bot.preview.pages import backlog_page
from tests.backlog.trackers import PROBE, backlog_of, busy

pytestmark = pytest.mark.browser


def test_rows_have_links_and_replies_to_copy_and_can_be_searched(show):
    backlog = backlog_of(*busy())
    page = show(backlog_page(backlog))
    expect(page.locator(".tile .figure")).to_have_text(["1"] * 4)
    expect(page.locator("#fixed a")).to_have_text(["#11", "#12", "#10"])
    expect(page.locator("#fixed a").last).to_have_attribute("href", "https://github.com/acme/kiln/issues/10")
    expect(page.locator("#rising")).to_contain_text("By version: 2 on 1.2.0, 1 on 1.1.0")
    page.click("#fixed button")
    expect(page.locator("#fixed button")).to_have_text("Copied")
    page.press("#search", "ControlOrMeta+V")
    expect(page.locator("#search")).to_have_value(fixed_reply(backlog.fixed[0]))
    page.fill("#search", "https://github.com/acme/kiln/pull/12")
    expect(page.locator(".rows > li:visible")).to_contain_text(["Crash at start"])


def test_issue_text_stays_text_and_fits_a_phone(show):
    markup = "</script><b><img src=x> {{ 7 * 7 }} " + "x" * 150
    items = [
        replace(each, title=markup, body=each.body.replace(PROBE, f"{PROBE} {markup}")) for each in busy()
    ]
    page = show(backlog_page(backlog_of(*items)))
    page.set_viewport_size({"width": 320, "height": 800})
    for place in ("#groups bdi", "#groups code", "#groups .repeat pre", "#fixed bdi", "#rising code"):
        expect(page.locator(place).first).to_contain_text(markup[:40])
    expect(page.locator("img")).to_have_count(0)
    assert page.locator("html").evaluate("html => html.scrollWidth") <= 320
