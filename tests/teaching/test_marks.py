import json
import shutil
import subprocess
from itertools import permutations

import pytest
from click.testing import CliRunner

from multisense.cli.teaching import teaching
from multisense.policy import default_policy
from multisense.teaching import mark_sheet, marks
from multisense.teaching.lesson import shipped, write_lesson
from multisense.teaching.marks import Attempt, Mark


def quiz(trainee, *doses):
    answers = (
        Mark(
            topic="dose",
            case="{Fast} <b>",
            right=dose == 500,
            expected="500 mg",
            given=f"{dose} mg",
        )
        for dose in doses
    )
    return Attempt(trainee=trainee, activity="quiz", marks=tuple(answers))


@pytest.fixture
def stick(tmp_path):
    """With the marks of three laptops."""
    (folder := tmp_path / "stick").mkdir()
    count = Mark(topic="count", case="Breaths a minute", right=False, error=-6)
    for attempts in (
        [quiz("Amina", 250, 500), Attempt(trainee="Amina", activity="drill", marks=(count,))],
        [quiz(" amina", 500, 500)],
        [quiz("<i>Juma</i>", 250, 750)],
    ):
        marks.keep(attempts)
        marks.hand_in(folder)
        marks.clear()
    return folder


def test_gathering_twice_or_in_any_order_gives_the_same_marks(stick):
    sheets = set()
    for files in permutations(marks.FILE.files_in(stick)):
        marks.clear()
        assert len(marks.gather(*files).attempts) == 4
        assert not marks.gather(stick).attempts
        sheets.add(mark_sheet.printout(marks.kept().attempts, "en", "today"))
    assert len(sheets) == 1


def test_marks_add_up_by_trainee_and_by_mistake(stick):
    attempts = marks.gather(stick).attempts
    assert [list(map(str, each.row())) for each in mark_sheet.trainees(attempts)] == [
        ["<i>Juma</i>", "0 of 2", "0 of 2", "–", "–", "–"],
        ["Amina", "2 of 2", "3 of 4", "0 of 1", "6.0", "–"],
    ]
    worst = mark_sheet.mistakes(attempts)[0]
    assert list(map(str, worst.row())) == ["Dose: {Fast} <b>", "3 of 6", "500 mg", "250 mg"]


def test_a_damaged_file_is_named_and_costs_only_its_own_marks(stick):
    (stick / "._marks.msmarks").write_bytes(b"macOS")
    (stick / "TORN.MSMARKS").write_bytes(marks.FILE.files_in(stick)[0].read_bytes()[:-9])
    result = CliRunner().invoke(teaching, ["gather", str(stick)])
    assert result.exit_code == 1 and "._marks" not in result.output
    assert "TORN.MSMARKS: The file is damaged" in result.output
    listed = json.loads(CliRunner().invoke(teaching, ["marks", "--json"]).output)
    assert listed["trainees"][1]["quizzes"] == {"count": 3, "of": 4}


def test_nothing_is_kept_without_a_name(classroom, home):
    classroom.mark("quiz", quiz("", 500).marks)
    assert not home.exists()


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_the_printed_marks_keep_a_name_as_text(stick, qapp, tmp_path):
    marks.gather(stick)
    assert CliRunner().invoke(teaching, ["marks", str(tmp_path / "m.pdf")]).exit_code == 0
    text = subprocess.check_output(["pdftotext", tmp_path / "m.pdf", "-"], text=True)
    assert "<i>Juma</i>" in text and "3 of 6" in text


def test_the_command_gives_each_cases_result(tmp_path):
    write_lesson(path := tmp_path / "a.mslesson", shipped()["counting"], default_policy())
    output = CliRunner().invoke(teaching, ["check", str(path)]).output
    assert "7 cases, 16 questions" in output
    assert "2. Fast breathing: Pneumonia, Treat and review" in output
