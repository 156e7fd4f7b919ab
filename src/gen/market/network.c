#include "gen/market/network.h"

#include <worldseed/seed.h>

#include <string.h>

#include "gen/market/impact.h"

enum {
    TABLE_SIZE = 4 * WS_TRADE_MAX_SYSTEMS,
    LEFT_OUT = -1
};

typedef struct explorer {
    ws_arena *arena;
    const ws_galaxy *galaxy;
    ws_atlas *atlas;
    double day;
    const ws_trade_params *params;
    ws_network network;
    uint16_t table[TABLE_SIZE]; /* Open addressing: a port's index plus one, or 0. */
} explorer;

static uint16_t *find_entry(explorer *state, ws_star_key key)
{
    uint64_t hash = ws_seed_at((uint64_t)key.slot, key.x, key.y);
    for (;; hash++) {
        uint16_t *entry = &state->table[hash % TABLE_SIZE];
        const ws_star_key *held = *entry ? &state->network.ports[*entry - 1]->star.key : NULL;
        if (!held || ws_star_same(*held, key))
            return entry;
    }
}

/* Sets *index to the system's port, which is added if it is new, or to LEFT_OUT. */
static ws_status visit(explorer *state, ws_star_key key, int32_t depth, int32_t *index)
{
    ws_network *network = &state->network;
    uint16_t *entry = find_entry(state, key);
    *index = *entry - 1;
    if (*entry)
        return WS_OK;
    if (network->count == WS_TRADE_MAX_SYSTEMS) {
        network->cut_short = true;
        return WS_OK;
    }
    ws_star star;
    ws_status status = ws_atlas_star(state->atlas, key, &star);
    if (status != WS_OK)
        return status;
    ws_society society = ws_system_society(state->galaxy, &star);
    if (depth > 0 && society.danger > state->params->max_danger)
        return WS_OK;

    ws_port *port = WS_NEW(state->arena, ws_port, 1);
    if (!port)
        return WS_ERR_MEMORY;
    *port = (ws_port){star, society, .depth = depth};
    if (state->params->impact && society.inhabited)
        port->liquidity = ws_market_liquidity(state->galaxy, &star, &society);
    *index = network->count++;
    *entry = (uint16_t)network->count;
    network->ports[*index] = port;
    return ws_market_generate(state->arena, state->galaxy, &star, &society, state->day,
                              &port->market);
}

static ws_status follow_lanes(explorer *state, ws_port *port)
{
    ws_stops lanes;
    ws_status status = ws_atlas_lanes(state->atlas, port->star.key, &lanes);
    if (status != WS_OK)
        return status;
    port->neighbours = WS_NEW(state->arena, int32_t, lanes.count);
    if (!port->neighbours)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < lanes.count && status == WS_OK; i++) {
        int32_t index;
        status = visit(state, lanes.items[i].key, port->depth + 1, &index);
        if (index != LEFT_OUT)
            port->neighbours[port->neighbour_count++] = index;
    }
    return status;
}

ws_status ws_network_explore(ws_arena *arena, const ws_galaxy *galaxy, ws_atlas *atlas,
                             ws_star_key from, double day, const ws_trade_params *params,
                             ws_network *out)
{
    explorer state = {arena, galaxy, atlas, day, params};
    ws_network *network = &state.network;
    network->ports = WS_NEW(arena, ws_port *, WS_TRADE_MAX_SYSTEMS);
    if (!network->ports)
        return WS_ERR_MEMORY;
    int32_t first;
    ws_status status = visit(&state, from, 0, &first);
    for (int32_t i = 0; i < network->count && status == WS_OK; i++)
        if (network->ports[i]->depth < params->hops)
            status = follow_lanes(&state, network->ports[i]);
    *out = *network;
    return status;
}

int32_t ws_network_reach(const ws_network *network, int32_t port, int32_t jumps, ws_reached *out)
{
    bool seen[WS_TRADE_MAX_SYSTEMS];
    memset(seen, 0, (size_t)network->count * sizeof *seen);
    seen[port] = true;
    out[0] = (ws_reached){port, 0, 0};
    int32_t count = 1;
    for (int32_t i = 0; i < count && out[i].jumps < jumps; i++) {
        const ws_port *here = network->ports[out[i].port];
        for (int32_t k = 0; k < here->neighbour_count; k++) {
            int32_t next = here->neighbours[k];
            if (!seen[next])
                out[count++] = (ws_reached){next, out[i].jumps + 1, i};
            seen[next] = true;
        }
    }
    return count;
}
