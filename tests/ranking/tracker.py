"""A made-up tracker in which the right links are known: reworded repeats, their fixes, and look-alikes."""

import itertools
import random
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import yaml

from tests.history.trackers import issue, pull

PROBLEMS = yaml.safe_load(Path(__file__).with_name("problems.yaml").read_text())

_GENERIC = [
    "RuntimeError: CUDA error: an illegal memory access was encountered",
    "AssertionError",
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB",
]
# Each of these ends in one of the errors above, for a reason of its own.
_LOOK_ALIKES = [
    ("rotary.apply", "Crash beyond 32k context with rope scaling", "Prompts past the trained length fail."),
    ("moe_gate.top_experts", "Mixture model fails on the first batch", "It has 256 experts in groups."),
    ("graph_runner.capture", "Cannot start on a 24 GB card", "It stops while capturing graphs."),
    ("audio_encoder.forward", "Long recordings fail to transcribe", "Clips above a minute do it."),
    ("penalties.accumulate", "Frequency penalty brings a worker down", "Only with a negative value."),
    ("kv_transfer.send", "Prefill node dies in a split deployment", "The decode node stays up."),
    ("window_attention.extend", "Sliding window model breaks in chunked prefill", "Chunks are 2048."),
    ("weight_update.broadcast", "Updating weights from the trainer fails", "The second update does."),
    ("video_frames.sample", "Video of odd frame count is not handled", "Thirty-one frames, 720p."),
    ("beam.reorder", "Beam search with width 8 fails", "Greedy decoding is fine."),
    ("reranker.pool", "Scoring 5000 documents at once fails", "Smaller lists are scored."),
    ("offload.swap_in", "Resuming from host memory fails", "It follows a long pause."),
]
_PARTS = [
    *("scheduler", "tokenizer", "router", "sampler", "loader", "profiler", "launcher", "dashboard"),
    *("adapter pool", "grammar backend", "image processor", "benchmark script", "Helm chart", "client"),
]
_CHORES = [
    ("[Docs] Explain the options of the {}", "The page on the {} lists flags without saying what they do."),
    ("[Feature] Tracing spans for the {}", "We export traces, and time spent in the {} is invisible."),
    ("Is the {} safe to use from several threads?", "We embed kiln and could not tell from the {} source."),
    ("[Bug] Deprecation warning from the {}", "Python 3.13 prints a warning when the {} is imported."),
]
_UPKEEP = ["Add type hints to the {}", "Split the {} tests", "Rename variables in the {}", "Speed up the {}"]


@dataclass(frozen=True)
class Tracker:
    items: list
    repeats: dict
    """The first report of each repeat."""
    fixes: dict
    """The pull request that fixed each repeat's first report."""
    look_alikes: list


def traceback(error, at, line=88):
    module, _, function = at.partition(".")
    return f"""```
Traceback (most recent call last):
  File "/opt/kiln/kiln/scheduler.py", line 310, in event_loop
    self.run_batch(batch)
  File "/opt/kiln/kiln/{module}.py", line {line}, in {function}
    check(state)
{error}
```"""


def by_someone(item):
    return replace(item, author=f"user{item.number}")


def report(number, problem, wording, **fields):
    title, body = problem[wording]
    log = f"\n\n{traceback(problem['error'], problem['at'], 80 + number)}" if "error" in problem else ""
    return by_someone(issue(number, title, body + log, **fields))


def chores():
    """Issues and pull requests that share the project's nouns with every problem, and repeat none."""
    for part, (title, body) in itertools.product(_PARTS, _CHORES):
        yield partial(issue, title=title.format(part), body=body.format(part))
    for part, title, step in itertools.product(_PARTS, _UPKEEP, ("", ", part 2", ", part 3")):
        yield lambda n, title=title, part=part, step=step: pull(n, title.format(part) + step, merged=n)


def made_up_tracker(seed=0):
    chance = random.Random(seed)
    others = list(chores())
    events = [*range(len(PROBLEMS)), *range(len(PROBLEMS)), *enumerate(_LOOK_ALIKES), *others]
    chance.shuffle(events)
    tracker, first = Tracker([], {}, {}, []), {}
    for event in events:
        number = len(tracker.items) + 1
        if callable(event):
            tracker.items.append(by_someone(event(number)))
        elif isinstance(event, tuple):
            place, (at, title, body) = event
            log = traceback(_GENERIC[place % len(_GENERIC)], at)
            tracker.items.append(by_someone(issue(number, f"[Bug] {title}", f"{body}\n\n{log}")))
            tracker.look_alikes.append(number)
        elif event in first:
            tracker.items.append(report(number, PROBLEMS[event], "again"))
            tracker.repeats[number] = first[event]
            if "fix" in PROBLEMS[event]:
                tracker.fixes[number] = first[event] + 1
        else:
            first[event], fix = number, PROBLEMS[event].get("fix")
            tracker.items.append(report(number, PROBLEMS[event], "first", closed=fix and number + 1))
            if fix:
                tracker.items.append(by_someone(pull(number + 1, fix, f"Fixes #{number}", merged=number + 1)))
    return tracker


# A symptom with no error line, its fix, and one rewording that is filed again and again.
ORIGINAL = issue(
    5,
    "[Bug] Garbled output from Orca-7B with an FP8 KV cache",
    "With the FP8 KV cache, the replies of Orca-7B are gibberish. The default cache works.\n"
    "```\nvllm serve acme/Orca-7B --kv-cache-dtype fp8\n```",
    closed=7,
)
FIX = by_someone(pull(6, "Fix stale scales of the FP8 KV cache", "Fixes #5", merged=7))
REWORDINGS = [
    by_someone(
        issue(
            number,
            "Orca-7B talks nonsense when the KV cache is FP8",
            "As soon as I switch the KV cache to fp8, Orca-7B answers in garbage. Otherwise all is fine.",
        )
    )
    for number in (20, 21, 22, 23, 24, 25)
]
