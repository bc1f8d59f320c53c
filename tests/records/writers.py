"""What the child processes of the durability tests do. Each reports a step once it is confirmed."""

import hashlib
import time

from multisense.pathways.sample import Sample
from multisense.records.bundle import import_bundle
from multisense.records.errors import DiskError
from multisense.records.store import sign_in
from tests.records.clinic import HIGH, PASSPHRASE, PASSWORD, save


def samples(visit, size=6000):
    data = hashlib.shake_128(visit.encode()).digest(size)
    return {"xray": Sample(data=data), "cough": Sample(data=data[::-1])}


def work(pipe, home, prefix, visits):
    pipe.send("started")
    with sign_in("Grace", PASSWORD, home) as store:
        pipe.send("signed in")
        for number in range(visits):
            visit = f"{prefix}-{number}"
            store.drafts.save(visit, {"visit": visit})
            store.drafts.set_sample(visit, "cough", samples(visit)["cough"])
            pipe.send(("drafted", visit))
            options = {"consent": True, "row_id": visit, "draft_id": visit}
            record = save(store, visit, samples=samples(visit), **options)
            pipe.send(("saved", visit))
            store.screenings.correct(record.id, HIGH)
            pipe.send(("corrected", visit))


def work_until_full(pipe, home, room):
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    try:
        work(pipe, home, "full", 10_000)
    except DiskError:
        pipe.send("full")


def import_slowly(pipe, home, stick):
    def stall(fraction):
        if fraction > 0.5:
            pipe.send("half way")
            time.sleep(60)

    with sign_in("Grace", PASSWORD, home) as store:
        import_bundle(store, stick, PASSPHRASE, progress=stall)
