"""Every reader of untrusted text, on lines of our own examples that are shuffled, cut and fenced anew."""

import io
from datetime import UTC, datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.answers.excerpts import MAX_LENGTH
from bot.answers.posts import ThreadState
from bot.answers.threads import answers_in
from bot.matching.catalogue import shipped_catalogue
from bot.matching.match import match_report
from bot.report.attachments.excerpt import MAX_EXCERPT, excerpt_of
from bot.report.read import read_report
from bot.report.secrets import redact
from bot.tracker.records import Comment, Item
from bot.tracker.references import mentions_in
from bot.tracker.slash_commands import MAX_TARGETS, parse_commands
from tests.report.attached_logs import chatter
from tests.report.test_formats import EXAMPLES
from tests.report.test_properties import seeded

REPO = "acme/kiln"
OPENED = datetime(2025, 1, 1, tzinfo=UTC)
LOGS = [example["log"].splitlines() for example in EXAMPLES.values()]
REMARKS = [
    "Try `--max-heat 900` or set KILN_FAST=0.",
    "As a workaround you can downgrade glaze to 1.2.0:",
    "pip install glaze==1.2.0",
    "@ann Thanks, that worked!",
    "It still fails, even with --max-heat 900.",
    "Fixed by #12, #13 and https://github.com/acme/kiln/pull/14.",
    "This is not a duplicate of acme/glaze#7.",
    "/triage same #3, 4 and acme/glaze#5",
    "/triage not #3",
    '/triage known "cone has slumped" Lower the heat.',
]
FENCES = ["```c\n", "```python\n", "```\n", "~~~\n", "", "\n", "> ", "    ", "<!--", "<pre>", "### Version\n"]
DEBRIS = ["`", "**", '"', ":", "\\", "\r", "\x00", "\u2028", "İ", "²", "9" * 5000]


def garbled(rng, sources):
    parts = []
    for _ in range(rng.randint(1, 3)):
        source = rng.choice(sources)
        start = rng.randrange(len(source))
        lines = source[start : start + rng.randint(1, 8)]
        if rng.random() < 0.5:
            rng.shuffle(lines)
        parts.append(rng.choice(FENCES) + "\n".join(damaged(rng, line) for line in lines))
    return "\n".join(parts)


def damaged(rng, line):
    at = rng.randint(0, len(line))
    return rng.choice([line, line, line, line[:at], line[at:], line[:at] + rng.choice(DEBRIS) + line[at:]])


randoms = st.randoms(use_true_random=True)


@settings(seeded, max_examples=300)
@given(randoms)
def test_a_report_is_read_and_matched(rng):
    report = read_report("It stops", garbled(rng, LOGS), REPO, [garbled(rng, LOGS)])
    assert (report.root_cause in report.errors) == bool(report.errors)
    assert all(match.evidence for match in match_report(report, shipped_catalogue(), REPO).matches)


@settings(seeded, max_examples=50)
@given(randoms)
def test_an_attached_log_gives_a_masked_excerpt(rng):
    log = f"{chatter(5)}{garbled(rng, LOGS)}"
    excerpt = excerpt_of(io.BytesIO(log.encode()), "kiln.log")
    assert len(excerpt) <= MAX_EXCERPT
    assert redact(excerpt) == excerpt


@settings(seeded, max_examples=300)
@given(randoms)
def test_commands_and_references_name_only_numbers_that_the_comment_holds(rng):
    comment = garbled(rng, [REMARKS])
    numbers = [number for number, _ in mentions_in(comment, REPO)]
    for command in parse_commands(comment, REPO):
        assert len(command.targets) <= MAX_TARGETS
        numbers += [target.number for target in command.targets]
    assert all(str(number) in comment.replace("\0", "") for number in numbers)


@settings(seeded, max_examples=100)
@given(randoms)
def test_a_threads_answer_is_short_and_quotes_only_a_maintainer(rng):
    comments = tuple(
        Comment(k, author, OPENED + timedelta(hours=k), garbled(rng, [REMARKS[:7]]), association)
        for k, (author, association) in enumerate([("ann", "MEMBER"), ("bob", "NONE"), ("cy", "NONE")], 1)
    )
    now = comments[-1].created_at
    thread = Item(1, "It stops", garbled(rng, LOGS), OPENED, "bob", closed_at=now, comments=comments)
    for found in answers_in(thread, now, ThreadState(REPO, is_settled=True)):
        assert len(found.quote) <= (MAX_LENGTH if found.comment.author == "ann" else 0)
