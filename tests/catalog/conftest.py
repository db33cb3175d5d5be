import pytest

import gatetables
from gatetables.records.files import BUNDLED


@pytest.fixture(scope="module")
def catalog():
    return gatetables.load(BUNDLED)
