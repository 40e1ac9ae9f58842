"""The last week's outcomes, for the summary of a scheduled run."""

from datetime import UTC, datetime, timedelta

from bot.action.session import RESERVE, Session
from bot.github.errors import GitHubError, RateLimited
from bot.stats.activity import fetch_activity
from bot.stats.outcomes import judge
from bot.stats.wording import as_markdown
from bot.triage.config import Config
from bot.triage.context import Context


async def report_last_week(session: Session, config: Config) -> None:
    """It is only a report, so no failure here fails the run."""
    output = session.output
    try:
        output.add_markdown(f"## The last week\n\n{await _counted(session, config)}")
    except RateLimited:
        output.note("The last week is left for the next scheduled run, to spare the quota.")
    except Exception as error:
        # The message of any other error may hold issue text.
        cause = error if isinstance(error, GitHubError) else f"an unexpected {type(error).__name__}"
        output.warn(f"The last week could not be counted: {cause}")


async def _counted(session: Session, config: Config) -> str:
    home, store = session.home, session.store
    activity = await fetch_activity(home.remote, datetime.now(UTC) - timedelta(weeks=1), RESERVE)
    stored = store.repositories.get(home.repo_id)
    with session.histories.borrow(home.repo_id) as history:
        # A part of the history would give ranks that are too good.
        whole = history if stored and stored.imported_at else None
        period = judge(activity, Context(store.repository(home.repo_id), whole, config=config))
    return as_markdown(period, "They come once the scheduled runs have imported all of it.")
