"""What the visit adds beside a recording: consent, and the account against the questionnaire."""

from PySide6.QtWidgets import QFrame, QWidget

from multisense.clinical.account import conflicts, words_of
from multisense.clinical.assessment import Assessment, doubts_to_ask, offered_answers
from multisense.clinical.protocol import Value
from multisense.clinical.signals import Signal
from multisense.gui.background import Background
from multisense.gui.kit.controls import Button, Choice, Text
from multisense.gui.kit.language import words
from multisense.gui.kit.layout import Item, card, column, refill
from multisense.gui.kit.subscription import subscribe
from multisense.gui.visit.questions import QuestionList
from multisense.visit.state import VisitState


class Consent(QFrame):
    def __init__(self, state: VisitState) -> None:
        super().__init__()
        self._state = state
        self.setProperty("role", "card")
        ask = self.tr("May the recordings be kept?")
        self.choice = Choice(ask, {True: self.tr("Yes"), False: self.tr("No")})
        self.choice.changed.connect(self._choose)
        self.choice.setEnabled(state.draft.corrects is None)
        why = self.tr("Ask the patient or caregiver. The words and scores are always kept.")
        self.setLayout(
            column(Text(ask, "strong"), Text(why, "muted"), self.choice, gap=6, margin=14)
        )
        subscribe(self, state.changed, self._refresh)

    def _choose(self, consent: bool | None) -> None:
        self._state.draft.consent = consent
        self._state.update()

    def _refresh(self) -> None:
        self.choice.show_value(self._state.draft.consent)


class AccountNotes(QWidget):
    """Findings are offered to the questionnaire. They enter it only by the worker's hand."""

    def __init__(self, state: VisitState, name: str, background: Background) -> None:
        super().__init__()
        self._state, self._name, self._background = state, name, background
        self._signal: Signal | None = None
        self._content = column()
        self.setLayout(self._content)
        self.hide()
        subscribe(self, state.changed, self._refresh)

    def _refresh(self) -> None:
        signal = self._state.analyses.signals.get(self._name)
        if signal is not self._signal:
            self._signal = signal
            self._build()

    def _build(self) -> None:
        result, signal = self._state.assessment, self._signal
        parts: list[Item] = []
        if result and signal:
            differing = [*result.to_recheck, *conflicts(result.facts, signal)]
            if names := [name for name in dict.fromkeys(differing) if name not in signal.doubtful]:
                title = self.tr("Check again: the account and the answers differ.")
                parts += [Text(title, "error"), *self._asked(names, result, signal)]
            if names := doubts_to_ask(result, signal):
                title = self.tr("The account may mean this. Ask:")
                parts += [Text(title, "strong"), *self._asked(names, result, signal)]
            if offer := self._offer():
                said = {"affirmed": self.tr("Yes"), "denied": self.tr("No")}
                signs = "; ".join(
                    f"{words(result.protocol.label(s))}: {said[signal.findings[s]]} "
                    f"({self._quote(signal, s)})"
                    for s in offer
                )
                text = self.tr("The account answers open questions: {signs}.").format(signs=signs)
                parts.append(card(Text(text), Button(self.tr("Add to the answers"), self._fill)))
        refill(self._content, *parts)
        self.setVisible(bool(parts))

    def _asked(self, names: list[str], result: Assessment, signal: Signal) -> list[Item]:
        """The words that raised the questions, and then the questions."""
        age, question = result.answers.age_months, result.protocol.question
        asked = [question[name].worded_for(age) for name in names]
        quotes = dict.fromkeys(
            self._quote(signal, name) for name in names if words_of(signal, name)
        )
        questions = QuestionList(self._state, self._background, lambda: asked, columns=1)
        return [*(Text(quote, "muted") for quote in quotes), questions]

    def _quote(self, signal: Signal, sign: str) -> str:
        return self.tr("“{words}”").format(words=words_of(signal, sign))

    def _offer(self) -> dict[str, Value]:
        result, signal = self._state.assessment, self._signal
        return offered_answers(result, signal) if result and signal else {}

    def _fill(self) -> None:
        for name, value in self._offer().items():
            self._state.choose(name, value if isinstance(value, str) else bool(value))
        self._build()
