"""Where to break a long document. Qt's own breaks cut through a row, and so through a rule."""

from collections.abc import Iterator

from PySide6.QtGui import QTextDocument, QTextTable

Strip = tuple[float, float]
"""A top and a bottom, in the document's pixels."""

_OVERLAP = 30
"""More than a line, where a row is higher than the page and has to be cut."""


def pages(document: QTextDocument, height: float) -> list[list[Strip]]:
    """For each page: the headings of a table that goes on, if any, and the page's own part."""
    found: list[list[Strip]] = []
    top = bottom = 0.0
    above: Strip = (0, 0)
    below: Strip = (0, 0)
    for place, headings in (*_breaks(document), (document.size().height(), (0, 0))):
        while place - top > (room := height - (above[1] - above[0])):
            if bottom > top:
                found.append([above, (top, bottom)])
                top, above = bottom, below
            else:
                found.append([above, (top, top + room)])
                top, above = top + room - _OVERLAP, (0, 0)
        bottom, below = place, headings
    if bottom - top > 2 * document.documentMargin() or not found:
        found.append([above, (top, bottom)])
    return found


def _breaks(document: QTextDocument) -> Iterator[tuple[float, Strip]]:
    """Between rows and after a table, so that a heading stays with what it heads."""
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            heading_rows = table.format().headerRowCount()
            tops = [_row_top(table, row) for row in range(table.rows())]
            repeated = (tops[0], tops[heading_rows]) if heading_rows < len(tops) else (0, 0)
            yield from ((top, repeated) for top in tops[heading_rows + 1 :])
            yield document.documentLayout().frameBoundingRect(table).bottom(), (0, 0)


def _row_top(table: QTextTable, row: int) -> float:
    layout = table.document().documentLayout()
    cells = (table.cellAt(row, column) for column in range(table.columns()))
    return min(
        layout.blockBoundingRect(cell.firstCursorPosition().block()).top()
        - cell.format().toTableCellFormat().topPadding()
        - cell.format().toTableCellFormat().topBorder() / 2
        for cell in cells
    )
