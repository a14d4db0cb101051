"""Every screen, reached as a player reaches it. A tour yields a name at each of its stops."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

from client.options import WindowOptions
from client.program import Program
from net.addresses import Address
from tests.client.driver import Driver, driving
from tests.client.lan.company import StillFinder
from tests.client.screens import lan, menus, tables

Tour = Callable[[Driver], Iterator[str]]

TOURS: dict[str, Tour] = {
    "menus": menus.menus,
    "compendium": menus.compendium,
    "packs": menus.packs,
    "tutorial": menus.tutorial,
    "records": menus.records,
    "joining": lan.joining,
    "lobby": lan.lobby,
    "lan_table": lan.table,
    "requests": tables.requests,
    "crowded": tables.crowded,
    "hot_seat": tables.hot_seat,
    "modes": tables.modes,
    **{pack: partial(tables.house_rules, pack) for pack in ("btr", "d100", "infinite")},
}


@contextmanager
def touring(options: WindowOptions) -> Iterator[Driver]:
    """A first run, which neither searches nor listens on a real network."""
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict("os.environ", SANGUOSHA_HOME=home),
        patch("client.scenes.joining.Finder", StillFinder),
        patch("client.scenes.hosting.LISTEN_AT", Address("127.0.0.1", 0)),
        driving(options) as driver,
    ):
        yield driver


def settle(program: Program) -> None:
    """Draw it afresh, until all that is dealt out over several frames is there."""
    program.controls.stale = True
    while program.step(0) and program.spots.unfinished:
        pass
