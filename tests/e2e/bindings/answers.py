"""Answers a list of requests on two threads. bindings.test.mjs describes the formats."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import worldseed

picture = Path("heart.png").read_bytes()
world = worldseed.Engine()
world.add_pack("tea-road", Path("tea-road.json").read_text("utf-8"))
world.add_map("heart", picture)


def ask(line: str) -> worldseed.Response:
    method, url = line.split()
    try:
        return world.post(url, picture) if method == "POST" else world.get(url)
    except worldseed.Problem as problem:
        return problem.response


with ThreadPoolExecutor(2) as pool:
    for answer in pool.map(ask, Path("requests.txt").read_text("utf-8").splitlines()):
        head = f"{answer.status} {answer.revision} {len(answer.body)} {answer.media_type}\n"
        sys.stdout.buffer.write(head.encode() + answer.body)
