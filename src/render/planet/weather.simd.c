/*
 * Clouds, and the face of a giant. Both trace each point back through eddies and storms, which
 * twist discs of the sphere as a fluid would, and then look up a plain pattern where it lands.
 */
#include <worldseed/noise.h>

#include "render/planet/colour.simd.h"

typedef struct flow {
    ws_row x, y, z;
    ws_row dye;    /* What the eddies have stirred in. */
    ws_row vigour; /* How hard they stir. */
} flow;

static inline vf3 flow_point(const flow *f, int32_t x)
{
    return (vf3){vf_load(f->x + x), vf_load(f->y + x), vf_load(f->z + x)};
}

static inline void flow_move(flow *f, int32_t x, vf3 to)
{
    vf_store(f->x + x, to.x);
    vf_store(f->y + x, to.y);
    vf_store(f->z + x, to.z);
}

static void start_flow(const ws_strip *strip, flow *f)
{
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        flow_move(f, x, ws_strip_points(strip, x));
        vf_store(f->dye + x, vf_splat(0));
        vf_store(f->vigour + x, vf_splat(1));
    }
}

typedef struct eddies {
    const ws_octave *lattice;
    float frequency, twist, dye;
} eddies;

static void stir(const eddies *e, int32_t count, flow *f)
{
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vf3 point = flow_point(f, x), turned = vf3_turn(e->lattice, point);
        ws_spots spot = ws_spots_at(turned, e->frequency, e->lattice->seed, 0.1F);
        vf inside = vf_max(spot.room * spot.room - vf3_dot(spot.offset, spot.offset), vf_splat(0));
        inside = inside * vf_sqrt(inside) * 13.0F * vf_load(f->vigour + x);
        /* A turn by twice the arctangent of this needs no sine. */
        vf t = inside * e->twist * vf_from_bits(spot.hash, 0),
           scale = t * (2 / e->frequency) / (1.0F + t * t);
        vf3 shift = vf3_add_scaled(vf3_cross(turned, spot.offset), spot.offset, -t);
        flow_move(f, x, vf3_add_scaled(point, vf3_turn_back(e->lattice, shift), scale));
        vf_store(f->dye + x, vf_load(f->dye + x) + inside * e->dye * vf_from_bits(spot.hash, 12));
    }
}

/* Twists the points within a storm, and returns how near each is to its eye, from 0 to 1. */
WS_INLINE vf spin(const ws_storm *storm, vf3 *point)
{
    vf3 east = vf3_splat(storm->east), north = vf3_splat(storm->north);
    vf u = vf3_dot(*point, east) * (1 / storm->length),
       v = vf3_dot(*point, north) * (1 / storm->breadth);
    vf near = vf_max(1.0F - vf_sqrt(u * u + v * v), vf_splat(0));
    near = vf_select(vf3_dot(*point, vf3_splat(storm->centre)) > 0.0F, near, vf_splat(0));
    vf turns = near * near * -storm->twist, half = vf_sin_turns(turns * 0.5F);
    vf sine = vf_sin_turns(turns), versine = 2.0F * half * half;
    *point = vf3_add_scaled(*point, east, (u * versine + v * sine) * -storm->length);
    *point = vf3_add_scaled(*point, north, (u * sine - v * versine) * storm->breadth);
    return near;
}

/* Whether a storm is too far north or south to reach any of a row, however that was stirred. */
static bool misses(const ws_storm *storm, const ws_strip *strip)
{
    return __builtin_fabsf(storm->centre.z - strip->lattice->sin_latitude[strip->y]) >
           storm->length + 0.15F;
}

/* Turns points about the axis, by more at some latitudes than others, as jet streams do. */
WS_INLINE vf3 shear(vf3 point, vf turns)
{
    vf sine = vf_sin_turns(turns), cosine = vf_sin_turns(turns + 0.25F);
    return (vf3){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine, point.z};
}

static void sample_noise(const ws_strip *strip, const flow *f, ws_planet_site frequency,
                         int32_t octaves, float gain, float *out)
{
    ws_row x, y, z;
    int32_t i = 0;
    for (; i < strip->count; i += WS_LANES) {
        vf_store(x + i, vf_load(f->x + i) * frequency.x);
        vf_store(y + i, vf_load(f->y + i) * frequency.y);
        vf_store(z + i, vf_load(f->z + i) * frequency.z);
    }
    ws_fractal fractal = ws_fractal_make(strip->looks->eddies[0].seed, octaves);
    fractal.gain = gain;
    ws_noise_points3(&fractal, x, y, z, i, out);
}

void WS_KERNEL(ws_paint_clouds)(const ws_strip *strip, uint32_t *out)
{
    const ws_looks *looks = strip->looks;
    if (looks->cloud_cover == 0) {
        memset(out, 0, (size_t)strip->count * sizeof *out);
        return;
    }
    flow f;
    start_flow(strip, &f);
    stir(&(eddies){&looks->eddies[1], 6.5F, 0.7F, 0}, strip->count, &f);
    stir(&(eddies){&looks->eddies[2], 3.3F, 0.6F, 0}, strip->count, &f);
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        vf3 point = flow_point(&f, x);
        vf stormy = vf_splat(0);
        for (int32_t i = 0; i < looks->storm_count; i++)
            if (!misses(&looks->storms[i], strip))
                stormy += spin(&looks->storms[i], &point) * looks->storms[i].strength;
        vf_store(f.dye + x, stormy);
        flow_move(&f, x, shear(point, vf_sin_turns(point.z * 0.8F + 0.25F) * 0.05F));
    }
    ws_row noise;
    sample_noise(strip, &f, (ws_planet_site){2.8F, 2.8F, 5}, 6, 0.62F, noise);
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        vf rain = ws_strip_channel(strip, WS_RAIN, x);
        vf damp = looks->life > 0 ? 0.4F * rain / (rain + 500.0F) - 0.2F : vf_splat(0);
        vf puffs = 0.1F * ws_strip_channel(strip, WS_MOTTLE, x);
        vf cloud = vf_load(noise + x) + vf_load(f.dye + x) * 0.8F + damp + puffs;
        cloud = vf_max(cloud + (looks->cloud_cover - 0.56F) * 0.8F, vf_splat(0)) * 4.5F;
        vu_store(out + x, vu_byte(cloud * cloud / (0.75F + cloud * cloud) * 1.08F));
    }
}

WS_INLINE vf band_wave(const ws_bands *bands, int n, vf z, float lead)
{
    return vf_sin_turns(z * bands->frequency[n] + (bands->phase[n] + lead));
}

WS_INLINE vf3 band_colour(const ws_bands *bands, vf brightness)
{
    vf3 colour = vf3_colour(bands->colours[0]);
    vf step = brightness * (float)(WS_BAND_COLOURS - 1);
    for (int i = 1; i < WS_BAND_COLOURS; i++)
        colour = vf3_toward(colour, bands->colours[i], vf_clamp(step - (float)(i - 1), 0, 1));
    return colour;
}

/* The smallest eddies act first, so that the larger carry their curls along. */
static void churn(const ws_strip *strip, flow *f)
{
    const ws_looks *looks = strip->looks;
    const ws_bands *bands = &looks->bands;
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        /* Dark belts and the poles are stormy; bright zones are calm. */
        vf z = vf_load(f->z + x), belt = 0.5F - 0.5F * band_wave(bands, 0, z, 0.08F);
        vf_store(f->vigour + x, (0.22F + 1.1F * vf_max(belt, vf_ramp(0.7F, 0.92F, vf_abs(z)))) *
                                    bands->turbulence);
    }
    float pixel = ws_strip_pixel(strip), frequency = 4.5F, dye = 0.07F;
    eddies layers[2 * WS_OCTAVES];
    int32_t count = 0;
    for (; count < WS_COUNT(layers) && frequency * pixel < 0.25F; count++) {
        float fade = (float)ws_smoothstep(0.25, 0.12, frequency * pixel);
        layers[count] = (eddies){&looks->eddies[count % WS_OCTAVES], frequency,
                                 ws_minf(0.9F + 0.5F * (float)count, 2.6F) * fade, dye * fade};
        frequency *= count < 12 ? 1.25F : 1.6F;
        dye *= count < 12 ? 1.08F : 0.99F;
    }
    while (count-- > 0)
        stir(&layers[count], strip->count, f);
}

void WS_KERNEL(ws_paint_giant)(const ws_strip *strip, uint32_t *out)
{
    const ws_looks *looks = strip->looks;
    const ws_bands *bands = &looks->bands;
    flow f;
    ws_row great, ovals, streaks;
    start_flow(strip, &f);
    churn(strip, &f);
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        vf3 point = flow_point(&f, x);
        vf near[2] = {vf_splat(0), vf_splat(0)};
        for (int32_t i = 0; i < looks->storm_count; i++)
            if (!misses(&looks->storms[i], strip))
                near[i > 0] += spin(&looks->storms[i], &point);
        vf_store(great + x, near[0]);
        vf_store(ovals + x, near[1]);
        flow_move(&f, x, point);
    }
    sample_noise(strip, &f, (ws_planet_site){2.2F, 2.2F, 15}, 4, 0.7F, streaks);
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        vf streak = vf_load(streaks + x), z = vf_load(f.z + x) + 0.012F * streak;
        vf brightness = vf_splat(0), polar = vf_smoothstep(0.68F, 0.98F, vf_abs(z));
        for (int n = 0; n < WS_BAND_WAVES; n++)
            brightness += band_wave(bands, n, z, 0) * bands->amplitude[n];
        vf detail = vf_load(f.dye + x) + 0.25F * streak;
        vf3 colour = band_colour(bands, 0.56F + brightness * (1.0F - 0.5F * polar) + detail);
        colour = vf3_lerp(colour, vf3_scale(vf3_colour(bands->pole), 1.0F + detail * 1.2F),
                          polar * 0.7F);

        vf eye = vf_load(great + x);
        vf collar = vf_smoothstep(0.22F, 0.36F, eye);
        colour = vf3_toward(colour, bands->colours[3], collar * 0.6F);
        vf3 core = vf3_scale(vf3_colour(looks->storms[0].colour),
                             1.0F + 0.7F * detail + 0.4F * brightness);
        colour =
            vf3_lerp(colour, core, vf_smoothstep(0.36F, 0.52F, eye) * looks->storms[0].strength);
        colour =
            vf3_toward(colour, looks->storms[1].colour,
                       vf_smoothstep(0.35F, 0.6F, vf_load(ovals + x)) * looks->storms[1].strength);
        vu_store(out + x, vu_from_colour(colour));
    }
}
