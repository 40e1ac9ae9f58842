"""Who is calling, and how many calls they have left."""

import functools
import math
import secrets
import time
from dataclasses import dataclass

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.fake_github.exchange import refusal
from tests.fake_github.model import Installation


def new_key():
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    form = serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL
    return key.private_bytes(*form, serialization.NoEncryption()).decode(), key.public_key()


app_key = functools.cache(new_key)


@dataclass
class Token:
    installation: Installation | None = None
    login: str | None = None
    expires: float = math.inf


@dataclass
class Quota:
    limit: int
    remaining: int
    reset: int


class Access:
    def __init__(self, github):
        self._github = github
        self.tokens: dict[str, Token] = {}
        self.quotas: dict[Installation | str | None, Quota] = {}

    def issue(self, token):
        prefix = f"ghs_{self._github.app_id}_" if token.installation else "ghp_"
        text = prefix + (
            ".".join(secrets.token_urlsafe(128) for _ in range(3))
            if token.installation
            else secrets.token_hex(18)
        )
        self.tokens[text] = token
        return text

    def check_jwt(self, call):
        scheme, _, text = call.headers.get("authorization", "").partition(" ")
        try:
            claims = jwt.decode(text, app_key()[1], ["RS256"], options={"require": ["iat", "exp", "iss"]})
        except jwt.InvalidTokenError:
            raise refusal(401, "A JSON web token could not be decoded") from None
        if scheme.lower() != "bearer" or claims["exp"] > time.time() + 600:
            raise refusal(401, "The JSON web token is not acceptable")
        if claims["iss"] != str(self._github.app_id):
            raise refusal(404, "Integration not found")

    def check_token(self, call):
        """A call with no token is anonymous."""
        if "authorization" not in call.headers:
            return
        token = self.tokens.get(call.headers["authorization"].partition(" ")[2])
        if (
            token is None
            or token.expires < time.time()
            or (token.installation and token.installation.deleted)
        ):
            raise refusal(401, "Bad credentials")
        if token.installation and token.installation.suspended:
            raise refusal(403, "This installation has been suspended")
        call.installation, call.login = token.installation, token.login

    def spend(self, call, headers):
        """Count the call, and describe the quota in `headers`."""
        who = call.installation or call.login
        if who not in self.quotas or self.quotas[who].reset <= time.time():
            limit = self._github.hourly_quota if who else 60
            self.quotas[who] = Quota(limit, limit, math.ceil(time.time()) + 3600)
        quota = self.quotas[who]
        refused = quota.remaining == 0
        quota.remaining -= not refused
        figures = vars(quota) | {"used": quota.limit - quota.remaining, "resource": "core"}
        headers |= {f"x-ratelimit-{name}": str(value) for name, value in figures.items()}
        if refused:
            raise refusal(403, "API rate limit exceeded")

    def check_permission(self, call, permission):
        """`permission` is as "issues=write". Anyone may read a public repository."""
        name, level = permission.split("=")
        repo = call.repo
        if level == "write" and not (call.installation or call.login):
            raise refusal(401, "Requires authentication")
        if call.installation and (level == "write" or repo.private):
            granted = (
                call.installation.permissions.get(name) if repo.installation is call.installation else None
            )
            if granted not in (level, "write"):
                needs = {"x-accepted-github-permissions": permission}
                raise refusal(403, "Resource not accessible by integration", needs)
        if level == "write" and repo.archived:
            raise refusal(403, "Repository was archived so is read-only.")


def can_see(call, repo):
    installed = call.installation is not None and repo.installation is call.installation
    return not repo.deleted and (not repo.private or installed or call.login in repo.roles)
