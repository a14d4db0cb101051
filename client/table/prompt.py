"""The question put to a player, and the buttons that answer it."""

from __future__ import annotations

from functools import partial

import pygame

from client.art.lettering import Line, Span
from client.art.palette import GOLD, HARM, MUTED
from client.game.requests import GRACE
from client.game.selection import Selection
from client.table.frame import Frame
from client.table.layout import CENTRE, FELT
from client.table.seats import skills_of
from client.table.skill_menu import MOST_ROWS, draw_skill_menu
from client.ui import widgets
from client.ui.descriptions import describe_key
from client.ui.geometry import Box, flow
from client.ui.spots import Action
from client.ui.widgets import Button, Tone
from engine.asks import Ask, Pick
from engine.board import HIDDEN, Phrase

ANSWERS_Y = 614
CHOICES_Y = 568
ANSWER_HEIGHT = 42
CHOICE_HEIGHT = 38
NOTE_SIZE = 16
ROOM = CENTRE.w - 50


def draw_prompt(frame: Frame) -> None:
    game, selection = frame.game, frame.selection
    if selection:
        choices, answers = _choices(frame, selection), _answers(frame, selection)
        if skills := _skills_on_offer(frame, selection):
            _draw(frame, _question(frame, selection), [], answers)
            draw_skill_menu(frame, choices, skills, CHOICES_Y - 28)
            return
        together = widgets.lay_buttons(frame.canvas, choices + answers, ANSWER_HEIGHT, ROOM)
        if selection.takes_one_click and len(together) == 1:
            choices, answers = [], choices + answers
        _draw(frame, _question(frame, selection), choices, answers, _note(frame, selection))
    elif game.requests.canvassing and game.curtain.called is None:
        _draw_canvass(frame)


def draw_farewell(frame: Frame, skip: Action) -> None:
    """For people who are all dead, while the bots play on."""
    button = Button("skip", frame.words("skip_to_end"), skip)
    widgets.button_row(frame.canvas, [button], (FELT.cx, ANSWERS_Y))


def _draw(
    frame: Frame, question: Line, choices: list[Button], answers: list[Button], note: str = ""
) -> None:
    canvas = frame.canvas
    rows = widgets.lay_buttons(canvas, choices, CHOICE_HEIGHT, ROOM)
    if len(rows) > 1 and answers:
        rows = _in_one_row(frame, choices) or rows
    beneath = len(rows) == 1 and bool(answers)
    foot = CHOICES_Y - 4 if beneath else ANSWERS_Y - 12
    size, small_size = canvas.reading(22), canvas.reading(NOTE_SIZE)
    # A second row would cover the captions of the cards in play.
    size = next((s for s in (size, size - 2, size - 4) if canvas.measure(question, s) < ROOM), size)
    note_rows = min(len(canvas.wrap(note, small_size, ROOM)), 3)
    note_height = small_size * 1.2 * note_rows + 8 if note else 0
    question_height = size * 1.2 * min(len(canvas.wrap(question, size, ROOM)), 2) + 8
    height = note_height + max(question_height, 36 if note else 46 if beneath else 54)
    band = Box(CENTRE.x - 30, foot - height, CENTRE.w + 60, height)
    canvas.band(band, "#04080cd0")
    canvas.block(question, Box(FELT.cx - ROOM / 2, band.y, ROOM, height - note_height), size)
    if note:
        small = Box(FELT.cx - ROOM / 2, foot - note_height - 4, ROOM, note_height)
        canvas.block((Span(note, MUTED),), small, small_size)
    top: float = CHOICES_Y if beneath else ANSWERS_Y
    if len(rows) > 1:
        height = len(rows) * (CHOICE_HEIGHT + 8) + 28
        panel = Box(CENTRE.x, 0, CENTRE.w, max(height, band.y - 2 - CENTRE.y))
        widgets.panel(canvas, panel := panel._replace(y=band.y - 2 - panel.h), 18)
        top = panel.cy - height / 2 + 18
    for laid in rows:
        for button, box in laid:
            button.draw(canvas, box.moved(FELT.cx, top))
    widgets.button_row(canvas, answers, (FELT.cx, ANSWERS_Y), ANSWER_HEIGHT)


def _in_one_row(frame: Frame, buttons: list[Button]) -> list[list[tuple[Button, Box]]]:
    """Smaller and closer, rather than in a panel that hides the cards. Empty if too many."""
    for height in (34, 30, 26):
        widths = [frame.canvas.measure(one.label, height * 0.56, True) + height for one in buttons]
        if len(rows := flow(widths, 5, CENTRE.w)) == 1:
            top = (CHOICE_HEIGHT - height) / 2
            return [[(buttons[index], Box(x, top, widths[index], height)) for index, x in rows[0]]]
    return []


def _subject(frame: Frame, selection: Selection) -> str:
    """The card or skill that the picks so far are about to use."""
    if selection.ask.kind not in ("play", "invoke", "respond") or not selection.picks:
        return ""
    first, player = selection.picks[0], frame.board.players[selection.ask.seat]
    if first.kind == "skill":
        return str(first.value)
    if selection.ask.kind == "respond":  # the question already names the card
        return ""
    held = (card for card in player.hand if first == Pick("card", card.id))
    return next((player.regarded.get(card.id, card).name for card in held), "")


def _note(frame: Frame, selection: Selection) -> str:
    """Small print under the question: how to answer it, or what the answer will do."""
    words, kind = frame.words, selection.ask.kind
    if selection.stacking:
        return words("hint.arrange" if selection.stacking.both_ends else "hint.arrange_top")
    if kind == "share":
        return words("hint.share")
    subject = _subject(frame, selection)
    info = words.catalog.skills.get(subject) or words.catalog.cards.get(subject)
    return words.of(info.text) if info else ""


def _question(frame: Frame, selection: Selection) -> Line:
    words, ask = frame.words, selection.ask
    line = words.phrase(ask.prompt, frame.board)
    if ask.kind == "play" and (subject := _subject(frame, selection)):
        line = words.phrase(Phrase("word", {"word": subject}), frame.board)
    if frame.game.hot_seat:
        line = words.line("addressed", who=frame.person(ask.seat), text=line)
    if selection.lacking and not selection.sent:
        return (*line, Span("  " + words("none_held", name=words.name(selection.lacking)), HARM))
    hint = _advice(frame, selection) or _hint(frame, selection)
    return (*line, Span("   " + hint, GOLD)) if hint else line


def _advice(frame: Frame, selection: Selection) -> str:
    if not selection.is_as_advised:
        return ""
    if selection.counsel.advice:
        return frame.words("advice.picks")
    return frame.words("advice.decline", button=decline_button(frame, selection).label)


def _hint(frame: Frame, selection: Selection) -> str:
    if selection.ask.kind == "share" or not selection.picks:
        return ""
    kinds = {pick.kind for pick in selection.offer.next}
    picked = sum(pick.kind in ("card", "hand") for pick in selection.picks)
    if picked and kinds & {"card", "hand"}:
        return frame.words("hint.picked", n=picked)
    wanted = [kind for kind in ("card", "seat", "name") if kind in kinds]
    return frame.words(f"hint.{wanted[0]}") if wanted and not selection.offer.complete else ""


def _choices(frame: Frame, selection: Selection) -> list[Button]:
    """A button for each pick that has no other place on the screen."""
    if selection.stacking:
        return []
    held = skills_of(frame.board.players[selection.ask.seat])
    picks = [*selection.picks, *selection.offer.next]
    buttons = [
        _choice(frame, selection, pick)
        for pick in dict.fromkeys(picks)
        if pick.kind in ("option", "name")
        or (pick.kind == "skill" and (pick.value not in held or _among_skills(selection)))
    ]
    if selection.public and not selection.picks:
        buttons = [_by_name(frame, selection, name) for name in selection.ask.by_name] + buttons
    return buttons


def _among_skills(selection: Selection) -> bool:
    """Several skills compete at one moment, so they are shown side by side."""
    return selection.ask.kind != "play" and not selection.picks


def _skills_on_offer(frame: Frame, selection: Selection) -> list[str]:
    """If every option stands for a skill, and there is room to spell them all out."""
    if not selection.only_options or selection.picks or selection.ask.by_name:
        return []
    skills = [_meaning(frame, selection, pick)[1] for pick in selection.offer.next]
    is_menu = len(set(skills)) == len(skills) and set(skills) <= frame.words.catalog.skills.keys()
    return skills if is_menu and 1 < len(skills) <= MOST_ROWS else []


def _meaning(frame: Frame, selection: Selection, pick: Pick) -> tuple[str, str]:
    """Its label, and the key of what explains it."""
    words, value = frame.words, str(pick.value)
    label, subject = words.name(value), value
    for offer in selection.offers if pick.kind == "option" else ():
        if phrase := offer.labels.get(value):
            label = words.plain(phrase, frame.board)
            mentions = (one for one in phrase.values.values() if isinstance(one, str))
            subject = next(mentions, phrase.key)
    if not describe_key(words, subject):
        # An option that bears a skill's name stands for that skill.
        name, skills = words.catalog.words.get(subject), words.catalog.skills.items()
        subject = next((key for key, info in skills if info.name == name), subject)
    return label, subject


def _choice(frame: Frame, selection: Selection, pick: Pick) -> Button:
    label, subject = _meaning(frame, selection, pick)
    tip = partial(describe_key, frame.words, subject)
    picked = pick in selection.picks
    key = ("choice", *pick)
    tone: Tone = "chosen" if picked else "plain"
    return Button(key, label, frame.toggler(pick), tone, tip=tip, state=frame.state(pick))


def _by_name(frame: Frame, selection: Selection, name: str) -> Button:
    label = frame.words("give_by_name", name=frame.words.name(name))
    give = partial(selection.give_by_name, name)
    return Button(("by name", name), label, give, "primary", state="open")


def _answers(frame: Frame, selection: Selection) -> list[Button]:
    words, ask = frame.words, selection.ask
    confirm = selection.confirm if selection.offer.complete else None
    buttons = []
    if selection.stacking:
        done = selection.confirm_stacking
        buttons.append(Button("confirm", words("confirm"), done, "primary", pygame.K_RETURN))
    elif not selection.takes_one_click:
        unlit = None if confirm else widgets.note(words("why.unfinished"))
        buttons.append(
            Button("confirm", words("confirm"), confirm, "primary", pygame.K_RETURN, unlit)
        )
        buttons += _always(frame, selection)
        if selection.touched or ask.kind == "play" or not ask.optional:
            clear = selection.clear if selection.touched else None
            unlit = None if clear else widgets.note(words("why.nothing_picked"))
            buttons.append(
                Button("clear", words("cancel"), clear, hotkey=pygame.K_ESCAPE, tip=unlit)
            )
    if ask.optional and (ask.kind == "play" or not selection.touched):
        buttons.append(decline_button(frame, selection))
    buttons += _pass_all(frame, ask)
    has_candidates = HIDDEN in frame.board.players[ask.seat].bench
    if selection.public and (ask.needs_secrets or has_candidates):
        peek = partial(frame.game.curtain.call, ask.seat)
        buttons.append(Button("peek", words("peek"), peek, hotkey=pygame.K_SPACE))
    return buttons


def _always(frame: Frame, selection: Selection) -> list[Button]:
    """Only for a skill on the dashboard, where the habit can be seen and dropped."""
    seat, skill = selection.ask.seat, selection.lone_skill
    player = frame.board.players[seat]
    if skill not in (*skills_of(player), *(card.name for card in player.equip)):
        return []
    adopt = partial(frame.game.habits.always.add, (seat, skill))
    return [
        Button("always", frame.words("always"), adopt, tip=widgets.note(frame.words("always.tip")))
    ]


def decline_button(frame: Frame, selection: Selection) -> Button:
    kind = selection.ask.kind
    label = frame.words(f"decline.{kind}" if kind in ("play", "invoke", "share") else "decline")
    if kind == "select" and selection.only_options and len(selection.offers[0].next) == 1:
        label = frame.words("decline.option")
    return Button("decline", label, selection.decline, hotkey=pygame.K_e)


def _pass_all(frame: Frame, ask: Ask) -> list[Button]:
    if not (ask.topic and ask.optional):
        return []
    return [
        Button(
            "pass all", frame.words("pass_all"), frame.game.requests.pass_topic, hotkey=pygame.K_w
        )
    ]


def _draw_canvass(frame: Frame) -> None:
    words, requests = frame.words, frame.game.requests
    first = requests.pending[0]
    claims = [
        Button(
            ("claim", ask.seat),
            frame.person(ask.seat),
            partial(requests.claim, ask.seat),
            "chosen" if ask.seat in requests.claims else "plain",
        )
        for ask in requests.pending
    ]
    answers = [Button("continue", words("continue"), requests.proceed, "primary", pygame.K_RETURN)]
    if not requests.claims and requests.grace is None:
        answers += _pass_all(frame, first)
    question = words.line("anyone", GOLD, text=words.phrase(first.prompt, frame.board))
    _draw(frame, question, claims, answers)
    if requests.grace is not None:
        track = Box(FELT.cx - 200, ANSWERS_Y + 50, 400, 5)
        frame.canvas.bar(track, "#04080c")
        frame.canvas.bar(track._replace(w=track.w * requests.grace / GRACE), GOLD)
