from itertools import product

import numpy as np
import pytest

from multisense.pathways.voice.cascade import GATES, PATHS, TASKS, TERMINALS, Routes

EVERY = Routes.to(np.ones(len(TERMINALS), bool))


def outputs(**given):
    return np.array([[given.get(task, 0.5) for task in TASKS]])


def test_hard_gates_walk_the_tree():
    answers = np.array(list(product([False, True], repeat=len(GATES))))
    for row, reached in zip(answers, EVERY.hard(answers), strict=True):
        node, said = "respiratory", dict(zip(GATES, row, strict=True))
        while node in GATES:
            node = GATES[node].yes if said[node] else GATES[node].no
        assert TERMINALS[reached] == node


@pytest.mark.parametrize("names", [TERMINALS, ("pneumonia", "strep", "non_respiratory")])
def test_gates_that_say_nothing_favour_no_terminal(names):
    routes = Routes.to(np.isin(TERMINALS, names))
    np.testing.assert_allclose(np.exp(routes.soft(outputs()))[0], routes.open / len(names))
    assert routes.pneumonia(outputs())[0] == pytest.approx(0.5)
    anything = np.random.default_rng(0).random((50, len(TASKS)))
    np.testing.assert_allclose(np.exp(routes.soft(anything)).sum(axis=1), 1)


def test_a_narrow_miss_at_the_first_gate_does_not_end_the_soft_cascade():
    sure = outputs(B00=0.49, B01=0.9, B02=0.9, B03=0.9, B04=0.9, B05=0.9)
    assert TERMINALS[EVERY.soft(sure).argmax()] == "pneumonia"
    assert EVERY.pneumonia(sure)[0] > 0.85


def test_b04_and_b05_are_averaged():
    np.testing.assert_allclose(
        EVERY.soft(outputs(B04=0.9, B05=0.3)), EVERY.soft(outputs(B04=0.6, B05=0.6))
    )
    assert list(PATHS["pneumonia"])[-1] == "lung_tissue"
