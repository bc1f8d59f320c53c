"""An invented clinic with field laptops and sticks, for the tests of sync."""

import shutil

from multisense.clinic.sync import enrolment, exchange, joining
from multisense.records import events, ledger, media
from multisense.records.roles import Permission, Role
from multisense.records.store import create, sign_in
from tests.records.clinic import PASSPHRASE, PASSWORD

WORKERS = {"north": "Juma", "south": "Wanjiru"}


class Network:
    """Each store is an attribute: `clinic` as Grace, and each laptop as its worker."""

    def __init__(self, folder):
        self.folder, self.users = folder, {}
        self.stick = self.new_stick("stick")

    def set_up(self):
        self.sheet = create("Grace", PASSWORD, self.home("clinic"))
        self.open("clinic", "Grace")
        for worker in WORKERS.values():
            self.clinic.accounts.add(worker, PASSWORD, Role.HEALTH_WORKER)
        return self

    def home(self, name):
        return self.folder / name

    def new_stick(self, name):
        (self.folder / name).mkdir(parents=True, exist_ok=True)
        return self.folder / name

    def open(self, name, user=None, password=PASSWORD):
        if name in self.users:
            getattr(self, name).lock()
        self.users[name] = user or self.users[name]
        setattr(self, name, sign_in(self.users[name], password, self.home(name)))
        return getattr(self, name)

    def invite(self, name, *workers, villages=()):
        workers = workers or [WORKERS[name]]
        return enrolment.enrol(self.clinic, name, self.stick, PASSPHRASE, workers, villages)

    def add(self, name, *workers, villages=()):
        self.invite(name, *workers, villages=villages)
        joining.join(self.stick, PASSPHRASE, name, home=self.home(name))
        return self.open(name, workers[0] if workers else WORKERS[name])

    def sync(self, *names, stick=None, **options):
        """Returns the last outcome."""
        return [exchange.sync(getattr(self, n), stick or self.stick, **options) for n in names][-1]

    def settle(self, rounds=2, stick=None):
        laptops = [name for name in self.users if name != "clinic"]
        self.sync(*["clinic", *laptops] * rounds, "clinic", stick=stick)

    def copy(self, name, target):
        """The data folder as it is now."""
        getattr(self, name).lock()
        shutil.copytree(self.home(name), self.folder / target)
        self.open(name)

    def put_back(self, name, source):
        getattr(self, name).lock()
        shutil.rmtree(self.home(name))
        shutil.copytree(self.folder / source, self.home(name))
        self.open(name)

    def close(self):
        for name in self.users:
            getattr(self, name).lock()


def names(store):
    return sorted(record.patient.name for record in store.search.every())


def held(store):
    """Each patient's events and samples."""
    with store.session.connection() as db:
        patients = [patient for (patient,) in db.execute("SELECT DISTINCT patient FROM events")]
        return {
            patient: (
                events.of_patients(db, [patient]),
                sorted(media.of_patient(db, patient), key=str),
            )
            for patient in patients
        }


def forge(store, patient, fact, screening=None, *, author=None, laptop=None):
    """Record what no command would, as a changed program could."""
    session = store.session
    with session.writing(Permission.SCREEN) as db:
        real = session.account, session.laptop
        session.account = type(real[0])(author or real[0].name, real[0].role)
        session.laptop = laptop or real[1]
        try:
            return ledger.append(db, session, patient, fact, screening)
        finally:
            session.account, session.laptop = real


def parcels(stick):
    return sorted(stick.rglob("*.parcel"))
