"""`multisense init`, and the `records` commands that read screenings and add to them."""

from datetime import date
from pathlib import Path

import click
import msgspec

from multisense.cli import (
    records_admin,
    records_follow_up,
    records_month,
    records_patients,
    records_transfer,
    sheets,
)
from multisense.cli.records_access import PASSWORD, account_name, given_or_asked, signed_in
from multisense.cli.records_options import (
    PATH,
    Day,
    OneOf,
    as_json_option,
    echo_conflicts,
    echo_json,
    echo_records,
    echo_rest,
    echo_standing,
    echo_table,
    filtered,
    limit_option,
    marked_name,
    offset_option,
    printable,
    screening_argument,
)
from multisense.clinical.bands import Action, Band
from multisense.errors import InputError
from multisense.policy import load_profile
from multisense.records import rescoring
from multisense.records.folder import store_folder
from multisense.records.history import describe_conflict, describe_fact
from multisense.records.record import as_json
from multisense.records.search import Filter
from multisense.records.session import now
from multisense.records.store import create, refuse_if_set_up
from multisense.report.recovery_sheet import RecoverySheet


@click.command()
def init() -> None:
    """Create the store and its first account, which may do everything."""
    refuse_if_set_up()
    recovery_key = create(account_name(), given_or_asked(PASSWORD, "Password", new=True))
    click.echo(f"The store is in {store_folder()}.\n")
    records_admin.echo_recovery_key(RecoverySheet(recovery_key, now().date()))


@click.group(
    commands=[
        *records_follow_up.COMMANDS,
        *records_patients.COMMANDS,
        *records_month.COMMANDS,
        *records_transfer.COMMANDS,
        *records_admin.COMMANDS,
        *sheets.COMMANDS,
    ]
)
def records() -> None:
    """Read, review, move and look after the stored screenings."""


@records.command("list")
@filtered
@as_json_option
def list_screenings(wanted: Filter, as_lines: bool) -> None:
    """Every stored screening, or those that the options choose, oldest first."""
    with signed_in() as store:
        echo_records(store.search.every(wanted), as_lines=as_lines)


@records.command()
@screening_argument
@as_json_option
def show(screening_id: str, as_lines: bool) -> None:
    """One screening, with all that was added to it."""
    with signed_in() as store:
        record = store.screenings.open(screening_id)
        if as_lines:
            echo_json(
                as_json(record) | {"original": record.original, "additions": record.additions}
            )
            return
        patient = record.patient
        who = (patient.village, patient.caregiver, patient.phone)
        lines = [
            f"{marked_name(record) or 'No name'} (patient {record.patient_id})",
            *filter(None, [", ".join(filter(None, who))]),
            f"Screened by {record.worker} on {record.at:%Y-%m-%d at %H:%M}; code {record.code}",
            *(f"Conflict. {describe_conflict(conflict)}" for conflict in record.conflicts),
        ]
        click.echo("\n".join(map(printable, lines)))
        echo_standing(record)
        for line in ("", *record.screening.summary.text.splitlines(), ""):
            click.echo(printable(line))
        for event in record.additions:
            told = describe_fact(event.fact, record)
            click.echo(printable(f"{event.at:%Y-%m-%d %H:%M} {event.author}: {told}"))


@records.command()
@filtered
@limit_option
@offset_option
@as_json_option
def queue(wanted: Filter, limit: int, offset: int, as_lines: bool) -> None:
    """Screenings that await review, most urgent first."""
    with signed_in() as store:
        page = store.search.review_queue(wanted, offset, limit)
        echo_records(page.items, as_lines=as_lines)
        echo_rest(len(page.items), page.total)


@records.command()
@filtered
@as_json_option
def dashboard(wanted: Filter, as_lines: bool) -> None:
    """Counts by week, band, village and worker."""
    with signed_in() as store:
        board = store.dashboard(wanted)
    if as_lines:
        echo_json(board)
        return
    headings = ("visits", *Band, "referred", "overdue", "died")
    columns = {"": 28} | {name: len(name) for name in headings}
    groups = {
        "all": board.total,
        **{f"week of {monday}": counts for monday, counts in board.weeks.items()},
        **{f"village {name or '(none)'}": counts for name, counts in board.villages.items()},
        **{f"worker {name}": counts for name, counts in board.workers.items()},
    }
    rows = (
        (k, c.screenings, *c.bands.values(), c.referrals, c.overdue, c.deaths)
        for k, c in groups.items()
    )
    echo_table(columns, rows)


@records.command()
@screening_argument
@click.argument("verdict", type=click.Choice(["agree", "disagree"], case_sensitive=False))
@click.option("--note", default="", help="A message to the worker. A disagreement needs one.")
@click.option("--action", type=OneOf(Action), help="What is to be done instead.")
def review(screening_id: str, verdict: str, note: str, action: Action | None) -> None:
    """Record a reviewer's view of the advice."""
    with signed_in() as store:
        agrees = verdict == "agree"
        record = store.screenings.review(screening_id, agrees=agrees, note=note, action=action)
        echo_standing(record)


@records.command()
@screening_argument
@click.argument("reason")
@click.option("--action", type=OneOf(Action), help="What was done instead.")
def disagree(screening_id: str, reason: str, action: Action | None) -> None:
    """Record that the worker disagrees with the advice."""
    with signed_in() as store:
        echo_standing(store.screenings.disagree(screening_id, reason, action))


@records.command()
@screening_argument
@click.argument("reason")
@click.option("--answers", type=PATH, help="All the answers, as `screen --answers` takes them.")
@click.option("--weights", metavar="PRESET|FILE.toml")
@click.option("--reanalyse", is_flag=True, help="Run today's models on the kept film and sounds.")
def correct(
    screening_id: str, reason: str, answers: Path | None, weights: str | None, reanalyse: bool
) -> None:
    """Add a corrected or re-scored result. The original stays."""
    from multisense.intake.entries import read_answers

    profile = load_profile(weights) if weights else None
    with signed_in() as store:
        used = store.screenings.open(screening_id).screening.assessment.policy
        entry = read_answers(answers, used.protocol) if answers else None
        if entry and (entry.files or entry.transcript):
            raise InputError("A correction takes answers only, without files or a transcript.")
        if entry and entry.passed_over:
            click.echo(f"Not read: {', '.join(map(repr, entry.passed_over))}.", err=True)
        record = rescoring.rescore(
            store,
            screening_id,
            reason,
            answers=entry.answers if entry else None,
            policy=msgspec.structs.replace(used, profile=profile or used.profile),
            reanalyse=reanalyse,
        )
        echo_standing(record)


@records.command()
@screening_argument
@click.argument("day", type=Day())
def redate(screening_id: str, day: date) -> None:
    """Correct the date of a visit."""
    with signed_in() as store:
        echo_records([store.screenings.redate(screening_id, day)], as_lines=False)


@records.command()
@screening_argument
@click.argument("reason")
def void(screening_id: str, reason: str) -> None:
    """Take a screening entered in error out of every list and count. It is kept."""
    with signed_in() as store:
        echo_records([store.screenings.void(screening_id, reason)], as_lines=False)


@records.command()
@screening_argument
def reinstate(screening_id: str) -> None:
    """Bring back a voided screening."""
    with signed_in() as store:
        echo_records([store.screenings.reinstate(screening_id)], as_lines=False)


@records.command()
@as_json_option
def conflicts(as_lines: bool) -> None:
    """Where two laptops differ. Giving the field again, by edit or outcome, settles it."""
    with signed_in() as store:
        for known in store.patients.in_conflict():
            (echo_json if as_lines else echo_conflicts)(known)


@records.command("withdraw-consent")
@screening_argument
@click.confirmation_option(prompt="Delete this screening's recordings for good?")
def withdraw_consent(screening_id: str) -> None:
    """Delete a screening's recordings for good."""
    with signed_in() as store:
        echo_standing(store.screenings.withdraw_consent(screening_id))
