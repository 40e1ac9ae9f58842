"""Which issues hold which errors, asked of the index, so that few have to be read."""

import re
from collections import defaultdict
from collections.abc import Collection
from datetime import datetime

from bot.history.history import History
from bot.history.term_arrays import hashes_of
from bot.history.words import pairs_of, stems_of, tokens_of
from bot.report.errors.fingerprints import fingerprint_of, template_pieces
from bot.report.model import Error
from bot.report.read import read_errors
from bot.tracker.moments import moment_of

# Fewer pairs of words than this may stand in an issue by chance.
_MIN_PAIRS = 3
_MARKUP = str.maketrans("", "", "'\"`‘’“”*")


def message_of(error: Error) -> str:
    """The same wherever it was raised, however it quotes, and under each name that its type has had."""
    return fingerprint_of(error.type, error.template, (), generic=False)


def sharing_errors(history: History, as_of: datetime, since: datetime) -> list[int]:
    """The issues that may share an error with another, where one of them is open or was opened `since`."""
    corpus, moment = history.corpus, moment_of(as_of)
    numbers, opened, causes = (corpus.column(name) for name in ("number", "opened", "message"))
    is_issue = (opened <= moment) & ~corpus.column("is_pull")
    is_current = (corpus.column("closed") > moment) | (opened > moment_of(since))
    issues, current = (set(numbers[mask].tolist()) for mask in (is_issue, is_issue & is_current))
    groups: dict[int | str, set[int]] = defaultdict(set)
    for field in ("marks", "thread_marks"):
        for term, slots in corpus.indexes[field].holders(causes[is_issue], moment).items():
            groups[term] |= issues.intersection(numbers[slots].tolist())
    # The index has one message under each name of its type, and the stored line is what joins those.
    templates = {}
    for slot in (is_issue & (corpus.column("is_telling") > 0)).nonzero()[0].tolist():
        _, line = history.cause_of(int(numbers[slot])) or ("", "")
        for error in read_errors(line, history.repo):
            groups[message_of(error)] |= groups[int(causes[slot])]
            templates[message_of(error)] = error.template
    repeated = {message: template for message, template in templates.items() if len(groups[message]) > 1}
    quoted = quoting(history, repeated.values(), as_of)
    for message, template in repeated.items():
        groups[message] |= quoted[template] & issues
    return sorted({number for each in groups.values() if len(each) > 1 and each & current for number in each})


def quoting(history: History, templates: Collection[str], as_of: datetime) -> dict[str, set[int]]:
    """For each template, the issues that hold it word for word: in a title, a sentence or another error."""
    terms = {template: _pairs(template) for template in templates}
    wanted = hashes_of(pair for pairs in terms.values() for pair in pairs)
    holders = history.corpus.indexes["pairs"].holders(wanted, moment_of(as_of))
    found: dict[str, set[int]] = defaultdict(set)
    for template, pairs in terms.items():
        if len(pairs) >= _MIN_PAIRS:
            slots = set.intersection(*(set(holders.get(term, ())) for term in hashes_of(pairs).tolist()))
            items = (history[number] for number in history.corpus.column("number")[list(slots)].tolist())
            found[template] = {
                item.number
                for item in items
                if not item.is_pull and holds(f"{item.title}\n{item.body}", template)
            }
    return found


def _pairs(template: str) -> set[str]:
    return {pair for piece in template_pieces(template) for pair in pairs_of(stems_of(tokens_of(piece)))}


def holds(text: str, template: str) -> bool:
    """A name must end where the template's does: `kiln.probe` is another module than `kiln`."""
    text, (*pieces, last) = _plain(text), template_pieces(_plain(template))
    return all(piece in text for piece in pieces) and bool(re.search(rf"{re.escape(last)}(?!\.?\w)", text))


def _plain(text: str) -> str:
    return " ".join(text.translate(_MARKUP).lower().split())
