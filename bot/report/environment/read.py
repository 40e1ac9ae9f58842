"""What a report was run on, from the body and from the reporter's later comments."""

from collections.abc import Mapping, Sequence

from bot.report.environment.hardware import read_accelerator
from bot.report.environment.versions import (
    MAX_VERSION,
    contradicting_version,
    read_packages,
    shown_version,
    typed_version,
)
from bot.report.model import Command, Environment
from bot.report.packs.patterns import Text
from bot.report.packs.projects import Project, known_projects
from bot.report.text.layout import Passages


def read_environment(
    title: str,
    whole: Passages,
    dumps: Sequence[Passages],
    sections: Mapping[str, str],
    project: Project | None,
    command: Command | None,
) -> Environment:
    """`dumps` are the comments that hold a dump, newest first. Each supersedes those before it."""
    sources = [(passages, read_packages(passages)) for passages in (*dumps, whole)]
    packages = {name: version for _, listed in reversed(sources) for name, version in listed.items()}
    owner = version = stated = None
    for candidate in _candidates(project, command, whole):
        shown = next(filter(None, (shown_version(candidate, *source) for source in sources)), None)
        found = shown or typed_version(candidate, title, whole, sections if candidate is project else {})
        if found and len(found) <= MAX_VERSION:
            owner, version = candidate, found
            words = Text(f"{title}\n{whole.prose.written}\n{whole.environment.written}")
            stated = contradicting_version(candidate, words, shown) if shown else None
            packages[candidate.name] = found
            break
    accelerators = [read_accelerator(title, passages) for passages, _ in sources]
    accelerator = next((found for found in accelerators if found.name), accelerators[-1])
    return Environment(
        project=owner.name if owner else _unversioned(project, command),
        version=version,
        stated_version=stated,
        gpu=accelerator.name,
        gpu_count=accelerator.count,
        hardware=accelerator.hardware,
        packages=packages,
    )


def _unversioned(project: Project | None, command: Command | None) -> str | None:
    if project and project in known_projects().projects:
        return project.name
    return command.program if command else project.name if project else None


def _candidates(project: Project | None, command: Command | None, whole: Passages) -> list[Project]:
    """The projects whose version is wanted: the repository's own, and then the engine that was run."""
    if project and project.launchers:
        return [project]
    engines = known_projects().engines
    if command:
        run = [engine for engine in engines if engine.name == command.program]
    elif project and project in known_projects().projects:
        run = []
    else:
        # One engine's dump lists the others as mere packages, so the log has the first word.
        run = [engine for engine in engines if f"{engine.name}/" in whole.log.lower]
        if not project:
            run += sorted(engines, key=lambda engine: bool(engine.dumps))
    return [project, *run] if project else run
