"""The version that a report was made with, and the versions of the packages around it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from bot.report.packs.patterns import Rule, Text, compiled
from bot.report.packs.projects import Project, known_projects
from bot.report.text.forms import plain_heading, templates
from bot.report.text.layout import Passages

_VERSION = (
    r"(?P<version>\d{1,4}+(?:\.\d{1,4}+){1,3}+"
    r"(?:[.-]?(?:post|rc|dev|alpha|beta|nightly|a|b)\.?\d*+(?![a-z]))*+(?:\+[\w.]*\w)?)"
    r"(?![\dxX%]|\.[xX*]| ?[BGM]B?\b)"
)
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
_ARTIFACT = compiled(rf"<artifactId>(?P<name>[\w.-]++)</artifactId>\s*+<version>{_VERSION}")
_UNTICKED = compiled(r"^ *+[-*+] \[ \].*+")
_RELEASE = re.compile(r"\d+(?:\.\d+)*")
_MAX_PACKAGES = 600
MAX_VERSION = 200
"""Anything longer is no version, and may hold a number that is too long for `int`."""

# Versions that stand without the project's name. On its own tracker, most of them are the project's.
_ANY_VERSION = compiled(rf"(?<![\w.])v?{_VERSION}")
_BUILD_NUMBER = compiled(r"^\W*+(?P<version>\d{3,6})\b(?!\.\d)")
_BARE_VERSION = compiled(
    rf"(?:(?<![\w./@-])v|(?i:\bversion|\brelease|版本)(?: is)?[:：= ]++[`*]*+v?"
    rf"|(?<![\w./=@^~-])(?=0\.(?!0\.0)\d++\.\d)){_VERSION}"
)
_LABELLED = compiled(
    r"^[-*+|#> ]{0,6}+(?P<label>[A-Za-z](?:[\w ./()]|-(?! )){0,60}+)"
    r"(?:\[e\.g[^\]\n]{0,20}+\]|(?<=\()`[^`\n]{1,40}+`\))?"
    r"[*_`]{0,2}+(?: ?[:：|=]|(?<= )-|\?)[*_`\s]{0,12}+[vV^~]?" + _VERSION
)
_TO = r"(?:(?:up )?to |[-=]> ?|→ ?)(?:the )?(?:latest )?(?i:version |release )?[`*(]*+v?"
_UPGRADE = compiled(
    r"(?i:\b(?:up(?:dat|grad)(?:e|ed|ing)|bump(?:ed|ing)|mov(?:ed|ing)|switch(?:ed|ing)"
    r"|migrat(?:ed|ing|ion)|chang(?:ed|ing)|jump(?:ed|ing)|went|going|move|switch|bump)) "
    r"(?P<what>(?:[\w.-]++ ){0,5}?)(?:from \S++ |[`*(]*+v?\d\S*+ )?" + _TO + _VERSION
)
_LEFT_BEHIND = compiled(rf"[`*]*+ ?{_TO}\d++\.\d")
_RUNNING = compiled(
    r"(?i:\b(?:i(?:'m| am)|we(?:'re| are)) (?:on|using|running)"
    r"|\b(?:happens|occurs|seen|fails|broke|broken|started|began|appeared|crashes) (?:on|in|with))"
    r" `?" + _VERSION
)
_IN_PASSING = compiled(
    r"(?:(?i:\b(?:since|pulled|install(?:ed|ing)|have|deployed|using|running|as of|tag"
    r"|(?:regression|bug|new) in|to))"
    r"(?: the)?(?: latest| newest| new)?(?i: version| release| image)? [`(]?"
    r"|(?<=\d) ?(?:->|→) ?|\A\[)v?" + _VERSION
)
_CHANGE = compiled(r"up(?:dat|grad)\w++$")
_AT_START = compiled(rf"""(?i:\bstart(?:ing|ed)\b).{{0,80}}?[ ,"]version(?:=|": ?)"?v?{_VERSION}""")
_MOVED = compiled(
    r"\b(?:up(?:dat|grad)|bump|pinn)(?:e|ed|ing) (?P<what>(?:[\w.-]++ ){1,3}?)(?:from \S++ )?to $"
)
_SUBJECT = compiled(r"([\w.-]++) is (?:at |on )?$")
_REPORTERS_OWN = compiled(r"\b(?:my|our) (?:own )?(?:app|application|project|site|game)\W++$")
_TITLE = compiled(r"\S++(?: \S++){0,2}(?<=:)|=++ [^=]++=++|[A-Z]\w++\.\w++")
_OF_ANOTHER = compiled(r"`? of (?!the |this |your )")
_DOTTED = compiled(r"\d\.\d")
_WORD_BEFORE = compiled(r"([\w.-]++)[ :=(`*]*+$")
_CLAUSE_END = re.compile(r"[.!?;,](?:\s|$)|[\n。，；]|\b(?:but|while|whereas)\b")
_LEADS_TO_VERSION = compiled(
    "in|on|with|to|using|use|run|running|since|from|at|the|is|latest|new|installed|release|tag|of|for|and|under"
    "|version|after|by"
)
_FILLERS = compiled(
    "the|this|my|our|your|it|a|of|what|which|are|you|do|is|using|running|use|used|installed|affected|current|latest"
    "|exact|today|yesterday|version|versions|number|tag|s"
    "|helm|from|on|in|did|have|see|seeing|with|was"
    "|setup|info|information|details|system|additional|context|environment"
)
_OFTEN_ANOTHERS = ("cli", "sdk", "client", "server", "tool", "image", "firmware", "release")
_NOT_AFTER = "".join(f"(?<!{word} )" for word in (*_OFTEN_ANOTHERS, "version", "to"))
_IN_TITLE = compiled(rf"(?<![^\s(`])(?i:{_NOT_AFTER})(?!\d\d?\.\d\d?\.20\d\d){_VERSION}")
_MAX_SEARCHED = 6000


def read_packages(passages: Passages) -> dict[str, str]:
    """Versions by lower-case, hyphenated name, from dumps, `pip list` and lists typed under a heading."""
    aliases = known_projects().package_aliases
    packages: dict[str, str] = {}
    for text in (passages.dump, passages.environment):
        listing = _PIP_SHOW.sub(r"\1", text.written) if "Name: " in text.written else text.written
        for written, version in _PACKAGE.findall(listing)[:_MAX_PACKAGES]:
            if len(version) > MAX_VERSION:
                continue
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
        if _asks_for_version(heading, project):
            field = Text(_UNTICKED.sub("", answer[:600])[:300])
            if found := _first((*project.mentions, named), field) or _version_in_field(
                field.written, project
            ):
                return found
    words = Text(_in_english(f"{title}\n{passages.prose.written}"))
    mentions = list(_mentions(project, words))
    labelled = (passages.environment, passages.prose, passages.log, passages.dump)
    return (
        _first((*project.mentions, named, pinned), passages.environment)
        or next(_labelled_versions(project, *labelled), None)
        or next((version for version, running in mentions if running), None)
        or _first((pinned,), passages.code, words, passages.log)
        or _first((named,), passages.dump, passages.code)
        or _declared(project, passages.code, passages.log, passages.prose)
        or next(_bare_versions(project, passages.environment, sections), None)
        or next(_bare_versions(project, words, sections), None)
        or next((version for version, _ in mentions), None)
        or _first((named,), passages.log)
        or next(_listed_versions(project, passages.environment), None)
        or next(_hinted_versions(project, words, passages.log), None)
    )


def contradicting_version(project: Project, words: Text, shown: str) -> str | None:
    """The one version that the reporter says they run, if it is not the one shown."""
    mentions = list(_mentions(project, words))
    running = {version for version, _ in mentions} - {version for version, runs in mentions if not runs}
    if len(running) != 1 or any(_agree(version, shown) for version, _ in mentions):
        return None
    release = _RELEASE.match(shown)
    return None if not release or release[0] in words.written else running.pop()


def _in_english(words: str) -> str:
    lines = words[:_MAX_SEARCHED].split("\n")
    lines = [known_projects().in_english(line) if _DOTTED.search(line) else line for line in lines]
    return "\n".join(lines) + words[_MAX_SEARCHED:]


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
    named = rf"(?<![A-Za-z0-9_-]){name}{_BETWEEN}[vV]?\.?{_VERSION}"
    pinned = (
        rf"(?:(?:{images}):|(?<=:){name}-\w++:|(?<![A-Za-z0-9]){name}(?:(?:\[\w++\])?==|[-_]))"
        rf"v?(?!2\d\.\d\d\b){_VERSION}"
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


def _asks_for_version(heading: str, project: Project) -> bool:
    """Whether a form's heading or a line's label is about the project's version, and not another thing's."""
    plain = plain_heading(heading)
    if templates().headings["version"].match(plain):
        return True
    return "version" in plain.split() and _is_own(plain, project)


def _version_in_field(answer: str, project: Project) -> str | None:
    found = (_BUILD_NUMBER if project.mentions else _ANY_VERSION).search(answer)
    return found["version"] if found and _stands_alone(found, project) else None


def _labelled_versions(project: Project, *texts: Text) -> Iterator[str]:
    """From lines and table rows such as "App version: 1.2"."""
    for text in texts if not project.mentions else ():
        if "version" not in text.lower:
            continue
        for found in _LABELLED.finditer(text.written, 0, _MAX_SEARCHED):
            if _asks_for_version(found["label"], project) and not _is_under_another(found, project):
                yield found["version"]


def _listed_versions(project: Project, environment: Text) -> Iterator[str]:
    """From a line such as "Extension: 1.2.0" in a list of the environment."""
    for found in _LABELLED.finditer(environment.written, 0, _MAX_SEARCHED) if not project.mentions else ():
        label = found["label"].strip().lower()
        if known_projects().own_nouns.fullmatch(label) and label not in _OFTEN_ANOTHERS:
            yield found["version"]


def _bare_versions(project: Project, words: Text, sections: Mapping[str, str]) -> Iterator[str]:
    """From sentences such as "I updated the image to 3.4.0" and "it fails with v1.2.3"."""
    if project.mentions or not _DOTTED.search(words.written, 0, _MAX_SEARCHED):
        return
    others = [
        answer for name, answer in sections.items() if _names_another(name, project) and len(answer) < 100
    ]
    for found in _UPGRADE.finditer(words.written, 0, _MAX_SEARCHED):
        if _is_own(found["what"].lower(), project) and not _works(found):
            yield found["version"]
    for pattern in (_BARE_VERSION, _RUNNING):
        for found in pattern.finditer(words.written, 0, _MAX_SEARCHED):
            version = found["version"]
            is_own = pattern is _RUNNING or _stands_alone(found, project)
            if (
                version.count(".") > 1
                and is_own
                and is_running(found)
                and not any(version in each for each in others)
            ):
                yield version


def _hinted_versions(project: Project, words: Text, log: Text) -> Iterator[str]:
    """From a log's line at start-up, from words such as "since 3.4.0" or "3.3.0 -> 3.4.0", or the title."""
    if project.mentions:
        return
    if "version" in log.lower:
        yield from (found["version"] for found in _AT_START.finditer(log.written, 0, _MAX_SEARCHED))
    if _DOTTED.search(words.written, 0, _MAX_SEARCHED):
        for found in _IN_PASSING.finditer(words.written, 0, _MAX_SEARCHED):
            is_own = not found[0].lstrip().startswith(("-", "→", "to")) or _is_own_change(found, project)
            if found["version"].count(".") == 2 and is_own and not _works(found):
                yield found["version"]
        for found in _IN_TITLE.finditer(words.written.partition("\n")[0]):
            if found["version"].count(".") == 2 and is_running(found) and _stands_alone(found, project):
                yield found["version"]


def _is_own_change(arrow: re.Match[str], project: Project) -> bool:
    line = arrow.string[max(arrow.start() - 60, 0) : arrow.start()].rpartition("\n")[2]
    line = line.rstrip("0123456789. ").removesuffix(" v").strip("(: ").removesuffix(" from")
    name = line.rpartition(" ")[2].lower()
    return bool(_CHANGE.search(name)) or _is_own(name, project)


def is_running(found: re.Match[str]) -> bool:
    """Whether the clause around a version or a device is about the problem, not about what works."""
    before = _CLAUSE_END.split(found.string[max(found.start() - 80, 0) : found.start()].replace(":\n", ": "))[
        -1
    ]
    after = _CLAUSE_END.split(found.string[found.end() : found.end() + 60])[0]
    is_old = before.endswith("from ") or _LEFT_BEHIND.match(found.string, found.end())
    return not (is_old or known_projects().other_versions.search(f"{before} {after}"))


def _works(upgrade: re.Match[str]) -> bool:
    after = _CLAUSE_END.split(upgrade.string[upgrade.end() : upgrade.end() + 60])[0]
    return bool(known_projects().other_versions.search(after))


def _is_own(words: str, project: Project) -> bool:
    """Whether the lower-case words name nothing but the project, by its name or as "the plugin"."""
    for spelling in project.spellings:
        words = words.replace(spelling, " ").replace(plain_heading(spelling), " ")
    nouns = known_projects().own_nouns
    return all(
        _FILLERS.fullmatch(word) or nouns.fullmatch(word)
        for word in words.replace("docker image", "").split()
    )


def _names_another(heading: str, project: Project) -> bool:
    plain = plain_heading(heading)
    return "version" in plain.split() and not _asks_for_version(heading, project)


def _is_under_another(labelled: re.Match[str], project: Project) -> bool:
    """Whether a plain "Version:" belongs to another package, as in the output of `pip show`."""
    if not labelled[0].lstrip("-*+ ").lower().startswith("version"):
        return False
    above = labelled.string[max(labelled.start() - 60, 0) : labelled.start()].rstrip("\n").rpartition("\n")[2]
    name = above.lower().removeprefix("name: ") if above.startswith("Name: ") else ""
    name = name or (plain_heading(above) if _TITLE.fullmatch(above) else "")
    return not (_is_own(name, project) or templates().headings["environment"].match(name))


def _stands_alone(version: re.Match[str], project: Project) -> bool:
    """Whether it has no other thing's name beside it."""
    text = version.string
    line = text[max(version.start() - 40, 0) : version.start()].rpartition("\n")[2]
    if not line and _is_under_another(version, project):
        return False
    if _OF_ANOTHER.match(text, version.end()):
        return _is_own(
            " ".join(text[version.end() : version.end() + 60].lower().split()[:2]).strip("`.,"), project
        )
    moved = _MOVED.search(line.lower())
    if moved and not _is_own(moved["what"], project):
        return False
    if (subject := _SUBJECT.search(line.lower())) and not _is_own(subject[1], project):
        return False
    if _REPORTERS_OWN.search(line.lower()):
        return False
    before = _WORD_BEFORE.search(line.lower())
    if not before or (before[1].endswith(".") and version[0].startswith(("Version", "Release"))):
        return True
    return bool(_LEADS_TO_VERSION.fullmatch(before[1])) or _is_own(before[1], project)
