import pytest
from PySide6.QtCore import QAbstractAnimation, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from multisense.gui import pictures
from multisense.gui.kit import theme
from multisense.report.pictures import FOLDER, picture_names

SKIN = QColor("#dba577")


def test_every_picture_draws_in_qt_and_holds_no_words(qapp, qtlog):
    for name in picture_names():
        image = pictures.pixmap(name, 28, 1).toImage()
        inked = sum(image.pixelColor(x, y).alpha() > 0 for x in range(28) for y in range(28))
        assert inked > 60, name
        assert "<text" not in (FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    assert not qtlog.records


@pytest.mark.parametrize("name", [None, "", "stiff_jaw", "../icons/home"])
def test_a_question_without_a_picture_keeps_its_place_blank(qtbot, name):
    widget = pictures.Picture(name, moving=True)
    assert (widget.width(), widget.animation) == (56, None)
    assert pictures.pixmap(name).toImage().pixelColor(56, 56).alpha() == 0


def test_the_dark_theme_puts_a_pale_tile_behind_the_black_lines(qapp, monkeypatch):
    def beside_the_thermometer():
        return pictures.pixmap("temperature_c", 56, 1).toImage().pixelColor(8, 20)

    monkeypatch.setattr(theme, "_current", theme.LIGHT)
    assert beside_the_thermometer().alpha() == 0
    monkeypatch.setattr(theme, "_current", theme.DARK)
    assert beside_the_thermometer().lightness() > 200


def test_breathing_in_moves_the_lower_chest_out_when_normal_and_in_with_indrawing(qapp):
    def walls(breath):
        image = QImage(200, 100, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            pictures.frame("chest_indrawing", breath).render(painter)
        skin = [x for x in range(200) if image.pixelColor(x, 74) == SKIN]
        return max(x for x in skin if x < 100), max(skin)

    normal, indrawing = zip(walls(0), walls(0.5), walls(1), strict=True)
    assert normal[0] < normal[1] < normal[2]
    assert indrawing[0] > indrawing[1] > indrawing[2]


def test_the_animation_runs_only_while_it_is_seen(qtbot):
    widget = pictures.Picture("chest_indrawing", 120, moving=True)
    qtbot.addWidget(widget)
    widget.show()
    assert widget.grab().width() == 240
    assert widget.animation.state() == QAbstractAnimation.State.Running
    widget.hide()
    assert widget.animation.state() == QAbstractAnimation.State.Stopped
