"""Reading the `.env` file from Google's Secret Manager, as App Engine cannot pass a secret to a process."""

import base64
import json
import re
import urllib.request
from typing import Any

from bot.files import InputError, decode

VARIABLE = "DEJABUG_ENV_SECRET"
TOKEN_URL = "http://metadata.google.internal/computeMetadata/v1/instance/service-accounts/default/token"
API_URL = "https://secretmanager.googleapis.com/v1"

_NAME = re.compile(r"projects/[\w.:-]+/secrets/[\w-]+/versions/[\w-]+")


def read_secret(name: str) -> str:
    """As the machine's own service account. Raises InputError."""
    if not _NAME.fullmatch(name):
        raise InputError(VARIABLE, "expected projects/PROJECT/secrets/NAME/versions/latest")
    try:
        token = _get(TOKEN_URL, {"Metadata-Flavor": "Google"})["access_token"]
        secret = _get(f"{API_URL}/{name}:access", {"Authorization": f"Bearer {token}"})
        return decode(base64.b64decode(secret["payload"]["data"]))
    except (OSError, ValueError, KeyError) as error:
        raise InputError(
            VARIABLE,
            f"cannot read {name} ({error}). This works only on Google Cloud, "
            "for a service account with the Secret Manager Secret Accessor role",
        ) from error


def _get(url: str, headers: dict[str, str]) -> Any:
    request = urllib.request.Request(url)
    for name, value in headers.items():
        request.add_unredirected_header(name, value)
    with urllib.request.urlopen(request, timeout=10) as response:
        return json.load(response)
