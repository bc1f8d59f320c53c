"""`multisense.training.cough.encoder`, a published name of `multisense.research.cough.encoder`."""

import sys

from multisense.research import cough
from multisense.research.cough import encoder

for _module in (cough, encoder):
    sys.modules[_module.__name__.replace("multisense.research", __name__)] = _module
