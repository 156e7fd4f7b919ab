#include "gen/planet/ground/farmland.h"

#include "gen/planet/ground/cover.simd.h"
#include "gen/planet/ground/noise_lattice.simd.h"

/* Single fields fade in between these spacings, as shares of a field's side. */
static const float FAINTEST_FIELDS = 3, CLEAREST_FIELDS = 0.6F;
static const float HEDGE_M = 6;
/* How far the two coarser lattices bend an estate's sides, as shares of a side. */
static const float NEAR_BEND = 0.55F, FAR_BEND = 0.9F;
static const float MOST_TURN = 0.45F; /* The tangent of an estate's angle to its lattice. */

/* Farms give way between these heights of the hills nearby. Ridges count as hillier. */
static const float LEVEL_HILLS_M = 250, STEEP_HILLS_M = 1300, RIDGE_WEIGHT = 1.2F;
static const float MOST_FARMED = 0.93F;
/* Estates shrink towards the poles, so farms end between these cosines of the latitude. */
static const float POLAR_START = 0.25F, POLAR_END = 0.15F;

/* The share of fields that are farmed. It has little fine detail, so that fields stay whole. */
WS_INLINE vf farmed_share(const ws_farmland *farmland, const ws_ground_row *ground, int32_t x)
{
    const ws_habitat *habitat = &farmland->atlas->habitat;
    vf people = ws_channel_at(ground, WS_PEOPLE, x), upland = ws_channel_at(ground, WS_UPLAND, x);
    vf hills = vf_load(ground->hills_m + x) * (0.4F + 0.6F * upland) *
               (1 + RIDGE_WEIGHT * ws_channel_at(ground, WS_GULLIES, x));
    vf wanted = (2 * people + 0.35F * (1 - upland)) * farmland->extent - 0.25F -
                0.8F * ws_channel_at(ground, WS_TINT, x) * farmland->extent;
    vf warmth_k = ws_warmth_k(habitat, ground, x);
    return vf_clamp(wanted, 0, MOST_FARMED) * vf_ramp(STEEP_HILLS_M, LEVEL_HILLS_M, hills) *
           vf_ramp(10, 16, warmth_k - habitat->glacier_k) *
           vf_ramp(0.12F, 0.3F, ws_wetness(ground, x, warmth_k));
}

/* From -0.25 to 0.25 and back in straight lines, as t goes from 0 to 1. */
WS_INLINE vf zigzag(vf t)
{
    return vf_abs(t - 0.5F) - 0.25F;
}

/* A piece of a line that has been cut at each whole number, and mostly once between. */
typedef struct piece {
    vu hash;
    vf edge; /* To its nearer end. */
} piece;

WS_INLINE piece piece_at(vf t, vu key)
{
    vi whole = vi_floor(t);
    vu hash = vu_scramble(key + (vu)whole * WS_KEY_Y);
    vf within = t - vf_from_int(whole), cut = 0.5F + 0.3F * vf_from_bits(hash, 0);
    cut = vf_select(cut > 0.68F, vf_splat(2), cut);
    return (piece){hash + ((vu)(within > cut) & WS_KEY_Z),
                   vf_min(vf_min(within, 1 - within), vf_abs(within - cut))};
}

WS_INLINE vf unit_from_bits(vu hash, int skipped)
{
    return vf_from_fraction(hash << skipped);
}

/* Sets a vector's hashes and distances. side_m is that of its estate. */
WS_INLINE void lay_out_fields(const ws_farmland *farmland, ws_lattice_place place, vf side_m,
                              int32_t x, ws_farm_row *out)
{
    vu estate = vu_scramble(place.key);
    vf2 at = {(place.within.x - 0.5F) * side_m, (place.within.y - 0.5F) * side_m};
    vf border_m = 0.5F * side_m - vf_max(vf_abs(at.x), vf_abs(at.y));
    vf turn = MOST_TURN * vf_from_bits(estate, 0);
    vf2 turned = {at.x - turn * at.y, at.y + turn * at.x};
    vi swapped = (vi)(estate << 8) < 0;
    vf along = vf_select(swapped, turned.y, turned.x), across = vf_select(swapped, turned.x, turned.y);

    vf row_m = farmland->field_m * (1.7F + 1.3F * unit_from_bits(estate, 9));
    piece row = piece_at(along / row_m, estate);
    /* Each row has its own width of field, and its own slant. */
    vu style = row.hash * WS_KEY_X;
    vf width_m = farmland->field_m * (0.6F + 1.5F * unit_from_bits(style, 0));
    across += along * (0.16F * vf_from_bits(style, 8));
    piece field = piece_at(across / width_m, style);
    vu hash = vu_scramble(field.hash);

    vf edge_m = vf_min(vf_min(border_m, row.edge * row_m), field.edge * width_m);
    vf_store(out->edge_m + x, edge_m);
    vf_store(out->furrow_m + x, across);
    memcpy(out->field + x, &hash, sizeof hash);
    memcpy(out->block + x, &style, sizeof style);
    /* Hedges run along the ends of rows, and less often between fields. */
    vf rank = unit_from_bits(hash, 24), hedged = farmland->hedged * 2 * unit_from_bits(estate, 16);
    vf ends_m = vf_select(unit_from_bits(style, 16) < hedged, vf_min(border_m, row.edge * row_m), side_m);
    vf_store(out->hedge + x, vf_select(rank < 0.4F * hedged, edge_m, ends_m));
}

/* Turns shares into whole fields, and the distances to hedges into cover. */
WS_INLINE void choose_fields(ws_farm_row *out, const ws_ground_row *ground, int32_t first,
                             int32_t x, float pixel_m)
{
    /* Neighbours in a row are alike, so that woods are left in blocks. */
    vf rank = vf_fraction(0.35F * unit_from_bits(vu_load(out->field + x), 16) +
                          unit_from_bits(vu_load(out->block + x), 24));
    vf share = vf_load(out->farmed + x);
    vf chosen = vf_clamp((share - rank) * 40, 0, 1) * ws_soil_cover(ground, first + x);
    /* River banks are left wild. */
    chosen *= vf_ramp(1.2F, 0.6F, vf_load(ground->river[WS_RIVER_NEAR] + first + x));
    vf_store(out->farmed + x, vf_lerp(share, chosen, vf_splat(out->distinct)));
    float width_m = HEDGE_M / 2;
    vf hedge = vf_clamp((width_m - vf_load(out->hedge + x)) * (1 / pixel_m) + 0.5F, 0,
                        ws_minf(HEDGE_M / pixel_m, 1));
    /* They have gaps, and need rain. */
    vf wet = ws_channel_at(ground, WS_RAIN, first + x);
    vf_store(out->hedge + x, hedge * vf_ramp(300, 550, wet));
}

bool WS_KERNEL(ws_find_fields)(const ws_farmland *farmland, const ws_map_coords *coords, int32_t y,
                               const ws_ground_row *ground, int32_t first, int32_t count,
                               ws_farm_row *out)
{
    if (farmland->extent <= 0)
        return false;
    const ws_scattered_row *scattered = ws_map_scattered(coords, y);
    vf cosines[WS_ROW_VECTORS];
    selection farmed;
    farmed.count = 0;
    for (int32_t i = 0, x = 0; x < count; i++, x += WS_LANES) {
        vf share = {0};
        if (vi_any(vf_load(ground->depth_m + first + x) <= 0.0F)) {
            cosines[i] = scattered ? vf_load(scattered->cos_latitude + first + x)
                                   : vf_splat(coords->cos_latitude[y]);
            share = farmed_share(farmland, ground, first + x) *
                    vf_ramp(POLAR_END, POLAR_START, cosines[i]) *
                    (1 - vf_load(ground->cleared + first + x));
            share = vf_select(vf_load(ground->depth_m + first + x) <= 0.0F, share, vf_splat(0));
        }
        vf_store(out->farmed + x, share);
        select_if(&farmed, i, share > 0.0F);
    }
    float pixel_m = ws_map_pixel(&coords->grid, coords->cos_latitude[y]) * farmland->radius_m;
    out->distinct =
        (float)ws_smoothstep(FAINTEST_FIELDS, CLEAREST_FIELDS, pixel_m / farmland->field_m);
    if (farmed.count == 0 || out->distinct <= 0)
        return farmed.count > 0;

    const ws_noise_lattice *lattice = farmland->estates;
    ws_lattice_row estates = ws_lattice_row_at(lattice, coords, y);
    ws_lattice_row near = ws_lattice_row_at(lattice - 1, coords, y);
    ws_lattice_row far = ws_lattice_row_at(lattice - 2, coords, y);
    float side = lattice->turns_to_cell, equator_m = side * (float)WS_TAU * farmland->radius_m;
    ws_lattice_place places[WS_ROW_VECTORS];
    for (int32_t n = 0; n < farmed.count; n++) {
        int32_t x = first + farmed.vectors[n] * WS_LANES;
        vf2 a = ws_lattice_within(&near, x), b = ws_lattice_within(&far, x);
        vf2 bend = {zigzag(a.x) * (NEAR_BEND * side) + zigzag(b.y) * (FAR_BEND * side),
                    zigzag(a.y) * (NEAR_BEND * side) - zigzag(b.x) * (FAR_BEND * side)};
        places[n] = ws_lattice_locate_moved(&estates, x, bend);
    }
    for (int32_t n = 0; n < farmed.count; n++)
        lay_out_fields(farmland, places[n], cosines[farmed.vectors[n]] * equator_m,
                       farmed.vectors[n] * WS_LANES, out);
    for (int32_t n = 0; n < farmed.count; n++)
        choose_fields(out, ground, first, farmed.vectors[n] * WS_LANES, pixel_m);
    return true;
}

void WS_KERNEL(ws_clear_fields)(const ws_farmland *farmland, const ws_map_coords *coords, int32_t y,
                                ws_ground_row *ground, float *woods)
{
    ws_farm_row fields;
    if (!WS_KERNEL(ws_find_fields)(farmland, coords, y, ground, 0, coords->width, &fields))
        return;
    for (int32_t x = 0; x < coords->width; x += WS_LANES) {
        vf farmed = vf_load(fields.farmed + x);
        if (!vi_any(farmed > 0.0F))
            continue;
        vf hedge = fields.distinct > 0 ? vf_load(fields.hedge + x) : vf_splat(0);
        vf_store(woods + x, vf_lerp(vf_load(woods + x), hedge, farmed));
        vf_store(ground->cleared + x, vf_max(vf_load(ground->cleared + x), farmed * (1 - hedge)));
    }
}
