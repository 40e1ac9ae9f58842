"""A repository's config, for the jobs that concern no issue."""

from asyncio import to_thread

from bot.apply.configs import read_config_text
from bot.github.repo import RemoteRepo
from bot.triage.config import Config


async def fetch_config(remote: RemoteRepo) -> Config:
    """Raises InputError for a broken one."""
    loaded = await to_thread(read_config_text, await remote.config_text())
    if loaded.error:
        # The error is cached, and each raise would lengthen its traceback.
        raise loaded.error.with_traceback(None)
    return loaded.config
