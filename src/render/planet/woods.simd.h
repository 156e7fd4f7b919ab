/*
 * The colours of woods, hedges and lone trees.
 *
 * A wood is drawn in three ways as it nears. From afar it is a rough, dark surface. Once a crown is
 * two pixels wide it is a pattern of discs on noise lattices. Closer still, scenery.c draws the
 * real trees, and only the floor beneath them is left here.
 */
#ifndef WS_RENDER_PLANET_WOODS_SIMD_H
#define WS_RENDER_PLANET_WOODS_SIMD_H

#include "gen/planet/ground/noise_lattice.simd.h"
#include "render/planet/scenery.h"
#include "render/planet/texture.simd.h"

/* Dark stands of conifers lie among the broadleaves. */
static const variation STANDS = {.mean = 0.22F, .patches = 1.1F, .grain = 1},
                       LEAF_BRIGHTNESS = {.mean = 1.08F, .mottle = -0.08F, .tint = -0.15F};
static const float STAND_CONIFERS = 0.7F, STAND_DARKENING = 0.12F;

WS_INLINE vrgb foliage_colour(const ws_planet_style *style, const place *p, const texture *t)
{
    const ws_rgb *swatches = style->swatches;
    vrgb trees = vrgb_between(swatches[WS_SWATCH_FOREST], swatches[WS_SWATCH_JUNGLE],
                              vf_ramp(WS_JUNGLE_START_K, WS_JUNGLE_FULL_K, p->warmth_k));
    vf stands = vf_clamp(by_texture(STANDS, t), 0, 1);
    vf cold = vf_ramp(WS_FOREST_FULL_K, WS_FOREST_START_K, p->warmth_k);
    trees = vrgb_toward(trees, swatches[WS_SWATCH_TAIGA], vf_max(cold, STAND_CONIFERS * stands));
    return vrgb_scale(trees, by_place(LEAF_BRIGHTNESS, p) - STAND_DARKENING * stands);
}

/* Lone trees cover this share of grassland, times its wetness. A savanna has three times more. */
static const float LONE_TREES = 0.035F, WETTEST_GRASSLAND = 0.75F, COLDEST_TREE_K = 268,
                   SAVANNA_K = 293;
static const float DRIEST_TREES = 0.05F, LONE_TREES_GONE_M = 36;
/* The half width of a wood's edge, in units of ws_woodland: from an aircraft, and from orbit. */
static const float NEAR_EDGE_BLUR = 0.035F, FAR_EDGE_BLUR = 0.2F, EDGE_FRAYING = 0.02F;

/* The share of the ground that is under trees. */
WS_INLINE vf tree_density(const place *p, const texture *t, vf wet, const view *v)
{
    float blur = FAR_EDGE_BLUR + (NEAR_EDGE_BLUR - FAR_EDGE_BLUR) * v->aerial;
    vf woods = vf_smoothstep(WS_WOODS_EDGE - blur, WS_WOODS_EDGE + blur,
                             ws_woodland(wet, p->warmth_k, p->mottle) + EDGE_FRAYING * t->fine);
    float shown = ws_minf(2 - 2 * v->pixel_m / LONE_TREES_GONE_M, 1);
    if (shown <= 0)
        return woods;
    vf lone = (LONE_TREES * shown) * vf_min(wet - DRIEST_TREES, vf_splat(WETTEST_GRASSLAND)) *
              vf_ramp(-1, 1, p->warmth_k - COLDEST_TREE_K) *
              (1 + 2 * vf_ramp(-1, 1, p->warmth_k - SAVANNA_K));
    return vf_max(woods, lone);
}

static const float CANOPY_CELL_M = 12;
static const float SCATTERED = 0.1F; /* The density under which trees stand alone. */
static const float RUNG_WHOLE = 0.9F, RUNG_GONE = 1.1F, SUN_SLANT = 0.7F;
/* In cells. A crown may reach a little past its cell, where it is cut off unnoticed. */
static const float LEAST_CROWN = 0.24F, CROWN_SPREAD = 0.26F, CROWN_OVERHANG = 0.03F,
                   CROWN_SHADOW = 0.16F;
/* A crown's brightness: at its middle, towards the sun and the rim, and from tree to tree. */
static const float CROWN_LIGHT = 1.12F, SUNWARD_LIGHT = 0.85F, RIM_DARKENING = 0.4F,
                   CROWN_TONES = 0.22F;

/* How much of each pixel is under a crown or in its shadow, and how bright the crown is. */
typedef struct canopy {
    vf cover[WS_ROW_VECTORS], shadow[WS_ROW_VECTORS], light[WS_ROW_VECTORS];
} canopy;

/* Near a disc's edge, the difference of the squares is linear enough to antialias it. */
WS_INLINE vf disc_cover(vf radius, vf squared, vf cell_px)
{
    const float per_square = 1.3F; /* 1 over a typical diameter. */
    return vf_clamp(((radius * radius - squared) * cell_px + radius) * per_square, 0, 1);
}

/* A vector's cells. Each has one crown if its hash is under the density. */
typedef struct crown_cells {
    vf2 within;
    vu hash;
    vf size; /* It scales the crown, and is 0 where there is none. */
} crown_cells;

WS_INLINE void add_crowns(const crown_cells *cells, vf2 sun, vf cell_px, int32_t i, canopy *out)
{
    vu hash = cells->hash;
    vf full = LEAST_CROWN + CROWN_SPREAD * vf_from_fraction(hash << 24),
       radius = full * cells->size;
    vf2 at = ws_disc_offset(cells->within, hash, full - CROWN_OVERHANG);
    vf squared = vf2_squared(at), sunward = at.x * sun.x + at.y * sun.y;
    vf cover = disc_cover(radius, squared, cell_px);
    vf behind = squared + (2 * CROWN_SHADOW) * sunward + CROWN_SHADOW * CROWN_SHADOW;
    vf light = CROWN_LIGHT + SUNWARD_LIGHT * sunward - RIM_DARKENING * squared +
               CROWN_TONES * vf_from_bits(hash, 12);
    out->light[i] = vf_select(cover > out->cover[i], light, out->light[i]);
    out->cover[i] += cover - cover * out->cover[i];
    out->shadow[i] = vf_max(out->shadow[i], disc_cover(radius, behind, cell_px));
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
        if (fabsf((float)rung - middle) > (scattered ? 2 * RUNG_GONE : RUNG_GONE))
            continue;
        const ws_noise_lattice *lattice = &(rung % 2 ? style->spots : style->lines)[rung / 2];
        ws_lattice_row cells = ws_lattice_row_at(lattice, row->coords, row->y);
        float slant = SUN_SLANT * v->sunlight;
        vf2 sun =
            vf2_turn((vf2){vf_splat(-slant), vf_splat(slant)}, lattice->cosine, lattice->sine);
        crown_cells found[WS_ROW_VECTORS];
        selection crowned;
        crowned.count = 0;
        for (int32_t n = 0; n < where->count; n++) {
            int32_t i = where->vectors[n];
            vf best = scattered ? equator - 2 * vf_load(scattered->scale_log2 + i * WS_LANES + 1)
                                : vf_splat(middle);
            vf size = vf_ramp(RUNG_GONE, RUNG_WHOLE, vf_abs(best - (float)rung));
            /* Scattered trees all come from one of the two rungs, which halves their cost. */
            vf share = density[i] *
                       vf_select(density[i] < SCATTERED, vf_splat(rung % 2 ? 0 : 2), vf_splat(1));
            if (!vi_any(size * share > 0.0F))
                continue;
            ws_lattice_place cell = ws_lattice_locate(&cells, i * WS_LANES + 1);
            vu hash = vu_scramble(cell.key);
            found[i] = (crown_cells){cell.within, hash,
                                     vf_select(vf_from_fraction(hash) < share, size, vf_splat(0))};
            select_if(&crowned, i, found[i].size > 0.0F);
        }
        for (int32_t n = 0; n < crowned.count; n++)
            add_crowns(&found[crowned.vectors[n]], sun, vf_splat(CANOPY_CELL_M / v->pixel_m),
                       crowned.vectors[n], out);
    }
}

/* How a row's trees are drawn. */
typedef struct tree_detail {
    float crowns, real; /* From 0 to 1: how far the pattern and the real trees have faded in. */
    float roughness;    /* The contrast of a canopy whose crowns are smaller than its pixels. */
    float specks;       /* How far such trees gather into whole pixels. */
} tree_detail;

/* The pattern of crowns fades in between these sizes of pixel. */
static const double FAINTEST_CROWNS_M = 6.5, CLEAREST_CROWNS_M = 4;
/* Before that, both roughness and specks grow with a crown's width in pixels. */
static const float LEAST_ROUGHNESS = 0.14F, ROUGHNESS_PER_PX = 0.24F, MOST_ROUGHNESS = 0.36F,
                   SPECKS_PER_PX = 0.6F, MOST_SPECKS = 0.7F;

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
        .roughness =
            ws_minf(LEAST_ROUGHNESS * v->aerial + ROUGHNESS_PER_PX * crown_px, MOST_ROUGHNESS),
        .specks = ws_minf(SPECKS_PER_PX * crown_px, MOST_SPECKS) * (1 - real)};
}

/* The canopy closes over between these densities. */
static const float CLOSING_START = 0.15F, CLOSING_FULL = 0.9F;
/* A wood's floor is leaf litter, and in sunlight it is greener and darker. */
static const variation LITTER = {.mean = 0.3F, .grain = 0.25F},
                       FLOOR_BRIGHTNESS = {.mean = 1, .fine = 0.25F};
static const float SUNLIT_LITTER_LOSS = 0.6F, SUNLIT_FLOOR_DARKENING = 0.2F, FLOOR_OPACITY = 0.9F;
/* In the pattern: the lesser trees between the crowns, the leaves, and the depths of shadows. */
static const variation GAP_BRIGHTNESS = {.mean = 0.9F, .fine = 0.3F},
                       LEAF_SPECKLE = {.fine = 0.27F};
static const float SHADOW_IN_GAPS = 0.4F, SHADOW_ON_GROUND = 0.5F;

WS_INLINE vrgb paint_trees(const ws_planet_style *style, const view *v, const tree_detail *detail,
                           const texture *t, vrgb leaves, vf density, const canopy *c, int32_t i,
                           vrgb ground)
{
    vf closed = vf_ramp(CLOSING_START, CLOSING_FULL, density);
    vrgb colour = ground;
    if (detail->real > 0) {
        vrgb litter = vrgb_toward(leaves, style->swatches[WS_SWATCH_GRAVEL],
                                  by_texture(LITTER, t) * (1 - SUNLIT_LITTER_LOSS * v->sunlight));
        litter = vrgb_scale(litter,
                            by_texture(FLOOR_BRIGHTNESS, t) - SUNLIT_FLOOR_DARKENING * v->sunlight);
        colour = vrgb_lerp(ground, litter, closed * FLOOR_OPACITY);
    }
    if (detail->crowns + detail->real < 1) {
        vi speck = (2 * density - 1 > t->fine * (1 / FINE_WHITE)) & (density > 0.0F);
        vf cover = vf_lerp(density, vf_select(speck, vf_splat(1), closed * closed),
                           vf_splat(detail->specks));
        vrgb far = vrgb_lerp(ground, vrgb_scale(leaves, 1 + detail->roughness * t->fine), cover);
        colour = vrgb_lerp(far, colour, vf_splat(detail->real));
    }
    if (detail->crowns > 0) {
        vrgb near = vrgb_scale(ground, 1 - c->shadow[i] * (SHADOW_ON_GROUND * v->sunlight));
        near = vrgb_lerp(
            near, vrgb_scale(leaves, by_texture(GAP_BRIGHTNESS, t) - SHADOW_IN_GAPS * c->shadow[i]),
            closed);
        near = vrgb_lerp(near, vrgb_scale(leaves, c->light[i] + by_texture(LEAF_SPECKLE, t)),
                         c->cover[i]);
        colour = vrgb_lerp(colour, near, vf_splat(detail->crowns));
    }
    return colour;
}

#endif
