/*
 * Travel works on a graph that is never stored: its nodes are stars, and its edges are lanes or
 * jumps. The atlas caches the star positions of each sector that a query touches, as integer
 * offsets, and everything else is computed from those on demand:
 *
 *   lanes.c      a star's lanes, by testing its neighbours with the kernel in lens.simd.c
 *   lane_lists.c the lanes of a star or a box, in their public forms
 *   near.c       stars in order of distance
 *   route.c      routes between two stars, by the A* of search.c
 *   visits.c     what a search knows of each star, such as its danger
 */
#ifndef WS_GEN_TRAVEL_ATLAS_H
#define WS_GEN_TRAVEL_ATLAS_H

#include <worldseed/travel.h>

#include "core/buffer.h"
#include "gen/galaxy/slot.h"

/* The diameter of the two discs whose overlap is a lane's lens, in lengths of the lane. */
#define WS_LENS_BETA 1.3F

enum {
    WS_LANE_BATCH = 32 /* The most stars whose lanes are found in one call. */
};

/* A star, as its sector's number times 256 plus its slot. */
typedef int32_t ws_node;

typedef struct ws_cached_sector {
    ws_sector sector; /* With no stars beyond the 32-bit limits. */
    int64_t x, y;
    int32_t number;
    const struct ws_star_grid *grid; /* Its surroundings, once its lanes are asked for. */
    int32_t offsets[]; /* By slot: y * 65536 + x. A vector's worth of zeros follows. */
} ws_cached_sector;

/* An edge of the graph, as seen from one of its ends. */
typedef struct ws_lane_edge {
    ws_node node;
    float x, y; /* Steps from that star. */
} ws_lane_edge;

typedef struct ws_edge_list {
    const ws_lane_edge *items;
    int32_t count;
} ws_edge_list;

/* Stars as steps from some origin. Each list has room for a vector's worth more than capacity. */
typedef struct ws_nearby_stars {
    float *x, *y;
    ws_node *nodes;
    int32_t count, capacity;
} ws_nearby_stars;

struct ws_atlas {
    ws_arena *arena;
    const ws_galaxy *galaxy;
    ws_cached_sector **sectors;
    ws_cached_sector **table; /* Open addressing, with twice sector_capacity places. */
    int32_t sector_count, sector_capacity;
    int64_t work; /* Steps of about a nanosecond each so far, by which searches are bounded. */

    /* Scratch memory. */
    ws_nearby_stars batch;
    ws_buffer scratch, edges;
};

/* Empties a buffer, and gives room in it for count items, or NULL. */
#define WS_SCRATCH_ROOM(buffer, type, count)                                                       \
    ((buffer)->size = 0, (type *)(void *)ws_buffer_reserve(buffer, (size_t)(count) * sizeof(type)))

/* NULL past the arena's cap. */
ws_cached_sector *ws_atlas_sector(ws_atlas *atlas, int64_t x, int64_t y);

ws_status ws_atlas_node(ws_atlas *atlas, ws_star_key key, ws_node *out);

static inline ws_node ws_sector_node(const ws_cached_sector *cached, int32_t slot)
{
    return cached->number << 8 | slot;
}

static inline ws_offset ws_sector_offset(const ws_cached_sector *cached, int32_t slot)
{
    return (ws_offset){cached->offsets[slot] & 0xFFFF, cached->offsets[slot] >> 16};
}

static inline int32_t ws_node_slot(ws_node node)
{
    return node & 255;
}

static inline ws_cached_sector *ws_node_sector(const ws_atlas *atlas, ws_node node)
{
    return atlas->sectors[node >> 8];
}

/* From one star to another, in steps. */
static inline ws_vec2 ws_node_between(const ws_atlas *atlas, ws_node from, ws_node to)
{
    const ws_cached_sector *a = ws_node_sector(atlas, from), *b = ws_node_sector(atlas, to);
    ws_offset start = ws_sector_offset(a, ws_node_slot(from)),
              end = ws_sector_offset(b, ws_node_slot(to));
    return (ws_vec2){(double)((b->x - a->x) * WS_SECTOR_STEPS + end.x - start.x),
                     (double)((b->y - a->y) * WS_SECTOR_STEPS + end.y - start.y)};
}

static inline ws_stop ws_node_stop(const ws_atlas *atlas, ws_node node, double distance_ly)
{
    const ws_cached_sector *cached = ws_node_sector(atlas, node);
    ws_offset offset = ws_sector_offset(cached, ws_node_slot(node));
    return (ws_stop){{cached->sector.x, cached->sector.y, ws_node_slot(node)},
                     {(double)(cached->x * WS_SECTOR_STEPS + offset.x) / WS_STEPS_PER_LY,
                      (double)(cached->y * WS_SECTOR_STEPS + offset.y) / WS_STEPS_PER_LY},
                     distance_ly};
}

void ws_node_star(const ws_atlas *atlas, ws_node node, ws_star *out);

/* Fills atlas->batch with the stars in a box, all in steps from the top left corner of home. */
ws_status ws_atlas_gather(ws_atlas *atlas, const ws_cached_sector *home, ws_offset least,
                          ws_offset most);

/*
 * Each gives lists that last until the next call to either. Lanes are found for up to WS_LANE_BATCH
 * stars, which is quicker than one by one. With downward, only those that go down, or level to the
 * right, are listed.
 */
ws_status ws_nodes_lanes(ws_atlas *atlas, const ws_node *nodes, int32_t count, bool downward,
                         ws_edge_list *out);
ws_status ws_node_jumps(ws_atlas *atlas, ws_node node, double range_ly, ws_edge_list *out);

static inline double ws_edge_length_ly(const ws_lane_edge *way)
{
    return __builtin_sqrt((double)way->x * way->x + (double)way->y * way->y) / WS_STEPS_PER_LY;
}

#endif
