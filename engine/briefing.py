"""A request as a bot may know it. Whatever it mentions is put in terms of the bot's own view."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from engine.asks import Offer, Picks
from engine.board import HIDDEN, Board, Card, Player, UsedCard
from engine.choosing.request import Request
from engine.events.base import Event
from engine.language.definitions import Step, Steps, Trigger, Usage
from engine.language.windows import WINDOWS

_EVENT_FIELDS = {field for window in WINDOWS.values() for field in window.event.fields} | {
    *("usage", "step", "scope", "void", "offset"),
}


@dataclass(frozen=True)
class Plan:
    """What a whole answer would do."""

    names: dict[str, Any]
    """What the card's steps, or the step that asks, would read."""
    skill: str = ""
    part: Trigger | None = None
    skill_names: dict[str, Any] | None = None
    makes: str = ""
    usage: Usage | None = None
    recast: bool = False


class SeenEvent:
    """An event's fields, as they are read."""

    def __init__(self, event: Event, briefing: Briefing) -> None:
        self._event, self._briefing = event, briefing
        self.kind = type(event).__name__

    def __getattr__(self, field: str) -> Any:
        if field not in _EVENT_FIELDS:
            raise AttributeError(field)
        value = self._briefing.seen(getattr(self._event, field, None))
        setattr(self, field, value)
        return value


class Briefing:
    def __init__(self, request: Request, view: Board | None, seed: int) -> None:
        """A bot that keeps no view can ask only what is legal."""
        self._request, self._view = request, cast(Board, view)
        self._events: dict[Event, SeenEvent] = {}
        self.kind, self.optional, self.seed = request.kind, request.optional, seed
        self.step: Step | None = request.step
        self.rest: Steps = request.rest

    def offer(self, picks: Picks) -> Offer:
        return self._request.offer(picks)

    @property
    def event(self) -> SeenEvent | None:
        return cast("SeenEvent | None", self.seen(self._request.event))

    @cached_property
    def names(self) -> dict[str, Any]:
        """Those of the step that asks."""
        return cast("dict[str, Any]", self.seen(self._request.scope or {}))

    def plan(self, picks: Picks) -> Plan:
        choice = self._request.legality.choice(picks)
        assert choice is not None, "only a whole answer has a plan"
        way, names = choice.way, self.seen(choice.scope)
        if way.held is None:
            return Plan(names, makes=way.makes, usage=way.usage, recast=way.recast)
        own, part = names.get(" skill", names), cast(Trigger, way.held.part)
        return Plan(names, way.held.skill.key, part, own, way.makes, way.usage, way.recast)

    def seen(self, value: Any) -> Any:
        if isinstance(value, Player):
            return self._view.players[value.seat]
        if isinstance(value, Card):
            return value if self._knows(value) else HIDDEN
        if isinstance(value, UsedCard) and not all(map(self._knows, value.cards)):
            return UsedCard(value.name, cards=(HIDDEN,) * len(value.cards), converted=True)
        if isinstance(value, list | tuple):
            return [self.seen(item) for item in value]
        if isinstance(value, dict):
            return {name: self.seen(item) for name, item in value.items() if name != " selected"}
        if isinstance(value, Event):
            if value not in self._events:
                self._events[value] = SeenEvent(value, self)
            return self._events[value]
        return value

    def _knows(self, card: Card) -> bool:
        game = self._request.game
        if not game.is_concealed(card):
            return True
        if self._request.player.seat in game.board.insiders(game.places[card.id]):
            return True
        return card.id in self._laid_out

    @cached_property
    def _laid_out(self) -> set[int]:
        return {laid.card.id for laid in self.offer(()).tray}
