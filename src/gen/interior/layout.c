/*
 * A frame of corridors is laid first. Rooms then grow on it, always in the free cell that lies
 * deepest in the hull's intended outline, and are mirrored as the frame is.
 */
#include <stdlib.h>
#include <string.h>

#include "core/heap.h"
#include "core/maths.h"
#include "gen/interior/builder.h"

#define CORRIDOR_PULL 1.6 /* How many cells deeper a place beside a corridor counts. */

enum {
    LONGEST_CORRIDOR = 6,
    EDGE = WS_DECK_REACH - 2
};

static bool is_free(const ws_deck *deck, ws_area area)
{
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            if (ws_deck_at(deck, x, y) >= 0)
                return false;
    return true;
}

static bool stands_alone(const ws_deck *deck, ws_area area)
{
    return is_free(deck, (ws_area){area.x - 1, area.y, area.width + 2, area.height}) &&
           is_free(deck, (ws_area){area.x, area.y - 1, area.width, area.height + 2});
}

static bool overlap(ws_area a, ws_area b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void mark_cells(ws_deck *deck, int32_t index)
{
    ws_area area = deck->spaces[index].cells;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            deck->cells[y + WS_DECK_REACH][x + WS_DECK_REACH] = (int16_t)(index + 1);
}

void ws_deck_add_space(ws_deck_builder *builder, ws_area area, int32_t kind)
{
    ws_deck *deck = builder->deck;
    bool room = kind != WS_ROOM_CORRIDOR;
    if (!is_free(deck, area) || (room && deck->room_count == builder->rooms))
        return;
    if (kind == WS_UNASSIGNED && (overlap(area, deck->breach) || stands_alone(deck, area)))
        return;
    deck->room_count += room;
    deck->spaces[deck->space_count] = (ws_space){area, kind};
    mark_cells(deck, deck->space_count++);
}

static ws_area mirrored(ws_area area, bool across, bool down)
{
    area.x = across ? 1 - area.x - area.width : area.x;
    area.y = down ? 1 - area.y - area.height : area.y;
    return area;
}

/* An area and its reflections. Returns how many there are. */
static int32_t list_reflections(const ws_deck_builder *builder, ws_area area,
                                ws_area reflections[4])
{
    int32_t count = 0;
    reflections[count++] = area;
    if (builder->across && builder->down)
        reflections[count++] = mirrored(area, true, true);
    if (builder->down)
        reflections[count++] = mirrored(area, false, true);
    if (builder->across)
        reflections[count++] = mirrored(area, true, false);
    return count;
}

static ws_area part_of(ws_area run, int32_t first, int32_t end)
{
    return run.height == 1 ? (ws_area){run.x + first, run.y, end - first, 1}
                           : (ws_area){run.x, run.y + first, 1, end - first};
}

/* Each free stretch of a run is cut by bulkheads into even lengths. */
static void lay_run(ws_deck_builder *builder, ws_area run)
{
    for (int32_t first = 0, end = 0; first < run.width * run.height; first = ++end) {
        while (end < run.width * run.height && is_free(builder->deck, part_of(run, end, end + 1)))
            end++;
        int32_t length = end - first, parts = (length + LONGEST_CORRIDOR - 1) / LONGEST_CORRIDOR;
        for (int32_t i = 0; i < parts; i++)
            ws_deck_add_space(
                builder, part_of(run, first + length * i / parts, first + length * (i + 1) / parts),
                WS_ROOM_CORRIDOR);
    }
}

void ws_deck_add_corridor(ws_deck_builder *builder, int32_t x0, int32_t y0, int32_t x1, int32_t y1)
{
    ws_area runs[4], run = {ws_mini(x0, x1), ws_mini(y0, y1), abs(x1 - x0) + 1, abs(y1 - y0) + 1};
    for (int32_t i = 0, count = list_reflections(builder, run, runs); i < count; i++)
        lay_run(builder, runs[i]);
}

static double outline_distance(const ws_deck_builder *builder, double x, double y)
{
    return (builder->lobe_count > 0 ? ws_station_outline_distance
                                    : ws_ship_outline_distance)(builder, x, y);
}

static bool in_drawn_part(const ws_deck_builder *builder, ws_area area)
{
    return area.x >= (builder->across ? 1 : -EDGE) && area.y >= (builder->down ? 1 : -EDGE) &&
           area.x + area.width <= EDGE && area.y + area.height <= EDGE;
}

static void push_neighbours(const ws_deck_builder *builder, const ws_space *space,
                            ws_heap *frontier)
{
    ws_area area = space->cells;
    double pull = space->kind == WS_ROOM_CORRIDOR && builder->lined ? CORRIDOR_PULL : 0;
    for (int32_t y = area.y - 1; y <= area.y + area.height; y++)
        for (int32_t x = area.x - 1; x <= area.x + area.width; x++) {
            bool beside = (x >= area.x && x < area.x + area.width) !=
                          (y >= area.y && y < area.y + area.height);
            if (beside && in_drawn_part(builder, (ws_area){x, y, 1, 1}) &&
                ws_deck_at(builder->deck, x, y) < 0)
                ws_heap_push(frontier, outline_distance(builder, x, y) - pull,
                             (y + WS_DECK_REACH) * WS_DECK_SIDE + x + WS_DECK_REACH);
        }
}

/* Moves an area to its deepest free place that covers a cell, and says whether there is one. */
static bool fit(const ws_deck_builder *builder, int32_t x, int32_t y, ws_area *area)
{
    double least = INFINITY;
    for (int32_t i = 0; i < area->width * area->height; i++) {
        ws_area place = {x - i % area->width, y - i / area->width, area->width, area->height};
        if (!in_drawn_part(builder, place) || !is_free(builder->deck, place))
            continue;
        double score = outline_distance(builder, place.x + (place.width - 1) / 2.0,
                                        place.y + (place.height - 1) / 2.0);
        if (score < least) {
            least = score;
            *area = place;
        }
    }
    return least < INFINITY;
}

static void grow_room(ws_deck_builder *builder, int32_t x, int32_t y, ws_heap *frontier)
{
    static const int32_t sizes[][2] = {{4, 3}, {3, 3}, {3, 2}, {2, 2}, {2, 1}, {1, 1}};
    static const double weights[] = {0.25, 1, 3.5, 5, 1.5};
    int32_t wanted = ws_rng_weighted(&builder->rng, weights, WS_COUNT(weights));
    int32_t turn = ws_rng_below(&builder->rng, 2);
    for (int32_t i = 2 * ws_maxi(wanted, builder->rooms < 16 ? 2 : 0); i < 2 * WS_COUNT(sizes);
         i++) {
        ws_area area = {0, 0, sizes[i / 2][(i + turn) % 2], sizes[i / 2][(i + turn + 1) % 2]};
        if (!fit(builder, x, y, &area))
            continue;
        ws_area reflections[4];
        for (int32_t k = 0, count = list_reflections(builder, area, reflections); k < count; k++)
            ws_deck_add_space(builder, reflections[k], WS_UNASSIGNED);
        push_neighbours(builder, &(ws_space){area, WS_UNASSIGNED}, frontier);
        return;
    }
}

/* A station has no bow, so it may lie any way round. */
static void turn(ws_deck *deck, ws_rng *rng)
{
    bool flipped = ws_rng_chance(rng, 0.5);
    bool upright = ws_rng_chance(rng, 0.3);
    memset(deck->cells, 0, sizeof deck->cells);
    for (int32_t i = 0; i < deck->space_count; i++) {
        ws_area area = mirrored(deck->spaces[i].cells, flipped, flipped);
        deck->spaces[i].cells = upright ? (ws_area){area.y, area.x, area.height, area.width} : area;
        mark_cells(deck, i);
    }
}

ws_status ws_deck_lay_out(ws_arena *arena, ws_deck *deck, uint64_t seed, int32_t kind,
                          int32_t rooms)
{
    ws_deck_builder builder = {deck, ws_rng_make(seed), rooms};
    ws_heap frontier = ws_heap_make(arena, 8 * rooms);
    if (kind == WS_INTERIOR_DERELICT)
        ws_frame_ship(&builder);
    else
        ws_frame_station(&builder, kind);
    for (int32_t i = 0; i < deck->space_count; i++)
        push_neighbours(&builder, &deck->spaces[i], &frontier);
    while (deck->room_count < rooms && frontier.count > 0) {
        int32_t cell = ws_heap_pop(&frontier).item;
        int32_t x = cell % WS_DECK_SIDE - WS_DECK_REACH, y = cell / WS_DECK_SIDE - WS_DECK_REACH;
        if (ws_deck_at(deck, x, y) < 0)
            grow_room(&builder, x, y, &frontier);
    }
    if (kind != WS_INTERIOR_DERELICT)
        turn(deck, &builder.rng);
    return ws_heap_status(&frontier);
}
