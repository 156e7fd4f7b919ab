/*
 * What rooms are for, and what stands in them. Props line the walls one tile deep, or stand in the
 * middle two tiles in, so the ring between is always free, and joins every door.
 */
#include "core/buffer.h"
#include "core/maths.h"
#include "gen/interior/deck.h"

#define TAG_BOOST 4.0      /* How much likelier a tag makes a room. */
#define REPEAT_PENALTY 0.4 /* How much each of a kind makes the next less likely. */
#define WRECKED_SHARE 0.16

#define P(name) WS_PROP_##name

enum {
    NOTHING = WS_PROP_KIND_COUNT
};

typedef struct room_use {
    int32_t walls[3], middle;     /* The props along its walls, and in its middle. */
    double fullness;              /* The chance that a place along a wall has a prop. */
    double in_station, in_ship;   /* Its weight when uses are drawn; 0 if the frame places it. */
    int32_t min_cells, max_cells; /* The sizes of room that it suits. */
    ws_tags favoured_by;
} room_use;

// clang-format off
static const room_use uses[WS_ROOM_KIND_COUNT] = {
    [WS_ROOM_CORRIDOR] = {.walls = {P(CRATE), P(BARREL), P(PLANT)}, .middle = NOTHING, .fullness = 0.03},
    [WS_ROOM_AIRLOCK] = {.walls = {P(LOCKER), P(LOCKER), P(PEW)}, .middle = NOTHING, .fullness = 0.7},
    [WS_ROOM_BRIDGE] = {.walls = {P(CONSOLE), P(CONSOLE), P(DESK)}, .middle = P(HOLOGRAM), .fullness = 0.85},
    [WS_ROOM_ENGINES] = {.walls = {P(PIPES), P(TANK), P(CONSOLE)}, .middle = P(MACHINE), .fullness = 0.85},
    [WS_ROOM_ATRIUM] = {.walls = {P(PLANT), P(SOFA), P(PLANT)}, .middle = P(FOUNTAIN), .fullness = 0.75},
    [WS_ROOM_REACTOR] = {.walls = {P(PIPES), P(CONSOLE), P(TANK)}, .middle = P(CORE), .fullness = 0.8,
        .in_station = 0.1, .in_ship = 1.5, .min_cells = 4, .max_cells = 6},
    [WS_ROOM_VAULT] = {.walls = {P(LOCKER), P(SHELF), P(CRATE)}, .middle = P(CRATE), .fullness = 0.85,
        .in_station = 0.2, .in_ship = 0.2, .min_cells = 1, .max_cells = 4,
        .favoured_by = WS_TAG(RICH) | WS_TAG(RUINS)},
    [WS_ROOM_BRIG] = {.walls = {P(COT), P(PEW), P(COT)}, .middle = NOTHING, .fullness = 0.55,
        .in_station = 0.5, .in_ship = 0.3, .min_cells = 2, .max_cells = 4,
        .favoured_by = WS_TAG(DICTATORSHIP) | WS_TAG(DANGEROUS)},
    [WS_ROOM_SERVERS] = {.walls = {P(RACK), P(RACK), P(CONSOLE)}, .middle = P(RACK), .fullness = 0.9,
        .in_station = 0.7, .in_ship = 0.7, .min_cells = 2, .max_cells = 6,
        .favoured_by = WS_TAG(HIGH_TECH)},
    [WS_ROOM_HANGAR] = {.walls = {P(BARREL), P(BENCH), P(CRATE)}, .middle = P(SHUTTLE), .fullness = 0.45,
        .in_station = 5, .in_ship = 4, .min_cells = 9, .max_cells = 12},
    [WS_ROOM_CARGO] = {.walls = {P(CRATE), P(BARREL), P(CRATE)}, .middle = P(CONTAINER), .fullness = 0.6,
        .in_station = 2, .in_ship = 3, .min_cells = 4, .max_cells = 12,
        .favoured_by = WS_TAG(INDUSTRIAL) | WS_TAG(FRONTIER)},
    [WS_ROOM_GARDEN] = {.walls = {P(PLANT), P(PLANTER), P(TANK)}, .middle = P(PLANTER), .fullness = 0.8,
        .in_station = 1.5, .in_ship = 1, .min_cells = 4, .max_cells = 12,
        .favoured_by = WS_TAG(AGRICULTURAL) | WS_TAG(LUSH)},
    [WS_ROOM_MESS] = {.walls = {P(COUNTER), P(LOCKER), P(PLANT)}, .middle = P(TABLE), .fullness = 0.5,
        .in_station = 1.5, .in_ship = 2, .min_cells = 4, .max_cells = 9,
        .favoured_by = WS_TAG(COLLECTIVE)},
    [WS_ROOM_MARKET] = {.walls = {P(SHELF), P(CRATE), P(COUNTER)}, .middle = P(STALL), .fullness = 0.65,
        .in_station = 2, .in_ship = 0, .min_cells = 6, .max_cells = 12,
        .favoured_by = WS_TAG(CROWDED) | WS_TAG(TOURIST)},
    [WS_ROOM_BAR] = {.walls = {P(SOFA), P(COUNTER), P(BARREL)}, .middle = P(TABLE), .fullness = 0.7,
        .in_station = 1.5, .in_ship = 0.2, .min_cells = 4, .max_cells = 6,
        .favoured_by = WS_TAG(TOURIST) | WS_TAG(ANARCHY)},
    [WS_ROOM_REFINERY] = {.walls = {P(TANK), P(PIPES), P(BARREL)}, .middle = P(MACHINE), .fullness = 0.75,
        .in_station = 0.4, .in_ship = 0.4, .min_cells = 6, .max_cells = 12,
        .favoured_by = WS_TAG(MINING)},
    [WS_ROOM_WORKSHOP] = {.walls = {P(BENCH), P(SHELF), P(BARREL)}, .middle = P(MACHINE), .fullness = 0.7,
        .in_station = 1, .in_ship = 1.3, .min_cells = 2, .max_cells = 6,
        .favoured_by = WS_TAG(INDUSTRIAL) | WS_TAG(MINING)},
    [WS_ROOM_LAB] = {.walls = {P(DESK), P(TANK), P(SHELF)}, .middle = P(BENCH), .fullness = 0.75,
        .in_station = 1, .in_ship = 1, .min_cells = 4, .max_cells = 6,
        .favoured_by = WS_TAG(HIGH_TECH) | WS_TAG(RUINS)},
    [WS_ROOM_INFIRMARY] = {.walls = {P(COT), P(COT), P(LOCKER)}, .middle = P(COT), .fullness = 0.65,
        .in_station = 1.4, .in_ship = 1.4, .min_cells = 4, .max_cells = 6,
        .favoured_by = WS_TAG(TOXIC)},
    [WS_ROOM_SHRINE] = {.walls = {P(PLANT), P(PEW), P(PLANT)}, .middle = P(PEW), .fullness = 0.35,
        .in_station = 0.4, .in_ship = 0.2, .min_cells = 4, .max_cells = 6,
        .favoured_by = WS_TAG(THEOCRACY) | WS_TAG(FEUDAL)},
    [WS_ROOM_CRYO] = {.walls = {P(POD), P(POD), P(CONSOLE)}, .middle = P(POD), .fullness = 0.95,
        .in_station = 0.1, .in_ship = 1.2, .min_cells = 2, .max_cells = 6,
        .favoured_by = WS_TAG(FROZEN)},
    [WS_ROOM_OFFICE] = {.walls = {P(DESK), P(SHELF), P(PLANT)}, .middle = P(DESK), .fullness = 0.7,
        .in_station = 1.2, .in_ship = 0.4, .min_cells = 2, .max_cells = 4,
        .favoured_by = WS_TAG(CORPORATE) | WS_TAG(DEMOCRACY)},
    [WS_ROOM_ARMOURY] = {.walls = {P(GUNS), P(LOCKER), P(GUNS)}, .middle = P(CRATE), .fullness = 0.85,
        .in_station = 0.6, .in_ship = 0.8, .min_cells = 1, .max_cells = 4,
        .favoured_by = WS_TAG(DANGEROUS) | WS_TAG(FEUDAL)},
    [WS_ROOM_QUARTERS] = {.walls = {P(BUNK), P(BUNK), P(LOCKER)}, .middle = P(SEAT), .fullness = 0.8,
        .in_station = 4, .in_ship = 4, .min_cells = 1, .max_cells = 4,
        .favoured_by = WS_TAG(CROWDED)},
    [WS_ROOM_PUMPS] = {.walls = {P(PIPES), P(TANK), P(PIPES)}, .middle = P(TANK), .fullness = 0.85,
        .in_station = 0.7, .in_ship = 0.8, .min_cells = 1, .max_cells = 4},
    [WS_ROOM_STORE] = {.walls = {P(SHELF), P(CRATE), P(BARREL)}, .middle = NOTHING, .fullness = 0.8,
        .in_station = 1.5, .in_ship = 1.5, .min_cells = 1, .max_cells = 2,
        .favoured_by = WS_TAG(POOR)},
};
// clang-format on

/* Props are listed in order of size. */
ws_area ws_prop_size(int32_t kind)
{
    if (kind == WS_PROP_SHUTTLE)
        return (ws_area){0, 0, 5, 7};
    if (kind >= WS_PROP_TABLE)
        return (ws_area){0, 0, 3, 3};
    return (ws_area){0, 0, kind >= WS_PROP_PLANTER ? 3 : kind >= WS_PROP_BUNK ? 2 : 1, 1};
}

void ws_rooms_assign(ws_interior *plan, uint64_t seed, ws_tags tags)
{
    ws_rng rng = ws_rng_make(seed);
    double base_weights[WS_ROOM_KIND_COUNT], weights[WS_ROOM_KIND_COUNT];
    for (int32_t kind = 0; kind < WS_ROOM_KIND_COUNT; kind++)
        base_weights[kind] =
            (plan->kind == WS_INTERIOR_STATION ? uses[kind].in_station : uses[kind].in_ship) *
            (uses[kind].favoured_by & tags ? TAG_BOOST : 1);
    /* The penalty for a repeat is gentler in a large place. */
    double repeat_penalty = ws_pow(REPEAT_PENALTY, ws_min(20.0 / plan->room_count, 1.5));
    for (ws_room *room = plan->rooms; room < plan->rooms + plan->room_count + plan->corridor_count;
         room++) {
        if (room->kind != WS_UNASSIGNED)
            continue;
        int32_t cells =
            (room->floor.width + 1) * (room->floor.height + 1) / (WS_CELL_TILES * WS_CELL_TILES);
        for (int32_t kind = 0; kind < WS_ROOM_KIND_COUNT; kind++)
            weights[kind] = cells >= uses[kind].min_cells && cells <= uses[kind].max_cells
                                ? base_weights[kind]
                                : 0;
        room->kind = ws_rng_weighted(&rng, weights, WS_ROOM_KIND_COUNT);
        base_weights[room->kind] *= repeat_penalty;
    }
}

typedef struct furnisher {
    ws_interior *plan;
    ws_rng rng;
    ws_buffer props;
} furnisher;

static ws_area turned_size(int32_t kind, int32_t back)
{
    ws_area size = ws_prop_size(kind);
    return back % 2 == 0 ? size : (ws_area){0, 0, size.height, size.width};
}

/* Whether an area is bare floor, with no door or marked tile beside it. */
static bool is_clear(const ws_interior *plan, ws_area area)
{
    for (int32_t y = area.y - 1; y <= area.y + area.height; y++)
        for (int32_t x = area.x - 1; x <= area.x + area.width; x++) {
            char tile = plan->map[y][x];
            int32_t outside = (x < area.x || x == area.x + area.width) +
                              (y < area.y || y == area.y + area.height);
            if (tile != WS_MAP_FLOOR &&
                (outside == 0 || (outside == 1 && tile != WS_MAP_WALL && tile != WS_MAP_PROP)))
                return false;
        }
    return true;
}

static bool place_prop(furnisher *state, int32_t kind, int32_t x, int32_t y, int32_t back)
{
    ws_area size = turned_size(kind, back);
    ws_prop prop = {kind, {x, y, size.width, size.height}, back};
    if (!is_clear(state->plan, prop.area))
        return false;
    for (int32_t row = y; row < y + size.height; row++)
        memset(state->plan->map[row] + x, WS_MAP_PROP, (size_t)size.width);
    ws_buffer_write(&state->props, &prop, sizeof prop);
    return true;
}

/* Props come in runs of one kind, which looks tidier than a random mix. */
static void line_wall(furnisher *state, const ws_room *room, int32_t side)
{
    const room_use *use = &uses[room->kind];
    bool wreck = state->plan->kind == WS_INTERIOR_DERELICT;
    ws_area floor = room->floor;
    int32_t length = side % 2 == 0 ? floor.width : floor.height, usual = use->walls[side % 3];
    for (int32_t at = side % 2; at < length - side % 2; at++) {
        if (ws_rng_chance(&state->rng, 0.35))
            usual = use->walls[ws_rng_below(&state->rng, WS_COUNT(use->walls))];
        bool fallen = wreck && ws_rng_chance(&state->rng, WRECKED_SHARE);
        int32_t kind = fallen ? WS_PROP_RUBBLE : usual, width = ws_prop_size(kind).width;
        if (at + width > length || !ws_rng_chance(&state->rng, fallen ? 0.6 : use->fullness))
            continue;
        int32_t x = side % 2 == 0 ? at : side == WS_SIDE_LEFT ? 0 : floor.width - 1;
        int32_t y = side % 2 == 1 ? at : side == WS_SIDE_TOP ? 0 : floor.height - 1;
        if (place_prop(state, kind, floor.x + x, floor.y + y, side))
            at += width - 1;
    }
}

/* Centres a grid of props with aisles between them, or just one if it is a centrepiece. */
static void fill_middle(furnisher *state, const ws_room *room)
{
    int32_t kind = uses[room->kind].middle, width = room->floor.width - 4,
            height = room->floor.height - 4;
    if (kind == NOTHING || width < 1 || height < 1)
        return;
    int32_t back = ws_rng_below(&state->rng, 4);
    ws_area size = turned_size(kind, back);
    bool single = kind >= WS_PROP_CORE;
    int32_t columns = single ? 1 : (width + 1) / (size.width + 1),
            rows = single ? 1 : (height + 1) / (size.height + 1);
    int32_t left = room->floor.x + 2 + (width + 1 - columns * (size.width + 1)) / 2;
    int32_t top = room->floor.y + 2 + (height + 1 - rows * (size.height + 1)) / 2;
    for (int32_t i = 0; i < columns * rows; i++)
        place_prop(state, kind, left + i % columns * (size.width + 1),
                   top + i / columns * (size.height + 1), back);
}

ws_status ws_rooms_furnish(ws_arena *arena, ws_interior *plan, uint64_t seed)
{
    furnisher state = {plan, .props = ws_buffer_make(arena)};
    for (int32_t i = 0; i < plan->room_count + plan->corridor_count; i++) {
        state.rng = ws_rng_make(ws_seed_nth(seed, i));
        if (i != plan->objective.room)
            fill_middle(&state, &plan->rooms[i]);
        for (int32_t side = WS_SIDE_TOP; side <= WS_SIDE_LEFT; side++)
            if (i != plan->entrance.room || side != plan->entrance_side)
                line_wall(&state, &plan->rooms[i], side);
    }
    plan->props = (void *)state.props.data;
    plan->prop_count = (int32_t)(state.props.size / sizeof(ws_prop));
    return ws_buffer_status(&state.props);
}
