"""The panel of each pathway, in the order of a visit."""

from collections.abc import Callable

from multisense.gui.evidence.analyses import Analyses
from multisense.gui.evidence.lung_panel import LungPanel
from multisense.gui.evidence.panel import Panel
from multisense.gui.evidence.sound_panel import CoughPanel
from multisense.gui.evidence.speech_panel import SpeechPanel
from multisense.gui.evidence.xray_panel import XrayPanel

PANELS: dict[str, Callable[[str, Analyses], Panel]] = {
    "cough": CoughPanel,
    "speech": SpeechPanel,
    "xray": XrayPanel,
    "lung": LungPanel,
}
