/* Who a client is: its address, or the one that a trusted proxy forwards. */
#ifndef WS_HTTP_ADDRESS_H
#define WS_HTTP_ADDRESS_H

#include <netinet/in.h>

#include "api/problem.h"

/* IPv4 addresses are held as ::ffff:a.b.c.d. */
typedef struct in6_addr ws_address;

enum {
    WS_MAX_NETWORKS = 64,
    WS_CLIENT_SLOTS = 4096
};

typedef struct ws_networks {
    struct {
        ws_address start;
        int32_t bits;
    } ranges[WS_MAX_NETWORKS];
    int32_t count;
} ws_networks;

/* Reads a setting's addresses and CIDR ranges, with commas between. text may be NULL. */
ws_status ws_networks_parse(const char *setting, const char *text, ws_networks *out,
                            ws_problem *problem);

bool ws_networks_contain(const ws_networks *networks, const ws_address *address);

ws_address ws_address_of(const struct sockaddr *peer);

/* Walks X-Forwarded-For (or NULL) from its end, for as long as each sender is a trusted proxy. */
ws_address ws_address_behind(const ws_networks *proxies, ws_address peer, const char *forwarded);

/* A slot, by a hash of the IPv4 address or IPv6 /64, since one machine may own a whole /64. */
int32_t ws_address_client(ws_address address);

void ws_address_text(ws_address address, char text[INET6_ADDRSTRLEN]);

#endif
