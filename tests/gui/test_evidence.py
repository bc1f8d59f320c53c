"""Real films and recordings through the window."""

import json
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from multisense.gui.evidence.film_view import FilmView
from multisense.gui.evidence.sound_view import SoundView
from multisense.media import audio
from multisense.pathways.sample import Sample
from multisense.records.record import as_json

FILM = "xray/formats/cr_chest_mono2_8bit_jpeg.dcm"
COUGH = "cough/originals/coswara_cough_heavy_48k.wav"


@pytest.fixture
def interview(data, tmp_path):
    samples = audio.decode((data / "speech/osce/audio/CAR0003.ogg").read_bytes(), longest_s=3600)
    (path := tmp_path / "account.flac").write_bytes(audio.to_flac(samples[: 9 * audio.RATE]))
    return path


def drop(panel, path):
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(path)])
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    panel.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, content, buttons, keys))


def test_the_window_and_the_command_line_agree_and_the_record_outlives_a_restart(
    speech_model, app, launch, data, interview, tmp_path
):
    app.questionnaire(years="62", breaths="18", cough=True, breathlessness="mild")
    for step, path in (("Cough sound", data / COUGH), ("Spoken account", interview)):
        app.open_pathway(step)
        app.click("Choose a file")
        app.pick(path)
    app.click("May the recordings be kept? Yes")
    app.open_pathway("Chest X-ray")
    drop(app.page.steps["xray"], data / FILM)
    app.click("Result")

    app = launch()
    app.sign_in()
    app.click("Screenings")
    app.open_row(app.page.table)
    stored = json.loads(json.dumps(as_json(app.page.record)))
    for name in ("symptoms", "xray", "cough", "speech"):
        assert stored["signals"][name]["status"] == "used"
    app.tab("Chest X-ray")
    assert not app.visible(FilmView)[0].canvas.heat.pixmap().isNull()
    app.tab("Cough sound")
    assert app.visible(SoundView)[0].spectrogram.marks
    app.tab("Spoken account")
    assert "breathless" in app.find("Transcript").toPlainText()

    (answers := tmp_path / "answers.json").write_text(json.dumps(stored["answers"]))
    files = ["--xray", data / FILM, "--cough", data / COUGH, "--speech", interview]
    command = [sys.executable, "-m", "multisense", "screen", "--json", "--answers", answers, *files]
    printed = json.loads(subprocess.check_output(command))
    del printed["id"]
    for name, signal in printed["signals"].items():
        assert signal == stored["signals"][name]
    assert printed == {key: stored[key] for key in printed}


def test_a_film_is_cropped_retaken_and_scored_again_for_a_new_age(app, data, tmp_path):
    app.questionnaire(years="62", breaths="18")
    app.open_pathway("Chest X-ray")
    panel, signals = app.page.steps["xray"], app.page.state.analyses.signals
    (broken := tmp_path / "film.png").write_bytes(b"no image")
    drop(panel, broken)
    app.settle()
    assert signals["xray"].status == "refused"
    drop(panel, data / FILM)
    app.settle()
    whole = signals["xray"].score
    app.click("Crop")
    panel.view.cropped.emit([0.03, 0.02, 0.97, 0.95])
    app.settle()
    assert signals["xray"].score not in (None, whole)
    app.click("Patient")
    app.fill("Years", "9")
    app.open_pathway("Chest X-ray")
    assert signals["xray"].status == "out_of_scope"
    app.click("Remove")
    assert app.page.state.assessment.signals["xray"].status == "missing"


def test_a_crashed_worker_refuses_the_signal_and_the_advice_still_comes(app, no_warming):
    app.questionnaire(months="18", breaths="55", cough=True)
    app.page.state.analyses.give("speech", Sample(text="cough"))
    app.window.background.worker.close()
    app.finish()
    assert "The analysis stopped unexpectedly" in app.text()
    assert "Treat and review" in app.text()


def test_an_account_is_recorded_and_transcribed_through_a_microphone(
    speech_model, visit_in_room, interview
):
    facts = visit_in_room(f"""
        app.open_pathway("Spoken account")
        app.click("Start recording")
        speaker = subprocess.Popen(["paplay", "-d", "room", {str(interview)!r}])
        app.wait(lambda: speaker.poll() is not None)
        live = app.text()
        app.click("Stop")
        app.click("Play")
        app.click("Stop")
        analyses = app.page.state.analyses
        report(live=live, findings=analyses.signals["speech"].findings,
               seconds=len(audio.decode(analyses.samples["speech"].data, longest_s=60)) / 16000)
    """)
    assert "/ 5:00" in facts["live"]
    assert facts["findings"]["breathlessness"] == "affirmed"
    assert facts["seconds"] >= 8
