"""Verbs that use and play cards, judge, and compare points."""

from __future__ import annotations

from functools import partial

from engine.board import Card, Player, UsedCard
from engine.choosing.aiming import Aim
from engine.choosing.request import Flow
from engine.events.judging import Contest, Judgement
from engine.events.responding import CardCall, CardRequest
from engine.events.using import DelayedTrick, Use
from engine.language import types as t, windows
from engine.language.definitions import CardDef, Usage
from engine.language.performance import Act
from engine.language.verbs.registry import Form, verb
from engine.library import usage_at
from engine.targeting import fits, is_protected, pool_of
from engine.world import Scope, concerns, holds


def _usage_for(act: Act, card: CardDef) -> tuple[Usage, Scope]:
    """The card's own use at the skill's window, if it has one there; else its ordinary use."""
    game, user, held = act.game, act.doer, act.performance.held
    subject = user if held and "rescue" in held.part.topics else act.scope.get("subject")
    for usage in card.usages if held else ():
        scope = game.scope(me=user, subject=subject, event=act.event)
        is_due = held and not set(usage.topics).isdisjoint(held.part.topics)
        if is_due and concerns(usage, user, subject) and holds(usage, scope):
            return usage, scope
    return usage_at(card, "idle") or card.usages[0], game.scope(me=user, subject=user)


def _planned_use(act: Act) -> Use | None:
    """Distance and the card's limit do not apply; bans and its rule for targets do."""
    game, user, given = act.game, act.doer, act.get()
    card = game.as_used(game.real([given])) if isinstance(given, Card) else given
    if card is not None and act.has("cards"):
        card = game.as_used(act.cards("cards"), card.name) if act.cards("cards") else None
    if card is None or card.name not in game.library.cards or game.forbids("use", user, card=card):
        return None
    usage, scope = _usage_for(act, game.library.cards[card.name])
    scope["card"] = card
    if usage.selectors:
        selector = usage.selectors[0]
        legal = [
            player
            for player in pool_of(selector, scope, user)
            if fits(selector, scope, player) and not is_protected(game, user, card, player)
        ]
        named = act.players("to", legal if selector.takes_all else ())
        scope["targets"] = [player for player in named if player in legal]
        if not scope["targets"]:
            return None
    return Use(game, user, usage, scope, act.performance.cause)


@verb(
    "use",
    "使用一张牌，不计距离和次数；只写牌名即视为使用，"
    "给出 cards 则将它们当此牌；没有合法目标则不发生",
    "use a card, at any distance and outside its limit; an id alone makes a `virtual` one, "
    "unless `cards` are used as it. "
    "With no legal target it does not happen",
    t.CARD,
    keys={"cards": t.CARDS, "to": t.PLAYERS, "bar": t.CARD_NAMES},
    possible=_planned_use,
)
def use(act: Act) -> Flow[bool]:
    if event := _planned_use(act):
        event.barred.update(act.get("bar", ()))
        yield event
    return event is not None


def _call(act: Act, playing: bool) -> CardCall:
    game, player, hit, names = act.game, act.doer, act.performance.hit, act.get()
    wanted = {
        card.key: None if playing else _usage_for(act, card)[0]
        for card in game.library.cards.values()
        if (card.key in names or card.kind in names) and not (hit and hit.bars(card))
    }
    aim = Aim(False, act.players("to"), act.get("only", False), act.get("any_distance", False))
    if act.has("to") and not aim.at:
        wanted = {}
    scope = game.scope(me=player, subject=player, event=hit or act.event)
    return CardCall(game, player, scope, wanted, aim)


def _can_answer(act: Act, playing: bool) -> bool:
    call = _call(act, playing)
    return call.could_answer() and CardRequest(call, call.ways).can_act()


def _ask_for_cards(act: Act, call: CardCall) -> Flow[UsedCard | None]:
    """Where several are demanded they are asked for one by one, and may be wasted."""
    hit, name, card = act.performance.hit, next(iter(act.get()), ""), None
    key = act.step.verb.name + ("_on" if call.aim.at else "")
    prompt = act.prompt(key, card=name, targets=call.aim.at)
    for _ in range(hit.needs(act.doer, name) if hit else 1):
        card = yield from call.ask(prompt, act.step, act.scope, act.rest)
        if card is None:
            break
    return card


@verb(
    "ask_use",
    "可以使用一张此名的牌，目标须包含 to 之一",
    "may use a card of that name, with one of `to` among its targets",
    t.CARD_NAMES,
    keys={"to": t.PLAYERS, "only": Form.FLAG, "any_distance": Form.FLAG},
    result=t.CARD,
    possible=partial(_can_answer, playing=False),
    asks=True,
)
def ask_use(act: Act) -> Flow[UsedCard | None]:
    return (yield from _ask_for_cards(act, _call(act, playing=False)))


@verb(
    "ask_play",
    "可以打出一张此名的牌",
    "may play a card of that name",
    t.CARD_NAMES,
    result=t.CARD,
    possible=partial(_can_answer, playing=True),
    asks=True,
)
def ask_play(act: Act) -> Flow[UsedCard | None]:
    call, held = _call(act, playing=True), act.performance.held
    if held and "convert" in held.part.topics:
        call.lent = act.performance.laid
    return (yield from _ask_for_cards(act, call))


@verb(
    "judge",
    "判定；判定牌 it 满足条件即为命中",
    "judge; it is a hit if the condition holds of the card `it`",
    Form.TEST,
    bare=True,
    keys={"keep": Form.PLACE},
    result=windows.JUDGEMENT,
    happened=lambda judgement: judgement.hit,
    lands_on_doer=True,
)
def judge(act: Act) -> Flow[Judgement]:
    args, scope, performance = act.step.args, act.scope, act.performance

    def test(card: Card) -> bool:
        return bool(args[""].value(scope.but(it=card)))

    keep = args["keep"].place(scope) if "keep" in args else None
    judgement = Judgement(act.game, act.doer, performance.cause, test if "" in args else None, keep)
    judgement.step, judgement.scope = act.step, scope
    yield judgement
    if isinstance(performance.use, DelayedTrick):
        yield from performance.use.take_from_judgement_zone()
    return judgement


@verb(
    "retrial",
    "打出一张牌代替判定牌；swap 为替换",
    "play a card in place of the judgement card; with `swap`, take the old one",
    t.CARDS,
    keys={"swap": Form.FLAG},
    events=(windows.RETRIAL,),
    possible=Act.cards,
)
def retrial(act: Act) -> Flow[bool]:
    for card in (cards := act.cards()[:1]):
        yield from act.event.retry(act.doer, card, act.get("swap", False), act.performance.cause)
    return bool(cards)


def _rivals(act: Act) -> list[Player]:
    return [p for p in act.players() if p is not act.doer and p.hand and act.doer.hand]


@verb(
    "contest",
    "与一名角色拼点；赢即为发生",
    "hold a point contest with a player; it happens if it is won",
    t.PLAYERS,
    result=windows.CONTEST,
    happened=lambda contest: contest.winner is contest.player,
    possible=_rivals,
)
def contest(act: Act) -> Flow[Contest | None]:
    for rival in _rivals(act)[:1]:
        event = Contest(act.game, act.doer, rival, act.performance.cause)
        yield event
        return event
    return None
