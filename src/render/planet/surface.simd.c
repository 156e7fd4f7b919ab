/*
 * The ground as it looks from above by day. A row is built up in passes:
 *
 *   1. Slopes become light (relief.simd.h), and sand seas add their own (dunes.simd.h).
 *   2. Land gets its soil and grass (soil.simd.h), fields (crops.simd.h) and woods (woods.simd.h),
 *      then rock and snow. An airless world gets rays (rays.simd.h), and far towns are smudges.
 *   3. The light is applied, and rivers and seas go over it (liquid.simd.h).
 *
 * Each colour is a blend of the style's swatches, weighted by the ground's channels. Several short
 * passes over a row pipeline better than one long loop, and most skip the open sea.
 */
#include "render/planet/crops.simd.h"
#include "render/planet/dunes.simd.h"
#include "render/planet/liquid.simd.h"
#include "render/planet/rays.simd.h"
#include "render/planet/relief.simd.h"
#include "render/planet/soil.simd.h"
#include "render/planet/woods.simd.h"

typedef struct row_buffer {
    vrgb colours[WS_ROW_VECTORS];
    texture textures[WS_ROW_VECTORS];
    vf light[WS_ROW_VECTORS], steepness[WS_ROW_VECTORS], water[WS_ROW_VECTORS];
    vf floor_light[WS_ROW_VECTORS]; /* Without dunes, for the sea. */
    vf cracks[WS_ROW_VECTORS];
    selection land;
    view view;
    relief relief;
    float slanting; /* How much of the light comes from the north-west. */
} row_buffer;

/* Light comes from the north-west, as on a printed relief map. */
static const float LIGHT_FROM_WEST = 0.85F, LIGHT_FROM_NORTH = 0.65F;
/* It moves overhead between these cosines of the latitude. */
static const double OVERHEAD_COSINE = 0.04, SLANTING_COSINE = 0.42;
static const float MEAN_LEVEL = 0.85F; /* The cosine of a typical slope. */

static void light_slopes(const ws_shader_row *row, row_buffer *restrict e)
{
    /* Light from the north-west would spiral round a pole, so there it comes from overhead. */
    float across =
        row->coords->grid.projection != WS_EQUIRECTANGULAR ? 1 : row->coords->cos_latitude[row->y];
    float sunlight = e->view.sunlight;
    float slanting = sunlight * (float)ws_smoothstep(OVERHEAD_COSINE, SLANTING_COSINE, across);
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES) {
        slope s = shaded_slope(row, &e->relief, x);
        vf level = 1.0F / vf_sqrt(1.0F + s.east * s.east + s.north * s.north);
        e->light[i] = e->floor_light[i] =
            (LIGHT_FROM_WEST * s.east - LIGHT_FROM_NORTH * s.north) * level * slanting +
            (level - MEAN_LEVEL) * (sunlight - slanting);
        e->steepness[i] = 1.0F - level * level;
    }
    e->land.count = 0;
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES) {
        e->water[i] = flooded(row, x);
        e->colours[i] = (vrgb){{0}};
        if (row->ground->closeness > 0 || vi_any(e->water[i] < 1.0F))
            e->textures[i] = texture_at(row, x);
        select_if(&e->land, i, e->water[i] < 1.0F);
    }
    e->slanting = slanting;
}

static const float PLOUGH_SMOOTHING = 0.85F; /* The share of small bumps that farming levels. */

static void paint_fields(const ws_shader_row *row, const ws_farm_row *fields,
                         row_buffer *restrict e)
{
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n], x = i * WS_LANES;
        vf farmed = vf_load(fields->farmed + x);
        if (!vi_any(farmed > 0.0F))
            continue;
        e->colours[i] =
            vrgb_lerp(e->colours[i],
                      crop_colour(row->style, fields, x, &e->textures[i], e->view.pixel_m), farmed);
        e->light[i] *= 1 - PLOUGH_SMOOTHING * row->ground->closeness * farmed;
    }
}

static const variation HEDGE_THICKNESS = {.mean = 0.85F, .grain = 0.8F, .fine = 0.35F};

/* Paints soil, grass and fields, and leaves each vector's share of trees in density. */
static void paint_open_ground(const ws_shader_row *row, const tree_detail *detail,
                              row_buffer *restrict e, vf *density)
{
    ws_farm_row fields;
    bool farms = WS_KERNEL(ws_find_fields)(&row->style->farmland, row->coords, row->y, row->ground,
                                           1, row->count, &fields);
    vf wet[WS_ROW_VECTORS];
    vi shown[WS_ROW_VECTORS];
    selection open;
    open.count = 0;
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n], x = i * WS_LANES;
        place p = place_at(row, x);
        vf farmed = farms ? vf_load(fields.farmed + x) : vf_splat(0);
        wet[i] = ws_wetness(row->ground, x + 1, p.warmth_k);
        density[i] = tree_density(&p, &e->textures[i], wet[i], &e->view) *
                     (1 - vf_load(row->ground->cleared + x + 1)) * (1 - farmed);
        if (farms && fields.distinct > 0 && vi_any(farmed > 0.0F))
            density[i] += vf_load(fields.hedge + x) * farmed *
                          vf_clamp(by_texture(HEDGE_THICKNESS, &e->textures[i]), 0, 1);
        /* Ground that is wholly hidden stays black, whether or not the other lanes need it. */
        shown[i] = (farmed < 1.0F) & (density[i] < (detail->real > 0 ? 2.0F : 1.0F));
        select_if(&open, i, shown[i]);
    }
    for (int32_t n = 0; n < open.count; n++) {
        int32_t i = open.vectors[n];
        place p = place_at(row, i * WS_LANES);
        e->colours[i] = vrgb_scale(grass_colour(row->style, &p, &e->textures[i], wet[i], &e->view),
                                   vf_select(shown[i], vf_splat(1), vf_splat(0)));
    }
    if (farms)
        paint_fields(row, &fields, e);
}

static void paint_plants(const ws_shader_row *row, row_buffer *restrict e)
{
    tree_detail detail = tree_detail_of(&e->view, row->ground->closeness > 0);
    vf density[WS_ROW_VECTORS];
    paint_open_ground(row, &detail, e, density);
    selection wooded;
    wooded.count = 0;
    for (int32_t n = 0; n < e->land.count; n++)
        select_if(&wooded, e->land.vectors[n], density[e->land.vectors[n]] > 0.0F);
    canopy crowns;
    if (detail.crowns > 0)
        draw_canopy(row, &e->view, &wooded, density, &crowns);
    for (int32_t n = 0; n < wooded.count; n++) {
        int32_t i = wooded.vectors[n];
        place p = place_at(row, i * WS_LANES);
        const texture *t = &e->textures[i];
        e->colours[i] =
            paint_trees(row->style, &e->view, &detail, t, foliage_colour(row->style, &p, t),
                        density[i], &crowns, i, e->colours[i]);
    }
}

/* Soil gives way to cliff between these squared gradients: about 38 and 52 degrees. */
static const float CLIFF_START = 0.6F, CLIFF_FULL = 1.6F;
/* Of all ground. */
static const variation BRIGHTNESS = {.mean = 1, .mottle = -0.08F, .grain = 0.05F};
static const float ORBIT_SPECKLE = 0.025F, AERIAL_SPECKLE = 0.07F;

static void paint_rock_and_snow(const ws_shader_row *row, row_buffer *restrict e)
{
    const ws_planet_style *style = row->style;
    float closeness = row->ground->closeness,
          per_squared_m = 1 / (e->view.pixel_m * e->view.pixel_m);
    float speckle = ORBIT_SPECKLE + (AERIAL_SPECKLE - ORBIT_SPECKLE) * e->view.aerial;
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n], x = i * WS_LANES;
        place p = place_at(row, x);
        const texture *t = &e->textures[i];
        vrgb colour = e->colours[i];
        vf alpine = ws_alpine_rock(p.elevation_m, p.mottle, e->steepness[i]);
        if (vi_any(alpine > 0.0F))
            colour = vrgb_toward(colour, style->swatches[WS_SWATCH_ROCK], alpine);
        colour = vrgb_scale(colour, by_both(BRIGHTNESS, &p, t) + speckle * t->fine -
                                        style->ejecta_glare * closeness);
        if (closeness > 0) {
            slope s = rise_at(row, &e->relief, x);
            vf cliff = vf_smoothstep(CLIFF_START, CLIFF_FULL,
                                     (s.east * s.east + s.north * s.north) * per_squared_m);
            colour = bare_close_ground(row, x, &p, t, cliff * closeness, colour);
        }
        if (style->molten)
            colour = scorch(style, &p, colour);
        else if (style->habitat.alive)
            colour = lay_snow(row, x, &p, t, &e->view, e->steepness[i], colour);
        e->colours[i] = colour;
    }
}

/* A town from afar is a grey speckle, which thins towards a ragged edge. */
static const variation SUBURBS = {.mean = -0.45F, .patches = 0.3F, .fine = 0.5F},
                       ROOFS = {.mean = 1.1F, .fine = 0.22F};
static const float TOWN_DENSITY = 2.4F, TOWN_OPACITY = 0.95F;
/* One that is only a few pixels wide is paler and whole, or it would be lost in the land. */
static const float TINY_START_PX = 14, TINY_BRIGHTENING = 0.4F;

static void paint_smudge(const ws_shader_row *row, const ws_smudge *smudge, row_buffer *restrict e)
{
    float down = ((float)row->y - smudge->y) / smudge->half_height;
    float tiny = (float)ws_smoothstep(TINY_START_PX, 1, smudge->half_height);
    ws_rgb colour = ws_rgb_scale(row->style->town, 1 + TINY_BRIGHTENING * tiny);
    for (int32_t n = 0; n < e->land.count && down * down < 1; n++) {
        int32_t i = e->land.vectors[n];
        const texture *t = &e->textures[i];
        vf right = (vf_from_int(vi_ramp() + (i * WS_LANES + 1)) - smudge->x) / smudge->half_width;
        vf inside = vf_max(1 - right * right - down * down, vf_splat(0));
        vf built = vf_min(TOWN_DENSITY * inside + by_texture(SUBURBS, t) * (1 - tiny), 4 * inside);
        e->colours[i] = vrgb_lerp(e->colours[i], vrgb_tinted(colour, by_texture(ROOFS, t)),
                                  vf_clamp(built, 0, TOWN_OPACITY) * smudge->opacity);
    }
}

static void paint_land(const ws_shader_row *row, row_buffer *restrict e)
{
    const ws_planet_style *style = row->style;
    bool barren = style->planet->traits.type == WS_PLANET_BARREN;
    for (int32_t n = 0; n < e->land.count && !style->habitat.alive; n++) {
        int32_t i = e->land.vectors[n];
        place p = place_at(row, i * WS_LANES);
        e->colours[i] = barren ? regolith_colour(style, &p, &e->textures[i], e->steepness[i])
                               : soil_colour(style, &p, &e->textures[i]);
    }
    if (style->habitat.alive && e->land.count > 0)
        paint_plants(row, e);
    paint_rock_and_snow(row, e);
    if (style->planet->atlas->octaves.crater_layers == WS_CRATER_LAYERS)
        brighten_rays(row, &e->land, e->textures, e->colours);
    for (int32_t i = 0; i < row->smudge_count; i++)
        paint_smudge(row, &row->smudges[i], e);
}

static void shade_land(const ws_shader_row *row, row_buffer *restrict e)
{
    if (row->style->habitat.alive && row->ground->closeness < 1)
        shade_dunes(row, &e->land, e->slanting, e->light);
    float air = ws_style_air(row->style);
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n];
        e->colours[i] = shade(e->colours[i], e->light[i], air);
    }
}

static void paint_rivers(const ws_shader_row *row, row_buffer *restrict e)
{
    for (int32_t n = 0; n < e->land.count; n++) {
        int32_t i = e->land.vectors[n], x = i * WS_LANES;
        if (!vi_any(river_at(row, x) > 0.0F))
            continue;
        place p = place_at(row, x);
        vrgb river = river_colour(row, &p, x, e->cracks[i]);
        if (row->ground->closeness > 0 && !row->style->molten)
            river = clear_shallows(row, x, &e->textures[i],
                                   vf_load(row->ground->river[WS_RIVER_DEPTH] + x + 1) + 0.3F,
                                   vf_splat(0), river);
        e->colours[i] = vrgb_lerp(e->colours[i], river, river_at(row, x));
    }
}

/* How much of the floor's shading shows through water from orbit, and through ice. */
static const float SEA_FLOOR_RELIEF = 0.1F, ICE_RELIEF = 0.1F, CRATERED_ICE_RELIEF = 0.45F;
static const variation ICE_BRIGHTNESS = {.mean = 1, .grain = 0.04F, .fine = 0.015F};

static void paint_seas(const ws_shader_row *row, row_buffer *restrict e)
{
    const ws_planet_style *style = row->style;
    float ice_relief =
        style->planet->atlas->octaves.crater_layers > 0 ? CRATERED_ICE_RELIEF : ICE_RELIEF;
    float floor_relief = SEA_FLOOR_RELIEF * (style->molten ? 1 : 1 - e->view.aerial);
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES) {
        if (!vi_any(e->water[i] > 0.0F))
            continue;
        place p = place_at(row, x);
        vf frozen = frozen_over(style, &p);
        vf shine = 1.0F + e->floor_light[i] * (floor_relief + (ice_relief - floor_relief) * frozen);
        vrgb water = water_colour(style, &p, e->cracks[i], e->view.zoom);
        if (row->ground->closeness > 0 && !style->molten) {
            vf surf =
                vf_select(vf_load(row->ground->lake + x + 1) > 0.0F, vf_splat(0), vf_splat(1));
            water =
                vrgb_lerp(clear_shallows(row, x, &e->textures[i], p.depth_m, surf, water),
                          vrgb_scale(water, by_texture(ICE_BRIGHTNESS, &e->textures[i])), frozen);
        }
        e->colours[i] = vrgb_add_scaled(vrgb_scale(e->colours[i], 1.0F - e->water[i]), water,
                                        shine * e->water[i]);
    }
}

static void shade_surface(const ws_shader_row *row, float sunlight, uint32_t *out)
{
    row_buffer e;
    e.view = view_of(row, sunlight);
    e.relief = relief_of(row, &e.view);
    light_slopes(row, &e);
    find_cracks(row, e.water, e.cracks);
    paint_land(row, &e);
    if (sunlight > 0)
        shade_land(row, &e);
    paint_rivers(row, &e);
    paint_seas(row, &e);
    bool tile = row->coords->grid.projection == WS_MERCATOR;
    for (int32_t i = 0, x = 0; x < row->count; i++, x += WS_LANES) {
        vu pixels = vrgb_to_hex(e.colours[i]);
        vu_store(out + x, tile ? ws_coarsen(pixels, e.water[i] + river_at(row, x) > 0.5F) : pixels);
    }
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
    view v = view_of(row, 1);
    relief r = relief_of(row, &v);
    for (int32_t x = 0; x < row->count; x += WS_LANES) {
        slope s = shaded_slope(row, &r, x);
        vf dry = (1.0F - flooded(row, x)) * -NORMAL_STRENGTH;
        vf3 normal = {s.east * dry, s.north * dry, vf_splat(1)};
        normal = vf3_scale(normal, 0.5F / vf_sqrt(vf3_dot(normal, normal)));
        vu_store(out + x, vrgb_to_hex((vrgb){normal.x + 0.5F, normal.y + 0.5F, normal.z + 0.5F}));
    }
}
