"""dejabug's GraphQL queries: who it is, whose comments were deleted, and what duplicates what."""

import re

from tests.fake_github.access import can_see
from tests.fake_github.exchange import Reply, not_found, refusal
from tests.fake_github.model import BOT
from tests.fake_github.routing import route

_ISSUE = re.compile(r"(\w+): issue\(number: (\d+)\) \{ duplicateOf \{ number repository \{ nameWithOwner \}")


@route("POST", "/graphql", "nothing")
def graphql(github, call):
    if not github.has_graphql:
        raise not_found()
    github.access.check_token(call)
    if not (call.installation or call.login):
        raise refusal(401, "This endpoint requires you to be authenticated.")
    if words := call.data["variables"].get("q"):
        return _search(github, call, words)
    if "viewer" in call.data["query"]:
        return Reply(200, {"data": {"viewer": {"login": call.login or BOT}}})
    name = "{owner}/{name}".format(**call.data["variables"]).lower()
    repo = next((each for each in github.repos if each.name.lower() == name and can_see(call, each)), None)
    # Its quota is not that of the REST API.
    quota = {"limit": 5000, "remaining": 1, "reset": 2**31, "resource": "graphql"}
    headers = {f"x-ratelimit-{key}": str(value) for key, value in quota.items()}
    if repo is None:
        return Reply(200, {"data": {"repository": None}, "errors": [{"type": "NOT_FOUND"}]}, headers)
    listed = {issue.number: issue for issue in repo.listed_issues() if not issue.is_pull}
    if "COMMENT_DELETED_EVENT" in call.data["query"]:
        nodes = [
            {"actor": _actor(each.actor), "deletedCommentAuthor": _actor(each.author)}
            for each in listed[int(re.search(r"issue\(number: (\d+)", call.data["query"])[1])].events
            if each.event == "comment_deleted"
        ]
        return Reply(200, {"data": {"repository": {"issue": {"timelineItems": {"nodes": nodes}}}}}, headers)
    issues = {alias: _issue(listed.get(int(number))) for alias, number in _ISSUE.findall(call.data["query"])}
    errors = [{"type": "NOT_FOUND", "path": ["repository", key]} for key in issues if issues[key] is None]
    return Reply(200, {"data": {"repository": issues}} | ({"errors": errors} if errors else {}), headers)


def _search(github, call, words):
    name, phrase = re.match(r'repo:(\S+) is:issue in:comments "(.+)"', words).groups()
    issues = (
        each
        for repo in github.repos
        if repo.name == name and can_see(call, repo)
        for each in repo.listed_issues()
    )
    found = [each for each in issues if not each.is_pull and any(phrase in c.body for c in each.comments)]
    return Reply(200, {"data": {"search": {"nodes": [{"number": each.number} for each in found]}}})


def _actor(login):
    return login and {
        "__typename": "Bot" if "[bot]" in login else "User",
        "login": login.removesuffix("[bot]"),
    }


def _issue(issue):
    if issue is None:
        return None
    original = issue.duplicate_of
    named = original and {"number": original.number, "repository": {"nameWithOwner": original.repo.name}}
    return {"duplicateOf": named}
