import pytest

from multisense.errors import UnsuitableError
from multisense.locations import ASSETS
from multisense.pathways.speech.findings import SIGNS, extract
from multisense.pathways.speech.findings.reader import LONGEST, shipped
from multisense.research.speech import accounts, sentences


def found(text):
    kinds = {"affirmed": "+", "denied": "-"}
    return {kinds[finding] + sign for sign, finding in extract(text).findings.items()}


def test_the_reader_was_taught_every_sign_in_every_language():
    taught = {(c.language, s) for c in sentences.written() for s, m in c.marks.items() if m == "+"}
    assert {(code, sign) for code in sentences.COLUMNS for sign in SIGNS} <= taught
    assert set(SIGNS) <= set(shipped().signs)


def test_the_test_accounts_are_not_training_sentences_and_are_read_as_documented():
    listed = list(accounts.read_accounts(ASSETS / "findings" / "test-accounts.txt"))
    taught = {tuple(clause.words) for clause in sentences.written()}
    assert not taught & {tuple(sentences.Clause(each.text, "", {}).words) for each in listed}
    counts = accounts.tally([*map(accounts.outcome, listed)])["all"]
    assert counts["found"] >= 0.87 * counts["signs"]
    assert counts["trapped"] <= 0.18 * counts["traps"]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Mtoto ana homa na degedege.", "sw"),
        ("बच्चे को बुखार है और दौरा पड़ा।", "hi"),
        ("bacche ko bukhar hai aur daura pada", "hi"),
        ("الطفل عنده حمى وتشنجات", "ar"),
        ("Mtoto ana fever na degedege.", "sw"),
    ],
)
def test_languages_without_a_lexicon_are_read(text, language):
    assert (extract(text).language, found(text)) == (language, {"+fever", "+convulsions"})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fever: no Convulsions: yes", "-fever +convulsions"),
        ("fever: no convulsions: yes", "-fever +convulsions"),
        ("fever-no cough-yes fits-no", "-fever +cough -convulsions"),
        ("Did he have fits? Thankfully, no.", "-convulsions"),
        ("D: Any nausea or fever?\nP: Yes, all of the above.", "+fever"),
        ("Convulsions: N", "-convulsions"),
        ("stridor (-)", "-stridor"),
        ("cough (+), fever (neg), chest indrawing (+ve)", "+cough -fever +chest_indrawing"),
        ("fever+ cough++ wheeze-", "+fever +cough -wheeze"),
        ("+fever, -cough", "+fever -cough"),
        ("Fever Y Cough N", "+fever -cough"),
        ("[x] fever [ ] convulsions [x] blue lips", "+fever -convulsions +cyanosis"),
        ("Convulsions: N/A, Oedema: 0, Pregnant: ?", "-oedema"),
        ("Able to drink: no\nNight sweats - yes", "+unable_to_drink +night_sweats"),
        ("Complaint: cough Fits: no", "+cough -convulsions"),
        ("Fièvre : non Toux : oui", "-fever +cough"),
        ("Homa: hapana Degedege: ndiyo", "-fever +convulsions"),
        ("बुखार: नहीं दौरे: हाँ", "-fever +convulsions"),
        ("حمى: لا تشنجات: نعم", "-fever +convulsions"),
        ("Complaints: no fever", "-fever"),
        ("I was- I had a fever- and a cough", "+fever +cough"),
        ("He had a fit - no, two fits", "+convulsions"),
        ("Je, anaweza kunywa? Hapana. Ana degedege? Hapana.", "+unable_to_drink -convulsions"),
        ("क्या दौरे पड़े? जी हाँ। क्या खाँसी है? नहीं।", "+convulsions -cough"),
        ("هل عنده تشنجات؟", ""),
    ],
)
def test_forms_and_questions(text, expected):
    assert found(text) == set(expected.split())


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("La chèvre ne veut plus boire.", "unable_to_drink"),
        ("meri bhabhi pregnant hai", "pregnant"),
        ("Ataques no le han dado.", "convulsions"),
        ("na bukhar hai na khansi", "fever"),
        ("صدره ينسحب للداخل وشفايفه زرقاء.", "cyanosis"),
    ],
)
def test_what_may_be_anothers_or_denied_or_is_heard_only_alone_is_asked_about(text, sign):
    assert sign in extract(text).doubtful


def test_each_sentence_is_read_in_its_own_language_and_shows_its_words():
    text = (
        "The child has a cough and it is not better. Il ne peut pas boire. Jana, alipata degedege."
    )
    words = {m.sign: text[m.start : m.end] for m in extract(text).mentions if m.finding}
    assert words == {
        "cough": "cough",
        "unable_to_drink": "peut pas boire",
        "convulsions": "alipata degedege",
    }


@pytest.mark.parametrize(
    "other", ["ልጄ መጠጣት አይችልም", "Ele 发烧了", "Anak saya tidak mau minum sejak kemarin"]
)
def test_a_sentence_in_no_known_language_is_marked(other):
    text = f"She has a cough and a fever. {other}."
    assert [text[start:end] for start, end in extract(text).unread] == [other]


@pytest.mark.parametrize(
    "text", ["Bayi saya tidak mau menyusu sejak pagi.", "У ребёнка жар", "", "... 12 ?"]
)
def test_a_text_in_no_known_language_is_refused(text):
    with pytest.raises(UnsuitableError, match="not in English"):
        extract(text)


def test_a_given_language_must_be_known_and_may_name_a_region():
    assert extract("febre", "pt_BR").language == "pt"
    with pytest.raises(UnsuitableError, match="not in English"):
        extract("fever", "de")


def test_the_end_of_a_long_sentence_is_read():
    assert "+convulsions" in found("tulitembea njiani na " * LONGEST + "mtoto amepata degedege")
