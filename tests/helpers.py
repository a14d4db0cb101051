"""Small games and packs, written in the formats that users write."""

from pathlib import Path

from engine.asks import Pick
from engine.packs.document import parse
from engine.packs.notation import index_of
from table.driver import Table
from table.packs import bundled_library, library_with
from table.scenario.checking import check_case
from table.scenario.position import Position
from table.seating import arrange
from table.setup import Seating, Setup

ROOT = Path(__file__).parent.parent


def faults(case, library=None):
    return check_case(parse(case, "case.yaml"), library or bundled_library(), "en").faults


def load_pack(folder, text):
    file = folder / "mine.yaml"
    file.write_text("pack: {id: mine}\n" + text, encoding="utf-8")
    return library_with([str(file)])[0]


def dealt(seed, players=5, bots="random", **setup):
    return arrange(Setup((Seating(),) * players, bots=bots, **setup), "en").deal(seed)


class Waiting:
    """A table that has run until it needs a person."""

    def __init__(self, table):
        self.table = table
        self._run()

    def _run(self):
        while self.table.step():
            pass

    @property
    def request(self):
        return next(iter(self.table.pending.values()))


class Sitting(Waiting):
    """A position with people in every seat, run up to their first request."""

    def __init__(self, case, library=None):
        self.position = Position(parse(case, "case.yaml"), library or bundled_library())
        self.game = self.position.game
        super().__init__(Table(self.game, self.position.opening(), {}))

    def pick(self, word):
        """A seat's label, a card as written in the position, or a skill's name."""
        if word in self.position.labels:
            return Pick("seat", self.position.labels.index(word))
        if skills := self.game.library.called(word, self.game.library.skills):
            return Pick("skill", skills[0])
        return Pick("card", self.position.card(parse(word, "pick")).id)

    def picks(self, *words):
        return tuple(map(self.pick, words))

    def answer(self, *words):
        assert self.table.answer(next(iter(self.table.pending)), self.picks(*words))
        self._run()
        return self

    def written(self, picks):
        library, words = self.game.library, []
        for kind, value in picks:
            if kind == "card":
                card = self.game.cards[value]
                words.append(library.name_of(card.name).zh + index_of(card))
            elif kind in ("seat", "hand"):
                words.append(self.position.labels[value] + (".hand" if kind == "hand" else ""))
            else:
                words.append(value if kind == "option" else library.name_of(value).zh)
        return words

    def offered(self, *words, public=False):
        return self.written(self.request.offer(self.picks(*words), public).next)
