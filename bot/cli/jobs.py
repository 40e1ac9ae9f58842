"""`dejabug jobs`: the service's unfinished and failed jobs."""

import json
from datetime import UTC, datetime
from typing import Annotated

import typer

from bot.files import InputError

app = typer.Typer(no_args_is_help=True, help="List the service's jobs, and retry those that failed.")


@app.command("list")
def list_jobs(
    failed: Annotated[bool, typer.Option("--failed", help="Only those that failed.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
) -> None:
    """List the jobs that are queued, waiting, running or failed, oldest first."""
    from bot.jobs.queue import open_service
    from bot.settings.service import load_settings

    with open_service(load_settings().database_url) as (store, queue):
        unfinished = queue.unfinished(failed_only=failed)
        names = {repo.id: repo.name for repo in store.repositories.all()}
    for stored in unfinished:
        job = stored.job
        line = {
            "id": stored.id,
            "state": stored.state,
            "kind": job.kind,
            "repo": names.get(job.repo),
            "number": job.number or None,
            "delivery": job.delivery or None,
            "received": datetime.fromtimestamp(job.received, UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            "error": stored.error,
        }
        subject = f"{line['repo'] or ''}#{job.number}" if job.number else line["repo"]
        words = (f"{stored.state:7}", line["received"], stored.id, subject, stored.error)
        print(json.dumps(line) if as_json else "  ".join(str(word) for word in words if word))
    if not unfinished and not as_json:
        print("No failed jobs." if failed else "No unfinished or failed jobs.")


@app.command()
def retry(
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="From `jobs list`.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every failed job.")] = False,
) -> None:
    """Queue failed jobs again, with all their tries."""
    from bot.jobs.queue import open_service
    from bot.settings.service import load_settings

    if bool(ids) == everything:
        raise typer.BadParameter("give either the ids of jobs or --all")
    with open_service(load_settings().database_url) as (_, queue):
        failed = {stored.id: stored for stored in queue.unfinished(failed_only=True)}
        chosen = dict.fromkeys(ids or failed)
        if unknown := [each for each in chosen if each not in failed]:
            raise InputError(", ".join(unknown), "no failed job has this id, so nothing was retried")
        for each in chosen:
            queue.retry(failed[each])
    print(f"Queued {len(chosen)} {'job' if len(chosen) == 1 else 'jobs'} again.")
