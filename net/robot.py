"""A guest with no window, which answers every request with the host's hint."""

from __future__ import annotations

from collections.abc import Callable

from engine.facts import GameOver
from net import lobby, messages as m
from net.remote import RemoteLink


class Robot:
    def __init__(self, send: Callable[[lobby.FromGuest], None]) -> None:
        self._send = send
        self._member = 0
        self.result: GameOver | None = None
        self.is_playing = False

    def hear(self, message: lobby.FromHost) -> None:
        if isinstance(message, lobby.Lobby):
            self.is_playing = message.playing and self.result is None
        match message:
            case lobby.Welcome(member):
                self._member = member
            case lobby.Lobby(playing=False) if self.result is None:
                if not any(one.ready for one in message.members if one.id == self._member):
                    self._send(lobby.Ready())
            case m.Asked(asks):
                for ask in asks:
                    self._send(m.Hint(ask.id))
            case m.Hinted(ask, picks):
                self._send(m.Answer(ask, picks))
            case m.Facts(told):
                endings = (one.public for one in told if isinstance(one.public, GameOver))
                self.result = next(endings, self.result)


def play_one_game(link: RemoteLink) -> GameOver | None:
    """None if the link ended first, or the game was aborted."""
    robot = Robot(link.send)
    while robot.result is None or robot.is_playing:  # the record is completed in between
        has_ended, arrived = link.state == "ended", link.poll(wait=0.25)
        for message in arrived:
            robot.hear(message)
        if has_ended or any(isinstance(message, lobby.Aborted) for message in arrived):
            break
    return robot.result
