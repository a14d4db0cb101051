"""Rendering cards while nothing moves, so that none is first drawn in mid-flight."""

from __future__ import annotations

import itertools

from client.table.centre import CARD_WIDTH
from client.ui import faces
from client.ui.canvas import Canvas
from client.words import Words
from engine.board import Card

MOST_CARDS = 80
"""Any more would push what is in use out of the cache."""


class Rehearsal:
    def __init__(self) -> None:
        self._stage: tuple[Canvas, Words] | None = None
        self._left: list[tuple[float, str]] = []

    def plan(self, canvas: Canvas, words: Words) -> None:
        if self._stage is None or self._stage[0].scale != canvas.scale:
            keys = list(words.catalog.cards)[:MOST_CARDS]
            self._left = list(itertools.product((CARD_WIDTH, faces.CARD.w), keys))
        self._stage = canvas, words

    def go_on(self) -> None:
        """The emblem is the slow part, and is shared by every suit and rank."""
        if self._stage and self._left:
            width, key = self._left.pop(0)
            faces.card_image(*self._stage, Card(0, key), width)
