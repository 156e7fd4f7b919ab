/* A route over the galaxy's own picture, framed to fit, with its stops named where there is room.
 */
#include <worldseed/travel_picture.h>

#include <stdio.h>

#include "core/font.h"
#include "core/vector.h"
#include "render/draw.h"
#include "render/labels.h"
#include "render/travel/layers.h"

#define NEAREST_LY_PER_PIXEL 0.04

enum {
    LEAST_SIDE_PX = 256,
    MARGIN_PX = 64,
    FOOTER_PX = 30,
    DOTTED_FROM_PX = 7, /* The mean jump from which stops are marked, and named. */
    NAMED_FROM_PX = 16,
    END_RADIUS_PX = 8
};

static const ws_rgba gold = {255, 214, 92, 255}, ink = {240, 244, 255, 255};
static const ws_rgba shade = {4, 6, 14, 200}, alarm = {255, 120, 105, 255};

typedef struct sheet {
    const ws_galaxy *galaxy;
    ws_galaxy_view view;
    ws_raster raster;
    ws_labels labels;
} sheet;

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
    return (ws_galaxy_view){left * scale, top * scale, scale, picture->width, picture->height, 1};
}

static ws_vec2 pixel_of(const sheet *page, const ws_stop *stop)
{
    return ws_galaxy_view_pixel(&page->view, stop->position.x, stop->position.y);
}

/* Stops too close to tell apart are passed over, or overlapping strokes would blot the line. */
static void stroke(sheet *page, ws_stops hops, double width, ws_rgba colour)
{
    ws_vec2 from = pixel_of(page, &hops.items[0]);
    for (int32_t i = 1; i < hops.count; i++) {
        ws_vec2 to = pixel_of(page, &hops.items[i]);
        if (i + 1 < hops.count && ws_vec2_length(ws_vec2_sub(to, from)) < 3)
            continue;
        ws_draw_line(&page->raster, from, to, width, colour);
        ws_labels_reserve_line(&page->labels, from, to);
        from = to;
    }
}

static void name_stop(sheet *page, const ws_stop *stop, double radius, int32_t scale,
                      ws_rgba colour)
{
    ws_star star;
    if (ws_star_find(page->galaxy, stop->key, &star) == WS_OK)
        ws_labels_place(&page->labels, pixel_of(page, stop), radius, star.name, scale, colour);
}

static void mark_stops(sheet *page, ws_stops stops, double jump_px)
{
    for (int32_t i = 0; i < stops.count; i++) {
        ws_vec2 at = pixel_of(page, &stops.items[i]);
        bool end = i == 0 || i == stops.count - 1;
        if (end) {
            ws_draw_ring(&page->raster, at, END_RADIUS_PX, 5, ws_rgba_faded(shade, 0.6));
            ws_draw_ring(&page->raster, at, END_RADIUS_PX, 2, i == 0 ? ink : gold);
        }
        if (end || jump_px >= DOTTED_FROM_PX) {
            double radius = ws_clamp(jump_px / 6, 2, 3.2);
            ws_draw_disc(&page->raster, at, radius + 1.2, shade);
            ws_draw_disc(&page->raster, at, radius, ink);
            ws_labels_reserve_dot(&page->labels, at, end ? END_RADIUS_PX : radius);
        }
    }
    int32_t scale = page->raster.width >= 2 * LEAST_SIDE_PX ? 2 : 1;
    name_stop(page, &stops.items[0], END_RADIUS_PX + 2, scale, ink);
    if (stops.count > 1)
        name_stop(page, &stops.items[stops.count - 1], END_RADIUS_PX + 2, scale, gold);
    for (int32_t i = 1; i + 1 < stops.count && jump_px >= NAMED_FROM_PX; i++)
        name_stop(page, &stops.items[i], 4, 1, ink);
}

/* A bar of 1, 2 or 5 times a power of ten light years. */
static void draw_scale(sheet *page, int32_t y)
{
    int32_t length_ly = 1;
    for (int32_t step = 0; length_ly < 30 * page->view.ly_per_pixel; step++)
        length_ly = step % 3 == 1 ? length_ly / 2 * 5 : length_ly * 2;
    char text[24];
    (void)snprintf(text, sizeof text, "%d ly", (int)length_ly);
    int32_t width = (int32_t)(length_ly / page->view.ly_per_pixel),
            x = page->raster.width - 12 - width;
    ws_draw_label(&page->raster, x + width - ws_font_measure(&ws_font_6x13, text), y - 14, text, 1,
                  ink, shade);
    ws_draw_box(&page->raster, x, y, width, 2, ink);
}

static void draw_footer(sheet *page, const ws_course *course)
{
    char text[96];
    int32_t top = page->raster.height - FOOTER_PX, jumps = course->hops.count - 1;
    bool found = course->outcome == WS_OUTCOME_FOUND;
    if (found)
        (void)snprintf(text, sizeof text, "%.1f ly in %d jump%s", course->distance_ly, (int)jumps,
                       jumps == 1 ? "" : "s");
    else
        (void)snprintf(text, sizeof text,
                       course->outcome == WS_OUTCOME_UNREACHABLE ? "Unreachable"
                                                                 : "Search cut short");
    ws_draw_box(&page->raster, 0, top, page->raster.width, FOOTER_PX, ws_rgba_faded(shade, 0.94));
    ws_draw_text(&page->raster, 12, top + 9, text, 1, found ? gold : alarm);
    draw_scale(page, top + 21);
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
    ws_status status = ws_mini(picture->width, picture->height) >= LEAST_SIDE_PX
                           ? find_ends(galaxy, trip, ends)
                           : WS_ERR_PARAM;
    if (status != WS_OK)
        return status;
    bool found = course->outcome == WS_OUTCOME_FOUND;
    ws_stops stops = found ? course->hops : (ws_stops){ends, 2};
    sheet page = {galaxy, frame(stops, picture)};
    status = ws_galaxy_render(arena, galaxy, &page.view, picture->layers, &page.raster);
    if (status == WS_OK)
        status = ws_labels_make(arena, &page.raster, shade, &page.labels);
    if (status != WS_OK)
        return status;

    ws_labels_reserve(&page.labels, 0, picture->height - FOOTER_PX, picture->width, FOOTER_PX);
    if (found) {
        stroke(&page, stops, 6, ws_rgba_faded(shade, 0.4));
        stroke(&page, stops, 2.2, gold);
    }
    mark_stops(&page, stops, course->distance_ly / stops.count / page.view.ly_per_pixel);
    draw_footer(&page, course);
    *out = page.raster;
    return WS_OK;
}
