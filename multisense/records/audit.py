"""Who viewed, changed and exported what, here or in the field. Patients are named only by id."""

from datetime import datetime

import msgspec

from multisense.records import projection
from multisense.records.database import value
from multisense.records.roles import Permission
from multisense.records.search import PAGE, Page, paging
from multisense.records.session import StoreSection


class Entry(msgspec.Struct, frozen=True):
    at: datetime
    account: str
    action: str
    patient_id: str | None
    screening_id: str | None
    detail: str
    laptop: str | None = None
    """The field laptop that sent the entry. None: this one."""

    @property
    def who(self) -> str:
        return f"{self.account} ({self.laptop})" if self.laptop else self.account


class Audit(StoreSection):
    def entries(
        self, offset: int = 0, limit: int = PAGE, *, patient_id: str | None = None
    ) -> Page[Entry]:
        """Newest first."""
        with self._session.reading(Permission.ADMINISTER) as db:
            ids = projection.aliases(db, patient_id) if patient_id else []
            where = f"WHERE patient IN ({', '.join('?' * len(ids))})" if ids else ""
            sql = f"""SELECT at, account, action, patient, screening, detail, laptop FROM audit
                {where} ORDER BY number DESC {paging(offset, limit)}"""
            entries = [Entry(datetime.fromisoformat(at), *row) for at, *row in db.execute(sql, ids)]
            return Page(entries, value(db, f"SELECT count(*) FROM audit {where}", *ids))
