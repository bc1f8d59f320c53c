"""The notation of the lexicons' phrases (see en.toml), and finding them among words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

PAUSES = frozenset({",", ":"})
SHORTEST_STEM = 3

Label = TypeVar("Label")
# Where the next slot must match, and the positions of the words matched so far.
_Progress = tuple[int, tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Slot:
    """One space-separated part of a phrase."""

    words: frozenset[str] = frozenset()
    stems: tuple[str, ...] = ()
    phrases: tuple["Phrase", ...] = ()
    optional: bool = False
    gap: int = 0
    at_pause: bool = False


Phrase = tuple[Slot, ...]


class Notation:
    """Parses phrases, given the named lists that they may refer to."""

    def __init__(self, lists: Mapping[str, Sequence[str]]) -> None:
        self._lists = lists
        self._slots: dict[str, Slot] = {"$": Slot(at_pause=True)}

    def parse(self, phrase: str) -> Phrase:
        return tuple(self._slot(part) for part in phrase.split())

    def _slot(self, part: str) -> Slot:
        if part not in self._slots:
            is_gap = part.startswith("~")
            self._slots[part] = Slot(gap=int(part[1:])) if is_gap else self._choice(part)
        return self._slots[part]

    def _choice(self, part: str) -> Slot:
        words: set[str] = set()
        stems: list[str] = []
        phrases: list[Phrase] = []
        for option in part.removesuffix("?").split("|"):
            if "_" in option:
                phrases.append(self.parse(option.replace("_", " ")))
            elif option == "$":
                phrases.append(self.parse(option))
            elif option.startswith("@"):
                for phrase in map(self.parse, self._lists[option[1:]]):
                    if len(phrase) > 1:
                        phrases.append(phrase)
                    else:
                        words |= phrase[0].words
                        stems += phrase[0].stems
                        phrases += phrase[0].phrases
            elif option.endswith("*"):
                if len(option) <= SHORTEST_STEM:
                    raise ValueError(f"the stem {option} is too short")
                stems.append(option[:-1])
            else:
                words.add(option)
        return Slot(frozenset(words), tuple(stems), tuple(phrases), part.endswith("?"))


class PhraseBook(Generic[Label]):
    """Labelled phrases, indexed by how they begin, so that a search is linear in the text."""

    def __init__(self, gap_stops: frozenset[str]) -> None:
        self._gap_stops = gap_stops | {","}
        self._by_opening: dict[str, list[tuple[Phrase, Label]]] = defaultdict(list)

    def add(self, phrase: Phrase, label: Label) -> None:
        for opening in set(_openings(phrase)):
            self._by_opening[opening].append((phrase, label))

    def find(self, keys: Sequence[str]) -> Iterator[tuple[Label, tuple[int, ...]]]:
        """Each match's label and the positions of its own words: those in gaps are left out."""
        for start, key in enumerate(keys):
            for opening in (key, key[:SHORTEST_STEM] + "*"):
                for phrase, label in self._by_opening.get(opening, ()):
                    if matches := self._match(phrase, keys, [(start, ())]):
                        # The fullest reading, with the shortest gaps.
                        _, own = max(matches, key=lambda match: (len(match[1]), -match[0]))
                        yield label, own

    def _match(self, phrase: Phrase, keys: Sequence[str], ways: list[_Progress]) -> list[_Progress]:
        for slot in phrase:
            onward = list(ways) if slot.optional or slot.gap else []
            for at, own in ways:
                if slot.at_pause:
                    if at == len(keys) or keys[at] in PAUSES:
                        onward.append((at, own))
                elif slot.gap:
                    for skipped, key in enumerate(keys[at : at + slot.gap], 1):
                        if key in self._gap_stops:
                            break
                        onward.append((at + skipped, own))
                elif at < len(keys) and (keys[at] in slot.words or keys[at].startswith(slot.stems)):
                    onward.append((at + 1, (*own, at)))
            for inner in slot.phrases:
                onward += self._match(inner, keys, ways)
            if not onward:
                return []
            ways = onward
        return ways


def _openings(phrase: Phrase) -> Iterator[str]:
    for slot in phrase:
        yield from slot.words
        yield from (stem[:SHORTEST_STEM] + "*" for stem in slot.stems)
        for inner in slot.phrases:
            yield from _openings(inner)
        if not slot.optional:
            return
