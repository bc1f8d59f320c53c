"""Which drawings there are. A protocol names them, and a site's question may have none."""

from functools import cache

from multisense.locations import ASSETS

FOLDER = ASSETS / "pictures"


@cache
def picture_names() -> frozenset[str]:
    return frozenset(file.stem for file in FOLDER.glob("*.svg"))


def has_picture(name: str | None) -> bool:
    return name in picture_names()
