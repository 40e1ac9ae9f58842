"""Checking signatures beyond their schema: misread values, examples, repeated ids and slow patterns."""

import re
from collections.abc import Iterator, Sequence

from bot.documents import Document, Location
from bot.files import InputError
from bot.matching.catalogue import shipped_catalogue
from bot.matching.match import match_report
from bot.matching.schema import Example, Signature
from bot.matching.search import PATTERN_SECONDS, RunawayError, TimedSearch
from bot.report.read import read_report

PROBE_LENGTH = 2000

# What \w, \d, \s and the usual classes take, singly and as the words of a sentence.
_FILLERS = ("a", "0", " ", "a ", "a/", "a.", "0,")
_MAX_PIECES = 12


def problems_in(files: Sequence[tuple[Document, Sequence[Signature]]]) -> Iterator[InputError]:
    """For documents that hold these signatures under `signatures`."""
    first_use: dict[str, str] = {}
    for document, signatures in files:
        yield from document.misreadings()
        for position, signature in enumerate(signatures):
            here = ("signatures", position)
            faults = list(_slow_patterns(signature)) or list(_failed_examples(signature))
            if signature.id in first_use:
                faults.insert(0, (("id",), f"this id is already used at {first_use[signature.id]}"))
            first_use.setdefault(signature.id, f"{document.source}:{document.line_of((*here, 'id'))}")
            for location, cause in faults:
                line = document.line_of((*here, *location))
                yield InputError(document.source, f"{signature.id}: {cause}", line)


def _slow_patterns(signature: Signature) -> Iterator[tuple[Location, str]]:
    for location, pattern in _patterns(signature):
        for probe in _probes(pattern):
            try:
                TimedSearch().holds((pattern,), probe)
            except RunawayError as error:
                hint = f"over {PATTERN_SECONDS} s on a line like {probe[:24]!r}; avoid repeats that overlap"
                yield location, f"the pattern {error}" + (f" ({hint})" if error.is_slow else "")
                break


def _patterns(signature: Signature) -> Iterator[tuple[Location, str]]:
    when = signature.when
    lists: dict[Location, tuple[str, ...]] = {
        ("match",): signature.match,
        ("unless",): signature.unless,
        ("tried",): signature.tried,
        ("not_for",): signature.not_for,
        ("when", "model"): when.model,
        ("when", "gpu"): when.gpu,
        ("when", "frames"): when.frames,
        ("when", "mentions"): when.mentions,
    }
    for project, advice in signature.advice_for.items():
        lists["advice_for", project, "tried"] = advice.tried
        lists["advice_for", project, "not_for"] = advice.not_for
    for key, patterns in lists.items():
        for position, pattern in enumerate(patterns):
            yield (*key, position), pattern
    yield from ((("when", "flags", name), pattern) for name, pattern in when.flags.items() if pattern)


def _probes(pattern: str) -> Iterator[str]:
    """Long lines that start to match again and again, and then fail."""
    pieces = list(dict.fromkeys(re.findall(r"[\w ]+", re.sub(r"\\.|\{[\d,]*\}", "|", pattern))))[:_MAX_PIECES]
    # `regex` gives up at once on a line that lacks the pattern's words, so they stand at both ends.
    words = "".join(pieces)
    yield words
    if re.search(r"[*+{]", pattern):
        for filler in dict.fromkeys([*_FILLERS, *pieces, *(piece[-1] for piece in pieces)]):
            run = filler * (PROBE_LENGTH // len(filler))
            yield f"{run}\0{words}\0"
            yield f"{''.join(pieces[:1])}{run}\0{words}\0"


def _failed_examples(signature: Signature) -> Iterator[tuple[Location, str]]:
    lists = (("examples", signature.examples, True), ("counterexamples", signature.counterexamples, False))
    for key, examples, wanted in lists:
        for position, example in enumerate(examples):
            try:
                if _matches(signature, example) != wanted:
                    yield (
                        (key, position),
                        "this example does not match" if wanted else "this counterexample matches",
                    )
            except RunawayError as error:
                yield (key, position), f"the pattern `{error.pattern}` {error} on this example"


def _matches(signature: Signature, example: Example) -> bool:
    if example.line:
        search = TimedSearch()
        hits = (hit for pattern in signature.match for hit in search.hits(pattern, example.line))
        return any(not search.holds(signature.unless, hit.text) for hit in hits)
    report = read_report(example.title, example.body, example.repo)
    matching = match_report(report, shipped_catalogue().adapted([signature], ()), example.repo)
    return any(match.signature.id == signature.id for match in matching.matches)
