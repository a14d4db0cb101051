"""Measure how well the bots play. docs/bots.md gives the method and the figures."""

from __future__ import annotations

import argparse
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bots.bot import Bot
from bots.levels import LEVELS
from engine.asks import Picks
from engine.choosing.request import Request
from engine.library import Library
from table.driver import Table
from table.seating import Arrangement, arrange, players_for
from table.setup import Seating, Setup
from table.simulation import play_out

MakeBot = Callable[[Library, int], Bot]
PAIRINGS = ("normal:random", "easy:random", "normal:easy")


def arranged(mode: str) -> Arrangement:
    return arrange(Setup((Seating(),) * players_for(mode, 8), mode), "en")


def mirrored(arrangement: Arrangement, seed: int, one: MakeBot, other: MakeBot) -> float:
    """The share of two games that `one` wins: the same deal, from either side."""
    wins = 0
    for has_the_first_seat in (True, False):
        table = arrangement.deal(seed)
        game, players = table.game, table.game.board.players
        first_side = game.side(players[game.board.first])
        own = [p.seat for p in players if (game.side(p) == first_side) == has_the_first_seat]
        for seat in table.bots:
            table.bots[seat] = (one if seat in own else other)(game.library, seat)
        play_out(table)
        wins += own[0] in (game.board.winners or ())
    return wins / 2


def duel(pairing: str, mode: str, seeds: range) -> None:
    one, other = pairing.split(":")
    arrangement = arranged(mode)
    scores = [mirrored(arrangement, seed, LEVELS[one], LEVELS[other]) for seed in seeds]
    margin = 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
    share = f"{statistics.fmean(scores):.1%} ± {margin:.1%}"
    print(f"{one} against {other}: {share} of {len(scores)} mirrored {mode} deals", flush=True)


def timed(table: Table, seconds: list[float]) -> None:
    """A decision includes catching up on the facts, and the check of its answer."""
    consult = table.consult

    def with_a_clock(bot: Bot, request: Request) -> Picks:
        start = time.perf_counter()
        picks = consult(bot, request)
        seconds.append(time.perf_counter() - start)
        return picks

    table.consult = with_a_clock  # type: ignore[method-assign]


def identity(seeds: range) -> None:
    arrangement, wins, seconds, turns = arranged("identity"), Counter[str](), list[float](), 0
    for seed in seeds:
        table = arrangement.deal(seed)
        timed(table, seconds)
        play_out(table)
        wins.update(table.winning_sides or {"draw"})
        turns += table.game.turns
    shares = ", ".join(f"{side} {count / len(seeds):.1%}" for side, count in wins.most_common())
    print(f"{len(seeds)} identity games of {turns / len(seeds):.0f} turns: {shares}")
    cuts = statistics.quantiles(seconds, n=100)
    median, p99, longest = (f"{1000 * one:.1f} ms" for one in (cuts[49], cuts[98], max(seconds)))
    print(f"{len(seconds)} decisions: median {median}, p99 {p99}, longest {longest}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="for each pairing")
    parser.add_argument("--games", type=int, default=500, help="of eight-player identity")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first")
    parser.add_argument("--mode", default="2v2", choices=("2v2", "1v1", "3v3"))
    parser.add_argument("--pairings", nargs="*", default=PAIRINGS, metavar="LEVEL:LEVEL")
    options = parser.parse_args()
    for pairing in options.pairings if options.deals > 1 else ():
        duel(pairing, options.mode, range(options.seed, options.seed + options.deals))
    if options.games:
        identity(range(options.seed, options.seed + options.games))


if __name__ == "__main__":
    main()
