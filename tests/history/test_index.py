import math
import random
from collections import Counter

import numpy as np
import pytest

from bot.history import index as module
from bot.history.index import Index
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


@pytest.mark.parametrize("unposted", [0, 100, 10**6])
def test_it_agrees_with_plain_tf_idf_at_any_moment_after_any_replacements(monkeypatch, unposted):
    monkeypatch.setattr(module, "_MAX_UNPOSTED", unposted)
    chance, index, texts = random.Random(0), Index(), {}
    for step in range(120):
        slot = step if step < 30 else chance.randrange(30)
        texts[slot] = chance.choices(WORDS, k=chance.randint(1, 12))
        index.put(slot, [(slot, bag_of(texts[slot]))])
        moment, words = chance.randrange(len(texts)), chance.choices(WORDS, k=8)
        earlier = [texts[each] for each in range(moment + 1)]
        index.seek(moment, len(earlier))
        query = index.weigh(bag_of(words))
        wanted = [plain_cosine(words, text, earlier) for text in earlier]
        assert index.compare([query], np.arange(moment + 1))[0, 0] == pytest.approx(wanted, abs=1e-5)
        slots, amounts = index.search(query, 1)
        assert set(slots[amounts > 0]) == {each for each, cosine in enumerate(wanted) if cosine}


def test_activity_counts_only_what_was_written_by_the_moment():
    index = Index()
    index.put(0, [(3, bag_of("a")), (5, bag_of("b")), (9, bag_of("c"))])
    index.put(1, [])
    index.seek(6, 2)
    assert [each.tolist() for each in index.activity(np.array([1, 0]))] == [[0, 2], [0, 5]]
