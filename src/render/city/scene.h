/*
 * The isometric picture. Start reading here. scene.c finds what is in view. scene_ground.c draws
 * the ground flat, and then moves each pixel up to its height. Buildings, trees and the props of
 * scene_props.c are then rasterised as solids into the height buffer that /building's sprites use
 * (render/building/iso.h), which sorts them, casts their shadows and outlines them.
 */
#ifndef WS_RENDER_CITY_SCENE_H
#define WS_RENDER_CITY_SCENE_H

#include "core/kernel.h"
#include "gen/city/nearby.h"
#include "render/building/iso.h"

typedef struct ws_scene {
    ws_iso_buffer iso;
    const ws_city *city;
    ws_vec2 centre;
    int32_t rotation;
    double datum_m;         /* The elevation that is drawn at height 0. */
    double lowest, highest; /* Of the ground in view, in pixels of the art. */
    ws_bounds bounds;       /* Of all that may show. */
    ws_road_list roads;
} ws_scene;

/* A place in the buffer's own axes. */
static inline ws_vec2 ws_scene_place(const ws_scene *scene, ws_vec2 place)
{
    return ws_iso_turned(ws_vec2_sub(place, scene->centre), scene->rotation);
}

/* The place at height 0 that a point of the buffer shows. */
static inline ws_vec2 ws_scene_unproject(const ws_scene *scene, double x, double y)
{
    const ws_iso_buffer *iso = &scene->iso;
    double right = (x - iso->origin.x) / (4 * iso->zoom),
           down = (y - iso->origin.y) / (2 * iso->zoom);
    return ws_vec2_add(scene->centre, ws_iso_turned((ws_vec2){down + right, down - right},
                                                    (4 - scene->rotation) % 4));
}

static inline double ws_scene_floor(const ws_scene *scene, ws_vec2 place)
{
    const ws_city_site *site = &scene->city->site;
    return (ws_city_sample(site, site->elevation_m, place) - scene->datum_m) * WS_PX_PER_M;
}

/* Places a model with its corner on a whole pixel. False if nothing of that size there can show. */
bool ws_scene_placing(const ws_scene *scene, ws_vec2 corner, ws_vec2 along, double floor,
                      double reach_m, double height_px, ws_iso_placement *out);

/* How far the water lies below its banks, in pixels of the art. */
#define WS_BANK_PX 4.0

enum {
    WS_GROUND_SAMPLE_PX = 8 /* The site's grids are read this far apart, and blended between. */
};

typedef struct ws_iso_ground_sample {
    float height, shore_m, light;
    float water; /* The height of the water's surface. */
} ws_iso_ground_sample;

typedef struct ws_iso_ground {
    ws_raster flat; /* A canvas of the ground as it would be at height 0. */
    int32_t top;    /* The row of the buffer that its first row is, at that height. */
    uint32_t grass, shallows, deeps;
    bool beaches;
    /* The rows of samples about the row, with WS_MAX_LANES pixels to spare. */
    ws_iso_ground_sample *upper, *lower;
    /* How far down the buffer each column has been drawn, and whether that was water. */
    int32_t *drawn_y;
    bool *drawn_wet;
} ws_iso_ground;

/* Moves a row of the flat ground up to its heights, and chooses its paints. */
WS_KERNEL_DECLARE(void, ws_displace_ground_row,
                  (const ws_iso_ground *ground, int32_t row, ws_iso_buffer *iso));

bool ws_scene_ground(ws_arena *arena, ws_scene *scene);

/* Walls, bridges, piers, boats, traffic and what stands in squares. */
void ws_scene_props(ws_scene *scene);

/* Street lamps: their posts, or once the buffer is finished their light. */
void ws_scene_lamps(ws_scene *scene, bool light);

#endif
