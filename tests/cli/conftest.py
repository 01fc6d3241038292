import pytest

pytest.register_assert_rewrite("harness")

from harness import Bulls  # noqa: E402


@pytest.fixture
def bulls(tmp_path):
    return Bulls(tmp_path)


@pytest.fixture
def friend(tmp_path_factory):
    """A second user, on what could be another machine."""
    return Bulls(tmp_path_factory.mktemp("friend"))
