"""The protocol as a chart, for everyone. An administrator also imports one and puts it in force."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QTextBrowser, QWidget

from multisense.clinical import protocol_file
from multisense.clinical.assessment import Policy
from multisense.errors import MultiSenseError
from multisense.gui.admin.site_policy import preview_lines
from multisense.gui.admin.store_job import run_job
from multisense.gui.context import PageContext
from multisense.gui.kit.controls import Button, Menu, Text, remark
from multisense.gui.kit.dialogs import Form, pick_file
from multisense.gui.kit.language import current_language, words
from multisense.gui.kit.layout import STRETCH, Item, column, row
from multisense.gui.paper import Document
from multisense.gui.printing import print_page, save_page
from multisense.records.policies import protocol_title
from multisense.records.preview import Preview
from multisense.records.roles import Permission
from multisense.report.chart import chart, differences
from multisense.report.page import Printout

Read = tuple[Printout, int]
"""A protocol's chart, and in how many places it is less cautious than the built-in one."""


class ProtocolTab(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context, self._policies = context, context.store.policies
        self._read: Read | None = None
        self._in_force, self._error = Text(role="strong"), remark()
        self.files = Menu(self.tr("Protocol"), {})
        self.files.setFixedWidth(280)
        self.files.changed.connect(self._show)
        self.chart = QTextBrowser()
        self.chart.setAccessibleName(self.tr("Protocol chart"))
        self.chart.setStyleSheet("QTextBrowser { background: white; color: black; padding: 10px }")
        self.use = Button(self.tr("Preview and use"), self._preview, "primary")
        choosing: list[Item] = []
        if administers := context.may(Permission.ADMINISTER):
            choosing = [self.files, Button(self.tr("Import a file"), self._pick, sign="folder")]
        outputs = row(
            Button(self.tr("Print"), partial(self._put_out, print_page), sign="print"),
            Button("PDF", partial(self._put_out, save_page)),
            STRETCH,
            *[self.use] * administers,
        )
        self.setLayout(
            column(
                row((self._in_force, 1), *choosing), self._error, (self.chart, 1), outputs, gap=8
            )
        )
        self._refresh()

    def _refresh(self) -> None:
        title = protocol_title(self._context.policy.protocol_file)
        self._in_force.setText(self.tr("In use: {name}").format(name=title))
        self._context.in_store(self, self._policies.protocols, self._offer)

    def _offer(self, known: dict[str, str], chosen: str | None = None) -> None:
        self._known = known
        text = self._context.policy.protocol_file if chosen is None else chosen
        self.files.offer(known, text)
        self._show(text)

    def _pick(self) -> None:
        pick_file(self, self.tr("Protocol"), "*.toml", self._import)

    def _import(self, path: Path) -> None:
        def accept(text: str) -> None:
            self._offer(self._known | {text: protocol_title(text)}, text)

        def refuse(error: MultiSenseError) -> None:
            self._error.tell(words(error))

        self._context.background.in_thread(self, partial(protocol_file.read, path), accept, refuse)

    def _show(self, text: str) -> None:
        """A file is put in force only once its chart is on the screen."""
        language = current_language()
        self._error.tell("")
        self.use.setEnabled(False)
        self._read = None
        self.chart.setPlainText(self.tr("Checking the protocol…"))

        def read() -> Read:
            return chart(text, language), len(differences(text))

        def done(result: Read) -> None:
            if text == self.files.value:
                self._read, self._document = result, Document(result[0].body)
                self.chart.setDocument(self._document)
                self.use.setEnabled(text != self._context.policy.protocol_file)

        self._context.background.in_thread(self, read, done)

    def _put_out(self, output: Callable[..., None]) -> None:
        if self._read:
            output(self, self._context.background, self._read[0], "protocol-chart")

    def _preview(self) -> None:
        text = self.files.value
        preview = partial(self._policies.preview_protocol, text)
        run_job(self, self._context, self.tr("Preview and use"), preview, partial(self._ask, text))

    def _ask(self, text: str, preview: Preview) -> None:
        def submit(form: Form) -> None:
            def done(policy: Policy) -> None:
                self._context.policy = policy
                self._refresh()
                form.accept()

            self._context.in_store(
                form, partial(self._policies.amend, protocol_file=text), done, form.fail
            )

        warnings = []
        if self._read and (count := self._read[1]):
            warning = self.tr(
                "Places where it is less cautious than the built-in protocol: {count}."
            )
            warnings.append(Text(warning.format(count=count), "error"))
        Form(
            self,
            self.tr("Use at this site"),
            Text(self._known[text]),
            *warnings,
            preview_lines(preview),
            Text(self.tr("They stay as they are. The protocol applies to new visits."), "muted"),
            verb=self.tr("Use it"),
            submit=submit,
        )
