/* The cells' streams that start on land and have water, while they are graded. */
#ifndef WS_GEN_PLANET_GROUND_NETWORK_H
#define WS_GEN_PLANET_GROUND_NETWORK_H

#include "gen/planet/ground/courses.h"

/* Streams are numbered in the cells' order. */
typedef struct ws_network_stream {
    int32_t cell, next_cell;
    ws_planet_site end;
    float width;        /* In radii. */
    int32_t next;       /* The stream that it flows into, or -1 at the sea. */
    int32_t sibling;    /* The next in the list of streams that end at the same site, or -1. */
    int32_t waiting;    /* How many of its inflows are not yet in order. */
    int32_t braid_step; /* From this step on, it lies at its junction's level. */
    float floor;        /* The level of the next lake, at or below it. */
    /* A bit for each step that starts near a lake, and the range of those lakes' levels. */
    uint32_t lakeside;
    float lowest_lake, highest_lake;
    uint32_t in_lake; /* Those of them that start in the water, or all but. */
} ws_network_stream;

typedef struct ws_stream_network {
    const ws_planet *planet;
    double spacing; /* Of the cells. */
    int32_t count;
    ws_network_stream *streams;
    ws_stream_course *courses; /* For each stream. */
    /* For each cell: its stream and the head of its list of inflows, or -1; and its profile. */
    int32_t *numbers, *last_inflow;
    float (*profiles)[WS_PROFILE_STEPS];
} ws_stream_network;

static inline ws_network_stream ws_network_stream_of(const ws_planet *planet, int32_t cell)
{
    const ws_stream_head *head = &planet->atlas->streams[cell];
    return (ws_network_stream){.cell = cell,
                               .next_cell = head->next,
                               .end = planet->cells[head->next].site,
                               .width = (float)ws_stream_width(head->runoff_mm)};
}

/* The level at the end of a stream's step. */
static inline float ws_level_after(const ws_stream_network *net, int32_t stream, int32_t step)
{
    if (stream < 0)
        return WS_MOUTH_STEPS;
    const ws_network_stream *s = &net->streams[stream];
    if (step < WS_LAST_STEP)
        return net->profiles[s->cell][step + 1];
    return s->next >= 0 ? net->profiles[net->streams[s->next].cell][0] : WS_MOUTH_STEPS;
}

#endif
