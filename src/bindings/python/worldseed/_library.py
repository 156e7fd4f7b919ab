"""The declarations of <worldseed/engine.h>, for the library beside this file."""

import ctypes
import sys
from ctypes import c_char_p, c_int32, c_size_t, c_void_p
from pathlib import Path

_NAME = "worldseed.dll" if sys.platform == "win32" else "libworldseed.so"

# CDLL releases the interpreter's lock during a call, so threads generate in parallel.
c = ctypes.CDLL(str(Path(__file__).with_name(_NAME)))

_UPLOAD = [c_void_p, c_char_p, c_char_p, c_size_t]
for _name, _result, _arguments in [
    ("ws_version", c_char_p, []),
    ("ws_engine_open", c_void_p, []),
    ("ws_engine_close", None, [c_void_p]),
    ("ws_engine_set_memo_limit", None, [c_void_p, c_size_t]),
    ("ws_engine_add_pack", c_void_p, _UPLOAD),
    ("ws_engine_add_map", c_void_p, _UPLOAD),
    ("ws_engine_post", c_void_p, _UPLOAD),
    ("ws_engine_get", c_void_p, [c_void_p, c_char_p]),
    ("ws_response_status", c_int32, [c_void_p]),
    ("ws_response_type", c_char_p, [c_void_p]),
    ("ws_response_body", c_void_p, [c_void_p]),
    ("ws_response_size", c_size_t, [c_void_p]),
    ("ws_response_revision", c_int32, [c_void_p]),
    ("ws_response_free", None, [c_void_p]),
]:
    getattr(c, _name).restype = _result
    getattr(c, _name).argtypes = _arguments


def version() -> str:
    return str(c.ws_version().decode())
