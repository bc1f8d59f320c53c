"""What the tests download or convert once, and keep between runs."""

from contextlib import contextmanager

import platformdirs
from filelock import FileLock

CACHE = platformdirs.user_cache_path("multisense-tests")


@contextmanager
def kept(name):
    """A path in the cache. Tests run side by side, and one at a time may look at it or make it."""
    (path := CACHE / name).parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{path}.lock"):
        yield path
