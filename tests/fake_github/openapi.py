"""Checking the fake's replies against GitHub's OpenAPI description. `.ci/check-openapi` names a copy."""

import functools
import json
import os
from pathlib import Path

from jsonschema import Draft4Validator
from jsonschema.exceptions import best_match

DESCRIPTION = os.environ.get("TEST_GITHUB_OPENAPI")

# Real routes that the copy leaves out, and one in it whose reply has the same shape.
_ISSUES = "/repos/{owner}/{repo}/issues"
_ALIKE = {_ISSUES + "/{issue_number}/reactions": _ISSUES + "/comments/{comment_id}/reactions"}


def _allow_null(node):
    """OpenAPI 3.0's `nullable` in the terms of JSON Schema."""
    return {"anyOf": [{"type": "null"}, node]} if node.get("nullable") is True else node


@functools.cache
def _description(path):
    return json.loads(Path(path).read_text("utf-8"), object_hook=_allow_null)


@functools.cache
def _validator(path, method, template, status):
    description = _description(path)
    response = description["paths"][template][method.lower()]["responses"][str(status)]
    if "$ref" in response:
        response = description["components"]["responses"][response["$ref"].rpartition("/")[2]]
    schema = response.get("content", {}).get("application/json", {}).get("schema", {"type": "null"})
    return Draft4Validator({"allOf": [schema], "components": description["components"]})


def mismatch(route, reply):
    """How a successful reply departs from the description, or None. Of a long list, the ends are checked."""
    if not DESCRIPTION or reply.status >= 300 or route.template.startswith(("/graphql", "/orgs/")):
        return None
    name = f"{route.method} {route.template} {reply.status}"
    try:
        validator = _validator(
            DESCRIPTION, route.method, _ALIKE.get(route.template, route.template), reply.status
        )
    except KeyError:
        return f"{name}: not in the description"
    data = reply.data[:1] + reply.data[1:][-1:] if isinstance(reply.data, list) else reply.data
    error = best_match(validator.iter_errors(data))
    return f"{name}: {error.json_path}: {error.message[-300:]}" if error else None
