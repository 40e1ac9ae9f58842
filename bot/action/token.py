"""Whose token a run was given."""

from bot.action.output import log
from bot.apply.stamps import WORKFLOW_LOGIN
from bot.files import InputError
from bot.github.client import Client
from bot.github.errors import Forbidden, GitHubError, NotFound, Unauthorized
from bot.github.retry import Retry

_PERSONAL_TOKENS = ("ghp_", "github_pat_", "gho_", "ghu_")


class UnusableToken(InputError):
    pass


async def ask_login(client: Client, persist: Retry) -> str:
    """Only GraphQL tells an installation's token who it is.

    A wrong guess doubles nothing: our comments then pass for another dejabug's, and we leave the issue to it.
    """
    try:
        viewer = (await persist(lambda: client.graphql("query { viewer { login } }"))).get("viewer")
    except GitHubError as error:
        log(f"GitHub did not say whose the token is, so {WORKFLOW_LOGIN} is assumed: {error}")
        return WORKFLOW_LOGIN
    return f"{viewer['login'].removesuffix('[bot]')}[bot]" if viewer else WORKFLOW_LOGIN


async def refuse_personal_token(token: str, client: Client) -> None:
    """What it wrote would pass for a person's, and every run would comment again."""
    if token.startswith(_PERSONAL_TOKENS):
        try:
            await client.get("/user")
        except (Forbidden, NotFound, Unauthorized):
            return
        raise UnusableToken(
            "GITHUB_TOKEN", "it is a person's: use the workflow's own token, or a GitHub App's"
        )
