"""A trainer's own film or recording, without the tags and the name that may be a patient's."""

import io
from collections.abc import Mapping

from PIL import Image

from multisense.media import audio
from multisense.pathways.registry import Media, media_of
from multisense.pathways.sample import Sample
from multisense.pathways.xray import prepare
from multisense.teaching.case import Clip

_FILM_SIDE = 1600
_LONGEST_S = 300


def untagged(samples: Mapping[str, Sample]) -> dict[str, tuple[Clip, ...]]:
    """The pixels and the sound alone. What was cropped from a film is gone for good."""
    return {
        name: tuple(_clip(name, part) for part in sample.parts())
        for name, sample in samples.items()
        if sample.data is not None
    }


def _clip(pathway: str, part: Sample) -> Clip:
    if media_of(pathway) is Media.SOUND:
        sound = audio.without_metadata(part.data or b"", longest_s=_LONGEST_S)
        return Clip(sound, site=part.options.get("site", ""))
    film, file = Image.fromarray(prepare.load(part, _FILM_SIDE)), io.BytesIO()
    film.thumbnail((_FILM_SIDE, _FILM_SIDE))
    film.save(file, "PNG")
    return Clip(file.getvalue(), confirmed=bool(part.options.get("confirmed")))
