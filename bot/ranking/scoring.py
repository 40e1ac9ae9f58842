"""The fitted model: the chance that a maintainer would find each candidate useful.

The ranker learns from thousands of links that people made. People also link roadmaps and their own last
issue, so it says what is nearest but not whether that is worth showing. The other networks learn that from
pairs that were read and graded. Nothing changes their result.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from scipy.special import expit

from bot.history.term_arrays import Array
from bot.ranking.candidates import Candidates
from bot.ranking.features import ENOUGH_ITEMS, Evidence
from bot.ranking.network import Network, table_of

WEIGHTS = Path(__file__).parent / "weights"
_OF_ISSUE = ("error.telling", "error.fixes", "obvious.place", "young.error", "is_roadmap")
_FEW_WORDS = np.log1p(20)
_PARTS = ("ranker", "issues", "pulls", "fixes")


@dataclass(frozen=True, slots=True)
class Scorer:
    ranker: Network
    issues: Network
    pulls: Network
    """A pull request by its own text. It has the same inputs as `issues`."""
    fixes: Network
    """A pull request by the issue that it fixes."""

    def chances(self, candidates: Candidates) -> Array:
        evidence = with_ranks(candidates.evidence, self.ranker)
        table = table_of(evidence, self.issues.names)
        of_issues = self.issues.odds_of(table)
        odds = np.where(evidence["is_pull"], self.pulls.odds_of(table), of_issues).astype(float)
        of_fixes = self.fixes.odds(of_fixed_issues(evidence, candidates.fixes, of_issues))
        np.maximum.at(odds, candidates.fixes[:, 1], of_fixes)
        chances: Array = expit(odds)
        return chances

    def to_json(self) -> str:
        return "{\n" + ",\n".join(f'"{part}": {getattr(self, part).to_json()}' for part in _PARTS) + "\n}\n"


def with_ranks(evidence: Evidence, ranker: Network) -> Evidence:
    """The evidence, with what the ranker makes of each candidate, and the signs of an obvious repeat."""
    odds = ranker.odds(evidence)
    # A telling error that has had one place and one fix is what makes a repeat obvious in any words.
    single = evidence["error.telling"] * (evidence["error.places"] + evidence["error.fixes"] == 0)
    same_text = np.minimum(evidence["title.cosine"], evidence["pairs.cosine"]) ** 4
    # A likeness that would be chance among thousands of items is telling among a few.
    young = 1 - evidence["history_size"] / np.log(ENOUGH_ITEMS)
    return evidence | {
        "rank.odds": odds,
        "young.error": young * single,
        "young.symptom": young**2 * (evidence["symptom.models"] + evidence["symptom.setup"]),
        "young.other_error": young * evidence["other.message"] * evidence["names.cosine"],
        "obvious.text": same_text * (1 - evidence["other.message"]),
        "young.text": young * same_text * (1 - 2 * evidence["other.message"]),
        "young.place": young * evidence["error.telling"] * evidence["error.in_place"],
        "obvious.place": single * evidence["error.in_place"],
        "obvious.line": single * (1 - evidence["own.has_frames"]) * (evidence["own.length"] < _FEW_WORDS),
    }


def of_fixed_issues(evidence: Evidence, fixes: Array, odds: Array) -> Evidence:
    """For each row of `Candidates.fixes`: the issue's odds of being useful, and the state of its fix."""
    issues, pulls, _ = fixes.T
    of_issue = {f"issue.{name}": evidence[name].take(issues) for name in _OF_ISSUE}
    of_pull = {name: evidence[name].take(pulls) for name in ("merged", "idle", "rank.odds", "own.is_failure")}
    return {"issue.odds": odds.take(issues), **of_issue, **of_pull}


def weights_file(*, embeddings: bool) -> Path:
    return WEIGHTS / ("embeddings.json" if embeddings else "default.json")


def read_scorer(path: Path) -> Scorer:
    data = json.loads(path.read_bytes())
    return Scorer(*(Network.from_json(data[part]) for part in _PARTS))


@cache
def shipped_scorer(*, embeddings: bool) -> Scorer:
    return read_scorer(weights_file(embeddings=embeddings))
