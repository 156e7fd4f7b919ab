#include "gen/ship/plating.h"

#include <string.h>

#include <worldseed/seed.h>

#include "core/assert.h"
#include "core/maths.h"
#include "gen/ship/livery.h"

/* A glyph is at most 39 boxes, so 9 stamps mirrored twice fit WS_PLATING_MAX_BOXES. */
enum {
    FIRST_STAMPS = 4,
    OPERATIONS = 5,
    MAX_MIRRORS = 2,
    THINNEST_STROKE = 2
};

static void record_step(ws_plating *pattern, ws_ship_operation operation, int32_t axis,
                        int32_t voxels)
{
    WS_ASSERT(pattern->step_count < WS_PLATING_MAX_STEPS);
    pattern->steps[pattern->step_count++] = (ws_ship_step){(int32_t)operation, axis, voxels};
}

static ws_plating_box bounding_box(const ws_plating *pattern)
{
    ws_plating_box bounds = pattern->boxes[0];
    for (int32_t i = 1; i < pattern->box_count; i++)
        for (int axis = 0; axis < 3; axis++) {
            bounds.low[axis] = ws_mini(bounds.low[axis], pattern->boxes[i].low[axis]);
            bounds.high[axis] = ws_maxi(bounds.high[axis], pattern->boxes[i].high[axis]);
        }
    return bounds;
}

/* Moves the pattern's lowest corner to the origin, and returns its new bounds. */
static ws_plating_box square(ws_plating *pattern)
{
    ws_plating_box bounds = bounding_box(pattern);
    for (int axis = 0; axis < 3; axis++) {
        for (int32_t i = 0; i < pattern->box_count; i++) {
            pattern->boxes[i].low[axis] -= bounds.low[axis];
            pattern->boxes[i].high[axis] -= bounds.low[axis];
        }
        bounds.high[axis] -= bounds.low[axis];
        bounds.low[axis] = 0;
    }
    return bounds;
}

static ws_plating_box reflected(ws_plating_box box, int32_t axis, int32_t twice_plane)
{
    int32_t low = twice_plane - box.high[axis];
    box.high[axis] = twice_plane - box.low[axis];
    box.low[axis] = low;
    return box;
}

static void flip(ws_plating *pattern, int32_t axis)
{
    int32_t far = square(pattern).high[axis];
    for (int32_t i = 0; i < pattern->box_count; i++)
        pattern->boxes[i] = reflected(pattern->boxes[i], axis, far);
    record_step(pattern, WS_SHIP_FLIP, axis, 0);
}

static void mirror(ws_plating *pattern, int32_t axis)
{
    WS_ASSERT(2 * pattern->box_count <= WS_PLATING_MAX_BOXES);
    square(pattern);
    for (int32_t i = 0; i < pattern->box_count; i++)
        pattern->boxes[pattern->box_count + i] = reflected(pattern->boxes[i], axis, 0);
    pattern->box_count *= 2;
    square(pattern);
    record_step(pattern, WS_SHIP_MIRROR, axis, 0);
}

/* Takes a share of the pattern off its high face, or for a negative share its low face. */
static void shave(ws_plating *pattern, int32_t axis, double share)
{
    int32_t size = square(pattern).high[axis], depth = (int32_t)(size * share), kept = 0;
    if (depth == 0)
        return;
    for (int32_t i = 0; i < pattern->box_count; i++) {
        ws_plating_box box = pattern->boxes[i];
        box.low[axis] = ws_maxi(box.low[axis], -depth);
        box.high[axis] = ws_mini(box.high[axis], size - depth);
        if (box.low[axis] < box.high[axis])
            pattern->boxes[kept++] = box;
    }
    pattern->box_count = kept;
    square(pattern);
    record_step(pattern, WS_SHIP_SHAVE, axis, depth);
}

/* pixel is the box of the glyph's top left pixel; columns run along u, and rows along v. */
static void extrude(ws_plating *pattern, const ws_glyph *glyph, ws_plating_box pixel, int32_t u,
                    int32_t v)
{
    int32_t width = pixel.high[u] - pixel.low[u], height = pixel.high[v] - pixel.low[v];
    for (int32_t row = 0; row < glyph->height; row++)
        for (int32_t column = 0; column < glyph->width; column++) {
            int32_t first = column;
            while (column < glyph->width && ws_glyph_inked(glyph, column, row))
                column++;
            if (column == first)
                continue;
            ws_plating_box run = pixel;
            run.low[u] += first * width;
            run.high[u] += (column - 1) * width;
            run.low[v] += row * height;
            run.high[v] += row * height;
            pattern->boxes[pattern->box_count++] = run;
        }
}

/* Mostly plain hull, so that lighter and darker plates read as accents. */
static const double HULL_WEIGHT = 0.72, LIGHT_WEIGHT = 0.2, SHADE_WEIGHT = 0.08;

static uint8_t choose_paint(const ws_plating_params *params, ws_rng *rng)
{
    static const uint8_t paints[] = {WS_PAINT_HULL, WS_PAINT_LIGHT, WS_PAINT_SHADE,
                                     WS_PAINT_PRIMARY};
    const double weights[] = {HULL_WEIGHT, LIGHT_WEIGHT, SHADE_WEIGHT, params->colourful};
    return paints[ws_rng_weighted(rng, weights, WS_COUNT(paints))];
}

/* A glyph about fills its part. Stamped along the ship, it is only a thin rib. */
static const double LEAST_GLYPH_SHARE = 0.7, MOST_GLYPH_SHARE = 1.3, LEAST_RIB_SHARE = 0.1,
                    MOST_RIB_SHARE = 0.3;

static void stamp(ws_plating *pattern, const ws_plating_params *params, ws_rng *rng)
{
    static const double axis_weights[3] = {3, 3, 0.5};
    const ws_glyph *glyph = &params->glyphs[ws_rng_below(rng, WS_FACTION_GLYPHS)];
    int32_t axis = ws_rng_weighted(rng, axis_weights, 3);
    int32_t u = axis == 0 ? 1 : 0, v = axis == 2 ? 1 : 2, pixels[3];
    pixels[axis] = 1, pixels[u] = glyph->width, pixels[v] = glyph->height;
    ws_plating_box pixel = {.paint = choose_paint(params, rng)};
    for (int32_t k = 0; k < 3; k++) {
        double share = k == 2 && axis == 2 ? ws_rng_range(rng, LEAST_RIB_SHARE, MOST_RIB_SHARE)
                                           : ws_rng_range(rng, LEAST_GLYPH_SHARE, MOST_GLYPH_SHARE);
        int32_t stroke = ws_maxi((int32_t)(params->size[k] * share / pixels[k]), THINNEST_STROKE);
        int32_t slack = params->size[k] - stroke * pixels[k];
        pixel.low[k] = ws_rng_between(rng, ws_mini(slack, 0), ws_maxi(slack, 0));
        pixel.high[k] = pixel.low[k] + stroke;
    }
    extrude(pattern, glyph, pixel, u, v);
    record_step(pattern, WS_SHIP_STAMP, axis, pixel.high[axis] - pixel.low[axis]);
    memcpy(pattern->steps[pattern->step_count - 1].glyph, glyph->text, sizeof glyph->text);
}

/* The most that one operation shaves off either end. */
static const double MOST_SHAVED = 0.3;

static void apply_operations(ws_plating *pattern, const ws_plating_params *params, ws_rng *rng)
{
    double weights[] = {
        [WS_SHIP_STAMP] = 3, [WS_SHIP_SHAVE] = 2, [WS_SHIP_FLIP] = 1, [WS_SHIP_MIRROR] = 1.5};
    for (int32_t i = 0, mirrors = 0; i < OPERATIONS; i++) {
        int32_t operation =
            ws_rng_weighted(rng, weights, WS_COUNT(weights) - (mirrors == MAX_MIRRORS));
        int32_t axis = ws_rng_below(rng, 3);
        if (operation == WS_SHIP_STAMP) {
            stamp(pattern, params, rng);
        } else if (operation == WS_SHIP_SHAVE) {
            shave(pattern, axis, ws_rng_range(rng, -MOST_SHAVED, MOST_SHAVED));
        } else if (operation == WS_SHIP_FLIP) {
            flip(pattern, axis);
        } else {
            /* Half goes first, so that strokes keep their width. */
            shave(pattern, axis, -0.5);
            mirror(pattern, axis);
            mirrors++;
        }
    }
}

/* Maps a coordinate to the output. Only the middle is kept, since the edges are sparse. */
static int32_t fit(int32_t at, int32_t from_size, int32_t to_size)
{
    int32_t kept = ws_mini(from_size, to_size), fringe = (from_size - kept) / 2;
    return ws_clampi(at - fringe, 0, kept) * to_size / kept;
}

static void rasterise(const ws_plating *pattern, const int32_t from[3], const int32_t to[3],
                      uint8_t *cells)
{
    memset(cells, 0, (size_t)to[0] * (size_t)to[1] * (size_t)to[2]);
    for (const ws_plating_box *box = pattern->boxes; box < pattern->boxes + pattern->box_count;
         box++) {
        int32_t low[3], high[3];
        for (int axis = 0; axis < 3; axis++) {
            low[axis] = fit(box->low[axis], from[axis], to[axis]);
            high[axis] = fit(box->high[axis], from[axis], to[axis]);
        }
        for (int32_t z = low[2]; z < high[2] && low[0] < high[0]; z++)
            for (int32_t y = low[1]; y < high[1]; y++)
                memset(cells + (z * to[1] + y) * to[0] + low[0], box->paint,
                       (size_t)(high[0] - low[0]));
    }
}

void ws_plating_make(const ws_plating_params *params, ws_plating *pattern, uint8_t *cells)
{
    ws_rng rng = ws_rng_make(params->seed);
    pattern->box_count = pattern->step_count = 0;
    for (int i = 0; i < FIRST_STAMPS; i++)
        stamp(pattern, params, &rng);
    apply_operations(pattern, params, &rng);
    ws_plating_box bounds = square(pattern);
    record_step(pattern, WS_SHIP_SQUARE, 0, 0);
    rasterise(pattern, bounds.high, params->size, cells);
}
