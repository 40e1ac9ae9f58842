"""A repository, or one of its labels or releases, changes."""

from bot.jobs.job import Job
from bot.service.payload import Payload


def on_repository(payload: Payload) -> list[Job]:
    return payload.jobs("forget" if payload.action == "deleted" else "sync")


def on_label_or_release(payload: Payload) -> list[Job]:
    return payload.jobs("sync")
