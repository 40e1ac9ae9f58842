"""Made-up reports, and a small tracker in which they have an obvious earlier issue."""

import itertools
from datetime import timedelta

from tests.fake_github.model import now

_accounts = (f"team{n}" for n in itertools.count(1))

TITLE = "[Bug] Scheduler dies while evicting pages"
LOG = """```
Traceback (most recent call last):
  File "/opt/engine/pager/scheduler.py", line 212, in step
    self.pool.evict(victim)
  File "/opt/engine/pager/pool.py", line 88, in evict
    raise PageLeakError(f"page {page} is still pinned by request {owner}")
pager.errors.PageLeakError: page 4417 is still pinned by request 93
```"""
CRASH = f"The scheduler dies under load, as soon as it starts evicting pages.\n\n{LOG}"
QUESTION = ("Is there a logo that I may use on a slide?", "I am giving a talk next month. Thanks!")


def days_ago(days):
    return now() - timedelta(days=days)


def after_installation():
    """A time that is after the installation, although GitHub's times are whole seconds."""
    return now() + timedelta(seconds=1)


def tracker(github, name=None, *, config=None, **more):
    """A repository, by default in an installation of its own, whose issue 1 is the crash."""
    repo = github.add_repo(name or f"{next(_accounts)}/engine", labels=["bug", "pager"], **more)
    earlier = f"It crashes when pages are evicted.\n\n{LOG.replace('4417', '12')}"
    repo.open_issue(
        "[Bug] PageLeakError when evicting pages", earlier, "olga", at=days_ago(30), labels=["bug"]
    )
    repo.open_issue("Document the retry settings", "The manual omits them.", "piet", at=days_ago(29))
    if config is not None:
        repo.files[".github/dejabug.yml"] = config
    return repo


def fix(repo, at=None):
    """A merged fix for issue 1."""
    pull = repo.open_pull("Unpin a page before evicting it", "Fixes #1", at=at).merge(at)
    repo.issues[1].close(at=at)
    return pull


def report(service, repo, title=TITLE, body=CRASH, **more):
    """Open an issue, and wait for its triage."""
    issue = repo.open_issue(title, body, **more)
    service.tell("issues", "opened", issue)
    return issue


def say(service, issue, body, author=None):
    """Comment, by default as the reporter, and wait for what follows."""
    comment = issue.comment(body, author or issue.author)
    service.tell("issue_comment", "created", comment)
    return comment


def said(issue):
    """The text of our only comment."""
    (comment,) = issue.bot_comments
    return comment.body


def writes(github, repo):
    return [call for call in github.calls_to("*", f"^/repos/{repo.name}/") if call.method != "GET"]
