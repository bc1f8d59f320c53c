"""Several chest sites through the window, and again in the stored record."""

from multisense.gui.evidence.lung_view import LungEvidence
from multisense.pathways import registry
from multisense.pathways.sample import Sample

CLEAR, WHEEZY = "lung/kauh/audio/P031_B.flac", "lung/kauh/audio/P044_E.flac"
COUGH = "cough/originals/coswara_cough_heavy_48k.wav"


def pick_site(app, site):
    app.visible(LungEvidence)[0].buttons[site].click()
    app.settle()


def give(app, site, path):
    pick_site(app, site)
    app.click("Choose a file")
    app.pick(path)


def test_sites_are_added_replaced_and_removed_one_at_a_time_and_reviewed(no_warming, app, data):
    app.questionnaire(years="45", breaths="18", cough=True)
    app.click("Lung sounds")
    signals = app.page.steps["lung"].analyses.signals
    give(app, "back-left", data / COUGH)
    assert signals["lung"].status == "refused" and "stethoscope" in app.text()
    give(app, "back-left", data / CLEAR)
    assert "Decided at tier" in app.text() and "Clear breath sounds" in app.text()
    give(app, "side-right", data / WHEEZY)
    give(app, "front-left", data / COUGH)
    assert "Some chest sites could not be judged." in app.text()
    app.click("Remove")
    give(app, "side-right", data / "absent.wav")
    assert "absent.wav cannot be read" in app.text()
    alone = registry.analyse("lung", Sample.from_file(data / WHEEZY), 540)
    assert signals["lung"].score == alone.score
    app.click("May the recordings be kept? Yes")
    app.click("Result")

    app.click("Screenings")
    app.open_row(app.page.table)
    app.tab("Lung sounds")
    (evidence,) = app.visible(LungEvidence)
    assert (list(evidence.buttons), evidence.site) == (["back-left", "side-right"], "side-right")
    assert "Added sounds" in app.text() and evidence.sound.spectrogram.seconds > 5
    pick_site(app, "back-left")
    assert "Clear breath sounds" in app.text()
