import io
import zlib
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from msgspec import structs
from PIL import Image

from multisense.errors import InputError
from multisense.pathways.sample import Sample
from multisense.policy import default_policy
from multisense.teaching import marks
from multisense.teaching.case import Case, Clip, written
from multisense.teaching.classroom import Classroom
from multisense.teaching.lab import NEW_CASE, Experiment
from multisense.teaching.lesson import FILE, Lesson, read_lesson, shipped, write_lesson
from multisense.teaching.questions import assess_cases, questions
from multisense.teaching.video import read_video
from tests.district import DISTRICT
from tests.drawn_films import dicom, drawn_film
from tests.media.recordings import encode, tone
from tests.mutations import damaged
from tests.teaching.videos import write_video

POLICY = default_policy()
HOME, TREAT, REFER = "Care at home", "Treat and review", "Refer now"
CLINICIAN, COMPLETE = "See a clinician", "Complete the assessment"
SEVERE = "Severe pneumonia or very severe disease"
CHANGES = "It changes the band or the action."
COUNTS = "It counts in the score, but the result stays the same."
UNJUDGED = "The model cannot judge it."
ANSWERS = {
    "counting": [
        ["No", "Cough or cold", HOME],
        ["Yes", "Pneumonia", TREAT, "500 mg"],
        ["No", "Cough or cold"],
        ["Pneumonia", "500 mg"],
        ["Pneumonia", "250 mg"],
        [COMPLETE],
        ["Yes", REFER],
    ],
    "danger_signs": [
        [SEVERE, REFER],
        ["Yes", REFER],
        [SEVERE, REFER],
        ["No", HOME],
        [REFER],
        ["Possible serious bacterial infection or very severe disease", REFER],
        [REFER],
        [COMPLETE],
    ],
    "signals": [
        [CLINICIAN, COUNTS, COUNTS],
        [CLINICIAN, COUNTS],
        [CLINICIAN, CHANGES],
        [UNJUDGED],
        [HOME, UNJUDGED],
        ["Pneumonia", "It is shown, but has no weight."],
        [COMPLETE, CHANGES],
    ],
}


def framed(content):
    body = content if isinstance(content, bytes) else msgspec.msgpack.encode(content)
    return b"MultiSense lesson 1\n" + zlib.crc32(body).to_bytes(4) + body


@pytest.mark.parametrize("name", ANSWERS)
def test_each_shipped_case_has_the_answers_that_its_point_teaches(name):
    cases = shipped()[name].cases
    asked = questions(cases, assess_cases(cases, POLICY), Random(0))
    assert [[str(q.answer) for q in asked if q.case is case] for case in cases] == ANSWERS[name]


def test_a_lesson_takes_its_protocol_to_a_laptop_without_it(tmp_path):
    case = NEW_CASE.answering("glucose", 2.0)
    district = structs.replace(POLICY, protocol_file=DISTRICT)
    write_lesson(tmp_path / "a.mslesson", Lesson(title="Sugar", cases=(case,)), district)
    lesson = read_lesson(tmp_path / "a.mslesson", POLICY)
    assert lesson.cases[0].assess(lesson.policy).action == "refer_now"


def reopened(runner):
    runner.run()
    classroom = Classroom(POLICY, runner)
    runner.run()
    return classroom


def test_changes_wait_for_the_runner_and_a_run_of_them_costs_one_write(
    classroom, runner, monkeypatch
):
    writes, told = [], []
    monkeypatch.setattr(FILE, "write", lambda _, lesson: writes.append(lesson))
    classroom.move(0, 1)
    classroom.move(1, 2)
    classroom.when_written(lambda: told.append(len(writes)))
    assert not writes
    runner.run()
    assert writes == [classroom.lesson] and told == [1]


def test_a_case_that_would_make_the_lesson_too_large_is_refused_at_once(classroom):
    case = Case(given={"age_months": 9}, clips={"lung": (Clip(bytes(30_000_000)),) * 7})
    with pytest.raises(InputError, match="limit of 200 MB"):
        classroom.put(case)
    assert not classroom.is_own


def test_changing_a_shipped_lesson_makes_a_copy_that_is_kept(classroom, runner):
    first, second = classroom.lesson.cases[:2]
    classroom.move(0, 1)
    classroom.remove(2)
    again = reopened(runner)
    assert again.lessons["counting"].cases[0] == first
    assert again.lessons[classroom.key].cases[:2] == (second, first)
    assert str(again.titles()[classroom.key]) == "Counting and classifying (2)"
    again.add(classroom.lesson)
    assert again.key == classroom.key
    again.delete()
    assert len(reopened(runner).lessons) == 4


def test_a_trainers_media_lose_their_tags_names_and_what_was_cropped(tmp_path, runner):
    film = dicom(drawn_film(), 8, PatientName="Juma^Amina")
    sound = encode([tone()], 16_000, "flac", "flac", tags={"title": "Amina Juma"})
    assert b"Amina" in film and b"Amina" in sound
    experiment, finished = Experiment(NEW_CASE, POLICY, runner), []
    crop = {"crop": [0, 0, 0.5, 1]}
    experiment.analyses.keep("xray", Sample(data=film, name="Amina.dcm", options=crop))
    experiment.analyses.keep(
        "lung", Sample(data=sound, name="Amina.flac", options={"site": "back-left"})
    )
    experiment.finish(finished.append, None)
    runner.run()
    case = structs.replace(finished[0], video=read_video(write_video(tmp_path / "Amina.mp4")))
    write_lesson(path := tmp_path / "a.mslesson", Lesson(title="Ours", cases=(case,)), POLICY)
    assert b"Amina" not in path.read_bytes()
    samples = read_lesson(path, POLICY).cases[0].samples()
    assert Image.open(io.BytesIO(samples["xray"].data)).size == (120, 200)
    assert samples["lung"].options == {"site": "back-left"}


@pytest.mark.parametrize("fps", [8, 30])
def test_a_video_keeps_its_speed_and_stands_upright(tmp_path, fps):
    video = read_video(write_video(tmp_path / "a.mp4", fps=fps, rotation=90))
    picture = Image.open(io.BytesIO(video.frame(7.5)))
    assert picture.size == (32, 64)
    assert picture.convert("L").getpixel((9, 9)) == pytest.approx(70, abs=4)


def test_a_video_that_cannot_be_counted_is_refused(tmp_path):
    for seconds in (3, 130):
        with pytest.raises(InputError, match="from 10 to 120 seconds"):
            read_video(write_video(tmp_path / "a.mp4", seconds, fps=2))
    whole = write_video(tmp_path / "a.mkv", 40, fps=5).read_bytes()
    for content in (b"", b"#EXTM3U\na.mp4", whole[: len(whole) // 2]):
        (tmp_path / "b.mp4").write_bytes(content)
        with pytest.raises(InputError, match="damaged or is not a video"):
            read_video(tmp_path / "b.mp4")


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "not a lesson"),
        (b"MultiSense marks 1\n", "not a lesson"),
        (framed({"title": "A"})[:-1], "damaged"),
        (framed({"title": "A"}).replace(b" 1\n", b" 2\n"), "newer MultiSense"),
        (framed({"title": "A" * 81}), "length <= 80"),
        (framed({"title": "A", "cases": [{"answers": {"age_months": 9}}] * 61}), "length <= 60"),
        (framed({"title": "A", "cases": [{"title": "B", "answers": {}}]}), r"1 \(B\): The age"),
        (framed({"title": "A", "cases": [{"answers": {"age_months": 9, "fevr": True}}]}), "fevr"),
        (framed({"title": "A", "cases": [{"answers": {"age_months": 9, "self": True}}]}), "self"),
        (framed({"title": "A", "policy": {"profile": {"name": "", "weights": {}}}}), "weight"),
    ],
    ids=range(10),
)
def test_a_faulty_lesson_is_refused_with_its_cause(tmp_path, content, fault):
    (path := tmp_path / "a.mslesson").write_bytes(content)
    with pytest.raises(InputError, match=f"a.mslesson.*{fault}"):
        read_lesson(path, POLICY)


@pytest.mark.parametrize("kind", [FILE, marks.FILE], ids=["lesson", "marks"])
def test_a_file_over_the_limit_is_not_read(tmp_path, kind):
    with (path := tmp_path / "big").open("wb") as file:
        file.truncate(kind.largest_mb * 1_000_000 + 1)
    with pytest.raises(InputError, match=f"limit of {kind.largest_mb} MB"):
        kind.read(path)


@settings(max_examples=60)
@given(damaged(msgspec.msgpack.encode(shipped()["counting"])))
def test_whatever_passes_the_checksum_is_refused_or_can_be_taught(tmp_path_factory, body):
    (path := tmp_path_factory.getbasetemp() / "fuzzed.mslesson").write_bytes(framed(body))
    try:
        cases = read_lesson(path, POLICY).cases
    except InputError as error:
        assert "fuzzed.mslesson" in str(error)
    else:
        assert len(questions(cases, assess_cases(cases, POLICY), Random(0))) >= len(cases)


def test_a_damaged_lesson_on_the_laptop_is_named_and_the_others_open(classroom, runner, home):
    classroom.add(Lesson(title="Ours", cases=(Case(given={"age_months": 9}),)))
    runner.run()
    (home / "teaching" / "lessons" / "torn.mslesson").write_bytes(b"Multi")
    again = reopened(runner)
    assert again.lessons[classroom.key].title == "Ours"
    assert "torn.mslesson" in str(again.unreadable[0])


def test_a_trainers_braces_are_text():
    assert str(written("{0.__class__} <b>{")) == "{0.__class__} <b>{"
