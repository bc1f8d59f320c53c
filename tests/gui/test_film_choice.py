from multisense.gui.kit.table import Table
from multisense.media.images import read_grey
from tests.drawn_films import write_disc


def test_a_film_is_chosen_from_a_disc_questioned_and_confirmed(app, data, tmp_path):
    normal, ill = (
        read_grey((data / f"xray/kermany/train/{name}.jpg").read_bytes())
        for name in ("normal/IM-0240-0001", "pneumonia/person1_bacteria_2")
    )
    newest = {"StudyDate": "20260301", "PatientAge": "005Y"}
    disc = write_disc(tmp_path / "disc", (normal, {}), (ill, newest))
    app.questionnaire(months="24")
    app.open_pathway("Chest X-ray")
    panel, signals = app.page.steps["xray"], app.page.state.analyses.signals
    panel.load(disc)
    app.settle()
    app.open_row(app.find("Which film should be scored?", Table))
    assert (signals["xray"].status, signals["xray"].positive) == ("out_of_scope", True)
    assert not panel.view.canvas.scored.rect().isEmpty()
    app.wait(lambda: "Okafor Amara 7 · 1 Mar 2026 09:00" in app.text())
    app.click("It is this patient's film")
    assert signals["xray"].status == "used"
