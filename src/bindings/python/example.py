import numpy
import worldseed

world = worldseed.Engine()
start = world.get("/galaxy/42/start").json()
system = world.get(start["links"]["system"]).json()
print(system["full_name"])

heights = numpy.asarray(world.get("/planet/42/map/height.r16?width=256").heights(256))
print(f"The highest of {heights.shape} samples is at {heights.max() / 2 - 16384:.0f} m")
