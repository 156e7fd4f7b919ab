/*
 * Elite's galactic chart and short-range chart. Each draws the jumps that a full tank allows, then
 * the systems as dots, then as many names as fit, most important first. A dot's colour shows its
 * economy, and its size its tech level.
 */
#include <worldseed/elite.h>

#include <stdio.h>

#include "core/colour.h"
#include "core/geometry/plane.h"
#include "render/draw.h"
#include "render/labels.h"

enum {
    HEADER_PX = 52,
    FOOTER_PX = 36,
    MARGIN_PX = 24,
    GALAXY_PX_PER_UNIT = 5,
    SHORT_RANGE_PX = 720
};

static const ws_rgba BACKGROUND = {7, 10, 20, 255}, PANEL = {13, 19, 35, 255};
static const ws_rgba RULE = {52, 70, 110, 255}, JUMP = {70, 110, 175, 95};
static const ws_rgba TEXT = {232, 238, 250, 255}, FAINT_TEXT = {150, 165, 195, 255};
static const ws_rgba HIGHLIGHT = {255, 214, 92, 255};

/* Industry runs from amber to red, and farming from teal to lime. */
static const uint32_t economy_colours[] = {0xFFD98A, 0xFFA557, 0xF2695C, 0xE68AC3,
                                           0x7FB2FF, 0x58E6D0, 0x6FDB7C, 0xB9CF62};

static const double DOT_PX = 1.7, DOT_PX_PER_TECH_LEVEL = 0.15, MAX_DOT_SCALE = 2.2;
static const double INNER_GLOW_RADII = 1.45, OUTER_GLOW_RADII = 2.1, ROUTE_PX = 2.5;
/* The circle of a ship's range, as a share of the short-range chart. */
static const double RANGE_SHARE = 0.33;

typedef struct chart {
    const ws_elite_galaxy *galaxy;
    ws_raster raster;
    ws_labels labels;
    ws_vec2 origin_px;
    double px_per_unit, dot_scale;
} chart;

static ws_vec2 pixel_of(const chart *map, const ws_elite_system *system)
{
    ws_vec2 units = {system->x, system->y / 2.0};
    return ws_vec2_offset(map->origin_px, units, map->px_per_unit);
}

static double dot_radius(const chart *map, const ws_elite_system *system)
{
    return (DOT_PX + DOT_PX_PER_TECH_LEVEL * system->tech_level) * map->dot_scale;
}

static ws_status open_chart(ws_arena *arena, chart *map, int32_t width, int32_t height)
{
    ws_status status = ws_canvas_make_filled(arena, width, HEADER_PX + height + FOOTER_PX,
                                             BACKGROUND, &map->raster);
    if (status == WS_OK)
        status = ws_labels_make(arena, &map->raster, BACKGROUND, &map->labels);
    if (status != WS_OK)
        return status;
    ws_labels_reserve(&map->labels, 0, 0, width, HEADER_PX);
    ws_labels_reserve(&map->labels, 0, HEADER_PX + height, width, FOOTER_PX);
    return WS_OK;
}

static void draw_jumps(chart *map)
{
    const ws_elite_system *systems = map->galaxy->systems;
    for (int32_t a = 0; a < WS_ELITE_SYSTEMS; a++)
        for (int32_t b = 0; b < a; b++)
            if (ws_elite_distance_tenths(&systems[a], &systems[b]) <= WS_ELITE_FULL_TANK_TENTHS)
                ws_draw_line(&map->raster, pixel_of(map, &systems[a]), pixel_of(map, &systems[b]),
                             1, JUMP);
}

static void draw_leg(chart *map, const ws_elite_system *from, const ws_elite_system *to,
                     double width)
{
    ws_draw_line(&map->raster, pixel_of(map, from), pixel_of(map, to), width,
                 ws_rgba_with_alpha(HIGHLIGHT, 200));
    ws_labels_reserve_line(&map->labels, pixel_of(map, from), pixel_of(map, to));
}

static void draw_systems(chart *map)
{
    for (int32_t i = 0; i < WS_ELITE_SYSTEMS; i++) {
        const ws_elite_system *system = &map->galaxy->systems[i];
        ws_rgba colour = ws_rgba_hex(economy_colours[system->economy]);
        ws_vec2 at = pixel_of(map, system);
        double radius = dot_radius(map, system);
        ws_draw_disc(&map->raster, at, radius * OUTER_GLOW_RADII, ws_rgba_with_alpha(colour, 20));
        ws_draw_disc(&map->raster, at, radius * INNER_GLOW_RADII, ws_rgba_with_alpha(colour, 40));
        ws_draw_disc(&map->raster, at, radius, colour);
        ws_labels_reserve_dot(&map->labels, at, radius);
    }
}

static void name_system(chart *map, const ws_elite_system *system, int32_t scale, ws_rgba colour)
{
    ws_vec2 at = pixel_of(map, system);
    if (at.x >= 0 && at.x < map->raster.width && at.y >= HEADER_PX &&
        at.y < map->raster.height - FOOTER_PX)
        ws_labels_place(&map->labels, at, dot_radius(map, system), system->name, scale, colour);
}

static void draw_legend(ws_raster *raster, int32_t top)
{
    int32_t pitch = ws_mini((raster->width - 2 * MARGIN_PX) / 4, 170);
    for (int32_t economy = 0; economy < WS_COUNT(economy_colours); economy++) {
        int32_t x = MARGIN_PX + economy % 4 * pitch, y = top + 4 + economy / 4 * 15;
        ws_draw_disc(raster, (ws_vec2){x + 4, y + 7}, 3.5, ws_rgba_hex(economy_colours[economy]));
        ws_draw_text(raster, x + 14, y, ws_elite_economy_names[economy], 1, FAINT_TEXT);
    }
}

static void draw_frame(ws_raster *raster, const char *title, const char *note)
{
    int32_t footer = raster->height - FOOTER_PX;
    ws_draw_box(raster, 0, 0, raster->width, HEADER_PX, PANEL);
    ws_draw_box(raster, 0, HEADER_PX - 1, raster->width, 1, RULE);
    ws_draw_box(raster, 0, footer, raster->width, FOOTER_PX, PANEL);
    ws_draw_box(raster, 0, footer, raster->width, 1, RULE);
    ws_draw_text(raster, MARGIN_PX, 13, title, 2, TEXT);
    ws_draw_text(raster, raster->width - MARGIN_PX - ws_text_width(note, 1), 22, note, 1,
                 HIGHLIGHT);
    draw_legend(raster, footer);
}

ws_status ws_elite_render_chart(ws_arena *arena, const ws_elite_galaxy *galaxy,
                                const ws_elite_route *route, ws_raster *out)
{
    chart map = {galaxy, .origin_px = {MARGIN_PX, HEADER_PX + MARGIN_PX},
                 .px_per_unit = GALAXY_PX_PER_UNIT, .dot_scale = 1};
    ws_status status = open_chart(arena, &map, 256 * GALAXY_PX_PER_UNIT + 2 * MARGIN_PX,
                                  128 * GALAXY_PX_PER_UNIT + 2 * MARGIN_PX);
    if (status != WS_OK)
        return status;

    int32_t hop_count = route ? route->hop_count : 0;
    bool named[WS_ELITE_SYSTEMS] = {false};
    draw_jumps(&map);
    for (int32_t i = 1; i < hop_count; i++)
        draw_leg(&map, route->hops[i - 1].system, route->hops[i].system, ROUTE_PX);
    draw_systems(&map);
    for (int32_t i = 0; i < hop_count; i++) {
        name_system(&map, route->hops[i].system, 1, HIGHLIGHT);
        named[route->hops[i].system->index] = true;
    }
    for (int32_t i = 0; i < WS_ELITE_SYSTEMS; i++)
        if (!named[i])
            name_system(&map, &galaxy->systems[i], 1,
                        route ? ws_rgba_with_alpha(FAINT_TEXT, 150) : FAINT_TEXT);

    char title[32], note[96] = "";
    (void)snprintf(title, sizeof title, "GALACTIC CHART %d", (int)galaxy->number);
    if (hop_count > 0)
        (void)snprintf(note, sizeof note, "%s to %s: %.1f light years, jumps: %d",
                       route->hops[0].system->name, route->hops[hop_count - 1].system->name,
                       route->distance_ly, (int)hop_count - 1);
    draw_frame(&map.raster, title, route && hop_count == 0 ? "Unreachable" : note);
    *out = map.raster;
    return WS_OK;
}

ws_status ws_elite_render_short_range(ws_arena *arena, const ws_elite_galaxy *galaxy, int32_t index,
                                      int32_t range_tenths, ws_raster *out)
{
    if ((uint32_t)index >= WS_ELITE_SYSTEMS || range_tenths < 0)
        return WS_ERR_PARAM;
    const ws_elite_system *home = &galaxy->systems[index];
    /* Distances round down to whole units, so the circle stands at the first one out of range. */
    int32_t reach_units = range_tenths / 4 + 1;
    ws_vec2 centre = {SHORT_RANGE_PX / 2.0, HEADER_PX + SHORT_RANGE_PX / 2.0};
    chart map = {galaxy, .px_per_unit = SHORT_RANGE_PX * RANGE_SHARE / ws_maxi(reach_units, 12)};
    map.dot_scale = ws_clamp(map.px_per_unit / 6, 1, MAX_DOT_SCALE);
    map.origin_px = ws_vec2_sub(centre, pixel_of(&map, home));
    ws_status status = open_chart(arena, &map, SHORT_RANGE_PX, SHORT_RANGE_PX);
    if (status != WS_OK)
        return status;

    ws_elite_jump jumps[WS_ELITE_SYSTEMS];
    int32_t count = ws_elite_neighbours(galaxy, index, range_tenths, jumps);
    ws_draw_disc(&map.raster, centre, reach_units * map.px_per_unit, ws_rgba_with_alpha(RULE, 45));
    ws_draw_ring(&map.raster, centre, reach_units * map.px_per_unit, 1.5,
                 ws_rgba_with_alpha(HIGHLIGHT, 150));
    draw_jumps(&map);
    for (int32_t i = 0; i < count; i++)
        draw_leg(&map, home, jumps[i].system, 1);
    draw_systems(&map);
    name_system(&map, home, 1, HIGHLIGHT);
    for (int32_t i = 0; i < count; i++) {
        char text[32];
        (void)snprintf(text, sizeof text, "%s %.1f", jumps[i].system->name, jumps[i].distance_ly);
        ws_labels_place(&map.labels, pixel_of(&map, jumps[i].system),
                        dot_radius(&map, jumps[i].system), text, 1, TEXT);
    }
    for (int32_t i = 0; i < WS_ELITE_SYSTEMS; i++)
        if (ws_elite_distance_tenths(home, &galaxy->systems[i]) > range_tenths)
            name_system(&map, &galaxy->systems[i], 1, FAINT_TEXT);

    char note[96];
    (void)snprintf(note, sizeof note, "%s, %s, tech level %d",
                   ws_elite_economy_names[home->economy],
                   ws_elite_government_names[home->government], (int)home->tech_level);
    draw_frame(&map.raster, home->name, note);
    *out = map.raster;
    return WS_OK;
}
