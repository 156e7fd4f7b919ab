#include "gen/city/districts.h"

enum {
    LEAST_WALLED_SEGMENTS = 220,
    LEAST_BLOCKS = 4,
    PLACING_TRIES = 600
};

static void add_ring(ws_draft *draft, ws_rng *rng, double radius_m)
{
    static const double sizes[] = {0.1, 0.09, 0.06, 0.035, 0.028, 0.02};
    ws_ring *ring = &draft->rings[draft->ring_count++];
    ring->radius_m = radius_m;
    for (int32_t k = 0; k < WS_COUNT(ring->waves); k++) {
        double size = ws_rng_range(rng, 0.3, 1) * sizes[k];
        ring->waves[k] = ws_vec2_scale(ws_vec2_heading(ws_rng_range(rng, 0, WS_TAU)), size);
    }
}

static void place_rings(ws_draft *draft, ws_rng *rng)
{
    const ws_city_params *params = &draft->city.params;
    bool rustic = params->tech_level <= 5,
         feudal = params->tags & (WS_TAG(FEUDAL) | WS_TAG(DANGEROUS));
    double radius = draft->radius_m, inner = 0;
    bool wanted = ws_rng_chance(rng, feudal ? 1 : rustic ? 0.85 : 0.45);
    if (params->pattern >= WS_PATTERN_ORGANIC && params->segments >= LEAST_WALLED_SEGMENTS) {
        bool large = rustic && params->pattern == WS_PATTERN_ORGANIC;
        inner = draft->old_town_m = ws_clamp(radius * (large ? 0.7 : 0.45), 150, large ? 720 : 520);
        draft->walled = wanted && params->climate != WS_CLIMATE_BARREN;
        add_ring(draft, rng, inner);
    }
    if (params->pattern == WS_PATTERN_RADIAL)
        return;
    if (radius > 2400)
        add_ring(draft, rng, inner + 0.33 * (radius - inner));
    if (radius > 1200 && params->tech_level > 5)
        add_ring(draft, rng, inner + 0.72 * (radius - inner));
}

static ws_street_plan make_plan(ws_rng *rng, ws_street_pattern pattern, ws_vec2 centre)
{
    ws_street_plan plan = {.pattern = pattern, .centre = centre, .spokes = 6};
    plan.axis = ws_vec2_heading(ws_rng_range(rng, 0, WS_TAU));
    plan.along_m = ws_rng_between(rng, 42, 54);
    plan.across_m = ws_rng_between(rng, 54, 64);
    plan.bend_m = ws_max(ws_rng_range(rng, -30, 30), 0);
    plan.seed = ws_rng_next(rng);
    return plan;
}

static ws_street_pattern outer_pattern(ws_street_pattern city, ws_rng *rng)
{
    double unit = ws_rng_unit(rng);
    if (city == WS_PATTERN_RADIAL)
        return unit < 0.5 ? WS_PATTERN_RADIAL : WS_PATTERN_GRID;
    if (city != WS_PATTERN_MIXED)
        return city;
    return unit < 0.62 ? WS_PATTERN_GRID : unit < 0.74 ? WS_PATTERN_RADIAL : WS_PATTERN_ORGANIC;
}

static bool has_room(const ws_draft *draft, ws_vec2 at, double apart_m)
{
    if (ws_draft_shore(draft, at) < 90 || ws_vec2_length(at) < draft->old_town_m * 1.3)
        return false;
    /* The first plan of a planned city is its largest. */
    double central =
        draft->old_town_m > 0 ? 0 : ws_clamp(0.85 * draft->radius_m, apart_m, 1.9 * apart_m);
    for (int32_t i = 0; i < draft->plan_count; i++)
        if (ws_vec2_distance(at, draft->plans[i].centre) < (i ? apart_m : central))
            return false;
    return true;
}

/* Each outer district is a lesser centre that draws people of its own. */
static void add_subcentre(ws_draft *draft, ws_vec2 centre, double reach_m)
{
    const ws_city_site *site = &draft->city.site;
    ws_site_window w = ws_site_within(site, ws_bounds_around(centre, centre, reach_m));
    for (int32_t row = w.top; row <= w.bottom; row++)
        for (int32_t column = w.left; column <= w.right; column++) {
            double near = ws_smoothstep(reach_m, 0,
                                        ws_vec2_distance(centre, ws_site_place(site, column, row)));
            draft->remoteness[row * site->side + column] *= (float)(1 - 0.28 * near);
        }
}

static int32_t nearest_district(const ws_city *city, ws_vec2 at)
{
    int32_t nearest = 0;
    for (int32_t i = 1; i < city->district_count; i++)
        if (ws_vec2_distance(at, city->districts[i].centre) <
            ws_vec2_distance(at, city->districts[nearest].centre))
            nearest = i;
    return nearest;
}

void ws_city_plan_districts(ws_draft *draft)
{
    ws_rng rng = ws_rng_make(ws_draft_seed(draft, "districts"));
    ws_street_pattern pattern = (ws_street_pattern)draft->city.params.pattern;
    place_rings(draft, &rng);
    draft->plans[0] = make_plan(&rng, pattern == WS_PATTERN_MIXED ? WS_PATTERN_ORGANIC : pattern,
                                (ws_vec2){0, 0});
    draft->plans[0].axis = ws_rng_chance(&rng, 0.5) ? (ws_vec2){1, 0} : (ws_vec2){0, 1};
    draft->plans[0].bend_m = 0;
    draft->plan_count = 1;

    double apart_m = 330 + 0.2 * draft->radius_m;
    for (int32_t i = 0; i < PLACING_TRIES && draft->plan_count < WS_MAX_DISTRICTS; i++) {
        ws_vec2 way = ws_vec2_heading(ws_rng_range(&rng, 0, WS_TAU));
        ws_vec2 at = ws_vec2_scale(way, sqrt(ws_rng_unit(&rng)) * 1.02 * draft->radius_m);
        if (!has_room(draft, at, apart_m))
            continue;
        ws_street_pattern own = outer_pattern(pattern, &rng);
        draft->plans[draft->plan_count++] = make_plan(&rng, own, at);
        add_subcentre(draft, at, 0.6 * apart_m);
    }
}

bool ws_city_settle_districts(ws_draft *draft, ws_city_block *blocks)
{
    ws_city *city = &draft->city;
    ws_vec2 sums[WS_MAX_DISTRICTS] = {{0, 0}};
    int32_t counts[WS_MAX_DISTRICTS] = {0}, numbers[WS_MAX_DISTRICTS];
    city->districts = draft->districts = WS_NEW(draft->arena, ws_city_district, draft->plan_count);
    if (!draft->districts)
        return false;
    for (int32_t i = 0; i < city->block_count; i++) {
        sums[blocks[i].district] =
            ws_vec2_add(sums[blocks[i].district], ws_polygon_mean(blocks[i].outline));
        counts[blocks[i].district]++;
    }
    for (int32_t i = 0; i < draft->plan_count; i++) {
        numbers[i] = i == 0 || counts[i] >= LEAST_BLOCKS ? city->district_count++ : -1;
        if (numbers[i] >= 0)
            draft->districts[numbers[i]] =
                (ws_city_district){NULL, ws_vec2_scale(sums[i], i ? 1.0 / counts[i] : 0),
                                   (int32_t)draft->plans[i].pattern};
    }
    for (int32_t i = 0; i < city->block_count; i++) {
        int32_t number = numbers[blocks[i].district];
        blocks[i].district =
            number >= 0 ? number : nearest_district(city, blocks[i].outline.points[0]);
    }
    return true;
}
