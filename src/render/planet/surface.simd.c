/* The ground as it looks from above by day. */
#include "render/planet/liquid.simd.h"

/* What a row needs to turn slopes into light. */
typedef struct relief {
    float narrowing; /* A pixel's height over its width. */
    float gain;      /* Over the rise in one pixel that looks steep at this zoom. */
    float plain_m;   /* Lower hills than this are not exaggerated further. */
} relief;

static relief relief_of(const ws_shader_row *row)
{
    float across = row->coords->cos_latitude[row->y];
    return (relief){row->coords->grid.projection != WS_EQUIRECTANGULAR ? 1
                                                                       : 1 / ws_maxf(across, 1e-3F),
                    1 / ws_octaves_rise_m(&row->style->planet->traits, ws_row_pixel(row)),
                    25 + ws_minf(ws_row_pixel(row) * 4e5F, 900)};
}

/* Exaggerated so that relief reads at every zoom, and the more so where the ground is gentle. */
WS_INLINE slope ground_slope(const ws_shader_row *row, relief r, int32_t x)
{
    slope s = slope_of(row->above->elevation_m, row->ground->elevation_m, row->below->elevation_m,
                       x, r.narrowing);
    vf gain = vf_splat(r.gain);
    if (row->style->planet->atlas && row->style->planet->atlas->octaves.crater_layers == 0)
        gain *=
            vf_sqrt((1100.0F + r.plain_m) / (vf_load(row->ground->hills_m + x + 1) + r.plain_m));
    return (slope){s.east * gain, s.north * gain};
}

WS_INLINE vf3 bare_ground(const ws_planet_style *style, const place *p)
{
    const ws_rgb *swatches = style->swatches;
    vf red = vf_smoothstep(-0.3F, 0.45F, p->mineral - 0.3F * p->mottle);
    vf3 colour = vf3_between(swatches[WS_SWATCH_SAND], swatches[WS_SWATCH_CLAY], red);
    if (style->planet->traits.type == WS_PLANET_BARREN) {
        /* Old lava has pooled in the lowlands. */
        vf low = vf_smoothstep(7, -3, p->steps + p->mottle * 6.0F + p->tint * 10.0F);
        colour = vf3_toward(colour, swatches[WS_SWATCH_GRAVEL], low * 0.8F);
        return vf3_scale(colour, 1.0F + 0.4F * p->tint);
    }
    vf stony = p->rugged * 0.04F - p->mottle * (0.26F + 0.03F * p->rugged) - 1.0F * p->tint + 0.08F;
    stony -= 0.2F * (1.0F - p->upland);
    return vf3_toward(colour, swatches[WS_SWATCH_GRAVEL], vf_smoothstep(0.05F, 0.6F, stony));
}

/* As ws_planet_wetness, and drier where it is too hot to live. */
WS_INLINE vf wetness(const ws_shader_row *row, const place *p, int32_t x)
{
    return ws_row_channel(row, WS_RAIN, x) * vf_ramp(345, 325, p->warmth_k) /
           vf_clamp((p->warmth_k - 262.0F) * 40.0F, 350, 1600);
}

WS_INLINE vf3 grow_grass(const ws_planet_style *style, const place *p, vf wet, vf3 colour)
{
    const ws_rgb *swatches = style->swatches;
    vf3 grass = vf3_between(swatches[WS_SWATCH_STEPPE], swatches[WS_SWATCH_MEADOW],
                            vf_ramp(0.3F, 0.7F, wet));
    colour = vf3_lerp(colour, grass, vf_smoothstep(0.1F, 0.38F, wet));
    return vf3_toward(colour, swatches[WS_SWATCH_TUNDRA],
                      vf_ramp(17, 7, p->warmth_k - style->glacier_k) *
                          vf_clamp(0.8F - 0.5F * p->mottle, 0.3F, 1));
}

WS_INLINE vf3 grow_trees(const ws_planet_style *style, const place *p, vf wet, float blur,
                         vf3 colour)
{
    const ws_rgb *swatches = style->swatches;
    vf woods =
        vf_min(vf_min(wet, 0.78F + wet * 0.1F), (p->warmth_k - 260.0F) * 0.08F) + 0.22F * p->mottle;
    if (!vi_any(woods > 0.72F - blur))
        return colour;
    vf3 trees = vf3_between(swatches[WS_SWATCH_TAIGA], swatches[WS_SWATCH_FOREST],
                            vf_ramp(274, 284, p->warmth_k));
    trees = vf3_toward(trees, swatches[WS_SWATCH_JUNGLE], vf_ramp(289, 298, p->warmth_k));
    trees = vf3_scale(trees, 1.12F - 0.3F * p->mottle - 0.2F * p->tint);
    return vf3_lerp(colour, trees, vf_smoothstep(0.72F - blur, 0.72F + blur, woods));
}

WS_INLINE vf3 expose_rock(const ws_planet_style *style, const place *p, vf steepness, vf3 colour)
{
    vf high = p->elevation_m - 1500.0F * p->mottle + 700.0F * steepness;
    colour = vf3_toward(colour, style->swatches[WS_SWATCH_ROCK], vf_ramp(2200, 4800, high) * 0.85F);
    return vf3_scale(colour, 1.0F - 0.11F * p->mottle);
}

/* The banks of lava glow with its heat. */
WS_INLINE vf3 scorch(const ws_planet_style *style, const place *p, vf3 colour)
{
    vf near = vf_max(vf_ramp(0.3F, 0, p->upland), vf_ramp(-40, 0, -vf_abs(p->elevation_m)));
    return vf3_toward(colour, style->swatches[WS_SWATCH_SHELF],
                      near * near * vf_clamp(0.1F + 0.35F * p->mottle, 0, 1));
}

/* Snow slides off steep faces, and is blue where the wind has scoured it to ice. */
WS_INLINE vf3 lay_snow(const ws_planet_style *style, const place *p, vf steepness, vf3 colour)
{
    vf thaw_k = p->warmth_k - style->glacier_k;
    if (!vi_any(thaw_k < 2.0F))
        return colour;
    vf crags =
        vf_smoothstep(0.72F, 1.05F, steepness + 0.15F * p->mottle) * vf_ramp(2, 7, p->rugged);
    vf scoured = vf_ramp(0, 1.1F, 0.5F * p->mottle - p->tint);
    vf3 snow =
        vf3_between(style->swatches[WS_SWATCH_SNOW], style->swatches[WS_SWATCH_ICE], scoured);
    snow = vf3_toward(snow, ws_rgb_scale(style->swatches[WS_SWATCH_ROCK], 0.6F), crags * 0.5F);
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
typedef struct row_buffer {
    vf3 colours[WS_ROW_VECTORS];
    vf light[WS_ROW_VECTORS], steepness[WS_ROW_VECTORS], water[WS_ROW_VECTORS];
    vf floor_light[WS_ROW_VECTORS]; /* Without dunes, for the sea. */
    vf cracks[WS_ROW_VECTORS];
    selection land;
    float slanting; /* How much of the light comes from the north-west. */
} row_buffer;

static void light_slopes(const ws_shader_row *row, float shading, row_buffer *restrict e)
{
    relief r = relief_of(row);
    e->land.count = 0;
    /* Light from the north-west would spiral round a pole, so there it comes from overhead. */
    float across =
        row->coords->grid.projection != WS_EQUIRECTANGULAR ? 1 : row->coords->cos_latitude[row->y];
    float slanting = shading * (float)ws_smoothstep(0.04, 0.42, across);
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES) {
        slope s = ground_slope(row, r, x);
        vf level = 1.0F / vf_sqrt(1.0F + s.east * s.east + s.north * s.north);
        e->light[i] = e->floor_light[i] = (0.85F * s.east - 0.65F * s.north) * level * slanting +
                                          (level - 0.85F) * (shading - slanting);
        e->steepness[i] = 1.0F - level * level;
    }
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES) {
        e->water[i] = flooded(row, x);
        e->colours[i] = (vf3){{0}};
        select_if(&e->land, i, e->water[i] < 1.0F);
    }
    e->slanting = slanting;
}

static void paint_plants(const ws_shader_row *row, row_buffer *restrict e)
{
    /* Far off, a pixel holds both woods and clearings. Close up, their edges show. */
    float blur = ws_minf(0.035F + 3 * __builtin_sqrtf(ws_row_pixel(row)), 0.2F);
    vf wet[WS_ROW_VECTORS];
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n];
        place p = place_at(row, i * WS_LANES);
        wet[n] = wetness(row, &p, i * WS_LANES);
        e->colours[i] = grow_grass(row->style, &p, wet[n], e->colours[i]);
    }
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n];
        place p = place_at(row, i * WS_LANES);
        e->colours[i] = grow_trees(row->style, &p, wet[n], blur, e->colours[i]);
    }
}

static void paint_land(const ws_shader_row *row, row_buffer *restrict e)
{
    const ws_planet_style *style = row->style;
    for (int32_t n = 0; n < e->land.count; n++) {
        place p = place_at(row, e->land.vectors[n] * WS_LANES);
        e->colours[e->land.vectors[n]] = bare_ground(style, &p);
    }
    if (style->life > 0)
        paint_plants(row, e);
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n];
        place p = place_at(row, i * WS_LANES);
        e->colours[i] = expose_rock(style, &p, e->steepness[i], e->colours[i]);
        if (style->molten)
            e->colours[i] = scorch(style, &p, e->colours[i]);
        else if (style->life > 0)
            e->colours[i] = lay_snow(style, &p, e->steepness[i], e->colours[i]);
    }
}

/* A rank of dunes on lattice n, with long sunlit backs and short slip faces. Coarser lattices bend
 * it. */
static void add_dunes(const ws_shader_row *row, int32_t n, float strength, const selection *sandy,
                      const vf *sands, vf *restrict light)
{
    const ws_noise_lattice *lattices = row->style->lines;
    ws_lattice_row rank = ws_lattice_row_at(&lattices[n], row->coords, row->y);
    ws_lattice_row short_bends = ws_lattice_row_at(&lattices[n - 3], row->coords, row->y);
    ws_lattice_row long_bends = ws_lattice_row_at(&lattices[n - 4], row->coords, row->y);
    float sweep = 0.008F * lattices[n].cells;
    for (int32_t k = 0; k < sandy->count; k++) {
        int32_t i = sandy->vectors[k], x = i * WS_LANES;
        place p = place_at(row, x);
        vf bend = 0.3F * vf_wave(ws_lattice_within(&short_bends, x + 1).y) +
                  0.5F * vf_wave(ws_lattice_within(&long_bends, x + 1).x);
        vf phase = ws_lattice_within(&rank, x + 1).x + bend + 0.7F * p.mottle + sweep * p.mineral;
        light[i] += (vf_wave(phase) + 0.45F * vf_wave(phase * 2.0F + 0.1F)) * sands[i] * strength;
    }
}

/* Sand gathers in dry hollows, away from hills and streams. */
static void heap_dunes(const ws_shader_row *row, row_buffer *restrict e)
{
    vf sands[WS_ROW_VECTORS];
    selection sandy = {0};
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n];
        place p = place_at(row, i * WS_LANES);
        vf sand = vf_ramp(170, 70, ws_row_channel(row, WS_RAIN, i * WS_LANES)) *
                  vf_ramp(10, 20, p.warmth_k - row->style->glacier_k) *
                  vf_ramp(-0.1F, 0.1F, 0.3F * p.mottle + p.tint - 0.05F * p.rugged) *
                  vf_ramp(0.05F, 0.2F, p.upland);
        e->light[i] *= 1.0F - 0.85F * sand;
        sands[i] = sand;
        select_if(&sandy, i, sand > 0.0F);
    }
    /* Only ranks from 3 to 36 pixels apart are drawn: nearer, the smaller ranks take over. */
    const double largest = 8; /* In halvings of the first lattice. */
    for (int32_t n = 4; sandy.count > 0 && n < WS_LATTICES; n += 2) {
        double apart_px = ws_map_cell_px(row->coords, row->y, &row->style->lines[n]);
        double strength =
            0.3 * e->slanting * ws_smoothstep(3, 5, apart_px) * ws_smoothstep(36, 12, apart_px) *
            ws_smoothstep(largest - 1, largest, (float)n + row->coords->scale_log2[row->y]);
        if (strength > 0)
            add_dunes(row, n, (float)strength, &sandy, sands, e->light);
    }
}

static void shade_land(const ws_shader_row *row, float shading, row_buffer *restrict e)
{
    float air = ws_minf(row->style->haze * 2, 1);
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n], x = i * WS_LANES;
        place p = place_at(row, x);
        e->colours[i] = shade(e->colours[i], e->light[i], shading, air);
        if (vi_any(river_at(row, x) > 0.0F))
            e->colours[i] =
                vf3_lerp(e->colours[i], river_colour(row, &p, x, e->cracks[i]), river_at(row, x));
    }
}

static void paint_waters(const ws_shader_row *row, row_buffer *restrict e)
{
    /* Ice hides the sea's floor, but keeps the craters that fell on it. */
    float ice_relief = row->style->planet->atlas->octaves.crater_layers > 0 ? 0.36F : 0;
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES) {
        if (!vi_any(e->water[i] > 0.0F))
            continue;
        place p = place_at(row, x);
        vf shine =
            1.0F + e->floor_light[i] * (0.16F + (ice_relief - 0.16F) * frozen_over(row->style, &p));
        e->colours[i] =
            vf3_add_scaled(vf3_scale(e->colours[i], 1.0F - e->water[i]),
                           water_colour(row->style, &p, e->cracks[i]), shine * e->water[i]);
    }
}

static void paint_surface(const ws_shader_row *row, float shading, uint32_t *out)
{
    row_buffer e;
    light_slopes(row, shading, &e);
    find_cracks(row, e.water, e.cracks);
    paint_land(row, &e);
    if (row->style->life > 0 && shading > 0)
        heap_dunes(row, &e);
    shade_land(row, shading, &e);
    paint_waters(row, &e);
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES)
        vu_store(out + x, vu_from_colour(e.colours[i]));
}

void WS_KERNEL(ws_shade_colour)(const ws_shader_row *row, uint32_t *out)
{
    paint_surface(row, 1, out);
}

void WS_KERNEL(ws_shade_albedo)(const ws_shader_row *row, uint32_t *out)
{
    paint_surface(row, 0, out);
}

void WS_KERNEL(ws_shade_water)(const ws_shader_row *row, uint32_t *out)
{
    for (int32_t x = 0; x < row->count; x += WS_LANES) {
        place p = place_at(row, x);
        vf water = vf_max(flooded(row, x), river_at(row, x));
        vu_store(
            out + x,
            vu_byte(row->style->molten ? water : water * (1.0F - frozen_over(row->style, &p))));
    }
}

void WS_KERNEL(ws_shade_normals)(const ws_shader_row *row, uint32_t *out)
{
    relief r = relief_of(row);
    for (int32_t x = 0; x < row->count; x += WS_LANES) {
        slope s = ground_slope(row, r, x);
        vf dry = (1.0F - flooded(row, x)) * -0.6F;
        vf3 normal = {s.east * dry, s.north * dry, vf_splat(1)};
        normal = vf3_scale(normal, 0.5F / vf_sqrt(vf3_dot(normal, normal)));
        vu_store(out + x, vu_from_colour((vf3){normal.x + 0.5F, normal.y + 0.5F, normal.z + 0.5F}));
    }
}
