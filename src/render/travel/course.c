/* A route drawn over the galaxy, framed to fit, with its stops named where there is room. */
#include <worldseed/travel_picture.h>

#include <stdio.h>

#include "core/geometry/plane.h"
#include "render/labels.h"
#include "render/travel/layers.h"

#define NEAREST_LY_PER_PIXEL 0.04

enum {
    MIN_SIDE_PX = 256,
    MARGIN_PX = 64,
    FOOTER_PX = 30,
    DOTTED_FROM_PX = 7, /* The mean jump from which stops are marked, and named. */
    NAMED_FROM_PX = 16,
    END_RADIUS_PX = 8
};

static const ws_rgba ROUTE_COLOUR = {255, 214, 92, 255}, TEXT_COLOUR = {240, 244, 255, 255};
static const ws_rgba SHADOW_COLOUR = {4, 6, 14, 200}, FAILURE_COLOUR = {255, 120, 105, 255};

/* The line, and each stop, stands on a shadow that parts it from the stars. */
static const double LINE_PX = 2.2, LINE_SHADOW_PX = 6, LINE_SHADOW_OPACITY = 0.4;
static const double MAX_STOP_PX = 3.2, STOP_SHADOW_PX = 1.2, END_SHADOW_OPACITY = 0.6,
                    FOOTER_OPACITY = 0.94;

typedef struct route_map {
    const ws_galaxy *galaxy;
    ws_galaxy_view view;
    ws_raster raster;
    ws_labels labels;
} route_map;

static ws_galaxy_view frame(ws_stops stops, const ws_course_picture *picture)
{
    ws_vec2 least = stops.items[0].position, most = least;
    for (int32_t i = 1; i < stops.count; i++) {
        ws_vec2 at = stops.items[i].position;
        least = (ws_vec2){ws_min(least.x, at.x), ws_min(least.y, at.y)};
        most = (ws_vec2){ws_max(most.x, at.x), ws_max(most.y, at.y)};
    }
    double scale = ws_max((most.x - least.x) / (picture->width - 2 * MARGIN_PX),
                          (most.y - least.y) / (picture->height - FOOTER_PX - 2 * MARGIN_PX));
    scale = ws_max(scale, NEAREST_LY_PER_PIXEL);
    /* On a whole pixel, as the stars are drawn. */
    double left = floor((least.x + most.x) / 2 / scale - picture->width / 2.0);
    double top = floor((least.y + most.y) / 2 / scale - (picture->height - FOOTER_PX) / 2.0);
    return (ws_galaxy_view){.left_ly = left * scale,
                            .top_ly = top * scale,
                            .ly_per_pixel = scale,
                            .width = picture->width,
                            .height = picture->height,
                            .pixel_ratio = 1};
}

static ws_vec2 pixel_of(const route_map *map, const ws_stop *stop)
{
    return ws_galaxy_view_pixel(&map->view, stop->position.x, stop->position.y);
}

/* Stops too close to tell apart are passed over, or overlapping strokes would blot the line. */
static void stroke(route_map *map, ws_stops hops, double width, ws_rgba colour)
{
    ws_vec2 from = pixel_of(map, &hops.items[0]);
    for (int32_t i = 1; i < hops.count; i++) {
        ws_vec2 to = pixel_of(map, &hops.items[i]);
        if (i + 1 < hops.count && ws_vec2_distance(to, from) < 3)
            continue;
        ws_draw_line(&map->raster, from, to, width, colour);
        ws_labels_reserve_line(&map->labels, from, to);
        from = to;
    }
}

static void name_stop(route_map *map, const ws_stop *stop, double radius, int32_t scale,
                      ws_rgba colour)
{
    ws_star star;
    if (ws_star_find(map->galaxy, stop->key, &star) == WS_OK)
        ws_labels_place(&map->labels, pixel_of(map, stop), radius, star.name, scale, colour);
}

static void mark_stops(route_map *map, ws_stops stops, double jump_px)
{
    for (int32_t i = 0; i < stops.count; i++) {
        ws_vec2 at = pixel_of(map, &stops.items[i]);
        bool end = i == 0 || i == stops.count - 1;
        if (end) {
            ws_draw_ring(&map->raster, at, END_RADIUS_PX, 5,
                         ws_rgba_faded(SHADOW_COLOUR, END_SHADOW_OPACITY));
            ws_draw_ring(&map->raster, at, END_RADIUS_PX, 2, i == 0 ? TEXT_COLOUR : ROUTE_COLOUR);
        }
        if (end || jump_px >= DOTTED_FROM_PX) {
            double radius = ws_clamp(jump_px / 6, 2, MAX_STOP_PX);
            ws_draw_disc(&map->raster, at, radius + STOP_SHADOW_PX, SHADOW_COLOUR);
            ws_draw_disc(&map->raster, at, radius, TEXT_COLOUR);
            ws_labels_reserve_dot(&map->labels, at, end ? END_RADIUS_PX : radius);
        }
    }
    int32_t scale = map->raster.width >= 2 * MIN_SIDE_PX ? 2 : 1;
    name_stop(map, &stops.items[0], END_RADIUS_PX + 2, scale, TEXT_COLOUR);
    if (stops.count > 1)
        name_stop(map, &stops.items[stops.count - 1], END_RADIUS_PX + 2, scale, ROUTE_COLOUR);
    for (int32_t i = 1; i + 1 < stops.count && jump_px >= NAMED_FROM_PX; i++)
        name_stop(map, &stops.items[i], 4, 1, TEXT_COLOUR);
}

/* A bar of 1, 2 or 5 times a power of ten light years. */
static void draw_scale(route_map *map, int32_t y)
{
    int32_t length_ly = 1;
    for (int32_t step = 0; length_ly < 30 * map->view.ly_per_pixel; step++)
        length_ly = step % 3 == 1 ? length_ly / 2 * 5 : length_ly * 2;
    char text[24];
    (void)snprintf(text, sizeof text, "%d ly", (int)length_ly);
    int32_t width = (int32_t)(length_ly / map->view.ly_per_pixel),
            x = map->raster.width - 12 - width;
    ws_draw_label(&map->raster, x + width - ws_text_width(text, 1), y - 14, text, 1, TEXT_COLOUR,
                  SHADOW_COLOUR);
    ws_draw_box(&map->raster, x, y, width, 2, TEXT_COLOUR);
}

static void draw_footer(route_map *map, const ws_course *course)
{
    char text[96];
    int32_t top = map->raster.height - FOOTER_PX, jumps = course->hops.count - 1;
    bool found = course->outcome == WS_OUTCOME_FOUND;
    if (found)
        (void)snprintf(text, sizeof text, "%.1f ly in %d jump%s", course->distance_ly, (int)jumps,
                       jumps == 1 ? "" : "s");
    else
        (void)snprintf(text, sizeof text,
                       course->outcome == WS_OUTCOME_UNREACHABLE ? "Unreachable"
                                                                 : "Search cut short");
    ws_draw_box(&map->raster, 0, top, map->raster.width, FOOTER_PX,
                ws_rgba_faded(SHADOW_COLOUR, FOOTER_OPACITY));
    ws_draw_text(&map->raster, 12, top + 9, text, 1, found ? ROUTE_COLOUR : FAILURE_COLOUR);
    draw_scale(map, top + 21);
}

static ws_status find_ends(const ws_galaxy *galaxy, const ws_trip *trip, ws_stop ends[2])
{
    for (int32_t i = 0; i < 2; i++) {
        ws_star star;
        if (ws_star_find(galaxy, i == 0 ? trip->from : trip->to, &star) != WS_OK)
            return WS_ERR_NOT_FOUND;
        ends[i] = (ws_stop){star.key, {star.position.x, star.position.y}, 0};
    }
    return WS_OK;
}

ws_status ws_course_render(ws_arena *arena, const ws_galaxy *galaxy, const ws_trip *trip,
                           const ws_course *course, const ws_course_picture *picture,
                           ws_raster *out)
{
    ws_stop ends[2];
    ws_status status = ws_mini(picture->width, picture->height) >= MIN_SIDE_PX
                           ? find_ends(galaxy, trip, ends)
                           : WS_ERR_PARAM;
    if (status != WS_OK)
        return status;
    bool found = course->outcome == WS_OUTCOME_FOUND;
    ws_stops stops = found ? course->hops : (ws_stops){ends, 2};
    route_map map = {galaxy, frame(stops, picture)};
    status = ws_galaxy_render(arena, galaxy, &map.view, picture->layers, &map.raster);
    if (status == WS_OK)
        status = ws_labels_make(arena, &map.raster, SHADOW_COLOUR, &map.labels);
    if (status != WS_OK)
        return status;

    ws_labels_reserve(&map.labels, 0, picture->height - FOOTER_PX, picture->width, FOOTER_PX);
    if (found) {
        stroke(&map, stops, LINE_SHADOW_PX, ws_rgba_faded(SHADOW_COLOUR, LINE_SHADOW_OPACITY));
        stroke(&map, stops, LINE_PX, ROUTE_COLOUR);
    }
    mark_stops(&map, stops, course->distance_ly / stops.count / map.view.ly_per_pixel);
    draw_footer(&map, course);
    *out = map.raster;
    return WS_OK;
}
