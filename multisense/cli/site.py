"""`multisense site`: validation, proposals and models from the site's confirmed outcomes."""

from datetime import date
from pathlib import Path

import click
from msgspec import structs

from multisense.cli.audit import echo_audit, echo_grid, echo_lines, json_option, report_option
from multisense.cli.progress import bar
from multisense.cli.records_access import signed_in
from multisense.cli.records_options import Day, echo_json
from multisense.packs import site_models
from multisense.records.store import Store
from multisense.site import activation, performance, proposal, retraining, wording
from multisense.site.audit import report as pages
from multisense.site.audit import wording as audit_wording
from multisense.site.outcomes import confirmed_visits
from multisense.site.panel import Panel

_since = click.option("--since", type=Day(), help="Leave out visits before this day.")
_sensitivity = click.option(
    "--sensitivity",
    type=float,
    default=proposal.SENSITIVITY,
    show_default=True,
    help="The share of pneumonia whose fused score should reach MODERATE.",
)


@click.group()
def site() -> None:
    """Prove and improve the models on this site's patients."""


@site.command()
@_since
@json_option
@report_option
def validate(since: date | None, as_json: bool, report: Path | None) -> None:
    """Measure each signal, the guideline and the fused score against confirmed outcomes."""
    with signed_in() as store:
        policy = store.policies.in_force()
        panel = Panel.of(confirmed_visits(store, since=since), policy)
    validation = performance.validate(panel, policy.profile)
    if as_json:
        echo_json(validation)
    else:
        echo_lines(wording.findings(validation))
        echo_grid(wording.performance(validation))
    if report:
        pages.write_report(report, "Site validation", wording.report_parts(validation))


@site.command()
@_sensitivity
@_since
@json_option
def propose(sensitivity: float, since: date | None, as_json: bool) -> None:
    """Show learnt weights and thresholds beside the current ones. Changes nothing."""
    with signed_in() as store:
        proposed = _propose(store, sensitivity, since)
    if as_json:
        echo_json(proposed)
    else:
        _echo_proposal(proposed)


@site.command()
@click.argument("name")
@_sensitivity
@_since
@click.option("--yes", is_flag=True, help="Do not ask.")
def adopt(name: str, sensitivity: float, since: date | None, yes: bool) -> None:
    """Put the proposal in force, as the next version of the profile NAME."""
    with signed_in() as store:
        proposed = _propose(store, sensitivity, since)
        policy = structs.replace(store.policies.in_force(), profile=proposed.proposed.profile)
        preview = store.policies.preview(policy)
        _echo_proposal(proposed)
        click.echo(
            f"\nOf {preview.total} stored screenings, {preview.changed} would have had another "
            f"band, {preview.lowered} of them a lower one. They stay as they are."
        )
        if not yes:
            click.confirm("Use it for new visits?", abort=True, err=True)
        saved = store.policies.save(name, policy).profile
    echo_lines([f"{saved.name}, version {saved.version}, is in force."])


@site.command()
@click.argument("pathway", type=click.Choice(list(retraining.RETRAINABLE)))
@json_option
@report_option
def retrain(pathway: str, as_json: bool, report: Path | None) -> None:
    """Train and audit a model on the recordings that were kept with consent."""
    with signed_in() as store, bar("Training") as progress:
        model, audit = retraining.retrain(store, pathway, progress)
    if as_json:
        echo_json({"model": model, "audit": audit})
    else:
        echo_audit(audit)
        if model.passed:
            click.echo(f"\nTo use it: multisense site activate {model.name}")
    if report:
        pages.write_report(report, f"Audit of {model.name}", pages.audit_parts(audit))


@site.command()
@json_option
def models(as_json: bool) -> None:
    """List the models that this site has trained."""
    kept, in_use = site_models.kept(), site_models.in_use()
    if as_json:
        echo_json({"models": kept, "active": in_use})
    elif not kept:
        click.echo("This site has trained no model.")
    else:
        rows = (
            [
                *(each.name, f"{each.trained_at:%Y-%m-%d}"),
                audit_wording.figure(each.auroc, each.interval),
                "passed" if each.passed else "not passed",
                "yes" if each.name in in_use.values() else "",
            ]
            for each in kept
        )
        echo_grid([["Model", "Trained", "AUROC", "Audit", "Active"], *rows])


@site.command()
@click.argument("name")
def activate(name: str) -> None:
    """Screen with a model of this site. It must have passed its audit."""
    with signed_in() as store:
        model = activation.activate(store, name)
    click.echo(f"{model.name} is in use, for patients of {model.age_spans} months.")


@site.command()
@click.argument("pathway")
def deactivate(pathway: str) -> None:
    """Stop using the site's own model for PATHWAY."""
    with signed_in() as store:
        activation.deactivate(store, pathway)
    click.echo(f"The site's {pathway} model is no longer in use.")


def _propose(store: Store, sensitivity: float, since: date | None) -> proposal.Proposal:
    policy = store.policies.in_force()
    panel = Panel.of(confirmed_visits(store, since=since), policy)
    return proposal.propose(panel, policy.profile, sensitivity)


def _echo_proposal(proposed: proposal.Proposal) -> None:
    echo_lines(wording.proposal_notes(proposed))
    echo_grid(wording.side_by_side(proposed))
