/* The map's fields, blocks, lots, roads, walls and piers. */
#include "render/city/sheet.h"

enum {
    MOST_CORNERS = 96,
    VILLAGE_ROADS = 100
};

#define FURROWS_GRAIN 2.6
#define LOTS_GRAIN 1.2
#define CASING_GRAIN 4.2

static void fill(ws_sheet *sheet, ws_city_shape outline, ws_rgba colour)
{
    ws_vec2 points[MOST_CORNERS];
    for (int32_t i = 0; i < outline.count; i++)
        points[i] = ws_sheet_point(sheet, outline.points[i]);
    ws_draw_convex(&sheet->raster, points, outline.count, colour);
}

/* What a convex fill would then leave out lies under the roads. */
static bool is_nearly_convex(ws_city_shape outline)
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
static void fill_block(ws_sheet *sheet, const ws_city_block *block, ws_rgba colour)
{
    ws_city_box b = block->bounds;
    if (sheet->grain > WS_STREETS_GRAIN) {
        ws_vec2 middle =
            ws_sheet_point(sheet, (ws_vec2){(b.left + b.right) / 2, (b.top + b.bottom) / 2});
        ws_draw_line(&sheet->raster, middle, middle,
                     0.5 * (b.right - b.left + b.bottom - b.top) * sheet->scale, colour);
        return;
    }
    ws_vec2 points[MOST_CORNERS];
    if (block->outline.count <= WS_CONVEX_MAX_CORNERS && is_nearly_convex(block->outline)) {
        fill(sheet, block->outline, colour);
        return;
    }
    for (int32_t i = 0; i < block->outline.count; i++)
        points[i] = ws_sheet_point(sheet, block->outline.points[i]);
    ws_draw_polygon(&sheet->raster, points, block->outline.count, colour);
}

static void stroke(ws_sheet *sheet, ws_vec2 from, ws_vec2 to, double width_px, ws_rgba colour)
{
    ws_draw_line(&sheet->raster, ws_sheet_point(sheet, from), ws_sheet_point(sheet, to), width_px,
                 colour);
}

static void outline_with(ws_sheet *sheet, ws_city_shape outline, double width_px, ws_rgba colour)
{
    for (int32_t i = 0, before = outline.count - 1; i < outline.count; before = i++)
        stroke(sheet, outline.points[before], outline.points[i], width_px, colour);
}

static void draw_furrows(ws_sheet *sheet, const ws_city_field *field)
{
    ws_vec2 ends[2];
    for (int32_t i = 1, count = ws_field_furrow_count(field, ws_max(4.2 * sheet->grain, 3));
         i < count; i++)
        if (ws_field_furrow(field, (double)i / count, ends))
            stroke(sheet, ends[0], ends[1], sheet->pen, ws_hex_veil(sheet->theme.ink, 22));
}

static void draw_fields(ws_sheet *sheet)
{
    ws_city_box near = ws_bounds_widened(sheet->bounds, 2 * sheet->grain);
    for (int32_t i = 0; i < sheet->city->field_count; i++) {
        const ws_city_field *field = &sheet->city->fields[i];
        if (!ws_bounds_meet(field->bounds, near))
            continue;
        fill(sheet, field->outline, ws_hex_veil(sheet->theme.crops[field->crop], 200));
        if (sheet->grain < WS_BUILDINGS_GRAIN)
            outline_with(sheet, field->outline, sheet->pen, ws_hex_veil(sheet->theme.ink, 44));
        if (sheet->grain < FURROWS_GRAIN && field->crop != 3)
            draw_furrows(sheet, field);
    }
}

static uint32_t block_colour(const ws_sheet *sheet, ws_land_use zone)
{
    static const uint32_t tints[] = {0xB8866C, 0xA85C50, 0x84808C, 0x9C7C94};
    const ws_city_theme *theme = &sheet->theme;
    if (zone >= WS_ZONE_PARK)
        return zone == WS_ZONE_PARK ? theme->park : ws_hex_mix(theme->town, theme->road, 150);
    return ws_hex_mix(theme->town, tints[zone],
                      sheet->grain > WS_BUILDINGS_GRAIN ? 140
                      : zone == WS_ZONE_INDUSTRIAL      ? 50
                                                        : 0);
}

static void draw_lots(ws_sheet *sheet, const ws_city_road *road)
{
    const ws_city_theme *theme = &sheet->theme;
    ws_city_box near = ws_bounds_widened(sheet->bounds, 2 * sheet->grain);
    for (int32_t i = road->first_lot; i < road->first_lot + road->lot_count; i++) {
        const ws_city_lot *lot = &sheet->city->lots[i];
        bool garden = lot->building.type == WS_BUILDING_HOUSE && sheet->grain < LOTS_GRAIN;
        if ((lot->block >= 0 && sheet->grain >= LOTS_GRAIN) ||
            !ws_bounds_meet(ws_shape_bounds(lot->outline), near))
            continue;
        if (garden || lot->block < 0)
            fill(sheet, lot->outline,
                 ws_rgba_hex(garden ? theme->garden : block_colour(sheet, WS_ZONE_RESIDENTIAL)));
        if (sheet->grain < LOTS_GRAIN)
            outline_with(sheet, lot->outline, sheet->pen, ws_hex_veil(theme->ink, 30));
    }
}

void ws_sheet_plots(ws_sheet *sheet)
{
    const ws_city *city = sheet->city;
    /* A village's blocks are mostly grass. */
    bool village = city->road_count < VILLAGE_ROADS;
    draw_fields(sheet);
    for (int32_t i = 0; i < city->block_count; i++)
        if (ws_bounds_meet(city->blocks[i].bounds, sheet->bounds) &&
            (!village || city->blocks[i].zone >= WS_ZONE_PARK))
            fill_block(sheet, &city->blocks[i],
                       ws_rgba_hex(block_colour(sheet, (ws_land_use)city->blocks[i].zone)));
    for (int32_t i = 0; i < sheet->roads.count && sheet->grain < WS_STREETS_GRAIN / 2; i++)
        draw_lots(sheet, &city->roads[sheet->roads.roads[i]]);
}

/* In pixels. */
static double road_width(const ws_sheet *sheet, const ws_city_street *street)
{
    static const double least_points[] = {1.7, 1.1, 0};
    return ws_max(street->width_m * sheet->scale, least_points[street->road_class] * sheet->pen);
}

/* The part of a bridge that is over the water, with parapets and a shadow. */
static void draw_deck(ws_sheet *sheet, ws_vec2 from, ws_vec2 to, double width_px)
{
    const ws_city_site *site = &sheet->city->site;
    ws_vec2 along = ws_towards(from, to), drop = {2.5, 2.5};
    from = ws_moved(from, along, ws_city_sample(site, site->shore_m, from) - 4);
    to = ws_moved(to, along, 4 - ws_city_sample(site, site->shore_m, to));
    stroke(sheet, ws_vec2_add(from, drop), ws_vec2_add(to, drop), width_px,
           ws_hex_veil(sheet->theme.ink, 50));
    stroke(sheet, from, to, width_px + ws_max(2 * sheet->pen, 1.5 * sheet->scale),
           ws_rgba_hex(sheet->theme.ink));
}

void ws_sheet_roads(ws_sheet *sheet)
{
    const ws_city *city = sheet->city;
    const ws_city_theme *theme = &sheet->theme;
    ws_rgba casing = ws_rgba_hex(ws_hex_mix(theme->town, theme->ink, 84));
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t i = sheet->roads.count - 1; i >= 0; i--) {
            const ws_city_road *road = &city->roads[sheet->roads.roads[i]];
            const ws_city_street *street = &city->streets[road->street];
            ws_vec2 from = city->nodes[road->from], to = city->nodes[road->to];
            double width = road_width(sheet, street);
            if (!ws_bounds_meet(sheet->bounds,
                                ws_bounds_around(from, to, street->width_m + 6 + 3 * sheet->grain)))
                continue;
            bool highway = street->road_class == WS_ROAD_HIGHWAY && sheet->grain > LOTS_GRAIN;
            if (pass == 1)
                stroke(sheet, from, to, width, ws_rgba_hex(highway ? theme->highway : theme->road));
            if (pass == 0 && (highway || sheet->grain < CASING_GRAIN))
                stroke(sheet, from, to, width + 1.5 * sheet->pen, casing);
            if (pass == 0 && road->bridge)
                draw_deck(sheet, from, to, width);
        }
}

void ws_sheet_works(ws_sheet *sheet)
{
    const ws_city *city = sheet->city;
    ws_rgba ink = ws_rgba_hex(sheet->theme.ink), stone = ws_rgba_hex(0xB4AA98);
    for (int32_t i = 0; i < city->pier_count; i++) {
        const ws_vec2 *ends = city->piers[i].ends;
        stroke(sheet, ends[0], ends[1], 4 * sheet->scale + 1.4 * sheet->pen, ink);
        stroke(sheet, ends[0], ends[1], 4 * sheet->scale, ws_rgba_hex(0xD2B88C));
    }
    double wall = ws_max(3.6 * sheet->scale, 1.6 * sheet->pen),
           tower = ws_max(4.6 * sheet->scale, 1.3 * sheet->pen);
    bool hollow = sheet->grain < 1;
    for (int32_t i = 0; i < city->wall_count; i++) {
        const ws_vec2 *ends = city->walls[i].ends, drop = {2.2, 2.2};
        stroke(sheet, ws_vec2_add(ends[0], drop), ws_vec2_add(ends[1], drop), wall,
               ws_hex_veil(sheet->theme.ink, 50));
        stroke(sheet, ends[0], ends[1], wall, ink);
        if (hollow)
            stroke(sheet, ends[0], ends[1], wall - 2.4 * sheet->pen, stone);
    }
    for (int32_t i = 0; i < 2 * city->wall_count; i++) {
        ws_vec2 centre = ws_sheet_point(sheet, city->walls[i / 2].ends[i % 2]);
        ws_draw_line(&sheet->raster, centre, centre, 2 * tower, ink);
        if (hollow)
            ws_draw_line(&sheet->raster, centre, centre, 2 * tower - 3 * sheet->pen, stone);
    }
}
