/* The shapes of small plants, rocks and deposits, and the entry points for every kind of prop. */
#include "render/mesh/picture.h"
#include "render/scenery/shapes.h"

enum {
    STEM = 0x5C9448,
    ORE_ROCK = 0x6C6A70
};

/* How many of a thing there are at this level of detail. */
static int32_t thinned(const ws_prop_modeller *m, int32_t count)
{
    return ws_maxi(count >> m->lod, 1);
}

static void model_bush(ws_prop_modeller *m)
{
    ws_modeller_tone(m, 0);
    ws_modeller_blob(m, (ws_vec3){0, 0.42, 0}, 0.62, 0.54);
    for (int32_t i = 0, count = thinned(m, 5) - 1; i < count; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, count);
        double size = ws_modeller_range(m, 0.32, 0.46);
        ws_modeller_tone(m, i % 2 ? 1 : -1);
        ws_modeller_blob(m, ws_outwards(bearing, 0.48, 0.6 * size), size, 0.9 * size);
    }
}

static void model_fern(ws_prop_modeller *m)
{
    for (int32_t i = 0, count = ws_maxi(thinned(m, 10), 4); i < count; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, count);
        ws_modeller_tone(m, i % 2);
        ws_model_frond(m, (ws_vec3){0, 0, 0}, bearing, i % 2 ? 0.8 : 1.2, i % 2 ? 1.15 : 0.75,
                       0.35);
    }
}

/* Blades that lean out from a clump of this radius. */
static void add_blades(ws_prop_modeller *m, uint32_t colour, int32_t count, double radius,
                       double height)
{
    count = ws_maxi(thinned(m, count), 3);
    for (int32_t i = 0; i < count; i++) {
        ws_vec2 way = ws_modeller_bearing(m, i, count);
        double reach = radius * ws_modeller_range(m, 0.15, 1);
        double tall = i == 0 ? height : height * ws_modeller_range(m, 0.55, 1);
        ws_vec3 foot = ws_outwards(way, 0.45 * reach, WS_ROOT_DEPTH);
        ws_vec3 half = ws_outwards((ws_vec2){-way.y, way.x}, 0.09 * radius * (1 + m->lod), 0);
        ws_scene_colour(m->scene, ws_colour_step(colour, i % 3));
        ws_scene_sheet(m->scene,
                       (ws_vec3[]){ws_vec3_sub(foot, half), ws_vec3_add(foot, half),
                                   ws_outwards(way, reach, tall)},
                       3);
    }
}

static void model_grass(ws_prop_modeller *m)
{
    add_blades(m, m->prop->colour, 16, 0.85, 1);
}

/* Stalks over a clump, each under a head that add_head draws. */
static void add_stalks(ws_prop_modeller *m, double radius, double thickness,
                       void (*add_head)(ws_prop_modeller *m, ws_vec3 top))
{
    for (int32_t i = 0, count = thinned(m, 7); i < count; i++) {
        ws_vec2 way = ws_modeller_bearing(m, i, count);
        double reach = radius * ws_modeller_range(m, 0.25, 1);
        ws_vec3 top = ws_outwards(way, reach, i == 0 ? 0.97 : ws_modeller_range(m, 0.62, 0.95));
        ws_scene_colour(m->scene, STEM);
        ws_scene_limb(m->scene, ws_outwards(way, 0.6 * reach, WS_ROOT_DEPTH), top, thickness,
                      thickness, 3);
        add_head(m, top);
    }
}

static void add_blossom(ws_prop_modeller *m, ws_vec3 top)
{
    ws_modeller_tone(m, 0);
    ws_scene_limb(m->scene, (ws_vec3){top.x, top.y - 0.1, top.z}, top, 0.02, 0.19, 5);
    ws_scene_colour(m->scene, 0xE8A030);
    if (m->lod == 0)
        ws_scene_limb(m->scene, top, (ws_vec3){top.x, top.y + 0.04, top.z}, 0.07, 0, 4);
}

static void model_flowers(ws_prop_modeller *m)
{
    add_blades(m, STEM, 10, 0.95, 0.55);
    add_stalks(m, 0.85, 0.024, add_blossom);
}

static void add_cattail(ws_prop_modeller *m, ws_vec3 top)
{
    ws_scene_colour(m->scene, 0x6A4A2C);
    ws_scene_limb(m->scene, (ws_vec3){top.x, top.y - 0.12, top.z},
                  (ws_vec3){top.x, top.y + 0.03, top.z}, 0.024, 0.024, 4);
}

static void model_reeds(ws_prop_modeller *m)
{
    add_blades(m, m->prop->colour, 16, 0.42, 0.85);
    add_stalks(m, 0.3, 0.008, add_cattail);
}

/* One large stone, half sunk, with smaller ones beside it. */
static void add_stones(ws_prop_modeller *m, uint32_t colour, double width)
{
    ws_vec3 radii = {width, 0.72, width * ws_modeller_range(m, 0.7, 1)};
    uint64_t seed = ws_rng_next(&m->rng);
    ws_scene_colour(m->scene, colour);
    ws_scene_blob(m->scene, (ws_vec3){0, 0.3, 0}, radii, seed, m->lod >= 2);
    if (m->prop->climate == WS_CLIMATE_COLD) {
        /* The same shape, smaller and higher, shows only through the top. */
        ws_scene_colour(m->scene, WS_SNOW_COVER);
        ws_scene_blob(m->scene, (ws_vec3){0, 0.47, 0},
                      (ws_vec3){0.88 * radii.x, 0.8 * radii.y, 0.88 * radii.z}, seed, m->lod >= 2);
    }
    for (int32_t i = 0; i < 3 - 2 * m->lod; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, 4);
        double size = width * (0.46 - 0.12 * i);
        ws_scene_colour(m->scene, ws_colour_step(colour, i % 2 ? 1 : -1));
        ws_modeller_blob(m, ws_outwards(bearing, 0.95 * width, 0.08), size, 0.8 * size);
    }
}

static void model_rock(ws_prop_modeller *m)
{
    add_stones(m, m->prop->colour, 1.1);
}

static void model_boulder(ws_prop_modeller *m)
{
    add_stones(m, m->prop->colour, 0.82);
}

/* Pointed prisms that fan out from the foot; the first is the tallest, and nearly upright. */
static void add_shards(ws_prop_modeller *m, double girth, double lean, uint32_t emission)
{
    int32_t sides = m->lod == 0 ? 6 : 4;
    for (int32_t i = 0, count = thinned(m, 8); i < count; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, ws_maxi(count - 1, 1));
        double size = i == 0 ? 1 : ws_modeller_range(m, 0.35, 0.7), radius = girth * sqrt(size);
        ws_vec3 foot = ws_outwards(bearing, i ? girth : 0, WS_ROOT_DEPTH);
        ws_vec3 tip = ws_outwards(bearing, i ? girth + lean * size : 0.08, size);
        ws_vec3 shoulder = ws_vec3_add(foot, ws_vec3_scale(ws_vec3_sub(tip, foot), 0.76));
        ws_scene_emissive(m->scene, ws_colour_step(m->prop->colour, -(i % 3)), emission);
        ws_scene_limb(m->scene, foot, shoulder, 0.75 * radius, radius, sides);
        ws_scene_emissive(m->scene, ws_colour_step(m->prop->colour, 3), emission);
        ws_scene_limb(m->scene, shoulder, tip, radius, 0, sides);
    }
}

static void model_crystal(ws_prop_modeller *m)
{
    ws_scene_colour(m->scene, ORE_ROCK);
    ws_modeller_blob(m, (ws_vec3){0, 0, 0}, 0.42, 0.16);
    add_shards(m, 0.125, 0.62, ws_colour_step(m->prop->colour, -7));
}

static void model_ice(ws_prop_modeller *m)
{
    add_shards(m, 0.26, 0.5, 0);
}

static void model_ore(ws_prop_modeller *m)
{
    add_stones(m, ORE_ROCK, 0.82);
    for (int32_t i = 0, count = ws_maxi(thinned(m, 11), 3); i < count; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, count);
        double up = ws_modeller_range(m, 0, 0.9), size = 0.16 + 0.04 * (i % 3);
        ws_modeller_tone(m, i % 2);
        ws_scene_blob(m->scene, ws_outwards(bearing, 0.6 * sqrt(1 - up * up), 0.3 + 0.55 * up),
                      (ws_vec3){size, size, size}, ws_rng_next(&m->rng), true);
    }
}

void ws_scene_add_scenery(ws_scene_mesh *scene, const ws_scenery *prop, const ws_mesh_frame *frame,
                          int32_t lod)
{
    static void (*const shapes[WS_SCENERY_KIND_COUNT])(ws_prop_modeller *) = {
        [WS_SCENERY_BROADLEAF] = ws_model_broadleaf,
        [WS_SCENERY_CONIFER] = ws_model_conifer,
        [WS_SCENERY_PALM] = ws_model_palm,
        [WS_SCENERY_ACACIA] = ws_model_acacia,
        [WS_SCENERY_CACTUS] = ws_model_cactus,
        [WS_SCENERY_DEAD_TREE] = ws_model_dead_tree,
        [WS_SCENERY_MUSHROOM] = ws_model_mushroom,
        [WS_SCENERY_BUSH] = model_bush,
        [WS_SCENERY_FERN] = model_fern,
        [WS_SCENERY_GRASS] = model_grass,
        [WS_SCENERY_FLOWERS] = model_flowers,
        [WS_SCENERY_REEDS] = model_reeds,
        [WS_SCENERY_ROCK] = model_rock,
        [WS_SCENERY_BOULDER] = model_boulder,
        [WS_SCENERY_CRYSTAL] = model_crystal,
        [WS_SCENERY_ORE] = model_ore,
        [WS_SCENERY_ICE] = model_ice};
    ws_prop_modeller m = {.scene = scene, .prop = prop, .lod = lod, .rng = ws_rng_make(prop->seed)};
    double height = prop->height_m, solid = prop->solid_radius_m / height;
    ws_mesh_frame turned = ws_mesh_frame_upright((ws_vec3){0, 0, 0},
                                                 ws_vec2_heading(ws_modeller_range(&m, 0, WS_TAU)));
    turned = (ws_mesh_frame){turned.origin, ws_vec3_scale(turned.x, height),
                             ws_vec3_scale(turned.y, height), ws_vec3_scale(turned.z, height)};
    scene->frame = ws_mesh_frame_within(frame, &turned);
    scene->layers = WS_SCENE_VISIBLE;
    shapes[prop->kind](&m);

    bool tree = prop->group == WS_SCENERY_TREE;
    scene->layers = WS_SCENE_SOLID;
    if (solid > 0 && scene->collides)
        ws_scene_limb(scene, (ws_vec3){0, WS_ROOT_DEPTH, 0}, (ws_vec3){0, tree ? 0.6 : 0.85, 0},
                      solid, tree ? solid : 0.6 * solid, 6);
}

ws_status ws_scenery_mesh(ws_arena *arena, const ws_scenery *scenery, const ws_model_detail *detail,
                          ws_mesh *out)
{
    if (!ws_params_valid(&ws_model_detail_schema, detail))
        return WS_ERR_PARAM;
    ws_scene_mesh *scene = ws_scene_mesh_make(arena, detail->collision, true);
    if (!scene)
        return WS_ERR_MEMORY;
    ws_mesh_frame origin = scene->frame;
    ws_scene_add_scenery(scene, scenery, &origin, detail->lod);
    return ws_scene_mesh_output(scene, ws_scenery_kinds[scenery->kind], out);
}

ws_status ws_scenery_draw(ws_arena *arena, const ws_scenery *scenery,
                          const ws_sprite_params *params, ws_raster *out)
{
    ws_mesh mesh;
    ws_status status = ws_scenery_mesh(arena, scenery, &(ws_model_detail){.lod = 0}, &mesh);
    return status == WS_OK ? ws_mesh_draw(arena, &mesh.parts[0], params, out) : status;
}
