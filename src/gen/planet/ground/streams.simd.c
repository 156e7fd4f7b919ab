/* Rasterising streams: valleys onto the coarse nodes, and water and banks onto the pixels. */
#include "gen/planet/ground/kernels.h"
#include "gen/planet/ground/map_grid.simd.h"

static const float GORGE_RUGGEDNESS = 0.8F; /* For each step that grading has lowered the ground. */
/*
 * Where grading has lowered a stream by these many steps, the noise on its valley's sides would dig
 * a moat below the water. So silt gathers up to this many times more readily there.
 */
static const float SHALLOW_GORGE = 2, DEEP_GORGE = 6, GORGE_SILT = 5;

/* A spring's level must outweigh that of a drowned valley nearby, where no silt gathers. */
static const float SPRING_WEIGHT = 8;

WS_INLINE void add_to(float *plane, vf amount)
{
    vf_store(plane, vf_load(plane) + amount);
}

/* near is 1 at the stamp's centre and 0 at its edge. */
WS_INLINE void press(const ws_valley_stamp *stamp, vf near, float *const *planes, int32_t i)
{
    near = vf_max(near, vf_splat(0));
    vf depth = near * near * stamp->depth;
    /* The smallest stamps follow the stream most closely, so their level counts most. */
    vf weight = depth * near * (1 / stamp->radius);
    if (stamp->kind == WS_STAMP_SPRING) {
        weight *= SPRING_WEIGHT;
    } else {
        add_to(planes[WS_VALLEY_DEPTH_SUM] + i, depth);
        add_to(planes[WS_VALLEY_WEIGHT] + i, weight);
        add_to(planes[WS_VALLEY_LEVEL] + i, weight * stamp->level);
    }
    if (stamp->kind == WS_STAMP_DRY)
        return;
    add_to(planes[stamp->kind == WS_STAMP_SPRING ? WS_SPRING_SUM : WS_WET_DEPTH_SUM] + i, depth);
    add_to(planes[WS_WET_WEIGHT] + i, weight);
    add_to(planes[WS_WET_LEVEL] + i, weight * stamp->water);
    if (stamp->water != stamp->level)
        add_to(planes[WS_WET_DROP] + i, weight * (stamp->level - stamp->water));
}

/*
 * On a cylinder, a squared chord is a part for the row plus a part for the column. Both take in
 * what rounding left out, or else each row and column would be a little off, and show as a streak.
 */
void WS_KERNEL(ws_stamp_valley)(const ws_map_coords *coords, const ws_valley_stamp *stamp,
                                const ws_valleys *valleys)
{
    ws_valley_stamp s = *stamp;
    ws_valleys to = *valleys;
    ws_vec3 centre = ws_site_vector(s.centre);
    ws_map_rect rect = ws_map_rect_around(coords, centre, s.radius);
    float inverse = 1 / (s.radius * s.radius);
    if (coords->scattered) {
        for (int32_t y = rect.top; y < rect.bottom; y++)
            for (int32_t x = rect.left; x < rect.right; x += WS_LANES) {
                if (ws_map_vector_misses(coords, x, y, (ws_disc){centre, s.radius}))
                    continue;
                vf3 offset = ws_map_offsets(coords, x, y, centre);
                vf near = 1 - vf3_dot(offset, offset) * inverse;
                if (vi_any(near > 0.0F))
                    press(&s, near, to.planes, y * to.stride + x);
            }
        return;
    }
    float across = __builtin_sqrtf(s.centre.x * s.centre.x + s.centre.y * s.centre.y) + 1e-20F;
    float cosine = s.centre.x / across, sine = s.centre.y / across;
    for (int32_t x = rect.left; x < rect.right; x += WS_LANES) {
        vf dx =
            vf_load(coords->cos_longitude + x) - cosine + vf_load(coords->cos_longitude_rest + x);
        vf dy = vf_load(coords->sin_longitude + x) - sine + vf_load(coords->sin_longitude_rest + x);
        vf sideways = (dx * dx + dy * dy) * (across * inverse);
        for (int32_t y = rect.top; y < rect.bottom; y++) {
            float out = coords->cos_latitude[y] - across + coords->cos_latitude_rest[y];
            float up = coords->sin_latitude[y] - s.centre.z + coords->sin_latitude_rest[y];
            press(&s, 1 - (out * out + up * up) * inverse - sideways * coords->cos_latitude[y],
                  to.planes, y * to.stride + x);
        }
    }
}

void WS_KERNEL(ws_sink_valleys)(const ws_valleys *valleys, int32_t y, int32_t count,
                                ws_row *channels)
{
    const float tiny = 1e-12F;
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vf sums[WS_VALLEY_PLANES];
        for (int plane = 0; plane < WS_VALLEY_PLANES; plane++)
            sums[plane] = vf_load(valleys->planes[plane] + (y * valleys->stride + x));
        vf upland = vf_exp2(-sums[WS_VALLEY_DEPTH_SUM]), base = vf_load(channels[WS_HEIGHT] + x);
        vf change =
            (sums[WS_VALLEY_LEVEL] / (sums[WS_VALLEY_WEIGHT] + tiny) - base) * (1.0F - upland);
        vf shallow =
            vf_select(change > 0.0F, vf_smoothstep(WS_DEEPEST_DELTA, 0, base), vf_splat(1));
        vf per_weight = 1 / (sums[WS_WET_WEIGHT] + tiny);
        vf gorge = sums[WS_WET_DROP] * per_weight;
        vf drop = gorge * (1.0F - vf_exp2(-sums[WS_WET_DEPTH_SUM]));
        vf_store(channels[WS_HEIGHT] + x, base + (change - drop) * shallow);
        /* Rain cuts gullies in a gorge's sides. */
        add_to(channels[WS_RUGGEDNESS] + x, GORGE_RUGGEDNESS * drop * shallow);
        vf_store(channels[WS_UPLAND] + x, upland);
        vf_store(channels[WS_FLOOR] + x, sums[WS_WET_LEVEL] * per_weight);
        vf_store(channels[WS_VALLEY] + x,
                 sums[WS_SPRING_SUM] +
                     sums[WS_WET_DEPTH_SUM] *
                         (1 + GORGE_SILT * vf_ramp(SHALLOW_GORGE, DEEP_GORGE, gorge)));
    }
}

/* More than the banks' widths from any river's edge to its middle, so that rank counts first. */
static const float RANK_STEP = 32;

WS_INLINE void raise_to(float *plane, vf value)
{
    vf_store(plane, vf_max(vf_load(plane), value));
}

void WS_KERNEL(ws_stroke_river)(const ws_map_coords *coords, const ws_river_stroke *stroke,
                                ws_rivers *rivers)
{
    ws_river_stroke s = *stroke;
    ptrdiff_t plane = rivers->plane_width;
    ws_vec3 way = ws_vec3_sub(s.to, s.from);
    float widest_px = ws_maxf(ws_maxf(s.from_px, s.to_px), 1);
    float reach_px = widest_px / 2 + 0.3F + WS_BANK_REACH * s.bank_px;
    ws_disc bounds = {ws_sphere_step(s.from, way, 0.5),
                      ws_vec3_length(way) / 2 + reach_px * s.pixel};
    ws_map_rect rect = ws_map_rect_around(coords, bounds.centre, bounds.radius);
    vf3 along = vf3_splat(ws_site_from(way));
    vf inverse = 1.0F / (vf3_dot(along, along) + 1e-20F);
    /* A river narrower than a pixel is drawn faintly, and the faintest hardly cut the ground. */
    float ink = ws_minf(s.to_px, 1), cut = ws_minf(4 * ink, 1);
    float from_half = ws_maxf(s.from_px, 1) / 2, widening = ws_maxf(s.to_px, 1) / 2 - from_half;
    /* Measuring a row before drawing any of it pipelines better than one long loop. */
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        vf shares[WS_ROW_VECTORS], distances_px[WS_ROW_VECTORS];
        int32_t columns[WS_ROW_VECTORS], count = 0;
        for (int32_t x = rect.left; x < rect.right; x += WS_LANES) {
            if (ws_map_vector_misses(coords, x, y, bounds))
                continue;
            vf3 offset = ws_map_offsets(coords, x, y, s.from);
            shares[count] = vf_clamp(vf3_dot(offset, along) * inverse, 0, 1);
            offset = vf3_add_scaled(offset, along, -shares[count]);
            distances_px[count] = vf_sqrt(vf3_dot(offset, offset)) * (1 / s.pixel);
            columns[count] = x;
            count += vi_any(distances_px[count] < reach_px + 1);
        }
        if (count > 0 && !rivers->rows[y] &&
            !(rivers->rows[y] =
                  WS_ZEROED(rivers->arena, float, rivers->planes * rivers->plane_width))) {
            rivers->failed = true;
            return;
        }
        for (int32_t n = 0; n < count; n++) {
            vf share = shares[n], distance_px = distances_px[n];
            vf half_px = from_half + widening * share, edge_px = half_px + 0.5F;
            vf near = (WS_BANK_REACH - (distance_px - half_px - 0.3F) * (1 / s.bank_px)) * cut;
            near += vf_select(near > WS_BANK_REACH, vf_splat(s.rank * RANK_STEP), vf_splat(0));
            float *at = rivers->rows[y] + columns[n];
            float *level = at + WS_RIVER_LEVEL * plane;
            vf_store(level,
                     vf_select(near > vf_load(at + WS_RIVER_NEAR * plane),
                               s.from_level + (s.to_level - s.from_level) * share, vf_load(level)));
            raise_to(at + WS_RIVER_NEAR * plane, near);
            vf inside_px = vf_max(edge_px - distance_px, vf_splat(0));
            if (!vi_any(inside_px > 0.0F))
                continue;
            raise_to(at + WS_RIVER_COVER * plane,
                     vf_min(inside_px * ink, 1.0F + (inside_px - 1.0F) / (edge_px + 2)));
            if (rivers->planes > WS_RIVER_DEPTH) {
                vf out = distance_px / (half_px + 0.25F);
                raise_to(at + WS_RIVER_DEPTH * plane, (1 - out * out) * s.depth_m);
            }
        }
    }
}
