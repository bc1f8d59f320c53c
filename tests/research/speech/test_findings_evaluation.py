import re
from hashlib import sha256
from pathlib import Path

import pytest
from click.testing import CliRunner

from multisense.cli.findings import SHIPPED_LABELS, evaluate
from multisense.errors import InputError
from multisense.research.speech.findings import (
    FIRST_SIGNS,
    Comparison,
    Score,
    extracted,
    keywords,
    read_labels,
    read_turns,
)

DEVELOPMENT_LABELS = Path(__file__).with_name("findings-development-labels.csv")
HEADER = "file,line,affirmed,denied\n"
VISIT = "D: Any fever?\nP: No.\nD: What else?\nP: I cough.\nD: Any fits?\nP: Yes.\n"


@pytest.fixture
def labels(tmp_path):
    (tmp_path / "visit.txt").write_text(VISIT)
    path = tmp_path / "labels.csv"
    # The last label disagrees with the transcript, so that there is an error to count.
    rows = "visit.txt,2,,fever\nvisit.txt,4,cough,\n,,,\nvisit.txt,6,,convulsions\n"
    path.write_text(HEADER + rows, encoding="utf-8-sig", newline="\r\n")
    return path


def test_the_wrong_finding_is_both_spurious_and_missed(labels):
    ours = Comparison(read_labels(labels, labels.parent), extracted)
    assert ours.score() == Score(correct=2, spurious=1, missed=1)
    assert ours.score(finding="denied") == Score(correct=1, spurious=0, missed=1)
    assert ours.score(["cough"]).f1 == 1
    assert ours.f1_interval() == pytest.approx((2 / 3, 2 / 3))


def test_keywords_take_a_denial_for_the_sign():
    assert keywords(VISIT) == {"fever": "affirmed", "cough": "affirmed"}


def test_the_command_prints_ours_beside_the_keywords(labels):
    done = CliRunner().invoke(evaluate, [str(labels.parent), "--labels", str(labels)])
    assert "3 turns of 1 consultations" in done.output
    assert "| all | 3 | 0.667 | 0.667 | 0.667 | 0.400 |" in " ".join(done.output.split())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("file,line,affirmed\n", "no column denied"),
        (HEADER, "no labelled turns"),
        (HEADER + "visit.txt,3,,\n", "row 2: line 3 of visit.txt is not a P: turn"),
        (HEADER + "visit.txt,2,fevre,\n", "fevre is not one of"),
        (HEADER + "visit.txt,2,fever,fever\n", "labelled twice"),
        (HEADER + "visit.txt,2,,\nvisit.txt,2,,\n", "row 3: .* labelled twice"),
        (HEADER + "visit.txt,2,fever,cough,wheeze\n", "value but no heading"),
        (HEADER + "gone.txt,2,,\n", "Cannot read the transcript"),
    ],
)
def test_a_bad_label_is_named(labels, text, cause):
    labels.write_text(text)
    with pytest.raises(InputError, match=cause):
        read_labels(labels, labels.parent)


ON_SUBJECT = re.compile(
    r"cough|fever|temperature|\bhot\b|breath|chest|wheez|confus|seizure|\bfits?\b|conscious|drows"
    r"|letharg|vomit|throw|drinking|feed|blue|diabet|asthma|copd|hiv\b",
    re.IGNORECASE,
)


def draw_turns(folder):
    """Half of the files' turns in a fixed random order: those on the subject, and the others."""
    turns = [
        turn
        for path in folder.glob("*/transcripts/*.txt")
        if sha256(path.name.encode()).digest()[0] % 2
        for turn in read_turns(folder, path.relative_to(folder).as_posix()).values()
    ]
    turns.sort(key=lambda turn: sha256(f"{turn.file}:{turn.line}".encode()).digest())
    on_subject = [turn for turn in turns if ON_SUBJECT.search(turn.text)]
    return on_subject, [turn for turn in turns if not ON_SUBJECT.search(turn.text)]


def test_the_labelled_turns_are_those_that_the_stated_rule_draws(data):
    on_subject, others = draw_turns(data / "speech")
    assert set(read_labels(DEVELOPMENT_LABELS, data / "speech")) == {
        *on_subject[:300],
        *others[:100],
    }
    assert set(read_labels(SHIPPED_LABELS, data / "speech")) == {
        *on_subject[300:600],
        *others[100:150],
    }


@pytest.mark.parametrize("path", [DEVELOPMENT_LABELS, SHIPPED_LABELS], ids=["development", "test"])
def test_consultations_are_read_with_an_f1_of_ninety_percent(data, path):
    assert Comparison(read_labels(path, data / "speech"), extracted, FIRST_SIGNS).score().f1 >= 0.90
