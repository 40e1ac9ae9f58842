"""Time a whole backtest and one triage in a large history beside TF-IDF, and one triage beside MiniLM.

uv run --group measure python -m benchmarks.ranking.speed --backtest REPO ARCHIVE SINCE --triage ARCHIVE...
uv run python -m benchmarks.ranking.speed --minilm REPO ARCHIVE
"""

import argparse
import itertools
import multiprocessing
import os
import pickle
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from bot.cli.parallel import each_result
from bot.history.digest import digest_of
from bot.history.embeddings import embed_item
from bot.history.history import History
from bot.tracker.archive import read_archive
from bot.tracker.records import Repository
from bot.triage.context import Context
from bot.triage.decide import decide
from bot.triage.replay import issues_since, load_archive, replay

SIZES = (5000, 50_000)
TRIAGED = 500
MINILM = "Xenova/all-MiniLM-L6-v2"
MINILM_FILES = {"full precision": "onnx/model.onnx", "quantized": "onnx/model_quantized.onnx"}
MINILM_TOKENS = 256
TURN = 50
TURNS = 5


def timed(*command):
    before, began = os.times(), time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return time.perf_counter() - began, cpu


def backtests(repo, archive, since):
    dejabug = Path(sys.executable).with_name("dejabug")
    backtest = (dejabug, "backtest", archive, "--repo", repo, "--since", since, "--out", "-")
    base, _ = timed(sys.executable, "-m", "benchmarks.ranking.tfidf", archive, since)
    print(f"{Path(archive).name}: tfidf {base:.1f} s", flush=True)
    for name, more in (("backtest", ()), ("with --jobs 1", ("--jobs", "1"))):
        seconds, cpu = timed(*backtest, *more)
        print(f"  {name}: {seconds:.1f} s, {seconds / base:.1f} times; CPU {cpu:.0f} s", flush=True)


def write_history(paths, file):
    """The first archive's last issues are the new ones. The rest repeat, renumbered, to the largest size."""
    archives = [read_archive(path) for path in paths]
    new = [item for item in archives[0].items if not item.is_pull][-TRIAGED:]
    old = [item for item in archives[0].items if item.number < new[0].number]
    old += [item for archive in archives[1:] for item in archive.items]
    items = [replace(item, number=n) for n, item in zip(range(1, max(SIZES) + 1), itertools.cycle(old))]
    repo, now = archives[0].repo, datetime.now(UTC)
    new = [replace(item, number=n, created_at=now, comments=()) for n, item in enumerate(new, 10**6)]
    pickle.dump((repo, new), file)
    for pair in zip(items, each_result(lambda item: digest_of(item, repo), items, "Reading"), strict=True):
        pickle.dump(pair, file)
    file.flush()


def triage(path, size):
    """As the service does: the issue is stored, and then decided. The last must find the one before."""
    with path.open("rb") as file:
        repo, new = pickle.load(file)
        history = History(repo)
        history.put_all(pickle.load(file) for _ in range(size))
    context, seconds = Context(Repository(repo), history), []
    for issue in [*new, replace(new[-1], number=new[-1].number + 1)]:
        began = time.perf_counter()
        history.put(issue)
        verdict = decide(issue, context, issue.created_at)
        seconds.append(time.perf_counter() - began)
    assert verdict.similar[0].number == new[-1].number
    return summary(seconds)


def look_up(path, size):
    from benchmarks.ranking.tfidf import Baseline, best_ten

    with path.open("rb") as file:
        _, new = pickle.load(file)
        items = [pickle.load(file)[0] for _ in range(size)]
    baseline, seconds = Baseline([item.title for item in items], [item.body for item in items]), []
    for issue in new:
        began = time.perf_counter()
        best_ten(baseline.cosines(baseline.row(issue.title, issue.body)), np.arange(size))
        seconds.append(time.perf_counter() - began)
    return summary(seconds)


def summary(seconds):
    cuts = statistics.quantiles([each * 1000 for each in seconds], n=100)
    # ru_maxrss would include what the parent held when it started this process.
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    peak = int(status["VmHWM"].split()[0]) / 1024
    return f"p50 {cuts[49]:.0f} ms, p95 {cuts[94]:.0f} ms, first {seconds[0]:.1f} s, peak {peak:.0f} MiB"


def load_minilm(file):
    """A function that embeds an issue's title and body on one thread."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(MINILM, file), options)
    tokenizer = Tokenizer.from_file(hf_hub_download(MINILM, "tokenizer.json")).compile()

    def embed(issue):
        # The tokenizer's own settings would pad or cut every text to 128 tokens.
        tokens = tokenizer.encode(f"{issue.title}\n{issue.body}"[:3000], padding=None, truncation=None)
        ids = np.array([tokens.ids[:MINILM_TOKENS]])
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return session.run(None, feed)[0][0].mean(axis=0)

    return embed


def beside_minilm(context):
    """CPU time on the latest issues. They take turns, so that a busy machine slows all alike."""
    issues = issues_since(context.history.items(), None)[-TURN * (TURNS + 1) :]
    works = {"triage": lambda issue: replay(issue, context)}
    # By another title, since the model remembers the texts that it has just seen.
    works["embedding an item"] = lambda issue: embed_item(
        context.history.embedder, replace(issue, title=f"A {issue.title}"), context.history.repo
    )
    works |= {f"MiniLM, {name}": load_minilm(file) for name, file in MINILM_FILES.items()}
    seconds = {name: [] for name in works}
    for start, (name, work) in itertools.product(range(0, len(issues), TURN), works.items()):
        for issue in issues[start : start + TURN]:
            began = time.process_time()
            work(issue)
            seconds[name].append(time.process_time() - began)
    # The first turn loads rules and compiles patterns.
    means = {name: statistics.mean(each[TURN:]) * 1000 for name, each in seconds.items()}
    ours, each = means.pop("triage"), means.pop("embedding an item")
    print(f"{len(context.history):,} items; embedding a history: {1000 / each:.0f} items a second")
    print(f"triage: mean {ours:.1f} ms")
    for name, mean in means.items():
        print(f"{name}: mean {mean:.1f} ms, of which a triage takes {ours / mean:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--backtest", nargs=3, action="append", default=[], metavar=("REPO", "ARCHIVE", "SINCE")
    )
    parser.add_argument("--triage", nargs="+", type=Path, metavar="ARCHIVE")
    parser.add_argument("--minilm", nargs=2, metavar=("REPO", "ARCHIVE"))
    options = parser.parse_args()
    if options.minilm:
        repo, archive = options.minilm
        beside_minilm(load_archive(archive, repo))
    for tracker in options.backtest:
        backtests(*tracker)
    if options.triage:
        with tempfile.NamedTemporaryFile() as file:
            write_history(options.triage, file)
            for size, measure in itertools.product(SIZES, (triage, look_up)):
                with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
                    figures = fresh.submit(measure, Path(file.name), size).result()
                print(f"{size:,} items, {'dejabug' if measure is triage else 'tfidf'}: {figures}", flush=True)


if __name__ == "__main__":
    main()
