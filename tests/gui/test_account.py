from multisense.gui.evidence.speech_panel import SpeechPanel
from multisense.gui.visit.account_notes import AccountNotes


def test_a_doubtful_sign_is_put_as_a_question_with_its_words(app):
    app.questionnaire(months="18", cough=True)
    app.open_pathway("Spoken account")
    app.find("Transcript").setPlainText("He has a cough. Maybe he had a fit.")
    app.wait(lambda: "speech" in app.page.state.analyses.signals and app.visible(AccountNotes))
    assert "The account may mean this. Ask:" in app.text() and "“a fit”" in app.text()
    assert app.page.state.assessment.answers.convulsions is False
    app.click("Convulsions during this illness?")
    assert "Refer now" in app.text()


def test_a_language_that_cannot_be_transcribed_is_said_before_recording(app):
    app.questionnaire(months="18", cough=True)
    app.open_pathway("Spoken account")
    (panel,) = app.visible(SpeechPanel)
    assert "cannot be turned into words" not in app.text()
    panel.language.show_value("sw")
    panel.language.changed.emit("sw")
    assert "Speech in Kiswahili cannot be turned into words here" in app.text()
    app.click("Type the account")
    assert app.window.focusWidget() is panel.transcript and panel.offer.isHidden()
    panel.transcript.setPlainText("Mtoto amepata degedege.")
    app.wait(lambda: "convulsions" in app.page.state.assessment.to_recheck)
