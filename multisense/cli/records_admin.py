"""The `records` commands for accounts, recovery, the audit trail and the site's policy."""

from pathlib import Path

import click
from msgspec import structs

from multisense.cli.progress import bar
from multisense.cli.records_access import (
    PASSWORD,
    RECOVERY_KEY,
    account_name,
    given_or_asked,
    signed_in,
)
from multisense.cli.records_options import (
    OneOf,
    as_json_option,
    echo_json,
    echo_rest,
    echo_table,
    limit_option,
    offset_option,
    printable,
)
from multisense.clinical import protocol_file
from multisense.clinical.assessment import Policy
from multisense.clinical.caution import less_cautious
from multisense.policy import load_profile
from multisense.records.recovery_sheet import recovery_sheet
from multisense.records.roles import Role
from multisense.records.store import Store, existing_folder, recover, sign_in
from multisense.report.recovery_sheet import RecoverySheet

NEW_PASSWORD = "MULTISENSE_NEW_PASSWORD"

name_argument = click.argument("name")
weights_argument = click.argument("weights", metavar="PRESET|FILE.toml")
protocol_option = click.option(
    "--protocol", metavar="FILE.toml|who", help="[default: the protocol in force]"
)
indrawing_option = click.option(
    "--treat-indrawing/--refer-indrawing",
    default=None,
    help="At 2-59 months without a risk factor.  [default: as now]",
)


def echo_recovery_key(sheet: RecoverySheet) -> None:
    whose = f" for {printable(sheet.clinic)}" if sheet.clinic else ""
    click.echo(
        f"Recovery key: {sheet.key}\nMade on {sheet.made}{whose}.\n\n"
        "Print it or write it down, and keep it away from the laptop. It opens the records and\n"
        "their backups when every password is forgotten, for whoever holds it."
    )


def _new_password() -> str:
    return given_or_asked(NEW_PASSWORD, "New password", new=True)


@click.group()
def accounts() -> None:
    """Who can sign in, and with which role."""


@accounts.command("list")
def list_accounts() -> None:
    """Every account."""
    with signed_in() as store:
        rows = ((a.name, a.role, "" if a.active else "disabled") for a in store.accounts.all())
        echo_table({"name": 24, "role": 14, "": 0}, rows)


@accounts.command()
@name_argument
@click.option("--role", type=OneOf(Role), default=Role.HEALTH_WORKER.value, show_default=True)
def add(name: str, role: Role) -> None:
    """Make an account."""
    with signed_in() as store:
        store.accounts.add(name, _new_password(), role)


@accounts.command("role")
@name_argument
@click.argument("role", type=OneOf(Role))
def set_role(name: str, role: Role) -> None:
    """Change an account's role."""
    with signed_in() as store:
        store.accounts.set_role(name, role)


@accounts.command()
@name_argument
def disable(name: str) -> None:
    """Shut an account out. `reset` lets it in again."""
    with signed_in() as store:
        store.accounts.disable(name)


@accounts.command()
@name_argument
def reset(name: str) -> None:
    """Give an account a new password."""
    with signed_in() as store:
        store.accounts.reset_password(name, _new_password())


@accounts.command()
def password() -> None:
    """Change your own password."""
    existing_folder()
    name, old = account_name(), given_or_asked(PASSWORD, "Password")
    with sign_in(name, old) as store:
        store.accounts.change_password(old, _new_password())


@click.command("recovery-key")
def recovery_key() -> None:
    """Show the recovery key again."""
    with signed_in() as store:
        echo_recovery_key(recovery_sheet(store))


@click.command("recover")
@name_argument
@click.option("--new-administrator", is_flag=True, help="Make NAME, as an administrator.")
def recover_(name: str, new_administrator: bool) -> None:
    """Set NAME's password with the recovery key."""
    existing_folder()
    key = given_or_asked(RECOVERY_KEY, "Recovery key")
    with recover(key, name, _new_password(), new_administrator=new_administrator) as store:
        click.echo(f"{store.account.name} ({store.account.role}) can sign in again.")


@click.command("idle-lock")
@click.argument("minutes", type=int, required=False)
def idle_lock(minutes: int | None) -> None:
    """Show or set how long the window may stand idle before it locks."""
    with signed_in() as store:
        if minutes is not None:
            store.set_idle_minutes(minutes)
        click.echo(f"Minutes until an idle window locks: {store.idle_minutes}")


@click.command()
@click.option("--patient", help="Only what concerns this patient id.")
@limit_option
@offset_option
@as_json_option
def audit(patient: str | None, limit: int, offset: int, as_lines: bool) -> None:
    """Who viewed, changed and exported what, newest first."""
    with signed_in() as store:
        page = store.audit.entries(offset, limit, patient_id=patient)
    if as_lines:
        for entry in page.items:
            echo_json(entry)
    else:
        rows = (
            (e.at, e.who, e.action, e.detail or e.screening_id or e.patient_id) for e in page.items
        )
        echo_table({"when": 25, "who": 16, "what": 20, "": 0}, rows)
    echo_rest(len(page.items), page.total)


@click.group()
def policy() -> None:
    """The protocol, weights and thresholds that this site screens by."""


@policy.command("list")
def list_policies() -> None:
    """Every saved policy, newest first."""
    with signed_in() as store:
        rows = (
            (
                "*" * s.in_force,
                s.policy.profile.name,
                s.policy.profile.version,
                s.at.date(),
                s.author,
            )
            for s in store.policies.all()
        )
        echo_table({"": 1, "name": 24, "version": 7, "saved": 10, "by": 0}, rows)
        _echo_in_force(store)


@policy.command()
@weights_argument
@indrawing_option
@protocol_option
def preview(weights: str, treat_indrawing: bool | None, protocol: str | None) -> None:
    """How many stored screenings these settings would have given another action or band."""
    with signed_in() as store:
        _preview(store, weights, treat_indrawing, protocol)


@policy.command()
@name_argument
@weights_argument
@indrawing_option
@protocol_option
@click.option("--yes", is_flag=True, help="Do not ask after the preview.")
def save(
    name: str, weights: str, treat_indrawing: bool | None, protocol: str | None, yes: bool
) -> None:
    """Put settings in force, as the next version of NAME."""
    with signed_in() as store:
        proposed = _preview(store, weights, treat_indrawing, protocol)
        if not yes:
            click.confirm("Use them for new screenings?", abort=True, err=True)
        store.policies.save(name, proposed)
        _echo_in_force(store)


@policy.command()
@click.argument("name", required=False)
@click.option("--version", type=click.IntRange(1, 10**9), help="[default: the latest]")
def use(name: str | None, version: int | None) -> None:
    """Go back to a saved policy, or without NAME to the built-in one."""
    with signed_in() as store:
        store.policies.use(name, version)
        _echo_in_force(store)


COMMANDS = [accounts, recovery_key, recover_, idle_lock, audit, policy]


def _preview(
    store: Store, weights: str, treat_indrawing: bool | None, protocol: str | None
) -> Policy:
    proposed = structs.replace(store.policies.in_force(), profile=load_profile(weights))
    if treat_indrawing is not None:
        proposed = structs.replace(proposed, treat_indrawing=treat_indrawing)
    if protocol:
        text = "" if protocol == protocol_file.BUILT_IN else protocol_file.read(Path(protocol))
        proposed = structs.replace(proposed, protocol_file=text)
        for difference in less_cautious(proposed.protocol):
            click.echo(f"Less cautious, or another dose: {difference.text}")
    with bar("Re-scoring") as progress:
        result = store.policies.preview(proposed, progress)
    for headline, changes in result.in_words():
        click.echo("\n  ".join(map(str, [headline, *changes])))
    return proposed


def _echo_in_force(store: Store) -> None:
    profile = store.policies.in_force().profile
    click.echo(f"In force: {profile.name}, version {profile.version}")
