/*
 * libworldseed: deterministic generated worlds, with no I/O, clock, threads or mutable globals.
 * This header brings in all the others.
 *
 *     cc game.c $(pkg-config --cflags --libs worldseed)
 */
#ifndef WORLDSEED_WORLDSEED_H
#define WORLDSEED_WORLDSEED_H

#include <worldseed/arena.h>
#include <worldseed/bodies.h>
#include <worldseed/building.h>
#include <worldseed/challenge.h>
#include <worldseed/city.h>
#include <worldseed/content.h>
#include <worldseed/deep_space.h>
#include <worldseed/defaults.h>
#include <worldseed/delaunay.h>
#include <worldseed/elite.h>
#include <worldseed/engine.h>
#include <worldseed/faction.h>
#include <worldseed/galaxy.h>
#include <worldseed/galaxy_picture.h>
#include <worldseed/game_board.h>
#include <worldseed/goods.h>
#include <worldseed/grammar.h>
#include <worldseed/interior.h>
#include <worldseed/island.h>
#include <worldseed/linkage.h>
#include <worldseed/market.h>
#include <worldseed/mesh.h>
#include <worldseed/mission.h>
#include <worldseed/names.h>
#include <worldseed/noise.h>
#include <worldseed/noise_map.h>
#include <worldseed/params.h>
#include <worldseed/pins.h>
#include <worldseed/planet.h>
#include <worldseed/plots.h>
#include <worldseed/points.h>
#include <worldseed/poisson.h>
#include <worldseed/polygon.h>
#include <worldseed/raster.h>
#include <worldseed/scenery.h>
#include <worldseed/seed.h>
#include <worldseed/ship.h>
#include <worldseed/sky.h>
#include <worldseed/small_galaxy.h>
#include <worldseed/society.h>
#include <worldseed/status.h>
#include <worldseed/story.h>
#include <worldseed/system.h>
#include <worldseed/system_picture.h>
#include <worldseed/tags.h>
#include <worldseed/tile.h>
#include <worldseed/trade.h>
#include <worldseed/travel.h>
#include <worldseed/travel_picture.h>
#include <worldseed/vector.h>
#include <worldseed/voxels.h>

#endif
