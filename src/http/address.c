#include "http/address.h"

#include <arpa/inet.h>
#include <stdlib.h>

#include "core/hash.h"

enum {
    MAPPED_BYTES = 12
};

static ws_address mapped(const struct in_addr *four)
{
    ws_address address = {.s6_addr = {[10] = 0xFF, 0xFF}};
    memcpy(address.s6_addr + MAPPED_BYTES, four, sizeof *four);
    return address;
}

static bool parse(const char *text, size_t size, ws_address *out)
{
    char copy[INET6_ADDRSTRLEN] = "";
    struct in_addr four;
    if (size >= sizeof copy)
        return false;
    memcpy(copy, text, size);
    if (inet_pton(AF_INET, copy, &four) != 1)
        return inet_pton(AF_INET6, copy, out) == 1;
    *out = mapped(&four);
    return true;
}

ws_status ws_networks_parse(const char *setting, const char *text, ws_networks *out,
                            ws_problem *problem)
{
    for (out->count = 0; text && *(text += strspn(text, ", ")); out->count++) {
        size_t size = strcspn(text, ", "), address_size = strcspn(text, ", /");
        long widest = memchr(text, ':', address_size) ? 128 : 32, bits = widest;
        char *end = (char *)text + address_size;
        if (*end == '/')
            bits = strtol(end + 1, &end, 10);
        if (out->count == WS_MAX_NETWORKS)
            return ws_fail(problem, WS_ERR_PARAM, "'%s' has more than %d entries.", setting,
                           WS_MAX_NETWORKS);
        if (!parse(text, address_size, &out->ranges[out->count].start) || end != text + size ||
            end[-1] == '/' || bits < 0 || bits > widest)
            return ws_fail(problem, WS_ERR_PARAM,
                           "'%s' has '%.*s', which is not an address or a range such "
                           "as 10.0.0.0/8.",
                           setting, (int)size, text);
        out->ranges[out->count].bits = (int32_t)(bits + 128 - widest);
        text += size;
    }
    return WS_OK;
}

bool ws_networks_contain(const ws_networks *networks, const ws_address *address)
{
    for (int32_t i = 0; i < networks->count; i++) {
        const uint8_t *start = networks->ranges[i].start.s6_addr;
        int32_t whole = networks->ranges[i].bits / 8, rest = networks->ranges[i].bits % 8;
        if (memcmp(start, address->s6_addr, (size_t)whole) == 0 &&
            (rest == 0 || (start[whole] ^ address->s6_addr[whole]) >> (8 - rest) == 0))
            return true;
    }
    return false;
}

ws_address ws_address_of(const struct sockaddr *peer)
{
    if (peer->sa_family == AF_INET6)
        return ((const struct sockaddr_in6 *)peer)->sin6_addr;
    return mapped(&((const struct sockaddr_in *)peer)->sin_addr);
}

ws_address ws_address_behind(const ws_networks *proxies, ws_address peer, const char *forwarded)
{
    for (size_t end = forwarded ? strlen(forwarded) : 0; ws_networks_contain(proxies, &peer);) {
        while (end > 0 && strchr(", \t", forwarded[end - 1]))
            end--;
        size_t start = end;
        while (start > 0 && !strchr(", \t", forwarded[start - 1]))
            start--;
        ws_address sender;
        if (start == end || !parse(forwarded + start, end - start, &sender))
            break;
        peer = sender;
        end = start;
    }
    return peer;
}

int32_t ws_address_client(ws_address address)
{
    size_t size = IN6_IS_ADDR_V4MAPPED(&address) ? 16 : 8;
    return (int32_t)(ws_hash(address.s6_addr, size, 0) % WS_CLIENT_SLOTS);
}

void ws_address_text(ws_address address, char text[INET6_ADDRSTRLEN])
{
    if (IN6_IS_ADDR_V4MAPPED(&address))
        inet_ntop(AF_INET, address.s6_addr + MAPPED_BYTES, text, INET6_ADDRSTRLEN);
    else
        inet_ntop(AF_INET6, &address, text, INET6_ADDRSTRLEN);
}
