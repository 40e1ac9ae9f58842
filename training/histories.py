"""Read each archive once, and keep its digests and the texts to embed in a working folder.

python -m training.histories ARCHIVES WORK
"""

import argparse
import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import numpy as np

from bot.cli.parallel import each_result
from bot.history.digest import digest_from, encode, report_of
from bot.history.embeddings import text_to_embed
from bot.history.history import History
from bot.matching.catalogue import shipped_catalogue
from bot.matching.match import match_report
from bot.ranking.search import Search
from bot.tracker.records import Item
from training.trackers import TRACKERS, Tracker


def read(item: Item, repo: str) -> tuple[bytes, str]:
    report = report_of(item, repo)
    return encode(digest_from(report, item, repo)), text_to_embed(report, item.is_pull)


def prepare(tracker: Tracker, archives: Path, work: Path) -> None:
    items = tracker.items(archives)
    digests, texts = zip(*each_result(partial(read, repo=tracker.repo), items, tracker.name), strict=True)
    numbers = [item.number for item in items]
    (work / f"{tracker.name}.texts.json").write_text(json.dumps(dict(zip(numbers, texts, strict=True))))
    joined, ends = np.frombuffer(b"".join(digests), np.uint8), np.cumsum([len(each) for each in digests])
    np.savez(work / f"{tracker.name}.digests.npz", numbers=numbers, joined=joined, ends=ends)


def texts_of(tracker: Tracker, work: Path) -> dict[int, str]:
    texts = json.loads((work / f"{tracker.name}.texts.json").read_bytes())
    return {int(number): text for number, text in texts.items()}


def digests_of(tracker: Tracker, work: Path) -> dict[int, bytes]:
    kept = np.load(work / f"{tracker.name}.digests.npz")
    digests = np.split(kept["joined"], kept["ends"][:-1])
    return dict(zip(kept["numbers"].tolist(), map(bytes, digests), strict=True))


def history_of(tracker: Tracker, archives: Path, digests: Mapping[int, bytes]) -> History:
    history = History(tracker.repo)
    history.put_all((item, digests[item.number]) for item in tracker.items(archives))
    return history


def search_for(history: History, issue: Item) -> Search:
    report = report_of(issue, history.repo)
    matches = match_report(report, shipped_catalogue(), history.repo).matches
    return Search(history, issue, report, [match.signature.id for match in matches], issue.created_at)


def arguments(description: str | None) -> argparse.ArgumentParser:
    """Those that every step takes."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("archives", type=Path, help="the folder that holds each tracker's archive")
    parser.add_argument("work", type=Path, help="the working folder")
    parser.add_argument("--only", nargs="+", choices=TRACKERS, default=list(TRACKERS), metavar="TRACKER")
    return parser


def main() -> None:
    options = arguments(__doc__).parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    for name in options.only:
        prepare(TRACKERS[name], options.archives, options.work)


if __name__ == "__main__":
    main()
