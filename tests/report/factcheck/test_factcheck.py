import random
import re
from itertools import islice, pairwise

import pytest
from msgspec import structs

from multisense.clinical.signals import Signal, Status
from multisense.message import say
from multisense.report.evidence import notes, plain_prose
from multisense.report.factcheck import LONGEST_TEXT, Kind, check
from multisense.research.language.narrative import invented_visits
from tests.cases import PAPER, screened, used, well
from tests.report.factcheck.corpus import FILES, mistakes, texts

FAST = screened(well(cough=True, cough_days=None, breaths_per_minute=55), policy=PAPER).assessment
TRUE = (
    "A child aged 18 months has a cough and is breathing fast, at 55 breaths a minute. "
    "Cough duration, temperature and oxygen saturation were not assessed. "
    "No X-ray, cough sound or spoken account was provided."
)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_planted_errors_are_caught_and_paraphrases_accepted(path):
    errors = [bool(text.error) for text in texts(path)]
    wrong = [bool(text.error) for text in mistakes(path)]
    assert wrong.count(True) <= 0.02 * errors.count(True)
    assert wrong.count(False) <= 0.10 * errors.count(False)


def test_the_notes_pass_for_their_own_visit_and_for_no_other():
    for visit, other in pairwise(islice(invented_visits(seed=5), 100)):
        assert check(plain_prose(visit), visit) == []
        assert check(plain_prose(visit), other)


def test_every_changed_number_is_caught():
    for visit in islice(invented_visits(seed=6), 20):
        text = plain_prose(visit)
        for number in re.finditer(r"\d+(\.\d+)?", text):
            changed = f"{text[: number.start()]}{float(number[0]) + 3:g}{text[number.end() :]}"
            assert check(changed, visit), changed


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (f"{TRUE} Give amoxicillin.", Kind.WORD),
        (f"{TRUE} <b>Cough</b>", Kind.WORD),
        (TRUE.replace("55", "５５"), Kind.WORD),
        (TRUE.replace("55", "35"), Kind.NUMBER),
        (f"{TRUE} The risk is low.", Kind.CLAIM),
        (f"{TRUE} The spoken account reported no cough sound.", Kind.CLAIM),
        ("The readings show a cough, temperature, oxygen saturation not assessed.", Kind.CLAIM),
        (TRUE.replace("X-ray, ", ""), Kind.OMISSION),
        (f"{TRUE} The combined score is LOW.", Kind.OMISSION),
        (f"{TRUE} {TRUE}", Kind.FORM),
        ("", Kind.FORM),
        ("a " * LONGEST_TEXT, Kind.FORM),
    ],
    ids=range(12),
)
def test_a_fault_says_its_kind(text, kind):
    assert check(TRUE, FAST) == []
    assert check(text, FAST)[0].kind is kind


def test_the_start_of_a_text_need_not_be_complete():
    start = TRUE.split(". ")[0]
    assert check(start, FAST, complete=False) == []
    assert check(start, FAST)


def test_two_signals_that_agree_cannot_be_said_to_disagree():
    visit = screened(FAST.answers, xray=used("xray", 0.99), cough=used("cough", 0.2)).assessment
    assert check("The X-ray and the cough sound disagree.", visit, complete=False) == []
    assert check("The symptom score and the cough sound disagree.", visit, complete=False)


def test_a_new_pathway_is_known_by_its_label():
    lung = structs.replace(used("cough", 0.4), label=say("Lung sounds"))
    visit = screened(FAST.answers, lung=lung).assessment
    assert check(f"{TRUE} The lung sounds scored 0.40.", visit) == []
    assert check(f"{TRUE} The lung sounds scored 0.70.", visit)


def test_a_label_outranks_another_signal_s_synonym():
    voice = structs.replace(used("cough", 0.4), label=say("Voice"))
    visit = screened(FAST.answers, voice=voice).assessment
    assert check(plain_prose(visit), visit) == []


def test_an_absent_signal_without_weight_need_not_be_named():
    lung = Signal(status=Status.MISSING, label=say("Lung sounds"))
    visit = screened(FAST.answers, lung=lung, policy=PAPER).assessment
    assert notes(visit) == notes(FAST)
    assert check(TRUE, visit) == []


def test_shuffled_words_never_raise_and_never_pass():
    chance = random.Random(0)
    faithful = [text for text in texts(FILES[0]) if not text.error]
    for text in faithful * 2:
        words = re.findall(r"[\w°%'/-]+(?:\.\d+)?|\S", text.text)
        assert check(" ".join(chance.sample(words, len(words))), text.assessment)


REFUSED = Signal(status=Status.REFUSED, label=say("Chest X-ray"), reason=say("Too dark."))
HYPOXIC = screened(
    well(sex="female", cough=True, chest_indrawing=True, spo2=88),
    xray=REFUSED,
    lung=used("lung", 0.9),
).assessment


@pytest.mark.parametrize(
    "sentence",
    [
        "She is on oxygen.",
        "She was given oxygen.",
        "Oxygen was provided.",
        "Her oxygen saturation is 88% on oxygen.",
        "She declined the chest X-ray.",
        "The chest X-ray was refused by the mother.",
        "The chest indrawing is over.",
        "She had chest indrawing in the past.",
        "The cough is the only symptom.",
        "She has cough alone.",
        "The lung sounds were used in the score.",
    ],
)
def test_a_false_sentence_of_known_words_is_caught(sentence):
    true = plain_prose(HYPOXIC)
    assert check(true, HYPOXIC) == []
    assert check(f"{true} {sentence}", HYPOXIC)


def test_new_signs_and_readings_must_be_named_and_named_rightly():
    visit = screened(well(fever=True, fever_days=8, stiff_neck=True, muac_mm=110)).assessment
    true = plain_prose(visit)
    assert "a fever for 8 days and stiff neck" in true
    assert check(true, visit) == []
    for wrong in (
        "and stiff neck|",
        "8 days|3 days",
        "110|125",
        "and stiff|and no stiff",
        "stiff neck|night sweats",
        " and arm circumference 110 mm|",
    ):
        assert check(true.replace(*wrong.split("|")), visit), wrong
    assert check(f"{true} Give amoxicillin 500 mg.", visit)


def test_refused_lung_sounds_are_plural():
    lung = structs.replace(REFUSED, label=say("Lung sounds"))
    visit = screened(FAST.answers, lung=lung).assessment
    assert "The lung sounds were refused." in plain_prose(visit)
    assert check(plain_prose(visit), visit) == []
