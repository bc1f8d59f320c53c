"""The voice signal in a visit and on the review page."""

from multisense.gui.evidence.speech_panel import SpeechPanel
from multisense.gui.evidence.voice import VoiceCard
from multisense.media.audio import to_flac
from multisense.pathways.sample import Sample
from tests.pathways.voice import site
from tests.pathways.voice.voices import HIGH, consultation, patient_voice


def give_account(app):
    app.questionnaire(years="40", breaths="16")
    app.open_pathway("Spoken account")
    (panel,) = app.visible(SpeechPanel)
    samples, _ = consultation([3, 6, 3, 7], voices=(HIGH, patient_voice(1, ill=True)))
    panel.take(Sample(data=to_flac(samples), text="I have a cough."))
    app.settle()
    return panel


def test_no_voice_is_shown_without_a_model(app, no_warming):
    panel = give_account(app)
    assert not app.visible(VoiceCard)
    assert "voice" not in panel.analyses.signals


def test_one_click_corrects_the_patient_and_the_path_reaches_the_record(app, no_warming):
    site.activate(app.store)
    panel = give_account(app)
    assert "2. Pneumonia" in app.text()
    app.click("Which voice is the patient's? First")
    assert "unlike those that the voice model learnt from" in app.text()
    panel.transcript.setPlainText("I have a cough and a fever.")
    panel.commit()
    app.settle()
    assert panel.analyses.samples["speech"].options["patient"] == "first"
    app.click("Which voice is the patient's? Second")
    assert "2. Pneumonia" in app.text()
    app.click("Result")
    app.tab("Voice")
    assert "2. Pneumonia" in app.text()
