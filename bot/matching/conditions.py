"""Whether a report meets a signature's `when`."""

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from bot.matching.schema import Conditions
from bot.matching.search import Search, found_in
from bot.report.model import Command, Report


def report_meets(when: Conditions, report: Report, project: str | None, search: Search) -> bool:
    """Every condition but `frames`, which is about one error."""
    environment = report.environment
    texts = (report.title, report.prose, report.log, report.code)
    return (
        (not when.kind or report.kind in when.kind)
        and (not when.project or project in when.project)
        and (not when.hardware or environment.hardware in when.hardware)
        and (not when.version or _in_range(environment.version, when.version))
        and (not when.gpu or search.holds(when.gpu, environment.gpu or ""))
        and (not when.model or search.holds(when.model, "\n".join(report.models)))
        and all(_has_flag(report.command, name, value, search) for name, value in when.flags.items())
        and (not when.mentions or found_in(when.mentions, texts, search))
    )


def _in_range(version: str | None, wanted: str) -> bool:
    try:
        return SpecifierSet(wanted).contains(Version(version or ""), prereleases=True)
    except InvalidVersion:
        return False


def _has_flag(command: Command | None, name: str, pattern: str | None, search: Search) -> bool:
    if command is None:
        return False
    for given, value in (*command.flags.items(), *command.variables.items()):
        if _bare(given) == _bare(name) and value is not False:
            return pattern is None or search.holds((pattern,), str(value))
    return False


def _bare(flag: str) -> str:
    return flag.lstrip("-").replace("_", "-").lower()
