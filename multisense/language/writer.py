"""Chooses the language model: the server that the site has set, or else the GGUF."""

import platform
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from multisense.errors import InputError
from multisense.extras import needs
from multisense.language.chat import NO_AVX2, LanguageModel, LanguageModelError
from multisense.language.server import chosen_server, has_server
from multisense.packs import installed, integrity


def has_avx2() -> bool:
    """False on an x86 processor that lacks an instruction for which llama.cpp is compiled."""
    import numpy as np

    on_x86 = platform.machine().lower() in ("x86_64", "amd64")
    simd = np.show_config("dicts")["SIMD Extensions"]
    found = {*simd.get("baseline", ()), *simd.get("found", ())}
    # Newer releases of NumPy name the three together.
    return not on_x86 or "X86_V3" in found or {"AVX2", "FMA3", "F16C"} <= found


def lacks_processor() -> bool:
    """Whether the language model would run in this program, which would crash."""
    return not has_server() and installed.gguf() is not None and not has_avx2()


def has_writer() -> bool:
    """Whether a language model is set up. It loads and connects to nothing."""
    return has_server() or (installed.gguf() is not None and find_spec("llama_cpp") is not None)


def has_room() -> bool:
    """Whether the model is loaded here already, or fits in the free memory."""
    import psutil

    path = None if has_server() or _loaded.cache_info().currsize else installed.gguf()
    return path is None or psutil.virtual_memory().available > 1.5 * path.stat().st_size


def language_model() -> LanguageModel:
    """The site's server, or else its GGUF, which then stays loaded in this process."""
    if server := chosen_server():
        _loaded.cache_clear()
        return server
    if (path := installed.gguf()) is None:
        raise LanguageModelError(
            "There is no language model. Run `multisense models install summary`, "
            "or `multisense models server URL`."
        )
    if not has_avx2():
        raise LanguageModelError(NO_AVX2)
    if find_spec("llama_cpp") is None:
        raise LanguageModelError(needs("llama_cpp"))
    if not installed.own_gguf():
        try:
            integrity.pack(installed.SUMMARY)
        except InputError as error:
            raise LanguageModelError(error.message) from error
    return _loaded(path, path.stat().st_mtime_ns)


@contextmanager
def borrowing() -> Iterator[None]:
    """Unload a GGUF at the end of the block, unless this process held it before."""
    held = _loaded.cache_info().currsize
    try:
        yield
    finally:
        if not held:
            _loaded.cache_clear()


@lru_cache(maxsize=1)
def _loaded(path: Path, modified: int) -> LanguageModel:
    from multisense.language.gguf_model import GgufModel

    _loaded.cache_clear()  # Two models would not fit in memory.
    return GgufModel(path)
