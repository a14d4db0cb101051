"""A game on this machine: the same host and the same bytes as over a network, with no port."""

from __future__ import annotations

import time
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from bots.levels import LEVELS
from engine.catalog import Catalog, Language
from engine.packs.document import parse
from engine.packs.problems import refusal
from net import wire
from net.host import Host
from net.link import Link
from net.messages import ToClient, ToHost
from net.recording import keep, new_path
from table import store
from table.driver import Table
from table.packs import library_with
from table.paths import user_dir
from table.records.excerpt import save_as_scenario
from table.records.format import Record
from table.records.keeping import KeptGame, new_header
from table.records.reading import skim
from table.scenario.position import Position
from table.seating import arrange
from table.setup import Seating, Setup

STEPS_PER_POLL = 3
"""Few enough that bots never hold up a frame for long."""


class LocalLink:
    def __init__(
        self, table: Table, seating: Sequence[Seating], kept: KeptGame | None = None
    ) -> None:
        self._host = Host(table, seating, kept)
        self._guest = self._host.admit([seat for seat, one in enumerate(seating) if one.human])

    def send(self, message: ToHost) -> None:
        self._host.receive(self._guest, cast(ToHost, wire.decode_for_host(wire.encode(message))))

    def poll(self) -> list[ToClient]:
        self._host.advance(STEPS_PER_POLL)
        outbox, self._guest.outbox = self._guest.outbox, []
        return [cast(ToClient, wire.decode_for_client(wire.encode(message))) for message in outbox]

    def close(self) -> None:
        self._host.close()


def installed_catalog() -> Catalog:
    """The bundled packs, and the installed ones that are switched on and sound."""
    return store.playable_library().catalog


def open_table(setup: Setup, language: Language) -> Link:
    """Raises `SetupError`."""
    arrangement = arrange(setup, language)
    table = arrangement.deal()
    return LocalLink(table, setup.seats, keep(table, arrangement, setup.seats, "local"))


def resume_table(path: Path) -> Link:
    """Go on with a local game; a hosted one is for `RoomOptions.resume`. Raises `FileError`."""
    if skim(path)[0].kind == "hosted":
        raise refusal(
            path,
            "这局是在局域网上进行的；请用 host --resume 继续",
            "this game was played over a LAN; go on with `host --resume`",
        )
    kept = KeptGame.resume(path)
    return LocalLink(kept.table, kept.header.seating, kept)


def play_from(record: Record, chapter: int, seating: Sequence[Seating]) -> Link:
    """A new game from the start of one of a finished game's turns. Raises `FileError`."""
    kept = KeptGame.branch(record, chapter, new_header("local", seating, time.time()), new_path())
    return LocalLink(kept.table, seating, kept)


def save_scenario(record: Record, chapter: int, language: Language) -> Path:
    """Raises `FileError`."""
    return save_as_scenario(record, chapter, user_dir() / "scenarios", language)


def open_position(case: str, humans: Sequence[int], packs: Sequence[str] = ()) -> Link:
    """Play on from a position, written as one case of a scenario file. Raises `FileError`."""
    library, _ = library_with(packs)
    position = Position(parse(case, "position"), library)
    seating = [Seating(human=seat in humans) for seat in range(len(position.labels))]
    bots = {
        seat: LEVELS["normal"](library, seat) for seat, one in enumerate(seating) if not one.human
    }
    return LocalLink(Table(position.game, position.opening(), bots), seating)
