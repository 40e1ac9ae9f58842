"""Naming the evidence for a link, in words that its reporter can check."""

from collections.abc import Iterator

from bot.history.evidence import Reason
from bot.history.fields import message_mark, model_terms, telling_errors
from bot.history.search import Search
from bot.history.words import bare_title, stems_of, tokens_of


def reasons_for(search: Search, number: int) -> tuple[Reason, ...]:
    return tuple(_reasons(search, number))


def _reasons(search: Search, number: int) -> Iterator[Reason]:
    corpus, report = search.history.corpus, search.report
    slot = corpus.slots[number]
    for error in telling_errors(report)[:1]:
        if corpus.indexes["marks"].shared([message_mark(error)], slot):
            yield Reason("same error")
    if report.models and corpus.indexes["models"].shared(model_terms(report.models[0])[:1], slot):
        yield Reason("same model")
    theirs = set(stems_of(tokens_of(bare_title(search.history[number].title))))
    words = [
        t
        for t in dict.fromkeys(tokens_of(bare_title(report.title)))
        if (s := stems_of([t])) and theirs.issuperset(s)
    ]
    if words:
        yield Reason("titles share " + ", ".join(["{}"] * len(words[:3])), tuple(words[:3]))
