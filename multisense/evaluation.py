"""`multisense.evaluation.audit`, a published name of `multisense.site.audit`."""

import sys

from multisense.site import audit
from multisense.site.audit import cohort, verdict

for _module in (audit, cohort, verdict):
    sys.modules[_module.__name__.replace("multisense.site", __name__)] = _module
