/*
 * Detail below the size of the cells. Gullies are stripes that run down the slope, each octave's
 * down the flanks of the last one's, so they branch as water would have cut them.
 */
#include "gen/planet/ground/kernels.h"
#include "gen/planet/ground/space.simd.h"

static const float STRIPES_PER_CELL = 0.85F;
static const float SLOPE_MEMORY =
    0.78F;                           /* How much of the larger slopes an octave still follows. */
static const float STRIPE_PX = 1.6F; /* Stripes need this many times the pixels that swells do. */
static const float STRAY_SLOPE = 0.6F;
static const float SHELTER = 2.2F; /* How far the mottle follows the gullies. */
static const float FAINTEST_PX = 1.3F, CLEAREST_PX = 2.8F; /* Lattice cells fade out between. */

enum {
    CRATER_LAYERS = 3
};

typedef struct sums {
    vf ridge, flank, swell, mottle;
} sums;

/* Phases are whole numbers that wrap, with 2^32 to a stripe. */
WS_INLINE void add_corner(sums *total, vu key, vu phase, vf weight)
{
    vu hash = vu_scramble(key);
    /* Parabolas stand in for the sine and cosine, at a quarter of their size. */
    vf t = vf_from_bits(hash + phase, 0), u = 0.5F - vf_abs(t);
    total->ridge += weight * (u * (1.0F - vf_abs(u)));
    total->flank += weight * (t * (u + 0.5F));
    total->swell += weight * vf_from_int((vi)(hash << 8));
    total->mottle += weight * vf_from_int((vi)(hash << 16));
}

WS_INLINE vu to_phase(vf stripes)
{
    return (vu)vi_from_float(stripes * 0x1p24F) << 8;
}

WS_INLINE sums blend_corners(vu key, vf3 within, vf3 across)
{
    vf ex = vf_ease(within.x), ey = vf_ease(within.y), ez = vf_ease(within.z);
    vu phase = to_phase(vf3_dot(within, across));
    vu px = to_phase(across.x), py = to_phase(across.y), pz = to_phase(across.z);
    sums total = {{0}};
#pragma GCC unroll 4
    for (int edge = 0; edge < 4; edge++) {
        vf weight = (edge & 1 ? ey : 1.0F - ey) * (edge & 2 ? ez : 1.0F - ez), far = weight * ex;
        vu edge_key = key + ((edge & 1 ? WS_KEY_Y : 0) + (edge & 2 ? WS_KEY_Z : 0));
        vu edge_phase = edge & 1 ? phase - py : phase;
        edge_phase = edge & 2 ? edge_phase - pz : edge_phase;
        add_corner(&total, edge_key, edge_phase, weight - far);
        add_corner(&total, edge_key + WS_KEY_X, edge_phase - px, far);
    }
    return total;
}

WS_INLINE void add_to(float *row, vf amount)
{
    vf_store(row, vf_load(row) + amount);
}

static float fade_at(float cell_px)
{
    return (float)ws_smoothstep(FAINTEST_PX, CLEAREST_PX, cell_px);
}

/* One row of a lattice on its way through the octaves. */
typedef struct row_job {
    const ws_lattice *lattice;
    int32_t y, vectors;
    ws_row *channels;
    vf3 points[WS_ROW_VECTORS];
} row_job;

/* What an octave works out for one vector before it blends the corners. */
typedef struct bearing {
    vf3 within, across;
    vu key;
    vf side_east, side_north; /* Across the slope, in stripes to a cell. */
    vf steepness;             /* From 0 to 1. */
} bearing;

WS_INLINE void take_bearing(const row_job *row, const ws_octave *octave, int32_t x, bearing *out)
{
    const ws_lattice *lattice = row->lattice;
    vf east = vf_load(row->channels[WS_SLOPE_EAST] + x),
       north = vf_load(row->channels[WS_SLOPE_NORTH] + x);
    /* Stripes widen to nothing on peaks and valley floors, where no way is down. */
    vf steep = east * east + north * north, level = 1.0F / vf_sqrt(steep + 0.13F);
    out->steepness = steep * level * level;
    out->side_east = north * (level * STRIPES_PER_CELL);
    out->side_north = east * (level * -STRIPES_PER_CELL);
    vf cosine = vf_load(lattice->cos_longitude + x), sine = vf_load(lattice->sin_longitude + x);
    vf inward = out->side_north * lattice->sin_latitude[row->y];
    vf3 side = {-out->side_east * sine - inward * cosine, out->side_east * cosine - inward * sine,
                out->side_north * lattice->cos_latitude[row->y]};
    out->across = vf3_turn(octave, side);
}

/* A valley flattens only what is larger than the distance to its stream. Hollows have silted up. */
WS_INLINE vf kept_at(const row_job *row, const ws_octave *octave, int32_t x)
{
    return vf_min(vf_load(row->channels[WS_UPLAND] + x) * octave->valley_reach, vf_splat(1)) *
           vf_clamp(0.9F - 0.85F * vf_load(row->channels[WS_MOTTLE] + x), 0.3F, 1.15F);
}

WS_INLINE void carve(const row_job *row, const ws_octave *octave, int32_t x, const bearing *b,
                     const sums *total, float fade, float carved)
{
    ws_row *channels = row->channels;
    /* Where the corners' stripes agree, crests are sharp and valleys round. */
    vf agreement = vf_sqrt(total->ridge * total->ridge + total->flank * total->flank + 1e-4F);
    vf inverse = 1.0F / agreement, fall = vf_sqrt(0.504F - 0.5F * total->ridge * inverse);
    vf strength = vf_min(agreement * 8.0F, vf_splat(1)) * b->steepness * carved;
    vf flank = total->flank * inverse * strength * -1.4F;
    vf swell = total->swell * (0x1p-31F * fade), mottle = total->mottle * (0x1p-31F * fade);
    /*
     * With a random tilt, so that level ground does not stay bare at every size. It is a direction
     * in space, since east and north mean nothing at a pole.
     */
    vf cosine = vf_load(row->lattice->cos_longitude + x),
       sine = vf_load(row->lattice->sin_longitude + x);
    vf stray_east = mottle * cosine - swell * sine;
    vf stray_north = total->ridge * (2 * fade * row->lattice->cos_latitude[row->y]) -
                     (swell * cosine + mottle * sine) * row->lattice->sin_latitude[row->y];
    float *east = channels[WS_SLOPE_EAST] + x, *north = channels[WS_SLOPE_NORTH] + x;
    vf_store(east, vf_load(east) * SLOPE_MEMORY + b->side_east * flank + stray_east * STRAY_SLOPE);
    vf_store(north,
             vf_load(north) * SLOPE_MEMORY + b->side_north * flank + stray_north * STRAY_SLOPE);

    vf kept = kept_at(row, octave, x), crest = (0.65F - fall) * strength * kept;
    add_to(channels[WS_GULLIES] + x, crest * (2 * octave->gullies));
    add_to(channels[WS_SWELL] + x, swell * kept * octave->swell);
    add_to(channels[WS_MOTTLE] + x, (mottle - crest * SHELTER) * octave->mottle);
}

/* In stages, as ws_spots_find is. */
static void add_gullies(const row_job *row, const ws_octave *octave, float frequency, float cell_px)
{
    bearing bearings[WS_ROW_VECTORS];
    sums totals[WS_ROW_VECTORS];
    for (int32_t i = 0; i < row->vectors; i++) {
        bearing *b = &bearings[i];
        b->key = vf3_cell(vf3_turn(octave, row->points[i]), frequency, octave->seed, &b->within);
        take_bearing(row, octave, i * WS_LANES, b);
    }
    for (int32_t i = 0; i < row->vectors; i++)
        totals[i] = blend_corners(bearings[i].key, bearings[i].within, bearings[i].across);

    float fade = fade_at(cell_px), carved = fade_at(cell_px / STRIPE_PX);
    for (int32_t i = 0; i < row->vectors; i++)
        carve(row, octave, i * WS_LANES, &bearings[i], &totals[i], fade, carved);
}

/* For ground that no rain has cut, or an octave too fine to show its stripes. */
static void add_swells(const row_job *row, const ws_octave *octave, float frequency, float fade)
{
    for (int32_t i = 0, x = 0; i < row->vectors; i++, x += WS_LANES) {
        vf3 within;
        vu key = vf3_cell(vf3_turn(octave, row->points[i]), frequency, octave->seed, &within);
        sums total = blend_corners(key, within, within);
        add_to(row->channels[WS_SWELL] + x,
               total.swell * kept_at(row, octave, x) * (0x1p-31F * fade * octave->swell));
        add_to(row->channels[WS_MOTTLE] + x, total.mottle * (0x1p-31F * fade * octave->mottle));
    }
}

/* A bowl with a raised rim and a skirt of ejecta. Young ones are deep and bright. */
static void add_craters(const row_job *row, const ws_octave *lattice, float frequency,
                        float depth_m, float fade)
{
    const float rim = 0.6F; /* As a share of the skirt's radius. */
    float flat_floor = frequency < 40 ? 0.3F : 0;
    ws_spots spots[WS_ROW_VECTORS];
    ws_spots_find(lattice, frequency, 0.16F, row->points, row->vectors, spots);
    vf outs[WS_ROW_VECTORS], radii[WS_ROW_VECTORS];
    for (int32_t i = 0; i < row->vectors; i++) {
        vf size = 0.75F + 0.25F * vf_from_bits(spots[i].hash, 0);
        outs[i] = vf_sqrt(
            vf_min(spots[i].distance_squared / (spots[i].room_squared * size * size + 1e-12F),
                   vf_splat(1)));
        radii[i] = vf_min(spots[i].room_squared * 2.8F, vf_splat(0.45F)) * size;
    }
    for (int32_t i = 0, x = 0; i < row->vectors; i++, x += WS_LANES) {
        vf youth = vf_abs(vf_from_bits(spots[i].hash, 8)), inside = outs[i] * (1 / rim);
        vf skirt = (1.0F - outs[i]) * (1 / (1 - rim));
        vf bowl = vf_max(inside * inside * inside, vf_splat(flat_floor)) - 0.72F;
        vf peak = vf_max(1.0F - 5.0F * inside, vf_splat(0)) * (flat_floor * youth);
        vf wall = 0.28F * skirt * skirt, gap = vf_max(0.2F - vf_abs(bowl - wall), vf_splat(0));
        vf shape = vf_min(bowl, wall) - gap * gap * 1.25F + peak;
        vf strength = radii[i] * (0.25F + 0.75F * youth * youth) * (2.7F * fade);
        add_to(row->channels[WS_CRATERS] + x, shape * strength * depth_m);
        vf fresh = vf_max(youth - 0.7F, vf_splat(0)) * vf_min(skirt * skirt, vf_splat(1));
        add_to(row->channels[WS_TINT] + x, fresh * strength * 2.3F);
    }
}

void WS_KERNEL(ws_add_detail)(const ws_octave *octaves, int32_t first, int32_t end,
                              const ws_lattice *lattice, int32_t y, ws_row *channels)
{
    row_job row;
    row.lattice = lattice;
    row.y = y;
    row.vectors = ws_vectors_for(lattice->width);
    row.channels = channels;
    for (int32_t i = 0; i < row.vectors; i++)
        row.points[i] = vf3_from_lattice(lattice, i * WS_LANES, y);

    float pixel = ws_window_pixel(&lattice->window, lattice->cos_latitude[y]);
    for (int32_t n = first; n < end; n++) {
        float frequency = octaves[n].frequency, cell_px = 1 / (pixel * frequency),
              fade = fade_at(cell_px);
        if (fade == 0)
            break;
        if (octaves[n].gullies > 0 && fade_at(cell_px / STRIPE_PX) > 0)
            add_gullies(&row, &octaves[n], frequency, cell_px);
        else if (octaves[n].swell > 0)
            add_swells(&row, &octaves[n], frequency, fade);
        /* A crater is a small part of its cell, so it goes with the octave two finer. */
        float depth_m = octaves[ws_maxi(n - 2, 0)].craters_m;
        for (int32_t layer = 0; layer < CRATER_LAYERS && depth_m > 0; layer++) {
            ws_octave craters = octaves[(n + 5 * layer) % WS_OCTAVES];
            craters.seed += (uint32_t)n;
            add_craters(&row, &craters, frequency * (0.16F + 0.045F * (float)layer), depth_m, fade);
        }
    }
}
