#include "gen/planet/ground/junctions.h"

#include "gen/planet/ground/contacts.h"
#include "gen/planet/ground/quad.h"

/* In the cells' spacings: siblings whose courses' nodes pass this close are taken to weave. */
static const double BRAID_GAP = 0.105;

/* The first step of a that may weave with b. Their last steps always do. */
static int32_t first_braid(const ws_stream_course *a, const ws_stream_course *b, float gap)
{
    /* Where the first is cannot be predicted, so a bit is gathered for every step. */
    ws_quad_mask close = {0};
#pragma GCC unroll 8
    for (int32_t k = 1; k < WS_PROFILE_STEPS; k++)
#pragma GCC unroll 2
        for (int32_t n = 0; n < WS_PROFILE_STEPS; n += 4) {
            ws_quad x = a->x[k] - ws_quad_load(b->x + n), y = a->y[k] - ws_quad_load(b->y + n);
            ws_quad z = a->z[k] - ws_quad_load(b->z + n);
            close |= (x * x + y * y + z * z < gap * gap) & 1 << (k - 1);
        }
    return __builtin_ctz((unsigned)(close[0] | close[1] | close[2] | close[3]) |
                         1U << WS_LAST_STEP);
}

/* For the list of streams that end at one site. */
static void find_braids(const ws_stream_network *net, int32_t first)
{
    float gap = (float)(BRAID_GAP * net->spacing);
    for (int32_t a = first; a >= 0; a = net->streams[a].sibling) {
        int32_t from = WS_PROFILE_STEPS;
        for (int32_t b = first; b >= 0; b = net->streams[b].sibling)
            if (a != b)
                from = ws_mini(from, first_braid(&net->courses[a], &net->courses[b], gap));
        /* A stream's start is its own inflows' junction, and a lake keeps its level. */
        net->streams[a].braid_step = ws_maxi(from, 1);
    }
}

static void level_braids(const ws_stream_network *net, int32_t first, float level)
{
    for (int32_t a = first; a >= 0; a = net->streams[a].sibling)
        for (int32_t k = net->streams[a].braid_step; k < WS_PROFILE_STEPS; k++)
            net->profiles[net->streams[a].cell][k] = level;
}

/* Lowers a river from one step down, as far as lakes allow. Returns whether anything changed. */
static bool lower_river(const ws_stream_network *net, int32_t stream, int32_t step, float level)
{
    bool changed = false;
    /* A braid is lowered whole, by way of its junction. */
    for (; stream >= 0; stream = net->streams[stream].next, step = 0) {
        const ws_network_stream *s = &net->streams[stream];
        float *profile = net->profiles[s->cell];
        level = ws_maxf(level, s->next >= 0 ? net->streams[s->next].floor : WS_MOUTH_STEPS);
        for (int32_t k = step; k < s->braid_step; k++) {
            float lowered = k == 0 ? ws_maxf(level, s->floor) : level;
            if (profile[k] <= lowered)
                continue;
            profile[k] = lowered;
            changed = true;
            if (k == 0)
                level_braids(net, net->last_inflow[s->cell], lowered);
        }
        if (ws_level_after(net, stream, WS_LAST_STEP) <= level)
            break;
    }
    return changed;
}

static bool level_contact(const ws_stream_network *net, ws_stream_contact c)
{
    float level = ws_minf(ws_level_after(net, c.streams[0], c.steps[0]),
                          ws_level_after(net, c.streams[1], c.steps[1]));
    bool changed = lower_river(net, c.streams[0], c.steps[0], level);
    return lower_river(net, c.streams[1], c.steps[1], level) || changed;
}

ws_status ws_level_junctions(ws_arena *arena, const ws_stream_network *net)
{
    for (int32_t i = 0; i < net->planet->traits.cells; i++) {
        if (net->last_inflow[i] < 0)
            continue;
        find_braids(net, net->last_inflow[i]);
        level_braids(net, net->last_inflow[i],
                     net->numbers[i] >= 0 ? net->profiles[i][0] : WS_MOUTH_STEPS);
    }
    ws_buffer found = ws_buffer_make(arena);
    ws_find_contacts(net, &found);
    const ws_stream_contact *contacts = (const void *)found.data;
    /* Levelling one contact may tilt another. Levels only fall, to values in use, so this ends. */
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t n = 0; n < found.size / sizeof *contacts; n++)
            changed |= level_contact(net, contacts[n]);
    }
    return ws_buffer_status(&found);
}
