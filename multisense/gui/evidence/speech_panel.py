"""Record, load or type the spoken account, and correct its transcript."""

from typing import TYPE_CHECKING, Any

from msgspec import structs
from PySide6.QtCore import QTimer

from multisense.gui.background import Background
from multisense.gui.evidence import previews
from multisense.gui.evidence.model_offer import ModelOffer
from multisense.gui.evidence.sound_panel import SoundPanel
from multisense.gui.evidence.transcript import Transcript
from multisense.gui.evidence.voice import VoiceCard
from multisense.gui.kit.controls import Button, Menu, Text, labelled
from multisense.gui.kit.language import current_language, words
from multisense.gui.kit.layout import add, column, holder, row
from multisense.language.catalogue import languages
from multisense.packs import installed
from multisense.pathways.sample import Sample
from multisense.pathways.speech.spoken_languages import model_for, of_site_model, offered
from multisense.pathways.speech.transcript import WRITTEN
from multisense.visit.analyses import Analyses

if TYPE_CHECKING:
    from multisense.pathways.speech.live import LiveTranscript


def _window_language() -> str:
    return current_language().partition("-")[0]


class SpeechPanel(SoundPanel):
    def __init__(self, name: str, analyses: Analyses, background: Background) -> None:
        super().__init__(name, analyses, background, longest_s=300)
        self._live: LiveTranscript | None = None
        self.view.setFixedHeight(130)
        self.transcript = Transcript()
        self.transcript.setAcceptDrops(False)
        self.transcript.setPlaceholderText(
            self.tr("The words appear here. You can also type them.")
        )
        self._typing = QTimer(self, singleShot=True, interval=400)
        self._typing.timeout.connect(self._give_text)
        self.transcript.textChanged.connect(self._typing.start)
        spoken = {None: self.tr("Detect")} | {code: languages()[code] for code in WRITTEN}
        own = _window_language() if _window_language() in of_site_model() else None
        self.language = Menu(self.tr("Spoken language"), spoken, own)
        self.only_typed = Text("", "strong")
        self._type = Button(self.tr("Type the account"), self.transcript.setFocus)
        self.language.changed.connect(self._on_language)
        self.offer = ModelOffer(background, installed.SPEECH)
        self.offer.installed.connect(self._on_installed)
        self.bar.started.connect(self._start_live)
        self.bar.heard.connect(self._feed)
        self.bar.recorded.connect(self._drop_live)
        how = Text(self.tr("Ask what is wrong and since when. Check the words afterwards."))
        self._typing_offer = holder(row((self.only_typed, 1), self._type))
        self.arrange(
            [how, self._typing_offer, self.bar, self.view, (self.transcript, 1)],
            [self.offer, labelled(self.language)],
        )
        self._offer_typing()
        # The voice goes last: what the visit adds, such as signs to check again, matters more.
        under_verdict, self.notes = self.notes, column()
        add(under_verdict, self.notes, VoiceCard(analyses))

    def options(self) -> dict[str, Any]:
        return {"language": self.language.value} if self.language.value else {}

    def commit(self) -> None:
        super().commit()
        if self._typing.isActive():
            self._give_text()

    def refresh(self) -> None:
        super().refresh()
        sample, signal = self.analyses.samples.get(self.name), self.analyses.signals.get(self.name)
        self.transcript.setReadOnly(self._live is not None or self.bar.is_recording)
        if self._live is None and not self._typing.isActive():
            typed = sample.text if sample else None
            heard = signal.transcript if signal else None
            if typed is not None or self.name not in self.analyses.running:
                self.transcript.show_text(typed if typed is not None else heard or "")
        self.transcript.mark(signal)

    def take(self, sample: Sample) -> None:
        live, self._live = self._live, None
        if live is None:
            super().take(sample)
            return
        analyses, turn = self.analyses, self.turn

        def finish(heard: Sample) -> None:
            if analyses.is_current(self.name, turn):
                options = analyses.samples[self.name].options | heard.options
                analyses.give(self.name, structs.replace(heard, options=options))

        analyses.keep(self.name, sample)
        self.background.in_worker(
            self,
            previews.check_sound,
            sample.data,
            lane="previews",
            failed=lambda error: self.bar.problem.tell(words(error)),
        )
        self.background.watch(
            self,
            live.finish().future,
            lambda t: finish(
                structs.replace(sample, text=t.text, options={"language": t.language})
            ),
            lambda _: finish(sample),  # The whole recording then gives the right refusal.
        )

    def _start_live(self, rate: int) -> None:
        if installed.folder(model_for(self.language.value).pack):
            from multisense.pathways.speech.live import LiveTranscript

            self._live = LiveTranscript(self.background.worker, rate, self.language.value)
        self.transcript.show_text("")

    def _drop_live(self) -> None:
        """Left over when the recording failed or was cancelled."""
        live, self._live = self._live, None
        if live:
            live.cancel()
            self.refresh()

    def _feed(self, samples: Any) -> None:
        if self._live:
            self._live.feed(samples)
            self.transcript.show_text(self._live.text)

    def _give_text(self) -> None:
        self._typing.stop()
        sample = self.analyses.samples.get(self.name, Sample())
        text = self.transcript.toPlainText()
        if sample.data is None and not text.strip():
            self.analyses.remove(self.name)
        else:
            self._revise(sample, text)

    def _offer_typing(self) -> None:
        """Said before anyone records: of the chosen language, or else of the window's."""
        code = self.language.value or _window_language()
        text = self.tr("Speech in {language} cannot be turned into words here, but typing is read.")
        self.only_typed.setText(text.format(language=languages().get(code, code)))
        self._typing_offer.setVisible(code in WRITTEN and code not in offered())
        has_model = installed.folder(model_for(self.language.value).pack)
        self.offer.setVisible(not has_model and self._typing_offer.isHidden())

    def _on_language(self) -> None:
        self._offer_typing()
        if sample := self.analyses.samples.get(self.name):
            # Words heard in the wrong language are worthless: listen again, if that is possible.
            again = sample.data and self.language.value in (None, *offered())
            self._revise(sample, None if again else sample.text)

    def _revise(self, sample: Sample, text: str | None) -> None:
        kept = {key: value for key, value in sample.options.items() if key != "language"}
        revised = structs.replace(sample, text=text, options=kept | self.options())
        self.analyses.give(self.name, revised)

    def _on_installed(self) -> None:
        if self.name in self.analyses.samples:
            self.analyses.analyse(self.name)
