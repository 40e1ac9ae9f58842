"""A repository: its facts, labels, files, people, releases and commits."""

from functools import partial

from tests.fake_github.exchange import Reply, not_found, page_of, refusal
from tests.fake_github.routing import REPO, route


@route("GET", REPO, "metadata=read")
def get_repo(github, call):
    return Reply(200, github.shapes.repo(call.repo))


@route("GET", REPO + "/labels", "issues=read")
def list_labels(github, call):
    return page_of(github, call, call.repo.labels, partial(github.shapes.label, call.repo))


@route("POST", REPO + "/labels", "issues=write")
def create_label(github, call):
    name = call.data["name"]
    if call.repo.find_label(name) or len(name) > 50:
        reply = refusal(422, "Validation Failed")
        code = "invalid" if len(name) > 50 else "already_exists"
        reply.data["errors"] = [{"resource": "Label", "code": code, "field": "name"}]
        raise reply
    return Reply(201, github.shapes.label(call.repo, call.repo.add_label(name)))


@route("GET", REPO + "/contents/{path}", "contents=read")
def get_file(github, call, path):
    if inside := [each for each in call.repo.files if each.rpartition("/")[0] == path]:
        return Reply(200, [github.shapes.file(call.repo, each) for each in inside])
    if path not in call.repo.files:
        raise not_found()
    return Reply(200, github.shapes.file(call.repo, path))


@route("GET", REPO + "/collaborators/{username}/permission", "metadata=read")
def get_permission(github, call, login):
    has_push = call.repo.roles.get(call.login) in ("write", "maintain", "admin")
    if not (has_push or (call.installation and call.installation is call.repo.installation)):
        raise refusal(403, "Must have push access to view collaborator permission.")
    role = call.repo.roles.get(login, "none" if call.repo.private else "read")
    permission = {"maintain": "write", "triage": "read"}.get(role, role)
    user = github.shapes.user(login) | {"role_name": role}
    return Reply(200, {"permission": permission, "role_name": role, "user": user})


@route("GET", REPO + "/releases", "contents=read")
def list_releases(github, call):
    newest_first = sorted(call.repo.releases, key=lambda release: release.published_at, reverse=True)
    return page_of(github, call, newest_first, github.shapes.release)


@route("GET", REPO + "/pulls/{pull_number}", "pull_requests=read")
def get_pull(github, call, number):
    pull = call.repo.issues.get(int(number))
    if pull is None or not pull.is_pull or pull.hidden:
        raise not_found()
    return Reply(200, github.shapes.pull(pull))


@route("GET", REPO + "/compare/{basehead}", "contents=read")
def compare(github, call, basehead):
    sha, _, tag = basehead.partition("...")
    release = next((each for each in call.repo.releases if each.tag == tag.removeprefix("refs/tags/")), None)
    pull = next((each for each in call.repo.listed_issues() if each.merge_commit == sha), None)
    if release is None or pull is None:
        raise not_found()
    lacking = "behind" if release.published_at < pull.merged_at else "diverged"
    return Reply(
        200, github.shapes.comparison(call.repo, sha, "ahead" if sha in release.commits else lacking)
    )


@route("GET", "/orgs/{org}/teams/{team_slug}", "token")
def get_team(github, call, org, slug):
    if not (call.installation and "members" in call.installation.permissions):
        raise refusal(403, "Resource not accessible by integration")
    if (team := github.teams.get(f"{org}/{slug}")) is None:
        raise not_found()
    return Reply(
        200, {"slug": slug, "privacy": "closed", "notification_setting": "notifications_enabled"} | team
    )
