import zlib

import numpy as np

from bot.history.embeddings import DIMENSIONS, SCALE


class Thesaurus:
    """A sentence model that knows that to freeze is to hang, and nothing else."""

    def __init__(self, version="thesaurus"):
        self.version, self.texts = version, []

    def embed(self, text):
        self.texts.append(text)
        seed = 0 if "freezes" in text or "hangs" in text else zlib.crc32(text.encode())
        signs = np.random.default_rng(seed).choice([-1, 1], DIMENSIONS)
        return (signs * SCALE / DIMENSIONS**0.5).astype(np.int8)
