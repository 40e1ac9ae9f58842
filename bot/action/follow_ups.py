"""Working through what other issues are owed, for as long as the quota allows. The rest stays owed."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar

from bot.action.session import Session
from bot.apply.follow_ups import due_follow_ups, send_follow_up
from bot.apply.interfaces import Missing
from bot.github.errors import Invalid
from bot.tracker.records import Item

Result = TypeVar("Result")

# Left for the runs of new issues.
_RESERVE = 0.2
# GitHub also limits how much is written in an hour, and a server may set no quota at all.
_MOST_IN_A_RUN = 100


async def work_through(
    session: Session, name: str, tasks: Sequence[Callable[[], Awaitable[Result]]]
) -> tuple[list[Result], bool]:
    """The results, and whether every task had its turn."""
    results: list[Result] = []
    for done, task in enumerate(tasks):
        if done == _MOST_IN_A_RUN or session.is_down_to(_RESERVE):
            session.output.note(
                f"Left for the next scheduled run, to spare the quota: {len(tasks) - done} {name}."
            )
            return results, False
        try:
            results.append(await session.persist(task))
        except Missing:
            continue
        except Invalid as error:
            session.output.warn(str(error))
    return results, True


async def send_follow_ups(session: Session, changed: Item | None) -> None:
    """After a change to one item, or with None after a sync."""
    setup = session.setup()
    due = await session.persist(partial(due_follow_ups, setup, changed))
    tasks = [partial(send_follow_up, setup, key.number) for key in due]
    if sent := len((await work_through(session, "follow-ups", tasks))[0]):
        session.output.note(f"Issues checked for a follow-up: {sent}.")
