import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from multisense.cli.main import multisense
from tests.cases import well
from tests.district import DISTRICT

CHILD = dict(well(age_months=18, cough=True, cough_days=2, breaths_per_minute=55))


@pytest.fixture
def answers(tmp_path):
    (path := tmp_path / "child.json").write_text(json.dumps(CHILD))
    return path


def run(*arguments):
    return CliRunner().invoke(multisense, [str(a) for a in arguments], catch_exceptions=False)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_result_keeps_the_contract_and_nothing_is_stored(answers, home):
    said = "She has a cough but no fever."
    (result,) = lines(
        run("screen", "--answers", answers, "--transcript", said, "--xray", answers, "--json")
    )
    assert (result["band"], result["action"], result["fused_band"]) == (
        "HIGH",
        "treat_and_review",
        "LOW",
    )
    assert "spo2" in result["not_assessed"]
    signals = result["signals"]
    assert signals["speech"]["findings"] == {"cough": "affirmed", "fever": "denied"}
    assert (signals["speech"]["transcript"], signals["speech"]["weight"]) == (said, 0.5)
    assert (signals["xray"]["status"], signals["xray"]["score"]) == ("refused", None)
    assert signals["cough"] == {"status": "missing", "score": None}
    assert sum(s.get("contribution", 0) for s in signals.values()) == pytest.approx(result["score"])
    assert (result["summary"]["language"], result["summary"]["writer"]) == ("en", "template")
    assert not home.exists()


def test_plain_output_weights_and_language(answers):
    assert run("screen", "--answers", answers).stdout.startswith("Treat and review.")
    options = ["--weights", "symptom-dominant", "--language", "FR", "--transcript", "Elle tousse."]
    (result,) = lines(run("screen", "--answers", answers, "--json", *options))
    assert result["signals"]["symptoms"]["weight"] == pytest.approx(0.35 / 0.55)
    assert "3 jours" in result["summary"]["text"]
    assert "3 days" in result["summary"]["english"]


def test_speech_without_its_model_says_what_is_missing(answers, tmp_path):
    import numpy as np

    from multisense.media import audio

    noise = np.random.default_rng(0).normal(0, 0.1, 32000).astype("float32")
    (sound := tmp_path / "a.flac").write_bytes(audio.to_flac(noise))
    (result,) = lines(run("screen", "--answers", answers, "--speech", sound, "--json"))
    assert "models install speech" in result["signals"]["speech"]["reason"]
    assert result["action"] == "treat_and_review"


def test_a_heard_danger_sign_must_be_checked_again(answers):
    command = ["screen", "--answers", answers, "--json", "--transcript", "She had a seizure."]
    assert lines(run(*command))[0]["action"] == "complete_assessment"
    assert lines(run(*command, "--rechecked", "convulsions"))[0]["action"] == "treat_and_review"


def test_a_batch_gives_a_line_for_each_row_and_saves_the_good_ones(tmp_path, monkeypatch):
    monkeypatch.setenv("MULTISENSE_USER", "Amina")
    monkeypatch.setenv("MULTISENSE_PASSWORD", "correct horse")
    batch = tmp_path / "visits.csv"
    batch.write_text("id,name,age_years,spo2,xray\na,Ann,30,85,gone.png\nb,Bo,30,900,\nc,Cy,30,,\n")
    assert run("init").exit_code == 0
    result = run("screen", "--batch", batch, "--json", "--save")
    a, b, c = lines(result)
    assert result.exit_code == 1
    assert (a["id"], a["band"], a["signals"]["xray"]["status"]) == ("a", "URGENT", "refused")
    assert b == {
        "id": "b",
        "error": "visits.csv: row 3: spo2 cannot be 900: it must be from 20 to 100.",
    }
    saved = {line["id"]: line["name"] for line in lines(run("records", "list", "--json"))}
    assert saved == {a["record_id"]: "Ann", c["record_id"]: "Cy"}


@pytest.mark.parametrize(
    "row",
    ["18,yes,900,", "18,yes,ninety,", "eighteen,yes,95,", ",yes,,", "18,yes,95,,x", "x,no,80,"],
)
def test_a_faulty_row_with_a_danger_sign_still_says_refer_now(tmp_path, row):
    (batch := tmp_path / "visits.csv").write_text(f"age_months,stridor,spo2,weight_kg\n{row}")
    for option in ("--batch", "--answers"):
        result = run("screen", option, batch, "--json")
        (line,) = lines(result)
        assert (result.exit_code, line["band"], line["action"]) == (1, "URGENT", "refer_now")
        assert "row 2" in line["error"]
        result = run("screen", option, batch)
        assert "Refer now" in result.stdout and "row 2" in result.stderr


def test_a_faulty_row_is_never_sent_home_nor_referred_for_an_age_that_it_may_not_have(tmp_path):
    (batch := tmp_path / "visits.csv").write_text("age_months,fever,spo2\n18,no,x\nx,yes,95")
    assert [set(line) for line in lines(run("screen", "--batch", batch, "--json"))] == [
        {"id", "error"}
    ] * 2


def test_a_column_that_is_not_read_is_reported(tmp_path):
    (batch := tmp_path / "visits.csv").write_text("age_months,Remarks\n18,with aunt")
    result = run("screen", "--batch", batch, "--json")
    assert (result.exit_code, lines(result)[0]["passed_over"]) == (0, ["Remarks"])
    assert "'Remarks'" in result.stderr


def test_a_damaged_policy_still_lets_a_referral_through(tmp_path, home):
    home.mkdir()
    (home / "policy.json").write_text("{")
    (batch := tmp_path / "visits.csv").write_text("age_months,stridor\n18,yes\n18,no")
    result = run("screen", "--batch", batch, "--json")
    assert result.exit_code == 1
    assert [line.get("action") for line in lines(result)] == ["refer_now", None]
    assert all("policy.json cannot be read" in line["error"] for line in lines(result))


def test_a_protocol_file_adds_a_column(tmp_path):
    (protocol := tmp_path / "district.toml").write_text(DISTRICT)
    (batch := tmp_path / "visits.csv").write_text('age_months,Glucose\n18,"1,9 mmol/L"')
    (result,) = lines(run("screen", "--batch", batch, "--protocol", protocol, "--json"))
    assert (result["action"], result["classes"]) == ("refer_now", ["hypoglycaemia"])


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (["--weights", "heavy"], "balanced"),
        (["--language", "xx"], "no language 'xx'"),
        (["--batch", "visits.csv"], "either --answers or --batch"),
        (["--speech", "a.wav", "--transcript", "cough"], "either --speech or --transcript"),
        (["--answers", "gone.json"], "gone.json cannot be read"),
    ],
)
def test_bad_options_name_their_cause(answers, options, named):
    result = run("screen", "--answers", answers, *options)
    assert result.exit_code
    assert named in result.stderr


WATCHED = """
import sys
def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        print("NETWORK", arguments, file=sys.stderr)
sys.addaudithook(watch)
from multisense.cli.main import multisense
from tests.cases import well
from tests.district import DISTRICT
multisense(sys.argv[1:], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""


def watched(*arguments):
    command = [sys.executable, "-c", WATCHED, "screen", "--json", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return json.loads(done.stdout), set(done.stderr.split())


def test_a_questionnaire_alone_loads_no_heavy_library(answers):
    assert not watched("--answers", answers)[1] & {"numpy", "PySide6", "sqlite_utils", "rich"}


def test_a_whole_visit_opens_no_connection_and_imports_no_torch(speech_model, data, answers):
    result, seen = watched(
        *("--answers", answers, "--xray", data / "xray/kermany_fullsize/normal/IM-0240-0001.jpeg"),
        *("--cough", data / "cough/originals/coswara_cough_heavy_48k.wav"),
        *("--speech", data / "speech/fleurs/fleurs-en-001.ogg"),
    )
    assert result["signals"]["speech"]["transcript"]
    assert None not in (result["signals"]["xray"]["score"], result["signals"]["cough"]["score"])
    assert not seen & {"NETWORK", "torch", "PySide6"}
