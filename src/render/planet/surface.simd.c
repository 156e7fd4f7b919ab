/*
 * The ground as it looks from above by day. Colour is built up in layers: bare soil, grass, woods,
 * rock and snow, then relief shading, then rivers and seas. Each is a blend of the style's
 * swatches, weighted by the ground's channels.
 */
#include "render/planet/closeup.simd.h"
#include "render/planet/liquid.simd.h"

/* Close up, slopes are shaded as if they were this many times as steep. */
static const float CLOSE_EXAGGERATION = 1.5F;
static const double REALISM_PIXEL = 1.5e-6; /* In radii. */

/* What a row needs to turn slopes into light. */
typedef struct relief {
    float narrowing; /* A pixel's height over its width. */
    float gain;      /* Over the rise in one pixel that looks steep at this zoom. */
    float plain_m;   /* Lower hills than this are not exaggerated further. */
    float true_gain; /* From a rise in one pixel to a slope. */
    float realism;   /* From 0 to 1: how far the exaggeration has given way to true slopes. */
} relief;

/* Realism at REALISM_PIXEL and above, and its gain with each zoom: it is 1 three zooms later. */
static const float LEAST_REALISM = 0.42F, REALISM_PER_ZOOM = 0.22F;

static relief relief_of(const ws_shader_row *row)
{
    const ws_planet_params *traits = &row->style->planet->traits;
    bool square = row->coords->grid.projection != WS_EQUIRECTANGULAR;
    float pixel = ws_row_pixel(row);
    return (relief){
        .narrowing = square ? 1 : 1 / ws_maxf(row->coords->cos_latitude[row->y], 1e-3F),
        .gain = 1 / ws_octaves_rise_m(traits, pixel),
        .plain_m = 25 + ws_minf(pixel * 4e5F, 900),
        .realism = row->ground->closeness *
                   ws_clampf(LEAST_REALISM + REALISM_PER_ZOOM *
                                                 (float)(ws_log(REALISM_PIXEL / pixel) * WS_LOG2_E),
                             LEAST_REALISM, 1),
        .true_gain = 1 / (pixel * 1000 * (float)traits->radius_km),
    };
}

/* Hills of this height get the plain exaggeration; lower ones get more, and higher ones less. */
static const float REFERENCE_HILLS_M = 1100.0F;

/* Exaggerated so that relief reads at every zoom, and the more so where the ground is gentle. */
WS_INLINE slope ground_slope(const ws_shader_row *row, relief r, int32_t x)
{
    slope s = slope_of(row->above->elevation_m, row->ground->elevation_m, row->below->elevation_m,
                       x, r.narrowing);
    vf gain = vf_splat(r.gain);
    if (row->style->planet->atlas && row->style->planet->atlas->octaves.crater_layers == 0)
        gain *= vf_sqrt((REFERENCE_HILLS_M + r.plain_m) /
                        (vf_load(row->ground->hills_m + x + 1) + r.plain_m));

    if (r.realism > 0)
        gain *= vf_exp2(r.realism * vf_log2(CLOSE_EXAGGERATION * r.true_gain / gain));
    return (slope){s.east * gain, s.north * gain};
}

/* Sand turns to red clay between these values of the mineral noise. */
static const float CLAY_START = -0.3F, CLAY_FULL = 0.45F;
/* Gravel shows on rugged ground, and less in lowlands, where sediment buries it. */
static const float GRAVEL_PER_RUGGEDNESS = 0.04F, LOWLAND_GRAVEL_LOSS = 0.2F, GRAVEL_START = 0.05F,
                   GRAVEL_FULL = 0.6F;

WS_INLINE vrgb bare_ground(const ws_planet_style *style, const place *p)
{
    const ws_rgb *swatches = style->swatches;
    vf red = vf_smoothstep(CLAY_START, CLAY_FULL, p->mineral - 0.3F * p->mottle);
    vrgb colour = vrgb_between(swatches[WS_SWATCH_SAND], swatches[WS_SWATCH_CLAY], red);
    if (style->planet->traits.type == WS_PLANET_BARREN) {
        /* Old lava has pooled in the lowlands. */
        vf low = vf_smoothstep(7, -3, p->steps + p->mottle * 6.0F + p->tint * 10.0F);
        colour = vrgb_toward(colour, swatches[WS_SWATCH_GRAVEL], low * 0.8F);
        return vrgb_scale(colour, 1.0F + 0.4F * p->tint);
    }
    vf stony = p->rugged * GRAVEL_PER_RUGGEDNESS - p->mottle * (0.26F + 0.03F * p->rugged) -
               1.0F * p->tint + 0.08F;
    stony -= LOWLAND_GRAVEL_LOSS * (1.0F - p->upland);
    return vrgb_toward(colour, swatches[WS_SWATCH_GRAVEL],
                       vf_smoothstep(GRAVEL_START, GRAVEL_FULL, stony));
}

/* Dry steppe turns to green meadow between these wetnesses. */
static const float STEPPE_WETNESS = 0.3F, MEADOW_WETNESS = 0.7F;
/* Tundra takes over between these temperatures above that of glaciers. */
static const float TUNDRA_START_K = 17, TUNDRA_FULL_K = 7;

WS_INLINE vrgb grow_grass(const ws_planet_style *style, const place *p, vf wet, vrgb colour)
{
    const ws_rgb *swatches = style->swatches;
    vrgb grass = vrgb_between(swatches[WS_SWATCH_STEPPE], swatches[WS_SWATCH_MEADOW],
                              vf_ramp(STEPPE_WETNESS, MEADOW_WETNESS, wet));
    colour = vrgb_lerp(colour, grass, ws_grass_cover(wet));
    return vrgb_toward(
        colour, swatches[WS_SWATCH_TUNDRA],
        vf_ramp(TUNDRA_START_K, TUNDRA_FULL_K, p->warmth_k - style->habitat.glacier_k) *
            vf_clamp(0.8F - 0.5F * p->mottle, 0.3F, 1));
}

/* The temperatures between which taiga turns to forest, and forest to jungle. */
static const float FOREST_START_K = 274, FOREST_FULL_K = 284, JUNGLE_START_K = 289,
                   JUNGLE_FULL_K = 298;

WS_INLINE vrgb grow_trees(const ws_shader_row *row, int32_t x, const place *p, vf wet, float blur,
                          vrgb colour)
{
    const ws_rgb *swatches = row->style->swatches;
    vf woods = ws_woodland(wet, p->warmth_k, p->mottle);
    if (!vi_any(woods > WS_WOODS_EDGE - blur))
        return colour;
    vrgb trees = vrgb_between(swatches[WS_SWATCH_TAIGA], swatches[WS_SWATCH_FOREST],
                              vf_ramp(FOREST_START_K, FOREST_FULL_K, p->warmth_k));
    trees = vrgb_toward(trees, swatches[WS_SWATCH_JUNGLE],
                        vf_ramp(JUNGLE_START_K, JUNGLE_FULL_K, p->warmth_k));
    trees = vrgb_scale(trees, 1.12F - 0.3F * p->mottle - 0.2F * p->tint);
    if (row->ground->closeness > 0)
        trees = texture_canopy(row, x, trees);
    vf cover = vf_smoothstep(WS_WOODS_EDGE - blur, WS_WOODS_EDGE + blur, woods);
    return vrgb_lerp(colour, trees, cover * (1 - vf_load(row->ground->cleared + x + 1)));
}

WS_INLINE vrgb expose_rock(const ws_planet_style *style, const place *p, vf steepness, vrgb colour)
{
    colour = vrgb_toward(colour, style->swatches[WS_SWATCH_ROCK],
                         ws_alpine_rock(p->elevation_m, p->mottle, steepness));
    return vrgb_scale(colour, 1.0F - 0.11F * p->mottle);
}

/* The banks of lava glow with its heat. */
WS_INLINE vrgb scorch(const ws_planet_style *style, const place *p, vrgb colour)
{
    vf near = vf_max(vf_ramp(0.3F, 0, p->upland), vf_ramp(-40, 0, -vf_abs(p->elevation_m)));
    return vrgb_toward(colour, style->swatches[WS_SWATCH_SHELF],
                       near * near * vf_clamp(0.1F + 0.35F * p->mottle, 0, 1));
}

/* Dark rock shows through snow between these steepnesses. */
static const float CRAG_START = 0.72F, CRAG_FULL = 1.05F, CRAG_BRIGHTNESS = 0.6F;

/* Snow slides off steep faces, and is blue where the wind has scoured it to ice. */
WS_INLINE vrgb lay_snow(const ws_planet_style *style, const place *p, vf steepness, vf cliffs,
                        vrgb colour)
{
    vf cover = ws_snow_cover(&style->habitat, p->warmth_k) * (1 - cliffs);
    if (!vi_any(cover > 0.0F))
        return colour;
    vf crags = vf_smoothstep(CRAG_START, CRAG_FULL, steepness + 0.15F * p->mottle) *
               vf_ramp(2, 7, p->rugged);
    vf scoured = vf_ramp(0, 1.1F, 0.5F * p->mottle - p->tint);
    vrgb snow =
        vrgb_between(style->swatches[WS_SWATCH_SNOW], style->swatches[WS_SWATCH_ICE], scoured);
    snow = vrgb_toward(snow, ws_rgb_scale(style->swatches[WS_SWATCH_ROCK], CRAG_BRIGHTNESS),
                       crags * 0.5F);
    return vrgb_lerp(colour, snow, cover);
}

/* A colour counts as snow between these values of its green. */
static const float SNOW_GREEN_START = 0.82F, SNOW_GREEN_FULL = 0.93F, SNOW_DIMMING = 0.09F,
                   SNOW_HIGHLIGHT_LOSS = 0.55F;
/* How dark a full shadow is, and how much green and blue the sky gives back to it. */
static const float SHADOW_DEPTH = 0.7F, SKYLIGHT_GREEN = 0.07F, SKYLIGHT_BLUE = 0.3F;
/* The white that a sunlit face gains, and the green and blue that air takes out of it. */
static const float HIGHLIGHT = 0.15F, AIR_GREEN_LOSS = 0.015F, AIR_BLUE_LOSS = 0.06F;

/* Under air, sunlit faces are warmer, and shadows are lit by the blue sky. */
WS_INLINE vrgb shade(vrgb colour, vf light, float shading, float air)
{
    /* Snow is dimmed a little, so that its sunlit faces have room to brighten. */
    vf pale = vf_ramp(SNOW_GREEN_START, SNOW_GREEN_FULL, colour.g);
    light -= pale * (SNOW_DIMMING * shading);
    vf lit = vf_max(light, vf_splat(0)) * (1.0F - SNOW_HIGHLIGHT_LOSS * pale);
    vf dark = 1.0F + vf_min(light, vf_splat(0)) * (SHADOW_DEPTH - 0.1F * air);
    vf sky = (1.0F - dark) * air;
    return (vrgb){colour.r * dark + lit * (HIGHLIGHT + 0.12F * colour.r),
                  colour.g * (dark + SKYLIGHT_GREEN * sky) +
                      lit * (HIGHLIGHT - AIR_GREEN_LOSS * air + 0.11F * colour.g),
                  colour.b * (dark + SKYLIGHT_BLUE * sky) +
                      lit * (HIGHLIGHT - AIR_BLUE_LOSS * air + 0.1F * colour.b)};
}

/* Several short passes over a row pipeline better than one long loop. Most skip the open sea. */
typedef struct row_buffer {
    vrgb colours[WS_ROW_VECTORS];
    vf light[WS_ROW_VECTORS], steepness[WS_ROW_VECTORS], water[WS_ROW_VECTORS];
    vf floor_light[WS_ROW_VECTORS]; /* Without dunes, for the sea. */
    vf cliffs[WS_ROW_VECTORS];      /* Close up: too steep to hold soil. */
    vf cracks[WS_ROW_VECTORS];
    selection land;
    float slanting; /* How much of the light comes from the north-west. */
} row_buffer;

/* Light comes from the north-west, as on a printed relief map. */
static const float LIGHT_FROM_WEST = 0.85F, LIGHT_FROM_NORTH = 0.65F;
/* It moves overhead between these cosines of the latitude. */
static const double OVERHEAD_COSINE = 0.04, SLANTING_COSINE = 0.42;
/* Soil gives way to cliff between these squared gradients: about 38 and 52 degrees. */
static const float CLIFF_START = 0.6F, CLIFF_FULL = 1.6F;

static void light_slopes(const ws_shader_row *row, float shading, row_buffer *restrict e)
{
    relief r = relief_of(row);
    e->land.count = 0;
    /* Light from the north-west would spiral round a pole, so there it comes from overhead. */
    float across =
        row->coords->grid.projection != WS_EQUIRECTANGULAR ? 1 : row->coords->cos_latitude[row->y];
    float slanting = shading * (float)ws_smoothstep(OVERHEAD_COSINE, SLANTING_COSINE, across);
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES) {
        slope s = ground_slope(row, r, x);
        vf level = 1.0F / vf_sqrt(1.0F + s.east * s.east + s.north * s.north);
        e->light[i] = e->floor_light[i] =
            (LIGHT_FROM_WEST * s.east - LIGHT_FROM_NORTH * s.north) * level * slanting +
            (level - 0.85F) * (shading - slanting);
        e->steepness[i] = 1.0F - level * level;
    }
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES) {
        e->water[i] = flooded(row, x);
        e->colours[i] = (vrgb){{0}};
        select_if(&e->land, i, e->water[i] < 1.0F);
    }
    for (int32_t i = 0, x = 0; row->ground->closeness > 0 && x < row->count; i++, x += WS_LANES) {
        slope s = slope_of(row->above->elevation_m, row->ground->elevation_m,
                           row->below->elevation_m, x, 1);
        e->cliffs[i] =
            vf_smoothstep(CLIFF_START, CLIFF_FULL,
                          (s.east * s.east + s.north * s.north) * (r.true_gain * r.true_gain)) *
            row->ground->closeness;
    }
    e->slanting = slanting;
}

/* The half width of a wood's edge, in units of ws_woodland. */
static const float LEAST_EDGE_BLUR = 0.035F, MOST_EDGE_BLUR = 0.2F;

static void add_plants(const ws_shader_row *row, row_buffer *restrict e)
{
    /* Far off, a pixel holds both woods and clearings. Close up, their edges show. */
    float blur = ws_minf(LEAST_EDGE_BLUR + 3 * __builtin_sqrtf(ws_row_pixel(row)), MOST_EDGE_BLUR);
    vf wet[WS_ROW_VECTORS];
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n];
        place p = place_at(row, i * WS_LANES);
        wet[n] = ws_wetness(row->ground, i * WS_LANES + 1, p.warmth_k);
        vrgb soil = e->colours[i];
        e->colours[i] = grow_grass(row->style, &p, wet[n], soil);
        if (row->ground->closeness > 0)
            e->colours[i] =
                texture_grass(row, i * WS_LANES, ws_grass_cover(wet[n]), soil, e->colours[i]);
    }
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n];
        place p = place_at(row, i * WS_LANES);
        e->colours[i] = grow_trees(row, i * WS_LANES, &p, wet[n], blur, e->colours[i]);
    }
}

static void colour_land(const ws_shader_row *row, row_buffer *restrict e)
{
    const ws_planet_style *style = row->style;
    for (int32_t n = 0; n < e->land.count; n++) {
        place p = place_at(row, e->land.vectors[n] * WS_LANES);
        e->colours[e->land.vectors[n]] = bare_ground(style, &p);
    }
    if (style->habitat.alive)
        add_plants(row, e);
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n];
        place p = place_at(row, i * WS_LANES);
        e->colours[i] = expose_rock(style, &p, e->steepness[i], e->colours[i]);
        if (row->ground->closeness > 0) {
            vf steep = e->cliffs[i] * (1 - vf_load(row->ground->sand + i * WS_LANES + 1));
            e->colours[i] = bare_close_ground(row, i * WS_LANES, &p, steep, e->colours[i]);
        }
        if (style->molten)
            e->colours[i] = scorch(style, &p, e->colours[i]);
        else if (style->habitat.alive)
            e->colours[i] =
                lay_snow(style, &p, e->steepness[i],
                         0.8F * vf_load(row->ground->rock + i * WS_LANES + 1), e->colours[i]);
    }
}

/* How far crests are bent, in wavelengths, and the second harmonic that makes them lopsided. */
static const float DUNE_SHORT_BEND = 0.3F, DUNE_LONG_BEND = 0.5F, DUNE_HARMONIC = 0.45F;

/* A rank of dunes on lattice n, with long sunlit backs and short slip faces. */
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
        vf bend = DUNE_SHORT_BEND * vf_wave(ws_lattice_within(&short_bends, x + 1).y) +
                  DUNE_LONG_BEND * vf_wave(ws_lattice_within(&long_bends, x + 1).x);
        vf phase = ws_lattice_within(&rank, x + 1).x + bend + 0.7F * p.mottle + sweep * p.mineral;
        light[i] +=
            (vf_wave(phase) + DUNE_HARMONIC * vf_wave(phase * 2.0F + 0.1F)) * sands[i] * strength;
    }
}

/* Sand hides most of the shading of the relief beneath it, and adds its own. */
static const float SAND_SMOOTHING = 0.85F;
static const double DUNE_CONTRAST = 0.3;

/* From far off, dunes are only shading. Close up they give way to those in the heights. */
static void heap_dunes(const ws_shader_row *row, row_buffer *restrict e)
{
    vf sands[WS_ROW_VECTORS];
    selection sandy = {0};
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n];
        vf sand = ws_dune_cover(&row->style->habitat, row->ground, i * WS_LANES + 1,
                                ws_row_channel(row, WS_MOTTLE, i * WS_LANES)) *
                  (1 - row->ground->closeness);
        e->light[i] *= 1.0F - SAND_SMOOTHING * sand;
        sands[i] = sand;
        select_if(&sandy, i, sand > 0.0F);
    }
    /* Only ranks from 3 to 36 pixels apart are drawn: nearer, the smaller ranks take over. */
    const double largest = 8; /* In octaves below the first lattice. */
    for (int32_t n = 4; sandy.count > 0 && n < WS_LATTICES; n += 2) {
        double apart_px = ws_map_cell_px(row->coords, row->y, &row->style->lines[n]);
        double strength =
            DUNE_CONTRAST * e->slanting * ws_smoothstep(3, 5, apart_px) *
            ws_smoothstep(36, 12, apart_px) *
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
        if (!vi_any(river_at(row, x) > 0.0F))
            continue;
        vrgb river = river_colour(row, &p, x, e->cracks[i]);
        if (row->ground->closeness > 0 && !row->style->molten)
            river =
                clear_shallows(row, x, vf_load(row->ground->river[WS_RIVER_DEPTH] + x + 1) + 0.3F,
                               vf_splat(0), river);
        e->colours[i] = vrgb_lerp(e->colours[i], river, river_at(row, x));
    }
}

/* How much of the floor's shading shows through water, and through cratered ice. */
static const float SEA_FLOOR_RELIEF = 0.16F, CRATERED_ICE_RELIEF = 0.36F;

static void add_waters(const ws_shader_row *row, row_buffer *restrict e)
{
    /* Ice hides the sea's floor, but keeps the craters that fell on it. */
    float ice_relief =
        row->style->planet->atlas->octaves.crater_layers > 0 ? CRATERED_ICE_RELIEF : 0;
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES) {
        if (!vi_any(e->water[i] > 0.0F))
            continue;
        place p = place_at(row, x);
        vf shine = 1.0F + e->floor_light[i] * (SEA_FLOOR_RELIEF + (ice_relief - SEA_FLOOR_RELIEF) *
                                                                      frozen_over(row->style, &p));
        vrgb water = water_colour(row->style, &p, e->cracks[i]);
        if (row->ground->closeness > 0 && !row->style->molten) {
            vf surf =
                vf_select(vf_load(row->ground->lake + x + 1) > 0.0F, vf_splat(0), vf_splat(1));
            water = vrgb_lerp(clear_shallows(row, x, p.depth_m, surf, water), water,
                              frozen_over(row->style, &p));
        }
        e->colours[i] = vrgb_add_scaled(vrgb_scale(e->colours[i], 1.0F - e->water[i]), water,
                                        shine * e->water[i]);
    }
}

static void shade_surface(const ws_shader_row *row, float shading, uint32_t *out)
{
    row_buffer e;
    light_slopes(row, shading, &e);
    find_cracks(row, e.water, e.cracks);
    colour_land(row, &e);
    if (row->style->habitat.alive && shading > 0)
        heap_dunes(row, &e);
    shade_land(row, shading, &e);
    add_waters(row, &e);
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES)
        vu_store(out + x, vrgb_to_hex(e.colours[i]));
}

void WS_KERNEL(ws_shade_colour)(const ws_shader_row *row, uint32_t *out)
{
    shade_surface(row, 1, out);
}

void WS_KERNEL(ws_shade_albedo)(const ws_shader_row *row, uint32_t *out)
{
    shade_surface(row, 0, out);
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

/* Scales the exaggerated slopes for the normal map. */
static const float NORMAL_STRENGTH = 0.6F;

void WS_KERNEL(ws_shade_normals)(const ws_shader_row *row, uint32_t *out)
{
    relief r = relief_of(row);
    for (int32_t x = 0; x < row->count; x += WS_LANES) {
        slope s = ground_slope(row, r, x);
        vf dry = (1.0F - flooded(row, x)) * -NORMAL_STRENGTH;
        vf3 normal = {s.east * dry, s.north * dry, vf_splat(1)};
        normal = vf3_scale(normal, 0.5F / vf_sqrt(vf3_dot(normal, normal)));
        vu_store(out + x, vrgb_to_hex((vrgb){normal.x + 0.5F, normal.y + 0.5F, normal.z + 0.5F}));
    }
}
