"""What a protocol would have advised for a table of patients whose outcomes are known."""

import math
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from multisense.clinical.answers import ADULT_FROM_MONTHS, FIVE_YEARS
from multisense.clinical.assessment import Policy, assess
from multisense.clinical.bands import Action, Band
from multisense.clinical.decision import decide
from multisense.clinical.facts import Facts
from multisense.clinical.protocol_file import built_in
from multisense.clinical.symptoms import score_symptoms
from multisense.site.patient_table import Patient, PatientTable
from multisense.worker import Progress, ignore_progress

EVERYONE = "all"
AGE_GROUPS = {
    "under 2 months": 2,
    "2-59 months": FIVE_YEARS,
    "5-17 years": ADULT_FROM_MONTHS,
    "adults": math.inf,
}
"""Each with the age in months at which it ends."""
_Z = 1.959964


class Share(Struct, frozen=True):
    count: int
    share: float
    interval: tuple[float, float]
    """Wilson's, at 95%."""

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.count} {self.share:.1%} ({low * 100:.1f}-{high * 100:.1f})"


class Figures(Struct, frozen=True, kw_only=True):
    """The four actions add up to `patients`."""

    patients: int
    referred: Share
    see_clinician: Share
    treated_at_home: Share
    sent_home: Share
    incomplete: Share
    """Not referred, and the app would first have asked for an answer that the table lacks."""
    score_referred: Share
    score_sent_home: Share
    """By the paper's symptom score alone: its URGENT band, and its LOW band."""


Group = dict[str, Figures]
"""For `EVERYONE`, and for those with each outcome that somebody had."""


class Trial(Struct, frozen=True, kw_only=True):
    protocol: str
    overall: Group
    age_groups: dict[str, Group]
    sites: dict[str, Group]
    """The largest first."""
    sent_home_rows: dict[str, list[int]]
    """By outcome, as a spreadsheet numbers them."""
    never_recorded: list[str]
    """The required questions that no row answers."""


class _Advice(Struct, frozen=True):
    patient: Patient
    action: Action
    missing: tuple[str, ...]
    score_band: Band


def try_protocol(
    table: PatientTable, policy: Policy, progress: Progress = ignore_progress
) -> Trial:
    """A sign that was not recorded fires no rule, so an incomplete visit can count as sent home."""
    advised = []
    for done, patient in enumerate(table.patients):
        progress(done / len(table.patients))
        advised.append(_advise(patient, policy))
    by_age: dict[str, list[_Advice]] = {name: [] for name in AGE_GROUPS}
    by_site, spellings = defaultdict(list), dict[str, str]()
    for each in advised:
        age, site = each.patient.answers.age_months, each.patient.site
        by_age[next(name for name, end in AGE_GROUPS.items() if age < end)].append(each)
        if table.site_column:
            by_site[spellings.setdefault(site.casefold(), site or "(empty)")].append(each)

    def group(members: Sequence[_Advice]) -> Group:
        having = {o: [m for m in members if o in m.patient.outcomes] for o in table.outcomes}
        return {
            name: _figures(some) for name, some in {EVERYONE: members, **having}.items() if some
        }

    at_home = [each.patient for each in advised if each.action is Action.HOME_CARE]
    recorded = {name for patient in table.patients for name in patient.answers}
    missing = {name for each in advised for name in each.missing} - recorded
    return Trial(
        protocol=policy.protocol.version,
        overall=group(advised),
        age_groups={name: group(members) for name, members in by_age.items() if members},
        sites={s: group(by_site[s]) for s in sorted(by_site, key=lambda s: (-len(by_site[s]), s))},
        sent_home_rows={o: [p.line for p in at_home if o in p.outcomes] for o in table.outcomes},
        never_recorded=[name for name in policy.protocol.question if name in missing],
    )


def share(count: int, total: int) -> Share:
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    half = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return Share(count, count / total, (max(0, centre - half), min(1, centre + half)))


def _advise(patient: Patient, policy: Policy) -> _Advice:
    assessment = assess(patient.answers, {}, policy)
    action = decide(assessment.facts, {}, policy.profile, ()).action
    missing = () if action is Action.REFER_NOW else assessment.missing_required
    return _Advice(
        patient, action, missing, score_symptoms(Facts(built_in(), patient.answers)).band
    )


def _figures(members: Sequence[_Advice]) -> Figures:
    actions, bands = [m.action for m in members], [m.score_band for m in members]
    total = len(members)
    return Figures(
        patients=total,
        referred=share(actions.count(Action.REFER_NOW), total),
        see_clinician=share(actions.count(Action.SEE_CLINICIAN), total),
        treated_at_home=share(actions.count(Action.TREAT_AND_REVIEW), total),
        sent_home=share(actions.count(Action.HOME_CARE), total),
        incomplete=share(sum(bool(m.missing) for m in members), total),
        score_referred=share(bands.count(Band.URGENT), total),
        score_sent_home=share(bands.count(Band.LOW), total),
    )
