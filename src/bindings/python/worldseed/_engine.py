from __future__ import annotations

import ctypes
import sys
import weakref
from typing import Callable

from ._library import c
from ._response import Problem, Response


class _Handle:
    """A ws_engine that closes with its last reference, so never under another thread's call."""

    def __init__(self) -> None:
        self.pointer: int = c.ws_engine_open()
        if not self.pointer:
            raise MemoryError("Cannot open a worldseed engine.")
        # At exit a daemon thread may still be in a call, and the memory goes anyway.
        weakref.finalize(self, c.ws_engine_close, self.pointer).atexit = False


class Engine:
    """Answers the URLs of the worldseed API in this process. Any number of threads may share one.

    A request that the server would refuse raises `Problem`.
    """

    def __init__(self, *, memo_mb: int | None = None) -> None:
        """`memo_mb` limits the memory that keeps planets and cities between calls (128 MB)."""
        handle = _Handle()
        if memo_mb is not None:
            if memo_mb < 0:
                raise ValueError(f"memo_mb is {memo_mb}, but must be 0 or more.")
            c.ws_engine_set_memo_limit(handle.pointer, min(memo_mb << 20, sys.maxsize))
        self._handle: _Handle | None = handle

    def get(self, url: str) -> Response:
        """Answers a path and query, such as "/planet/42.png?type=ocean"."""
        return self._call(c.ws_engine_get, url)

    def post(self, url: str, png: bytes) -> Response:
        """The same with a picture, for the routes that take one."""
        return self._call(c.ws_engine_post, url, png)

    def add_pack(self, name: str, json: bytes | str) -> Response:
        """Adds a content pack, which URLs then choose with ?pack=NAME."""
        data = json.encode() if isinstance(json, str) else json
        return self._call(c.ws_engine_add_pack, name, data)

    def add_map(self, name: str, png: bytes) -> Response:
        """Adds a galaxy's density map, which URLs then choose with ?shape=NAME."""
        return self._call(c.ws_engine_add_map, name, png)

    def close(self) -> None:
        """Frees the engine once the calls in progress end. Its responses stay valid."""
        self._handle = None

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _call(self, function: Callable[..., int], text: str, *data: bytes) -> Response:
        handle = self._handle
        if handle is None:
            raise ValueError("The engine is closed.")
        upload = [memoryview(each).tobytes() for each in data]
        # C would stop at a zero. As an escape it is refused by name.
        encoded = text.replace("\0", "%00").encode()
        pointer = function(handle.pointer, encoded, *upload, *map(len, upload))
        try:
            response = Response(
                url=text,
                status=c.ws_response_status(pointer),
                media_type=c.ws_response_type(pointer).decode(),
                revision=c.ws_response_revision(pointer),
                body=ctypes.string_at(c.ws_response_body(pointer), c.ws_response_size(pointer)),
            )
        finally:
            c.ws_response_free(pointer)
        if response.status != 200:
            raise Problem(response)
        return response
