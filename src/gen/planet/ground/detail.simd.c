/*
 * Detail below the size of the cells. Gullies are stripes that run down the slope, each octave's
 * down the flanks of the last one's, so they branch as water would have cut them.
 */
#include "gen/planet/ground/kernels.h"
#include "gen/planet/ground/space.simd.h"

static const float STRIPES_PER_CELL = 0.85F;
static const float SLOPE_MEMORY =
    0.78F; /* How much of the larger slopes an octave still follows. */
static const float STRAY_SLOPE = 0.4F;
static const float FAINTEST_PX = 1.3F, CLEAREST_PX = 2.8F; /* Lattice cells fade out between. */

enum {
    CRATER_LAYERS = 4
};

typedef struct sums {
    vf ridge, flank, swell, mottle;
} sums;

/* Phases are whole numbers that wrap, with 2^32 to a stripe. */
static inline void add_corner(sums *total, vu key, vu phase, vf weight)
{
    vu hash = vu_scramble(key);
    /* Parabolas stand in for the sine and cosine, at a quarter of their size. */
    vf t = vf_from_bits(hash + phase, 0), u = 0.5F - vf_abs(t);
    total->ridge += weight * (u * (1.0F - vf_abs(u)));
    total->flank += weight * (t * (u + 0.5F));
    total->swell += weight * vf_from_int((vi)(hash << 8));
    total->mottle += weight * vf_from_int((vi)(hash << 16));
}

static inline vu to_phase(vf stripes)
{
    return (vu)vi_from_float(stripes * 0x1p24F) << 8;
}

static inline vf ease(vf t)
{
    return t * t * (3.0F - 2.0F * t);
}

static inline sums blend_corners(vu key, vf3 within, vf3 across)
{
    vf ex = ease(within.x), ey = ease(within.y), ez = ease(within.z);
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

static inline void add_to(float *row, vf amount)
{
    vf_store(row, vf_load(row) + amount);
}

static float fade_at(float cell_px)
{
    return (float)ws_smoothstep(FAINTEST_PX, CLEAREST_PX, cell_px);
}

static void add_octave(const ws_octave *octave, float frequency, float cell_px,
                       const ws_lattice *lattice, int32_t y, ws_row *channels)
{
    float fade = fade_at(cell_px), carved = fade_at(cell_px * 0.62F);
    float sin_latitude = lattice->sin_latitude[y], cos_latitude = lattice->cos_latitude[y];
    for (int32_t i = 0; i < lattice->width; i += WS_LANES) {
        vf east = vf_load(channels[WS_SLOPE_EAST] + i),
           north = vf_load(channels[WS_SLOPE_NORTH] + i);
        /* Stripes widen to nothing on peaks and valley floors, where no way is down. */
        vf steep = east * east + north * north, level = 1.0F / vf_sqrt(steep + 0.13F);
        vf inverse = level * STRIPES_PER_CELL;
        vf side_east = north * inverse, side_north = -east * inverse;
        vf cosine = vf_load(lattice->cos_longitude + i), sine = vf_load(lattice->sin_longitude + i);
        vf inward = side_north * sin_latitude;
        vf3 side = {-side_east * sine - inward * cosine, side_east * cosine - inward * sine,
                    side_north * cos_latitude};

        vf3 within;
        vu key = vf3_cell(vf3_turn(octave, vf3_from_lattice(lattice, i, y)), frequency,
                          octave->seed, &within);
        sums total = blend_corners(key, within, vf3_turn(octave, side));

        /* Where the corners' stripes agree, crests are sharp and valleys round. */
        vf agreement = vf_sqrt(total.ridge * total.ridge + total.flank * total.flank + 1e-4F);
        vf fall = vf_sqrt(0.504F - 0.5F * total.ridge / agreement);
        vf strength = vf_min(agreement * 8.0F, vf_splat(1)) * (steep * level * level) * carved;
        vf flank = total.flank / agreement * strength * -1.4F;
        vf swell = total.swell * (0x1p-31F * fade), mottle = total.mottle * (0x1p-31F * fade);
        /* A random tilt, so that level ground does not stay bare at every size. */
        vf_store(channels[WS_SLOPE_EAST] + i,
                 east * SLOPE_MEMORY + side_east * flank + swell * STRAY_SLOPE);
        vf_store(channels[WS_SLOPE_NORTH] + i,
                 north * SLOPE_MEMORY + side_north * flank + mottle * STRAY_SLOPE);
        /* A valley flattens only what is larger than the distance to its stream. */
        vf kept = vf_min(vf_load(channels[WS_UPLAND] + i) * octave->valley_reach, vf_splat(1));
        /* Hollows have silted up, and are smoother than crests. */
        kept *= vf_clamp(0.9F - 0.85F * vf_load(channels[WS_MOTTLE] + i), 0.3F, 1.15F);
        vf crest = (0.65F - fall) * strength * kept;
        add_to(channels[WS_GULLIES] + i, crest * (2 * octave->gullies));
        add_to(channels[WS_SWELL] + i, swell * kept * octave->swell);
        add_to(channels[WS_MOTTLE] + i, (mottle - crest * octave->shelter) * octave->mottle);
    }
}

/* A bowl with a raised rim and a skirt of ejecta. Young ones are deep and bright. */
static void add_craters(const ws_octave *octave, float frequency, uint32_t seed, float fade,
                        const ws_lattice *lattice, int32_t y, ws_row *channels)
{
    const float rim = 0.6F; /* As a share of the skirt's radius. */
    float flat_floor = frequency < 40 ? 0.3F : 0;
    for (int32_t i = 0; i < lattice->width; i += WS_LANES) {
        ws_spots spot =
            ws_spots_at(vf3_turn(octave, vf3_from_lattice(lattice, i, y)), frequency, seed, 0.16F);
        vf radius = spot.room * (0.7F + 0.3F * vf_from_bits(spot.hash, 0));
        vf out = vf_sqrt(vf3_dot(spot.offset, spot.offset)) / vf_max(radius, vf_splat(1e-6F));
        out = vf_min(out, vf_splat(1));
        vf youth = vf_abs(vf_from_bits(spot.hash, 8)), inside = out * (1 / rim);
        vf skirt = (1.0F - out) * (1 / (1 - rim));
        vf bowl = vf_max(inside * inside * inside, vf_splat(flat_floor)) - 0.72F;
        vf peak = vf_smoothstep(0.22F, 0, inside) * (flat_floor * youth);
        vf wall = 0.28F * skirt * skirt, gap = vf_max(0.2F - vf_abs(bowl - wall), vf_splat(0));
        vf shape = vf_min(bowl, wall) - gap * gap * 1.25F + peak;
        vf strength = radius * (0.25F + 0.75F * youth * youth) * (2.5F * fade);
        add_to(channels[WS_CRATERS] + i, shape * strength * octave->craters_m);
        vf fresh = vf_smoothstep(0.7F, 1, youth) * vf_smoothstep(1, 0.45F, out);
        add_to(channels[WS_TINT] + i, fresh * strength * 0.7F);
    }
}

void WS_KERNEL(ws_add_detail)(const ws_octave *octaves, int32_t first, int32_t end,
                              const ws_lattice *lattice, int32_t y, ws_row *channels)
{
    float pixel = ws_window_pixel(&lattice->window, lattice->cos_latitude[y]);
    for (int32_t n = first; n < end; n++) {
        float frequency = (float)(1 << n), cell_px = 1 / (pixel * frequency),
              fade = fade_at(cell_px);
        if (fade > 0 && octaves[n].swell > 0)
            add_octave(&octaves[n], frequency, cell_px, lattice, y, channels);
        /* A crater is a small part of its cell, so it goes with the octave two finer. */
        const ws_octave *larger = &octaves[ws_maxi(n - 2, 0)];
        for (int32_t layer = 0; layer < CRATER_LAYERS && fade > 0 && larger->craters_m > 0;
             layer++) {
            ws_octave craters = octaves[(n + 5 * layer) % WS_OCTAVES];
            craters.craters_m = larger->craters_m;
            add_craters(&craters, frequency * (0.17F + 0.045F * (float)layer),
                        craters.seed + (uint32_t)n, fade, lattice, y, channels);
        }
    }
}
