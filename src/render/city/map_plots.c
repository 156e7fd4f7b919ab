/* The map's fields, blocks, lots, roads, walls and piers. */
#include "render/city/street_map.h"

enum {
    VILLAGE_ROADS = 100
};

#define FURROWS_M_PER_POINT 2.6
#define LOTS_M_PER_POINT 1.2
#define CASING_M_PER_POINT 4.2

void ws_street_map_fill(ws_street_map *map, ws_polygon outline, bool convex, ws_rgba colour)
{
    ws_vec2 points[WS_STREET_MAP_CORNERS];
    for (int32_t i = 0; i < outline.count; i++)
        points[i] = ws_street_map_point(map, outline.points[i]);
    (convex ? ws_draw_convex : ws_draw_polygon)(&map->raster, points, outline.count, colour);
}

/* What a convex fill would then leave out lies under the roads. */
static bool is_nearly_convex(ws_polygon outline)
{
    double dents_m2 = 0;
    for (int32_t i = 0, before = outline.count - 1, earlier = before - 1; i < outline.count;
         earlier = before, before = i++) {
        ws_vec2 corner = outline.points[before];
        dents_m2 -= ws_min(ws_vec2_cross(ws_vec2_sub(corner, outline.points[earlier]),
                                         ws_vec2_sub(outline.points[i], corner)),
                           0);
    }
    return dents_m2 < 30;
}

/* A block of a few pixels is a dot. */
void ws_street_map_fill_block(ws_street_map *map, const ws_city_block *block, ws_rgba colour)
{
    ws_bounds b = block->bounds;
    if (map->m_per_point > WS_STREETS_M_PER_POINT) {
        ws_vec2 middle =
            ws_street_map_point(map, (ws_vec2){(b.left + b.right) / 2, (b.top + b.bottom) / 2});
        ws_draw_line(&map->raster, middle, middle,
                     0.5 * (b.right - b.left + b.bottom - b.top) * map->scale, colour);
        return;
    }
    ws_street_map_fill(
        map, block->outline,
        block->outline.count <= WS_CONVEX_MAX_CORNERS && is_nearly_convex(block->outline), colour);
}

void ws_street_map_line(ws_street_map *map, ws_vec2 from, ws_vec2 to, double width_px,
                        ws_rgba colour)
{
    ws_draw_line(&map->raster, ws_street_map_point(map, from), ws_street_map_point(map, to),
                 width_px, colour);
}

static void outline_with(ws_street_map *map, ws_polygon outline, double width_px, ws_rgba colour)
{
    for (int32_t i = 0, before = outline.count - 1; i < outline.count; before = i++)
        ws_street_map_line(map, outline.points[before], outline.points[i], width_px, colour);
}

void ws_street_map_furrows(ws_street_map *map, const ws_city_field *field, double spacing_m,
                           double width_px, ws_rgba colour)
{
    ws_vec2 ends[2];
    for (int32_t i = 1, count = ws_field_furrow_count(field, spacing_m); i < count; i++)
        if (ws_field_furrow(field, (double)i / count, ends))
            ws_street_map_line(map, ends[0], ends[1], width_px, colour);
}

static void draw_fields(ws_street_map *map)
{
    ws_bounds near = ws_bounds_expand(map->bounds, 2 * map->m_per_point);
    for (int32_t i = 0; i < map->city->field_count; i++) {
        const ws_city_field *field = &map->city->fields[i];
        if (!ws_bounds_overlap(field->bounds, near))
            continue;
        ws_street_map_fill(map, field->outline, true,
                           ws_hex_alpha(map->theme.crops[field->crop], 200));
        if (map->m_per_point < WS_BUILDINGS_M_PER_POINT)
            outline_with(map, field->outline, map->point_px, ws_hex_alpha(map->theme.ink, 44));
        if (map->m_per_point < FURROWS_M_PER_POINT && field->crop != 3)
            ws_street_map_furrows(map, field, ws_max(4.2 * map->m_per_point, 3), map->point_px,
                                  ws_hex_alpha(map->theme.ink, 22));
    }
}

static uint32_t block_colour(const ws_street_map *map, ws_land_use zone)
{
    static const uint32_t tints[] = {0xB8866C, 0xA85C50, 0x84808C, 0x9C7C94};
    const ws_city_theme *theme = &map->theme;
    if (zone >= WS_ZONE_PARK)
        return zone == WS_ZONE_PARK ? theme->park : ws_hex_mix(theme->town, theme->road, 150);
    return ws_hex_mix(theme->town, tints[zone],
                      map->m_per_point > WS_BUILDINGS_M_PER_POINT ? 140
                      : zone == WS_ZONE_INDUSTRIAL                ? 50
                                                                  : 0);
}

static void draw_lots(ws_street_map *map, const ws_city_road *road)
{
    const ws_city_theme *theme = &map->theme;
    ws_bounds near = ws_bounds_expand(map->bounds, 2 * map->m_per_point);
    for (int32_t i = road->first_lot; i < road->first_lot + road->lot_count; i++) {
        const ws_city_lot *lot = &map->city->lots[i];
        bool garden =
            lot->building.type == WS_BUILDING_HOUSE && map->m_per_point < LOTS_M_PER_POINT;
        if ((lot->block >= 0 && map->m_per_point >= LOTS_M_PER_POINT) ||
            !ws_bounds_overlap(ws_polygon_bounds(lot->outline), near))
            continue;
        if (garden || lot->block < 0)
            ws_street_map_fill(
                map, lot->outline, true,
                ws_rgba_hex(garden ? theme->garden : block_colour(map, WS_ZONE_RESIDENTIAL)));
        if (map->m_per_point < LOTS_M_PER_POINT)
            outline_with(map, lot->outline, map->point_px, ws_hex_alpha(theme->ink, 30));
    }
}

static void draw_brooks(ws_street_map *map)
{
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t i = 0; i < map->city->brook_count; i++) {
            const ws_city_stream *brook = &map->city->brooks[i];
            double width = ws_max(brook->width_m * map->scale, 0.8 * map->point_px);
            ws_street_map_line(map, brook->ends[0], brook->ends[1],
                               width + (pass ? 0 : map->point_px),
                               ws_rgba_hex(pass ? map->theme.shallows : map->theme.deeps));
        }
}

void ws_street_map_plots(ws_street_map *map)
{
    const ws_city *city = map->city;
    /* A village's blocks are mostly grass. */
    bool village = city->road_count < VILLAGE_ROADS;
    draw_fields(map);
    for (int32_t i = 0; i < city->block_count; i++)
        if (ws_bounds_overlap(city->blocks[i].bounds, map->bounds) &&
            (!village || city->blocks[i].zone >= WS_ZONE_PARK))
            ws_street_map_fill_block(
                map, &city->blocks[i],
                ws_rgba_hex(block_colour(map, (ws_land_use)city->blocks[i].zone)));
    for (int32_t i = 0; i < map->roads.count && map->m_per_point < WS_STREETS_M_PER_POINT / 2; i++)
        draw_lots(map, &city->roads[map->roads.roads[i]]);
    draw_brooks(map);
}

/* In pixels. */
static double road_width(const ws_street_map *map, const ws_city_street *street)
{
    static const double least_points[] = {1.7, 1.1, 0};
    return ws_max(street->width_m * map->scale, least_points[street->road_class] * map->point_px);
}

/* The part of a bridge that is over the water, with parapets and a shadow. */
static void draw_deck(ws_street_map *map, ws_vec2 from, ws_vec2 to, double width_px)
{
    const ws_city_site *site = &map->city->site;
    ws_vec2 along = ws_vec2_direction(from, to), drop = {2.5, 2.5};
    from = ws_vec2_offset(from, along, ws_city_sample(site, site->shore_m, from) - 4);
    to = ws_vec2_offset(to, along, 4 - ws_city_sample(site, site->shore_m, to));
    ws_street_map_line(map, ws_vec2_add(from, drop), ws_vec2_add(to, drop), width_px,
                       ws_hex_alpha(map->theme.ink, 50));
    ws_street_map_line(map, from, to, width_px + ws_max(2 * map->point_px, 1.5 * map->scale),
                       ws_rgba_hex(map->theme.ink));
}

void ws_street_map_roads(ws_street_map *map)
{
    const ws_city *city = map->city;
    const ws_city_theme *theme = &map->theme;
    ws_rgba casing = ws_rgba_hex(ws_hex_mix(theme->town, theme->ink, 84));
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t i = map->roads.count - 1; i >= 0; i--) {
            const ws_city_road *road = &city->roads[map->roads.roads[i]];
            const ws_city_street *street = &city->streets[road->street];
            ws_vec2 from = city->nodes[road->from], to = city->nodes[road->to];
            double width = road_width(map, street);
            if (!ws_bounds_overlap(
                    map->bounds,
                    ws_bounds_around(from, to, street->width_m + 6 + 3 * map->m_per_point)))
                continue;
            bool highway =
                street->road_class == WS_ROAD_HIGHWAY && map->m_per_point > LOTS_M_PER_POINT;
            if (pass == 1)
                ws_street_map_line(map, from, to, width,
                                   ws_rgba_hex(highway ? theme->highway : theme->road));
            if (pass == 0 && (highway || map->m_per_point < CASING_M_PER_POINT))
                ws_street_map_line(map, from, to, width + 1.5 * map->point_px, casing);
            if (pass == 0 && road->bridge)
                draw_deck(map, from, to, width);
        }
}

void ws_street_map_structures(ws_street_map *map)
{
    const ws_city *city = map->city;
    ws_rgba ink = ws_rgba_hex(map->theme.ink), stone = ws_rgba_hex(0xB4AA98);
    for (int32_t i = 0; i < city->pier_count; i++) {
        const ws_vec2 *ends = city->piers[i].ends;
        ws_street_map_line(map, ends[0], ends[1], 4 * map->scale + 1.4 * map->point_px, ink);
        ws_street_map_line(map, ends[0], ends[1], 4 * map->scale, ws_rgba_hex(0xD2B88C));
    }
    double wall = ws_max(3.6 * map->scale, 1.6 * map->point_px),
           tower = ws_max(4.6 * map->scale, 1.3 * map->point_px);
    bool hollow = map->m_per_point < 1;
    for (int32_t i = 0; i < city->wall_count; i++) {
        const ws_vec2 *ends = city->walls[i].ends, drop = {2.2, 2.2};
        ws_street_map_line(map, ws_vec2_add(ends[0], drop), ws_vec2_add(ends[1], drop), wall,
                           ws_hex_alpha(map->theme.ink, 50));
        ws_street_map_line(map, ends[0], ends[1], wall, ink);
        if (hollow)
            ws_street_map_line(map, ends[0], ends[1], wall - 2.4 * map->point_px, stone);
    }
    for (int32_t i = 0; i < 2 * city->wall_count; i++) {
        ws_vec2 centre = ws_street_map_point(map, city->walls[i / 2].ends[i % 2]);
        ws_draw_line(&map->raster, centre, centre, 2 * tower, ink);
        if (hollow)
            ws_draw_line(&map->raster, centre, centre, 2 * tower - 3 * map->point_px, stone);
    }
}
