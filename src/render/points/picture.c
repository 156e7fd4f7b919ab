/*
 * Pictures of point sets: dots, or Voronoi cells as a stained-glass mosaic. Sizes follow the mean
 * gap between points, so that any count fills the picture alike. A set that was scattered by a
 * density picture is drawn as a stipple or a mosaic of that picture.
 */
#include <worldseed/points.h>

#include <worldseed/noise.h>
#include <worldseed/seed.h>

#include "core/colour.h"
#include "core/vector.h"
#include "render/draw.h"

static const uint32_t DARK = 0x10141C, LIGHT = 0xF6F2E8;
static const double MIN_OUTLINED_GAP_PX = 12;
static const double DOT_GAPS = 0.14, MIN_DOT_PX = 0.6, MAX_DOT_PX = 5, MAX_OUTLINE_PX = 2.5;
/* In widths of a cell's outline. */
static const double TRIANGLE_WIDTHS = 0.6, SITE_WIDTHS = 1.2;

/* The side of the square that each point has to itself, on average. */
static double mean_gap(const ws_points *set)
{
    return sqrt((double)set->width * set->height / ws_maxi(set->count, 1));
}

static double mean_brightness(const ws_picture *picture)
{
    int64_t sum = 0;
    for (int32_t i = 0; i < picture->width * picture->height; i++)
        sum += picture->brightness[i];
    return (double)sum / UINT16_MAX / picture->width / picture->height;
}

ws_status ws_points_render(ws_arena *arena, const ws_points *points, ws_raster *out)
{
    ws_raster raster;
    ws_status status = ws_canvas_make_filled(arena, points->width, points->height,
                                             ws_rgba_hex(points->inverted ? LIGHT : DARK), &raster);
    if (status != WS_OK)
        return status;
    /* At the picture's brightest, the dots just touch. */
    double radius = points->density
                        ? 0.5 * mean_gap(points) * sqrt(mean_brightness(points->density))
                        : ws_clamp(DOT_GAPS * mean_gap(points), MIN_DOT_PX, MAX_DOT_PX);
    for (int32_t i = 0; i < points->count; i++)
        ws_draw_disc(&raster, points->points[i], radius,
                     ws_rgba_hex(points->inverted ? DARK : LIGHT));
    *out = raster;
    return WS_OK;
}

/* Read at the cell's middle: at the rim of a dense part, the site is far from most of its cell. */
static ws_rgb picture_tone(const ws_points *set, const ws_voronoi_cell *cell)
{
    ws_vec2 sum = cell->site;
    for (int32_t k = 0; k < cell->corner_count; k++)
        sum = ws_vec2_add(sum, cell->polygon[k]);
    ws_vec2 middle = ws_vec2_scale(sum, 1.0 / (cell->corner_count + 1));
    const ws_picture *picture = set->density;
    int32_t x = ws_mini((int32_t)(middle.x * picture->width / set->width), picture->width - 1);
    int32_t y = ws_mini((int32_t)(middle.y * picture->height / set->height), picture->height - 1);
    float tone = (float)picture->brightness[y * picture->width + x] / UINT16_MAX;
    return ws_rgb_mix(ws_rgb_from_hex(DARK), ws_rgb_from_hex(LIGHT),
                      set->inverted ? 1 - tone : tone);
}

static const double DRIFTS_ACROSS = 2.5, DRIFT_CONTRAST = 1.1, CELL_JITTER = 0.22;
/* The darkest glass has a hue from teal to pink. These change towards the lightest. */
static const double FIRST_HUE = 0.42, BLUE_HUE = 0.68, HUE_TURN = 0.3;
static const double DARK_SATURATION = 0.72, SATURATION_LOSS = 0.3, DARK_VALUE = 0.32,
                    VALUE_GAIN = 0.68;

/* Broad drifts of colour, with each cell a little off its neighbours, as in stained glass. */
static ws_rgb glass_colour(uint64_t seed, const ws_points *set, ws_vec2 site, int32_t index)
{
    ws_fractal drifts = ws_fractal_make(seed, 2);
    double cells = DRIFTS_ACROSS / ws_maxi(set->width, set->height);
    double t = 0.5 + DRIFT_CONTRAST *
                         ws_noise_at2(&drifts, (float)(site.x * cells), (float)(site.y * cells));
    t = ws_clamp(t + CELL_JITTER * (ws_seed_unit(ws_seed_nth(seed, index)) - 0.5), 0, 1);
    /* Lighter colours lean towards yellow, by whichever way is shorter. */
    double hue = FIRST_HUE + 0.5 * ws_seed_unit(seed), turn = hue < BLUE_HUE ? -HUE_TURN : HUE_TURN;
    return ws_hsv_colour(hue + turn * t * t, DARK_SATURATION - SATURATION_LOSS * t,
                         DARK_VALUE + VALUE_GAIN * t);
}

static void draw_sides(ws_raster *raster, const ws_voronoi_cell *cell, double width)
{
    for (int32_t k = 0; k < cell->corner_count; k++) {
        ws_vec2 from = cell->polygon[k], to = cell->polygon[(k + 1) % cell->corner_count];
        /* The cell beyond has the same side the other way round. */
        if (from.x < to.x || (from.x == to.x && from.y < to.y))
            ws_draw_line(raster, from, to, width, ws_rgba_hex(DARK));
    }
}

static void draw_triangles(ws_raster *raster, const ws_points *set, const ws_delaunay *triangles,
                           double width)
{
    for (int32_t side = 0; side < 3 * triangles->triangle_count; side++) {
        int32_t next = side % 3 == 2 ? side - 2 : side + 1;
        if (triangles->twins[side] < side)
            ws_draw_line(raster, set->points[triangles->corners[side]],
                         set->points[triangles->corners[next]], width, ws_rgba_hex(LIGHT));
    }
}

ws_status ws_voronoi_render(ws_arena *arena, uint64_t seed, const ws_points *points,
                            const ws_voronoi_cell *cells, const ws_delaunay *triangles,
                            ws_raster *out)
{
    ws_raster raster;
    ws_status status =
        ws_canvas_make_filled(arena, points->width, points->height, ws_rgba_hex(DARK), &raster);
    if (status != WS_OK)
        return status;
    seed = ws_seed_child(seed, "colours");
    for (int32_t i = 0; i < points->count; i++) {
        ws_rgb colour = points->density ? picture_tone(points, &cells[i])
                                        : glass_colour(seed, points, cells[i].site, i);
        ws_draw_polygon(&raster, cells[i].polygon, cells[i].corner_count, ws_rgb_opaque(colour));
    }
    /* Between small cells, the background that shows through their soft edges is line enough. */
    double gap = mean_gap(points), width = ws_min(gap / 20, MAX_OUTLINE_PX);
    for (int32_t i = 0; gap >= MIN_OUTLINED_GAP_PX && i < points->count; i++)
        draw_sides(&raster, &cells[i], width);
    if (triangles)
        draw_triangles(&raster, points, triangles, width * TRIANGLE_WIDTHS);
    for (int32_t i = 0; gap >= MIN_OUTLINED_GAP_PX && i < points->count; i++)
        ws_draw_disc(&raster, cells[i].site, width * SITE_WIDTHS,
                     ws_rgba_hex(triangles ? LIGHT : DARK));
    *out = raster;
    return WS_OK;
}
