/*
 * Fills in whatever a building's parameters leave open: climate, tech level, type, size, style,
 * footprint and setbacks, in that order. The result is a few bytes, since a city holds a great
 * many. Its shape is worked out from those only when it is drawn (model.h).
 */
#include <worldseed/seed.h>

#include "core/maths.h"
#include "gen/building/plan.h"

const char *const ws_climate_names[] = {"temperate", "tropical", "arid", "cold", "barren", NULL};
const char *const ws_land_use_names[] = {"residential", "commercial", "industrial", "civic",
                                         "farm",        "park",       "plaza",      NULL};
const char *const ws_building_type_names[] = {"house",   "apartments", "shop",     "office",
                                              "factory", "warehouse",  "temple",   "hall",
                                              "keep",    "barn",       "windmill", NULL};
const char *const ws_building_style_names[] = {"timber", "log",    "adobe",     "bamboo",
                                               "brick",  "stucco", "clapboard", "concrete",
                                               "glass",  "future", "habitat",   NULL};
const char *const ws_footprint_names[] = {"box", "l", "t", "u", "round", NULL};
const char *const ws_roof_names[] = {"flat", "gable", "hip", "mansard", "sawtooth", "dome", NULL};
static const char *const built_zones[] = {"residential", "commercial", "industrial",
                                          "civic",       "farm",       NULL};

#define OPEN(member, kind)                                                                         \
    WS_PARAM(ws_building_params, member, kind), .automatic = true, .world = true

static const ws_param params_table[] = {
    {WS_SEED_PARAM(ws_building_params)},
    {OPEN(zone, CHOICE), .options = built_zones, .description = "The use of the land."},
    {OPEN(type, CHOICE), .options = ws_building_type_names,
     .description = "What it is. Each type belongs to one zone."},
    {OPEN(style, CHOICE), .options = ws_building_style_names,
     .description = "How it is built. Left open, it follows from the climate and tech level."},
    {OPEN(climate, CHOICE), .options = ws_climate_names,
     .description = "Sets the ground, the plants and the traditional styles."},
    {OPEN(tech_level, INT), .min = 1, .max = WS_MAX_TECH_LEVEL,
     .description = "From timber and thatch at 1 to glass spires at 15."},
    {OPEN(width_m, INT), .min = WS_BUILDING_MIN_SIDE_M, .max = WS_BUILDING_MAX_SIDE_M,
     .description = "Length along the street."},
    {OPEN(depth_m, INT), .min = WS_BUILDING_MIN_SIDE_M, .max = WS_BUILDING_MAX_SIDE_M,
     .description = "Length back from the street."},
    {OPEN(storeys, INT), .min = 1, .max = WS_BUILDING_MAX_STOREYS,
     .description = "Floors, each 3.5 m high."},
};
const ws_schema ws_building_schema = {params_table, WS_COUNT(params_table)};

/* Each choice has its own draw, so giving a parameter its own outcome changes nothing else. */
enum choice {
    CLIMATE,
    TECH,
    ZONE,
    TYPE,
    STOREYS,
    WIDTH,
    DEPTH,
    FOOTPRINT,
    SETBACKS
};

typedef struct type_traits {
    ws_land_use zone;
    int32_t width_m[2], depth_m[2], storeys[2];
} type_traits;

static const type_traits types[] = {
    [WS_BUILDING_HOUSE] = {WS_ZONE_RESIDENTIAL, {9, 14}, {8, 13}, {1, 3}},
    [WS_BUILDING_APARTMENTS] = {WS_ZONE_RESIDENTIAL, {18, 28}, {12, 26}, {4, 14}},
    [WS_BUILDING_SHOP] = {WS_ZONE_COMMERCIAL, {10, 14}, {9, 14}, {2, 4}},
    [WS_BUILDING_OFFICE] = {WS_ZONE_COMMERCIAL, {20, 28}, {18, 28}, {5, 22}},
    [WS_BUILDING_FACTORY] = {WS_ZONE_INDUSTRIAL, {22, 30}, {20, 28}, {2, 3}},
    [WS_BUILDING_WAREHOUSE] = {WS_ZONE_INDUSTRIAL, {20, 28}, {12, 24}, {1, 3}},
    [WS_BUILDING_TEMPLE] = {WS_ZONE_CIVIC, {18, 26}, {24, 30}, {2, 3}},
    [WS_BUILDING_HALL] = {WS_ZONE_CIVIC, {24, 30}, {16, 26}, {2, 4}},
    [WS_BUILDING_KEEP] = {WS_ZONE_CIVIC, {24, 30}, {24, 30}, {3, 5}},
    [WS_BUILDING_BARN] = {WS_ZONE_FARM, {12, 14}, {9, 14}, {1, 2}},
    [WS_BUILDING_WINDMILL] = {WS_ZONE_FARM, {8, 9}, {8, 9}, {3, 4}},
};

ws_land_use ws_building_zone(ws_building_type type)
{
    return types[type].zone;
}

int32_t ws_building_storey_limit(int32_t tech_level)
{
    static const int32_t limits[WS_MAX_TECH_LEVEL] = {2,  3,  3,  4,  5,  6,  7, 10,
                                                      16, 24, 32, 40, 48, 54, 60};
    return limits[tech_level - 1];
}

static double draw(uint64_t seed, enum choice choice)
{
    return ws_seed_unit(ws_seed_nth(seed, choice));
}

static int32_t given_or(int32_t given, double unit, int32_t low, int32_t high)
{
    return given != WS_AUTO ? given : low + (int32_t)(unit * (high - low + 1));
}

/*
 * The usual climate and tech levels of each style, for a building that is given only its style.
 */
static const struct {
    ws_climate climate;
    int32_t tech_levels[2];
} style_origins[] = {
    [WS_STYLE_TIMBER] = {WS_CLIMATE_TEMPERATE, {1, 4}},
    [WS_STYLE_LOG] = {WS_CLIMATE_COLD, {1, 4}},
    [WS_STYLE_ADOBE] = {WS_CLIMATE_ARID, {1, 5}},
    [WS_STYLE_BAMBOO] = {WS_CLIMATE_TROPICAL, {1, 4}},
    [WS_STYLE_BRICK] = {WS_CLIMATE_TEMPERATE, {5, 8}},
    [WS_STYLE_STUCCO] = {WS_CLIMATE_TROPICAL, {4, 8}},
    [WS_STYLE_CLAPBOARD] = {WS_CLIMATE_TEMPERATE, {6, 9}},
    [WS_STYLE_CONCRETE] = {WS_CLIMATE_TEMPERATE, {8, 11}},
    [WS_STYLE_GLASS] = {WS_CLIMATE_TEMPERATE, {9, 13}},
    [WS_STYLE_FUTURE] = {WS_CLIMATE_TEMPERATE, {13, 15}},
    [WS_STYLE_HABITAT] = {WS_CLIMATE_BARREN, {9, 15}},
};

static ws_climate pick_climate(const ws_building_params *params)
{
    static const ws_climate climates[] = {
        WS_CLIMATE_TEMPERATE, WS_CLIMATE_TEMPERATE, WS_CLIMATE_TEMPERATE, WS_CLIMATE_TEMPERATE,
        WS_CLIMATE_TROPICAL,  WS_CLIMATE_TROPICAL,  WS_CLIMATE_ARID,      WS_CLIMATE_ARID,
        WS_CLIMATE_COLD,      WS_CLIMATE_BARREN};
    if (params->climate != WS_AUTO)
        return (ws_climate)params->climate;
    if (params->style != WS_AUTO)
        return style_origins[params->style].climate;
    return climates[(int32_t)(draw(params->seed, CLIMATE) * WS_COUNT(climates))];
}

static int32_t pick_tech_level(const ws_building_params *params, ws_climate climate)
{
    if (params->tech_level != WS_AUTO)
        return params->tech_level;
    int32_t least = climate == WS_CLIMATE_BARREN ? 8 : 1, most = WS_MAX_TECH_LEVEL;
    if (params->style != WS_AUTO) {
        least = style_origins[params->style].tech_levels[0];
        most = style_origins[params->style].tech_levels[1];
    }
    while (least < most && ws_building_storey_limit(least) < params->storeys)
        least++;
    return given_or(WS_AUTO, draw(params->seed, TECH), least, most);
}

static ws_land_use pick_zone(const ws_building_params *params)
{
    static const ws_land_use zones[] = {
        WS_ZONE_RESIDENTIAL, WS_ZONE_RESIDENTIAL, WS_ZONE_RESIDENTIAL, WS_ZONE_RESIDENTIAL,
        WS_ZONE_COMMERCIAL,  WS_ZONE_COMMERCIAL,  WS_ZONE_COMMERCIAL,  WS_ZONE_INDUSTRIAL,
        WS_ZONE_CIVIC,       WS_ZONE_CIVIC,       WS_ZONE_FARM};
    if (params->zone != WS_AUTO)
        return (ws_land_use)params->zone;
    bool tall = params->storeys != WS_AUTO && params->storeys > 5;
    return zones[(int32_t)(draw(params->seed, ZONE) * (tall ? 7 : WS_COUNT(zones)))];
}

static ws_building_type pick_type(const ws_building_params *params, int32_t tech_level)
{
    double unit = draw(params->seed, TYPE);
    bool sized = params->storeys != WS_AUTO;
    bool may_be_tall = ws_building_storey_limit(tech_level) > 4 && unit < 0.6;
    switch (pick_zone(params)) {
    case WS_ZONE_RESIDENTIAL:
        return (sized ? params->storeys > 3 : may_be_tall) ? WS_BUILDING_APARTMENTS
                                                           : WS_BUILDING_HOUSE;
    case WS_ZONE_COMMERCIAL:
        return (sized ? params->storeys > 5 : may_be_tall) ? WS_BUILDING_OFFICE : WS_BUILDING_SHOP;
    case WS_ZONE_INDUSTRIAL:
        return unit < 0.55 ? WS_BUILDING_FACTORY : WS_BUILDING_WAREHOUSE;
    case WS_ZONE_CIVIC:
        if (unit < 0.3 && tech_level <= 5)
            return WS_BUILDING_KEEP;
        return unit < 0.65 ? WS_BUILDING_TEMPLE : WS_BUILDING_HALL;
    default:
        return unit < 0.35 && !sized ? WS_BUILDING_WINDMILL : WS_BUILDING_BARN;
    }
}

static ws_footprint pick_footprint(const ws_building *b)
{
    double unit = draw(b->seed, FOOTPRINT);
    int32_t narrow = ws_mini(b->width_m, b->depth_m), wide = ws_maxi(b->width_m, b->depth_m);
    if (b->type == WS_BUILDING_WINDMILL)
        return WS_FOOTPRINT_ROUND;
    if (b->zone > WS_ZONE_COMMERCIAL)
        return WS_FOOTPRINT_BOX;
    static const double round_shares[] = {
        [WS_STYLE_GLASS] = 0.15, [WS_STYLE_FUTURE] = 0.4, [WS_STYLE_HABITAT] = 0.65};
    if (wide * 3 <= narrow * 4 && narrow >= 8 && unit < round_shares[b->style])
        return WS_FOOTPRINT_ROUND;
    if (b->width_m < 10 || b->depth_m < 11 || b->storeys > 12 || b->style >= WS_STYLE_GLASS ||
        unit < 0.4)
        return WS_FOOTPRINT_BOX;
    if (b->width_m >= 20 && b->depth_m >= 16 && unit > 0.7)
        return WS_FOOTPRINT_U;
    return unit > 0.85 && b->width_m >= 12 ? WS_FOOTPRINT_T : WS_FOOTPRINT_L;
}

static int32_t pick_setbacks(const ws_building *b)
{
    bool one_mass = b->footprint == WS_FOOTPRINT_BOX || b->footprint == WS_FOOTPRINT_ROUND;
    if (b->roof != WS_ROOF_FLAT || b->zone > WS_ZONE_COMMERCIAL || !one_mass)
        return 0;
    bool terraced = b->style == WS_STYLE_ADOBE || b->style == WS_STYLE_FUTURE;
    int32_t by_height = terraced ? b->storeys - 1 : b->storeys / 5;
    int32_t most = ws_mini(ws_mini(by_height, 3), (ws_mini(b->width_m, b->depth_m) - 5) / 4);
    return (int32_t)(sqrt(draw(b->seed, SETBACKS)) * (most + 1));
}

ws_building ws_building_plan(const ws_building_params *params)
{
    uint64_t seed = params->seed;
    ws_building b = {.seed = seed, .climate = (uint8_t)pick_climate(params)};
    b.tech_level = (uint8_t)pick_tech_level(params, b.climate);
    b.type = (uint8_t)(params->type != WS_AUTO ? params->type
                                               : (int32_t)pick_type(params, b.tech_level));

    const type_traits *type = &types[b.type];
    int32_t most =
        ws_clampi(ws_building_storey_limit(b.tech_level), type->storeys[0], type->storeys[1]);
    b.zone = (uint8_t)type->zone;
    b.storeys = (uint8_t)given_or(params->storeys, draw(seed, STOREYS), type->storeys[0], most);
    b.width_m =
        (uint8_t)given_or(params->width_m, draw(seed, WIDTH), type->width_m[0], type->width_m[1]);
    b.depth_m =
        (uint8_t)given_or(params->depth_m, draw(seed, DEPTH), type->depth_m[0], type->depth_m[1]);
    b.height_m = (float)(b.storeys * WS_STOREY_M);
    b.style =
        (uint8_t)(params->style != WS_AUTO
                      ? params->style
                      : (int32_t)ws_building_pick_style(seed, b.climate, b.tech_level, b.storeys));
    b.footprint = (uint8_t)pick_footprint(&b);
    ws_building_apply_style(&b);
    b.setbacks = (uint8_t)pick_setbacks(&b);
    return b;
}

ws_status ws_building_generate(const ws_building_params *params, ws_building *out)
{
    if (!ws_params_valid(&ws_building_schema, params))
        return WS_ERR_PARAM;
    if (params->type != WS_AUTO && params->zone != WS_AUTO &&
        (int32_t)types[params->type].zone != params->zone)
        return WS_ERR_PARAM;
    *out = ws_building_plan(params);
    return WS_OK;
}

ws_building_params ws_building_to_params(const ws_building *b)
{
    return (ws_building_params){.seed = b->seed,
                                .zone = b->zone,
                                .type = b->type,
                                .style = b->style,
                                .climate = b->climate,
                                .tech_level = b->tech_level,
                                .width_m = b->width_m,
                                .depth_m = b->depth_m,
                                .storeys = b->storeys};
}
