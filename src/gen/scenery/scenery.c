/*
 * A prop's facts are its kind, size and colour, each from a draw of its own. Colours come from
 * short lists so that a whole forest fits one palette texture. render/scenery makes the shape.
 */
#include "gen/scenery/scenery.h"

#include <worldseed/seed.h>

#include "core/maths.h"

const char *const ws_scenery_kinds[] = {
    "broadleaf", "conifer", "palm",  "acacia", "cactus",  "dead_tree", "mushroom", "bush", "fern",
    "grass",     "flowers", "reeds", "rock",   "boulder", "crystal",   "ore",      "ice",  NULL};
const char *const ws_scenery_groups[] = {"tree", "plant", "rock", "deposit", NULL};

#define OPEN(member, kind)                                                                         \
    WS_PARAM(ws_scenery_params, member, kind), .automatic = true, .world = true

static const ws_param params_table[] = {
    {WS_SEED_PARAM(ws_scenery_params)},
    {OPEN(kind, CHOICE), .options = ws_scenery_kinds, .description = "What it is."},
    {OPEN(climate, CHOICE), .options = ws_climate_names,
     .description = "Tints leaves and stone. In a cold one, snow lies on top."},
    {OPEN(height_m, REAL), .min = 0.1, .max = 100,
     .description = "Its height. Its other sizes are in proportion."},
    {OPEN(rgb, INT), .max = 0xFFFFFF,
     .description = "Its main colour, as 65536 times red plus 256 times green plus blue."},
};
const ws_schema ws_scenery_schema = {params_table, WS_COUNT(params_table)};

enum {
    COLOURS = 4
};

typedef uint32_t colour_list[COLOURS];

/* By climate. */
static const colour_list leaves[] = {{0x5C9848, 0x6CA448, 0x4C8C4C, 0x80A840},
                                     {0x3C9450, 0x54A844, 0x2F8550, 0x6CB048},
                                     {0x8C9C4C, 0x9CA458, 0x7C9450, 0xA8A050},
                                     {0x5C8860, 0xC89840, 0x6C9058, 0xB87838},
                                     {0x7C8868, 0x888C64, 0x748070, 0x90886C}};
static const colour_list stones[] = {{0x9A9890, 0x8C8E90, 0xA8A294, 0x888478},
                                     {0x7C8078, 0x8C887C, 0x70787A, 0x948C7C},
                                     {0xC49468, 0xB88058, 0xD0A878, 0xAC7858},
                                     {0x848C98, 0x949AA4, 0x767E8C, 0x8C8C94},
                                     {0x8C847C, 0x7C7874, 0x9C9084, 0x706C6C}};

static const colour_list needles = {0x3C7858, 0x34704C, 0x448060, 0x3A6C54},
                         cacti = {0x5C9458, 0x6C9C5C, 0x54885C, 0x74A064},
                         dead_wood = {0x8C7C68, 0x7A6A5A, 0x9C8E7C, 0x6C5E54},
                         caps = {0xD0503C, 0x8C64C0, 0xE09840, 0x48A8B8},
                         petals = {0xE85860, 0xF4D050, 0xF2EEE4, 0x9C78DC},
                         gems = {0x68D8E8, 0xB080F0, 0x68E0A0, 0xF078A8},
                         metals = {0xE8B848, 0xD8784C, 0xD4DCE4, 0x4CB8A0},
                         ices = {0xB8E0F0, 0xC8E8F4, 0xA4D4EC, 0xD4ECF4};

static const struct {
    ws_scenery_group group;
    ws_climate home;
    double heights_m[2];
    double radius, solid_radius; /* As shares of its height. */
    const uint32_t *colours;     /* NULL for the climate's leaves or stones. */
} kinds[WS_SCENERY_KIND_COUNT] = {
    [WS_SCENERY_BROADLEAF] = {WS_SCENERY_TREE, WS_CLIMATE_TEMPERATE, {7, 14}, 0.5, 0.04},
    [WS_SCENERY_CONIFER] = {WS_SCENERY_TREE, WS_CLIMATE_TEMPERATE, {9, 19}, 0.27, 0.025, needles},
    [WS_SCENERY_PALM] = {WS_SCENERY_TREE, WS_CLIMATE_TROPICAL, {7, 13}, 0.58, 0.028},
    [WS_SCENERY_ACACIA] = {WS_SCENERY_TREE, WS_CLIMATE_ARID, {5, 9}, 0.75, 0.035},
    [WS_SCENERY_CACTUS] = {WS_SCENERY_TREE, WS_CLIMATE_ARID, {2.5, 5.5}, 0.32, 0.08, cacti},
    [WS_SCENERY_DEAD_TREE] = {WS_SCENERY_TREE, WS_CLIMATE_ARID, {4, 9}, 0.45, 0.045, dead_wood},
    [WS_SCENERY_MUSHROOM] = {WS_SCENERY_TREE, WS_CLIMATE_TROPICAL, {2.5, 7}, 0.6, 0.09, caps},
    [WS_SCENERY_BUSH] = {WS_SCENERY_PLANT, WS_CLIMATE_TEMPERATE, {0.9, 2}, 1.05},
    [WS_SCENERY_FERN] = {WS_SCENERY_PLANT, WS_CLIMATE_TROPICAL, {0.6, 1.3}, 1.3},
    [WS_SCENERY_GRASS] = {WS_SCENERY_PLANT, WS_CLIMATE_TEMPERATE, {0.4, 0.9}, 0.9},
    [WS_SCENERY_FLOWERS] = {WS_SCENERY_PLANT, WS_CLIMATE_TEMPERATE, {0.4, 0.7}, 1.1, 0, petals},
    [WS_SCENERY_REEDS] = {WS_SCENERY_PLANT, WS_CLIMATE_TEMPERATE, {1.3, 2.3}, 0.45},
    [WS_SCENERY_ROCK] = {WS_SCENERY_STONE, WS_CLIMATE_TEMPERATE, {0.3, 0.9}, 1.7, 0.9},
    [WS_SCENERY_BOULDER] = {WS_SCENERY_STONE, WS_CLIMATE_TEMPERATE, {1.5, 4}, 1.3, 0.7},
    [WS_SCENERY_CRYSTAL] = {WS_SCENERY_DEPOSIT, WS_CLIMATE_BARREN, {1.2, 3.5}, 0.65, 0.3, gems},
    [WS_SCENERY_ORE] = {WS_SCENERY_DEPOSIT, WS_CLIMATE_BARREN, {1, 2.2}, 1.3, 0.7, metals},
    [WS_SCENERY_ICE] = {WS_SCENERY_DEPOSIT, WS_CLIMATE_COLD, {1.5, 4}, 0.8, 0.4, ices},
};

enum choice {
    KIND,
    HEIGHT,
    COLOUR,
    TOWN_TREE
};

static double draw(uint64_t seed, enum choice choice)
{
    return ws_seed_unit(ws_seed_nth(seed, choice));
}

ws_scenery ws_scenery_plan(const ws_scenery_params *params)
{
    uint64_t seed = params->seed;
    ws_scenery prop = {.seed = seed, .kind = params->kind, .height_m = params->height_m};
    if (prop.kind == WS_AUTO)
        prop.kind = (int32_t)(draw(seed, KIND) * WS_SCENERY_KIND_COUNT);
    prop.group = (int32_t)kinds[prop.kind].group;
    prop.climate = params->climate == WS_AUTO ? (int32_t)kinds[prop.kind].home : params->climate;
    const double *range = kinds[prop.kind].heights_m;
    if (prop.height_m == WS_AUTO)
        prop.height_m = ws_nearest(10 * ws_lerp(range[0], range[1], draw(seed, HEIGHT))) / 10.0;
    prop.radius_m = prop.height_m * kinds[prop.kind].radius;
    prop.solid_radius_m = prop.height_m * kinds[prop.kind].solid_radius;

    const uint32_t *colours = kinds[prop.kind].colours;
    if (!colours)
        colours = prop.group == WS_SCENERY_STONE ? stones[prop.climate] : leaves[prop.climate];
    prop.colour = params->rgb == WS_AUTO ? colours[(int32_t)(draw(seed, COLOUR) * COLOURS)]
                                         : (uint32_t)params->rgb;
    return prop;
}

ws_status ws_scenery_generate(const ws_scenery_params *params, ws_scenery *out)
{
    if (!ws_params_valid(&ws_scenery_schema, params))
        return WS_ERR_PARAM;
    *out = ws_scenery_plan(params);
    return WS_OK;
}

ws_scenery_kind ws_scenery_town_tree(uint64_t seed, ws_climate climate)
{
    static const struct {
        ws_scenery_kind usual, other;
        double other_share;
    } trees[] = {[WS_CLIMATE_TEMPERATE] = {WS_SCENERY_BROADLEAF, WS_SCENERY_CONIFER, 0.2},
                 [WS_CLIMATE_TROPICAL] = {WS_SCENERY_PALM, WS_SCENERY_BROADLEAF, 0.45},
                 [WS_CLIMATE_ARID] = {WS_SCENERY_PALM, WS_SCENERY_CACTUS, 0.3},
                 [WS_CLIMATE_COLD] = {WS_SCENERY_CONIFER, WS_SCENERY_CONIFER, 0},
                 [WS_CLIMATE_BARREN] = {WS_SCENERY_ROCK, WS_SCENERY_BOULDER, 0.2}};
    return draw(seed, TOWN_TREE) < trees[climate].other_share ? trees[climate].other
                                                              : trees[climate].usual;
}
