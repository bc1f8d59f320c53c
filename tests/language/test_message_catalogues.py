import ast
import errno

import pytest
from click.testing import CliRunner

from multisense.cli.languages import languages as command
from multisense.errors import InputError
from multisense.language import catalogue, fidelity, po, site
from multisense.language.catalogue import SHIPPED, languages, translator
from multisense.message import say
from multisense.research.language.terminology import compare_terms
from tests.language import pending

OXYGEN = "Oxygen saturation of {spo2}% is under 90%."


def site_file(code, entries, **header):
    catalogue.site_folder().mkdir(parents=True, exist_ok=True)
    path = catalogue.site_folder() / f"{code}.po"
    path.write_text(po.compose(entries, entries, header, ""), encoding="utf-8")
    return path


def run(*arguments):
    return CliRunner().invoke(command, arguments)


def test_the_shipped_catalogues_are_complete():
    """If not, see `python -m tests.language.pending --help`."""
    english = pending.english()
    assert list(pending.untranslated(english, pending.shipped())) == []
    assert set(site.english()) == set(english)


def test_wording_that_earlier_screenings_quote_is_still_translated():
    assert list(pending.untranslated(pending.RETIRED, pending.shipped())) == []


def test_every_message_is_a_literal_that_can_be_found():
    hidden = [
        (p.name, c.lineno) for p, c in pending.say_calls() if type(c.args[0]) is not ast.Constant
    ]
    assert hidden == []


@pytest.mark.parametrize("language", SHIPPED)
def test_a_shipped_catalogue_is_sound_and_marked_unreviewed(language):
    path = catalogue.SHIPPED_FOLDER / f"{language}.po"
    assert po.read(path).problems == []
    assert "Model-translated and unreviewed" in po.parse(path).header
    assert not catalogue.is_reviewed(language)
    assert catalogue.is_right_to_left(language) == (language == "ar")
    assert "88" in say(OXYGEN, spo2=88).render(translator(language))


@pytest.mark.parametrize("language", SHIPPED)
def test_shipped_translations_keep_their_clinical_terms(language):
    pairs = catalogue.translations(language).items()
    assert [e for e, t in pairs if not fidelity.keeps_terms(e, t, language)] == []


@pytest.mark.parametrize("language", SHIPPED)
def test_clinical_terms_are_those_of_tico19(data, language):
    terms = compare_terms(catalogue.translations(language), data / "speech/tico19", language)
    found = {term.english: term for term in terms}
    for term in ("fever", "pneumonia", "chest x-ray", "hiv", "diabetes"):
        assert found[term].differing == []
    # The lists have the noun, and French often says it with a verb of another stem.
    assert len(found["cough"].differing) <= 0.2 * found["cough"].messages


def test_the_term_check_finds_another_word(data):
    (term,) = compare_terms({"A fever.": "Mafua."}, data / "speech/tico19", "sw")
    assert (term.listed, term.differing) == (["homa"], ["A fever."])


def test_a_site_corrects_one_sentence_and_keeps_the_rest():
    shipped = translator("fr")("Chest pain?")
    site_file("fr", {OXYGEN: "Saturation à {spo2} %, sous 90 %."})
    assert say(OXYGEN, spo2=88).render(translator("fr")) == "Saturation à 88 %, sous 90 %."
    assert translator("fr")("Chest pain?") == shipped != "Chest pain?"


def test_a_full_disk_leaves_no_half_of_a_template(tmp_path, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(type(tmp_path), "write_text", full)
    with pytest.raises(OSError, match="No space"):
        site.write_template("sw", tmp_path / "sw.po")
    assert not (tmp_path / "sw.po").exists()


def test_a_site_adds_a_language():
    site_file("ur", {"Chest pain?": "سینے میں درد؟"}, **{po.NAME: "اردو", po.REVIEWER: "A nurse"})
    assert languages()["ur"] == "اردو"
    assert catalogue.is_right_to_left("ur") and catalogue.is_reviewed("ur")
    assert translator("ur")("Chest pain?") == "سینے میں درد؟"
    assert translator("ur")(OXYGEN) == OXYGEN


def test_a_regional_variant_builds_on_its_language():
    site_file("pt_BR", {"Chest pain?": "Dói o peito?"})
    assert translator("pt-br")("Chest pain?") == "Dói o peito?"
    assert translator("pt-br")(OXYGEN) == translator("pt")(OXYGEN)


@pytest.mark.parametrize(
    "wrong",
    [
        "{spo2} sous 80.",
        "{spo2} trop bas.",
        "Sous 90.",
        "{sp02} sous 90.",
        "{spo2.__class__} sous 90.",
        "{spo2[0]} sous 90.",
        "{spo2!r} sous 90.",
        "{spo2:.1} sous 90.",
        "{spo2} {} sous 90.",
        "{spo2 sous 90.",
    ],
)
def test_a_translation_with_other_placeholders_or_numbers_is_never_used(wrong):
    shipped = translator("fr")(OXYGEN)
    site_file("fr", {OXYGEN: wrong})
    assert translator("fr")(OXYGEN) == shipped
    result = run("check")
    assert result.exit_code == 1 and OXYGEN in result.output


def test_a_file_saved_by_notepad_is_read_and_fuzzy_entries_are_not():
    text = 'msgid "Wheeze?"\nmsgstr "Ça siffle ?"\n\n#, fuzzy\nmsgid "Chest pain?"\nmsgstr "Non"'
    site_file("FR", {}).write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert translator("fr")("Wheeze?") == "Ça siffle ?"
    assert translator("fr")("Chest pain?") != "Non"


@pytest.mark.parametrize(
    "content",
    [b'msgid "a" "b"\nnonsense', "é".encode("utf-16"), b"#" * 3_000_000],
    ids=["syntax", "utf-16", "huge"],
)
def test_a_broken_site_file_is_reported_and_the_advice_still_comes(content, caplog):
    shipped = translator("fr")(OXYGEN)
    for code in ("fr", "ha"):
        site_file(code, {}).write_bytes(content)
    assert translator("fr")(OXYGEN) == shipped
    assert "fr.po" in caplog.text and "ha" not in languages()
    with pytest.raises(InputError, match=r"ha\.po"):
        translator("ha")
    assert run("check").exit_code == 1


def test_the_template_is_filled_in_checks_clean_and_is_never_overwritten():
    assert run("template", "sw").exit_code == 0
    assert run("template", "ha", "--name", "Hausa").exit_code == 0
    result, total = run("check"), len(site.english())
    assert result.exit_code == 0
    assert po.read(catalogue.site_files()["sw"]).usable.items() <= pending.shipped()["sw"].items()
    assert "Chest pain?" in po.read(catalogue.site_files()["sw"]).usable
    assert f"Hausa: 0 of {total}" in run("list").output
    with pytest.raises(InputError, match="is kept"):
        site.write_template("sw")


@pytest.mark.parametrize("code", ["xx", "../fr", ""])
def test_an_unknown_language_names_the_known_ones(code):
    with pytest.raises(InputError, match="use en, fr, es, pt, sw, hi, ar"):
        translator(code)
