"""Whatever happens to the sticks, and in whatever order, a few sound trips put everything right."""

import itertools
import os
import random
import shutil
from contextlib import suppress

import pytest

from multisense.clinic.sync import laptops, sending, stick
from multisense.clinic.sync.stick import StickError
from multisense.records import key_change
from multisense.records.events import Erased
from multisense.records.letterhead import Letterhead, letterhead, set_letterhead
from tests.clinic.network import held, parcels
from tests.records.clinic import COUGH, HIGH, flip, save

STORES = ("clinic", "north", "south")


@pytest.fixture(autouse=True)
def small_and_quick(monkeypatch):
    monkeypatch.setattr(sending, "PARCEL_BYTES", 5000)
    monkeypatch.setattr(os, "fsync", lambda _: None)


def pulled_out(net, name, folder, writes, monkeypatch):
    """Syncs with a stick that goes half way through a write. True if it did."""
    count, write = itertools.count(), stick.write

    def failing(path, sealed):
        if next(count) < writes:
            return write(path, sealed)
        write(path, sealed[: len(sealed) // 2])  # FAT may keep the name without the content.
        raise OSError(5, "Input/output error")

    with monkeypatch.context() as patch, suppress(StickError):
        patch.setattr(stick, "write", failing)
        net.sync(name, stick=folder)
        return False
    return True


@pytest.mark.parametrize("writer", ["north", "clinic"])
def test_a_stick_pulled_at_any_write(two, monkeypatch, writer):
    reader = "clinic" if writer == "north" else "north"
    for writes in itertools.count():
        for _ in range(2):
            save(
                getattr(two, writer),
                screening=HIGH,
                samples={"cough": COUGH},
                consent=True,
                worker="Juma",
            )
        pulled = pulled_out(two, writer, two.stick, writes, monkeypatch)
        two.sync(reader, writer, reader)
        assert held(two.north) == held(two.clinic)
        if not pulled:
            break
    assert writes >= 2


class Run:
    """A random history, with what must be true at its end."""

    def __init__(self, net, seed, monkeypatch):
        self.net, self.rng, self.monkeypatch = net, random.Random(seed), monkeypatch
        self.sticks = [net.stick, net.new_stick("second")]
        self.old_sticks, self.numbers = [], itertools.count()
        self.made, self.share, self.letterheads = {}, {"north": set(), "south": set()}, [0]

    def visit(self):
        name, village = self.rng.choice(STORES), self.rng.choice(["Kanyo", "Ahero"])
        samples = {"cough": COUGH} if self.rng.random() < 0.3 else None
        record = save(getattr(self.net, name), samples=samples, village=village, consent=True)
        for laptop in {name, "south" if village == "Kanyo" else name} - {"clinic"}:
            self.share[laptop].add(record.patient_id)

    def add_to_one(self):
        name = self.rng.choice(STORES)
        store = getattr(self.net, name)
        if found := list(store.search.every()):
            record = self.rng.choice(found)
            actions = [
                lambda: store.screenings.disagree(record.id, "Looks worse."),
                lambda: store.screenings.withdraw_consent(record.id),
                lambda: store.screenings.save(HIGH, patient_id=record.patient_id),
                lambda: store.screenings.review(record.id, agrees=True),
                lambda: store.patients.erase(record.patient_id),
            ]
            self.rng.choice(actions if name == "clinic" else actions[:3])()

    def change_setting(self):
        set_letterhead(self.net.clinic, Letterhead(clinic=str(next(self.numbers) + 1)))

    def change_key(self):
        key_change.change_key(self.net.clinic.session)

    def sync(self):
        self.net.sync(self.rng.choice(STORES), stick=self.rng.choice(self.sticks))
        self.letterheads.append(int(letterhead(self.net.north).clinic or 0))

    def pull_out(self):
        name, folder = self.rng.choice(STORES), self.rng.choice(self.sticks)
        pulled_out(self.net, name, folder, self.rng.randrange(3), self.monkeypatch)

    def lose(self):
        shutil.rmtree(self.rng.choice(self.sticks) / stick.FOLDER, ignore_errors=True)

    def copy(self):
        target = self.net.folder / f"old-{next(self.numbers)}"
        self.old_sticks.append(shutil.copytree(self.rng.choice(self.sticks), target))

    def replay(self):
        if self.old_sticks:
            source, target = self.rng.choice(self.old_sticks), self.rng.choice(self.sticks)
            shutil.copytree(source, target, dirs_exist_ok=True)

    def tamper(self):
        if found := parcels(self.rng.choice(self.sticks)):
            path, other = self.rng.choice(found), self.rng.choice(found)
            self.rng.choice(
                [
                    lambda: flip(path, self.rng.randrange(path.stat().st_size)),
                    lambda: path.write_bytes(other.read_bytes()),
                    path.unlink,
                ]
            )()

    def play(self, steps, **weights):
        for action in self.rng.choices(list(weights), list(weights.values()), k=steps):
            getattr(self, action)()

    def note_what_exists(self):
        for name in STORES:
            for patient, (history, _) in held(getattr(self.net, name)).items():
                self.made.setdefault(patient, {}).update({event.id: event for event in history})

    def check(self):
        everything = held(self.net.clinic)
        for patient, history in self.made.items():
            erasures = {i for i, event in history.items() if isinstance(event.fact, Erased)}
            assert {event.id for event in everything[patient][0]} == (erasures or set(history))
        for laptop, share in self.share.items():
            has = held(getattr(self.net, laptop))
            assert has.keys() <= share
            living = {p for p in share & everything.keys() if not is_erased(everything[p])}
            assert has == {patient: everything[patient] for patient in living | has.keys()}
            assert letterhead(getattr(self.net, laptop)) == letterhead(self.net.clinic)
        assert all(not each.withheld for each in laptops.laptops(self.net.clinic))


def is_erased(patient):
    return any(isinstance(event.fact, Erased) for event in patient[0])


WORK = {"visit": 5, "add_to_one": 4, "change_setting": 1, "sync": 14}
FAULTS = {"pull_out": 2, "lose": 1, "copy": 2, "replay": 2, "tamper": 2}
SEEDS = int(os.environ.get("MULTISENSE_SYNC_SEEDS", "4"))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_order_and_any_fault(two, monkeypatch, seed):
    run = Run(two, seed, monkeypatch)
    run.play(60, **WORK, **FAULTS, change_key=0.5)
    run.note_what_exists()
    assert run.letterheads == sorted(run.letterheads)
    two.settle(3)
    run.check()
    two.sync("north", "south", "clinic")
    assert [each.unconfirmed for each in laptops.laptops(two.clinic)] == [0, 0]


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("name", ["clinic", "south"])
def test_a_store_put_back_to_an_old_copy(two, monkeypatch, name, seed):
    run = Run(two, seed, monkeypatch)
    run.play(12, **WORK)
    two.copy(name, "earlier")
    run.play(20, **WORK, copy=2)
    two.settle(1)
    two.put_back(name, "earlier")
    run.play(16, **WORK, **FAULTS)
    run.note_what_exists()
    two.settle(4)
    run.check()
