/*
 * Detail below the size of the cells. Gullies are stripes that run down the slope, each octave's
 * down the flanks of the last one's, so they branch as water would have cut them.
 */
#include "gen/planet/ground/kernels.h"
#include "gen/planet/ground/noise_lattice.simd.h"

static const float STRIPES_PER_CELL = 0.85F;
static const float SLOPE_MEMORY = 0.78F; /* How much of the larger slopes an octave follows. */
static const float STRAY_SLOPE = 0.6F;
static const float SHELTER = 2.2F; /* How far the mottle follows the gullies. */
static const float FAINTEST_PX = 1.6F, CLEAREST_PX = 2.8F; /* Cells fade out between. */
static const float FINE_MOTTLE = 0.6F; /* Each fine lattice has this much of the last one's. */
static const float PLAIN_BUMPS = 0.2F; /* Those with no direction, beside the gullies' own. */
static const float PER_HASH = 0.86F * 0x1p-31F;

typedef struct sums {
    vf ridge, flank, swell, mottle;
} sums;

/* Phases are whole numbers that wrap, with 2^32 to a stripe. */
WS_INLINE sums corner(vu key, vu phase, vf weight)
{
    vu hash = vu_scramble(key);
    /* Parabolas stand in for the sine and cosine, at a quarter of their size. */
    vf t = vf_from_bits(hash + phase, 0), u = 0.5F - vf_abs(t);
    return (sums){weight * (u * (1.0F - vf_abs(u))), weight * (t * (u + 0.5F)),
                  weight * vf_from_int((vi)(hash << 8)), weight * vf_from_int((vi)(hash << 16))};
}

WS_INLINE sums both(sums a, sums b)
{
    return (sums){a.ridge + b.ridge, a.flank + b.flank, a.swell + b.swell, a.mottle + b.mottle};
}

/* across is in stripes to a cell, times 2^24. */
WS_INLINE sums blend_corners(const ws_lattice_row *lattice, ws_lattice_place place, vf2 across)
{
    vf right = vf_ease(place.within.x), far = vf_ease(place.within.y), near = 1.0F - far;
    vu phase = (vu)vi_from_float(place.within.x * across.x + place.within.y * across.y) << 8;
    vu step_u = (vu)vi_from_float(across.x) << 8, step_v = (vu)vi_from_float(across.y) << 8;
    sums total = corner(place.key, phase, near - near * right);
    total = both(total, corner(place.key + lattice->key_u, phase - step_u, near * right));
    place.key += lattice->key_v;
    phase -= step_v;
    total = both(total, corner(place.key, phase, far - far * right));
    return both(total, corner(place.key + lattice->key_u, phase - step_u, far * right));
}

WS_INLINE void add_to(float *row, vf amount)
{
    vf_store(row, vf_load(row) + amount);
}

/* An octave's strength for one vector of samples. */
typedef struct strength {
    vf traits[WS_OCTAVE_TRAITS];
    vf fade, carved; /* From 0 to 1: how far the pixels can show its cells, and its stripes. */
} strength;

/* One row of samples on its way through the octaves. */
typedef struct row_job {
    const ws_map_coords *coords;
    int32_t y, vectors;
    ws_row *channels;
    float closeness; /* Above 0, WS_BUMPS and WS_GRAIN are wanted. */
    /* Vector i has strengths[i * stride]. The stride is 0 along a parallel. */
    const strength *strengths;
    ptrdiff_t stride;
} row_job;

/* Rises to 1 and stays there. A corner would show close up as a long, straight crease. */
WS_INLINE vf level_off(vf t)
{
    t = vf_min(t, vf_splat(1));
    return t * (2.0F - t);
}

/* Hollows keep the least share of the detail. It grows along a cubic, between two values of mottle.
 */
static const float SILTED_MOTTLE = 0.9F, BARE_MOTTLE = -0.5F;
static const float SILTED_SHARE = 0.3F, BARE_SQUARE = 2.55F, BARE_CUBE = 1.7F;

/* A valley flattens only what is larger than the distance to its stream. Hollows have silted up. */
WS_INLINE vf kept_at(ws_row *channels, const strength *s, int32_t x)
{
    vf bare = vf_ramp(SILTED_MOTTLE, BARE_MOTTLE, vf_load(channels[WS_MOTTLE] + x));
    return level_off(vf_load(channels[WS_UPLAND] + x) * s->traits[WS_OCTAVE_VALLEY_REACH]) *
           (SILTED_SHARE + bare * bare * (BARE_SQUARE - BARE_CUBE * bare));
}

/* What an octave works out for one vector before it blends the corners. */
typedef struct bearing {
    ws_lattice_place place;
    vf2 down;     /* The slope, at a length of nearly 1. */
    vf steepness; /* From 0 to 1. */
} bearing;

static const float GENTLE_SLOPE_SQUARED = 0.13F;

WS_INLINE bearing take_bearing(ws_row *channels, const ws_lattice_row *lattice, int32_t x)
{
    vf2 slope = {vf_load(channels[WS_SLOPE_EAST] + x), vf_load(channels[WS_SLOPE_NORTH] + x)};
    /* Stripes widen to nothing on peaks and valley floors, where no way is down. */
    vf level = 1.0F / vf_sqrt(vf2_squared(slope) + GENTLE_SLOPE_SQUARED);
    return (bearing){ws_lattice_locate(lattice, x),
                     {slope.x * level, slope.y * level},
                     1.0F - GENTLE_SLOPE_SQUARED * level * level};
}

/* The sharpness of a vector's crests. */
typedef struct profile {
    vf crest, flank;
} profile;

/* A stripe's profile is |sin|, less its mean. Just over a half rounds the very tip of a crest. */
static const float ROUNDED_HALF = 0.504F, MEAN_FALL = 0.65F;
static const float AGREEMENT_GAIN = 4.6F, FLANK_SLOPE = 1.4F;

/* Where the corners' stripes agree, crests are sharp and valleys round. */
WS_INLINE profile sharpen(const sums *total, vf depth)
{
    vf agreement = vf_sqrt(total->ridge * total->ridge + total->flank * total->flank + 1e-4F);
    vf inverse = 1.0F / agreement, fall = vf_sqrt(ROUNDED_HALF - 0.5F * total->ridge * inverse);
    vf height = level_off(agreement * AGREEMENT_GAIN) * depth;
    return (profile){(MEAN_FALL - fall) * height,
                     total->flank * inverse * height * (-FLANK_SLOPE * STRIPES_PER_CELL)};
}

WS_INLINE void add_close_detail(row_job row, int32_t x, const strength *s, vf bumps, vf grain)
{
    add_to(row.channels[WS_BUMPS] + x, bumps * s->traits[WS_OCTAVE_BUMPS]);
    add_to(row.channels[WS_GRAIN] + x, grain * s->traits[WS_OCTAVE_GRAIN]);
}

/* Several short passes over a row pipeline better than one long loop. */
static void add_gullies(row_job row, const ws_noise_lattice *lattice)
{
    ws_lattice_row lattice_row = ws_lattice_row_at(lattice, row.coords, row.y);
    ws_row *channels = row.channels;
    bearing bearings[WS_ROW_VECTORS];
    sums totals[WS_ROW_VECTORS];
    profile profiles[WS_ROW_VECTORS];
    for (int32_t i = 0; i < row.vectors; i++)
        bearings[i] = take_bearing(channels, &lattice_row, i * WS_LANES);
    float cosine = lattice->cosine * (STRIPES_PER_CELL * 0x1p24F),
          sine = lattice->sine * (STRIPES_PER_CELL * 0x1p24F);
    for (int32_t i = 0; i < row.vectors; i++)
        totals[i] = blend_corners(&lattice_row, bearings[i].place,
                                  vf2_turn(bearings[i].down, sine, -cosine));
    for (int32_t i = 0; i < row.vectors; i++)
        profiles[i] =
            sharpen(&totals[i], bearings[i].steepness * row.strengths[i * row.stride].carved);

    for (int32_t i = 0, x = 0; i < row.vectors; i++, x += WS_LANES) {
        const strength *s = &row.strengths[i * row.stride];
        /* A lattice comes in gradually towards the poles, so its turn of the slope must too. */
        vf steering = s->traits[WS_OCTAVE_STEERING], fade = s->fade * PER_HASH;
        vf memory = 1 - (1 - SLOPE_MEMORY) * steering, stray = fade * STRAY_SLOPE * steering;
        vf swell = totals[i].swell, mottle = totals[i].mottle, flank = profiles[i].flank * steering;
        /* With a random tilt, so that level ground does not stay bare at every size. */
        float *east = channels[WS_SLOPE_EAST] + x, *north = channels[WS_SLOPE_NORTH] + x;
        vf_store(east, vf_load(east) * memory + bearings[i].down.y * flank + mottle * stray);
        vf_store(north, vf_load(north) * memory - bearings[i].down.x * flank + swell * stray);
        vf kept = kept_at(channels, s, x), crest = profiles[i].crest * kept;
        vf mottling = s->traits[WS_OCTAVE_MOTTLE];
        add_to(channels[WS_GULLIES] + x, crest * (2 * s->traits[WS_OCTAVE_GULLIES]));
        add_to(channels[WS_SWELL] + x, swell * kept * (fade * s->traits[WS_OCTAVE_SWELL]));
        add_to(channels[WS_MOTTLE] + x, mottle * (fade * mottling) - crest * (SHELTER * mottling));
        if (row.closeness > 0)
            add_close_detail(row, x, s, swell * kept * (fade * PLAIN_BUMPS) + crest, mottle * fade);
    }
}

/* For ground that no rain has cut, or an octave too fine to show its stripes. */
static void add_swells(row_job row, const ws_noise_lattice *lattice)
{
    ws_lattice_row lattice_row = ws_lattice_row_at(lattice, row.coords, row.y);
    ws_lattice_place places[WS_ROW_VECTORS];
    for (int32_t i = 0; i < row.vectors; i++)
        places[i] = ws_lattice_locate(&lattice_row, i * WS_LANES);
    for (int32_t i = 0, x = 0; i < row.vectors; i++, x += WS_LANES) {
        const strength *s = &row.strengths[i * row.stride];
        sums total = blend_corners(&lattice_row, places[i], places[i].within);
        vf fade = s->fade * PER_HASH, swell = total.swell * kept_at(row.channels, s, x);
        add_to(row.channels[WS_SWELL] + x, swell * (fade * s->traits[WS_OCTAVE_SWELL]));
        add_to(row.channels[WS_MOTTLE] + x, total.mottle * (fade * s->traits[WS_OCTAVE_MOTTLE]));
        if (row.closeness > 0)
            add_close_detail(row, x, s, swell * (fade * PLAIN_BUMPS), total.mottle * fade);
    }
}

/* A crater's depth for its radius, when it is oldest, and what youth adds. */
static const float WORN_DEPTH = 0.55F, FRESH_DEPTH = 1.75F;
/* In its depths: the floor below the plain, the rim above it, and how round the rim's edge is. */
static const float FLOOR_DEPTH = 0.72F, RIM_HEIGHT = 0.28F, RIM_BLEND = 0.2F, RIM_ROUNDING = 1.25F;
static const float PEAKS_TO_RIM = 5; /* The central peak's radius goes this often into the rim's. */
static const float BRIGHT_YOUTH = 0.7F, EJECTA_TINT = 2.3F;

/* A bowl with a raised rim and a skirt of ejecta. Young ones are deep and bright. */
static void add_craters(row_job row, const ws_noise_lattice *lattice)
{
    const float rim = 0.6F; /* As a share of the skirt's radius. */
    ws_lattice_row lattice_row = ws_lattice_row_at(lattice, row.coords, row.y);
    ws_lattice_place places[WS_ROW_VECTORS];
    for (int32_t i = 0; i < row.vectors; i++) {
        places[i] = ws_lattice_locate(&lattice_row, i * WS_LANES);
        places[i].key = vu_scramble(places[i].key);
    }
    /* Most of the ground is outside any one lattice's craters. */
    vf outs[WS_ROW_VECTORS], radii[WS_ROW_VECTORS];
    selection struck;
    struck.count = 0;
    for (int32_t i = 0; i < row.vectors; i++) {
        radii[i] = ws_crater_radius(places[i].key);
        outs[i] = vf2_squared(ws_disc_offset(places[i].within, places[i].key, radii[i]));
        select_if(&struck, i, outs[i] < radii[i] * radii[i]);
    }
    for (int32_t n = 0; n < struck.count; n++) {
        int32_t i = struck.vectors[n];
        outs[i] = vf_min(vf_sqrt(outs[i]) / radii[i], vf_splat(1));
    }
    for (int32_t n = 0; n < struck.count; n++) {
        int32_t i = struck.vectors[n], x = i * WS_LANES;
        const strength *s = &row.strengths[i * row.stride];
        vf youth = ws_crater_youth(places[i].key);
        vf depth = radii[i] * (WORN_DEPTH * s->fade + (FRESH_DEPTH * s->fade) * youth * youth);
        vf inside = outs[i] * (1 / rim), skirt = (1.0F - outs[i]) * (1 / (1 - rim));
        vf flat = s->traits[WS_OCTAVE_CRATER_FLOOR];
        vf bowl = vf_max(inside * inside * inside, flat) - FLOOR_DEPTH;
        vf wall = RIM_HEIGHT * (skirt * skirt),
           gap = vf_max(RIM_BLEND - vf_abs(bowl - wall), vf_splat(0));
        vf peak = vf_max(1.0F - PEAKS_TO_RIM * inside, vf_splat(0)) * (flat * youth);
        vf shape = vf_min(bowl, wall) - gap * gap * RIM_ROUNDING + peak;
        add_to(row.channels[WS_CRATERS] + x, shape * depth * s->traits[WS_OCTAVE_CRATERS]);
        vf fresh = vf_max(youth - BRIGHT_YOUTH, vf_splat(0)) * vf_min(skirt * skirt, vf_splat(1));
        add_to(row.channels[WS_TINT] + x, fresh * depth * EJECTA_TINT);
    }
}

/* Interpolates the table of sizes. The lanes nearly always lie between the same two rows. */
WS_INLINE void look_up(const ws_octaves *octaves, int32_t n, vf scale_log2, float closeness,
                       strength *out)
{
    vf size = vf_min((float)n + scale_log2, vf_splat(WS_SIZES - 1));
    vi whole = vi_from_float(vf_min(size, vf_splat(WS_SIZES - 2)));
    vf t = size - vf_from_int(whole), s = 1 - t;
    const float *a = octaves->sizes[whole[0]], *b = octaves->sizes[whole[0] + 1];
#pragma GCC unroll 16
    for (int k = 0; k < WS_OCTAVE_TRAITS; k++)
        out->traits[k] = a[k] * s + b[k] * t;
    for (uint32_t others = vi_bits(whole != whole[0]); others; others &= others - 1) {
        int lane = __builtin_ctz(others);
        a = octaves->sizes[whole[lane]];
        b = octaves->sizes[whole[lane] + 1];
        for (int k = 0; k < WS_OCTAVE_TRAITS; k++)
            out->traits[k][lane] = a[k] * s[lane] + b[k] * t[lane];
    }
    for (int32_t fine = WS_FIRST_FINE_LATTICE; fine <= n; fine++)
        out->traits[WS_OCTAVE_MOTTLE] *= FINE_MOTTLE;
    vf unworn = 1 - closeness * out->traits[WS_OCTAVE_WEATHERING];
    out->traits[WS_OCTAVE_SWELL] *= unworn;
    out->traits[WS_OCTAVE_GULLIES] *= unworn;
}

/*
 * Off a cylinder each sample has its own latitude. Octaves whose cells are under this many pixels
 * wide take its scale rounded to these steps, which a whole row then nearly always shares.
 */
static const float FINE_CELL_PX = 256, SCALE_STEPS = 1024;

/* How a row's lattices have shrunk since the equator. */
typedef struct row_scales {
    float least, most; /* Of scale_log2, rounded. */
    ws_row rounded;
} row_scales;

static void measure_scales(const ws_scattered_row *scattered, int32_t vectors, row_scales *out)
{
    vf least = vf_splat(INFINITY), most = {0};
    for (int32_t x = 0; x < vectors * WS_LANES; x += WS_LANES) {
        vf steps = vf_load(scattered->scale_log2 + x) * SCALE_STEPS + 0.5F;
        vf rounded = vf_from_int(vi_from_float(steps)) * (1 / SCALE_STEPS);
        vf_store(out->rounded + x, rounded);
        least = vf_min(least, rounded);
        most = vf_max(most, rounded);
    }
    out->least = least[0];
    out->most = most[0];
    for (int lane = 1; lane < WS_LANES; lane++) {
        out->least = ws_minf(out->least, least[lane]);
        out->most = ws_maxf(out->most, most[lane]);
    }
}

/* Fills a row's strengths for lattice n, and returns the widest of its cells in pixels. */
static float weigh_octave(const ws_octaves *octaves, int32_t n, row_job *row,
                          const row_scales *scales, float stripe_px, strength *out)
{
    const ws_scattered_row *scattered = ws_map_scattered(row->coords, row->y);
    if (!scattered) {
        float cell_px = ws_map_cell_px(row->coords, row->y, &octaves->hills[n]);
        look_up(octaves, n, vf_splat(row->coords->scale_log2[row->y]), row->closeness, out);
        out->fade = vf_splat((float)ws_smoothstep(FAINTEST_PX, CLEAREST_PX, cell_px));
        out->carved = vf_splat((float)ws_smoothstep(FAINTEST_PX, CLEAREST_PX, cell_px / stripe_px));
        return cell_px;
    }
    float equator_px = (float)(WS_TAU / row->coords->grid.spacing) / octaves->hills[n].cells;
    bool fine = equator_px < FINE_CELL_PX;
    const float *scale_log2 = fine ? scales->rounded : scattered->scale_log2;
    row->stride = !fine || scales->least < scales->most;
    vf widest = {0};
    for (int32_t i = 0, x = 0; i < (row->stride ? row->vectors : 1); i++, x += WS_LANES) {
        vf scale = vf_load(scale_log2 + x);
        vf cell_px = (fine ? vf_exp2(-scale) : vf_load(scattered->cos_latitude + x)) * equator_px;
        look_up(octaves, n, scale, row->closeness, &out[i]);
        out[i].fade = vf_smoothstep(FAINTEST_PX, CLEAREST_PX, cell_px);
        out[i].carved = vf_smoothstep(FAINTEST_PX * stripe_px, CLEAREST_PX * stripe_px, cell_px);
        widest = vf_max(widest, cell_px);
    }
    float most = 0;
    for (int lane = 0; lane < WS_LANES; lane++)
        most = ws_maxf(most, widest[lane]);
    return most;
}

/* Stripes need this many times the pixels that swells do. Among craters they are faint. */
static const float STRIPE_PX = 1.4F, CRATERED_STRIPE_PX = 2.1F;

void WS_KERNEL(ws_add_detail)(const ws_octaves *octaves, ws_octave_range range,
                              const ws_map_coords *coords, int32_t y, float closeness,
                              ws_row *channels)
{
    strength strengths[WS_ROW_VECTORS];
    row_job row = {
        .coords = coords,
        .y = y,
        .vectors = ws_vectors_for(coords->width),
        .channels = channels,
        .closeness = closeness,
        .strengths = strengths,
    };
    row_scales scales;
    scales.least = scales.most = coords->scale_log2[y];
    if (coords->scattered)
        measure_scales(ws_map_scattered(coords, y), row.vectors, &scales);
    /* What is larger than the cells is theirs to decide. */
    int32_t largest = octaves->first_size - 1 - (int32_t)(scales.most + 1 / SCALE_STEPS);
    bool cratered = octaves->crater_layers > 0;
    int32_t first = cratered ? ws_mini(range.first_hills, range.first_craters)
                             : ws_maxi(range.first_hills, largest);
    int32_t end = cratered ? ws_maxi(range.end_hills, range.end_craters) : range.end_hills;
    float stripe_px = cratered ? CRATERED_STRIPE_PX : STRIPE_PX;
    for (int32_t n = first; n < end; n++) {
        float cell_px = weigh_octave(octaves, n, &row, &scales, stripe_px, strengths);
        if (cell_px <= FAINTEST_PX)
            break;
        bool hills = n >= range.first_hills && n < range.end_hills, rough = false;
        for (int32_t i = 0; hills && i < (row.stride ? row.vectors : 1) && !rough; i++)
            rough = vi_any(strengths[i].traits[WS_OCTAVE_SWELL] > 0.0F);
        if (rough && octaves->eroded && cell_px / stripe_px > FAINTEST_PX)
            add_gullies(row, &octaves->hills[n]);
        else if (rough)
            add_swells(row, &octaves->hills[n]);
        /* A crater is a small part of its cell, so its lattices go with finer hills. */
        bool craters = n >= ws_maxi(range.first_craters, WS_CRATER_LAG) && n < range.end_craters;
        for (int32_t layer = 0; craters && layer < octaves->crater_layers; layer++)
            add_craters(row, &octaves->craters[layer][n - WS_CRATER_LAG]);
    }
}
