"""Figures with their intervals, and an audit's verdict, as the validation tab shows them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QGridLayout

from multisense.gui.kit.controls import Text
from multisense.gui.kit.language import words
from multisense.message import say

if TYPE_CHECKING:
    from multisense.site.audit.decisions import Estimate
    from multisense.site.audit.verdict import Audit

PASSED, NOT_PASSED = say("Passed"), say("Not passed")
_CONFOUNDERS = {
    "age": say("age"),
    "sex": say("sex"),
    "place": say("village"),
    "month": say("month"),
    "device": say("laptop"),
}


def grid(headings: Sequence[str], *lines: Sequence[str], wide: int = 0) -> QGridLayout:
    """The `wide` column takes the spare room."""
    layout = QGridLayout()
    layout.setColumnStretch(wide, 1)
    layout.setHorizontalSpacing(24)
    layout.setVerticalSpacing(6)
    for number, line in enumerate((headings, *lines)):
        for place, cell in enumerate(line):
            role = "muted" if number == 0 else "strong" if place == 0 else ""
            layout.addWidget(Text(cell, role, wrap=place == wide), number, place)
    return layout


def figure(value: float, interval: tuple[float, float]) -> str:
    return _left_to_right(f"{value:.2f} ({interval[0]:.2f}–{interval[1]:.2f})")


def percent(rate: "Estimate") -> str:
    low, high = (100 * end for end in rate.interval)
    return _left_to_right(f"{rate.value:.0%} ({low:.0f}–{high:.0f})")


def verdict(audit: "Audit | None") -> str:
    if audit is None or audit.verdict == "too_few":
        from multisense.site.audit.cohort import FEWEST_PATIENTS

        return words(say("Needs {n} patients of each kind", n=FEWEST_PATIENTS))
    if audit.verdict == "chance":
        return words(say("Not shown to beat chance"))
    if audit.verdict == "confounded":
        unbeaten = (name for name, each in audit.confounders.items() if not each.beaten)
        names = tuple(_CONFOUNDERS.get(name, say("{text}", text=name)) for name in unbeaten)
        return words(say("Not shown to beat: {confounders}", confounders=names))
    return words(PASSED)


def _left_to_right(text: str) -> str:
    """Or Arabic would turn the interval round."""
    return f"\N{LEFT-TO-RIGHT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
