"""A validation and a proposal in sentences and tables, for the terminal and the report."""

from collections.abc import Iterator

from multisense.site.audit import report
from multisense.site.audit.cohort import FEWEST_PATIENTS
from multisense.site.audit.wording import HEADLINES, Grid, estimate, figure
from multisense.site.performance import Gain, Validation
from multisense.site.proposal import Proposal


def findings(validation: Validation) -> list[str]:
    profile, gain = validation.profile, validation.fusion_gain
    return [
        f"{validation.visits} visits with a confirmed outcome: {validation.positive_patients} "
        f"patients with pneumonia and {validation.negative_patients} without.",
        f"The profile is {profile.name}, version {profile.version}.",
        _verdict("Fusion", gain, f"the best single signal, {gain.over}")
        if gain
        else "No single signal has enough patients to be compared with fusion.",
    ]


def performance(validation: Validation) -> Grid:
    grid = [["", "With", "Without", "AUROC", "Sensitivity", "Specificity", "Audit"]]
    for each in validation.performance:
        cells = ["–", "–", "–", f"Needs {FEWEST_PATIENTS} patients of each kind"]
        if each.audit and (point := each.audit.operating_point):
            cells = [
                figure(each.audit.auroc, each.audit.auroc_interval),
                *(estimate(point.sensitivity), estimate(point.specificity)),
                HEADLINES[each.audit.verdict],
            ]
        grid.append([each.name, str(each.positive_patients), str(each.negative_patients), *cells])
    return grid


def proposal_notes(proposal: Proposal) -> Iterator[str]:
    yield (
        f"For a sensitivity of {proposal.sensitivity:g}. The proposal's rates are cross-validated "
        "by patient. No profile moves a safety floor."
    )
    if not proposal.reachable:
        yield "The fused score alone cannot reach that: too many patients with pneumonia score 0."
    if proposal.gain:
        yield _verdict("The proposal's fused score", proposal.gain, "the current one")


def side_by_side(proposal: Proposal) -> Grid:
    columns = []
    for trial in (proposal.current, proposal.proposed):
        weights = trial.profile.weights
        column = {
            f"Weight of {name}": f"{weights.get(name, 0) / sum(weights.values()):.2f}"
            for name in proposal.proposed.profile.weights
        }
        column["MODERATE from"] = f"{trial.profile.moderate_from:.2f}"
        column["HIGH from"] = f"{trial.profile.high_from:.2f}"
        for title, rates in (
            ("Fused score, from MODERATE", trial.fused),
            ("Band shown, from MODERATE", trial.shown),
            ("Band shown, from HIGH", trial.shown_high),
        ):
            column[f"{title}: sensitivity"] = estimate(rates.sensitivity)
            column[f"{title}: specificity"] = estimate(rates.specificity)
        columns.append(column)
    current, proposed = columns
    return [["", "Current", "Proposed"], *([k, current[k], proposed[k]] for k in current)]


def report_parts(validation: Validation) -> Iterator[str]:
    yield from (report.element("p", sentence) for sentence in findings(validation))
    yield report.table(performance(validation))
    for each in validation.performance:
        if each.audit:
            yield report.element("h2", each.name)
            yield from report.audit_parts(each.audit)


def _verdict(subject: str, gain: Gain, rival: str) -> str:
    verb = "beats" if gain.shown else "is not shown to beat"
    return (
        f"{subject} {verb} {rival}: AUROC {gain.auroc:.3f} against {gain.other_auroc:.3f} on "
        f"{gain.rows} visits, a gain of {figure(gain.auroc - gain.other_auroc, gain.interval)}, "
        f"one-sided p = {gain.p:.3f}."
    )
