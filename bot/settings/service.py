"""The service's settings, from the environment and a `.env` file."""

from pathlib import Path
from typing import Annotated, Literal

from croniter import croniter
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from pydantic import ConfigDict, Field, SecretStr, ValidationError, field_validator
from yarl import URL

from bot.documents import AnyCase
from bot.files import MIB, InputError, read_text
from bot.settings.review import ReviewSettings
from bot.settings.sources import ENV_FILE, GITHUB_API, read_variables

Seconds = Annotated[float, Field(gt=0, le=86_400)]


class Settings(ReviewSettings):
    """Each field is the variable of the same name in capitals. docs/reference.md describes them."""

    model_config = ConfigDict(frozen=True)

    gh_app_id: str | None = None
    gh_private_key: SecretStr | None = None
    gh_private_key_file: Path | None = None
    gh_secret: SecretStr | None = None
    github_api_url: str = GITHUB_API
    database_url: str = Field("sqlite:///dejabug.sqlite", repr=False)
    host: str = "127.0.0.1"
    port: int = Field(8080, ge=0, le=65_535)

    dejabug_log_level: Annotated[Literal["debug", "info", "warning", "error"], AnyCase] = "info"
    dejabug_metrics_token: SecretStr | None = None
    dejabug_write_seconds: float = Field(1, ge=0, le=60)
    dejabug_timeout_seconds: Seconds = 20
    dejabug_retry_seconds: Seconds = 5
    dejabug_tries: int = Field(10, ge=1, le=100)
    dejabug_takeover_seconds: Seconds = 30
    dejabug_drain_seconds: Seconds = 20
    dejabug_keep_jobs_days: float = Field(3, ge=0, le=3650)
    dejabug_commands_per_hour: int = Field(20, ge=1)
    dejabug_history_mib: int = Field(768, ge=1)
    dejabug_embeddings: str | None = None
    dejabug_redeliver_cron: str = "*/5 * * * *"
    dejabug_catch_up_cron: str = "17 */3 * * *"

    @field_validator("dejabug_redeliver_cron", "dejabug_catch_up_cron")
    @classmethod
    def _cron(cls, schedule: str) -> str:
        if not croniter.is_valid(schedule, second_at_beginning=True):
            raise ValueError("should be a cron schedule such as */5 * * * *")
        return schedule

    @field_validator("github_api_url")
    @classmethod
    def _web_address(cls, url: str) -> str:
        if URL(url).scheme not in ("http", "https") or not URL(url).host:
            raise ValueError("should be an address such as https://github.example.com/api/v3")
        if URL(url).scheme == "http" and f".{URL(url).host}".endswith((".github.com", ".ghe.com")):
            raise ValueError("should start with https://, or a token would travel unencrypted")
        return url.rstrip("/")

    def app_id(self) -> str:
        if not self.gh_app_id:
            raise _unset("GH_APP_ID")
        return self.gh_app_id

    def secret(self) -> str:
        if not self.gh_secret:
            raise _unset("GH_SECRET", "without it anyone could forge a webhook")
        return self.gh_secret.get_secret_value()

    def private_key(self) -> str:
        """The App's key in PEM form, checked to be one that can sign."""
        if self.gh_private_key:
            # Hosts that take one line a variable leave the line breaks escaped.
            source, pem = "GH_PRIVATE_KEY", self.gh_private_key.get_secret_value().replace("\\n", "\n")
        elif self.gh_private_key_file:
            source, pem = str(self.gh_private_key_file), read_text(self.gh_private_key_file, MIB)
        else:
            raise _unset("GH_PRIVATE_KEY", "nor is GH_PRIVATE_KEY_FILE")
        try:
            key = load_pem_private_key(pem.encode(), None, unsafe_skip_rsa_key_validation=True)
        except (ValueError, TypeError, UnsupportedAlgorithm):
            key = None
        if not isinstance(key, RSAPrivateKey):
            raise InputError(source, "not an RSA private key in PEM form, as the App's settings page gives")
        return pem


def _unset(name: str, remark: str = "") -> InputError:
    cause = f"not set; {remark}" if remark else "not set"
    return InputError(name, f"{cause}. `dejabug setup` registers an App and writes {ENV_FILE}")


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    """A blank variable counts as unset. Raises InputError."""
    values = {name.lower(): value for name, value in read_variables(env_file).items()}
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        # Not chained: pydantic's own message repeats the value.
        raise InputError(str(first["loc"][0]).upper(), first["msg"].removeprefix("Value error, ")) from None
