"""Asking a bot about a written position."""

from bots.normal import NormalBot
from tests.helpers import Sitting


def adviser(sitting, level=NormalBot):
    """A bot for the seat that is being asked, with all that has happened so far."""
    bot = level(sitting.game.library, sitting.request.player.seat)
    return bot, sitting.table.brief(bot, sitting.request)


def advice(sitting, level=NormalBot):
    """What a bot would answer to the first request that is pending."""
    bot = level(sitting.game.library, sitting.request.player.seat)
    return sitting.written(sitting.table.consult(bot, sitting.request))


def seated(seats, more="", library=None):
    return Sitting(f"{more}\nseats: {{{seats}}}", library)


def until(sitting, label, kind="play"):
    """Everybody declines, or does the least that they must, until this seat is asked this."""
    seat = sitting.position.labels.index(label)
    while (sitting.request.player.seat, sitting.request.kind) != (seat, kind):
        sitting.table.answer(next(iter(sitting.table.pending)), sitting.request.default())
        while sitting.table.step():
            pass
    return sitting
