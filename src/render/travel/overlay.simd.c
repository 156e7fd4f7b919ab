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

/* Lays paint on the pixels from x, up to a vector's worth and short of right. */
WS_INLINE void lay(const ws_raster *raster, int32_t x, int32_t right, int32_t y, paint top)
{
    size_t index = (size_t)y * (size_t)raster->width + (size_t)x;
    int32_t count = ws_mini(right - x, WS_LANES);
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
            lay(raster, x, raster->width, top + y, sum);
        }
    }
}

/* The first pixel whose centre is past a coordinate, held within 0 to limit. */
WS_INLINE int32_t pixel_after(double coordinate, int32_t limit)
{
    return (int32_t)ws_clamp(coordinate + 0.5, 0, limit);
}

void WS_KERNEL(ws_overlay_line)(ws_raster *raster, ws_vec2 from, ws_vec2 to, double width,
                                ws_rgba colour)
{
    double reach = width / 2 + 0.5, run = to.x - from.x, rise = to.y - from.y;
    int32_t left = pixel_after(ws_min(from.x, to.x) - reach, raster->width);
    int32_t right = pixel_after(ws_max(from.x, to.x) + reach, raster->width);
    int32_t bottom = pixel_after(ws_max(from.y, to.y) + reach, raster->height);
    /* Only a long, slanting line is worth narrowing row by row. */
    bool narrow = right - left > WS_MAX_LANES && fabs(rise) > 1;
    double slope = narrow ? run / rise : 0, half = reach * (1 + fabs(slope));
    float ax = (float)run, ay = (float)rise, inverse = 1 / ws_maxf(ax * ax + ay * ay, 1e-12F);
    paint ink = paint_of(vi_splat(colour.r | colour.g << 8 | colour.b << 16),
                         vf_splat((float)colour.a / 255));
    for (int32_t y = pixel_after(ws_min(from.y, to.y) - reach, raster->height); y < bottom; y++) {
        double below = y + 0.5 - from.y, middle = from.x + below * slope;
        int32_t x = narrow ? ws_maxi(pixel_after(middle - half, right), left) : left;
        int32_t end = narrow ? pixel_after(middle + half, right) : right;
        for (; x < end; x += WS_LANES) {
            vf dx = vf_from_int(vi_ramp() + x) + (float)(0.5 - from.x), dy = vf_splat((float)below);
            vf t = vf_clamp((dx * ax + dy * ay) * inverse, 0, 1);
            dx -= t * ax;
            dy -= t * ay;
            lay(raster, x, end, y,
                faded(ink, vf_clamp((float)reach - vf_sqrt(dx * dx + dy * dy), 0, 1)));
        }
    }
}
