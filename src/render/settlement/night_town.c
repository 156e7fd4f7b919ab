/* A town by night, on black: glowing blocks from afar, then lit streets, and last the lamps' pools.
 */
#include "render/settlement/aerial.h"

#include "gen/city/facility.h"

#define LAMP_SPACING_M 26.0
#define LAMPS_M 5.0    /* The coarsest pixel at which single lamps show, */
#define STREETS_M 50.0 /* and at which the lesser streets do. */

/* How strongly things glow. Blocks glow more from afar, where they stand in for their streets. */
static const double NEAR_HAZE = 0.12, FAR_HAZE_GAIN = 0.6, HOMES = 0.3, WORKPLACES = 0.7,
                    DIMMEST_BLOCK = 0.6;
static const double EMPTY_ROAD = 0.3, MINOR_ROAD = 0.5, MAIN_ROAD = 0.85, LAMP = 1.3;
/* Widths, in those of the street: of its glow from afar and of a lamp's pool. */
static const double GLOW_WIDTH = 1.3, POOL_WIDTH = 1.4, LEAST_POOL_M = 14, LAMP_OFFSET = 0.3,
                    BULB_M = 1.6;

enum {
    DOWNTOWN = 0xFFF0D4,
    FLOODLIGHT = 0xD4E8FF
};

uint32_t ws_night_lamp_colour(int32_t tech_level)
{
    /* Flames, then sodium, then white light. */
    return tech_level < WS_ELECTRIC_TECH_LEVEL ? 0xC87830
           : tech_level < WS_HOVER_TECH_LEVEL  ? 0xFFB858
                                               : 0xFFCC84;
}

/* Three discs, each within the last, stand in for a smooth falloff. */
static void draw_glow(ws_street_map *map, ws_vec2 from, ws_vec2 to, double width_m, uint32_t colour,
                      double strength)
{
    static const struct {
        double width, opacity;
    } rings[] = {{1, 0.1}, {0.66, 0.17}, {0.36, 0.34}};
    for (int32_t i = width_m * map->scale > 5 ? 0 : 1; i < WS_COUNT(rings); i++)
        ws_street_map_line(map, from, to, rings[i].width * width_m * map->scale,
                           ws_hex_faded(colour, rings[i].opacity * strength));
}

static void light_blocks(ws_street_map *map, uint32_t lamp, double strength)
{
    const ws_city *city = map->city;
    double haze = strength * (NEAR_HAZE + FAR_HAZE_GAIN * ws_smoothstep(LAMPS_M, 2 * STREETS_M,
                                                                        map->m_per_point));
    for (int32_t i = 0; i < city->block_count; i++) {
        const ws_city_block *block = &city->blocks[i];
        ws_bounds b = block->bounds;
        if (block->zone == WS_ZONE_PARK || !ws_bounds_overlap(b, map->bounds))
            continue;
        bool homes = block->zone == WS_ZONE_RESIDENTIAL,
             electric = city->params.tech_level >= WS_ELECTRIC_TECH_LEVEL;
        uint32_t colour = homes || !electric                  ? lamp
                          : block->zone == WS_ZONE_INDUSTRIAL ? FLOODLIGHT
                                                              : DOWNTOWN;
        ws_rgba glow = ws_hex_faded(
            colour, haze * (homes ? HOMES : WORKPLACES) *
                        (DIMMEST_BLOCK + ws_seed_unit(ws_seed_nth(city->params.seed, i))));
        ws_vec2 middle = {(b.left + b.right) / 2, (b.top + b.bottom) / 2};
        if (map->m_per_point < STREETS_M / 2)
            ws_street_map_fill(map, block->outline, false, glow);
        else
            ws_street_map_line(map, middle, middle,
                               0.5 * (b.right - b.left + b.bottom - b.top) * map->scale, glow);
    }
}

static void light_road(ws_street_map *map, const ws_city_road *road, uint32_t lamp, double strength)
{
    const ws_city *city = map->city;
    const ws_city_street *street = &city->streets[road->street];
    ws_vec2 from = city->nodes[road->from], to = city->nodes[road->to];
    bool minor = street->road_class == WS_ROAD_STREET;
    if (!ws_road_has_lamps(city, road))
        strength *= EMPTY_ROAD;
    if (map->m_per_point > LAMPS_M) {
        if (!minor || map->m_per_point < STREETS_M)
            ws_street_map_line(map, from, to, GLOW_WIDTH * street->width_m * map->scale,
                               ws_hex_faded(lamp, strength * (minor ? MINOR_ROAD : MAIN_ROAD)));
        return;
    }
    ws_street_map_line(map, from, to, street->width_m * map->scale,
                       ws_rgba_hex(ws_hex_mix(0, lamp, (uint32_t)(strength * (minor ? 50 : 90)))));
}

static void light_lamps(ws_street_map *map, const ws_city_road *road, uint32_t lamp,
                        double strength)
{
    const ws_city *city = map->city;
    ws_vec2 from = city->nodes[road->from], to = city->nodes[road->to];
    double width_m = city->streets[road->street].width_m;
    for (int32_t i = 0, count = (int32_t)(ws_vec2_distance(from, to) / LAMP_SPACING_M + 0.5);
         i < count && ws_road_has_lamps(city, road); i++) {
        ws_vec2 at = ws_vec2_offset(ws_vec2_lerp(from, to, (i + 0.5) / count),
                                    ws_vec2_perp(ws_vec2_direction(from, to)),
                                    ((road->from + i) % 2 ? LAMP_OFFSET : -LAMP_OFFSET) * width_m);
        draw_glow(map, at, at, LEAST_POOL_M + POOL_WIDTH * width_m, lamp, LAMP * strength);
        ws_street_map_line(map, at, at, BULB_M * map->scale, ws_hex_faded(DOWNTOWN, strength));
    }
}

/* Roofs are dark, which gives the lit streets their edges. */
static void darken_roofs(ws_street_map *map, const ws_city_road *road)
{
    for (int32_t i = road->first_lot; i < road->first_lot + road->lot_count; i++) {
        ws_vec2 points[WS_BUILDING_MAX_CORNERS];
        ws_street_map_fill(map,
                           (ws_polygon){points, ws_city_lot_footprint(&map->city->lots[i], points)},
                           false, ws_hex_alpha(0x080604, 225));
    }
}

void ws_night_town(ws_street_map *map, double strength)
{
    const ws_city *city = map->city;
    uint32_t lamp = ws_night_lamp_colour(city->params.tech_level);
    light_blocks(map, lamp, strength);
    for (int32_t i = map->roads.count - 1; i >= 0; i--)
        light_road(map, &city->roads[map->roads.roads[i]], lamp, strength);
    for (int32_t i = 0; i < map->roads.count && map->m_per_point <= LAMPS_M; i++)
        light_lamps(map, &city->roads[map->roads.roads[i]], lamp, strength);
    for (int32_t i = 0; i < map->roads.count && map->m_per_point <= LAMPS_M / 2; i++)
        darken_roofs(map, &city->roads[map->roads.roads[i]]);
    for (int32_t i = 0; i < city->facility_count; i++) {
        const ws_city_facility *f = &city->facilities[i];
        if (f->kind != WS_FACILITY_SOLAR_ARRAY)
            draw_glow(map, ws_facility_point(f, (ws_vec2){0.35 * f->width_m, f->depth_m / 2}),
                      ws_facility_point(f, (ws_vec2){0.65 * f->width_m, f->depth_m / 2}),
                      1.3 * f->depth_m, f->kind == WS_FACILITY_GREENHOUSE ? 0xF0A0E0 : FLOODLIGHT,
                      strength);
    }
}
