#include "gen/city/plans.h"

#define FIRST_RING_M 48.0
#define LONGEST_ARC_M 128.0
#define WAVE_M 620.0
#define OMITTED_SHARE 0.07

enum {
    STEPS_PER_AVENUE = 8,
    STREETS_PER_AVENUE = 6,
    RINGS_PER_AVENUE = 4
};

double ws_ring_radius(const ws_ring *ring, ws_vec2 direction)
{
    double share = 1;
    ws_vec2 harmonic = direction;
    for (int32_t k = 0; k < WS_COUNT(ring->waves); k++) {
        share += ws_vec2_dot(ring->waves[k], harmonic);
        harmonic = ws_vec2_offset(ws_vec2_scale(harmonic, direction.x), ws_vec2_perp(harmonic),
                                  direction.y);
    }
    return ring->radius_m * share;
}

int32_t ws_plan_at(const ws_draft *draft, ws_vec2 at)
{
    /* A ring bounds the central district, where there is one. */
    bool ringed = draft->old_town_m > 0;
    if (ringed && ws_vec2_dot(at, at) < 2 * draft->old_town_m * draft->old_town_m &&
        ws_ring_beyond(&draft->rings[0], at) < -1)
        return 0;
    int32_t nearest = 0;
    double least = 1e30;
    for (int32_t i = ringed; i < draft->plan_count; i++) {
        ws_vec2 gap = ws_vec2_sub(at, draft->plans[i].centre);
        double squared = ws_vec2_dot(gap, gap);
        nearest = squared < least ? i : nearest;
        least = ws_min(least, squared);
    }
    return nearest;
}

/* The next whole number in a direction, unless it is very near. */
static int32_t next_whole(double x, int32_t way)
{
    return way * ((int32_t)ws_floor(way * x + 0.3) + 1);
}

static bool omitted(const ws_street_plan *plan, int32_t kind, int32_t a, int32_t b)
{
    return ws_seed_unit(ws_seed_at(plan->seed + (uint64_t)kind, a, b)) < OMITTED_SHARE;
}

static double wave(const ws_street_plan *plan, double along_m)
{
    return plan->bend_m == 0 ? 0 : plan->bend_m * ws_sin(along_m * (WS_TAU / WAVE_M));
}

/* Blocks are two steps long and one deep. The plan's centre is the middle of one. */
static ws_vec2 grid_point(const ws_street_plan *plan, int32_t step, int32_t street)
{
    double along = (step - 1) * plan->along_m, across = (street - 0.5) * plan->across_m;
    return ws_vec2_offset(ws_vec2_offset(plan->centre, plan->axis, along), ws_vec2_perp(plan->axis),
                          across + wave(plan, along));
}

static ws_plan_step grid_next(const ws_street_plan *plan, ws_vec2 from, ws_vec2 heading)
{
    ws_vec2 offset = ws_vec2_sub(from, plan->centre);
    double along = ws_vec2_dot(offset, plan->axis), u = along / plan->along_m + 1;
    double v = (ws_vec2_cross(plan->axis, offset) - wave(plan, along)) / plan->across_m + 0.5;
    double ahead = ws_vec2_dot(heading, plan->axis), aside = ws_vec2_cross(plan->axis, heading);
    if (fabs(ahead) > fabs(aside)) {
        int32_t way = ahead > 0 ? 1 : -1, step = next_whole(u, way), street = ws_nearest(v);
        bool avenue = street % STREETS_PER_AVENUE == 0;
        int32_t block = (int32_t)ws_floor_div(step - (way > 0), 2);
        return (ws_plan_step){grid_point(plan, step, street), fabs(v - street) * plan->across_m,
                              avenue, !avenue && omitted(plan, 0, block, street)};
    }
    int32_t way = aside > 0 ? 1 : -1, street = next_whole(v, way), step = 2 * ws_nearest(u / 2);
    bool avenue = step % STEPS_PER_AVENUE == 0;
    return (ws_plan_step){grid_point(plan, step, street), fabs(u - step) * plan->along_m, avenue,
                          !avenue && omitted(plan, 1, step, street - (way > 0))};
}

static double ring_radius(const ws_street_plan *plan, int32_t ring)
{
    return FIRST_RING_M + ring * plan->across_m;
}

/* Spokes double whenever the arcs between them grow too long. */
static int32_t spokes_at(const ws_street_plan *plan, int32_t ring)
{
    int32_t spokes = plan->spokes;
    while (WS_TAU * ring_radius(plan, ring) > LONGEST_ARC_M * spokes)
        spokes *= 2;
    return spokes;
}

static ws_vec2 radial_point(const ws_street_plan *plan, int32_t ring, double turns)
{
    ws_vec2 local = ws_vec2_scale(ws_vec2_heading(turns * WS_TAU), ring_radius(plan, ring));
    return ws_vec2_offset(ws_vec2_offset(plan->centre, plan->axis, local.x),
                          ws_vec2_perp(plan->axis), local.y);
}

static ws_plan_step radial_next(const ws_street_plan *plan, ws_vec2 from, ws_vec2 heading)
{
    ws_vec2 offset = ws_vec2_sub(from, plan->centre);
    double radius = ws_vec2_length(offset), rings = (radius - FIRST_RING_M) / plan->across_m;
    double turns =
        ws_atan2(ws_vec2_cross(plan->axis, offset), ws_vec2_dot(plan->axis, offset)) / WS_TAU;
    double outwards = ws_vec2_dot(heading, offset), around = ws_vec2_cross(offset, heading);
    if (fabs(around) > fabs(outwards)) {
        int32_t ring = ws_maxi(ws_nearest(rings), 0), steps = 2 * spokes_at(plan, ring);
        int32_t way = around > 0 ? 1 : -1, step = next_whole(turns * steps, way);
        bool avenue = ring % RINGS_PER_AVENUE == 0;
        int32_t arc = (int32_t)ws_floor_mod(step - (way > 0), steps) / 2;
        return (ws_plan_step){radial_point(plan, ring, (double)step / steps),
                              fabs(rings - ring) * plan->across_m, avenue,
                              ring > 2 && !avenue && omitted(plan, 0, arc, ring)};
    }
    int32_t ring = next_whole(rings, outwards > 0 ? 1 : -1), inner = ring - (outwards > 0);
    int32_t spokes = spokes_at(plan, ws_maxi(inner, 0)), spoke = ws_nearest(turns * spokes);
    int32_t per_avenue = ws_mini(spokes / plan->spokes, 8);
    return (ws_plan_step){radial_point(plan, ring, (double)spoke / spokes),
                          fabs(turns - (double)spoke / spokes) * WS_TAU * radius,
                          spoke % per_avenue == 0, inner < 0};
}

ws_plan_step ws_plan_next(const ws_street_plan *plan, ws_vec2 from, ws_vec2 heading)
{
    return plan->pattern == WS_PATTERN_GRID ? grid_next(plan, from, heading)
                                            : radial_next(plan, from, heading);
}

int32_t ws_plan_square(const ws_draft *draft, ws_vec2 out[WS_SQUARE_CORNERS])
{
    const ws_street_plan *plan = &draft->plans[0];
    int32_t count = 0;
    if (plan->pattern == WS_PATTERN_GRID) {
        for (int32_t i = 0; i < 6; i++)
            out[count++] = grid_point(plan, i < 3 ? i : 5 - i, i / 3);
    } else if (plan->pattern == WS_PATTERN_RADIAL) {
        for (int32_t i = 0; i < 2 * plan->spokes; i++)
            out[count++] = radial_point(plan, 0, 0.5 * i / plan->spokes);
    } else {
        ws_rng rng = ws_rng_make(ws_draft_seed(draft, "square"));
        double start = ws_rng_unit(&rng), radius = ws_min(22 + draft->radius_m / 50, 40);
        for (int32_t corners = ws_rng_between(&rng, 5, 6); count < corners; count++) {
            double turns = start + (count + ws_rng_range(&rng, -0.15, 0.15)) / corners;
            out[count] = ws_vec2_scale(ws_vec2_heading(turns * WS_TAU),
                                       radius * ws_rng_range(&rng, 0.9, 1.2));
        }
    }
    return count;
}
