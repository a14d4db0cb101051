"""Generals taking the field, at the start of a game or in relief of the dead."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine.asks import SWAP, Kind, Pick
from engine.board import UNUSED_GENERALS, Card, Phrase, Player
from engine.choosing.legality import Way
from engine.choosing.request import Flow, Request, ask
from engine.choosing.selecting import Selecting
from engine.events.abilities import holdable
from engine.events.base import Moment
from engine.events.moving import draw, move
from engine.facts import GeneralShown, GeneralsSetAside, Noted, SkillsChanged
from engine.language import types as t
from engine.language.definitions import Expr, Selector
from engine.phrases import phrase, word

if TYPE_CHECKING:
    from engine.game import Game

OPENING_HAND = 4
_ONE_GENERAL = Selector(t.CARD, "cards", pool=Expr(lambda scope: scope["offered"], t.CARDS))


def general_request(
    game: Game,
    chooser: Player,
    cards: Sequence[Card],
    prompt: Phrase,
    kind: Kind = "general",
    may_swap: bool = False,
) -> Request:
    stages = [partial(Selecting, game=game, selector=_ONE_GENERAL, chooser=chooser)]
    ways = [Way((), game.scope(offered=list(cards)), stages)]
    if may_swap:
        ways.append(Way((SWAP,), ways[0].scope, stages, {"swap": word("swap")}))
    return Request(game, chooser, kind, prompt, ways.copy, optional=False)


def take_the_field(game: Game, chosen: Mapping[Player, Card]) -> Flow[None]:
    yield move(game, chosen.values(), UNUSED_GENERALS, "deal")
    left = tuple(card for card in game.board.unused_generals if card not in chosen.values())
    game.tell_apart(GeneralsSetAside(left), GeneralsSetAside.unseen(len(left)))
    for player, card in chosen.items():
        del game.places[card.id], game.cards[card.id]
        _seat(game, player, card.name, game.library.generals[card.name].kingdom)
    for player in chosen:
        if player.kingdom == "god":
            yield from _choose_kingdom(game, player)


def _seat(game: Game, player: Player, key: str, kingdom: str) -> None:
    general, role = game.library.generals[key], game.mode.roles[player.role]
    hp = general.hp + (role.extra_hp.value(game.scope()) if role.extra_hp else 0)
    game.tell(GeneralShown(player.seat, key, kingdom, general.gender, hp))
    skills = holdable(game, player, (*general.skills, *role.skills))
    game.tell(SkillsChanged(player.seat, tuple(skills)))


def _choose_kingdom(game: Game, player: Player) -> Flow[None]:
    ways = [
        Way((Pick("option", kingdom),), game.scope(), labels={kingdom: word(kingdom)})
        for kingdom in game.library.mortal_kingdoms
    ]
    choice = yield from ask(
        Request(game, player, "select", phrase("prompt.kingdom"), ways.copy, False)
    )
    kingdom = str(choice.picks[0].value) if choice else t.KINGDOMS[0]
    _seat(game, player, player.general, kingdom)
    game.tell(Noted(phrase("log.chose", player=player, choice=kingdom)))


def deal_hands(game: Game, players: Sequence[Player]) -> Flow[None]:
    for player in players:
        yield from Moment(game, player).window("generals_shown", player)
    for player in players:
        deal = Moment(game, player, OPENING_HAND)
        yield from deal.window("initial_deal", player)
        yield from draw(game, player, deal.count, "deal")


def start_out(game: Game, players: Sequence[Player]) -> Flow[None]:
    for player in players:
        yield from Moment(game, player).window("game_start", player)
