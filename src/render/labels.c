#include "render/labels.h"

#include "core/assert.h"
#include "core/geometry/plane.h"

enum {
    GAP_PX = 4,
    BLANK_ROWS = 2 /* Above a glyph's capitals. */
};

ws_status ws_labels_make_tiled(ws_arena *arena, ws_raster *raster, ws_rgba outline,
                               int32_t max_width, int32_t max_height, ws_labels *out)
{
    int32_t row_words = (raster->width + 2 * max_width + 63) / 64;
    uint64_t *mask = WS_ZEROED(arena, uint64_t, row_words * (raster->height + 2 * max_height));
    *out = (ws_labels){raster, outline, max_width, max_height, row_words, mask};
    return mask ? WS_OK : WS_ERR_MEMORY;
}

ws_status ws_labels_make(ws_arena *arena, ws_raster *raster, ws_rgba outline, ws_labels *out)
{
    return ws_labels_make_tiled(arena, raster, outline, 0, 0, out);
}

/* Says whether the part of a box that the mask covers was free, and may occupy it. */
static bool visit(ws_labels *labels, ws_pixel_box box, bool occupy)
{
    int32_t dx = labels->margin_x, dy = labels->margin_y;
    int32_t right = ws_mini(box.right, labels->raster->width + dx) + dx;
    int32_t bottom = ws_mini(box.bottom, labels->raster->height + dy) + dy;
    uint64_t hits = 0;
    for (int32_t x = ws_maxi(box.left + dx, 0); x < right; x = (x | 63) + 1) {
        uint64_t bits = UINT64_MAX >> (64 - ws_mini(right - x, 64)) << x % 64;
        for (int32_t y = ws_maxi(box.top + dy, 0); y < bottom; y++) {
            uint64_t *word = &labels->occupied[y * labels->row_words + x / 64];
            hits |= *word & bits;
            *word |= occupy ? bits : 0;
        }
    }
    return hits == 0;
}

static ws_pixel_box square_around(ws_vec2 centre, double radius)
{
    const double far = 0x1p30;
    int32_t left = (int32_t)ws_floor(ws_clamp(centre.x - radius, -far, far));
    int32_t top = (int32_t)ws_floor(ws_clamp(centre.y - radius, -far, far));
    return (ws_pixel_box){left, top, left + (int32_t)(2 * radius), top + (int32_t)(2 * radius)};
}

/* A path is a chain of squares that overlap by at least half. */
static bool visit_path(ws_labels *labels, const ws_vec2 *points, int32_t count, double radius,
                       bool occupy)
{
    bool is_free = true;
    for (int32_t i = 1; i < count; i++) {
        ws_vec2 along = ws_vec2_sub(points[i], points[i - 1]);
        int32_t steps = (int32_t)(ws_vec2_length(along) / radius + 1e-6) + 1;
        for (int32_t step = i > 1; step <= steps; step++) {
            ws_vec2 at = ws_vec2_offset(points[i - 1], along, (double)step / steps);
            is_free &= visit(labels, square_around(at, radius), occupy);
        }
    }
    return is_free;
}

void ws_labels_reserve(ws_labels *labels, int32_t x, int32_t y, int32_t width, int32_t height)
{
    visit(labels, (ws_pixel_box){x, y, x + width, y + height}, true);
}

void ws_labels_reserve_dot(ws_labels *labels, ws_vec2 centre, double radius)
{
    visit(labels, square_around(centre, radius), true);
}

void ws_labels_reserve_line(ws_labels *labels, ws_vec2 from, ws_vec2 to)
{
    visit_path(labels, (ws_vec2[]){from, to}, 2, GAP_PX / 2.0, true);
}

static bool touches(const ws_raster *raster, ws_pixel_box box)
{
    return box.right > 0 && box.bottom > 0 && box.left < raster->width && box.top < raster->height;
}

bool ws_labels_claim(ws_labels *labels, ws_pixel_box box)
{
    WS_ASSERT(box.right - box.left <= labels->margin_x && box.bottom - box.top <= labels->margin_y);
    return visit(labels, box, true) && touches(labels->raster, box);
}

bool ws_labels_claim_path(ws_labels *labels, const ws_vec2 *points, int32_t count, double radius)
{
    ws_vec2 low, high;
    ws_points_bounds(points, count, &low, &high);
    ws_pixel_box first = square_around(low, radius + 1), last = square_around(high, radius + 1);
    ws_pixel_box bounds = {first.left, first.top, last.right, last.bottom};
    bool shown =
        touches(labels->raster, bounds) && visit_path(labels, points, count, radius, false);
    visit_path(labels, points, count, radius, true);
    return shown;
}

bool ws_labels_place_box(ws_labels *labels, ws_pixel_box box)
{
    return box.left >= 0 && box.top >= 0 && box.right <= labels->raster->width &&
           box.bottom <= labels->raster->height && visit(labels, box, false) &&
           visit(labels, box, true);
}

bool ws_labels_centre(ws_labels *labels, ws_vec2 centre, const char *text, int32_t scale,
                      ws_rgba colour)
{
    int32_t width = ws_text_width(text, scale);
    int32_t height = (ws_font_6x13.height - BLANK_ROWS) * scale;
    int32_t x = (int32_t)(centre.x - width / 2.0), y = (int32_t)(centre.y - height / 2.0) + 1;
    if (!ws_labels_place_box(labels, (ws_pixel_box){x, y, x + width, y + height}))
        return false;
    ws_labels_reserve(labels, x - GAP_PX, y - 1, width + 2 * GAP_PX, height + 2);
    ws_draw_label(labels->raster, x, y - BLANK_ROWS * scale, text, scale, colour, labels->outline);
    return true;
}

bool ws_labels_place(ws_labels *labels, ws_vec2 centre, double radius, const char *text,
                     int32_t scale, ws_rgba colour)
{
    /* Beside the dot, then below or above it, then at its corners. */
    static const ws_vec2 sides[] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                    {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    int32_t width = ws_text_width(text, scale);
    int32_t height = (ws_font_6x13.height - BLANK_ROWS) * scale;
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        double lift = sides[i].x == 0 ? radius + GAP_PX : 0;
        ws_vec2 at = {centre.x + sides[i].x * (radius + GAP_PX + width / 2.0),
                      centre.y + sides[i].y * (lift + height / 2.0)};
        if (ws_labels_centre(labels, at, text, scale, colour))
            return true;
    }
    return false;
}
