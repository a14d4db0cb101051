"""Find things by their Chinese names, as a scenario does."""

from functools import cache

from net.local import installed_catalog

_catalog = cache(installed_catalog)


def many(name, count):
    """Different copies of a card, as a position writes them."""
    indices = [f"{suit}{rank}" for rank in range(10, 1, -1) for suit in "♠♥♣♦"]
    return ", ".join(name + index for index in indices[:count])


def key_of(name):
    catalog = _catalog()
    named = (*catalog.cards.items(), *catalog.skills.items())
    return next(key for key, info in named if info.name.zh == name)


def held(driver, name):
    """The spot of a card in the hand on the dashboard."""
    hand = driver.game.perspective.board.players[driver.game.focus].hand
    return "card", next(card.id for card in hand if card.name == key_of(name))


def laid(driver, name):
    """The spot of a card in the tray."""
    tray = driver.game.selection.tray
    return "tray", "card", next(one.card.id for one in tray if one.card.name == key_of(name)), 0


def hand_of(driver, seat):
    cards = _catalog().cards
    return sorted(cards[c.name].name.zh for c in driver.game.perspective.board.players[seat].hand)


def do(driver, *keys):
    """Click these in turn, and wait for the next question."""
    driver.clicks(*keys)
    driver.wait()


def on_screen(driver, kind):
    """The spots of one kind in the last frame."""
    keys = [spot.key for spot in driver.program.spots.drawn]
    return [key for key in keys if isinstance(key, tuple) and key[0] == kind]
