#include "gen/planet/ground/shores.h"

#include "gen/planet/ground/lakes.h"

enum {
    MOST_PLACES = WS_PROFILE_STEPS * WS_PROFILE_STEPS
};

static const double PROBE_SPACING = 1 / 64.0; /* In the cells' spacings. */
/* WS_UPLAND on a river, at its spring and further down. It damps the noise that shapes a shore. */
static const float SPRING_UPLAND = 0.15F, RIVER_UPLAND = 0.05F;
static const float SAME_LEVEL_M = 0.3F;
static const float FAINT_LAKE = 0.15F; /* No noise makes water of so little WS_LAKE. */
/* Margins below WS_LAKE_EDGE: a shore may come before the next step, or is all but here. */
static const float NEAR_MARGIN = 0.15F, SHORE_MARGIN = 0.03F;
/* The margin that a lake leaves to a river grows with the climb, to make room for a slope. */
static const float LEAST_MARGIN = 0.04F, MARGIN_PER_M = 0.002F, MOST_MARGIN = 0.3F;

/* A probe misses some detail, so several shores are tried. Unlikely ones need a greater climb. */
static const struct {
    float margin, climb_m;
} trial_shores[] = {{-0.03F, 0.3F}, {-0.015F, 0.3F}, {0, 0.3F}, {0.015F, 0.3F},
                    {0.03F, 0.3F},  {0.045F, 2},     {0.06F, 4}};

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

static float metres_apart(float steps, float other)
{
    return __builtin_fabsf(ws_metres_from_steps(steps) - ws_metres_from_steps(other));
}

void ws_note_lakes(const ws_ground_probe *p, int32_t first, ws_network_stream *s)
{
    _Static_assert(WS_PROFILE_STEPS == 8, "Two quads hold a stream's places.");
    const float *strengths = p->ground.channels[WS_LAKE] + first;
    ws_quad_mask some =
        (ws_quad_load(strengths) > FAINT_LAKE) | (ws_quad_load(strengths + 4) > FAINT_LAKE);
    if (!(some[0] | some[1] | some[2] | some[3]))
        return;
    for (int32_t k = 0; k < WS_PROFILE_STEPS; k++) {
        lake_place lake = lake_at(p, first + k);
        if (reach_of(lake) < WS_LAKE_EDGE - NEAR_MARGIN)
            continue;
        s->lowest_lake = s->lakeside ? ws_minf(s->lowest_lake, lake.level) : lake.level;
        s->highest_lake = ws_maxf(s->highest_lake, lake.level);
        s->lakeside |= 1U << k;
    }
}

void ws_hold_outflow(const ws_ground_probe *p, int32_t first, float level, float *profile)
{
    bool held = false;
    for (int32_t k = WS_LAST_STEP; k > 0; k--) {
        lake_place lake = lake_at(p, first + k - 1);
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
    float water_m[MOST_PLACES];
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
    for (int32_t i = 0; i < out->count; i++)
        probe->growth[i] = (1 - SPRING_UPLAND + (SPRING_UPLAND - RIVER_UPLAND) * probe->growth[i]) /
                           (1 - WS_BROAD_UPLAND);
    WS_KERNEL_PICK(ws_probe_measure)(probe, out->count, PROBE_SPACING * net->spacing);
    for (int32_t i = 0; i < out->count; i++) {
        int32_t n = i / WS_PROFILE_STEPS, k = i % WS_PROFILE_STEPS;
        out->points[i] = ws_course_point(&courses[n], k);
        out->water_m[i] =
            ws_metres_from_steps(ws_course_lerp(steps[n].from.water, steps[n].to.water, k));
        out->lakes[i] = lake_at(probe, i);
    }
}

/* If the shore lay at `edge`: how far the water would climb, into the lake at a place or after. */
static float climb_m(const passage *p, int32_t place, float edge)
{
    if (reach_of(p->lakes[place]) <= edge)
        return 0;
    float level_m = ws_metres_from_steps(p->lakes[place].level), most_m = 0;
    for (int32_t i = 0; i < p->count; i++)
        if (reach_of(p->lakes[i]) <= edge)
            most_m = ws_maxf(most_m, i < place ? level_m - p->water_m[i] : p->water_m[i] - level_m);
    return most_m;
}

static void clear_passage(const passage *p, ws_planet_atlas *atlas)
{
    for (int32_t i = 0; i < p->count; i++) {
        float worst_m = 0;
        for (int n = 0; n < WS_COUNT(trial_shores); n++) {
            float found_m = climb_m(p, i, WS_LAKE_EDGE - trial_shores[n].margin);
            if (found_m > trial_shores[n].climb_m)
                worst_m = ws_maxf(worst_m, found_m);
        }
        if (worst_m == 0)
            continue;
        float margin = ws_minf(LEAST_MARGIN + MARGIN_PER_M * worst_m, MOST_MARGIN);
        ws_shrink_lake(atlas, p->points[i], (WS_LAKE_EDGE - margin) / p->lakes[i].inlets);
    }
}

void ws_clear_shores(const ws_stream_network *net, ws_ground_probe *probe, ws_planet_atlas *atlas)
{
    for (int32_t n = 0; n < net->count; n++) {
        const ws_network_stream *s = &net->streams[n];
        bool lakeside = s->lakeside || (s->next >= 0 && net->streams[s->next].lakeside);
        if (!lakeside || !net->planet->cells[s->cell].river)
            continue;
        passage p;
        probe_passage(net, n, probe, &p);
        clear_passage(&p, atlas);
    }
}
