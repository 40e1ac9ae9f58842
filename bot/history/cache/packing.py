"""A history as named arrays, and back. Its text is masked, and stays compressed until it is read."""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from msgspec import msgpack

from bot.history.cache.vectors import CachedEmbedder
from bot.history.corpus import Corpus
from bot.history.digest import Digest, decode, digest_from, encode, report_of
from bot.history.embeddings import Embedder, text_to_embed
from bot.history.history import Each, History, collecting_no_garbage
from bot.history.index import Postings
from bot.history.term_arrays import Array
from bot.report.secrets import redact
from bot.tracker.records import Item
from bot.tracker.unreadable import or_by_title

_OUTLINES = msgpack.Decoder(list[tuple[Item, Digest]])
_WHOLE = msgpack.Decoder(tuple[Item, str])


def pack(items: Sequence[Item], repo: str | None, each: Each) -> dict[str, Array]:
    """Reads each item once, for both its digest and the text to embed."""
    history, texts, digests = History(repo, fetch=lambda _: None), [], []

    def read() -> Iterator[tuple[Item, Digest]]:
        for text, data in each(partial(_read, repo=repo), items, "Reading"):
            texts.append(text)
            digests.append(decode(data, with_terms=False))
            yield _WHOLE.decode(zlib.decompress(text))[0], decode(data)

    history.put_all(read())
    outlines = list(zip(history.outlines(), digests, strict=True))
    snapshot = dict(history.corpus.snapshot())
    return {
        **snapshot,
        **dict(_postings_of(Corpus.from_snapshot(snapshot))),
        "outlines": np.frombuffer(msgpack.encode(outlines), np.uint8),
        "texts": np.frombuffer(b"".join(texts), np.uint8),
        "text_bounds": np.cumsum([0, *map(len, texts)]),
    }


def _postings_of(corpus: Corpus) -> Iterator[tuple[str, Array]]:
    for field, index in corpus.indexes.items():
        index.finish()
        for postings in index.postings:
            yield from ((f"postings/{field}/{name}", array) for name, array in postings._asdict().items())


def _read(item: Item, repo: str | None) -> tuple[bytes, bytes]:
    def work(masked: Item) -> tuple[str, Digest]:
        report = report_of(masked, repo)
        return text_to_embed(report, masked.is_pull), digest_from(report, masked, repo)

    item = or_by_title(_masked, item)
    text, digest = or_by_title(work, item)
    return zlib.compress(msgpack.encode((item, text)), 1), encode(digest)


def _masked(item: Item) -> Item:
    files = (
        replace(
            each, url=redact(each.url), name=redact(each.name), excerpt=each.excerpt and redact(each.excerpt)
        )
        for each in item.attachments
    )
    return replace(
        item,
        title=redact(item.title),
        body=redact(item.body),
        comments=tuple(replace(each, body=redact(each.body)) for each in item.comments),
        attachments=tuple(files),
    )


class PackedHistory(History):
    """What `pack` was given. It is for searching: an item that is put later is not read from here."""

    def __init__(
        self, arrays: Mapping[str, Array], repo: str | None, web_url: str, embedder: Embedder | None
    ) -> None:
        super().__init__(repo, web_url, embedder and CachedEmbedder(embedder), lambda n: self._unpack(n)[0])
        self._texts, self._bounds = arrays["texts"], arrays["text_bounds"]
        with collecting_no_garbage():
            self.corpus = Corpus.from_snapshot(arrays)
            for field, index in self.corpus.indexes.items():
                if f"postings/{field}/bounds" in arrays:
                    index.postings = [Postings(*(arrays[f"postings/{field}/{k}"] for k in Postings._fields))]
            self.put_all(_OUTLINES.decode(arrays["outlines"].data), self.corpus.slots)

    def _unpack(self, number: int) -> tuple[Item, str]:
        slot = self.corpus.slots[number]
        return _WHOLE.decode(zlib.decompress(self._texts[self._bounds[slot] : self._bounds[slot + 1]].data))

    def _vectors_of(self, embedder: Embedder, numbers: Sequence[int], each: Each) -> Iterable[Array]:
        assert isinstance(embedder, CachedEmbedder)
        return embedder.embed_all([self._unpack(number)[1] for number in numbers], each)
