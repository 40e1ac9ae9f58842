import json

import jsonschema
import pytest
import yaml

from bot.report.packs.loading import shipped_packs
from tests.triage.scenes import EXAMPLES

SCHEMAS = EXAMPLES.parent / "schemas"
SIGNATURE_FILES = [path for pack in shipped_packs() for path in pack.signature_files]


def published(subject):
    return json.loads((SCHEMAS / f"{subject}.schema.json").read_text())


def problems(subject, text):
    # An editor sees a date as the text that was typed.
    data = json.loads(json.dumps(yaml.safe_load(text), default=str))
    return [error.message for error in jsonschema.Draft202012Validator(published(subject)).iter_errors(data)]


@pytest.mark.parametrize("subject", ["config", "signatures"])
def test_the_published_schema_is_current(dejabug, subject):
    mend = f"run: dejabug schema {subject} > schemas/{subject}.schema.json"
    assert json.loads(dejabug("schema", subject).stdout) == published(subject), mend


@pytest.mark.parametrize("path", SIGNATURE_FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_an_editor_accepts_the_shipped_signatures(path):
    assert problems("signatures", path.read_text()) == []


def test_an_editor_accepts_the_short_forms_and_marks_a_misspelt_key():
    assert problems("config", (EXAMPLES / "dejabug.yml").read_text()) == []
    assert problems("config", "related: a/b\nlabels: {aliases: {oom: memory}}\nowners: {gpu: me}") == []
    assert len(problems("config", "tlak: quiet")) == 1
