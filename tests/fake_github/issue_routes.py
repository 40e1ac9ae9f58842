"""Issues, with their comments, labels and reactions."""

from datetime import datetime
from functools import partial
from operator import attrgetter

from tests.fake_github.access import can_see
from tests.fake_github.exchange import Reply, not_found, page_of, refusal
from tests.fake_github.model import Reaction
from tests.fake_github.routing import REPO, route
from tests.fake_github.shapes import REACTIONS

ISSUE = REPO + "/issues/{issue_number}"
COMMENT = REPO + "/issues/comments/{comment_id}"


def _issue(github, call, number):
    issue = call.repo.issues.get(int(number))
    if issue is None or issue.hidden:
        raise not_found()
    if issue.deleted:
        raise refusal(410, "This issue was deleted")
    if not (call.repo.has_issues or issue.is_pull):
        raise refusal(410, "Issues are disabled for this repo")
    if moved := issue.moved_to:
        if not can_see(call, moved.repo):
            raise not_found()
        rest = call.path.partition(f"/issues/{number}")[2]
        location = f"{github.url}/repos/{moved.repo.name}/issues/{moved.number}{rest}"
        raise refusal(301, "Moved Permanently", {"location": location})
    if issue.is_pull and call.method != "GET":
        github.access.check_permission(call, "pull_requests=write")
    return issue


def _comments(repo):
    return [comment for issue in repo.listed_issues() for comment in issue.comments]


def _comment(call, comment_id):
    for comment in _comments(call.repo):
        if comment.id == int(comment_id):
            return comment
    raise not_found()


def _selected(call, things, direction):
    if "since" in call.query:
        since = datetime.fromisoformat(call.query["since"])
        things = [thing for thing in things if thing.updated_at > since]
    field = "updated_at" if call.query.get("sort") == "updated" else "created_at"
    descending = call.query.get("direction", direction) == "desc"
    return sorted(things, key=attrgetter(field), reverse=descending)


def _body(call):
    if not 0 < len(call.data.get("body") or "") <= 65_536:
        raise refusal(422, "Validation Failed")
    return call.data["body"]


@route("GET", REPO + "/issues", "issues=read")
def list_issues(github, call):
    state = call.query.get("state", "open")
    issues = [
        issue
        for issue in call.repo.listed_issues()
        if state in ("all", "closed" if issue.closed_at else "open")
        and (call.repo.has_issues or issue.is_pull)
    ]
    return page_of(github, call, _selected(call, issues, "desc"), github.shapes.issue)


@route("GET", ISSUE, "issues=read")
def get_issue(github, call, number):
    return Reply(200, github.shapes.issue(_issue(github, call, number)))


@route("GET", REPO + "/issues/comments", "issues=read")
def list_all_comments(github, call):
    return page_of(github, call, _selected(call, _comments(call.repo), "asc"), github.shapes.comment)


@route("GET", ISSUE + "/comments", "issues=read")
def list_comments(github, call, number):
    comments = _selected(call, _issue(github, call, number).comments, "asc")
    return page_of(github, call, comments, github.shapes.comment)


@route("POST", ISSUE + "/comments", "issues=write")
def create_comment(github, call, number):
    issue = _issue(github, call, number)
    if issue.locked:
        raise refusal(403, "Unable to create comment because issue is locked.")
    return Reply(201, github.shapes.comment(issue.comment(_body(call), call.actor)))


@route("GET", COMMENT, "issues=read")
def get_comment(github, call, comment_id):
    return Reply(200, github.shapes.comment(_comment(call, comment_id)))


@route("PATCH", COMMENT, "issues=write")
def edit_comment(github, call, comment_id):
    comment = _comment(call, comment_id)
    comment.edit(_body(call))
    return Reply(200, github.shapes.comment(comment))


@route("DELETE", COMMENT, "issues=write")
def delete_comment(_github, call, comment_id):
    _comment(call, comment_id).delete()
    return Reply(204)


@route("GET", ISSUE + "/labels", "issues=read")
def list_labels(github, call, number):
    return page_of(github, call, github.shapes.labels_of(_issue(github, call, number)), dict)


@route("POST", ISSUE + "/labels", "issues=write")
def add_labels(github, call, number):
    issue = _issue(github, call, number)
    for name in call.data["labels"] if isinstance(call.data, dict) else call.data:
        issue.label(name, call.actor)
    return Reply(200, github.shapes.labels_of(issue))


@route("DELETE", ISSUE + "/labels/{name}", "issues=write")
def remove_label(github, call, number, name):
    issue = _issue(github, call, number)
    if call.repo.find_label(name) not in issue.attached:
        raise refusal(404, "Label does not exist")
    issue.unlabel(name, call.actor)
    return Reply(200, github.shapes.labels_of(issue))


@route("GET", REPO + "/issues/events", "issues=read")
def list_all_events(github, call):
    shown = (each for each in call.repo.issues.values() if not (each.hidden or each.deleted or each.moved_to))
    issue_of = {event: issue for issue in shown for event in issue.events}

    def shape(event):
        return github.shapes.label_event(call.repo, event) | {"issue": github.shapes.issue(issue_of[event])}

    return page_of(github, call, sorted(issue_of, key=attrgetter("created_at", "id"), reverse=True), shape)


@route("GET", ISSUE + "/events", "issues=read")
def list_events(github, call, number):
    events = _issue(github, call, number).events
    return page_of(github, call, events, partial(github.shapes.label_event, call.repo))


@route("GET", COMMENT + "/reactions", "issues=read")
def list_reactions(github, call, comment_id):
    return _reactions(github, call, _comment(call, comment_id).reactions)


@route("GET", ISSUE + "/reactions", "issues=read")
def list_issue_reactions(github, call, number):
    return _reactions(github, call, _issue(github, call, number).reactions)


def _reactions(github, call, reactions):
    wanted = [each for each in reactions if call.query.get("content", each.content) == each.content]
    return page_of(github, call, wanted, github.shapes.reaction)


@route("POST", COMMENT + "/reactions", "issues=write")
def react_to_comment(github, call, comment_id):
    comment = _comment(call, comment_id)
    return _react(github, call, comment.issue, comment.reactions)


@route("POST", ISSUE + "/reactions", "issues=write")
def react_to_issue(github, call, number):
    issue = _issue(github, call, number)
    return _react(github, call, issue, issue.reactions)


def _react(github, call, issue, reactions):
    if call.data["content"] not in REACTIONS:
        raise refusal(422, "Validation Failed")
    if issue.locked:
        raise refusal(403, "Issue is locked")
    for reaction in reactions:
        if (reaction.user, reaction.content) == (call.actor, call.data["content"]):
            return Reply(200, github.shapes.reaction(reaction))
    reactions.append(Reaction(call.actor, call.data["content"]))
    return Reply(201, github.shapes.reaction(reactions[-1]))
