"""An invented clinic for the tests of the store."""

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from multisense.pathways.sample import Sample
from multisense.records import media
from multisense.records.folder import DATABASE
from multisense.records.patient import Patient
from multisense.records.record import as_json
from tests.cases import screened, well

PASSWORD = "correct horse"
PASSPHRASE = "the clinic's own words"
FILM = Sample(data=b"film-bytes" * 900, name="chest.png", options={"turns": 1})
COUGH = Sample(data=b"cough-bytes" * 900, name="cough.wav")

LOW = screened(well(cough=True))
HIGH = screened(well(cough=True, breaths_per_minute=55))
URGENT = screened(well(cough=True, convulsions=True))


def save(store, name="Amina Yusuf", screening=LOW, samples=None, **options):
    """Options that are details of a patient go to the patient."""
    details = {k: options.pop(k) for k in Patient.__struct_fields__ if k in options}
    patient = Patient(name=name, **details)
    return store.screenings.save(screening, samples, patient=patient, **options)


def state(store):
    """Everything that travels, and everything that a user sees of it."""
    records = list(store.search.every())
    with store.session.connection() as db:
        rows = {
            table: sorted(db.execute(f"SELECT {columns} FROM {table}").fetchall(), key=str)
            for table, columns in {
                "events": "id, kind, patient, screening, clock, at, author, laptop, body",
                "media": "screening, event, pathway, position, is_recording, description",
                "erased": "*",
                "words": "*",
                "villages": "*",
                "patients": "id, details, visits, last_day",
            }.items()
        }
        everyone = {row[2] for row in rows["events"]}
        kept = (medium for patient in everyone for medium in media.of_patient(db, patient))
        rows["samples"] = sorted(kept, key=str)
    return rows, [as_json(record) for record in records], store.dashboard()


def on_a_stick(store, folder):
    """A backup that the store can no longer reach."""
    return store.backups.save_to(folder).rename(folder / "on a stick")


def flip(path, at):
    data = bytearray(path.read_bytes())
    data[at] ^= 1
    path.write_bytes(data)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def decrypted(folder, key):
    """Every page, free ones included. In SQLCipher 4, each ends in its IV and a 64-byte MAC."""
    data, plain = (folder / DATABASE).read_bytes(), b""
    for start in range(0, len(data), 4096):
        page = data[start + (0 if start else 16) : start + 4096]
        plain += (
            Cipher(algorithms.AES(key), modes.CBC(page[-80:-64])).decryptor().update(page[:-80])
        )
    return plain
