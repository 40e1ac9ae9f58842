"""Fit the score, and put it and the adapter in the package.

    python -m training.fit ARCHIVES WORK

WORK also gets FOLD.weights.json, fitted without the trackers of that fold.
"""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from bot.history.embeddings import ADAPTER
from bot.history.term_arrays import Array
from bot.ranking.candidates import Candidates
from bot.ranking.network import Network, table_of
from bot.ranking.scoring import WEIGHTS, Judge, Scorer, of_fixed_issues, shortlist_of, with_meaning
from training.examples import Example, read_examples
from training.held_out import vectors_of, write_adapter
from training.histories import arguments
from training.networks import Recipe, Rows, fit_network
from training.staging import SIZES
from training.trackers import TRACKERS

RANKER = Recipe(linear_share=0, members=3, units=16, alpha=0.2, epochs=6)
TEXT = Recipe(linear_share=0.3, members=6, units=16, alpha=1.0, epochs=18)
FIXES = Recipe(linear_share=0.3, linear_c=0.1, members=3, units=8, alpha=0.5, epochs=80)

# The ranker sees the candidates that are most alike, and a sample that stands for the rest.
NEAREST, SAMPLED = 22, 8
PULL_WEIGHT = 2
WEIGHTS_BY_SETTING = {"whole": 1, "cut": 0.7, "terse": 0.7, "namesake": 0.45, "staged": 3}
# A terse look-alike was the closest of thousands, and a small history is less likely to hold one.
# Two errors under one heading turn up at any size, and so does the reporter's own series of issues.
TERSE_LOOK_ALIKE = 0.3
# Few staged errors have a fix.
STAGED_FIX_WEIGHT = 3
# An item that is only related is less use to the one who wrote it, and the judges saw no authors.
OWN_WORTH = 0.5
# A duplicate that people marked is surely useful, but only the useful are marked.
MARKED_WEIGHT = 0.1
# A few candidates that nobody judged count as useful as their rank says, or they would go unchecked.
UNJUDGED, UNJUDGED_WEIGHT, DRAWN_WEIGHT = 3, 0.1, 0.2

Vectors = Mapping[str, Mapping[int, Array]]
"""By tracker and number."""


@dataclass(frozen=True)
class Lesson:
    """An example's shortlist, and what is known of each candidate."""

    example: Example
    shortlist: Candidates
    grades: Array
    """0, 1 or 2, and -1 where the pair was not judged."""

    @property
    def trust(self) -> Array:
        return trust_in(self.example, self.shortlist)

    @property
    def useful(self) -> Array:
        """For each judged candidate, from 0 to 1."""
        is_known = (self.grades == 1) & self.shortlist.evidence["same.author"]
        return np.where(is_known, OWN_WORTH, self.grades > 0)

    @property
    def weight(self) -> float:
        look_alike = (self.grades == 0) & ~self.shortlist.evidence["other.message"]
        is_rare = (
            self.example.setting == "terse" and (look_alike & ~self.shortlist.evidence["same.author"]).any()
        )
        return WEIGHTS_BY_SETTING[self.example.setting] * (TERSE_LOOK_ALIKE if is_rare else 1)


def trust_in(example: Example, candidates: Candidates) -> Array:
    return np.array([example.trust.get(number, 0) for number in candidates.numbers.tolist()], np.float32)


def fit_ranker(examples: Sequence[Example]) -> Network:
    names, chance = tuple(examples[0].candidates.evidence), np.random.default_rng(0)
    return fit_network(names, (rows for each in examples for rows in _linked(each, names, chance)), RANKER)


def _linked(example: Example, names: Sequence[str], chance: np.random.Generator) -> Iterator[Rows]:
    """Most true pairs were never written down, so only a list with a link in it says what is wrong."""
    candidates, evidence = example.candidates, example.candidates.evidence
    trust = trust_in(example, candidates)
    likeness = sum(evidence[f"{field}.cosine"] for field in ("title", "prose", "pairs", "names"))
    promise = likeness / (1 + 0.15 * evidence["age"])
    for is_pull, worth in ((False, 1), (True, PULL_WEIGHT)):
        sort = candidates.by_words & (evidence["is_pull"] == is_pull)
        if trust[sort].any():
            nearest, rest = np.split(sort.nonzero()[0][np.argsort(-promise[sort])], [NEAREST])
            weights = np.zeros(len(sort))
            weights[nearest] = 1
            weights[chance.permutation(rest)[:SAMPLED]] = max(len(rest) / SAMPLED, 1)
            weights = np.where(sort & (trust > 0), 3 * trust, weights) * worth
            kept = weights > 0
            yield (
                table_of(evidence, names)[kept],
                trust[kept] > 0,
                weights[kept] * WEIGHTS_BY_SETTING[example.setting],
            )


def lessons_of(examples: Sequence[Example], ranker: Network, vectors: Vectors) -> Iterator[Lesson]:
    """With the sentence model's evidence."""
    for example in examples:
        if example.grades or 1 in example.trust.values():
            shortlist = shortlist_of(example.candidates, ranker)
            numbers = shortlist.numbers.tolist()
            known = ChainMap(example.copies, vectors[example.tracker])
            rows = np.array([known[number] for number in numbers])
            grades = np.array([example.grades.get(number, -1) for number in numbers])
            yield Lesson(example, with_meaning(shortlist, example.vector, rows), grades)


def by_words_alone(lesson: Lesson) -> Lesson:
    evidence = {
        name: each for name, each in lesson.shortlist.evidence.items() if not name.startswith("meaning.")
    }
    return replace(lesson, shortlist=replace(lesson.shortlist, evidence=evidence))


def fit_judge(lessons: Sequence[Lesson]) -> Judge:
    names, chance = tuple(lessons[0].shortlist.evidence), np.random.default_rng(0)
    summaries = [name for name in names if name.startswith(("rank.", "meaning.", "is_pull"))]
    real = [each for each in lessons if each.example.setting == "whole"]
    rough = fit_network(summaries, (_judged(each, summaries) for each in real), Recipe(1, linear_c=1))
    text = fit_network(names, (_text_rows(each, names, rough, chance) for each in lessons), TEXT)
    text = _calibrated(text, [each for each in real if TRACKERS[each.example.tracker].modern])
    fix_names = tuple(of_fixed_issues(lessons[0].shortlist, lessons[0].grades))
    return Judge(text, fit_network(fix_names, (_fix_rows(each, fix_names, text) for each in lessons), FIXES))


def _judged(lesson: Lesson, names: Sequence[str]) -> Rows:
    judged = lesson.grades >= 0
    return (
        table_of(lesson.shortlist.evidence, names)[judged],
        lesson.useful[judged],
        np.ones(judged.sum()),
    )


def _text_rows(lesson: Lesson, names: Sequence[str], rough: Network, chance: np.random.Generator) -> Rows:
    evidence, grades, trust = lesson.shortlist.evidence, lesson.grades, lesson.trust
    right, weights = expit(rough.odds(evidence)), np.zeros(len(grades))
    others = ((grades < 0) & (trust == 0)).nonzero()[0]
    best, rest = np.split(others[np.argsort(-right[others])], [UNJUDGED])
    is_small = lesson.example.setting != "whole" and evidence["history_size"][0] < np.log(max(SIZES) + 100)
    if is_small:
        # They were drawn at random, so even the most alike is next to never useful.
        best = best[evidence["same.message"][best] == 0]
        right[best], weights[best] = 0, DRAWN_WEIGHT
    else:
        weights[[*best, *chance.permutation(rest)[:UNJUDGED]]] = UNJUDGED_WEIGHT
    right[trust == 1], weights[trust == 1] = 1, 1 if is_small else MARKED_WEIGHT
    right[grades >= 0], weights[grades >= 0] = lesson.useful[grades >= 0], 1
    issues, pulls, _ = lesson.shortlist.fixes.T
    # The issue that a useful pull request fixes was not drawn at random.
    weights[issues[(grades[issues] < 0) & (trust[issues] < 1) & (right[pulls] >= OWN_WORTH)]] = 0
    # The text of a useful issue's fix need not show that it is useful.
    weights[pulls[(grades[issues] > 0) | (trust[issues] == 1)]] = 0
    kept = weights > 0
    return table_of(evidence, names)[kept], right[kept], weights[kept] * lesson.weight


def _fix_rows(lesson: Lesson, names: Sequence[str], text: Network) -> Rows:
    """Each pull request is learned from beside the likeliest issue that it fixes."""
    shortlist, odds = lesson.shortlist, text.odds(lesson.shortlist.evidence)
    best = {row[1]: row for row in sorted(shortlist.fixes.tolist(), key=lambda row: odds[row[0]])}
    rows = np.array(list(best.values()), int).reshape(-1, 3)
    of_issue, of_pull = lesson.grades[rows[:, 0]], lesson.grades[rows[:, 1]]
    # Unless it was judged itself, the fix of the same problem is useful, and that of a useless issue is not.
    grades = np.where((of_pull < 0) & (of_issue != 1), of_issue, of_pull)
    inputs = of_fixed_issues(replace(shortlist, fixes=rows[grades >= 0]), odds)
    weight = STAGED_FIX_WEIGHT if lesson.example.setting == "staged" else lesson.weight
    return table_of(inputs, names), grades[grades >= 0] > 0, np.full((grades >= 0).sum(), weight)


def _calibrated(network: Network, lessons: Sequence[Lesson]) -> Network:
    """Stretched and shifted to fit these grades alone."""
    table, right, _ = map(
        np.concatenate, zip(*(_judged(each, network.names) for each in lessons), strict=True)
    )
    odds, is_right = np.tile(network.odds_of(table), 2), np.arange(2 * len(right)) < len(right)
    line = LogisticRegression().fit(odds[:, None], is_right, np.concatenate([right, 1 - right]))
    slope, is_linear = np.float32(line.coef_[0, 0]), np.arange(len(network.bias)) == 0
    scales = np.where(is_linear, slope, np.float32(1))
    bias = network.bias * scales + is_linear * np.float32(line.intercept_[0])
    return Network(network.names, network.first * scales, bias, network.second * slope)


def fit_scorer(examples: Sequence[Example], vectors: Vectors) -> Scorer:
    ranker = fit_ranker(examples)
    lessons = list(lessons_of(examples, ranker, vectors))
    return Scorer(ranker, fit_judge(list(map(by_words_alone, lessons))), fit_judge(lessons))


def main() -> None:
    options = arguments(__doc__).parse_args()
    trackers = [TRACKERS[name] for name in options.only]
    examples = [each for tracker in trackers for each in read_examples(tracker, options.work)]
    vectors = {tracker.name: vectors_of(tracker, options.work) for tracker in trackers}
    WEIGHTS.write_text(fit_scorer(examples, vectors).to_json())
    write_adapter(options.work, "all", ADAPTER)
    for fold in sorted({each.fold for each in trackers}):
        others = [each for each in examples if TRACKERS[each.tracker].fold != fold]
        (options.work / f"{fold}.weights.json").write_text(fit_scorer(others, vectors).to_json())
        print(f"fitted without fold {fold}", flush=True)


if __name__ == "__main__":
    main()
