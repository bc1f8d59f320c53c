"""What an administrator does about the clinic's laptops."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sqlite_utils import Database

from multisense.clinic.sync import identity, invitation, peers, shared_files, shared_settings, stick
from multisense.clinic.sync.admission import Verdict
from multisense.clinic.sync.exchange import exchange
from multisense.clinic.sync.invitation import Invitation
from multisense.clinic.sync.outcome import Synced
from multisense.clinic.sync.peers import Peer
from multisense.errors import InputError
from multisense.message import say
from multisense.records import keys, membership
from multisense.records.accounts import checked_name
from multisense.records.database import set_setting
from multisense.records.events import new_id
from multisense.records.patient import LONGEST_FIELD, check_length
from multisense.records.roles import Permission
from multisense.records.session import Session, all_accounts, find_account, now
from multisense.records.store import Store
from multisense.worker import Progress, ignore_progress


def enrol(
    store: Store,
    name: str,
    folder: Path,
    passphrase: str,
    workers: Sequence[str],
    villages: Sequence[str] = (),
    *,
    packs: bool = True,
    progress: Progress = ignore_progress,
) -> Synced:
    """Prepare a stick from which the laptop can join, and sync with it.

    Enrolling a laptop again before it has been heard from voids its earlier stick.
    """
    session, name, key = store.session, checked_name(name), secrets.token_bytes(32)
    check(store, name, workers, villages)
    keys.new_stretch(passphrase)  # Refuses a short one.
    files = shared_files.present(session)
    with session.writing(Permission.ADMINISTER) as db:
        if earlier := _replaceable(db, name):
            peers.retire(db, earlier)
        laptop = Peer(id=new_id(), name=name, public=identity.public(key), enrolled=now())
        laptop.order = len(peers.every(db))
        _assign(db, laptop, _accounts(session, db, workers), villages, packs)
        set_setting(db, membership.CLINIC, clinic := membership.clinic_id(db))
        session.audit("enrolled_laptop", detail=f"{name}: {', '.join(laptop.workers)}")
        settings = shared_settings.for_laptop(
            session, db, laptop, shared_settings.common(session, db, files)
        )
        public = identity.public(session.key)
        invited = Invitation(
            clinic=clinic, public=public, laptop=laptop.id, key=key, settings=settings
        )
        with suppress(OSError):
            folder.mkdir()
        path = stick.Stick(folder, clinic).invitation(laptop.id)
        with stick.explained():  # Within the change, so that a failure invites nobody.
            invitation.write(path, passphrase, invited, session.folder.parent)
    return exchange(session, folder, None, progress)


def check(store: Store, name: str, workers: Sequence[str], villages: Sequence[str] = ()) -> None:
    """Raises what `enrol` would, before a stick is chosen."""
    with store.session.writing(Permission.ADMINISTER) as db:
        _replaceable(db, checked_name(name))
        _accounts(store.session, db, workers)
        _tidied(villages)


def assign(
    store: Store,
    name: str,
    workers: Sequence[str] | None = None,
    villages: Sequence[str] | None = None,
    *,
    packs: bool | None = None,
) -> None:
    """From the next sync. What is None stays as it is."""
    with store.session.writing(Permission.ADMINISTER) as db:
        laptop = _in_service(db, name)
        wanted = laptop.workers if workers is None else workers
        _assign(
            db,
            laptop,
            _accounts(store.session, db, wanted, laptop.workers),
            laptop.villages if villages is None else villages,
            laptop.packs if packs is None else packs,
        )
        store.session.audit("changed_laptop", detail=f"{laptop.name}: {', '.join(laptop.workers)}")


def retire(store: Store, name: str) -> list[str]:
    """Nothing more is written for it or read from it. Returns its workers' names.

    Their passwords can be guessed at by whoever has the laptop, so they should be changed.
    """
    with store.session.writing(Permission.ADMINISTER) as db:
        laptop = peers.named(db, name)
        if not laptop.retired:
            peers.retire(db, laptop)
            store.session.audit("retired_laptop", detail=laptop.name)
        return laptop.workers


def accept(store: Store, name: str) -> int:
    """Vouch for the entries that wait. They come once the stick has been there and back."""
    with store.session.writing(Permission.ADMINISTER) as db:
        laptop = _in_service(db, name)
        sql = "UPDATE withheld SET verdict = ? WHERE peer = ? AND verdict = ?"
        if count := db.execute(sql, (Verdict.ACCEPTED, laptop.id, Verdict.WAITING)).rowcount:
            laptop.asks, laptop.may_bring_decisions = new_id(), False
            peers.put(db, laptop)
            store.session.audit("accepted_entries", detail=f"{laptop.name}: {count}")
        return int(count)


def _in_service(db: Database, name: str) -> Peer:
    if (laptop := peers.named(db, name)).retired:
        raise InputError(say("{name} is retired.", name=laptop.name))
    return laptop


def _replaceable(db: Database, name: str) -> Peer | None:
    """The laptop of this name that was invited and has not been heard from."""
    earlier = peers.by_name(db).get(keys.login(name))
    if earlier is None or earlier.retired:
        return None
    if earlier.status:
        raise InputError(
            say("There is a laptop “{name}” already. Retire it first.", name=earlier.name)
        )
    return earlier


def _accounts(
    session: Session, db: Database, workers: Sequence[str], present: Sequence[str] = ()
) -> list[str]:
    """Their names as the accounts spell them. A new one needs a password that can travel."""
    if not workers:
        raise InputError(say("Choose at least one worker."))
    able = {*present, *(lock.name for lock in keys.locks(session.folder, session.key))}
    chosen = set()
    for name in workers:
        if not (account := find_account(db, name)):
            known = ", ".join(account.name for account in all_accounts(db))
            raise InputError(
                say("There is no account “{name}”. The accounts are: {all}.", name=name, all=known)
            )
        if account.name not in able:
            raise InputError(
                say(
                    "{name} must first sign in here once, or be given a new password.",
                    name=account.name,
                )
            )
        chosen.add(account.name)
    return sorted(chosen)


def _tidied(villages: Sequence[str]) -> list[str]:
    for village in villages:
        check_length(village, LONGEST_FIELD)
    return sorted({" ".join(village.split()) for village in villages} - {""})


def _assign(
    db: Database, laptop: Peer, workers: list[str], villages: Sequence[str], packs: bool
) -> None:
    laptop.workers, laptop.villages, laptop.packs = workers, _tidied(villages), packs
    laptop.ever_workers = sorted({*laptop.ever_workers, *workers})
    peers.put(db, laptop)
