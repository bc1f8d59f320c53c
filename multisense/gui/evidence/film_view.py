"""A film with the part that was scored, the heat map, zoom, contrast, and a crop by dragging."""

from typing import Any

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPixmap, QResizeEvent, QWheelEvent, qRgb
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QSlider, QWidget

from multisense.gui.background import Background
from multisense.gui.evidence import previews
from multisense.gui.kit.controls import Button, Text, tick_box
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import column, row
from multisense.pathways.sample import Sample

_MOST_ZOOM = 12
_SMOOTH = Qt.TransformationMode.SmoothTransformation


def indexed_image(pixels: previews.Pixels, palette: list[int]) -> QImage:
    image = QImage(
        pixels.data, pixels.width, pixels.height, pixels.width, QImage.Format.Format_Indexed8
    ).copy()
    image.setColorTable(palette)
    return image


class _Canvas(QGraphicsView):
    dragged = Signal(QRectF)

    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.setBackgroundBrush(QColor("black"))
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # A film is never mirrored.
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.setMinimumHeight(240)
        self.film, self.heat = self.scene().addPixmap(QPixmap()), self.scene().addPixmap(QPixmap())
        self.film.setTransformationMode(_SMOOTH)
        self.heat.setTransformationMode(_SMOOTH)
        pen = QPen(QColor("#4dd0e1"), 2, Qt.PenStyle.DashLine)
        pen.setCosmetic(True)
        self.scored = self.scene().addRect(QRectF(), pen)
        self.zoom = 1.0
        self._band = QRectF()
        self.rubberBandChanged.connect(self._on_band)

    def zoom_by(self, factor: float) -> None:
        self.zoom = min(max(self.zoom * factor, 1), _MOST_ZOOM)
        bounds = self.sceneRect()
        if not bounds.isEmpty():
            fitted = min(self.width() / bounds.width(), self.height() / bounds.height())
            change = fitted * self.zoom / self.transform().m11()
            self.scale(change, change)

    def show_whole_chest(self) -> None:
        """The whole picture, or where the chest is a small part of it, the chest's surroundings."""
        self.zoom_by(0)
        chest, bounds = self.scored.rect(), self.sceneRect()
        if not chest.isEmpty():
            longest = max(bounds.width(), bounds.height())
            self.zoom_by(0.6 * longest / max(chest.width(), chest.height()))
            self.centerOn(chest.center())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.zoom_by(1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.0015 ** event.angleDelta().y())

    def _on_band(self, band: QRect, start: QPointF, end: QPointF) -> None:
        if not band.isNull():
            self._band = QRectF(start, end).normalized()
        else:
            self.dragged.emit(self._band & self.sceneRect())


class FilmView(QWidget):
    cropped = Signal(list)
    """Left, top, right and bottom, as fractions of the image shown."""

    def __init__(self, background: Background, *, heat_map: bool = False) -> None:
        """The heat map is off at first unless asked for: it would lead a reviewer's eye."""
        super().__init__()
        self._background = background
        self._shown: tuple[Sample, dict[str, Any]] | None = None
        self.pixels: previews.Pixels | None = None
        self.canvas = _Canvas()
        self.canvas.setAccessibleName(self.tr("Chest X-ray"))
        self.canvas.dragged.connect(self._on_drag)
        self._problem = Text().centred()
        self._problem.setStyleSheet("color: white")
        self._problem.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.canvas.setLayout(column(self._problem, margin=20))
        self.heat_box = tick_box(self.tr("Heat map"), heat_map)
        self.heat_box.toggled.connect(self._repaint)
        self._brightness = self._slider(self.tr("Brightness"))
        self._contrast = self._slider(self.tr("Contrast"))
        zoom_in = Button("+", lambda: self.canvas.zoom_by(1.5))
        zoom_out = Button("−", lambda: self.canvas.zoom_by(1 / 1.5))
        zoom_in.setAccessibleName(self.tr("Zoom in"))
        zoom_out.setAccessibleName(self.tr("Zoom out"))
        sliders = (
            (column(Text(slider.accessibleName(), "muted"), slider, gap=0), 1)
            for slider in (self._brightness, self._contrast)
        )
        self.setLayout(
            column((self.canvas, 1), row(zoom_out, zoom_in, *sliders, self.heat_box), gap=6)
        )
        self.set_cropping(False)

    def show_film(self, sample: Sample, details: dict[str, Any]) -> None:
        if self._shown == (sample, details):
            return
        if self._shown is None or self._shown[0].data is not sample.data:
            self._show_pixels(None, {})
        wanted = self._shown = (sample, details)
        self._background.in_worker(
            self,
            previews.film,
            *wanted,
            lane="previews",
            then=lambda pixels: (
                self._show_pixels(pixels, details) if self._shown is wanted else None
            ),
            failed=lambda error: self._problem.setText(
                words(error) if self._shown is wanted else ""
            ),
        )

    def set_cropping(self, cropping: bool) -> None:
        modes = QGraphicsView.DragMode
        self.canvas.setDragMode(modes.RubberBandDrag if cropping else modes.ScrollHandDrag)

    def _slider(self, name: str) -> QSlider:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(-100, 100)
        slider.setSingleStep(5)
        slider.setAccessibleName(name)
        slider.valueChanged.connect(self._repaint)
        return slider

    def _show_pixels(self, pixels: previews.Pixels | None, details: dict[str, Any]) -> None:
        self.pixels = pixels
        self._problem.clear()
        grid = details.get("heat_map")
        self.heat_box.setEnabled(bool(grid))
        scored = _scored_part(pixels)
        self.canvas.scored.setRect(QRectF(scored))
        self.canvas.scored.setVisible(not scored.isEmpty())
        self.canvas.heat.setPixmap(_heat(grid, scored) if grid and pixels else QPixmap())
        self.canvas.heat.setOffset(scored.topLeft())
        self._repaint()
        self.canvas.setSceneRect(QRectF(self.canvas.film.pixmap().rect()))
        self.canvas.show_whole_chest()

    def _repaint(self) -> None:
        gain, shift = 3 ** (self._contrast.value() / 100), self._brightness.value()
        greys = (min(max(round((v - 128 + shift) * gain + 128), 0), 255) for v in range(256))
        palette = [qRgb(grey, grey, grey) for grey in greys]
        image = indexed_image(self.pixels, palette) if self.pixels else QImage()
        self.canvas.film.setPixmap(QPixmap.fromImage(image))
        self.canvas.heat.setVisible(self.heat_box.isChecked())

    def _on_drag(self, box: QRectF) -> None:
        width, height = self.canvas.sceneRect().width(), self.canvas.sceneRect().height()
        if box.width() > width / 10 and box.height() > height / 10:
            self.cropped.emit(
                [box.left() / width, box.top() / height, box.right() / width, box.bottom() / height]
            )


def _scored_part(pixels: previews.Pixels | None) -> QRect:
    if pixels is None or pixels.scored is None:
        return QRect()
    left, top, right, bottom = pixels.scored
    start = QPointF(left * pixels.width, top * pixels.height)
    return QRectF(start, QPointF(right * pixels.width, bottom * pixels.height)).toRect()


def _heat(grid: list[list[float]], over: QRect) -> QPixmap:
    image = QImage(len(grid[0]), len(grid), QImage.Format.Format_ARGB32)
    for y, line in enumerate(grid):
        for x, heat in enumerate(line):
            image.setPixelColor(x, y, QColor.fromRgbF(1, 0.8 * (1 - heat), 0, 0.45 * heat))
    stretch = Qt.AspectRatioMode.IgnoreAspectRatio
    return QPixmap.fromImage(image.scaled(over.size(), stretch, _SMOOTH))
