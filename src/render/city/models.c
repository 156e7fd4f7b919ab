#include "render/city/models.h"

#include "gen/building/parts.h"
#include "gen/city/facility.h"
#include "render/building/mesh.h"
#include "render/city/market.h"
#include "render/city/theme.h"
#include "render/city/works.h"
#include "render/scenery/mesh.h"

#define FOOTING_M 4.0
#define BRIDGE_SPAN_M 12.0

enum {
    GAS_LAMP_TECH_LEVEL = 6
};

/* Part of an upright column at the frame's origin, which tapers from its foot to its top. */
typedef struct drum {
    double low, high, low_radius, high_radius;
    int32_t sides;
} drum;

static void add_drum(ws_scene_mesh *scene, drum d)
{
    ws_scene_limb(scene, (ws_vec3){0, d.low, 0}, (ws_vec3){0, d.high, 0}, d.low_radius,
                  d.high_radius, d.sides);
}

static ws_mesh_frame frame_on_ground(const ws_town_placer *placer, ws_vec2 place, ws_vec2 along)
{
    return placer->frame(placer, place, along, placer->ground(placer, place));
}

ws_vec3 ws_town_add_lot(const ws_town_placer *placer, const ws_city_lot *lot, int32_t lod)
{
    /* The floor is level with the middle of the front, where the door is. */
    ws_vec2 front = ws_city_lot_point(lot, (ws_vec2){lot->building.width_m / 2.0, 0});
    ws_building_placement placement = {
        .frame = placer->frame(placer, lot->corner, lot->along, placer->ground(placer, front)),
        .lod = lod,
        .footing_m = FOOTING_M,
        .interior_m2 = placer->interior_m2};
    return ws_scene_add_building(placer->scene, &lot->building, &placement);
}

void ws_town_add_wall(const ws_town_placer *placer, const ws_city_span *wall, int32_t lod)
{
    ws_wall_part part;
    for (int32_t i = 0; ws_wall_part_at(placer->city, wall, i, lod < 2, &part); i++) {
        ws_mesh_frame frame = frame_on_ground(placer, part.place, part.along);
        ws_scene_add_solids(placer->scene, &part.model, &frame, lod);
    }
}

void ws_town_add_facility(const ws_town_placer *placer, const ws_city_facility *facility,
                          int32_t lod)
{
    ws_model model;
    ws_facility_model(placer->city, facility, &model);
    ws_building habitat = {.seed = placer->city->params.seed,
                           .style = WS_STYLE_HABITAT,
                           .zone = WS_ZONE_INDUSTRIAL,
                           .type = WS_BUILDING_WAREHOUSE,
                           .wall_colour = WS_METAL};
    model.building = &habitat;
    model.glass = 0x5488AC;
    model.trim = WS_DARK_METAL;
    ws_mesh_frame frame =
        placer->frame(placer, facility->corner, facility->along, facility->elevation_m);
    ws_scene_add_solids(placer->scene, &model, &frame, ws_mini(lod, 1));
}

void ws_town_add_pier(const ws_town_placer *placer, const ws_city_span *pier, int32_t lod)
{
    const double underside = -0.1, last_post = 0.3, post_foot = 0.22, post_top = 0.2;
    const double half = WS_PIER_WIDTH_M / 2, deck = 0.25, post_spacing = 5;
    ws_scene_mesh *scene = placer->scene;
    double length = ws_vec2_distance(pier->ends[0], pier->ends[1]);
    scene->frame =
        frame_on_ground(placer, pier->ends[0], ws_vec2_direction(pier->ends[0], pier->ends[1]));
    scene->layers = WS_SCENE_BOTH;
    uint32_t colour = ws_pier_colour(placer->city);
    int32_t boards = lod == 0 ? (int32_t)length + 1 : 1;
    for (int32_t i = 0; i < boards; i++) {
        ws_scene_colour(scene, ws_colour_step(colour, -(i % 2)));
        ws_scene_box(scene, (ws_vec3){length * i / boards, underside, -half},
                     (ws_vec3){length * (i + 1) / boards, deck, half},
                     WS_BOX_TOP | WS_BOX_LOW_Z | WS_BOX_HIGH_Z |
                         (i == boards - 1 ? WS_BOX_HIGH_X : 0));
    }
    ws_scene_colour(scene, WS_PIER_PILE);
    for (int32_t i = 0; i < 2 * (int32_t)(length / post_spacing) && lod < 2; i++) {
        ws_vec3 foot = {length - last_post - post_spacing * (i >> 1), -2 * FOOTING_M,
                        i % 2 ? half : -half};
        ws_scene_limb(scene, foot, (ws_vec3){foot.x, 1, foot.z}, post_foot, post_top, 5);
    }
}

/* A box whose top and bottom slope from one height to another along x. */
static void add_sloped_beam(ws_scene_mesh *scene, ws_vec2 from, ws_vec2 to, double z0, double z1,
                            double below, double above)
{
    ws_mesh_frame sheared = {{from.x, from.y, 0},
                             .x = {to.x - from.x, to.y - from.y, 0},
                             .y = {0, 1, 0},
                             .z = {0, 0, 1}};
    ws_mesh_frame level = ws_scene_enter(scene, sheared);
    ws_scene_box(scene, (ws_vec3){0, -below, z0}, (ws_vec3){1, above, z1}, WS_BOX_ALL);
    scene->frame = level;
}

void ws_town_add_bridge(const ws_town_placer *placer, ws_vec2 from, ws_vec2 to, double width_m,
                        int32_t lod)
{
    const double arch_per_m = 0.035, deck_depth = 0.8, half_pier = 0.9;
    const double lift = 0.15, pier_depth = 30;
    ws_scene_mesh *scene = placer->scene;
    bool modern = placer->city->params.tech_level >= WS_ASPHALT_TECH_LEVEL;
    double length = ws_vec2_distance(from, to), half = width_m / 2;
    double climb = placer->ground(placer, to) - placer->ground(placer, from);
    double arch = ws_min(arch_per_m * length, 3);
    int32_t spans = ws_clampi((int32_t)(length / BRIDGE_SPAN_M), 3, lod < 3 ? 40 : 3);
    scene->frame = frame_on_ground(placer, from, ws_vec2_direction(from, to));
    scene->layers = WS_SCENE_BOTH;
    ws_vec2 start = {0, lift};
    for (int32_t i = 1; i <= spans; i++) {
        double t = (double)i / spans;
        ws_vec2 end = {length * t, lift + climb * t + 4 * arch * t * (1 - t)};
        ws_scene_colour(scene, modern ? 0x787C88 : 0xA89C88);
        add_sloped_beam(scene, start, end, -half, half, deck_depth, 0);
        ws_scene_colour(scene, modern ? 0xC8C8C4 : WS_WALL_STONE);
        add_sloped_beam(scene, start, end, -half - 0.5, -half, 1, 1);
        add_sloped_beam(scene, start, end, half, half + 0.5, 1, 1);
        for (int32_t side = -1; side <= 1 && i < spans; side += 2)
            ws_scene_box(
                scene,
                (ws_vec3){end.x - half_pier, -pier_depth, ws_min(0, side * (half + half_pier))},
                (ws_vec3){end.x + half_pier, end.y - 0.5, ws_max(0, side * (half + half_pier))},
                WS_BOX_STANDING);
        start = end;
    }
}

void ws_town_add_tree(const ws_town_placer *placer, const ws_city_tree *tree, int32_t lod)
{
    const double overhang = 1.25;
    ws_climate climate = (ws_climate)placer->city->params.climate;
    ws_scenery prop = ws_scenery_of(tree->seed, ws_scenery_town_tree(tree->seed, climate), climate);
    /* A garden has room only for a small one. */
    double scale = ws_min(1, overhang * tree->radius_m / prop.radius_m);
    prop.height_m *= scale;
    prop.solid_radius_m *= scale;
    ws_mesh_frame frame = frame_on_ground(placer, tree->at, (ws_vec2){1, 0});
    ws_scene_add_scenery(placer->scene, &prop, &frame, lod);
}

void ws_town_add_street_lamps(const ws_town_placer *placer, const ws_city_road *road)
{
    const ws_city *city = placer->city;
    ws_scene_mesh *scene = placer->scene;
    ws_vec2 from = city->nodes[road->from], to = city->nodes[road->to];
    ws_vec2 aside = ws_vec2_perp(ws_vec2_direction(from, to));
    double half = city->streets[road->street].width_m / 2;
    bool iron = city->params.tech_level >= GAS_LAMP_TECH_LEVEL;
    const double iron_height = 4, wooden_height = 2.7, lantern_height = 0.42, cap_height = 0.68;
    double height = iron ? iron_height : wooden_height;
    const drum post = {-1, height, .low_radius = 0.11, .high_radius = 0.06, .sides = 4},
               lantern = {height, height + lantern_height, .low_radius = 0.15, .high_radius = 0.27,
                          .sides = 4},
               cap = {lantern.high, height + cap_height, .low_radius = 0.36, .sides = 4};
    int32_t count =
        road->lot_count > 0 ? ws_nearest(ws_vec2_distance(from, to) / WS_LAMP_SPACING_M) : 0;
    scene->layers = WS_SCENE_VISIBLE;
    for (int32_t i = 0; i < count; i++) {
        double side = (road->from + i) % 2 ? 1 : -1;
        ws_vec2 place =
            ws_vec2_offset(ws_vec2_lerp(from, to, (i + 0.5) / count), aside, side * half);
        scene->frame = frame_on_ground(placer, place, aside);
        ws_scene_colour(scene, iron ? WS_DARK_METAL : WS_WOOD);
        add_drum(scene, post);
        add_drum(scene, cap);
        ws_scene_emissive(scene, WS_STREET_LAMP, WS_STREET_LAMP);
        add_drum(scene, lantern);
    }
}

static void add_stall(ws_scene_mesh *scene, const ws_stall *stall)
{
    uint64_t seed = stall->seed;
    static const ws_vec3 heap = {0.3, 0.2, 0.36};
    const double counter_inset = 0.2, counter = 0.85, post_inset = 0.15, post = 0.06,
                 into_cloth = 0.05;
    const double heap_pitch = 0.75, heap_y = 0.88, heap_z = -0.55;
    static const uint32_t wares[] = {0xE07C3C, 0x80A840, 0xD85860, 0xDCC060};
    const double half = WS_STALL_WIDTH_M / 2, depth = WS_STALL_DEPTH_M / 2, eaves = 2.2,
                 ridge = 2.9;
    const int32_t stripes = WS_AWNING_STRIPES;
    scene->layers = WS_SCENE_BOTH;
    ws_scene_colour(scene, WS_WOOD);
    ws_scene_box(scene, (ws_vec3){counter_inset - half, -0.5, counter_inset - depth},
                 (ws_vec3){half - counter_inset, counter, 0}, WS_BOX_STANDING);
    scene->layers = WS_SCENE_VISIBLE;
    for (int32_t i = 0; i < 4; i++) {
        ws_vec3 foot = {(i % 2 ? 1 : -1) * (half - post_inset), -0.5,
                        (i / 2 ? 1 : -1) * (depth - post_inset)};
        ws_scene_limb(scene, foot, (ws_vec3){foot.x, eaves + into_cloth, foot.z}, post, post, 4);
    }
    for (int32_t i = 0; i < 4; i++) {
        ws_scene_colour(scene, wares[seed >> (8 + 2 * i) & 3]);
        ws_scene_blob(scene, (ws_vec3){heap_pitch * (2 * i - 3) / 2, heap_y, heap_z}, heap,
                      seed + (uint64_t)i, true);
    }
    for (int32_t i = 0; i < 2 * stripes; i++) {
        double x0 = half * (2.0 * (i >> 1) / stripes - 1), x1 = x0 + 2 * half / stripes;
        double z = i % 2 ? depth : -depth;
        ws_scene_colour(scene, i / 2 % 2 ? WS_WHITE : stall->cloth);
        ws_scene_sheet(
            scene, (ws_vec3[]){{x0, eaves, z}, {x1, eaves, z}, {x1, ridge, 0}, {x0, ridge, 0}}, 4);
    }
}

static void add_fountain(ws_scene_mesh *scene, uint32_t pool)
{
    static const drum basin = {-1, 0.6, 4.1, WS_FOUNTAIN_RADIUS_M, 12},
                      water = {0.6, 0.63, WS_POOL_RADIUS_M, WS_POOL_RADIUS_M, 12},
                      plinth = {0.6, 1.3, 1.1, 1, 4}, obelisk = {1.3, 5.2, 0.75, 0.45, 4},
                      tip = {5.2, 6.4, 0.55, 0, 4};
    scene->layers = WS_SCENE_BOTH;
    ws_scene_colour(scene, WS_WALL_STONE);
    add_drum(scene, basin);
    add_drum(scene, plinth);
    scene->layers = WS_SCENE_VISIBLE;
    ws_scene_colour(scene, pool);
    add_drum(scene, water);
    ws_scene_colour(scene, WS_WHITE);
    add_drum(scene, obelisk);
    ws_scene_colour(scene, WS_GOLD);
    add_drum(scene, tip);
}

void ws_town_add_market(const ws_town_placer *placer, const ws_city_block *square)
{
    ws_market_square market;
    if (!ws_market_square_of(placer->city, square, &market))
        return;
    placer->scene->frame = frame_on_ground(placer, market.fountain, (ws_vec2){1, 0});
    add_fountain(placer->scene, market.pool);
    for (int32_t i = 0; i < market.stall_count; i++) {
        const ws_stall *stall = &market.stalls[i];
        placer->scene->frame = frame_on_ground(placer, stall->at, stall->along);
        add_stall(placer->scene, stall);
    }
}
