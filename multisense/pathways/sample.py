"""What a pathway is given. Samples stay in memory, so nothing of a patient reaches a loose file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from msgspec import Struct, structs

from multisense.errors import UnsuitableError
from multisense.message import say

LARGEST_FILE_MB = 200


class Sample(Struct, frozen=True, kw_only=True, omit_defaults=True):
    data: bytes | None = None
    """The recording or the image, encoded as it came."""
    name: str = ""
    """The file's name without its folder."""
    text: str | None = None
    """A typed or corrected transcript. It takes the place of transcribing `data`."""
    options: dict[str, Any] = {}
    """JSON values that the pathway reads, such as the spoken language or a crop."""
    more: "tuple[Sample, ...]" = ()
    """Further recordings for the same pathway, such as other chest sites."""

    def parts(self) -> "tuple[Sample, ...]":
        """Each recording by itself, as the store keeps them."""
        return (structs.replace(self, more=()), *self.more)

    @staticmethod
    def joined(parts: "Sequence[Sample]") -> "Sample":
        return structs.replace(parts[0], more=tuple(parts[1:]))

    @classmethod
    def from_file(cls, path: Path, **options: Any) -> Self:
        try:
            if path.exists() and not path.is_file():
                raise UnsuitableError(say("{name} is not a file.", name=path.name))
            if path.stat().st_size > LARGEST_FILE_MB * 1_000_000:
                raise UnsuitableError(
                    say("{name} is over the limit of {mb} MB.", name=path.name, mb=LARGEST_FILE_MB)
                )
            return cls(data=path.read_bytes(), name=path.name, options=options)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise UnsuitableError(
                say("{name} cannot be read: {cause}.", name=path.name, cause=cause)
            ) from error
