/* The shapes of small plants, rocks and deposits, and the entry points for every kind of prop. */
#include "render/mesh/picture.h"
#include "render/scenery/shapes.h"

enum {
    STEM = 0x5C9448,
    POLLEN = 0xE8A030,
    CATTAIL = 0x6A4A2C,
    ORE_ROCK = 0x6C6A70
};

/* How many of a thing there are at this level of detail. */
static int32_t thinned(const ws_prop_modeller *m, int32_t count)
{
    return ws_maxi(count >> m->lod, 1);
}

/* One blob, with smaller clumps round it. */
static const struct {
    double centre, radius, half_height, clump_reach, clump_lift, clump_flatness;
    ws_prop_range clump_radius;
} BUSH = {.centre = 0.42,
          .radius = 0.62,
          .half_height = 0.54,
          .clump_reach = 0.48,
          .clump_lift = 0.6,
          .clump_flatness = 0.9,
          .clump_radius = {0.32, 0.46}};

static void model_bush(ws_prop_modeller *m)
{
    ws_modeller_tone(m, 0);
    ws_modeller_blob(m, (ws_vec3){0, BUSH.centre, 0}, BUSH.radius, BUSH.half_height);
    for (int32_t i = 0, count = thinned(m, 5) - 1; i < count; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, count);
        double size = ws_modeller_pick(m, BUSH.clump_radius);
        ws_modeller_tone(m, i % 2 ? 1 : -1);
        ws_modeller_blob(m, ws_outwards(bearing, BUSH.clump_reach, BUSH.clump_lift * size), size,
                         BUSH.clump_flatness * size);
    }
}

/* Long, low fronds alternate with short, tall ones. */
static const struct {
    double length, lift, droop;
} FERN_FRONDS[] = {{.length = 1.2, .lift = 0.75, .droop = 0.35},
                   {.length = 0.8, .lift = 1.15, .droop = 0.35}};

static void model_fern(ws_prop_modeller *m)
{
    for (int32_t i = 0, count = ws_maxi(thinned(m, 10), 4); i < count; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, count);
        ws_modeller_tone(m, i % 2);
        ws_model_frond(m, (ws_vec3){0, 0, 0}, bearing, FERN_FRONDS[i % 2].length,
                       FERN_FRONDS[i % 2].lift, FERN_FRONDS[i % 2].droop);
    }
}

/* As shares of the clump's radius and height. `foot` is a share of the blade's own reach. */
static const struct {
    double foot, half_width;
    ws_prop_range reach, height;
} BLADE = {.foot = 0.45, .half_width = 0.09, .reach = {0.15, 1}, .height = {0.55, 1}};

/* The clump of blades in each kind of plant, and how far its stalks spread. */
static const struct {
    double grass_radius, flower_radius, flower_leaves, flower_spread, flower_stalk, reed_radius,
        reed_leaves, reed_spread, reed_stalk;
} CLUMP = {.grass_radius = 0.85,
           .flower_radius = 0.95,
           .flower_leaves = 0.55,
           .flower_spread = 0.85,
           .flower_stalk = 0.024,
           .reed_radius = 0.42,
           .reed_leaves = 0.85,
           .reed_spread = 0.3,
           .reed_stalk = 0.008};

/* Blades that lean out from a clump of this radius. */
static void add_blades(ws_prop_modeller *m, uint32_t colour, int32_t count, double radius,
                       double height)
{
    count = ws_maxi(thinned(m, count), 3);
    for (int32_t i = 0; i < count; i++) {
        ws_vec2 way = ws_modeller_bearing(m, i, count);
        double reach = radius * ws_modeller_pick(m, BLADE.reach);
        double tall = i == 0 ? height : height * ws_modeller_pick(m, BLADE.height);
        ws_vec3 foot = ws_outwards(way, BLADE.foot * reach, WS_ROOT_DEPTH);
        ws_vec3 half =
            ws_outwards((ws_vec2){-way.y, way.x}, BLADE.half_width * radius * (1 + m->lod), 0);
        ws_scene_colour(m->scene, ws_colour_step(colour, i % 3));
        ws_scene_sheet(m->scene,
                       (ws_vec3[]){ws_vec3_sub(foot, half), ws_vec3_add(foot, half),
                                   ws_outwards(way, reach, tall)},
                       3);
    }
}

static void model_grass(ws_prop_modeller *m)
{
    add_blades(m, m->prop->colour, 16, CLUMP.grass_radius, 1);
}

static const struct {
    double foot, tallest;
    ws_prop_range reach, height;
} STALK = {.foot = 0.6, .tallest = 0.97, .reach = {0.25, 1}, .height = {0.62, 0.95}};

/* Stalks over a clump, each under a head that add_head draws. */
static void add_stalks(ws_prop_modeller *m, double radius, double thickness,
                       void (*add_head)(ws_prop_modeller *m, ws_vec3 top))
{
    for (int32_t i = 0, count = thinned(m, 7); i < count; i++) {
        ws_vec2 way = ws_modeller_bearing(m, i, count);
        double reach = radius * ws_modeller_pick(m, STALK.reach);
        ws_vec3 top =
            ws_outwards(way, reach, i == 0 ? STALK.tallest : ws_modeller_pick(m, STALK.height));
        ws_scene_colour(m->scene, STEM);
        ws_scene_limb(m->scene, ws_outwards(way, STALK.foot * reach, WS_ROOT_DEPTH), top, thickness,
                      thickness, 3);
        add_head(m, top);
    }
}

/* A funnel of petals, with a point of pollen in it. */
static const struct {
    double depth, neck, radius, pollen_height, pollen_radius;
} BLOSSOM = {
    .depth = 0.1, .neck = 0.02, .radius = 0.19, .pollen_height = 0.04, .pollen_radius = 0.07};

static void add_blossom(ws_prop_modeller *m, ws_vec3 top)
{
    ws_modeller_tone(m, 0);
    ws_scene_limb(m->scene, (ws_vec3){top.x, top.y - BLOSSOM.depth, top.z}, top, BLOSSOM.neck,
                  BLOSSOM.radius, 5);
    ws_scene_colour(m->scene, POLLEN);
    if (m->lod == 0)
        ws_scene_limb(m->scene, top, (ws_vec3){top.x, top.y + BLOSSOM.pollen_height, top.z},
                      BLOSSOM.pollen_radius, 0, 4);
}

static void model_flowers(ws_prop_modeller *m)
{
    add_blades(m, STEM, 10, CLUMP.flower_radius, CLUMP.flower_leaves);
    add_stalks(m, CLUMP.flower_spread, CLUMP.flower_stalk, add_blossom);
}

static void add_cattail(ws_prop_modeller *m, ws_vec3 top)
{
    const double below = 0.12, above = 0.03, radius = 0.024;
    ws_scene_colour(m->scene, CATTAIL);
    ws_scene_limb(m->scene, (ws_vec3){top.x, top.y - below, top.z},
                  (ws_vec3){top.x, top.y + above, top.z}, radius, radius, 4);
}

static void model_reeds(ws_prop_modeller *m)
{
    add_blades(m, m->prop->colour, 16, CLUMP.reed_radius, CLUMP.reed_leaves);
    add_stalks(m, CLUMP.reed_spread, CLUMP.reed_stalk, add_cattail);
}

/* `depth` and the chips' sizes and reach are shares of the stone's width. */
static const struct {
    double rock_width, boulder_width, centre, half_height, snow_centre, snow_width, snow_height,
        chip_size, chip_shrinking, chip_reach, chip_centre, chip_flatness;
    ws_prop_range depth;
} STONE = {.rock_width = 1.1,
           .boulder_width = 0.82,
           .centre = 0.3,
           .half_height = 0.72,
           .snow_centre = 0.47,
           .snow_width = 0.88,
           .snow_height = 0.8,
           .chip_size = 0.46,
           .chip_shrinking = 0.12,
           .chip_reach = 0.95,
           .chip_centre = 0.08,
           .chip_flatness = 0.8,
           .depth = {0.7, 1}};

/* One large stone, half sunk, with smaller ones beside it. */
static void add_stones(ws_prop_modeller *m, uint32_t colour, double width)
{
    ws_vec3 radii = {width, STONE.half_height, width * ws_modeller_pick(m, STONE.depth)};
    uint64_t seed = ws_rng_next(&m->rng);
    ws_scene_colour(m->scene, colour);
    ws_scene_blob(m->scene, (ws_vec3){0, STONE.centre, 0}, radii, seed, m->lod >= 2);
    if (m->prop->climate == WS_CLIMATE_COLD) {
        /* The same shape, smaller and higher, shows only through the top. */
        ws_scene_colour(m->scene, WS_SNOW_COVER);
        ws_scene_blob(m->scene, (ws_vec3){0, STONE.snow_centre, 0},
                      (ws_vec3){STONE.snow_width * radii.x, STONE.snow_height * radii.y,
                                STONE.snow_width * radii.z},
                      seed, m->lod >= 2);
    }
    for (int32_t i = 0; i < 3 - 2 * m->lod; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, 4);
        double size = width * (STONE.chip_size - STONE.chip_shrinking * i);
        ws_scene_colour(m->scene, ws_colour_step(colour, i % 2 ? 1 : -1));
        ws_modeller_blob(m, ws_outwards(bearing, STONE.chip_reach * width, STONE.chip_centre), size,
                         STONE.chip_flatness * size);
    }
}

static void model_rock(ws_prop_modeller *m)
{
    add_stones(m, m->prop->colour, STONE.rock_width);
}

static void model_boulder(ws_prop_modeller *m)
{
    add_stones(m, m->prop->colour, STONE.boulder_width);
}

/* A shard widens from its foot to its shoulder, and then comes to a point. */
static const struct {
    double first_lean, shoulder, foot_radius;
    ws_prop_range height;
} SHARD = {.first_lean = 0.08, .shoulder = 0.76, .foot_radius = 0.75, .height = {0.35, 0.7}};

/* Pointed prisms that fan out from the foot; the first is the tallest, and nearly upright. */
static void add_shards(ws_prop_modeller *m, double girth, double lean, uint32_t emission)
{
    int32_t sides = m->lod == 0 ? 6 : 4;
    for (int32_t i = 0, count = thinned(m, 8); i < count; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, ws_maxi(count - 1, 1));
        double size = i == 0 ? 1 : ws_modeller_pick(m, SHARD.height), radius = girth * sqrt(size);
        ws_vec3 foot = ws_outwards(bearing, i ? girth : 0, WS_ROOT_DEPTH);
        ws_vec3 tip = ws_outwards(bearing, i ? girth + lean * size : SHARD.first_lean, size);
        ws_vec3 shoulder = ws_vec3_lerp(foot, tip, SHARD.shoulder);
        ws_scene_emissive(m->scene, ws_colour_step(m->prop->colour, -(i % 3)), emission);
        ws_scene_limb(m->scene, foot, shoulder, SHARD.foot_radius * radius, radius, sides);
        ws_scene_emissive(m->scene, ws_colour_step(m->prop->colour, 3), emission);
        ws_scene_limb(m->scene, shoulder, tip, radius, 0, sides);
    }
}

static void model_crystal(ws_prop_modeller *m)
{
    const double bed_radius = 0.42, bed_half_height = 0.16, girth = 0.125, lean = 0.62;
    ws_scene_colour(m->scene, ORE_ROCK);
    ws_modeller_blob(m, (ws_vec3){0, 0, 0}, bed_radius, bed_half_height);
    add_shards(m, girth, lean, ws_colour_step(m->prop->colour, -7));
}

static void model_ice(ws_prop_modeller *m)
{
    const double girth = 0.26, lean = 0.5;
    add_shards(m, girth, lean, 0);
}

/* Nuggets are set into the upper half of a boulder. */
static const struct {
    double radius, radius_step, reach, rise;
    ws_prop_range latitude_sine;
} NUGGET = {
    .radius = 0.16, .radius_step = 0.04, .reach = 0.6, .rise = 0.55, .latitude_sine = {0, 0.9}};

static void model_ore(ws_prop_modeller *m)
{
    add_stones(m, ORE_ROCK, STONE.boulder_width);
    for (int32_t i = 0, count = ws_maxi(thinned(m, 11), 3); i < count; i++) {
        ws_vec2 bearing = ws_modeller_bearing(m, i, count);
        double up = ws_modeller_pick(m, NUGGET.latitude_sine),
               size = NUGGET.radius + NUGGET.radius_step * (i % 3);
        ws_modeller_tone(m, i % 2);
        ws_scene_blob(
            m->scene,
            ws_outwards(bearing, NUGGET.reach * sqrt(1 - up * up), STONE.centre + NUGGET.rise * up),
            (ws_vec3){size, size, size}, ws_rng_next(&m->rng), true);
    }
}

/* A prop collides as a post: a tree's trunk, or a stone that narrows towards its top. */
static const double TRUNK_POST = 0.6, STONE_POST = 0.85, STONE_POST_TAPER = 0.6;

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
    ws_vec2 x = ws_vec2_scale(ws_vec2_heading(ws_modeller_range(&m, 0, WS_TAU)), height);
    scene->frame = *frame;
    ws_scene_enter(scene,
                   (ws_mesh_frame){.x = {x.x, 0, x.y}, .y = {0, height, 0}, .z = {-x.y, 0, x.x}});
    scene->layers = WS_SCENE_VISIBLE;
    shapes[prop->kind](&m);

    bool tree = prop->group == WS_SCENERY_TREE;
    scene->layers = WS_SCENE_SOLID;
    if (solid > 0 && scene->collides)
        ws_scene_limb(scene, (ws_vec3){0, WS_ROOT_DEPTH, 0},
                      (ws_vec3){0, tree ? TRUNK_POST : STONE_POST, 0}, solid,
                      tree ? solid : STONE_POST_TAPER * solid, 6);
}

ws_status ws_scenery_mesh(ws_arena *arena, const ws_scenery *scenery, const ws_model_detail *detail,
                          ws_mesh *out)
{
    if (!ws_params_valid(&ws_model_detail_schema, detail))
        return WS_ERR_PARAM;
    ws_scene_mesh *scene = ws_scene_mesh_make(arena, detail->collision, true);
    if (!scene)
        return WS_ERR_MEMORY;
    ws_scene_add_scenery(scene, scenery, &scene->frame, detail->lod);
    return ws_scene_mesh_output(scene, ws_scenery_kinds[scenery->kind], out);
}

ws_status ws_scenery_draw(ws_arena *arena, const ws_scenery *scenery,
                          const ws_sprite_params *params, ws_raster *out)
{
    ws_mesh mesh;
    ws_status status = ws_scenery_mesh(arena, scenery, &(ws_model_detail){.lod = 0}, &mesh);
    return status == WS_OK ? ws_mesh_draw(arena, &mesh.parts[0], params, out) : status;
}
