"""The frame of every printed page, as the HTML that Qt's text layout understands.

Whatever is put on a page is escaped, unless this module made it.
"""

from collections.abc import Iterable, Sequence
from html import escape

from msgspec import Struct

from multisense.clinical.advice import DISCLAIMER
from multisense.language.catalogue import is_reviewed, is_right_to_left, translator
from multisense.message import Message, say
from multisense.report.pictures import has_picture

PICTURE_SCHEME = "picture"
RULED = "border: 1px solid #555; padding: 3px 5px"
# They point along the line, to the picture that follows.
_POINTING = ("arrow", "carry_child", "walk")


class Html(Struct, frozen=True):
    markup: str


class Cell(Struct, frozen=True):
    blocks: tuple[Html, ...]
    attributes: str


Inline = Message | str | Html
Block = Inline | None


class Printout(Struct, frozen=True):
    body: str
    foot: str = ""
    """Stands at the bottom of each page."""
    one_page: bool = False
    """Shrink it, within reason, until it fits one page."""


class Page:
    """Collects blocks under a title. Sizes are in pixels: 13 is ordinary text."""

    def __init__(self, language: str, title: Message | str, clinic: str = "") -> None:
        self.language, self.right_to_left = language, is_right_to_left(language)
        self._translate = translator(language)
        self._blocks: list[Html] = []
        rule = "border-bottom: 2px solid black; padding-bottom: 2px"
        self.add(
            self.row(
                self.cell(self.line(title, size=19, bold=True), style=rule, valign="bottom"),
                self.cell(self.line(clinic, bold=True, at_end=True), style=rule, valign="bottom"),
                gap=0,
            )
        )

    def add(self, *blocks: Block) -> None:
        self._blocks += self._as_blocks(blocks)

    def heading(self, text: Inline, size: int = 15) -> None:
        self.add(self.line(text, size=size, bold=True, gap=size - 5))

    def table(
        self,
        headings: Sequence[Inline],
        rows: Iterable[Sequence[Block | list[Block]]],
        widths: Sequence[int] = (),
    ) -> None:
        """A ruled table, whose headings are repeated on each page. Widths are percentages."""
        shaded = f"{RULED}; background-color: #e8e8e8"
        head = [
            self.cell(self.line(text, bold=True), style=shaded, width=f"{width}%" if width else "")
            for text, width in zip(headings, widths or [0] * len(headings), strict=True)
        ]
        body = (
            [self.cell(*(part if isinstance(part, list) else [part]), style=RULED) for part in row]
            for row in rows
        )
        self.add(self.grid(body, head=head))

    def printout(self, *foot: Block, one_page: bool = False) -> Printout:
        notes = [DISCLAIMER]
        if not is_reviewed(self.language):
            notes.append(say("Model-translated and not reviewed."))
        below = self._as_blocks([*foot, self.line(*notes, size=10, gap=4)])
        return Printout(_joined(self._blocks), _joined(below), one_page)

    def line(
        self,
        *parts: Inline,
        size: int = 0,
        bold: bool = False,
        centred: bool = False,
        at_end: bool = False,
        gap: int = 0,
    ) -> Html:
        """A paragraph of these parts, with spaces between them."""
        start, end = ("right", "left") if self.right_to_left else ("left", "right")
        align = "center" if centred else end if at_end else start
        style = f"margin: {gap}px 0 0 0; font-weight: {700 if bold else 400}"
        style += f"; font-size: {size}px" if size else ""
        direction = "rtl" if self.right_to_left else "ltr"
        text = " ".join(map(self._inline, parts))
        return Html(f'<p dir="{direction}" align="{align}" style="{style}">{text}</p>')

    def strong(self, text: Inline) -> Html:
        return Html(f"<b>{self._inline(text)}</b>")

    def unbroken(self, text: str) -> Html:
        return Html(f'<span style="white-space: nowrap">{self._inline(text)}</span>')

    def label(self, name: Message) -> Html:
        return self.strong(say("{name}:", name=name))

    def fields(self, *fields: tuple[Message, Inline]) -> Html:
        """Named values, side by side. One that is empty is a line to write on."""
        cells: list[Cell] = []
        share = f"{98 // len(fields)}%"
        for name, value in fields:
            style = f"border-bottom: 1px solid #555; padding-top: {3 if value else 14}px"
            text = self.line(self.label(name), value)
            cells += [
                self.cell(text, style=style, valign="bottom", width=share),
                self.cell(width="2%"),
            ]
        return self.row(*cells[:-1], gap=0)

    def dotted(self, parts: Iterable[Inline]) -> list[Inline]:
        """Those that are not empty, with a dot between each two."""
        return [each for part in parts if part for each in (Html("·"), part)][1:]

    def space(self, height: int) -> Html:
        return Html(f'<span style="font-size: {height}px">&nbsp;</span>')

    def picture(self, name: str | None, size: int) -> Html:
        """Nothing where the name is not that of a picture."""
        turned = "#mirrored" if self.right_to_left and name in _POINTING else ""
        source = f"{PICTURE_SCHEME}:{name}{turned}"
        image = f'<img src="{source}" width="{size}" height="{size}" align="middle">'
        return Html(image if has_picture(name) else "")

    def cell(self, *blocks: Block, **attributes: str | int) -> Cell:
        given = "".join(f' {name}="{value}"' for name, value in attributes.items() if value)
        return Cell(tuple(self._as_blocks(blocks)), given)

    def row(self, *cells: Cell, gap: int = 6) -> Html:
        return self.grid([cells], gap=gap)

    def grid(
        self, rows: Iterable[Sequence[Cell]], *, head: Sequence[Cell] = (), gap: int = 4
    ) -> Html:
        """A table of the page's width, whose first column is where reading starts."""
        top = f"<thead>{self._table_row(head)}</thead>" if head else ""
        style = f"border-collapse: collapse; margin-top: {gap}px"
        body = "".join(map(self._table_row, rows))
        return Html(f'<table width="100%" cellspacing="0" style="{style}">{top}{body}</table>')

    def _table_row(self, cells: Sequence[Cell]) -> str:
        # Qt does not mirror a table.
        ordered = reversed(cells) if self.right_to_left else cells
        return f"<tr>{''.join(f'<td{c.attributes}>{_joined(c.blocks)}</td>' for c in ordered)}</tr>"

    def _as_blocks(self, blocks: Iterable[Block]) -> list[Html]:
        return [b if isinstance(b, Html) else self.line(b) for b in blocks if b is not None]

    def _inline(self, part: Inline) -> str:
        if isinstance(part, Html):
            return part.markup
        if isinstance(part, Message):
            return escape(part.render(self._translate))
        # Isolated, or the groups of a phone number would run backwards in Arabic.
        return escape(f"\u2068{part}\u2069" if self.right_to_left and part else part)


def _joined(blocks: Iterable[Html]) -> str:
    return "".join(block.markup for block in blocks)
