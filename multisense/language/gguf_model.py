"""A GGUF model on llama.cpp, in this process. Use it in a worker: llama.cpp aborts on a fault.

Two things make it sooner than a chat call. What was read before is kept as far as the next chat
starts alike. And where the reply follows the wording that the caller expects, the next tokens are
guessed from it and verified in one pass, which costs less than a pass for each. A guess is kept
only where the model would have chosen the same token.
"""

import codecs
import ctypes
import json
import os
from collections.abc import Generator, Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any

# OpenMP reads this as it loads. Spinning threads are many times slower whenever another model is
# running, and the prompt is read while the recordings are analysed.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

import llama_cpp
import msgspec
import numpy as np
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from multisense.language.chat import Choices, CutShortError, LanguageModelError, Turn
from multisense.worker import Progress

CONTEXT = 2048
# Small, so that cancelling is prompt and a row of Gemma's 262,208 logits per token stays cheap.
_BATCH = 64
# llama.cpp's matrix kernels take 16 rows at a time, for the price of about 6 single tokens.
_GUESSES, _WORTHWHILE = 15, 6
_SHORTEST_MATCH, _LONGEST_MATCH = 2, 8


def thread_counts() -> dict[str, int]:
    """llama.cpp's thread settings. Hyper-threads slow its writing, but speed its reading."""
    processors = os.cpu_count() or 1
    return {"n_threads": max(processors // 2, min(processors, 2)), "n_threads_batch": processors}


class GgufModel:
    def __init__(self, path: Path) -> None:
        llama_cpp.llama_log_set(_say_nothing, ctypes.c_void_p())
        try:
            self._llama = llama_cpp.Llama(
                str(path),
                n_ctx=CONTEXT,
                n_batch=_BATCH,
                # llama.cpp repacks the weights for the CPU; mapped, they would be in memory twice.
                use_mmap=False,
                verbose=False,
                **thread_counts(),  # type: ignore[arg-type]
            )
        except ValueError as error:
            raise LanguageModelError(
                f"{path.name} cannot be loaded: it is damaged or missing, or memory is short."
            ) from error
        metadata = self._llama.metadata
        if "tokenizer.chat_template" not in metadata:
            raise LanguageModelError(f"{path.name} is not a chat model: it has no chat template.")
        self.name = metadata.get("general.name") or path.stem
        self._format = Jinja2ChatFormatter(
            metadata["tokenizer.chat_template"],
            eos_token=self._special(self._llama.token_eos()),
            bos_token=self._special(self._llama.token_bos()),
        )
        self._vocabulary: Any = llama_cpp.llama_model_get_vocab(self._llama.model)
        self._memory: Any = llama_cpp.llama_get_memory(self._llama.ctx)
        self._batch = llama_cpp.llama_batch_init(_BATCH, 0, 1)
        self._known: list[int] = []
        """The tokens that the model's cache holds."""

    def prime(self, chat: Sequence[Turn], progress: Progress) -> None:
        self._read(self._tokens(chat)[:-1], progress)

    def reply(
        self, chat: Sequence[Turn], most_tokens: int, progress: Progress, expected: str = ""
    ) -> Generator[str, None, None]:
        *start, last = self._tokens(chat)
        if len(start) + most_tokens + _BATCH > CONTEXT:
            raise LanguageModelError(f"The prompt and its reply need over {CONTEXT} tokens.")
        self._read(start, progress)
        likely = self._llama.tokenize(expected.encode(), add_bos=False)
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        for count, token in enumerate(self._continue(last, likely)):
            if llama_cpp.llama_vocab_is_eog(self._vocabulary, token):
                return
            if count == most_tokens:
                raise CutShortError(f"{self.name} did not finish within {most_tokens} tokens.")
            yield decoder.decode(self._llama.detokenize([token]))

    def answer(self, chat: Sequence[Turn], choices: Choices, progress: Progress) -> dict[str, str]:
        """The permitted answer reached by always taking the likeliest token that leads to one."""
        prompt = self._tokens(chat)
        answers = [dict(zip(choices, each, strict=True)) for each in product(*choices.values())]
        texts = (json.dumps(answer, ensure_ascii=False).encode() for answer in answers)
        paths = [prompt + self._llama.tokenize(text, add_bos=False) for text in texts]
        if max(map(len, paths)) > CONTEXT:
            raise LanguageModelError(f"The prompt and its reply need over {CONTEXT} tokens.")
        left = paths
        while len(left) > 1:
            shared = llama_cpp.Llama.longest_token_prefix(min(left), max(left))
            self._read(left[0][: shared - 1], progress)
            self._decode([left[0][shared - 1]], choose=True)
            logits = llama_cpp.llama_get_logits_ith(self._llama.ctx, 0)
            token = max((path[shared] for path in left), key=logits.__getitem__)
            left = [path for path in left if path[shared] == token]
        return answers[paths.index(left[0])]

    def _continue(self, token: int, expected: list[int]) -> Iterator[int]:
        written: list[int] = []
        least_match = _SHORTEST_MATCH
        while True:
            guesses, kept = guess(written, expected, least_match), len(self._known)
            self._decode([token, *guesses], choose=True)
            for row, guessed in enumerate([*guesses, None]):
                token = self._choose(row)
                written.append(token)
                yield token
                if token != guessed:
                    break
            self._forget_from(kept + row + 1)
            if guesses:  # A model that goes its own way is guessed at less and less.
                paid = row >= _WORTHWHILE
                least_match = _SHORTEST_MATCH if paid else least_match + _SHORTEST_MATCH

    def _choose(self, row: int) -> int:
        logits = llama_cpp.llama_get_logits_ith(self._llama.ctx, row)
        return int(np.ctypeslib.as_array(logits, (self._llama.n_vocab(),)).argmax())

    def _read(self, tokens: list[int], progress: Progress) -> None:
        self._forget_from(llama_cpp.Llama.longest_token_prefix(self._known, tokens))
        new = tokens[len(self._known) :]
        for start in range(0, len(new), _BATCH):
            progress(start / len(new))
            self._decode(new[start : start + _BATCH], choose=False)

    def _decode(self, tokens: list[int], *, choose: bool) -> None:
        batch = self._batch
        batch.n_tokens = len(tokens)
        for row, token in enumerate(tokens):
            batch.token[row], batch.pos[row] = token, len(self._known) + row
            batch.n_seq_id[row], batch.seq_id[row][0], batch.logits[row] = 1, 0, choose
        if status := llama_cpp.llama_decode(self._llama.ctx, batch):
            self._forget_from(0)
            raise LanguageModelError(f"llama.cpp failed with status {status}.")
        self._known += tokens

    def _forget_from(self, position: int) -> None:
        if not llama_cpp.llama_memory_seq_rm(self._memory, 0, position, -1):
            raise LanguageModelError(f"{self.name} is a recurrent model; use a transformer.")
        del self._known[position:]

    def _tokens(self, chat: Sequence[Turn]) -> list[int]:
        prompt = self._format(messages=msgspec.to_builtins(chat)).prompt
        return self._llama.tokenize(prompt.encode(), add_bos=False, special=True)

    def _special(self, token: int) -> str:
        return "" if token < 0 else self._llama.detokenize([token], special=True).decode()


def guess(written: list[int], expected: list[int], least_match: int) -> list[int]:
    """What follows in `expected`, if it holds the last `least_match` tokens that were written."""
    for length in range(min(len(written), _LONGEST_MATCH), min(len(written), least_match) - 1, -1):
        tail = written[len(written) - length :]
        for start in range(len(expected) - length):
            if expected[start : start + length] == tail:
                return expected[start + length :][:_GUESSES]
    return []


@llama_cpp.llama_log_callback  # type: ignore[untyped-decorator]
def _say_nothing(level: int, text: bytes, data: object) -> None:
    """`verbose=False` still prints llama.cpp's warnings, and Gemma always has one."""
