/*
 * An interior is planned on a coarse grid of cells (deck.h), each of which becomes 4 by 4 tiles.
 *
 * 1. layout.c lays a frame of corridors and grows rectangular rooms along it.
 * 2. locks.c picks doors with a spanning tree, and splits the tree into locked zones.
 * 3. furnish.c gives each room a use and places its furniture.
 * 4. For a cave, cave.c redraws the walls as rock.
 * 5. The grammar writes names and descriptions.
 *
 * Each step has its own random stream, so `locks` or `tags` never moves a wall.
 */
#include <worldseed/grammar.h>

#include <string.h>

#include "core/assert.h"
#include "core/maths.h"
#include "gen/interior/deck.h"

enum {
    RULE_SIZE = 48,
    MARGIN_TILES = 9 /* Room for the hull, and what is fixed to it. */
};

static ws_interior_params choose_unset(const ws_interior_params *given)
{
    ws_rng rng = ws_rng_make(ws_seed_child(given->seed, "choices"));
    int32_t kind = ws_rng_below(&rng, WS_INTERIOR_DERELICT + 1);
    int32_t rooms = ws_rng_between(&rng, 14, 36);
    int32_t locks = ws_rng_between(&rng, 0, 1);
    int32_t objective = ws_rng_below(&rng, WS_OBJECTIVE_COUNT);
    ws_interior_params params = *given;
    params.kind = given->kind == WS_AUTO ? kind : given->kind;
    params.rooms = given->rooms == WS_AUTO ? rooms : given->rooms;
    params.locks = given->locks == WS_AUTO
                       ? ws_mini(locks + 1 + params.rooms / 18, WS_INTERIOR_MAX_LOCKS)
                       : given->locks;
    if (given->locks == WS_AUTO && given->objective == WS_OBJECTIVE_NONE)
        params.locks = 0;
    params.objective = given->objective == WS_AUTO ? objective : given->objective;
    return params;
}

static ws_area floor_of(ws_area cells, int32_t left, int32_t top)
{
    return (ws_area){(cells.x - left) * WS_CELL_TILES + MARGIN_TILES + 1,
                     (cells.y - top) * WS_CELL_TILES + MARGIN_TILES + 1,
                     cells.width * WS_CELL_TILES - 1, cells.height * WS_CELL_TILES - 1};
}

/* Turns cells into tiles, cropped to what was built. */
static ws_status measure_rooms(ws_arena *arena, const ws_deck *deck, ws_interior *plan)
{
    int32_t left = 0, top = 0, right = 0, bottom = 0;
    for (const ws_space *space = deck->spaces; space < deck->spaces + deck->space_count; space++) {
        left = ws_mini(left, space->cells.x);
        top = ws_mini(top, space->cells.y);
        right = ws_maxi(right, space->cells.x + space->cells.width);
        bottom = ws_maxi(bottom, space->cells.y + space->cells.height);
    }
    plan->width = (right - left) * WS_CELL_TILES + 2 * MARGIN_TILES + 1;
    plan->height = (bottom - top) * WS_CELL_TILES + 2 * MARGIN_TILES + 1;
    plan->room_count = deck->room_count;
    plan->corridor_count = deck->space_count - deck->room_count;
    if (deck->breach.width > 0)
        plan->breach = floor_of(deck->breach, left, top);
    plan->rooms = WS_NEW(arena, ws_room, deck->space_count);
    for (int32_t i = 0; plan->rooms && i < deck->space_count; i++)
        plan->rooms[i] =
            (ws_room){i, deck->spaces[i].kind, floor_of(deck->spaces[i].cells, left, top), 0, NULL};
    return plan->rooms ? WS_OK : WS_ERR_MEMORY;
}

/* How many cells lie in the way of a ship that docks at the top or bottom of an area. */
static int32_t obstacles(const ws_deck *deck, ws_area cells, int32_t side)
{
    int32_t step = side == WS_SIDE_TOP ? -1 : 1, count = 0;
    for (int32_t y = step < 0 ? cells.y - 1 : cells.y + cells.height;
         y > -WS_DECK_REACH && y < WS_DECK_REACH; y += step)
        for (int32_t x = cells.x - 1; x <= cells.x + cells.width; x++)
            if (ws_deck_at(deck, x, y) >= 0)
                count += x < cells.x || x == cells.x + cells.width ? 1 : WS_DECK_SIDE;
    return count;
}

/* The airlock is a small room with open space before it. */
static void choose_entrance(const ws_deck *deck, uint64_t seed, ws_interior *plan)
{
    double least = INFINITY;
    for (int32_t i = 0; i < 2 * deck->space_count; i++) {
        const ws_space *space = &deck->spaces[i / 2];
        if (space->kind != WS_UNASSIGNED)
            continue;
        int32_t side = i % 2 ? WS_SIDE_TOP : WS_SIDE_BOTTOM;
        double cost = 3 * obstacles(deck, space->cells, side) +
                      space->cells.width * space->cells.height +
                      3 * ws_seed_unit(ws_seed_nth(seed, i));
        if (cost < least) {
            least = cost;
            plan->entrance.room = i / 2;
            plan->entrance_side = side;
        }
    }
    plan->rooms[plan->entrance.room].kind = WS_ROOM_AIRLOCK;
}

/* The objective stands in the middle of a room that suits it. */
static void place_objective(ws_interior *plan)
{
    static const int32_t rooms_for[] = {WS_ROOM_VAULT, WS_ROOM_BRIG, WS_ROOM_SERVERS,
                                        WS_ROOM_PUMPS};
    ws_room *last = &plan->rooms[plan->objective.room];
    if (last->kind == WS_UNASSIGNED)
        last->kind = rooms_for[plan->objective_kind];
    plan->objective.x = last->floor.x + last->floor.width / 2;
    plan->objective.y = last->floor.y + last->floor.height / 2;
}

/* Keys lie on the ring of tiles that props leave free. */
static void place_items(ws_interior *plan)
{
    if (plan->objective_kind != WS_OBJECTIVE_NONE)
        place_objective(plan);
    ws_area floor = plan->rooms[plan->entrance.room].floor;
    plan->entrance.x = floor.x + floor.width / 2;
    plan->entrance.y = floor.y + (plan->entrance_side == WS_SIDE_TOP ? 0 : floor.height - 1);
    for (ws_door_key *key = plan->keys; key < plan->keys + plan->key_count; key++) {
        floor = plan->rooms[key->place.room].floor;
        key->place.x = floor.x + (2 * floor.x + floor.width < plan->width ? 1 : floor.width - 2);
        key->place.y = floor.y + floor.height - 2;
    }
}

/* The frame and the objective ask for rooms by their names in a station. */
static void rename_fixed_rooms(ws_interior *plan)
{
    static const struct {
        int32_t station, cave, ruin;
    } names[] = {{WS_ROOM_AIRLOCK, WS_ROOM_ENTRANCE, WS_ROOM_ENTRANCE},
                 {WS_ROOM_ATRIUM, WS_ROOM_GROTTO, WS_ROOM_COURTYARD},
                 {WS_ROOM_BRIDGE, WS_ROOM_CAVERN, WS_ROOM_NAVE},
                 {WS_ROOM_REACTOR, WS_ROOM_GEODE, WS_ROOM_CRYPT},
                 {WS_ROOM_VAULT, WS_ROOM_TREASURY, WS_ROOM_TREASURY},
                 {WS_ROOM_BRIG, WS_ROOM_DEN, WS_ROOM_GUARDROOM},
                 {WS_ROOM_SERVERS, WS_ROOM_CAVERN, WS_ROOM_LIBRARY},
                 {WS_ROOM_PUMPS, WS_ROOM_GROTTO, WS_ROOM_NAVE}};
    for (ws_room *room = plan->rooms; room < plan->rooms + ws_plan_space_count(plan); room++)
        for (int32_t i = 0; i < WS_COUNT(names); i++)
            if (room->kind == names[i].station)
                room->kind = plan->kind == WS_INTERIOR_CAVE ? names[i].cave : names[i].ruin;
}

void ws_plan_fill(ws_interior *plan, ws_area area, char tile)
{
    for (int32_t y = area.y; y < area.y + area.height; y++)
        memset(plan->map[y] + area.x, tile, (size_t)area.width);
}

ws_status ws_plan_draw_rooms(ws_arena *arena, ws_interior *plan)
{
    char *tiles = WS_ZEROED(arena, char, (plan->width + 1) * plan->height);
    char **map = plan->map = WS_NEW(arena, char *, plan->height);
    if (!tiles || !map)
        return WS_ERR_MEMORY;
    for (int32_t y = 0; y < plan->height; y++, tiles += plan->width + 1)
        map[y] = tiles;
    ws_plan_fill(plan, (ws_area){0, 0, plan->width, plan->height}, WS_MAP_SPACE);
    for (int32_t i = 0; i < plan->room_count + plan->corridor_count; i++) {
        ws_area floor = plan->rooms[i].floor;
        ws_plan_fill(plan, (ws_area){floor.x - 1, floor.y - 1, floor.width + 2, floor.height + 2},
                     WS_MAP_WALL);
        ws_plan_fill(plan, floor, WS_MAP_FLOOR);
    }
    return WS_OK;
}

static ws_status draw_map(ws_arena *arena, ws_interior *plan)
{
    bool cave = plan->kind == WS_INTERIOR_CAVE;
    if (ws_plan_draw_rooms(arena, plan) != WS_OK ||
        (cave && ws_cave_dig(arena, plan, ws_seed_child(plan->seed, "rock")) != WS_OK))
        return WS_ERR_MEMORY;
    char **map = plan->map;
    for (const ws_door *door = plan->doors; door < plan->doors + plan->door_count; door++)
        map[door->y][door->x] = (char)(door->lock > 0 ? '0' + door->lock : WS_MAP_DOOR);
    for (int32_t i = 0; i < plan->key_count; i++)
        map[plan->keys[i].place.y][plan->keys[i].place.x] = (char)('a' + i);
    map[plan->entrance.y][plan->entrance.x] = WS_MAP_ENTRANCE;
    if (plan->objective_kind != WS_OBJECTIVE_NONE)
        map[plan->objective.y][plan->objective.x] = WS_MAP_OBJECTIVE;
    return WS_OK;
}

const char *ws_plan_text(ws_arena *arena, ws_writer *writer, const char *prefix,
                         const char *subject, uint64_t seed)
{
    char rule[RULE_SIZE] = "";
    size_t size = strlen(prefix);
    WS_ASSERT(size + strlen(subject) < RULE_SIZE);
    memcpy(rule, prefix, size + 1);
    memcpy(rule + size, subject, strlen(subject) + 1);
    return ws_writer_text(writer, arena, rule, seed);
}

static ws_status write_words(ws_arena *arena, const ws_content *content,
                             const ws_interior_params *params, ws_interior *plan)
{
    static const char *const prefixes[] = {"interior.", "interior.", "cave.", "ruin."};
    static const char *const variables[] = {NULL, "wreck", "cave", "ruin"};
    const char *prefix = prefixes[plan->kind];
    ws_writer writer;
    uint64_t seed = ws_seed_child(params->seed, "words");
    ws_writer_start(&writer, content, params->tags);
    if (variables[plan->kind])
        ws_writer_set(&writer, variables[plan->kind], "");
    plan->name = params->name ? ws_arena_text(arena, params->name, strlen(params->name))
                              : ws_plan_text(arena, &writer, prefix, "place_name", seed);
    bool written = plan->name != NULL;
    if (plan->objective_kind != WS_OBJECTIVE_NONE) {
        plan->objective_name =
            params->target
                ? ws_arena_text(arena, params->target, strlen(params->target))
                : ws_plan_text(arena, &writer, prefix, ws_objectives[plan->objective_kind], seed);
        written &= plan->objective_name != NULL;
    }
    for (ws_room *room = plan->rooms; room < plan->rooms + ws_plan_space_count(plan); room++)
        if (room->kind != WS_ROOM_CORRIDOR) {
            room->description =
                ws_plan_text(arena, &writer, ws_plan_in_space(plan) ? prefix : "room.",
                             ws_room_kinds[room->kind], ws_seed_nth(seed, room->id));
            written &= room->description != NULL;
        }
    return written ? WS_OK : WS_ERR_MEMORY;
}

ws_status ws_interior_generate(ws_arena *arena, const ws_content *content,
                               const ws_interior_params *params, ws_interior *out)
{
    if (!ws_params_valid(&ws_interior_schema, params))
        return WS_ERR_PARAM;
    ws_interior_params chosen = choose_unset(params);
    uint64_t seed = params->seed;
    ws_interior plan = {.seed = seed,
                        .kind = chosen.kind,
                        .key_count = chosen.locks,
                        .objective_kind = chosen.objective};

    ws_deck *deck = WS_ZEROED(arena, ws_deck, 1);
    if (!deck ||
        ws_deck_lay_out(arena, deck, ws_seed_child(seed, "layout"), chosen.kind, chosen.rooms) !=
            WS_OK ||
        measure_rooms(arena, deck, &plan) != WS_OK)
        return WS_ERR_MEMORY;
    choose_entrance(deck, ws_seed_child(seed, "entrance"), &plan);
    if (ws_deck_connect(arena, deck, seed, &plan) != WS_OK)
        return WS_ERR_MEMORY;
    place_items(&plan);
    if (!ws_plan_in_space(&plan))
        rename_fixed_rooms(&plan);
    ws_rooms_assign(&plan, ws_seed_child(seed, "uses"), chosen.tags);
    if (draw_map(arena, &plan) != WS_OK ||
        ws_rooms_furnish(arena, &plan, ws_seed_child(seed, "props")) != WS_OK ||
        write_words(arena, content, &chosen, &plan) != WS_OK)
        return WS_ERR_MEMORY;
    /* In a cave an unlocked door is only a gap, which was marked to keep props out of it. */
    for (const ws_door *door = plan.doors; door < plan.doors + plan.door_count; door++)
        if (plan.kind == WS_INTERIOR_CAVE && door->lock == 0)
            plan.map[door->y][door->x] = WS_MAP_FLOOR;

    *out = plan;
    return WS_OK;
}
