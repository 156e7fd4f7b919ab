/*
 * Longitude, latitude and Mercator coordinates for rows of arbitrary points. core/maths.h would
 * take ten times as long, so the two functions needed are written here for registers of doubles.
 * They are good to 1e-13, which is far below a millimetre on the ground.
 */
#include "gen/planet/ground/map_grid.simd.h"

#include "core/simd_double.h"

typedef uint64_t vul __attribute__((vector_size(WS_DOUBLE_LANES * 8)));
typedef uint32_t half_vu __attribute__((vector_size(WS_DOUBLE_LANES * 4)));

static const double NEAREST_TO_POLE = 1e-12;
/* Adding this rounds a double to a whole number, which then fills the low bits. */
static const double ROUNDER = 0x1.8p52;

WS_INLINE vul vd_round(vd v)
{
    return (vul)(v + ROUNDER) - (vul)(ROUNDER - (vd){0});
}

/* t + t^3 / 3 + t^5 / 5 ..., whose signs alternate if square is minus t^2. */
WS_INLINE vd odd_series(vd t, vd square)
{
    vd sum = square * (1.0 / 15) + 1.0 / 13;
    sum = ((sum * square + 1.0 / 11) * square + 1.0 / 9) * square + 1.0 / 7;
    return t * (((sum * square + 1.0 / 5) * square + 1.0 / 3) * square + 1);
}

/* The angle is turned back by pi / 16 or 3 pi / 16, so that the series converges quickly. */
WS_INLINE vd vd_atan2(vd y, vd x)
{
    const double tan_1 = 0.19891236737965801, tan_2 = 0.41421356237309505;
    const double tan_3 = 0.66817863791929891;
    vl steep = (vl)(vd_abs(y) > vd_abs(x));
    vd rise = vd_select(steep, vd_abs(x), vd_abs(y));
    vd run = vd_select(steep, vd_abs(y), vd_abs(x)) + 1e-300;
    vl upper = (vl)(rise > run * tan_2);
    vd back = vd_select(upper, tan_3 - (vd){0}, tan_1 - (vd){0});
    vd t = (rise - run * back) / (run + rise * back);
    vd angle =
        odd_series(t, -t * t) + vd_select(upper, 3 * WS_PI / 16 - (vd){0}, WS_PI / 16 - (vd){0});
    angle = vd_select(steep, WS_PI / 2 - angle, angle);
    angle = vd_select((vl)(x < 0.0), WS_PI - angle, angle);
    return vd_select((vl)(y < 0.0), -angle, angle);
}

/* For a v of at least 1. */
WS_INLINE vd vd_log(vd v)
{
    const uint64_t root_half = 0x3FE6A09E667F3BCD;
    vul exponent = ((vul)v - root_half) >> 52;
    vd mantissa = (vd)((vul)v - (exponent << 52)), t = (mantissa - 1) / (mantissa + 1);
    vd whole = (vd)(exponent + (vul)(ROUNDER - (vd){0})) - ROUNDER;
    return whole * (1 / WS_LOG2_E) + 2 * odd_series(t, t * t);
}

WS_INLINE void store_low_words(uint32_t *to, vul v)
{
    half_vu low = __builtin_convertvector(v, half_vu);
    memcpy(to, &low, sizeof low);
}

WS_INLINE void locate(vd px, vd py, vd pz, int32_t x, ws_scattered_row *out)
{
    vd across = vd_sqrt(px * px + py * py) + NEAREST_TO_POLE;
    vd turns = vd_atan2(py, px) * (1 / WS_TAU) + 0.5, latitude = vd_atan2(pz, across);
    vd north = vd_log((1 + 2 * NEAREST_TO_POLE + vd_abs(pz)) / across) * (1 / WS_TAU);
    north = vd_select((vl)(pz < 0.0), -north, north);
    half_vf cosine = __builtin_convertvector(across, half_vf);
    memcpy(out->cos_latitude + x, &cosine, sizeof cosine);
    memcpy(out->turns + x, &turns, sizeof turns);
    memcpy(out->latitudes + x, &latitude, sizeof latitude);
    for (int scale = 0; scale < WS_LATTICE_SCALES; scale++) {
        vul northing = vd_round(north * ws_lattice_units(scale));
        store_low_words(out->eastings[scale] + x, vd_round(turns * ws_lattice_units(scale)));
        store_low_words(out->northings[scale][0] + x, northing);
        store_low_words(out->northings[scale][1] + x, northing >> 32);
    }
}

void WS_KERNEL(ws_map_scatter_row)(ws_map_coords *coords, int32_t y)
{
    ws_scattered_row *out = &coords->scattered[y % WS_ROWS_KEPT];
    /* Shaders start their vectors at sample 1. */
    int32_t count = coords->width + (coords->grid.projection == WS_FLAT ? WS_LANES - 1 : 0);
    for (int32_t x = 0; x < count; x += WS_LANES) {
        lane_points p;
        ws_map_lanes(coords, x, y, &p);
        for (int i = 0; i < WS_LANES; i += WS_DOUBLE_LANES)
            locate(vd_load(p.x + i), vd_load(p.y + i), vd_load(p.z + i), x + i, out);
        vf_store(out->scale_log2 + x,
                 vf_max(-vf_log2(vf_load(out->cos_latitude + x)), vf_splat(0)));
    }
    coords->cos_latitude[y] = out->cos_latitude[coords->width / 2];
    coords->scale_log2[y] = out->scale_log2[coords->width / 2];
}

void WS_KERNEL(ws_map_row_points)(const ws_map_coords *coords, int32_t y, ws_vec3 *out)
{
    for (int32_t x = 0; x < coords->width; x += WS_LANES) {
        lane_points p;
        ws_map_lanes(coords, x, y, &p);
        for (int i = 0; i < WS_LANES; i++)
            out[x + i] = (ws_vec3){p.x[i], p.y[i], p.z[i]};
    }
}
