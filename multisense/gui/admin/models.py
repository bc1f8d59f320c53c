"""The downloadable models: what they are for, their size and licence, and how to get them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from multisense.gui.context import PageContext
from multisense.gui.evidence.model_offer import PackJob
from multisense.gui.kit.controls import Button, Field, Text, labelled, remark
from multisense.gui.kit.dialogs import Form, confirm, pick_file, pick_folder
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import STRETCH, card, column, refill, row, scrolling
from multisense.language import server
from multisense.language.chat import NO_AVX2
from multisense.language.writer import has_avx2
from multisense.packs import installed, inventory, transfer


class ModelsTab(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._background = context.background
        self.job = PackJob(context.background)
        self.job.ended.connect(self._refresh)
        self._done, self._list = remark("strong"), column(gap=8)
        tools = row(
            Button(self.tr("From a USB stick"), self.job.import_file, sign="folder"),
            Button(self.tr("Use my own GGUF file"), self._pick_gguf),
            Button(self.tr("Use a server on this computer"), self.choose_server),
            STRETCH,
        )
        self.setLayout(column(tools, self.job, self._done, (scrolling(self._list), 1), gap=8))
        self._refresh(False)

    def choose_server(self) -> Form:
        chosen = server.chosen_server()
        address = Field(
            self.tr("Address"), chosen.url if chosen else "", hint="http://127.0.0.1:8080"
        )

        def submit(form: Form) -> None:
            url = address.value
            choose: Callable[[], object] = (
                partial(server.choose_server, url) if url else server.forget_server
            )
            self._background.in_thread(form, choose, form.succeed, form.fail)

        why = Text(self.tr("llama-server or Ollama then writes the summary. Empty: no server."))
        title = self.tr("Use a server on this computer")
        return Form(self, title, why, labelled(address), verb=self.tr("Save"), submit=submit)

    def _refresh(self, succeeded: bool) -> None:
        self._done.tell(self.tr("Done.") if succeeded else "")
        refill(self._list, *map(self._card, inventory.entries()), STRETCH)

    def _card(self, entry: inventory.Entry) -> QWidget:
        name, pack = entry.name, entry.pack
        if entry.state is inventory.State.INSTALLED:
            buttons = [
                Button(self.tr("Check"), partial(self.job.start, inventory.verify, name)),
                Button(self.tr("Copy to a USB stick"), partial(self._export, name)),
            ]
        else:
            buttons = [Button(self.tr("Download"), partial(self.job.download, name))]
        if entry.state is not inventory.State.ABSENT and entry.path != installed.bundled(name):
            buttons.append(Button(self.tr("Remove"), partial(self._ask_to_remove, entry), "danger"))
        state = self.tr("Installed") if entry.usable else self.tr("Not installed")
        size = self.tr("download {size} MB").format(size=pack.download_mb)
        about = column(
            Text(f"{pack.title} · {state}", "strong"),
            Text(pack.purpose),
            Text(f"{size} · {pack.licence}", "muted"),
            gap=0,
        )
        if name == installed.SUMMARY and not has_avx2():
            about.addWidget(Text(words(NO_AVX2), "strong"))
        return card(row((about, 1), *buttons, gap=8))

    def _export(self, name: str) -> None:
        title = self.tr("Copy to a USB stick")
        pick_folder(self, title, partial(self.job.start, transfer.export_pack, name))

    def _pick_gguf(self) -> None:
        def use(path: Path) -> None:
            self._background.in_thread(
                self, partial(inventory.use_gguf, path), lambda _: self._refresh(True)
            )

        pick_file(self, "GGUF", "*.gguf", use)

    def _ask_to_remove(self, entry: inventory.Entry) -> None:
        def remove() -> None:
            # Windows does not delete a file that a process holds open.
            holder = (
                self._background.worker
                if entry.name == installed.SPEECH
                else self._background.narrator
            )
            holder.close()
            inventory.remove(entry.name)

        def start() -> None:
            self._background.in_thread(self, remove, lambda _: self._refresh(True))

        text = self.tr("It has to be downloaded or imported again before it can be used.")
        confirm(self, entry.pack.title, text, self.tr("Remove"), start)
