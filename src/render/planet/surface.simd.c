/* The ground as it looks from above by day. */
#include "render/planet/liquid.simd.h"

/* What a row needs to turn slopes into light. */
typedef struct relief {
    float narrowing; /* A pixel's height over its width. */
    float gain;      /* Over the rise in one pixel that looks steep at this zoom. */
    float plain_m;   /* Lower hills than this are not exaggerated further. */
} relief;

static relief relief_of(const ws_strip *strip)
{
    float across = strip->lattice->cos_latitude[strip->y];
    return (relief){strip->lattice->window.mercator ? 1 : 1 / ws_maxf(across, 1e-3F),
                    1 / ws_octaves_rise_m(&strip->looks->planet->traits, ws_strip_pixel(strip)),
                    25 + ws_minf(ws_strip_pixel(strip) * 4e5F, 900)};
}

/* Exaggerated so that relief reads at every zoom, and the more so where the ground is gentle. */
WS_INLINE slope ground_slope(const ws_strip *strip, relief r, int32_t x)
{
    slope s = slope_of(strip->above->elevation_m, strip->ground->elevation_m,
                       strip->below->elevation_m, x, r.narrowing);
    vf gain = vf_splat(r.gain);
    if (strip->looks->planet->atlas && !strip->looks->planet->atlas->cratered)
        gain *=
            vf_sqrt((1100.0F + r.plain_m) / (vf_load(strip->ground->hills_m + x + 1) + r.plain_m));
    return (slope){s.east * gain, s.north * gain};
}

WS_INLINE vf3 bare_ground(const ws_looks *looks, const place *p)
{
    const ws_rgb *paints = looks->paints;
    vf red = vf_smoothstep(-0.3F, 0.45F, p->mineral - 0.3F * p->mottle);
    vf3 colour = vf3_between(paints[WS_PAINT_SAND], paints[WS_PAINT_CLAY], red);
    if (looks->planet->traits.type == WS_PLANET_BARREN) {
        /* Old lava has pooled in the lowlands. */
        vf low = vf_smoothstep(7, -3, p->steps + p->mottle * 6.0F + p->tint * 10.0F);
        colour = vf3_toward(colour, paints[WS_PAINT_GRAVEL], low * 0.8F);
        return vf3_scale(colour, 1.0F + 0.4F * p->tint);
    }
    vf stony = p->rugged * 0.04F - p->mottle * (0.26F + 0.03F * p->rugged) - 1.0F * p->tint + 0.08F;
    stony -= 0.2F * (1.0F - p->upland);
    return vf3_toward(colour, paints[WS_PAINT_GRAVEL], vf_smoothstep(0.05F, 0.6F, stony));
}

WS_INLINE vf3 cover_with_plants(const ws_strip *strip, const place *p, int32_t x, vf3 colour)
{
    const ws_rgb *paints = strip->looks->paints;
    vf warmth = p->warmth_k;
    /* As ws_planet_wetness. */
    vf wet =
        ws_strip_channel(strip, WS_RAIN, x) / vf_clamp((p->warmth_k - 262.0F) * 40.0F, 350, 1600);

    wet *= vf_ramp(345, 325, warmth);

    vf3 grass =
        vf3_between(paints[WS_PAINT_STEPPE], paints[WS_PAINT_MEADOW], vf_ramp(0.3F, 0.7F, wet));
    colour = vf3_lerp(colour, grass, vf_smoothstep(0.1F, 0.38F, wet));
    colour = vf3_toward(colour, paints[WS_PAINT_TUNDRA],
                        vf_ramp(17, 7, warmth - strip->looks->glacier_k) *
                            vf_clamp(0.8F - 0.5F * p->mottle, 0.3F, 1));
    vf3 trees =
        vf3_between(paints[WS_PAINT_TAIGA], paints[WS_PAINT_FOREST], vf_ramp(274, 284, warmth));
    trees = vf3_toward(trees, paints[WS_PAINT_JUNGLE], vf_ramp(289, 298, warmth));
    /* Far off, a pixel holds both woods and clearings. Close up, their edges show. */
    float blur = ws_minf(0.035F + 3 * __builtin_sqrtf(ws_strip_pixel(strip)), 0.2F);
    vf woods =
        vf_min(vf_min(wet, 0.78F + wet * 0.1F), (warmth - 260.0F) * 0.08F) + 0.22F * p->mottle;
    trees = vf3_scale(trees, 1.12F - 0.3F * p->mottle - 0.2F * p->tint);
    return vf3_lerp(colour, trees, vf_smoothstep(0.72F - blur, 0.72F + blur, woods));
}

WS_INLINE vf3 land_colour(const ws_strip *strip, const place *p, int32_t x, vf steepness)
{
    const ws_looks *looks = strip->looks;
    vf3 colour = bare_ground(looks, p);
    if (looks->life > 0)
        colour = cover_with_plants(strip, p, x, colour);
    vf high = p->elevation_m - 1500.0F * p->mottle + 700.0F * steepness;
    colour = vf3_toward(colour, looks->paints[WS_PAINT_ROCK], vf_ramp(2200, 4800, high) * 0.85F);
    colour = vf3_scale(colour, 1.0F - 0.11F * p->mottle);
    if (looks->molten) {
        /* The banks of lava glow with its heat. */
        vf near = vf_max(vf_ramp(0.3F, 0, p->upland), vf_ramp(-40, 0, -vf_abs(p->elevation_m)));
        return vf3_toward(colour, looks->paints[WS_PAINT_SHELF],
                          near * near * vf_clamp(0.1F + 0.35F * p->mottle, 0, 1));
    }
    if (looks->life == 0)
        return colour;

    /* Snow slides off steep faces, and is blue where the wind has scoured it to ice. */
    vf snowy = vf_smoothstep(looks->glacier_k + 2, looks->glacier_k, p->warmth_k);
    vf crags =
        vf_smoothstep(0.72F, 1.05F, steepness + 0.15F * p->mottle) * vf_ramp(2, 7, p->rugged);
    vf scoured = vf_ramp(0, 1.1F, 0.5F * p->mottle - p->tint);
    vf3 snow = vf3_between(looks->paints[WS_PAINT_SNOW], looks->paints[WS_PAINT_ICE], scoured);
    return vf3_lerp(
        colour, vf3_toward(snow, ws_rgb_scale(looks->paints[WS_PAINT_ROCK], 0.6F), crags * 0.5F),
        snowy);
}

/* Under air, sunlit faces are warmer, and shadows are lit by the blue sky. */
WS_INLINE vf3 shade(vf3 colour, vf light, float air)
{
    vf lit = vf_max(light, vf_splat(0)),
       dark = 1.0F + vf_min(light, vf_splat(0)) * (0.7F - 0.1F * air);
    vf sky = (1.0F - dark) * air;
    return (vf3){colour.x * dark + lit * (0.15F + 0.12F * colour.x),
                 colour.y * (dark + 0.07F * sky) + lit * (0.15F - 0.015F * air + 0.11F * colour.y),
                 colour.z * (dark + 0.3F * sky) + lit * (0.15F - 0.06F * air + 0.1F * colour.z)};
}

/* Ranks of dunes across the wind, with long sunlit backs and short slip faces. */
static vf dune_light(const ws_strip *strip, const place *p, int32_t x)
{
    vf3 point = ws_strip_points(strip, x);
    vf along = point.z + 0.6F * point.x + 0.1F * p->tint, across = point.y + 0.1F * p->mineral;
    vf light = vf_splat(0);
    float pixel = ws_strip_pixel(strip), frequency = 260;
    /* Only ranks from 3 to 45 pixels apart are drawn: nearer, the smaller ranks take over. */
    for (int rank = 0; frequency * pixel < 0.33F; rank++) {
        float spacing_px = 1 / (frequency * pixel);
        float strength =
            (float)(ws_smoothstep(3, 5, spacing_px) * ws_smoothstep(45, 14, spacing_px));
        if (strength > 0) {
            vf bend = vf_sin_turns((across * 0.17F + along * 0.07F) * frequency) +
                      vf_sin_turns((across * 0.061F - along * 0.113F) * frequency);
            vf phase =
                (along + 0.25F * (float)rank * across) * frequency + 0.3F * bend + 0.9F * p->mottle;
            light += (vf_sin_turns(phase) + 0.45F * vf_sin_turns(phase * 2.0F + 0.1F)) *
                     (0.3F * strength);
        }
        frequency *= 4.3F;
    }
    return light;
}

/* Sand gathers in dry hollows, away from hills and streams. */
WS_INLINE vf light_on_sand(const ws_strip *strip, const place *p, int32_t x, vf light,
                           float shading)
{
    vf sand = vf_ramp(170, 70, ws_strip_channel(strip, WS_RAIN, x)) *
              vf_ramp(10, 20, p->warmth_k - strip->looks->glacier_k) *
              vf_ramp(-0.1F, 0.1F, 0.3F * p->mottle + p->tint - 0.05F * p->rugged) *
              vf_ramp(0.05F, 0.2F, p->upland);
    if (strip->looks->life == 0 || !vi_any(sand > 0.0F))
        return light;
    return light + (dune_light(strip, p, x) * shading - 0.85F * light) * sand;
}

WS_INLINE void paint_surface(const ws_strip *strip, float shading, uint32_t *out)
{
    relief r = relief_of(strip);
    float air = ws_minf(strip->looks->haze * 2, 1);
    /* Light from the north-west would spiral round a pole, so there it comes from overhead. */
    float across = strip->lattice->window.mercator ? 1 : strip->lattice->cos_latitude[strip->y];
    float slanting = shading * (float)ws_smoothstep(0.04, 0.42, across),
          overhead = shading - slanting;
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        place p = place_at(strip, x);
        slope s = ground_slope(strip, r, x);
        vf squared = s.east * s.east + s.north * s.north, level = 1.0F / vf_sqrt(1.0F + squared);
        vf light =
            (0.85F * s.east - 0.65F * s.north) * level * slanting + (level - 0.85F) * overhead;
        vf water = flooded(strip, x);
        vf3 colour = {{0}};
        if (vi_any(water < 1.0F)) {
            colour = shade(land_colour(strip, &p, x, 1.0F - level * level),
                           light_on_sand(strip, &p, x, light, slanting), air);
            colour = vf3_lerp(colour, river_colour(strip, &p, x), river_at(strip, x));
        }
        if (vi_any(water > 0.0F)) {
            vf3 sea = vf3_scale(water_colour(strip, &p, x),
                                1.0F + 0.16F * light * (1.0F - frozen_over(strip->looks, &p)));
            colour = vf3_add_scaled(vf3_scale(colour, 1.0F - water), sea, water);
        }
        vu_store(out + x, vu_from_colour(colour));
    }
}

void WS_KERNEL(ws_paint_colour)(const ws_strip *strip, uint32_t *out)
{
    paint_surface(strip, 1, out);
}

void WS_KERNEL(ws_paint_albedo)(const ws_strip *strip, uint32_t *out)
{
    paint_surface(strip, 0, out);
}

void WS_KERNEL(ws_paint_water)(const ws_strip *strip, uint32_t *out)
{
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        place p = place_at(strip, x);
        vf water = vf_max(flooded(strip, x), river_at(strip, x));
        vu_store(
            out + x,
            vu_byte(strip->looks->molten ? water : water * (1.0F - frozen_over(strip->looks, &p))));
    }
}

void WS_KERNEL(ws_paint_normals)(const ws_strip *strip, uint32_t *out)
{
    relief r = relief_of(strip);
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        slope s = ground_slope(strip, r, x);
        vf dry = (1.0F - flooded(strip, x)) * -0.6F;
        vf3 normal = {s.east * dry, s.north * dry, vf_splat(1)};
        normal = vf3_scale(normal, 0.5F / vf_sqrt(vf3_dot(normal, normal)));
        vu_store(out + x, vu_from_colour((vf3){normal.x + 0.5F, normal.y + 0.5F, normal.z + 0.5F}));
    }
}
