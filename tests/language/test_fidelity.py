import pytest

from multisense.language.catalogue import SHIPPED
from multisense.language.fidelity import Flaw, flaw
from multisense.research.language.translation import read_pairs

DENIED, AFFIRMED = "The child has no fever.", "The child has a fever."
FEVER = {
    "fr": ("L’enfant n’a pas de fièvre.", "L’enfant a de la fièvre."),
    "es": ("El niño no tiene fiebre.", "El niño tiene fiebre."),
    "pt": ("A criança não tem febre.", "A criança tem febre."),
    "sw": ("Mtoto hana homa.", "Mtoto ana homa."),
    "hi": ("बच्चे को बुख़ार नहीं है।", "बच्चे को बुखार है।"),
    "ar": ("لا يعاني الطفل من الحُمّى.", "يعاني الطفل من الحمى."),
}


@pytest.mark.parametrize("language", SHIPPED)
def test_a_reversed_meaning_is_caught_both_ways(language):
    denied, affirmed = FEVER[language]
    assert flaw(DENIED, denied, language) is None
    assert flaw(AFFIRMED, affirmed, language) is None
    assert flaw(DENIED, affirmed, language) is Flaw.NEGATION
    assert flaw(AFFIRMED, denied, language) is Flaw.NEGATION


@pytest.mark.parametrize(
    ("english", "translation", "language", "expected"),
    [
        ("It is 38.5 °C.", "Il fait 38,5 °C.", "fr", None),
        ("The temperature is 38.5.", "درجة الحرارة ٣٨٫٥.", "ar", None),
        ("It is 38.5 °C.", "Il fait 385 °C.", "fr", Flaw.NUMBERS),
        ("55 is over 40.", "40 dépasse 55.", "fr", Flaw.NUMBERS),
        ("55 is over 40.", "40 से ऊपर ५५ है।", "hi", None),
        ("No fever and no cough.", "Ni fièvre ni toux.", "fr", None),
        ("No fever and no cough.", "Pas de fièvre et une toux.", "fr", Flaw.NEGATION),
        ("She is unable to drink.", "Ella puede beber agua.", "es", Flaw.NEGATION),
        ("The result is unclear.", "El resultado no es claro.", "es", None),
        ("This is a danger sign.", "Hii ni dalili ya hatari.", "sw", None),
        ("This may be pneumonia.", "Huenda ni homa ya mapafu.", "sw", None),
        ("She has a high fever.", "Ana mafua makali sana.", "sw", Flaw.TERM),
        ("She breathes fast and is very sleepy today.", "Elle respire.", "fr", Flaw.LOST),
        ("Refer her.", "", "fr", Flaw.LOST),
        ("Refer her.", "Référez-la. Je vous remercie de votre attention.", "fr", Flaw.ADDED),
        ("She breathes fast today.", "Elle respire vite, respire vite.", "fr", Flaw.LOOP),
        ("She breathes fast today.", "Elle respire vitetetetetete.", "fr", Flaw.LOOP),
        ("She breathes fast today.", "She breathes fast today.", "fr", Flaw.UNTRANSLATED),
        ("She breathes fast today.", "Elle respire vite ce jour.", "hi", Flaw.UNTRANSLATED),
    ],
)
def test_checks(english, translation, language, expected):
    assert flaw(english, translation, language) is expected


@pytest.mark.parametrize("language", SHIPPED)
def test_professional_translations_pass_until_they_are_cut_or_loop(data, language):
    pairs = read_pairs(data / f"speech/tico19/sentences/en-{language}.csv", language)
    assert sum(flaw(*pair, language) is None for pair in pairs) >= 0.85 * len(pairs)
    halved = [flaw(english, text[: len(text) // 2], language) for english, text in pairs]
    assert sum(map(bool, halved)) >= 0.8 * len(pairs)
    assert all(flaw(english, f"{text} {text} {text}", language) for english, text in pairs)
