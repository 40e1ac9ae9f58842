"""Where the operator's language model is. No repository's config and no issue can name it."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator, model_validator
from yarl import URL

from bot.files import InputError


class ReviewSettings(BaseModel):
    """Part of `Settings`. docs/reference.md describes the variables."""

    model_config = ConfigDict(frozen=True)

    dejabug_review_url: str | None = None
    dejabug_review_model: str | None = None
    dejabug_review_key: SecretStr | None = None
    dejabug_review_seconds: float = Field(30, gt=0, le=600)
    # Ollama's default context. It cuts a longer request and does not say so.
    dejabug_review_tokens: int = Field(4096, ge=2048, le=131_072)

    @field_validator("dejabug_review_url")
    @classmethod
    def _base_address(cls, text: str | None) -> str | None:
        """As servers print it: with or without /v1, or the whole address of the route."""
        if text is None:
            return None
        url = URL(text)
        if url.scheme not in ("http", "https") or not url.host:
            raise ValueError("should be an address such as http://localhost:8000/v1")
        if url.user or url.password:
            raise ValueError("should hold no password: put the key in DEJABUG_REVIEW_KEY")
        path = url.path.rstrip("/")
        if not path.endswith("/chat/completions"):
            path = f"{path or '/v1'}/chat/completions"
        return str(url.with_path(path, keep_query=True))

    @field_validator("dejabug_review_key")
    @classmethod
    def _one_word(cls, key: SecretStr | None) -> SecretStr | None:
        if key and not all("!" <= character <= "~" for character in key.get_secret_value()):
            raise ValueError("not a key: it holds spaces or other stray characters")
        return key

    @model_validator(mode="after")
    def _names_a_model(self) -> Self:
        if self.dejabug_review_url and not self.dejabug_review_model:
            raise InputError("DEJABUG_REVIEW_MODEL", "not set; name the model that DEJABUG_REVIEW_URL serves")
        return self
