#include "render/settlement/scenery_models.h"

#include "render/mesh/vivid.h"
#include "render/planet/scenery.h"
#include "render/scenery/mesh.h"

#define WIDEST_STRETCH 1.6 /* A tree that is stretched more looks like another kind. */
#define STONE_FOOTING 0.4  /* The radius of a stone's base, over its height. */

static bool is_within_model(const void *context, ws_vec3 point)
{
    const ws_ground_model *model = context;
    double height_m;
    return model->height(model->context, point, &height_m);
}

static ws_mesh_frame stand(const ws_ground_model *model, const ws_scenery_item *item)
{
    double height_m = item->elevation_m, metre = 1 / ws_planet_radius_m(model->planet);
    model->height(model->context, item->point, &height_m);
    ws_vec2 heading = ws_vec2_heading(WS_TAU * item->turn);
    ws_vec3 east = ws_sphere_east(item->point), north = ws_vec3_cross(item->point, east);
    ws_vec3 along = ws_vec3_add(ws_vec3_scale(east, heading.x), ws_vec3_scale(north, heading.y));
    /* A stone is wide, so on a slope it sinks until its downhill side meets the ground. */
    for (int32_t i = 0; i < 4 && item->group >= WS_SCENERY_STONE; i++) {
        double reach = (i < 2 ? metre : -metre) * STONE_FOOTING * item->height_m, beside_m;
        if (model->height(model->context, ws_sphere_step(item->point, i % 2 ? east : north, reach),
                          &beside_m))
            height_m = ws_min(height_m, beside_m);
    }
    return ws_ground_model_frame(model, item->point, ws_sphere_step(item->point, along, metre),
                                 height_m);
}

static double stretch_of(const ws_scenery_item *item, double share)
{
    if (item->group != WS_SCENERY_TREE)
        return 1;
    double room = WS_TREE_RADIUS_M / (WS_TREE_SPREAD * item->height_m);
    return ws_clamp(ws_min(1 / sqrt(share), room), 1, WIDEST_STRETCH);
}

/* The unit quaternion of a frame's rotation, from whichever of its terms is largest. */
static void write_turn(const ws_mesh_frame *f, ws_buffer *out)
{
    const double candidates[4][4] = {
        {1 + f->x.x - f->y.y - f->z.z, f->x.y + f->y.x, f->x.z + f->z.x, f->y.z - f->z.y},
        {f->x.y + f->y.x, 1 - f->x.x + f->y.y - f->z.z, f->y.z + f->z.y, f->z.x - f->x.z},
        {f->x.z + f->z.x, f->y.z + f->z.y, 1 - f->x.x - f->y.y + f->z.z, f->x.y - f->y.x},
        {f->y.z - f->z.y, f->z.x - f->x.z, f->x.y - f->y.x, 1 + f->x.x + f->y.y + f->z.z}};
    int32_t best = 0;
    for (int32_t i = 1; i < 4; i++)
        best = candidates[i][i] > candidates[best][best] ? i : best;
    float turn[4];
    for (int32_t i = 0; i < 4; i++)
        turn[i] = (float)(candidates[best][i] / (2 * sqrt(candidates[best][best])));
    ws_buffer_write(out, turn, sizeof turn);
}

static void write_triple(ws_vec3 v, ws_buffer *out)
{
    float triple[3];
    ws_vec3_store(triple, v);
    ws_buffer_write(out, triple, sizeof triple);
}

/* The first of its species gives the prototype its colour. NULL if there is no room for another. */
static struct ws_prototype *find_prototype(ws_scene_mesh *scene, ws_instanced_scenery *instanced,
                                           const ws_scenery_params *params, int32_t lod)
{
    struct ws_prototype *p = instanced->prototypes;
    for (; p < instanced->prototypes + instanced->count; p++)
        if (p->params.seed == params->seed && p->params.kind == params->kind &&
            p->params.climate == params->climate && p->lod == lod)
            return p;
    if (instanced->count == WS_MAX_PROTOTYPES)
        return NULL;
    instanced->count++;
    ws_mesh_builder baked = scene->visible;
    scene->visible = ws_mesh_builder_make(baked.arena, WS_MESH_TEXTURED);
    ws_scenery prop = ws_scenery_plan(params);
    ws_mesh_frame origin = ws_mesh_frame_upright((ws_vec3){0, 0, 0}, (ws_vec2){1, 0});
    ws_scene_add_scenery(scene, &prop, &origin, lod);
    ws_buffer empty = ws_buffer_make(baked.arena);
    *p = (struct ws_prototype){*params, lod, scene->visible, empty, empty, empty};
    scene->visible = baked;
    return p;
}

ws_status ws_ground_model_add_scenery(ws_arena *arena, const ws_ground_model *model,
                                      ws_ground_disc disc, const ws_scenery_detail *detail,
                                      ws_instanced_scenery *instanced)
{
    ws_scenery_query query = {disc.centre,   disc.radius_m,   detail->groups,
                              detail->share, is_within_model, model};
    ws_scenery_item *items;
    int32_t count;
    ws_status status = ws_ground_scenery(arena, model->planet, &query, &items, &count);
    if (status != WS_OK)
        return status;
    ws_planet_style style;
    ws_vivid_style(model->planet, &style);
    for (int32_t i = 0; i < count; i++) {
        ws_scenery_params params = ws_scenery_params_of(&style, &items[i]);
        ws_mesh_frame frame = stand(model, &items[i]);
        double stretch = stretch_of(&items[i], detail->share);
        struct ws_prototype *p =
            instanced ? find_prototype(model->scene, instanced, &params, detail->lod) : NULL;
        if (p) {
            write_triple(frame.origin, &p->places);
            write_turn(&frame, &p->turns);
            write_triple(
                ws_vec3_scale((ws_vec3){stretch, 1, stretch}, params.height_m / p->params.height_m),
                &p->scales);
        } else {
            ws_scenery prop = ws_scenery_plan(&params);
            frame.x = ws_vec3_scale(frame.x, stretch);
            frame.z = ws_vec3_scale(frame.z, stretch);
            ws_scene_add_scenery(model->scene, &prop, &frame, detail->lod);
        }
    }
    return WS_OK;
}

ws_status ws_instanced_scenery_finish(const ws_instanced_scenery *instanced,
                                      const ws_mesh_part *material, ws_mesh_part *parts)
{
    for (int32_t i = 0; i < instanced->count; i++) {
        const struct ws_prototype *p = &instanced->prototypes[i];
        parts[i] = *material;
        parts[i].name = ws_scenery_kinds[p->params.kind];
        parts[i].instance_count = (int32_t)(p->places.size / (3 * sizeof(float)));
        parts[i].instance_places = (const void *)p->places.data;
        parts[i].instance_turns = (const void *)p->turns.data;
        parts[i].instance_scales = (const void *)p->scales.data;
        if (p->places.failed || p->turns.failed || p->scales.failed ||
            ws_mesh_finish(&p->mesh, &parts[i]) != WS_OK)
            return WS_ERR_MEMORY;
    }
    return WS_OK;
}
