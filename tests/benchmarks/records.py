"""The store at 100,000 screenings: python -m tests.benchmarks.records FOLDER [--part ...]

The invented store is built in FOLDER once and kept. Each operation is timed as the first call
after a sign-in (nothing decrypted yet) and again warm. Transfers run in their own processes.
"""

import argparse
import multiprocessing
import random
import shutil
import sqlite3
import statistics
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from datetime import timedelta
from itertools import accumulate
from pathlib import Path

import msgspec
import psutil
from rapidfuzz import fuzz, process

from multisense.clinic.monthly_report import monthly_report
from multisense.clinic.supervision import FOLLOWED, overview, present_flags
from multisense.clinic.work import todays_work
from multisense.clinical.bands import Action, Band
from multisense.gui.monthly_sheet import monthly_sheet
from multisense.gui.paper import start_without_display, write_pdf
from multisense.records import events, names, union
from multisense.records.bundle import export_bundle, import_bundle
from multisense.records.exports.dhis2 import month_figures
from multisense.records.exports.fhir import export_fhir
from multisense.records.exports.line_list import export_line_list
from multisense.records.exports.research import export_research
from multisense.records.patient import Patient, estimated_birth_date
from multisense.records.roles import Permission
from multisense.records.search import Filter
from multisense.records.session import now
from multisense.records.store import create, sign_in
from tests.cases import screened, used, well

USER, PASSWORD = "admin", "benchmark password"
SCREENINGS, LAPTOPS = 100_000, 20
_SYLLABLES = [c + v for c in ("", *"bdfgjklmnprstwyz", "ch", "mb", "nd") for v in "aeiouéá"]


def build(home, screenings=SCREENINGS):
    """The data folder of an invented clinic, made unless it is there. Use it as MULTISENSE_HOME."""
    if (home / "built").exists():
        return home
    shutil.rmtree(home / "records", ignore_errors=True)
    create(USER, PASSWORD, home)
    with sign_in(USER, PASSWORD, home) as store, store.session.writing(Permission.EXPORT) as db:
        for rows in _patients(random.Random(0), screenings):
            union.absorb(db, rows, ())
    (home / "built").touch()
    return home


def _words(rng, count):
    """A draw in which a few words are common and most are rare, as names are."""
    words = ["".join(rng.choices(_SYLLABLES, k=rng.randint(2, 4))).title() for _ in range(count)]
    weights = list(accumulate(1 / (rank + 3) for rank in range(count)))
    return lambda: rng.choices(words, cum_weights=weights)[0]


def _screening(rng):
    age = rng.choice([rng.randint(2, 59), rng.randint(2, 59), rng.randint(60, 900)])
    answers = well(age, cough=True, fever=rng.random() < 0.4, convulsions=rng.random() < 0.04)
    if age < 60:
        answers = answers.changed(breaths_per_minute=rng.randint(24, 54))
    signals = {name: used(name, rng.random()) for name in ("xray", "cough") if rng.random() < 0.4}
    return screened(answers, **signals)


def _patients(rng, left):
    given, family, village = _words(rng, 3000), _words(rng, 40_000), _words(rng, 60)
    kinds = [_screening(rng) for _ in range(300)]
    workers, today = [given() for _ in range(25)], now()
    laptops = {worker: f"{place % LAPTOPS:032x}" for place, worker in enumerate(workers)}

    def row(patient, at, fact, screening=None):
        identifier = f"{rng.getrandbits(128):032x}"
        screening = identifier if isinstance(fact, events.Screened) else screening
        clock, body = int(at.timestamp() * 1000), msgspec.json.encode(fact).decode()
        author = rng.choice(workers)
        return identifier, patient, screening, clock, at.isoformat(), author, laptops[author], body

    while left:
        patient, result = f"{rng.getrandbits(128):032x}", rng.choice(kinds)
        at = today - timedelta(days=rng.uniform(0, 1000))
        details = Patient(
            name=f"{given()} {family()}",
            birth_date=estimated_birth_date(result.assessment.answers.age_months, at.date()),
            sex=rng.choice(["female", "male"]),
            village=village(),
            clinic_number=f"K-{left:06}",
            caregiver=given(),
            phone=f"07{left:08}",
        )
        rows = [row(patient, at, events.Details(details))]
        for _ in range(min(left, rng.choice([1, 1, 1, 1, 2, 3]))):
            rows.append(row(patient, at, events.Screened(result)))
            if result.assessment.treatment and rng.random() < 0.9:
                rows.append(row(patient, at, events.Treated("amoxicillin", at), rows[-1][2]))
            if result.assessment.action is Action.REFER_NOW and rng.random() < 0.6:
                answer = events.Referral(events.Arrival.ARRIVED, fields=("answer",))
                rows.append(row(patient, at + timedelta(1), answer, rows[-1][2]))
            if rng.random() < 0.3:
                note = "Please look again." if rng.random() < 0.05 else ""
                review = events.Review(True, result.assessment.band, result.assessment.action, note)
                rows.append(row(patient, at + timedelta(hours=1), review, rows[-1][2]))
            at, left = at + (today - at) * rng.random() ** 4, left - 1
        yield rows


def _ms(call, *arguments):
    start = time.perf_counter()
    call(*arguments)
    return 1000 * (time.perf_counter() - start)


def _scan_names(plain, typed):
    """The usual way to forgive a typo: RapidFuzz over every name of an unencrypted table."""
    known = dict(plain.execute("SELECT id, folded FROM patients"))
    return process.extract(names.fold(typed), known, scorer=fuzz.token_sort_ratio, limit=50)


def lists(home):
    with sign_in(USER, PASSWORD, home) as store:
        total = store.search.find().total
        record = store.search.find(offset=total // 2, limit=1).items[0]
        with store.session.reading(Permission.SCREEN) as db:
            people = [
                (i, names.fold(msgspec.json.decode(d)["name"]))
                for i, d in db.execute("SELECT id, details FROM patients")
            ]
    common = statistics.mode(name.split()[0] for _, name in people)
    initial = statistics.mode(name[0] for _, name in people)
    name = record.patient.name.upper()
    typo = name[:-2] + name[-1] + name[-2]
    many = Filter(
        bands=(Band.HIGH, Band.URGENT),
        village=record.patient.village,
        since=record.at.date(),
        reviewed=False,
    )
    in_village = Filter(village=record.patient.village)
    searches = {"a name with a typo": typo, "the commonest first name": common, "a letter": initial}
    operations = {
        **{
            f"Suggest patients: {label}": (lambda s, text=text: s.patients.suggest(text), text)
            for label, text in searches.items()
        },
        **{
            f"Search screenings: {label}": (lambda s, t=text: s.search.find(Filter(text=t)), text)
            for label, text in searches.items()
        },
        "Filter by action": (lambda s: s.search.find(Filter(actions=(Action.REFER_NOW,))), None),
        "Filter by worker": (lambda s: s.search.find(Filter(worker=record.worker)), None),
        "Filter by band, village, day and review": (lambda s: s.search.find(many), None),
        "First page": (lambda s: s.search.find(), None),
        "Last page": (lambda s: s.search.find(offset=total - 50), None),
        "Review queue": (lambda s: s.search.review_queue(), None),
        "Follow-ups": (lambda s: s.search.follow_ups(), None),
        "Today's work": (lambda s: todays_work(s, most_each=5), None),
        "Today's work of one worker": (
            lambda s: todays_work(s, Filter(worker=record.worker)),
            None,
        ),
        "Today's work in one village": (lambda s: todays_work(s, in_village), None),
        "Find a short code": (lambda s: s.search.find(Filter(text=record.code)), None),
        "Open a screening": (lambda s: s.screenings.open(record.id), None),
        "Dashboard, all time": (lambda s: s.dashboard(), None),
    }
    print(f"{total} screenings of {len(people)} patients. Medians of 5; pages hold 50.\n")
    print("| Operation | First call, ms | Warm, ms | Scan of all names, ms | Ratio, warm |")
    print("| --- | ---: | ---: | ---: | ---: |")
    unlocks = []
    with closing(sqlite3.connect(":memory:")) as plain:
        plain.execute("CREATE TABLE patients (id, folded)")
        plain.executemany("INSERT INTO patients VALUES (?, ?)", people)
        for label, (operation, typed) in operations.items():
            runs = []
            for _ in range(5):
                start = time.perf_counter()
                with sign_in(USER, PASSWORD, home) as store:
                    unlocks.append(1000 * (time.perf_counter() - start))
                    ours = _ms(operation, store), _ms(operation, store)
                    runs.append((*ours, _ms(_scan_names, plain, typed) if typed else 0))
            first, warm, peer = map(statistics.median, zip(*runs, strict=True))
            versus = f"{peer:.0f} | {peer / warm:.1f}" if typed else " | "
            print(f"| {label} | {first:.0f} | {warm:.0f} | {versus} |", flush=True)
    print(f"| Unlock | {statistics.median(unlocks):.0f} | | | |\n")


def supervision(home):
    """The report, and each view of the charts: every indicator's chart comes from one count."""
    start_without_display()
    with sign_in(USER, PASSWORD, home) as store:
        month, board = store.calendar.this_month().plus(-1), store.dashboard()
        late = FOLLOWED.parts(overview(store, Filter()).total)[-1].records
    village, worker = next(iter(board.villages)), next(iter(board.workers))

    def printed(store):
        write_pdf(monthly_sheet(monthly_report(store, month), "en"), home / "report.pdf")

    operations = {
        "Monthly report": lambda s: monthly_report(s, month),
        "Monthly report, as a PDF": printed,
        "Charts, 12 months": lambda s: overview(s, Filter()),
        "Charts, 12 weeks": lambda s: overview(s, Filter(), weekly=True),
        "Charts of the largest village": lambda s: overview(s, Filter(village=village)),
        "Charts of one worker": lambda s: overview(s, Filter(worker=worker)),
        "Both flags": present_flags,
        "A year's figure opens its records": lambda s: s.search.find(late),
        "Every figure, all time": lambda s: s.dashboard(),
        "DHIS2's figures": lambda s: month_figures(s, month),
    }
    print(f"{board.total.screenings} screenings from {LAPTOPS} laptops. Medians of 3.\n")
    print("| Operation | First call, ms | Warm, ms |\n| --- | ---: | ---: |")
    for label, operation in operations.items():
        runs = []
        for _ in range(3):
            with sign_in(USER, PASSWORD, home) as store:
                runs.append((_ms(operation, store), _ms(operation, store)))
        first, warm = map(statistics.median, zip(*runs, strict=True))
        print(f"| {label} | {first:.0f} | {warm:.0f} |", flush=True)
    print()


def _transfer(job, home, scratch):
    """Seconds, and the most that memory had grown by a fifth of the way and by the end."""
    if job == "Import a bundle":
        create(USER, PASSWORD, home := scratch / "clinic")
    memory, done, grown = psutil.Process().memory_info, threading.Event(), {}
    with sign_in(USER, PASSWORD, home) as store:
        before, peak = memory().rss, 0

        def progress(fraction):
            nonlocal peak
            peak = max(peak, memory().rss - before)
            if fraction >= 0.2:
                grown.setdefault("fifth", peak)

        def watch():
            while not done.wait(0.2):
                progress(0)

        call, *arguments = {
            "Export a bundle": (export_bundle, scratch / "all.msbundle", PASSWORD),
            "Import a bundle": (import_bundle, scratch / "all.msbundle", PASSWORD),
            "Line list, CSV": (export_line_list, scratch / "list.csv"),
            "Line list, xlsx": (export_line_list, scratch / "list.xlsx"),
            "FHIR": (export_fhir, scratch / "fhir.json"),
            "Research": (export_research, scratch / "research"),
        }[job]
        # Sampling starts after the first report, and so after Argon2id has freed its memory.
        watcher = threading.Thread(target=watch, daemon=True)

        def report(fraction):
            if watcher.ident is None:
                watcher.start()
            progress(fraction)

        seconds = _ms(lambda: call(store, *arguments, progress=report)) / 1000
        done.set()
    return seconds, grown["fifth"] / 1e6, peak / 1e6


def transfers(home, jobs):
    print("| Job | Seconds | Memory added by 20%, MB | By the end, MB |")
    print("| --- | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory(dir=home) as scratch:
        for job in jobs:
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as child:
                seconds, fifth, end = child.submit(_transfer, job, home, Path(scratch)).result()
            print(f"| {job} | {seconds:.0f} | {fifth:.0f} | {end:.0f} |", flush=True)
    print()


def main():
    parts = {
        "lists": lists,
        "supervision": supervision,
        "bundles": lambda home: transfers(home, ["Export a bundle", "Import a bundle"]),
        "exports": lambda home: transfers(
            home, ["Line list, CSV", "Line list, xlsx", "FHIR", "Research"]
        ),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=parts, action="append")
    parser.add_argument("--screenings", type=int, default=SCREENINGS, help="in a new FOLDER")
    options = parser.parse_args()
    home = build(options.folder, options.screenings)
    for part in options.part or parts:
        parts[part](home)


if __name__ == "__main__":
    main()
