#include "render/travel/territory_fill.simd.h"

#include "render/blend.simd.h"

#define FILL_OPACITY 0.09F
#define GLOW_OPACITY 0.30F
#define LINE_OPACITY 0.88F

/* The samples at a corner of each pixel's block. They run left to right, then top to bottom. */
typedef struct corner {
    vi owner, colour;
    vf lead, opacity, fill;
} corner;

/* One owner's share of each pixel's block, at the block's top and bottom. */
typedef struct owner_patch {
    vu colour;
    vi wanted;
    vf depth_px[2], fill[2], line[2];
} owner_patch;

WS_INLINE corner corner_at(const ws_territory_row *edge, int32_t x, float glow_falloff)
{
    vf lead = vf_load(edge->leads + x), opacity = vf_load(edge->opacities + x);
    vf glow = vf_max(1.0F - lead * glow_falloff, vf_splat(0));
    return (corner){vi_load(edge->owners + x), vi_load(edge->colours + x), lead, opacity,
                    opacity * (FILL_OPACITY + GLOW_OPACITY * glow * glow)};
}

WS_INLINE void make_patch(const corner corners[4], const corner *of, vi wanted, vf u, float step,
                          owner_patch *out)
{
    vf leads[4], fills[4];
#pragma GCC unroll 4
    for (int32_t i = 0; i < 4; i++) {
        vi own = corners[i].owner == of->owner;
        leads[i] = vf_select(own, corners[i].lead, -corners[i].lead);
        fills[i] =
            vf_select(own, corners[i].fill, corners[i].opacity * (FILL_OPACITY + GLOW_OPACITY));
    }
    vf dx = leads[1] + leads[3] - leads[0] - leads[2],
       dy = leads[2] + leads[3] - leads[0] - leads[1];
    vf px_per_lead = 2 * step / vf_max(vf_sqrt(dx * dx + dy * dy), vf_splat(1e-11F));
    out->colour = (vu)of->colour;
    out->wanted = wanted;
#pragma GCC unroll 4
    for (int32_t i = 0; i < 2; i++) {
        out->depth_px[i] = vf_lerp(leads[2 * i], leads[2 * i + 1], u) * px_per_lead;
        out->fill[i] = vf_lerp(fills[2 * i], fills[2 * i + 1], u);
        out->line[i] =
            LINE_OPACITY * vf_lerp(corners[2 * i].opacity, corners[2 * i + 1].opacity, u);
    }
}

/* The line stands just inside, so that two factions' lines are told apart. */
WS_INLINE vu patch_alpha(const owner_patch *of, vf v, float line_px)
{
    vf depth_px = vf_lerp(of->depth_px[0], of->depth_px[1], v);
    vf opacity = vf_lerp(vf_lerp(of->fill[0], of->fill[1], v), vf_lerp(of->line[0], of->line[1], v),
                         vf_clamp(line_px + 0.75F - depth_px, 0, 1));
    return blend_alpha(opacity * vf_clamp(depth_px + 0.25F, 0, 1), 255) & (vu)of->wanted;
}

void WS_KERNEL(ws_territory_fill)(ws_raster *raster, int32_t top, const ws_territory_style *style,
                                  const ws_territory_row *upper, const ws_territory_row *lower)
{
    const ws_raster target = *raster;
    int32_t step = style->step, height = ws_mini(step, raster->height - top);
    float per_px = 1 / (float)step;
    for (int32_t x = 0; x < raster->width; x += WS_LANES) {
        vf u = (vf_from_int((vi_ramp() + x) & (step - 1)) + 0.5F) * per_px;
        corner corners[4];
#pragma GCC unroll 4
        for (int32_t i = 0; i < 4; i++)
            corners[i] = corner_at(i < 2 ? upper : lower, x + i % 2 * step, style->glow_falloff);
        owner_patch patches[4];
        int32_t count = 0;
#pragma GCC unroll 4
        for (int32_t i = 0; i < 4; i++) {
            vi wanted = corners[i].owner >= 0;
#pragma GCC unroll 4
            for (int32_t before = 0; before < i; before++)
                wanted &= corners[before].owner != corners[i].owner;
            if (vi_bits(wanted) != 0)
                make_patch(corners, &corners[i], wanted, u, (float)step, &patches[count++]);
        }
        for (int32_t i = 0; i < count; i++)
            for (int32_t y = 0; y < height; y++)
                blend_pixels(
                    &target, x, top + y, target.width - x, patches[i].colour,
                    patch_alpha(&patches[i], vf_splat(((float)y + 0.5F) * per_px), style->line_px));
    }
}
