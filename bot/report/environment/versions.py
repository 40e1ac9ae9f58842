"""The version that a report was made with, and the versions of the packages around it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from bot.report.environment.projects import Project, known_projects
from bot.report.environment.unnamed_versions import (
    VERSION,
    asks_for_version,
    bare_versions,
    hinted_versions,
    is_running,
    labelled_versions,
    listed_versions,
    version_in_field,
)
from bot.report.packs.patterns import Rule, Text, compiled
from bot.report.text.passages import Passages

_BETWEEN = (
    r"(?:\[\w++\]| = \{|: \S++ =>|\" Version)?"
    r"(?:[ \t:：=@(`*'\"|,-]|(?<=[:=] \")[~^]"
    r"|(?i:version|release|is|tag|docker|image|latest|s)\b|版本|是|为){0,8}+"
)
_PACKAGE = compiled(
    r"^(?:\[\w++\] |[-*] )?`?([A-Za-z][\w.-]*+(?: [A-Za-z]++){0,2}+)`?"
    r"(?: *+(?::|==?) *+|[ \t]++)v?(\d++\.\d[\w.+]*+)"
)
_PIP_SHOW = compiled(r"^Name: ([\w.-]++)\n(?=Version: )Version")
_ARTIFACT = compiled(rf"<artifactId>(?P<name>[\w.-]++)</artifactId>\s*+<version>{VERSION}")
_UNTICKED = compiled(r"^ *+[-*+] \[ \].*+")
_RELEASE = re.compile(r"\d+(?:\.\d+)*")
_MAX_PACKAGES = 600


def read_packages(passages: Passages) -> dict[str, str]:
    """Versions by lower-case, hyphenated name, from dumps, `pip list` and lists typed under a heading."""
    aliases = known_projects().package_aliases
    packages: dict[str, str] = {}
    for text in (passages.dump, passages.environment):
        for written, version in _PACKAGE.findall(_PIP_SHOW.sub(r"\1", text.written))[:_MAX_PACKAGES]:
            name = written.lower().replace("_", "-").replace(" ", "-")
            if name in aliases or " " not in written:
                packages.setdefault(aliases.get(name, name), version.rstrip("."))
            elif name.endswith("-version") and name.count("-") == 1:
                packages.setdefault(name.removesuffix("-version"), version.rstrip("."))
    return packages


def shown_version(project: Project, passages: Passages, packages: Mapping[str, str]) -> str | None:
    """The version that a dump or the program's own output shows."""
    listed = next((packages[name] for name in project.names if name in packages), None)
    dumped = _first(project.dumps, passages.dump)
    printed = _first(project.banners, passages.environment, passages.log, passages.dump, passages.prose)
    # Several copies of a library may be installed, and its banner names the one that was loaded.
    return dumped or (listed or printed if project.launchers else printed or listed)


def typed_version(
    project: Project, title: str, passages: Passages, sections: Mapping[str, str]
) -> str | None:
    """The version that the reporter gives in a form's field, in words, or in an image's or package's name."""
    named, pinned = _rules(project)
    for heading, answer in sections.items():
        field = Text(_UNTICKED.sub("", answer[:600])[:300])
        asks = asks_for_version(heading, project)
        if asks and (
            version := _first((*project.mentions, named), field) or version_in_field(field.written, project)
        ):
            return version
    words = Text(f"{title}\n{passages.prose.written}")
    mentions = list(_mentions(project, words))
    labelled = (passages.environment, passages.prose, passages.log, passages.dump)
    return (
        _first((*project.mentions, named, pinned), passages.environment)
        or next(labelled_versions(project, *labelled), None)
        or next((version for version, running in mentions if running), None)
        or _first((pinned,), passages.code, words, passages.log)
        or _first((named,), passages.dump, passages.code)
        or _declared(project, passages.code, passages.log, passages.prose)
        or next(bare_versions(project, passages.environment, sections), None)
        or next(bare_versions(project, words, sections), None)
        or next((version for version, _ in mentions), None)
        or _first((named,), passages.log)
        or next(listed_versions(project, passages.environment), None)
        or next(hinted_versions(project, words, passages.log), None)
    )


def contradicting_version(project: Project, words: Text, shown: str) -> str | None:
    """The one version that the reporter says they run, if it is not the one shown."""
    mentions = list(_mentions(project, words))
    running = {version for version, _ in mentions} - {version for version, runs in mentions if not runs}
    if len(running) != 1 or any(_agree(version, shown) for version, _ in mentions):
        return None
    release = _RELEASE.match(shown)
    return None if not release or release[0] in words.written else running.pop()


def _agree(stated: str, shown: str) -> bool:
    said, seen = ([int(n[:9]) for n in _RELEASE.findall(v)[0].split(".")] for v in (stated, shown))
    # A development build is numbered after the coming release, or 0.1 when the checkout has no tags.
    if "dev" in shown and (seen <= [0, 1] or [*said[:-1], said[-1] + 1] == seen):
        return True
    # People drop the zero that a project has had in front for years.
    if seen[0] == 0 and said[0] != 0:
        seen = seen[1:] or seen
    return said == seen[: len(said)] or seen == said[: len(seen)]


@lru_cache(maxsize=1024)
def _rules(project: Project) -> tuple[Rule, Rule]:
    """Rules for a version after the project's name, and for one in an image's tag or a file's name."""
    name = project.name_pattern
    images = "|".join(map(re.escape, (*project.images, project.name)))
    named = rf"(?<![A-Za-z0-9_-]){name}{_BETWEEN}[vV]?\.?{VERSION}"
    pinned = (
        rf"(?:(?:{images}):|(?<=:){name}-\w++:|(?<![A-Za-z0-9]){name}(?:(?:\[\w++\])?==|[-_]))"
        rf"v?(?!2\d\.\d\d\b){VERSION}"
    )
    return Rule(needs=project.spellings, pattern=named), Rule(needs=project.spellings, pattern=pinned)


def _declared(project: Project, *texts: Text) -> str | None:
    """The version in a Maven dependency, which stands on the line under the name."""
    found = (m for text in texts if "</artifactid>" in text.lower for m in _ARTIFACT.finditer(text.written))
    return next((match["version"] for match in found if match["name"].lower() in project.spellings), None)


def _first(rules: Iterable[Rule], *texts: Text) -> str | None:
    found = (match for text in texts if text.written for rule in rules for match in rule.matches(text))
    return next((match["version"].rstrip(".") for match in found), None)


def _mentions(project: Project, words: Text) -> Iterator[tuple[str, bool]]:
    """Each version named with the project, and whether the reporter seems to be running it."""
    for rule in project.mentions or _rules(project)[:1]:
        for found in rule.matches(words):
            yield found["version"], is_running(found)
