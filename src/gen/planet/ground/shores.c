#include "gen/planet/ground/shores.h"

#include "gen/planet/ground/lakes.h"

enum {
    MOST_PLACES = WS_PROFILE_STEPS * WS_PROFILE_STEPS,
    MOST_PASSES = 16
};

static const double PROBE_SPACING = 1 / 64.0; /* In the cells' spacings. */
static const float SAME_LEVEL_M = 0.3F;
static const float FAINT_LAKE = 0.15F; /* No noise makes water of so little WS_LAKE. */
/* Margins below WS_LAKE_EDGE: a shore may come before the next step, or is all but here. */
static const float NEAR_MARGIN = 0.15F, SHORE_MARGIN = 0.03F;
/* The margin that a lake leaves to a river grows with their step, to make room for a slope. */
static const float LEAST_MARGIN = 0.04F, MARGIN_PER_M = 0.002F, MOST_MARGIN = 0.3F;

typedef struct lake_place {
    float strength, inlets; /* Their product is above WS_LAKE_EDGE in the water. */
    float level;            /* In steps. */
} lake_place;

static lake_place lake_at(const ws_ground_probe *p, int32_t place)
{
    const ws_row *channels = p->ground.channels;
    float strength = channels[WS_LAKE][place];
    return (lake_place){
        .strength = strength,
        .inlets = WS_LAKE_INLETS(channels[WS_SWELL][place], channels[WS_GULLIES][place]),
        .level = strength > 0 ? channels[WS_LAKE_LEVEL][place] / strength : 0,
    };
}

static float reach_of(lake_place lake)
{
    return lake.strength * lake.inlets;
}

/* On the floor of a stream's narrow valley, where there is no noise. */
static float floor_reach_of(lake_place lake)
{
    return lake.strength * WS_LAKE_INLETS(0, 0);
}

/*
 * WS_UPLAND on a river, some of the cells' spacings from its spring, as fitted to the sampler. It
 * scales the noise that shapes a shore, so except by a spring a river meets a shore with no noise.
 */
static float upland_on_river(float run)
{
    const float at_spring = 0.9F, linear = 350, square = 1000;
    return at_spring / (1 + run * (linear + square * run));
}

static float metres_apart(float steps, float other)
{
    return __builtin_fabsf(ws_metres_from_steps(steps) - ws_metres_from_steps(other));
}

void ws_note_lakes(const ws_ground_probe *p, int32_t first, bool spring, ws_network_stream *s)
{
    _Static_assert(WS_PROFILE_STEPS == 8, "Two quads hold a stream's places.");
    const float *strengths = p->ground.channels[WS_LAKE] + first;
    ws_quad_mask some =
        (ws_quad_load(strengths) > FAINT_LAKE) | (ws_quad_load(strengths + 4) > FAINT_LAKE);
    if (!ws_quad_any(some))
        return;
    for (int32_t k = 0; k < WS_PROFILE_STEPS; k++) {
        lake_place lake = lake_at(p, first + k);
        if (reach_of(lake) >= WS_LAKE_EDGE - NEAR_MARGIN)
            s->lakeside |= 1U << k;
        bool near = floor_reach_of(lake) >= WS_LAKE_EDGE - NEAR_MARGIN;
        if (!near && !(spring && k == 0 && lake.strength > FAINT_LAKE))
            continue;
        s->lowest_lake = s->floor_lakeside ? ws_minf(s->lowest_lake, lake.level) : lake.level;
        s->highest_lake = ws_maxf(s->highest_lake, lake.level);
        s->floor_lakeside |= 1U << k;
        if (floor_reach_of(lake) > WS_LAKE_EDGE - SHORE_MARGIN)
            s->in_lake |= 1U << k;
    }
}

void ws_hold_outflow(const ws_ground_probe *p, int32_t first, float level, float *profile)
{
    bool held = false;
    for (int32_t k = WS_LAST_STEP; k > 0; k--) {
        lake_place lake = lake_at(p, first + k - 1);
        held |= ws_maxf(reach_of(lake), floor_reach_of(lake)) > WS_LAKE_EDGE - SHORE_MARGIN &&
                metres_apart(lake.level, level) <= SAME_LEVEL_M;
        if (held)
            profile[k] = level;
    }
}

static bool differs_from_lakes(const ws_network_stream *s, float from, float to)
{
    return metres_apart(from, s->lowest_lake) > SAME_LEVEL_M ||
           metres_apart(to, s->highest_lake) > SAME_LEVEL_M;
}

/* The step in which a stream first comes to the shore of a lake at some level, or -1. */
static int32_t step_into_lake(const ws_stream_network *net, const ws_network_stream *s, float level)
{
    if (s->in_lake && !differs_from_lakes(s, level, level))
        return ws_maxi(__builtin_ctz(s->in_lake) - 1, 0);
    const ws_network_stream *next = &net->streams[s->next];
    return next->in_lake & 1 && !differs_from_lakes(next, level, level) ? WS_LAST_STEP : -1;
}

void ws_lower_inflows(const ws_stream_network *net)
{
    for (int32_t n = 0; n < net->count; n++) {
        const ws_network_stream *s = &net->streams[n];
        if (s->next < 0 || !(s->in_lake | net->streams[s->next].in_lake) ||
            !net->planet->cells[s->cell].river)
            continue;
        float level = net->streams[s->next].floor, *profile = net->profiles[s->cell];
        int32_t step = step_into_lake(net, s, level);
        if (step >= 0)
            profile[step] = ws_minf(profile[step], level);
    }
}

/* Whether either end of a step is near a lake, and the step is not at that lake's level. */
static bool may_brush_lake(const ws_stream_network *net, int32_t stream, int32_t step)
{
    const ws_network_stream *s = &net->streams[stream];
    float from = net->profiles[s->cell][step], to = ws_level_after(net, stream, step);
    if (s->floor_lakeside >> step & 3 && differs_from_lakes(s, from, to))
        return true;
    return step == WS_LAST_STEP && s->next >= 0 && net->streams[s->next].floor_lakeside & 1 &&
           differs_from_lakes(&net->streams[s->next], from, to);
}

/* Some of one stream's steps, each cut into WS_PROFILE_STEPS places. */
typedef struct passage {
    int32_t count;
    ws_vec3 points[MOST_PLACES];
    float water[MOST_PLACES]; /* In steps. */
    lake_place lakes[MOST_PLACES];
} passage;

static void probe_passage(const ws_stream_network *net, int32_t stream, ws_ground_probe *probe,
                          passage *out)
{
    int32_t cell = net->streams[stream].cell, count = 0;
    ws_halvings halvings;
    ws_halvings_start(&halvings, ws_stream_of(net->planet, cell));
    ws_reach steps[WS_PROFILE_STEPS];
    for (int32_t k = 0; k < WS_PROFILE_STEPS; k++)
        if (may_brush_lake(net, stream, k)) {
            steps[count] = *ws_reach_step(&halvings, k);
            steps[count].from.water = net->profiles[cell][k];
            steps[count++].to.water = ws_level_after(net, stream, k);
        }
    out->count = count * WS_PROFILE_STEPS;
    if (count == 0)
        return;
    ws_stream_course courses[WS_PROFILE_STEPS];
    WS_KERNEL_PICK(ws_trace_courses)(steps, count, courses);
    for (int32_t n = 0; n < count; n++)
        ws_probe_place(probe, n * WS_PROFILE_STEPS, &steps[n], &courses[n], net->spacing);
    /* Deepen the probe's broad valleys to the river's own. */
    for (int32_t i = 0; i < out->count; i++) {
        const ws_reach *step = &steps[i / WS_PROFILE_STEPS];
        float run = ws_course_lerp(step->from.run, step->to.run, i % WS_PROFILE_STEPS);
        probe->growth[i] = (1 - upland_on_river(run / (float)net->spacing)) / (1 - WS_BROAD_UPLAND);
    }
    WS_KERNEL_PICK(ws_probe_measure)(probe, out->count, PROBE_SPACING * net->spacing);
    for (int32_t i = 0; i < out->count; i++) {
        int32_t n = i / WS_PROFILE_STEPS, k = i % WS_PROFILE_STEPS;
        out->points[i] = ws_course_point(&courses[n], k);
        out->water[i] = ws_course_lerp(steps[n].from.water, steps[n].to.water, k);
        out->lakes[i] = lake_at(probe, i);
    }
}

/* Whether a place is close to a shore, or is the nearest in the water to one. */
static bool is_at_shore(const passage *p, int32_t place)
{
    float least = INFINITY;
    for (int32_t i = ws_maxi(place - 1, 0); i <= ws_mini(place + 1, p->count - 1); i++)
        least = ws_minf(least, reach_of(p->lakes[i]));
    return reach_of(p->lakes[place]) > WS_LAKE_EDGE - SHORE_MARGIN &&
           least < WS_LAKE_EDGE + SHORE_MARGIN;
}

/* Returns whether a lake drew back. A river that stays well under one may be at any level. */
static bool clear_passage(const passage *p, ws_planet_atlas *atlas)
{
    bool shrunk = false;
    for (int32_t i = 0; i < p->count; i++) {
        float apart_m = metres_apart(p->water[i], p->lakes[i].level);
        if (apart_m <= SAME_LEVEL_M || !is_at_shore(p, i))
            continue;
        float margin = ws_minf(LEAST_MARGIN + MARGIN_PER_M * apart_m, MOST_MARGIN);
        shrunk |= ws_shrink_lake(atlas, p->points[i], (WS_LAKE_EDGE - margin) / p->lakes[i].inlets);
    }
    return shrunk;
}

static bool clear_rivers(const ws_stream_network *net, ws_ground_probe *probe,
                         ws_planet_atlas *atlas)
{
    bool shrunk = false;
    for (int32_t n = 0; n < net->count; n++) {
        const ws_network_stream *s = &net->streams[n];
        bool lakeside = s->floor_lakeside || (s->next >= 0 && net->streams[s->next].floor_lakeside);
        if (!lakeside || !net->planet->cells[s->cell].river)
            continue;
        passage p;
        probe_passage(net, n, probe, &p);
        shrunk |= clear_passage(&p, atlas);
    }
    return shrunk;
}

/* A shore that has drawn back meets its rivers at new places, so they are all probed again. */
void ws_clear_shores(const ws_stream_network *net, ws_ground_probe *probe, ws_planet_atlas *atlas)
{
    for (int32_t pass = 0; pass < MOST_PASSES; pass++)
        if (!clear_rivers(net, probe, atlas))
            return;
}
