"""The model as GitHub's JSON."""

import base64
import hashlib
import zlib
from collections import Counter
from urllib.parse import quote

from bot.tracker.rest import timestamp
from tests.fake_github.model import BOT

REACTIONS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "eyes", "rocket")

_LONG_AGO = "2015-01-01T00:00:00Z"
_USER_LINKS = (
    "avatar followers following gists starred subscriptions organizations repos events received_events"
)
_REPO_LINKS = (
    "archive assignees blobs branches collaborators comments commits compare contents contributors"
    " deployments downloads events forks git_commits git_refs git_tags git issue_comment issue_events issues"
    " keys labels languages merges milestones notifications pulls releases ssh stargazers statuses"
    " subscribers subscription tags teams trees clone hooks svn"
)
_REPO_COUNTS = (
    "forks forks_count stargazers_count watchers watchers_count size open_issues open_issues_count"
    " network_count subscribers_count"
)
_REPO_FLAGS = "fork disabled has_projects has_wiki has_pages has_downloads has_discussions"


def _links(url, names):
    return {f"{name}_url": f"{url}/{name}" for name in names.split()}


def _all(names, value):
    return dict.fromkeys(names.split(), value)


def _node(key, url, html_url):
    return {"id": key, "node_id": f"N_{key}", "url": url, "html_url": html_url}


def _dates(thing):
    return {"created_at": timestamp(thing.created_at), "updated_at": timestamp(thing.updated_at)}


class Shapes:
    def __init__(self, github):
        self._github = github

    def _urls(self, repo, path=""):
        return f"{self._github.url}/repos/{repo.name}{path}", f"{self._github.web_url}/{repo.name}{path}"

    def user(self, login):
        url = f"{self._github.url}/users/{quote(login)}"
        return {
            "login": login,
            **_node(zlib.crc32(login.encode()), url, f"{self._github.web_url}/{quote(login)}"),
            **_links(url, _USER_LINKS),
            "gravatar_id": "",
            "type": "Bot" if login.endswith("[bot]") else "User",
            "site_admin": False,
        }

    def app(self):
        github, slug = self._github, BOT.removesuffix("[bot]")
        return {
            "id": github.app_id,
            "node_id": "A_1",
            "slug": slug,
            "name": slug,
            "owner": self.user("acme"),
            "description": None,
            "external_url": github.web_url,
            "html_url": f"{github.web_url}/apps/{slug}",
            "permissions": github.permissions,
            "events": github.events,
            **_all("created_at updated_at", _LONG_AGO),
        }

    def installation(self, installation):
        account = self.user(installation.account)
        return {
            "id": installation.id,
            "app_id": self._github.app_id,
            "app_slug": BOT.removesuffix("[bot]"),
            # The description wants the fields of a user and of an enterprise at once.
            "account": account
            | _all("name slug", installation.account)
            | _all("created_at updated_at", None),
            "target_id": account["id"],
            "target_type": "Organization",
            "repository_selection": "selected",
            "html_url": f"{self._github.web_url}/settings/installations/{installation.id}",
            **_links(f"{self._github.url}/app/installations/{installation.id}", "access_tokens repositories"),
            "permissions": installation.permissions,
            "events": installation.events,
            "single_file_name": None,
            "suspended_by": account if installation.suspended else None,
            "suspended_at": timestamp(installation.created_at) if installation.suspended else None,
            **_all("created_at updated_at", timestamp(installation.created_at)),
        }

    def short_repo(self, repo):
        """As installation events list it."""
        names = {"name": repo.name.partition("/")[2], "full_name": repo.name}
        return {"id": repo.id, "node_id": f"N_{repo.id}", **names, "private": repo.private}

    def repo(self, repo):
        url, html_url = self._urls(repo)
        return {
            **self.short_repo(repo),
            **_node(repo.id, url, html_url),
            **_links(url, _REPO_LINKS),
            **_all(_REPO_COUNTS, 0),
            **_all(_REPO_FLAGS, False),
            **_all("description homepage language license mirror_url", None),
            **_all("created_at updated_at pushed_at", _LONG_AGO),
            "owner": self.user(repo.owner),
            "visibility": "private" if repo.private else "public",
            "archived": repo.archived,
            "has_issues": repo.has_issues,
            "default_branch": repo.default_branch,
        }

    def label(self, repo, label):
        return {
            "id": label.id,
            "node_id": f"N_{label.id}",
            "url": self._urls(repo, f"/labels/{quote(label.name)}")[0],
            "name": label.name,
            "color": "ededed",
            "default": False,
            "archived_at": _LONG_AGO if label.archived else None,
            **_all("description archived_by", None),
        }

    def labels_of(self, issue):
        return [self.label(issue.repo, label) for label in issue.attached if label in issue.repo.labels]

    def _written(self, thing, url):
        counts = Counter(reaction.content for reaction in thing.reactions)
        totals = {name: counts[name] for name in REACTIONS}
        return {
            "body": thing.body,
            "user": self.user(thing.author),
            "author_association": thing.association,
            "performed_via_github_app": self.app() if thing.author == BOT else None,
            "reactions": {"url": f"{url}/reactions", "total_count": counts.total(), **totals},
            **_dates(thing),
        }

    def issue(self, issue):
        url = self._urls(issue.repo, f"/issues/{issue.number}")[0]
        html_url = self._urls(issue.repo, f"/{'pull' if issue.is_pull else 'issues'}/{issue.number}")[1]
        shape = {
            **_node(issue.id, url, html_url),
            **_links(url, "comments events labels"),
            **self._written(issue, url),
            **_all("assignee milestone", None),
            "repository_url": self._urls(issue.repo)[0],
            "number": issue.number,
            "title": issue.title,
            "state": "closed" if issue.closed_at else "open",
            "state_reason": issue.state_reason,
            "closed_at": timestamp(issue.closed_at),
            "locked": issue.locked,
            "labels": self.labels_of(issue),
            "comments": len(issue.comments),
        }
        if issue.type:
            shape["type"] = {"id": 1, "node_id": "T_1", "name": issue.type, "description": None}
        if issue.is_pull:
            links = {"url": url, "html_url": html_url, **_links(html_url, "diff patch")}
            shape["pull_request"] = links | {"merged_at": timestamp(issue.merged_at)}
        return shape

    def pull(self, pull):
        shape = self.issue(pull)
        url = self._urls(pull.repo, f"/pulls/{pull.number}")[0]
        branch = {"sha": "0" * 40, "user": self.user(pull.repo.owner), "repo": self.repo(pull.repo)}
        rels = "self html issue comments commits statuses review_comment review_comments"
        return {
            **{key: value for key, value in shape.items() if key not in ("pull_request", "state_reason")},
            **_links(url, "commits diff patch review_comment review_comments statuses"),
            **_all("additions deletions changed_files commits review_comments", 0),
            **_all("auto_merge mergeable merged_by", None),
            "url": url,
            "issue_url": shape["url"],
            "_links": _all(rels, {"href": url}),
            "base": branch | _all("ref label", pull.repo.default_branch),
            "head": branch | _all("ref label", "topic"),
            "merged": pull.merged_at is not None,
            "merged_at": timestamp(pull.merged_at),
            # Until the merge it is a trial commit that no release will hold.
            "merge_commit_sha": pull.merge_commit if pull.merged_at else "f" * 40,
            "mergeable_state": "unknown",
            "maintainer_can_modify": False,
        }

    def comment(self, comment):
        url = self._urls(comment.issue.repo, f"/issues/comments/{comment.id}")[0]
        issue_url, page = self._urls(comment.issue.repo, f"/issues/{comment.issue.number}")
        node = _node(comment.id, url, f"{page}#issuecomment-{comment.id}")
        minimized = comment.minimized and {"reason": comment.minimized}
        return {**node, **self._written(comment, url), "issue_url": issue_url, "minimized": minimized}

    def reaction(self, reaction):
        return {
            "id": reaction.id,
            "node_id": f"N_{reaction.id}",
            "user": self.user(reaction.user),
            "content": reaction.content,
            "created_at": timestamp(reaction.created_at),
        }

    def label_event(self, repo, event):
        return {
            "id": event.id,
            "node_id": f"N_{event.id}",
            "url": self._urls(repo, f"/issues/events/{event.id}")[0],
            "event": event.event,
            "actor": self.user(event.actor),
            "label": {"name": event.label, "color": "ededed"},
            "created_at": timestamp(event.created_at),
            **_all("commit_id commit_url performed_via_github_app", None),
        }

    def release(self, release):
        url, html_url = self._urls(release.repo, f"/releases/{release.id}")
        return {
            **_node(release.id, url, html_url),
            **_links(url, "assets upload tarball zipball"),
            **_all("tag_name name", release.tag),
            "target_commitish": release.repo.default_branch,
            "author": self.user("maintainer"),
            "assets": [],
            "draft": release.draft,
            "prerelease": release.prerelease,
            "created_at": timestamp(release.published_at),
            "published_at": None if release.draft else timestamp(release.published_at),
        }

    def comparison(self, repo, sha, status):
        url, html_url = self._urls(repo, f"/commits/{sha}")
        details = {"url": url, "message": "", "comment_count": 0, "tree": {"sha": sha, "url": url}}
        commit = {
            **_node(0, url, html_url),
            **_links(url, "comments"),
            **_all("author committer", None),
            "sha": sha,
            "commit": details | _all("author committer", None),
            "parents": [],
        }
        return {
            **_node(0, url, html_url),
            **_links(html_url, "permalink diff patch"),
            **_all("base_commit merge_base_commit", commit),
            **_all("ahead_by total_commits", int(status in ("ahead", "diverged"))),
            "behind_by": int(status in ("behind", "diverged")),
            "status": status,
            "commits": [],
        }

    def file(self, repo, path):
        content = repo.files[path]
        content = content.encode() if isinstance(content, str) else content
        url, html_url = self._urls(repo, f"/contents/{path}")
        inline = len(content) <= 1024 * 1024
        return {
            **_node(0, url, html_url),
            **_links(url, "git download"),
            "_links": _all("self git html", url),
            "type": "file",
            "name": path.rpartition("/")[2],
            "path": path,
            "sha": hashlib.sha1(content).hexdigest(),
            "size": len(content),
            "encoding": "base64" if inline else "none",
            "content": base64.encodebytes(content).decode() if inline else "",
        }
