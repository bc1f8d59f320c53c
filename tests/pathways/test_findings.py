import csv
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from multisense.errors import InputError, UnsuitableError
from multisense.locations import ASSETS
from multisense.pathways.speech.findings import (
    MOST_CHARACTERS,
    SIGNS,
    extract,
    lexicon,
    words,
)
from multisense.pathways.speech.findings.lexicon import LANGUAGES
from multisense.pathways.speech.findings.rules import Rules
from multisense.pathways.speech.findings.statements import form_items
from multisense.research.speech.findings import FIRST_SIGNS


def accounts(language):
    path = ASSETS / "findings" / "accounts" / f"{language}.txt"
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            text, expected = line.split(" =>")
            yield text.replace("\\n", "\n"), set(expected.split())


def marks(findings, severe):
    """The accounts are labelled for the signs of the first protocol."""
    kinds = {"affirmed": "+", "denied": "-"}
    labelled = {kinds[kind] + sign for sign, kind in findings.items() if sign in FIRST_SIGNS}
    return labelled | ({"!"} if severe else set())


def found(text, language=None):
    read = extract(text, language)
    return marks(read.findings, read.severe_breathlessness)


def ruled(text, language):
    rulings = Rules(text, 0, len(text), language, list(form_items(text))).rulings
    affirmed = [ruling for ruling in rulings if ruling.finding == "affirmed"]
    findings = {ruling.sign: ruling.finding for ruling in [*rulings, *affirmed] if ruling.finding}
    return marks(findings, any(ruling.severe for ruling in affirmed))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "retype",
    [
        str,
        str.upper,
        lambda text: text.replace("'", "’").replace(" ", "\u00a0"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    ],
    ids=["plain", "capitals", "typographic", "decomposed", "windows"],
)
def test_the_rules_read_their_accounts_however_they_are_typed(language, retype):
    got = {text: (ruled(retype(text), language), wanted) for text, wanted in accounts(language)}
    assert {text: pair for text, pair in got.items() if pair[0] != pair[1]} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_with_the_reader_no_sign_is_lost_and_few_accounts_differ(language):
    same = []
    for text, expected in accounts(language):
        read = extract(text)
        got = marks(read.findings, read.severe_breathlessness)
        lost = {mark[1:] for mark in expected - got if mark[0] == "+"}
        assert lost <= set(read.doubtful), text
        same.append(got == expected)
    assert sum(same) >= 0.95 * len(same)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_danger_sign_is_lost_with_the_accents(language):
    for text, expected in accounts(language):
        dangers = {mark for mark in expected if mark.removeprefix("+") in lexicon.DANGER_SIGNS}
        assert dangers <= ruled(lexicon.fold(text), language), text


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
    [("fever and cough", "en"), ("toux", "fr"), ("tos", "es"), ("febre", "pt")],
)
def test_the_language_of_a_few_words_is_told(text, language):
    assert extract(text).language == language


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
    ruled(piece * 100, "en")
    calls.append(0)
    ruled(piece * 400, "en")
    assert calls[1] < 5 * calls[0]


PIECES = "no|not|any|fever|fits|or|and|but|if|is she|drinking|yes|my son|,|.|?|:|D:|P:|\n|-|39|um"


@given(
    st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=4), max_size=25).map(" ".join),
    st.sampled_from(LANGUAGES),
)
def test_any_text_gives_ordered_mentions_that_account_for_its_findings(text, language):
    read = extract(text := f"Good morning, doctor. {text}", language)
    assert all(0 <= m.start < m.end <= len(text) and m.sign in SIGNS for m in read.mentions)
    assert [m.start for m in read.mentions] == sorted(m.start for m in read.mentions)
    assert set(read.findings) == {m.sign for m in read.mentions if m.finding} - set(read.doubtful)


def test_a_mistake_in_a_lexicon_is_named(tmp_path, monkeypatch):
    text = (lexicon.LEXICONS / "en.toml").read_text(encoding="utf-8")
    (tmp_path / "xx.toml").write_text(text.replace("@vomit ~2", "@vomitt ~2"), encoding="utf-8")
    monkeypatch.setattr(lexicon, "LEXICONS", tmp_path)
    with pytest.raises(InputError, match=r"xx\.toml.*vomitt"):
        lexicon.load("xx")


def tico19(data, language):
    with (data / "speech/tico19/sentences" / f"en-{language}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("language", ["fr", "es", "pt"])
def test_professional_translations_give_the_findings_of_their_english(data, language):
    rows = tico19(data, language)
    same = [found(row["english"], "en") == found(row["translation"], language) for row in rows]
    assert sum(same) >= 0.85 * len(rows)
