"""The recovery key on paper, with the name and the date that tell one sheet from another."""

import textwrap
from datetime import date

from msgspec import Struct

from multisense.message import say
from multisense.report.page import Html, Page, Printout

PURPOSE = say(
    "This key opens the records on this computer, on every laptop that it enrols, and in their "
    "backups. Lock it away from the laptops."
)
_LARGE = "margin: 24px 0; font-size: 26px; font-weight: 700"
_HOW = (
    say("If a password is forgotten: on the first screen, choose “Forgot the password?”."),
    say("If a computer is lost or broken: on another, choose “Restore a backup”."),
    say(
        "If the key is changed, keep this sheet until every laptop has synced and there is a new "
        "backup. Then destroy it."
    ),
)


def in_lines(key: str) -> list[str]:
    """Four groups to a line."""
    return textwrap.wrap(key, 20)


class RecoverySheet(Struct, frozen=True):
    key: str
    made: date
    clinic: str = ""

    def printout(self, language: str, day_made: str) -> Printout:
        page = Page(language, say("Recovery sheet"), "MultiSense")
        key = "<br>".join(in_lines(self.key))
        page.add(
            page.space(10),
            page.fields((say("Clinic"), self.clinic), (say("Key made on"), day_made)),
            page.line(PURPOSE, size=15, gap=16),
            Html(f'<p dir="ltr" align="center" style="{_LARGE}">{key}</p>'),
            *(page.line(step, gap=8) for step in _HOW),
            page.line("", gap=16),
            page.fields((say("Kept by"), ""), (say("Kept where"), "")),
        )
        return page.printout(one_page=True)
