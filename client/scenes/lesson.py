"""A lesson: the ordinary table, with a coach who says what to do and points at it."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial

import pygame

from client.art.lettering import Span
from client.art.palette import BRIGHT_GOLD, CARD_INK, GOLD, HARM, INK, MUTED, SKILL
from client.game.coach import Coach
from client.game.game import Game
from client.scenes.scene import Shell
from client.scenes.table import TableScene
from client.table import dialogs
from client.table.frame import Frame
from client.table.layout import FELT
from client.table.prompt import ANSWERS_Y
from client.ui import widgets
from client.ui.canvas import Canvas
from client.ui.geometry import Box
from client.ui.spots import Action
from client.ui.widgets import Button
from net.messages import Started
from net.tutorial import lessons

PANEL = Box(14, 14, 372, 290)
ARROW = "M12 23L2 11H8V1H16V11H22Z"
UP_ARROW = "M12 1L2 13H8V23H16V13H22Z"
POINTER = "#6ff0e0"


def open_lesson(shell: Shell, index: int, to_list: Action) -> None:
    coach = Coach(lessons()[index])
    started, *backlog = coach.poll()
    assert isinstance(started, Started)
    shell.show(LessonScene(shell, coach, Game(coach, started, backlog), started, to_list))


class LessonScene(TableScene):
    has_habits = False

    def __init__(
        self, shell: Shell, coach: Coach, game: Game, started: Started, to_list: Action
    ) -> None:
        super().__init__(shell, game, started.catalog, None)
        self.coach, self._to_list = coach, to_list
        self._index = lessons().index(coach.lesson)
        self._has_begun = False
        self.pointed_at: Hashable = None

    @property
    def is_finished(self) -> bool:
        return self._ended

    def at_stake(self) -> str:
        return ""

    def update(self, seconds: float) -> bool:
        if not self._has_begun:
            return self.game.show_position()
        changed = super().update(seconds)
        if self.coach.is_done and self.game.has_caught_up and not self._ended:
            self._end()
            return True
        return changed

    def _standing(self) -> object:
        selection = self.game.selection
        return super()._standing(), selection and self.coach.next_click(selection)

    def _end(self) -> None:
        self._ended = True
        self.shell.prefer(
            lessons=tuple(sorted({*self.shell.preferences.lessons, self.coach.lesson.id}))
        )

    def _begin(self) -> None:
        self._has_begun = True

    def _title(self) -> str:
        title = self._words.of(self.coach.lesson.title)
        return self._words("lesson.title", n=self._index + 1, title=title)

    def _controls(self) -> list[Button]:
        return [
            self._first_control(),
            Button("menu", self._words("menu"), partial(self._open, "menu")),
        ]

    def _way_back(self) -> Button:
        return Button("lessons", self._words("lesson.list"), self._to_list)

    def _leaving_buttons(self) -> list[Button]:
        again = partial(open_lesson, self.shell, self._index, self._to_list)
        return [Button("again", self._words("lesson.again"), again), self._way_back()]

    def _draw_dialog(self, frame: Frame) -> None:
        if self._has_begun:
            super()._draw_dialog(frame)
            return
        words = self._words
        buttons = [
            self._way_back()._replace(hotkey=pygame.K_ESCAPE),
            Button("begin", words("setup.start"), self._begin, "primary", pygame.K_RETURN),
        ]
        intro = words.of(self.coach.lesson.intro)
        dialogs.draw_question(frame.canvas, self._title(), intro, buttons, None)

    def _draw_overlay(self, frame: Frame) -> None:
        if not self._has_begun:
            return
        self.pointed_at = None
        self._draw_coaching(frame)
        if self._ended:
            widgets.button_row(frame.canvas, self._ways_on(), (FELT.cx, ANSWERS_Y - 30), 56)
        elif frame.selection:
            self._point(frame.canvas, self.coach.next_click(frame.selection))

    def _ways_on(self) -> list[Button]:
        shell, following = self.shell, self._index + 1
        label, go_on = "lesson.next", partial(open_lesson, shell, following, self._to_list)
        if following == len(lessons()):
            label, go_on = "main_menu", partial(shell.show_menu)
        way_on = Button("next", self._words(label), go_on, "primary", pygame.K_RETURN)
        return [*self._leaving_buttons(), way_on]

    def _draw_coaching(self, frame: Frame) -> None:
        canvas, words, coach = frame.canvas, self._words, self.coach
        key, ink, text = "lesson.watch", MUTED, words("lesson.watch_note")
        if self._ended:
            key, ink, text = "lesson.finished", SKILL, words.of(coach.lesson.outro)
        elif frame.selection and coach.coaching and not frame.selection.sent:
            key, ink = ("lesson.wrong", HARM) if coach.is_corrected else ("lesson.move", POINTER)
            text = words.of(coach.coaching)
        if ink != MUTED:
            canvas.glow(PANEL, ink + "b0", 16)
        canvas.box(PANEL, ("#f8efd9", "#dfc896"), BRIGHT_GOLD, 8, 2)
        head = PANEL._replace(h=48).inset(4)
        canvas.box(head, ("#3a2420", "#1d1214"), radius=6)
        used = canvas.text(words(key), (head.right - 12, head.cy), 19, ink, "right")
        canvas.text(
            self._title(), (head.x + 12, head.cy), 22, GOLD, brush=True, width=head.w - used - 36
        )
        body = Box(PANEL.x + 20, head.bottom + 8, PANEL.w - 40, PANEL.bottom - head.bottom - 20)
        canvas.block((Span(text, CARD_INK),), body, canvas.reading(22), "left")
        canvas.spot("coach", PANEL)

    def _point(self, canvas: Canvas, keys: list[Hashable]) -> None:
        found = (canvas.spots.find(key) for key in keys)
        if spot := next((spot for spot in found if spot and spot.click), None):
            ring = canvas.box_of(spot.rect).inset(-5)
            canvas.box(ring.inset(-1.5), "", INK, 11, 7)
            canvas.box(ring, "", POINTER, 10, 4)
            is_high = ring.y < 100
            arrow = Box.around((ring.cx, ring.bottom + 26 if is_high else ring.y - 24), 40, 40)
            canvas.sign(UP_ARROW if is_high else ARROW, arrow, INK, 1.5, POINTER)
            self.pointed_at = spot.key
