"""Words to what the learnt reader takes in: a multilingual encoder's vectors, and letter groups."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor

from multisense.pathways.runtime import open_network

Vectors = NDArray[np.float32]

WIDTH = 384
"""Of one layer. A word's vector is its middle layer's and then its last layer's."""
MOST_PIECES = 8
"""Of one word. The rest of a longer one is dropped."""

# Python's \w leaves out the vowel signs of Devanagari and Arabic, and separate accents.
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u064b-\u065f\u0670\u0900-\u0963\u200c\u200d])"
WORD = re.compile(rf"{_LETTER}+(?:['’‘`´]{_LETTER}+)*|\d+(?:[.,٫]\d+)?|[,،]")
_TYPED = str.maketrans(
    "’‘ʼ`´،٫", "''''',.", "ـ\u200c\u200d\u0670" + "".join(map(chr, range(0x64B, 0x660)))
)
# Letters that people use for one another, and marks that they leave out.
_ALIKE = str.maketrans("ةىँwz", "هيंvj", "'\u093c" + "".join(map(chr, range(0x300, 0x370))))
_HAMZA = re.compile("[\u0653-\u0655]")


def spelling(word: str) -> str:
    """The word in lower case, without Arabic's optional vowels."""
    return unicodedata.normalize("NFKC", word).lower().translate(_TYPED) or word


def letter_groups(word: str) -> list[str]:
    """The word and its runs of 3 to 5 letters, with accents and doubled letters ignored."""
    plain = _HAMZA.sub("", unicodedata.normalize("NFD", word[:30])).translate(_ALIKE)
    marked = "<" + re.sub(r"(\D)\1+", r"\1", plain) + ">"
    runs = (marked[at : at + n] for n in (3, 4, 5) for at in range(len(marked) - n + 1))
    return list(dict.fromkeys([marked, *runs]))


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._pieces = SentencePieceProcessor(model_proto=(folder / "pieces.model").read_bytes())
        self._network = open_network(folder / "encoder.onnx", keep_memory=False)

    def pieces(self, words: Sequence[str]) -> list[list[int]]:
        unknown = [self._pieces.unk_id()]
        return [self._pieces.encode(word)[:MOST_PIECES] or unknown for word in words]

    def vectors(self, sentences: Sequence[list[list[int]]]) -> list[Vectors]:
        """A row for each word. The sentences, given as `pieces`, must have equally many pieces."""
        start, end = self._pieces.bos_id(), self._pieces.eos_id()
        ids = [[start, *(piece for word in words for piece in word), end] for words in sentences]
        (states,) = self._network.run(None, {"pieces": np.array(ids, np.int64)})
        pooled = []
        for words, state in zip(sentences, states, strict=True):
            lengths = np.array([len(word) for word in words])
            sums = np.add.reduceat(state[1:-1], np.cumsum(lengths) - lengths)
            pooled.append((sums / lengths[:, None]).astype(np.float32))
        return pooled
