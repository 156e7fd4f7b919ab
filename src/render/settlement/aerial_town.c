/* A town that has been grown, seen from above: its fields, blocks, streets, trees and roofs. */
#include "render/settlement/aerial.h"

/* The coarsest pixels, in metres, at which each thing is drawn. */
#define BLOCK_SHAPES_M 28.0
#define STREETS_M 28.0
#define AVENUES_M 90.0
#define LOTS_M 3.2
#define TREES_M 7.0
#define FURROWS_M 1.6
#define MARKINGS_M 0.9

enum {
    PAVEMENT = 0xA8A49C,
    YARD = 0x8C8478,
    SHADOW = 0x101824
};

typedef struct palette {
    uint32_t lawn, tree;
    uint32_t crops[WS_CITY_CROPS];
} palette;

static const palette palettes[] = {
    [WS_CLIMATE_TEMPERATE] = {0x5C7C3C,
                              0x30562C,
                              {0xBCAC68, 0x6C8C40, 0x8C7450, 0x587C38, 0xC4B880, 0x90984C}},
    [WS_CLIMATE_TROPICAL] = {0x548038,
                             0x285828,
                             {0x78A044, 0x4C8440, 0x946C48, 0x5C8C5C, 0xA0AC54, 0x689434}},
    [WS_CLIMATE_ARID] = {0x9C9460,
                         0x4C6434,
                         {0x7C8C44, 0xC0A868, 0xA88458, 0x607C3C, 0xCCB884, 0x989850}},
    [WS_CLIMATE_COLD] = {0x6C7C58,
                         0x284434,
                         {0xA8A478, 0x748458, 0x7C6C58, 0x647850, 0xB4B090, 0x8C9064}},
    [WS_CLIMATE_BARREN] = {
        0x94908C, 0x30562C, {0x34466C, 0x34466C, 0xA4D0BC, 0x34466C, 0xA4D0BC, 0x34466C}}};

uint32_t ws_aerial_town_colour(bool sealed, int32_t tech_level)
{
    return sealed ? 0xB4B4B4 : tech_level >= WS_ASPHALT_TECH_LEVEL ? 0x848480 : 0x907C64;
}

uint32_t ws_aerial_road_colour(bool sealed, int32_t tech_level, double pixel_m)
{
    /* From afar, a road is mostly its pale verges. */
    uint32_t surface = sealed                                ? 0x8C8E94
                       : tech_level >= WS_ASPHALT_TECH_LEVEL ? 0x606268
                                                             : 0xB0A080;
    return ws_hex_mix(surface, 0xC0B8A4, (uint32_t)(256 * ws_smoothstep(3, 26, pixel_m)));
}

static const palette *palette_of(const ws_street_map *map)
{
    return &palettes[map->city->params.climate];
}

static uint32_t lawn_colour(const ws_street_map *map)
{
    return map->city->setting.ground & WS_TAG(FROZEN) ? 0xC8D0D8 : palette_of(map)->lawn;
}

static void draw_fields(ws_street_map *map, double strength)
{
    const ws_city *city = map->city;
    for (int32_t i = 0; i < city->field_count; i++) {
        const ws_city_field *field = &city->fields[i];
        if (!ws_bounds_overlap(field->bounds, map->bounds))
            continue;
        uint64_t seed = ws_seed_nth(city->params.seed, i);
        uint32_t colour = ws_hex_mix(palette_of(map)->crops[field->crop], palette_of(map)->lawn,
                                     (uint32_t)(seed % 90));
        ws_street_map_fill(map, field->outline, true, ws_aerial_faded(colour, 0.82 * strength));
        ws_vec2 ends[2];
        for (int32_t k = 1, count = map->m_per_point < FURROWS_M
                                        ? ws_field_furrow_count(field, 4 + (double)(seed >> 8 & 3))
                                        : 0;
             k < count; k++)
            if (ws_field_furrow(field, (double)k / count, ends))
                ws_street_map_line(map, ends[0], ends[1], 1.2 * map->scale,
                                   ws_hex_alpha(0x403420, 34));
        /* A hedge runs along some of its sides. */
        for (int32_t k = 0, before = field->outline.count - 1;
             map->m_per_point < STREETS_M && k < field->outline.count; before = k++)
            if (seed >> (16 + k) & 1 && city->params.climate != WS_CLIMATE_ARID)
                ws_street_map_line(map, field->outline.points[before], field->outline.points[k],
                                   2.4 * map->scale, ws_hex_alpha(palette_of(map)->tree, 200));
    }
}

/* The ground of a block, and with it the mean of its roofs until they are drawn one by one. */
static uint32_t block_colour(const ws_street_map *map, const ws_city_block *block)
{
    const ws_city *city = map->city;
    uint32_t lawn = lawn_colour(map),
             roll = (uint32_t)(ws_seed_nth(city->params.seed, block - city->blocks) & 63);
    if (block->zone >= WS_ZONE_PARK)
        return block->zone == WS_ZONE_PARK
                   ? ws_hex_mix(lawn, palette_of(map)->tree, map->m_per_point > TREES_M ? 90 : 0)
                   : 0xB8B0A0;
    double out = 2.2 * (fabs((double)block->bounds.left) + fabs((double)block->bounds.top)) /
                 (1.5 * city->site.half_m);
    uint32_t green = block->zone == WS_ZONE_RESIDENTIAL
                         ? (uint32_t)ws_clamp(60 + 110 * out, 0, 190) + roll
                         : roll / 2;
    uint32_t ground = ws_hex_mix(city->setting.sealed ? PAVEMENT : YARD, lawn, green);
    if (map->m_per_point <= WS_AERIAL_ROOFS_M)
        return ground;
    uint32_t roofs = ws_aerial_town_colour(city->setting.sealed, city->params.tech_level);
    bool homes = block->zone == WS_ZONE_RESIDENTIAL;
    /* Neighbouring blocks differ, from shadowy to pale, which gives a distant town its grain. */
    uint32_t extreme = roll % 2 ? 0x484C50 : homes && !city->setting.sealed ? 0xB89C88 : 0xD0D0CC;
    return ws_hex_mix(ws_hex_mix(ground, roofs, 150), extreme, 2 * (63 - roll));
}

static void draw_blocks(ws_street_map *map, double strength)
{
    const ws_city *city = map->city;
    for (const ws_city_block *block = city->blocks; block < city->blocks + city->block_count;
         block++) {
        ws_bounds b = block->bounds;
        if (!ws_bounds_overlap(b, map->bounds))
            continue;
        /* A village's blocks are mostly open ground. */
        bool open = block->zone == WS_ZONE_RESIDENTIAL &&
                    (city->road_count < 150 || city->setting.sealed) &&
                    map->m_per_point <= WS_AERIAL_ROOFS_M;
        ws_rgba colour = ws_aerial_faded(block_colour(map, block), (open ? 0.45 : 0.92) * strength);
        ws_vec2 middle = {(b.left + b.right) / 2, (b.top + b.bottom) / 2};
        if (map->m_per_point < BLOCK_SHAPES_M)
            ws_street_map_fill(map, block->outline, false, colour);
        else
            ws_street_map_line(map, middle, middle,
                               0.45 * (b.right - b.left + b.bottom - b.top) * map->scale, colour);
    }
}

/* Gardens and yards from close by; from afar, the ribbon of houses along a road that no block has.
 */
static void draw_lots(ws_street_map *map, const ws_city_road *road, double strength)
{
    const ws_city *city = map->city;
    for (const ws_city_lot *lot = city->lots + road->first_lot;
         lot < city->lots + road->first_lot + road->lot_count; lot++) {
        uint32_t roll = (uint32_t)(lot->building.seed >> 40);
        if (map->m_per_point > WS_AERIAL_ROOFS_M && lot->block < 0) {
            ws_vec2 middle = ws_city_lot_point(
                lot, (ws_vec2){lot->building.width_m / 2.0, lot->building.depth_m / 2.0});
            double width = 1.4 * lot->building.width_m * map->scale;
            ws_street_map_line(map, middle, middle, ws_max(width, 1),
                               ws_aerial_faded(ws_aerial_town_colour(city->setting.sealed,
                                                                     city->params.tech_level),
                                               strength * width * width));
        } else if (map->m_per_point < LOTS_M ||
                   (lot->block < 0 && map->m_per_point <= WS_AERIAL_ROOFS_M)) {
            bool garden = lot->building.type == WS_BUILDING_HOUSE ||
                          (lot->building.type == WS_BUILDING_APARTMENTS && roll % 2);
            ws_street_map_fill(
                map, lot->outline, true,
                ws_hex_alpha(ws_hex_mix(lawn_colour(map), YARD, (garden ? 0 : 160) + roll % 96),
                             150));
        }
    }
}

static void draw_markings(ws_street_map *map, ws_vec2 from, ws_vec2 to)
{
    ws_vec2 along = ws_vec2_direction(from, to);
    for (int32_t start_m = 8; start_m + 10 < ws_vec2_distance(from, to); start_m += 9)
        ws_street_map_line(map, ws_vec2_offset(from, along, start_m),
                           ws_vec2_offset(from, along, start_m + 4), 0.3 * map->scale,
                           ws_rgba_hex(0xE8E4D0));
}

static void draw_car(ws_street_map *map, ws_vec2 from, ws_vec2 to, double width_m, uint64_t seed)
{
    static const uint32_t paints[] = {0xE8E8E4, 0x24282C, 0xB0B4B8, 0xA83830,
                                      0x34547C, 0xE8E8E4, 0x70747C, 0xD0B048};
    ws_vec2 along = ws_vec2_direction(from, to),
            at = ws_vec2_lerp(from, to, 0.2 + 0.6 * ws_seed_unit(seed));
    at = ws_vec2_offset(at, ws_vec2_perp(along), width_m / 4);
    ws_street_map_line(map, at, ws_vec2_offset(at, along, 2.6), 1.8 * map->scale,
                       ws_rgba_hex(paints[seed & 7]));
}

static void draw_roads(ws_street_map *map, double strength)
{
    const ws_city *city = map->city;
    bool modern = city->params.tech_level >= WS_ASPHALT_TECH_LEVEL;
    ws_rgba surface = ws_aerial_faded(
        ws_aerial_road_colour(city->setting.sealed, city->params.tech_level, map->m_per_point),
        strength);
    for (int32_t pass = map->m_per_point > TREES_M;
         pass < (modern && map->m_per_point < 2 * MARKINGS_M ? 3 : 2); pass++)
        for (int32_t i = 0; i < map->roads.count; i++) {
            const ws_city_road *road = &city->roads[map->roads.roads[i]];
            const ws_city_street *street = &city->streets[road->street];
            ws_vec2 from = city->nodes[road->from], to = city->nodes[road->to], drop = {5, 5};
            bool highway = street->road_class == WS_ROAD_HIGHWAY;
            if (pass == 0 && road->bridge && !map->unshaded)
                ws_street_map_line(map, ws_vec2_add(from, drop), ws_vec2_add(to, drop),
                                   street->width_m * map->scale, ws_hex_alpha(SHADOW, 90));
            if (pass == 0)
                ws_street_map_line(map, from, to,
                                   (street->width_m + (modern ? 3.5 : 1.5)) * map->scale,
                                   ws_rgba_hex(modern || road->bridge ? PAVEMENT : YARD));
            if (pass == 1 && (map->m_per_point <
                                  (street->road_class == WS_ROAD_STREET ? STREETS_M : AVENUES_M) ||
                              highway || road->bridge))
                ws_street_map_line(map, from, to,
                                   ws_max(street->width_m * map->scale, highway ? 0.7 : 0),
                                   surface);
            if (pass == 2 && street->road_class != WS_ROAD_STREET && map->m_per_point < MARKINGS_M)
                draw_markings(map, from, to);
            for (int32_t k = 0; pass == 2 && !map->unshaded && k < 2; k++) {
                uint64_t seed = ws_seed_at(city->params.seed, map->roads.roads[i], k);
                if ((seed >> 8 & 15) < (uint64_t)road->lot_count + highway)
                    draw_car(map, k ? from : to, k ? to : from, street->width_m, seed);
            }
        }
}

static void draw_tree(void *context, const ws_city_tree *tree)
{
    ws_street_map *map = context;
    double width = 2 * tree->radius_m * map->scale;
    ws_vec2 drop = {0.6 * tree->radius_m, 0.6 * tree->radius_m},
            shaded = ws_vec2_add(tree->at, drop), lit = ws_vec2_offset(tree->at, drop, -0.35);
    uint32_t leaf = ws_hex_mix(palette_of(map)->tree, palette_of(map)->lawn,
                               (uint32_t)(tree->seed >> 32 & 127));
    if (!map->unshaded && width > 2)
        ws_street_map_line(map, shaded, shaded, width, ws_hex_alpha(SHADOW, 110));
    ws_street_map_line(map, tree->at, tree->at, width, ws_rgba_hex(leaf));
    if (!map->unshaded && width > 3)
        ws_street_map_line(map, lit, lit, 0.6 * width, ws_hex_alpha(0xC8DC80, 46));
}

void ws_aerial_town(ws_street_map *map, double strength)
{
    const ws_city *city = map->city;
    map->theme = ws_city_theme_of(city);
    map->theme.ink = 0x484440;
    draw_fields(map, strength);
    draw_blocks(map, strength);
    for (int32_t i = 0; i < map->roads.count; i++)
        draw_lots(map, &city->roads[map->roads.roads[i]], strength);
    draw_roads(map, strength);
    if (strength > 0.5)
        ws_street_map_facilities(map);
    ws_street_map_buildings(map);
    if (map->m_per_point < TREES_M) {
        ws_city_town_trees(city, ws_bounds_expand(map->bounds, 8), map->roads, draw_tree, map);
        ws_street_map_structures(map);
    }
}
