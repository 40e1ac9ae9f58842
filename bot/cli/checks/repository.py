"""Checks of one repository and its config."""

from collections.abc import AsyncIterator

from bot.cli.checks.app import Json, install_page, installation_trouble
from bot.cli.checks.finding import Finding
from bot.cli.support.remote import LOG_IN, personal_token
from bot.files import InputError
from bot.github.client import GitHub
from bot.github.errors import Forbidden, Moved, NotFound, Unauthorized
from bot.github.repo import RemoteRepo
from bot.triage.config import CONFIG_PATH, parse_config


async def check_as_app(github: GitHub, app: Json, name: str) -> AsyncIterator[Finding]:
    try:
        try:
            installation = await github.app.get("/repos/{+name}/installation", name=name)
        except Moved as renamed:
            installation = await github.app.get(renamed.location)
    except NotFound:
        mend = f"Check the name, or install it at {install_page(app)}"
        yield Finding("fail", "repository", f"the App is not installed on {name}", mend)
        return
    if trouble := installation_trouble(installation):
        yield Finding("fail", "repository", trouble.found, trouble.mend)
        return
    async for finding in _check(await RemoteRepo.find(github.installation(installation["id"]), name)):
        yield finding


async def check_as_person(github: GitHub, name: str) -> AsyncIterator[Finding]:
    """A config can be checked before there is an App."""
    try:
        repo = await RemoteRepo.find(github.with_token(personal_token(github.web_url)[0]), name)
    except (NotFound, Unauthorized) as error:
        yield Finding(
            "fail", "repository", f"{name} cannot be read ({error})", f"Check the name, or {LOG_IN}."
        )
        return
    async for finding in _check(repo):
        yield finding


async def _check(repo: RemoteRepo) -> AsyncIterator[Finding]:
    name = repo.facts.name
    settings = f"{repo.facts.web_url}/{name}/settings"
    if repo.facts.archived:
        yield Finding(
            "fail", "repository", f"{name} is archived, so read-only", f"Unarchive it at {settings}"
        )
    elif not (await repo.get("")).get("has_issues", True):
        yield Finding("fail", "repository", f"{name} has issues turned off", f"Turn them on at {settings}")
    else:
        yield Finding("ok", "repository", name)
    try:
        text = await repo.config_text()
        config = parse_config(text or "")
        misnamed = text is None and await repo.config_text(CONFIG_PATH.replace(".yml", ".yaml")) is not None
    except InputError as error:
        mend = "Correct it on the default branch. `dejabug dry-run --config FILE` tries a draft."
        yield Finding("fail", "config", str(error), mend)
        return
    if misnamed:
        yield Finding(
            "fail", "config", "the file ends in .yaml, so it is not read", f"Rename it to {CONFIG_PATH}."
        )
    elif text is None:
        yield Finding("ok", "config", f"there is no {CONFIG_PATH}, so the defaults apply")
    elif config.mode == "observe":
        yield Finding(
            "warn", "config", "valid, but dejabug only observes", "Set `mode: act` to let it write."
        )
    else:
        yield Finding("ok", "config", f"{CONFIG_PATH} is valid")
    for related in config.related:
        if not await _is_public(repo, related):
            found = f"the related repository {related} is private or does not exist, so it is not searched"
            yield Finding("warn", "config", found, "Correct its name, or take it out of `related`.")


async def _is_public(repo: RemoteRepo, name: str) -> bool:
    try:
        return not (await RemoteRepo.find(repo.client, name)).facts.private
    except (NotFound, Forbidden):
        return False
