/* What shines on the night side: towns, roads and lava. */
#include "render/planet/liquid.simd.h"

/* Adds each named settlement's glow to a row. One smaller than a pixel still shows as a spark. */
static void light_settlements(const ws_strip *strip, float *glow)
{
    const ws_planet *planet = strip->looks->planet;
    const double people_per_km2 = 2200;
    double pixel = ws_strip_pixel(strip), latitude = strip->lattice->latitudes[strip->y];
    double lit = 0.25 + 0.75 * ws_smoothstep(1, 7, planet->traits.tech_level);
    for (int32_t i = 0; i < planet->settlement_count; i++) {
        const ws_settlement *town = &planet->settlements[i];
        double own = sqrt(town->city.population / people_per_km2) / planet->traits.radius_km;
        double radius = ws_min(own, 0.05) + 2.2 * pixel;
        if (fabs(town->latitude * WS_RADIANS_PER_DEGREE - latitude) > radius)
            continue;
        float strength = (float)(lit * ws_min(2.6 + own / pixel, 2.8));
        vf3 centre =
            vf3_splat(ws_site_from(ws_sphere_from_degrees(town->latitude, town->longitude)));
        for (int32_t x = 0; x < strip->count; x += WS_LANES) {
            vf3 offset = vf3_sub(ws_strip_points(strip, x), centre);
            vf near = vf_ramp(1, 0, vf_sqrt(vf3_dot(offset, offset)) * (float)(1 / radius));
            vf_store(glow + x, vf_load(glow + x) + near * near * strength);
        }
    }
}

/* Random for each pixel of the whole map. */
static vf sparkle(const ws_strip *strip, int32_t x)
{
    const ws_lattice *lattice = strip->lattice;
    vu column = (vu)(vi_ramp() + (lattice->x + 1 + x));
    return vf_abs(vf_from_bits(
        vu_scramble(column * WS_KEY_X + (uint32_t)(lattice->y + strip->y) * WS_KEY_Y), 0));
}

/* Towns too small to have names, of every size: many are dim and a few are bright. */
static vf villages(const ws_strip *strip, int32_t x)
{
    float pixel = ws_strip_pixel(strip), frequency = 24;
    vf3 point = ws_strip_points(strip, x);
    vf sum = vf_splat(0);
    for (int32_t n = 0; n < WS_OCTAVES && frequency * pixel < 0.3F; n++) {
        const ws_octave *lattice = &strip->looks->eddies[n];
        ws_spots spot;
        ws_spots_find(lattice, frequency, 0.3F, &point, 1, &spot);
        vf size = vf_abs(vf_from_bits(spot.hash, 0));
        vf radius =
            vf_min(0.13F * size * size + 1.3F * frequency * pixel, vf_sqrt(spot.room_squared)) +
            1e-6F;
        vf near = vf_ramp(1, 0, vf_sqrt(spot.distance_squared) / radius);
        sum += near * vf_sqrt(near) * size * size * (5 * ws_minf(3 - 10 * frequency * pixel, 1));
        frequency *= 1.9F;
    }
    return sum;
}

WS_INLINE vf3 lamplight(const ws_strip *strip, const place *p, int32_t x, vf towns)
{
    vf people = vf_max(ws_strip_channel(strip, WS_PEOPLE, x), vf_splat(0)) * strip->looks->lights;
    people *= vf_ramp(-0.7F, 0.5F, p->mottle) * (1.5F - 0.6F * p->upland);
    if (!vi_any(people + towns > 0.0F))
        return (vf3){{0}};
    vf roads = web_at(strip, x, (web){30, 0.004F, false}), houses = sparkle(strip, x);
    houses *= houses;
    houses *= houses;
    vf crowd = people * people + towns * vf_max(0.9F + 0.9F * p->mottle, vf_splat(0.1F));
    /* From far off, lights too small to tell apart still add up. */
    float far = ws_minf(14 * __builtin_sqrtf(ws_strip_pixel(strip)), 1);
    people *= 1 + 0.7F * far;
    crowd *= 1.0F + far * (1.0F + 7.0F * vf_ramp(0, 0.5F, p->mottle));
    vf glow = (people + 0.4F * towns) *
                  (villages(strip, x) * (0.75F + houses) + roads * (0.35F + towns)) +
              crowd * (0.04F + 0.2F * towns + 0.3F * houses * houses);
    glow = glow / (1.0F + 0.6F * glow);
    return (vf3){glow * 1.3F, glow * (0.8F + 0.15F * glow), glow * (0.24F + 0.4F * glow)};
}

void WS_KERNEL(ws_paint_night)(const ws_strip *strip, uint32_t *out)
{
    bool molten = strip->looks->molten;
    ws_row towns = {0};
    light_settlements(strip, towns);
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        place p = place_at(strip, x);
        vf water = flooded(strip, x);
        vf3 colour = {{0}}, dark = colour;
        if (vi_any(water < 1.0F)) {
            colour = lamplight(strip, &p, x, vf_load(towns + x));
            colour =
                vf3_lerp(colour, molten ? river_colour(strip, &p, x) : dark, river_at(strip, x));
        }
        colour = vf3_scale(colour, 1.0F - water);
        if (molten && vi_any(water > 0.0F))
            colour = vf3_add_scaled(colour, water_colour(strip, &p, x), water);
        vu_store(out + x, vu_from_colour(colour));
    }
}
