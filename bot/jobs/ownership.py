"""A database belongs to one App. To any other, all its installations would look uninstalled."""

from asyncio import timeout, to_thread

from bot.files import InputError
from bot.github.client import GitHub
from bot.github.errors import GitHubError
from bot.store.database import Database
from bot.store.service.installations import installation_ids, owner_of, record_owner

_PATIENCE_SECONDS = 5


async def claim_database(database: Database, github: GitHub, configured_id: str) -> None:
    """Record this App as the owner, once GitHub vouches for it. Raises InputError for another's database.

    A GitHub that does not answer holds nothing up: each catch-up claims again.
    """
    owner = await to_thread(owner_of, database)
    if owner and configured_id.isdecimal():
        _require(owner, int(configured_id))
        return
    try:
        async with timeout(_PATIENCE_SECONDS):
            # GH_APP_ID may hold the App's client id.
            app_id = (await github.app.get("/app"))["id"]
            await check_owner(database, github, app_id)
    except (GitHubError, TimeoutError):
        return
    await to_thread(record_owner, database, app_id)


async def check_owner(database: Database, github: GitHub, app_id: int) -> None:
    """Raises InputError for another App's database. With no owner recorded, its installations tell."""
    if owner := await to_thread(owner_of, database):
        _require(owner, app_id)
    elif stored := await to_thread(installation_ids, database):
        listed = {data["id"] async for data in github.app.each("/app/installations?per_page=100")}
        if listed and stored.isdisjoint(listed):
            raise _refusal(f"another App, as App {app_id} has none of its installations")


def _require(owner: int, app_id: int) -> None:
    if owner != app_id:
        raise _refusal(f"App {owner}, not to App {app_id}")


def _refusal(whose: str) -> InputError:
    return InputError(
        "DATABASE_URL",
        f"this database belongs to {whose}. Set GH_APP_ID and the key to its own App's, "
        "or point DATABASE_URL at an empty database",
    )
