"""The Sync button, with the laptops and the key at the clinic."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QStorageInfo
from PySide6.QtWidgets import QWidget

from multisense.clinic.sync import exchange, laptops, stick
from multisense.clinic.sync.laptops import Place
from multisense.clinic.sync.outcome import Synced
from multisense.clinical.assessment import Policy
from multisense.gui.admin.store_job import run_job
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Notice, Text
from multisense.gui.kit.dialogs import Form, confirm, pick_folder
from multisense.gui.kit.language import moment, words
from multisense.gui.kit.layout import STRETCH, card, column, holder, refill, row
from multisense.gui.laptops.join_form import Joining
from multisense.gui.laptops.laptop_list import LaptopList
from multisense.gui.preferences import preference, set_preference
from multisense.gui.recovery_key import RecoveryKey
from multisense.records import key_change
from multisense.records.recovery_sheet import recovery_sheet
from multisense.records.roles import Permission
from multisense.report.recovery_sheet import RecoverySheet
from multisense.worker import Progress


class SyncTab(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context, self._store = context, context.store
        self._heading, self._about = Text(role="heading"), Text(role="muted")
        other = Button(self.tr("Another stick"), self._choose_stick, "quiet")
        self._buttons = holder(row(other, Button(self.tr("Sync"), self.sync, "primary", "sync")))
        self.list = LaptopList(context)
        self.list.changed.connect(self.refresh)
        self._offers, self._footer, self._spare = column(), row(gap=8), QWidget()
        top = card(row((column(self._heading, self._about, gap=4), 1), self._buttons))
        self.setLayout(column(top, self._offers, (self.list, 1), (self._spare, 1), self._footer))
        for later in (self._buttons, self.list):
            later.hide()
        self.refresh()

    def refresh(self) -> None:
        self._context.in_store(self, partial(laptops.place, self._store), self._show)
        self.list.refresh()

    def sync(self) -> None:
        """With the stick that is in. If that is in doubt, the person is asked."""

        def found(sticks: list[Path]) -> None:
            if len(sticks) == 1:
                self._sync_with(sticks[0])
            else:
                self._choose_stick()

        self._context.background.in_thread(self, partial(_sticks, preference("stick")), found)

    def _show(self, place: Place) -> None:
        in_field, never = place.laptop is not None, "–"
        last = self.tr("Last sync: {time}.").format(
            time=moment(place.last_sync) if place.last_sync else never
        )
        if in_field:
            heading = self.tr("This is the laptop “{name}”").format(name=place.laptop)
            news = self.tr("Newest from the clinic: {time}.").format(
                time=moment(place.clinic_wrote) if place.clinic_wrote else never
            )
            waiting = self.tr("Screenings that the clinic has not yet confirmed: {n}.")
            about = "\n".join((last, news, waiting.format(n=place.unconfirmed)))
        elif place.laptops:
            heading, about = self.tr("This is the clinic's computer"), last
        else:
            heading = self.tr("This computer does not sync")
            about = self.tr("An administrator can enrol laptops from it, or join it to a clinic.")
        self._heading.setText(heading)
        self._about.setText(about)
        self._buttons.setVisible(in_field or place.syncs)
        self.list.setVisible(not in_field)
        self._spare.setVisible(in_field)
        join = Button(self.tr("Join a clinic"), self._join, "quiet")
        if in_field:
            refill(self._footer, Button(self.tr("Join again"), self._join, "quiet"), STRETCH)
        elif self._context.may(Permission.ADMINISTER):
            refill(
                self._footer,
                Button(self.tr("Recovery sheet"), self._show_sheet),
                Button(self.tr("Change the key"), self._ask_to_change_key),
                STRETCH,
                *([] if place.laptops else [join]),
                Button(self.tr("Enrol a laptop"), self.list.enrol, sign="plus"),
            )

    def _choose_stick(self) -> None:
        pick_folder(self, self.tr("Choose the stick"), self._sync_with)

    def _sync_with(self, folder: Path, from_retired: str | None = None) -> None:
        context, store = self._context, self._store

        def job(progress: Progress) -> tuple[Synced, Policy]:
            synced = exchange.sync(store, folder, from_retired=from_retired, progress=progress)
            return synced, context.policy if synced.shut_out else store.policies.in_force()

        def done(result: tuple[Synced, Policy]) -> str:
            synced, context.policy = result
            set_preference("stick", str(folder))
            if synced.shut_out:
                form.finished.connect(context.lock_wanted)
            else:
                self.refresh()
                self._offer_retired(folder, synced.retired_waiting)
            lines = [words(line) for line in (*synced.in_words(), *synced.warnings)]
            return "\n\n".join([*lines, self.tr("You can take the stick out.")])

        form = run_job(self, context, self.tr("Sync"), job, done)

    def _offer_retired(self, folder: Path, names: list[str]) -> None:
        why = self.tr("If {name} wrote to this stick before it was lost, its records can be read.")
        offers = (
            Notice(
                why.format(name=name),
                Button(self.tr("Read them"), partial(self._sync_with, folder, name)),
            )
            for name in names[:1]
            if self._context.may(Permission.ADMINISTER)
        )
        refill(self._offers, *offers)

    def _join(self) -> None:
        context = self._context

        def ask(folder: Path) -> None:
            Joining(self, context.background, folder, context.lock_wanted.emit, self._store)

        pick_folder(self, self.tr("Choose the stick"), ask)

    def _show_sheet(self, *notes: str) -> None:
        def show(sheet: RecoverySheet) -> None:
            key = RecoveryKey(self._context.background, sheet)
            Form(self, self.tr("Recovery sheet"), key, *(Text(note) for note in notes if note))

        self._context.in_store(self, partial(recovery_sheet, self._store), show)

    def _ask_to_change_key(self) -> None:
        why = self.tr(
            "Do this if the recovery sheet was lost or seen, or after closing the account of "
            "somebody who may have copied the records. Passwords stay as they are. Each laptop "
            "changes its own key at its next sync."
        )
        title = self.tr("Change the key")

        def changed(without_password: list[str]) -> None:
            self.refresh()
            need = self.tr("These need a new password: {names}.")
            self._show_sheet(
                self.tr("Make a new backup. Keep the old sheet until every laptop has synced."),
                need.format(names=", ".join(without_password)) if without_password else "",
            )

        def change() -> None:
            session = self._store.session
            run_job(self, self._context, title, lambda _: key_change.change_key(session), changed)

        confirm(self, title, why, title, change)


def _sticks(last_used: str) -> list[Path]:
    roots = [volume.rootPath() for volume in QStorageInfo.mountedVolumes()]
    return stick.among(Path(root) for root in (*roots, last_used) if root)
