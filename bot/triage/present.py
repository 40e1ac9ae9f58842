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
from bot.triage.verdict import MAX_FOLDED, MAX_SHOWN_FIXES, MAX_SHOWN_ISSUES, Link, Links, Talk, Verdict

BARS: Mapping[Talk, float] = {"quiet": 0.8, "normal": 0.6, "eager": 0.4}
"""The least score of an issue that is shown."""
FIX_BARS: Mapping[Talk, float] = {"quiet": 0.9, "normal": 0.8, "eager": 0.6}
"""Higher, since naming a fix claims more, and among thousands of pull requests some are alike by chance."""
FOLD_FROM = 0.4
"""From this score up to the bar, a link is about as likely useful as not."""


def present(issue: Item, reading: Reading, links: Links, context: Context, as_of: datetime) -> Verdict:
    """It searches nothing, so it is cheap to repeat under another config or with fresher facts."""
    report, matches = reading.report, reading.matches
    links = choose_shown(links, context.config)
    verdict = Verdict(
        number=issue.number,
        report=report,
        matches=matches,
        asks=tuple(
            choose_asks(issue, reading.replies, report, matches, context.repository.name, reading.files)
        ),
        label_choices=choose_labels(issue, report, matches, context, as_of),
        similar=tuple(
            with_answer(link, issue, report, context, as_of) if link.shown else link for link in links.similar
        ),
        fixes=links.fixes,
        warnings=reading.warnings,
        cause_file=reading.cause_file,
    )
    if (comment := write_comment(issue, verdict, context, as_of)) is None:
        # Folded links are no reason to comment, and without a comment they are nowhere.
        return replace(verdict, similar=_marked(links.similar, (), ()), fixes=_marked(links.fixes, (), ()))
    return replace(verdict, comment=comment)


def choose_shown(links: Links, config: Config) -> Links:
    """The same links, with `shown` and `folded` set as the config would have them."""
    post, talk = config.post, config.talk
    # A link with no evidence to name is left out, however it scores.
    issues = [link for link in links.similar if post.comment and post.similar and link.why]
    fixes = [link for link in links.fixes if post.comment and post.fixes and link.why]
    shown = [
        *[link for link in issues if link.score >= BARS[talk]][:MAX_SHOWN_ISSUES],
        *[link for link in fixes if link.score >= FIX_BARS[talk]][:MAX_SHOWN_FIXES],
    ]
    named = {(link.repo, number) for link in shown for number in (link.number, *link.fixed_by)}
    others = [link for link in (*issues, *fixes) if (link.repo, link.number) not in named]
    likely = sorted((link for link in others if link.score >= FOLD_FROM), key=lambda link: -link.score)
    folded = likely[:MAX_FOLDED] if post.folded and talk != "quiet" else []
    return Links(_marked(links.similar, shown, folded), _marked(links.fixes, shown, folded))


def _marked(links: Sequence[Link], shown: Sequence[Link], folded: Sequence[Link]) -> tuple[Link, ...]:
    marks = ((link, link in shown, link in folded) for link in links)
    return tuple(
        link if (link.shown, link.folded) == (show, fold) else replace(link, shown=show, folded=fold)
        for link, show, fold in marks
    )
