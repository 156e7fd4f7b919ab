/* The country round the city: woods on the steep and distant ground, and fields on the rest. */
#include "gen/city/stages.h"

#define HEDGE_M 1.6
#define SMALLEST_FIELD_M2 500.0

/* Keeps the woods from growing within margin_m of a line. */
static void clear_woods(const ws_city_site *site, ws_vec2 a, ws_vec2 b, double margin_m)
{
    const double blend_cells = 2.5;
    ws_site_window w =
        ws_site_within(site, ws_bounds_around(a, b, margin_m + blend_cells * site->cell_m));
    for (int32_t row = w.top; row <= w.bottom; row++)
        for (int32_t column = w.left; column <= w.right; column++) {
            float *woods = &site->woods_m[row * site->side + column];
            if (*woods > -margin_m)
                *woods = ws_minf(
                    *woods, (float)(ws_segment_distance(a, b, ws_site_place(site, column, row)) -
                                    margin_m));
        }
}

static void grow_woods(ws_draft *draft)
{
    const double lush_bias = 0.1, distance_bias = 0.2, slope_bias = 0.9;
    /* In the town's radii. */
    const double wavelength_radii = 0.45, timberline_radii = 0.2, neutral_distance = 0.6,
                 least_centrality = 0.1;
    const double metres_per_noise = 0.6, margin_cells = 0.45;
    /* Added to noise that is woodland where it is positive. */
    static const double cover[] = {[WS_CLIMATE_TEMPERATE] = -0.08,
                                   [WS_CLIMATE_TROPICAL] = 0.08,
                                   [WS_CLIMATE_ARID] = -0.42,
                                   [WS_CLIMATE_COLD] = 0.06,
                                   [WS_CLIMATE_BARREN] = -10};
    const ws_city *city = &draft->city;
    const ws_city_site *site = &city->site;
    double wavelength = wavelength_radii * draft->radius_m + 260;
    double bias = cover[city->params.climate] + (city->params.tags & WS_TAG(LUSH) ? lush_bias : 0);
    double timberline = timberline_radii * draft->radius_m + 90;
    ws_site_noise(site, ws_draft_seed(draft, "woods"), wavelength, 4, site->woods_m);
    for (int32_t i = 0; i < site->side * site->side; i++) {
        double out = draft->remoteness[i] / draft->frontier - 1,
               height = site->elevation_m[i] / timberline;
        double wanted = site->woods_m[i] + bias +
                        distance_bias * ws_min(out - neutral_distance, 0.5) +
                        slope_bias * height * (slope_bias - height);
        double depth = ws_min(wanted * wavelength * metres_per_noise,
                              ws_min(out * draft->radius_m, site->shore_m[i] - 8));
        if (draft->import)
            depth = ws_min(depth, (draft->import->samples[i].woods - 0.5) * 4 * site->cell_m);
        site->woods_m[i] = (float)ws_max(depth, -3 * site->cell_m);
    }
    for (int32_t i = 0; i < city->road_count; i++) {
        const ws_city_road *road = &city->roads[i];
        ws_vec2 a = city->nodes[road->from], b = city->nodes[road->to];
        if (ws_draft_centrality(draft, a) < least_centrality + 120 / draft->radius_m)
            clear_woods(site, a, b, (road->lot_count ? 42 : 9) + margin_cells * site->cell_m);
    }
}

typedef struct farmland {
    ws_draft *draft;
    uint64_t seed;
    double spacing_m;
    ws_buffer fields;
} farmland;

static ws_vec2 farm_centre(const farmland *land, int32_t column, int32_t row)
{
    const double jitter = 0.8;
    uint64_t seed = ws_seed_at(land->seed, column, row);
    return (ws_vec2){(column + jitter * ws_seed_unit(seed)) * land->spacing_m,
                     (row + jitter * ws_seed_unit(ws_seed_mix(seed))) * land->spacing_m};
}

/* The ground nearer to this farm than to any other, about its centre. */
static ws_convex farm_bounds(const farmland *land, int32_t column, int32_t row)
{
    double reach = land->spacing_m;
    ws_vec2 centre = farm_centre(land, column, row);
    ws_convex farm = ws_convex_box(-reach, -reach, reach, reach);
    for (int32_t i = 0; i < 9; i++) {
        ws_vec2 away = ws_vec2_sub(centre, farm_centre(land, column + i % 3 - 1, row + i / 3 - 1));
        ws_convex whole = farm;
        if (i != 4)
            ws_convex_clip(&whole, ws_vec2_unit(away), HEDGE_M - ws_vec2_length(away) / 2, &farm);
    }
    return farm;
}

static bool is_arable(const ws_draft *draft, const ws_obstacles *obstacles, const ws_convex *plot)
{
    const double most_central = 0.04, steepest = 0.24, near_corner = 0.85;
    const ws_city_site *site = &draft->city.site;
    ws_vec2 middle = ws_polygon_mean(ws_convex_polygon(plot)),
            place = ws_obstacles_to_city(obstacles, middle);
    if (ws_draft_centrality(draft, place) > most_central || ws_site_slope(site, place) > steepest ||
        ws_draft_shore(draft, place) < 5)
        return false;
    for (int32_t i = 0; i < plot->count; i++) {
        ws_vec2 corner = ws_obstacles_to_city(obstacles, plot->points[i]);
        if (ws_max(fabs(corner.x), fabs(corner.y)) > site->half_m ||
            ws_city_sample(site, site->woods_m, ws_vec2_lerp(place, corner, near_corner)) > 0)
            return false;
    }
    return ws_city_sample(site, site->woods_m, place) < 0;
}

/* Says whether it took most of the plot. */
static bool add_field(farmland *land, ws_vec2 centre, ws_vec2 furrows, ws_convex plot,
                      ws_vec2 anchor, int32_t crop)
{
    const double most_central = 0.06, most_of_plot = 0.8;
    ws_draft *draft = land->draft;
    double offered = ws_polygon_area(ws_convex_polygon(&plot));
    ws_vec2 place =
        ws_vec2_offset(ws_vec2_offset(centre, furrows, anchor.x), ws_vec2_perp(furrows), anchor.y);
    if (ws_draft_centrality(draft, place) > most_central || ws_draft_shore(draft, place) < 0 ||
        ws_site_bilinear(&draft->city.site, draft->city.site.woods_m, place) > 0)
        return false;
    const ws_obstacles *obstacles = ws_parcels_query(&draft->parcels, centre, furrows,
                                                     ws_polygon_bounds(ws_convex_polygon(&plot)));
    if (!obstacles || !ws_obstacles_clip(obstacles, anchor, &plot))
        return false;
    ws_bounds local = ws_polygon_bounds(ws_convex_polygon(&plot));
    double area = ws_polygon_area(ws_convex_polygon(&plot));
    double longest = ws_max(local.right - local.left, local.bottom - local.top);
    if (area < SMALLEST_FIELD_M2 || area < 14 * longest || !is_arable(draft, obstacles, &plot))
        return false;
    ws_polygon outline = ws_obstacles_copy_plot(obstacles, draft->arena, &plot);
    if (!outline.points) {
        land->fields.failed = true;
        return false;
    }
    ws_city_field field = {outline, ws_polygon_bounds(outline), furrows, crop};
    ws_buffer_write(&land->fields, &field, sizeof field);
    ws_parcels_claim(&draft->parcels, outline);
    return area > most_of_plot * offered;
}

/* Splits a farm into strips along its longest side. A road may cut a strip in two. */
static void split_farm(farmland *land, int32_t column, int32_t row, ws_rng *rng)
{
    const double first_anchor = 0.25; /* Of the way along a strip. */
    ws_convex farm = farm_bounds(land, column, row);
    ws_vec2 furrows = {0, 0}, centre = farm_centre(land, column, row);
    for (int32_t i = 0, before = farm.count - 1; i < farm.count; before = i++) {
        ws_vec2 side = ws_vec2_sub(farm.points[i], farm.points[before]);
        furrows = ws_vec2_dot(side, side) > ws_vec2_dot(furrows, furrows) ? side : furrows;
    }
    furrows = ws_vec2_unit(furrows);
    for (int32_t i = 0; i < farm.count; i++)
        farm.points[i] =
            (ws_vec2){ws_vec2_dot(farm.points[i], furrows), ws_vec2_cross(furrows, farm.points[i])};
    ws_bounds bounds = ws_polygon_bounds(ws_convex_polygon(&farm));
    int32_t strips = ws_rng_between(rng, 2, 4);
    double each = (double)(bounds.bottom - bounds.top) / strips;
    for (int32_t i = 0; i < strips; i++) {
        double top = bounds.top + i * each, middle = top + each / 2, left, right;
        ws_convex below, strip;
        ws_convex_clip(&farm, (ws_vec2){0, 1}, top, &below);
        ws_convex_clip(&below, (ws_vec2){0, -1}, HEDGE_M - top - each, &strip);
        if (strip.count == 0 || !ws_convex_span(ws_convex_polygon(&strip), middle, &left, &right))
            continue;
        for (int32_t end = 0; end < 2; end++)
            if (add_field(land, centre, furrows, strip,
                          (ws_vec2){ws_lerp(left, right, first_anchor + 0.5 * end), middle},
                          ws_rng_below(rng, WS_CITY_CROPS)))
                break;
    }
}

static bool is_farmed(const ws_draft *draft, ws_vec2 at, double roll)
{
    const double agricultural = 1.8, oasis_radii = 0.3, round_edge = 0.62, ragged_edge = 0.33;
    const double into_town = 0.15, least_luck = 0.55, fallow_chance = 0.08;
    /* How far farms reach beyond the streets, relative to a temperate town's. */
    static const double reaches[] = {[WS_CLIMATE_TEMPERATE] = 1,
                                     [WS_CLIMATE_TROPICAL] = 0.75,
                                     [WS_CLIMATE_ARID] = 0.4,
                                     [WS_CLIMATE_COLD] = 0.4,
                                     [WS_CLIMATE_BARREN] = 0.18};
    const ws_city_params *params = &draft->city.params;
    double reach =
        reaches[params->climate] * (params->tags & WS_TAG(AGRICULTURAL) ? agricultural : 1);
    if (params->climate == WS_CLIMATE_ARID &&
        ws_draft_shore(draft, at) < oasis_radii * draft->radius_m + 80)
        reach *= 3;
    if (draft->city.setting.sealed || draft->city.setting.ground)
        return false;
    /* On a planet the site's corners would show. */
    if (draft->import &&
        ws_vec2_length(at) > (round_edge + ragged_edge * roll) * draft->city.site.half_m)
        return false;
    double out = -ws_draft_centrality(draft, at);
    return out > -into_town && out < reach * (0.5 + 130 / draft->radius_m) * (least_luck + roll) &&
           roll > fallow_chance;
}

bool ws_city_farm_country(ws_draft *draft)
{
    grow_woods(draft);
    farmland land = {draft, ws_draft_seed(draft, "fields"), 105 + draft->radius_m / 22,
                     ws_buffer_make(draft->scratch)};
    int32_t reach = (int32_t)(draft->city.site.half_m / land.spacing_m) + 1;
    for (int32_t row = -reach; row < reach; row++)
        for (int32_t column = -reach; column < reach; column++) {
            ws_rng rng = ws_rng_make(ws_seed_at(~land.seed, column, row));
            if (is_farmed(draft, farm_centre(&land, column, row), ws_rng_unit(&rng)))
                split_farm(&land, column, row, &rng);
        }
    draft->city.fields =
        ws_draft_keep(draft, &land.fields, sizeof(ws_city_field), &draft->city.field_count);
    return draft->city.fields && !ws_parcels_failed(&draft->parcels);
}
