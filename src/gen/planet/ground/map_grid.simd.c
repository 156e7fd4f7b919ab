/*
 * Longitude, latitude and Mercator coordinates for rows of arbitrary points. core/maths.h would
 * take ten times as long, so the two functions needed are written here for registers of doubles.
 * They are good to 1e-13, which is far below a millimetre on the ground.
 */
#include "gen/planet/ground/map_grid.simd.h"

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

enum {
    SEGMENT = 16, /* On a flat map, coordinates are interpolated between every so many samples. */
    MOST_SEGMENTS = WS_ROW_ROOM / SEGMENT + 1,
    ROOM = (MOST_SEGMENTS + 1) * SEGMENT
};

/* That is good to a thousandth of a pixel where the pole is this many segments away. */
static const double NEAREST_SEGMENTS = 2000;

/* A row's longitudes, latitudes and Mercator northings, and its distances from the axis. */
typedef enum coordinate {
    TURNS,
    LATITUDE,
    NORTH,
    ACROSS,
    COORDINATES
} coordinate;

typedef double coordinate_rows[COORDINATES][ROOM];

/* Fills a vector's worth of each row, from x. */
static void locate(const lane_points *p, int32_t x, coordinate_rows out)
{
    for (int i = 0; i < WS_LANES; i += WS_DOUBLE_LANES) {
        vd px = vd_load(p->x + i), py = vd_load(p->y + i), pz = vd_load(p->z + i);
        vd across = vd_sqrt(px * px + py * py) + NEAREST_TO_POLE;
        vd north = vd_log((1 + 2 * NEAREST_TO_POLE + vd_abs(pz)) / across) * (1 / WS_TAU);
        vd_store(out[TURNS] + x + i, vd_atan2(py, px) * (1 / WS_TAU) + 0.5);
        vd_store(out[LATITUDE] + x + i, vd_atan2(pz, across));
        vd_store(out[NORTH] + x + i, vd_select((vl)(pz < 0.0), -north, north));
        vd_store(out[ACROSS] + x + i, across);
    }
}

static void interpolate_segment(coordinate_rows ends, int32_t segment, coordinate_rows out)
{
    static const double steps[SEGMENT] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    for (int c = 0; c < COORDINATES; c++) {
        double start = ends[c][segment], step = (ends[c][segment + 1] - start) * (1.0 / SEGMENT);
#pragma GCC unroll 4
        for (int i = 0; i < SEGMENT; i += WS_DOUBLE_LANES)
            vd_store(out[c] + (segment * SEGMENT + i), start + step * vd_load(steps + i));
    }
}

/*
 * Segments belong to the whole map, so a place has the same bits in every grid. Returns the index
 * in `out` of the row's first sample.
 */
static int32_t locate_flat_row(const ws_map_coords *coords, int32_t y, int32_t count,
                               coordinate_rows out)
{
    int32_t lead = (int32_t)ws_floor_mod(coords->x, SEGMENT);
    int32_t segments = (lead + count + SEGMENT - 1) / SEGMENT;
    lane_points p;
    coordinate_rows ends;
    for (int32_t n = 0; n <= segments; n += WS_LANES) {
        points_on_plane(coords, n * SEGMENT - lead, y, SEGMENT, &p);
        locate(&p, n, ends);
    }
    double nearest = NEAREST_SEGMENTS * SEGMENT * coords->step * coords->grid.spacing;
    for (int32_t n = 0; n < segments; n++) {
        bool at_date_line = fabs(ends[TURNS][n + 1] - ends[TURNS][n]) > 0.5;
        if (ends[ACROSS][n] > nearest && !at_date_line) {
            interpolate_segment(ends, n, out);
            continue;
        }
        for (int32_t x = n * SEGMENT; x < (n + 1) * SEGMENT; x += WS_LANES) {
            points_on_plane(coords, x - lead, y, 1, &p);
            locate(&p, x, out);
        }
    }
    return lead;
}

void WS_KERNEL(ws_map_scatter_row)(ws_map_coords *coords, int32_t y)
{
    ws_scattered_row *out = &coords->scattered[y % WS_ROWS_KEPT];
    bool flat = coords->grid.projection == WS_FLAT;
    /* Shaders start their vectors at sample 1. */
    int32_t count = ws_vectors_for(coords->width + (flat ? WS_LANES - 1 : 0)) * WS_LANES;
    coordinate_rows rows;
    int32_t lead = flat ? locate_flat_row(coords, y, count, rows) : 0;
    for (int32_t x = 0; !flat && x < count; x += WS_LANES) {
        lane_points p;
        ws_map_lanes(coords, x, y, &p);
        locate(&p, x, rows);
    }
    if (!coords->unlocated) {
        memcpy(out->turns, rows[TURNS] + lead, (size_t)count * sizeof(double));
        memcpy(out->latitudes, rows[LATITUDE] + lead, (size_t)count * sizeof(double));
    }
    for (int32_t x = 0; x < count; x += WS_DOUBLE_LANES) {
        vd turns = vd_load(rows[TURNS] + lead + x), north = vd_load(rows[NORTH] + lead + x);
        vd_store_floats(out->cos_latitude + x, vd_load(rows[ACROSS] + lead + x));
#pragma GCC unroll 2
        for (int scale = 0; scale < WS_LATTICE_SCALES; scale++) {
            vul northing = vd_round(north * ws_lattice_units(scale));
            store_low_words(out->eastings[scale] + x, vd_round(turns * ws_lattice_units(scale)));
            store_low_words(out->northings[scale][0] + x, northing);
            store_low_words(out->northings[scale][1] + x, northing >> 32);
        }
    }
    for (int32_t x = 0; x < count; x += WS_LANES)
        vf_store(out->scale_log2 + x,
                 vf_max(-vf_log2(vf_load(out->cos_latitude + x)), vf_splat(0)));
    coords->cos_latitude[y] = out->cos_latitude[coords->width / 2];
    coords->scale_log2[y] = out->scale_log2[coords->width / 2];
}

bool WS_KERNEL(ws_map_keep_points)(ws_arena *arena, ws_map_coords *coords)
{
    coords->kept = WS_NEW(arena, double, 3 * coords->height * (coords->width + 2 * WS_LANES));
    /* A vector may start at the last sample. */
    for (int32_t y = 0; coords->kept && y < coords->height; y++)
        for (int32_t x = 0; x < coords->width + WS_LANES; x += WS_LANES) {
            lane_points p;
            points_on_plane(coords, x, y, 1, &p);
            memcpy(kept_axis(coords, y, 0) + x, p.x, sizeof p.x);
            memcpy(kept_axis(coords, y, 1) + x, p.y, sizeof p.y);
            memcpy(kept_axis(coords, y, 2) + x, p.z, sizeof p.z);
        }
    return coords->kept != NULL;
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
