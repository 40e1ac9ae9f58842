"""One run from start to end, whatever goes wrong in it."""

import asyncio
import traceback
from contextlib import closing
from pathlib import Path

from sqlalchemy.exc import OperationalError

from bot.action.cache import discard_cache, has_cache, is_damaged, open_cache
from bot.action.environment import UPKEEP_EVENTS, Environment, read_environment
from bot.action.failures import with_remedy
from bot.action.issue_run import run_for_issue, task_of
from bot.action.output import Output, log, safe_logging
from bot.action.session import Session
from bot.action.token import UnusableToken
from bot.action.upkeep_run import run_upkeep
from bot.apply.events import Task
from bot.apply.watched_repo import NotYet
from bot.files import InputError
from bot.github.client import GitHub
from bot.github.errors import GitHubError


def run(folder: Path) -> bool:
    """True if it succeeded."""
    output = Output()
    with safe_logging():
        try:
            _run(read_environment(), folder, output)
        except (GitHubError, NotYet) as error:
            output.fail(with_remedy(error))
        except InputError as error:
            output.fail(str(error))
        except OperationalError as error:
            output.set("save-cache", False)
            output.fail(f"{folder}: {error.orig}. Check that it can be written and that its disk has room.")
        except Exception as error:
            # Python would print it as it is, and its message may hold issue text.
            for line in traceback.format_exc().splitlines():
                log(line)
            output.fail(f"dejabug stopped on an unexpected {type(error).__name__}. The log has the details.")
    output.write()
    return not output.failed


def _run(environment: Environment, folder: Path, output: Output) -> None:
    task = task_of(environment)
    if task is None and environment.event not in UPKEEP_EVENTS:
        return output.note("This event asks nothing of dejabug.")
    if has_cache(folder):
        try:
            return asyncio.run(_attempt(environment, task, folder, output))
        except (GitHubError, NotYet, UnusableToken):
            raise
        except Exception as error:
            # Damage can show anywhere and as any error, so the error does not tell.
            if not is_damaged(folder):
                raise
            output.set("save-cache", False)
            output.note(f"The cache could not be used ({type(error).__name__}), so this run does without it.")
            discard_cache(folder)
    return asyncio.run(_attempt(environment, task, folder, output))


async def _attempt(environment: Environment, task: Task | None, folder: Path, output: Output) -> None:
    settings = environment.settings
    with closing(open_cache(folder)) as store:
        async with GitHub(settings.github_api_url, timeout=settings.dejabug_timeout_seconds) as github:
            github.web_url = environment.web_url or github.web_url
            session = await Session.begin(environment, store, github.with_token(environment.token), output)
            await (run_for_issue(session, task) if task else run_upkeep(session))
