"""The models that the site trained on its own recordings: training, and switching on and off."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QBoxLayout, QWidget

from multisense.gui.admin.store_job import run_job
from multisense.gui.admin.validation_figures import NOT_PASSED, PASSED, figure, verdict
from multisense.gui.context import PageContext
from multisense.gui.evidence.weights import SIGNAL_LABELS
from multisense.gui.kit.controls import Button, Text, remark
from multisense.gui.kit.language import day, words
from multisense.gui.kit.layout import STRETCH, card, column, refill, row
from multisense.packs import site_models
from multisense.packs.site_models import SiteModel
from multisense.site import activation
from multisense.site.retraining import RETRAINABLE, retrain

if TYPE_CHECKING:
    from multisense.site.audit.verdict import Audit


class SiteModelsCard(QWidget):
    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context = context
        self._list, self._error = column(gap=6), remark()
        train = self.tr("Train: {signal}")
        buttons = (
            Button(train.format(signal=words(SIGNAL_LABELS[name])), partial(self.train, name))
            for name in RETRAINABLE
            if name in SIGNAL_LABELS
        )
        rule = self.tr(
            "Trained on recordings kept with consent. A model can be used only if it passes the "
            "confounder audit."
        )
        heading = Text(self.tr("This site's models"), "heading")
        parts = row((heading, 1), *buttons), Text(rule, "muted"), self._error, self._list
        self.setLayout(column(card(*parts)))
        self._refresh()

    def train(self, pathway: str) -> None:
        def done(trained: "tuple[SiteModel, Audit]") -> str:
            self._refresh()
            return f"{trained[0].name}: {verdict(trained[1])}"

        job = partial(retrain, self._context.store, pathway)
        run_job(self, self._context, self.tr("This site's models"), job, done)

    def _refresh(self, _: object = None) -> None:
        self._context.in_store(self, lambda: (site_models.kept(), site_models.in_use()), self._show)

    def _show(self, found: tuple[list[SiteModel], dict[str, str]]) -> None:
        models, in_use = found
        known = {model.name for model in models}
        damaged = (
            row(Text(name, "strong", wrap=False), STRETCH, self._stop(pathway))
            for pathway, name in in_use.items()
            if name not in known
        )
        refill(self._list, *damaged, *(self._line(m, m.name in in_use.values()) for m in models))

    def _line(self, model: SiteModel, in_use: bool) -> QBoxLayout:
        facts = [day(model.trained_at), f"AUROC {figure(model.auroc, model.interval)}"]
        if model.passed:
            facts.append(self.tr("Ages in months: {ages}").format(ages=model.age_spans))
        line = row(
            Text(model.name, "strong", wrap=False),
            *(Text(fact, wrap=False) for fact in facts),
            (Text(PASSED if model.passed else NOT_PASSED), 1),
            gap=24,
        )
        if in_use:
            line.addWidget(Text(self.tr("In use"), "strong", wrap=False))
            line.addWidget(self._stop(model.pathway))
        elif model.passed:
            use = partial(activation.activate, self._context.store, model.name)
            line.addWidget(Button(self.tr("Use at this site"), partial(self._switch, use)))
        return line

    def _stop(self, pathway: str) -> Button:
        stop = partial(activation.deactivate, self._context.store, pathway)
        return Button(self.tr("Stop using"), partial(self._switch, stop))

    def _switch(self, call: Callable[[], object]) -> None:
        self._error.tell("")
        self._context.in_store(
            self, call, self._refresh, lambda error: self._error.tell(words(error))
        )
