"""Playing games between bots, and adding up how they went."""

from __future__ import annotations

import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from engine.board import PUBLIC, Board
from engine.catalog import Language
from table import invariants
from table.driver import Table
from table.log import log_lines
from table.narration import Narrator
from table.seating import Arrangement

MAX_TURNS = 2_000
MAX_REQUESTS_PER_TURN = 20_000


class Endless(Exception):
    """A safety limit stopped the game."""


@dataclass
class Tally:
    games: int = 0
    finished: int = 0
    errors: list[tuple[int, str]] = field(default_factory=list)
    """Each with its seed."""
    turns: int = 0
    card_uses: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    """By side."""
    fired: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    """By role, and by general's key."""
    won: Counter[str] = field(default_factory=Counter)

    def add(self, other: Tally) -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)


def play_out(table: Table) -> None:
    game, turn, requests = table.game, 0, 0
    while table.step():
        turn, requests = game.turns, requests + 1 if turn == game.turns else 0
        if game.switched_off:
            raise Endless(f"{game.switched_off[0]} passed a safety limit")
        if turn > MAX_TURNS or requests > MAX_REQUESTS_PER_TURN:
            raise Endless(f"still going after {turn} turns")


def simulate_game(
    arrangement: Arrangement,
    seed: int,
    check: bool = False,
    read: Callable[[Table], None] | None = None,
) -> Tally:
    table, tally = arrangement.deal(seed), Tally(games=1)
    game = table.game
    if check:
        invariants.watch_invariants(game)
    try:
        play_out(table)
    except Exception as error:  # one game's fault must not hide how the others went
        place = traceback.extract_tb(error.__traceback__)[-1].name
        tally.errors.append((seed, f"{type(error).__name__} in {place}: {error}"))
    else:
        tally.finished = 1
        _count_winners(table, tally)
    tally.turns, tally.card_uses, tally.fired = game.turns, game.card_uses, game.fired
    if read:
        read(table)
    return tally


def _count_winners(table: Table, tally: Tally) -> None:
    board = table.game.board
    winners = [board.players[seat] for seat in board.winners or ()]
    tally.wins.update(table.winning_sides or {"draw"})
    for player in board.players:
        tally.played.update((player.role, player.general))
        tally.won.update((player.role, player.general) if player in winners else ())


def public_log(table: Table, language: Language) -> list[str]:
    view, narrator = Board(PUBLIC), Narrator(table.game.library.catalog, language)
    lines = []
    for told in (table.start_of(0, ()), *table.told):
        if fact := told.fold_into(view):
            for phrase in log_lines(fact, view):
                lines.append(
                    ("" if phrase.key == "log.turn" else "  ") + narrator.plain(phrase, view)
                )
    return lines
