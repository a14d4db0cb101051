from collections.abc import Iterator

import pytest


@pytest.fixture(autouse=True, scope="session")
def no_real_home(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    """Every game is recorded, and no test's may land in the user's own library."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SANGUOSHA_HOME", str(tmp_path_factory.mktemp("home")))
        yield
