"""What the child processes of the durability tests do. Each reports a step once it is confirmed."""

import hashlib
import itertools
import os
import sys
import time

from multisense.pathways.sample import Sample
from multisense.records.bundle import import_bundle
from multisense.records.errors import DiskError
from multisense.records.exports.line_list import export_line_list
from multisense.records.exports.research import export_research
from multisense.records.restore import restore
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


DIED = 9


def die_during(job, home, stick, step):
    """End at once, with no clearing up, just before this many files were to be renamed."""
    os.environ["MULTISENSE_HOME"] = str(home)
    renames = itertools.count(1)
    sys.addaudithook(
        lambda event, _: event == "os.rename" and next(renames) == step and os._exit(DIED)
    )
    if job == "restore":
        restore(stick, name="Grace", password=PASSWORD, replace=True)
        return
    with sign_in("Grace", PASSWORD) as store:
        if job == "backup":
            store.backups.save_to(stick)
        elif job == "daily":
            store.backups.make_if_due()
        else:
            (export_research if job == "research" else export_line_list)(store, stick / job)
