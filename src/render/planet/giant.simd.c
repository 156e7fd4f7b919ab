/* A giant's face: stripes of latitude at every size, marbled by eddies, jets and storms. */
#include "render/planet/flow.simd.h"

/* In cells to a radius. Finer eddies than this act on the storms, and coarser ones under them. */
static const float FINE_EDDIES = 26;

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

/* Belts and poles are stormy; zones are calm. */
static void set_vigour(const ws_strip *strip, flow *f)
{
    const ws_bands *bands = &strip->looks->bands;
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        vf z = f->points[x / WS_LANES].z, belt = 0.5F - 0.5F * band_wave(bands, 0, z, 0.08F);
        vf stormy = vf_max(belt, vf_ramp(0.7F, 0.92F, vf_abs(z)));
        f->vigour[x / WS_LANES] = (0.15F + stormy) * bands->turbulence;
    }
}

/* Slides the sphere to and fro about one of a lattice's axes, in waves along that axis. */
static void ripple(const float axis[3], float frequency, float strength, flow *f)
{
    vf3 along = vf3_splat((ws_planet_site){axis[0], axis[1], axis[2]});
    for (int32_t i = 0; i < f->vectors; i++) {
        vf3 point = f->points[i];
        /* Parabolas are as good as a sine here. */
        vf waves = vf3_dot(point, along) * frequency,
           t = waves - vf_from_int(vi_floor(waves)) - 0.5F;
        vf slide = t * (0.5F - vf_abs(t)) * (16 * strength / frequency);
        f->points[i] = vf3_add_scaled(point, vf3_cross(along, point), slide);
    }
}

/* How much of a pattern with this many cells to a radius the pixels can show. */
static float visible(float frequency, float pixel)
{
    return (float)ws_smoothstep(0.16, 0.07, frequency * pixel);
}

/* The smallest eddies act first, so that the larger carry their curls along. */
static void churn_finely(const ws_strip *strip, flow *f)
{
    float pixel = ws_strip_pixel(strip);
    for (int32_t n = 12; n >= 0; n--) {
        const ws_octave *lattice = &strip->looks->eddies[n + 6];
        float frequency = FINE_EDDIES * (float)(1 << n), fade = visible(frequency, pixel);
        if (fade == 0)
            continue;
        stir(lattice, frequency, (n == 0 ? 0.7F : 1.7F) * fade, f);
        ripple(lattice->turn[0], frequency * 0.83F, 0.055F * fade, f);
        ripple(lattice->turn[1], frequency * 0.61F, 0.055F * fade, f);
    }
}

/* Jets draw the eddies out along the bands. */
static void churn_broadly(const ws_strip *strip, flow *f)
{
    static const float frequencies[] = {17, 13, 10.5F, 8.5F, 6.5F},
                       twists[] = {2.2F, 2.2F, 2, 1.6F, 0.8F};
    const ws_bands *bands = &strip->looks->bands;
    for (int n = 0; n < WS_COUNT(frequencies); n++) {
        for (int32_t x = 0; n % 2 == 0 && x < strip->count; x += WS_LANES) {
            vf3 point = f->points[x / WS_LANES];
            vf jet = band_wave(bands, 0, point.z, 0.3F) * (0.018F / bands->frequency[0]);
            f->points[x / WS_LANES] = shear(point, jet + band_wave(bands, 2, point.z, 0) *
                                                             (0.012F / bands->frequency[2]));
        }
        stir(&strip->looks->eddies[n + 1], frequencies[n], twists[n], f);
    }
}

static void spin_storms(const ws_strip *strip, flow *f, float *great, float *ovals)
{
    const ws_looks *looks = strip->looks;
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        vf3 point = f->points[x / WS_LANES];
        vf near[2] = {vf_splat(0), vf_splat(0)};
        for (int32_t i = 0; i < looks->storm_count; i++)
            if (!misses(&looks->storms[i], strip))
                near[i > 0] += spin(&looks->storms[i], &point);
        vf_store(great + x, near[0]);
        vf_store(ovals + x, near[1]);
        f->vigour[x / WS_LANES] =
            f->vigour[x / WS_LANES] * vf_smoothstep(0.45F, 0, near[0] + near[1]);
        f->points[x / WS_LANES] = point;
    }
}

/* Adds fine stripes of latitude: noise of one dimension. */
static void add_stripes(const ws_strip *strip, const flow *f, float *out)
{
    float pixel = ws_strip_pixel(strip), frequency = 38;
    for (int32_t n = 0; n < WS_OCTAVES && visible(frequency / 2.5F, pixel) > 0; n++) {
        float amplitude = 0.3F * visible(frequency / 2.5F, pixel);
        for (int32_t x = 0; x < strip->count; x += WS_LANES) {
            vf at = f->points[x / WS_LANES].z * frequency;
            vi whole = vi_floor(at);
            vu key = (vu)whole * WS_KEY_X + strip->looks->eddies[n].seed;
            vf value = vf_lerp(vf_from_bits(vu_scramble(key), 0),
                               vf_from_bits(vu_scramble(key + WS_KEY_X), 0),
                               vf_smoothstep(0, 1, at - vf_from_int(whole)));
            vf_store(out + x, vf_load(out + x) + value * amplitude);
        }
        frequency *= 2.1F;
    }
}

WS_INLINE vf3 paint_storms(const ws_looks *looks, vf3 colour, vf great, vf oval, vf detail)
{
    vf3 core = vf3_scale(vf3_colour(looks->storms[0].colour), 1.0F + 0.8F * detail);
    core = vf3_toward(core, looks->bands.colours[3],
                      vf_clamp(1.5F * detail + vf_ramp(0.75F, 0.35F, great) * 0.3F, 0, 0.6F));
    colour = vf3_toward(colour, looks->bands.colours[3],
                        vf_smoothstep(0.2F, 0.36F, great + 0.3F * detail) * 0.55F);
    colour =
        vf3_lerp(colour, core,
                 vf_smoothstep(0.36F, 0.5F, great + 0.3F * detail) * looks->storms[0].strength);
    vf3 white = vf3_scale(vf3_colour(looks->storms[1].colour), 0.97F + 0.3F * detail);
    return vf3_lerp(colour, white, vf_smoothstep(0.35F, 0.6F, oval) * looks->storms[1].strength);
}

void WS_KERNEL(ws_paint_giant)(const ws_strip *strip, uint32_t *out)
{
    const ws_bands *bands = &strip->looks->bands;
    flow f;
    ws_row great, ovals, streaks;
    start_flow(strip, &f);
    churn_finely(strip, &f);
    set_vigour(strip, &f);
    spin_storms(strip, &f, great, ovals);
    churn_broadly(strip, &f);
    sample_noise(strip, &f, (ws_planet_site){2.2F, 2.2F, 12}, 2, 0.7F, streaks);
    add_stripes(strip, &f, streaks);
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        vf detail = 0.24F * vf_load(streaks + x), z = f.points[x / WS_LANES].z;
        vf brightness = vf_splat(0), polar = vf_smoothstep(0.68F, 0.98F, vf_abs(z));
        for (int n = 0; n < WS_BAND_WAVES; n++)
            brightness += band_wave(bands, n, z, 0) * bands->amplitude[n];
        vf3 colour = band_colour(bands, 0.56F + brightness * (1.0F - 0.5F * polar) + detail);
        vf3 pole = vf3_scale(vf3_colour(bands->pole), 1.0F + detail * 1.6F);
        colour = vf3_lerp(colour, pole, polar * 0.7F);
        colour = paint_storms(strip->looks, colour, vf_load(great + x), vf_load(ovals + x), detail);
        vu_store(out + x, vu_from_colour(vf3_scale(colour, 0.98F + 0.22F * detail)));
    }
}
