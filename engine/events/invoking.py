"""Invoking a skill: whether it may be, how it is chosen, and what then happens."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING, cast

from engine.asks import Pick, Picks
from engine.board import PROCESSING, Phrase, Player
from engine.choosing.legality import Way
from engine.choosing.pickers import Fixed, Stage, check
from engine.choosing.request import Flow
from engine.choosing.selecting import SELECTED, Selecting
from engine.events.base import Event, living
from engine.events.moving import move
from engine.facts import SkillInvoked
from engine.holdings import Held
from engine.language.definitions import Trigger
from engine.language.performance import Performance
from engine.phrases import phrase, seats, word
from engine.position import Counted
from engine.world import Scope, holds

if TYPE_CHECKING:
    from engine.game import Game

ONCE_A_GAME = frozenset(("limited", "awakening"))


def decider_of(held: Held, scope: Scope) -> Player | None:
    by = cast(Trigger, held.part).by
    return held.player if by is None else living(by.value(scope))


def _tally(game: Game, held: Held, scope: Scope) -> tuple[Counter[Counted], Counted] | None:
    """Where a limited part's invocations are counted. A skill's parts share their count."""
    limit = cast(Trigger, held.part).limit
    if limit is None:
        return None
    decider = decider_of(held, scope) or held.player
    key = held.player.seat, decider.seat, held.skill.key, held.status, held.copy
    if limit.period != "event":
        return game.counts[limit.period], key
    event: Event | None = scope.get("event")
    return (event.root.counts, key) if event else None


def _is_spent_by_use(held: Held) -> bool:
    part = cast(Trigger, held.part)
    return not (held.status or part.quiet or ONCE_A_GAME.isdisjoint(held.skill.tags))


def is_within_limits(game: Game, held: Held, scope: Scope) -> bool:
    limit, tally = cast(Trigger, held.part).limit, _tally(game, held, scope)
    if limit and tally and tally[0][tally[1]] >= limit.times:
        return False
    return not (_is_spent_by_use(held) and held.player.spent.count(held.skill.key) > held.copy)


def head_of(held: Held) -> tuple[Picks, dict[str, Phrase]]:
    part = cast(Trigger, held.part)
    skill = Pick("skill", held.skill.key)
    if not part.option:
        return (skill,), {}
    return (skill, Pick("option", part.option)), {part.option: word(part.option_name)}


def stages_of(game: Game, held: Held, scope: Scope) -> list[Stage]:
    """What the decider chooses, and then whether they can pay."""
    part, decider = cast(Trigger, held.part), decider_of(held, scope) or held.player
    scope[" source"] = held.source
    stages: list[Stage] = [
        partial(Selecting, game=game, selector=selector, chooser=decider)
        for selector in part.selectors
    ]
    if decider is not held.player:
        stages.append(partial(Fixed, picks=(Pick("seat", held.player.seat),)))
    if part.cost:
        stages.append(
            check(partial(_can_pay, game, held, decider), lambda scope: phrase("why.cost"))
        )
    return stages


def _can_pay(game: Game, held: Held, payer: Player, scope: Scope) -> bool:
    game.gone = ()
    performance = Performance(game, scope.but(), held.skill.key, payer, held)
    return all(performance.can_pay(step) for step in cast(Trigger, held.part).cost)


def trigger_way(game: Game, held: Held, scope: Scope, hopeless: bool = False) -> Way:
    head, labels = head_of(held)
    stages = stages_of(game, held, scope)
    if hopeless or (game.discreet and held.part.condition and not cast(Trigger, held.part).forced):
        stages.insert(0, check(partial(holds, held.part)))  # a public search must meet its secrets
    return Way(head, scope, stages, labels, held)


def count_invocation(game: Game, held: Held, scope: Scope) -> None:
    if tally := _tally(game, held, scope):
        tally[0][tally[1]] += 1
    game.took_effect(held)


class Invocation(Event):
    def __init__(self, game: Game, held: Held, scope: Scope) -> None:
        self.game, self.held, self.part = game, held, cast(Trigger, held.part)
        self.decider = decider_of(held, scope) or held.player
        self.performance = Performance(game, scope, held.skill.key, self.decider, held)

    @property
    def actor(self) -> Player | None:
        return self.held.player

    def title(self) -> Phrase | None:
        if self.part.quiet:
            return None
        return phrase("stack.skill", player=self.decider, skill=self.held.skill.key)

    def run(self) -> Flow[None]:
        game, held, performance = self.game, self.held, self.performance
        scope = performance.scope
        count_invocation(game, held, scope)
        selected = scope.pop(SELECTED, ())
        if not self.part.quiet:
            named = any(selector.name == "targets" for selector, _ in selected)
            targets = seats(scope["targets"]) if named else ()
            spends = held.player.seat if _is_spent_by_use(held) else None
            game.tell(SkillInvoked(self.decider.seat, held.skill.key, targets, spends))
        if hidden := [card for selector, cards in selected if selector.face_down for card in cards]:
            performance.laid += hidden
            yield move(game, hidden, PROCESSING, "put", self.decider, face_down=True)
        yield from performance.run(self.part.cost)
        performance.doer = held.player
        yield from performance.run(self.part.do)
        made = performance.provided or (scope["card"] if self.part.makes else None)
        yield from performance.clear_up(keep=made.cards if made and not performance.failed else ())
