"""The side column: the mode, the resolution stack and the log."""

from __future__ import annotations

import itertools
from collections.abc import Hashable
from functools import partial

from client.art import palette
from client.art.lettering import Line
from client.art.palette import EDGE, GOLD, HARM, MUTED, SKILL, TEXT
from client.game.perspective import Entry
from client.table.frame import Frame
from client.table.layout import MODE, RULES, STACK
from client.table.seats import describe_role
from client.ui import widgets
from client.ui.descriptions import describe_skill, title
from client.ui.geometry import Box
from engine.board import Step

SIZE = 16
STEP_PITCH = 21
LOG_PITCH = 22
GAP = 5
INDENT = 13
MOST_RULES = 24


def draw_mode(frame: Frame) -> None:
    canvas, words, board = frame.canvas, frame.words, frame.board
    count = words("numerals").split()[len(board.players)]
    name = words("mode_title", n=count, mode=words.of(words.catalog.modes[board.mode].name))
    used = 0.0
    if board.round:
        used = canvas.text(words("round", n=board.round), (MODE.right - 18, 37), 15, GOLD, "right")
    canvas.text(name, (MODE.x + 20, 36), 25, brush=True, width=MODE.w - 46 - used)
    dealt = {key: role for key, role in frame.roles.items() if board.roles.get(key)}
    for index, (key, role) in enumerate(dealt.items()):
        box = Box(MODE.x + 20 + index * min(58, 232 / len(dealt)), 58, 23, 23)
        left = board.roles[key] - sum(not p.alive and p.role == key for p in board.players)
        widgets.seal(canvas, box, words.of(role.seal), role.color if left else palette.LOST)
        canvas.text(f"×{left}", (box.right + 3, box.cy), 16, TEXT if left else MUTED)
        canvas.spot(("role count", key), box, tip=partial(describe_role, words, role))


def draw_rules(frame: Frame) -> None:
    """The skills that packs give to every player."""
    canvas, words = frame.canvas, frame.words
    rules = [key for key in frame.board.rules if key in words.catalog.skills][:MOST_RULES]
    if not rules:
        return
    label = words("table_rules.named", names=words("comma").join(map(words.name, rules)))
    box = RULES._replace(w=min(RULES.w, canvas.measure(label, SIZE) + 24))
    canvas.box(box, "#2a1e14e8", GOLD if canvas.hovers("table rules") else EDGE, box.h / 2)
    canvas.text(label, box.centre, SIZE, GOLD, "centre", width=box.w - 16)
    texts = [paragraph for key in rules for paragraph in describe_skill(words, key)]
    canvas.spot("table rules", box, tip=[title(words("table_rules")), *texts].copy)


def draw_stack(frame: Frame) -> None:
    canvas, words = frame.canvas, frame.words
    widgets.heading(canvas, words("stack"), (STACK.x + 20, STACK.y + 27), STACK.w - 40)
    area = Box(STACK.x + 16, STACK.y + 48, STACK.w - 30, STACK.h - 58)
    waiting = _waiting_for(frame)
    room = area.h - (32 if waiting else 0)
    steps = [(step, _wrapped(frame, step, area)) for step in frame.board.resolution]
    while sum(len(rows) * STEP_PITCH + GAP for _, rows in steps) > room:
        del steps[_least_needed([step for step, _ in steps])]
    y = area.y
    stems: dict[int, float] = {}
    for step, rows in steps:
        x, middle = area.x + _indent(step), y + STEP_PITCH / 2
        if step.depth - 1 in stems:
            top = stems[step.depth - 1] + 8
            canvas.bar(Box(x - INDENT + 7, top, 1, middle - top), EDGE)
            canvas.bar(Box(x - INDENT + 7, middle, INDENT - 7, 1), EDGE)
        stems[step.depth] = middle
        _draw_outcome(frame, step, Box(x, middle - 7, 14, 14))
        for line in rows:
            canvas.text(
                line, (x + 18, y + STEP_PITCH / 2), SIZE, opacity=0.65 if step.outcome else 1
            )
            y += STEP_PITCH
        y += GAP
    if waiting:
        box = Box(area.x, y + 2, area.w, 28)
        canvas.box(box, ("#8a2a20", "#5a1814"), GOLD, 5)
        canvas.sign(widgets.DIAMOND, Box(box.x + 6, box.cy - 7, 14, 14), "", fill=GOLD)
        canvas.text(waiting, (box.x + 26, box.cy), SIZE, width=box.w - 32)


def _least_needed(steps: list[Step]) -> int:
    """The earliest that has finished and has nothing under it; failing that, the outermost."""
    pairs = enumerate(itertools.pairwise(steps))
    return next((i for i, (step, after) in pairs if step.outcome and after.depth <= step.depth), 0)


def _indent(step: Step) -> float:
    return INDENT * min(step.depth, 5)


def _wrapped(frame: Frame, step: Step, area: Box) -> tuple[Line, ...]:
    line = frame.words.phrase(step.phrase, frame.board)
    if step.outcome not in ("", "done"):
        line += frame.words.line(f"outcome.{step.outcome}", HARM)
    return frame.canvas.wrap(line, SIZE, area.w - 18 - _indent(step))


def _draw_outcome(frame: Frame, step: Step, box: Box) -> None:
    if not step.outcome:
        frame.canvas.sign(widgets.DIAMOND, box, "", fill=GOLD)
    elif step.outcome == "done":
        frame.canvas.sign(widgets.TICK, box, SKILL, 3)
    else:
        frame.canvas.sign(widgets.CROSS, box, HARM, 3)


def _waiting_for(frame: Frame) -> Line:
    requests, waiting = frame.game.requests, frame.game.waiting
    if requests.canvassing or waiting.open:
        return frame.words.line("waiting_for_all")
    if waiting.seats:
        names = frame.words("comma").join(map(frame.person, dict.fromkeys(waiting.seats)))
        return frame.words.line("waiting_for", who=names)
    if requests.current:
        return frame.words.line("waiting_for", who=frame.person(requests.current.seat))
    return ()


class LogPanel:
    def __init__(self) -> None:
        self._last: int | None = None
        """The entry at the foot, once the reader has scrolled back."""
        self._lines: dict[Hashable, Line] = {}
        """Those in sight, which would otherwise be put into words again for every frame."""

    def rewind(self) -> None:
        self._last, self._lines = None, {}

    def _scroll(self, total: int, shown: int, by: int) -> None:
        last = max((total if self._last is None else self._last) - 2 * by, min(shown, total))
        self._last = None if last >= total else last

    def draw(self, frame: Frame, box: Box) -> None:
        canvas, log = frame.canvas, frame.game.perspective.log
        widgets.heading(canvas, frame.words("log"), (box.x + 20, box.y + 27), box.w - 40)
        area = Box(box.x + 18, box.y + 48, box.w - 36, box.h - 60)
        last = len(log) if self._last is None else self._last
        shown: list[tuple[Entry, tuple[Line, ...]]] = []
        height, size, pitch = 0.0, canvas.reading(SIZE), canvas.reading(LOG_PITCH)
        known, self._lines = self._lines, {}
        while len(shown) < last:
            index = last - 1 - len(shown)
            entry, key = log[index], (index, frame.words, frame.board.revision)
            self._lines[key] = known.get(key) or frame.words.phrase(entry.phrase, frame.board)
            rows = canvas.wrap(self._lines[key], size, area.w)
            height += len(rows) * pitch + GAP
            if height > area.h and shown:
                break
            shown.append((entry, rows))
        y = area.y + pitch / 2
        with canvas.clipped(area.inset(-4)):
            for entry, rows in reversed(shown):
                for line in rows:
                    _draw_line(frame, line, entry.is_heading, Box(area.x, y, area.w, 1))
                    y += pitch
                y += GAP
        if len(shown) < len(log):
            length = max(24, area.h * len(shown) / len(log))
            top = area.y + (area.h - length) * (last - len(shown)) / (len(log) - len(shown))
            canvas.bar(Box(box.right - 11, area.y, 3, area.h), "#3a2e24")
            canvas.bar(Box(box.right - 11, top, 3, length), "#b08c44")
        canvas.spot("log", box, scroll=partial(self._scroll, len(log), len(shown)))


def _draw_line(frame: Frame, line: Line, is_heading: bool, rule: Box) -> None:
    canvas = frame.canvas
    if not is_heading:
        canvas.text(line, (rule.x, rule.y), canvas.reading(SIZE))
        return
    text = "".join(span.text for span in line)
    side = (
        rule.w
        - canvas.text(text, (rule.cx, rule.y), canvas.reading(14), MUTED, "centre", width=rule.w)
    ) / 2 - 8
    if side <= 0:
        return
    canvas.bar(rule._replace(w=side), "#4a3c28")
    canvas.bar(Box(rule.right - side, rule.y, side, 1), "#4a3c28")
