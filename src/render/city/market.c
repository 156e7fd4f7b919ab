#include "render/city/market.h"

#include "gen/building/parts.h"
#include "render/city/theme.h"

/* From a kerb. */
static const double FOUNTAIN_CLEARANCE_M = 7, STALL_CLEARANCE_M = 4;
static const double FIRST_RING_M = 12, STALL_PITCH_M = 6.5, STALL_SHARE = 0.6;

enum {
    STALL_RINGS = 2
};

/* Negative outside the square. */
static double from_kerb_m(const ws_city *city, const ws_city_block *square, ws_vec2 place)
{
    if (!ws_polygon_contains(square->outline, place))
        return -1;
    return ws_polygon_distance(square->outline, place) - city->streets[0].width_m / 2;
}

bool ws_market_square_of(const ws_city *city, const ws_city_block *square, ws_market_square *out)
{
    static const uint32_t cloths[] = {0xD0483C, 0x3C7CB8, 0xE8B848, 0x4C9C6C};
    bool sealed = city->params.climate == WS_CLIMATE_BARREN;
    out->fountain = ws_polygon_mean(square->outline);
    out->room_m = from_kerb_m(city, square, out->fountain);
    out->pool = sealed ? WS_DARK_METAL : WS_FOUNTAIN_WATER;
    out->stall_count = 0;
    for (int32_t ring = 0; ring < STALL_RINGS && !sealed; ring++) {
        double radius = FIRST_RING_M + WS_STALL_RING_GAP_M * ring;
        int32_t count = (int32_t)(WS_TAU * radius / STALL_PITCH_M);
        for (int32_t i = 0; i < count && out->stall_count < WS_MOST_STALLS; i++) {
            uint64_t seed = ws_seed_at(city->params.seed, ring, i);
            ws_vec2 away = ws_vec2_heading(WS_TAU * i / count),
                    place = ws_vec2_offset(out->fountain, away, radius);
            if (ws_seed_unit(seed) <= STALL_SHARE &&
                from_kerb_m(city, square, place) >= STALL_CLEARANCE_M)
                out->stalls[out->stall_count++] =
                    (ws_stall){place, {away.y, -away.x}, cloths[seed >> 20 & 3], seed};
        }
    }
    return out->room_m >= FOUNTAIN_CLEARANCE_M;
}
