"""The clinic's laptops, and what an administrator does about them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from multisense.clinic.sync import enrolment, invitation, laptops
from multisense.clinic.sync.admission import Verdict
from multisense.clinic.sync.laptops import Laptop, State
from multisense.clinic.sync.outcome import Synced
from multisense.gui.admin.store_job import run_job
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Field, Notice, Text, labelled
from multisense.gui.kit.dialogs import Form, confirm, pick_folder
from multisense.gui.kit.language import moment, words
from multisense.gui.kit.layout import STRETCH, Item, column, row
from multisense.gui.kit.table import Columns, Table
from multisense.gui.laptops.laptop_form import Share
from multisense.gui.preferences import set_preference
from multisense.gui.recovery_key import code
from multisense.records.roles import Permission
from multisense.worker import Progress


class LaptopList(QWidget):
    changed = Signal()

    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context, self._store = context, context.store
        columns: Columns = {
            self.tr("Laptop"): lambda laptop: laptop.name,
            self.tr("Workers"): lambda laptop: ", ".join(laptop.workers),
            self.tr("Last sync"): _last_sync,
            self.tr("Clock"): lambda laptop: words(laptop.clock),
            self.tr("Screenings"): lambda laptop: laptop.screenings,
        }
        empty = self.tr("No laptop is enrolled yet.")
        self.table = Table(self.tr("Laptops"), columns, empty, wide=(1,))
        if context.may(Permission.ADMINISTER):
            self.table.opened.connect(self.open)
        self._waiting = Notice()
        self.setLayout(column(self._waiting, (self.table, 1), gap=8))

    def refresh(self) -> None:
        self._context.in_store(self, partial(laptops.laptops, self._store), self._show)

    def enrol(self) -> None:
        self._with_share(None, self._ask_to_enrol)

    def open(self, laptop: Laptop) -> None:
        if laptop.state is State.RETIRED:
            Form(self, laptop.name, *self._facts(laptop))
        else:
            self._with_share(laptop, partial(self._ask_to_change, laptop))

    def _show(self, found: list[Laptop]) -> None:
        self.table.show_rows(found)
        names = ", ".join(laptop.name for laptop in found if _waiting(laptop))
        text = self.tr("Entries wait for an administrator to accept them. Open: {names}.")
        self._waiting.tell(text.format(names=names) if names else "")

    def _with_share(self, laptop: Laptop | None, then: Callable[[Share], object]) -> None:
        def choices() -> tuple[list[str], list[str]]:
            accounts = [account.name for account in self._store.accounts.all() if account.active]
            return accounts, sorted(set(self._store.villages.known().values()))

        self._context.in_store(self, choices, lambda found: then(Share(*found, laptop)))

    def _ask_to_enrol(self, share: Share) -> None:
        name, title = Field(self.tr("Name of the laptop")), self.tr("Enrol a laptop")

        def submit(form: Form) -> None:
            terms = (name.text(), share.workers.value, share.villages.value)
            check = partial(enrolment.check, self._store, *terms)
            prepare = partial(self._prepare, *terms, share.packs.isChecked())

            def choose_stick(_: object) -> None:
                form.accept()
                pick_folder(self, self.tr("Choose the stick"), prepare)

            self._context.in_store(form, check, choose_stick, form.fail)

        Form(self, title, labelled(name), share, verb=self.tr("Prepare a stick"), submit=submit)

    def _prepare(
        self, name: str, workers: list[str], villages: list[str], packs: bool, folder: Path
    ) -> None:
        passphrase = invitation.new_passphrase()

        def job(progress: Progress) -> Synced:
            terms = (name, folder, passphrase, workers, villages)
            return enrolment.enrol(self._store, *terms, packs=packs, progress=progress)

        def ready(synced: Synced) -> None:
            set_preference("stick", str(folder))
            self.changed.emit()
            how = self.tr(
                "On {name}, open MultiSense, choose “Join a clinic” and type this passphrase. It "
                "is shown only now. Do not carry it with the stick."
            )
            warnings = (Notice(words(warning)) for warning in synced.warnings)
            lines = (Text(how.format(name=name)), code(passphrase), *warnings)
            Form(self, self.tr("The stick is ready"), *lines)

        run_job(self, self._context, self.tr("Prepare a stick"), job, ready)

    def _ask_to_change(self, laptop: Laptop, share: Share) -> None:
        def submit(form: Form) -> None:
            terms = (laptop.name, share.workers.value, share.villages.value)
            assign = partial(enrolment.assign, self._store, *terms, packs=share.packs.isChecked())
            self._context.in_store(form, assign, form.succeed, form.fail)

        def leave_for(action: Callable[[Laptop], object]) -> None:
            form.reject()
            action(laptop)

        actions = [Button(self.tr("Retire"), partial(leave_for, self._ask_to_retire), "danger")]
        if _waiting(laptop):
            accept = partial(leave_for, self._ask_to_accept)
            actions.insert(0, Button(self.tr("See the entries that wait"), accept))
        lines = (*self._facts(laptop), share, row(*actions, STRETCH))
        form = Form(self, laptop.name, *lines, verb=self.tr("Save"), submit=submit)
        form.accepted.connect(self.changed)

    def _facts(self, laptop: Laptop) -> list[Item]:
        facts = [] if laptop.state is State.JOINED else [words(laptop.state.label)]
        if laptop.heard:
            holds = self.tr(
                "Heard from on {time}. Patients: {patients}. Entries on their way: {n}."
            )
            figures = {"patients": laptop.patients, "n": laptop.unconfirmed}
            facts.append(holds.format(time=moment(laptop.heard), **figures))
        if laptop.needs_old_sheet:
            facts.append(self.tr("It still needs the earlier recovery sheet."))
        if refused := sum(e.count for e in laptop.withheld if e.verdict is Verdict.REFUSED):
            facts.append(self.tr("Entries refused as forged: {n}.").format(n=refused))
        return [Text("\n".join(facts))]

    def _ask_to_retire(self, laptop: Laptop) -> None:
        why = self.tr(
            "For a laptop that is lost, stolen or out of use. It gets nothing more, and nothing "
            "from it is read. If it was stolen, give these workers new passwords: {workers}."
        ).format(workers=", ".join(laptop.workers))
        confirm(self, laptop.name, why, self.tr("Retire"), self._doing(enrolment.retire, laptop))

    def _ask_to_accept(self, laptop: Laptop) -> None:
        why = self.tr(
            "A field laptop may not make these entries. Accept them only if you know that they are "
            "true, as from before it joined. They come when the stick has been there and back."
        )
        listed = "\n".join([why, "", *_waiting(laptop)[:12]])
        accept = self._doing(enrolment.accept, laptop)
        confirm(self, laptop.name, listed, self.tr("Accept"), accept, "")

    def _doing(self, action: Callable[..., object], laptop: Laptop) -> Callable[[], None]:
        call = partial(action, self._store, laptop.name)
        return lambda: self._context.in_store(self, call, lambda _: self.changed.emit())


def _last_sync(laptop: Laptop) -> str:
    if laptop.state is State.JOINED and laptop.last_sync:
        return moment(laptop.last_sync)
    return words(laptop.state.label)


def _waiting(laptop: Laptop) -> list[str]:
    """The gravest first."""
    if laptop.state is State.RETIRED:
        return []
    return [words(each.message) for each in laptop.withheld if each.verdict is Verdict.WAITING]
