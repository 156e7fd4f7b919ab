/* The isometric city while it is drawn: its ground first, then everything that stands on it. */
#ifndef WS_RENDER_CITY_SCENE_H
#define WS_RENDER_CITY_SCENE_H

#include "gen/city/nearby.h"
#include "render/building/stage.h"

/* How far the water lies below its banks, in pixels of the art. */
#define WS_BANK_PX 4.0

typedef struct ws_scene {
    ws_stage stage;
    const ws_city *city;
    ws_vec2 centre;
    int32_t rotation;
    double datum_m;         /* The elevation that is drawn at height 0. */
    double lowest, highest; /* Of the ground in view, in pixels of the art. */
    ws_city_box bounds;     /* Of all that may show. */
    ws_road_list roads;
} ws_scene;

/* A place in the stage's own axes. */
static inline ws_vec2 ws_scene_place(const ws_scene *scene, ws_vec2 place)
{
    return ws_stage_turned(ws_vec2_sub(place, scene->centre), scene->rotation);
}

/* The place at height 0 that a point of the stage shows. */
static inline ws_vec2 ws_scene_unproject(const ws_scene *scene, double x, double y)
{
    const ws_stage *stage = &scene->stage;
    double right = (x - stage->origin.x) / (4 * stage->zoom),
           down = (y - stage->origin.y) / (2 * stage->zoom);
    return ws_vec2_add(scene->centre, ws_stage_turned((ws_vec2){down + right, down - right},
                                                      (4 - scene->rotation) % 4));
}

static inline double ws_scene_floor(const ws_scene *scene, ws_vec2 place)
{
    const ws_city_site *site = &scene->city->site;
    return (ws_city_sample(site, site->elevation_m, place) - scene->datum_m) * WS_PX_PER_M;
}

/* Places a model with its corner on a whole pixel. False if nothing of that size there can show. */
bool ws_scene_placing(const ws_scene *scene, ws_vec2 corner, ws_vec2 along, double floor,
                      double reach_m, double height_px, ws_placing *out);

bool ws_scene_ground(ws_arena *arena, ws_scene *scene);

/* Walls, bridges, piers, boats, traffic and what stands in squares. */
void ws_scene_props(ws_scene *scene);

/* Street lamps: their posts, or once the stage is finished their light. */
void ws_scene_lamps(ws_scene *scene, bool light);

#endif
