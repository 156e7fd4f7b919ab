"""Deterministic generated worlds, with no server: a URL goes in, and the server's answer comes out.

    import worldseed

    world = worldseed.Engine()
    sector = world.get("/galaxy/42/sector/0/0").json()
"""

from ._engine import Engine
from ._library import version as _version
from ._response import Problem, Response

__all__ = ["Engine", "Problem", "Response"]
__version__ = _version()
