"""A repository's config, fetched for each triage so that a change takes effect at once."""

from asyncio import to_thread
from functools import lru_cache

import structlog

from bot.files import InputError
from bot.github.repo import RemoteRepo
from bot.jobs.metrics import BROKEN_CONFIGS
from bot.triage.config import Config, parse_config

log = structlog.get_logger(__name__)

_parse = lru_cache(maxsize=64)(parse_config)


async def fetch_config(remote: RemoteRepo) -> Config:
    """Raises InputError for a broken one, which it logs and counts."""
    try:
        text = await remote.config_text()
        return Config() if text is None else await to_thread(_parse, text)
    except InputError as error:
        BROKEN_CONFIGS.inc()
        log.error("broken config", repository=remote.facts.name, error=str(error))
        raise
