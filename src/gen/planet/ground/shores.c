#include "gen/planet/ground/shores.h"

#include "gen/planet/ground/lakes.h"

enum {
    MOST_PLACES = WS_PROFILE_STEPS * WS_PROFILE_STEPS,
    MOST_PASSES = 16
};

static const double PROBE_SPACING = 1 / 64.0; /* In the cells' spacings. */
static const float SAME_LEVEL_M = 0.3F;
/* Margins below WS_LAKE_EDGE: a shore may come before the next step, or is all but here. */
static const float NEAR_MARGIN = 0.15F, SHORE_MARGIN = 0.045F;
static const float TRIBUTARY_MARGIN = 0.08F; /* One keeps this far off, or else lies level. */
/* The margin that a lake leaves to a stream grows with their step, to make room for a slope. */
static const float LEAST_MARGIN = 0.055F, MARGIN_PER_M = 0.002F, MOST_MARGIN = 0.3F;

static ws_lake_place lake_at(const ws_ground_probe *p, int32_t place)
{
    const ws_row *channels = p->ground.channels;
    return ws_lake_from_channels(channels[WS_LAKE][place], channels[WS_LAKE_LEVEL][place]);
}

/* Above WS_LAKE_EDGE in the water. A stream's valley has hardly any noise to move the shore. */
static float reach_of(ws_lake_place lake)
{
    return lake.strength * WS_LAKE_INLETS(0, 0);
}

/* With the noise of open ground, as probed. A valley that has only begun keeps some of it. */
static float rough_reach_at(const ws_ground_probe *p, int32_t place)
{
    const ws_row *channels = p->ground.channels;
    return channels[WS_LAKE][place] *
           WS_LAKE_INLETS(channels[WS_SWELL][place], channels[WS_GULLIES][place]);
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
        (ws_quad_load(strengths) > WS_FAINT_LAKE) | (ws_quad_load(strengths + 4) > WS_FAINT_LAKE);
    if (!ws_quad_any(some))
        return;
    for (int32_t k = 0; k < WS_PROFILE_STEPS; k++) {
        ws_lake_place lake = lake_at(p, first + k);
        float reach = ws_maxf(reach_of(lake), spring && k == 0 ? rough_reach_at(p, first) : 0);
        if (reach < WS_LAKE_EDGE - NEAR_MARGIN)
            continue;
        s->lowest_lake = s->lakeside ? ws_minf(s->lowest_lake, lake.level) : lake.level;
        s->highest_lake = ws_maxf(s->highest_lake, lake.level);
        s->lakeside |= 1U << k;
        if (reach > WS_LAKE_EDGE - SHORE_MARGIN)
            s->in_lake |= 1U << k;
    }
}

void ws_hold_outflow(const ws_ground_probe *p, int32_t first, float level, float *profile)
{
    bool held = false;
    for (int32_t k = WS_LAST_STEP; k > 0; k--) {
        ws_lake_place lake = lake_at(p, first + k - 1);
        held |= reach_of(lake) > WS_LAKE_EDGE - SHORE_MARGIN &&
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
        if (s->next < 0 || !(s->in_lake | net->streams[s->next].in_lake))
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
    if (s->lakeside >> step & 3 && differs_from_lakes(s, from, to))
        return true;
    return step == WS_LAST_STEP && s->next >= 0 && net->streams[s->next].lakeside & 1 &&
           differs_from_lakes(&net->streams[s->next], from, to);
}

/* Some of one stream's steps, each cut into WS_PROFILE_STEPS places. */
typedef struct passage {
    int32_t count;
    ws_vec3 points[MOST_PLACES];
    float water[MOST_PLACES]; /* In steps. */
    ws_lake_place lakes[MOST_PLACES];
    float least[MOST_PLACES], most[MOST_PLACES]; /* The range of the lake's reach. */
} passage;

/* In the step below a spring, the shore lies between its smooth line and its rough one. */
static void widen_at_spring(ws_ground_probe *probe, const ws_reach *step,
                            const ws_stream_course *course, double spacing, passage *p)
{
    ws_probe_place(probe, 0, step, course, spacing);
    WS_KERNEL_PICK(ws_probe_measure)(probe, WS_PROFILE_STEPS, PROBE_SPACING * spacing);
    for (int32_t k = 0; k < WS_PROFILE_STEPS; k++) {
        p->least[k] = ws_minf(p->least[k], rough_reach_at(probe, k));
        p->most[k] = ws_maxf(p->most[k], rough_reach_at(probe, k));
    }
}

static void trace_passage(const ws_stream_network *net, int32_t stream, ws_ground_probe *probe,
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
    for (int32_t i = 0; i < out->count; i++) {
        int32_t n = i / WS_PROFILE_STEPS, k = i % WS_PROFILE_STEPS;
        out->points[i] = ws_course_point(&courses[n], k);
        out->water[i] = ws_course_lerp(steps[n].from.water, steps[n].to.water, k);
        out->lakes[i] = ws_lake_at(net->planet->atlas, out->points[i]);
        out->least[i] = out->most[i] = reach_of(out->lakes[i]);
    }
    if (steps[0].from.run == 0)
        widen_at_spring(probe, &steps[0], &courses[0], net->spacing, out);
}

/* Whether a place is close to a shore, or is the nearest in the water to one. */
static bool is_at_shore(const passage *p, int32_t place)
{
    float least = INFINITY;
    for (int32_t i = ws_maxi(place - 1, 0); i <= ws_mini(place + 1, p->count - 1); i++)
        least = ws_minf(least, p->least[i]);
    return p->most[place] > WS_LAKE_EDGE - SHORE_MARGIN && least < WS_LAKE_EDGE + SHORE_MARGIN;
}

/* Returns whether a lake drew back. A stream that stays well under one may be at any level. */
static bool clear_passage(const passage *p, ws_planet_atlas *atlas)
{
    bool shrunk = false;
    for (int32_t i = 0; i < p->count; i++) {
        float apart_m = metres_apart(p->water[i], p->lakes[i].level);
        if (apart_m <= SAME_LEVEL_M || !is_at_shore(p, i))
            continue;
        float margin = ws_minf(LEAST_MARGIN + MARGIN_PER_M * apart_m, MOST_MARGIN);
        float strength = p->lakes[i].strength * (WS_LAKE_EDGE - margin) / p->most[i];
        shrunk |= ws_shrink_lake(atlas, p->points[i], strength);
    }
    return shrunk;
}

static bool clear_streams(const ws_stream_network *net, ws_ground_probe *probe,
                          ws_planet_atlas *atlas)
{
    bool shrunk = false;
    for (int32_t n = 0; n < net->count; n++) {
        const ws_network_stream *s = &net->streams[n];
        if (!s->lakeside && (s->next < 0 || !net->streams[s->next].lakeside))
            continue;
        passage p;
        trace_passage(net, n, probe, &p);
        shrunk |= clear_passage(&p, atlas);
    }
    return shrunk;
}

/* A shore that has drawn back meets its streams at new places, so they are all probed again. */
void ws_clear_shores(const ws_stream_network *net, ws_ground_probe *probe, ws_planet_atlas *atlas)
{
    for (int32_t pass = 0; pass < MOST_PASSES; pass++)
        if (!clear_streams(net, probe, atlas))
            return;
}

bool ws_level_tributary(const ws_ground_probe *p, float mouth, float *profile)
{
    int32_t flat = WS_PROFILE_STEPS;
    for (int32_t k = WS_LAST_STEP; k >= 0; k--) {
        ws_lake_place lake = lake_at(p, k);
        if (ws_maxf(reach_of(lake), rough_reach_at(p, k)) < WS_LAKE_EDGE - TRIBUTARY_MARGIN)
            continue;
        if (metres_apart(lake.level, mouth) > SAME_LEVEL_M)
            return false;
        flat = ws_maxi(k - 1, 0);
    }
    for (int32_t k = flat; k < WS_PROFILE_STEPS; k++)
        profile[k] = mouth;
    return true;
}
