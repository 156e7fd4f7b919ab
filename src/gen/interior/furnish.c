/*
 * Places furniture so that it never blocks the way. In a station or derelict, props line the walls
 * one tile deep or stand two tiles in, so the ring between is always free and joins every door.
 * Other rooms are too small or uneven for that, so there each prop is tested as it is placed.
 */
#include "core/buffer.h"
#include "core/maths.h"
#include "gen/interior/uses.h"

#define WRECKED_SHARE 0.16
#define RUN_CHANGE_CHANCE 0.35

enum {
    ELECTRIC_TECH_LEVEL = 7
};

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

/* What stands in for a prop that would be out of its time or place. */
static int32_t suited(const ws_interior *plan, int32_t kind)
{
    static const uint8_t older[][2] = {{WS_PROP_SOFA, WS_PROP_PEW},
                                       {WS_PROP_STOVE, WS_PROP_HEARTH},
                                       {WS_PROP_MACHINE, WS_PROP_BENCH},
                                       {WS_PROP_CONTAINER, WS_PROP_CRATE}};
    if (plan->kind == WS_INTERIOR_CAVE)
        return kind == WS_PROP_STATUE || kind == WS_PROP_BRAZIER ? WS_PROP_STALAGMITE
               : kind < WS_PROP_RUBBLE                           ? WS_PROP_RUBBLE
                                                                 : kind;
    if (plan->kind == WS_INTERIOR_RUIN)
        return kind == WS_PROP_BED || kind == WS_PROP_DESK ? WS_PROP_BONES
               : kind < WS_PROP_RUBBLE                     ? WS_PROP_RUBBLE
                                                           : kind;
    if (plan->kind != WS_INTERIOR_BUILDING)
        return kind;
    if (kind == WS_PROP_BATH && plan->building.zone != WS_ZONE_RESIDENTIAL &&
        plan->building.type != WS_BUILDING_SHOP)
        return WS_PROP_BASIN;
    if (plan->building.tech_level >= ELECTRIC_TECH_LEVEL)
        return kind == WS_PROP_HEARTH && plan->building.style >= WS_STYLE_CONCRETE
                   ? WS_PROP_BOOKCASE
                   : kind;
    for (int32_t i = 0; i < WS_COUNT(older); i++)
        if (kind == older[i][0])
            return older[i][1];
    return kind;
}

static bool blocks_a_window(int32_t kind)
{
    return kind == WS_PROP_WARDROBE || kind == WS_PROP_BOOKCASE || kind == WS_PROP_SHELF ||
           kind == WS_PROP_HEARTH || kind == WS_PROP_PILLAR || kind == WS_PROP_STATUE;
}

static bool is_solid(char tile)
{
    return tile == WS_MAP_WALL || tile == WS_MAP_PROP || tile == WS_MAP_WINDOW;
}

/* Whether a prop would be on bare floor, with no door, stairs or marked tile beside it. */
static bool is_clear(const ws_interior *plan, const ws_prop *prop)
{
    ws_area area = prop->area;
    for (int32_t y = area.y - 1; y <= area.y + area.height; y++)
        for (int32_t x = area.x - 1; x <= area.x + area.width; x++) {
            char tile = plan->map[y][x];
            int32_t outside = (x < area.x || x == area.x + area.width) +
                              (y < area.y || y == area.y + area.height);
            bool in_the_way =
                !is_solid(tile) || (tile == WS_MAP_WINDOW && blocks_a_window(prop->kind));
            if (tile != WS_MAP_FLOOR && (outside == 0 || (outside == 1 && in_the_way)))
                return false;
        }
    return true;
}

/*
 * How many separate stretches of open tiles there are in the ring around an area. With one or none,
 * any path through the area can go round it instead.
 */
static int32_t open_stretches(const ws_interior *plan, ws_area area)
{
    static const int8_t steps[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int32_t x = area.x - 1, y = area.y - 1, count = 0;
    bool was_open = !is_solid(plan->map[y][x]) && plan->map[y][x] != WS_MAP_STAIRS;
    for (int32_t side = 0; side < 4; side++)
        for (int32_t i = 0; i <= (side % 2 ? area.height : area.width); i++) {
            x += steps[side][0];
            y += steps[side][1];
            bool open = !is_solid(plan->map[y][x]) && plan->map[y][x] != WS_MAP_STAIRS;
            count += open && !was_open;
            was_open = open;
        }
    return count;
}

static bool place_prop(furnisher *state, int32_t kind, int32_t x, int32_t y, int32_t back)
{
    ws_area size = turned_size(kind, back);
    ws_prop prop = {kind, {x, y, size.width, size.height}, back};
    if (!is_clear(state->plan, &prop) ||
        (!ws_plan_in_space(state->plan) && open_stretches(state->plan, prop.area) > 1))
        return false;
    for (int32_t row = y; row < y + size.height; row++)
        memset(state->plan->map[row] + x, WS_MAP_PROP, (size_t)size.width);
    ws_buffer_write(&state->props, &prop, sizeof prop);
    return true;
}

static bool is_within_walls(const ws_interior *plan, int32_t x, int32_t y, ws_area size)
{
    for (int32_t i = 0; i < size.width * size.height; i++) {
        char tile = plan->map[y + i / size.width][x + i % size.width];
        if (tile == WS_MAP_SPACE || tile == WS_MAP_WALL || tile == WS_MAP_WINDOW)
            return false;
    }
    return true;
}

/* With its back to a wall, so many tiles along it. */
static bool place_at_wall(furnisher *state, ws_area floor, int32_t kind, int32_t side, int32_t at)
{
    ws_area size = turned_size(kind, side);
    int32_t x = side % 2 == 0 ? at : side == WS_SIDE_LEFT ? 0 : floor.width - size.width;
    int32_t y = side % 2 == 1 ? at : side == WS_SIDE_TOP ? 0 : floor.height - size.height;
    /* A round wall cuts off part of a room's rectangle, so the prop moves in until it meets it. */
    while (x >= 0 && y >= 0 && x + size.width <= floor.width && y + size.height <= floor.height) {
        if (is_within_walls(state->plan, floor.x + x, floor.y + y, size))
            return place_prop(state, kind, floor.x + x, floor.y + y, side);
        x += (side == WS_SIDE_LEFT) - (side == WS_SIDE_RIGHT);
        y += (side == WS_SIDE_TOP) - (side == WS_SIDE_BOTTOM);
    }
    return false;
}

/* Tries every place along every wall. An altar starts from the middle of the far one. */
static void place_needed(furnisher *state, ws_area floor, int32_t kind)
{
    bool central = kind == WS_PROP_ALTAR || kind == WS_PROP_HEARTH;
    int32_t first = ws_rng_below(&state->rng, 4);
    first = kind == WS_PROP_ALTAR ? WS_SIDE_BOTTOM : first;
    for (int32_t side = first; side < first + 4; side++)
        for (int32_t i = 0, length = side % 2 ? floor.height : floor.width; i < length; i++)
            if (place_at_wall(state, floor, kind, side % 4,
                              (i + central * (length / 2 - 1)) % length))
                return;
}

/* Props come in runs of one kind, which looks tidier than a random mix. */
static void line_wall(furnisher *state, const ws_room *room, int32_t side)
{
    const ws_room_use *use = &ws_room_uses[room->kind];
    bool wreck = state->plan->kind == WS_INTERIOR_DERELICT || state->plan->kind == WS_INTERIOR_RUIN;
    ws_area floor = room->floor;
    int32_t length = side % 2 == 0 ? floor.width : floor.height, usual = use->walls[side % 3];
    for (int32_t at = side % 2; at < length - side % 2; at++) {
        if (ws_rng_chance(&state->rng, RUN_CHANGE_CHANCE))
            usual = use->walls[ws_rng_below(&state->rng, WS_COUNT(use->walls))];
        bool fallen = wreck && ws_rng_chance(&state->rng, WRECKED_SHARE);
        int32_t kind = fallen ? WS_PROP_RUBBLE : suited(state->plan, usual),
                width = ws_prop_size(kind).width;
        if (at + width > length || !ws_rng_chance(&state->rng, fallen ? 0.6 : use->fullness))
            continue;
        if (place_at_wall(state, floor, kind, side, at))
            at += width - 1;
    }
}

/* Centres a grid of props with aisles between them, or just one if it is a centrepiece. */
static void fill_middle(furnisher *state, const ws_room *room)
{
    const ws_interior *plan = state->plan;
    int32_t kind = ws_room_uses[room->kind].middle, margin = 2, aisle = 1;
    ws_area floor = room->floor;
    bool indoors = plan->kind == WS_INTERIOR_BUILDING;
    if (kind == WS_NO_PROP || (!indoors && ws_mini(floor.width, floor.height) <= 2 * margin))
        return;
    kind = suited(plan, kind);
    int32_t back = ws_rng_below(&state->rng, 4);
    if (indoors) {
        /* Pews face the far wall, and the rest lie along the room. */
        back = kind == WS_PROP_PEW || floor.width >= floor.height ? WS_SIDE_TOP : WS_SIDE_LEFT;
        aisle = kind == WS_PROP_PEW ? 1 : kind == WS_PROP_MACHINE ? 3 : 2;
    }
    ws_area size = turned_size(kind, back);
    bool single = (kind >= WS_PROP_CORE && kind <= WS_PROP_SHUTTLE) || kind == WS_PROP_POOL ||
                  kind == WS_PROP_DINING_TABLE || (indoors && kind == WS_PROP_TABLE);
    margin -= indoors && single;
    int32_t width = floor.width - 2 * margin + aisle, height = floor.height - 2 * margin + aisle;
    int32_t columns = width / (size.width + aisle), rows = height / (size.height + aisle);
    if (single) {
        columns = indoors ? ws_mini(columns, 1) : 1;
        rows = indoors ? ws_mini(rows, 1) : 1;
    }
    int32_t left = floor.x + margin + (width - columns * (size.width + aisle)) / 2;
    int32_t top = floor.y + margin + (height - rows * (size.height + aisle)) / 2;
    for (int32_t i = 0; i < columns * rows && columns > 0; i++)
        place_prop(state, kind, left + i % columns * (size.width + aisle),
                   top + i / columns * (size.height + aisle), back);
}

/* A cave has no straight walls, so its props go anywhere. */
static void scatter(furnisher *state, const ws_room *room)
{
    const double density = 0.4;
    const ws_room_use *use = &ws_room_uses[room->kind];
    ws_area floor = room->floor;
    for (int32_t i = (int32_t)(density * use->fullness * floor.width * floor.height); i >= 0; i--) {
        int32_t kind =
            suited(state->plan, use->walls[ws_rng_below(&state->rng, WS_COUNT(use->walls))]);
        int32_t x = floor.x + ws_rng_below(&state->rng, floor.width);
        int32_t y = floor.y + ws_rng_below(&state->rng, floor.height);
        place_prop(state, kind, x, y, ws_rng_below(&state->rng, 4));
    }
}

static void furnish_room(furnisher *state, const ws_room *room)
{
    const ws_interior *plan = state->plan;
    const ws_room_use *use = &ws_room_uses[room->kind];
    bool cave = plan->kind == WS_INTERIOR_CAVE, indoors = plan->kind == WS_INTERIOR_BUILDING;
    for (int32_t i = 0; i < WS_COUNT(use->needs) && use->needs[i] && !cave; i++)
        place_needed(state, room->floor, suited(plan, use->needs[i]));
    if (room->id != plan->objective.room)
        fill_middle(state, room);
    if (cave)
        scatter(state, room);
    for (int32_t side = WS_SIDE_TOP; side <= WS_SIDE_LEFT && !cave; side++)
        if (indoors ? room->kind != WS_ROOM_CORRIDOR
                    : room->id != plan->entrance.room || side != plan->entrance_side)
            line_wall(state, room, side);
}

ws_status ws_rooms_furnish(ws_arena *arena, ws_interior *plan, uint64_t seed)
{
    furnisher state = {.plan = plan, .props = ws_buffer_make(arena)};
    ws_buffer_reserve(&state.props, sizeof(ws_prop)); /* So that an empty list has an address. */
    for (int32_t i = 0; i < ws_plan_space_count(plan); i++) {
        state.rng = ws_rng_make(ws_seed_nth(seed, i));
        furnish_room(&state, &plan->rooms[i]);
    }
    plan->props = (void *)state.props.data;
    plan->prop_count = (int32_t)(state.props.size / sizeof(ws_prop));
    return ws_buffer_status(&state.props);
}
