/*
 * A gas giant's clouds, by domain warping. Colour depends only on latitude, but each point is first
 * moved by eddies, storms and jets, which marbles the stripes. ws_field_of_giant does the large
 * movements on a coarse grid of nodes, since they are smooth and costly. ws_shade_giant adds the
 * small eddies for each pixel, reads that grid where they lead, and picks the colour.
 */
#include "gen/planet/ground/noise_lattice.simd.h"
#include "render/planet/flow.simd.h"

/* Fine eddies are left to the pixels unless their cells are this many nodes wide. */
static const float NODES_PER_EDDY = 16;

/* The channels of the field. */
enum {
    LATITUDE, /* Twice the tangent of half that which a point came from. A sine is too level at the
                 poles. */
    BANDS,
    STREAKS,
    STORMS /* How near the eye is: above 0 in the great storm, and below in an oval. */
};

WS_INLINE vf band_wave(const ws_bands *bands, int n, vf z, float lead)
{
    return vf_sin_turns(z * bands->frequency[n] + (bands->phase[n] + lead));
}

WS_INLINE vrgb band_colour(const ws_bands *bands, vf brightness)
{
    vrgb colour = vrgb_splat(bands->colours[0]);
    vf step = brightness * (float)(WS_BAND_COLOURS - 1);
    for (int i = 1; i < WS_BAND_COLOURS; i++)
        colour = vrgb_toward(colour, bands->colours[i], vf_clamp(step - (float)(i - 1), 0, 1));
    return colour;
}

/*
 * The turbulence of the calmest zone, and the sines of latitude between which polar storms start.
 */
static const float CALM_TURBULENCE = 0.15F, POLAR_STORMS_START = 0.7F, POLAR_STORMS_FULL = 0.92F;

/* Belts and poles are stormy; zones are calm. */
static void set_turbulence(const ws_bands *bands, flow *f)
{
    for (int32_t i = 0; i < f->vectors; i++) {
        vf z = f->points[i].z, belt = 0.5F - 0.5F * band_wave(bands, 0, z, 0.08F);
        vf stormy = vf_max(belt, vf_ramp(POLAR_STORMS_START, POLAR_STORMS_FULL, vf_abs(z)));
        f->vigour[i] = (CALM_TURBULENCE + stormy) * bands->turbulence;
    }
}

/* Fades a pattern out before it aliases. share is a pixel's width over that of its cells. */
static float visible(float share)
{
    return (float)ws_smoothstep(0.16, 0.07, share);
}

/* How far fine eddies have moved some of a row's samples, in turns east and north. */
typedef struct drift {
    const ws_map_coords *coords;
    int32_t x, y, vectors;
    vf2 moves[WS_ROW_VECTORS];
} drift;

WS_INLINE void move_along(const ws_noise_lattice *lattice, vf2 shift, vf2 *move)
{
    shift = vf2_turn(shift, lattice->cosine, -lattice->sine);
    *move = (vf2){move->x + shift.x, move->y + shift.y};
}

/* In cells. The sum is under a half, so that an eddy stays within its own cell. */
static const float EDDY_RADIUS = 0.36F, EDDY_RADIUS_SPREAD = 0.11F;

static void curl(const ws_noise_lattice *lattice, float twist, drift *d)
{
    ws_lattice_row lattice_row = ws_lattice_row_at(lattice, d->coords, d->y);
    ws_lattice_place places[WS_ROW_VECTORS];
    vf insides[WS_ROW_VECTORS];
    for (int32_t i = 0; i < d->vectors; i++)
        places[i] = ws_lattice_locate_moved(&lattice_row, d->x + i * WS_LANES, d->moves[i]);
    for (int32_t i = 0; i < d->vectors; i++) {
        vu hash = vu_scramble(places[i].key);
        vf radius = EDDY_RADIUS + vf_from_int((vi)(hash << 24)) * (EDDY_RADIUS_SPREAD * 0x1p-31F);
        places[i] = (ws_lattice_place){hash, ws_disc_offset(places[i].within, hash, radius)};
        insides[i] = vf_max(radius * radius - vf2_squared(places[i].within), vf_splat(0));
    }
    for (int32_t i = 0; i < d->vectors; i++) {
        twirl t = twirl_of(insides[i], places[i].key, vf_splat(twist), lattice->turns_to_cell);
        vf2 p = places[i].within;
        move_along(lattice, (vf2){p.y * t.sine - p.x * t.versine, -p.x * t.sine - p.y * t.versine},
                   &d->moves[i]);
    }
}

/* Slides the plane to and fro along each of a lattice's axes, in waves along the other. */
static void ripple(const ws_noise_lattice *lattice, float strength, drift *d)
{
    ws_lattice_row lattice_row = ws_lattice_row_at(lattice, d->coords, d->y);
    float height = strength * lattice->turns_to_cell;
    for (int32_t i = 0; i < d->vectors; i++) {
        vf2 within = ws_lattice_within(&lattice_row, d->x + i * WS_LANES);
        vf2 moved = vf2_turn(d->moves[i], lattice_row.along_u, lattice_row.along_v);
        move_along(
            lattice,
            (vf2){vf_wave(within.y + moved.y) * height, vf_wave(within.x + moved.x) * height},
            &d->moves[i]);
    }
}

static const float FINE_EDDY_TWIST = 1.6F, RIPPLE_HEIGHT_CELLS = 0.045F;

/* Uses lattices first to end - 1, smallest first, so that large eddies carry the small ones. */
static void add_fine_eddies(const ws_planet_style *style, int32_t first, int32_t end, drift *d)
{
    /* In octaves below the first lattice. add_large_eddies makes the larger ones. */
    const double faintest = 3.6, strongest = 5.6;
    memset(d->moves, 0, (size_t)d->vectors * sizeof *d->moves);
    for (int32_t n = end - 1; n >= first; n--) {
        double size = (float)n + d->coords->scale_log2[d->y];
        float strength = visible(1 / ws_map_cell_px(d->coords, d->y, &style->spots[n])) *
                         (float)ws_smoothstep(faintest, strongest, size);
        if (strength == 0)
            continue;
        curl(&style->spots[n], FINE_EDDY_TWIST * strength, d);
        ripple(&style->lines[n], RIPPLE_HEIGHT_CELLS * strength, d);
    }
}

static int32_t coarse_lattices(const ws_planet_style *style, const ws_map_coords *nodes)
{
    if (nodes->step == 1)
        return WS_LATTICES;
    return ws_lattices_wider_than(style->spots, &nodes->grid, NODES_PER_EDDY * (float)nodes->step);
}

static void follow_drift(const drift *d, flow *f)
{
    float across = d->coords->cos_latitude[d->y], radii = across * (float)WS_TAU;
    for (int32_t i = 0, x = 0; i < f->vectors; i++, x += WS_LANES) {
        vf cosine = vf_load(d->coords->cos_longitude + x),
           sine = vf_load(d->coords->sin_longitude + x);
        vf east = d->moves[i].x * radii, north = d->moves[i].y * radii;
        vf inward = north * f->sin_latitude;
        f->points[i] = vf3_sub(f->points[i], (vf3){east * sine + inward * cosine,
                                                   inward * sine - east * cosine, north * -across});
    }
}

/* How far the jets of the widest bands, and of finer ones, shear the clouds. */
static const float WIDE_JET_SHEAR = 0.018F, FINE_JET_SHEAR = 0.012F;

/* Jets draw the eddies out along the bands. */
static void add_large_eddies(const ws_planet_style *style, flow *f)
{
    static const float frequencies[WS_EDDY_LATTICES] = {17, 13, 10.5F, 8.5F, 6.5F},
                       twists[WS_EDDY_LATTICES] = {2.2F, 2.2F, 2, 1.6F, 0.8F};
    const ws_bands *bands = &style->bands;
    for (int n = 0; n < WS_EDDY_LATTICES; n++) {
        vf jets[WS_ROW_VECTORS];
        int32_t sheared = n % 2 == 0 ? f->vectors : 0;
        for (int32_t i = 0; i < sheared; i++)
            jets[i] =
                band_wave(bands, 0, f->points[i].z, 0.3F) * (WIDE_JET_SHEAR / bands->frequency[0]) +
                band_wave(bands, 2, f->points[i].z, 0) * (FINE_JET_SHEAR / bands->frequency[2]);
        for (int32_t i = 0; i < sheared; i++)
            f->points[i] = shear(f->points[i], jets[i]);
        stir(&style->eddies[n], frequencies[n], twists[n], f);
    }
}

static void spin_storms(const ws_planet_style *style, flow *f, float *out)
{
    memset(out, 0, sizeof(ws_row));
    for (int32_t n = 0; n < style->storm_count; n++) {
        if (misses(&style->storms[n], f))
            continue;
        for (int32_t i = 0, x = 0; i < f->vectors; i++, x += WS_LANES)
            vf_store(out + x, vf_load(out + x) +
                                  spin(&style->storms[n], &f->points[i]) * (n == 0 ? 1.0F : -1.0F));
    }
    for (int32_t i = 0, x = 0; i < f->vectors; i++, x += WS_LANES)
        f->vigour[i] *= vf_smoothstep(0.45F, 0, vf_abs(vf_load(out + x)));
}

void WS_KERNEL(ws_field_of_giant)(const ws_planet_style *style, const ws_map_coords *nodes,
                                  int32_t y, ws_row *out)
{
    const ws_bands *bands = &style->bands;
    flow f;
    start_flow(nodes, y, &f);
    drift d = {.coords = nodes, .x = 0, .y = y, .vectors = f.vectors};
    add_fine_eddies(style, 0, coarse_lattices(style, nodes), &d);
    follow_drift(&d, &f);
    set_turbulence(bands, &f);
    spin_storms(style, &f, out[STORMS]);
    add_large_eddies(style, &f);
    sample_noise(style, &f, (ws_planet_site){2.2F, 2.2F, 12}, 2, 0.7F, out[STREAKS]);
    for (int32_t i = 0, x = 0; i < f.vectors; i++, x += WS_LANES) {
        vf brightness = vf_splat(0);
        for (int n = 0; n < WS_BAND_WAVES; n++)
            brightness += band_wave(bands, n, f.points[i].z, 0) * bands->amplitude[n];
        vf_store(out[BANDS] + x, brightness);
        vf3 p = f.points[i];
        vf_store(out[LATITUDE] + x, 2.0F * p.z / (1.0F + vf_sqrt(p.x * p.x + p.y * p.y)));
    }
}

/* The lacunarity is not 2, so that the octaves' stripes do not line up. */
static const float STRIPE_AMPLITUDE = 0.3F, STRIPE_LACUNARITY = 2.1F;

/* Adds fine stripes of latitude: noise of one dimension. */
static void add_stripes(const ws_shader_row *row, const float *latitudes, float *out)
{
    float pixel = ws_row_pixel(row) * 2 / (1 + row->coords->cos_latitude[row->y]);
    float frequency = 34;
    for (int32_t n = 0; n < WS_LATTICES && visible(frequency * pixel / 2.5F) > 0; n++) {
        float amplitude = STRIPE_AMPLITUDE * 0x1p-31F * visible(frequency * pixel / 2.5F);
        uint32_t seed = row->style->lines[n].seed;
        for (int32_t x = 0; x < row->count; x += WS_LANES) {
            vf at = vf_load(latitudes + x) * frequency;
            vi whole = vi_floor(at);
            vu key = (vu)whole * WS_KEY_X + seed;
            vf value = vf_lerp(vf_from_int((vi)vu_scramble(key)),
                               vf_from_int((vi)vu_scramble(key + WS_KEY_X)),
                               vf_ease(at - vf_from_int(whole)));
            vf_store(out + x, vf_load(out + x) + value * amplitude);
        }
        frequency *= STRIPE_LACUNARITY;
    }
}

/* By nearness to the eye: the great storm has a pale collar round its core. Ovals are plain. */
static const float COLLAR_START = 0.2F, COLLAR_OPACITY = 0.55F, CORE_START = 0.36F,
                   CORE_FULL = 0.5F, OVAL_START = 0.35F, OVAL_FULL = 0.6F;
/* How far the streaks fray those edges, shade the core and the ovals, and pale the core. */
static const float FRAYING = 0.3F, CORE_STREAKS = 0.8F, OVAL_BRIGHTNESS = 0.97F,
                   OVAL_STREAKS = 0.3F, PALE_STREAKS = 1.5F;
/* The core also pales towards its rim. */
static const float RIM_START = 0.75F, RIM_FULL = 0.35F, RIM_PALING = 0.3F, MOST_PALING = 0.6F;

WS_INLINE vrgb add_storms(const ws_planet_style *style, vrgb colour, vf storms, vf detail)
{
    vf great = vf_select(storms > 0.0F, storms, vf_splat(-9));
    vrgb core = vrgb_scale(vrgb_splat(style->storms[0].colour), 1.0F + CORE_STREAKS * detail);
    core = vrgb_toward(
        core, style->bands.colours[3],
        vf_clamp(PALE_STREAKS * detail + vf_ramp(RIM_START, RIM_FULL, great) * RIM_PALING, 0,
                 MOST_PALING));
    colour = vrgb_toward(colour, style->bands.colours[3],
                         vf_smoothstep(COLLAR_START, CORE_START, great + FRAYING * detail) *
                             COLLAR_OPACITY);
    colour = vrgb_lerp(colour, core,
                       vf_smoothstep(CORE_START, CORE_FULL, great + FRAYING * detail) *
                           style->storms[0].strength);
    vrgb white =
        vrgb_scale(vrgb_splat(style->storms[1].colour), OVAL_BRIGHTNESS + OVAL_STREAKS * detail);
    return vrgb_lerp(colour, white,
                     vf_smoothstep(OVAL_START, OVAL_FULL, -storms) * style->storms[1].strength);
}

/* Where the bands centre on their colour ramp, and how far streaks move them along it. */
static const float MEAN_BRIGHTNESS = 0.56F, STREAK_CONTRAST = 0.24F;
/* The polar cap fades in between these values of LATITUDE: about 41 and 74 degrees. */
static const float CAP_START = 0.75F, CAP_FULL = 1.5F, CAP_OPACITY = 0.7F, CAP_STREAKS = 1.6F;
static const float EXPOSURE = 0.98F, STREAK_SHADING = 0.22F;

void WS_KERNEL(ws_shade_giant)(const ws_shader_row *row, uint32_t *out)
{
    const ws_bands *bands = &row->style->bands;
    drift d = {.coords = row->coords, .x = 1, .y = row->y, .vectors = ws_vectors_for(row->count)};
    add_fine_eddies(row->style, coarse_lattices(row->style, &row->field->nodes), WS_LATTICES, &d);
    ws_row moves[2], field[WS_FIELD_CHANNELS];
    float world = (float)row->coords->grid.world;
    for (int32_t i = 0, x = 0; i < d.vectors; i++, x += WS_LANES) {
        vf_store(moves[0] + x, d.moves[i].x * world);
        vf_store(moves[1] + x, d.moves[i].y * -world);
    }
    WS_KERNEL(ws_coarse_field_read)(row, moves, field);
    add_stripes(row, field[LATITUDE], field[STREAKS]);
    for (int32_t x = 0; x < row->count; x += WS_LANES) {
        vf detail = STREAK_CONTRAST * vf_load(field[STREAKS] + x),
           brightness = vf_load(field[BANDS] + x);
        vf polar = vf_smoothstep(CAP_START, CAP_FULL, vf_abs(vf_load(field[LATITUDE] + x)));
        vrgb colour =
            band_colour(bands, MEAN_BRIGHTNESS + brightness * (1.0F - 0.5F * polar) + detail);
        vrgb pole = vrgb_scale(vrgb_splat(bands->pole), 1.0F + detail * CAP_STREAKS);
        colour = vrgb_lerp(colour, pole, polar * CAP_OPACITY);
        vf storms = vf_load(field[STORMS] + x);
        if (vi_any(storms != 0.0F))
            colour = add_storms(row->style, colour, storms, detail);
        vu_store(out + x, vrgb_to_hex(vrgb_scale(colour, EXPOSURE + STREAK_SHADING * detail)));
    }
}
