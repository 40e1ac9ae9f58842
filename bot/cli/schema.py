"""`dejabug schema`: the JSON Schema that lets an editor complete a config or a signature file."""

import json
from enum import StrEnum
from typing import Annotated

import typer


class Subject(StrEnum):
    config = "config"
    signatures = "signatures"


def schema(subject: Annotated[Subject, typer.Argument(case_sensitive=False)]) -> None:
    """Print the JSON Schema of dejabug.yml or of a signature file."""
    from bot.matching.schema import SignatureFile
    from bot.triage.config import Config

    model = Config if subject is Subject.config else SignatureFile
    print(
        json.dumps(
            {"$schema": "https://json-schema.org/draft/2020-12/schema", **model.model_json_schema()}, indent=2
        )
    )
