/*
 * What rooms are for, and what stands in them. Props line the walls one tile deep, or stand in the
 * middle two tiles in, so the ring between is always free, and joins every door.
 */
#include "core/buffer.h"
#include "core/maths.h"
#include "gen/interior/deck.h"

#define FAVOUR 4.0         /* How much likelier a tag makes a room. */
#define REPEAT_FATIGUE 0.4 /* How much each of a kind makes the next less likely. */
#define WRECKED_SHARE 0.16

#define P(name) WS_PROP_##name

enum {
    NOTHING = WS_PROP_KIND_COUNT
};

static const struct use {
    double in_station, in_ship;
    int32_t least_cells, most_cells;
    ws_tags favoured_by;
    int32_t walls[3], middle;
    double fullness;
} uses[WS_ROOM_KIND_COUNT] = {
    [WS_ROOM_CORRIDOR] = {0, 0, 0, 0, 0, {P(CRATE), P(BARREL), P(PLANT)}, NOTHING, 0.03},
    [WS_ROOM_AIRLOCK] = {0, 0, 0, 0, 0, {P(LOCKER), P(LOCKER), P(PEW)}, NOTHING, 0.7},
    [WS_ROOM_BRIDGE] = {0, 0, 0, 0, 0, {P(CONSOLE), P(CONSOLE), P(DESK)}, P(HOLOGRAM), 0.85},
    [WS_ROOM_ENGINES] = {0, 0, 0, 0, 0, {P(PIPES), P(TANK), P(CONSOLE)}, P(MACHINE), 0.85},
    [WS_ROOM_ATRIUM] = {0, 0, 0, 0, 0, {P(PLANT), P(SOFA), P(PLANT)}, P(FOUNTAIN), 0.75},
    [WS_ROOM_REACTOR] = {0.1, 1.5, 4, 6, 0, {P(PIPES), P(CONSOLE), P(TANK)}, P(CORE), 0.8},
    [WS_ROOM_VAULT] = {0.2,
                       0.2,
                       1,
                       4,
                       WS_TAG(RICH) | WS_TAG(RUINS),
                       {P(LOCKER), P(SHELF), P(CRATE)},
                       P(CRATE),
                       0.85},
    [WS_ROOM_BRIG] = {0.5,
                      0.3,
                      2,
                      4,
                      WS_TAG(DICTATORSHIP) | WS_TAG(DANGEROUS),
                      {P(COT), P(PEW), P(COT)},
                      NOTHING,
                      0.55},
    [WS_ROOM_SERVERS] =
        {0.7, 0.7, 2, 6, WS_TAG(HIGH_TECH), {P(RACK), P(RACK), P(CONSOLE)}, P(RACK), 0.9},
    [WS_ROOM_HANGAR] = {5, 4, 9, 12, 0, {P(BARREL), P(BENCH), P(CRATE)}, P(SHUTTLE), 0.45},
    [WS_ROOM_CARGO] = {2,
                       3,
                       4,
                       12,
                       WS_TAG(INDUSTRIAL) | WS_TAG(FRONTIER),
                       {P(CRATE), P(BARREL), P(CRATE)},
                       P(CONTAINER),
                       0.6},
    [WS_ROOM_GARDEN] = {1.5,
                        1,
                        4,
                        12,
                        WS_TAG(AGRICULTURAL) | WS_TAG(LUSH),
                        {P(PLANT), P(PLANTER), P(TANK)},
                        P(PLANTER),
                        0.8},
    [WS_ROOM_MESS] =
        {1.5, 2, 4, 9, WS_TAG(COLLECTIVE), {P(COUNTER), P(LOCKER), P(PLANT)}, P(TABLE), 0.5},
    [WS_ROOM_MARKET] = {2,
                        0,
                        6,
                        12,
                        WS_TAG(CROWDED) | WS_TAG(TOURIST),
                        {P(SHELF), P(CRATE), P(COUNTER)},
                        P(STALL),
                        0.65},
    [WS_ROOM_BAR] = {1.5,
                     0.2,
                     4,
                     6,
                     WS_TAG(TOURIST) | WS_TAG(ANARCHY),
                     {P(SOFA), P(COUNTER), P(BARREL)},
                     P(TABLE),
                     0.7},
    [WS_ROOM_REFINERY] =
        {0.4, 0.4, 6, 12, WS_TAG(MINING), {P(TANK), P(PIPES), P(BARREL)}, P(MACHINE), 0.75},
    [WS_ROOM_WORKSHOP] = {1,
                          1.3,
                          2,
                          6,
                          WS_TAG(INDUSTRIAL) | WS_TAG(MINING),
                          {P(BENCH), P(SHELF), P(BARREL)},
                          P(MACHINE),
                          0.7},
    [WS_ROOM_LAB] = {1,
                     1,
                     4,
                     6,
                     WS_TAG(HIGH_TECH) | WS_TAG(RUINS),
                     {P(DESK), P(TANK), P(SHELF)},
                     P(BENCH),
                     0.75},
    [WS_ROOM_INFIRMARY] =
        {1.4, 1.4, 4, 6, WS_TAG(TOXIC), {P(COT), P(COT), P(LOCKER)}, P(COT), 0.65},
    [WS_ROOM_SHRINE] = {0.4,
                        0.2,
                        4,
                        6,
                        WS_TAG(THEOCRACY) | WS_TAG(FEUDAL),
                        {P(PLANT), P(PEW), P(PLANT)},
                        P(PEW),
                        0.35},
    [WS_ROOM_CRYO] = {0.1, 1.2, 2, 6, WS_TAG(FROZEN), {P(POD), P(POD), P(CONSOLE)}, P(POD), 0.95},
    [WS_ROOM_OFFICE] = {1.2,
                        0.4,
                        2,
                        4,
                        WS_TAG(CORPORATE) | WS_TAG(DEMOCRACY),
                        {P(DESK), P(SHELF), P(PLANT)},
                        P(DESK),
                        0.7},
    [WS_ROOM_ARMOURY] = {0.6,
                         0.8,
                         1,
                         4,
                         WS_TAG(DANGEROUS) | WS_TAG(FEUDAL),
                         {P(GUNS), P(LOCKER), P(GUNS)},
                         P(CRATE),
                         0.85},
    [WS_ROOM_QUARTERS] = {4, 4, 1, 4, WS_TAG(CROWDED), {P(BUNK), P(BUNK), P(LOCKER)}, P(SEAT), 0.8},
    [WS_ROOM_PUMPS] = {0.7, 0.8, 1, 4, 0, {P(PIPES), P(TANK), P(PIPES)}, P(TANK), 0.85},
    [WS_ROOM_STORE] = {1.5, 1.5, 1, 2, WS_TAG(POOR), {P(SHELF), P(CRATE), P(BARREL)}, NOTHING, 0.8},
};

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
    double appetites[WS_ROOM_KIND_COUNT], weights[WS_ROOM_KIND_COUNT];
    for (int32_t kind = 0; kind < WS_ROOM_KIND_COUNT; kind++)
        appetites[kind] =
            (plan->kind == WS_INTERIOR_STATION ? uses[kind].in_station : uses[kind].in_ship) *
            (uses[kind].favoured_by & tags ? FAVOUR : 1);
    /* A large place can have more of each kind before it tires of them. */
    double fatigue = ws_pow(REPEAT_FATIGUE, ws_min(20.0 / plan->room_count, 1.5));
    for (ws_room *room = plan->rooms; room < plan->rooms + plan->room_count + plan->corridor_count;
         room++) {
        if (room->kind != WS_UNASSIGNED)
            continue;
        int32_t cells =
            (room->floor.width + 1) * (room->floor.height + 1) / (WS_CELL_TILES * WS_CELL_TILES);
        for (int32_t kind = 0; kind < WS_ROOM_KIND_COUNT; kind++)
            weights[kind] = cells >= uses[kind].least_cells && cells <= uses[kind].most_cells
                                ? appetites[kind]
                                : 0;
        room->kind = ws_rng_weighted(&rng, weights, WS_ROOM_KIND_COUNT);
        appetites[room->kind] *= fatigue;
    }
}

typedef struct fitter {
    ws_interior *plan;
    ws_rng rng;
    ws_buffer props;
} fitter;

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

static bool stand(fitter *crew, int32_t kind, int32_t x, int32_t y, int32_t back)
{
    ws_area size = turned_size(kind, back);
    ws_prop prop = {kind, {x, y, size.width, size.height}, back};
    if (!is_clear(crew->plan, prop.area))
        return false;
    for (int32_t row = y; row < y + size.height; row++)
        memset(crew->plan->map[row] + x, WS_MAP_PROP, (size_t)size.width);
    ws_buffer_write(&crew->props, &prop, sizeof prop);
    return true;
}

/* Like stands beside like, as it does where people have put things away. */
static void line_wall(fitter *crew, const ws_room *room, int32_t side)
{
    const struct use *use = &uses[room->kind];
    bool wreck = crew->plan->kind == WS_INTERIOR_DERELICT;
    ws_area floor = room->floor;
    int32_t length = side % 2 == 0 ? floor.width : floor.height, usual = use->walls[side % 3];
    for (int32_t at = side % 2; at < length - side % 2; at++) {
        if (ws_rng_chance(&crew->rng, 0.35))
            usual = use->walls[ws_rng_below(&crew->rng, WS_COUNT(use->walls))];
        bool fallen = wreck && ws_rng_chance(&crew->rng, WRECKED_SHARE);
        int32_t kind = fallen ? WS_PROP_RUBBLE : usual, width = ws_prop_size(kind).width;
        if (at + width > length || !ws_rng_chance(&crew->rng, fallen ? 0.6 : use->fullness))
            continue;
        int32_t x = side % 2 == 0 ? at : side == WS_SIDE_LEFT ? 0 : floor.width - 1;
        int32_t y = side % 2 == 1 ? at : side == WS_SIDE_TOP ? 0 : floor.height - 1;
        if (stand(crew, kind, floor.x + x, floor.y + y, side))
            at += width - 1;
    }
}

/* As many as fit with aisles between, centred; but of a centrepiece, only one. */
static void fill_middle(fitter *crew, const ws_room *room)
{
    int32_t kind = uses[room->kind].middle, width = room->floor.width - 4,
            height = room->floor.height - 4;
    if (kind == NOTHING || width < 1 || height < 1)
        return;
    int32_t back = ws_rng_below(&crew->rng, 4);
    ws_area size = turned_size(kind, back);
    bool single = kind >= WS_PROP_CORE;
    int32_t columns = single ? 1 : (width + 1) / (size.width + 1),
            rows = single ? 1 : (height + 1) / (size.height + 1);
    int32_t left = room->floor.x + 2 + (width + 1 - columns * (size.width + 1)) / 2;
    int32_t top = room->floor.y + 2 + (height + 1 - rows * (size.height + 1)) / 2;
    for (int32_t i = 0; i < columns * rows; i++)
        stand(crew, kind, left + i % columns * (size.width + 1),
              top + i / columns * (size.height + 1), back);
}

ws_status ws_rooms_furnish(ws_arena *arena, ws_interior *plan, uint64_t seed)
{
    fitter crew = {plan, .props = ws_buffer_make(arena)};
    for (int32_t i = 0; i < plan->room_count + plan->corridor_count; i++) {
        crew.rng = ws_rng_make(ws_seed_nth(seed, i));
        if (i != plan->objective.room)
            fill_middle(&crew, &plan->rooms[i]);
        for (int32_t side = WS_SIDE_TOP; side <= WS_SIDE_LEFT; side++)
            if (i != plan->entrance.room || side != plan->entrance_side)
                line_wall(&crew, &plan->rooms[i], side);
    }
    plan->props = (void *)crew.props.data;
    plan->prop_count = (int32_t)(crew.props.size / sizeof(ws_prop));
    return ws_buffer_status(&crew.props);
}
