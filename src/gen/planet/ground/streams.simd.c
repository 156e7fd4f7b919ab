#include "gen/planet/ground/kernels.h"
#include "gen/planet/ground/space.simd.h"

/*
 * A squared chord is a part for the row plus a part for the column. Both take in what rounding left
 * out, or else each row and column would be a little too high or low, and show as a streak.
 */
void WS_KERNEL(ws_dent_valley)(const ws_map_coords *coords, ws_map_rect rect, const ws_dent *dent,
                               const ws_valleys *valleys)
{
    ws_dent d = *dent;
    ws_valleys to = *valleys;
    float inverse = 1 / (d.radius * d.radius);
    float across = __builtin_sqrtf(d.centre.x * d.centre.x + d.centre.y * d.centre.y) + 1e-20F;
    float cosine = d.centre.x / across, sine = d.centre.y / across;
    for (int32_t x = rect.left; x < rect.right; x += WS_LANES) {
        vf dx =
            vf_load(coords->cos_longitude + x) - cosine + vf_load(coords->cos_longitude_rest + x);
        vf dy = vf_load(coords->sin_longitude + x) - sine + vf_load(coords->sin_longitude_rest + x);
        vf sideways = (dx * dx + dy * dy) * (across * inverse);
        for (int32_t y = rect.top; y < rect.bottom; y++) {
            float out = coords->cos_latitude[y] - across + coords->cos_latitude_rest[y];
            float up = coords->sin_latitude[y] - d.centre.z + coords->sin_latitude_rest[y];
            vf near =
                vf_max(1 - (out * out + up * up) * inverse - sideways * coords->cos_latitude[y],
                       vf_splat(0));
            vf depth = near * near * d.depth;
            /* The smallest dents follow the stream most closely, so their level counts most. */
            vf weight = depth * near * (1 / d.radius);
            int32_t i = y * to.stride + x;
            vf_store(to.depth + i, vf_load(to.depth + i) + depth);
            vf_store(to.weight + i, vf_load(to.weight + i) + weight);
            vf_store(to.level + i, vf_load(to.level + i) + weight * d.level);
        }
    }
}

void WS_KERNEL(ws_sink_valleys)(const ws_valleys *valleys, int32_t y, int32_t count,
                                ws_row *channels)
{
    for (int32_t x = 0; x < count; x += WS_LANES) {
        int32_t i = y * valleys->stride + x;
        vf upland = vf_exp2(-vf_load(valleys->depth + i)), base = vf_load(channels[WS_HEIGHT] + x);
        vf level = vf_load(valleys->level + i) / (vf_load(valleys->weight + i) + 1e-12F);
        vf change = (level - base) * (1.0F - upland);
        /* A river builds a delta in the shallows, but no causeway over the deep. */
        change *= vf_select(change > 0.0F, vf_smoothstep(-5, 0, base), vf_splat(1));
        vf_store(channels[WS_HEIGHT] + x, base + change);
        vf_store(channels[WS_UPLAND] + x, upland);
    }
}

void WS_KERNEL(ws_stroke_river)(const ws_map_coords *coords, ws_map_rect rect,
                                const ws_stroke *stroke, const ws_rivers *rivers)
{
    vf3 from = vf3_splat(stroke->from), along = vf3_sub(vf3_splat(stroke->to), from);
    vf inverse = 1.0F / (vf3_dot(along, along) + 1e-20F);
    float edge_px = ws_maxf(stroke->width_px, 1) / 2 + 0.5F, ink = ws_minf(stroke->width_px, 1);
    for (int32_t y = rect.top; y < rect.bottom; y++)
        for (int32_t x = rect.left; x < rect.right; x += WS_LANES) {
            vf3 offset = vf3_sub(vf3_from_coords(coords, x, y), from);
            vf share = vf_clamp(vf3_dot(offset, along) * inverse, 0, 1);
            offset = vf3_add_scaled(offset, along, -share);
            vf distance_px = vf_sqrt(vf3_dot(offset, offset)) * (1 / stroke->pixel);
            int32_t i = y * rivers->stride + x;
            vf inside_px = vf_max(edge_px - distance_px, vf_splat(0));
            vf value = vf_min(inside_px * ink, 1.0F + (inside_px - 1.0F) * (1 / (edge_px + 2)));
            vf before = vf_load(rivers->cover + i);
            vf_store(rivers->cover + i, vf_max(before, value));
            vf level = stroke->from_level + (stroke->to_level - stroke->from_level) * share;
            if (rivers->level)
                vf_store(rivers->level + i,
                         vf_select(value > before, level, vf_load(rivers->level + i)));
        }
}
