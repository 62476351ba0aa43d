import pytest

import lexiconia


@pytest.fixture(scope="session")
def english():
    return lexiconia.load("en")
