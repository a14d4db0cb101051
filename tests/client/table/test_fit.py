"""No bundled name is cut short, even in the smallest window."""

import pygame
import pytest

from client.art import lettering
from client.options import WindowOptions
from client.scenes.preferences import PreferencesScene
from client.scenes.setup import SetupScene
from client.table.layout import SKILLS
from client.ui import faces
from client.ui.canvas import Canvas
from client.ui.geometry import Box
from client.ui.spots import Spots
from client.ui.widgets import Button
from client.window import SMALLEST
from engine.board import Card
from net.local import open_position, open_table
from table.setup import Seating, Setup
from tests.client.driver import driving
from tests.client.lan.company import open_own_table
from tests.client.names import many
from tests.client.players import Veteran


@pytest.fixture(params=["zh", "en"])
def small(request, monkeypatch):
    cut, fit = set(), lettering.fit

    def noting(line, *measures):
        fitted = fit(line, *measures)
        if fitted[0] != line:
            cut.add("".join(span.text for span in line))
        return fitted

    monkeypatch.setattr(lettering, "fit", noting)
    # A line that is already rendered would not be fitted again.
    monkeypatch.setattr(lettering, "render_within", lettering.render_within.__wrapped__)
    for slow in ("draw_portrait", "draw_emblem"):
        monkeypatch.setattr(faces, slow, lambda *_, **__: None)
    with driving(WindowOptions(request.param, SMALLEST, speed=0)) as driver:
        yield driver
    assert sorted(cut) == []


def test_every_card_general_and_skill_fits(small):
    words = small.program.words
    canvas = Canvas.staged(pygame.Surface(SMALLEST), Spots())
    for key in words.catalog.generals:
        faces.general_image(canvas, words, key, 134)
        faces.draw_name_bar(canvas.at((0, 0), 0.81), words, key, "", Box(0, 0, 32, 200), 72)
    for key in words.catalog.cards:
        faces.card_image(canvas, words, Card(0, key, "spade", 10), 112, tab=True)
    for general in words.catalog.generals.values():
        for key in (*general.skills, *general.related):
            Button(key, words.name(key), None).draw(canvas, SKILLS._replace(h=45), 26)


def test_a_crowded_table_and_its_dialogs_fit(small):
    cards = small.program.words.catalog.cards.values()
    weapons = [info.name.zh for info in cards if info.type == "weapon"]
    worn = sorted(weapons, key=len)[-9:]
    others = ", ".join(
        f"S{n}: {{general: 颜良文丑, equip: [{card}♠10]}}" for n, card in enumerate(worn)
    )
    mine = f"hand: [{many('无懈可击', 30)}], skills: [武圣, 制衡, 观星, 英姿, 咆哮, 马术]"
    small.program.prefer(text_size=130)
    small.sit(open_position(f"seats: {{A: {{{mine}, equip: [青龙偃月刀♠5]}}, {others}}}", [0]))
    for key in (pygame.K_x, pygame.K_F1, pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_ESCAPE):
        small.press(key)
    for scene in (PreferencesScene(small.program), SetupScene(small.program, 2)):
        small.program.show(scene)
        small.step()


def test_every_mode_and_role_fits_at_set_up_and_in_the_lobby(small):
    small.program.show(SetupScene(small.program, 1))
    small.step()
    for mode in small.program.words.catalog.modes:
        small.click(("mode", mode))
        while small.offers(("role", "more")):
            small.click(("role", "more"))
    small.click("back")
    visit = open_own_table(small)
    small.click(("mode", "3v3"))
    small.until(lambda: visit.lobby.settings.mode == "3v3")
    small.click(("page", "packs"))


def test_two_sets_of_house_rules_fit_at_ten_seats(small):
    seats = (Seating(human=True), *[Seating()] * 9)
    setup = Setup(seats, packs=("standard_cards", "standard", "d100", "infinite"), seed=1)
    person = Veteran(small, small.sit(open_table(setup, "zh")))
    person.play_until(lambda: small.game.public.round)
