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
    if (strip->looks->planet->atlas && strip->looks->planet->atlas->octaves.crater_layers == 0)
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

/* As ws_planet_wetness, and drier where it is too hot to live. */
WS_INLINE vf wetness(const ws_strip *strip, const place *p, int32_t x)
{
    return ws_strip_channel(strip, WS_RAIN, x) * vf_ramp(345, 325, p->warmth_k) /
           vf_clamp((p->warmth_k - 262.0F) * 40.0F, 350, 1600);
}

WS_INLINE vf3 grow_grass(const ws_looks *looks, const place *p, vf wet, vf3 colour)
{
    const ws_rgb *paints = looks->paints;
    vf3 grass =
        vf3_between(paints[WS_PAINT_STEPPE], paints[WS_PAINT_MEADOW], vf_ramp(0.3F, 0.7F, wet));
    colour = vf3_lerp(colour, grass, vf_smoothstep(0.1F, 0.38F, wet));
    return vf3_toward(colour, paints[WS_PAINT_TUNDRA],
                      vf_ramp(17, 7, p->warmth_k - looks->glacier_k) *
                          vf_clamp(0.8F - 0.5F * p->mottle, 0.3F, 1));
}

WS_INLINE vf3 grow_trees(const ws_looks *looks, const place *p, vf wet, float blur, vf3 colour)
{
    const ws_rgb *paints = looks->paints;
    vf woods =
        vf_min(vf_min(wet, 0.78F + wet * 0.1F), (p->warmth_k - 260.0F) * 0.08F) + 0.22F * p->mottle;
    if (!vi_any(woods > 0.72F - blur))
        return colour;
    vf3 trees = vf3_between(paints[WS_PAINT_TAIGA], paints[WS_PAINT_FOREST],
                            vf_ramp(274, 284, p->warmth_k));
    trees = vf3_toward(trees, paints[WS_PAINT_JUNGLE], vf_ramp(289, 298, p->warmth_k));
    trees = vf3_scale(trees, 1.12F - 0.3F * p->mottle - 0.2F * p->tint);
    return vf3_lerp(colour, trees, vf_smoothstep(0.72F - blur, 0.72F + blur, woods));
}

WS_INLINE vf3 expose_rock(const ws_looks *looks, const place *p, vf steepness, vf3 colour)
{
    vf high = p->elevation_m - 1500.0F * p->mottle + 700.0F * steepness;
    colour = vf3_toward(colour, looks->paints[WS_PAINT_ROCK], vf_ramp(2200, 4800, high) * 0.85F);
    return vf3_scale(colour, 1.0F - 0.11F * p->mottle);
}

/* The banks of lava glow with its heat. */
WS_INLINE vf3 scorch(const ws_looks *looks, const place *p, vf3 colour)
{
    vf near = vf_max(vf_ramp(0.3F, 0, p->upland), vf_ramp(-40, 0, -vf_abs(p->elevation_m)));
    return vf3_toward(colour, looks->paints[WS_PAINT_SHELF],
                      near * near * vf_clamp(0.1F + 0.35F * p->mottle, 0, 1));
}

/* Snow slides off steep faces, and is blue where the wind has scoured it to ice. */
WS_INLINE vf3 lay_snow(const ws_looks *looks, const place *p, vf steepness, vf3 colour)
{
    vf thaw_k = p->warmth_k - looks->glacier_k;
    if (!vi_any(thaw_k < 2.0F))
        return colour;
    vf crags =
        vf_smoothstep(0.72F, 1.05F, steepness + 0.15F * p->mottle) * vf_ramp(2, 7, p->rugged);
    vf scoured = vf_ramp(0, 1.1F, 0.5F * p->mottle - p->tint);
    vf3 snow = vf3_between(looks->paints[WS_PAINT_SNOW], looks->paints[WS_PAINT_ICE], scoured);
    snow = vf3_toward(snow, ws_rgb_scale(looks->paints[WS_PAINT_ROCK], 0.6F), crags * 0.5F);
    return vf3_lerp(colour, snow, vf_smoothstep(2, 0, thaw_k));
}

/* Under air, sunlit faces are warmer, and shadows are lit by the blue sky. */
WS_INLINE vf3 shade(vf3 colour, vf light, float shading, float air)
{
    /* Snow is dimmed a little, so that its sunlit faces have room to brighten. */
    vf pale = vf_ramp(0.82F, 0.93F, colour.y);
    light -= pale * (0.09F * shading);
    vf lit = vf_max(light, vf_splat(0)) * (1.0F - 0.55F * pale);
    vf dark = 1.0F + vf_min(light, vf_splat(0)) * (0.7F - 0.1F * air);
    vf sky = (1.0F - dark) * air;
    return (vf3){colour.x * dark + lit * (0.15F + 0.12F * colour.x),
                 colour.y * (dark + 0.07F * sky) + lit * (0.15F - 0.015F * air + 0.11F * colour.y),
                 colour.z * (dark + 0.3F * sky) + lit * (0.15F - 0.06F * air + 0.1F * colour.z)};
}

/*
 * A row is painted in coats, since a short loop lets the processor overlap more of its turns than a
 * long one. Most coats go only on the vectors that have some land.
 */
typedef struct easel {
    vf3 colours[WS_ROW_VECTORS];
    vf light[WS_ROW_VECTORS], steepness[WS_ROW_VECTORS], water[WS_ROW_VECTORS];
    vf floor_light[WS_ROW_VECTORS]; /* Without dunes, for the sea. */
    vf cracks[WS_ROW_VECTORS];
    selection land;
    float slanting; /* How much of the light comes from the north-west. */
} easel;

static void light_slopes(const ws_strip *strip, float shading, easel *restrict e)
{
    relief r = relief_of(strip);
    e->land.count = 0;
    /* Light from the north-west would spiral round a pole, so there it comes from overhead. */
    float across = strip->lattice->window.mercator ? 1 : strip->lattice->cos_latitude[strip->y];
    float slanting = shading * (float)ws_smoothstep(0.04, 0.42, across);
    for (int32_t i = 0, x = 0; x < strip->count; i++, x += WS_LANES) {
        slope s = ground_slope(strip, r, x);
        vf level = 1.0F / vf_sqrt(1.0F + s.east * s.east + s.north * s.north);
        e->light[i] = e->floor_light[i] = (0.85F * s.east - 0.65F * s.north) * level * slanting +
                                          (level - 0.85F) * (shading - slanting);
        e->steepness[i] = 1.0F - level * level;
    }
    for (int32_t i = 0, x = 0; x < strip->count; i++, x += WS_LANES) {
        e->water[i] = flooded(strip, x);
        e->colours[i] = (vf3){{0}};
        select_if(&e->land, i, e->water[i] < 1.0F);
    }
    e->slanting = slanting;
}

static void paint_plants(const ws_strip *strip, easel *restrict e)
{
    /* Far off, a pixel holds both woods and clearings. Close up, their edges show. */
    float blur = ws_minf(0.035F + 3 * __builtin_sqrtf(ws_strip_pixel(strip)), 0.2F);
    vf wet[WS_ROW_VECTORS];
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n];
        place p = place_at(strip, i * WS_LANES);
        wet[n] = wetness(strip, &p, i * WS_LANES);
        e->colours[i] = grow_grass(strip->looks, &p, wet[n], e->colours[i]);
    }
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n];
        place p = place_at(strip, i * WS_LANES);
        e->colours[i] = grow_trees(strip->looks, &p, wet[n], blur, e->colours[i]);
    }
}

static void paint_land(const ws_strip *strip, easel *restrict e)
{
    const ws_looks *looks = strip->looks;
    for (int32_t n = 0; n < e->land.count; n++) {
        place p = place_at(strip, e->land.vectors[n] * WS_LANES);
        e->colours[e->land.vectors[n]] = bare_ground(looks, &p);
    }
    if (looks->life > 0)
        paint_plants(strip, e);
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n];
        place p = place_at(strip, i * WS_LANES);
        e->colours[i] = expose_rock(looks, &p, e->steepness[i], e->colours[i]);
        if (looks->molten)
            e->colours[i] = scorch(looks, &p, e->colours[i]);
        else if (looks->life > 0)
            e->colours[i] = lay_snow(looks, &p, e->steepness[i], e->colours[i]);
    }
}

/* A rank of dunes on net n, with long sunlit backs and short slip faces. Coarser nets bend it. */
static void add_dunes(const ws_strip *strip, int32_t n, float strength, const selection *sandy,
                      const vf *sands, vf *restrict light)
{
    const ws_net *nets = strip->looks->lines;
    ws_crossing rank = ws_net_cross(&nets[n], strip->lattice, strip->y);
    ws_crossing short_bends = ws_net_cross(&nets[n - 3], strip->lattice, strip->y);
    ws_crossing long_bends = ws_net_cross(&nets[n - 4], strip->lattice, strip->y);
    float sweep = 0.008F * nets[n].cells;
    for (int32_t k = 0; k < sandy->count; k++) {
        int32_t i = sandy->vectors[k], x = i * WS_LANES;
        place p = place_at(strip, x);
        vf bend = 0.3F * vf_wave(ws_net_within(&short_bends, x + 1).y) +
                  0.5F * vf_wave(ws_net_within(&long_bends, x + 1).x);
        vf phase = ws_net_within(&rank, x + 1).x + bend + 0.7F * p.mottle + sweep * p.mineral;
        light[i] += (vf_wave(phase) + 0.45F * vf_wave(phase * 2.0F + 0.1F)) * sands[i] * strength;
    }
}

/* Sand gathers in dry hollows, away from hills and streams. */
static void heap_dunes(const ws_strip *strip, easel *restrict e)
{
    vf sands[WS_ROW_VECTORS];
    selection sandy = {0};
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n];
        place p = place_at(strip, i * WS_LANES);
        vf sand = vf_ramp(170, 70, ws_strip_channel(strip, WS_RAIN, i * WS_LANES)) *
                  vf_ramp(10, 20, p.warmth_k - strip->looks->glacier_k) *
                  vf_ramp(-0.1F, 0.1F, 0.3F * p.mottle + p.tint - 0.05F * p.rugged) *
                  vf_ramp(0.05F, 0.2F, p.upland);
        e->light[i] *= 1.0F - 0.85F * sand;
        sands[i] = sand;
        select_if(&sandy, i, sand > 0.0F);
    }
    /* Only ranks from 3 to 36 pixels apart are drawn: nearer, the smaller ranks take over. */
    const double largest = 8; /* In halvings of the first net. */
    for (int32_t n = 4; sandy.count > 0 && n < WS_NETS; n += 2) {
        double apart_px = ws_lattice_cell_px(strip->lattice, strip->y, &strip->looks->lines[n]);
        double strength =
            0.3 * e->slanting * ws_smoothstep(3, 5, apart_px) * ws_smoothstep(36, 12, apart_px) *
            ws_smoothstep(largest - 1, largest, (float)n + strip->lattice->halvings[strip->y]);
        if (strength > 0)
            add_dunes(strip, n, (float)strength, &sandy, sands, e->light);
    }
}

static void shade_land(const ws_strip *strip, float shading, easel *restrict e)
{
    float air = ws_minf(strip->looks->haze * 2, 1);
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n], x = i * WS_LANES;
        place p = place_at(strip, x);
        e->colours[i] = shade(e->colours[i], e->light[i], shading, air);
        if (vi_any(river_at(strip, x) > 0.0F))
            e->colours[i] = vf3_lerp(e->colours[i], river_colour(strip, &p, x, e->cracks[i]),
                                     river_at(strip, x));
    }
}

static void paint_waters(const ws_strip *strip, easel *restrict e)
{
    /* Ice hides the sea's floor, but keeps the craters that fell on it. */
    float ice_relief = strip->looks->planet->atlas->octaves.crater_layers > 0 ? 0.36F : 0;
    for (int32_t i = 0, x = 0; x < strip->count; i++, x += WS_LANES) {
        if (!vi_any(e->water[i] > 0.0F))
            continue;
        place p = place_at(strip, x);
        vf shine = 1.0F + e->floor_light[i] *
                              (0.16F + (ice_relief - 0.16F) * frozen_over(strip->looks, &p));
        e->colours[i] =
            vf3_add_scaled(vf3_scale(e->colours[i], 1.0F - e->water[i]),
                           water_colour(strip->looks, &p, e->cracks[i]), shine * e->water[i]);
    }
}

static void paint_surface(const ws_strip *strip, float shading, uint32_t *out)
{
    easel e;
    light_slopes(strip, shading, &e);
    find_cracks(strip, e.water, e.cracks);
    paint_land(strip, &e);
    if (strip->looks->life > 0 && shading > 0)
        heap_dunes(strip, &e);
    shade_land(strip, shading, &e);
    paint_waters(strip, &e);
    for (int32_t i = 0, x = 0; x < strip->count; i++, x += WS_LANES)
        vu_store(out + x, vu_from_colour(e.colours[i]));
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
