"""Whether a period's counts speak for another `talk`."""

from bot.stats.outcomes import Period
from bot.triage.present import BARS

# With fewer, one person's bad day would decide.
_ENOUGH_COMMENTS = 10
_ENOUGH_SIGNS = 3
_OFTEN, _RARELY = 0.3, 0.1


def advise(period: Period) -> str | None:
    """`talk` sets only the bar for links, so a comment that is known to have had none is no evidence."""
    outcomes, bar = period.outcomes, BARS[period.talk]
    linked = [each for each in outcomes if each.said.shown or each.dismissed or each.rejected]
    liked, disliked = sum(each.is_liked for each in linked), sum(each.is_disliked for each in linked)
    objections = f"people objected to {disliked} of {len(linked)} comments that had links or were dismissed"
    quieter = min((talk for talk in BARS if BARS[talk] > bar), key=BARS.__getitem__, default=None)
    louder = max((talk for talk in BARS if BARS[talk] < bar), key=BARS.__getitem__, default=None)
    if quieter and len(linked) >= _ENOUGH_COMMENTS and disliked >= max(_OFTEN * len(linked), 2 * liked):
        return f"Try `talk: {quieter}`: {objections}, and approved of {liked}."
    if louder and disliked <= _RARELY * len(linked):
        scores = [each.missed.score or 0 for each in outcomes if each.missed]
        gained = sum(BARS[louder] <= score < bar for score in scores)
        unsure = sum(each.near_miss is not None for each in outcomes)
        if gained >= _ENOUGH_SIGNS:
            return (
                f"Try `talk: {louder}`: {gained} of {len(scores)} missed repeats clear its bar, as do "
                f"the near misses ({unsure}), and {objections}."
            )
    return None
