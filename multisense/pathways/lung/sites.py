"""Where on the chest a recording was made, by the patient's left and right."""

from multisense.message import say
from multisense.pathways.sample import Sample

SITES = {
    "back-left": say("Back, left"),
    "back-right": say("Back, right"),
    "side-left": say("Side, left"),
    "side-right": say("Side, right"),
    "front-left": say("Front, left"),
    "front-right": say("Front, right"),
}
UNNAMED = say("Site not given")


def site_of(part: Sample) -> str:
    return str(part.options.get("site", ""))
