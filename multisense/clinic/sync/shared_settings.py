"""The accounts, policy and settings that the clinic decides for its laptops."""

import msgspec
from msgspec import structs
from sqlite_utils import Database

from multisense.clinic.sync import closures
from multisense.clinic.sync.parcel import Settings, SharedFile, Worker
from multisense.clinic.sync.peers import Peer
from multisense.records import keys, villages
from multisense.records.accounts import replace_accounts
from multisense.records.database import set_setting, setting, value
from multisense.records.key_change import KEY_CHANGE_DUE
from multisense.records.roles import Account, Role
from multisense.records.session import Session, all_accounts, find_account

ROWS = ("letterhead", "idle_minutes", "calendar")
"""The rows of the table of settings that travel."""
_RECEIVED = "clinic_settings"
_POLICY = "name, version, at, author, policy"


def common(session: Session, db: Database, files: list[SharedFile]) -> Settings:
    """What is the same for every laptop."""
    sql = f"SELECT {_POLICY} FROM policies WHERE number = ?"
    rows = {name: setting(db, name) for name in ROWS}
    policy = db.execute(sql, (setting(db, "policy"),)).fetchone()
    return Settings(
        rows=rows,
        villages=villages.outgoing(db),
        policy=policy,
        files=tuple(files),
        closures=closures.note(session, db),
    )


def for_laptop(session: Session, db: Database, laptop: Peer, shared: Settings) -> Settings:
    locks = {lock.name: lock for lock in keys.locks(session.folder, session.key)}
    accounts = filter(None, (find_account(db, name) for name in laptop.workers))
    workers = tuple(Worker(a.name, a.active, locks.get(a.name)) for a in accounts)
    files = tuple(f for f in shared.files if laptop.packs or not f.path.startswith("models/"))
    return structs.replace(shared, name=laptop.name, workers=workers, files=files)


def received(db: Database) -> Settings:
    """On a field laptop: the last that came."""
    stored = setting(db, _RECEIVED)
    return msgspec.msgpack.decode(stored, type=Settings) if stored else Settings()


def forget(db: Database) -> None:
    set_setting(db, _RECEIVED, None)


def apply(session: Session, db: Database, new: Settings) -> bool:
    """Returns whether they differ from the last. Call `drop_old_passwords` after the commit."""
    before = received(db)
    set_setting(db, _RECEIVED, msgspec.msgpack.encode(new))
    for name, row in new.rows.items():
        if name in ROWS:
            set_setting(db, name, row)
    if new.villages != before.villages:
        villages.take(db, new.villages)
    _enforce(db, new.policy)
    _admit(session, db, new.workers, before.workers)
    # Neither of these is a change that a worker would notice.
    if changed := structs.replace(before, villages=new.villages, closures=new.closures) != new:
        session.audit("received_settings")
    return changed


def drop_old_passwords(session: Session, db: Database) -> None:
    """Until now the keyring had the old and the new, so that a crash could shut nobody out."""
    accounts = all_accounts(db)
    slots = {keys.login(s.name): s for s in keys.readable_slots(session.folder, session.key)}
    kept = [slots[name] for a in accounts if a.active and (name := keys.login(a.name)) in slots]
    if set(kept) != set(keys.readable_slots(session.folder, session.key)):
        keys.write(session.folder, session.key, kept, accounts)


def _admit(
    session: Session, db: Database, workers: tuple[Worker, ...], before: tuple[Worker, ...]
) -> None:
    """A password that was changed on the laptop holds until the clinic's is changed."""
    here = {keys.login(account.name): account for account in all_accounts(db)}
    accounts = {name: structs.replace(account, active=False) for name, account in here.items()}
    accounts |= {keys.login(w.name): Account(w.name, Role.HEALTH_WORKER, w.active) for w in workers}
    if any(account.active and not accounts[name].active for name, account in here.items()):
        set_setting(db, KEY_CHANGE_DUE, 1)
    replace_accounts(db, list(accounts.values()))
    slots = keys.readable_slots(session.folder, session.key)
    has_slot = {keys.login(slot.name) for slot in slots}
    slots += [
        worker.lock.slot(session.key)
        for worker in workers
        if worker.active and worker.lock
        if worker not in before or keys.login(worker.name) not in has_slot
    ]
    keys.write(session.folder, session.key, slots, all_accounts(db))


def _enforce(db: Database, policy: tuple[str, int, str, str, str] | None) -> None:
    number = None
    if policy:
        name, version, *_, body = policy
        same = "WHERE name = ? AND version = ?"
        # One that the laptop saved under this name before it joined is kept.
        sql = f"UPDATE policies SET name = name || ' (' || number || ')' {same} AND policy != ?"
        db.execute(sql, (name, version, body))
        db.execute(f"INSERT OR IGNORE INTO policies ({_POLICY}) VALUES (?, ?, ?, ?, ?)", policy)
        number = value(db, f"SELECT number FROM policies {same}", name, version)
    set_setting(db, "policy", number)
