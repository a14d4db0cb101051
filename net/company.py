"""Who was at a hosted table, as its record keeps it, so that they can have their seats back."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from engine.packs.problems import refusal
from net.lobby import Name, Secret, Settings, TableId
from table.records.format import COMPANY
from table.records.frames import frame, value_of
from table.records.keeping import KeptGame
from table.records.reading import skim
from table.unpacking import BadData


class Holder(Struct, frozen=True):
    member: Annotated[int, Meta(ge=1, le=10**9)]
    name: Name
    token: Secret
    owner: bool
    seats: tuple[int, ...]


class Company(Struct, frozen=True):
    table: TableId
    settings: Settings
    holders: Annotated[tuple[Holder, ...], Meta(max_length=11)]

    def save_in(self, kept: KeptGame) -> None:
        kept.save()
        kept.scribe.file.append(frame(COMPANY, self))


def resume_hosted(path: Path) -> tuple[KeptGame, Company]:
    """Raises `FileError`."""
    header, summary = skim(path)
    if header.kind in ("local", "simulated") and summary.winners is None:
        raise refusal(
            path,
            "这局不是在局域网上进行的；请用 resume 继续",
            "this game was not played over a LAN; go on with `resume`",
        )
    kept = KeptGame.resume(path)
    try:
        return kept, value_of(kept.company, Company)
    except BadData:
        kept.scribe.file.close()
        raise refusal(
            path, "记录里缺少各座位的主人", "the record does not say who held the seats"
        ) from None
