"""The second stage of a decision: scored candidates with their evidence. None is shown yet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from bot.history.evidence import Reason
from bot.history.history import History
from bot.matching.match import Match
from bot.matching.schema import KnownFix
from bot.ranking.rank import Ranked, rank
from bot.ranking.reasons import reasons_for
from bot.ranking.search import Search
from bot.report.model import Report
from bot.report.read import read_report
from bot.tracker.records import Item
from bot.tracker.thread_facts import has_commands, thread_facts
from bot.triage.context import Context
from bot.triage.forms import is_untitled, learn_form, may_be_blank, recent_before
from bot.triage.verdict import MAX_LISTED, Link, Links, Reading
from bot.triage.versions import parse_version, same_project

# Not measured like a ranked score: someone tied this fix to this failure, so it leads the list.
KNOWN_FIX_SCORE = 0.9


def find_candidates(issue: Item, reading: Reading, context: Context, as_of: datetime) -> Links:
    links = ranked_links(issue, reading, context, as_of)
    fixes = add_known_fixes(links.fixes, reading.report, reading.matches, context.repository.name, as_of)
    fixes = tuple(replace(fix, may_show=False) if _is_undone(fix, context, as_of) else fix for fix in fixes)
    return corrected(replace(links, fixes=fixes), issue, context, as_of)


def _is_undone(fix: Link, context: Context, as_of: datetime) -> bool:
    history = context.history_of(fix.repo)
    return history is not None and fix.number in history and history.is_undone(fix.number, as_of)


def ranked_links(issue: Item, reading: Reading, context: Context, as_of: datetime) -> Links:
    """The best of the repository's own history and of the related ones."""
    history, report, matches = context.history, reading.report, reading.matches
    # Without an error, an untitled issue says nothing, and a bot's says what all its others do.
    if history is None or (
        may_be_blank(report) and (issue.is_bot or (issue.title and is_untitled(issue.title)))
    ):
        return Links()
    if _is_blank_form(issue, report, context, as_of):
        # Its body is like that of every other blank one, so only its title says anything.
        report, matches = read_report(issue.title, "", context.repository.name), ()
    signature_ids = [match.signature.id for match in matches]
    # A family or a consequence is shared by unlike failures, so it is evidence only where it is the cause.
    telling = {
        match.signature.id: match.signature.name
        for match in matches
        if match.on_cause or match.signature.role in ("cause", "symptom")
    }
    links: list[Link] = []
    pulls: list[Link] = []
    for each in (history, *context.related):
        search = Search(each, issue, report, signature_ids, as_of, at_home=each is history)
        similar, fixes = rank(search, MAX_LISTED)
        for made, ranked, seen in ((links, similar, search), (pulls, fixes, search.with_later or search)):
            numbers = sorted({n for found in ranked for n in (found.number, found.through) if n is not None})
            reasons = dict(zip(numbers, reasons_for(seen, numbers, telling), strict=True))
            made += (_link(each, found, reasons, issue, as_of) for found in ranked)
    return Links(_best(links), _best(pulls))


def _is_blank_form(issue: Item, report: Report, context: Context, as_of: datetime) -> bool:
    if not (issue.body.strip() and may_be_blank(report)):
        return False
    form = learn_form(recent_before(issue, context.history, as_of).issues) | context.form
    return report.form_is_empty or form.is_untouched(issue)


def _best(links: Iterable[Link]) -> tuple[Link, ...]:
    return tuple(sorted(links, key=lambda link: -link.score)[:MAX_LISTED])


def _link(
    history: History, found: Ranked, reasons: Mapping[int, tuple[Reason, ...]], issue: Item, as_of: datetime
) -> Link:
    item, why = history[found.number], reasons[found.number]
    state = history.state(item.number, as_of)
    is_own = bool(issue.author) and item.author == issue.author
    if found.through is not None:
        title = (history[found.through].title,)
        if item.is_pull:
            wording = "fixed the similar {}" if state == "merged" else "aims to fix the similar {}"
            why = (Reason(wording, title, all(each.is_likeness for each in reasons[found.through])), *why)
        else:
            is_open = history[found.through].is_open(as_of)
            sent = "the similar {} was joined to it" if is_open else "the similar {} was closed in its favour"
            why = (*why[:1], Reason(sent, title), *why[1:])
    if not why and history.embedder:
        why = (Reason("the two read alike", is_likeness=True),)
    return Link(
        repo=history.repo,
        number=item.number,
        title=item.title,
        url=history.url_of(item),
        score=found.score,
        shown=False,
        why=why,
        state=state,
        fixed_by=() if item.is_pull else history.fixed_by(item.number, as_of),
        fixes=found.through if item.is_pull else None,
        may_show=not item.is_pull or state == "merged" or (state == "open" and not is_own),
    )


def add_known_fixes(
    ranked: Sequence[Link], report: Report, matches: Sequence[Match], repo: str | None, as_of: datetime
) -> tuple[Link, ...]:
    known = {_key(link): link for link in _known_fixes(report, matches, repo, as_of)}
    others = []
    for link in ranked:
        if twin := known.get(_key(link)):
            known[_key(link)] = replace(
                link,
                score=max(link.score, twin.score),
                why=(*twin.why, *link.why),
                released_in=twin.released_in,
            )
        else:
            others.append(link)
    return tuple(sorted([*known.values(), *others], key=lambda link: -link.score)[:MAX_LISTED])


def _key(link: Link) -> tuple[str, int]:
    return (link.repo or "").lower(), link.number


def _known_fixes(
    report: Report, matches: Sequence[Match], repo: str | None, as_of: datetime
) -> Iterator[Link]:
    for match in matches:
        for fix in match.fixes:
            # Only the day of the merge is known, so a replay of that day must not see it.
            if fix.date < as_of.date() and _is_news(fix, report, repo):
                yield Link(
                    repo=fix.repo,
                    number=fix.number,
                    title=fix.title,
                    url=f"https://github.com/{fix.repo}/pull/{fix.number}",
                    score=KNOWN_FIX_SCORE,
                    shown=False,
                    why=(Reason("a known fix for {}", (match.signature.name,)),),
                    state="merged",
                    released_in=fix.released_in,
                )


def _is_news(fix: KnownFix, report: Report, repo: str | None) -> bool:
    """The reporter uses that project, has not cited the fix, and is not known to have it."""
    here = fix.repo.lower() == (repo or "").lower()
    runs_it = same_project(report.environment.project, fix.repo)
    cited = (fix.repo.lower(), fix.number) in report.cited or (here and (None, fix.number) in report.cited)
    reported, released = parse_version(report.environment.version), parse_version(fix.released_in)
    has_it = runs_it and reported is not None and released is not None and reported >= released
    return (here or runs_it) and not cited and not has_it


def corrected(links: Links, issue: Item, context: Context, as_of: datetime) -> Links:
    """A rejected pull request also goes from the "fixed by" of the issues that stay."""
    if not has_commands(issue):
        return links
    home = context.repository.name
    facts = thread_facts(issue, as_of, home)

    def kept(listed: tuple[Link, ...]) -> tuple[Link, ...]:
        return tuple(
            replace(link, fixed_by=tuple(n for n in link.fixed_by if not facts.rejects(link.repo, n, home)))
            for link in listed
            if not facts.rejects(link.repo, link.number, home)
            if not (link.fixes and facts.rejects(link.repo, link.fixes, home))
        )

    return Links(kept(links.similar), kept(links.fixes))
