from random import Random

import pytest

from multisense.policy import default_policy
from multisense.teaching.classroom import Classroom
from tests.visit.conftest import runner  # noqa: F401


@pytest.fixture
def classroom(runner):  # noqa: F811
    return Classroom(default_policy(), runner, Random(1))
