import subprocess
import sys

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QTableView,
)

from multisense.clinical.bands import Band
from multisense.gui.kit.theme import DARK, LIGHT


def contrast(one, other):
    def luminance(colour):
        linear = [
            v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4
            for v in QColor(colour).getRgbF()
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("c", [LIGHT, DARK], ids=["light", "dark"])
def test_contrast_meets_wcag_aa(c):
    grounds = [c.ground, c.surface, c.accent_ground, *(c.of_band(band)[1] for band in Band)]
    pairs = [(ink, ground) for ink in (c.text, c.muted, c.accent, c.urgent) for ground in grounds]
    pairs += [(c.on_accent, c.accent), (c.on_accent, c.urgent), *map(c.of_band, Band)]
    pairs += [(c.of_band(band)[0], c.surface) for band in Band]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
    assert min(contrast(c.edge, c.surface), contrast(c.edge, c.ground)) >= 3


def every_page(app):
    """Shows each page in turn, whatever the language."""
    workspace = app.window.workspace
    for section in workspace.links:
        workspace.show_section(section)
        yield section
    for tab in range(app.page.tabs.count()):
        app.page.tabs.setCurrentIndex(tab)
        yield f"settings {tab}"
    workspace.teach()
    for tab in range(app.page.tabs.count()):
        app.page.tabs.setCurrentIndex(tab)
        yield f"training {tab}"
    workspace.show_section("home")
    app.page.new_visit.click()
    flow = app.page
    flow.state.type("months", "18")
    flow.state.choose("stridor", True)
    for step in ("first_aid", *(step for step in flow.bar.links if step != "result")):
        flow.go(step)
        yield step
    flow.go("result")
    yield "result"


@pytest.mark.parametrize("language", ["English", "Français", "Kiswahili", "العربية"])
def test_every_page_fits_a_small_laptop_and_names_its_controls(app, language, no_warming):
    app.click("Settings")
    app.choose("Language", language)
    assert app.window.isRightToLeft() == (language == "العربية")
    kinds = (QAbstractButton, QComboBox, QLineEdit, QPlainTextEdit, QSlider, QTableView)
    for page in every_page(app):
        app.settle()
        needed = app.window.minimumSizeHint()
        assert needed.width() <= 1024, page
        assert needed.height() <= 600, page
        for control in (widget for kind in kinds for widget in app.visible(kind)):
            assert control.accessibleName(), (page, control)


def test_the_first_page_loads_no_heavy_library():
    code = "import sys, multisense.gui.window; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "sqlite_utils", "torch", "onnxruntime"} & set(loaded)
