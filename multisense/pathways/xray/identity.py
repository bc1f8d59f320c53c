"""Whether a film could be somebody else's."""

import io

from multisense.media.dicom_header import Header, read_header
from multisense.message import Message, say

_LEAST_SLACK_MONTHS, _SLACK = 6, 0.2
"""Ages are often estimated, and a film may be some weeks old."""


def doubt(data: bytes, grown: float, age_months: float, sex: str | None) -> Message | None:
    """Why the film may not be of a patient of this age and sex, if there is a reason."""
    header = read_header(io.BytesIO(data)) or Header()
    if header.age_months:
        least, most = header.age_months
        slack = max(_LEAST_SLACK_MONTHS, _SLACK * min(least, age_months))
        if not least - slack <= age_months <= most + slack:
            return say(
                "The film's file gives the age in years as {years}. "
                "Check that it is this patient's film.",
                years=round(least / 12, 1 if least < 24 else None),
            )
    if header.sex and sex in ("female", "male") and sex != header.sex:
        return say("The film's file gives another sex. Check that it is this patient's film.")
    return doubt_by_build(grown, age_months)


def doubt_by_build(grown: float, age_months: float) -> Message | None:
    """`grown` is the locator's, and rises with age from 0 to 1. Ages 6 to 17 may have any."""
    if age_months < 72 and grown > 0.4 + 0.1 * max(0, age_months / 12 - 2):
        return say("This looks like an adult's chest. Check that it is this patient's film.")
    if age_months >= 216 and grown < 0.2:
        return say("This looks like a young child's chest. Check that it is this patient's film.")
    return None
