"""The table of routes. Paths are spelled as in GitHub's OpenAPI description."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tests.fake_github.exchange import not_found

REPO = "/repos/{owner}/{repo}"

_PARTS = {"path": ".+", "basehead": ".+", "name": ".+"}


@dataclass
class Route:
    method: str
    template: str
    needs: str
    """"jwt", "token", "nothing", or a repository permission such as "issues=write"."""
    pattern: re.Pattern[str]
    answer: Callable
    """Takes the fake, the Call, and the parts of the path after the repository's name."""


_ROUTES: list[Route] = []


def route(method, template, needs):
    def part(found):
        return f"({_PARTS.get(found[1], '[0-9]+' if found[1].endswith(('_id', '_number')) else '[^/]+')})"

    def register(answer):
        pattern = re.sub(r"\{(\w+)\}", part, template.replace(REPO, "/repos/[^/]+/[^/]+"))
        _ROUTES.append(Route(method, template, needs, re.compile(pattern), answer))
        return answer

    return register


def find_route(call):
    for each in _ROUTES:
        if each.method == call.method and (found := each.pattern.fullmatch(call.path)):
            return each, found.groups()
    raise not_found()
