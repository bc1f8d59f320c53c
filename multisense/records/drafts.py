"""The visit in progress, saved as it goes. A draft belongs to the account that began it."""

from datetime import datetime
from typing import Any

import msgspec
from sqlite_utils import Database

from multisense.pathways.sample import Sample
from multisense.records import draft_privacy, media, projection
from multisense.records.database import value
from multisense.records.errors import ForbiddenError, NotFoundError
from multisense.records.roles import Permission
from multisense.records.session import StoreSection, now


class Draft(msgspec.Struct, frozen=True):
    id: str
    at: datetime
    patient_id: str | None
    state: Any
    """Whatever JSON the window saved."""


class Drafts(StoreSection):
    """A draft's id is any text that the caller chooses, such as `events.new_id()`."""

    def save(self, draft_id: str, state: Any, *, patient_id: str | None = None) -> None:
        """Give `patient_id` once it is known, so that erasing the patient takes the draft too."""
        with self._session.writing(Permission.SCREEN) as db:
            self._claim(db, draft_id)
            if patient_id and projection.is_erased(db, patient_id):
                raise NotFoundError(patient_id)
            db.execute(
                "UPDATE drafts SET patient = ?, state = ? WHERE id = ?",
                (patient_id, msgspec.json.encode(state).decode(), draft_id),
            )

    def set_sample(
        self, draft_id: str, pathway: str, sample: Sample | None, position: int = 0
    ) -> None:
        """Call this when a sample arrives or changes. None removes it."""
        with self._session.writing(Permission.SCREEN) as db:
            self._claim(db, draft_id)
            place = (draft_id, pathway, position)
            db.execute("DELETE FROM draft_media WHERE (draft, pathway, position) = (?,?,?)", place)
            if sample is not None:
                row = (*place, media.describe(sample), *media.stored(db, sample.data))
                db.execute("INSERT INTO draft_media VALUES (?,?,?,?,?,?,?,NULL,NULL)", row)
                draft_privacy.expire_recordings(db, now())

    def unfinished(self) -> list[Draft]:
        """This account's, newest first."""
        sql = "SELECT id, at, patient, state FROM drafts WHERE account = ?"
        with self._session.reading(Permission.SCREEN) as db:
            drafts = [
                Draft(identifier, datetime.fromisoformat(at), patient, msgspec.json.decode(state))
                for identifier, at, patient, state in db.execute(sql, (self._session.account.name,))
            ]
        return sorted(drafts, key=lambda draft: draft.at, reverse=True)

    def samples(self, draft_id: str) -> dict[str, tuple[Sample, ...]]:
        sql = f"""SELECT pathway, description, {media.CONTENT} FROM draft_media
            WHERE draft = ? ORDER BY pathway, position"""
        with self._session.reading(Permission.SCREEN) as db:
            self._check_owner(db, draft_id)
            return media.by_pathway(db, db.execute(sql, (draft_id,)))

    def discard(self, draft_id: str) -> None:
        with self._session.writing(Permission.SCREEN) as db:
            self._check_owner(db, draft_id)
            db.execute("DELETE FROM drafts WHERE id = ?", (draft_id,))

    def _claim(self, db: Database, draft_id: str) -> None:
        self._check_owner(db, draft_id)
        db.execute(
            """INSERT INTO drafts VALUES (?, ?, NULL, ?, 'null')
            ON CONFLICT DO UPDATE SET at = excluded.at""",
            (draft_id, self._session.account.name, now().isoformat()),
        )

    def _check_owner(self, db: Database, draft_id: str) -> None:
        owner = value(db, "SELECT account FROM drafts WHERE id = ?", draft_id)
        if owner not in (None, self._session.account.name):
            raise ForbiddenError
