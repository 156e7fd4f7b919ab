/*
 * A town that has been grown, seen from above: its fields, blocks, yards, streets, roofs and trees.
 * Most are translucent, so that the ground's own texture shows through.
 */
#include "render/settlement/aerial.h"

/* The coarsest pixels, in metres, at which each thing is drawn. */
static const double AVENUES_M = 90, STREETS_M = 30, TREES_M = 5.5, KERBS_M = 3, YARDS_M = 2,
                    TRAMLINES_M = 2.5, CARS_M = 1.4, MARKINGS_M = 0.9;

enum {
    ASPHALT = 0x636563,
    PAVEMENT = 0x98958C,
    YARD = 0x7A766C,
    PLAZA = 0xA09888,
    DIRT_ROAD = 0x968E7A,
    PAINT = 0xDCD8C8,
    SOLAR_PANEL = 0x2C3850,
    GLASSHOUSE = 0x9CB4AC
};

/* Beside the planet's own grass, woods, towns and crops. */
static const float LAWN_BRIGHTNESS = 0.9F, HEDGE_BRIGHTNESS = 0.85F, ROOF_BRIGHTNESS = 1.1F,
                   DIMMEST_CROP = 0.88F, CROP_TONES = 0.18F;
static const float lawn_dryness[WS_CLIMATE_BARREN + 1] = {[WS_CLIMATE_TEMPERATE] = 0.05F,
                                                          [WS_CLIMATE_TROPICAL] = 0.05F,
                                                          [WS_CLIMATE_ARID] = 0.85F,
                                                          [WS_CLIMATE_COLD] = 0.3F};
static const double FIELD_OPACITY = 0.78, HEDGE_OPACITY = 0.8, BLOCK_OPACITY = 0.88,
                    OPEN_BLOCK_OPACITY = 0.4;

/* A hedge has gaps between its bushes. Their heights are in its widths, and a few are trees. */
static const double HEDGE_GAPS = 0.35, LEAST_BUSH = 1.5, BUSH_SPREAD = 2.6, GARDEN_HEDGE_M = 1.3;
/* The share of a street's width that is paved, and what its two edges add to it. */
static const double CARRIAGEWAY = 0.85, PAVEMENTS_M = 2.5, VERGES_M = 1.5, MARKING_M = 0.25;
static const double STREET_PALING = 0.4; /* Of a country road's, with distance. */
static const double CAR_WIDTH_M = 1.8, CAR_AXLES_M = 2.6;

typedef struct painter {
    ws_street_map *map;
    const ws_city *city;
    const ws_planet_style *style;
    double strength;
    uint32_t lawn, leaves, roofs;
    bool modern;
} painter;

uint32_t ws_aerial_road_colour(bool sealed, int32_t tech_level, double pixel_m)
{
    /* From afar, a road is mostly its pale verges. */
    uint32_t surface = sealed                                ? 0x84868A
                       : tech_level >= WS_ASPHALT_TECH_LEVEL ? ASPHALT
                                                             : DIRT_ROAD;
    return ws_hex_mix(surface, 0xB0AC9C, (uint32_t)(256 * ws_smoothstep(0, 24, pixel_m)));
}

static uint32_t lawn_colour(const ws_city *city, const ws_planet_style *style)
{
    const ws_rgb *swatches = style->swatches;
    if (city->setting.sealed)
        return PAVEMENT;
    if (city->setting.ground & WS_TAG(FROZEN))
        return ws_rgb_to_hex(swatches[WS_SWATCH_ICE]);
    ws_rgb grass = ws_rgb_mix(swatches[WS_SWATCH_MEADOW], swatches[WS_SWATCH_STEPPE],
                              lawn_dryness[city->params.climate]);
    return ws_rgb_to_hex(ws_rgb_scale(grass, LAWN_BRIGHTNESS));
}

static void draw_tree(const painter *p, ws_vec2 at, double height_m, uint64_t seed)
{
    ws_climate climate = p->city->params.climate;
    bool evergreen = (seed >> 40 & 7) < (climate == WS_CLIMATE_COLD ? 5U : 1U);
    ws_scenery_item tree = {.kind = evergreen ? WS_SCENERY_CONIFER : WS_SCENERY_BROADLEAF,
                            .climate = climate,
                            .seed = seed,
                            .height_m = (float)height_m,
                            .turn = (float)ws_hash_fraction(seed, 3),
                            .warmth_k = climate == WS_CLIMATE_TROPICAL ? 298 : 286};
    ws_crown crown =
        ws_crown_of(p->style, &tree, ws_street_map_point(p->map, at), p->map->m_per_point);
    WS_KERNEL_PICK(ws_draw_crown)(p->map->heights, &crown);
}

static void visit_tree(void *context, const ws_city_tree *tree)
{
    const double height_per_radius = 2.9;
    draw_tree(context, tree->at, height_per_radius * tree->radius_m, tree->seed);
}

static bool shows_trees(const painter *p)
{
    return p->map->heights && p->map->m_per_point < TREES_M && !p->city->setting.sealed &&
           p->city->params.climate != WS_CLIMATE_BARREN;
}

/* A dark line, and from close by the bushes that stand out of it. */
static void draw_hedge(const painter *p, ws_vec2 from, ws_vec2 to, double width_m, uint64_t seed)
{
    const double bush_spacing_m = 7;
    ws_street_map *map = p->map;
    if (!ws_bounds_overlap(ws_bounds_around(from, to, bush_spacing_m), map->bounds))
        return;
    ws_street_map_line(map, from, to, width_m * map->scale,
                       ws_hex_faded(p->leaves, HEDGE_OPACITY * p->strength));
    int32_t count = shows_trees(p) && map->m_per_point < YARDS_M
                        ? (int32_t)(ws_vec2_distance(from, to) / bush_spacing_m)
                        : 0;
    for (int32_t i = 0; i < count; i++) {
        uint64_t bush = ws_seed_nth(seed, i);
        double size = ws_hash_fraction(bush, 0);
        if (size > HEDGE_GAPS)
            draw_tree(p, ws_vec2_lerp(from, to, (i + ws_hash_fraction(bush, 1)) / count),
                      width_m * (LEAST_BUSH + BUSH_SPREAD * size * size * size), bush);
    }
}

static uint32_t crop_colour(const painter *p, const ws_city_field *field, uint64_t seed)
{
    /* Where each of a town's crops starts among the planet's, which run from green to dry. */
    static const uint8_t firsts[WS_CITY_CROPS] = {11, 2, 9, 0, 13, 5};
    if (p->city->params.climate == WS_CLIMATE_BARREN)
        return field->crop % 2 ? SOLAR_PANEL : GLASSHOUSE;
    ws_rgb crop = p->style->crops[firsts[field->crop] + (seed >> 32) % 3];
    return ws_rgb_to_hex(
        ws_rgb_scale(crop, DIMMEST_CROP + CROP_TONES * (float)ws_hash_fraction(seed, 0)));
}

static void draw_field(const painter *p, const ws_city_field *field, uint64_t seed)
{
    const double tramline_spacing_m = 9, tramline_m = 1.5, hedge_m = 2.8;
    ws_street_map *map = p->map;
    ws_street_map_fill(map, field->outline, true,
                       ws_hex_faded(crop_colour(p, field, seed), FIELD_OPACITY * p->strength));
    if (map->m_per_point < TRAMLINES_M && seed >> 8 & 3)
        ws_street_map_furrows(map, field, tramline_spacing_m, tramline_m * map->scale,
                              ws_hex_alpha(WS_AERIAL_SHADOW, 18));
    bool hedged = map->m_per_point < STREETS_M && p->city->params.climate != WS_CLIMATE_ARID &&
                  !p->city->setting.sealed;
    for (int32_t k = 0, before = field->outline.count - 1; hedged && k < field->outline.count;
         before = k++)
        if ((seed >> (16 + 2 * k) & 3) == 0)
            draw_hedge(p, field->outline.points[before], field->outline.points[k], hedge_m,
                       ws_seed_nth(seed, k));
}

/* The ground of a block, and with it the mean of its trees and roofs until they are drawn singly.
 */
static uint32_t block_colour(const painter *p, const ws_city_block *block)
{
    const ws_city *city = p->city;
    double pixel_m = p->map->m_per_point;
    uint32_t roll = (uint32_t)(ws_seed_nth(city->params.seed, block - city->blocks) & 63);
    bool leafy = !city->setting.sealed && city->params.climate != WS_CLIMATE_ARID;
    uint32_t garden = ws_hex_mix(p->lawn, p->leaves, !leafy ? 0 : pixel_m < TREES_M ? 50 : 170);
    if (block->zone >= WS_ZONE_PARK)
        return block->zone == WS_ZONE_PARK ? garden : PLAZA;
    /* Gardens grow larger away from the centre. */
    double out =
        (fabs((double)block->bounds.left) + fabs((double)block->bounds.top)) / city->site.half_m;
    bool homes = block->zone == WS_ZONE_RESIDENTIAL;
    uint32_t green = homes ? (uint32_t)ws_min(70 + 200 * out, 190) + roll : roll;
    uint32_t ground = ws_hex_mix(city->setting.sealed ? PAVEMENT : YARD, garden, green);
    if (pixel_m <= WS_AERIAL_ROOFS_M)
        return ground;
    /* Neighbouring blocks differ, from shadowy to pale, which gives a distant town its grain. */
    uint32_t extreme = roll % 3 ? 0x343A40 : homes && !city->setting.sealed ? 0x948474 : 0xC0C0BC;
    uint32_t mean =
        ws_hex_mix(ws_hex_mix(ground, p->roofs, homes ? 100 : 150), extreme, 3 * (63 - roll) / 2);
    /* Buildings are taller near the centre, so more of it is in shadow. */
    return ws_hex_mix(mean, WS_AERIAL_SHADOW,
                      p->map->unshaded ? 0 : (uint32_t)ws_max(60 - 150 * out, 14));
}

static void draw_block(const painter *p, const ws_city_block *block)
{
    const int32_t most_village_roads = 150;
    ws_street_map *map = p->map;
    /* A village's blocks are mostly open ground. */
    bool open = block->zone == WS_ZONE_RESIDENTIAL && map->m_per_point <= WS_AERIAL_ROOFS_M &&
                (p->city->road_count < most_village_roads || p->city->setting.sealed);
    ws_rgba colour = ws_hex_faded(block_colour(p, block),
                                  (open ? OPEN_BLOCK_OPACITY : BLOCK_OPACITY) * p->strength);
    ws_street_map_fill_block(map, block, colour);
    if (block->zone == WS_ZONE_PLAZA && map->m_per_point < KERBS_M)
        ws_aerial_square(map, block);
}

static void draw_car(ws_street_map *map, ws_vec2 at, ws_vec2 along, uint64_t seed)
{
    static const uint32_t paints[] = {0xDCDCD8, 0x24282C, 0xA8ACB0, 0x8C3830,
                                      0x38485C, 0xDCDCD8, 0x585C64, 0x30343C};
    const ws_vec2 drop = {0.5, 0.5};
    ws_vec2 front = ws_vec2_offset(at, along, CAR_AXLES_M);
    ws_street_map_line(map, ws_vec2_add(at, drop), ws_vec2_add(front, drop),
                       CAR_WIDTH_M * map->scale, ws_hex_alpha(WS_AERIAL_SHADOW, 110));
    ws_street_map_line(map, at, front, CAR_WIDTH_M * map->scale,
                       ws_rgba_hex(paints[seed >> 44 & 7]));
}

/* A rectangle in a lot's own axes. */
static void draw_on_lot(ws_street_map *map, const ws_city_lot *lot, ws_vec2 corner, ws_vec2 size,
                        ws_rgba colour)
{
    ws_convex box = ws_convex_box(corner.x, corner.y, corner.x + size.x, corner.y + size.y);
    for (int32_t k = 0; k < box.count; k++)
        box.points[k] = ws_city_lot_point(lot, box.points[k]);
    ws_street_map_fill(map, ws_convex_polygon(&box), true, colour);
}

/* A lawn or paving, a drive to the street, and behind a house its terrace, shed and hedge. */
static void draw_yard(const painter *p, const ws_city_lot *lot)
{
    ws_street_map *map = p->map;
    const ws_building *b = &lot->building;
    uint64_t seed = ws_seed_nth(b->seed, 1);
    uint32_t roll = (uint32_t)(seed >> 40);
    bool garden = b->type == WS_BUILDING_HOUSE || (b->type == WS_BUILDING_APARTMENTS && roll % 2);
    uint32_t ground = garden
                          ? ws_hex_mix(p->lawn, roll & 2 ? p->leaves : DIRT_ROAD, roll >> 2 & 127)
                          : ws_hex_mix(p->modern ? ASPHALT : YARD, PLAZA, roll >> 2 & 255);
    ws_street_map_fill(map, lot->outline, true, ws_hex_alpha(ground, 165));
    if (map->m_per_point > YARDS_M || p->city->setting.sealed)
        return;
    ws_rgba paving =
        ws_hex_alpha(ws_hex_mix(p->modern ? PAVEMENT : DIRT_ROAD, 0xC0B8A8, roll >> 10 & 127), 215);
    double across = ws_hash_fraction(seed, 0) * (b->width_m - 3);
    draw_on_lot(map, lot, (ws_vec2){across, -6}, (ws_vec2){3, 7}, paving);
    if (!garden || lot->garden_m < 5)
        return;
    double back = b->depth_m + lot->garden_m - 1;
    draw_on_lot(map, lot, (ws_vec2){across / 2, b->depth_m - 1.0},
                (ws_vec2){b->width_m / 2.0, 3 + (roll >> 17 & 1)}, paving);
    if (roll >> 18 & 1)
        draw_on_lot(map, lot, (ws_vec2){b->width_m - 3 - across, back - 3}, (ws_vec2){3, 2.5},
                    ws_rgba_hex(ws_hex_mix(0x484440, 0xB8B4A8, roll >> 12 & 255)));
    if (p->city->params.climate != WS_CLIMATE_ARID)
        draw_hedge(p, ws_city_lot_point(lot, (ws_vec2){-1, b->depth_m / 2.0}),
                   ws_city_lot_point(lot, (ws_vec2){-1, back}), GARDEN_HEDGE_M, seed);
}

static void draw_lots(const painter *p, const ws_city_road *road)
{
    ws_street_map *map = p->map;
    for (int32_t i = road->first_lot; i < road->first_lot + road->lot_count; i++) {
        const ws_city_lot *lot = &p->city->lots[i];
        const ws_building *b = &lot->building;
        if (map->m_per_point > YARDS_M && lot->block >= 0)
            continue;
        ws_vec2 middle = ws_city_lot_point(lot, (ws_vec2){b->width_m / 2.0, b->depth_m / 2.0});
        if (!ws_bounds_overlap(
                ws_bounds_around(middle, middle, b->width_m + b->depth_m + lot->garden_m),
                map->bounds))
            continue;
        /* From afar, houses along a road that no block has are a ribbon of dots. */
        double width = 1.4 * b->width_m * map->scale;
        if (map->m_per_point > WS_AERIAL_ROOFS_M)
            ws_street_map_line(map, middle, middle, ws_max(width, 1),
                               ws_hex_faded(p->roofs, p->strength * width * width));
        else
            draw_yard(p, lot);
    }
}

typedef void road_pass(const painter *p, const ws_city_road *road, const ws_city_street *street,
                       ws_vec2 from, ws_vec2 to);

static void draw_pavement(const painter *p, const ws_city_road *road, const ws_city_street *street,
                          ws_vec2 from, ws_vec2 to)
{
    ws_street_map *map = p->map;
    const ws_vec2 drop = {WS_BRIDGE_SHADOW_M, WS_BRIDGE_SHADOW_M};
    if (road->bridge && !map->unshaded)
        ws_street_map_line(map, ws_vec2_add(from, drop), ws_vec2_add(to, drop),
                           street->width_m * map->scale, ws_hex_alpha(WS_AERIAL_SHADOW, 90));
    bool paved = road->bridge || (p->modern && road->lot_count > 0);
    ws_street_map_line(map, from, to,
                       (street->width_m + (paved ? PAVEMENTS_M : VERGES_M)) * map->scale,
                       paved ? ws_rgba_hex(PAVEMENT) : ws_hex_alpha(YARD, 170));
}

static void draw_surface(const painter *p, const ws_city_road *road, const ws_city_street *street,
                         ws_vec2 from, ws_vec2 to)
{
    ws_street_map *map = p->map;
    bool highway = street->road_class == WS_ROAD_HIGHWAY;
    if (map->m_per_point >= (street->road_class == WS_ROAD_STREET ? STREETS_M : AVENUES_M) &&
        !highway && !road->bridge)
        return;
    /* Each street was surfaced at its own time, and has faded since. */
    uint32_t colour = ws_aerial_road_colour(p->city->setting.sealed, p->city->params.tech_level,
                                            STREET_PALING * map->m_per_point);
    colour = ws_hex_mix(colour, PAVEMENT,
                        (uint32_t)(ws_seed_nth(p->city->params.seed, road->street) % 72));
    ws_street_map_line(map, from, to,
                       ws_max(CARRIAGEWAY * street->width_m * map->scale, highway ? 0.5 : 0),
                       ws_hex_faded(colour, p->strength));
}

static void draw_traffic(const painter *p, const ws_city_road *road, const ws_city_street *street,
                         ws_vec2 from, ws_vec2 to)
{
    const int32_t dash_m = 4, dash_spacing_m = 9, junction_m = 8;
    ws_street_map *map = p->map;
    ws_vec2 along = ws_vec2_direction(from, to);
    double length_m = ws_vec2_distance(from, to);
    bool marked = street->road_class != WS_ROAD_STREET && map->m_per_point < MARKINGS_M;
    for (int32_t at_m = junction_m; at_m + junction_m < length_m; at_m += dash_spacing_m) {
        ws_vec2 at = ws_vec2_offset(from, along, at_m);
        if (marked)
            ws_street_map_line(map, at, ws_vec2_offset(at, along, dash_m), MARKING_M * map->scale,
                               ws_rgba_hex(PAINT));
        /* Cars are parked at the kerbs of built-up streets, and a few drive in the lanes. */
        uint64_t seed = ws_seed_at(p->city->params.seed, road - p->city->roads, at_m);
        double kerb =
            (seed & 3 ? (CARRIAGEWAY * street->width_m - CAR_WIDTH_M) / 2 : street->width_m / 7) *
            (seed & 4 ? 1 : -1);
        if (!map->unshaded && (seed >> 8 & 15) < (road->lot_count > 0 ? 7U : 1U))
            draw_car(map, ws_vec2_offset(at, ws_vec2_perp(along), kerb), along, seed);
    }
}

static void draw_roads(const painter *p, road_pass *pass)
{
    const ws_city *city = p->city;
    for (int32_t i = p->map->roads.count - 1; i >= 0; i--) {
        const ws_city_road *road = &city->roads[p->map->roads.roads[i]];
        const ws_city_street *street = &city->streets[road->street];
        ws_vec2 from = city->nodes[road->from], to = city->nodes[road->to];
        if (ws_bounds_overlap(ws_bounds_around(from, to, street->width_m), p->map->bounds))
            pass(p, road, street, from, to);
    }
}

void ws_aerial_town(ws_street_map *map, const ws_planet_style *style, double strength)
{
    const ws_city *city = map->city;
    painter p = {
        .map = map,
        .city = city,
        .style = style,
        .strength = strength,
        .lawn = lawn_colour(city, style),
        .leaves = ws_rgb_to_hex(ws_rgb_scale(style->swatches[WS_SWATCH_FOREST], HEDGE_BRIGHTNESS)),
        .roofs = ws_rgb_to_hex(ws_rgb_scale(style->town, ROOF_BRIGHTNESS)),
        .modern = city->params.tech_level >= WS_ASPHALT_TECH_LEVEL};
    map->theme = ws_city_theme_of(city);
    map->theme.ink = 0x58544C;
    for (int32_t i = 0; i < city->field_count; i++)
        if (ws_bounds_overlap(city->fields[i].bounds, map->bounds))
            draw_field(&p, &city->fields[i], ws_seed_nth(city->params.seed, i));
    for (int32_t i = 0; i < city->block_count; i++)
        if (ws_bounds_overlap(city->blocks[i].bounds, map->bounds))
            draw_block(&p, &city->blocks[i]);
    for (int32_t i = 0; i < map->roads.count; i++)
        draw_lots(&p, &city->roads[map->roads.roads[i]]);
    if (map->m_per_point < KERBS_M)
        draw_roads(&p, draw_pavement);
    draw_roads(&p, draw_surface);
    if (p.modern && map->m_per_point < CARS_M)
        draw_roads(&p, draw_traffic);
    if (strength > 0.5)
        ws_street_map_facilities(map);
    ws_street_map_buildings(map);
    if (map->m_per_point < WS_AERIAL_ROOFS_M / 2)
        ws_street_map_structures(map);
    if (shows_trees(&p))
        ws_city_town_trees(city, ws_bounds_expand(map->bounds, 8), map->roads, visit_tree, &p);
}
