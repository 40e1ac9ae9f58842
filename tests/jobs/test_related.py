"""Nothing from one repository appears in another, except from a public one that the config names."""

import pytest

from tests.service.reports import fix, report, said, say, tracker

WORDS = "PageLeakError when evicting pages"


def neighbour(github, library, **more):
    """A repository with no such crash of its own, which searches `library`."""
    repo = tracker(github, config=f"related: {library.name}", **more)
    repo.issues[1].delete()
    return repo


def comments_on(issue):
    return "".join(comment.body for comment in issue.bot_comments)


def test_one_installations_text_never_appears_in_anothers_comment(service, repo):
    others = [tracker(service.github), tracker(service.github, f"{repo.owner}/sibling")]
    for other in others:
        other.issues[1].delete()
    assert WORDS in said(report(service, repo))
    for other in others:
        issue = report(service, other)
        say(service, issue, "/triage explain")
        assert WORDS not in said(issue)
        assert repo.name not in said(issue)


def test_a_public_repository_is_searched_though_the_app_is_not_installed_on_it(service):
    library = tracker(service.github, installation=None)
    issue = report(service, neighbour(service.github, library))
    assert f"/{library.name}/issues/1" in said(issue)


@pytest.mark.parametrize("same_installation", [True, False])
def test_a_private_repository_is_never_searched(service, same_installation):
    library = tracker(service.github, private=True)
    service.tell("installation", "created", library.installation)
    name = f"{library.owner}/public" if same_installation else None
    assert WORDS not in comments_on(report(service, neighbour(service.github, library, name=name)))


def test_one_that_turns_private_is_dropped_at_its_next_use(service):
    library = tracker(service.github, installation=None)
    library.issues[2].edit(body="Words that only the library holds.")
    repo = neighbour(service.github, library)
    assert WORDS in said(report(service, repo))
    library.private = True
    assert WORDS not in comments_on(report(service, repo, author="zoe"))
    assert "only the library holds" not in service.stored()


def test_an_issue_deleted_there_is_not_shown(service):
    library = tracker(service.github, installation=None)
    repo = neighbour(service.github, library)
    service.tell("installation", "created", repo.installation)
    assert library.name in service.stored()
    library.issues[1].delete()
    assert WORDS not in comments_on(report(service, repo))


@pytest.mark.parametrize("private", [False, True])
def test_a_fix_there_is_followed_up_only_while_it_is_public(service, private):
    library = tracker(service.github)
    service.tell("installation", "created", library.installation)
    issue = report(service, neighbour(service.github, library))
    library.private = private
    pull = fix(library)
    service.tell("pull_request", "closed", pull)
    assert (f"/{library.name}/pull/{pull.number}" in comments_on(issue)) != private


@pytest.mark.parametrize("status", [403, 404])
def test_one_installations_refusal_ends_only_its_own_use(service, status):
    github = service.github
    library = tracker(github, installation=None)
    refused, other = neighbour(github, library), neighbour(github, library)
    for repo in (refused, other):
        assert WORDS in said(report(service, repo))
    pages = len(github.calls_to("GET", f"/repos/{library.name}/issues$"))
    github.faults.fail("GET", f"/repos/{library.name}$", status)
    assert WORDS not in comments_on(report(service, refused, author="zoe"))
    assert WORDS in said(report(service, other, author="zoe"))
    assert len(github.calls_to("GET", f"/repos/{library.name}/issues$")) == pages
