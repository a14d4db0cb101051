"""Messages as bytes: msgpack, each frame after its length."""

from __future__ import annotations

from collections.abc import Iterator

import msgspec

from net import limits
from net.lobby import FromGuest, FromHost
from net.messages import Message
from table.unpacking import BadData as BadData, unpack

_HEADER = 4


def encode(message: Message) -> bytes:
    return msgspec.msgpack.encode(message)


def framed(message: Message) -> bytes:
    body = encode(message)
    return len(body).to_bytes(_HEADER, "big") + body


class FrameReader:
    def __init__(self, longest: int) -> None:
        self._longest, self._buffer = longest, bytearray()

    def feed(self, data: bytes) -> Iterator[bytes]:
        """The frames that are now whole. A length past the limit is refused before its body."""
        self._buffer += data
        while len(self._buffer) >= _HEADER:
            length = int.from_bytes(self._buffer[:_HEADER], "big")
            if length > self._longest:
                raise BadData("the frame is too long")
            if len(self._buffer) < _HEADER + length:
                return
            frame = bytes(self._buffer[_HEADER : _HEADER + length])
            del self._buffer[: _HEADER + length]
            yield frame


def decode_for_host(data: bytes) -> FromGuest:
    message: FromGuest = unpack(data, FromGuest, limits.GUEST_NESTING)
    return message


def decode_for_client(data: bytes) -> FromHost:
    message: FromHost = unpack(data, FromHost)
    return message
