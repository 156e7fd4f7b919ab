"""Prints the time that Python waits for the binding, over the time that it waits for a server.

Usage: python_wait.py PORT URL...
"""
import http.client
import statistics
import sys
import time

import worldseed

engine = worldseed.Engine()
server = http.client.HTTPConnection("127.0.0.1", int(sys.argv[1]))
ratios = []
for url in sys.argv[2:]:
    began = time.perf_counter()
    engine.get(url)
    middle = time.perf_counter()
    server.request("GET", url)
    server.getresponse().read()
    ratios.append((middle - began) / (time.perf_counter() - middle))
print(statistics.median(ratios))
