"""Telling labels that record a decision or a stage of work from those that say what an issue is about."""

import re
from functools import lru_cache

_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|[\W_]+")

# A scheme that many projects share: P-high, E-easy, S-blocked, B-approved, D-trivial.
_LETTER_SCHEME = re.compile(r"[pesb][-:/](?!(?:mail|tree)\b)|d-(?:modest|complex|straightforward)", re.I)

_PRIORITY = (
    r"(?:p|pri|prio|sev) ?\d|^s[0124]$|prio|priority|prioriti[sz]ed?|severity|urgent|urgency|important"
    r"|critical(?! section)|blocker|blocked|release blocking|major|minor|nice to have|must have"
    r"|^(?:high|low|normal)$"
)
_STALENESS = (
    r"(?:un|not? ?)?stale|stalled|inactive|inactivity|rotten|frozen|abandoned|outdated|obsolete|expired"
    r"|keep open|pinned|locked|^lifecycle \w+|auto ?clos\w+|no ?(?:issue )?(?:response|activity|reply)"
)
_INVITATION = (
    r"good (?:first|second|for)|first (?:timers?|issue|good)|beginners?|newcomers?|starter|wanted|welcome"
    r"|up for grabs|hacktoberfest|bounty|gsoc|mentor\w*|contributions?|low hanging"
)
_DIFFICULTY = (
    r"easy|medium|hard|trivial|difficult\w*|effort|complexity|estimate|story points|size (?:x*[sl]|m|\d+)"
    r"|^(?:exp|experience|level)"
)
_STATUS = (
    r"status|^(?:state|stat|stage) (?!manage|machine)\w+|(?:un|re)?triaged?|needs?|needed|needinfo|awaiting"
    r"|waiting|pending|in progress|wip|on hold|backlog|icebox|todo|(?:under|in) (?:review|discussion)"
    r"|investigat\w+|consideration|ready|(?:un)?(?:assigned|confirmed|verified)|accepted|approved|rejected"
    r"|declined|nominated|planned|postponed|deferred|(?:more|missing) info\w*|info\w* required"
    r"|repro|(?:un)?reproduc(?:e|ed|ible|tion)|answered|acknowledged"
)
_RESOLUTION = (
    r"^resolution|duplicate|dupe?|invalid|won ?t ?(?:fix|do)|will not|works ?for ?me|(?:works|working) as"
    r"|(?:as|by) design\w*|not ?a ?bug|out of scope|off topic|spam|fixed(?! point)|resolved|done|closed"
    r"|completed|released|disposition|final comment period"
)
_SCHEDULE = r"backport\w*|cherry pick\w*|milestone|roadmap|sprint|relnotes|release notes?|^v?\d+ (?:\d+|x)"
_IN_CHINESE = "优先|紧急|待|已|重复|无效|过期|新手"

_WORKFLOW = re.compile(
    rf"\b(?:{_PRIORITY}|{_STALENESS}|{_INVITATION}|{_DIFFICULTY}|{_STATUS}|{_RESOLUTION}|{_SCHEDULE})\b"
    rf"|{_IN_CHINESE}"
)


@lru_cache(maxsize=4096)
def is_workflow_label(name: str) -> bool:
    """Priority, difficulty, status, resolution and the like, which only a person can decide."""
    words = " ".join(_WORD_BREAK.split(name)).lower().strip()
    return bool(_LETTER_SCHEME.match(name) or _WORKFLOW.search(words))
