from contextlib import AsyncExitStack

from bot.compat import apply as released
from bot.jobs.job import Job
from bot.jobs.runtime import Runtime
from bot.settings.service import load_settings
from bot.triage.config import Config
from tests.service.fixtures import replica  # noqa: F401
from tests.service.reports import CRASH, TITLE, said, tracker


async def test_a_visit_still_triages_and_writes(github, tmp_path, replica, monkeypatch):  # noqa: F811
    url, repo = f"sqlite:///{tmp_path / 'service.sqlite'}", tracker(github)
    service = replica(url).start()
    service.tell("installation", "created", repo.installation)
    service.kill()
    for name, value in (github.environment() | {"DATABASE_URL": url, "DEJABUG_WRITE_SECONDS": "0"}).items():
        monkeypatch.setenv(name, value)
    issue, runtime = repo.open_issue(TITLE, CRASH), Runtime(load_settings(), None, lambda _: None)
    job = Job(kind="issue", installation=repo.installation.id, repo=repo.id, number=issue.number)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(runtime.github.close)
        stack.callback(runtime.store.close)
        stack.callback(runtime.queue.close)
        await released.triage(await released.Visit.begin(runtime, job), Config())
        assert ("/issues/1" in said(issue), issue.labels) == (True, ["bug"])

        visit = await released.Visit.begin(runtime, job)
        await released.review_comment(visit)
        await released.review_labels(visit)
        assert [each.id for each in released.own_comments(visit)] == [issue.bot_comments[0].id]
        assert not released.is_edited_by_person(visit)
        assert not await released.declined_labels(visit)
        await released.add_notice(visit, "Noted.")
        assert said(issue).endswith("Noted.")
        await released.set_labels(visit, ["pager"])
        await released.delete_comments(visit)
        assert (issue.bot_comments, issue.labels) == ([], ["pager"])
