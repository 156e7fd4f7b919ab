#include "gen/planet/ground/farmland.h"

#include "gen/planet/ground/cover.simd.h"
#include "gen/planet/ground/noise_lattice.simd.h"

/* In fields to a sample: they have full contrast up to the first, and none at the second. */
static const float CLEAREST_FIELDS = 0.22F, FAINTEST_FIELDS = 6;
/* Past the first, the contrast is inverse to their number plus this. */
static const float CONTRAST_SLACK = 0.88F;
/* Districts fade in between these spacings. Until then, mottle stands in for them. */
static const float FAINTEST_DISTRICTS_M = 4000, CLEAREST_DISTRICTS_M = 1000, DISTRICT_NOISE = 0.9F,
                   DISTRICT_PER_MOTTLE = -1.3F, RESOLVED_MOTTLE_LOSS = 0.4F;

/* Farms give way between these heights of the hills nearby. A valley's floor has only a share. */
static const float LEVEL_HILLS_M = 150, STEEP_HILLS_M = 1000, VALLEY_HILLS = 0.4F;
/* Wetnesses: of desert, of land that is wet enough, and the two ends of `dryness`. */
static const float TOO_DRY = 0.17F, WET_ENOUGH = 0.4F, DRIEST = 0.3F, WETTEST = 1.1F;
/* Crops ripen between these temperatures above that of glaciers. */
static const float TOO_COLD_K = 10, WARM_ENOUGH_K = 16;
/* Estates shrink towards the poles, so farms end between these cosines of the latitude. */
static const float POLAR_START = 0.25F, POLAR_END = 0.15F;
/* What draws farms to a place, or keeps them from it. */
static const float PER_PEOPLE = 1.5F, PER_VALLEY = 0.45F, PER_RIDGE = -0.9F, PER_TINT = -0.9F,
                   PER_DISTRICT = 0.7F, PER_EXTENT = 0.75F, RELUCTANCE = 1.275F, MOST_WANTED = 0.6F;
static const float SHARE_PER_WANT = 1.7F, MOST_FARMED = 0.94F;

/* How far the two coarser lattices bend an estate's sides, as shares of a side. */
static const float NEAR_BEND = 0.25F, FAR_BEND = 0.55F;
/* Tangents: of an estate's angle to its lattice, and of a row's fields to the estate. */
static const float MOST_TURN = 0.6F, MOST_SLANT = 0.16F;
/* In typical fields, before the extra cuts: the depth of a row, and the width of a field. */
static const float LEAST_ROW = 1.7F, ROW_SPREAD = 1.3F, LEAST_WIDTH = 0.6F, WIDTH_SPREAD = 1.5F;
/* An extra cut falls this far from a piece's middle at most. Any past LAST_CUT is left out. */
static const float CUT_SPREAD = 0.3F, LAST_CUT = 0.68F;
/* Hedges run along the ends of rows, and this much less often between fields. They need rain. */
static const float HEDGE_M = 8, SIDE_HEDGES = 0.4F, DRIEST_HEDGES = 0.8F;
/* Neighbours in a row differ in rank by this much at most, so woods are left in blocks. */
static const float RANK_SPREAD = 0.35F;
static const float WILD_BANK_START = 0.8F, WILD_BANK_FULL = 1.2F; /* Of WS_RIVER_NEAR. */
/* The rain is exp2(this * mottle) times its local mean. */
static const float RAIN_PER_MOTTLE = 0.8F;

/* The wetness without its fine detail, which would tear holes in fields. */
WS_INLINE vf mean_wetness(const ws_habitat *habitat, const ws_ground_row *ground, int32_t x)
{
    return ws_wetness(ground, x, ws_warmth_k(habitat, ground, x)) *
           vf_exp2(-RAIN_PER_MOTTLE * ws_channel_at(ground, WS_MOTTLE, x));
}

/* From 0 to 1: how well the ground could be farmed, were there anyone to do it. */
WS_INLINE vf fitness(const ws_habitat *habitat, const ws_ground_row *ground, int32_t x, vf wetness)
{
    vf hills = vf_load(ground->hills_m + x) *
               (VALLEY_HILLS + (1 - VALLEY_HILLS) * ws_channel_at(ground, WS_UPLAND, x));
    return vf_ramp(STEEP_HILLS_M, LEVEL_HILLS_M, hills) * vf_ramp(TOO_DRY, WET_ENOUGH, wetness) *
           vf_ramp(TOO_COLD_K, WARM_ENOUGH_K, ws_warmth_k(habitat, ground, x) - habitat->glacier_k);
}

/* Smooth noise from -1 to 1. Its cells are wide, so it keeps the last vector's corners. */
typedef struct value_noise {
    ws_lattice_row lattice;
    vu keys;
    vf corners[4];
    bool known;
} value_noise;

WS_INLINE vf value_noise_at(value_noise *noise, int32_t x)
{
    ws_lattice_place at = ws_lattice_locate(&noise->lattice, x);
    vf *corners = noise->corners;
    if (!noise->known || vi_any(at.key != noise->keys))
        for (uint32_t k = 0; k < 4; k++) {
            uint32_t step = (k & 1) * noise->lattice.key_u + k / 2 * noise->lattice.key_v;
            corners[k] = vf_from_bits(vu_scramble(at.key + step), 4);
        }
    noise->keys = at.key;
    noise->known = true;
    return vf_lerp(vf_lerp(corners[0], corners[1], at.within.x),
                   vf_lerp(corners[2], corners[3], at.within.x), at.within.y);
}

/* The share of fields that are farmed. district is noise that leaves forests some miles across. */
WS_INLINE vf farmed_share(const ws_farmland *farmland, const ws_ground_row *ground, int32_t x,
                          vf fit, vf district)
{
    vf wanted = (PER_PEOPLE * farmland->extent) * ws_channel_at(ground, WS_PEOPLE, x) +
                PER_VALLEY * (1 - ws_channel_at(ground, WS_UPLAND, x)) +
                PER_RIDGE * ws_channel_at(ground, WS_GULLIES, x) +
                PER_TINT * ws_channel_at(ground, WS_TINT, x) + (fit - 1) +
                (PER_EXTENT * farmland->extent - RELUCTANCE);
    wanted = vf_min(wanted, vf_splat(MOST_WANTED)) + PER_DISTRICT * district;
    return vf_clamp(SHARE_PER_WANT * wanted, 0, MOST_FARMED) * vf_min(4 * fit, vf_splat(1));
}

WS_INLINE vf cosine_at(const ws_map_coords *coords, int32_t x, int32_t y)
{
    const ws_scattered_row *scattered = ws_map_scattered(coords, y);
    return scattered ? vf_load(scattered->cos_latitude + x) : vf_splat(coords->cos_latitude[y]);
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
    vf within = t - vf_from_int(whole), cut = 0.5F + CUT_SPREAD * vf_from_bits(hash, 0);
    cut = vf_select(cut > LAST_CUT, vf_splat(2), cut);
    return (piece){hash + ((vu)(within > cut) & WS_KEY_Z),
                   vf_min(vf_min(within, 1 - within), vf_abs(within - cut))};
}

WS_INLINE vf unit_from_bits(vu hash, int skipped)
{
    return vf_from_fraction(hash << skipped);
}

/* A vector on its way from an estate to a field. Lengths are in metres. */
typedef struct layout {
    ws_lattice_place place;
    vf side_m;        /* Of the estate. */
    vu estate, style; /* Hashes of the estate and of the row of fields. */
    vf along, across, row_m, width_m;
    vf end_m; /* To the nearer end of the field. */
} layout;

WS_INLINE void enter_estate(const ws_farmland *farmland, layout *l, int32_t x, ws_farm_row *out)
{
    l->estate = vu_scramble(l->place.key);
    vf2 at = {(l->place.within.x - 0.5F) * l->side_m, (l->place.within.y - 0.5F) * l->side_m};
    vf_store(out->track_m + x, 0.5F * l->side_m - vf_max(vf_abs(at.x), vf_abs(at.y)));
    vf turn = MOST_TURN * vf_from_bits(l->estate, 0);
    vf2 turned = {at.x - turn * at.y, at.y + turn * at.x};
    vi swapped = (vi)(l->estate << 8) < 0;
    l->along = vf_select(swapped, turned.y, turned.x);
    l->across = vf_select(swapped, turned.x, turned.y);
    l->row_m = farmland->field_m * (LEAST_ROW + ROW_SPREAD * unit_from_bits(l->estate, 9));
}

/* Each row has its own width of field, and its own slant. */
WS_INLINE void enter_row(const ws_farmland *farmland, layout *l)
{
    piece row = piece_at(l->along / l->row_m, l->estate);
    l->style = row.hash * WS_KEY_X;
    l->end_m = row.edge * l->row_m;
    l->width_m = farmland->field_m * (LEAST_WIDTH + WIDTH_SPREAD * unit_from_bits(l->style, 0));
    l->across += l->along * (MOST_SLANT * vf_from_bits(l->style, 8));
}

WS_INLINE void enter_field(const ws_farmland *farmland, const layout *l, int32_t x,
                           ws_farm_row *out)
{
    piece field = piece_at(l->across / l->width_m, l->style);
    vu hash = vu_scramble(field.hash);
    vf edge_m = vf_min(l->end_m, field.edge * l->width_m);
    vf_store(out->edge_m + x, vf_min(edge_m, vf_load(out->track_m + x)));
    vf_store(out->furrow_m + x, l->across);
    memcpy(out->field + x, &hash, sizeof hash);

    vf rank = unit_from_bits(hash, 24),
       hedged = farmland->hedged * 2 * unit_from_bits(l->estate, 16);
    vf ends_m = vf_select(unit_from_bits(l->style, 16) < hedged, l->end_m, l->side_m);
    vf_store(out->hedge + x, vf_select(rank < SIDE_HEDGES * hedged, edge_m, ends_m));
}

/* Turns shares into whole fields with crops, and the distances to hedges into cover. */
WS_INLINE void choose_fields(ws_farm_row *out, const ws_ground_row *ground, int32_t first,
                             int32_t x, float pixel_m, vf block)
{
    vu hash = vu_load(out->field + x);
    vf rank = vf_fraction(RANK_SPREAD * unit_from_bits(hash, 16) + block);
    vf share = vf_load(out->farmed + x), dryness = vf_load(out->dryness + x);
    vf chosen = vf_select(share > rank, ws_soil_cover(ground, first + x), vf_splat(0));
    /* River banks are left wild. From afar they are drawn too wide for that. */
    chosen *= 1 - ground->closeness * vf_ramp(WILD_BANK_START, WILD_BANK_FULL,
                                              vf_load(ground->river[WS_RIVER_NEAR] + first + x));
    vf_store(out->farmed + x, chosen * out->distinct + share * (1 - out->distinct));
    vi crop = (vi)((hash >> 16) * WS_CROPS >> 16);
    memcpy(out->crop + x, &crop, sizeof crop);
    vf_store(out->hedge + x, ws_line_cover(vf_load(out->hedge + x), HEDGE_M, pixel_m) *
                                 vf_ramp(1, DRIEST_HEDGES, dryness));
}

/* Sets each sample's share and dryness, and selects the vectors that have any farms. */
static void weigh_ground(const ws_farmland *farmland, const ws_map_coords *coords, int32_t y,
                         const ws_ground_row *ground, int32_t first, int32_t count,
                         ws_farm_row *restrict out, selection *restrict farmed)
{
    const ws_habitat habitat = farmland->atlas->habitat;
    vf open[WS_ROW_VECTORS], fits[WS_ROW_VECTORS], districts[WS_ROW_VECTORS];
    selection land, fit;
    land.count = fit.count = farmed->count = 0;
    for (int32_t i = 0, x = first; x < first + count; i++, x += WS_LANES) {
        open[i] = vf_select(vf_load(ground->depth_m + x) <= 0.0F, 1 - vf_load(ground->cleared + x),
                            vf_splat(0)) *
                  vf_ramp(POLAR_END, POLAR_START, cosine_at(coords, x, y));
        vf_store(out->farmed + x - first, vf_splat(0));
        select_if(&land, i, open[i] > 0.0F);
    }
    /* From afar the districts would alias, and the ground's own mottle stands in for them. */
    float pixel_m = ws_map_pixel(&coords->grid, coords->cos_latitude[y]) * farmland->radius_m;
    float resolved = (float)ws_smoothstep(FAINTEST_DISTRICTS_M, CLEAREST_DISTRICTS_M, pixel_m);
    float per_mottle =
        DISTRICT_PER_MOTTLE * (1 - out->distinct) * (1 - RESOLVED_MOTTLE_LOSS * resolved);
    for (int32_t n = 0; n < land.count; n++) {
        int32_t i = land.vectors[n], x = first + i * WS_LANES;
        vf wetness = mean_wetness(&habitat, ground, x);
        fits[i] = fitness(&habitat, ground, x, wetness);
        districts[i] = ws_channel_at(ground, WS_MOTTLE, x) * per_mottle;
        vf_store(out->dryness + x - first, vf_ramp(WETTEST, DRIEST, wetness));
        select_if(&fit, i, fits[i] > 0.0F);
    }
    for (int32_t coarser = 1; coarser <= 3 && resolved > 0 && fit.count > 0; coarser += 2) {
        value_noise noise = {.lattice = ws_lattice_row_at(farmland->estates - coarser, coords, y)};
        for (int32_t n = 0; n < fit.count; n++)
            districts[fit.vectors[n]] += value_noise_at(&noise, first + fit.vectors[n] * WS_LANES) *
                                         (DISTRICT_NOISE * resolved);
    }
    for (int32_t n = 0; n < fit.count; n++) {
        int32_t i = fit.vectors[n];
        vf share =
            open[i] * farmed_share(farmland, ground, first + i * WS_LANES, fits[i], districts[i]);
        vf_store(out->farmed + i * WS_LANES, share);
        select_if(farmed, i, share > 0.0F);
    }
}

bool WS_KERNEL(ws_find_fields)(const ws_farmland *farmland, const ws_map_coords *coords, int32_t y,
                               const ws_ground_row *ground, int32_t first, int32_t count,
                               ws_farm_row *restrict out)
{
    if (farmland->extent <= 0)
        return false;
    float pixel_m = ws_map_pixel(&coords->grid, coords->cos_latitude[y]) * farmland->radius_m;
    /* A sample stands for the mean of many fields, whose contrast falls with their number. */
    float fields = pixel_m / farmland->field_m;
    out->distinct = ws_minf((CONTRAST_SLACK + CLEAREST_FIELDS) / (CONTRAST_SLACK + fields), 1) *
                    ws_clampf(2 - 2 * fields / FAINTEST_FIELDS, 0, 1);
    selection farmed;
    weigh_ground(farmland, coords, y, ground, first, count, out, &farmed);
    if (farmed.count == 0 || out->distinct <= 0)
        return farmed.count > 0;

    const ws_noise_lattice *lattice = farmland->estates;
    ws_lattice_row estates = ws_lattice_row_at(lattice, coords, y);
    ws_lattice_row near = ws_lattice_row_at(lattice - 1, coords, y);
    ws_lattice_row far = ws_lattice_row_at(lattice - 2, coords, y);
    float side = lattice->turns_to_cell, equator_m = side * (float)WS_TAU * farmland->radius_m;
    /* Each step waits on the last one's hash, so short passes pipeline better than one loop. */
    layout layouts[WS_ROW_VECTORS];
    for (int32_t n = 0; n < farmed.count; n++) {
        int32_t x = first + farmed.vectors[n] * WS_LANES;
        vf2 a = ws_lattice_within(&near, x), b = ws_lattice_within(&far, x);
        vf2 bend = {zigzag(a.x) * (NEAR_BEND * side) + zigzag(b.y) * (FAR_BEND * side),
                    zigzag(a.y) * (NEAR_BEND * side) - zigzag(b.x) * (FAR_BEND * side)};
        layouts[n].place = ws_lattice_locate_moved(&estates, x, bend);
        layouts[n].side_m = cosine_at(coords, x, y) * equator_m;
    }
    for (int32_t n = 0; n < farmed.count; n++)
        enter_estate(farmland, &layouts[n], farmed.vectors[n] * WS_LANES, out);
    for (int32_t n = 0; n < farmed.count; n++)
        enter_row(farmland, &layouts[n]);
    for (int32_t n = 0; n < farmed.count; n++)
        enter_field(farmland, &layouts[n], farmed.vectors[n] * WS_LANES, out);
    for (int32_t n = 0; n < farmed.count; n++)
        choose_fields(out, ground, first, farmed.vectors[n] * WS_LANES, pixel_m,
                      unit_from_bits(layouts[n].style, 24));
    return true;
}

void WS_KERNEL(ws_clear_fields)(const ws_farmland *farmland, const ws_map_coords *coords, int32_t y,
                                ws_ground_row *ground, float *woods, uint8_t *crops)
{
    ws_farm_row fields;
    memset(crops, 0, (size_t)coords->width);
    if (!WS_KERNEL(ws_find_fields)(farmland, coords, y, ground, 0, coords->width, &fields))
        return;
    for (int32_t x = 0; x < coords->width; x += WS_LANES) {
        vf farmed = vf_load(fields.farmed + x);
        if (!vi_any(farmed > 0.0F))
            continue;
        vf hedge = fields.distinct > 0 ? vf_load(fields.hedge + x) : vf_splat(0);
        vf_store(woods + x, vf_lerp(vf_load(woods + x), hedge, farmed));
        vf_store(ground->cleared + x, vf_max(vf_load(ground->cleared + x), farmed * (1 - hedge)));
        if (fields.distinct > 0)
            vi_store_bytes(crops + x,
                           (vi_load(fields.crop + x) + 1) & (farmed * (1 - hedge) > 0.5F),
                           WS_LANES);
    }
}
