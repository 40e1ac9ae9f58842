"""The App is installed, suspended or uninstalled, or gains or loses repositories."""

from bot.jobs.job import Job
from bot.service.payload import Payload


def on_installation(payload: Payload) -> list[Job]:
    if not payload.installation:
        return []
    review = Job(kind="installation", installation=payload.installation.id)
    if payload.action == "deleted":
        return [review.then("forget")]
    return [*(review.then("forget", repo.id) for repo in payload.repositories_removed), review]
