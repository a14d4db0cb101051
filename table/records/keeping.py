"""A game that is run here, with its record: beginning, resuming, undoing and branching."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from msgspec import structs

from bots.levels import LEVELS
from engine.library import Library
from engine.packs.document import Node
from engine.packs.files import PackFiles, unzip, zipped
from engine.packs.problems import FileError, refusal
from engine.packs.sources import source_of
from engine.position import Position
from table import invariants
from table.chapters import Answer, Chapter
from table.driver import Table
from table.packs import library_of
from table.records import format as f
from table.records.reading import read_record
from table.records.writing import RecordFile, Scribe, deal_frames, game_frames, summary_of
from table.seating import Arrangement
from table.setup import Seating
from table.unpacking import LONGEST_FRAME

Mishap = Literal["damaged", "diverged"]


@dataclass
class KeptGame:
    table: Table
    scribe: Scribe
    deal: f.Deal
    packs: Sequence[bytes]
    notices: list[Mishap] = field(default_factory=list)
    """What the player should hear on resuming."""
    company: bytes = b""

    @classmethod
    def begin(
        cls, table: Table, arrangement: Arrangement, header: f.Header, path: Path
    ) -> KeptGame:
        setup = arrangement.setup
        deal = f.Deal(
            table.game.seed, table.favours, setup.bots, setup.undo and header.kind == "local"
        )
        packs = [zipped(source.raw.contents) for source in arrangement.custom]
        table.game.watched = True
        scribe = Scribe.begin(path, header, arrangement.library.catalog, deal_frames(deal, packs))
        return cls(table, scribe, deal, packs)

    @classmethod
    def resume(cls, path: Path) -> KeptGame:
        """At the very request that was pending. Raises `FileError`."""
        file = RecordFile(path)
        file.claim()
        try:
            record = read_record(path)
            if record.is_finished:
                raise refusal(
                    path, "这局已经结束；可以用 replay 回放", "this game is over; `replay` shows it"
                )
            answers = record.chapters[-1].answers
            deal, table, is_faithful = _restored(record, record.header, record.chapters, answers)
        except FileError:
            file.close()
            raise
        file.go_on_after(record)
        scribe = Scribe(file, record.header, record.catalog, record.chapters)
        scribe.learn(table.game.library.catalog)
        found: dict[Mishap, bool] = {"damaged": record.is_damaged, "diverged": not is_faithful}
        notices = [mishap for mishap, holds in found.items() if holds]
        return cls(table, scribe, deal, record.packs, notices, record.company)

    @classmethod
    def branch(cls, record: f.Record, chapter: int, header: f.Header, path: Path) -> KeptGame:
        """A new game from the start of one of a finished game's turns. Raises `FileError`."""
        require_finished(record)
        # The answers are left behind, since they were other people's decisions.
        chapters = [Chapter(one.start, one.told) for one in record.chapters[: chapter + 1]]
        deal, table, _ = _restored(record, header, chapters, ())
        deal = structs.replace(deal, undo=True)
        catalog = record.catalog.updated(table.game.library.catalog)
        scribe = Scribe.begin(path, header, catalog, deal_frames(deal, record.packs))
        return cls(table, scribe, deal, record.packs)

    @property
    def header(self) -> f.Header:
        return self.scribe.header

    def save(self) -> None:
        self.scribe.save(self.table.chapters, self.table.game.board)

    def close(self) -> None:
        self.save()
        self.scribe.file.close()

    def take_back(self) -> bool:
        """Return to the request of the last decision that a person made. False if none may be."""
        old = self.table
        if not self.deal.undo or old.is_over:
            return False
        for index in reversed(range(len(old.chapters))):
            answers = old.chapters[index].answers
            if decided := [at for at, answer in enumerate(answers) if answer.undoable]:
                chapters, kept = old.chapters[: index + 1], answers[: decided[-1]]
                self.table, _ = _replayed(
                    old.game.library, self.deal, self.header, chapters, kept, old
                )
                return True
        return False

    def completion(self) -> bytes:
        """The frames that make a guest's record whole, without any packs too large to send."""
        game = self.table.game
        played = game_frames(self.table.chapters, summary_of(game.board, game.library.catalog))
        whole = deal_frames(self.deal, self.packs) + played
        return next((one for one in (whole, played) if len(one) < LONGEST_FRAME // 2), b"")


def new_header(kind: f.Kind, seating: Sequence[Seating], now: float) -> f.Header:
    shown = tuple(Seating(one.name, one.human) for one in seating)
    yours = tuple(seat for seat, one in enumerate(shown) if one.human and kind == "local")
    return f.Header(secrets.token_hex(8), kind, int(now), shown, yours)


def require_finished(record: f.Record) -> None:
    if not record.is_finished:
        raise refusal(
            record.shown_as,
            "这局还没有结束，其中的秘密不能公开",
            "this game is not over, so its secrets stay hidden",
        )


def library_for(record: f.Record) -> Library:
    """With the record's own packs, whatever has become of the installed ones."""
    names = [f"{record.shown_as}/{number}" for number in range(1, len(record.packs) + 1)]
    files = [
        PackFiles(n, unzip(pack, Node("", n, 0)))
        for n, pack in zip(names, record.packs, strict=True)
    ]
    return library_of([source_of(one) for one in files])


def _restored(
    record: f.Record, header: f.Header, chapters: Sequence[Chapter], answers: Sequence[Answer]
) -> tuple[f.Deal, Table, bool]:
    """The record's deal, with what `_replayed` makes of these chapters. Raises `FileError`."""
    deal = record.deal
    if deal is None or not isinstance(chapters[-1].start, Position):
        raise refusal(
            record.shown_as,
            "这是客人的记录；请由房主继续这局，再重新加入",
            "this is a guest's record; have the host resume the game, and join it again",
        )
    library = library_for(record)
    try:
        return deal, *_replayed(library, deal, header, chapters, answers)
    except Exception as error:  # a stranger's position can be wrong in any way
        cause = f"{type(error).__name__}: {error}"
        raise refusal(
            record.shown_as,
            f"无法从记录里的局面继续（{cause}）",
            f"play cannot go on from this record's position ({cause})",
        ) from error


def _replayed(
    library: Library,
    deal: f.Deal,
    header: f.Header,
    chapters: Sequence[Chapter],
    answers: Sequence[Answer],
    earlier: Table | None = None,
) -> tuple[Table, bool]:
    """A table at the last chapter's start, given its answers again; and whether they all fitted."""
    bots = {
        seat: LEVELS[deal.bots](library, seat)
        for seat, seating in enumerate(header.seating)
        if not seating.human
    }
    table = Table.at(library, deal.seed, deal.favours, chapters, bots)
    invariants.check(table.game)
    table.game.watched, table.overlooked = True, header.kind == "hosted"
    if earlier:
        table.follow(earlier)
    chapter = table.chapters[-1]
    table.step()
    return table, table.catch_up(answers) if table.chapters[-1] is chapter else not answers
