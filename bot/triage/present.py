"""The last stage of a decision, and the only place that chooses which links are shown."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from bot.tracker.records import Item
from bot.triage.answers import with_answer
from bot.triage.asks import choose_asks
from bot.triage.config import Config
from bot.triage.context import Context
from bot.triage.labels import choose_labels
from bot.triage.reading import Reading
from bot.triage.text.comment import write_comment
from bot.triage.verdict import MAX_SHOWN_FIXES, MAX_SHOWN_ISSUES, Link, Links, Talk, Verdict

BARS: Mapping[Talk, float] = {"quiet": 0.8, "normal": 0.6, "eager": 0.4}
"""The least score of an issue that is shown."""
FIX_BARS: Mapping[Talk, float] = {"quiet": 0.9, "normal": 0.8, "eager": 0.6}
"""Higher, since naming a fix claims more, and among thousands of pull requests some are alike by chance."""


def present(issue: Item, reading: Reading, links: Links, context: Context, as_of: datetime) -> Verdict:
    """It searches nothing, so it is cheap to repeat under another config or with fresher facts."""
    report, matches = reading.report, reading.matches
    links = choose_shown(links, context.config)
    verdict = Verdict(
        number=issue.number,
        report=report,
        matches=matches,
        asks=tuple(choose_asks(issue, reading.replies, report, matches, context.repository.name)),
        label_choices=choose_labels(issue, report, matches, context, as_of),
        similar=tuple(
            with_answer(link, issue, report, context, as_of) if link.shown else link for link in links.similar
        ),
        fixes=links.fixes,
        warnings=reading.warnings,
    )
    return replace(verdict, comment=write_comment(issue, verdict, context, as_of))


def choose_shown(links: Links, config: Config) -> Links:
    """The same links, with `shown` set as the config would have it."""
    post, talk = config.post, config.talk
    return Links(
        _marked(links.similar, BARS[talk], MAX_SHOWN_ISSUES if post.comment and post.similar else 0),
        _marked(links.fixes, FIX_BARS[talk], MAX_SHOWN_FIXES if post.comment and post.fixes else 0),
    )


def _marked(links: Sequence[Link], bar: float, most: int) -> tuple[Link, ...]:
    """A link with no evidence to name is not shown, however it scores."""
    shown = [place for place, link in enumerate(links) if link.score >= bar and link.why][:most]
    return tuple(
        link if link.shown == (place in shown) else replace(link, shown=not link.shown)
        for place, link in enumerate(links)
    )
