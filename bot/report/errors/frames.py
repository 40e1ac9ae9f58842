"""Stack frames, without what differs between machines."""

import re
from functools import lru_cache

from bot.report.model import Frame
from bot.report.packs.loading import Pack, current_packs
from bot.report.packs.projects import Project, known_projects
from bot.report.text.lines import log_rules
from bot.report.text.messages import NO_DIGITS

_PLACE = re.compile(
    r"(?<![\w./\\+-])([\w./\\+-]++)(?<=[a-z])(?::\d++|\(\d++[,)])"
    r"(?:: (\w++): block|:in [`'](?:block (?:\(.{8}\) )?in )?(?:[\w:]++[#.])?([\w?!]++))?"
)
_SOURCE_FILE = re.compile(r"\.(?:c|cc|cpp|cu|cuh|h|hpp|hip|m|mm|rs|go|py|js|ts|java|rb|php|swift|lua)$")
_FOLDER_VERSION = re.compile(r"(?<=[a-z])[-@]v?\d++\.\d[\w.]*+(?=/)")
_NAME_PARTS = re.compile(r"[/.:\\]+")


def read_frame(text: str, project: Project | None) -> tuple[Frame | None, bool]:
    """The frame on a line, unless it is plumbing, and whether it is printed ahead of its error."""
    return _read_frame(text, project, current_packs())


@lru_cache(maxsize=8192)
def _read_frame(text: str, project: Project | None, _packs: tuple[Pack, ...]) -> tuple[Frame | None, bool]:
    rules = log_rules()
    for rule in rules.frames:
        if found := rule.pattern.match(text):
            parts = found.groupdict()
            function = parts.get("function") or ""
            if not rule.leads:
                function = rules.generated.sub("", function)
            if rules.plumbing.search(function) or not (function or parts.get("file")):
                return None, rule.leads
            return _frame(parts.get("file") or "", function, project), rule.leads
    return None, False


def place_in(text: str, project: Project | None) -> Frame | None:
    """The source file that a message names as its origin, as assertions and panics do."""
    for found in _PLACE.finditer(text, 0, 600):
        if _SOURCE_FILE.search(found[1]):
            return _frame(found[1], found[2] or found[3] or "", project)
    return None


def _frame(path: str, function: str, project: Project | None) -> Frame:
    modules = frozenset(project.modules) if project else known_projects().application_modules
    folder, slash, name = path.replace("\\", "/").rpartition("/")
    path = (
        folder + slash + (log_rules().generated.sub("", name) if name != name.translate(NO_DIGITS) else name)
    )
    path = _FOLDER_VERSION.sub("", path)
    *installed, file = log_rules().installed.split(path)
    if installed:
        return Frame(file, function, file.partition("/")[0] in modules)
    folders = file.split("/")
    known = modules | known_projects().modules
    start = next((k for k in range(len(folders) - 2, -1, -1) if folders[k] in known), None)
    if start is None:
        start = next(
            (k + 1 for k in range(len(folders) - 2, -1, -1) if folders[k] == "src"), len(folders) - 1
        )
    names = {folders[start], *_NAME_PARTS.split(function.lower())[:-1]}
    own = bool(project and project.owns_every_frame) or not modules.isdisjoint(names)
    return Frame("/".join(folders[start:]), function, own)
