import re
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from tests.gui.window_catalogues import FOLDER, LANGUAGES, entries, extract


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
