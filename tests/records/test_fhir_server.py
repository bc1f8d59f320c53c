"""The FHIR export, sent over HTTP to an independent server on loopback."""

import json
import shutil
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import platformdirs
import pytest

from multisense.records.events import Arrival, Course
from multisense.records.exports.fhir import export_fhir, further_parts
from tests.cases import screened, well
from tests.records.clinic import URGENT, save

KINDS = (
    *("Patient", "Encounter", "QuestionnaireResponse", "Observation", "RiskAssessment"),
    *("ServiceRequest", "MedicationRequest", "MedicationAdministration", "Procedure"),
)


@pytest.fixture(scope="session")
def medplum():
    """The server's folder, installed once and kept between runs."""
    if not (npm := shutil.which("npm")):
        pytest.skip("needs Node.js")
    folder = platformdirs.user_cache_path("multisense-tests") / "medplum"
    if not (folder / "node_modules" / "@medplum" / "fhir-router").is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        packages = [f"@medplum/{name}@4.5.2" for name in ("core", "definitions", "fhir-router")]
        quiet = ("--no-audit", "--no-fund", "--ignore-scripts")
        if subprocess.run([npm, "install", "--prefix", folder, *quiet, *packages]).returncode:
            pytest.skip("needs Medplum from npm")
    return folder


class Server:
    def __init__(self, port, folder):
        self._port, self._file = port, folder / "fhir.json"

    def ask(self, method, path, body=None):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=120)) as connection:
            connection.request(method, path, body, {"Content-Type": "application/fhir+json"})
            response = connection.getresponse()
            return response.status, json.load(response)

    def load(self, store):
        """Sends a new export, and returns the number of its bundles."""
        export_fhir(store, self._file, overwrite=True)
        parts = [self._file, *further_parts(self._file)]
        for part in parts:
            status, answer = self.ask("POST", "/", part.read_bytes())
            assert status == 200, answer
            assert [e for e in answer["entry"] if e["response"]["status"][0] != "2"] == []
        return len(parts)

    def find(self, kind, query=""):
        status, answer = self.ask("GET", f"/{kind}?_count=1000&{query}")
        assert status == 200, answer
        return [entry["resource"] for entry in answer.get("entry", [])]

    def held(self):
        return {f"{k}/{each['id']}": each | {"meta": None} for k in KINDS for each in self.find(k)}

    def of(self, name, kind):
        (patient,) = (p for p in self.find("Patient") if p.get("name") == [{"text": name}])
        return (
            [patient] if kind == "Patient" else self.find(kind, f"subject=Patient/{patient['id']}")
        )


@pytest.fixture
def server(medplum, tmp_path):
    """It ends when its input is closed."""
    command = ["node", Path(__file__).with_name("fhir_server.cjs")]
    with subprocess.Popen(
        command, cwd=medplum, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as node:
        yield Server(int(node.stdout.readline()), tmp_path)


def test_the_server_takes_the_export_twice_and_follows_what_happens_later(store, laptop, server):
    no_status = {"resourceType": "Encounter", "class": {"code": "AMB"}}
    assert server.ask("POST", "/Encounter", json.dumps(no_status))[0] == 400

    vitals = well(cough=True, breaths_per_minute=55, spo2=95, weight_kg=11, systolic=90)
    treated = save(store, "Treated", screened(vitals), caregiver="Asha", clinic_number="7")
    store.screenings.record_given(treated.id, "amoxicillin")
    died, arrived, slip = (save(store, name, URGENT) for name in ("Died", "Arrived", "Slip"))
    store.screenings.record_given(arrived.id, "injection")
    twice = save(store, "Twice", screened(vitals))
    for _ in range(50):
        store.screenings.save(twice.screening, follows=twice.id)
    assert server.load(store) > 1
    once = server.held()
    server.load(store)
    assert server.held() == once
    assert [len(server.find(kind)) for kind in ("Patient", "Encounter")] == [5, 55]
    assert {
        each["subject"]["reference"] for each in once.values() if "subject" in each
    } <= once.keys()
    (dose,) = server.of("Treated", "MedicationAdministration")
    assert dose["medicationCodeableConcept"]["text"].lower().startswith("amoxicillin")
    assert [each["status"] for each in server.of("Died", "ServiceRequest")] == ["active"]

    save(other := laptop("Other"), "Elsewhere", clinic_number="7")
    server.load(other)
    numbers = (server.of(name, "Patient")[0]["identifier"][1] for name in ("Treated", "Elsewhere"))
    assert len({number["system"] for number in numbers}) == 2

    store.screenings.record_course(died.id, Course.DIED)
    store.screenings.answer_referral(arrived.id, Arrival.ARRIVED)
    store.screenings.void(slip.id, "Wrong child")
    store.patients.erase(treated.patient_id)
    store.patients.merge(arrived.patient_id, twice.patient_id)
    server.load(store)
    assert server.of("Died", "Patient")[0]["deceasedBoolean"] is True
    assert [each["status"] for each in server.of("Died", "ServiceRequest")] == ["revoked"]
    assert [each["status"] for each in server.of("Arrived", "ServiceRequest")] == ["completed"]
    assert len(server.of("Arrived", "Encounter")) == 52
    (replaced,) = (each for each in server.find("Patient") if each.get("active") is False)
    assert replaced["link"][0]["other"]["reference"].endswith(
        server.of("Arrived", "Patient")[0]["id"]
    )
    assert not server.of("Slip", "Encounter")
    assert not any(
        word in str(server.held()) for word in ("Treated", "Asha", dose["subject"]["reference"])
    )
