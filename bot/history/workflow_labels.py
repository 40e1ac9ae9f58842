"""Telling labels that record a decision or a stage of work from those that say what an issue is about."""

import re

_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|[\W_]+")

# Rust's scheme, which many projects copy: Priority, Effort, Status, Blocker, Difficulty, and sizes.
_SCHEME = re.compile(r"(?:[pesb][-:/]|d-(?:trivial|modest|complex|straightforward))", re.I)
_WORDS = re.compile(
    r"\b(?:(?:p|pri|prio|s|sev) ?\d|prio|priority|prioriti[sz]ed?|severity|urgent|critical(?! section)|important"
    r"|blocker|blocked|release blocking|major|minor|trivial|nice to have|must have"
    r"|(?:un|no ?|not ?)?stale|stalled|inactive|inactivity|rotten|frozen|abandoned|outdated|obsolete|expired"
    r"|keep open|keep ?alive$|pinned|locked|lifecycle|auto ?clos\w+|no ?(?:response|activity|reply)"
    r"|good (?:first|second|for)|first (?:timers?|issue|good)|beginners?|newcomers?|starter|wanted|welcome"
    r"|up for grabs|hacktoberfest|bounty|gsoc|mentor\w*|contributions?|low hanging"
    r"|easy|medium|hard|difficult\w*|effort|complexity|estimate|story points|size (?:x*[sl]|m|\d+)"
    r"|status|(?:un|re)?triaged?|needs?|awaiting|await|waiting|pending|in progress|wip|on hold|backlog|icebox"
    r"|todo|under (?:review|investigation|discussion|consideration)|in review|investigating|ready|(?:un)?assigned"
    r"|(?:un)?confirmed|(?:un)?verified|accepted|approved|rejected|declined|nominated|planned|postponed|deferred"
    r"|(?:more|missing) info\w*|info\w* (?:needed|required)|repro|reproduc\w+|answered|acknowledged"
    r"|duplicate|dupe?|invalid|won ?t ?(?:fix|do)|will not|works ?for ?me|works as|as designed|by design"
    r"|not ?a ?bug|out of scope|off topic|spam|fixed(?! point)|resolved|done|closed|completed|released"
    r"|backport\w*|cherry pick\w*|milestone|roadmap|sprint)\b"
    r"|^(?:resolution|state|stat|stage|exp|experience|level)\b(?! manage| machine)|^(?:high|low|normal)$"
    r"|^v?\d+ (?:\d+|x)\b|优先|紧急|待|已|重复|无效|过期|新手"
)


def is_workflow_label(name: str) -> bool:
    """Priority, difficulty, status, resolution and the like, which only a person can decide."""
    words = " ".join(_WORD_BREAK.split(name)).lower().strip()
    return bool(_SCHEME.match(name) or _WORDS.search(words))
