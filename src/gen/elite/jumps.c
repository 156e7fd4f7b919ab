/* Distances, neighbours and routes. */
#include <worldseed/elite.h>

#include "core/heap.h"
#include "core/maths.h"

enum {
    TENTHS_PER_UNIT = 4,
    /* Weights the measure that is minimised so heavily that the other only breaks ties. */
    PRIMARY_WEIGHT = 1 << 20
};

int32_t ws_elite_distance_tenths(const ws_elite_system *a, const ws_elite_system *b)
{
    int32_t dx = a->x - b->x, dy = (a->y - b->y) / 2;
    return TENTHS_PER_UNIT * (int32_t)sqrt(dx * dx + dy * dy);
}

int32_t ws_elite_neighbours(const ws_elite_galaxy *galaxy, int32_t index, int32_t range_tenths,
                            ws_elite_jump out[WS_ELITE_SYSTEMS])
{
    int32_t count = 0;
    for (int32_t other = 0; other < WS_ELITE_SYSTEMS; other++) {
        int32_t tenths = ws_elite_distance_tenths(&galaxy->systems[index], &galaxy->systems[other]);
        if (other == index || tenths > range_tenths)
            continue;
        ws_elite_jump jump = {&galaxy->systems[other], tenths / 10.0};
        int32_t at = count++;
        for (; at > 0 && out[at - 1].distance_ly > jump.distance_ly; at--)
            out[at] = out[at - 1];
        out[at] = jump;
    }
    return count;
}

/* Dijkstra's search. previous[n] is the system before n on its best route, or -1. */
static ws_status search(ws_arena *arena, const ws_elite_galaxy *galaxy, const ws_elite_trip *trip,
                        int32_t previous[WS_ELITE_SYSTEMS])
{
    double costs[WS_ELITE_SYSTEMS];
    for (int32_t i = 0; i < WS_ELITE_SYSTEMS; i++) {
        costs[i] = i == trip->from ? 0 : INFINITY;
        previous[i] = -1;
    }
    ws_heap open = ws_heap_make(arena, WS_ELITE_SYSTEMS);
    ws_heap_push(&open, 0, trip->from);
    while (open.count > 0 && open.entries[0].item != trip->to) {
        ws_heap_entry here = ws_heap_pop(&open);
        if (here.key > costs[here.item])
            continue;
        for (int32_t next = 0; next < WS_ELITE_SYSTEMS; next++) {
            double tenths =
                ws_elite_distance_tenths(&galaxy->systems[here.item], &galaxy->systems[next]);
            if (tenths > trip->range_tenths || tenths == 0)
                continue;
            double cost = here.key + (trip->fewest_jumps ? PRIMARY_WEIGHT + tenths
                                                         : PRIMARY_WEIGHT * tenths + 1);
            if (cost < costs[next]) {
                costs[next] = cost;
                previous[next] = here.item;
                ws_heap_push(&open, cost, next);
            }
        }
    }
    return ws_heap_status(&open);
}

ws_status ws_elite_find_route(ws_arena *arena, const ws_elite_galaxy *galaxy,
                              const ws_elite_trip *trip, ws_elite_route *out)
{
    if ((uint32_t)trip->from >= WS_ELITE_SYSTEMS || (uint32_t)trip->to >= WS_ELITE_SYSTEMS)
        return WS_ERR_PARAM;
    int32_t previous[WS_ELITE_SYSTEMS];
    ws_status status = search(arena, galaxy, trip, previous);
    if (status != WS_OK)
        return status;

    out->hop_count = 0;
    if (trip->from == trip->to || previous[trip->to] >= 0)
        for (int32_t at = trip->to; at >= 0; at = previous[at])
            out->hop_count++;
    int32_t total = 0;
    for (int32_t i = out->hop_count - 1, at = trip->to; i >= 0; i--, at = previous[at]) {
        const ws_elite_system *system = &galaxy->systems[at];
        int32_t tenths =
            i > 0 ? ws_elite_distance_tenths(system, &galaxy->systems[previous[at]]) : 0;
        out->hops[i] = (ws_elite_jump){system, tenths / 10.0};
        total += tenths;
    }
    out->distance_ly = total / 10.0;
    return WS_OK;
}
