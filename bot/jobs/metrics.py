"""Prometheus metrics. Counters are this process's own; the queue's gauges are the same on every replica."""

from collections.abc import Iterable, Mapping
from typing import get_args

from prometheus_client import Counter, Gauge, Histogram

from bot.jobs.job import QueueName
from bot.jobs.queue import UPDATES, Depth

WEBHOOKS = Counter("dejabug_webhooks", "Deliveries, by the HTTP status of our answer.", ["status"])
JOBS = Counter("dejabug_jobs", "Runs of jobs, by how they ended.", ["kind", "outcome"])
COMMANDS = Counter("dejabug_commands", "Slash commands, by how they ended.", ["outcome"])
REVIEWS = Counter("dejabug_reviews", "Reviews by a language model, by how they ended.", ["outcome"])
BROKEN_CONFIGS = Counter("dejabug_broken_configs", "Jobs that met a broken .github/dejabug.yml.")
TAKEOVERS = Counter("dejabug_takeovers", "Jobs taken over from a replica that stopped.")
TIME_TO_COMMENT = Histogram(
    "dejabug_time_to_comment_seconds",
    "From a webhook's arrival to the comment that it led to.",
    buckets=(0.25, 0.5, 1, 2, 5, 10, 30, 60, 300, 1800, 7200),
)
_QUOTA = Gauge("dejabug_github_quota_remaining", "Requests left in the current hour.", ["installation"])
_DEPTH = Gauge("dejabug_queue_depth", "Unfinished and failed jobs.", ["queue", "state"])
_AGE = Gauge("dejabug_queue_age_seconds", "How long the oldest due job has been waiting.", ["queue"])


def show_quotas(remaining: Mapping[int, int]) -> None:
    _QUOTA.clear()
    for installation, requests in remaining.items():
        _QUOTA.labels(installation).set(requests)


def show_depths(depths: Iterable[Depth] | None) -> None:
    """None, when the database is down, shows no figures rather than old ones."""
    _DEPTH.clear()
    _AGE.clear()
    if depths is None:
        return
    for queue in (*get_args(QueueName), UPDATES):
        _AGE.labels(queue).set(0)
        for state in ("queued", "waiting", "running", "failed"):
            _DEPTH.labels(queue, state).set(0)
    for depth in depths:
        _DEPTH.labels(depth.queue, depth.state).inc(depth.jobs)
        if depth.state == "queued":
            _AGE.labels(depth.queue).set(depth.oldest_seconds)
