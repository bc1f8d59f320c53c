"""Several chest sites through the window, and again in the stored record."""

from multisense.gui.evidence.lung_view import LungEvidence
from multisense.language.server import choose_server
from multisense.pathways import registry
from multisense.pathways.sample import Sample
from tests.language.chat_server import chat_server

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
    app.open_pathway("Lung sounds")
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
    app.click("Done")

    app.click("Screenings")
    app.open_row(app.page.table)
    app.tab("Lung sounds")
    (evidence,) = app.visible(LungEvidence)
    assert (list(evidence.buttons), evidence.site) == (["back-left", "side-right"], "side-right")
    assert "Added sounds" in app.text() and evidence.sound.spectrogram.seconds > 5
    pick_site(app, "back-left")
    assert "Clear breath sounds" in app.text()


def test_tier_h_asks_in_the_process_that_holds_the_summary_model(no_warming, app, data):
    def reaches_tier_h(path):
        return registry.analyse("lung", Sample.from_file(path), 540).details.get("tier") == "H"

    close_call = next(filter(reaches_tier_h, sorted((data / "lung/kauh/audio").iterdir())))
    with chat_server() as server:
        choose_server(server.url)
        server.reply = '{"label": "abnormal", "confidence": "high"}'
        app.questionnaire(years="45", breaths="18", cough=True)
        app.open_pathway("Lung sounds")
        pick_site(app, "back-left")
        server.may_answer.clear()
        sample = Sample.from_file(close_call, site="back-left")
        app.page.state.analyses.give("lung", sample)
        app.wait(lambda: any(r and "response_format" in r for r in server.requests))
        app.window.background.worker.close()
        server.may_answer.set()
        app.settle()
    assert "so medgemma (local server) weighed similar recordings" in app.text()
    assert "Reports on similar recordings of other people" in app.text()


def test_a_stethoscope_is_recorded_as_a_microphone_and_scores_like_its_file(visit_in_room, data):
    facts = visit_in_room(f"""
        from multisense.gui.evidence.lung_view import LungEvidence

        app.open_pathway("Lung sounds")
        app.visible(LungEvidence)[0].buttons["side-right"].click()
        app.click("Start recording")
        chest = subprocess.Popen(["paplay", "-d", "room", {str(data / WHEEZY)!r}])
        app.wait(lambda: chest.poll() is not None)
        app.click("Stop")
        report(**app.page.state.analyses.signals["lung"].details["sites"][0])
    """)
    from_file = registry.analyse("lung", Sample.from_file(data / WHEEZY), 540)
    assert facts["site"] == "side-right" and "Wheeze" in facts["descriptors"]
    assert abs(facts["score"] - from_file.score) < 0.05
