"""A clinic with 20 laptops: python -m tests.benchmarks.sync FOLDER [--screenings N ...]

For each size, the invented clinic of `records.py` is shared out among the laptops by village and
sent to them. Then, for each week, every laptop sees its 35 patients, the stick goes round, and the
clinic reviews three visits in ten. A week is the same work at every size. FOLDER must be empty.
"""

import argparse
import os
import random
import statistics
import time
from pathlib import Path

from multisense.clinic.sync import enrolment, exchange, joining
from multisense.records import union
from multisense.records.patient import Patient
from multisense.records.roles import Permission, Role
from multisense.records.store import create, sign_in
from tests.benchmarks.records import PASSWORD, USER, _patients, _screening

VISITS_A_WEEK = 35
"""For each laptop. With 20 laptops, that makes 100,000 screenings in 1,000 days."""


def timed(call, *arguments, **options):
    start = time.perf_counter()
    call(*arguments, **options)
    return time.perf_counter() - start


def set_up(folder, screenings, laptops, pack_mb):
    """The clinic, the laptops with a village each, and the seconds that the slowest join took."""
    create(USER, PASSWORD, folder / "clinic")
    clinic, stick = sign_in(USER, PASSWORD, folder / "clinic"), folder / "stick"
    with clinic.session.writing(Permission.EXPORT) as db:
        for rows in _patients(random.Random(0), screenings):
            union.absorb(db, rows, ())
    (pack := folder / "clinic/models/speech").mkdir(parents=True)
    with (pack / "model.bin").open("wb") as file:
        file.writelines(os.urandom(1 << 20) for _ in range(pack_mb))
    shares, sizes = [[] for _ in range(laptops)], [0] * laptops
    for village in sorted(clinic.villages.all(), key=lambda village: -village.patients):
        smallest = sizes.index(min(sizes))
        shares[smallest].append(village.name)
        sizes[smallest] += village.patients
    field, joins = [], []
    for number, villages in enumerate(shares):
        name, home = f"worker {number}", folder / f"laptop-{number}"
        clinic.accounts.add(name, PASSWORD, Role.HEALTH_WORKER)
        # The first has the largest share, and it alone takes the pack.
        enrolment.enrol(clinic, name, stick, PASSWORD, [name], villages, packs=number == 0)
        joins.append(timed(joining.join, stick, PASSWORD, home=home))
        field.append((sign_in(name, PASSWORD, home), villages[0]))
    exchange.sync(clinic, stick)
    return clinic, field, max(joins)


def week(clinic, field, stick, rng, kinds):
    """The seconds of the slowest laptop's sync and of the clinic's, and the stick's kB."""
    seen, seconds = [], []
    for store, village in field:
        for _ in range(VISITS_A_WEEK):
            patient = Patient(name=f"Child {rng.getrandbits(24)}", village=village)
            seen.append(store.screenings.save(rng.choice(kinds), patient=patient).id)
        seconds.append(timed(exchange.sync, store, stick))
    carried = sum(path.stat().st_size for path in stick.rglob("*") if path.is_file())
    before = clinic.search.find().total
    at_the_clinic = timed(exchange.sync, clinic, stick)
    assert clinic.search.find().total == before + len(seen)
    for screening in rng.sample(seen, len(seen) * 3 // 10):
        clinic.screenings.review(screening, agrees=True)
    return max(seconds), at_the_clinic, timed(exchange.sync, clinic, stick), carried / 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--screenings", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--laptops", type=int, default=20)
    parser.add_argument("--weeks", type=int, default=3)
    parser.add_argument("--pack-mb", type=int, default=250, help="A stand-in for the speech pack.")
    options = parser.parse_args()
    print(f"{options.laptops} laptops, no media. Medians of {options.weeks} weeks.\n")
    print(
        "| Screenings | Slowest laptop, s | Clinic reads the week, s | Clinic writes reviews, s "
        f"| On the stick, kB | Slowest join, with a {options.pack_mb} MB pack, s |"
    )
    print("| ---: " * 6 + "|")
    for size in options.screenings:
        folder, rng = options.folder / str(size), random.Random(0)
        clinic, field, join = set_up(folder, size, options.laptops, options.pack_mb)
        kinds = [_screening(rng) for _ in range(30)]
        weeks = [week(clinic, field, folder / "stick", rng, kinds) for _ in range(options.weeks)]
        laptop, reads, writes, carried = map(statistics.median, zip(*weeks, strict=True))
        figures = f"{laptop:.2f} | {reads:.2f} | {writes:.2f} | {carried:.0f} | {join:.0f}"
        print(f"| {size} | {figures} |", flush=True)
        for store in (clinic, *(store for store, _ in field)):
            store.lock()


if __name__ == "__main__":
    main()
