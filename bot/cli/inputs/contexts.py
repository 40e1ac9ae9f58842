"""Giving each issue of a dry run its attached files and its Context, from archives or from GitHub."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.inputs.saved_issues import read_input
from bot.cli.outputs.terminal import complain, warn
from bot.cli.parallel import each_result
from bot.files import InputError, unreadable
from bot.history.cache.archives import CachedArchive
from bot.history.embeddings import load_embedder
from bot.history.history import History
from bot.report.attachments.excerpt import MAX_READ, excerpt_of
from bot.report.read import read_report
from bot.tracker.records import Attachment, Item, Repository
from bot.triage.asks import needs_form_files
from bot.triage.config import CONFIG_PATH, Config, parse_config, read_config
from bot.triage.context import Context
from bot.triage.forms import read_form_files
from bot.triage.replay import repository_in

_REMOTE = re.compile(
    r"(?:https?://(?P<host>[^/\s]+)/)?(?P<repo>[\w-]+/[\w.-]+)(?(host)/(?:issues|pull)/|#)(?P<number>\d{1,10})"
    r"(?(host)(?:[/?#].*)?)"
)


class DryRun:
    def __init__(
        self,
        archives: Sequence[Path],
        repo: str | None,
        config: Path | None,
        embeddings: str | None,
        *,
        explain: bool,
    ) -> None:
        self._repo = repo
        self._config = read_config(config) if config else None
        self._embedder = load_embedder(embeddings, warn)
        self._explain = explain
        self._archives = [CachedArchive(path, warn) for path in archives]
        for path, archive in zip(archives, self._archives, strict=True):
            if not archive.size:
                complain(f"{path}: the archive is empty", "warning")
        if repo and self._archives:
            self._archives[0].repo = repo
        self._contexts: dict[tuple[str | None, bool], Context] = {}
        self._private: set[str | None] = set()

    def is_private(self, repo: str | None) -> bool:
        """Whether GitHub or a payload has said so of the repository of an issue given so far."""
        return repo in self._private

    def issues(self, names: Sequence[str], now: datetime) -> Iterator[tuple[str, Item, Context] | InputError]:
        for name in names:
            remote = _REMOTE.fullmatch(name)
            if remote and not Path(name).exists():
                try:
                    yield name, *self._from_github(remote["repo"], int(remote["number"]), remote["host"])
                except InputError as error:
                    yield error
                continue
            for saved in read_input(name, now):
                if isinstance(saved, InputError):
                    yield saved
                    continue
                repo = saved.repo or self._repo or (self._archives[0].repo if self._archives else None)
                if saved.private:
                    self._private.add(repo)
                if (repo, False) not in self._contexts:
                    self._contexts[repo, False] = self._with_history(repo, self._config or Config())
                yield saved.source, saved.issue, self._contexts[repo, False]

    def _with_history(self, repo: str | None, config: Config) -> Context:
        """From the archives, or else from what was synced."""
        context = self._from_archives(repo, config)
        if context.history is None and repo:
            # Imported here, so that a dry run with an archive never loads the client or the database.
            from bot.cli.inputs.databases import synced

            if own := synced(repo, self._embedder, keep_text=False):
                others = {name: synced(name, self._embedder, keep_text=False) for name in config.related}
                for name in (name for name, other in others.items() if other is None):
                    complain(f"{name} was not searched: run `dejabug sync {name}` first", "note")
                related = [other[1] for other in others.values() if other]
                return replace(context, repository=own[0], history=own[1], related=related)
        if context.history is None:
            advice = f"run `dejabug sync {repo}` first" if repo else "give --repo or --history"
            complain(f"no history was searched: to find similar issues, {advice}", "note")
        return context

    def _from_archives(self, repo: str | None, config: Config) -> Context:
        repository, own, related = Repository(repo), None, []
        for archive in self._archives:
            name = (archive.repo or repo or "").lower()
            if own is None and name == (repo or "").lower():
                own = archive.history(repo, self._embedder, each_result)
                repository = repository_in(own)
            elif name in map(str.lower, config.related):
                related.append(archive.history(archive.repo, self._embedder, each_result))
            else:
                complain(
                    f"the archive of {archive.repo or 'no repository'} is not searched for {repo}: "
                    "list it under `related` in --config, or name it with --repo",
                    "warning",
                )
        if own is None and related:
            own = History(repo, embedder=self._embedder)
        return Context(repository, own, related, config, self._explain)

    def _from_github(self, repo: str, number: int, host: str | None) -> tuple[Item, Context]:
        # Imported here, so that a dry run on files never loads the client or the database.
        from bot.cli.inputs import remote
        from bot.github.repo import RemoteRepo

        issue = remote.fetch_issue(repo, number, host)
        if (repo, True) not in self._contexts:
            source = f"{repo}/{CONFIG_PATH}"
            config = self._config or parse_config(remote.on_repo(repo, RemoteRepo.config_text) or "", source)
            context = self._with_history(repo, config)
            if context.history is None:
                context = replace(
                    context, repository=Repository(repo, labels=frozenset(remote.fetch_labels(repo)))
                )
            if remote.on_repo(repo, remote.is_private):
                self._private.add(context.repository.name)
            self._contexts[repo, True] = context
        context = self._contexts[repo, True]
        if needs_form_files(issue, read_report(issue.title, issue.body, repo), context, datetime.now(UTC)):
            context = replace(context, form=read_form_files(remote.on_repo(repo, RemoteRepo.form_files)))
        if context.config.attachments and not issue.is_pull:
            issue = remote.with_attachments(issue, _warn)
        return issue, context


def read_local(paths: Sequence[Path]) -> dict[Path, str | None]:
    """Each file's excerpt. A path that cannot be opened is the user's slip, and raises InputError."""
    if len(paths) > MAX_READ:
        raise InputError("--attach", f"dejabug reads at most {MAX_READ} files of an issue")
    excerpts: dict[Path, str | None] = dict.fromkeys(paths)
    for path in excerpts:
        try:
            with path.open("rb") as file:
                excerpts[path] = excerpt_of(file, str(path))
        except OSError as error:
            raise unreadable(path, error) from error
        except InputError as error:
            _warn(error)
    return excerpts


def with_local(issue: Item, excerpts: dict[Path, str | None]) -> Item:
    files = (
        Attachment(path.resolve().as_uri(), path.name, issue.created_at, excerpt)
        for path, excerpt in excerpts.items()
    )
    return replace(issue, attachments=(*issue.attachments, *files))


def _warn(error: InputError) -> None:
    complain(f"{error.source} was not read: {error.cause}", "warning")
