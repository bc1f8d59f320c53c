"""What goes on this store's recovery sheet."""

from datetime import date

from multisense.records.database import setting, value
from multisense.records.key_change import KEY_MADE
from multisense.records.letterhead import letterhead
from multisense.records.roles import Permission
from multisense.records.store import Store
from multisense.report.recovery_sheet import RecoverySheet


def recovery_sheet(store: Store) -> RecoverySheet:
    key = store.accounts.recovery_key()
    with store.session.reading(Permission.ADMINISTER) as db:
        made = setting(db, KEY_MADE) or value(db, "SELECT at FROM audit ORDER BY number LIMIT 1")
    return RecoverySheet(key, date.fromisoformat(made[:10]), letterhead(store).clinic)
