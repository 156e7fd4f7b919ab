from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Response:
    """The server's answer to a URL."""

    url: str
    status: int
    media_type: str
    revision: int
    """The revision of the generator that answered, or 0 if none did."""
    body: bytes = field(repr=False)

    def json(self) -> Any:
        """JSON, GeoJSON or a Tiled map, parsed."""
        return json.loads(self.body)

    def text(self) -> str:
        return self.body.decode()

    def heights(self, width: int | None = None) -> memoryview:
        """The samples of an .r16 (uint16) or .f32 (float32) answer, without copying them.

        With a width they are rows, from the top; without one they are flat.
        `numpy.asarray` takes the type and shape from the result, which is read-only.
        """
        extension = self.url.partition("?")[0].rpartition(".")[2].lower()
        if extension not in ("r16", "f32"):
            raise ValueError(f"{self.url} has no heights. Ask for .r16 or .f32.")
        code = "H" if extension == "r16" else "f"
        flat = memoryview(self.body).cast(code)
        if width is None:
            return flat
        if width < 1 or len(flat) % width:
            raise ValueError(f"{len(flat)} samples do not make rows of {width}.")
        return memoryview(self.body).cast(code, [len(flat) // width, width])


class Problem(Exception):
    """A request that the server would refuse, with the members of its RFC 9457 problem."""

    def __init__(self, response: Response) -> None:
        # Exceptions are pickled by their arguments, for example to leave a worker process.
        super().__init__(response)
        document = response.json()
        self.response = response
        self.status = response.status
        self.code: str = document["code"]
        self.detail: str = document["detail"]

    def __str__(self) -> str:
        return self.detail
