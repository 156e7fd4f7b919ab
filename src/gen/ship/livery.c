/* A faction's colours, from a cosine palette. */
#include <worldseed/seed.h>
#include <worldseed/ship.h>

#include "core/colour.h"

ws_ship_livery ws_ship_faction_livery(uint64_t faction)
{
    static const ws_cosine_palette wheel = {
        {0.6F, 0.55F, 0.55F}, {0.4F, 0.35F, 0.42F}, {1, 1, 1}, {0, 0.67F, 0.33F}};
    double t = ws_seed_unit(ws_seed_child(faction, "livery"));
    return (ws_ship_livery){ws_rgb_to_hex(ws_cosine_colour(&wheel, t)),
                            ws_rgb_to_hex(ws_cosine_colour(&wheel, t + 0.4)), 0xc8ccd4,
                            ws_rgb_to_hex(ws_cosine_colour(&wheel, t + 0.5))};
}
