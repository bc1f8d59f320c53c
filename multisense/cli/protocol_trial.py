"""`multisense protocol try`: a protocol on a table of patients with outcomes."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import click
import msgspec
from msgspec import structs

from multisense.cli.progress import bar
from multisense.clinical import protocol_file
from multisense.policy import site_policy
from multisense.site.markdown import printable
from multisense.site.patient_table import Layout, PatientTable, read_layout, read_patients
from multisense.site.trial import EVERYONE, Group, Trial, try_protocol
from multisense.tables.dates import DATE_ORDERS, DateOrder

_FILE = click.Path(path_type=Path, readable=False)
_MOST_LISTED = 12
_LINE = "{:<22}{:>9}  {:<25}{:<25}{:>8}{:>10}{:>11}  {}"


@click.command("try")
@click.argument("table", type=_FILE)
@click.option("--protocol", type=_FILE, metavar="FILE.toml", help="In place of the site's.")
@click.option("--columns", type=_FILE, metavar="FILE.toml", help="What the table's columns mean.")
@click.option("--outcome", metavar="COLUMN", multiple=True, help="A column of yes and no.")
@click.option("--site", metavar="COLUMN", help="The column that names the place.")
@click.option(
    "--date-order", type=click.Choice(DATE_ORDERS), help="Where the table's dates do not show it."
)
@click.option("--json", "as_json", is_flag=True, help="Print every figure as JSON.")
def try_(
    table: Path,
    protocol: Path | None,
    columns: Path | None,
    outcome: tuple[str, ...],
    site: str | None,
    date_order: DateOrder | None,
    as_json: bool,
) -> None:
    """Show whom the protocol would refer and send home, among the patients in TABLE."""
    policy = site_policy()
    if protocol:
        policy = structs.replace(policy, protocol_file=protocol_file.read(protocol))
    layout = read_layout(columns) if columns else Layout()
    layout = structs.replace(
        layout, outcomes=outcome or layout.outcomes, sites=(site,) if site else layout.sites
    )
    read = read_patients(table, policy.protocol, layout, date_order)
    with bar("Trying") as progress:
        trial = try_protocol(read, policy, progress)
    if as_json:
        about = structs.asdict(read) | {"patients": len(read.patients)}
        about["outcome_unknown"] = about.pop("outcomes")
        click.echo(msgspec.json.encode(about | structs.asdict(trial)).decode())
    else:
        click.echo("\n".join(map(printable, (*_figures(trial), *_notes(read, trial)))))


def _figures(trial: Trial) -> Iterator[str]:
    yield f"Protocol {trial.protocol}. In brackets, 95% intervals."
    yield ""
    yield _LINE.format(
        *("", "patients", "referred now", "sent home", "treated", "clinician", "incomplete"),
        "paper's score: referred, sent home",
    )
    sites = dict(islice(trial.sites.items(), _MOST_LISTED))
    for groups in ({"everyone": trial.overall}, trial.age_groups, sites):
        for name, group in groups.items():
            yield from _group(name, group)
        yield ""
    if len(trial.sites) > len(sites):
        yield f"These are the largest of {len(trial.sites)} sites. --json has them all."


def _group(title: str, group: Group) -> Iterator[str]:
    for name, each in group.items():
        yield _LINE.format(
            title[:21] if name == EVERYONE else f"  {name[:19]}",
            *(each.patients, str(each.referred), str(each.sent_home)),
            *(each.treated_at_home.count, each.see_clinician.count, each.incomplete.count),
            f"{each.score_referred.count}, {each.score_sent_home.count}",
        )


def _notes(read: PatientTable, trial: Trial) -> Iterator[str]:
    notes: dict[str, Iterable[object]] = {
        f"Rows sent home, {outcome}": (*rows[:_MOST_LISTED], *["…"][: len(rows) > _MOST_LISTED])
        for outcome, rows in trial.sent_home_rows.items()
    }
    notes |= {
        "Outcome not known": (f"{name} {n}" for name, n in read.outcomes.items() if n),
        "Required, but never recorded": trial.never_recorded,
        "Impossible or unreadable, so not recorded": (
            f"{q} {n}" for q, n in read.unreadable.items()
        ),
        "Rows left out, without an age": filter(None, [read.without_age]),
        "Rows left out by the selection": filter(None, [read.not_selected]),
        "Columns not read": read.not_read,
    }
    for title, items in notes.items():
        if listed := ", ".join(map(str, items)):
            yield f"{title}: {listed}."
    if not read.outcomes:
        yield "The table has no known outcome column. Name one with --outcome."
    yield "What was not recorded fires no rule, so an incomplete visit can count as sent home."
