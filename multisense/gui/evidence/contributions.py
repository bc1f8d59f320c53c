"""How the signals add up to the score: each bar starts where the one above ends."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from multisense.clinical.assessment import Assessment, format_score
from multisense.clinical.bands import Band
from multisense.clinical.signals import Status
from multisense.gui.kit.language import words
from multisense.gui.kit.theme import colours

_ROW, _AXIS = 32, 42
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def in_hundredths(parts: dict[str, float], total: int) -> dict[str, int]:
    """Each part rounded up or down so that together they make `total`, by largest remainder."""
    exact = {name: round(100 * part, 6) for name, part in parts.items()}
    short = total - sum(map(int, exact.values()))
    rounded_up = sorted(exact, key=lambda name: -(exact[name] % 1))[:short]
    return {name: int(value) + (name in rounded_up) for name, value in exact.items()}


class ContributionChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Contributions to the score"))
        self.setMinimumWidth(400)
        self.rows: list[tuple[str, str, float, float]] = []
        """The name, the figures, and where the bar starts and ends. The last row is the sum."""
        self._thresholds: dict[Band, float] = {}

    def show_assessment(self, assessment: Assessment) -> None:
        fusion, profile = assessment.fusion, assessment.policy.profile
        self.rows, total = [], 0.0
        score = "–" if fusion.score is None else format_score(fusion.score)
        percents = in_hundredths(fusion.weights, round(100 * sum(fusion.weights.values())))
        points = in_hundredths(
            fusion.contributions, round(100 * float(format_score(fusion.score or 0)))
        )
        for name, signal in assessment.signals.items():
            if signal.status is Status.MISSING and not profile.weights.get(name):
                continue
            share = fusion.contributions.get(name, 0)
            if signal.status is Status.USED and signal.score is not None:
                product = f"{format_score(signal.score)} × {percents[name]}%"
                sum_ = f"{product} ≈ {points[name] / 100:.2f}"
                figures = f"\u202a{sum_}\u202c"  # Arithmetic reads from the left in Arabic too.
            elif signal.status is Status.MISSING:
                figures = self.tr("not provided")
            else:
                figures = self.tr("not used")
            self.rows.append((words(signal.label), figures, total, total + share))
            total += share
        self.rows.append((self.tr("Score"), score, 0, total))
        self._thresholds = {Band.MODERATE: profile.moderate_from, Band.HIGH: profile.high_from}
        self.setAccessibleDescription("; ".join(f"{r[0]}: {r[1]}" for r in self.rows))
        self.setFixedHeight(_ROW * len(self.rows) + _AXIS)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.rows:
            return
        c, metrics = colours(), self.fontMetrics()
        left = max(metrics.horizontalAdvance(row[0]) for row in self.rows) + 16
        right = max(metrics.horizontalAdvance(row[1]) for row in self.rows) + 16
        span, bottom = self.width() - left - right, _ROW * len(self.rows)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for position, (name, figures, start, end) in enumerate(self.rows):
                top, is_sum = position * _ROW, position == len(self.rows) - 1
                font = self.font()
                font.setBold(is_sum)
                painter.setFont(font)
                painter.setPen(QColor(c.text))
                painter.drawText(self._box(0, top, left, _ROW), _MIDDLE, name)
                painter.drawText(self._box(left + span + 12, top, right, _ROW), _MIDDLE, figures)
                painter.fillRect(self._box(left, top + 7, span, _ROW - 14), QColor(c.ground))
                bar = self._box(left + start * span, top + 7, (end - start) * span, _ROW - 14)
                painter.fillRect(bar, QColor(c.text if is_sum else c.accent))
            font.setBold(False)
            font.setPixelSize(13)
            painter.setFont(font)
            for line, (band, threshold) in enumerate(self._thresholds.items()):
                x, top = left + threshold * span, bottom + 2 + line * 19
                painter.setPen(QPen(QColor(c.of_band(band)[0]), 1.5, Qt.PenStyle.DashLine))
                upright = self._box(x, 0, 0, top + 17)
                painter.drawLine(upright.topLeft(), upright.bottomLeft())
                label = f"{words(band.label)} {threshold:.2f}"
                flags = _MIDDLE | Qt.AlignmentFlag.AlignRight
                painter.drawText(self._box(x - 205, top, 200, 19), flags, label)

    def _box(self, x: float, y: float, width: float, height: float) -> QRectF:
        return QRectF(self.width() - x - width if self.isRightToLeft() else x, y, width, height)
