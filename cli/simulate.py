"""`simulate`: bots play with no window."""

from __future__ import annotations

import json
import multiprocessing
import secrets
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from cli.arguments import FAILED, Parser, add_table_flags, setup_from
from cli.statistics import as_json, as_text
from engine.catalog import Language
from table.driver import Table
from table.records.format import SUFFIX
from table.records.keeping import KeptGame, new_header
from table.seating import Arrangement, arrange
from table.setup import MAX_SEED, Setup
from table.simulation import Tally, mirrored, public_log, tally_of
from table.texts import message

_BAR_COLUMNS = 40
_arranged = cache(arrange)


def declare(program: Parser) -> None:
    parser = program.command("simulate")
    parser.flag("--games", type=parser.whole_number(1, 10_000_000), default=1, metavar="N")
    parser.flag("--jobs", type=parser.whole_number(1, 61), default=1, metavar="J")
    parser.flag("--against", metavar="LEVEL")
    parser.flag("--record", type=Path, metavar="DIR")
    parser.flag("--check", action="store_true")
    parser.flag("--log", action="store_true")
    parser.flag("--json", action="store_true")
    add_table_flags(parser, players=8)
    parser.set_defaults(run=run)


class _Played(NamedTuple):
    tally: Tally
    seconds: float
    log: list[str]
    unsaved: str
    """Why its record could not be written."""


@dataclass(frozen=True)
class _Job:
    """Plays one deal. It crosses to workers, each of which loads the packs once."""

    setup: Setup
    language: Language
    check: bool
    log: bool
    against: str | None
    folder: Path | None

    def __call__(self, seed: int) -> list[_Played]:
        arrangement, seed = _arranged(self.setup, self.language), seed % (MAX_SEED + 1)
        if self.against is None:
            return [self._play(arrangement, arrangement.deal(seed), set())]
        return [
            self._play(arrangement, *game) for game in mirrored(arrangement, seed, self.against)
        ]

    def _play(self, arrangement: Arrangement, table: Table, ours: set[int]) -> _Played:
        kept = None
        if self.folder:
            header = new_header("simulated", self.setup.seats, time.time())
            path = self.folder / f"{table.game.seed}_{header.game[:6]}{SUFFIX}"
            kept = KeptGame.begin(table, arrangement, header, path)
        began = time.process_time()
        tally = tally_of(table, self.check, ours)
        spent = time.process_time() - began
        if kept:
            kept.close()
        log = public_log(table, self.language) if self.log else []
        return _Played(tally, spent, log, kept.scribe.file.fault if kept else "")


def _play(job: _Job, seeds: range, jobs: int) -> Iterator[_Played]:
    if jobs == 1:
        yield from chain.from_iterable(map(job, seeds))
        return
    with multiprocessing.get_context("spawn").Pool(jobs) as pool:
        yield from chain.from_iterable(pool.imap(job, seeds, chunksize=2))


def _show_progress(done: int, games: int) -> None:
    filled = _BAR_COLUMNS * done // games
    bar = f"[{'#' * filled:.<{_BAR_COLUMNS}}] {done}/{games}"
    print(bar, end="\r" if done < games else "\n", file=sys.stderr, flush=True)


def run(options: Namespace) -> int:
    language, setup = options.lang, setup_from(options)
    arrangement = _arranged(setup, language)
    first = secrets.randbelow(10**9) if options.seed is None else options.seed
    job = _Job(setup, language, options.check, options.log, options.against, options.record)
    if options.against is not None:
        _arranged(structs.replace(setup, bots=options.against), language)  # is it a level?
    total, seconds, has_warned = Tally(), 0.0, False
    games = _play(job, range(first, first + options.games), min(options.jobs, options.games))
    for tally, spent, log, unsaved in games:
        if unsaved and not has_warned:
            print(message(language, "record.not_saved", detail=unsaved), file=sys.stderr)
            has_warned = True
        total.add(tally)
        seconds += spent
        if log:
            print(*log, "", sep="\n", file=sys.stderr if options.json else sys.stdout)
        for seed, cause in tally.errors:
            print(message(language, "simulate.error", seed=seed, cause=cause), file=sys.stderr)
        if sys.stderr.isatty() and not log:
            _show_progress(total.games, options.games * (2 if options.against else 1))
    if options.json:
        report = as_json(total, arrangement, first, seconds, options.against)
        print(json.dumps(report, ensure_ascii=False, indent=2))
    else:
        print(*as_text(total, arrangement, language, options.against), sep="\n")
    pace = {"seconds": f"{seconds:.1f}", "rate": round(total.turns / max(seconds, 1e-9))}
    print(message(language, "simulate.timing", seed=first, **pace), file=sys.stderr)
    return FAILED if total.errors else 0
