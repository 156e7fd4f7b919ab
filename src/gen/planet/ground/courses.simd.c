/* ws_reach_middle and ws_reach_half in floats, with a stream in each lane. */
#include "gen/planet/ground/courses.h"

#include "gen/planet/ground/bends.h"
#include "gen/planet/ground/space.simd.h"

typedef struct node {
    vf3 point, heading;
    vf width;
    uint64_t seeds[WS_LANES]; /* Of the part that starts here. */
} node;

WS_INLINE vf3 unit(vf3 v)
{
    return vf3_scale(v, 1 / vf_sqrt(vf3_dot(v, v)));
}

WS_INLINE vf draw(const node *from, ws_reach_draw part)
{
    int32_t bits[WS_LANES];
    for (int lane = 0; lane < WS_LANES; lane++)
        bits[lane] = (int32_t)(from->seeds[lane] >> (16 * part) & 0xFFFF);
    return vf_from_int(vi_load(bits)) * 0x1p-15F - 1;
}

/* The last halving needs only the point. */
WS_INLINE void bend(node *from, const node *to, bool last, node *middle)
{
    vf3 way = vf3_sub(to->point, from->point);
    vf length = vf_sqrt(vf3_dot(way, way));
    vf widths = length / vf_max(to->width, vf_splat((float)BROOK));
    vf wander = vf_smoothstep((float)STRAIGHT_WIDTHS, (float)WANDER_FULL_WIDTHS, widths);
    vf3 along = vf3_scale(way, 1 / length);
    vf3 centre = vf3_add_scaled(from->point, way, vf_splat(0.5F)), side = vf3_cross(centre, along);
    vf lean_from = vf3_dot(from->heading, side), lean_to = vf3_dot(to->heading, side);
    vf bulge = (lean_from - lean_to) * (float)BULGE_PER_LEAN +
               (float)WANDER_BULGE * wander * draw(from, DRAW_BULGE);
    bulge = vf_clamp(bulge, (float)-MOST_BULGE, (float)MOST_BULGE);
    middle->point = unit(vf3_add_scaled(centre, side, bulge * length));
    if (last)
        return;
    vf meander = (float)MEANDER_LEAN *
                 vf_smoothstep((float)MEANDER_START_WIDTHS, (float)MEANDER_FULL_WIDTHS, widths);
    vf swing = draw(from, DRAW_SWING);
    vf lean = wander * ((float)WANDER_LEAN * swing + vf_select(swing < 0.0F, -meander, meander)) -
              (lean_from + lean_to) * 0.25F;
    middle->heading = unit(vf3_add_scaled(along, side, lean));
    middle->width =
        (from->width + to->width) * 0.5F * (1 + (float)WIDTH_JITTER * draw(from, DRAW_SIZE));
    for (int lane = 0; lane < WS_LANES; lane++) {
        middle->seeds[lane] = ws_half_seed(from->seeds[lane], 1);
        from->seeds[lane] = ws_half_seed(from->seeds[lane], 0);
    }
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
        from->seeds[lane] = r->seed;
    }
}

void WS_KERNEL(ws_trace_courses)(const ws_reach *reaches, int32_t count, ws_stream_course *out)
{
    for (int32_t first = 0; first < count; first += WS_LANES) {
        node nodes[WS_PROFILE_STEPS + 1];
        load_ends(reaches + first, count - first, &nodes[0], &nodes[WS_PROFILE_STEPS]);
        for (int32_t span = WS_PROFILE_STEPS; span > 1; span /= 2)
            for (int32_t k = 0; k < WS_PROFILE_STEPS; k += span)
                bend(&nodes[k], &nodes[k + span], span == 2, &nodes[k + span / 2]);
        for (int lane = 0; lane < ws_mini(count - first, WS_LANES); lane++)
            for (int32_t k = 0; k < WS_PROFILE_STEPS; k++) {
                out[first + lane].x[k] = nodes[k].point.x[lane];
                out[first + lane].y[k] = nodes[k].point.y[lane];
                out[first + lane].z[k] = nodes[k].point.z[lane];
            }
    }
}
