/*
 * The colours of grass, fields and woods.
 *
 * A wood is drawn in three ways as it nears. From afar it is a rough, dark surface. Once a crown is
 * two pixels wide it is a pattern of discs on noise lattices. Closer still, scenery.c draws the
 * real trees, and only the floor beneath them is left here.
 */
#ifndef WS_RENDER_PLANET_PLANTS_SIMD_H
#define WS_RENDER_PLANET_PLANTS_SIMD_H

#include "gen/planet/ground/noise_lattice.simd.h"
#include "render/planet/scenery.h"
#include "render/planet/soil.simd.h"

/* Dry steppe turns to green meadow between these wetnesses. */
static const float STEPPE_WETNESS = 0.3F, MEADOW_WETNESS = 0.8F;
static const float SCRUB_OPACITY = 0.3F;
/* Tundra takes over between these temperatures above that of glaciers. */
static const float TUNDRA_START_K = 17, TUNDRA_FULL_K = 7;

WS_INLINE vrgb grow_grass(const ws_planet_style *style, const place *p, const texture *t, vf wet,
                          const view *v)
{
    const ws_rgb *swatches = style->swatches;
    vf lush =
        vf_ramp(STEPPE_WETNESS, MEADOW_WETNESS, wet) * 0.85F + 0.2F * t->patches - 0.4F * t->grain;
    vrgb grass = vrgb_between(swatches[WS_SWATCH_STEPPE], swatches[WS_SWATCH_MEADOW],
                              vf_clamp(lush, -0.1F, 1.2F));
    /* Heath and scrub darken it in blotches. */
    vf scrub =
        vf_ramp(0.1F, 0.9F, 0.3F * t->patches + 0.6F * t->fine - 0.8F * t->grain) * v->aerial;
    grass = vrgb_toward(vrgb_scale(grass, 1.03F + (0.07F * v->aerial) * t->fine),
                        swatches[WS_SWATCH_TAIGA], SCRUB_OPACITY * scrub);
    /* Thin grass grows in tufts, with bare soil between. */
    vf cover = ws_grass_cover(wet);
    cover += cover * (1 - cover) * (0.7F * t->fine - 1.2F * t->grain);
    if (vi_any(cover < 1.0F))
        grass = vrgb_lerp(grass, soil_colour(style, p, t), vf_clamp(1 - cover, 0, 1));
    vf tundra = vf_ramp(TUNDRA_START_K, TUNDRA_FULL_K, p->warmth_k - style->habitat.glacier_k);
    if (!vi_any(tundra > 0.0F))
        return grass;
    return vrgb_toward(
        grass, swatches[WS_SWATCH_TUNDRA],
        tundra * vf_clamp(0.8F - 0.5F * p->mottle + 0.15F * t->patches + 0.4F * t->grain, 0.3F, 1));
}

/* A tractor's wheelings, and the rows of the crop between them. */
static const float TRAMLINE_SPACING_M = 15, TRAMLINE_M = 1.6F, CROP_ROW_M = 3.75F;
static const float MARGIN_M = 2.5F, HEADLAND_M = 11;

/* How a field's brightness varies across its furrows. Each pattern fades before it would alias. */
WS_INLINE vf furrows(const ws_farm_row *fields, int32_t x, float pixel_m)
{
    vf edge_m = vf_load(fields->edge_m + x);
    /* At a field's edge the plough turns, and its furrows follow the edge. */
    vf across = vf_select(edge_m < HEADLAND_M, edge_m, vf_load(fields->furrow_m + x)) + 4096;
    vf passes = across * (1 / TRAMLINE_SPACING_M);
    vf bands = vf_wave(passes * 0.31F + 0.3F * vf_wave(passes * 0.13F)) *
               (0.025F * ws_clampf(2 - pixel_m / 8, 0, 1));
    if (pixel_m > TRAMLINE_SPACING_M / 2.5F)
        return bands;
    vf off_line_m = vf_abs(vf_fraction(passes) - 0.5F) * TRAMLINE_SPACING_M;
    float reach_m = ws_maxf(pixel_m, TRAMLINE_M * 0.6F);
    float depth = 0.09F * ws_minf(TRAMLINE_M / reach_m, 1) *
                  ws_minf(3 - 7.5F * pixel_m / TRAMLINE_SPACING_M, 1);
    return bands - depth * vf_max(1 - off_line_m * (1 / reach_m), vf_splat(0)) +
           vf_wave(across * (1 / CROP_ROW_M)) *
               (0.028F * ws_clampf(2 - 5 * pixel_m / CROP_ROW_M, 0, 1));
}

/* Fields too small to tell apart take the mean of their crops. */
WS_INLINE vrgb crop_colour(const ws_planet_style *style, const ws_farm_row *fields, int32_t x,
                           const texture *t, const view *v)
{
    vf dryness = vf_load(fields->dryness + x);
    vrgb mean = vrgb_between(style->wet_farmland, style->dry_farmland, dryness);
    if (fields->distinct <= 0)
        return mean;
    vu hash = vu_load(fields->field + x);
    /* A vector seldom crosses more than two or three fields. */
    vi crops = vi_load(fields->crop + x);
    vrgb colour = vrgb_splat(style->crops[crops[0]]);
    for (uint32_t others = vi_bits(crops != crops[0]); others;) {
        int32_t crop = fields->crop[x + __builtin_ctz(others)];
        vrgb own = vrgb_splat(style->crops[crop]);
        vi same = crops == crop;
        colour = (vrgb){vf_select(same, own.r, colour.r), vf_select(same, own.g, colour.g),
                        vf_select(same, own.b, colour.b)};
        others &= ~vi_bits(same);
    }
    /* Crops ripen unevenly, and damp soil shows through them. */
    colour = vrgb_lerp(colour, mean, 0.14F + 0.1F * t->patches + 0.16F * t->grain);
    vf tilled = vf_from_bits(hash, 20);
    vf tone = 1 + 0.09F * vf_from_bits(hash, 6) + 0.09F * t->grain * vf_from_bits(hash, 9) +
              0.02F * t->fine +
              furrows(fields, x, v->pixel_m) * vf_clamp(1.2F + 1.4F * tilled, 0.15F, 2);
    vf margin = vf_clamp((MARGIN_M - vf_load(fields->edge_m + x)) * (1 / v->pixel_m) + 0.5F, 0,
                         ws_minf(2 * MARGIN_M / v->pixel_m, 1));
    colour = vrgb_lerp(vrgb_scale(colour, tone),
                       vrgb_tinted(style->wet_farmland, 0.85F + 0.2F * t->fine),
                       margin * (0.7F + 0.4F * t->grain));
    return vrgb_lerp(mean, colour, vf_splat(fields->distinct));
}

/* The temperatures between which taiga turns to forest, and forest to jungle. */
static const float FOREST_START_K = 274, FOREST_FULL_K = 284, JUNGLE_START_K = 289,
                   JUNGLE_FULL_K = 298;

/* Dark stands of conifers lie among the broadleaves, and young growth is paler. */
WS_INLINE vrgb foliage_colour(const ws_planet_style *style, const place *p, const texture *t)
{
    const ws_rgb *swatches = style->swatches;
    vrgb trees = vrgb_between(swatches[WS_SWATCH_FOREST], swatches[WS_SWATCH_JUNGLE],
                              vf_ramp(JUNGLE_START_K, JUNGLE_FULL_K, p->warmth_k));
    vf stands = vf_ramp(-0.2F, 0.7F, t->patches + 0.9F * t->grain);
    trees = vrgb_toward(trees, swatches[WS_SWATCH_TAIGA],
                        vf_max(vf_ramp(FOREST_FULL_K, FOREST_START_K, p->warmth_k), 0.7F * stands));
    return vrgb_scale(trees, 1.08F - 0.12F * stands - 0.08F * p->mottle - 0.15F * p->tint);
}

/* Lone trees cover this share of grassland, times its wetness. A savanna has three times more. */
static const float LONE_TREES = 0.035F;
/* The half width of a wood's edge, in units of ws_woodland: from an aircraft, and from orbit. */
static const float NEAR_EDGE_BLUR = 0.035F, FAR_EDGE_BLUR = 0.2F;

/* The share of the ground that is under trees. */
WS_INLINE vf tree_density(const place *p, const texture *t, vf wet, const view *v)
{
    float blur = FAR_EDGE_BLUR + (NEAR_EDGE_BLUR - FAR_EDGE_BLUR) * v->aerial;
    vf woods = vf_smoothstep(WS_WOODS_EDGE - blur, WS_WOODS_EDGE + blur,
                             ws_woodland(wet, p->warmth_k, p->mottle) + 0.02F * t->fine);
    vf lone = LONE_TREES * vf_min(wet, vf_splat(0.75F)) * vf_ramp(267, 269, p->warmth_k) *
              (1 + 2 * vf_ramp(292, 294, p->warmth_k));
    return vf_max(woods, lone);
}

static const float CANOPY_CELL_M = 12, SCATTERED = 0.1F;
/* The pattern of crowns fades in between these sizes of pixel. */
static const double FAINTEST_CROWNS_M = 6.5, CLEAREST_CROWNS_M = 4;
static const float CROWN_SHADOW_CELLS = 0.16F, CROWN_SHADOW_DEPTH = 0.5F;

/* How much of each pixel is under a crown or in its shadow, and how bright the crown is. */
typedef struct canopy {
    vf cover[WS_ROW_VECTORS], shadow[WS_ROW_VECTORS], light[WS_ROW_VECTORS];
} canopy;

/* One crown to a cell, wherever its hash is under the density. size scales them all. */
WS_INLINE void add_crowns(const ws_lattice_row *cells, vf2 sun, vf cell_px, vf size, vf density,
                          int32_t i, canopy *out)
{
    ws_lattice_place cell = ws_lattice_locate(cells, i * WS_LANES + 1);
    vu hash = vu_scramble(cell.key);
    vf rank = vf_from_fraction(hash), luck = vf_from_fraction(hash << 24);
    vf radius = (0.24F + 0.26F * luck) * size * vf_clamp((density * 1.05F - rank) * 200, 0, 1);
    vf2 at = ws_disc_offset(cell.within, hash, 0.22F + 0.24F * luck);
    vf squared = vf2_squared(at), sunward = at.x * sun.x + at.y * sun.y;
    /* Near a disc's edge, its squared radius less the squared distance is linear enough. */
    vf cover = vf_clamp((radius * radius - squared) * cell_px * 1.3F + 1.2F * radius, 0, 1);
    vf behind =
        squared + (2 * CROWN_SHADOW_CELLS) * sunward + CROWN_SHADOW_CELLS * CROWN_SHADOW_CELLS;
    vf shadow = vf_clamp((radius * radius - behind) * cell_px * 1.3F + radius, 0, 1);
    vf light = 1.12F + 0.85F * sunward - 0.4F * squared + 0.22F * vf_from_bits(hash, 12);
    out->light[i] =
        vf_lerp(out->light[i], light, cover / (cover + out->cover[i] * (1 - cover) + 1e-4F));
    out->cover[i] += cover - cover * out->cover[i];
    out->shadow[i] = vf_max(out->shadow[i], shadow);
}

/*
 * The two stacks of lattices interleave, with two rungs to an octave. Each sample takes the two
 * rungs whose cells are nearest to CANOPY_CELL_M, and their crowns shrink as they hand over.
 */
static inline void draw_canopy(const ws_shader_row *row, const view *v, const selection *where,
                               const vf *density, canopy *out)
{
    const ws_planet_style *style = row->style;
    const ws_scattered_row *scattered = ws_map_scattered(row->coords, row->y);
    float round_m = (float)(WS_TAU * 1000 * style->planet->traits.radius_km);
    float equator = 2 * vf_log2(vf_splat(round_m / (CANOPY_CELL_M * style->lines[0].cells)))[0];
    float middle = equator - 2 * row->coords->scale_log2[row->y];
    for (int32_t n = 0; n < where->count; n++) {
        int32_t i = where->vectors[n];
        out->cover[i] = out->shadow[i] = out->light[i] = vf_splat(0);
    }
    for (int32_t rung = ws_maxi((int32_t)middle - 2, 0);
         rung < ws_mini((int32_t)middle + 4, 2 * WS_LATTICES); rung++) {
        if (fabsf((float)rung - middle) > (scattered ? 2.5F : 1.1F))
            continue;
        const ws_noise_lattice *lattice = &(rung % 2 ? style->spots : style->lines)[rung / 2];
        ws_lattice_row cells = ws_lattice_row_at(lattice, row->coords, row->y);
        float slant = 0.7F * v->sunlight;
        vf2 sun =
            vf2_turn((vf2){vf_splat(-slant), vf_splat(slant)}, lattice->cosine, lattice->sine);
        for (int32_t n = 0; n < where->count; n++) {
            int32_t i = where->vectors[n];
            vf best = scattered ? equator - 2 * vf_load(scattered->scale_log2 + i * WS_LANES + 1)
                                : vf_splat(middle);
            vf size = vf_ramp(1.1F, 0.9F, vf_abs(best - (float)rung));
            /* Scattered trees all come from one of the two rungs, which halves their cost. */
            vf share = density[i] *
                       vf_select(density[i] < SCATTERED, vf_splat(rung % 2 ? 0 : 2), vf_splat(1));
            if (vi_any(size * share > 0.0F))
                add_crowns(&cells, sun, vf_splat(CANOPY_CELL_M / v->pixel_m), size, share, i, out);
        }
    }
}

/* How a row's trees are drawn. The first two are from 0 to 1. */
typedef struct tree_detail {
    float crowns, real;
    float roughness; /* The contrast of a canopy whose crowns are smaller than its pixels. */
    float specks;    /* How far such trees gather into whole pixels. */
} tree_detail;

static inline tree_detail tree_detail_of(const view *v, bool close)
{
    /* On a small planet pixels may be this fine before the ground has its close-up relief. */
    float real =
        close ? (float)ws_smoothstep(WS_FAINTEST_TREES_M, WS_CLEAREST_TREES_M, v->pixel_m) : 0;
    float crown_px = CANOPY_CELL_M / v->pixel_m;
    return (tree_detail){
        .crowns =
            (float)ws_smoothstep(FAINTEST_CROWNS_M, CLEAREST_CROWNS_M, v->pixel_m) * (1 - real),
        .real = real,
        .roughness = ws_minf(0.14F * v->aerial + 0.24F * crown_px, 0.36F),
        .specks = ws_minf(0.6F * crown_px, 0.7F) * (1 - real)};
}

/* The floor of a wood, beside its leaves. Albedo has no shade, so there it is leaf litter. */
static const float GAP_BRIGHTNESS = 0.5F, FLOOR_BRIGHTNESS = 0.8F, LITTER = 0.3F;

WS_INLINE vrgb grow_trees(const ws_planet_style *style, const view *v, const tree_detail *detail,
                          const texture *t, vrgb leaves, vf density, const canopy *c, int32_t i,
                          vrgb ground)
{
    vf closed = vf_ramp(0.15F, 0.9F, density);
    vrgb colour = ground;
    if (detail->real > 0) {
        vrgb floor =
            vrgb_toward(leaves, style->swatches[WS_SWATCH_GRAVEL],
                        vf_clamp(LITTER + 0.3F * t->grain, 0, 1) * (1 - 0.6F * v->sunlight));
        floor = vrgb_scale(floor, 1 - (1 - FLOOR_BRIGHTNESS) * v->sunlight + 0.25F * t->fine);
        colour = vrgb_lerp(ground, floor, closed * 0.9F);
    }
    if (detail->crowns + detail->real < 1) {
        vf speck = vf_clamp((density - 0.5F - t->fine * (0.5F / FINE_WHITE)) * 30, 0, 1) *
                   vf_ramp(0, 0.005F, density);
        vrgb far =
            vrgb_lerp(ground, vrgb_scale(leaves, 1 + detail->roughness * t->fine),
                      vf_lerp(density, vf_max(speck, closed * closed), vf_splat(detail->specks)));
        colour = vrgb_lerp(far, colour, vf_splat(detail->real));
    }
    if (detail->crowns > 0) {
        vrgb near = vrgb_scale(ground, 1 - c->shadow[i] * (CROWN_SHADOW_DEPTH * v->sunlight));
        near = vrgb_lerp(
            near, vrgb_scale(leaves, GAP_BRIGHTNESS + 0.3F * t->fine + 0.4F * (1 - c->shadow[i])),
            closed);
        near = vrgb_lerp(near, vrgb_scale(leaves, c->light[i] + 0.27F * t->fine), c->cover[i]);
        colour = vrgb_lerp(colour, near, vf_splat(detail->crowns));
    }
    return colour;
}

#endif
