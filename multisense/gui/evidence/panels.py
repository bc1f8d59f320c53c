"""The panel of each pathway, in the order of a visit."""

from collections.abc import Callable

from multisense.gui.background import Background
from multisense.gui.evidence.lung_panel import LungPanel
from multisense.gui.evidence.panel import Panel
from multisense.gui.evidence.sound_panel import CoughPanel
from multisense.gui.evidence.speech_panel import SpeechPanel
from multisense.gui.evidence.xray_panel import XrayPanel
from multisense.visit.analyses import Analyses

PANELS: dict[str, Callable[[str, Analyses, Background], Panel]] = {
    "cough": CoughPanel,
    "speech": SpeechPanel,
    "xray": XrayPanel,
    "lung": LungPanel,
}
