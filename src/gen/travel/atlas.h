/* The atlas's pages: one for each sector that has been read. */
#ifndef WS_GEN_TRAVEL_ATLAS_H
#define WS_GEN_TRAVEL_ATLAS_H

#include <worldseed/travel.h>

/* Stars stand on whole steps, so differences between near ones are exact, even in a float. */
enum {
    WS_STEPS_PER_LY = 1000,
    WS_SECTOR_STEPS = WS_SECTOR_LY * WS_STEPS_PER_LY
};

/* A star, as its page's number times 256 plus its slot. */
typedef int32_t ws_node;

typedef struct ws_spot {
    int32_t x, y; /* Steps from the sector's top left corner. */
} ws_spot;

typedef struct ws_page {
    ws_sector sector; /* With no stars beyond the 32-bit limits. */
    int64_t x, y;
    int32_t number;
    const struct ws_survey *survey; /* Its surroundings, once its lanes are asked for. */
    int32_t spots[];                /* By slot: y * 65536 + x. A vector's worth of zeros follows. */
} ws_page;

/* A way out of a star. */
typedef struct ws_exit {
    ws_node node;
    float x, y; /* Steps from that star. */
} ws_exit;

/* Stars as steps from some origin. Each list has room for a vector's worth more than capacity. */
typedef struct ws_crowd {
    float *x, *y;
    ws_node *nodes;
    int32_t count, capacity;
} ws_crowd;

struct ws_atlas {
    ws_arena *arena;
    const ws_galaxy *galaxy;
    ws_page **pages;
    ws_page **table; /* Open addressing, with twice page_capacity places. */
    int32_t page_count, page_capacity;
    int64_t work; /* Steps of about a nanosecond each so far, by which searches are bounded. */

    /* Scratch memory, with room for crowd.capacity items. */
    ws_crowd crowd;
    int32_t *order;
    ws_exit *exits;
};

/* NULL past the arena's cap. */
ws_page *ws_atlas_page(ws_atlas *atlas, int64_t x, int64_t y);

ws_status ws_atlas_node(ws_atlas *atlas, ws_star_key key, ws_node *out);

static inline ws_node ws_page_node(const ws_page *page, int32_t slot)
{
    return page->number << 8 | slot;
}

static inline ws_spot ws_page_spot(const ws_page *page, int32_t slot)
{
    return (ws_spot){page->spots[slot] & 0xFFFF, page->spots[slot] >> 16};
}

static inline int32_t ws_node_slot(ws_node node)
{
    return node & 255;
}

static inline ws_page *ws_node_page(const ws_atlas *atlas, ws_node node)
{
    return atlas->pages[node >> 8];
}

ws_stop ws_node_stop(const ws_atlas *atlas, ws_node node, double distance_ly);
void ws_node_star(const ws_atlas *atlas, ws_node node, ws_star *out);

/* Fills atlas->crowd with the stars in a box, all in steps from the top left corner of home. */
ws_status ws_atlas_gather(ws_atlas *atlas, const ws_page *home, ws_spot least, ws_spot most);

/* Each fills atlas->exits, and gives their count. */
ws_status ws_node_lanes(ws_atlas *atlas, ws_node node, int32_t *count);
ws_status ws_node_jumps(ws_atlas *atlas, ws_node node, double range_ly, int32_t *count);

static inline double ws_exit_length_ly(const ws_exit *way)
{
    return __builtin_sqrt((double)way->x * way->x + (double)way->y * way->y) / WS_STEPS_PER_LY;
}

#endif
