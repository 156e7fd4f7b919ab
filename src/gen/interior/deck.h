/* The steps that make an interior, and the coarse grid that they share. */
#ifndef WS_GEN_INTERIOR_DECK_H
#define WS_GEN_INTERIOR_DECK_H

#include <worldseed/grammar.h>
#include <worldseed/interior.h>
#include <worldseed/seed.h>

enum {
    WS_CELL_TILES = 4,  /* A wall, and three tiles of floor. */
    WS_DECK_REACH = 56, /* Cells run this far each way from the middle, which no plan can fill. */
    WS_DECK_SIDE = 2 * WS_DECK_REACH + 1,
    WS_DECK_MAX_SPACES = 2 * WS_INTERIOR_MAX_ROOMS + 64,
    WS_UNASSIGNED = WS_ROOM_KIND_COUNT
};

/* A room or a length of corridor. */
typedef struct ws_space {
    ws_area cells;
    int32_t kind;
} ws_space;

typedef struct ws_deck {
    ws_space spaces[WS_DECK_MAX_SPACES];
    int32_t space_count, room_count;
    ws_area breach;
    int16_t cells[WS_DECK_SIDE][WS_DECK_SIDE]; /* A space's index plus 1, or 0. */
} ws_deck;

/* The index of the space in a cell, or -1. */
static inline int32_t ws_deck_at(const ws_deck *deck, int32_t x, int32_t y)
{
    return deck->cells[y + WS_DECK_REACH][x + WS_DECK_REACH] - 1;
}

/* Fills an empty deck with exactly so many rooms, and corridors, each touching an earlier space. */
ws_status ws_deck_lay_out(ws_arena *arena, ws_deck *deck, uint64_t seed, int32_t kind,
                          int32_t rooms);

/*
 * Given the plan's rooms and its entrance's room, fills in its doors and zones, and the rooms of
 * its keys and objective.
 */
ws_status ws_deck_connect(ws_arena *arena, const ws_deck *deck, uint64_t seed, ws_interior *plan);

/*
 * The same for a plan whose doors already list every place where one could go. If parents is not
 * NULL, there are no loops, and it gets the room that each is entered from, or -1.
 */
ws_status ws_rooms_connect(ws_arena *arena, uint64_t seed, ws_interior *plan, int32_t *parents);

/* Makes the map, with the floor and walls of each room. */
ws_status ws_plan_draw_rooms(ws_arena *arena, ws_interior *plan);
void ws_plan_fill(ws_interior *plan, ws_area area, char tile);

/* Redraws the map as a cave, with no doors or items on it. */
ws_status ws_cave_dig(ws_arena *arena, ws_interior *plan, uint64_t seed);

/* Expands the rule whose name is prefix and then subject; NULL past the arena's cap. */
const char *ws_plan_text(ws_arena *arena, ws_writer *writer, const char *prefix,
                         const char *subject, uint64_t seed);

static inline int32_t ws_plan_space_count(const ws_interior *plan)
{
    return plan->room_count + plan->corridor_count;
}

static inline bool ws_plan_in_space(const ws_interior *plan)
{
    return plan->kind == WS_INTERIOR_STATION || plan->kind == WS_INTERIOR_DERELICT;
}

/* Whether it is there to be walked through. */
static inline bool ws_room_is_passage(int32_t kind)
{
    return kind == WS_ROOM_CORRIDOR || kind == WS_ROOM_ATRIUM || kind == WS_ROOM_HALL;
}

static inline bool ws_area_holds(ws_area area, int32_t x, int32_t y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/* Gives each unassigned room a use that suits its size and the tags. */
void ws_rooms_assign(ws_interior *plan, uint64_t seed, ws_tags tags);

/* Adds the props, to the list and the map. They leave a way between all doors and marked tiles. */
ws_status ws_rooms_furnish(ws_arena *arena, ws_interior *plan, uint64_t seed);

/* A prop's size with its back to the top. */
ws_area ws_prop_size(int32_t kind);

#endif
