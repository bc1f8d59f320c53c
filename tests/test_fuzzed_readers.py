"""A damaged file gives a result or a `MultiSenseError`, and a refusal changes nothing.

For a longer search, set FUZZ_TIMES to a multiple of the usual number of examples.
"""

import io
import json
import os
from contextlib import suppress
from datetime import date
from itertools import count

import msgspec
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from multisense import screening
from multisense.errors import MultiSenseError
from multisense.intake.entries import BadRow, Batch, read_answers
from multisense.intake.visits import screen_entry
from multisense.packs import inventory, transfer
from multisense.policy import default_policy, load_profile
from multisense.records import bundle, keys, sealed
from multisense.records.events import Diagnosis
from multisense.records.store import create, sign_in
from tests.cases import screened, used, well
from tests.mutations import altered, damaged, unzipped, with_member
from tests.packs.test_pack_transfer import snapshot, write_pack
from tests.records import clinic

VISIT = {
    "id": "17",
    "name": "Aïcha",
    "age_months": 18,
    "cough": "yes",
    "breathlessness": "mild",
    "breaths_per_minute": 44,
    "temperature_c": 38.5,
    "spo2": "93%",
    "xray": "films/17.png",
    "transcript": "She has a fever and no wheeze.",
}
ROWS = [["March"], list(VISIT), list(VISIT.values()), [18, "Juma", 300, "no"]]
WEIGHTS = b"""name = "ours"
[weights]
symptoms = 0.2
xray = 0.4
cough = 0.2
speech = 0.2
lung = 0
[thresholds]
moderate = 0.5
high = 0.75
"""


def fuzz(check, path, contents, examples):
    """`check` reads the file. The share that it accepts shows that both outcomes were reached."""
    accepted = []

    @settings(max_examples=examples * int(os.environ.get("FUZZ_TIMES", 1)))
    @given(contents)
    def attempt(content):
        path.write_bytes(content)
        accepted.append(False)
        with suppress(MultiSenseError):
            check(path)
            accepted[-1] = True

    attempt()
    return sum(accepted) / len(accepted)


def as_json(tree):
    return json.dumps(tree, ensure_ascii=False).encode()


def require_printable(result):
    json.dumps(screening.as_result(result), allow_nan=False, ensure_ascii=False).encode()


def screen(entry):
    require_printable(screen_entry(entry, default_policy(), "en", {})[1])


def screen_rows(path):
    rows = iter(Batch(path))
    first = next(rows)
    try:
        for row in (first, *rows):
            if not isinstance(row, BadRow):
                screen(row)
    except MultiSenseError as error:
        pytest.fail(f"The file was refused after its first row: {error}")


def test_answers(tmp_path):
    contents = damaged(as_json(VISIT)) | altered(VISIT).map(as_json)
    assert 0 < fuzz(lambda path: screen(read_answers(path)), tmp_path / "a.json", contents, 300) < 1


def test_a_csv_batch(tmp_path):
    text = "\r\n".join(",".join(map(str, row)) for row in ROWS)
    assert 0 < fuzz(screen_rows, tmp_path / "visits.csv", damaged(text.encode()), 300) < 1


@pytest.mark.filterwarnings("ignore::UserWarning:openpyxl")
def test_a_workbook(tmp_path):
    workbook = openpyxl.Workbook()
    for row in ROWS:
        workbook.active.append(row)
    workbook.save(path := tmp_path / "visits.xlsx")
    parts = unzipped(path)
    inner = [with_member(parts, n, damaged(parts[n])) for n in parts if n.startswith("xl/")]
    assert 0 < fuzz(screen_rows, path, st.one_of(damaged(path.read_bytes()), *inner), 100) < 1


def test_a_weight_file(tmp_path):
    def weigh(path):
        policy = msgspec.structs.replace(default_policy(), profile=load_profile(str(path)))
        result = screened(well(fever=True), policy=policy, xray=used("xray", 0.9))
        require_printable(result)
        assert 0 <= (result.assessment.fusion.score or 0) <= 1

    assert 0 < fuzz(weigh, tmp_path / "weights.toml", damaged(WEIGHTS), 300) < 1


def test_a_pack(tmp_path):
    def install(path):
        before = snapshot(tmp_path)
        try:
            name = transfer.import_pack(path)
        except MultiSenseError:
            assert snapshot(tmp_path) == before
            raise
        inventory.verify(name)

    transfer.import_pack(path := write_pack(tmp_path / "speech.mspack"))
    members = unzipped(path)
    listing = members["pack.json"]
    listings = damaged(listing) | altered(json.loads(listing)).map(as_json)
    contents = damaged(path.read_bytes()) | with_member(members, "pack.json", listings)
    assert 0 < fuzz(install, path, contents, 300) < 1


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    """Opens a new, empty store."""
    monkeypatch.setattr(keys, "PASSES", 1)
    monkeypatch.setattr(keys, "MEMORY", 8192)
    numbers = count()

    def opened():
        create("Grace", clinic.PASSWORD, folder := tmp_path / str(next(numbers)))
        return sign_in("Grace", clinic.PASSWORD, folder)

    return opened


@pytest.fixture
def exported(laptop, tmp_path):
    with laptop() as store:
        first = clinic.save(store, screening=clinic.HIGH, samples={"xray": clinic.FILM})
        second = clinic.save(store, "Amina Yussuf", village="Kibera", birth_date=date(2024, 5, 1))
        store.screenings.correct(first.id, clinic.URGENT, "miscounted")
        store.screenings.review(first.id, agrees=True)
        store.screenings.confirm_outcome(first.id, next(iter(Diagnosis)), None)
        store.patients.merge(first.patient_id, second.patient_id)
        bundle.export_bundle(store, path := tmp_path / "out.msbundle", clinic.PASSPHRASE)
    return path


def take_in(store, path):
    """Whatever gets in can be listed and counted afterwards."""
    before = clinic.state(store)
    try:
        bundle.import_bundle(store, path, clinic.PASSPHRASE)
    except MultiSenseError:
        assert clinic.state(store) == before
        raise
    try:
        clinic.state(store)
    except MultiSenseError as error:
        pytest.fail(f"The store cannot show what it took in: {error}")


def test_a_bundle_damaged_on_its_way(laptop, exported):
    whole = exported.read_bytes()
    contents = damaged(whole[:120]).map(lambda start: start + whole[120:]) | damaged(whole)
    with laptop() as store:
        changed = contents.filter(lambda content: content != whole)
        assert fuzz(lambda path: take_in(store, path), exported, changed, 150) == 0


def seal(message):
    sealed.write(buffer := io.BytesIO(), clinic.PASSPHRASE, [message])
    return buffer.getvalue()


def unseal(path):
    with path.open("rb") as file:
        (message,) = sealed.read(file, clinic.PASSPHRASE)
    return message


def test_a_record_that_cannot_be_worded_stays_out(laptop, exported):
    exported.write_bytes(seal(unseal(exported).replace(b"{points}", b"{paints}")))
    with laptop() as store, pytest.raises(MultiSenseError, match="cannot be put into words"):
        take_in(store, exported)


def test_a_bundle_written_wrongly(laptop, exported):
    """The seal is good, so the damage reaches the reader of the records."""
    batch = msgspec.msgpack.decode(message := unseal(exported))
    events, media = batch["events"], batch["media"]
    bodies = [json.loads(event[-1]) for event in events]

    def with_body(number):
        def encode(body):
            changed = [*events[number][:-1], json.dumps(body)]
            return {"events": [*events[:number], changed, *events[number + 1 :]], "media": media}

        return altered(bodies[number]).map(encode)

    def into_a_new_store(path):
        with laptop() as store:
            take_in(store, path)

    batches = st.one_of(
        altered(events).map(lambda rows: {"events": rows, "media": media}),
        altered([row[:-1] for row in media]).map(
            lambda rows: {
                "events": events,
                "media": [[*r, b""] if isinstance(r, list) else r for r in rows or []],
            }
        ),
        st.sampled_from(range(len(events))).flatmap(with_body),
    )
    contents = (batches.map(msgspec.msgpack.encode) | damaged(message)).map(seal)
    assert 0 < fuzz(into_a_new_store, exported, contents, 80) < 1
