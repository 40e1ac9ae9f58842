"""One JSON object a line on standard error, libraries included, with secrets masked."""

import logging
import re
import sys
from collections.abc import Iterable

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

from bot.report.secrets import redact

_TOKEN = r"\bgh[pousr]_[\w.-]{8,}|\beyJ[\w-]{8,}\.[\w-]+\.[\w-]+"
_SHORTEST_MASKED = 6


def configure_logs(level: str, secrets: Iterable[str]) -> None:
    """`secrets` are masked wherever they appear, as is anything shaped like a credential."""
    # Masking a very short one would garble every line, and so give it away.
    ours = [re.escape(secret) for secret in secrets if len(secret) >= _SHORTEST_MASKED]
    known = re.compile("|".join([*ours, _TOKEN]))

    def mask(_logger: WrappedLogger, _method: str, event: EventDict) -> EventDict:
        masked = {key: known.sub("[redacted]", text) for key, text in event.items() if isinstance(text, str)}
        for key in masked.keys() & {"error", "exception"}:
            masked[key] = redact(masked[key])
        return {**event, **masked}

    shared: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", key="time"),
        structlog.processors.format_exc_info,
    ]
    structlog.configure(
        processors=[
            structlog.stdlib.filter_by_level,
            *shared,
            structlog.stdlib.ProcessorFormatter.wrap_for_formatter,
        ],
        logger_factory=structlog.stdlib.LoggerFactory(),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=shared,
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                mask,
                structlog.processors.JSONRenderer(),
            ],
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    logging.getLogger("bot").setLevel(level.upper())
