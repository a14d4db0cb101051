"""Turning a set-up into a table that is ready to play, or saying why it cannot be."""

from __future__ import annotations

import os
import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from random import Random

from bots.levels import LEVELS
from engine.catalog import Language, Text
from engine.events.drafts import Favours
from engine.events.entering import OPENING_HAND
from engine.events.opening import lay_table, turnings
from engine.library import Library
from engine.packs.problems import FileError, unknown
from engine.packs.sources import Source
from engine.position import Position, Schedule
from table.chapters import Chapter
from table.driver import Table
from table.packs import (
    bundled_library,
    default_packs,
    library_of,
    optional_ids,
    sources_named,
    with_required,
)
from table.setup import MAX_SEED, Seating, Setup, SetupError
from table.texts import message


@dataclass(frozen=True)
class Arrangement:
    """A set-up that has been checked, from which any number of games can be dealt."""

    setup: Setup
    library: Library
    packs: Sequence[str]
    generals: Sequence[str]
    wanted: Sequence[str]
    """Generals who are sure to be in the game."""
    sources: Mapping[str, str]
    """For each pack that is not bundled, the path or id that named it."""
    custom: Sequence[Source] = ()
    """Those packs, and what they require: what a record must carry."""

    def deal(self, seed: int | None = None, seats: Sequence[Seating] = ()) -> Table:
        """`seats` says who is human, if that has changed since the set-up."""
        setup, library, seats = self.setup, self.library, seats or self.setup.seats
        if seed is None:
            seed = secrets.randbelow(MAX_SEED) if setup.seed is None else setup.seed
        rng, size, wishes = Random(seed), len(seats), _wishes(seats)
        board = lay_table(library, setup.mode, size, self.packs, self.generals, rng, wishes)
        people = [seat for seat, seating in enumerate(seats) if seating.human]
        others = [seat for seat in range(size) if seat not in people]
        assigned = dict(zip(people + rng.sample(others, len(others)), self.wanted, strict=False))
        favours = Favours(
            candidates=setup.candidates or 0,
            assigned=assigned,
            roles=wishes,
            people=tuple(people),
            free_choice=setup.free_choice,
            swaps=setup.swaps,
            redraws=setup.redraws,
        )
        position = Position(board, rng.getrandbits(63), Schedule())
        bots = {seat: LEVELS[setup.bots](library, seat) for seat in others}
        return Table.at(library, seed, favours, [Chapter(position)], bots)


def _wishes(seats: Sequence[Seating]) -> dict[int, str]:
    return {seat: seating.role for seat, seating in enumerate(seats) if seating.role}


def players_for(mode: str, usual: int) -> int:
    """The team modes fix how many play."""
    info = bundled_library().catalog.modes.get(mode)
    return min(info.deals) if info and len(info.deals) == 1 else usual


def arrange(setup: Setup, language: Language) -> Arrangement:
    """Raises `SetupError`."""

    def refusal(key: str, **values: object) -> SetupError:
        return SetupError(message(language, key, **values))

    named = default_packs() if setup.packs is None else setup.packs
    library, own, custom = _load(named, language)
    packs = [key for key, pack in library.packs.items() if key in named or not pack.bundled]
    for what, word, known in (("mode", setup.mode, library.modes), ("level", setup.bots, LEVELS)):
        if word not in known:
            raise _unknown(what, word, list(known), language)
    mode = library.modes[setup.mode]
    size, sizes = len(setup.seats), mode.info.deals
    if size not in sizes:
        key = "setup.players" if len(sizes) > 1 else "setup.fixed_players"
        raise refusal(key, count=size, low=min(sizes), high=max(sizes))
    wishes = _wishes(setup.seats)
    for role in set(wishes.values()) - mode.roles.keys():
        raise _unknown("role", role, list(mode.roles), language)
    is_seated = not mode.info.seating or turnings(mode, wishes)
    if Counter(wishes.values()) - Counter(sizes[size]) or not is_seated:
        names = sorted({mode.info.roles[role].name.get(language) for role in wishes.values()})
        raise refusal("setup.roles", roles=", ".join(names), players=size)
    for pack, other in permutations(packs, 2):
        if other in library.packs[pack].excludes:
            one, two = (library.packs[key].name.get(language) for key in (pack, other))
            raise refusal("setup.excluded", one=one, other=two)
    wanted = [general_called(library, word, packs, language) for word in setup.generals]
    banned = {general_called(library, word, packs, language) for word in setup.banned}
    in_packs = [key for pack in packs for key in library.packs[pack].generals if key not in banned]
    generals, wanted = list(dict.fromkeys(in_packs + wanted)), list(dict.fromkeys(wanted))
    if len(wanted) > size:
        raise refusal("setup.too_many_generals", count=len(wanted), players=size)
    if len(generals) < size:
        raise refusal("setup.too_few_generals", count=len(generals), players=size)
    fit = [k for k in generals if k not in wanted and library.generals[k].needs_players <= size]
    if len(fit) < sum(mode.picks):
        raise refusal("setup.too_few_to_draft", count=len(fit), size=sum(mode.picks))
    if (cards := sum(len(library.packs[pack].deck) for pack in packs)) <= size * OPENING_HAND:
        raise refusal("setup.too_few_cards", count=cards, players=size)
    return Arrangement(setup, library, packs, generals, wanted, own, custom)


def _unknown(what: str, word: str, known: list[str], language: Language) -> SetupError:
    label = message(language, f"what.{what}")
    return SetupError(unknown(Text(label, label), word, known).get(language))


def _load(named: Sequence[str], language: Language) -> tuple[Library, dict[str, str], list[Source]]:
    known = [*bundled_library().packs, *optional_ids()]
    for word in named:
        if word not in known and not os.path.exists(word):  # noqa: PTH110 (it never raises)
            raise _unknown("pack", word, [*default_packs(), *optional_ids()], language)
    try:
        own = sources_named(named)
        custom = with_required(list(own.values()))
        return library_of(custom), {source.id: word for word, source in own.items()}, custom
    except FileError as error:
        raise SetupError(error.describe(language)) from None


def general_called(library: Library, word: str, packs: Sequence[str], language: Language) -> str:
    """Of namesakes, the one in the latest of the packs in play."""
    found = library.called(word, library.generals)
    if not found:
        names = [name for g in library.generals.values() for name in (g.id, g.name.zh)]
        raise _unknown("general", word, names, language)
    return ([key for key in found if library.generals[key].pack in packs] or found)[-1]
