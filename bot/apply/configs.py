"""A repository's config, fetched for each triage so that a change takes effect at once."""

import re
from asyncio import to_thread
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

import structlog

from bot.apply.watched_repo import WatchedRepo
from bot.files import InputError
from bot.triage.config import Config, Post, parse_config

if TYPE_CHECKING:
    from bot.github.repo import RemoteRepo

log = structlog.get_logger(__name__)

_YAML_COMMENT = re.compile(r"(?:^|[ \t])#.*", re.M)
_MODE = re.compile(r"""(?:^|[{,])[ \t]*+["']?mode["']?[ \t]*+:\s*+["']?(\w*)""", re.I | re.M)
_NO_COMMENT = re.compile(r"""\bcomments?["']?[ \t]*+:\s*+["']?(?:false|no|off)\b""", re.I)


@dataclass(frozen=True, slots=True)
class LoadedConfig:
    config: Config
    """Of a broken file, only what it says about keeping quiet."""
    error: InputError | None = None


async def load_config(repo: WatchedRepo) -> LoadedConfig:
    try:
        loaded = await to_thread(read_config_text, await repo.github.config_text())
    except InputError as error:
        loaded = LoadedConfig(Config(), error)
    if loaded.error:
        repo.on_broken_config()
        log.error("broken config", repository=repo.github.name, error=str(loaded.error))
    return loaded


async def fetch_config(remote: "RemoteRepo") -> Config:
    """For work that concerns no issue. Raises InputError for a broken one."""
    loaded = await to_thread(read_config_text, await remote.config_text())
    if loaded.error:
        # The error is cached, and each raise would lengthen its traceback.
        raise loaded.error.with_traceback(None)
    return loaded.config


@lru_cache(maxsize=64)
def read_config_text(text: str | None) -> LoadedConfig:
    """Failures are cached too, as a broken file is the slowest to parse."""
    if text is None:
        return LoadedConfig(Config())
    try:
        return LoadedConfig(parse_config(text))
    except InputError as error:
        return LoadedConfig(_wish_for_quiet(text), error.with_traceback(None))


def _wish_for_quiet(text: str) -> Config:
    """By pattern, because the file may not even be YAML."""
    text = _YAML_COMMENT.sub("", text)
    observes = any(mode.lower() != "act" for mode in _MODE.findall(text))
    return Config(mode="observe" if observes else "act", post=Post(comment=not _NO_COMMENT.search(text)))
