"""Bundles between laptops, backups, and reports for other systems."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from multisense.clinic.sync.laptops import place
from multisense.gui.admin.store_job import run_job
from multisense.gui.clinic.record_list import PeriodMenu
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Field, Text, labelled, tick_box
from multisense.gui.kit.dialogs import Form, pick_file, pick_folder, pick_new_file
from multisense.gui.kit.language import moment
from multisense.gui.kit.layout import STRETCH, card, column, row, scrolling
from multisense.gui.kit.password import NewPassword
from multisense.records import bundle
from multisense.records.backups import automatic_backups
from multisense.records.exports import fhir, line_list, research
from multisense.records.roles import Permission
from multisense.visit.draft import today
from multisense.worker import Progress


class TransferTab(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context, self._store = context, context.store
        stamp = today().isoformat()
        self.period = PeriodMenu()
        export, take, back_up = (
            self.tr("Export a bundle"),
            self.tr("Import a bundle"),
            self.tr("Back up to a USB stick"),
        )
        bundles = self._card(
            self.tr("Between laptops"),
            self.tr("An encrypted file for a USB stick. Importing it twice does no harm."),
            self._saver(export, f"multisense-{stamp}{bundle.SUFFIX}", self.export_bundle),
            Button(take, lambda: pick_file(self, take, f"*{bundle.SUFFIX}", self.import_bundle)),
        )
        newest = next(iter(automatic_backups()), None)
        last = self.tr(
            "Last automatic backup on this laptop: {time}. To restore one, lock the app."
        )
        backups = self._card(
            self.tr("Backup"),
            last.format(time=moment(newest.at) if newest else "–"),
            Button(back_up, lambda: pick_folder(self, back_up, self.back_up)),
        )
        reports = [
            self.period,
            self._saver(
                self.tr("Line list"),
                f"screenings-{stamp}.xlsx",
                partial(self.report, line_list.export_line_list),
            ),
            self._saver("FHIR", f"fhir-{stamp}.json", self.export_fhir),
        ]
        if context.may(Permission.ADMINISTER):
            title = self.tr("De-identified, for research")
            reports.append(Button(title, lambda: pick_folder(self, title, self.export_research)))
        plain = self.tr("The line list and FHIR name patients and are not encrypted.")
        cards = (bundles, backups, self._card(self.tr("Reports"), plain, *reports))
        self.setLayout(column(scrolling(column(*cards, STRETCH, gap=8))))

    def export_bundle(self, path: Path) -> Form:
        password = NewPassword()

        def submit(form: Form) -> None:
            job = partial(bundle.export_bundle, self._store, path, password.value(), overwrite=True)
            form.accept()
            self._export(lambda progress: job(progress=progress))

        why = Text(
            self.tr(
                "Whoever imports the bundle needs this password. Do not carry it with the stick."
            )
        )
        return Form(
            self,
            self.tr("Export a bundle"),
            why,
            *password.lines,
            verb=self.tr("Export"),
            submit=submit,
        )

    def import_bundle(self, path: Path) -> Form:
        password, title = (
            Field(self.tr("The bundle's password"), secret=True),
            self.tr("Import a bundle"),
        )
        text = self.tr(
            "New screenings: {screenings}. Other additions: {additions}. Erasures: {erasures}."
        )

        disputed = self.tr("Patients on whom the laptops differ: {n}. Home lists them.")

        left_out = self.tr(
            "Reviews, merges, erasures and entries in a laptop's name that were left out: {n}."
        )
        trust = tick_box(self.tr("I know who made it: take its reviews and erasures too"))
        trust.hide()

        def report(got: bundle.Imported) -> str:
            told = text.format(
                screenings=got.screenings, additions=got.additions, erasures=got.erasures
            )
            told += f" {left_out.format(n=got.left_out)}" if got.left_out else ""
            return f"{told} {disputed.format(n=len(got.conflicts))}" if got.conflicts else told

        def submit(form: Form) -> None:
            job = partial(
                bundle.import_bundle, self._store, path, password.text(), trust=trust.isChecked()
            )
            form.accept()
            run_job(
                self,
                self._context,
                title,
                lambda progress: job(progress=progress),
                report,
            )

        if self._context.may(Permission.ADMINISTER):
            here = partial(place, self._store)
            self._context.in_store(trust, here, lambda found: trust.setVisible(found.syncs))
        return Form(self, title, labelled(password), trust, verb=self.tr("Import"), submit=submit)

    def back_up(self, folder: Path) -> None:
        self._write(lambda _: self._store.backups.save_to(folder))

    def report(self, export: Callable[..., int], path: Path) -> None:
        wanted = self.period.wanted
        self._export(
            lambda progress: export(self._store, path, wanted, overwrite=True, progress=progress)
        )

    def export_fhir(self, path: Path) -> None:
        wanted = self.period.wanted
        done, written = self.tr("Screenings exported: {count}."), self.tr("Written to {path}")

        def export(progress: Progress) -> str:
            count = fhir.export_fhir(self._store, path, wanted, overwrite=True, progress=progress)
            parts = fhir.further_parts(path)
            span = written.format(path=f"{path.name} … {parts[-1].name}") if parts else ""
            return f"{done.format(count=count)} {span}".strip()

        run_job(self, self._context, self.tr("Export"), export, str)

    def export_research(self, parent: Path) -> None:
        folder, wanted = parent / f"multisense-research-{today()}", self.period.wanted
        self._export(
            lambda p: research.export_research(self._store, folder, wanted, progress=p).screenings
        )

    def _export(self, job: Callable[[Progress], int]) -> None:
        text = self.tr("Screenings exported: {count}.")
        run_job(self, self._context, self.tr("Export"), job, lambda count: text.format(count=count))

    def _write(self, job: Callable[[Progress], Path]) -> None:
        text = self.tr("Written to {path}")
        run_job(self, self._context, self.tr("Export"), job, lambda path: text.format(path=path))

    def _saver(self, title: str, name: str, then: Callable[[Path], object]) -> Button:
        return Button(title, lambda: pick_new_file(self, title, name, then))

    def _card(self, title: str, explanation: str, *controls: QWidget) -> QWidget:
        heading = row(Text(title, "heading", wrap=False), (Text(explanation, "muted"), 1), gap=16)
        return card(heading, row(*controls, STRETCH, gap=8), gap=8)
