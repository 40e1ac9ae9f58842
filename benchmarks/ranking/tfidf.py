"""The baseline: TF-IDF cosines of whole texts and of titles, with word statistics from the whole archive.

uv run --group measure python -m benchmarks.ranking.tfidf ARCHIVE SINCE > FILE
"""

import json
import lzma
import sys

import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction.text import TfidfVectorizer

TITLE_SHARE = 0.3


class Baseline:
    def __init__(self, titles, bodies):
        self._parts = [
            TfidfVectorizer(token_pattern=r"\d+(?:\.\d+)+|\w\w+", sublinear_tf=True) for _ in range(2)
        ]
        self.rows = self._vectors("fit_transform", titles, bodies)
        self._columns = self.rows.T.tocsr()

    def row(self, title, body):
        return self._vectors("transform", [title], [body])

    def cosines(self, row):
        return (row @ self._columns).toarray()[0]

    def _vectors(self, method, titles, bodies):
        texts = titles, [f"{title}\n{body}" for title, body in zip(titles, bodies, strict=True)]
        shares = TITLE_SHARE, 1 - TITLE_SHARE
        parts = zip(self._parts, texts, shares, strict=True)
        return hstack([getattr(part, method)(text) * share**0.5 for part, text, share in parts], "csr")


def best_ten(cosines, places):
    return places[np.argsort(-cosines[places])[:10]]


def main(archive, since):
    # Not through dejabug's reader, whose checks would slow the baseline.
    with (lzma.open if archive.endswith(".xz") else open)(archive, "rb") as file:
        items = sorted(map(json.loads, file), key=lambda item: (item["created_at"], item["number"]))
    baseline = Baseline([item["title"] for item in items], [item.get("body") or "" for item in items])
    pulls = np.array(["pull_request" in item for item in items])
    for place, item in enumerate(items):
        if not pulls[place] and item["created_at"] >= since:
            cosines = baseline.cosines(baseline.rows[place])
            links = {
                key: [
                    {"number": items[found]["number"], "score": cosines[found]}
                    for found in best_ten(cosines, np.flatnonzero(sort))
                ]
                for key, sort in (("similar", ~pulls[:place]), ("fixes", pulls[:place]))
            }
            print(json.dumps({"number": item["number"], **links}))


if __name__ == "__main__":
    main(*sys.argv[1:])
