"""The projects that the reader knows, and which of them a repository is."""

import re
from functools import cached_property, lru_cache

from pydantic import Field

from bot.documents import Section
from bot.report.packs.loading import rules_from
from bot.report.packs.patterns import NEVER, Pattern, Rule, Source, Words, compiled

_SHORTEST_NAME = 4
_LETTERS = "\u00c0-\u04ff"
"""Accented Latin, Greek and Cyrillic."""
_UNSPACED = "\u3040-\ud7af"
"""Japanese, Chinese and Korean, in which a word may follow a number directly."""


class Project(Section):
    name: str
    repos: Words = ()
    names: Words
    modules: Words = ()
    owns_every_frame: bool = False
    library: bool = False
    quotes_input: bool = False
    dumps: tuple[Rule, ...] = ()
    banners: tuple[Rule, ...] = ()
    mentions: tuple[Rule, ...] = ()
    images: Words = ()
    launchers: tuple[Rule, ...] = ()
    calls: Words = ()
    logged: Rule | None = None
    aliases: dict[str, str] = Field(default_factory=dict)

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        """Its names in lower case, with each separator that people type."""
        return tuple(
            dict.fromkeys(name.replace("-", joint) for name in self.names for joint in ("-", "_", " ", ""))
        )

    @cached_property
    def name_pattern(self) -> str:
        return f"(?i:{'|'.join(map(re.escape, self.spellings))})"

    # Projects are cache keys, and comparing every field is slow.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Project) and (self.name, self.modules) == (other.name, other.modules)

    def __hash__(self) -> int:
        return hash(self.name)


class Projects(Section):
    projects: tuple[Project, ...]
    package_aliases: dict[str, str]
    other_versions: Pattern
    own_nouns: Pattern = NEVER
    version_words: dict[str, Source] = Field(default_factory=dict)
    name_affixes: Pattern = NEVER

    def in_english(self, line: str) -> str:
        """The line with its `version_words` translated."""
        return self._foreign.sub(self._translated, line)

    def _translated(self, word: re.Match[str]) -> str:
        english = list(self.version_words)[int(str(word.lastgroup)[1:])]
        before = "" if not word.start() or word.string.endswith(" ", 0, word.start()) else " "
        return before + english + ("" if word.string.startswith((" ", ":"), word.end()) else " ")

    @cached_property
    def _foreign(self) -> re.Pattern[str]:
        words = "|".join(f"(?P<w{k}>{each})" for k, each in enumerate(self.version_words.values()))
        start = rf"(?:(?<![\w.{_LETTERS}-])|(?=[{_UNSPACED}]))"
        return compiled(rf"(?i){start}(?:{words or '(?!)'})(?![a-z{_LETTERS}-])")

    @cached_property
    def engines(self) -> tuple[Project, ...]:
        """Those that a command can launch."""
        return tuple(project for project in self.projects if project.launchers)

    @cached_property
    def modules(self) -> frozenset[str]:
        return frozenset(module for project in self.projects for module in project.modules)

    @cached_property
    def application_modules(self) -> frozenset[str]:
        """Whose frames are taken for the project's own when the repository is not known."""
        return frozenset(module for each in self.projects if not each.library for module in each.modules)


known_projects = rules_from("projects", Projects)


def project_of(repo: str | None) -> Project | None:
    """The project that lives in `owner/name`. One that is not listed is known by that name."""
    name = (repo or "").rpartition("/")[2].lower()
    if not name:
        return None
    for project in known_projects().projects:
        if name == project.name or name in project.repos:
            return project
    name = name.replace("_", "-")
    short = known_projects().name_affixes.sub("", name)
    return _unlisted(name, short if len(short) >= _SHORTEST_NAME else name)


@lru_cache(maxsize=1024)
def _unlisted(name: str, short: str) -> Project:
    names = tuple(dict.fromkeys((name, short)))
    modules = dict.fromkeys(each.replace("-", joint) for each in names for joint in ("-", "_", ""))
    return Project(name=name, names=names, modules=tuple(modules))
