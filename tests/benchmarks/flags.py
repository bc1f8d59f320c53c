"""The two flags on simulated clinics: python -m tests.benchmarks.flags [--clinics N]

Thresholds are chosen on one set of clinics, and the shipped ones are measured on another. Each
clinic is looked at on every day of a quarter. The simulation does not share the flags' numbers:
its clustering, seasons and rounding are drawn for each clinic or worker.
"""

import argparse
from collections import Counter

import numpy as np

from multisense.clinic import flags
from multisense.clinic.flags import BREATHS_DAYS, HISTORY_DAYS, RECENT_DAYS

QUARTER = 91
THRESHOLDS = (0.03, 0.01, 0.003, 0.001, 0.0003, 0.0001)
ALLOWED = {"breaths": 0.2, "village": 0.6}
"""False alarms a clinic in a quarter, when choosing. Together they leave a margin under one."""
OUTBREAKS = ((2, 5), (3, 8), (4, 10), (5, 12), (6, 15))
"""For two weeks, so many times the village's level in that season, and at least so many more."""
HABITS = {
    "only 40, 50 and 60": lambda rates, rng: np.clip(np.round(rates / 10) * 10, 40, 60),
    "always to the nearest 5": lambda rates, rng: np.round(rates / 5) * 5,
    "38 or 42, four times in five": lambda rates, rng: np.where(
        rng.random(len(rates)) < 0.8, rng.choice([38, 42], len(rates)), np.round(rates)
    ),
    "to the nearest 10, half the time": lambda rates, rng: np.where(
        rng.random(len(rates)) < 0.5, np.round(rates / 10) * 10, np.round(rates)
    ),
}


def true_rates(rng, n):
    return np.clip(rng.normal(38, 7, n) + (rng.random(n) < 0.25) * rng.normal(15, 5, n), 18, 90)


def honest(rates, rng):
    """Counts for 60 s, for 30 s doubled or for 15 s times four, and rounds up to one in five."""
    step, rounded = rng.choice([1, 2, 4], p=[0.45, 0.45, 0.1]), rng.uniform(0, 0.2)
    steps = np.where(rng.random(len(rates)) < rounded, rng.choice([5, 10]), step)
    return np.round(rates / steps) * steps


def worker_chances(rng, habit):
    """On each day of a quarter, for a worker who sees about 5 to 60 children a month."""
    by_day = rng.poisson(rng.lognormal(np.log(17), 0.65) / 30, BREATHS_DAYS + QUARTER)
    ends = np.cumsum(by_day)
    written = habit(true_rates(rng, ends[-1]), rng).tolist()
    spans = list(zip(ends[:QUARTER], ends[BREATHS_DAYS:], strict=True))
    known = {(a, b): flags.breaths_chance(Counter(written[a:b])) for a, b in set(spans)}
    return np.array([known[span] for span in spans])


def clinic(rng):
    """Daily cases of 5 to 30 villages of about 100 to 3,000 people, and their expected numbers."""
    villages, days = rng.integers(5, 31), HISTORY_DAYS + QUARTER
    under_five = 0.16 * rng.lognormal(np.log(550), 0.85, villages)
    a_year = under_five * rng.uniform(0.1, 0.4) * rng.lognormal(0, 0.3, villages)
    swing = np.log(rng.uniform(1.5, 4)) / 2  # From the low season to the high.
    phase = rng.uniform(0, 365) + rng.normal(0, 10, (villages, 1))
    level = (
        a_year[:, None] / 365 * np.exp(swing * np.sin(2 * np.pi * (np.arange(days) - phase) / 365))
    )

    def weekly(size, rows):
        return np.repeat(rng.gamma(size, 1 / size, (rows, days // 7 + 1)), 7, axis=1)[:, :days]

    cases = rng.poisson(level * weekly(rng.uniform(2, 10), villages) * weekly(20, 1))
    # A third of the clinics have under a year of records, and some villages join late.
    start = rng.integers(0, HISTORY_DAYS - 90) if rng.random() < 1 / 3 else 0
    late = rng.integers(start, HISTORY_DAYS - 89, villages)
    began = np.where(rng.random(villages) < 0.1, late, start)
    return cases * (np.arange(days) >= began[:, None]), level, began


def looks(cases, began, days):
    """Days by villages."""
    ends = (HISTORY_DAYS + day + 1 for day in days)
    results = (flags.village_chances(cases[:, n - HISTORY_DAYS : n], n - began) for n in ends)
    return np.array([[chance for chance, _, _ in result] for result in results])


def alarms(chances, threshold):
    """A flag that returns within two weeks is the same alarm."""
    gaps = (np.diff(np.flatnonzero(each), prepend=-99) for each in (chances < threshold).T)
    return sum(int((gap > RECENT_DAYS).sum()) for gap in gaps)


def simulate(seed, clinics):
    """The chances where nothing is wrong, by flag and clinic; and the least in each true case."""
    rng = np.random.default_rng(seed)
    quiet, true = {"breaths": [], "village": []}, {name: [] for name in (*HABITS, *OUTBREAKS)}
    for _ in range(clinics):
        workers = [worker_chances(rng, honest) for _ in range(rng.integers(5, 26))]
        quiet["breaths"].append(np.array(workers).T)
        for name, habit in HABITS.items():
            true[name].append(worker_chances(rng, habit).min())
        cases, level, began = clinic(rng)
        quiet["village"].append(looks(cases, began, range(QUARTER)))
        for times, least in OUTBREAKS:
            village, day = rng.integers(len(cases)), rng.integers(QUARTER - 21)
            span, more = slice(HISTORY_DAYS + day, HISTORY_DAYS + day + 14), cases.copy()
            extra = max(least, (times - 1) * level[village, span].sum())
            more[village, span] += rng.poisson(extra / 14, 14)
            true[times, least].append(looks(more, began, range(day, day + 21))[:, village].min())
    return quiet, true


def measured(seed, clinics):
    """With the shipped thresholds: each clinic's false alarms by flag, and the shares found."""
    quiet, true = simulate(seed, clinics)
    limits = {"breaths": flags.BREATHS_THRESHOLD, "village": flags.VILLAGE_THRESHOLD}
    false = {k: np.array([alarms(each, limits[k]) for each in quiet[k]]) for k in limits}
    found = {
        name: np.mean(np.array(least) < limits["breaths" if name in HABITS else "village"])
        for name, least in true.items()
    }
    return false, found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clinics", type=int, default=500)
    parser.add_argument("--only", choices=["choose", "measure"])
    given = parser.parse_args()
    if given.only != "measure":
        quiet, true = simulate(1, given.clinics)
        for kind, chances in quiet.items():
            rates = {t: float(np.mean([alarms(c, t) for c in chances])) for t in THRESHOLDS}
            chosen = max(t for t, rate in rates.items() if rate <= ALLOWED[kind])
            print(f"Choosing, {kind}: {chosen}. False alarms by threshold: {rates}")
            for name in HABITS if kind == "breaths" else OUTBREAKS:
                print(f"  {name}: {np.mean(np.array(true[name]) < chosen):.0%} found")
    if given.only != "choose":
        false, found = measured(2, given.clinics)
        both = sum(false.values())
        print(f"\n| {given.clinics} other clinics | |\n| --- | ---: |")
        for name, each in (false | {"both": both}).items():
            print(f"| False alarms a clinic in a quarter, {name} | {each.mean():.2f} |")
        print(f"| Clinics with more than one | {np.mean(both > 1):.0%} |")
        for name, share in found.items():
            label = name if name in HABITS else "{} times usual, at least {} more".format(*name)
            print(f"| Found: {label} | {share:.1%} |")


if __name__ == "__main__":
    main()
