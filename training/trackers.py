"""The trackers of trackers.toml."""

import json
import random
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.tracker.archive import read_archive
from bot.tracker.records import Item

DRAWN = 700


@dataclass(frozen=True)
class Tracker:
    name: str
    repo: str
    later: int
    fold: str
    modern: bool = False

    def items(self, archives: Path) -> Sequence[Item]:
        return read_archive(archives / f"{self.name}.jsonl.xz").items

    def answers(self, archives: Path) -> dict[str, dict[int, list[int]]]:
        """By issue, the `similar` issues and the `fixes` that its people later named."""
        answers = json.loads((archives / f"{self.name}.answers.json").read_bytes())
        return {sort: {int(n): right for n, right in answers[sort].items()} for sort in ("similar", "fixes")}

    def drawn(self, archives: Path) -> list[int]:
        """The random later issues whose links are graded for reporting."""
        issues = json.loads((archives / f"{self.name}.answers.json").read_bytes())["issues"]
        later = [number for number in issues if number >= self.later and self.modern]
        return random.Random(2).sample(later, min(DRAWN, len(later)))


_LISTED = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
TRACKERS = {name: Tracker(name, **facts) for name, facts in _LISTED.items()}
