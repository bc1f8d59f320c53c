"""Simulated cohorts with planted effects. No row is a real patient's."""

import numpy as np
from scipy.special import expit

from multisense.site.audit.cohort import Cohort


def columns(patients=400, *, skill=0.0, leak=0.0, visits=1, seed=0):
    """The disease follows site and age. The score hears it by `skill`, and the site by `leak`."""
    chance = np.random.default_rng(seed)
    site, age = chance.integers(3, size=patients), chance.uniform(18, 90, patients).round(1)
    ill = chance.random(patients) < expit(1.2 * (site - 1) + (age - 54) / 30 - 0.3)
    own = skill * (ill - 0.5) + leak * (site - 1) + chance.normal(size=patients)
    who = np.repeat(np.arange(patients), visits)
    return {
        "patient": [f"p{each:06}" for each in who],
        "label": ill[who].astype(int).tolist(),
        "score": expit(own[who] + chance.normal(0, 0.1, len(who))).round(4).tolist(),
        "site": np.array(["north", "river", "south"])[site[who]].tolist(),
        "age": age[who].tolist(),
        "sex": chance.choice(["female", "male"], patients)[who].tolist(),
    }


def cohort(table, **changes):
    """A change to None drops that column."""
    table = {name: cells for name, cells in (table | changes).items() if cells is not None}
    return Cohort.of(table.pop("patient"), table.pop("label"), table.pop("score"), table)
