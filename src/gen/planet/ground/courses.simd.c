/* ws_reach_middle and ws_reach_half in floats, with a stream in each lane. */
#include "gen/planet/ground/courses.h"

#include "core/simd_transpose.h"
#include "gen/planet/ground/bends.h"
#include "gen/planet/ground/space.simd.h"

typedef struct node {
    vf3 point, heading;
    vf width;
} node;

/*
 * The low and high words of each halving's seed. The whole reach is number 1, and the halves of
 * number n are 2n and 2n + 1.
 */
typedef struct halving_seeds {
    int32_t words[WS_PROFILE_STEPS][2][WS_LANES];
} halving_seeds;

WS_INLINE vf3 unit(vf3 v)
{
    return vf3_scale(v, 1 / vf_sqrt(vf3_dot(v, v)));
}

WS_INLINE vf draw(const int32_t seed[2][WS_LANES], ws_reach_draw part)
{
    return vf_from_int(vi_load(seed[part / 2]) >> 16 * (int)(part % 2) & 0xFFFF) * 0x1p-15F - 1;
}

/* The last halving needs only the point. */
WS_INLINE void bend(const node *from, const node *to, const int32_t seed[2][WS_LANES], bool last,
                    node *middle)
{
    vf3 way = vf3_sub(to->point, from->point);
    vf length = vf_sqrt(vf3_dot(way, way));
    vf widths = length / vf_max(to->width, vf_splat((float)BROOK));
    vf wander = vf_smoothstep((float)STRAIGHT_WIDTHS, (float)WANDER_FULL_WIDTHS, widths);
    vf3 along = vf3_scale(way, 1 / length);
    vf3 centre = vf3_add_scaled(from->point, way, vf_splat(0.5F)), side = vf3_cross(centre, along);
    vf lean_from = vf3_dot(from->heading, side), lean_to = vf3_dot(to->heading, side);
    vf bulge = (lean_from - lean_to) * (float)BULGE_PER_LEAN +
               (float)WANDER_BULGE * wander * draw(seed, DRAW_BULGE);
    bulge = vf_clamp(bulge, (float)-MOST_BULGE, (float)MOST_BULGE);
    middle->point = unit(vf3_add_scaled(centre, side, bulge * length));
    if (last)
        return;
    vf meander = (float)MEANDER_LEAN *
                 vf_smoothstep((float)MEANDER_START_WIDTHS, (float)MEANDER_FULL_WIDTHS, widths);
    vf swing = draw(seed, DRAW_SWING);
    vf lean = wander * ((float)WANDER_LEAN * swing + vf_select(swing < 0.0F, -meander, meander)) -
              (lean_from + lean_to) * 0.25F;
    middle->heading = unit(vf3_add_scaled(along, side, lean));
    middle->width =
        (from->width + to->width) * 0.5F * (1 + (float)WIDTH_JITTER * draw(seed, DRAW_SIZE));
}

WS_INLINE void set_lane(vf3 *to, int lane, ws_vec3 value)
{
    to->x[lane] = (float)value.x;
    to->y[lane] = (float)value.y;
    to->z[lane] = (float)value.z;
}

static void load_ends(const ws_reach *reaches, int32_t count, node *from, node *to)
{
    for (int lane = 0; lane < WS_LANES; lane++) {
        const ws_reach *r = &reaches[ws_mini(lane, count - 1)];
        set_lane(&from->point, lane, r->from.point);
        set_lane(&from->heading, lane, r->from.heading);
        set_lane(&to->point, lane, r->to.point);
        set_lane(&to->heading, lane, r->to.heading);
        from->width[lane] = (float)r->source_width;
        to->width[lane] = (float)r->width;
    }
}

static void split_seeds(const ws_reach *reaches, int32_t count, halving_seeds *out)
{
    for (int32_t lane = 0; lane < count; lane++) {
        uint64_t seeds[WS_PROFILE_STEPS];
#pragma GCC unroll 8
        for (int n = 1; n < WS_PROFILE_STEPS; n++) {
            seeds[n] = n == 1 ? reaches[lane].seed : ws_half_seed(seeds[n / 2], n % 2);
            out->words[n][0][lane] = (int32_t)seeds[n];
            out->words[n][1][lane] = (int32_t)(seeds[n] >> 32);
        }
    }
}

static void store_courses(const node *nodes, int32_t count, ws_stream_course *out)
{
    ws_stream_course all[WS_LANES], *to = count == WS_LANES ? out : all;
    for (int32_t k = 0; k < WS_PROFILE_STEPS; k += 4) {
        vf3 a = nodes[k].point, b = nodes[k + 1].point;
        vf3 c = nodes[k + 2].point, d = nodes[k + 3].point;
        vf_store_records(to->x + k, sizeof *to, (vf[]){a.x, b.x, c.x, d.x});
        vf_store_records(to->y + k, sizeof *to, (vf[]){a.y, b.y, c.y, d.y});
        vf_store_records(to->z + k, sizeof *to, (vf[]){a.z, b.z, c.z, d.z});
    }
    for (int32_t lane = 0; to != out && lane < count; lane++)
        out[lane] = all[lane];
}

void WS_KERNEL(ws_trace_courses)(const ws_reach *reaches, int32_t count, ws_stream_course *out)
{
    halving_seeds seeds = {0};
    const halving_seeds *drawn = &seeds;
    for (int32_t first = 0; first < count; first += WS_LANES) {
        int32_t lanes = ws_mini(count - first, WS_LANES), n = 1;
        node nodes[WS_PROFILE_STEPS + 1];
        load_ends(reaches + first, lanes, &nodes[0], &nodes[WS_PROFILE_STEPS]);
        split_seeds(reaches + first, lanes, &seeds);
        for (int32_t span = WS_PROFILE_STEPS; span > 1; span /= 2)
            for (int32_t k = 0; k < WS_PROFILE_STEPS; k += span)
                bend(&nodes[k], &nodes[k + span], drawn->words[n++], span == 2,
                     &nodes[k + span / 2]);
        store_courses(nodes, lanes, out + first);
    }
}
