"""Compiles llama-cpp-python for any processor with AVX2, not for the one that builds it."""

import sys
from pathlib import Path

from environment import LLAMA_FLAGS, locked_version
from target import MINGW, Target, call, is_made, mark_made, remove

_PORTABLE = ("-DGGML_NATIVE=OFF", "-DGGML_OPENMP=OFF")
# GCC does not align Windows' stack for AVX, and its headers lack Windows 8's power settings.
_MINGW_FLAGS = "-Wa,-muse-unaligned-vector-move -D_WIN32_WINNT=0x0601"
_CROSS = (
    "-DCMAKE_SYSTEM_NAME=Windows",
    *(f"-DGGML_{name}=ON" for name in ("SSE42", "AVX", "AVX2", "BMI2", "FMA", "F16C")),
    "-DCMAKE_SYSTEM_PROCESSOR=AMD64",
    f"-DCMAKE_C_COMPILER={MINGW}gcc-posix",
    f"-DCMAKE_CXX_COMPILER={MINGW}g++-posix",
    f"-DCMAKE_C_FLAGS={_MINGW_FLAGS}",
    f"-DCMAKE_CXX_FLAGS={_MINGW_FLAGS}",
)
MINGW_LIBRARIES = ("libgcc_s_seh-1.dll", "libstdc++-6.dll", "libwinpthread-1.dll")


def wheel(target: Target) -> Path:
    folder = target.work / "llama"
    wanted = f"llama-cpp-python=={locked_version('llama-cpp-python')}"
    flags = [*_PORTABLE, *(_CROSS if target.windows else ())]
    if not is_made(folder, (wanted, flags)):
        remove([folder])
        # Not from pip's cache, which may hold one that was compiled for this processor alone.
        source = ("--no-cache-dir", "--no-binary=llama-cpp-python", wanted)
        call(
            *(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, *source),
            folder=target.work,
            SKBUILD_CMAKE_ARGS=";".join([*LLAMA_FLAGS, *flags]),
            **{"_PYTHON_HOST_PLATFORM": "win-amd64"} if target.windows else {},
        )
        mark_made(folder, (wanted, flags))
    [made] = folder.glob("*.whl")
    return made
