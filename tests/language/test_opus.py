import pytest

from multisense.errors import CancelledError, InputError
from multisense.language import opus
from multisense.language.opus import TranslationError
from multisense.research.language.translation import read_pairs, score_translator
from tests.language import marian

FAITHFUL = {
    "The child has a cough.": "A criança tem tosse.",
    "Temperature is 38.5 °C.": "A temperatura é de 38,5 °C.",
    "There is no wheeze.": "Não há sibilos.",
}
FLAWED = {
    "She takes 55 breaths a minute.": "Ela respira 5 vezes por minuto.",
    "He has no convulsions.": "Ele tem convulsões.",
}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("opus")
    marian.write_repository(folder, FAITHFUL | FLAWED, ">>por<<")
    return folder


@pytest.fixture
def model(repository):
    return marian.install_repository(repository, "pt")


def test_every_sentence_is_translated_and_paragraphs_are_kept(model):
    text = "The child has a **cough**. Temperature is 38.5 °C.\n\n- There is no wheeze."
    assert opus.translate(text, "pt") == (
        "A criança tem tosse. A temperatura é de 38,5 °C.\n\nNão há sibilos.",
        "Helsinki-NLP/opus-mt-tc-big-en-pt",
    )


@pytest.mark.parametrize(
    ("sentence", "cause"), [*zip(FLAWED, ["numbers", "negation"], strict=True)]
)
def test_one_flawed_sentence_fails_the_text_without_quoting_it(model, sentence, cause):
    with pytest.raises(TranslationError, match=f"sentence 2, .*{cause}") as raised:
        opus.translate(f"The child has a cough. {sentence}", "pt")
    assert sentence not in str(raised.value)


def test_a_translation_that_does_not_end_is_a_loop(model, monkeypatch):
    monkeypatch.setattr(opus, "token_limit", lambda _: 3)
    with pytest.raises(TranslationError, match="looped"):
        opus.translate("The child has a cough.", "pt")


def test_an_absent_or_damaged_model_is_a_translation_error(model):
    assert opus.is_installed("pt") and not opus.is_installed("fr") and not opus.is_installed("xx")
    with pytest.raises(TranslationError, match="not installed"):
        opus.translate("Hello.", "fr")
    (model / "model.bin").write_bytes((model / "model.bin").read_bytes()[:5000])
    with pytest.raises(TranslationError, match="models verify"):
        opus.translate("Hello.", "pt")


def test_an_overlong_sentence_is_refused_not_cut(model):
    with pytest.raises(TranslationError, match="limit"):
        opus.translate("word " * 200, "pt")


def test_it_can_be_cancelled(model):
    def cancel(_):
        raise CancelledError("Cancelled.")

    with pytest.raises(CancelledError):
        opus.translate("The child has a cough.", "pt", progress=cancel)


def test_sentences_do_not_end_at_decimals_or_abbreviations():
    expected = ["It is 37.5 °C, i.e. fever.", "55 is fast!", 'She said "no."', "Ask Dr. Ali."]
    assert opus.sentences(" ".join(expected)) == expected


def test_the_score_counts_passes_and_falls_with_worse_agreement(model, tmp_path):
    def score(pairs):
        rows = "".join(f"{english}\t{reference}\n" for english, reference in pairs.items())
        (tmp_path / "test.tsv").write_text("english\ttranslation\n" + rows, encoding="utf-8")
        return score_translator(tmp_path / "test.tsv", "pt")

    assert score(FAITHFUL).chrf == 100
    mixed = score(FAITHFUL | dict.fromkeys(FLAWED, "Outra coisa bem diferente."))
    assert (mixed.sentences, mixed.passed) == (5, 3) and 30 < mixed.chrf < 80


@pytest.mark.parametrize(
    "text",
    [
        'id,english,translation\n1,"Yes, 2.",Sim\n',
        "\ufeffMy test;\r\n\r\nPT ; English\r\nSim;Yes, 2.\r\n;\r\n",
    ],
)
def test_test_files_are_read_as_people_save_them(tmp_path, text):
    (tmp_path / "test.csv").write_bytes(text.encode())
    assert read_pairs(tmp_path / "test.csv", "pt") == [("Yes, 2.", "Sim")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b\n1,2", "no column english"),
        ("en,pt\n", "no sentences"),
        ("en,pt\nYes, 2,Sim", "row 2"),
    ],
)
def test_a_bad_test_file_is_named(tmp_path, text, message):
    (tmp_path / "test.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        read_pairs(tmp_path / "test.csv", "pt")
