"""Which parts each player holds, from general skills, equipment, statuses and table rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.board import Board, Card, Cards, Mention, Player, Seats, Status
from engine.language.definitions import Loan, Part, SkillDef
from engine.language.types import Type
from engine.library import Library

GENERAL_TIER, EQUIPMENT_TIER = 0, 1


@dataclass(slots=True, eq=False)
class Held:
    """One part in the hands of one player."""

    player: Player
    part: Part
    skill: SkillDef
    copy: int = 0
    """Two skills of one name are independent."""
    source: Card | None = None
    """The equipped card that gives it."""
    values: Mapping[str, Any] = field(default_factory=dict)
    status: str = ""
    lender: Held | None = None

    @property
    def tier(self) -> int:
        return EQUIPMENT_TIER if self.skill.equipment else GENERAL_TIER

    @property
    def identity(self) -> tuple[int, Part, int, str]:
        """The same before and after the index is rebuilt."""
        return self.player.seat, self.part, self.copy, self.status


def skills_of(player: Player) -> list[str]:
    return player.skills + [skill for status in player.statuses for skill in status.skills]


def from_skills(library: Library, player: Player, skills: Iterable[str]) -> Iterator[Held]:
    copies: dict[str, int] = {}
    for key in skills:
        skill, copy = library.skills[key], copies.get(key, 0)
        for part in skill.parts:
            held = Held(player, part, skill, copy)
            if isinstance(part, Loan):
                lent = library.skills[part.skill]
                yield from (replace(held, part=p, skill=lent, lender=held) for p in lent.parts)
            else:
                yield held
        copies[key] = copy + 1


def from_equipment(library: Library, player: Player, card: Card) -> Iterator[Held]:
    if skill := library.skills.get(card.name):
        yield from (Held(player, part, skill, source=card) for part in skill.parts)


def from_status(library: Library, board: Board, player: Player, status: Status) -> Iterator[Held]:
    bundle = library.bundles[status.parts]
    values = {
        name: _recalled(board, value, bundle.captures[name])
        for name, value in status.values.items()
    }
    skill = library.skills[bundle.skill]
    yield from (Held(player, part, skill, values=values, status=status.id) for part in bundle.parts)


def _recalled(board: Board, value: Mention, kind: Type) -> Any:
    if isinstance(value, Seats):
        items: list[Any] = [board.players[seat] for seat in value.seats]
    elif isinstance(value, Cards):
        items = list(value.cards)
    else:
        return value
    return items if kind.item else next(iter(items), None)


def everything_held(library: Library, board: Board, player: Player) -> Iterator[Held]:
    for status in player.statuses:
        yield from from_status(library, board, player, status)
    yield from from_skills(library, player, [*skills_of(player), *board.rules])
    for card in player.equip:
        yield from from_equipment(library, player, card)


class Holdings:
    """All that one player holds. A change is nearly always to one player, so the rest are kept."""

    def __init__(self, library: Library, board: Board, player: Player) -> None:
        self._player, self._sources = player, [list(kind) for kind in _sources(board, player)]
        self.by_topic = [
            (topic, held)
            for held in everything_held(library, board, player)
            for topic in held.part.topics
        ]

    def are_still(self, board: Board, player: Player) -> bool:
        return player is self._player and _sources(board, player) == self._sources


def _sources(board: Board, player: Player) -> list[list[Any]]:
    return [player.statuses, player.skills, board.rules, player.equip]
