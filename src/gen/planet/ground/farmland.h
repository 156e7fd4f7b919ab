/*
 * Farmland: the patchwork of fields and hedges in open country, as a function of place.
 *
 * The cells of one noise lattice, with their sides bent, are estates a kilometre or two across.
 * Each has its own direction, and is cut into rows, and each row into fields. A field is farmed if
 * its hash is under the share that suits the ground, which is highest on mild, low, level land.
 * Samples too far apart to show single fields get that share instead.
 */
#ifndef WS_GEN_PLANET_GROUND_FARMLAND_H
#define WS_GEN_PLANET_GROUND_FARMLAND_H

#include "gen/planet/ground/kernels.h"

/* How a planet's people farm. */
typedef struct ws_farmland {
    const ws_planet_atlas *atlas;
    const ws_noise_lattice *estates; /* The three lattices before it are used too. */
    float extent;                    /* From 0, if nobody farms, to 1. */
    float field_m;                   /* The side of a typical field. */
    float hedged;                    /* The share of fields that have hedges. */
    float radius_m;
} ws_farmland;

ws_farmland ws_farmland_of(const ws_planet *planet);

/* The fields along a row. Where `farmed` is 0, the rest may be unset. */
typedef struct ws_farm_row {
    _Alignas(WS_CACHE_LINE) ws_row farmed; /* How much of the sample is in a field, from 0 to 1. */
    ws_row hedge;                          /* How much of that is under its hedge. */
    ws_row edge_m;                         /* To the field's nearest side. */
    ws_row track_m;                        /* To the track round its estate. */
    ws_row furrow_m;                       /* A coordinate across its furrows. */
    ws_row dryness;                        /* Of the district, from 0 to 1. */
    uint32_t field[WS_ROW_ROOM];           /* A hash. */
    int32_t crop[WS_ROW_ROOM];
    float distinct; /* From 0 to 1: how far single fields show. At 0, only `farmed` and `dryness`
                       are set. */
} ws_farm_row;

/* For count samples of a finished row, from its sample `first`. False if none is farmed. */
WS_KERNEL_DECLARE(bool, ws_find_fields,
                  (const ws_farmland *farmland, const ws_map_coords *coords, int32_t y,
                   const ws_ground_row *ground, int32_t first, int32_t count, ws_farm_row *out));

/* Marks a row's fields as cleared, and leaves woods in them only along the hedges. crops
 * are as ws_ground_sample has them, and need WS_ROW_ROOM. */
WS_KERNEL_DECLARE(void, ws_clear_fields,
                  (const ws_farmland *farmland, const ws_map_coords *coords, int32_t y,
                   ws_ground_row *ground, float *woods, uint8_t *crops));

#endif
