import pytest

from tests.clinic.network import Network
from tests.records.conftest import (  # noqa: F401
    laptop,
    pack,
    quick_passwords,
    recovery_key,
    set_time,
    store,
    worker,
)


@pytest.fixture
def net(tmp_path):
    """A clinic with two workers, and no laptop yet."""
    network = Network(tmp_path).set_up()
    yield network
    network.close()


@pytest.fixture
def two(net):
    """With the laptops `north` and `south`, which the clinic has heard from."""
    net.add("north")
    net.add("south", villages=["Kanyo"])
    net.sync("clinic")
    return net
