import pytest

import lexiconia


@pytest.fixture(scope="session")
def english():
    return lexiconia.load("en")


@pytest.fixture(scope="session")
def classic():
    return lexiconia.load_game("classic")
