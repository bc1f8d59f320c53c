"""The tree of gates, and two ways through it: by hard decisions, or carrying probabilities."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import log_expit, logit, logsumexp

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

TASKS = tuple(f"B{number:02}" for number in range(11))
OVERLAY = {"influenza": "B08", "covid": "B09", "bacterial": "B10"}


class Gate(NamedTuple):
    tasks: tuple[str, ...]
    """Their probabilities are averaged."""
    yes: str
    no: str
    """With `yes`, the next gate or a terminal."""


GATES = {
    "respiratory": Gate(("B00",), "acute", "non_respiratory"),
    "acute": Gate(("B01",), "infectious", "chronic"),
    "infectious": Gate(("B02",), "lower", "mimic"),
    "lower": Gate(("B03",), "lung_tissue", "sinuses"),
    "lung_tissue": Gate(("B04", "B05"), "pneumonia", "bronchitis"),
    "sinuses": Gate(("B06",), "sinusitis", "streptococcal"),
    "streptococcal": Gate(("B07",), "strep", "other_infection"),
}


def _paths(node: str, so_far: dict[str, bool]) -> dict[str, dict[str, bool]]:
    if node not in GATES:
        return {node: so_far}
    _, yes, no = GATES[node]
    return _paths(yes, so_far | {node: True}) | _paths(no, so_far | {node: False})


PATHS = _paths("respiratory", {})
"""The answers that lead to each terminal, in order."""
TERMINALS = tuple(PATHS)
PNEUMONIA = TERMINALS.index("pneumonia")

# Gates by terminals: which terminals lie behind a gate's yes, and which behind its no.
_YES, _NO = (
    np.array([[path.get(gate) is answer for path in PATHS.values()] for gate in GATES])
    for answer in (True, False)
)
AVERAGING = np.array([[(t in g.tasks) / len(g.tasks) for g in GATES.values()] for t in TASKS])
"""Tasks by gates."""


class Routes(NamedTuple):
    """The tree without the terminals that a site saw too seldom to learn."""

    yes: Flags
    no: Flags
    """With `yes`, gates by terminals. A gate with one open side decides nothing and is blank."""
    offsets: Floats
    """Each gate's prior log odds when every open terminal is as likely as any other."""
    open: Flags

    @classmethod
    def to(cls, terminals: Flags) -> "Routes":
        yes, no = _YES & terminals, _NO & terminals
        deciding = (yes.any(axis=1) & no.any(axis=1))[:, None]
        offsets = np.log(np.maximum(yes.sum(axis=1), 1) / np.maximum(no.sum(axis=1), 1))
        return cls(yes & deciding, no & deciding, offsets, terminals)

    def hard(self, answers: Flags) -> NDArray[np.int_]:
        """The terminal that each row of gate answers leads to."""
        against = answers @ self.no | ~answers @ self.yes
        return np.asarray((self.open & ~against).argmax(axis=1))

    def log_odds(self, tasks: Floats) -> Floats:
        """Rows by gates, from rows by tasks.

        A task learns from balanced classes. Without the offsets, the first exit would hold half
        of all probability and the deepest a thirty-second.
        """
        return np.asarray(logit(np.clip(tasks @ AVERAGING, 1e-6, 1 - 1e-6)) + self.offsets)

    def soft(self, tasks: Floats) -> Floats:
        """Rows by terminals: the log of the product of the probabilities along each path."""
        odds = self.log_odds(tasks)
        along = log_expit(odds) @ self.yes + log_expit(-odds) @ self.no
        return np.where(self.open, along, -np.inf)

    def pneumonia(self, tasks: Floats) -> Floats:
        """Pneumonia against the mean of the other terminals, so that 0.5 says nothing."""
        terminals = self.soft(tasks)
        others = logsumexp(np.delete(terminals, PNEUMONIA, axis=1), axis=1)
        return np.asarray(
            1 / (1 + np.exp(others - terminals[:, PNEUMONIA]) / (self.open.sum() - 1))
        )
