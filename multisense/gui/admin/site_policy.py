"""The site's weights and its rule for indrawing, saved only after a preview of their effect."""

from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QWidget

from multisense.clinical.assessment import Policy
from multisense.gui.admin.store_job import run_job
from multisense.gui.context import PageContext
from multisense.gui.evidence.weights import WeightEditor
from multisense.gui.kit.controls import Button, Field, Menu, Text, labelled, tick_box
from multisense.gui.kit.dialogs import Form
from multisense.gui.kit.language import day
from multisense.gui.kit.layout import STRETCH, card, column, row, scrolling
from multisense.gui.kit.table import Columns, Table
from multisense.policy import presets
from multisense.records.policies import SavedPolicy
from multisense.records.preview import Preview


class PolicyTab(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context, self._policies = context, context.store.policies
        self.weights = WeightEditor(context.policy.profile)
        start = Menu(
            self.tr("Start from a preset"),
            {None: self.tr("Start from a preset")} | {n: n for n in presets()},
        )
        start.changed.connect(
            lambda name: self.weights.show_profile(presets().get(name, context.policy.profile))
        )
        self.indrawing = tick_box(
            self.tr("Treat chest indrawing here"), context.policy.treat_indrawing
        )
        allowed = self.tr(
            "At 2 to 59 months and without a risk factor, as WHO allowed in 2024. Otherwise such "
            "a child is referred."
        )
        self._in_force = Text(role="heading")
        columns: Columns = {
            self.tr("Saved profiles"): lambda saved: saved.policy.profile.name,
            self.tr("Version"): lambda saved: saved.policy.profile.version,
            self.tr("Date"): lambda saved: day(saved.at),
        }
        self.history = Table(
            self.tr("Saved profiles"), columns, self.tr("The paper's weights are in use.")
        )
        self.history.opened.connect(self._load)
        editor = card(
            row((self._in_force, 1), start),
            self.weights,
            Text(self.tr("No weight can lower a band that a safety rule sets."), "muted"),
            self.indrawing,
            Text(allowed, "muted"),
            STRETCH,
            gap=4,
        )
        self.preview = Button(self.tr("Preview and save"), self._preview, "primary")
        self.setLayout(
            column((row((scrolling(editor), 3), (self.history, 2)), 1), row(STRETCH, self.preview))
        )
        self._refresh()

    def _refresh(self) -> None:
        profile = self._context.policy.profile
        text = self.tr("In use: {name}, version {version}")
        self._in_force.setText(text.format(name=profile.name, version=profile.version))
        self._context.in_store(self, self._policies.all, self.history.show_rows)

    def _load(self, saved: SavedPolicy) -> None:
        self.weights.show_profile(saved.policy.profile)
        self.indrawing.setChecked(saved.policy.treat_indrawing)

    def _preview(self) -> None:
        policy = structs.replace(
            self._context.policy,
            profile=self.weights.profile,
            treat_indrawing=self.indrawing.isChecked(),
        )
        preview = partial(self._policies.preview, policy)
        run_job(
            self, self._context, self.tr("Preview and save"), preview, partial(self._offer, policy)
        )

    def _offer(self, policy: Policy, preview: Preview) -> None:
        known = policy.profile.name
        name = Field(self.tr("Name of the profile"), "" if known in presets() else known)

        def submit(form: Form) -> None:
            def done(saved: Policy) -> None:
                self._context.policy = saved
                self.weights.show_profile(saved.profile)
                self._refresh()
                form.accept()

            self._context.in_store(
                form, partial(self._policies.save, name.text(), policy), done, form.fail
            )

        Form(
            self,
            self.tr("Use at this site"),
            preview_lines(preview),
            Text(self.tr("They stay as they are. The profile applies to new visits."), "muted"),
            labelled(name),
            verb=self.tr("Save"),
            submit=submit,
        )


def preview_lines(preview: Preview) -> QWidget:
    lines = (
        line
        for headline, changes in preview.in_words()
        for line in (Text(headline, "strong"), *map(Text, changes))
    )
    area = scrolling(column(*lines, STRETCH, gap=4))
    area.setFixedHeight(230)
    return area
