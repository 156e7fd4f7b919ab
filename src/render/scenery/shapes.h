/*
 * The shape of each kind of prop. Shapes are drawn one unit tall, in a frame that is scaled to the
 * prop's height, so the numbers in them are shares of that height.
 */
#ifndef WS_RENDER_SCENERY_SHAPES_H
#define WS_RENDER_SCENERY_SHAPES_H

#include <worldseed/seed.h>

#include "render/scenery/mesh.h"

enum {
    WS_BARK = 0x7C5A40,
    WS_SNOW_COVER = 0xE6EEF4
};

/* How far a stem reaches below the ground, to meet a slope. */
#define WS_ROOT_DEPTH (-0.06)

typedef struct ws_prop_modeller {
    ws_scene_mesh *scene;
    const ws_scenery *prop;
    int32_t lod;
    ws_rng rng;
} ws_prop_modeller;

static inline double ws_modeller_range(ws_prop_modeller *m, double low, double high)
{
    return ws_rng_range(&m->rng, low, high);
}

/* A measure that differs from prop to prop. */
typedef struct ws_prop_range {
    double low, high;
} ws_prop_range;

static inline double ws_modeller_pick(ws_prop_modeller *m, ws_prop_range range)
{
    return ws_modeller_range(m, range.low, range.high);
}

/* The prop's own colour, some steps lighter or darker. */
static inline void ws_modeller_tone(ws_prop_modeller *m, int32_t steps)
{
    ws_scene_colour(m->scene, ws_colour_step(m->prop->colour, steps));
}

/* The nth of count directions around the prop, give or take. */
static inline ws_vec2 ws_modeller_bearing(ws_prop_modeller *m, int32_t nth, int32_t count)
{
    return ws_vec2_heading(WS_TAU * (nth + ws_modeller_range(m, -0.3, 0.3)) / count);
}

static inline ws_vec3 ws_outwards(ws_vec2 bearing, double reach, double height)
{
    return (ws_vec3){bearing.x * reach, height, bearing.y * reach};
}

static inline void ws_modeller_blob(ws_prop_modeller *m, ws_vec3 centre, double radius,
                                    double half_height)
{
    ws_scene_blob(m->scene, centre, (ws_vec3){radius, half_height, radius}, ws_rng_next(&m->rng),
                  m->lod >= 2);
}

/* An arching leaf, folded along its rib, that rises by lift and ends droop below that. */
void ws_model_frond(ws_prop_modeller *m, ws_vec3 root, ws_vec2 bearing, double length, double lift,
                    double droop);

void ws_model_broadleaf(ws_prop_modeller *m);
void ws_model_conifer(ws_prop_modeller *m);
void ws_model_palm(ws_prop_modeller *m);
void ws_model_acacia(ws_prop_modeller *m);
void ws_model_cactus(ws_prop_modeller *m);
void ws_model_dead_tree(ws_prop_modeller *m);
void ws_model_mushroom(ws_prop_modeller *m);

#endif
