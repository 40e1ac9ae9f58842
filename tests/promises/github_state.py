"""Saving one repository of the fake GitHub as JSON, and putting it back with the same ids."""

from dataclasses import fields
from datetime import datetime

from tests.fake_github import model


def _plain(thing):
    values = {field.name: getattr(thing, field.name) for field in fields(thing)}
    defaults = {field.name: field.default for field in fields(thing)}
    return {
        name: value.isoformat() if isinstance(value, datetime) else value
        for name, value in values.items()
        if isinstance(value, str | int | datetime) and value != defaults[name]
    }


def _values(saved):
    return {
        name: datetime.fromisoformat(value) if name.endswith("_at") else value
        for name, value in saved.items()
        if not isinstance(value, list | dict)
    }


def save(repo):
    def issue(each):
        comments = [_plain(one) | {"reactions": list(map(_plain, one.reactions))} for one in each.comments]
        return _plain(each) | {
            "labels": each.labels,
            "events": list(map(_plain, each.events)),
            "comments": comments,
            "reactions": list(map(_plain, each.reactions)),
        }

    return {
        "repo": _plain(repo),
        "installation": repo.installation and _plain(repo.installation),
        "labels": list(map(_plain, repo.labels)),
        "issues": list(map(issue, repo.issues.values())),
        "releases": list(map(_plain, repo.releases)),
        "last_id": model.new_id(),
    }


def restore(github, saved):
    while model.new_id() < saved["last_id"]:
        pass
    if installation := saved["installation"] and github.install(saved["installation"]["account"]):
        vars(installation).update(_values(saved["installation"]))
    repo = github.add_repo(installation=installation, **_values(saved["repo"]))
    repo.labels = [model.Label(**label) for label in saved["labels"]]
    for each in saved["issues"]:
        issue = repo.issues[each["number"]] = model.Issue(repo, **_values(each))
        issue.attached = list(map(repo.find_label, each["labels"]))
        issue.events = [model.LabelEvent(**_values(event)) for event in each["events"]]
        issue.reactions = [model.Reaction(**_values(reaction)) for reaction in each.get("reactions", ())]
        for comment in each["comments"]:
            reactions = [model.Reaction(**_values(reaction)) for reaction in comment["reactions"]]
            issue.comments.append(model.Comment(issue, **_values(comment), reactions=reactions))
    for release in map(_values, saved["releases"]):
        repo.release(release.pop("tag"), release.pop("published_at"), **release)
    for related in saved.get("related", ()):
        restore(github, related)
    return repo
