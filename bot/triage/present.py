"""The last stage of a decision, and the only place that chooses which links are shown."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from bot.tracker.records import Item
from bot.triage.answers import with_answer
from bot.triage.asks import choose_asks
from bot.triage.config import Config
from bot.triage.context import Context
from bot.triage.known_issues import find_known
from bot.triage.labels.choose import choose_labels
from bot.triage.text.comment import write_comment
from bot.triage.verdict import (
    MAX_FOLDED,
    MAX_SHOWN_FIXES,
    MAX_SHOWN_ISSUES,
    Link,
    Links,
    Reading,
    Talk,
    Verdict,
)

BARS: Mapping[Talk, float] = {"quiet": 0.8, "normal": 0.65, "eager": 0.5}
"""The least score of a link that is shown."""
FOLD_FROM = 0.4
"""From this score up to the bar, a link is about as likely useful as not."""


def present(issue: Item, reading: Reading, links: Links, context: Context, as_of: datetime) -> Verdict:
    """It searches nothing, so it is cheap to repeat under another config or with fresher facts."""
    report, matches = reading.report, reading.matches
    sure = [link for link in links.similar if _is_sure(link, BARS[context.config.talk])]
    known = find_known(issue, report, sure, context, as_of)
    links = choose_shown(links, context.config, known)
    verdict = Verdict(
        number=issue.number,
        report=report,
        matches=matches,
        asks=choose_asks(issue, reading, context, as_of),
        label_choices=choose_labels(issue, report, matches, context, as_of),
        similar=tuple(
            with_answer(link, issue, report, context, as_of) if link.shown else link for link in links.similar
        ),
        fixes=links.fixes,
        warnings=reading.warnings,
        known=known,
        cause_file=reading.cause_file,
    )
    if (comment := write_comment(issue, verdict, context, as_of)) is None:
        # Without a comment, nothing is folded into one.
        return replace(verdict, similar=_marked(links.similar, (), ()), fixes=_marked(links.fixes, (), ()))
    return replace(verdict, comment=comment)


def choose_shown(links: Links, config: Config, known: Link | None = None) -> Links:
    """The same links, with `shown` and `folded` set as the config would have them."""
    post, talk = config.post, config.talk
    issues = _worth_naming(links.similar if post.comment and post.similar else (), [known])
    fixes = _worth_naming(links.fixes if post.comment and post.fixes else (), [known])
    shown = [
        *[link for link in issues if _is_sure(link, BARS[talk])][:MAX_SHOWN_ISSUES],
        *[link for link in fixes if _is_sure(link, BARS[talk])][:MAX_SHOWN_FIXES],
    ]
    likely = [link for link in (*issues, *fixes) if link.grade or link.score >= FOLD_FROM]
    folded: list[Link] = []
    for link in _worth_naming(likely, shown) if post.folded and talk != "quiet" else ():
        if len(folded) < MAX_FOLDED and _worth_naming([link], folded):
            folded.append(link)
    return Links(_marked(links.similar, shown, folded), _marked(links.fixes, shown, folded))


def _worth_naming(links: Sequence[Link], beside: Sequence[Link | None]) -> list[Link]:
    """The best first. One with no evidence to name is left out however it scores, as is one named already."""
    named = {(link.repo, n) for link in beside if link for n in (link.number, link.fixes, *link.fixed_by)}
    kept = (link for link in links if link.why and link.may_show and link.grade != 0)
    fresh = (link for link in kept if (link.repo, link.number) not in named)
    return sorted(fresh, key=lambda link: (-(link.grade or 0), -link.score))


def _is_sure(link: Link, bar: float) -> bool:
    """A review's word that it is the same problem is enough. "Useful" cuts the doubt to a third."""
    if link.grade is None:
        return link.score >= bar
    return link.grade == 2 or (link.grade == 1 and 1 - (1 - link.score) / 3 >= bar)


def _marked(links: Sequence[Link], shown: Sequence[Link], folded: Sequence[Link]) -> tuple[Link, ...]:
    marks = ((link, link in shown, link in folded) for link in links)
    return tuple(
        link if (link.shown, link.folded) == (show, fold) else replace(link, shown=show, folded=fold)
        for link, show, fold in marks
    )
