"""The paper's weighted sum of the signals (section 4.5), and how firm its result is."""

import math
from collections.abc import Collection, Mapping
from itertools import permutations

from msgspec import Struct, structs

from multisense.clinical.bands import Band
from multisense.clinical.signals import Signal, Status
from multisense.errors import InputError

WEIGHT_SHIFT = 0.10
DISCORDANT_FROM = 0.5
# Sums of floats miss a threshold that they equal on paper; rounding puts them back on it.
_DIGITS = 9


class Profile(Struct, frozen=True, kw_only=True):
    """Weights by signal name, on any scale, and the scores at which the fused band rises."""

    name: str
    weights: dict[str, float]
    moderate_from: float = 0.50
    high_from: float = 0.75
    version: int = 1

    def __post_init__(self) -> None:
        for name, weight in self.weights.items():
            if not 0 <= weight <= 1_000_000:
                raise InputError(f"The weight of {name} must be from 0 to 1000000, not {weight}.")
        if not any(self.weights.values()):
            raise InputError("At least one weight must be above 0.")
        if not 0 < self.moderate_from < self.high_from <= 1:
            raise InputError(
                "The thresholds must keep 0 < moderate < high <= 1, "
                f"but moderate is {self.moderate_from} and high is {self.high_from}."
            )

    def band(self, score: float) -> Band:
        score = round(score, _DIGITS)
        if score >= self.high_from:
            return Band.HIGH
        return Band.MODERATE if score >= self.moderate_from else Band.LOW


def with_share(profile: Profile, name: str, share: float) -> Profile:
    """Give one signal this share of the whole; the others keep their proportions in the rest."""
    others = {other: weight for other, weight in profile.weights.items() if other != name}
    if not any(others.values()):
        others = dict.fromkeys(others, 1)
    total = sum(others.values())
    rest = {other: round((1 - share) * w / total, _DIGITS) for other, w in others.items()}
    return structs.replace(profile, weights=profile.weights | rest | {name: share})


class Shift(Struct, frozen=True):
    """Moving `WEIGHT_SHIFT` from one signal to another would give this fused band."""

    source: str
    target: str
    band: Band


class Fusion(Struct, frozen=True, kw_only=True):
    score: float | None = None
    band: Band | None = None
    weights: dict[str, float] = {}
    """Of every used signal, renormalised to a sum of 1."""
    contributions: dict[str, float] = {}
    discordant: tuple[str, str] | None = None
    """The highest and the lowest used signal, when they are far apart."""
    shift: Shift | None = None


def fuse(
    signals: Mapping[str, Signal], profile: Profile, *, without: Collection[str] = ()
) -> Fusion:
    """The signals in `without` get no weight."""
    given = {name: weight for name, weight in profile.weights.items() if name not in without}
    scores = {
        name: signal.score
        for name, signal in signals.items()
        if signal.status is Status.USED and signal.score is not None
    }
    total = math.fsum(given.get(name, 0) for name in scores)
    weights = {name: given.get(name, 0) / total if total else 0.0 for name in scores}
    contributions = {name: weights[name] * scores[name] for name in scores}
    score = round(math.fsum(contributions.values()), _DIGITS) if total else None
    return Fusion(
        score=score,
        band=None if score is None else profile.band(score),
        weights=weights,
        contributions=contributions,
        discordant=_discordant({n: s for n, s in scores.items() if n not in without}),
        shift=None if score is None else _band_changing_shift(scores, weights, score, profile),
    )


def format_score(score: float) -> str:
    """Two decimals, rounded down, so that a score under a threshold never prints as reaching it."""
    return f"{int(round(score * 100, 6)) / 100:.2f}"


def _discordant(scores: Mapping[str, float]) -> tuple[str, str] | None:
    if not scores:
        return None
    high, low = max(scores, key=scores.__getitem__), min(scores, key=scores.__getitem__)
    return (high, low) if round(scores[high] - scores[low], _DIGITS) >= DISCORDANT_FROM else None


def _band_changing_shift(
    scores: Mapping[str, float], weights: Mapping[str, float], score: float, profile: Profile
) -> Shift | None:
    """Equation 10. Of the moves that change the band, the one that gives the highest."""
    weighted = [name for name, weight in weights.items() if weight > 0]
    shifts = (
        Shift(a, b, profile.band(score + min(WEIGHT_SHIFT, weights[a]) * (scores[b] - scores[a])))
        for a, b in permutations(weighted, 2)
    )
    changing = (shift for shift in shifts if shift.band is not profile.band(score))
    return max(changing, key=lambda shift: shift.band.rank, default=None)
