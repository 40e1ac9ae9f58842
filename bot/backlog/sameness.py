"""The chance that two linked issues are one problem. training/sameness.py fits it.

A link's score is the chance that it is useful, as related work is too.
"""

import json
import math
from functools import cache
from pathlib import Path

import numpy as np

from bot.backlog.remarks import Threads
from bot.history.words import bare_title, stems_of, tokens_of
from bot.ranking.features import Evidence
from bot.ranking.network import Network, chances_of
from bot.tracker.records import Item
from bot.triage.verdict import Link

WEIGHTS = Path(__file__).with_suffix(".json")

_SUREST = 0.999


def sameness(number: int, link: Link, threads: Threads) -> float:
    network = _networks()["meaning" if threads.history.embedder else "words"]
    return float(chances_of(network.odds(evidence_of(number, link, threads)))[0])


def evidence_of(number: int, link: Link, threads: Threads) -> Evidence:
    history, score = threads.history, min(link.score, _SUREST)
    own, theirs = history.outline(number), history.outline(link.number)
    facts = {
        "odds": math.log(score / (1 - score)),
        "title_overlap": title_overlap(own, theirs),
        # These two probably knew the other issue, and filed anyway.
        "by_regular": threads.is_insider(own),
        "same_author": own.author == theirs.author != "",
    }
    if history.embedder:
        history.embed([number, link.number])
        slots = np.array([history.corpus.slots[each] for each in (number, link.number)])
        facts["meaning.cosine"] = max(0, history.vectors.cosines(history.vectors.rows(slots)[0], slots)[1])
    return {name: np.array([value], np.float32) for name, value in facts.items()}


def title_overlap(one: Item, other: Item) -> float:
    """From 0 to 1."""
    own, theirs = (set(stems_of(tokens_of(bare_title(each.title)))) for each in (one, other))
    return len(own & theirs) / math.sqrt(len(own) * len(theirs) or 1)


@cache
def _networks() -> dict[str, Network]:
    return {name: Network.from_json(data) for name, data in json.loads(WEIGHTS.read_bytes()).items()}
