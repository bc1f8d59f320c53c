"""The one button: read what the stick has for this store, then write what is new."""

import shutil
from pathlib import Path

from filelock import FileLock
from sqlite_utils import Database

from multisense import __version__
from multisense.clinic.sync import closures, outbox, peers, shared_files, shared_settings, stick
from multisense.clinic.sync.outcome import Synced
from multisense.clinic.sync.parcel import SharedFile, Status
from multisense.clinic.sync.receiving import receive
from multisense.clinic.sync.sending import send
from multisense.clinic.sync.stick import Stick
from multisense.errors import CancelledError, InputError, MultiSenseError
from multisense.message import say
from multisense.packs.meter import portion
from multisense.records import backups, escrow, membership, policies
from multisense.records.accounts import share_keyring
from multisense.records.database import set_setting, setting, value
from multisense.records.errors import StoreError
from multisense.records.key_change import KEY_CHANGE_DUE, replace_key
from multisense.records.keys import login
from multisense.records.roles import Permission
from multisense.records.session import Session, find_account, now
from multisense.records.store import IDLE_MINUTES, Store
from multisense.worker import Progress, ignore_progress

LAST_SYNC = "last_sync"
FORMER = "former_laptop"
"""A setting: the id of a store that joined with records of its own."""


def sync(
    store: Store,
    folder: Path,
    *,
    from_retired: str | None = None,
    progress: Progress = ignore_progress,
) -> Synced:
    """At the clinic or on a field laptop, by any role.

    With `from_retired`, an administrator vouches for what that laptop left on this stick.
    """
    needs = Permission.ADMINISTER if from_retired else Permission.SCREEN
    with store.session.reading(needs) as db:
        if from_retired:
            peers.named(db, from_retired)
    outcome = exchange(store.session, folder, from_retired, progress)
    with store.session.connection() as db:
        store.idle_minutes = setting(db, "idle_minutes") or IDLE_MINUTES
    return outcome


def exchange(
    session: Session, folder: Path, from_retired: str | None, progress: Progress
) -> Synced:
    with session.connection() as db:
        if not membership.syncs(db):
            raise InputError(
                say("There is nothing to sync with. First enrol a laptop, or join a clinic.")
            )
        ours, in_field = Stick(folder, membership.clinic_id(db)), membership.is_field_laptop(db)
    outcome = Synced()
    with stick.explained(), FileLock(session.folder.parent / "sync.lock", mode=0o600):
        if in_field:
            _in_the_field(session, ours, outcome, progress)
        else:
            _at_the_clinic(session, ours, from_retired, outcome, progress)
    with peers.changing(session) as db:
        set_setting(db, LAST_SYNC, now().isoformat())
    backups.scrub(session)
    return outcome


def _at_the_clinic(
    session: Session, ours: Stick, from_retired: str | None, outcome: Synced, progress: Progress
) -> None:
    with session.connection() as db:
        known = peers.every(db)
    senders = ours.senders()
    for done, laptop in enumerate(known):
        progress(0.3 * done / len(known))
        if not laptop.retired or login(laptop.name) == login(from_retired or ""):
            receive(session, laptop, ours.mailbox(laptop.id, to_clinic=True), outcome)
        elif laptop.id in senders:
            outcome.retired_waiting.append(laptop.name)
            outcome.warn(
                say(
                    "{name} is retired, so what it left on this stick was not read.",
                    name=laptop.name,
                )
            )
        if laptop.retired:
            shutil.rmtree(ours.mailbox(laptop.id, to_clinic=False), ignore_errors=True)
        if laptop.retired or laptop.status:
            ours.invitation(laptop.id).unlink(missing_ok=True)
    if senders - {laptop.id for laptop in known}:
        outcome.warn(
            say(
                "The stick has records from a laptop that is not enrolled here. Enrol it again: "
                "it keeps its records when it joins."
            )
        )
    files = shared_files.present(session)
    with peers.changing(session) as db:
        session.audit("synced", detail=_figures(outcome))
        for status in [laptop.status for laptop in peers.in_service(db) if laptop.status]:
            closures.learn(session, db, status.closures, outcome)
        _note_if_shut_out(session, db, outcome)
        outbox.queue_new(db)
        laptops, common = peers.in_service(db), shared_settings.common(session, db, files)
        for laptop in laptops:
            outbox.rescan_if_due(db, laptop)
            peers.put(db, laptop)
        settings = [shared_settings.for_laptop(session, db, laptop, common) for laptop in laptops]
    lacked: list[SharedFile] = []
    for done, (laptop, its) in enumerate(zip(laptops, settings, strict=True)):
        progress(0.3 + 0.3 * done / len(laptops))
        send(session, laptop.id, ours.mailbox(laptop.id, to_clinic=False), its, outcome)
        held = laptop.status.files if laptop.status else ()
        lacked += [file for file in its.files if _mark(file) not in held]
    try:
        shared_files.put_on_stick(
            session.folder.parent, ours.files, lacked, portion(progress, 0.6, 1)
        )
    except OSError as error:
        stick.clear(ours.files)  # The laptops need room for their records.
        outcome.warn(
            say(
                "The records are on the stick, but not the models and translations ({cause}).",
                cause=error.strerror or str(error),
            )
        )


def _in_the_field(session: Session, ours: Stick, outcome: Synced, progress: Progress) -> None:
    with session.connection() as db:
        (clinic,) = peers.every(db)
    try:
        receive(session, clinic, ours.mailbox(clinic.id, to_clinic=False), outcome)
    finally:
        with peers.changing(session) as db:
            shared_settings.drop_old_passwords(session, db)
            policies.write_mirror(db, session.folder.parent)
            escrow.write(db, session.folder, session.key)
            wanted, key_is_due = shared_settings.received(db).files, setting(db, KEY_CHANGE_DUE)
            _note_if_shut_out(session, db, outcome)
        share_keyring(session)
    if key_is_due:
        try:
            replace_key(session)
        except StoreError as error:
            outcome.warn(
                say("This laptop's key will be changed at a later sync. {why}", why=error.message)
            )
    try:
        if lacking := shared_files.take_from_stick(session, ours.files, wanted, progress):
            outcome.warn(say("Still to come from the clinic: {files}.", files=", ".join(lacking)))
    except CancelledError:
        raise
    except (MultiSenseError, OSError) as error:  # The records must still go.
        cause = error.message if isinstance(error, MultiSenseError) else str(error)
        outcome.warn(say("The models and translations were not all taken. {why}", why=cause))
    held = tuple(sorted(map(_mark, shared_files.present(session))))
    with peers.changing(session) as db:
        session.audit("synced", detail=_figures(outcome))
        outbox.queue_new(db)
        status = Status(
            version=__version__,
            patients=value(db, "SELECT count(*) FROM patients"),
            screenings=value(db, "SELECT count(*) FROM screenings WHERE voided = 0"),
            files=held,
            sheet=setting(db, membership.SHEET),
            former=setting(db, FORMER),
            closures=shared_settings.received(db).closures,
        )
    send(session, clinic.id, ours.mailbox(clinic.id, to_clinic=True), status, outcome)


def _note_if_shut_out(session: Session, db: Database, outcome: Synced) -> None:
    session.account = find_account(db, session.account.name) or session.account
    outcome.shut_out = not session.account.active


def _mark(file: SharedFile) -> str:
    return f"{file.path} {file.checksum[:16]}"


def _figures(outcome: Synced) -> str:
    return f"{outcome.received['screened']} screenings, {outcome.received['erased']} erasures"
