/* The ground as it looks from above, by day and by night. */
#include "render/planet/colour.simd.h"

/* One vector of samples. */
typedef struct place {
    vf elevation_m, depth_m, steps, warmth_k, mottle, tint, mineral, rugged, upland;

} place;

WS_INLINE place place_at(const ws_strip *strip, int32_t x)
{
    return (place){
        .elevation_m = vf_load(strip->ground->elevation_m + x + 1),
        .depth_m = vf_load(strip->ground->depth_m + x + 1),
        .warmth_k = ws_strip_channel(strip, WS_TEMPERATURE, x) + strip->looks->warmth_k,
        .steps = ws_strip_channel(strip, WS_HEIGHT, x),
        .mottle = ws_strip_channel(strip, WS_MOTTLE, x),
        .tint = ws_strip_channel(strip, WS_TINT, x),
        .mineral = ws_strip_channel(strip, WS_MINERAL, x),

        .rugged = ws_strip_channel(strip, WS_RUGGEDNESS, x),
        .upland = ws_strip_channel(strip, WS_UPLAND, x),

    };
}

/* How a row's values change from one pixel to the next, as true distances go. */
typedef struct slope {
    vf east, north;
} slope;

WS_INLINE slope slope_of(const float *above, const float *row, const float *below, int32_t x,
                         float narrowing)
{
    return (slope){(vf_load(row + x + 2) - vf_load(row + x)) * (0.5F * narrowing),
                   (vf_load(above + x + 1) - vf_load(below + x + 1)) * 0.5F};
}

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
    if (strip->looks->planet->traits.type != WS_PLANET_BARREN)
        gain *=
            vf_sqrt((1100.0F + r.plain_m) / (vf_load(strip->ground->hills_m + x + 1) + r.plain_m));
    return (slope){s.east * gain, s.north * gain};
}

/* How much of each pixel lies under sea or lake. */
WS_INLINE vf flooded(const ws_strip *strip, int32_t x)
{
    slope s = slope_of(strip->above->depth_m, strip->ground->depth_m, strip->below->depth_m, x, 1);
    vf depth = vf_load(strip->ground->depth_m + x + 1);
    return vf_clamp(0.5F + depth / (vf_abs(s.east) + vf_abs(s.north) + 1e-4F), 0, 1);
}

WS_INLINE vf river_at(const ws_strip *strip, int32_t x)
{
    return vf_min(vf_load(strip->ground->river + x + 1), vf_splat(1));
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
    vf stony = p->rugged * 0.04F - p->mottle * (0.16F + 0.03F * p->rugged) - 0.7F * p->tint;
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
    colour = vf3_toward(colour, paints[WS_PAINT_TUNDRA], vf_ramp(277, 267, warmth) * 0.9F);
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
    colour = vf3_scale(colour, 1.0F - 0.06F * p->mottle);
    if (looks->molten) {
        /* The banks of lava glow with its heat. */
        vf near = vf_max(vf_ramp(0.3F, 0, p->upland), vf_ramp(-40, 0, -vf_abs(p->elevation_m)));
        return vf3_toward(colour, looks->paints[WS_PAINT_SHELF],
                          near * near * vf_clamp(0.22F + 0.25F * p->mottle, 0, 1));
    }
    if (looks->life == 0)
        return colour;

    /* Snow slides off steep faces, and is blue where the wind has scoured it to ice. */
    vf snowy = vf_smoothstep(WS_GLACIER_K + 2, WS_GLACIER_K, p->warmth_k);
    vf crags =
        vf_smoothstep(0.65F, 0.95F, steepness + 0.15F * p->mottle) * vf_ramp(2, 7, p->rugged);
    vf scoured = vf_ramp(0, 1.1F, 0.5F * p->mottle - p->tint);
    vf3 snow = vf3_between(looks->paints[WS_PAINT_SNOW], looks->paints[WS_PAINT_ICE], scoured);
    return vf3_lerp(
        colour, vf3_toward(snow, ws_rgb_scale(looks->paints[WS_PAINT_ROCK], 0.5F), crags * 0.55F),
        snowy);
}

/* How far a point is from the edge of its cell in a jittered lattice, in cells. */
WS_INLINE vf crack_distance(const ws_octave *lattice, float frequency, vf3 point)
{
    vf3 within;
    vu key = vf3_cell(vf3_turn(lattice, point), frequency, lattice->seed, &within);
    vf nearest = vf_splat(9), next = nearest;
#pragma GCC unroll 8
    for (uint32_t corner = 0; corner < 8; corner++) {
        uint32_t x = corner & 1, y = corner >> 1 & 1, z = corner >> 2;
        vu hash = vu_scramble(key + (x * WS_KEY_X + y * WS_KEY_Y + z * WS_KEY_Z));
        vf3 offset = {within.x - (float)x + 0.27F * vf_from_bits(hash, 0),
                      within.y - (float)y + 0.27F * vf_from_bits(hash, 8),
                      within.z - (float)z + 0.27F * vf_from_bits(hash, 16)};
        vf distance = vf3_dot(offset, offset);
        next = vf_min(next, vf_max(nearest, distance));
        nearest = vf_min(nearest, distance);
    }
    return (next - nearest) * 0.5F;
}

/* The cracks between rafts of crust or floes of ice, at every size that the pixels can show. */
static vf cracks_at(const ws_strip *strip, int32_t x)
{
    const float frequency_step = 3.4F, smallest_px = 4,
                width = strip->looks->molten ? 0.016F : 0.009F;
    float pixel = ws_strip_pixel(strip), frequency = 4, strength = 1;
    vf3 point = ws_strip_points(strip, x);
    vf wobble = ws_strip_channel(strip, WS_SWELL, x) * 0.007F, open = vf_splat(0);
    vf tint = ws_strip_channel(strip, WS_TINT, x), mineral = ws_strip_channel(strip, WS_MINERAL, x);
    point = (vf3){point.x + wobble + 0.16F * mineral, point.y - wobble,
                  point.z + wobble - 0.05F * tint};
    for (int n = 0; frequency * pixel * smallest_px < 1; n++) {
        float drawn = width + 0.55F * frequency * pixel;
        float fade =
            ws_minf(1 / (frequency * pixel * smallest_px) - 1, 1) * __builtin_sqrtf(width / drawn);
        vf near = crack_distance(&strip->looks->eddies[n], frequency, point) * (1 / drawn);
        /* Lava glows beside a crack; ice just ends. */
        near = near * near * (strip->looks->molten ? vf_splat(1) : near * near);
        open += (1.0F - 0.75F * open) * (fade * strength) / (1.0F + near);
        frequency *= frequency_step;
        strength = n == 0 ? 0.8F : 0.62F;
    }
    return open * vf_clamp(0.8F + 1.3F * tint, 0.25F, 1.1F);
}

/* How hot lava looks: bright at its shores and between the rafts of its crust. */
WS_INLINE vf lava_heat(const place *p, vf cracks)
{
    vf shore = 1.0F / (1.0F + vf_max(p->depth_m, vf_splat(0)) * (1.0F / 330));
    vf crust = vf_max(0.1F + 0.62F * shore + 0.5F * p->tint + 0.14F * p->mottle, vf_splat(0.02F));
    return crust + (1.05F - crust) * cracks;
}

WS_INLINE vf3 liquid_ramp(const ws_looks *looks, vf t)
{
    vf3 colour = vf3_between(looks->paints[WS_PAINT_DEEP], looks->paints[WS_PAINT_SHELF],
                             vf_ramp(0, 0.55F, t));
    return vf3_toward(colour, looks->paints[WS_PAINT_SHALLOWS], vf_ramp(0.55F, 1, t));
}

WS_INLINE vf frozen_over(const place *p)
{
    return vf_smoothstep(WS_SEA_ICE_K + 0.4F, WS_SEA_ICE_K - 0.4F, p->warmth_k);
}

WS_INLINE vf3 water_colour(const ws_strip *strip, const place *p, int32_t x)
{
    const ws_looks *looks = strip->looks;
    if (looks->molten)
        return liquid_ramp(looks, lava_heat(p, cracks_at(strip, x)));
    vf depth = vf_max(p->depth_m, vf_splat(0));
    /* Warm shallows are the clearest. */
    vf clear = 0.2F + 0.25F * vf_ramp(275, 298, p->warmth_k);
    vf light = 0.8F / (1.0F + depth * (1.0F / 3000)) + clear / (1.0F + depth * (1.0F / 25)) - 0.24F;
    vf3 colour = liquid_ramp(looks, light);

    vf frozen = frozen_over(p);
    if (!vi_any(frozen > 0.0F))
        return colour;
    /* Towards the open sea, the floes drift apart. */
    vf cracks = cracks_at(strip, x),
       margin = vf_ramp(WS_SEA_ICE_K - 2.5F, WS_SEA_ICE_K, p->warmth_k);
    frozen *= 1.0F - margin * vf_smoothstep(0.1F, 0.4F, cracks);
    vf thick = vf_clamp(0.42F + 0.3F * light + 0.5F * p->tint + 0.14F * p->mottle, 0, 1);
    vf3 ice = vf3_between(looks->paints[WS_PAINT_ICE], looks->paints[WS_PAINT_SNOW], thick);
    return vf3_lerp(colour, vf3_toward(ice, looks->paints[WS_PAINT_CRACK], cracks * 0.62F), frozen);
}

WS_INLINE vf3 river_colour(const ws_strip *strip, const place *p, int32_t x)
{
    vf deep =
        vf_sqrt(vf_ramp(1, 2, vf_load(strip->ground->river + x + 1))) * (1.0F + 0.4F * p->mottle);
    if (strip->looks->molten)
        return liquid_ramp(strip->looks,
                           0.78F - 0.4F * deep +
                               (vi_any(deep > 0.0F) ? deep * 0.7F * cracks_at(strip, x) : deep));
    return liquid_ramp(strip->looks, 0.8F - 0.22F * deep);
}

/* Sunlit faces are warmer, and shadows are lit by the sky. */
WS_INLINE vf3 shade(vf3 colour, vf light)
{
    vf lit = vf_max(light, vf_splat(0)), dark = vf_min(light, vf_splat(0));
    return (vf3){
        colour.x * (1.0F + 0.6F * dark) + lit * (0.24F * colour.x + 0.2F * (1.0F - colour.x)),
        colour.y * (1.0F + 0.56F * dark) + lit * (0.22F * colour.y + 0.17F * (1.0F - colour.y)),
        colour.z * (1.0F + 0.42F * dark) + lit * (0.16F * colour.z + 0.08F * (1.0F - colour.z))};
}

WS_INLINE void paint_surface(const ws_strip *strip, float shading, uint32_t *out)
{
    relief r = relief_of(strip);
    /* At a pole the north-west is everywhere, so the light fades there. */
    shading *= (float)ws_smoothstep(0, 0.07, strip->lattice->cos_latitude[strip->y]);
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        place p = place_at(strip, x);
        slope s = ground_slope(strip, r, x);
        vf squared = s.east * s.east + s.north * s.north, level = 1.0F / vf_sqrt(1.0F + squared);
        vf light = (0.85F * s.east - 0.65F * s.north) * level * shading;
        vf water = flooded(strip, x);
        vf3 colour = {{0}};
        if (vi_any(water < 1.0F)) {
            colour = shade(land_colour(strip, &p, x, 1.0F - level * level), light);
            colour = vf3_lerp(colour, river_colour(strip, &p, x), river_at(strip, x));
        }
        if (vi_any(water > 0.0F)) {
            vf3 sea = vf3_scale(water_colour(strip, &p, x),
                                1.0F + 0.16F * light * (1.0F - frozen_over(&p)));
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
        vu_store(out + x, vu_byte(strip->looks->molten ? water : water * (1.0F - frozen_over(&p))));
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

/* Adds each named settlement's glow to a row. One smaller than a pixel still shows as a spark. */
static void light_settlements(const ws_strip *strip, float *glow)
{
    const ws_planet *planet = strip->looks->planet;
    const double people_per_km2 = 900;
    double pixel = ws_strip_pixel(strip), latitude = strip->lattice->latitudes[strip->y];
    double lit = 0.25 + 0.75 * ws_smoothstep(1, 7, planet->traits.tech_level);
    for (int32_t i = 0; i < planet->settlement_count; i++) {
        const ws_settlement *town = &planet->settlements[i];
        double own = sqrt(town->city.population / people_per_km2) / planet->traits.radius_km;
        double radius = ws_min(own, 0.05) + 2.2 * pixel;
        if (fabs(town->latitude * WS_RADIANS_PER_DEGREE - latitude) > radius)
            continue;
        float strength = (float)(lit * ws_min(1.5 + own / pixel, 2.6));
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

void WS_KERNEL(ws_paint_night)(const ws_strip *strip, uint32_t *out)
{
    const ws_looks *looks = strip->looks;
    ws_row towns = {0};
    light_settlements(strip, towns);
    for (int32_t x = 0; x < strip->count; x += WS_LANES) {
        place p = place_at(strip, x);
        vf water = flooded(strip, x), river = river_at(strip, x), spark = sparkle(strip, x);
        vf people = vf_max(ws_strip_channel(strip, WS_PEOPLE, x), vf_splat(0)) * looks->lights;
        /* Roads and villages follow the valleys. */
        vf valleys = 0.3F + 0.9F * (1.0F - p.upland) + river;
        vf gathered = vf_ramp(-0.45F, 0.55F, p.mottle);
        vf glow = people * gathered * gathered * (0.7F + 1.9F * valleys);
        glow += vf_load(towns + x) * vf_max(0.9F + 0.6F * p.mottle, vf_splat(0.2F));
        spark *= spark;
        glow *= (0.4F + 2.2F * spark * spark * spark) * (1.0F - water);
        glow = glow / (1.0F + 0.55F * glow);
        vf3 colour = {glow * 1.25F, glow * (0.74F + 0.2F * glow), glow * (0.26F + 0.42F * glow)};
        if (looks->molten) {
            colour = vf3_lerp(colour, river_colour(strip, &p, x), river);
            colour = vf3_lerp(colour, water_colour(strip, &p, x), water);
        }
        vu_store(out + x, vu_from_colour(colour));
    }
}
