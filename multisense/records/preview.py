"""What another policy would have made of the stored screenings."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from multisense.clinical.assessment import Assessment
from multisense.clinical.bands import Action, Band
from multisense.message import Message, say

_STARTED = say("{medicine} would have been given, and was not: {count}")
_STOPPED = say("{medicine} would not have been given: {count}")
_ALTERED = say("{medicine} would have had another dose or course: {count}")


class Preview(Struct, frozen=True):
    total: int
    moves: dict[tuple[Band, Band], int]
    """How many screenings would go from the first band to the second."""
    actions: dict[tuple[Action, Action], int]
    treatments: dict[tuple[str, str], int]
    """By the sentence that tells the change, and the medicine's name."""
    retreated: int
    """The screenings with any change of treatment."""

    @property
    def changed(self) -> int:
        return sum(self.moves.values())

    @property
    def lowered(self) -> int:
        return sum(n for (old, new), n in self.moves.items() if new.rank < old.rank)

    def in_words(self) -> Iterator[tuple[Message, list[Message]]]:
        """For the action, the treatment and the band: how many change, then each kind of change."""
        total = self.total
        yield (
            say(
                "Stored screenings that would have had another action: {changed} of {total}.",
                changed=sum(self.actions.values()),
                total=total,
            ),
            [_move(old, new, count) for (old, new), count in self.actions.items()],
        )
        yield (
            say("Another treatment: {changed} of {total}.", changed=self.retreated, total=total),
            [
                Message(text, {"medicine": Message(name), "count": count})
                for (text, name), count in self.treatments.items()
            ],
        )
        yield (
            say("Another band: {changed} of {total}.", changed=self.changed, total=total),
            [_move(old, new, count) for (old, new), count in self.moves.items()],
        )


def compare(pairs: Iterable[tuple[Assessment, Assessment]]) -> Preview:
    """Each pair is one screening, before and after."""
    bands: Counter[tuple[Band, Band]] = Counter()
    actions: Counter[tuple[Action, Action]] = Counter()
    treatments: Counter[tuple[str, str]] = Counter()
    total = retreated = 0
    for old, new in pairs:
        bands[old.band, new.band] += old.band is not new.band
        actions[old.action, new.action] += old.action is not new.action
        changes = list(_treatment_changes(old, new))
        treatments.update(changes)
        total += 1
        retreated += bool(changes)
    return Preview(total, dict(+bands), dict(+actions), dict(treatments), retreated)


def _treatment_changes(old: Assessment, new: Assessment) -> Iterator[tuple[str, str]]:
    before, after = (
        {c.medicine: (c.dose_mg, c.times_daily, c.days) for c in each.treatment}
        for each in (old, new)
    )
    names = {course.medicine: course.name.text for course in (*old.treatment, *new.treatment)}
    for medicine, name in names.items():
        if before.get(medicine) != after.get(medicine):
            change = (
                _STARTED if medicine not in before else _ALTERED if medicine in after else _STOPPED
            )
            yield change.text, name


def _move(old: Action | Band, new: Action | Band, count: int) -> Message:
    return say("From {old} to {new}: {count}", old=old.label, new=new.label, count=count)
