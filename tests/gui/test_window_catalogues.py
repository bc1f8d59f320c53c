import re
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QEvent, Qt, QTranslator
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea

from multisense.gui.kit.controls import Choice
from multisense.gui.kit.language import apply_language
from multisense.language.catalogue import site_folder
from tests.gui.window_catalogues import FOLDER, LANGUAGES, entries, extract, qt_tool

SITE_FILE = """<TS version="2.1" language="pt"><context><name>Home</name>
<message><source>New visit</source><translation>Novo atendimento</translation></message>
<message><source>Hello, {name}</source><translation>Oi, {nome}</translation></message>
</context></TS>"""


@pytest.fixture
def speak(qapp):
    yield lambda code: apply_language(qapp, code)
    apply_language(qapp, "en")


@pytest.fixture(scope="module")
def wording(tmp_path_factory):
    extract(path := tmp_path_factory.mktemp("window") / "en.ts")
    return [(context, source) for context, source, _ in entries(ElementTree.parse(path))]


def placeholders(text):
    return sorted(re.findall(r"{.*?}", text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_is_compiled_with_its_placeholders(qapp, wording, language):
    compiled = QTranslator()
    assert compiled.load(str(FOLDER / f"{language}.qm"))
    assert len(wording) > 300
    for context, source in wording:
        translated = compiled.translate(context, source)
        assert translated, (context, source)
        assert placeholders(translated) == placeholders(source)


@pytest.mark.parametrize("language", ["fr", "hi", "sw"])
def test_n_denies_breathlessness_in_every_language(qapp, speak, language):
    speak(language)
    grades = {"severe": "Severe", "mild": "Mild", "none": "No"}
    choice = Choice("", {v: qapp.translate("QuestionRow", text) for v, text in grades.items()})
    press = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_N, Qt.KeyboardModifier.NoModifier, "n")
    qapp.sendEvent(choice, press)
    assert choice.value == "none"


@pytest.mark.parametrize("code", ["pt", "pt-br"])
def test_a_site_corrects_labels_but_cannot_break_a_placeholder(qapp, speak, code):
    site_folder().mkdir(parents=True, exist_ok=True)
    (site_folder() / f"{code}.po").write_text('msgid "Age"\nmsgstr "Idade"\n')
    (path := site_folder() / f"{code}.ts").write_text(SITE_FILE)
    qt_tool("lrelease", path)
    speak(code)
    assert qapp.translate("Home", "New visit") == "Novo atendimento"
    assert qapp.translate("Home", "Hello, {name}") == "Olá, {name}"
    assert qapp.translate("Home", "Emergency") == "Emergência"


@pytest.mark.parametrize("language", ["العربية", "हिन्दी"])
def test_tall_scripts_show_every_danger_sign_without_scrolling(app, language, no_warming):
    app.click("Settings")
    app.choose("Language", language)
    app.window.workspace.show_section("home")
    app.page.new_visit.click()
    app.page.state.type("months", "18")
    app.page.state.choose("stridor", True)
    app.page.go("danger")
    app.settle()
    assert [area.verticalScrollBar().maximum() for area in app.visible(QScrollArea)] == [0]
