import math
import pickle
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from bot.history import term_arrays
from bot.history.index import Index
from bot.history.index_view import IndexView
from bot.history.term_arrays import bag_of

WORDS = [f"w{n}" for n in range(60)]


def plain_cosine(query, text, texts):
    def vector(words):
        held = {word: max(1, sum(word in each for each in texts)) for word in words}
        return {
            word: (1 + math.log(count)) * math.log((len(texts) + 30) / held[word])
            for word, count in Counter(words).items()
        }

    a, b = vector(query), vector(text)
    return sum(a[word] * b.get(word, 0) for word in a) / math.hypot(*a.values()) / math.hypot(*b.values())


@pytest.mark.parametrize("unposted", [0, 10, 100, 10**6])
def test_it_agrees_with_plain_tf_idf_at_any_moment_after_any_replacements(monkeypatch, unposted):
    monkeypatch.setattr("bot.history.index._MAX_UNPOSTED", unposted)
    monkeypatch.setattr(term_arrays, "_FEW_TERMS", 10)
    chance, index, texts = random.Random(0), Index(), {}
    for step in range(120):
        slot = step if step < 30 else chance.randrange(30)
        texts[slot] = chance.choices(WORDS, k=chance.randint(1, 12))
        index.put(slot, [(slot, bag_of(texts[slot]))])
        moment, words = chance.randrange(len(texts)), chance.choices(WORDS, k=8)
        earlier = [texts[each] for each in range(moment + 1)]
        index.finish()
        view = IndexView(index, moment, len(earlier))
        query = view.weigh(bag_of(words))
        wanted = [plain_cosine(words, text, earlier) for text in earlier]
        assert view.compare([query], np.arange(moment + 1))[0, 0] == pytest.approx(wanted, abs=1e-5)
        slots, amounts = view.search(query, 1)
        assert set(slots[amounts > 0]) == {each for each, cosine in enumerate(wanted) if cosine}


def test_activity_counts_only_what_was_written_by_the_moment():
    index = Index()
    index.put(0, [(3, bag_of("a")), (5, bag_of("b")), (9, bag_of("c"))])
    index.put(1, [])
    index.finish()
    assert [each.tolist() for each in IndexView(index, 6, 2).activity(np.array([1, 0]))] == [[0, 2], [0, 5]]


def test_the_shares_of_the_query_and_of_the_slot():
    index = Index()
    index.put(0, [(0, bag_of("abcd"))])
    index.finish()
    view = IndexView(index, 0, 1)
    queries = [view.weigh(bag_of(text)) for text in ("abcd", "ax", "x")]
    rarity = math.log(31) / math.log(3000)
    wanted = [[1, 1, 0], [1 / 2, 1 / 4, rarity], [0, 0, rarity]]
    assert view.compare(queries, np.array([0]))[:, 3:, 0] == pytest.approx(np.array(wanted), abs=1e-6)


def test_searching_changes_nothing_so_views_can_be_mixed_and_shared_between_threads():
    chance, index = random.Random(0), Index()
    for slot in range(40):
        index.put(slot, [(slot, bag_of(chance.choices(WORDS, k=10)))])
    index.finish()
    before = pickle.dumps(index)

    def likeness(view):
        return view.compare([view.weigh(bag_of(WORDS[:20]))], np.arange(40)).tolist()

    alone = [likeness(IndexView(index, moment, moment + 1)) for moment in range(40)]
    views = [IndexView(index, moment, moment + 1) for moment in range(40)]
    moments = chance.choices(range(40), k=400)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(likeness, (views[each] for each in moments))) == [
            alone[each] for each in moments
        ]
    assert pickle.dumps(index) == before
