"""The libraries that the base install leaves out, and the extra that brings each."""

from multisense.errors import MultiSenseError
from multisense.message import Message, say

EXTRA_OF = {
    **dict.fromkeys(("lightgbm", "matplotlib", "scipy", "sklearn"), "site"),
    **dict.fromkeys(("joblib", "sacrebleu"), "evaluate"),
    **dict.fromkeys(("librosa", "opensmile", "parselmouth"), "voice"),
    **dict.fromkeys(("torch", "torchvision", "transformers"), "train"),
    "ctranslate2": "translate",
    "llama_cpp": "summary",
}


def needs(library: str) -> Message:
    """Says how to install one of those libraries, in its tested version."""
    return say(
        "This needs {library}. In the project's folder, run: {command}",
        library=library,
        command=f'pip install ".[{EXTRA_OF[library]}]" -c installers/lock.txt',
    )


def missing_extra(error: BaseException) -> MultiSenseError | None:
    """What to tell a person, if `error` is the absence of one of those libraries."""
    if not isinstance(error, ModuleNotFoundError):
        return None
    library = (error.name or "").partition(".")[0]
    return MultiSenseError(needs(library)) if library in EXTRA_OF else None
