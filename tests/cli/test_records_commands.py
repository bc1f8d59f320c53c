import json
from datetime import timedelta

import pytest
from click.testing import CliRunner

from multisense.cli.main import multisense
from multisense.pathways.sample import Sample
from multisense.policy import site_policy
from multisense.records import keys, session
from multisense.records.session import now
from multisense.records.store import sign_in
from tests.records.clinic import COUGH, FILM, HIGH, PASSPHRASE, PASSWORD, files, flip, save


@pytest.fixture(autouse=True)
def account(monkeypatch, home):
    monkeypatch.setattr(keys, "MEMORY", 8192)
    monkeypatch.setenv("MULTISENSE_USER", "Grace")
    monkeypatch.setenv("MULTISENSE_PASSWORD", PASSWORD)
    monkeypatch.setenv("MULTISENSE_PASSPHRASE", PASSPHRASE)


def run(*arguments, fails=False, typed="", **environment):
    """Standard output, or the error of a command that should fail."""
    env = {f"MULTISENSE_{name.upper()}": v and str(v) for name, v in environment.items()}
    result = CliRunner().invoke(
        multisense, list(map(str, arguments)), input=typed, env=env, catch_exceptions=False
    )
    assert bool(result.exit_code) == fails, result.output
    return result.stderr if fails else result.stdout


def lines(*arguments, **options):
    return [
        json.loads(line) for line in run("records", *arguments, "--json", **options).splitlines()
    ]


@pytest.fixture
def record():
    run("init")
    with sign_in("Grace", PASSWORD) as store:
        return save(store, "Zoë\u2028\x1b[2J", HIGH, {"xray": FILM, "cough": COUGH}, consent=True)


def test_init_asks_nothing_when_the_account_is_set_and_never_overwrites(home):
    assert "multisense init" in run("records", "list", fails=True)
    assert "Recovery key: " in run("init")
    before = files(home)
    assert "already" in run("init", fails=True, user="Other")
    assert files(home) == before
    assert lines("list") == []


def test_without_the_variables_it_asks_and_keeps_the_output_clean():
    unset = {"user": None, "password": None}
    assert "MULTISENSE_USER" in run("init", fails=True, **unset)
    run("init", typed=f"Juma\n{PASSWORD}\n{PASSWORD}\n", **unset)
    assert run("records", "list", "--json", typed=f"Juma\n{PASSWORD}\n", **unset).strip() == ""
    assert "wrong" in run("records", "list", fails=True, user="Juma", password="not this one")


def test_list_gives_every_screening_with_its_result(record):
    with sign_in("Grace", PASSWORD) as store:
        for number in range(120):
            save(store, f"Patient {number}")
    first, *others = lines("list")
    assert len(others) == 120
    expected = {"id": record.id, "name": record.patient.name, "band": "HIGH", "worker": "Grace"}
    assert first.items() >= expected.items()
    assert (first["answers"]["breaths_per_minute"], first["summary"]["writer"]) == (55, "template")
    assert lines("list", "--name", "zoe", "--band", "high", "--unreviewed") == [first]
    assert "\x1b" not in run("records", "list", "--action", "treat_and_review")
    assert "000001-" in run("records", "backups")


def test_a_screening_is_corrected_reviewed_and_closed(record, tmp_path):
    soon = (now() + timedelta(3)).date()
    assert [line["id"] for line in lines("follow-ups", "--by", soon)] == [record.id]
    run("records", "close-follow-up", record.id, "Moved away")
    assert lines("follow-ups", "--by", soon) == []
    (answers := tmp_path / "a.json").write_text('{"age_months": 18, "convulsions": "yes"}')
    assert "URGENT" in run("records", "correct", record.id, "Asked again", "--answers", answers)
    run("records", "disagree", record.id, "No transport", "--action", "see_clinician")
    assert record.id in run("records", "queue")
    run("records", "review", record.id, "agree", "--note", "Right")
    run("records", "outcome", record.id, "pneumonia", "--course", "recovered", "--icd10", "j18.9")
    run("records", "withdraw-consent", record.id, "--yes")
    assert lines("queue") == []
    (shown,) = lines("show", record.id)
    assert (shown["band"], shown["original"]["screening"]["assessment"]["band"]) == (
        "URGENT",
        "HIGH",
    )
    assert len(shown["additions"]) == 6
    assert (shown["outcome"]["course"], shown["outcome"]["icd10"]) == ("recovered", "J18.9")
    assert "Corrected: URGENT, Refer now. Asked again" in run("records", "show", record.id)
    assert lines("dashboard")[0]["total"]["referrals"] == 0  # The worker chose a clinician.
    assert "worker Grace" in run("records", "dashboard")
    assert "no record" in run("records", "show", "17", fails=True)


def test_patients_are_edited_merged_and_erased(record):
    with sign_in("Grace", PASSWORD) as store:
        twin, other = (save(store, "Zoe Atieno").patient_id for _ in range(2))
    run("records", "patients", "edit", record.patient_id, "--name", "Zoë Atieno", "--sex", "female")
    assert len(lines("patients", "duplicates")) == 3
    run("records", "patients", "merge", record.patient_id, twin)
    run("records", "patients", "keep-apart", twin, other)
    assert lines("patients", "duplicates") == []
    assert len(lines("patients", "visits", twin)) == 2
    run("records", "patients", "erase", twin, typed="n\n", fails=True)
    run("records", "patients", "erase", twin, typed="y\n")
    assert [line["id"] for line in lines("patients", "search", "atieno")] == [other]
    assert lines("audit", "--patient", twin, "--limit", 1)[0]["action"] == "erased"


def test_records_travel_by_bundle_backup_and_export(record, tmp_path):
    ours = lines("list")
    run("records", "export", "bundle", stick := tmp_path / "stick.msbundle")
    run("init", home=tmp_path / "clinic")
    assert "New screenings: 1." in run("records", "import", stick, home=tmp_path / "clinic")
    assert lines("list", home=tmp_path / "clinic") == ours
    run("records", "restore", run("records", "backup", tmp_path).strip(), home=tmp_path / "new")
    assert lines("list", home=tmp_path / "new") == ours
    assert "sound" in run("records", "check")
    for kind, name, *options in [
        ("line-list", "list.xlsx"),
        ("fhir", "fhir.json"),
        ("dhis2", "month.json", "--month", f"{record.at:%Y-%m}", "--org-unit", "Ours"),
        ("research", "study"),
    ]:
        assert "Screenings: 1." in run("records", "export", kind, tmp_path / name, *options)
        assert "exists" in run("records", "export", kind, tmp_path / name, *options, fails=True)
    assert "No media" in run("records", "export", "media", record.id, tmp_path / "media")


def test_check_names_a_corrupt_backup_and_restore_names_what_is_lost(home, record, tmp_path):
    backup = run("records", "backup", tmp_path).strip()
    flip(next(home.glob("backups/0*/store.db")), 5000)
    assert "is damaged" in run("records", "check", fails=True)
    assert "sound" in run("records", "check", "--mend")
    with sign_in("Grace", PASSWORD) as store:
        later = save(store, "Zawadi", samples={"xray": Sample(data=b"a small film")})
    flip(min(home.glob("records/media/*"), key=lambda path: path.stat().st_size), 5)
    said = run("records", "restore", backup, "--replace")
    assert f"Lost: Chest X-ray: Zawadi, {later.code}" in said


def test_accounts_and_recovery(record):
    run("records", "accounts", "add", "Juma", new_password="first password")
    juma = {"user": "Juma", "password": "second password"}
    run(
        "records",
        "accounts",
        "password",
        user="Juma",
        password="first password",
        new_password="second password",
    )
    assert "not allowed" in run("records", "queue", fails=True, **juma)
    run("records", "accounts", "role", "Juma", "reviewer")
    assert len(lines("queue", **juma)) == 1
    run("records", "accounts", "disable", "Juma")
    assert "disabled" in run("records", "accounts", "list")
    run("records", "accounts", "reset", "Juma", new_password="second password")
    run("records", "idle-lock", 3)
    assert ": 3" in run("records", "idle-lock", **juma)
    key = run("records", "recovery-key").split()[2]
    run("records", "recover", "Grace", recovery_key=key, new_password="third password")
    assert len(lines("list", password="third password")) == 1


def test_a_policy_is_saved_after_its_preview(record):
    assert "0 of 1" in run("records", "policy", "preview", "balanced")
    run("records", "policy", "save", "Kisii", "balanced", typed="n\n", fails=True)
    assert site_policy().profile.name == "field"
    run("records", "policy", "save", "Kisii", "balanced", "--treat-indrawing", "--yes")
    run("records", "policy", "save", "Kisii", "base", "--yes")
    assert (site_policy().profile.version, site_policy().treat_indrawing) == (2, True)
    run("records", "policy", "use", "Kisii", "--version", 1)
    assert "In force: Kisii, version 1" in run("records", "policy", "list")


def test_an_outcome_changes_only_what_is_given(record):
    run("records", "outcome", record.id, "pneumonia", "--course", "died")
    run("records", "outcome", record.code, "pneumonia", "--icd10", "J18.9")
    (line,) = lines("list")
    assert (line["outcome"]["course"], line["outcome"]["icd10"]) == ("died", "J18.9")
    assert "(died)" in run("records", "list")
    run("records", "course", record.id, "none")
    assert lines("list")[0]["died"] is False


def test_a_reviewers_referral_is_followed_to_its_answer(record, tmp_path):
    run("records", "redate", record.id, (now() - timedelta(1)).date())
    run("records", "review", record.id, "disagree", "--note", "Bring her", "--action", "refer_now")
    work = lines("today")
    assert [line["task"] for line in work] == ["referral", "message"]
    assert (work[0]["action"], work[0]["action_taken"]) == ("treat_and_review", "refer_now")
    assert "Bring her" in run("records", "today")
    run("records", "given", record.code, "amoxicillin")
    assert "amoxicillin" in run("records", "given", record.id, "amox", fails=True)
    run("records", "acknowledge", record.id)
    run("records", "referral", record.code, "arrived", "--treatment", "Oxygen")
    assert lines("today") == lines("follow-ups") == []
    shown = run("records", "show", record.code)
    assert "Given: Amoxicillin" in shown
    assert "Treatment: Oxygen" in shown
    run("records", "void", record.id, "Entered twice")
    assert (lines("list"), lines("list", "--voided")[0]["voided"]) == ([], "Entered twice")


def test_an_impossible_clock_needs_the_date(record, monkeypatch):
    today = now().date()
    monkeypatch.setattr(session, "_correction", None)
    session.correct_clock(now().replace(year=2037, day=1))
    assert "MULTISENSE_TODAY" in run("records", "today", fails=True)
    assert len(lines("list")) == 1
    assert [line["task"] for line in lines("today", today=today)] == ["seen_today"]
