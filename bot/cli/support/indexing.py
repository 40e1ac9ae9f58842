"""An archive's items as a searchable history."""

from collections.abc import Sequence
from functools import partial

from bot.cli.support.parallel import each_result
from bot.history.digest import digest_of
from bot.history.embeddings import Embedder
from bot.history.history import History
from bot.tracker.records import Item


def history_of(
    items: Sequence[Item],
    repo: str | None,
    embedder: Embedder | None,
    jobs: int | None = None,
    web_url: str = "https://github.com",
) -> History:
    history = History(repo, web_url, embedder)
    digests = each_result(partial(digest_of, repo=repo, embedder=embedder), items, "Reading", jobs)
    history.put_all(zip(items, digests, strict=True))
    return history
