#include "gen/planet/ground/grading.h"

enum {
    BATCH_STREAMS = 32,
    BATCH = BATCH_STREAMS * WS_PROFILE_STEPS,
    FIRST_BRAIDED = 2, /* From this probe on, streams bound for one junction may cross. */
    BRAIDED = WS_PROFILE_STEPS - FIRST_BRAIDED
};

static const double PROBE_SPACING = 1 / 16.0; /* In the cells' spacings. */
static const double BRAID_WIDTH = 0.2;        /* Likewise. */
/* The broad valley along a stream scales the ground's height over it by 2^-BROAD_DEPTH. */
static const float BROAD_DEPTH = 1.3F;
/* All in steps. */
static const float FREEBOARD = 0.2F;    /* Allows for the hollows between the probes. */
static const float LEAST_FALL = 0.004F; /* From one probe to the next. */
static const float LOWEST = -2.5F;
static const float DEEPEST_SILT = 0.6F; /* A tributary's hollow may lie this far below its mouth. */

struct ws_grading_probe {
    ws_ground_row ground;
    _Alignas(WS_CACHE_LINE) ws_row levels, depths, ones, zeros;
    ws_vec3 points[BATCH];
    ws_map_coords coords;
    const ws_planet_atlas *atlas;
    double broad_valley; /* In radii. */
};

ws_grading_probe *ws_grading_probe_make(ws_arena *arena, const ws_planet *planet)
{
    ws_grading_probe *p = ws_rows_alloc(arena, 1, sizeof *p);
    if (!p)
        return NULL;
    double spacing = ws_cell_spacing(planet->traits.cells);
    ws_map_grid grid = {WS_POINTS, .width = BATCH, .height = 1, .spacing = PROBE_SPACING * spacing,
                        .points = p->points};
    p->atlas = planet->atlas;
    p->broad_valley = WS_BROAD_VALLEY * spacing;
    for (int32_t i = 0; i < WS_ROW_ROOM; i++) {
        p->levels[i] = p->zeros[i] = 0;
        p->depths[i] = BROAD_DEPTH;
        p->ones[i] = 1;
    }
    p->ground.closeness = 0;
    for (int plane = 0; plane < WS_RIVER_PLANES; plane++)
        p->ground.river[plane] = plane == WS_RIVER_DEPTH ? NULL : p->zeros;
    return ws_map_coords_make(arena, &grid, 1, &p->coords) == WS_OK ? p : NULL;
}

/* Sets `count` of the probe's places from `first`, with their planned levels and their water. */
static void trace(ws_grading_probe *p, const ws_reach *reach, int32_t first, int32_t count,
                  float *water)
{
    ws_stream_node middle =
        ws_reach_middle(reach, ws_sphere_chord(reach->from.point, reach->to.point));
    for (int half = 0; half < 2; half++) {
        const ws_stream_node *node = half ? &middle : &reach->from;
        int32_t at = half * count / 2;
        p->points[first + at] = node->point;
        p->levels[first + at] = node->level;
        water[at] = node->water;
        if (count > 2) {
            ws_reach part = ws_reach_half(reach, middle, half);
            trace(p, &part, first + at, count / 2, water + at);
        }
    }
}

static void probe_ground(ws_grading_probe *p, int32_t count)
{
    ws_valleys broad = {{[WS_VALLEY_DEPTH_SUM] = p->depths,
                         [WS_VALLEY_WEIGHT] = p->ones,
                         [WS_VALLEY_LEVEL] = p->levels,
                         p->zeros,
                         p->zeros,
                         p->zeros,
                         p->zeros}};
    ws_row *channels = p->ground.channels;
    p->coords.width = count;
    WS_KERNEL_PICK(ws_map_scatter_row)(&p->coords, 0);
    WS_KERNEL_PICK(ws_gather_atlas)(p->atlas, p->coords.scattered, count, channels);
    ws_clear_detail(channels, count);
    WS_KERNEL_PICK(ws_sink_valleys)(&broad, 0, count, channels);
    WS_KERNEL_PICK(ws_add_detail)
    (&p->atlas->octaves, 0, WS_LATTICES, &p->coords, 0, false, channels);
    WS_KERNEL_PICK(ws_finish_ground)(p->atlas, &p->coords, 0, &p->ground);
}

static bool in_lake(const ws_grading_probe *p, int32_t i)
{
    return p->ground.lake[i] > 0;
}

/* The highest that water may stand at a place. In a lake it is the lake's surface. */
static float ceiling_at(const ws_grading_probe *p, int32_t i)
{
    if (in_lake(p, i))
        return ws_steps_from_metres(p->ground.elevation_m[i] + p->ground.lake[i]);
    return ws_maxf(ws_steps_from_metres(p->ground.elevation_m[i]) - FREEBOARD, LOWEST);
}

/* A stream comes down to a lake's level before it gets there. */
static void lower_to_ground(const ws_grading_probe *p, int32_t first, float *profile)
{
    for (int32_t n = 0; n < WS_PROFILE_STEPS; n++) {
        profile[n] = ws_minf(profile[n], ceiling_at(p, first + n));
        if (n > 0 && in_lake(p, first + n))
            profile[n - 1] = ws_minf(profile[n - 1], profile[n]);
    }
}

bool ws_grade_tributary(ws_grading_probe *p, ws_reach *tributary, float profile[WS_PROFILE_STEPS])
{
    /* A short one stays within its parent's valley, which is graded already. */
    if (ws_sphere_chord(tributary->from.point, tributary->to.point) < p->broad_valley / 2)
        return true;
    trace(p, tributary, 0, WS_PROFILE_STEPS, profile);
    probe_ground(p, WS_PROFILE_STEPS);
    lower_to_ground(p, 0, profile);
    float mouth = tributary->to.water, lowest = profile[0];
    for (int32_t n = 0; n < WS_PROFILE_STEPS; n++) {
        lowest = ws_minf(lowest, profile[n]);
        profile[n] = ws_maxf(lowest, mouth + LEAST_FALL * (float)(WS_PROFILE_STEPS - n));
    }
    tributary->profile = profile;
    tributary->steps = WS_PROFILE_STEPS;
    tributary->from.water = profile[0];
    return lowest + FREEBOARD > (mouth > 0 ? ws_maxf(mouth - DEEPEST_SILT, FREEBOARD) : LOWEST);
}

/* The whole network, as it is graded. Each array has an entry for every cell. */
typedef struct network {
    const ws_planet *planet;
    const ws_stream_head *heads;
    float (*profiles)[WS_PROFILE_STEPS];
    ws_planet_site (*courses)[BRAIDED];
    float *floors;  /* The level of the next lake, at or below the cell. */
    int32_t *order; /* The graded streams, each before the one that it flows into. */
    int32_t count;
} network;

static bool is_graded(const network *net, int32_t cell)
{
    return ws_stream_is_graded(net->planet, net->heads, cell);
}

static void probe_streams(ws_grading_probe *p, const network *net, const int32_t *cells,
                          int32_t count)
{
    for (int32_t n = 0, first = 0; n < count; n++, first += WS_PROFILE_STEPS) {
        ws_reach stream = ws_stream_of(net->planet, cells[n]);
        trace(p, &stream, first, WS_PROFILE_STEPS, net->profiles[cells[n]]);
        for (int32_t k = 0; k < BRAIDED; k++)
            net->courses[cells[n]][k] = ws_site_from(p->points[first + FIRST_BRAIDED + k]);
    }
    probe_ground(p, count * WS_PROFILE_STEPS);
    for (int32_t n = 0, first = 0; n < count; n++, first += WS_PROFILE_STEPS) {
        float *profile = net->profiles[cells[n]];
        lower_to_ground(p, first, profile);
        /* A lake's outflow keeps the lake's level as far as the shore. */
        bool outflow = net->planet->cells[cells[n]].surface == WS_SURFACE_LAKE;
        for (int32_t k = 1; outflow && k < WS_PROFILE_STEPS && in_lake(p, first + k - 1); k++)
            profile[k] = profile[0];
    }
}

/* inflows starts at zero. */
static void order_streams(network *net, int32_t *inflows)
{
    int32_t cells = net->planet->traits.cells;
    for (int32_t i = 0; i < cells; i++)
        inflows[net->heads[i].next] += is_graded(net, i);
    for (int32_t i = 0; i < cells; i++)
        if (inflows[i] == 0 && is_graded(net, i))
            net->order[net->count++] = i;
    for (int32_t n = 0; n < net->count; n++) {
        int32_t next = net->heads[net->order[n]].next;
        if (--inflows[next] == 0 && is_graded(net, next))
            net->order[net->count++] = next;
    }
    for (int32_t n = net->count - 1; n >= 0; n--) {
        int32_t i = net->order[n], next = net->heads[i].next;
        const ws_planet_cell *cell = &net->planet->cells[i];
        net->floors[i] = is_graded(net, next) ? net->floors[next] : LOWEST;
        if (cell->surface == WS_SURFACE_LAKE)
            net->floors[i] = ws_steps_from_metres(cell->water_level_m);
    }
}

static void run_downhill(float *profile, float lowest)
{
    for (int32_t k = 1; k < WS_PROFILE_STEPS; k++)
        profile[k] = ws_maxf(ws_minf(profile[k], profile[k - 1] - LEAST_FALL), lowest);
}

/* Where two streams run side by side into a junction, they weave, so they must share one level. */
static void level_braid(const network *net, int32_t a, int32_t b, double width)
{
    bool braided = false;
    for (int32_t k = 0; k < BRAIDED; k++) {
        ws_vec3 apart =
            ws_vec3_sub(ws_site_vector(net->courses[a][k]), ws_site_vector(net->courses[b][k]));
        braided |= ws_vec3_dot(apart, apart) < width * width;
        float *own = net->profiles[a] + FIRST_BRAIDED + k,
              *other = net->profiles[b] + FIRST_BRAIDED + k;
        if (braided)
            *own = *other = ws_minf(*own, *other);
    }
}

/* Finishes the streams that flow into a cell, and returns the level at which they may leave it. */
static float grade_inflows(const network *net, int32_t junction, float lowest)
{
    const ws_planet_cell *cell = &net->planet->cells[junction];
    double width = BRAID_WIDTH * ws_cell_spacing(net->planet->traits.cells);
    int32_t inflows[WS_PLANET_MAX_NEIGHBOURS], count = 0;
    for (int32_t n = 0; n < cell->neighbour_count; n++)
        if (net->heads[cell->neighbours[n]].next == junction && is_graded(net, cell->neighbours[n]))
            inflows[count++] = cell->neighbours[n];
    float level = WS_PLANET_MAX_HEIGHT_M;
    for (int32_t a = 0; a < count; a++) {
        run_downhill(net->profiles[inflows[a]], lowest);
        level = ws_minf(level, net->profiles[inflows[a]][WS_PROFILE_STEPS - 1] - LEAST_FALL);
    }
    for (int32_t a = 0; count > 1 && a < count; a++)
        for (int32_t b = 0; b < count; b++)
            if (a != b)
                level_braid(net, inflows[a], inflows[b], width);
    return level;
}

static void grade_network(const network *net)
{
    for (int32_t n = 0; n < net->count; n++) {
        int32_t i = net->order[n];
        float arriving = grade_inflows(net, i, net->floors[i]);
        net->profiles[i][0] = ws_maxf(ws_minf(net->profiles[i][0], arriving), net->floors[i]);
    }
    for (int32_t i = 0; i < net->planet->traits.cells; i++)
        if (net->heads[i].inflow_mm > 0 && !is_graded(net, i))
            grade_inflows(net, i, LOWEST);
}

ws_status ws_grade_streams(ws_arena *arena, const ws_planet *planet, ws_planet_atlas *atlas)
{
    network net = {.planet = planet, .heads = atlas->streams};
    int32_t cells = planet->traits.cells, first = 0;
    while (first < cells && !is_graded(&net, first))
        first++;
    if (first == cells)
        return WS_OK;
    net.profiles = ws_arena_alloc(arena, (size_t)cells, sizeof *net.profiles);
    ws_arena_mark mark = ws_arena_save(arena);
    net.courses = ws_arena_alloc(arena, (size_t)cells, sizeof *net.courses);
    net.floors = WS_NEW(arena, float, cells);
    net.order = WS_NEW(arena, int32_t, cells);
    int32_t *inflows = WS_ZEROED(arena, int32_t, cells);
    ws_grading_probe *probe = ws_grading_probe_make(arena, planet);
    if (!net.profiles || !net.courses || !net.floors || !net.order || !inflows || !probe)
        return WS_ERR_MEMORY;

    /* In the cells' own order, which keeps each batch in a small part of the atlas. */
    int32_t batch[BATCH_STREAMS], count = 0;
    for (int32_t i = first; i < cells; i++) {
        if (is_graded(&net, i))
            batch[count++] = i;
        if (count == BATCH_STREAMS || (count > 0 && i == cells - 1)) {
            probe_streams(probe, &net, batch, count);
            count = 0;
        }
    }
    order_streams(&net, inflows);
    grade_network(&net);
    ws_arena_release(arena, mark);
    atlas->profiles = net.profiles[0];
    return WS_OK;
}
