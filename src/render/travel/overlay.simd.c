#include "render/travel/overlay.simd.h"

#include "core/maths.h"
#include "core/simd.h"

#define WASH_OPACITY 0.09F
#define GLOW_OPACITY 0.30F
#define LINE_OPACITY 0.88F

/* Red, green and blue from 0 to 255, multiplied by an opacity from 0 to 1. */
typedef struct paint {
    vf r, g, b, opacity;
} paint;

WS_INLINE paint paint_of(vi colour, vf opacity)
{
    return (paint){vf_from_int(colour & 255) * opacity, vf_from_int(colour >> 8 & 255) * opacity,
                   vf_from_int(colour >> 16 & 255) * opacity, opacity};
}

WS_INLINE paint over(paint top, paint under)
{
    vf through = 1.0F - top.opacity;
    return (paint){top.r + under.r * through, top.g + under.g * through, top.b + under.b * through,
                   top.opacity + under.opacity * through};
}

WS_INLINE vi rounded(vf level)
{
    return vi_from_float(level + 0.5F);
}

static void lay_on_rgba(ws_rgba *pixels, const paint *top, int32_t count)
{
    vi colours = {0}, alphas = {0};
    for (int32_t i = 0; i < count; i++) {
        colours[i] = pixels[i].r | pixels[i].g << 8 | pixels[i].b << 16;
        alphas[i] = pixels[i].a;
    }
    paint mix = over(*top, paint_of(colours, vf_from_int(alphas) * (1.0F / 255)));
    vf scale = 1.0F / vf_max(mix.opacity, vf_splat(0.5F / 255));
    vi r = rounded(mix.r * scale), g = rounded(mix.g * scale), b = rounded(mix.b * scale);
    vi a = rounded(mix.opacity * 255.0F);
    for (int32_t i = 0; i < count; i++)
        if (a[i] > 0)
            pixels[i] = (ws_rgba){(uint8_t)r[i], (uint8_t)g[i], (uint8_t)b[i], (uint8_t)a[i]};
}

/* Lays paint on the pixels from x, a vector's worth or to the end of the row. */
WS_INLINE void lay(const ws_raster *raster, int32_t x, int32_t y, paint top)
{
    size_t index = (size_t)y * (size_t)raster->width + (size_t)x;
    int32_t count = ws_mini(raster->width - x, WS_LANES);
    if (raster->format == WS_PIXEL_RGBA8) {
        paint copy = top;
        lay_on_rgba((ws_rgba *)raster->pixels + index, &copy, count);
        return;
    }
    uint8_t *pixels = (uint8_t *)raster->pixels + 3 * index;
    paint mix = over(top, paint_of(vi_load_rgb(pixels, count), vf_splat(1)));
    vi_store_rgb(pixels, rounded(mix.r), rounded(mix.g), rounded(mix.b), count);
}

/* The samples at a corner of each pixel's block. They run left to right, then top to bottom. */
typedef struct corner {
    vi owner, colour;
    vf lead, opacity, wash;
} corner;

/* One owner's share of each pixel's block, at the block's top and bottom. */
typedef struct coat {
    paint colour;
    vf depth_px[2], wash[2], line[2];
} coat;

WS_INLINE corner corner_at(const ws_wash_edge *edge, int32_t x, float per_glow)
{
    vf lead = vf_load(edge->leads + x), opacity = vf_load(edge->opacities + x);
    vf glow = vf_max(1.0F - lead * per_glow, vf_splat(0));
    return (corner){vi_load(edge->owners + x), vi_load(edge->colours + x), lead, opacity,
                    opacity * (WASH_OPACITY + GLOW_OPACITY * glow * glow)};
}

WS_INLINE void make_coat(const corner corners[4], const corner *of, vi wanted, vf u, float step,
                         coat *out)
{
    vf leads[4], washes[4];
#pragma GCC unroll 4
    for (int32_t i = 0; i < 4; i++) {
        vi own = corners[i].owner == of->owner;
        leads[i] = vf_select(own, corners[i].lead, -corners[i].lead);
        washes[i] =
            vf_select(own, corners[i].wash, corners[i].opacity * (WASH_OPACITY + GLOW_OPACITY));
    }
    vf dx = leads[1] + leads[3] - leads[0] - leads[2],
       dy = leads[2] + leads[3] - leads[0] - leads[1];
    vf px_per_lead = 2 * step / vf_max(vf_sqrt(dx * dx + dy * dy), vf_splat(1e-11F));
    out->colour = paint_of(of->colour, vf_select(wanted, vf_splat(1), vf_splat(0)));
#pragma GCC unroll 4
    for (int32_t i = 0; i < 2; i++) {
        out->depth_px[i] = vf_lerp(leads[2 * i], leads[2 * i + 1], u) * px_per_lead;
        out->wash[i] = vf_lerp(washes[2 * i], washes[2 * i + 1], u);
        out->line[i] =
            LINE_OPACITY * vf_lerp(corners[2 * i].opacity, corners[2 * i + 1].opacity, u);
    }
}

WS_INLINE paint faded(paint colour, vf opacity)
{
    return (paint){colour.r * opacity, colour.g * opacity, colour.b * opacity,
                   colour.opacity * opacity};
}

/* The line stands just inside, so that two factions' lines are told apart. */
WS_INLINE paint coat_at(const coat *of, vf v, float line_px)
{
    vf depth_px = vf_lerp(of->depth_px[0], of->depth_px[1], v);
    vf opacity = vf_lerp(vf_lerp(of->wash[0], of->wash[1], v), vf_lerp(of->line[0], of->line[1], v),
                         vf_clamp(line_px + 0.75F - depth_px, 0, 1));
    return faded(of->colour, opacity * vf_clamp(depth_px + 0.25F, 0, 1));
}

void WS_KERNEL(ws_overlay_wash)(ws_raster *raster, int32_t top, const ws_wash_brush *brush,
                                const ws_wash_edge *upper, const ws_wash_edge *lower)
{
    int32_t step = brush->step, height = ws_mini(step, raster->height - top);
    float per_px = 1 / (float)step;
    for (int32_t x = 0; x < raster->width; x += WS_LANES) {
        vf u = (vf_from_int((vi_ramp() + x) & (step - 1)) + 0.5F) * per_px;
        corner corners[4];
#pragma GCC unroll 4
        for (int32_t i = 0; i < 4; i++)
            corners[i] = corner_at(i < 2 ? upper : lower, x + i % 2 * step, brush->per_glow);
        coat coats[4];
        int32_t count = 0;
#pragma GCC unroll 4
        for (int32_t i = 0; i < 4; i++) {
            vi wanted = corners[i].owner >= 0;
#pragma GCC unroll 4
            for (int32_t before = 0; before < i; before++)
                wanted &= corners[before].owner != corners[i].owner;
            if (vi_bits(wanted) != 0)
                make_coat(corners, &corners[i], wanted, u, (float)step, &coats[count++]);
        }
        for (int32_t y = 0; y < height && count > 0; y++) {
            vf v = vf_splat(((float)y + 0.5F) * per_px);
            paint sum = coat_at(&coats[0], v, brush->line_px);
            for (int32_t i = 1; i < count; i++)
                sum = over(coat_at(&coats[i], v, brush->line_px), sum);
            lay(raster, x, top + y, sum);
        }
    }
}

/* The first pixel whose centre is past a coordinate, held within 0 to limit. */
WS_INLINE int32_t pixel_after(float coordinate, int32_t limit)
{
    return ws_clampi((int32_t)(coordinate + 0.5F), 0, limit);
}

enum {
    DABS = 256,
    USUAL_ROWS = 8
};

/* A vector of pixels that a line may touch. */
typedef struct dab {
    int16_t x, y;
    int32_t line;
} dab;

/* Lines are short and of all lengths, so they are cut into dabs, for loops that never branch. */
typedef struct pen {
    ws_raster canvas;
    const ws_overlay_line *lines;
    float reach;
    int32_t colour, count;
    dab dabs[DABS + USUAL_ROWS];
} pen;

static void lay_dabs(pen *with)
{
    const ws_raster canvas = with->canvas;
    vf squares[DABS + USUAL_ROWS], opacities[DABS + USUAL_ROWS],
        centres = vf_from_int(vi_ramp()) + 0.5F;
    int32_t count = with->count;
    for (int32_t i = 0; i < count; i++) {
        dab at = with->dabs[i];
        const ws_overlay_line *line = &with->lines[at.line];
        float per_square = 1 / (line->run * line->run + line->rise * line->rise + 1e-12F);
        vf across = centres + (float)at.x - line->x, down = vf_splat((float)at.y + 0.5F - line->y);
        vf t = vf_clamp((across * line->run + down * line->rise) * per_square, 0, 1);
        vf dx = across - t * line->run, dy = down - t * line->rise;
        squares[i] = dx * dx + dy * dy;
    }
    paint ink = paint_of(vi_splat(with->colour), vf_splat(1));
    for (int32_t i = 0; i < count; i++)
        opacities[i] = vf_clamp(with->reach - vf_sqrt(squares[i]), 0, 1) *
                       with->lines[with->dabs[i].line].opacity;
    for (int32_t i = 0; i < count; i++)
        lay(&canvas, with->dabs[i].x, with->dabs[i].y, faded(ink, opacities[i]));
    with->count = 0;
}

WS_INLINE void add_dabs(pen *with, int32_t line, int32_t x, int32_t top, int32_t bottom)
{
    for (int32_t y = top; y < bottom; y += USUAL_ROWS) {
        dab *next = &with->dabs[with->count];
#pragma GCC unroll 8
        for (int32_t i = 0; i < USUAL_ROWS; i++)
            next[i] = (dab){(int16_t)x, (int16_t)(y + i), line};
        with->count += ws_mini(bottom - y, USUAL_ROWS);
        if (with->count >= DABS)
            lay_dabs(with);
    }
}

void WS_KERNEL(ws_overlay_lines)(ws_raster *raster, const ws_overlay_line *lines, int32_t count,
                                 float width, ws_rgba colour)
{
    float reach = width / 2 + 0.5F;
    pen with = {*raster, lines, reach, colour.r | colour.g << 8 | colour.b << 16};
    for (int32_t i = 0; i < count; i++) {
        ws_overlay_line line = lines[i];
        /* Wider vectors cover more pixels, so rounding must leave all past the bound unlit. */
        float bound = reach + 0.01F + 4e-6F * (fabsf(line.run) + line.rise);
        int32_t left = pixel_after(line.x + ws_minf(line.run, 0) - bound, raster->width);
        int32_t right = pixel_after(line.x + ws_maxf(line.run, 0) + bound, raster->width);
        int32_t top = pixel_after(line.y - bound, raster->height);
        int32_t bottom = pixel_after(line.y + line.rise + bound, raster->height);
        for (int32_t x = left; x < right; x += WS_LANES) {
            if (fabsf(line.run) <= WS_MAX_LANES) {
                add_dabs(&with, i, x, top, bottom);
                continue;
            }
            /* Only a long, slanting line is worth narrowing strip by strip. */
            float slope = line.rise / line.run, half_strip = WS_LANES / 2.0F;
            float middle = line.y + ((float)x + half_strip - line.x) * slope;
            float half = bound + (bound + half_strip) * fabsf(slope);
            add_dabs(&with, i, x, ws_maxi(pixel_after(middle - half, bottom), top),
                     pixel_after(middle + half, bottom));
        }
    }
    lay_dabs(&with);
}
