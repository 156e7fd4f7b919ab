/* One flat side of a solid, as a surface to build windows, beams and patterns on. */
#ifndef WS_RENDER_BUILDING_FACET_H
#define WS_RENDER_BUILDING_FACET_H

#include "gen/building/openings.h"
#include "render/building/mesh.h"

/* What all the solids of one building share while it is being meshed. */
typedef struct ws_building_mesher {
    ws_scene_mesh *scene;
    const ws_model *model;
    ws_front_door door;
    int32_t lod;
} ws_building_mesher;

/*
 * A place on it is u metres along from its first lower corner, at a height of v metres above the
 * building's floor, and d metres out from it.
 */
typedef struct ws_facet {
    ws_scene_mesh *scene;
    ws_vec3 corners[4]; /* The lower edge's start and end, then the upper edge's end and start. */
    ws_vec3 origin, along, up, out; /* up rises by one metre. */
    double width, bottom, top;
} ws_facet;

ws_facet ws_facet_make(ws_scene_mesh *scene, const ws_vec3 corners[4]);

static inline ws_vec3 ws_facet_point(const ws_facet *f, double u, double v, double d)
{
    return ws_vec3_add(ws_vec3_add(f->origin, ws_vec3_scale(f->along, u)),
                       ws_vec3_add(ws_vec3_scale(f->up, v), ws_vec3_scale(f->out, d)));
}

/* A point between its corners, with s along and t up, each from 0 to 1. */
ws_vec3 ws_facet_between(const ws_facet *f, double s, double t);

/* Part of the facet itself, between shares of its width and height. */
void ws_facet_patch(const ws_facet *f, double s0, double t0, double s1, double t1);

/* The whole facet, in stripes of two colours that are about size metres across. */
void ws_facet_stripes(const ws_facet *f, bool upright, double size, uint32_t even, uint32_t odd);

/* A flat rectangle that floats d in front. */
void ws_facet_panel(const ws_facet *f, double u0, double v0, double u1, double v1, double d);

/* The same, with sides that join it to the facet. */
void ws_facet_block(const ws_facet *f, double u0, double v0, double u1, double v1, double d);

/* A flat strip between any two places. */
void ws_facet_strip(const ws_facet *f, ws_vec2 from, ws_vec2 to, double width, double d);

/* A flat rectangle with a pointed or rounded top. */
void ws_facet_arch(const ws_facet *f, double u0, double v0, double u1, double v1, double d);

void ws_facet_disc(const ws_facet *f, ws_vec2 centre, double radius, double d);

/* walls.c: the building's own wall, bare and then with its windows. */
void ws_mesh_walling(const ws_building_mesher *m, const ws_facet *f, uint32_t colour,
                     uint32_t salt);
void ws_mesh_facade(const ws_building_mesher *m, const ws_facet *f, const ws_facade_wall *wall);
void ws_mesh_glass(const ws_building_mesher *m, int32_t steps, uint32_t lamp);
void ws_mesh_door(const ws_building_mesher *m, const ws_facet *f, const ws_bay *bay);

/* surfaces.c: any other finish, on a side or on top. */
void ws_mesh_side(const ws_building_mesher *m, const ws_facet *f, const ws_solid *solid,
                  int32_t index, ws_solid_material material);
void ws_mesh_top(const ws_building_mesher *m, const ws_solid *solid, const ws_vec3 *corners,
                 int32_t count);

#endif
