/*
 * Adds the things that stand in a town to a scene mesh, one at a time, so that the caller chooses
 * which to include and at what level of detail. The levels are those of render/building/mesh.h.
 */
#ifndef WS_RENDER_CITY_MODELS_H
#define WS_RENDER_CITY_MODELS_H

#include "gen/city/nearby.h"
#include "render/mesh/scene.h"

/* Places are the city's own, in metres east and south. */
typedef struct ws_town_placer {
    ws_scene_mesh *scene;
    const ws_city *city;
    /* The height of the ground that the scene has there. */
    double (*ground)(const struct ws_town_placer *placer, ws_vec2 place);
    /* An upright frame in the scene, whose x axis is along. */
    ws_mesh_frame (*frame)(const struct ws_town_placer *placer, ws_vec2 place, ws_vec2 along,
                           double elevation_m);
    const void *context;
    double interior_m2; /* For each lot, as in ws_building_placement. */
} ws_town_placer;

/* Returns the place outside its door, in the scene. */
ws_vec3 ws_town_add_lot(const ws_town_placer *placer, const ws_city_lot *lot, int32_t lod);

void ws_town_add_wall(const ws_town_placer *placer, const ws_city_span *wall, int32_t lod);
void ws_town_add_pier(const ws_town_placer *placer, const ws_city_span *pier, int32_t lod);
void ws_town_add_facility(const ws_town_placer *placer, const ws_city_facility *facility,
                          int32_t lod);
void ws_town_add_tree(const ws_town_placer *placer, const ws_city_tree *tree, int32_t lod);

/* A bridge between any two places on the ground, with a low arch. */
void ws_town_add_bridge(const ws_town_placer *placer, ws_vec2 from, ws_vec2 to, double width_m,
                        int32_t lod);

/* These are small, so add them only where buildings have level 0 or 1. */
void ws_town_add_street_lamps(const ws_town_placer *placer, const ws_city_road *road);
void ws_town_add_market(const ws_town_placer *placer, const ws_city_block *square);

/* The height of the ground's triangles, which is not quite that of the site's smooth grid. */
double ws_city_mesh_height(const ws_city *city, ws_vec2 place);

/* Adds all that is near a focus, in detail, and sets done[i] for each lot that it adds. */
ws_status ws_city_add_detail(ws_arena *arena, const ws_city *city, ws_vec2 focus,
                             ws_scene_mesh *scene, bool *done);

#endif
