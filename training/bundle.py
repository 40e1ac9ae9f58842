"""Pack all that tuning needs into WORK/tuning, which can be taken to a machine with a GPU.

python -m training.bundle ARCHIVES WORK
"""

import json
import lzma
import shutil
from collections.abc import Iterator

import numpy as np

from bot.history.embeddings import BASE_MODEL, MAX_TOKENS, SCALE, base_files, load_tokenizer
from bot.history.history import History
from training.grades import read_grades
from training.histories import arguments, digests_of, history_of, texts_of
from training.links import ties_of
from training.trackers import TRACKERS

SURE = 0.7
# An issue with more ties than this is a list of other things.
MOST_TIES = 6


def linked_pairs(history: History, later: int) -> Iterator[tuple[int, int, float]]:
    """Each with a weight: a mere reference counts half."""
    for issue in history.items():
        if not issue.is_pull and issue.number < later:
            ties = {other: trust for other, trust in ties_of(history, issue.number).items() if other < later}
            for other, trust in ties.items():
                if trust >= SURE or len(ties) <= MOST_TIES:
                    yield issue.number, other, 1 if trust >= SURE else 0.5


def main() -> None:
    options = arguments(__doc__).parse_args()
    folder, (weights, tokenizer) = options.work / "tuning", base_files(BASE_MODEL)
    folder.mkdir(exist_ok=True)
    shutil.copyfile(weights, folder / "base.onnx")
    tokenize = load_tokenizer(tokenizer)
    for tracker in map(TRACKERS.get, options.only):
        history = history_of(tracker, options.archives, digests_of(tracker, options.work))
        texts = texts_of(tracker, options.work)
        ids = np.zeros((len(texts), MAX_TOKENS), np.uint16)
        for row, tokens in zip(ids, map(tokenize, texts.values()), strict=True):
            row[: len(tokens)] = tokens
        with lzma.open(folder / f"{tracker.name}.ids.xz", "wb", preset=2) as file:
            np.lib.format.write_array(file, ids)
        grades = read_grades(tracker.repo, "fit")
        pairs = {
            frozenset(pair): (*pair, weight)
            for *pair, weight in sorted(linked_pairs(history, tracker.later), key=lambda each: each[2])
        }
        facts = {
            "fold": tracker.fold,
            "later": tracker.later,
            "scale": SCALE,
            "numbers": list(texts),
            "pulls": [history[number].is_pull for number in texts],
            "linked": list(pairs.values()),
            "graded": [
                (issue, link, grade) for issue, links in grades.items() for link, grade in links.items()
            ],
        }
        (folder / f"{tracker.name}.json").write_text(json.dumps(facts, separators=(",", ":")))
        print(f"{tracker.name}: {len(pairs):,} linked and {len(facts['graded']):,} graded pairs", flush=True)


if __name__ == "__main__":
    main()
