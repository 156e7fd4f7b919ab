#include "gen/planet/ground/grading.h"

#include "core/assert.h"
#include "gen/planet/ground/crossings.h"
#include "gen/planet/ground/junctions.h"
#include "gen/planet/ground/lakes.h"
#include "gen/planet/ground/probe.h"
#include "gen/planet/ground/shores.h"

enum {
    RECENT_TRIBUTARIES = 64
};

/* In the cells' spacings: the detail that is probed, along all streams and near the sea. */
static const double PROBE_SPACING = 1 / 16.0, SHORE_PROBE_SPACING = 1 / 128.0;
/* All in steps of height. */
static const float LEAST_FALL = 0.004F; /* From one probe to the next. */
static const float DEEPEST_SILT = 0.6F; /* A tributary's hollow may lie this far below its mouth. */
/* Ground this low, plus its ruggedness, may have an inlet before the next probe. */
static const float NEAR_SEA = 2;
/* An estuary's tributary that springs lower than this is drowned all the way. */
static const float TIDAL_CREEK = 1;
static const float LOWLAND = 6; /* A short tributary that ends higher is far from the sea. */

static void fall_evenly(const ws_reach *reach, float *profile)
{
    float from = reach->from.water, to = reach->to.water;
    for (int32_t k = 0; k < WS_PROFILE_STEPS; k++)
        profile[k] = ws_course_lerp(from, to, k);
}

static void lower_to_ground(const ws_ground_probe *p, int32_t first, float *profile)
{
    for (int32_t k = 0; k < WS_PROFILE_STEPS; k++)
        profile[k] = ws_minf(profile[k], p->ceilings[first + k]);
}

/* Of a course's places; WS_PROFILE_STEPS if all are on land. */
static int32_t first_at_sea(const float *ceilings)
{
    int32_t k = 0;
    while (k < WS_PROFILE_STEPS && ceilings[k] > -WS_PROBE_FREEBOARD)
        k++;
    return k;
}

typedef struct graded_tributary {
    uint64_t seed;
    float profile[WS_PROFILE_STEPS];
    bool has_profile, flows;
} graded_tributary;

struct ws_tributary_grader {
    const ws_planet *planet;
    ws_ground_probe *probe;
    double spacing; /* Of the cells. */
    ws_nearby_streams nearby;
    /* The last tributary graded for each remainder of its seed, where a bit of `known` is set. */
    graded_tributary recent[RECENT_TRIBUTARIES];
    uint64_t known;
};

ws_tributary_grader *ws_tributary_grader_make(ws_arena *arena, const ws_planet *planet)
{
    ws_tributary_grader *g = WS_NEW(arena, ws_tributary_grader, 1);
    if (!g || !(g->probe = ws_probe_make(arena, planet, 1)))
        return NULL;
    g->planet = planet;
    g->spacing = ws_cell_spacing(planet->traits.cells);
    g->nearby.cell = -1;
    g->known = 0;
    return g;
}

static bool may_reach_shore(const ws_planet *planet, const ws_reach *tributary)
{
    return tributary->to.water < LOWLAND ||
           ws_lake_at(planet->atlas, tributary->to.point).strength > WS_FAINT_LAKE;
}

static void probe_tributary(ws_tributary_grader *g, const ws_reach *tributary,
                            const ws_stream_course *course, double length, bool is_long)
{
    ws_probe_place(g->probe, 0, tributary, course, length);
    double spacing = is_long ? PROBE_SPACING * g->spacing : length / WS_PROFILE_STEPS;
    WS_KERNEL_PICK(ws_probe_measure)(g->probe, WS_PROFILE_STEPS, spacing);
    /* Round a short one, the ground has sunk as far as grading lowered its parent. */
    for (int32_t k = 0; !is_long && k < WS_PROFILE_STEPS; k++)
        g->probe->ceilings[k] -= tributary->to.level - tributary->to.water;
}

/* A tributary that crosses another stream is left with no profile. */
static void find_profile(ws_tributary_grader *g, int32_t cell, const ws_reach *parent,
                         const ws_reach *tributary, graded_tributary *out)
{
    *out = (graded_tributary){.seed = tributary->seed};
    ws_stream_course course;
    WS_KERNEL_PICK(ws_trace_courses)(tributary, 1, &course);
    if (ws_tributary_crosses(g->planet, cell, parent, tributary, &course, &g->nearby))
        return;
    float *profile = out->profile;
    fall_evenly(tributary, profile);
    double length = ws_sphere_chord(tributary->from.point, tributary->to.point);
    bool is_long = length >= WS_BROAD_VALLEY / 2 * g->spacing;
    bool probed = is_long || may_reach_shore(g->planet, tributary);
    if (probed)
        probe_tributary(g, tributary, &course, length, is_long);
    /* On land, a short one stays within its parent's valley, which is graded already. */
    bool lowered = is_long || (probed && first_at_sea(g->probe->ceilings) < WS_PROFILE_STEPS);
    if (lowered)
        lower_to_ground(g->probe, 0, profile);
    float mouth = tributary->to.water, lowest = profile[0];
    if (mouth <= 0 && lowest < TIDAL_CREEK)
        lowest = ws_minf(lowest, -WS_PROBE_FREEBOARD);
    for (int32_t k = 0; k < WS_PROFILE_STEPS; k++) {
        lowest = ws_minf(lowest, profile[k]);
        profile[k] = ws_maxf(lowest, mouth + LEAST_FALL * (float)(WS_LAST_STEP - k));
    }
    profile[WS_LAST_STEP] = mouth;
    float deepest = mouth > 0 ? ws_maxf(mouth - DEEPEST_SILT, WS_PROBE_FREEBOARD) : WS_MOUTH_STEPS;
    out->has_profile = true;
    out->flows = (!lowered || lowest + WS_PROBE_FREEBOARD > deepest) &&
                 (!probed || ws_level_tributary(g->probe, mouth, profile));
}

bool ws_grade_tributary(ws_tributary_grader *g, int32_t cell, const ws_reach *parent,
                        ws_reach *tributary, float profile[WS_PROFILE_STEPS])
{
    uint64_t slot = tributary->seed % RECENT_TRIBUTARIES;
    graded_tributary *graded = &g->recent[slot];
    if (!(g->known >> slot & 1) || graded->seed != tributary->seed)
        find_profile(g, cell, parent, tributary, graded);
    g->known |= UINT64_C(1) << slot;
    if (graded->has_profile) {
        tributary->profile = memcpy(profile, graded->profile, sizeof graded->profile);
        tributary->steps = WS_PROFILE_STEPS;
        tributary->from.water = profile[0];
    }
    return graded->flows;
}

/* A step of a river that may have the sea somewhere along it. */
typedef struct shore_step {
    double stream_length;
    float *ends; /* In its profile. */
    bool tilts;  /* Otherwise it is drowned whole: it starts at a spring, or ends at a junction. */
} shore_step;

typedef struct survey {
    const ws_stream_network *net;
    ws_ground_probe *probe, *shore_probe;
    shore_step shore_steps[WS_PROBE_COURSES]; /* Those that wait for shore_probe. */
    ws_reach shore_reaches[WS_PROBE_COURSES];
    int32_t shore_count;
} survey;

/* Where the sea lies across a step, the river's mouth is there. */
static void probe_shore_steps(survey *v)
{
    ws_ground_probe *p = v->shore_probe;
    if (v->shore_count == 0)
        return;
    ws_stream_course courses[WS_PROBE_COURSES];
    WS_KERNEL_PICK(ws_trace_courses)(v->shore_reaches, v->shore_count, courses);
    for (int32_t n = 0; n < v->shore_count; n++)
        ws_probe_place(p, n * WS_PROFILE_STEPS, &v->shore_reaches[n], &courses[n],
                       v->shore_steps[n].stream_length);
    WS_KERNEL_PICK(ws_probe_measure)
    (p, v->shore_count * WS_PROFILE_STEPS, SHORE_PROBE_SPACING * v->net->spacing);
    for (int32_t n = 0; n < v->shore_count; n++) {
        const float *ceilings = p->ceilings + (ptrdiff_t)n * WS_PROFILE_STEPS;
        float *ends = v->shore_steps[n].ends;
        int32_t wet = first_at_sea(ceilings);
        if (wet == WS_PROFILE_STEPS)
            continue;
        if (!v->shore_steps[n].tilts || wet == 0) {
            ends[0] = ws_minf(ends[0], -WS_PROBE_FREEBOARD);
            continue;
        }
        /* Tilt the step so that it passes sea level at that place. */
        float share = (float)wet / WS_PROFILE_STEPS;
        ends[1] = ws_clampf(-ends[0] * (1 - share) / share, WS_MOUTH_STEPS,
                            ws_minf(ends[1], -WS_PROBE_FREEBOARD));
        ends[0] = ws_minf(ends[0], -ends[1] * share / (1 - share));
    }
    v->shore_count = 0;
}

static void queue_shore_step(survey *v, int32_t cell, int32_t step, ws_halvings *halvings)
{
    const ws_reach *whole = &halvings->parts[1], *part = ws_reach_step(halvings, step);
    v->shore_reaches[v->shore_count] = *part;
    v->shore_steps[v->shore_count++] = (shore_step){
        .stream_length = ws_sphere_chord(whole->from.point, whole->to.point),
        .ends = v->net->profiles[cell] + step,
        .tilts = step < WS_LAST_STEP && part->from.run > 0,
    };
    if (v->shore_count == WS_PROBE_COURSES)
        probe_shore_steps(v);
}

static void look_for_inlets(survey *v, int32_t cell, const ws_reach *stream, int32_t first)
{
    const float *ceilings = v->probe->ceilings + first;
    float low = NEAR_SEA + v->probe->ground.channels[WS_RUGGEDNESS][first];
    ws_halvings halvings;
    ws_halvings_start(&halvings, *stream);
    for (int32_t k = 0; k < WS_PROFILE_STEPS && ceilings[k] > 0; k++)
        if (ws_minf(ceilings[k], ceilings[ws_mini(k + 1, WS_LAST_STEP)]) < low)
            queue_shore_step(v, cell, k, &halvings);
}

static void probe_streams(survey *v, int32_t start, int32_t count)
{
    const ws_stream_network *net = v->net;
    ws_ground_probe *p = v->probe;
    ws_network_stream *streams = net->streams + start;
    ws_stream_course *courses = net->courses + start;
    ws_reach reaches[WS_PROBE_COURSES];
    for (int32_t n = 0; n < count; n++)
        reaches[n] = ws_stream_of(net->planet, streams[n].cell);
    WS_KERNEL_PICK(ws_trace_courses)(reaches, count, courses);
    for (int32_t n = 0; n < count; n++) {
        ws_probe_place(p, n * WS_PROFILE_STEPS, &reaches[n], &courses[n], net->spacing);
        fall_evenly(&reaches[n], net->profiles[streams[n].cell]);
    }
    WS_KERNEL_PICK(ws_probe_measure)(p, count * WS_PROFILE_STEPS, PROBE_SPACING * net->spacing);
    for (int32_t n = 0, first = 0; n < count; n++, first += WS_PROFILE_STEPS) {
        const ws_planet_cell *cell = &net->planet->cells[streams[n].cell];
        float *profile = net->profiles[streams[n].cell];
        lower_to_ground(p, first, profile);
        bool outflow = cell->surface == WS_SURFACE_LAKE;
        streams[n].floor = outflow ? ws_steps_from_metres(cell->water_level_m) : -INFINITY;
        if (outflow)
            ws_hold_outflow(p, first, streams[n].floor, profile);
        ws_note_lakes(p, first, reaches[n].from.run == 0, &streams[n]);
        if (cell->river)
            look_for_inlets(v, streams[n].cell, &reaches[n], first);
    }
}

static void link_streams(const ws_stream_network *net)
{
    for (int32_t n = 0; n < net->count; n++) {
        ws_network_stream *s = &net->streams[n];
        s->next = net->numbers[s->next_cell];
        s->sibling = net->last_inflow[s->next_cell];
        net->last_inflow[s->next_cell] = n;
        if (s->next >= 0)
            net->streams[s->next].waiting++;
    }
}

/* Lists each stream before the one that it flows into, and carries the lakes' levels upstream. */
static void order_streams(const ws_stream_network *net, int32_t *order)
{
    int32_t count = 0;
    for (int32_t n = 0; n < net->count; n++)
        if (net->streams[n].waiting == 0)
            order[count++] = n;
    for (int32_t n = 0; n < count; n++) {
        int32_t next = net->streams[order[n]].next;
        if (next >= 0 && --net->streams[next].waiting == 0)
            order[count++] = next;
    }
    WS_ASSERT(count == net->count);
    for (int32_t n = count - 1; n >= 0; n--) {
        ws_network_stream *s = &net->streams[order[n]];
        if (s->floor < WS_MOUTH_STEPS)
            s->floor = s->next >= 0 ? net->streams[s->next].floor : WS_MOUTH_STEPS;
    }
}

/* Beside a lake a stream may lie flat, or else it would sink below the bays that it crosses. */
static float least_fall(const ws_network_stream *s, int32_t step)
{
    return s->lakeside >> step & 1 ? 0 : LEAST_FALL;
}

static void run_downhill(const ws_network_stream *s, float *profile, float lowest)
{
    for (int32_t k = 1; k < WS_PROFILE_STEPS; k++)
        profile[k] = ws_maxf(ws_minf(profile[k], profile[k - 1] - least_fall(s, k - 1)), lowest);
}

/* Lowers every stream's profile from its source on, and its successor's start to meet it. */
static void carry_minimum(const ws_stream_network *net, const int32_t *order)
{
    for (int32_t n = 0; n < net->count; n++) {
        const ws_network_stream *s = &net->streams[order[n]];
        float *profile = net->profiles[s->cell];
        profile[0] = ws_maxf(profile[0], s->floor);
        if (s->next < 0) {
            run_downhill(s, profile, WS_MOUTH_STEPS);
            continue;
        }
        run_downhill(s, profile, net->streams[s->next].floor);
        float *junction = net->profiles[net->streams[s->next].cell];
        *junction = ws_minf(*junction, profile[WS_LAST_STEP] - least_fall(s, WS_LAST_STEP));
    }
}

ws_status ws_grade_streams(ws_arena *arena, const ws_planet *planet, ws_planet_atlas *atlas)
{
    int32_t cells = planet->traits.cells, first = 0;
    while (first < cells && !ws_stream_is_graded(planet, atlas->streams, first))
        first++;
    if (first == cells)
        return WS_OK;
    ws_stream_network net = {.planet = planet, .spacing = ws_cell_spacing(cells)};
    net.profiles = ws_arena_alloc(arena, (size_t)cells, sizeof *net.profiles);
    ws_arena_mark mark = ws_arena_save(arena);
    net.numbers = WS_NEW(arena, int32_t, cells);
    net.last_inflow = WS_NEW(arena, int32_t, cells);
    if (!net.profiles || !net.numbers || !net.last_inflow)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < cells; i++) {
        net.numbers[i] = ws_stream_is_graded(planet, atlas->streams, i) ? net.count++ : -1;
        net.last_inflow[i] = -1;
    }
    net.streams = WS_NEW(arena, ws_network_stream, net.count);
    net.courses = WS_NEW(arena, ws_stream_course, net.count);
    survey v = {.net = &net, .probe = ws_probe_make(arena, planet, WS_PROBE_COURSES)};
    v.shore_probe = ws_probe_make(arena, planet, WS_PROBE_COURSES);
    int32_t *order = WS_NEW(arena, int32_t, net.count);
    if (!net.streams || !net.courses || !v.probe || !v.shore_probe || !order)
        return WS_ERR_MEMORY;

    for (int32_t i = 0; i < cells; i++)
        if (net.numbers[i] >= 0)
            net.streams[net.numbers[i]] = ws_network_stream_of(planet, i);
    /* The cells' own order keeps each batch in a small part of the atlas. */
    for (int32_t n = 0; n < net.count; n += WS_PROBE_COURSES)
        probe_streams(&v, n, ws_mini(net.count - n, WS_PROBE_COURSES));
    probe_shore_steps(&v);
    link_streams(&net);
    order_streams(&net, order);
    ws_lower_inflows(&net);
    carry_minimum(&net, order);
    ws_status status = ws_level_junctions(arena, &net);
    ws_clear_shores(&net, v.shore_probe, atlas);
    ws_arena_release(arena, mark);
    atlas->profiles = net.profiles[0];
    return status;
}
