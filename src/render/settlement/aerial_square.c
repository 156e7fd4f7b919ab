/* A town's square from above: its paving, fountain and market stalls. */
#include "gen/building/parts.h"
#include "render/city/market.h"
#include "render/settlement/aerial.h"

enum {
    PALE_STONE = 0xB2AB9B,
    DARK_STONE = 0x857F73,
    CIRCLE_CORNERS = 32
};

static const double PATH_M = 2.4, BAND_M = 0.7, APRON_M = 7;
static const double OBELISK_M = 1.3, OBELISK_SHADOW_M = 4, STALL_SHADOW_M = 1.1;

static ws_vec2 on_circle(ws_vec2 centre, double radius_m, int32_t corner)
{
    return ws_vec2_offset(centre, ws_vec2_heading(WS_TAU * corner / CIRCLE_CORNERS), radius_m);
}

/* The picture may be sheared, so a circle is drawn as a polygon on the ground. */
static void fill_circle(ws_street_map *map, ws_vec2 centre, double radius_m, ws_rgba colour)
{
    ws_vec2 corners[CIRCLE_CORNERS];
    for (int32_t i = 0; i < CIRCLE_CORNERS; i++)
        corners[i] = on_circle(centre, radius_m, i);
    ws_street_map_fill(map, (ws_polygon){corners, CIRCLE_CORNERS}, false, colour);
}

/* The sine of the turn at a corner, which is negative at a dent. */
static double turn_at(ws_polygon outline, int32_t i)
{
    const ws_vec2 *points = outline.points;
    int32_t n = outline.count;
    return ws_vec2_cross(ws_vec2_direction(points[(i + n - 1) % n], points[i]),
                         ws_vec2_direction(points[i], points[(i + 1) % n]));
}

/* Paths run from the corners to the fountain, and bands part the rings of stalls. */
static void draw_paving(ws_street_map *map, ws_polygon outline, const ws_market_square *market)
{
    const double least_turn = 0.3;
    ws_vec2 centre = market->fountain;
    bool convex = true;
    for (int32_t i = 0; i < outline.count; i++)
        convex &= turn_at(outline, i) > -least_turn;
    for (int32_t i = 0; convex && i < outline.count; i++)
        if (turn_at(outline, i) > least_turn)
            ws_street_map_line(map, centre, outline.points[i], PATH_M * map->scale,
                               ws_rgba_hex(PALE_STONE));
    fill_circle(map, centre, APRON_M, ws_rgba_hex(PALE_STONE));
    for (int32_t band = 0; APRON_M + band * WS_STALL_RING_GAP_M <= market->room_m; band++) {
        double radius_m = APRON_M + band * WS_STALL_RING_GAP_M;
        for (int32_t i = 0; i < CIRCLE_CORNERS; i++)
            ws_street_map_line(map, on_circle(centre, radius_m, i),
                               on_circle(centre, radius_m, i + 1), BAND_M * map->scale,
                               ws_rgba_hex(DARK_STONE));
    }
}

static void draw_fountain(ws_street_map *map, const ws_market_square *market)
{
    ws_vec2 at = market->fountain, down_sun = {1, 1};
    ws_rgba shadow = ws_hex_alpha(WS_AERIAL_SHADOW, 110);
    fill_circle(map, ws_vec2_offset(at, down_sun, 0.5), WS_FOUNTAIN_RADIUS_M, shadow);
    fill_circle(map, at, WS_FOUNTAIN_RADIUS_M, ws_rgba_hex(WS_WALL_STONE));
    fill_circle(map, at, WS_POOL_RADIUS_M,
                ws_rgba_hex(ws_hex_mix(market->pool, WS_AERIAL_SHADOW, 90)));
    ws_street_map_line(map, at, ws_vec2_offset(at, down_sun, OBELISK_SHADOW_M),
                       OBELISK_M * map->scale, shadow);
    ws_street_map_line(map, at, at, OBELISK_M * map->scale, ws_rgba_hex(WS_WHITE));
}

/* The part of an awning between two of its stripes' edges. */
static void fill_awning(ws_street_map *map, ws_vec2 at, ws_vec2 along, int32_t from, int32_t to,
                        ws_rgba colour)
{
    const double stripe_m = WS_STALL_WIDTH_M / WS_AWNING_STRIPES;
    ws_convex box = ws_convex_box(from * stripe_m - WS_STALL_WIDTH_M / 2, -WS_STALL_DEPTH_M / 2,
                                  to * stripe_m - WS_STALL_WIDTH_M / 2, WS_STALL_DEPTH_M / 2);
    for (int32_t k = 0; k < box.count; k++)
        box.points[k] = ws_vec2_offset(ws_vec2_offset(at, along, box.points[k].x),
                                       ws_vec2_perp(along), box.points[k].y);
    ws_street_map_fill(map, ws_convex_polygon(&box), true, colour);
}

static void draw_stall(ws_street_map *map, const ws_stall *stall)
{
    fill_awning(map, ws_vec2_offset(stall->at, (ws_vec2){1, 1}, STALL_SHADOW_M), stall->along, 0,
                WS_AWNING_STRIPES, ws_hex_alpha(WS_AERIAL_SHADOW, 110));
    fill_awning(map, stall->at, stall->along, 0, WS_AWNING_STRIPES,
                ws_rgba_hex(ws_hex_mix(stall->cloth, WS_AERIAL_SHADOW, 50)));
    for (int32_t i = 1; i < WS_AWNING_STRIPES; i += 2)
        fill_awning(map, stall->at, stall->along, i, i + 1, ws_hex_alpha(WS_WHITE, 190));
}

void ws_aerial_square(ws_street_map *map, const ws_city_block *square)
{
    ws_market_square market;
    if (!ws_market_square_of(map->city, square, &market))
        return;
    draw_paving(map, square->outline, &market);
    /* An unshaded picture is the ground under the models. */
    if (map->unshaded)
        return;
    draw_fountain(map, &market);
    for (int32_t i = 0; i < market.stall_count; i++)
        draw_stall(map, &market.stalls[i]);
}
