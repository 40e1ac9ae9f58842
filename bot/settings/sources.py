"""Where variables come from, and which host each source's secrets were given for.

A `.env` may be a stranger's, since it is found in whatever folder a command runs in.
"""

import io
import os
import re
from collections.abc import Mapping
from pathlib import Path

from dotenv import dotenv_values

from bot.files import MIB, InputError, read_text
from bot.settings import secret_manager

ENV_FILE = Path(".env")
GITHUB_API = "https://api.github.com"

_SECRETS_FOR = {
    "GITHUB_API_URL": ("GH_PRIVATE_KEY", "GH_PRIVATE_KEY_FILE"),
    "DEJABUG_REVIEW_URL": ("DEJABUG_REVIEW_KEY",),
    "DATABASE_URL": ("PGPASSWORD",),
}
# GitHub itself, and a database that is a file or brings its own password.
_HARMLESS = re.compile(rf"{re.escape(GITHUB_API)}/*$|sqlite:|postgres[\w+]*://[^/@:]*:[^/@]+@")


def variables_in(path: Path) -> dict[str, str]:
    """Those that have a value, by their names in capitals."""
    return _parsed(read_text(path, MIB) if path.is_file() else "")


def read_variables(env_file: Path) -> dict[str, str]:
    """The environment wins over the file, and the file over Secret Manager. Raises InputError."""
    # Not pydantic-settings: it expands `${...}` in a secret, must be told the file's encoding, and cannot
    # read the text that Secret Manager gives. Replacing its sources would take more code than this.
    environment, file = _filled(os.environ), variables_in(env_file)
    secret = environment.get(secret_manager.VARIABLE)
    cloud = _parsed(secret_manager.read_secret(secret)) if secret else {}
    for address, secrets in _SECRETS_FOR.items():
        if not (url := environment.get(address) or file.get(address)):
            continue
        is_files_alone = address not in environment and not (address in cloud and allows(cloud, address, url))
        outside = [name for name in secrets if name in environment or (name in cloud and name not in file)]
        if is_files_alone and outside and not _HARMLESS.match(url):
            raise InputError(
                env_file,
                f"it sets {address}, but {outside[0]} comes from elsewhere and may be meant for another "
                "host. Set both in the same place",
            )
        for source in (file, cloud):
            for name in () if allows(source, address, url) else secrets:
                source.pop(name, None)
    return cloud | file | environment


def allows(source: Mapping[str, str], address: str, url: str) -> bool:
    """Whether this source leaves the address unset, or sets it to `url`."""
    return source.get(address, url).rstrip("/") == url.rstrip("/")


def _parsed(text: str) -> dict[str, str]:
    return _filled(dotenv_values(stream=io.StringIO(text), interpolate=False))


def _filled(values: Mapping[str, str | None]) -> dict[str, str]:
    return {name.upper(): value.strip() for name, value in values.items() if value and value.strip()}
