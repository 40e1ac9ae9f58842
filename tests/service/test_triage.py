from tests.fake_github import wait_for
from tests.service.reports import (
    CRASH,
    LOG,
    QUESTION,
    TITLE,
    days_ago,
    fix,
    report,
    said,
    say,
    tracker,
    writes,
)


def test_a_repeat_delivered_twice_gets_its_label_and_one_comment_naming_the_issue_and_its_fix(service):
    repo = tracker(service.github)
    pull = fix(repo, days_ago(20))
    issue = repo.open_issue(TITLE, CRASH)
    event = service.github.webhooks.event("issues", "opened", issue)
    deliveries = [service.github.webhooks.start(event) for _ in range(2)]
    assert [delivery.result().status for delivery in deliveries] == [202, 202]
    service.settle()
    assert f"/{repo.name}/issues/1" in said(issue)
    assert f"/{repo.name}/pull/{pull.number}" in said(issue)
    assert issue.labels == ["bug"]
    assert len(writes(service.github, repo)) == 2
    assert service.logs("triaged", delivery=event.guid, number=issue.number)


def test_the_webhook_is_answered_before_github_is_asked_anything(service, repo):
    hold = service.github.faults.hold("GET", f"/repos/{repo.name}$", times=None)
    issue = repo.open_issue(TITLE, CRASH)
    assert service.github.webhooks.deliver("issues", "opened", issue).status == 202
    assert not issue.bot_comments
    hold.release()
    wait_for(lambda: issue.bot_comments)


def test_an_issue_opened_during_the_import_waits_for_history(service):
    repo = tracker(service.github)
    hold = service.github.faults.hold("GET", f"/repos/{repo.name}/issues$", times=None)
    service.github.webhooks.deliver("installation", "created", repo.installation)
    hold.wait()
    issue = repo.open_issue(TITLE, CRASH)
    service.github.webhooks.deliver("issues", "opened", issue)
    wait_for(lambda: service.logs("job put off", repo=repo.id, reason="history is being imported"))
    assert not writes(service.github, repo)
    hold.release()
    service.settle()
    assert "/issues/1" in said(issue)


def test_earlier_and_closed_issues_and_pull_requests_are_left_alone(service):
    repo = tracker(service.github)
    earlier = repo.open_issue(TITLE, CRASH, at=days_ago(2))
    service.tell("installation", "created", repo.installation)
    earlier.edit(body=f"{CRASH}\n\nStill happens.")
    service.tell("issues", "edited", earlier)
    service.tell("issues", "opened", repo.open_issue(TITLE, CRASH).close())
    service.tell("pull_request", "opened", repo.open_pull(TITLE, CRASH))
    assert not writes(service.github, repo)


def test_nothing_is_said_when_there_is_nothing_to_say(service, repo):
    assert not report(service, repo, *QUESTION).bot_comments


def test_an_edit_rewrites_the_comment_in_place_and_withdraws_what_lost_its_grounds(service, repo):
    issue = report(service, repo)
    (comment,) = issue.bot_comments
    issue.edit(body=f"{CRASH}\n\n```\nexport HF_TOKEN=hf_{'aB3dE9fG1hJ7kL5mN2pQ8rS4tU6vW0xYzC'}\n```")
    service.tell("issues", "edited", issue)
    assert issue.bot_comments == [comment]
    assert "token" in comment.body
    assert "aB3dE9fG" not in comment.body + service.stored() + service.log_file.read_text()

    issue.edit(title=QUESTION[0], body=QUESTION[1])
    service.tell("issues", "edited", issue)
    assert (issue.bot_comments, issue.labels) == ([], [])

    issue.edit(title=TITLE, body=CRASH)
    service.tell("issues", "edited", issue)
    assert "/issues/1" in said(issue)
    assert issue.labels == ["bug"]


def test_a_log_from_the_reporter_triages_again_and_chatter_does_not(service, repo):
    issue = report(service, repo, *QUESTION)
    say(service, issue, "Any news?")
    say(service, issue, LOG, "passer-by")
    assert len(service.logs("triaged", repo=repo.id)) == 1
    say(service, issue, f"Here is the log:\n{LOG}")
    assert "/issues/1" in said(issue)


def test_late_and_out_of_order_events_follow_the_issue_as_it_is_now(service, repo):
    webhooks, issue = service.github.webhooks, repo.open_issue(*QUESTION)
    opened = webhooks.event("issues", "opened", issue)
    issue.edit(title=TITLE, body=CRASH)
    service.tell("issues", "edited", issue)
    for _ in range(2):
        webhooks.send(opened)
        service.settle()
    assert "/issues/1" in said(issue)
    assert len(writes(service.github, repo)) == 2


def test_a_label_that_a_person_removed_stays_off(service, repo):
    issue = report(service, repo)
    service.tell("issues", "unlabeled", issue, "maintainer", label=issue.unlabel("bug"))
    say(service, issue, "/triage")
    assert issue.labels == []


def test_a_label_removed_before_we_came_stays_off_too(service, repo):
    issue = repo.open_issue(TITLE, CRASH, labels=["bug"])
    issue.unlabel("bug")
    service.tell("issues", "opened", issue)
    assert said(issue)
    assert issue.labels == []


def test_a_label_that_a_person_put_back_is_theirs(service, repo):
    issue = report(service, repo)
    issue.unlabel("bug")
    issue.label("bug")
    issue.edit(title=QUESTION[0], body=QUESTION[1])
    service.tell("issues", "edited", issue)
    assert issue.labels == ["bug"]


def test_a_label_deleted_without_our_hearing_is_not_created_again(service, repo):
    repo.labels.remove(repo.find_label("bug"))
    assert said(report(service, repo))
    assert repo.find_label("bug") is None


def test_a_label_is_created_where_the_config_allows_it(service):
    repo = tracker(service.github, config="labels:\n  create: true")
    repo.labels.remove(repo.find_label("bug"))
    assert report(service, repo).labels == ["bug"]
    assert service.github.calls_to("POST", f"/repos/{repo.name}/labels")


def test_a_comment_that_a_person_deleted_stays_away_until_asked_for(service, repo):
    issue = report(service, repo)
    issue.bot_comments[0].delete()
    issue.edit(body=f"{CRASH}\n\nMore detail.")
    service.tell("issues", "edited", issue)
    assert not issue.bot_comments
    say(service, issue, "/triage")
    assert said(issue)


def test_a_comment_that_a_person_corrected_is_rewritten_only_on_command(service, repo):
    issue = report(service, repo)
    issue.bot_comments[0].edit("Corrected by a maintainer.")
    issue.edit(body=f"{CRASH}\n\nMore detail.")
    service.tell("issues", "edited", issue)
    assert said(issue) == "Corrected by a maintainer."
    say(service, issue, "/triage")
    assert "/issues/1" in said(issue)


def test_a_copy_of_our_marker_is_not_taken_for_our_comment(service, repo):
    issue = repo.open_issue(TITLE, CRASH)
    copies = [issue.comment("Mine <!-- dejabug -->", author) for author in ("ben", "another[bot]")]
    service.tell("issues", "opened", issue)
    assert said(issue)
    assert {copy.body for copy in copies} == {"Mine <!-- dejabug -->"}


def test_a_double_that_slipped_through_is_deleted_at_the_next_triage(service, repo):
    issue = report(service, repo)
    (first,) = issue.bot_comments
    issue.comment(first.body, first.author)
    say(service, issue, "/triage")
    assert issue.bot_comments == [first]


def test_our_own_events_start_no_job(service, repo):
    issue = report(service, repo)
    assert service.tell("issue_comment", "created", issue.bot_comments[0]).status == 200


def test_history_follows_edits_and_merges(service, repo):
    repo.issues[1].edit(title="[Bug] PageLeakError, retitled")
    service.tell("issues", "edited", repo.issues[1])
    pull = fix(repo, days_ago(1))
    service.tell("pull_request", "closed", pull)
    comment = said(report(service, repo))
    assert "retitled" in comment
    assert f"/pull/{pull.number}" in comment


def test_a_shown_fix_names_the_release_that_github_proves_to_hold_it(service):
    repo = tracker(service.github)
    fix(repo, days_ago(20))
    repo.release("v1.4.1", days_ago(15), holds=[])
    service.tell("installation", "created", repo.installation)
    service.tell("release", "published", repo.release("v1.5.0", days_ago(10)))
    comment = said(report(service, repo))
    assert "v1.5.0" in comment
    assert "v1.4.1" not in comment


def test_observing_decides_and_logs_but_writes_nothing(service):
    repo = tracker(service.github, config="mode: observe")
    issue = report(service, repo)
    for command in ("/triage", "/triage help", "/triage dismiss"):
        say(service, issue, command)
    assert service.logs("triaged", repo=repo.id, mode="observe", shown=[f"{repo.name}#1"])
    assert not writes(service.github, repo)


def test_a_skipped_author_is_triaged_only_on_command(service):
    issue = report(service, tracker(service.github, config="skip:\n  authors: Ana"))
    assert (issue.bot_comments, issue.labels) == ([], [])
    say(service, issue, "/triage")
    assert said(issue)


def test_a_broken_config_stops_triage_and_is_reported_with_its_line_and_key(service):
    repo = tracker(service.github, config="talk: quiet\nmoed: observe\n")
    counted = service.metric("dejabug_broken_configs_total")
    issue = report(service, repo)
    assert not writes(service.github, repo)
    assert ".github/dejabug.yml:2: moed" in service.logs("broken config", repo=repo.id)[0]["error"]
    assert service.metric("dejabug_broken_configs_total") > counted

    say(service, issue, "/triage")
    assert ".github/dejabug.yml:2: moed" in said(issue)
    assert issue.labels == []

    repo.files.clear()
    say(service, issue, "/triage")
    assert "/issues/1" in said(issue)
    assert "moed" not in said(issue)
