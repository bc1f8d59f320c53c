"""How often the detector refuses coughs and other sounds that it did not learn from."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from multisense.pathways.cough.detector import CLEAR_COUGH, Detector
from multisense.research.cough.datasets import COUGH, FOLDS, Clip
from multisense.research.cough.sounds import SYNTHETIC, Sound
from multisense.research.tables import Row, Tables
from multisense.worker import Progress, ignore_progress

Refusals = list[tuple[Sound, bool]]


def refuses(detector: Detector, sound: Sound) -> bool:
    if not len(sound.features):
        return True
    return bool(detector.log_odds(sound.features.astype(np.float32)).max() < CLEAR_COUGH)


def cross_validate_detector(
    sounds: Sequence[Sound],
    fit: Callable[[Sequence[Sound]], Detector],
    progress: Progress = ignore_progress,
) -> Tables:
    """Tables of the share refused, holding out people, then each kind, then each source."""
    clips = [sound.clips[0] for sound in sounds]
    kinds = sorted({clip.kind for clip in clips} - {COUGH})
    sources = sorted({clip.source for clip in clips if clip.kind == COUGH})
    fitted = 0

    def held_out(field: str, value: object) -> Refusals:
        nonlocal fitted
        progress(fitted / (FOLDS + len(kinds) + len(sources)))
        fitted += 1
        learn = [s for s in sounds if all(getattr(clip, field) != value for clip in s.clips)]
        if len({sound.clips[0].kind == COUGH for sound in learn}) < 2:
            return []
        detector = fit(learn)
        return [(s, refuses(detector, s)) for s in sounds if getattr(s.clips[0], field) == value]

    by_fold = [held_out("fold", fold) for fold in range(FOLDS)]
    unseen_people = [pair for refusals in by_fold for pair in refusals]
    unseen_kinds = [pair for kind in kinds for pair in held_out("kind", kind)]
    unseen_sources = [pair for source in sources for pair in held_out("source", source)]
    return {
        "Refused, five folds by person": _rows(unseen_people, _class) + _rows(unseen_people, _kind),
        "Refused, last fold": _rows(by_fold[-1], _class),
        "Refused, never having heard the kind": _rows(unseen_kinds, _kind),
        "Refused, never having heard the source": _rows(unseen_sources, _kind),
    }


def _class(clip: Clip) -> str:
    return {COUGH: "all coughs", SYNTHETIC: ""}.get(clip.kind, "all other real sounds")


def _kind(clip: Clip) -> str:
    return f"{clip.kind.replace('_', ' ')} ({clip.source})"


def _rows(refusals: Refusals, name_of: Callable[[Clip], str]) -> list[Row]:
    groups: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for sound, refused in refusals:
        if name := name_of(sound.clips[0]):
            groups[name][sound.version].append(refused)
    rows: list[Row] = []
    for name, versions in sorted(groups.items()):
        shares = {
            version: float(np.mean(versions[version])) if versions[version] else None
            for version in ("original", "telephone", "varied", "joined")
        }
        rows.append({"sound": name, "recordings": len(versions["original"]), **shares})
    return rows
