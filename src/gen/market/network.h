/* The systems within some jumps of one, with their lanes and markets. */
#ifndef WS_GEN_MARKET_NETWORK_H
#define WS_GEN_MARKET_NETWORK_H

#include <worldseed/trade.h>

typedef struct ws_port {
    ws_star star;
    ws_society society;
    ws_market market;
    double liquidity;    /* Set only if the parameters ask for `impact`. */
    int32_t depth;       /* Jumps from the first port. */
    int32_t *neighbours; /* None are listed at the greatest depth. */
    int32_t neighbour_count;
} ws_port;

typedef struct ws_network {
    ws_port **ports; /* By depth, from the start. */
    int32_t count;
    bool cut_short;
} ws_network;

/* It leaves out systems past params->max_danger, but for the start. */
ws_status ws_network_explore(ws_arena *arena, const ws_galaxy *galaxy, ws_atlas *atlas,
                             ws_star_key from, double day, const ws_trade_params *params,
                             ws_network *out);

typedef struct ws_reached {
    int32_t port, jumps;
    int32_t before; /* The index of the entry that it was reached from. */
} ws_reached;

/* Lists the ports within some jumps of one, that one first, and returns their count. */
int32_t ws_network_reach(const ws_network *network, int32_t port, int32_t jumps, ws_reached *out);

#endif
