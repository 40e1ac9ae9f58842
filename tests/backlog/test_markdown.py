from dataclasses import replace

from markdown_it import MarkdownIt

from bot.backlog.markdown import MAX_BYTES, as_markdown
from tests.backlog.trackers import GLAZE, backlog_of, busy, crash, discussed, issue


def test_it_has_every_list_with_links():
    text = as_markdown(backlog_of(*busy()))
    assert "8 open issues on 2025-03-02: 2 likely repeats in 1 group, and 1 probably fixed." in text
    assert "- [#50](https://github.com/acme/kiln/issues/50) `Firing aborts` leads 3 issues" in text
    assert "`Add the missing cones`, merged on 2025-01-13: it fixed #10: same error" in text
    assert text.count("2 on `1.2.0`, 1 on `1.1.0`") == 2


def test_issue_text_stays_text():
    title = "` <img src=x> [a](https://x.test) @all\n# big"
    text = as_markdown(backlog_of(*(issue(n, title, crash(f"{GLAZE} ` <img src=x>")) for n in (50, 51))))
    html = MarkdownIt().render(text)
    assert "&lt;img src=x&gt;" in html
    assert not any(markup in html for markup in ("<img", 'href="https://x.test', "<h1", "@all"))


def test_its_size_is_bounded_and_it_says_what_was_left_out():
    backlog = backlog_of(*(issue(number, "窯" * 250, crash(GLAZE)) for number in range(30, 55)))
    text = as_markdown(replace(backlog, groups=backlog.groups * 500, recurring=backlog.recurring * 500))
    assert len(text.encode()) < MAX_BYTES
    assert "more, which `dejabug backlog` lists" in text


def test_it_quotes_people_and_says_what_is_generic():
    text = as_markdown(backlog_of(*discussed()))
    assert "#issuecomment-25): on #20, `max`, a maintainer, wrote on 2025-01-26: `Fixed by #22.`" in text
    assert "opened on 2025-01-21; 2 comments, the last on 2025-01-27" in text
    assert "- `IndexError: list index out of range`, 2 reports: unrelated problems" in text
