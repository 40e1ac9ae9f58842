"""What a language model's review adds, measured by replaying its replies to the stage's exact prompts.

    uv run python -m benchmarks.review prompts ARCHIVE FOLDER [--repo R] [--since DATE] [--count 150]
    uv run python -m benchmarks.review score ARCHIVE FOLDER [--repo R] [--judged CSV] [--talk LEVEL]

`prompts` draws issues at random and writes FOLDER/prompts/N.txt, which hold no score and no later text.
Put each reply, the JSON object alone, in FOLDER/replies/N.json. `score` serves those on loopback to the real
client, and compares the Verdicts with and without them. It refuses if a prompt has changed meanwhile.

With `--answers FILE` (as for benchmarks.ranking.accuracy), `prompts` draws `--known` of the issues from those
with a known answer, and `score` reports how many of those answers are shown. Every other figure counts only
the issues drawn at random. `--judged` is a CSV of number,candidate,grade from an independent judge; `score`
lists the shown pairs that it lacks in FOLDER/to-judge.csv, with no sign of which Verdict showed them.
"""

import argparse
import asyncio
import csv
import json
import random
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from bot.review.client import Model
from bot.review.prompt import ReviewError, write_prompt
from bot.review.stage import write_question
from bot.settings.review import ReviewSettings
from bot.triage.config import Config
from bot.triage.decide import decide
from bot.triage.replay import issues_since, load_archive
from tests.review.fake_model import FakeModel, completion

KINDS = ("similar", "fixes")


def stages(issue, context, tokens):
    verdict = decide(issue, context, issue.created_at)
    question = write_question(verdict, context, issue.created_at)
    return verdict, question and write_prompt(question.issue, question.candidates, tokens)


def text_of(messages):
    return "\n\n".join(message["content"] for message in messages) + "\n"


def write_prompts(context, options):
    issues = [issue.number for issue in issues_since(context.history.items(), options.since)]
    chance, known = random.Random(options.seed), []
    if options.answers:
        answers = json.loads(options.answers.read_bytes())
        answered = [n for n in issues if any(str(n) in answers[kind] for kind in KINDS)]
        known = chance.sample(answered, min(options.known, len(answered)))
    drawn = chance.sample(issues, min(options.count - len(known), len(issues)))
    for name in ("prompts", "replies"):
        (options.folder / name).mkdir(parents=True, exist_ok=True)
    (options.folder / "drawn.json").write_text(json.dumps({"random": drawn, "known": known}))
    sizes = []
    for number in {*drawn, *known}:
        if prompt := stages(context.history[number], context, options.tokens)[1]:
            sizes.append(
                (options.folder / f"prompts/{number}.txt").write_bytes(text_of(prompt.messages).encode())
            )
    print(
        f"{len(sizes)} prompts of {sum(sizes) // len(sizes):,} bytes on average, and {max(sizes):,} at most"
    )


def replay(context, numbers, options):
    """The Verdicts by number, without a review and with it."""
    plain, reviewed = {}, {}
    with FakeModel() as server:
        model = Model(ReviewSettings(dejabug_review_url=server.url, dejabug_review_model="replayed"))
        for number in numbers:
            issue, grades = context.history[number], {}
            plain[number], prompt = stages(issue, context, options.tokens)
            if prompt:
                if (options.folder / f"prompts/{number}.txt").read_bytes() != text_of(
                    prompt.messages
                ).encode():
                    raise SystemExit(f"The prompt for {number} has changed, so its reply does not answer it.")
                server.replies = [completion((options.folder / f"replies/{number}.json").read_text("utf-8"))]
                try:
                    grades = asyncio.run(model.grade(prompt))
                except ReviewError as error:
                    print(f"{number}: {error}")
            reviewed[number] = decide(issue, replace(context, grades=grades), issue.created_at, plain[number])
    return {"without review": plain, "with review": reviewed}


def shown(verdicts, numbers, kind):
    return {(n, link.number) for n in numbers for link in getattr(verdicts[n], kind) if link.shown}


def share(part, whole):
    return f"{part}/{whole} ({part / whole:.0%})" if whole else "none"


def score(context, options):
    drawn = json.loads((options.folder / "drawn.json").read_bytes())
    numbers, at_random = sorted({*drawn["random"], *drawn["known"]}), drawn["random"]
    answers = json.loads(options.answers.read_bytes()) if options.answers else {}
    rows = csv.DictReader(options.judged.read_text("utf-8").splitlines()) if options.judged else ()
    judged = {(int(row["number"]), int(row["candidate"])): int(row["grade"]) for row in rows}
    unjudged = set()
    for name, verdicts in replay(context, numbers, options).items():
        for kind in KINDS:
            pairs = shown(verdicts, at_random, kind)
            useful = {pair for pair in pairs if judged.get(pair)}
            unjudged |= pairs - judged.keys()
            right = {(n, other) for n in numbers for other in answers.get(kind, {}).get(str(n), ())}
            found = {n for n, _ in shown(verdicts, numbers, kind) & right}
            print(
                f"{name}, {kind}",
                f"speaks on {share(len({n for n, _ in pairs}), len(at_random))}",
                f"judged links useful {share(len(useful), len(pairs & judged.keys()))}",
                f"issues with a useful link {share(len({n for n, _ in useful}), len(at_random))}",
                f"known answers shown {share(len(found), len({n for n, _ in right}))}",
                sep=" | ",
            )
    lines = ["number,candidate,grade", *(f"{number},{other}," for number, other in sorted(unjudged))]
    (options.folder / "to-judge.csv").write_text("\n".join(lines) + "\n")
    print(f"{len(unjudged)} shown links are not judged yet: {options.folder / 'to-judge.csv'}")


def parse(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=["prompts", "score"])
    parser.add_argument("archive", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--repo")
    parser.add_argument("--since", type=lambda day: datetime.fromisoformat(day).replace(tzinfo=UTC))
    parser.add_argument("--count", type=int, default=150)
    parser.add_argument("--known", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tokens", type=int, default=ReviewSettings().dejabug_review_tokens)
    parser.add_argument("--answers", type=Path)
    parser.add_argument("--judged", type=Path)
    parser.add_argument("--talk", default="normal")
    return parser.parse_args(arguments)


def run(context, options):
    (write_prompts if options.step == "prompts" else score)(context, options)


if __name__ == "__main__":
    given = parse()
    run(load_archive(given.archive, given.repo, Config(talk=given.talk)), given)
