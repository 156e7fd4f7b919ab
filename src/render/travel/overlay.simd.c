#include "render/travel/overlay.simd.h"

#include "render/blend.simd.h"

#define WASH_OPACITY 0.09F
#define GLOW_OPACITY 0.30F
#define LINE_OPACITY 0.88F

/* The samples at a corner of each pixel's block. They run left to right, then top to bottom. */
typedef struct corner {
    vi owner, colour;
    vf lead, opacity, wash;
} corner;

/* One owner's share of each pixel's block, at the block's top and bottom. */
typedef struct coat {
    vu colour;
    vi wanted;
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
    out->colour = (vu)of->colour;
    out->wanted = wanted;
#pragma GCC unroll 4
    for (int32_t i = 0; i < 2; i++) {
        out->depth_px[i] = vf_lerp(leads[2 * i], leads[2 * i + 1], u) * px_per_lead;
        out->wash[i] = vf_lerp(washes[2 * i], washes[2 * i + 1], u);
        out->line[i] =
            LINE_OPACITY * vf_lerp(corners[2 * i].opacity, corners[2 * i + 1].opacity, u);
    }
}

/* The line stands just inside, so that two factions' lines are told apart. */
WS_INLINE vu coat_at(const coat *of, vf v, float line_px)
{
    vf depth_px = vf_lerp(of->depth_px[0], of->depth_px[1], v);
    vf opacity = vf_lerp(vf_lerp(of->wash[0], of->wash[1], v), vf_lerp(of->line[0], of->line[1], v),
                         vf_clamp(line_px + 0.75F - depth_px, 0, 1));
    return blend_alpha(opacity * vf_clamp(depth_px + 0.25F, 0, 1), 255) & (vu)of->wanted;
}

void WS_KERNEL(ws_overlay_wash)(ws_raster *raster, int32_t top, const ws_wash_brush *brush,
                                const ws_wash_edge *upper, const ws_wash_edge *lower)
{
    const ws_raster target = *raster;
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
        for (int32_t i = 0; i < count; i++)
            for (int32_t y = 0; y < height; y++)
                blend_pixels(
                    &target, x, top + y, target.width - x, coats[i].colour,
                    coat_at(&coats[i], vf_splat(((float)y + 0.5F) * per_px), brush->line_px));
    }
}
