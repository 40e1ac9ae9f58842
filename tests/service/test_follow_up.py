import pytest

from tests.service.reports import fix, report, say, tracker


def test_an_open_issue_is_told_once_when_the_issue_it_was_shown_gets_a_fix(service, repo):
    issue = report(service, repo)
    first = issue.bot_comments[0].body
    pull = repo.open_pull("Unpin a page before evicting it", "Fixes #1")
    service.tell("pull_request", "opened", pull)
    assert len(issue.bot_comments) == 1

    service.github.faults.fail("POST", f"/repos/{repo.name}/issues/{issue.number}/comments", after=True)
    repo.issues[1].close()
    for _ in range(2):
        service.tell("pull_request", "closed", pull.merge())
    service.tell("pull_request", "closed", fix(repo))
    triage, follow_up = issue.bot_comments
    assert triage.body == first
    assert f"/pull/{pull.number}" in follow_up.body

    say(service, issue, "/triage")
    assert issue.bot_comments == [triage, follow_up]
    say(service, issue, "/triage dismiss")
    assert not issue.bot_comments


def test_a_comment_that_names_the_fix_leads_to_a_follow_up_too(service, repo):
    issue = report(service, repo)
    pull = repo.open_pull("Rework the pool").merge()
    service.tell("pull_request", "closed", pull)
    repo.issues[1].close()
    service.tell("issue_comment", "created", repo.issues[1].comment(f"Fixed by #{pull.number}.", "olga"))
    assert f"/pull/{pull.number}" in issue.bot_comments[1].body


@pytest.mark.parametrize("why", ["closed", "dismissed", "turned off", "already cited", "not merged"])
def test_no_follow_up_where_it_is_not_wanted(service, why):
    repo = tracker(service.github, config="post:\n  follow_up: false" if why == "turned off" else None)
    issue = report(service, repo)
    pull = fix(repo)
    if why == "closed":
        issue.close()
    elif why == "dismissed":
        issue.bot_comments[0].delete()
    elif why == "already cited":
        issue.comment(f"Could you try #{pull.number}?", "maintainer")
    elif why == "not merged":
        pull.merged_at = None
    before = issue.bot_comments
    service.tell("pull_request", "closed", pull)
    assert issue.bot_comments == before
