from collections.abc import Callable, Iterator

import pytest

from client.options import WindowOptions
from net.addresses import Address
from net.local import open_position
from tests.client.driver import Driver, driving
from tests.client.lan.company import StillFinder


@pytest.fixture(autouse=True)
def no_display(monkeypatch: pytest.MonkeyPatch, tmp_path) -> None:
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no_such_device")
    monkeypatch.setenv("SANGUOSHA_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def finder(monkeypatch: pytest.MonkeyPatch) -> StillFinder:
    """No test may announce or search on a real interface."""
    still = StillFinder()
    monkeypatch.setattr("client.scenes.joining.Finder", lambda: still)
    monkeypatch.setattr("client.scenes.hosting.LISTEN_AT", Address("127.0.0.1", 0))
    return still


@pytest.fixture(autouse=True)
def launched(monkeypatch: pytest.MonkeyPatch) -> list[list[str]]:
    """No test may start a file manager or an editor."""
    commands: list[list[str]] = []
    monkeypatch.setattr("client.errands.desktop.launch", commands.append)
    return commands


@pytest.fixture
def driver(no_display: None) -> Iterator[Driver]:
    with driving(WindowOptions("zh", size=(640, 360), speed=0)) as opened:
        yield opened


@pytest.fixture
def sit(driver: Driver) -> Callable[..., Driver]:
    """Start from a position, written as in a scenario file, with people in those seats."""

    def start(position: str, humans: tuple[int, ...] = (0,)) -> Driver:
        driver.sit(open_position(position, humans))
        return driver

    return start
