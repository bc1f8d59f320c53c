import csv
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from multisense.errors import InputError, UnsuitableError
from multisense.pathways.speech.findings import (
    LANGUAGES,
    MOST_CHARACTERS,
    SIGNS,
    extract,
    lexicon,
    words,
)


def accounts(language):
    path = Path(__file__).parent / "accounts" / f"{language}.txt"
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            text, expected = line.split(" =>")
            yield text.replace("\\n", "\n"), set(expected.split())


def found(text, language=None):
    read = extract(text, language)
    marks = {("+" if kind == "affirmed" else "-") + sign for sign, kind in read.findings.items()}
    return marks | ({"!"} if read.severe_breathlessness else set())


def misread(cases, language):
    return {text: got for text, expected in cases if (got := found(text, language)) != expected}


@pytest.mark.parametrize("language", LANGUAGES)
def test_accounts_give_their_findings(language):
    assert misread(accounts(language), language) == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_accounts_give_their_findings_without_being_told_the_language(language):
    assert misread(accounts(language), None) == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_accounts_affirm_every_sign(language):
    expected = set().union(*(expected for _, expected in accounts(language)))
    assert {f"+{sign}" for sign in SIGNS} <= expected


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        lambda text: text.replace("'", "’").replace(" ", "\u00a0"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    ],
    ids=["capitals", "typographic", "decomposed", "windows"],
)
def test_how_it_is_typed_changes_nothing(language, retype):
    retyped = [(retype(text), expected) for text, expected in accounts(language)]
    assert misread(retyped, language) == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_danger_sign_is_lost_with_the_accents(language):
    for text, expected in accounts(language):
        dangers = {mark for mark in expected if mark.removeprefix("+") in lexicon.DANGER_SIGNS}
        assert dangers <= found(lexicon.fold(text), language), text


def test_mentions_point_into_the_original_text():
    text = "İ 🙂. Fie\u0300vre ? Non. Elle n’arrive pas à boire. Son frère tousse."
    mentions = [(text[m.start : m.end], m.sign, m.finding) for m in extract(text, "fr").mentions]
    assert mentions == [
        ("Fie\u0300vre", "fever", "denied"),
        ("n’arrive pas à boire", "unable_to_drink", "affirmed"),
        ("tousse", "cough", None),
    ]


def test_a_denial_that_is_overruled_keeps_its_mention():
    read = extract("He had a fit. No fits.")
    assert read.findings == {"convulsions": "affirmed"}
    assert [mention.finding for mention in read.mentions] == ["affirmed", "denied"]


@pytest.mark.parametrize(
    ("text", "language"),
    [("fever and cough", "en"), ("toux", "fr"), ("tos", "es"), ("febre", "pt"), ("Yes.", "en")],
)
def test_the_language_of_a_few_words_is_told(text, language):
    assert extract(text).language == language


@pytest.mark.parametrize(
    "text",
    [
        "Mtoto ana homa na anakohoa.",
        "Mtoto ana fever na degedege.",
        "Il bambino ha la febbre e la tosse.",
        "Mein Kind hat Fieber und Husten.",
        "Anak saya demam dan batuk.",
        "बच्चे को बुखार और खांसी है",
        "طفلي يعاني من الحمى",
        "",
        "... 12 ?",
    ],
)
def test_a_text_without_a_lexicon_is_refused(text):
    with pytest.raises(UnsuitableError, match="not in English"):
        extract(text)


def test_a_given_language_needs_a_lexicon_and_may_name_a_region():
    assert extract("febre", "pt_BR").language == "pt"
    with pytest.raises(UnsuitableError, match="not in English"):
        extract("fever", "sw")


def test_the_size_limit():
    assert extract("fever".ljust(MOST_CHARACTERS)).findings == {"fever": "affirmed"}
    with pytest.raises(UnsuitableError, match=str(MOST_CHARACTERS)):
        extract("fever".ljust(MOST_CHARACTERS + 1))


@pytest.mark.parametrize(
    "piece", ["no fever or ", "any fever? ", "any fever no ", "fever, ", "D: cough ", "if her son "]
)
def test_work_grows_linearly(piece, monkeypatch):
    calls = [0]
    has = words.Word.has

    def counted(word, *cues):
        calls[-1] += 1
        return has(word, *cues)

    monkeypatch.setattr(words.Word, "has", counted)
    extract(piece * 100, "en")
    calls.append(0)
    extract(piece * 400, "en")
    assert calls[1] < 5 * calls[0]


PIECES = "no|not|any|fever|fits|or|and|but|if|is she|drinking|yes|my son|,|.|?|:|D:|P:|\n|-|39|um"


@given(
    st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=4), max_size=25).map(" ".join),
    st.sampled_from(LANGUAGES),
)
def test_any_text_gives_ordered_mentions_that_account_for_its_findings(text, language):
    read = extract(text, language)
    assert all(0 <= m.start < m.end <= len(text) and m.sign in SIGNS for m in read.mentions)
    assert [m.start for m in read.mentions] == sorted(m.start for m in read.mentions)
    assert set(read.findings) == {m.sign for m in read.mentions if m.finding}


def test_a_mistake_in_a_lexicon_is_named(tmp_path, monkeypatch):
    text = (lexicon.LEXICONS / "en.toml").read_text(encoding="utf-8")
    (tmp_path / "xx.toml").write_text(text.replace("@vomit ~2", "@vomitt ~2"), encoding="utf-8")
    monkeypatch.setattr(lexicon, "LEXICONS", tmp_path)
    with pytest.raises(InputError, match=r"xx\.toml.*vomitt"):
        lexicon.load("xx")


def test_reading_an_account_needs_no_numerical_library():
    script = (
        "import sys; from multisense.pathways.speech.findings import extract; extract('toux');"
        "print(*{'numpy', 'ctranslate2'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout.strip()) == (0, "")


def tico19(data, language):
    with (data / "speech/tico19/sentences" / f"en-{language}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("language", ["fr", "es", "pt"])
def test_professional_translations_give_the_findings_of_their_english(data, language):
    rows = tico19(data, language)
    same = [found(row["english"], "en") == found(row["translation"], language) for row in rows]
    assert sum(same) >= 0.85 * len(rows)


@pytest.mark.parametrize("language", ["sw", "ha", "hi", "ar"])
def test_professional_translations_without_a_lexicon_give_no_finding(data, language):
    for row in tico19(data, language):
        try:
            assert not found(row["translation"]), row["translation"]
        except UnsuitableError:
            continue
